rocheck 1

# True claims about sums, products, binomials and recurrences. Model-written, with no hints.

import products

claim sums1.gauss
  for n in natural
  show sum(t in 1..n: t) == n*(n + 1)/2

claim sums1.cubes
  for n in natural
  show sum(t in 1..n: t^3) == sum(t in 1..n: t)^2

claim sums1.hundred
  show sum(t in 1..100: t^2) == 338350

claim sums1.factorial-five
  show product(t in 1..5: t) == 120 and binomial(10, 3) == 120

claim sums1.halves
  for n in natural
  show sum(t in 0..n: (1/2)^t) < 2

claim sums1.geometric-bound
  for n in natural, r in real
  given 0 <= r < 1
  show sum(t in 0..n: r^t) <= 1/(1 - r)

claim sums1.geometric-tail
  for m, n in natural
  given m <= n
  show sum(t in m..n: 2^(-t)) <= 2^(1 - m)

claim sums1.weighted-halves
  for n in natural
  show sum(t in 1..n: t/2^t) <= 2

claim sums1.basel
  for n in natural
  show sum(t in 1..n: 1/t^2) <= 2

claim sums1.partial-fractions
  for n in natural
  show sum(t in 1..n: 1/(t*(t + 1))) < 1

claim sums1.harmonic-lower
  for n in natural
  show sum(t in 1..n: 1/t) >= ln(n + 1)

claim sums1.roots-lower
  for n in natural
  show sum(t in 1..n: 1/sqrt(t)) >= sqrt(n)

claim sums1.second-half
  for n in natural
  given n >= 1
  show sum(t in n + 1..2*n: 1/t) >= 1/2

claim sums1.product-telescope
  for n in natural
  show product(t in 1..n: 1 + 1/t) == n + 1

claim sums1.product-squares
  for n in natural
  given n >= 1
  show product(t in 2..n: 1 - 1/t^2) == (n + 1)/(2*n)

claim sums1.factorial-power
  for n in natural
  given n >= 1
  show product(t in 1..n: t) >= 2^(n - 1)

claim sums1.factorial-upper
  for n in natural
  given n >= 1
  show product(t in 1..n: t) <= n^n

claim sums1.product-exp
  for n in natural, a(int) in real
  given forall t in 1..n: 0 <= a(t) <= 1
  show product(t in 1..n: 1 - a(t)) <= exp(-sum(t in 1..n: a(t)))

claim sums1.product-above
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) >= 0
  show product(t in 1..n: 1 + a(t)) >= 1 + sum(t in 1..n: a(t))

claim sums1.log-product
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) > 0
  show ln(product(t in 1..n: a(t))) == sum(t in 1..n: ln(a(t)))

claim sums1.boosting
  for n in natural, edge(int), gamma in real
  given gamma > 0
  given forall t in 1..n: gamma <= edge(t) <= 1/2
  show product(t in 1..n: sqrt(1 - 4*edge(t)^2)) <= exp(-2*gamma^2*n)

claim sums1.shift
  for n in natural, a(int) in real
  show sum(t in 0..n - 1: a(t + 1)) == sum(t in 1..n: a(t))

claim sums1.split
  for m, n in natural, a(int) in real
  given m <= n
  show sum(t in 1..n: a(t)) == sum(t in 1..m: a(t)) + sum(t in m + 1..n: a(t))

claim sums1.longer
  for m, n in natural, a(int) in real
  given m <= n
  given forall t in 1..n: a(t) >= 0
  show sum(t in 1..m: a(t)) <= sum(t in 1..n: a(t))

claim sums1.bounded-terms
  for n in natural, a(int), c in real
  given forall t in 1..n: a(t) <= c
  show sum(t in 1..n: a(t)) <= n*c

claim sums1.strict
  for n in natural, a(int), b(int) in real
  given n >= 1
  given forall t in 1..n: a(t) < b(t)
  show sum(t in 1..n: a(t)) < sum(t in 1..n: b(t))

claim sums1.triangle
  for n in natural, a(int) in real
  show abs(sum(t in 1..n: a(t))) <= sum(t in 1..n: abs(a(t)))

claim sums1.mean-square
  for n in natural, a(int) in real
  show sum(t in 1..n: a(t))^2 <= n*sum(t in 1..n: a(t)^2)

claim sums1.harmonic-mean
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) > 0
  show sum(t in 1..n: a(t))*sum(t in 1..n: 1/a(t)) >= n^2

claim sums1.squares-of-sum
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) >= 0
  show sum(t in 1..n: a(t)^2) <= sum(t in 1..n: a(t))^2

claim sums1.pigeonhole
  for n in natural, a(int) in real
  given n >= 1
  show exists s in 1..n: n*a(s) >= sum(t in 1..n: a(t))

claim sums1.abel
  for n in natural, a(int), b(int) in real
  show sum(t in 1..n: a(t)*(b(t + 1) - b(t))) == a(n + 1)*b(n + 1) - a(1)*b(1) - sum(t in 1..n: b(t + 1)*(a(t + 1) - a(t)))

claim sums1.triangular
  for n in natural, a(int) in real
  show sum(s in 1..n: sum(t in 1..s: a(t))) == sum(t in 1..n: (n + 1 - t)*a(t))

claim sums1.exchange
  for m, n in natural, a(int, int) in real
  show sum(s in 1..m, t in 1..n: a(s, t)) == sum(t in 1..n, s in 1..m: a(s, t))

claim sums1.gradient-descent
  for n in natural, dist(int), loss(int), eta, G in real
  given eta > 0 and dist(n + 1) >= 0
  given forall t in 1..n: loss(t) <= (dist(t) - dist(t + 1))/(2*eta) + eta*G^2/2
  show sum(t in 1..n: loss(t)) <= dist(1)/(2*eta) + eta*G^2*n/2

claim sums1.contraction
  for n in natural, gap(int), c in real
  given 0 <= c <= 1 and gap(0) >= 0
  given forall t in 0..n - 1: gap(t + 1) <= (1 - c)*gap(t)
  show gap(n) <= exp(-c*n)*gap(0)

claim sums1.halving
  for M in natural, V(int), N in real
  given V(0) == N and V(M) >= 1
  given forall t in 1..M: V(t) <= V(t - 1)/2
  show M <= log(N)

claim sums1.self-bounding
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) > 0
  show sum(t in 1..n: a(t)/sqrt(sum(s in 1..t: a(s)))) <= 2*sqrt(sum(t in 1..n: a(t)))

claim sums1.pascal
  for n, k in natural
  show binomial(n + 1, k + 1) == binomial(n, k) + binomial(n, k + 1)

claim sums1.pairs
  for n in natural
  show binomial(n, 2) == n*(n - 1)/2

claim sums1.binomial-upper
  for n, k in natural
  show binomial(n, k) <= 2^n

claim sums1.binomial-power
  for n, k in natural
  show binomial(n, k) <= n^k

claim sums1.binomial-mean
  for n in natural
  given n >= 1
  show sum(t in 0..n: t*binomial(n, t)) == n*2^(n - 1)

claim sums1.binomial-total
  for n in natural, q in real
  show sum(t in 0..n: binomial(n, t)*q^t*(1 - q)^(n - t)) == 1

claim sums1.alternating
  for n in natural
  given n >= 1
  show sum(t in 0..n: (-1)^t*binomial(n, t)) == 0

claim sums1.hockey-stick
  for n, k in natural
  show sum(t in 0..n: binomial(t, k)) == binomial(n + 1, k + 1)

claim sums1.power-linear
  for n in natural
  show 2^n >= n + 1

claim sums1.power-cube
  for n in natural
  given n >= 10
  show n^3 <= 2^n

def fib(n in int) in int decreasing(n) = if n <= 1 then 1 else fib(n - 1) + fib(n - 2)
def hanoi(n in int) in int decreasing(n) = if n <= 0 then 0 else 2*hanoi(n - 1) + 1

claim sums1.fibonacci-upper
  for n in natural
  show fib(n) <= 2^n

claim sums1.fibonacci-sum
  for n in natural
  show sum(t in 0..n: fib(t)) == fib(n + 2) - 1

claim sums1.hanoi
  for n in natural
  show hanoi(n) == 2^n - 1

datatype Tree = Leaf | Fork(left, right in Tree)
def levels(t in Tree) in int = match t case Leaf: 0 case Fork(a, b): 1 + max(levels(a), levels(b)) end
def leaves(t in Tree) in int = match t case Leaf: 1 case Fork(a, b): leaves(a) + leaves(b) end
def forks(t in Tree) in int = match t case Leaf: 0 case Fork(a, b): 1 + forks(a) + forks(b) end
def mirror(t in Tree) in Tree = match t case Leaf: Leaf case Fork(a, b): Fork(mirror(b), mirror(a)) end
def kraft(t in Tree, level in int) in real =
  match t case Leaf: 2^(-level) case Fork(a, b): kraft(a, level + 1) + kraft(b, level + 1) end

claim sums1.forks
  for t in Tree
  show leaves(t) == forks(t) + 1

claim sums1.levels
  for t in Tree
  show levels(t) < leaves(t)

claim sums1.mirror
  for t in Tree
  show mirror(mirror(t)) is t

claim sums1.mirror-leaves
  for t in Tree
  show leaves(mirror(t)) == leaves(t)

claim sums1.kraft
  for t in Tree, level in int
  show kraft(t, level) == 2^(-level)

datatype List = Nil | Cons(head in real, tail in List)
def length(l in List) in int = match l case Nil: 0 case Cons(h, r): 1 + length(r) end
def total(l in List) in real = match l case Nil: 0 case Cons(h, r): h + total(r) end
def append(l, m in List) in List = match l case Nil: m case Cons(h, r): Cons(h, append(r, m)) end

claim sums1.append
  for a, b in List
  show length(append(a, b)) == length(a) + length(b) and total(append(a, b)) == total(a) + total(b)
