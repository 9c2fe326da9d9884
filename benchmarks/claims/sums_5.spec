rocheck 1

# True claims about sums, products, binomials and recurrences. Model-written, with no hints.

import products

def fact(n in int) in int = if n <= 0 then 1 else n*fact(n - 1)
def H(n in int) = sum(t in 1..n: 1/t)
def comparisons(n in int) in int = if n <= 0 then 0 else 2*comparisons(n - 1) + floor(2^n)
def pell(n in int) in int = if n <= 0 then 0 else if n == 1 then 1 else 2*pell(n - 1) + pell(n - 2)
def heron(n in int) in real = if n <= 0 then 2 else (heron(n - 1) + 1)/2

datatype Tree = Leaf(label in bool) | Query(zero, one in Tree)
def queries(t in Tree) in int = match t case Leaf(b): 0 case Query(a, b): 1 + queries(a) + queries(b) end
def deepest(t in Tree) in int = match t case Leaf(b): 0 case Query(a, b): 1 + max(deepest(a), deepest(b)) end
def mean_depth(t in Tree) in real = match t case Leaf(b): 0 case Query(a, b): 1 + (mean_depth(a) + mean_depth(b))/2 end
def accepting(t in Tree) in real = match t case Leaf(b): [b] case Query(a, b): (accepting(a) + accepting(b))/2 end

claim sums5.fourth-powers
  for n in natural
  show 30*sum(t in 1..n: t^4) == n*(n + 1)*(2*n + 1)*(3*n^2 + 3*n - 1)

claim sums5.between
  for m, n in natural
  given m <= n
  show sum(t in m..n: t) == (n - m + 1)*(m + n)/2

claim sums5.arithmetic-geometric
  for n in natural, r in real
  given r != 1
  show sum(t in 0..n: t*r^t) == r*(1 - (n + 1)*r^n + n*r^(n + 1))/(1 - r)^2

claim sums5.epochs
  for m in natural
  show sum(t in 0..m: 2^(t/2)) <= 4*2^(m/2)

claim sums5.horizon
  for n, m in natural, gamma, eps in real
  given 0 < gamma < 1 and eps > 0 and m >= ln(1/(eps*(1 - gamma)))/(1 - gamma)
  show sum(t in m..n: gamma^t) <= eps

claim sums5.gaussian-terms
  for n in natural
  show sum(t in 1..n: exp(-t^2)) <= 1

claim sums5.alternating-harmonic
  for n in natural
  show sum(t in 1..2*n: (-1)^(t + 1)/t) == H(2*n) - H(n)

claim sums5.harmonic-log
  for n in natural
  given n >= 1
  show ln(n) < H(n) <= log(n) + 1

claim sums5.shifted-harmonic
  for n in natural, c in real
  given c > 0
  show sum(t in 1..n: 1/(t + c)) <= ln(1 + n/c)

claim sums5.two-thirds
  for n in natural
  show sum(t in 1..n: t^(-1/3)) <= 3/2*n^(2/3)

claim sums5.log-over-square
  for n in natural
  show sum(t in 1..n: ln(t)/t^2) <= 2

claim sums5.decaying-steps
  for n in natural, D, G in real
  given D > 0 and G > 0
  show D*G*sqrt(n)/2 + sum(t in 1..n: D/(G*sqrt(t))*G^2/2) <= 3/2*D*G*sqrt(n)

claim sums5.e-series
  for n in natural
  show sum(t in 0..n: 1/fact(t)) < 3

claim sums5.factorial-half
  for n in natural
  show fact(2*n) >= n^n

claim sums5.log-factorial
  for n in natural
  given n >= 1
  show log(fact(n)) >= n*log(n) - 2*n

claim sums5.committees
  for n in natural
  show sum(t in 0..n: t*(t - 1)*binomial(n, t)) == n*(n - 1)*2^n/4

claim sums5.binomial-reciprocal
  for n in natural
  show sum(t in 0..n: binomial(n, t)/(t + 1)) == (2^(n + 1) - 1)/(n + 1)

claim sums5.binomial-grows
  for n, m in natural
  given 2*m + 1 <= n
  show binomial(n, m) <= binomial(n, m + 1)

claim sums5.sauer-polynomial
  for n, d in natural
  show sum(t in 0..d: binomial(n, t)) <= n^d + 1

claim sums5.binomial-chebyshev
  for n in natural, eps in real
  given n >= 1 and eps > 0
  show sum(t in 0..n where abs(t/n - 1/2) >= eps: binomial(n, t)/2^n) <= 1/(4*n*eps^2)

claim sums5.sample-size
  for n in natural, q, eps, delta in real
  given 0 <= q <= 1 and eps > 0 and 0 < delta < 1 and n >= ln(2/delta)/(2*eps^2)
  show sum(t in 0..n where abs(t - n*q) > eps*n: binomial(n, t)*q^t*(1 - q)^(n - t)) <= delta

claim sums5.twice-the-mean
  for n in natural, q in real
  given 0 < q < 1
  show sum(t in 0..n where t >= 2*n*q: binomial(n, t)*q^t*(1 - q)^(n - t)) <= exp(-n*q/3)

claim sums5.survival
  for n in natural, a(int) in real
  given forall t in 1..n: 0 <= a(t) <= 1/2
  show product(t in 1..n: 1 - a(t)) >= exp(-2*sum(t in 1..n: a(t)))

claim sums5.halving-product
  for n in natural
  show product(t in 1..n: 1 - 1/2^t) >= 1/4

claim sums5.product-splits
  for n in natural, a(int), b(int) in real
  show product(t in 1..n: a(t)*b(t)) == product(t in 1..n: a(t))*product(t in 1..n: b(t))

claim sums5.likelihood
  for n in natural, y(int) in bool, q in real
  given 0 < q < 1
  let heads = count(t in 1..n: y(t))
  show product(t in 1..n: if y(t) then q else 1 - q) == q^heads*(1 - q)^(n - heads)

claim sums5.doubling-recurrence
  for n in natural, T(int) in real
  given T(0) == 0
  given forall t in 1..n: T(t) <= 2*T(t - 1) + 2^t
  show T(n) <= n*2^n

claim sums5.pell
  for n in natural
  show pell(n) <= 3^n and pell(n) <= pell(n + 1)

claim sums5.halfway
  for n in natural
  show 1 < heron(n + 1) < heron(n)

claim sums5.stochastic-gradient
  for n in natural, e(int), c in real
  given n >= 2 and c >= 0 and e(2) <= c/2
  given forall t in 2..n: e(t + 1) <= (1 - 2/t)*e(t) + c/t^2
  show e(n) <= c/n

claim sums5.winnow
  for up, down, n in natural, W(int) in real, promoted(int) in bool, N in real
  given N > 0 and W(0) == N and W(n) > 0
  given forall t in 1..n: W(t) <= W(t - 1) + (if promoted(t) then N else -N/2)
  show count(t in 1..n: not promoted(t)) < 2 + 2*count(t in 1..n: promoted(t))

claim sums5.greedy-cover
  for n in natural, left(int), m in real
  given m >= 1 and left(0) >= 1 and n > m*ln(left(0))
  given forall t in 1..n: left(t) <= left(t - 1) - left(t - 1)/m
  show left(n) < 1

claim sums5.be-the-leader
  for n in natural, loss(int, int) in real
  given forall t in 1..n, u in int: sum(s in 1..t: loss(s, t)) <= sum(s in 1..t: loss(s, u))
  show sum(t in 1..n: loss(t, t)) <= sum(t in 1..n: loss(t, n))

claim sums5.tree-mean-depth
  for t in Tree
  show mean_depth(t) <= deepest(t) and mean_depth(t) <= log(queries(t) + 1)

claim sums5.tree-chance
  for t in Tree
  show accepting(t) == 0 or accepting(t) >= 2^(-deepest(t))

claim sums5.best-iterate
  for n in natural, gap(int), c in real
  given n >= 1 and sum(t in 1..n: gap(t)) <= c*sqrt(n)
  show exists t in 1..n: gap(t) <= c/sqrt(n)

claim sums5.harmonic-mean
  for n in natural, a(int) in real
  given n >= 1 and (forall t in 1..n: a(t) > 0)
  show n/sum(t in 1..n: 1/a(t)) <= sum(t in 1..n: a(t))/n

claim sums5.largest-term
  for n, s in natural, a(int) in real
  given 1 <= s <= n
  show abs(a(s)) <= sqrt(sum(t in 1..n: a(t)^2))
