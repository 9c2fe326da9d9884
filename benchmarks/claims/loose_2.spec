rocheck 1

# More inequalities with room to spare, in more names. Model-written.

claim l2.chain
  for a, b, u, v, w in real
  given 0 < u < v < 1
  given 2 <= a <= b
  given w >= 1
  show 2*u^12*a^30 < v^11*b^31*w^150

claim l2.negative-powers
  for a, b in real
  given a < b < -1
  show a^150 > b^148 and a^75 < b^73

claim l2.reciprocal
  for u in real
  given 0 < u < 1
  show 1/(1 - u^40) > 1/(1 - u^90)

claim l2.nested-power
  for a, u, z, w in real
  given 0 < u < (a^2 + 7)^13
  given 0 < z and z + 2 < w
  show (u + (a^2 + 7)^13 + z)^23 < (u + (a^2 + 7)^13 + w)^45

claim l2.signs
  for a, b, c, w in real
  given a > 0 and a^3*b^51*c^17 < 0 and a^100*w > 0
  show w > b*c

claim l2.absurd
  for a, b in real
  given 1 < a and 1 < b
  show a^90*(1 + b^60*a) > 2

claim l2.sum-of-powers
  for a, b, c in real
  given 0 <= a <= b and b <= c
  show a^64 + b^64 + c^64 <= 3*c^64

claim l2.scaled-power
  for a, b in real
  given 0 < 2*a <= b
  show 1000000*a^20 < b^20

claim l2.inverse-exponent
  for a, b in real
  given 1 < a < b
  show b^(-25) < a^(-20)

claim l2.polynomial-tail
  for u in real
  given u >= 2
  show u^100 > u^99 + u^98 + 1

claim l2.high-bernoulli
  for u in real
  given u >= 0
  show (1 + u)^150 >= 1 + 150*u

claim l2.high-mean
  for a, b in real
  given a >= 0 and b >= 0
  show ((a + b)/2)^40 <= max(a, b)^40

claim l2.square-trick
  for a, b in real
  show a^100 + b^100 >= 2*a^50*b^50

claim l2.exp-abs
  for a, b in real
  show exp(-abs(a - b)) <= 1 and exp(abs(a) + abs(b)) >= exp(a - b)

claim l2.min-exp
  for a in real
  show min(exp(2*a), exp(5*a^2 - 1), ln(a^2 + 1)) > 2 implies abs(a) > 2

claim l2.exp-of-exp
  for a, b in real
  given a < b
  show exp(exp(a) - exp(b)) < 1

claim l2.log-chain
  for a, b, c in real
  given 2 <= a <= b and c >= 4
  show log(a)/log(c) <= ln(b)

claim l2.ln-bound
  for u, v, a in real
  given u > 0 and v > 0 and a > 0
  given ln(a) > 3*u + 2*v
  show a > 1 + 3*u

claim l2.ratio
  for a, b, c in real
  given a > 0 and b > 0
  given exp(c) > a/b
  show c + ln(b) > ln(a) - 1/a

claim l2.sqrt-chain
  for a, b, c in real
  given 0 <= a < b and c >= 1
  show sqrt(a)/c < sqrt(b*c + 1)

claim l2.sqrt-abs
  for a, b in real
  show sqrt(a^2 + b^2) <= abs(a) + abs(b) and sqrt(a^2) == abs(a)

claim l2.sqrt-ln
  for n, m in real
  given 3 <= n <= m
  show sqrt(ln(n)/m) < sqrt(ln(m + 1)/n)

claim l2.real-base-below-one
  for a, s, r in real
  given 0 < a < 1
  given s < r
  show a^r < a^s

claim l2.tower
  for a, b in real
  given 1 < a < b
  show a^(a^a) < b^(b^b)

claim l2.power-of-power
  for a in real, m, n in natural
  given a > 0
  show (a^m)^n == a^(m*n)

claim l2.integer-power
  for n, m in natural
  given n >= 2 and m >= 1
  show n^m >= 2 and n^(m + 1) >= 2*n^m

claim l2.two-to-n
  for n in natural
  show n < 2^n and 3^n >= 2^n

claim l2.minus-one
  for n in natural
  show (-1)^(2*n) == 1 and abs((-1)^n) == 1

claim l2.floor-half
  for u in real
  given u >= 2
  show floor(u) > u/2 and ln(floor(u)) > 0

claim l2.floor-sqrt
  for n in natural
  show floor(sqrt(n))^2 <= n and n < (floor(sqrt(n)) + 1)^2

claim l2.floor-monotone
  for a, b in real
  given 0 < a <= b
  show floor(log(a)) <= floor(log(b))

claim l2.antitone
  for h(real) in real, a, b in real
  given forall s, r in real: s <= r implies h(r) <= h(s)
  given 1 < a < b
  show h(b^30) + ln(a) < h(a^20) + b

claim l2.positive-function
  for h(real) in real, a, b in real
  given forall s in real: h(s) > 0
  given forall s, r in real: s < r implies h(s) < h(r)
  given a < b
  show h(a)^25/h(b)^25 < 1

claim l2.monotone-on-positives
  for h(real) in real, a, b in real
  given forall s, r in real: 0 < s <= r implies h(s) <= h(r)
  given a > 0 and b > 1
  show h(a) <= h(a*b^12 + exp(-b))

claim l2.midpoint
  for h(real) in real, a, b, z in real
  given forall s, r in real: h((s + r)/2) <= (h(s) + h(r))/2
  given z > 0 and h(a) + h(b) < ln(z)
  show h((a + b)/2) < z

claim l2.lipschitz
  for h(real) in real, a, b in real
  given forall s, r in real: abs(h(s) - h(r)) <= 2*abs(s - r)
  given abs(a - b) < 1
  show exp(h(a)) < 8*exp(h(b))

claim l2.two-arguments
  for h(real, real) in real, a, b in real
  given forall s, r in real: h(s, r) >= s*r
  given a > 1 and b > 0
  show ln(h(a^3, exp(b))) > b

claim l2.sequence
  for c(int) in real, n in natural
  given forall m in natural: 0 < c(m + 1) <= c(m)/2
  show ln(c(n + 2)) <= ln(c(n)) - 1

claim l2.eps-delta
  for eps, c, K, n, u in real
  given 0 <= n < K*u/2
  given c > 0 and 0 < eps < 1
  show (1 + eps^20/(3*(c + 3)))*n < K*u

claim l2.disjunction
  for a, b in real
  given a*b > exp(2) and a > 0
  show ln(a) > 1 or ln(b) > 1
