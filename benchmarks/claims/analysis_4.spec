rocheck 1

# A last batch of textbook inequalities. Model-written.

claim a4.exp-cubic
  for u in real
  given 0 <= u <= 1
  show exp(u) <= 1 + u + u^2/2 + u^3/4

claim a4.one-minus-lower
  for u in real
  given 0 <= u <= 0.79
  show 1 - u >= exp(-2*u)

claim a4.one-minus-fraction
  for u in real
  given 0 <= u < 1
  show exp(-u/(1 - u)) <= 1 - u

claim a4.ln-topsoe
  for u in real
  given u >= 0
  show ln(1 + u) <= u*(6 + u)/(6 + 4*u)

claim a4.ln-negative-side
  for u in real
  given -1 < u <= 0
  show ln(1 + u) <= 2*u/(2 + u)

claim a4.ln-ratio-odd
  for u in real
  given 0 <= u < 1
  show 2*u <= ln((1 + u)/(1 - u)) <= 2*u/(1 - u^2)

claim a4.bennett-asinh
  for u in real
  given u >= 0
  show (1 + u)*ln(1 + u) - u >= u*ln(1 + u)/2

claim a4.bernstein-root
  for u in real
  given u >= 0
  show (1 + u)*ln(1 + u) - u >= 9*(1 + u/3 - sqrt(1 + 2*u/3))

claim a4.kl-upper-tail
  for q, eps in real
  given 0 < q and 0 <= eps and q + eps < 1
  show (q + eps)*ln((q + eps)/q) + (1 - q - eps)*ln((1 - q - eps)/(1 - q)) >= eps^2/(2*(q + eps))

claim a4.kl-variance
  for q, r in real
  given 1/2 <= r <= q and q < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) >= (q - r)^2/(2*r*(1 - r))

claim a4.kl-drop
  for q, r in real
  given 0 < q < 1 and 0 < r < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) >= q*ln(1/r) - ln(2)

claim a4.entropy-min
  for q in real
  given 0 < q < 1
  show -q*log(q) - (1 - q)*log(1 - q) >= 2*min(q, 1 - q)

claim a4.entropy-topsoe
  for q in real
  given 0 < q < 1
  show ln(q)*ln(1 - q) <= -q*ln(q) - (1 - q)*ln(1 - q)

claim a4.catoni
  for u in real
  show -ln(1 - u + u^2/2) <= ln(1 + u + u^2/2)

claim a4.centred-coin
  for q, s in real
  given 0 <= q <= 1 and s >= 0
  show ln(q*exp(s*(1 - q)) + (1 - q)*exp(-s*q)) <= q*(exp(s) - 1 - s)

claim a4.hedge-bound
  for eta, loss, best, N in real
  given 0 < eta <= 1 and N >= 1 and best >= 0
  given exp(-eta*best) <= N*exp(-(1 - exp(-eta))*loss)
  show loss <= (eta*best + ln(N))/(1 - exp(-eta))

claim a4.eta-ratio
  for eta in real
  given eta > 0
  show eta/(1 - exp(-eta)) <= 1 + eta

claim a4.winnow
  for M, k, n in real
  given n >= 2 and k >= 1
  given 2^(M/k) <= 2*n
  show M <= k*(1 + log(n))

claim a4.perceptron
  for M, R, gamma in real
  given M > 0 and R > 0 and gamma > 0
  given M*gamma <= R*sqrt(M)
  show M <= (R/gamma)^2

claim a4.log-loss-square
  for q, r in real
  given 0 < q <= 1 and 0 < r <= 1
  show -ln(q) + ln(r) >= (r - q)/r + (q - r)^2/2

claim a4.logistic-tail
  for u in real
  given u >= 0
  show exp(-u)/2 <= ln(1 + exp(-u)) <= exp(-u)

claim a4.logistic-hinge-gap
  for u in real
  show max(0, -u) <= ln(1 + exp(-u)) <= max(0, -u) + ln(2)

claim a4.tanh-lower
  for u in real
  given u >= 0
  show (exp(2*u) - 1)/(exp(2*u) + 1) >= u - u^3/3

claim a4.cosh-lower
  for u in real
  show exp(u) + exp(-u) >= 2 + u^2 + u^4/12

claim a4.ratio-grows
  for a, b in real
  given 0 < a < b
  show (exp(a) - 1)/a < (exp(b) - 1)/b

claim a4.ln-over-x-falls
  for a, b in real
  given 3 <= a < b
  show a^b > b^a

claim a4.root-n
  for n in natural
  given n >= 1
  show n^(1/n) <= 1 + 2/sqrt(n)

claim a4.power-concave
  for u, r in real
  given u >= 0 and 0 < r < 1
  show (1 + u)^r <= 1 + r*u

claim a4.bonferroni
  for u in real, n in natural
  given 0 <= u <= 1
  show (1 - u)^n <= 1 - n*u + n*(n - 1)/2*u^2

claim a4.half-hit
  for u in real, n in natural
  given 0 <= u <= 1 and n*u <= 1
  show 1 - (1 - u)^n >= n*u/2

claim a4.tribes-width
  for w in natural
  given w >= 1
  show (1 - 2^(-w))^(2^w*ln(2)) <= 1/2

claim a4.holder-two
  for a, b, u, v, r in real
  given a > 0 and b > 0 and u > 0 and v > 0 and 0 < r < 1
  show a^r*u^(1 - r) + b^r*v^(1 - r) <= (a + b)^r*(u + v)^(1 - r)

claim a4.gaussian-kl
  for s, mu in real
  given s > 0
  show (s^2 + mu^2 - 1)/2 - ln(s) >= (s - 1)^2/2

claim a4.chi-square-lower
  for eps in real
  given 0 < eps < 1
  show ln(1 - eps) + eps <= -eps^2/2

claim a4.vc-epsilon
  for m, dim, eps in real
  given 0 < eps < 1 and dim >= 1
  given m >= 8*dim/eps*ln(13/eps)
  show dim*ln(2*exp(1)*m/dim) <= eps*m/2

claim a4.doubling
  for rounds, K in real
  given rounds >= 1
  given K <= log(rounds) + 1
  show (sqrt(2)^K - 1)/(sqrt(2) - 1) <= 3.42*sqrt(rounds)

claim a4.contraction
  for kappa, eps in real, n in natural
  given kappa > 1 and 0 < eps < 1
  given n >= (kappa + 1)/2*ln(1/eps)
  show ((kappa - 1)/(kappa + 1))^n <= eps

claim a4.peeling
  for n, delta in real
  given n >= 1 and 0 < delta < 1
  show exp(-2*n*(sqrt(ln(4*n^2/delta)/(2*n)))^2) <= delta/(2*n*(n + 1))

claim a4.log-vs-root
  for n in real
  given n >= 16
  show log(n) <= sqrt(n)

claim a4.log-star
  for n in real
  given n >= 4
  show n^2 <= 2^n and log(log(n)) <= log(n)/1.88
