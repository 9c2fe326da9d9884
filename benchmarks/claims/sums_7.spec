rocheck 1

# True claims about sums, products, binomials and recurrences. Model-written, with no hints.

import products

def fib(n in int) in int = if n <= 0 then 0 else if n == 1 then 1 else fib(n - 1) + fib(n - 2)
def tribes(n in int) in int = if n <= 0 then 1 else 3*tribes(n - 1) + 2
def restarts(n in int) in real = if n <= 0 then 0 else restarts(n - 1) + 1/n

datatype Tree = Leaf | Fork(left, middle, right in Tree)
def levels(t in Tree) in int = match t case Leaf: 0 case Fork(a, b, c): 1 + max(levels(a), max(levels(b), levels(c))) end
def leaves(t in Tree) in int = match t case Leaf: 1 case Fork(a, b, c): leaves(a) + leaves(b) + leaves(c) end
def forks(t in Tree) in int = match t case Leaf: 0 case Fork(a, b, c): 1 + forks(a) + forks(b) + forks(c) end

claim sums7.values
  show sum(t in 1..20: 1/t^2) < 1.6 and product(t in 1..4: 1 - 1/2^t) > 0.3

claim sums7.evens
  for n in natural
  show sum(t in 1..n: 2*t) - sum(t in 1..n: 2*t - 1) == n

claim sums7.thirds
  for n in natural
  show sum(t in 1..n: t/3^t) == 3/4 - (2*n + 3)/(4*3^n)

claim sums7.square-differences
  for n in natural
  show sum(t in 1..n: (2*t + 1)/(t^2*(t + 1)^2)) == 1 - 1/(n + 1)^2

claim sums7.annuity
  for n in natural, r in real
  given r > 0
  show sum(t in 1..n: 1/(1 + r)^t) < 1/r

claim sums7.geometric-below-count
  for n in natural, r in real
  given 0 <= r < 1
  show sum(t in 0..n - 1: r^t) <= min(n, 1/(1 - r))

claim sums7.squares-tail
  for m, n in natural
  given m >= 1
  show sum(t in m + 1..n: 1/t^2) <= 1/m

claim sums7.odd-harmonic
  for n in natural
  show sum(t in 1..n: 1/(2*t - 1)) >= ln(2*n + 1)/2

claim sums7.root-integral
  for n in natural
  show sum(t in 1..n: sqrt(t)) <= 2/3*(n + 1)^(3/2)

claim sums7.confidence-widths
  for n in natural, delta in real
  given 0 < delta < 1
  show sum(t in 1..n: sqrt(ln(1/delta)/(2*t))) <= sqrt(2*n*ln(1/delta))

claim sums7.logarithms
  for n in natural
  given n >= 1
  show sum(t in 1..n: log(t)) <= n*log(n)

claim sums7.factorial-power
  for n in natural
  given n >= 1
  show product(t in 1..n: t) <= ((n + 1)/2)^n

claim sums7.falling
  for m, n in natural
  given m <= n
  show product(t in 0..m - 1: n - t) <= n^m

claim sums7.weierstrass-constant
  for n in natural, a(int), delta in real
  given n >= 1 and 0 <= delta <= 1 and (forall t in 1..n: 0 <= a(t) <= delta/n)
  show product(t in 1..n: 1 - a(t)) >= 1 - delta

claim sums7.boosting-rounds
  for n in natural, Z(int), gamma, m in real
  given 0 < gamma < 1/2 and m >= 1 and n > ln(m)/(2*gamma^2)
  given forall t in 1..n: 0 <= Z(t) <= sqrt(1 - 4*gamma^2)
  show product(t in 1..n: Z(t)) < 1/m

claim sums7.product-absolute
  for n in natural, a(int) in real
  given forall t in 1..n: abs(a(t)) <= 1
  show abs(product(t in 1..n: a(t))) <= 1

claim sums7.negative-half
  for n in natural
  show sum(t in 0..n: binomial(n, t)*(-1/2)^t) == 1/2^n

claim sums7.row-squares
  for n in natural
  show sum(t in 0..n: binomial(n, t)^2) <= 4^n

claim sums7.subset-of-subset
  for n, m in natural
  given m <= n
  show (n - m)*binomial(n, m) == (m + 1)*binomial(n, m + 1)

claim sums7.growth-function
  for m, d in natural
  given 1 <= d <= m
  show sum(t in 0..d: binomial(2*m, t)) <= (2*exp(1)*m/d)^d

claim sums7.half-the-mean
  for n in natural, q in real
  given 0 < q < 1
  show sum(t in 0..n where t < n*q/2: binomial(n, t)*q^t*(1 - q)^(n - t)) <= exp(-n*q/8)

claim sums7.random-walk
  for n in natural, a in real
  given n >= 1 and a > 0
  show sum(t in 0..n where 2*t - n >= a: binomial(n, t))/2^n <= exp(-a^2/(2*n))

claim sums7.walk-variance
  for n in natural
  show sum(t in 0..n: binomial(n, t)*(2*t - n)^2) == n*2^n

claim sums7.fibonacci-golden
  for n in natural
  show fib(n) <= ((1 + sqrt(5))/2)^n

claim sums7.three-way
  for n in natural
  show tribes(n) == 2*3^n - 1

claim sums7.restarts
  for n in natural
  show restarts(n) >= ln(n + 1)

claim sums7.halving
  for M in natural, V(int) in real
  given V(M) >= 1 and (forall t in 1..M: 2*V(t) <= V(t - 1))
  show 2^M <= V(0)

claim sums7.growth-rate
  for n in natural, a(int), eps in real
  given eps > 0 and a(0) == 1 and (forall t in 0..n - 1: a(t + 1) >= (1 + eps)*a(t))
  show a(n) >= 1 + n*eps

claim sums7.average-of-two
  for n in natural, a(int) in real
  given 0 <= a(0) <= 1 and 0 <= a(1) <= 1
  given forall t in 2..n: a(t) == (a(t - 1) + a(t - 2))/2
  show 0 <= a(n) <= 1

claim sums7.moving-average
  for n in natural, v(int), g(int), beta, G in real
  given 0 <= beta <= 1 and v(0) == 0 and G >= 0
  given forall t in 1..n: abs(g(t)) <= G and v(t) == beta*v(t - 1) + (1 - beta)*g(t)
  show abs(v(n)) <= G

claim sums7.amortised
  for n in natural, cost(int), Phi(int) in real
  given Phi(0) == 0 and Phi(n) >= 0
  given forall t in 1..n: cost(t) + Phi(t) - Phi(t - 1) <= 3
  show sum(t in 1..n: cost(t)) <= 3*n

claim sums7.quadratic-recurrence
  for n in natural, d(int) in real
  given n >= 1 and (forall t in 0..n: d(t) > 0)
  given forall t in 0..n - 1: 1/d(t + 1) >= 1/d(t) + 1
  show d(n) <= 1/n

claim sums7.weighted-cauchy
  for n in natural, a(int) in real
  show sum(t in 1..n: a(t)/t)^2 <= 2*sum(t in 1..n: a(t)^2)

claim sums7.shift-invariant
  for n in natural, y(int), c in real
  given n >= 1
  show sum(t in 1..n: y(t) + c)/n == sum(t in 1..n: y(t))/n + c

claim sums7.many-large
  for n in natural, a(int) in real
  given (forall t in 1..n: 0 <= a(t) <= 1) and sum(t in 1..n: a(t)) >= 3*n/4
  show count(t in 1..n: a(t) >= 1/2) >= n/2

claim sums7.ternary
  for t in Tree
  show leaves(t) == 2*forks(t) + 1 and leaves(t) <= 3^levels(t)
