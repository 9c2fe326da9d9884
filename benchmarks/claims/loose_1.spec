rocheck 1

# Inequalities with room to spare: signs, order, high powers and unknown functions. Model-written.

claim l1.high-powers
  for a, b, c in real
  given 0 < a < b
  given c > 1
  show (a + c)^41 < (b + c + 2)^67

claim l1.product-of-powers
  for a, b in real
  given 0 < a < 1
  given b > 0
  show a^140*b^150 < a^140 + b^150

claim l1.shifted-powers
  for a, b in real
  given -2 < a < -1
  given b > 0
  show (a + 2)^150*b^120 <= b^120

claim l1.odd-powers
  for a, b in real
  given a^33 > 0
  given a^5 < 1
  given b^71 > 0 and b < 1
  show a*b < a + b

claim l1.odd-order
  for a, b in real
  given a < b
  show a^101 < b^101

claim l1.even-size
  for a, b in real
  given abs(a) <= b
  show a^100 <= b^100

claim l1.quotient-powers
  for a, b in real
  given 0 < a < b
  show (3 + a^2)/(4 + b)^29 < (5 + b^2)/(4 + a)^13

claim l1.quotient-exp
  for a, b in real
  given 0 < a < b
  show (2 + a^3)/(3 + exp(2*b)) < (3 + b^3)/(2 + exp(a))

claim l1.exp-products
  for a, b, u, v in real
  given u > exp(2*a) and v > exp(-b)
  show u^4*v^7 > exp(8*a - 7*b)

claim l1.ln-products
  for a, b, c in real
  given a > 2 and b != 0 and c > 0
  given ln(b^4) > 3 and ln(c) > 2
  show ln(a*b^4*c^5) > 13

claim l1.cube-root
  for a, b in real
  given a > 0 and b > 1
  show (a^6*b^5)^(1/3) > a^2*b

claim l1.exp-max
  for a, b in real
  given b > max(3, 2*a) and a > 0
  show exp(5*b - 2*a) > exp(12)

claim l1.abs-exp
  for a, b, c, w in real
  given abs(a) < 2 and abs(b) < 1 and w <= 0
  show abs(2*a - b + c)*exp(w) < 5 + abs(c)

claim l1.exp-polynomial
  for a, b, u, v in real
  given 0 < a < b and u < v
  show 3*u + exp(2 + a^2 + a^5) < 3*v + exp(2 + b^2 + b^5)

claim l1.ln-sum
  for a in real
  show ln(2 + a^4 + exp(3*a)) > 3*a

claim l1.ln-max
  for a in real
  show ln(max(exp(a), exp(4*a))) >= 4*a

claim l1.monotone
  for h(real) in real, a, b, u, v in real
  given forall s, r in real: s <= r implies h(s) <= h(r)
  given u < v and 1 < v and a <= b
  show h(a) + u < v^20 + h(b)

claim l1.monotone-exp
  for h(real) in real, a, b in real
  given forall s, r in real: s < r implies h(s) < h(r)
  given 0 < a < b
  show h(ln(a)) < h(exp(b))

claim l1.monotone-nested
  for h(real), w(real) in real, a in real
  given forall s, r in real: s <= r implies h(s) <= h(r)
  given forall s in real: w(s) >= exp(s)
  show h(h(a + 1)) <= h(h(w(a)))

claim l1.bounded-function
  for h(real) in real, a, u, v, w in real
  given forall s in real: h(s) <= 3
  given u < v and w > 0
  show u + exp(w)*(h(a) - 2) < v + exp(2*w)

claim l1.multiplicative
  for h(real) in real, a, b in real
  given forall s, r in real: h(s + r) == h(s)*h(r)
  given h(a) > 3 and h(b) > 2
  show h(a + b)^9 > 6^9

claim l1.floor-step
  for a, b, c in real, m in int
  given a < b and c > a
  given m >= floor((b - a)/(c - a)) + 1
  show a + (b - a)/(m + 1) < c

claim l1.floor-log
  for u in real
  given u >= 1
  show 2^floor(log(u)) <= u and u < 2^(floor(log(u)) + 1)

claim l1.natural-exponent
  for u in real, m, n in natural
  given 0 <= u <= 1
  given m <= n
  show u^n <= u^m

claim l1.natural-base
  for a, b in real, n in natural
  given 0 <= a <= b
  show a^n <= b^n

claim l1.real-exponent
  for a, b, s, r in real
  given 1 < a < b
  given 0 < s < r
  show a^s < b^r

claim l1.sqrt-sum
  for a, b in real
  given a >= 0 and b >= 0
  show sqrt(a + b) <= sqrt(a) + sqrt(b)

claim l1.sqrt-product
  for a, b in real
  given a >= 0 and b >= 0
  show sqrt(a*b) == sqrt(a)*sqrt(b)

claim l1.min-log
  for a, b in real
  given a > 1 and b > 1
  show log(min(a, b)) <= log(a*b)/2

claim l1.two-max
  for a, b in natural
  show 2^(1 + max(a, b)) >= 2^a + 2^b

claim l1.next-power
  for u in real, n in natural
  show u^(n + 1) == u*u^n

claim l1.harmonic-step
  for n in natural
  given n >= 1
  show 1/(n + 1) <= ln(n + 1) - ln(n)

claim l1.weighted-tangent
  for w, u, m in real
  given w >= 0
  show w*exp(u) >= w*exp(m)*(1 + u - m)

claim l1.gibbs-term
  for w, v in real
  given w > 0 and v > 0
  show w*ln(w/v) >= w - v

claim l1.exp-power
  for s in real, n in natural
  show exp(s)^n == exp(s*n)

claim l1.alternating
  for u in real, n in natural
  given abs(u) <= 1
  show abs(u^n) <= 1 and u^(2*n) >= 0

claim l1.two-tails
  for a, b, delta in real
  given delta > 0
  given a >= ln(4/delta) and b >= ln(6/delta)
  show 2*exp(-a) + 3*exp(-b) <= delta

claim l1.tiny-power
  for u in real
  given 0 <= u <= 0.9
  show u^150 <= 0.000001

claim l1.ln-of-ln
  for u in real
  given u >= 16
  show ln(ln(u)) > 1

claim l1.power-sum
  for a, b in real
  given a >= 1 and b >= 1
  show a^50 + b^70 <= 2*(a*b)^70
