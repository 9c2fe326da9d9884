rocheck 1

# False claims, the third batch.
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
def Noise(h in BooleanFunction, q in real) = average(fun y in Subset:
  sum(z in Subset: q^card(z)*(1 - q)^(inputs - card(z))
    * [holds(h, y) != holds(h, subset(fun b in Input: has(y, b) != has(z, b)))]))

sort Hypothesis

datatype Decision = Answer(says in bool) | Ask(no, yes in Decision)
def asks(t in Decision) in int = match t case Answer(b): 0 case Ask(a, b): 1 + max(asks(a), asks(b)) end
def usual(t in Decision) in real = match t case Answer(b): 0 case Ask(a, b): 1 + (usual(a) + usual(b))/2 end
def accepts(t in Decision) in real =
  match t case Answer(b): [b] case Ask(a, b): (accepts(a) + accepts(b))/2 end
def newton(n in int) in real = if n <= 0 then 1 else sqrt(2 + newton(n - 1))
def collatz(n, fuel in int) in bool = if fuel <= 0 then false else n == 1
  or collatz(if 2*floor(n/2) == n then floor(n/2) else 3*n + 1, fuel - 1)

claim false3.log-sum
  for a, b, c, e in real
  given a > 0 and b > 0 and c > 0 and e > 0
  show a*ln(a/c) + b*ln(b/e) >= (a + b)*ln((a + b)/(c + e)) + 0.000001*min(a, b)^2/(1 + a^2 + b^2)
  expect refuted

claim false3.window
  for y in real
  given y > 0
  show y^y >= 0.69220063
  expect refuted

claim false3.nesbitt
  for a, b, c in real
  given a > 0 and b > 0 and c > 0 and a*b*c == 1
  show a/(b + 2*c) + b/(c + 2*a) + c/(a + 2*b) >= 1.0000001
  expect refuted

claim false3.hellinger
  for q, r in real
  given 0 < q < 1 and 0 < r < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) >= 1.05*((sqrt(q) - sqrt(r))^2 + (sqrt(1 - q) - sqrt(1 - r))^2)
  expect refuted

claim false3.birthday
  for eps in real, m in natural
  given 0 < eps < 1/1000
  show (1 - eps)^m >= exp(-eps*m - 0.4999*eps^2*m)
  expect refuted

claim false3.floor-log
  for n in natural
  given n >= 2
  show 2^floor(log(n)) >= 0.50001*n
  expect refuted

claim false3.collatz
  for n in 1..1000
  show collatz(n, 150)
  expect refuted

claim false3.nested-root
  for n in natural
  show newton(n) <= 1.999999999999
  expect refuted

claim false3.hardy
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) >= 0
  show sum(t in 1..n: (sum(s in 1..t: a(s))/t)^2) <= 2.5*sum(t in 1..n: a(t)^2)
  expect refuted

claim false3.wallis
  for n in natural
  show product(t in 1..n: 4*t^2/(4*t^2 - 1)) <= 1.57079
  expect refuted

claim false3.alternating
  for n in natural
  given n >= 500
  show sum(t in 1..n: (-1)^(t + 1)/t) <= 0.6941
  expect refuted

claim false3.bounded-terms
  for n in natural, a(int) in real
  given forall t in int: 0 <= a(t) <= 1
  show sum(t in 1..n: a(t)^2) <= 30
  expect refuted

claim false3.contraction
  for n in natural, a(int) in real
  given a(0) <= 1
  given forall t in natural: a(t + 1) <= a(t) + 1
  show a(n) <= 40
  expect refuted

claim false3.gradient
  for n in natural, gap(int) in real
  given 0 <= gap(0) <= 1
  given forall t in 1..n: 0 <= gap(t) <= gap(t - 1) - gap(t - 1)^2/2
  show n*gap(n) <= 1.9
  expect refuted

claim false3.union in space
  for bad(Hypothesis, Omega) in bool
  given forall h in Hypothesis: sum(o in Omega where bad(h, o): w(o)) <= 1/20
  show sum(o in Omega where (exists h in Hypothesis: bad(h, o)): w(o)) <= 0.9
  expect refuted

claim false3.pairs in space
  for X(Omega) in real
  given forall o in Omega: 0 <= X(o) <= 1
  show sum(o in Omega, u in Omega: w(o)*w(u)*abs(X(o) - X(u))) <= 0.49999
  expect refuted

claim false3.varentropy in space
  given forall o in Omega: w(o) > 0
  show sum(o in Omega: w(o)*ln(w(o))^2) - sum(o in Omega: w(o)*ln(w(o)))^2 <= 6
  expect refuted

claim false3.skew in space
  for X(Omega) in real
  given sum(o in Omega: w(o)*X(o)) == 0 and sum(o in Omega: w(o)*X(o)^2) == 1
  show sum(o in Omega: w(o)*X(o)^4) <= 20
  expect refuted

claim false3.usual-depth
  for t in Decision
  show asks(t) <= 100*usual(t)
  expect refuted

claim false3.rare-leaf
  for t in Decision
  given accepts(t) > 0
  show accepts(t) >= 1/10^6
  expect refuted

claim false3.noise
  for F in BooleanFunction
  show Noise(F, 1/10) <= 0.39
  expect refuted

claim false3.fourier-entropy
  for F in BooleanFunction
  show sum(S in Subset where coefficient(F, S) != 0: -coefficient(F, S)^2*log(coefficient(F, S)^2)) <= 3.5*Total(F)
  expect refuted

claim false3.real-l1
  for e(Subset) in real
  given forall y in Subset: abs(e(y)) <= 1
  show sum(S in Subset: abs(hat(e, S))) <= 5
  expect refuted

claim false3.two-functions
  for F, G in BooleanFunction
  given average(fun y in Subset: [holds(F, y) != holds(G, y)]) <= 1/100
  show abs(dtd(F) - dtd(G)) <= 6
  expect refuted

claim false3.concentration
  given forall v in variable: abs(C(v)) <= 1/50
  show E[f*f] - E[f]^2 <= 0.24
  expect refuted

claim false3.influence-decay
  given forall v in variable: p(v) == 1/2
  show exists v in variable: E[abs(d(f, x(v)))] >= (E[f*f] - E[f]^2)/2
  expect refuted
