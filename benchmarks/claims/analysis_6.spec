rocheck 1

# Inequalities from textbooks, many of them tight at a point. Model-written, with no hints.

claim analysis6.bennett-bernstein
  for u in real
  given u >= 0
  show (1 + u)*ln(1 + u) - u >= u^2/(2*(1 + u/3))

claim analysis6.sub-gamma-h1
  for u in real
  given u >= 0
  show 1 + u - sqrt(1 + 2*u) >= u^2/(2*(1 + u))

claim analysis6.sub-gamma-log
  for u in real
  given 0 <= u < 1
  show -ln(1 - u) - u <= u^2/(2*(1 - u))

claim analysis6.chi-square-mgf
  for s in real
  given abs(s) <= 1/4
  show exp(-s)/sqrt(1 - 2*s) <= exp(2*s^2)

claim analysis6.kl-one-sided
  for q, r in real
  given 0 < q < r < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) >= (r - q)^2/(2*r)

claim analysis6.kl-chi-square
  for q, r in real
  given 0 < q < 1
  given 0 < r < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) <= (q - r)^2/(r*(1 - r))

claim analysis6.kl-near-half
  for eps in real
  given 0 <= eps <= 1/4
  show (1/2)*ln(1/(1 - 4*eps^2)) <= 4*eps^2

claim analysis6.kl-hellinger
  for q, r in real
  given 0 < q < 1
  given 0 < r < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) >= (sqrt(q) - sqrt(r))^2 + (sqrt(1 - q) - sqrt(1 - r))^2

claim analysis6.kl-log-inverse
  for q, r in real
  given 0 < q < 1
  given 0 < r < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) >= q*ln(1/r) - ln(2)

claim analysis6.entropy-parabola
  for q in real
  given 0 < q < 1
  show -q*log(q) - (1 - q)*log(1 - q) >= 4*q*(1 - q)

claim analysis6.entropy-small
  for q in real
  given 0 < q <= 1/2
  show -q*ln(q) - (1 - q)*ln(1 - q) <= 2*q*ln(1/q)

claim analysis6.entropy-near-half
  for g in real
  given abs(g) < 1/2
  show -(1/2 + g)*log(1/2 + g) - (1/2 - g)*log(1/2 - g) <= 1 - 2*g^2/ln(2)

claim analysis6.tanh-lipschitz
  for a, b in real
  show abs((exp(2*a) - 1)/(exp(2*a) + 1) - (exp(2*b) - 1)/(exp(2*b) + 1)) <= abs(a - b)

claim analysis6.softplus-convex
  for a, b, s in real
  given 0 <= s <= 1
  show ln(1 + exp(s*a + (1 - s)*b)) <= s*ln(1 + exp(a)) + (1 - s)*ln(1 + exp(b))

claim analysis6.softplus-smooth
  for a, b in real
  show ln(1 + exp(b)) <= ln(1 + exp(a)) + (b - a)/(1 + exp(-a)) + (b - a)^2/8

claim analysis6.exp-e-minus-two
  for y in real
  given y <= 1
  show exp(y) <= 1 + y + (exp(1) - 2)*y^2

claim analysis6.exp-square-trick
  for y in real
  show exp(y) <= y + exp(y^2)

claim analysis6.exp-abs-taylor
  for y in real
  show exp(y) <= 1 + y + y^2*exp(abs(y))/2

claim analysis6.bernstein-mgf
  for y in real
  given abs(y) < 3
  show exp(y) - 1 - y <= y^2/(2*(1 - abs(y)/3))

claim analysis6.catoni
  for y in real
  show -ln(1 - y + y^2/2) <= ln(1 + y + y^2/2)

claim analysis6.prod-inequality
  for y in real
  given y >= -0.68
  show ln(1 + y) >= y - y^2

claim analysis6.holder-two
  for a, b, c, d in real
  given a > 0
  given b > 0
  given c > 0
  given d > 0
  show a*c + b*d <= (a^3 + b^3)^(1/3)*(c^(3/2) + d^(3/2))^(2/3)

claim analysis6.young-general
  for a, b, r, s in real
  given a >= 0
  given b >= 0
  given r > 1
  given s > 1
  given 1/r + 1/s == 1
  show a*b <= a^r/r + b^s/s

claim analysis6.power-subadditive
  for a, b, r in real
  given a >= 0
  given b >= 0
  given 0 < r <= 1
  show (a + b)^r <= a^r + b^r

claim analysis6.power-convex
  for a, b, r in real
  given a >= 0
  given b >= 0
  given r >= 1
  show (a + b)^r <= 2^(r - 1)*(a^r + b^r)

claim analysis6.fenchel-entropy
  for a, b in real
  given a > 0
  show a*b <= a*ln(a) - a + exp(b)

claim analysis6.log-mean
  for a, b in real
  given 0 < b < a
  show sqrt(a*b) <= (a - b)/(ln(a) - ln(b)) <= (a + b)/2

claim analysis6.e-increasing
  for n in natural
  given n >= 1
  show (1 + 1/n)^n <= (1 + 1/(n + 1))^(n + 1)

claim analysis6.greedy-ratio
  for k in natural
  given k >= 1
  show 1 - (1 - 1/k)^k >= 1 - exp(-1)

claim analysis6.bootstrap
  for n in natural
  given n >= 2
  show (1 - 1/n)^n >= 1/4

claim analysis6.rounding-linear
  for y in real
  for k in natural
  given 0 <= y <= 1
  given k >= 1
  show 1 - (1 - y/k)^k >= (1 - exp(-1))*y

claim analysis6.power-exp-gap
  for y in real
  for n in natural
  given n >= 1
  given abs(y) <= n
  show (1 + y/n)^n >= exp(y)*(1 - y^2/n)

claim analysis6.sauer-monotone
  for d, m, k in real
  given 1 <= d <= k
  given k <= m
  show (exp(1)*m/d)^d <= (exp(1)*m/k)^k

claim analysis6.log-solve
  for a, y in real
  given a > 0
  given y >= 2*a*ln(a)
  given y > 0
  show y >= a*ln(y)

claim analysis6.log-solve-two
  for a, b, y in real
  given a >= 1
  given b > 0
  given y >= 4*a*ln(2*a) + 2*b
  show y >= a*ln(y) + b

claim analysis6.adaboost-z
  for eps, alpha in real
  given 0 < eps < 1
  show (1 - eps)*exp(-alpha) + eps*exp(alpha) >= 2*sqrt(eps*(1 - eps))

claim analysis6.adaboost-margin
  for g in real
  given 0 < g < 1/2
  show (1 - 2*g)^(1 - g)*(1 + 2*g)^(1 + g) < 1

claim analysis6.hedge-tuning
  for b in real
  given 0 < b <= 1
  show -ln(b) <= (1 - b^2)/(2*b)

claim analysis6.wm-beta
  for b in real
  given 0 < b < 1
  show ln(2/(1 + b)) >= (1 - b)/2

claim analysis6.dp-composition
  for eps in real
  given 0 <= eps <= 1
  show eps*(exp(eps) - 1)/(exp(eps) + 1) <= eps^2/2

claim analysis6.dp-subsampling
  for q, eps in real
  given 0 <= q <= 1
  given 0 <= eps <= 1
  show ln(1 + q*(exp(eps) - 1)) <= 2*q*eps

claim analysis6.bretagnolle
  for k in real
  given k >= 0
  show sqrt(1 - exp(-k)) <= 1 - exp(-k)/2

claim analysis6.chernoff-big
  for d in real
  given d >= 2*exp(1) - 1
  show exp(d)/(1 + d)^(1 + d) <= 2^(-(1 + d))

claim analysis6.chernoff-mu
  for d, mu in real
  given 0 < d < 1
  given mu > 0
  show (exp(-d)/(1 - d)^(1 - d))^mu <= exp(-mu*d^2/2)

claim analysis6.two-point
  for a, b in real
  show ((abs(a + b/sqrt(3))^4 + abs(a - b/sqrt(3))^4)/2)^(1/4) <= sqrt(a^2 + b^2)

claim analysis6.gaussian-moment
  for y, k in real
  given y > 0
  given k > 0
  show y^k*exp(-y^2/2) <= (k/exp(1))^(k/2)

claim analysis6.log-sobolev-two
  for a, b in real
  given a > 0
  given b > 0
  show (a^2*ln(a^2) + b^2*ln(b^2))/2 - (a^2 + b^2)/2*ln((a^2 + b^2)/2) <= (a - b)^2/2

claim analysis6.edge-isoperimetry
  for a, b in real
  given 0 < a <= b
  show a*log(a) + b*log(b) + 2*a <= (a + b)*log(a + b)

claim analysis6.jensen-shannon
  for y in real
  given y > 0
  show y*ln(2*y/(1 + y)) + ln(2/(1 + y)) <= ln(2)*abs(y - 1)

claim analysis6.stirling-step
  for n in natural
  given n >= 1
  show (n + 1/2)*ln(1 + 1/n) - 1 <= 1/(12*n*(n + 1))
