rocheck 1

# True claims about sums, products, binomials and recurrences. Model-written, with no hints.

import products

def factorial(n in int) = product(t in 1..n: t)
def lucas(n in int) in int = if n <= 0 then 2 else if n == 1 then 1 else lucas(n - 1) + lucas(n - 2)
def regions(n in int) in int = if n <= 0 then 1 else regions(n - 1) + n
def amplified(n in int, q in real) in real decreasing(n) = if n <= 0 then q else amplified(n - 1, q)^2

datatype Formula = Literal | Negation(operand in Formula) | Gate(left, right in Formula)
def literals(g in Formula) in int = match g case Literal: 1 case Negation(a): literals(a) case Gate(a, b): literals(a) + literals(b) end
def gates(g in Formula) in int = match g case Literal: 0 case Negation(a): gates(a) case Gate(a, b): 1 + gates(a) + gates(b) end
def nesting(g in Formula) in int = match g case Literal: 0 case Negation(a): nesting(a) case Gate(a, b): 1 + max(nesting(a), nesting(b)) end

claim sums4.pronic
  for n in natural
  show sum(t in 1..n: t*(t + 1)) == n*(n + 1)*(n + 2)/3

claim sums4.alternating-squares
  for n in natural
  show sum(t in 1..n: (-1)^(t + 1)*t^2) == (-1)^(n + 1)*n*(n + 1)/2

claim sums4.geometric-distribution
  for n in natural, q in real
  given 0 < q < 1
  show sum(t in 1..n: q*(1 - q)^(t - 1)) == 1 - (1 - q)^n

claim sums4.geometric-mean
  for n in natural, q in real
  given 0 < q < 1
  show sum(t in 1..n: t*q*(1 - q)^(t - 1)) <= 1/q

claim sums4.squares-halved
  for n in natural
  show sum(t in 1..n: t^2/2^t) <= 6

claim sums4.roots-lower
  for n in natural
  show sum(t in 1..n: 1/sqrt(t)) >= 2*(sqrt(n + 1) - 1)

claim sums4.roots-upper
  for n in natural
  show sum(t in 1..n: sqrt(t)) <= n*sqrt(n)

claim sums4.powers
  for n, d in natural
  show sum(t in 1..n: t^d) <= n^(d + 1)

claim sums4.log-telescope
  for n in natural
  show sum(t in 1..n: ln(1 + 1/t)) == ln(n + 1)

claim sums4.harmonic-window
  for m, n in natural
  given 1 <= m <= n
  show sum(t in m + 1..n: 1/t) <= ln(n/m)

claim sums4.anytime
  for n in natural, delta in real
  given delta > 0
  show sum(t in 1..n: 6*delta/(10*t^2)) <= delta

claim sums4.ucb
  for n in natural
  show sum(t in 1..n: t*exp(-4*ln(t))) <= 2

claim sums4.exp-partial
  for n in natural, y in real
  given y >= 0
  show y^n/factorial(n) <= exp(y)

claim sums4.factorial-three
  for n in natural
  given n >= 7
  show factorial(n) > 3^n

claim sums4.binomial-by-factorial
  for n, m in natural
  show binomial(n, m) <= n^m/factorial(m)

claim sums4.binomial-half
  for n in natural
  show sum(t in 0..n: binomial(2*n + 1, t)) == 4^n

claim sums4.central
  for n in natural
  show binomial(2*n, n) >= 4^n/(2*n + 1)

claim sums4.fair-tail
  for n in natural
  show sum(t in 0..n where t >= 3*n/4: binomial(n, t))/2^n <= exp(-n/8)

claim sums4.at-least-one
  for n in natural, q in real
  given 0 <= q <= 1
  show sum(t in 1..n: binomial(n, t)*q^t*(1 - q)^(n - t)) <= n*q

claim sums4.birthday
  for n in natural, N in real
  given N >= n and N >= 1
  show 1 - product(t in 1..n - 1: 1 - t/N) <= n*(n - 1)/(2*N)

claim sums4.product-doubling
  for n in natural, a(int) in real
  given (forall t in 1..n: a(t) >= 0) and sum(t in 1..n: a(t)) <= 1/2
  show product(t in 1..n: 1 + a(t)) <= 2

claim sums4.product-ratios
  for n in natural, W(int) in real
  given forall t in 0..n: W(t) > 0
  show product(t in 1..n: W(t)/W(t - 1)) == W(n)/W(0)

claim sums4.product-below-power
  for n in natural, Z(int), c in real
  given forall t in 1..n: 0 <= Z(t) <= c
  show product(t in 1..n: Z(t)) <= c^n

claim sums4.contraction-time
  for n in natural, e(int), kappa, eps in real
  given kappa > 1 and eps > 0 and e(0) > 0
  given forall t in 0..n - 1: e(t + 1) <= (1 - 1/kappa)*e(t)
  given n >= kappa*ln(e(0)/eps)
  show e(n) <= eps

claim sums4.fixed-point
  for n in natural, a(int) in real
  given a(0) == 0
  given forall t in 1..n: a(t) == a(t - 1)/2 + 1
  show a(n) == 2 - 2/2^n

claim sums4.stays-below
  for n in natural, a(int) in real
  given a(0) == 0
  given forall t in 1..n: a(t - 1) >= 0 and a(t) == sqrt(2 + abs(a(t - 1)))
  show a(n) < 2

claim sums4.gronwall
  for n in natural, u(int), c in real
  given c >= 0
  given forall t in 0..n: u(t) <= 1 + c*sum(s in 0..t - 1: u(s))
  show u(n) <= (1 + c)^n

claim sums4.mistakes
  for n in natural, W(int), wrong(int) in real
  given W(0) > 0 and (forall t in 1..n: 0 <= wrong(t) <= 1)
  given forall t in 1..n: W(t) == W(t - 1)*(1 - wrong(t)/2)
  show W(n) <= W(0)*exp(-sum(t in 1..n: wrong(t))/2)

claim sums4.online-gradient
  for n in natural, r(int), d(int), D, G in real
  given n >= 1 and D > 0 and G > 0 and d(1) <= D^2 and d(n + 1) >= 0
  let eta = D/(G*sqrt(n))
  given forall t in 1..n: r(t) <= (d(t) - d(t + 1))/(2*eta) + eta*G^2/2
  show sum(t in 1..n: r(t)) <= D*G*sqrt(n)

claim sums4.second-order
  for n in natural, a(int) in real
  given a(0) == 0 and a(1) == 1
  given forall t in 2..n: a(t) == 3*a(t - 1) - 2*a(t - 2)
  show a(n) == 2^n - 1

claim sums4.lucas
  for n in natural
  given n >= 1
  show lucas(n) < (7/4)^n

claim sums4.regions
  for n in natural
  show regions(n) == 1 + n + binomial(n, 2)

claim sums4.squaring
  for n in natural, q in real
  given 0 <= q <= 1/2
  show amplified(n, q) <= q/2^n

claim sums4.formula-gates
  for g in Formula
  show gates(g) == literals(g) - 1 and nesting(g) >= log(literals(g))

claim sums4.mean-minimises
  for n in natural, y(int), c in real
  given n >= 1
  let mean = sum(t in 1..n: y(t))/n
  show sum(t in 1..n: (y(t) - mean)^2) <= sum(t in 1..n: (y(t) - c)^2)

claim sums4.triangle
  for n in natural, a(int), b(int) in real
  show sqrt(sum(t in 1..n: (a(t) + b(t))^2)) <= sqrt(sum(t in 1..n: a(t)^2)) + sqrt(sum(t in 1..n: b(t)^2))

claim sums4.hinge
  for n in natural, margin(int) in real
  show count(t in 1..n: margin(t) <= 0) <= sum(t in 1..n: max(0, 1 - margin(t)))

claim sums4.one-changed
  for n in natural, a(int), b(int) in real, s in int
  given 1 <= s <= n and (forall t in 1..n: 0 <= a(t) <= 1 and 0 <= b(t) <= 1)
  given forall t in 1..n: t != s implies a(t) == b(t)
  show abs(sum(t in 1..n: a(t))/n - sum(t in 1..n: b(t))/n) <= 1/n
