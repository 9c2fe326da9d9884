rocheck 1

# False claims, the fourth batch.
# Each sharpens a textbook fact, or drops one of its hypotheses. They are model-written.

import definitions
import circuits

sort Omega

context space
  for w(Omega) in real
  given forall o in Omega: w(o) >= 0
  given sum(o in Omega: w(o)) == 1
end

def toggled(y in Subset, a in Input) in Subset =
  subset(fun b in Input: has(y, b) != (b is a))
def pivotal(h in BooleanFunction, y in Subset, a in Input) = holds(h, y) != holds(h, toggled(y, a))
def Influence(h in BooleanFunction, a in Input) = average(fun y in Subset: [pivotal(h, y, a)])
def Total(h in BooleanFunction) = sum(a in Input: Influence(h, a))
def Mean(h in BooleanFunction) = average(fun y in Subset: output(h, y))
def Level(h in BooleanFunction, n in int) = sum(S in Subset where card(S) == n: coefficient(h, S)^2)
def within(y, z in Subset) = forall a in Input: has(y, a) implies has(z, a)

datatype Heap = Empty | Node(key in int, small, large in Heap)
def nodes(t in Heap) in int = match t case Empty: 0 case Node(c, a, b): 1 + nodes(a) + nodes(b) end
def floors(t in Heap) in int =
  match t case Empty: 0 case Node(c, a, b): 1 + max(floors(a), floors(b)) end
def balanced(t in Heap) in bool = match t case Empty: true
  case Node(c, a, b): balanced(a) and balanced(b) and abs(floors(a) - floors(b)) <= 1 end
def growth(n, m in int) in int = if n <= 0 or m <= 0 then 1 else growth(n - 1, m) + growth(n - 1, m - 1)
def quick(n in int) in real = if n <= 1 then 0 else (n + 1)/n*quick(n - 1) + 2*(n - 1)/n

claim false4.softplus
  for y in real
  show ln(1 + exp(y)) <= ln(2) + y/2 + 0.12499*y^2
  expect refuted

claim false4.shortcut
  for y in real
  given 0 <= y <= 0.684
  show ln(1 - y) >= -y - y^2
  expect refuted

claim false4.tiny-root
  for y in real
  given 0 < y < 1/10^6
  show ln(1/y)^3 >= 1/y^(1/50)
  expect refuted

claim false4.boosting
  for gamma in real, rounds, m in natural
  given 0 < gamma < 1/2 and m >= 2
  given rounds >= ln(m)/(2.001*gamma^2)
  show sqrt(1 - 4*gamma^2)^rounds <= 1/m
  expect refuted

claim false4.coupons
  for n in natural
  given n >= 2
  show n*sum(t in 1..n: 1/t) >= n*ln(n) + 0.5773*n
  expect refuted

claim false4.log-harmonic
  for n in natural
  show sum(t in 2..n: 1/(t*ln(t))) <= 3.5
  expect refuted

claim false4.sauer
  for n, m in natural
  given 1 <= m <= n
  show growth(n, m) <= (2.5*n/m)^m
  expect refuted

claim false4.quicksort
  for n in natural
  given n >= 1
  show quick(n) <= 1.6*n*ln(n)
  expect refuted

claim false4.product-bound
  for n in natural, a(int) in real
  given forall t in 1..n: 0 <= a(t) <= 1
  given sum(t in 1..n: a(t)) <= 1
  show product(t in 1..n: 1 + a(t)) <= 2.71
  expect refuted

claim false4.perceptron
  for dot(int), nrm(int), gamma in real, M in natural
  given 0 < gamma < 1/10 and dot(0) == 0 and nrm(0) == 0
  given forall t in 1..M: dot(t) >= dot(t - 1) + gamma and nrm(t) <= nrm(t - 1) + 1
  given dot(M)^2 <= nrm(M)
  show M <= 0.9/gamma^2
  expect refuted

claim false4.avl
  for t in Heap
  given balanced(t)
  show floors(t) <= 1.4*log(nodes(t) + 2)
  expect refuted

claim false4.guessing in space
  show sum(o in Omega: sqrt(w(o)))^2 <= 100
  expect refuted

claim false4.min-entropy in space
  given forall o in Omega: w(o) > 0
  given exists o in Omega: w(o) >= 1/2
  show -sum(o in Omega: w(o)*ln(w(o))) <= 3
  expect refuted

claim false4.jensen-gap in space
  for X(Omega) in real
  given forall o in Omega: 1 <= X(o) <= 2
  show sum(o in Omega: w(o)*X(o))*sum(o in Omega: w(o)/X(o)) <= 1.12499
  expect refuted

claim false4.pinsker in space
  for v(Omega) in real
  given forall o in Omega: w(o) > 0 and v(o) > 0
  given sum(o in Omega: v(o)) == 1
  show sum(o in Omega: abs(w(o) - v(o)))^2 <= 1.999*sum(o in Omega: w(o)*ln(w(o)/v(o)))
  expect refuted

claim false4.cantelli in space
  for X(Omega), t in real
  given t > 0 and sum(o in Omega: w(o)*X(o)) == 0
  show sum(o in Omega where X(o) >= t: w(o)) <= sum(o in Omega: w(o)*X(o)^2)/(sum(o in Omega: w(o)*X(o)^2) + 1.01*t^2)
  expect refuted

claim false4.low-levels
  for F in BooleanFunction
  given forall y, z in Subset: within(y, z) and holds(F, y) implies holds(F, z)
  show Level(F, 0) + Level(F, 1) >= 0.6
  expect refuted

claim false4.small-coefficient
  for F in BooleanFunction
  show exists S in Subset: abs(coefficient(F, S)) >= 1/50
  expect refuted

claim false4.junta
  for F in BooleanFunction
  given Total(F) <= 2
  show count(a in Input: Influence(F, a) > 0) <= 14
  expect refuted

claim false4.granularity
  for F in BooleanFunction, S in Subset
  given coefficient(F, S) != 0
  show abs(coefficient(F, S)) >= 1/2000
  expect refuted

claim false4.covariance-sum
  show sum(v in variable: abs(C(v))) <= 0.6
  expect refuted

claim false4.small-mean
  given forall v in variable: p(v) >= 0.9
  given forall a in node: bias(a) == 0 and weight(a) >= 1
  show E[f] >= 0.01
  expect refuted
