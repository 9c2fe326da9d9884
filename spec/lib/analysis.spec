rocheck 1

# The laws of exp, ln, log, square roots and powers. The prover uses them unasked.

# Each proof names its engine, so that no law is proved by the search that cites it.

claim exp.zero "exp of 0 is 1"
  show exp(0) == 1
  proof { use exp.sum(0, 0), exp.tangent(0)  by arithmetic }

claim exp.positive "exp is positive"
  for a in real
  show exp(a) > 0
  proof { use exp.sum(a/2, a/2), exp.sum(a, -a), exp.tangent(0)  by logic }

claim exp.tangent-at "exp lies above each of its tangents"
  for a, b in real
  show exp(a)*(1 + b - a) <= exp(b)
  proof {
    have exp(b) == exp(a)*exp(b - a) { use exp.sum(a, b - a)  by linear }
    use exp.tangent(b - a), exp.positive(a)
    by arithmetic
  }

claim exp.order "exp is strictly increasing"
  for a, b in real
  show a <= b iff exp(a) <= exp(b)
  proof {
    use exp.tangent-at(a, b), exp.tangent-at(b, a), exp.positive(a), exp.positive(b)
    by arithmetic
  }

claim ln.exp "ln undoes exp"
  for a in real
  show ln(exp(a)) == a
  proof {
    use exp.positive(a), ln.inverse(exp(a)), exp.order(a, ln(exp(a))), exp.order(ln(exp(a)), a)
    by arithmetic
  }

claim ln.one "ln of 1 is 0"
  show ln(1) == 0
  proof { use exp.zero, ln.exp(0)  by linear }

claim ln.order "ln is strictly increasing"
  for y, z in real
  given y > 0 and z > 0
  show (y <= z iff ln(y) <= ln(z)) and (y < z iff ln(y) < ln(z))
  proof {
    use ln.inverse(y), ln.inverse(z), exp.order(ln(y), ln(z)), exp.order(ln(z), ln(y))
    by arithmetic
  }

claim ln.product "ln turns a product into a sum"
  for y, z in real
  given y > 0 and z > 0
  show ln(y*z) == ln(y) + ln(z)
  proof {
    use ln.inverse(y), ln.inverse(z), exp.sum(ln(y), ln(z)), ln.exp(ln(y) + ln(z))
    have same: exp(ln(y) + ln(z)) == y*z { by arithmetic }
    by linear
  }

claim ln.quotient "ln turns a quotient into a difference"
  for y, z in real
  given y > 0 and z > 0
  show ln(y/z) == ln(y) - ln(z)
  proof {
    let q = y/z
    have q > 0 and q*z == y { by arithmetic }
    use ln.product(q, z)
    by linear
  }

claim ln.power "ln turns a power into a multiple"
  for y, a in real
  given y > 0
  show y^a > 0 and ln(y^a) == a*ln(y)
  proof { use power.real(y, a), ln.exp(a*ln(y))  by linear }

claim ln.sqrt "ln turns a square root into a half"
  for y in real
  given y > 0
  show sqrt(y) > 0 and ln(sqrt(y)) == ln(y)/2
  proof {
    have sqrt(y) > 0 { by arithmetic }
    use ln.product(sqrt(y), sqrt(y))
    by linear
  }

claim ln.product-order "A product is compared through logarithms"
  for y, z, w in real
  given y > 0 and z > 0 and w > 0
  show (y*z <= w iff ln(y) + ln(z) <= ln(w)) and (y*z < w iff ln(y) + ln(z) < ln(w))
  proof { use ln.product(y, z), ln.order(y*z, w)  by arithmetic }

claim exp.tangent-strict "exp meets its tangent only once"
  for a in real
  given a != 0
  show 1 + a < exp(a)
  proof {
    have exp(a) == exp(a/2)*exp(a/2) { use exp.sum(a/2, a/2)  by linear }
    use exp.tangent(a/2), exp.positive(a)
    by arithmetic
  }

claim ln.tangent "ln lies below its tangent at 1"
  for y in real
  given y > 0
  show ln(y) <= y - 1 and (y != 1 implies ln(y) < y - 1)
  proof { use ln.inverse(y), exp.tangent-strict(ln(y)), exp.zero  by linear }

claim ln.tangent-at "ln lies below each of its tangents"
  for y, z in real
  given y > 0 and z > 0
  show z*(ln(y) - ln(z)) <= y - z and (y != z implies z*(ln(y) - ln(z)) < y - z)
  proof { use ln.tangent(y/z), ln.quotient(y, z)  by arithmetic }

claim exp.multiple "exp turns a multiple into a power"
  for a, c in real
  show exp(c*a) == exp(a)^c
  proof {
    use exp.positive(a), power.real(exp(a), c), ln.exp(a)
    have c*ln(exp(a)) == c*a { by arithmetic }
    by linear
  }

claim sqrt.exp "A square root is a power"
  for y in real
  given y > 0
  show sqrt(y) == exp(ln(y)/2)
  proof { use ln.sqrt(y), ln.inverse(sqrt(y))  by linear }

claim number.next "Integers differ by at least 1"
  for m, n in int
  given m < n
  show m + 1 <= n
  proof { by logic }

# Whole powers of any number

claim power.sum "Whole exponents add"
  for y in real, m, n, total in int
  given m >= 0 and n >= 0 and total == m + n
  show y^total == y^m * y^n
  proof {
    induction on n
    case n == 0 { only given, number.power(y, n)  by logic }
    only given, ih(y, m, n - 1, total - 1), number.power(y, total), number.power(y, n)
    by arithmetic
  }

claim power.product "A whole power of a product"
  for y, z in real, n in int
  given n >= 0
  show (y*z)^n == y^n * z^n
  proof { induction on n  by arithmetic }

claim power.iterated "A whole power of a whole power"
  for y in real, m, n in int
  given m >= 0 and n >= 0
  show (y^m)^n == y^(m*n)
  proof {
    induction on n
    case n == 0 { only given, number.power(y^m, n), number.power(y, m*n)  by arithmetic }
    only given, ih(y, m, n - 1), number.power(y^m, n), power.sum(y, m, m*(n - 1), m*n)
    by arithmetic
  }

claim power.size "The size of a whole power"
  for y in real, n in int
  given n >= 0
  show abs(y^n) == abs(y)^n
  proof { induction on n  by arithmetic }

claim power.order "A whole power grows with its base"
  for y, z in real, n in natural
  given 0 <= y <= z
  show 0 <= y^n <= z^n
  proof { induction on n  by arithmetic }

claim power.sign "Even powers are not negative, and odd ones have the sign of their base"
  for y in real, n, half in int
  given n >= 0
  show (n == 2*half implies y^n >= 0) and (n == 2*half + 1 and y <= 0 implies y^n <= 0)
  proof {
    induction on n
    case y > 0 { by arithmetic }
    case n == 0 { by logic }
    only given, ih(y, n - 1, half), ih(y, n - 1, half - 1), number.power(y, n)
    by logic
  }

# Real powers

claim exponent.sum "Real exponents add"
  for y, a, b in real
  given y > 0
  show y^(a + b) == y^a * y^b
  proof {
    use power.real(y, a + b), power.real(y, a), power.real(y, b), exp.sum(a*ln(y), b*ln(y))
    have exp((a + b)*ln(y)) == exp(a*ln(y) + b*ln(y)) { by linear }
    by arithmetic
  }

claim exponent.order "Powers of a number above 1 grow with the exponent"
  for y, a, b in real
  given y > 1
  show a <= b iff y^a <= y^b
  proof {
    use power.real(y, a), power.real(y, b), exp.order(a*ln(y), b*ln(y)), ln.order(1, y), ln.one
    by arithmetic
  }

claim exponent.base "A power grows with its base, and respects products"
  for y, z, a in real
  given y > 0 and z > 0
  show (y*z)^a == y^a * z^a and (a >= 0 and y <= z implies y^a <= z^a)
  proof {
    use ln.power(y, a), ln.power(z, a)
    have (y*z)^a == y^a * z^a {
      use ln.power(y*z, a), ln.product(y, z), ln.product-order(y^a, z^a, (y*z)^a)
      by arithmetic
    }
    use ln.order(y, z), ln.order(y^a, z^a)
    by arithmetic
  }

claim ln.two "ln of 2 is positive"
  show ln(2) > 0
  proof { use ln.order(1, 2), ln.one  by arithmetic }

claim exponent.log "log undoes a power of 2"
  for y in real
  given y > 0
  show 2^log(y) == y
  proof {
    have log(y)*ln(2) == ln(y) { use log.definition(y), ln.two  by arithmetic }
    use power.real(2, log(y)), ln.inverse(y)
    by linear
  }

claim number.exp-ln "exp grows, and undoes ln"
  for y, z in real
  given y > 0 and z <= -ln(y)
  show exp(z) <= 1/y
  proof { use ln.product-order(exp(z), y, 1), exp.positive(z), ln.exp(z), ln.one  by arithmetic }

claim number.ln "ln grows, and turns a product into a sum"
  for y, z, w in real
  given y > 0 and z > 0 and 0 < w <= y*z
  show ln(w) <= ln(y) + ln(z)
  proof { use ln.product-order(y, z, w)  by arithmetic }
