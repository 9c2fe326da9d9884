rocheck 1

# Inequalities with room to spare. Model-written, with no hints.

claim loose4.a01
  for u, v, w in real
  given 0 < u < v < 1
  given 2 <= w
  show 2*u^2*w <= v*w^2

claim loose4.a02
  for u, v in real
  given u > 1
  given v > 1
  show (1 + v^2)*u > 1 + v^2

claim loose4.a03
  for u, v, w, z in real
  given 0 < u < v
  given 0 < z
  given z + 1 < w
  show (u + v + z)^33 < (u + v + w)^33

claim loose4.a04
  for u, v in real
  given 0 < u < v
  show (1 + u^2)/(2 + v)^17 < (1 + v^2)/(2 + u)^10

claim loose4.a05
  for u, v in real
  given 0 < u < v
  show (1 + u^2)/(2 + exp(v)) < (1 + v^2)/(2 + exp(u))

claim loose4.a06
  for u, v, a, b in real
  for g(real) in real
  given forall s, t in real: s <= t implies g(s) <= g(t)
  given u < v
  given a <= b
  show u + g(a) < v + g(b)

claim loose4.a07
  for u, v, w, a in real
  for g(real) in real
  given forall s in real: g(s) <= 1
  given u < v
  given 0 < w
  show u + w*g(a) < v + w

claim loose4.a08
  for a, b, c, d in real
  for g(real) in real
  given forall s, t in real: g(s + t) == g(s)*g(t)
  given g(a) > 2
  given g(b) > 2
  show g(a + b) > 4

claim loose4.a09
  for a, b, c, d in real
  for g(real) in real
  given forall s, t in real: g(s + t) == g(s)*g(t)
  given g(a + b) > 2
  given g(c + d) > 2
  show g(a + b + c + d) > 4

claim loose4.a10
  for n, k, c, eps, y in real
  given 0 <= n < k/2*y
  given c > 0
  given 0 < eps < 1
  given y > 0
  show (1 + eps/(3*(c + 3)))*n < k*y

claim loose4.a11
  for u, v, y, z in real
  given y < z
  given u <= v
  show u + min(y + 2*u, z + 2*v) <= y + 3*v

claim loose4.a12
  for y, z in real
  given z > max(2, 3*y)
  given y > 0
  show exp(4*z - 3*y) > exp(6)

claim loose4.a13
  for y, z in real
  given y > 0
  given z > 0
  show ln(1 + abs(y) + z^4) > 0

claim loose4.a14
  for y, z, w in real
  given 0 < y < z
  given w > exp(y)
  show w^2*z > exp(2*y)*y

claim loose4.a15
  for y, z in real
  given y > exp(z)
  given z >= 0
  show y^3 > exp(2*z)

claim loose4.a16
  for y, z in real
  given y > 1
  given z > 2
  show ln(y^2*z^3) > 2*ln(y) + 2

claim loose4.a17
  for y, z, w in real
  given y > 0
  given z > 0
  given w > 0
  given y < 3*z
  show ln(y*w) - ln(z) < ln(w) + 1.1

claim loose4.a18
  for y in real
  given 1.1 <= y
  show y^150 > 1000*y^20

claim loose4.a19
  for y, z in real
  given 0 <= y <= 0.9
  given 0 <= z <= 0.95
  show y^120 + z^140 < 0.001

claim loose4.a20
  for y, z in real
  given abs(y) <= 1/2
  given abs(z) <= 2
  show abs(y^101*z^99) <= 1/4

claim loose4.a21
  for y, z in real
  given y < z
  show y^149 + exp(y) < z^149 + exp(z)

claim loose4.a22
  for y, z in real
  given y < z < 0
  show z^100 < y^100

claim loose4.a23
  for y, z in real
  given 1 < y < z
  show y^75*ln(y) < z^80*ln(z + 1)

claim loose4.a24
  for y, z in real
  show min(exp(y), exp(z)) <= exp((y + z)/2)

claim loose4.a25
  for y, z, w in real
  show abs(max(y, w) - max(z, w)) <= exp(abs(y - z))

claim loose4.a26
  for y, z in real
  for g(real) in real
  given forall s, t in real: s < t implies g(s) > g(t)
  given 0 < y < z
  show g(ln(z + 1)) < g(ln(y))

claim loose4.a27
  for y in real
  for g(real), h(real) in real
  given forall s, t in real: s <= t implies g(s) <= g(t)
  given forall s, t in real: s <= t implies h(s) <= h(t)
  show g(h(1 + y)) <= g(h(exp(y)))

claim loose4.a28
  for y, z in real
  for g(real) in real
  given forall s, t in real: s <= t implies g(s) <= g(t)
  given g(0) == 1
  given y >= 0
  given z >= y
  show g(y)^50 <= g(z)^60

claim loose4.a29
  for y, z in real
  for g(real) in real
  given forall s, t in real: s <= t implies g(s) <= g(t)
  show g(min(y, z)) + g(-abs(y)) <= g(max(y, z)) + g(y^2)

claim loose4.a30
  for y, z in real
  for g(real) in real
  given forall s, t in real: abs(g(s) - g(t)) <= abs(s - t)
  given g(0) == 0
  given abs(y) <= 1
  show exp(g(y)) <= 3

claim loose4.a31
  for y, z in real
  for g(real) in real
  given forall s, t in real: 0 < s and s <= t implies g(s) <= g(t)
  given forall s in real: g(s) > 0
  given 1 < y < z
  show ln(g(y))/z - 1/g(y) <= max(ln(g(z^2)), 0) - 1/g(z)

claim loose4.a32
  for m, eps, delta in real
  given 0 < eps < 1
  given 0 < delta < 1/2
  given m >= 10*ln(1/delta)/eps^2
  show exp(-m*eps/3) < delta^3

claim loose4.a33
  for m, d in real
  given m >= 100*d
  given d >= 1
  show d*ln(m/d)/m <= 1/10

claim loose4.a34
  for n in natural
  given n >= 20
  show n^4 <= 2^n

claim loose4.a35
  for y in real
  given y >= 1000
  show y^100 <= exp(y)

claim loose4.a36
  for y, z in real
  given y >= 2
  given z >= 2
  show ln(y + z) <= ln(y) + ln(z)

claim loose4.a37
  for y, z in real
  given y > 0
  given z > 0
  show sqrt(y + z)*exp(-y) < sqrt(y) + sqrt(z)

claim loose4.a38
  for a, b, c in real
  given 0 < a < b
  given b < c
  given c < 1
  show a^130*b^7 < c^100

claim loose4.a39
  for a, b, c in real
  given a > 2
  given b > a^2
  given c > b^3
  show c^20 > a^119*2

claim loose4.a40
  for a, b in real
  given a > 0
  given exp(a) < b
  show a^2/2 + ln(b)^3 > a^3

claim loose4.a41
  for a, b in real
  given 0 < a < 1
  given b > 1
  show ln(a)*ln(b) < exp(-a*b)

claim loose4.a42
  for a, b, c in real
  given a <= b
  given c >= 0
  show exp(c*a - abs(b)) <= exp(c*max(a, b)) + min(c, 0)

claim loose4.a43
  for a, b in real
  given abs(a - b) <= 0.1
  given a >= 1
  show abs(ln(a) - ln(b)) <= 0.2

claim loose4.a44
  for a, b in real
  given abs(a - b) <= 0.01
  given abs(a) <= 1
  given abs(b) <= 1
  show abs(a^30 - b^30) <= 0.5

claim loose4.a45
  for a, b in real
  given abs(a) <= 1
  given abs(b) <= 1
  show abs(exp(a) - exp(b)) <= 3*abs(a - b)

claim loose4.a46
  for a in real
  show a^100 + a^51 + 1 > 0

claim loose4.a47
  for a, b in real
  show a^64*b^64 <= a^128 + b^128

claim loose4.a48
  for a, b in real
  given a > 0
  given b > 0
  show (a + b)^90 <= 2^90*(a^90 + b^90)

claim loose4.a49
  for a, b in real
  given 0 < a
  given 0 < b
  given a + b <= 1
  show a^77 + b^133 < 1

claim loose4.a50
  for a in real
  given 0 < a < 1
  show a^140*(1 - a) <= 1/100

claim loose4.a51
  for a, b in real
  given a > 1
  given b > 1
  show (a*b)^45/(a^44 + b^44) > 1/2

claim loose4.a52
  for a, b in real
  given a >= 3
  given b >= a
  show exp(exp(b)) > ln(ln(a))*a^5

claim loose4.a53
  for a, b, c in real
  given a > 0
  given b > 0
  given c > 0
  given a*b*c > 8
  show max(ln(a), max(ln(b), ln(c))) > 0.6

claim loose4.a54
  for a, b in real
  given exp(a) + exp(b) <= 1
  show a + b < -1

claim loose4.a55
  for a, b in real
  given a > 0
  given b > 0
  given ln(a) + 2*ln(b) >= 5
  given b <= 3
  show a >= 16

claim loose4.a56
  for a, b in real
  given a^101 > b^101
  show exp(a) > exp(b)

claim loose4.a57
  for a, b in real
  given a^100 < b^100
  given b > 0
  show exp(a) < exp(b)

claim loose4.a58
  for a, b in real
  for g(real) in real
  given forall s, t in real: s < t implies g(s) < g(t)
  given g(exp(a)) <= g(b)
  show a < b

claim loose4.a59
  for a, b in real
  for g(real) in real
  given forall s, t in real: s <= t implies g(s) <= g(t)
  given 0 <= a <= 1
  given b >= 1
  show g(a^150) - g(b^3) <= abs(g(b)) - g(a^2)

claim loose4.a60
  for a, b, c in real
  given 0 < a <= b
  given c > 1
  show (1 + a/b)^40/(c^12 + 1) < 2^39

claim loose4.a61
  for a, b in real
  given a > 0
  given b > 0
  show 1/(1 + exp(-a)) + 1/(1 + exp(-b)) > 1/(1 + exp(-a - b))

claim loose4.a62
  for a, b in real
  given 1 <= a <= 2
  given 1 <= b <= 2
  show a^b + b^a <= 9

claim loose4.a63
  for a, b, c, d in real
  given a > 1
  given b > 1
  given 0 < c < d
  show a^c*b^(-d) < a^d*b^(-c)

claim loose4.a64
  for a, b in real
  given a < -1
  given b > 2
  show a^75*b^3 + exp(a) < -7

claim loose4.a65
  for a, b, c in real
  given abs(a) < 1
  given abs(b) < 1
  given c > 4
  show max(a^88, abs(b)^3)*min(1/c, exp(-c)) < 1/50
