rocheck 1

# The rules of binomial coefficients, and of products over a finite set.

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
