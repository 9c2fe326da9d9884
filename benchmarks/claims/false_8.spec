rocheck 1

# False claims, the eighth batch.
# Each sharpens a textbook fact, or drops one of its hypotheses. They are model-written.

import definitions
import circuits

sort Omega
sort H

context space
  for w(Omega) in real
  given forall o in Omega: w(o) >= 0
  given sum(o in Omega: w(o)) == 1
end

def Mean(h in BooleanFunction) = average(fun y in Subset: output(h, y))
def toggled(y in Subset, a in Input) in Subset = subset(fun b in Input: has(y, b) != (b is a))
def Inf(h in BooleanFunction, a in Input) = sum(S in Subset where has(S, a): coefficient(h, S)^2)
def TotInf(h in BooleanFunction) = sum(a in Input: Inf(h, a))
def fib(n in int) in int = if n <= 1 then 1 else fib(n - 1) + fib(n - 2)
def pascal(n, m in int) in int = if n <= 0 or m <= 0 then 1 else pascal(n - 1, m) + pascal(n - 1, m - 1)
def halvings(n in int) in int = if n <= 1 then 0 else 1 + halvings(floor(n/2))
datatype Tree = Leaf(label in bool) | Ask(place in int, left, right in Tree)
def leaves(t in Tree) in int = match t case Leaf(b): 1 case Ask(q, a, b): leaves(a) + leaves(b) end
def deepest(t in Tree) in int = match t case Leaf(b): 0 case Ask(q, a, b): 1 + max(deepest(a), deepest(b)) end

claim false8.closed-power
  show (1 + 1/1000)^1000 >= 2.717
  expect refuted

claim false8.closed-sum
  show sum(t in 1..20000: 1/t) <= ln(20000) + 0.5772
  expect refuted

claim false8.cosh
  for y in real
  show (exp(y) + exp(-y))/2 <= exp(y^2/2.0001)
  expect refuted

claim false8.half-exp
  for y in real
  given 0 <= y <= 1.6
  show exp(-y) <= 1 - y/2
  expect refuted

claim false8.log-root
  for y in real
  given y >= 1
  show ln(y)^3 <= 10*sqrt(y)
  expect refuted

claim false8.window
  for y in real
  given y > 0
  show abs(y - 1234.5) + ln(1 + y)/1000 >= 1/100
  expect refuted

claim false8.weighted-majority
  for beta, N, M, L in real
  given 0 < beta < 1 and N >= 1 and L >= 0 and M >= 0
  given beta^L <= N*((1 + beta)/2)^M
  show M <= 20*(L + log(N))
  expect refuted

claim false8.growth-sample
  for eps, delta in real, m, n in natural
  given 0 < eps < 1 and 0 < delta < 1 and n >= 1
  given m >= 8*(n + ln(1/delta))/eps
  show (2*m/n)^n*2^(-eps*m/2) <= delta
  expect refuted

claim false8.holder
  for a, b, r in real
  given a > 0 and b > 0 and r > 0.99
  show (a + b)^r <= 2^(r - 1)*(a^r + b^r)
  expect refuted

claim false8.some-index
  for q in real
  given 0 < q < 1
  show exists t in 1..500: q^t <= 1/2
  expect refuted

claim false8.clip
  for a, b, c in real
  given c > 0
  show abs(min(max(a, -c), c) - min(max(b, -c), c)) <= min(abs(a - b), 1.999*c)
  expect refuted

claim false8.golden
  for n in natural
  show fib(n) <= 1.618^n
  expect refuted

claim false8.shatter
  for n, m in natural
  given m >= 3
  show pascal(n, m) <= 2^(m + 3) + n^3
  expect refuted

claim false8.halvings
  for n in natural
  show halvings(n) <= 40
  expect refuted

claim false8.prime-like
  for n in natural
  show forall t in 2..n: n*n + n + 41 != t*floor((n*n + n + 41)/t)
  expect refuted

claim false8.square-pyramid
  for n, m in natural
  given n >= 2
  show sum(t in 1..n: t^2) != m^2
  expect refuted

claim false8.binomial-tail
  for n in natural
  given n >= 1
  show sum(t in 0..floor(n/4): binomial(n, t))/2^n <= exp(-n/7)
  expect refuted

claim false8.averages
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) > 0
  given product(t in 1..n: a(t)) == 1
  show sum(t in 1..n: 1/(1 + a(t))) <= n/2 + 3
  expect refuted

claim false8.descent
  for n in natural, e(int) in real
  given 0 <= e(0) <= 1
  given forall t in 0..n: 0 <= e(t + 1) <= e(t) - e(t)^2/2
  show n*e(n) <= 1.9
  expect refuted

claim false8.boosting
  for n in natural, edge(int) in real
  given forall t in 1..n: 0 < edge(t) < 1/2
  show product(t in 1..n: sqrt(1 - 4*edge(t)^2)) <= exp(-2.01*sum(t in 1..n: edge(t)^2))
  expect refuted

claim false8.tree-depth
  for t in Tree
  show deepest(t) <= 10*sqrt(leaves(t))
  expect refuted

claim false8.tree-leaves
  for t in Tree
  show leaves(t) <= 1 + deepest(t)^4
  expect refuted

claim false8.guess in space
  show exists o in Omega: w(o) >= 1/200
  expect refuted

claim false8.deviation in space
  for X(Omega) in real
  let mu = sum(o in Omega: w(o)*X(o))
  show sqrt(sum(o in Omega: w(o)*(X(o) - mu)^2)) <= 25*sum(o in Omega: w(o)*abs(X(o) - mu))
  expect refuted

claim false8.reverse-markov in space
  for X(Omega), a in real
  given (forall o in Omega: 0 <= X(o) <= 1) and 0 < a < 1
  show sum(o in Omega where X(o) > a: w(o)) >= 1.001*(sum(o in Omega: w(o)*X(o)) - a)
  expect refuted

claim false8.coupling in space
  for v(Omega) in real
  given (forall o in Omega: v(o) >= 0) and sum(o in Omega: v(o)) == 1
  show sum(o in Omega: abs(w(o) - v(o))) <= 12*sqrt(sum(o in Omega: (w(o) - v(o))^2))
  expect refuted

claim false8.softmax
  for score(H) in real
  show exists h in H: ln(sum(e in H: exp(score(e)))) <= score(h) + 5
  expect refuted

claim false8.bayes in space
  for sick(Omega), flagged(Omega) in bool
  let both = sum(o in Omega where sick(o) and flagged(o): w(o))
  given both >= 0.99*sum(o in Omega where sick(o): w(o)) and both > 0
  given sum(o in Omega where flagged(o) and not sick(o): w(o)) <= 1/1000
  show both >= sum(o in Omega where flagged(o): w(o))/10
  expect refuted

claim false8.product-mean in space
  for X(Omega, Omega) in real
  given forall o, z in Omega: X(o, z) == X(z, o) and X(o, o) == 1 and abs(X(o, z)) <= 1
  show sum(o, z in Omega: w(o)*w(z)*X(o, z)) >= -0.7
  expect refuted

claim false8.influence-sum
  for F in BooleanFunction
  show TotInf(F) <= 9
  expect refuted

claim false8.quiet-inputs
  for F in BooleanFunction
  given Mean(F) == 0
  show exists a in Input: Inf(F, a) >= 1/5
  expect refuted

claim false8.mean-gap
  for F in BooleanFunction
  given abs(Mean(F)) < 1
  show abs(Mean(F)) <= 0.9999
  expect refuted

claim false8.close-functions
  for F, G in BooleanFunction
  given average(fun y in Subset: [holds(F, y) != holds(G, y)]) <= 1/100
  show abs(dtd(F) - dtd(G)) <= 6
  expect refuted

claim false8.low-weight
  for F in BooleanFunction
  show L1(F, 2) <= 4
  expect refuted

claim false8.edges
  for F in BooleanFunction
  show average(fun y in Subset: count(a in Input: holds(F, y) != holds(F, toggled(y, a)))^2) <= 2*TotInf(F)^2 + 3
  expect refuted

claim false8.restricted
  for F in BooleanFunction, q in real
  given 0 < q < 1/10
  show stays_deep(F, q, 2) <= 5*q
  expect refuted

claim false8.mean-range
  given forall v in variable: p(v) == 1/2
  show E[f*f] - E[f]^2 <= 8*sum(v in variable: C(v)^2) + 1/10
  expect refuted

claim false8.correlated
  for beta in real
  given beta > 0
  show count(v in variable: abs(C(v)) >= beta) <= 2/beta^(1/2)
  expect refuted

claim false8.slopes
  show sum(v in variable: E[d(f, x(v))^2]) <= 30
  expect refuted

claim false8.deep-meeting
  show height(g(i,j)) <= 12 or abs(T(i,j)) <= 1/100
  expect refuted

claim false8.pair
  show C(i)^2 + C(j)^2 <= 0.0624
  expect refuted

claim false8.tails
  given forall v in variable: p(v) == 1/2
  show Pr[abs(f - E[f]) <= 1/100] <= 0.99 or E[f*f] - E[f]^2 <= 1/1000
  expect refuted
