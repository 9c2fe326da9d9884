rocheck 1

# True claims about sums, products, binomials and recurrences. Model-written, with no hints.

import products

def fib(n in int) in int = if n <= 0 then 0 else if n == 1 then 1 else fib(n - 1) + fib(n - 2)
def factorial(n in int) in int = if n <= 0 then 1 else n*factorial(n - 1)
def survive(n in int, q in real) in real decreasing(n) = if n <= 0 then 1 else (1 - q)*survive(n - 1, q)
def strassen(n in int) in int = if n <= 0 then 1 else 7*strassen(n - 1) + 6

datatype Tree = Leaf | Fork(left, right in Tree)
def levels(t in Tree) in int = match t case Leaf: 0 case Fork(a, b): 1 + max(levels(a), levels(b)) end
def vertices(t in Tree) in int = match t case Leaf: 1 case Fork(a, b): 1 + vertices(a) + vertices(b) end
def leaves(t in Tree) in int = match t case Leaf: 1 case Fork(a, b): leaves(a) + leaves(b) end

datatype Word = Empty | Letter(bit in bool, rest in Word)
def letters(u in Word) in int = match u case Empty: 0 case Letter(b, r): 1 + letters(r) end
def worth(u in Word) in int = match u case Empty: 0 case Letter(b, r): [b] + 2*worth(r) end

claim sums6.numbers
  show sum(t in 0..10: binomial(10, t)*0.3^t*0.7^(10 - t)) == 1 and sum(t in 8..10: binomial(10, t))/2^10 < 0.06

claim sums6.birthday-23
  show product(t in 0..22: 1 - t/365) < 1/2

claim sums6.odd-squares
  for n in natural
  show sum(t in 1..n: (2*t - 1)^2) == n*(4*n^2 - 1)/3

claim sums6.countdown
  for n in natural
  show sum(t in 1..n: (n - t)*t) == (n^3 - n)/6

claim sums6.triple-fractions
  for n in natural
  show sum(t in 1..n: 1/(t*(t + 2))) <= 3/4

claim sums6.root-differences
  for n in natural
  show sum(t in 1..n: 1/(sqrt(t) + sqrt(t + 1))) == sqrt(n + 1) - 1

claim sums6.geometric-growth
  for n in natural, r in real
  given r >= 2
  show sum(t in 0..n: r^t) <= 2*r^n

claim sums6.geometric-signed
  for n in natural, r in real
  given abs(r) < 1
  show abs(sum(t in 0..n: r^t)) <= 1/(1 - abs(r))

claim sums6.exponential-tail
  for m, n in natural, c in real
  given c > 0 and m <= n
  show sum(t in m..n: exp(-c*t)) <= exp(-c*m)/(1 - exp(-c))

claim sums6.power-lower
  for n, d in natural
  show sum(t in 1..n: t^d) >= n^(d + 1)/(d + 1)

claim sums6.entropy-like
  for n in natural
  given n >= 1
  show sum(t in 1..n: t*ln(t)) <= n^2*ln(n)

claim sums6.log-log
  for n in natural
  given n >= 2
  show sum(t in 2..n: 1/(t*ln(t))) >= ln(ln(n + 1)) - ln(ln(2))

claim sums6.min-with-one
  for n in natural, c in real
  given c >= 0
  show sum(t in 1..n: min(1, c/sqrt(t))) <= 2*c*sqrt(n)

claim sums6.triangle-count
  for n in natural
  show sum(s in 1..n, t in 1..n where s < t: 1) == binomial(n, 2)

claim sums6.quicksort
  for n in natural
  given n >= 1
  show sum(s in 1..n: sum(t in s + 1..n: 2/(t - s + 1))) <= 2*n*ln(n)

claim sums6.factorial-upper
  for n in natural
  given n >= 1
  show factorial(n) <= exp(1)*n*(n/exp(1))^n

claim sums6.factorial-lower
  for n in natural
  given n >= 1
  show ln(factorial(n)) >= n*ln(n) - n

claim sums6.even-binomials
  for n in natural, y in real
  show sum(t in 0..n: binomial(n, t)*y^t) == (1 + y)^n

claim sums6.noise
  for n in natural, q in real
  show sum(t in 0..n: binomial(n, t)*(-q)^t*(1 - q)^(n - t)) == (1 - 2*q)^n

claim sums6.some-heads
  for n, m in natural, q in real
  given 0 <= q <= 1 and m <= n
  show sum(t in m..n: binomial(n, t)*q^t*(1 - q)^(n - t)) <= 1

claim sums6.lower-half
  for n, m in natural
  given 1 <= n and 2*m <= n
  show sum(t in 0..m: binomial(n, t)) <= 2^n*exp(-2*n*(1/2 - m/n)^2)

claim sums6.majority-vote
  for n in natural
  show sum(t in 0..n where t >= n/2: binomial(n, t)*(1/3)^t*(2/3)^(n - t)) <= exp(-n/18)

claim sums6.binomial-markov
  for n in natural, q, a in real
  given 0 <= q <= 1 and a > 0
  show sum(t in 0..n where t >= a: binomial(n, t)*q^t*(1 - q)^(n - t)) <= n*q/a

claim sums6.one-term
  for n, m in natural, q in real
  given 0 <= q <= 1 and m <= n
  show binomial(n, m)*q^m*(1 - q)^(n - m) <= 1

claim sums6.pair-bound
  for n in natural
  show binomial(n, 3) <= n^3/6

claim sums6.cosh-product
  for n in natural, a(int) in real
  show product(t in 1..n: (exp(a(t)) + exp(-a(t)))/2) <= exp(sum(t in 1..n: a(t)^2)/2)

claim sums6.product-telescopes
  for n in natural
  given n >= 1
  show product(t in 2..n: 1 - 1/t) == 1/n

claim sums6.contraction-min-cut
  for n in natural
  given n >= 2
  show product(t in 3..n: 1 - 2/t) == 1/binomial(n, 2)

claim sums6.product-monotone
  for m, n in natural, a(int) in real
  given m <= n and (forall t in 1..n: 0 <= a(t) <= 1)
  show product(t in 1..n: a(t)) <= product(t in 1..m: a(t))

claim sums6.fibonacci-odd
  for n in natural
  show sum(t in 1..n: fib(2*t - 1)) == fib(2*n)

claim sums6.survive
  for n in natural, q in real
  given 0 <= q <= 1
  show survive(n, q) <= exp(-q*n)

claim sums6.strassen
  for n in natural
  show strassen(n) <= 2*7^n

claim sums6.drift
  for n in natural, e(int), eta, c in real
  given 0 < eta < 1 and c >= 0 and e(0) <= c/eta
  given forall t in natural: e(t + 1) <= (1 - eta)*e(t) + c
  show forall t in natural: e(t) <= c/eta

claim sums6.errors-add
  for n in natural, e(int), b(int), gamma in real
  given 0 <= gamma <= 1 and e(0) == 0 and (forall t in 1..n: b(t) >= 0)
  given forall t in 1..n: e(t) <= gamma*e(t - 1) + b(t)
  show e(n) <= sum(t in 1..n: b(t))

claim sums6.newton
  for n in natural, e(int) in real
  given 0 <= e(0) <= 1/2
  given forall t in 1..n: 0 <= e(t) <= e(t - 1)^2
  show e(n) <= 2^(-2^n)

claim sums6.energy-increment
  for n in natural, energy(int), eps in real
  given eps > 0 and (forall t in 0..n: 0 <= energy(t) <= 1)
  given forall t in 0..n - 1: energy(t + 1) >= energy(t) + eps^2
  show n <= 1/eps^2

claim sums6.hybrid
  for n in natural, a(int), eps in real
  given n >= 1 and abs(a(n) - a(0)) >= eps
  show exists t in 1..n: abs(a(t) - a(t - 1)) >= eps/n

claim sums6.varying-steps
  for n in natural, d(int), c(int), B in real
  given n >= 1 and c(0) == 0 and (forall t in 1..n: c(t - 1) <= c(t)) and (forall t in 1..n + 1: 0 <= d(t) <= B)
  show sum(t in 1..n: c(t)*(d(t) - d(t + 1))) <= B*c(n)

claim sums6.vertices
  for t in Tree
  show vertices(t) == 2*leaves(t) - 1 and vertices(t) >= 2*levels(t) + 1

claim sums6.binary
  for u in Word
  show 0 <= worth(u) < 2^letters(u)
