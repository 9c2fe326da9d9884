rocheck 1

# The rules of binomial coefficients, of products over a finite set, and of real powers.

import vocabulary

# The number of ways to choose k things of n, which is 0 unless 0 <= k <= n.
builtin def binomial(n, k in int) in int latex "\binom{#1}{#2}"

rule binomial.pascal "Pascal's triangle"
  for n in natural, k in int
  show binomial(n, k)
    == (if n == 0 or k <= 0 then [k == 0] else binomial(n - 1, k) + binomial(n - 1, k - 1))

rule product.order "A product of factors that are not negative is monotone"
  for a(Finite), b(Finite) in real
  show (forall t in Finite: 0 <= a(t) <= b(t))
    implies 0 <= product(t in Finite: a(t)) <= product(t in Finite: b(t))

rule product.power "A product of equal factors"
  for c(Finite) in bool, y in real
  show product(t in Finite where c(t): y) == y^count(t in Finite: c(t))

rule exponent.sum "Real exponents add"
  for y, a, b in real
  given y > 0
  show y^(a + b) == y^a * y^b

rule exponent.order "Powers of a number above 1 grow with the exponent"
  for y, a, b in real
  given y > 1
  show a <= b iff y^a <= y^b

rule exponent.base "A power grows with its base, and respects products"
  for y, z, a in real
  given y > 0 and z > 0
  show (y*z)^a == y^a * z^a and (a >= 0 and y <= z implies y^a <= z^a)

rule exponent.log "log undoes a power of 2"
  for y in real
  given y > 0
  show 2^log(y) == y
