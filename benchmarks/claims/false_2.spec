rocheck 1

# False claims, the second batch.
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
def Degree(h in BooleanFunction, n in int) = exists S in Subset: card(S) >= n and coefficient(h, S) != 0
def Sensitivity(h in BooleanFunction, y in Subset) = count(a in Input: pivotal(h, y, a))

datatype List = Nil | Cons(head in real, tail in List)
def length(s in List) in int = match s case Nil: 0 case Cons(h, r): 1 + length(r) end
def added(s in List) in real = match s case Nil: 0 case Cons(h, r): h + added(r) end
def squares(s in List) in real = match s case Nil: 0 case Cons(h, r): h^2 + squares(r) end
datatype Term = Var | Neg(inner in Term) | Both(left, right in Term)
def symbols(e in Term) in int =
  match e case Var: 1 case Neg(a): 1 + symbols(a) case Both(a, b): 1 + symbols(a) + symbols(b) end
def vars(e in Term) in int =
  match e case Var: 1 case Neg(a): vars(a) case Both(a, b): vars(a) + vars(b) end
def merges(n in int) in int = if n <= 1 then 0 else merges(floor(n/2)) + merges(n - floor(n/2)) + n - 1
def factorial(n in int) in int = if n <= 0 then 1 else n*factorial(n - 1)

claim false2.kl-reverse
  for q, r in real
  given 0 < q < 1 and 0 < r < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) <= 1000*abs(q - r)
  expect refuted

claim false2.entropy-bound
  for q in real
  given 0 < q < 1
  show -q*log(q) - (1 - q)*log(1 - q) <= (4*q*(1 - q))^0.7214
  expect refuted

claim false2.poly-exp
  for y in real
  given y >= 2000
  show y^100 <= exp(y/10)
  expect refuted

claim false2.young
  for a, b in real
  given a > 0 and b > 0
  show a*b <= 0.9999*(a^3/3 + 2*b^1.5/3)
  expect refuted

claim false2.majority-mistakes
  for M, m in natural, N in real
  given N >= 1 and (1/2)^m <= N*(3/4)^M
  show M <= 2.409*(m + log(N))
  expect refuted

claim false2.vc-size
  for a, m in real
  given a >= 1 and m >= 1.3*a*ln(a) + 10
  show m >= a*ln(m)
  expect refuted

claim false2.stirling
  for n in natural
  given n >= 1
  show factorial(n) >= 2.507*sqrt(n)*(n/exp(1))^n
  expect refuted

claim false2.central
  for n in natural
  given n >= 1
  show binomial(2*n, n) <= 4^n/sqrt(3.142*n)
  expect refuted

claim false2.merge-sort
  for n in natural
  given n >= 1
  show merges(n) <= 0.95*n*log(n)
  expect refuted

claim false2.binomial-tail
  for n in natural, eps in real
  given 0 < eps < 1/2
  show sum(t in 0..n where t >= (1/2 + eps)*n: binomial(n, t))/2^n <= exp(-2.9*eps^2*n)
  expect refuted

claim false2.adagrad
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) > 0
  show sum(t in 1..n: a(t)/sqrt(sum(s in 1..t: a(s)))) <= 1.9*sqrt(sum(t in 1..n: a(t)))
  expect refuted

claim false2.drift
  for n in natural, a(int) in real
  given a(0) == 0
  given forall t in 0..n: a(t + 1) == 0.99*a(t) + 1
  show a(n) <= 99
  expect refuted

claim false2.list-cauchy
  for s in List
  show added(s)^2 <= 40*squares(s)
  expect refuted

claim false2.term-size
  for e in Term
  show symbols(e) <= 2*vars(e) + 200
  expect refuted

claim false2.max-mean in space
  for X(Omega) in real
  given forall o in Omega: 0 <= X(o) <= 1/w(o)
  show sum(o in Omega: w(o)*X(o)) <= 50
  expect refuted

claim false2.l1-l2 in space
  for v(Omega) in real
  given forall o in Omega: v(o) >= 0
  given sum(o in Omega: v(o)) == 1
  show sum(o in Omega: abs(w(o) - v(o)))^2 <= 60*sum(o in Omega: (w(o) - v(o))^2)
  expect refuted

claim false2.missing-mass in space
  for m in natural
  given m >= 1
  show sum(o in Omega: w(o)*(1 - w(o))^m) <= 20/m
  expect refuted

claim false2.paley in space
  for X(Omega) in real
  given forall o in Omega: X(o) >= 0
  given sum(o in Omega: w(o)*X(o)) == 1
  show sum(o in Omega where X(o) > 1/2: w(o)) >= 0.34/sum(o in Omega: w(o)*X(o)^2) + 0.01
  expect refuted

claim false2.kkl
  for F in BooleanFunction
  show exists a in Input: Influence(F, a) >= (1 - Mean(F)^2)/7
  expect refuted

claim false2.level-one-weight
  for F in BooleanFunction
  given Mean(F) == 0
  given forall y in Subset, a in Input: holds(F, y) and not has(y, a) implies holds(F, toggled(y, a))
  show sum(S in Subset where card(S) == 1: coefficient(F, S)^2) >= 0.6
  expect refuted

claim false2.sensitivity-depth
  for F in BooleanFunction
  show exists y in Subset: 2*Sensitivity(F, y) >= dtd(F)
  expect refuted

claim false2.stability
  for F in BooleanFunction, rho in real
  given 0 <= rho <= 1 and abs(Mean(F)) <= 1/2
  show sum(S in Subset: rho^card(S)*coefficient(F, S)^2) >= rho^12
  expect refuted

claim false2.relevant
  show count(v in variable: abs(C(v)) >= 1/200) <= 45
  expect refuted

claim false2.boolean-depth
  given forall y in assignment: at(f, y) == 0 or at(f, y) == 1
  show count(a in node: is_mul(a) and feeds(x(i), a)) <= 20
  expect refuted
