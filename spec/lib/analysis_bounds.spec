rocheck 1

# The classic inequalities for exp, ln and powers, which stand behind tail bounds and regret bounds.

# The prover finds each of these proofs itself, from the laws in analysis.spec.

claim exp.one-minus "A power of 1 - y is at most an exponential"
  for y in real, n in natural
  given y <= 1
  show (1 - y)^n <= exp(-y*n)

claim exp.quadratic "exp is below 1 + y + y^2, up to 1"
  for y in real
  given y <= 1
  show exp(y) <= 1 + y + y^2

claim exp.second-order "exp of a negative number is below its Taylor polynomial of degree 2"
  for y in real
  given y <= 0
  show exp(y) <= 1 + y + y^2/2

claim exp.convex "exp is convex"
  for a, b, w in real
  given 0 <= w <= 1
  show exp(w*a + (1 - w)*b) <= w*exp(a) + (1 - w)*exp(b)
  proof {
    let middle = w*a + (1 - w)*b
    have left: w*exp(middle)*(1 + a - middle) <= w*exp(a) { only given, exp.tangent-at(middle, a)  by arithmetic }
    have right: (1 - w)*exp(middle)*(1 + b - middle) <= (1 - w)*exp(b) { only given, exp.tangent-at(middle, b)  by arithmetic }
    only middle, left, right
    by logic
  }

claim exp.cosh "The hyperbolic cosine is sub-Gaussian"
  for y in real
  show (exp(y) + exp(-y))/2 <= exp(y^2/2)

claim exp.bernstein "The bound on exp behind Bernstein's inequality"
  for y in real
  given 0 <= y < 3
  show exp(y) - 1 - y <= y^2/(2 - 2*y/3)

claim ln.lower "ln lies above 1 - 1/y"
  for y in real
  given y > 0
  show 1 - 1/y <= ln(y)

claim ln.quadratic "ln(1 + y) is above y - y^2, from -1/2 up"
  for y in real
  given y >= -1/2
  show y - y^2 <= ln(1 + y)

claim ln.concave "ln is concave"
  for y, z, w in real
  given y > 0 and z > 0 and 0 <= w <= 1
  show w*ln(y) + (1 - w)*ln(z) <= ln(w*y + (1 - w)*z)

claim ln.bennett "Bennett's function, as in Bernstein's inequality and Chernoff's upper tail"
  for y in real
  given y >= 0
  show y^2/(2 + 2*y/3) <= (1 + y)*ln(1 + y) - y

claim ln.lower-tail "The exponent of Chernoff's lower tail"
  for y in real
  given 0 <= y < 1
  show y^2/2 <= (1 - y)*ln(1 - y) + y

claim ln.log-sum "The log sum inequality, for two terms"
  for a, b, y, z in real
  given a > 0 and b > 0 and y > 0 and z > 0
  show (a + b)*ln((a + b)/(y + z)) <= a*ln(a/y) + b*ln(b/z)
  proof {
    let r = (a + b)/(y + z)
    have positive: r > 0 and a/y > 0 and b/z > 0 and r*(y + z) == a + b { by arithmetic }
    have first: a*(ln(r) - ln(a/y)) <= r*y - a { only given, positive, ln.tangent-at(r, a/y)  by arithmetic }
    have second: b*(ln(r) - ln(b/z)) <= r*z - b { only given, positive, ln.tangent-at(r, b/z)  by arithmetic }
    only r, positive, first, second
    by logic
  }

claim ln.pinsker "Pinsker's inequality, for two coins"
  for q, r in real
  given 0 < q < 1 and 0 < r < 1
  show 2*(q - r)^2 <= q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r))

claim log.entropy "A coin has at most one bit of entropy"
  for q in real
  given 0 < q < 1
  show -q*log(q) - (1 - q)*log(1 - q) <= 1

claim log.product "log turns a product into a sum"
  for y, z in real
  given y > 0 and z > 0
  show log(y*z) == log(y) + log(z)

claim log.power "log turns a power into a multiple"
  for y, a in real
  given y > 0
  show log(y^a) == a*log(y)

claim sqrt.product "The square root of a product"
  for y, z in real
  given y >= 0 and z >= 0
  show sqrt(y*z) == sqrt(y)*sqrt(z)

claim sqrt.subadditive "The square root is subadditive"
  for y, z in real
  given y >= 0 and z >= 0
  show sqrt(y + z) <= sqrt(y) + sqrt(z)

claim exponent.iterated "A power of a power"
  for y, a, b in real
  given y > 0
  show (y^a)^b == y^(a*b)

claim exponent.bernoulli "Bernoulli's inequality, for a real exponent"
  for y, a in real
  given y >= -1 and a >= 1
  show 1 + a*y <= (1 + y)^a

claim exponent.means "The weighted inequality of arithmetic and geometric means (AM-GM)"
  for y, z, w in real
  given y > 0 and z > 0 and 0 <= w <= 1
  show y^w*z^(1 - w) <= w*y + (1 - w)*z

claim exponent.young "Young's inequality for products"
  for y, z, a, b in real
  given y > 0 and z > 0 and a > 1 and b > 1 and 1/a + 1/b == 1
  show y*z <= y^a/a + z^b/b

claim exponent.subadditive "A power with an exponent up to 1 is subadditive"
  for y, z, a in real
  given y >= 0 and z >= 0 and 0 < a <= 1
  show (y + z)^a <= y^a + z^a
  proof {
    case y > 0 and z > 0 {
      have share: forall r in real: 0 < r < y + z implies r/(y + z)*(y + z)^a <= r^a
      only given, share(y), share(z)
    }
  }
