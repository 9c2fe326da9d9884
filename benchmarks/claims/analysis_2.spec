rocheck 1

# More textbook inequalities: divergences, regret bounds, tail bounds and sample sizes. Model-written.

claim a2.bretagnolle-huber
  for q, r in real
  given 0 < q < 1
  given 0 < r < 1
  show q + (1 - r) >= exp(-(q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r))))/2

claim a2.hellinger-kl
  for q, r in real
  given 0 < q < 1
  given 0 < r < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) >= (sqrt(q) - sqrt(r))^2 + (sqrt(1 - q) - sqrt(1 - r))^2

claim a2.kl-half
  for eps in real
  given 0 < eps <= 1/4
  show (1/2 + eps)*ln(1 + 2*eps) + (1/2 - eps)*ln(1 - 2*eps) <= 4*eps^2

claim a2.kl-reverse
  for eps in real
  given abs(eps) <= 1/4
  show -ln(1 - 4*eps^2)/2 <= 8*ln(4/3)*eps^2

claim a2.pinsker-bits
  for q, eps in real
  given 0 < q and eps >= 0 and q + eps < 1
  show (q + eps)*log((q + eps)/q) + (1 - q - eps)*log((1 - q - eps)/(1 - q)) >= 2*eps^2/ln(2)

claim a2.entropy-near-half
  for eps in real
  given abs(eps) < 1/2
  show -(1/2 + eps)*log(1/2 + eps) - (1/2 - eps)*log(1/2 - eps) <= 1 - 2*eps^2/ln(2)

claim a2.entropy-small
  for q in real
  given 0 < q <= 1/2
  show -q*ln(q) - (1 - q)*ln(1 - q) <= q*ln(exp(1)/q)

claim a2.entropy-twice
  for q in real
  given 0 < q <= 1/2
  show -q*log(q) - (1 - q)*log(1 - q) <= 2*q*log(1/q)

claim a2.prod-lemma
  for u in real
  given u >= -1/2
  show ln(1 + u) >= u - u^2

claim a2.ln-cubic
  for u in real
  given u > -1
  show ln(1 + u) <= u - u^2/2 + u^3/3

claim a2.freund-schapire
  for b in real
  given 0 < b < 1
  show -ln(b) <= (1 - b^2)/(2*b)

claim a2.wm-ratio
  for eta in real
  given 0 < eta <= 1/2
  show ln(1/(1 - eta))/ln(1/(1 - eta/2)) <= 2*(1 + eta)

claim a2.bennett-ratio
  for s, u in real
  given s > 0 and u <= 1
  show exp(s*u) <= 1 + s*u + u^2*(exp(s) - 1 - s)

claim a2.poisson-mgf
  for q, s in real, n in natural
  given 0 <= q <= 1
  show (1 - q + q*exp(s))^n <= exp(n*q*(exp(s) - 1))

claim a2.chernoff-large
  for u, mu in real
  given mu > 0
  given u >= 2*exp(1) - 1
  show (exp(u)/(1 + u)^(1 + u))^mu <= 2^(-(1 + u)*mu)

claim a2.chernoff-lower-mu
  for u, mu in real
  given mu > 0
  given 0 < u < 1
  show (exp(-u)/(1 - u)^(1 - u))^mu <= exp(-mu*u^2/2)

claim a2.exp-u-squared
  for u in real
  show exp(u) <= u + exp(u^2)

claim a2.exp-abs-remainder
  for u in real
  show abs(exp(u) - 1 - u) <= u^2*exp(abs(u))/2

claim a2.exp-minus-one
  for u in real
  given abs(u) <= 1
  show abs(exp(u) - 1) <= 2*abs(u)

claim a2.privacy
  for eps in real
  given 0 <= eps <= 1
  show eps*(exp(eps) - 1) <= 2*eps^2

claim a2.randomized-response
  for eps in real
  given eps > 0
  show eps*(exp(eps) - 1)/(exp(eps) + 1) <= eps^2/2

claim a2.softplus-lipschitz
  for a, b in real
  show abs(ln(1 + exp(a)) - ln(1 + exp(b))) <= abs(a - b)

claim a2.ln-lipschitz
  for a, b, c in real
  given c > 0 and a >= c and b >= c
  show abs(ln(a) - ln(b)) <= abs(a - b)/c

claim a2.elliptic
  for u in real
  given 0 <= u <= 1
  show u <= 2*ln(1 + u) and min(1, u) <= ln(1 + u)/ln(2)

claim a2.ln-any-root
  for u, a in real
  given u > 0 and a > 0
  show ln(u) <= u^a/(a*exp(1))

claim a2.moment-tail
  for u, r in real
  given u > 0 and r > 0
  show u^r*exp(-u) <= (r/exp(1))^r

claim a2.power-mean
  for a, b, r in real
  given a >= 0 and b >= 0 and r >= 1
  show (a + b)^r <= 2^(r - 1)*(a^r + b^r)

claim a2.sauer-monotone
  for m, a, b in real
  given 0 < a <= b
  given b <= m
  show (exp(1)*m/a)^a <= (exp(1)*m/b)^b

claim a2.root-step
  for n in natural
  given n >= 1
  show 2*(sqrt(n + 1) - sqrt(n)) < 1/sqrt(n) and 1/sqrt(n) < 2*(sqrt(n) - sqrt(n - 1))

claim a2.stirling-step
  for n in natural
  given n >= 1
  show 1 <= (n + 1/2)*ln(1 + 1/n) <= 1 + 1/(12*n*(n + 1))

claim a2.one-minus
  for u in real, n in natural
  given 0 <= u <= 1
  show (1 - u)^n <= 1/(1 + n*u)

claim a2.missing-mass
  for u in real, n in natural
  given 0 <= u <= 1 and n >= 1
  show u*(1 - u)^n <= 1/(exp(1)*n)

claim a2.greedy
  for n in natural, u in real
  given n >= 1
  given 0 <= u <= 1
  show 1 - (1 - u/n)^n >= (1 - 1/exp(1))*u

claim a2.lemma-a2
  for a, b, m in real
  given a >= 1 and b > 0
  given m >= 4*a*ln(2*a) + 2*b
  show m >= a*ln(m) + b

claim a2.ucb-count
  for n, gap, rounds in real
  given gap > 0 and rounds > 1
  given n >= 8*ln(rounds)/gap^2
  show 2*sqrt(2*ln(rounds)/n) <= gap

claim a2.bernstein-invert
  for v, b, u, s in real
  given v > 0 and b > 0 and u > 0
  given s == sqrt(2*v*u) + 2*b*u/3
  show exp(-s^2/(2*v + 2*b*s/3)) <= exp(-u)

claim a2.massart
  for N, r, s in real
  given N > 1 and r > 0 and s > 0
  show ln(N)/s + s*r^2/2 >= r*sqrt(2*ln(N))

claim a2.explore
  for rounds, K, eps in real
  given rounds >= 1 and K >= 1
  given eps == (K/rounds)^(1/3)
  show eps*rounds + sqrt(K*rounds/eps) == 2*K^(1/3)*rounds^(2/3)

claim a2.goemans
  for u in real
  given 0 < u < 1
  show u^u >= 0.69 and u^u < 1

claim a2.closed-large
  show 0.99^1000 < exp(-10) and 1000*ln(2) < 694 and floor(log(1000)) == 9 and 2^sqrt(2) > 2.66 and 100^101 > 101^100
