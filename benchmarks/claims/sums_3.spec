rocheck 1

# True claims about sums, products, binomials and recurrences. Model-written, with no hints.

import products

sort Arm

def fact(n in int) in int = if n <= 0 then 1 else n*fact(n - 1)
def fib(n in int) in int = if n <= 0 then 0 else if n == 1 then 1 else fib(n - 1) + fib(n - 2)
def harmonic(n in int) = sum(t in 1..n: 1/t)
def Phi(m, d in int) = sum(t in 0..d: binomial(m, t))
def search(n in int) in int = if n <= 1 then 1 else search(floor(n/2)) + 1

datatype Tree = Leaf | Node(left, right in Tree)
def height(t in Tree) in int = match t case Leaf: 0 case Node(a, b): 1 + max(height(a), height(b)) end
def shallowest(t in Tree) in int = match t case Leaf: 0 case Node(a, b): 1 + min(shallowest(a), shallowest(b)) end
def tips(t in Tree) in int = match t case Leaf: 1 case Node(a, b): tips(a) + tips(b) end
def inner(t in Tree) in int = match t case Leaf: 0 case Node(a, b): 1 + inner(a) + inner(b) end
def path_length(t in Tree) in int =
  match t case Leaf: 0 case Node(a, b): path_length(a) + path_length(b) + tips(a) + tips(b) end

datatype List = Nil | Cons(head in real, tail in List)
def len(l in List) in int = match l case Nil: 0 case Cons(h, r): 1 + len(r) end
def total(l in List) in real = match l case Nil: 0 case Cons(h, r): h + total(r) end
def squares(l in List) in real = match l case Nil: 0 case Cons(h, r): h^2 + squares(r) end
def join(l, m in List) in List = match l case Nil: m case Cons(h, r): Cons(h, join(r, m)) end
def rev(l in List) in List = match l case Nil: Nil case Cons(h, r): join(rev(r), Cons(h, Nil)) end

claim sums3.arithmetic
  for n in natural, a, b in real
  show sum(t in 0..n - 1: a + b*t) == n*(2*a + (n - 1)*b)/2

claim sums3.discounted
  for n in natural, gamma, R, r(int) in real
  given 0 <= gamma < 1 and R >= 0
  given forall t in 0..n: abs(r(t)) <= R
  show abs(sum(t in 0..n: gamma^t*r(t))) <= R/(1 - gamma)

claim sums3.derivative-series
  for n in natural, r in real
  given 0 < r < 1
  show sum(t in 1..n: t*r^t) <= r/(1 - r)^2

claim sums3.geometric-from
  for m, n in natural, r in real
  given 0 < r < 1
  show sum(t in m..n: r^t) <= r^m/(1 - r)

claim sums3.momentum
  for n in natural, beta in real
  given 0 <= beta < 1
  show (1 - beta)*sum(t in 1..n: beta^(n - t)) == 1 - beta^n

claim sums3.odd-fractions
  for n in natural
  show sum(t in 1..n: 1/((2*t - 1)*(2*t + 1))) == n/(2*n + 1)

claim sums3.three-halves
  for n in natural
  show sum(t in 1..n: 1/(t*sqrt(t))) <= 3

claim sums3.harmonic-dyadic
  for m in natural
  show harmonic(floor(2^m)) >= 1 + m/2

claim sums3.harmonic-sum
  for n in natural
  show sum(t in 1..n: harmonic(t)) == (n + 1)*harmonic(n) - n

claim sums3.coupons
  for n in natural
  given n >= 1
  show sum(t in 0..n - 1: n/(n - t)) <= n*(ln(n) + 1)

claim sums3.strong-convexity
  for n in natural, G, mu in real
  given n >= 1 and mu > 0
  show sum(t in 1..n: G^2/(2*mu*t)) <= G^2*(1 + ln(n))/(2*mu)

claim sums3.widths
  for n in natural, c in real
  given c >= 0
  show sum(t in 1..n: sqrt(c/t)) <= 2*sqrt(c*n)

claim sums3.log-widths
  for n in natural
  given n >= 1
  show sum(t in 1..n: sqrt(ln(t)/t)) <= 2*sqrt(n*ln(n))

claim sums3.log-factorial
  for n in natural
  given n >= 1
  show ln(fact(n)) <= n*ln(n)

claim sums3.factorial-lower
  for n in natural
  given n >= 1
  show fact(n) >= (n/exp(1))^n

claim sums3.binomial-factorials
  for n, m in natural
  given m <= n
  show binomial(n, m)*fact(m)*fact(n - m) == fact(n)

claim sums3.exp-series
  for n in natural
  show sum(t in 1..n: t/fact(t + 1)) == 1 - 1/fact(n + 1)

claim sums3.cassini
  for n in natural
  show fib(n + 1)^2 - fib(n)*fib(n + 2) == (-1)^n

claim sums3.fibonacci-squares
  for n in natural
  show sum(t in 1..n: fib(t)^2) == fib(n)*fib(n + 1)

claim sums3.fibonacci-lower
  for n in natural
  given n >= 1
  show fib(n) >= 1.5^(n - 2)

claim sums3.binary-search
  for n in natural
  given n >= 1
  show search(n) <= log(n) + 1

claim sums3.sauer-step
  for m, d in natural
  given m >= 1 and d >= 1
  show Phi(m, d) == Phi(m - 1, d) + Phi(m - 1, d - 1)

claim sums3.sauer-log
  for m, d in natural
  given d >= 1 and m >= d
  show ln(Phi(m, d)) <= d*ln(exp(1)*m/d)

claim sums3.central-lower
  for n in natural
  show binomial(2*n, n) >= 2^n

claim sums3.row-without-empty
  for n in natural
  show sum(t in 1..n: binomial(n, t)) == 2^n - 1

claim sums3.binomial-mean
  for n in natural, q in real
  given 0 <= q <= 1
  show sum(t in 1..n: t*binomial(n, t)*q^t*(1 - q)^(n - t)) == n*q

claim sums3.majority-fails
  for n in natural, gamma in real
  given 0 < gamma < 1/2
  show sum(t in 0..n where 2*t <= n: binomial(n, t)*(1/2 + gamma)^t*(1/2 - gamma)^(n - t)) <= exp(-2*gamma^2*n)

claim sums3.weighted-majority
  for M, m in natural, W(int), N in real
  given N >= 1 and W(0) == N and W(M) >= (1/2)^m
  given forall t in 0..M - 1: W(t + 1) <= 3/4*W(t)
  show M <= (m + log(N))/log(4/3)

claim sums3.hedge-regret
  for n in natural, W(int), loss(int), eta, best, N in real
  given eta > 0 and N >= 1 and W(1) == N and W(n + 1) >= exp(-eta*best)
  given forall t in 1..n: W(t + 1) <= W(t)*exp(-eta*loss(t) + eta^2/8)
  show sum(t in 1..n: loss(t)) <= best + ln(N)/eta + eta*n/8

claim sums3.adaboost
  for n in natural, eps(int) in real
  given forall t in 1..n: 0 < eps(t) < 1
  show product(t in 1..n: 2*sqrt(eps(t)*(1 - eps(t)))) <= exp(-2*sum(t in 1..n: (1/2 - eps(t))^2))

claim sums3.descent
  for n in natural, F(int), grad(int), L, low in real
  given n >= 1 and L > 0 and F(n) >= low
  given forall t in 0..n - 1: F(t + 1) <= F(t) - grad(t)^2/(2*L)
  show exists t in 0..n - 1: grad(t)^2 <= 2*L*(F(0) - low)/n

claim sums3.value-iteration
  for n in natural, e(int), gamma in real
  given 0 < gamma < 1
  given forall t in natural: abs(e(t + 1)) <= gamma*abs(e(t))
  show abs(e(n)) <= gamma^n*abs(e(0))

claim sums3.unrolled
  for n in natural, a(int), b(int), c in real
  given forall t in 1..n: a(t) == c*a(t - 1) + b(t)
  show a(n) == c^n*a(0) + sum(t in 1..n: c^(n - t)*b(t))

claim sums3.running-mean
  for n in natural, m(int), y(int) in real
  given n >= 1 and m(0) == 0
  given forall t in 1..n: m(t) == m(t - 1) + (y(t) - m(t - 1))/t
  show m(n) == sum(t in 1..n: y(t))/n

claim sums3.quadratic-decay
  for n in natural, a(int) in real
  given 0 <= a(0) <= 1
  given forall t in 0..n - 1: a(t + 1) == a(t) - a(t)^2
  show a(n) <= 1/(n + 1)

claim sums3.decreasing-terms
  for n in natural, a(int) in real
  given n >= 1
  given forall t in 1..n - 1: a(t + 1) <= a(t)
  show n*a(n) <= sum(t in 1..n: a(t))

claim sums3.log-potential
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) >= 0
  show sum(t in 1..n: a(t)/(1 + sum(s in 1..t: a(s)))) <= ln(1 + sum(t in 1..n: a(t)))

claim sums3.sample-variance
  for n in natural, y(int) in real
  given n >= 1
  let mean = sum(t in 1..n: y(t))/n
  show sum(t in 1..n: (y(t) - mean)^2) == sum(t in 1..n: y(t)^2) - n*mean^2

claim sums3.pairwise
  for n in natural, y(int) in real
  show sum(s in 1..n, t in 1..n: (y(s) - y(t))^2) == 2*n*sum(t in 1..n: y(t)^2) - 2*sum(t in 1..n: y(t))^2

claim sums3.square-of-sum
  for n in natural, a(int) in real
  show sum(t in 1..n: a(t))^2 == sum(t in 1..n: a(t)^2) + 2*sum(t in 1..n: sum(s in 1..t - 1: a(s)*a(t)))

claim sums3.norms
  for n in natural, v(int) in real
  show sqrt(sum(t in 1..n: v(t)^2)) <= sum(t in 1..n: abs(v(t))) <= sqrt(n)*sqrt(sum(t in 1..n: v(t)^2))

claim sums3.dot-product
  for u(Arm), v(Arm) in real
  show abs(sum(a in Arm: u(a)*v(a))) <= sqrt(sum(a in Arm: u(a)^2))*sqrt(sum(a in Arm: v(a)^2))

claim sums3.pulls
  for N(Arm), n in real
  given forall a in Arm: N(a) >= 0
  given sum(a in Arm: N(a)) == n
  show sum(a in Arm: sqrt(N(a))) <= sqrt(count(a in Arm: true)*n)

claim sums3.regret-decomposition
  for n in natural, played(int) in Arm, gap(Arm) in real
  show sum(t in 1..n: gap(played(t))) == sum(a in Arm: gap(a)*count(t in 1..n: played(t) is a))

claim sums3.product-upper
  for n in natural, a(int) in real
  given forall t in 1..n: 0 <= a(t) < 1
  show product(t in 1..n: 1 - a(t)) <= 1/(1 + sum(t in 1..n: a(t)))

claim sums3.stick-breaking
  for n in natural, a(int) in real
  show sum(t in 1..n: a(t)*product(s in 1..t - 1: 1 - a(s))) == 1 - product(t in 1..n: 1 - a(t))

claim sums3.product-of-powers
  for n in natural, beta, loss(int) in real
  given beta > 0
  show product(t in 1..n: beta^loss(t)) == beta^sum(t in 1..n: loss(t))

claim sums3.shallow
  for t in Tree
  show 2^shallowest(t) <= tips(t)

claim sums3.height-inner
  for t in Tree
  show height(t) <= inner(t) and inner(t) < 2^height(t)

claim sums3.path-length
  for t in Tree
  show path_length(t) <= tips(t)*height(t)

claim sums3.path-entropy
  for t in Tree
  show path_length(t) >= tips(t)*log(tips(t))

claim sums3.reverse-length
  for l in List
  show len(rev(l)) == len(l)

claim sums3.list-cauchy
  for l in List
  show total(l)^2 <= len(l)*squares(l)

claim sums3.join-associative
  for a, b, c in List
  show join(join(a, b), c) is join(a, join(b, c))
