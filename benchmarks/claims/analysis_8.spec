rocheck 1

# Inequalities in several names, most of them steps of longer proofs. Model-written, with no hints.

def kl(q, r in real) = q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r))
def sigmoid(z in real) = 1/(1 + exp(-z))
def softplus(z in real) = ln(1 + exp(z))
def bennett(y in real) = (1 + y)*ln(1 + y) - y
def huber(z, c in real) = if abs(z) <= c then z^2/2 else c*(abs(z) - c/2)

claim analysis8.one-bet
  for b, c in real given abs(b) <= 1/2 and abs(c) <= 1
  show ln(1 + b*c) >= b*c - b^2

claim analysis8.power-sum-step
  for n, m in natural given n >= 1
  show (n - 1)^(m + 1)/(m + 1) + n^m >= n^(m + 1)/(m + 1)

claim analysis8.forgetting-step
  for n, m in natural, c in real given 0 < c <= 1 and 1 <= m < n
  show ((m + 1)/n)^c*(1 - c/n) <= ((m + 1)/(n + 1))^c

claim analysis8.tail-step
  for n in natural, a in real given n >= 2 and a > 1
  show n^(-a) <= ((n - 1)^(1 - a) - n^(1 - a))/(a - 1)

claim analysis8.missing-mass-term
  for m in natural, q in real given 0 <= q <= 1 and m >= 1
  show q*(1 - q)^(m - 1) <= 1/m

claim analysis8.empty-bin-tangent
  for m in natural, q, r in real given 0 <= q <= 1 and 0 <= r <= 1 and m >= 1
  show (1 - q)^m >= (1 - r)^m - m*(1 - r)^(m - 1)*(q - r)

claim analysis8.bennett-term
  for y, s in real given y <= 1 and s >= 0
  show exp(s*y) <= 1 + s*y + y^2*(exp(s) - s - 1)

claim analysis8.young
  for a, b, r, s in real given a >= 0 and b >= 0 and r > 1 and s > 1 and 1/r + 1/s == 1
  show a*b <= a^r/r + b^s/s

claim analysis8.flips-from-divergence
  for eps, delta in real, n in natural given 0 < eps <= 1/4 and 0 < delta < 1/4
  given exp(-n*kl(1/2, 1/2 + eps))/4 <= delta
  show n >= ln(1/(4*delta))/(3*eps^2)

claim analysis8.size-for-bennett
  for eps, delta in real, n in natural given 0 < eps <= 1 and 0 < delta < 1
  given n >= 3*ln(1/delta)/eps^2
  show exp(-n*bennett(eps)) <= delta

claim analysis8.size-for-divergence
  for q, eps, delta in real, n in natural given 0 < q and 0 < eps and q + eps < 1 and 0 < delta < 1
  given n >= ln(2/delta)/(2*eps^2)
  show 2*exp(-n*kl(q + eps, q)) <= delta

claim analysis8.divergence-inverted
  for q, r, b in real given 0 < q < r < 1 and kl(q, r) <= b
  show r <= q + sqrt(2*q*b) + 2*b

claim analysis8.logistic-is-smooth
  for a, b in real
  show softplus(b) <= softplus(a) + sigmoid(a)*(b - a) + (b - a)^2/8

claim analysis8.huber-is-lipschitz
  for a, b, c in real given c > 0
  show abs(huber(a, c) - huber(b, c)) <= c*abs(a - b)

claim analysis8.powers-are-lipschitz
  for a, b in real, n in natural given 0 <= a <= 1 and 0 <= b <= 1
  show abs(a^n - b^n) <= n*abs(a - b)

claim analysis8.power-of-a-sum
  for a, b, r in real given a >= 0 and b >= 0 and r >= 1
  show (a + b)^r <= 2^(r - 1)*(a^r + b^r)

claim analysis8.log-sum-of-two
  for a, b, c, e in real given a > 0 and b > 0 and c > 0 and e > 0
  show (a + b)*ln((a + b)/(c + e)) <= a*ln(a/c) + b*ln(b/e)

claim analysis8.hedge-step
  for eta, w, y in real given eta > 0 and 0 <= w <= 1 and 0 <= y <= 1
  show ln(1 - w + w*exp(-eta*y)) <= -(1 - exp(-eta))*w*y

claim analysis8.self-bounding
  for a, b, y in real given a >= 1 and b > 0 and y >= 4*a*ln(2*a) + 2*b
  show y >= a*ln(y) + b

claim analysis8.boosting-rounds
  for gamma in real, m, T in natural given 0 < gamma < 1/2 and m >= 1 and T > ln(m)/(2*gamma^2)
  show sqrt(1 - 4*gamma^2)^T < 1/m

claim analysis8.adagrad-step
  for s, g in real given s > 0 and g >= 0
  show g/sqrt(s + g) <= 2*(sqrt(s + g) - sqrt(s)) and g/(s + g) <= ln(s + g) - ln(s)

claim analysis8.composition
  for eps in real, n in natural given 0 <= eps <= 1 and n*eps^2 <= 1
  show n*eps*(exp(eps) - 1) <= 2

claim analysis8.subsampling
  for eps, q in real given 0 <= eps <= 1 and 0 <= q <= 1
  show ln(1 + q*(exp(eps) - 1)) <= 2*q*eps

claim analysis8.cosh-of-a-product
  for s, y in real given abs(y) <= 1
  show (exp(s*y) + exp(-s*y))/2 <= exp(s^2/2)

claim analysis8.log-of-a-bounded-ratio
  for a, b, eps in real given b > 0 and abs(a - b) <= eps*b and 0 <= eps <= 1/2
  show abs(ln(a) - ln(b)) <= 2*eps

claim analysis8.many-small-failures
  for q, delta in real, n in natural given n >= 1 and 0 <= q <= delta/n and delta <= 1
  show (1 - q)^n >= 1 - delta

claim analysis8.growth-times-decay
  for m, v in natural, eps in real given 1 <= v <= m and eps > 0 and m*eps^2 >= 16*v*ln(exp(1)*m/v)
  show (exp(1)*m/v)^v*exp(-m*eps^2/8) <= exp(-m*eps^2/16)

claim analysis8.tanh-of-a-sum
  for a, b in real given a >= 0 and b >= 0
  show 2*sigmoid(a + b) - 1 <= (2*sigmoid(a) - 1) + (2*sigmoid(b) - 1)

claim analysis8.discount-horizon
  for gamma, eps in real, n in natural given 0 < gamma < 1 and 0 < eps < 1
  given n >= ln(1/(eps*(1 - gamma)))/(1 - gamma)
  show gamma^n/(1 - gamma) <= eps

claim analysis8.newton-step
  for y, a in real, n in natural given 0 <= y <= 1/2 and 0 <= a <= y^(2^n)
  show a^2 <= y^(2^(n + 1))

claim analysis8.scaled-exponentials
  for a, b, eps in real given 0 < a <= exp(eps)*b and b <= exp(eps)*a
  show abs(ln(a) - ln(b)) <= eps

claim analysis8.geometric-mean-of-three
  for a, b, c in real given a > 0 and b > 0 and c > 0
  show (ln(a) + ln(b) + ln(c))/3 <= ln((a + b + c)/3)

claim analysis8.entropy-term-is-continuous
  for a, b in real given 0 < a < b <= 1 and b - a <= 1/2
  show abs(a*ln(a) - b*ln(b)) <= -(b - a)*ln(b - a)

claim analysis8.exp-of-a-noisy-product
  for a, b, c in real given c > 0 and abs(a) <= c and abs(b) <= 1/c
  show exp(a*b) <= 1 + a*b + (a*b)^2

claim analysis8.log-of-a-damped-step
  for eta, y, top in real given top > 0 and 0 <= y <= top and 0 < eta <= 1/(2*top)
  show -ln(1 - eta*y) <= eta*y + eta^2*top*y

claim analysis8.square-loss-is-exp-concave
  for a, b, y, w in real given 0 <= a <= 1 and 0 <= b <= 1 and 0 <= y <= 1 and 0 <= w <= 1
  let gain(z in real) = exp(-(z - y)^2/2)
  show w*gain(a) + (1 - w)*gain(b) <= gain(w*a + (1 - w)*b)

claim analysis8.logistic-loss-is-convex
  for a, b, y, w in real given 0 <= w <= 1
  show softplus(-y*(w*a + (1 - w)*b)) <= w*softplus(-y*a) + (1 - w)*softplus(-y*b)

claim analysis8.divergence-is-convex
  for a, b, q in real given 0 < a < 1 and 0 < b < 1 and 0 < q < 1
  show kl(q, (a + b)/2) <= (kl(q, a) + kl(q, b))/2 and kl((a + b)/2, q) <= (kl(a, q) + kl(b, q))/2

claim analysis8.sigmoid-is-concave-on-the-right
  for a, b, c in real given a >= 0 and b >= 0 and c > 0
  show 3*sigmoid(c*((a + 2*b)/3)) >= sigmoid(c*a) + 2*sigmoid(c*b)

claim analysis8.cumulant-of-a-coin
  for a, b, q, w in real given 0 < q < 1 and 0 <= w <= 1
  let psi(s in real) = ln(1 - q + q*exp(s))
  show psi(w*a + (1 - w)*b) <= w*psi(a) + (1 - w)*psi(b)

claim analysis8.bennett-is-convex
  for a, b, w in real given a >= 0 and b >= 0 and 0 <= w <= 1
  show bennett((1 - w)*a + w*b) <= (1 - w)*bennett(a) + w*bennett(b)

claim analysis8.trapezoid-step
  for t in natural given t >= 2
  show (1/t + 1/(t - 1))/2 >= ln(t) - ln(t - 1)

claim analysis8.log-over-index-step
  for t in natural given t >= 4
  show ln(t)/t <= ln(t)^2/2 - ln(t - 1)^2/2

claim analysis8.power-step-from-zero
  for t, m in natural given t >= 2
  show t^m >= (t^(m + 1) - (t - 1)^(m + 1))/(m + 1)
