rocheck 1

# Inequalities with room to spare that mix several kinds of step. Model-written.

claim l3.three-sums
  for a, b, c, u in real
  given 1 < a < b and 0 < c < u
  show a^25*exp(c) + ln(a + c)*sqrt(c) + floor(a) < b^30*exp(2*u) + ln(b + u)*sqrt(u) + b

claim l3.fraction-tower
  for a, b in real
  given 2 < a < b
  show (1 + 1/b)^90/(1 + ln(b)) < (1 + 1/a)^91/ln(a)

claim l3.mixed-signs
  for a, b, c in real
  given a < -1 and 0 < b < 1 and c > 2
  show a^51*c^7 + b^80 < 0

claim l3.even-negative
  for a, b in real
  given -1 < a < 0 and b < -1
  show a^140 - b^12 < 0 and a^141*b^13 > 0

claim l3.power-gap
  for a, b in real
  given a > 1 and b >= a + 1
  show b^60 - a^60 > 1

claim l3.power-from-hypothesis
  for a, b in real
  given a > 0 and b > 0
  given a^120 < b^80
  show a^3 < b^2

claim l3.root-from-hypothesis
  for a, b in real
  given b > 0 and a^99 > 2*b^99
  show a > b

claim l3.sum-under-power
  for a, b, c in real
  given a > 0 and b > 0 and c > 0
  given (a + b)^70 > c^70
  show max(a, b) > c/2

claim l3.min-power
  for a, b in real
  given a > 1 and b > 1
  show min(a, b)^100 <= a^50*b^50

claim l3.abs-power
  for a, b in real
  given abs(a - b) < 1/2 and abs(b) < 1/2
  show abs(a)^130 < 1 and a^131 > -1

claim l3.exp-and-power
  for a in real
  given a > 1
  show exp(a^100) > a^99 + 1

claim l3.ln-and-power
  for a, b in real
  given a > 2 and b > a^50
  show ln(b) > 34

claim l3.exp-beats
  for a, b in real
  given a >= 1 and b >= 200*ln(a) + 1
  show exp(b) > 2*a^150

claim l3.log-of-sum
  for a, b in real
  given a >= 2 and b >= 2
  show log(a + b) <= log(a) + log(b)

claim l3.sqrt-of-power
  for a in real
  given a > 1
  show sqrt(a^101) > a^50 and sqrt(a^100 + 1) < a^50 + 1

claim l3.nested-roots
  for a, b in real
  given 1 < a < b
  show sqrt(a + sqrt(a + sqrt(a))) < sqrt(3*b)

claim l3.variable-both
  for a, b in real, m, n in natural
  given 1 <= a <= b and m <= n
  show a^m + 2^m <= b^n + 3^n

claim l3.geometric
  for q in real, n in natural
  given 0 < q < 1
  show 0 <= (1 - q^n)/(1 - q) < 1/(1 - q)

claim l3.small-power
  for q, eps in real, n in natural
  given 0 <= q <= 1/2 and eps > 0
  given n >= log(1/eps)
  show q^n <= eps

claim l3.exponent-max
  for a, s, r in real
  given a > 1
  show a^max(s, r) < a^s + a^r and a^min(s, r) <= sqrt(a^s*a^r)

claim l3.negative-exponent
  for a, b, s in real
  given 0 < a < b and s < 0
  show b^s < a^s

claim l3.floor-power
  for a in real
  given a >= 3
  show floor(a)^40 > (a - 1)^39

claim l3.floor-exp
  for a, b in real
  given a + 1 <= b
  show exp(floor(a)) * 2 < exp(floor(b))

claim l3.ceiling-size
  for eps, delta in real, m in int
  given 0 < eps and 0 < delta < 1
  given m == floor(ln(1/delta)/eps) + 1
  show exp(-eps*m) < delta and m >= 1

claim l3.two-functions
  for h(real), w(real) in real, a, b in real
  given forall s, r in real: s <= r implies h(s) <= h(r)
  given forall s, r in real: s <= r implies w(r) <= w(s)
  given 0 < a <= b
  show h(w(b^21)) <= h(w(a^21))

claim l3.function-product
  for h(real) in real, a, b, c in real
  given forall s, r in real: s < r implies h(s) < h(r)
  given h(0) >= 1 and 0 < a < b and c > 0
  show h(a)*h(c) < h(b)^2*h(c + exp(a))

claim l3.function-inverse
  for h(real) in real, a, b in real
  given forall s, r in real: s <= r implies h(s) <= h(r)
  given h(exp(a)) < h(exp(2*b))
  show a < 2*b

claim l3.function-min
  for h(real) in real, a, b in real
  given forall s, r in real: s <= r implies h(s) <= h(r)
  show exp(h(min(a, b))) <= min(exp(h(a)), exp(h(b)))

claim l3.function-floor
  for h(real) in real, a in real
  given forall s, r in real: s < r implies h(s) < h(r)
  show h(floor(a)) < h(a + exp(-a))

claim l3.function-bound
  for h(real) in real, a, b in real
  given forall s in real: abs(h(s)) <= exp(-abs(s))
  show h(a)^50*h(b)^51 <= 1

claim l3.subadditive
  for h(real) in real, a, b in real
  given forall s, r in real: h(s + r) <= h(s) + h(r)
  given a > 0 and b > 0
  show h(ln(a*b)) <= h(ln(a)) + h(ln(b))

claim l3.indicator
  for a, b in real
  given b > 0
  show [a >= b] <= (abs(a)/b)^30 and [a >= b] <= exp(a - b)

claim l3.abs-ln
  for a, b in real
  given 1/2 <= a <= 2 and 1/3 <= b <= 3
  show abs(ln(a*b)) < 2

claim l3.many-factors
  for a, b, c, u, v in real
  given 0 < a < 1 and 0 < b < a and c > 1 and u > c and v > u
  show a^12*b^34*c^56/(u^30*v^30) < 1

claim l3.contradiction
  for a, b in real
  given 0 < a and 0 < b < 1
  show not (exp(a)*b^75 > exp(a) + b^75)
