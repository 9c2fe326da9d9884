rocheck 1

# Textbook inequalities of learning theory and probability. Model-written.

claim a1.bernstein-h
  for u in real
  given u >= 0
  show (1 + u)*ln(1 + u) - u >= u^2/(2 + 2*u/3)

claim a1.bennett-mgf
  for s in real
  given 0 <= s < 3
  show exp(s) - 1 - s <= s^2/(2*(1 - s/3))

claim a1.chernoff-third
  for u in real
  given 0 <= u <= 1
  show exp(u)/(1 + u)^(1 + u) <= exp(-u^2/3)

claim a1.ln-lower
  for u in real
  given u > -1
  show ln(1 + u) >= u/(1 + u)

claim a1.ln-pade
  for u in real
  given u >= 0
  show ln(1 + u) >= 2*u/(2 + u)

claim a1.ln-sqrt
  for u in real
  given u >= 0
  show ln(1 + u) <= u/sqrt(1 + u)

claim a1.exp-negative
  for u in real
  given u >= 0
  show exp(-u) <= 1 - u + u^2/2

claim a1.exp-half
  for u in real
  given 0 <= u <= 1
  show exp(-u) <= 1 - u/2

claim a1.exp-chord
  for u in real
  given 0 <= u <= 1
  show exp(u) <= 1 + (exp(1) - 1)*u

claim a1.exp-e-minus-two
  for u in real
  given u <= 1
  show exp(u) <= 1 + u + (exp(1) - 2)*u^2

claim a1.quarter
  for u in real
  given 0 <= u <= 1/2
  show 1 - u >= 4^(-u)

claim a1.entropy-lower
  for q in real
  given 0 < q < 1
  show -q*log(q) - (1 - q)*log(1 - q) >= 4*q*(1 - q)

claim a1.entropy-upper
  for q in real
  given 0 < q < 1
  show -q*log(q) - (1 - q)*log(1 - q) <= 2*sqrt(q*(1 - q))

claim a1.kl-chi
  for q, r in real
  given 0 < q < 1
  given 0 < r < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) <= (q - r)^2/(r*(1 - r))

claim a1.kl-refined
  for q, r in real
  given 0 < q <= r
  given r < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) >= (r - q)^2/(2*r)

claim a1.log-sum
  for a, b, u, v in real
  given a > 0 and b > 0 and u > 0 and v > 0
  show a*ln(a/u) + b*ln(b/v) >= (a + b)*ln((a + b)/(u + v))

claim a1.fenchel
  for a, b in real
  given b > 0
  show a*b <= exp(a) + b*ln(b) - b

claim a1.young
  for a, b, s, r in real
  given a > 0 and b > 0 and s > 1 and r > 1
  given 1/s + 1/r == 1
  show a*b <= a^s/s + b^r/r

claim a1.weighted-means
  for a, b, w in real
  given a > 0 and b > 0
  given 0 <= w <= 1
  show a^w*b^(1 - w) <= w*a + (1 - w)*b

claim a1.exp-convex
  for a, b, w in real
  given 0 <= w <= 1
  show exp(w*a + (1 - w)*b) <= w*exp(a) + (1 - w)*exp(b)

claim a1.bernoulli-real
  for u, r in real
  given u > -1
  given r >= 1
  show (1 + u)^r >= 1 + r*u

claim a1.subadditive-power
  for a, b, r in real
  given a > 0 and b > 0
  given 0 < r <= 1
  show (a + b)^r <= a^r + b^r

claim a1.compound
  for n in natural
  given n >= 1
  show (1 + 1/n)^n <= exp(1) and exp(1) <= (1 + 1/n)^(n + 1)

claim a1.one-quarter
  for n in natural
  given n >= 2
  show (1 - 1/n)^n >= 1/4

claim a1.logistic-hinge
  for u in real
  show log(1 + exp(-u)) >= [u <= 0]

claim a1.softplus-quadratic
  for u in real
  show ln(1 + exp(u)) <= ln(2) + u/2 + u^2/8

claim a1.tanh
  for u in real
  given u >= 0
  show (exp(u) - exp(-u))/(exp(u) + exp(-u)) <= u

claim a1.x-ln-x
  for u in real
  given u > 0
  show u*ln(u) >= -1/exp(1)

claim a1.ln-over-x
  for u in real
  given u > 0
  show ln(u)/u <= 1/exp(1)

claim a1.self-bounding
  for a, m in real
  given a > 0 and m > 0
  given m >= 2*a*ln(a)
  given a >= 2
  show m >= a*ln(m)

claim a1.log-mean
  for a, b in real
  given 0 < b < a
  show sqrt(a*b) <= (a - b)/(ln(a) - ln(b)) <= (a + b)/2

claim a1.gaussian-chi
  for s in real
  given 0 <= s < 1/2
  show -s - ln(1 - 2*s)/2 <= s^2/(1 - 2*s)

claim a1.jl
  for eps in real
  given 0 < eps < 1
  show (1 + eps)*exp(-eps) <= exp(-(eps^2 - eps^3)/2)

claim a1.adaboost-weight
  for eps, a in real
  given 0 < eps < 1
  show (1 - eps)*exp(-a) + eps*exp(a) >= 2*sqrt(eps*(1 - eps))

claim a1.radius
  for m, delta, eps in real
  given m > 0
  given 0 < delta < 1
  given eps == sqrt(ln(2/delta)/(2*m))
  show 2*exp(-2*m*eps^2) == delta

claim a1.occam
  for N, eps, delta in real, m in natural
  given N >= 1 and 0 < eps < 1 and delta > 0
  given m >= ln(N/delta)/eps
  show N*(1 - eps)^m <= delta

claim a1.boost-rounds
  for gamma, m, rounds in real
  given 0 < gamma < 1/2 and m >= 1
  given rounds > ln(m)/(2*gamma^2)
  show (1 - 4*gamma^2)^(rounds/2) < 1/m

claim a1.closed
  show exp(1)^3 > 20 and log(3) < 1.585 and sqrt(2) + sqrt(3) > 3.146 and ln(8) == 3*ln(2) and log(1024) == 10

claim a1.poly-exp
  for u in real
  given u >= 5
  show u^3 <= exp(u)

claim a1.taylor-five
  for u in real
  show exp(u) >= 1 + u + u^2/2 + u^3/6 + u^4/24 + u^5/120
