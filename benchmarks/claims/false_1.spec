rocheck 1

# False claims, the first batch.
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

datatype Tree = Leaf | Fork(left, right in Tree)
def tips(t in Tree) in int = match t case Leaf: 1 case Fork(a, b): tips(a) + tips(b) end
def tall(t in Tree) in int = match t case Leaf: 0 case Fork(a, b): 1 + max(tall(a), tall(b)) end
def fib(n in int) in int = if n <= 1 then n else fib(n - 1) + fib(n - 2)
def decay(n in int) in real = if n <= 0 then 1/2 else decay(n - 1) - decay(n - 1)^2

claim false1.bennett
  for y in real
  given y >= 0
  show (1 + y)*ln(1 + y) - y >= y^2/(2 + 0.66*y)
  expect refuted

claim false1.ln-ln
  for y in real
  given y > 1
  show ln(ln(y)) <= 7
  expect refuted

claim false1.entropy-root
  for q in real
  given 0 < q < 1
  show -q*ln(q) <= 36*q^0.99
  expect refuted

claim false1.hoeffding-lemma
  for q, s in real
  given 0 <= q <= 1
  show q*exp(s*(1 - q)) + (1 - q)*exp(-s*q) <= exp(s^2/8.0001)
  expect refuted

claim false1.sigmoid
  for a, b in real
  show abs(1/(1 + exp(-a)) - 1/(1 + exp(-b))) <= 0.24999*abs(a - b)
  expect refuted

claim false1.regret
  for N, rounds, eta in real
  given N > 1 and rounds > 0
  given eta == sqrt(8*ln(N)/rounds)
  show ln(N)/eta + eta*rounds/8 <= 0.707*sqrt(rounds*ln(N))
  expect refuted

claim false1.compound
  for n in natural
  given n >= 1
  show (1 + 1/n)^n <= 2.71828
  expect refuted

claim false1.harmonic
  for n in natural
  show sum(t in 1..n: 1/t) <= 25
  expect refuted

claim false1.basel
  for n in natural
  show sum(t in 1..n: 1/t^2) <= 1.6449
  expect refuted

claim false1.steps
  for n in natural
  show sum(t in 1..n: 1/sqrt(t)) <= 1.99*sqrt(n)
  expect refuted

claim false1.fibonacci
  for n in natural
  show fib(n) <= 1.61^n
  expect refuted

claim false1.decay
  for n in natural
  show n*decay(n) <= 0.99
  expect refuted

claim false1.potential
  for n in natural, W(int) in real
  given W(0) == 1
  given forall t in 1..n: W(t) <= (1 + 1/t)*W(t - 1)
  show W(n) <= 500
  expect refuted

claim false1.tree-size
  for t in Tree
  show tips(t) <= 1000*tall(t)^2 + 1
  expect refuted

claim false1.entropy in space
  given forall o in Omega: w(o) > 0
  show -sum(o in Omega: w(o)*log(w(o))) <= 10
  expect refuted

claim false1.collision in space
  show sum(o in Omega: w(o)^2) >= 1/300
  expect refuted

claim false1.chebyshev in space
  for X(Omega), t in real
  given t > 0
  given sum(o in Omega: w(o)*X(o)) == 0
  show sum(o in Omega where abs(X(o)) >= t: w(o)) <= 0.99*sum(o in Omega: w(o)*X(o)^2)/t^2
  expect refuted

claim false1.level-one
  for F in BooleanFunction
  show sum(S in Subset where card(S) == 1: abs(coefficient(F, S))) <= 3
  expect refuted

claim false1.monotone
  for F in BooleanFunction
  given forall y in Subset, a in Input: not has(y, a) and holds(F, y) implies holds(F, toggled(y, a))
  show Total(F) <= 2.8
  expect refuted

claim false1.spectral-norm
  for F in BooleanFunction
  show sum(S in Subset: abs(coefficient(F, S))) <= 100
  expect refuted

claim false1.variance-share
  show E[f*f] - E[f]^2 <= 20*sum(v in variable: C(v)^2/(p(v)*(1 - p(v))))
  expect refuted

claim false1.sensitivity
  show sum(v in variable: E[abs(d(f, x(v)))]) <= 25
  expect refuted
