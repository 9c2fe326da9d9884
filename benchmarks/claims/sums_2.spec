rocheck 1

# True claims about sums, products, binomials and recurrences. Model-written, with no hints.

import products

claim sums2.squares
  for n in natural
  show 6*sum(t in 1..n: t^2) == n*(n + 1)*(2*n + 1)

claim sums2.powers-of-two
  for n in natural
  show sum(t in 0..n - 1: 2^t) == 2^n - 1

claim sums2.weighted-powers
  for n in natural
  show sum(t in 1..n: t*2^t) == (n - 1)*2^(n + 1) + 2

claim sums2.confidence
  for n in natural, delta in real
  given delta > 0
  show sum(t in 1..n: delta/(t*(t + 1))) <= delta

claim sums2.confidence-squares
  for n in natural, delta in real
  given delta > 0
  show sum(t in 1..n: delta/(2*t^2)) <= delta

claim sums2.confidence-halves
  for n in natural, delta in real
  given delta >= 0
  show sum(t in 1..n: delta/2^t) <= delta

claim sums2.decay
  for n in natural, c in real
  given c > 0
  show sum(t in 1..n: exp(-c*t)) <= 1/c

claim sums2.doubling
  for n in natural
  show sum(t in 0..n: sqrt(2^t)) <= sqrt(2)/(sqrt(2) - 1)*sqrt(2^n)

claim sums2.roots
  for n in natural
  show sum(t in 1..n: sqrt(t)) >= 2/3*n*sqrt(n)

claim sums2.harmonic-doubling
  for n in natural
  show sum(t in 1..2*n: 1/t) <= sum(t in 1..n: 1/t) + 1

claim sums2.harmonic-closed
  show sum(t in 1..30: 1/t) < 4

claim sums2.inverse-cubes
  for n in natural
  show sum(t in 1..n: 1/t^3) <= 3/2

claim sums2.alternating
  for n in natural
  show sum(t in 1..2*n: (-1)^t*t) == n

claim sums2.inverse-factorials
  for n in natural
  show sum(t in 0..n: 1/product(s in 1..t: s)) <= 3

claim sums2.factorial-sum
  for n in natural
  show sum(t in 1..n: t*product(s in 1..t: s)) == product(s in 1..n + 1: s) - 1

claim sums2.factorial-four
  for n in natural
  given n >= 4
  show product(t in 1..n: t) > 2^n

claim sums2.wallis
  for n in natural
  show product(t in 1..n: (2*t - 1)/(2*t)) <= 1/sqrt(2*n + 1)

claim sums2.birthday
  for n in natural, N in real
  given N >= n and N > 0
  show product(t in 0..n - 1: 1 - t/N) <= exp(-n*(n - 1)/(2*N))

claim sums2.unit-product
  for n in natural, a(int) in real
  given forall t in 1..n: 0 <= a(t) <= 1
  show 0 <= product(t in 1..n: a(t)) <= 1

claim sums2.hybrid
  for n in natural, a(int), b(int) in real
  given forall t in 1..n: 0 <= a(t) <= 1 and 0 <= b(t) <= 1
  show abs(product(t in 1..n: a(t)) - product(t in 1..n: b(t))) <= sum(t in 1..n: abs(a(t) - b(t)))

claim sums2.product-exp
  for n in natural, a(int) in real
  show product(t in 1..n: exp(a(t))) == exp(sum(t in 1..n: a(t)))

claim sums2.am-gm
  for n in natural, a(int) in real
  given n >= 1
  given forall t in 1..n: a(t) > 0
  show product(t in 1..n: a(t)) <= (sum(t in 1..n: a(t))/n)^n

claim sums2.jensen
  for n in natural, a(int) in real
  given n >= 1
  show exp(sum(t in 1..n: a(t))/n) <= sum(t in 1..n: exp(a(t)))/n

claim sums2.roots-of-counts
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) >= 0
  show sum(t in 1..n: sqrt(a(t))) <= sqrt(n*sum(t in 1..n: a(t)))

claim sums2.holder-max
  for n in natural, a(int), b(int), c in real
  given forall t in 1..n: abs(b(t)) <= c
  show abs(sum(t in 1..n: a(t)*b(t))) <= c*sum(t in 1..n: abs(a(t)))

claim sums2.young
  for n in natural, a(int), b(int) in real
  show 2*sum(t in 1..n: a(t)*b(t)) <= sum(t in 1..n: a(t)^2) + sum(t in 1..n: b(t)^2)

claim sums2.titu
  for n in natural, a(int), b(int) in real
  given n >= 1
  given forall t in 1..n: b(t) > 0
  show sum(t in 1..n: a(t)^2/b(t)) >= sum(t in 1..n: a(t))^2/sum(t in 1..n: b(t))

claim sums2.mean-between
  for n in natural, a(int), low, high in real
  given n >= 1
  given forall t in 1..n: low <= a(t) <= high
  show low <= sum(t in 1..n: a(t))/n <= high

claim sums2.count-large
  for n in natural, a(int), c in real
  given c > 0
  given forall t in 1..n: a(t) >= 0
  show count(t in 1..n: a(t) >= c) <= sum(t in 1..n: a(t))/c

claim sums2.zero-sum
  for n in natural, a(int) in real
  given sum(t in 1..n: a(t)^2) == 0
  show forall t in 1..n: a(t) == 0

claim sums2.monotone
  for n in natural, a(int) in real
  given forall t in 1..n: a(t - 1) <= a(t)
  show forall s in 0..n: a(s) <= a(n)

claim sums2.variation
  for n in natural, a(int) in real
  show abs(a(n) - a(0)) <= sum(t in 1..n: abs(a(t) - a(t - 1)))

claim sums2.even-odd
  for n in natural, a(int) in real
  show sum(t in 1..2*n: a(t)) == sum(t in 1..n: a(2*t - 1) + a(2*t))

claim sums2.convolution
  for n in natural, a(int), b(int) in real
  show sum(t in 0..n: a(t)*b(n - t)) == sum(t in 0..n: a(n - t)*b(t))

claim sums2.difference-of-powers
  for n in natural, y, z in real
  show (y - z)*sum(t in 0..n: y^t*z^(n - t)) == y^(n + 1) - z^(n + 1)

claim sums2.be-the-leader
  for n in natural, a(int) in real
  given a(0) == 0
  given forall t in 1..n: a(t) <= a(t - 1) + 1/t
  show a(n) <= 1 + ln(n + 1)

claim sums2.noisy-contraction
  for n in natural, e(int), c, b in real
  given 0 <= c < 1 and b >= 0 and e(0) >= 0
  given forall t in 1..n: e(t) <= c*e(t - 1) + b
  show e(n) <= c^n*e(0) + b/(1 - c)

claim sums2.hedge
  for n in natural, W(int), loss(int), eta in real
  given 0 <= eta <= 1 and W(0) >= 0
  given forall t in 1..n: 0 <= loss(t) <= 1 and W(t) <= (1 - eta*loss(t))*W(t - 1)
  show W(n) <= W(0)*exp(-eta*sum(t in 1..n: loss(t)))

claim sums2.frank-wolfe
  for n in natural, h(int) in real
  given n >= 1 and h(1) <= 4/3
  given forall t in 1..n: h(t + 1) <= (1 - 2/(t + 2))*h(t) + 4/(t + 2)^2
  show h(n) <= 4/(n + 2)

claim sums2.sauer-recursion
  for n, m in natural
  show sum(t in 0..m + 1: binomial(n + 1, t)) == sum(t in 0..m + 1: binomial(n, t)) + sum(t in 0..m: binomial(n, t))

claim sums2.partial-row
  for n, m in natural
  given m <= n
  show sum(t in 0..m: binomial(n, t)) <= 2^n

claim sums2.threes
  for n in natural
  show sum(t in 0..n: binomial(n, t)*2^t) == 3^n

claim sums2.binomial-variance
  for n in natural, q in real
  show sum(t in 0..n: (t - n*q)^2*binomial(n, t)*q^t*(1 - q)^(n - t)) == n*q*(1 - q)

claim sums2.lower-tail
  for n in natural, q, eps in real
  given 0 <= q <= 1 and eps >= 0
  show sum(t in 0..n where t <= (q - eps)*n: binomial(n, t)*q^t*(1 - q)^(n - t)) <= exp(-2*n*eps^2)

claim sums2.central
  for n in natural
  show binomial(2*n, n) <= 4^n

claim sums2.symmetry
  for n, m in natural
  show binomial(n + m, n) == binomial(n + m, m)

claim sums2.bernoulli
  for n in natural, y in real
  given y >= 0
  show (1 + y)^n >= 1 + n*y + n*(n - 1)/2*y^2

def cost(n in int) in real decreasing(n) = if n <= 1 then 0 else 2*cost(floor(n/2)) + n
def errors(n in int) in real decreasing(n) = if n <= 0 then 1/4 else 3*errors(n - 1)^2 - 2*errors(n - 1)^3
def growth(m, d in int) in int decreasing(m) = if m <= 0 or d <= 0 then 1 else growth(m - 1, d) + growth(m - 1, d - 1)

claim sums2.merge-sort
  for n in natural
  given n >= 1
  show cost(n) <= n*log(n)

claim sums2.majority-vote
  for n in natural
  show 0 <= errors(n) <= 1/4

claim sums2.growth
  for m, d in natural
  show growth(m, d) <= 2^m

claim sums2.growth-polynomial
  for m, d in natural
  show growth(m, d) <= (m + 1)^d

datatype Tree = Leaf | Fork(left, right in Tree)
def levels(t in Tree) in int = match t case Leaf: 0 case Fork(a, b): 1 + max(levels(a), levels(b)) end
def leaves(t in Tree) in int = match t case Leaf: 1 case Fork(a, b): leaves(a) + leaves(b) end
def nodes(t in Tree) in int = match t case Leaf: 1 case Fork(a, b): 1 + nodes(a) + nodes(b) end
def rank(t in Tree) in int =
  match t case Leaf: 0 case Fork(a, b): if rank(a) == rank(b) then rank(a) + 1 else max(rank(a), rank(b)) end
def full(n in int) in Tree decreasing(n) = if n <= 0 then Leaf else Fork(full(n - 1), full(n - 1))

claim sums2.rank
  for t in Tree
  show 2^rank(t) <= leaves(t)

claim sums2.log-leaves
  for t in Tree
  show log(leaves(t)) <= levels(t)

claim sums2.nodes
  for t in Tree
  show nodes(t) <= 2^(levels(t) + 1) - 1

claim sums2.full
  for n in natural
  show leaves(full(n)) == 2^n
