rocheck 1

# False claims, the ninth batch. Most hold in all small cases. They are model-written.

import definitions
import products
import circuits

sort Omega
sort H

context space
  for P(Omega) in real
  given forall o in Omega: P(o) >= 0
  given sum(o in Omega: P(o)) == 1
  def Ex(X(Omega) in real) = sum(o in Omega: P(o)*X(o))
  def Prob(c(Omega) in bool) = sum(o in Omega where c(o): P(o))
end

def is_law(q(Omega) in real) = (forall o in Omega: q(o) >= 0) and sum(o in Omega: q(o)) == 1
def flip(y in Subset, a in Input) in Subset = subset(fun b in Input: if b is a then not has(y, b) else has(y, b))
def negated(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def Inf(F in BooleanFunction, a in Input) = average(fun y in Subset: [holds(F, y) != holds(F, flip(y, a))])
def Total(F in BooleanFunction) = sum(a in Input: Inf(F, a))
def rate(F in BooleanFunction) = average(fun y in Subset: [holds(F, y)])
def monotone(F in BooleanFunction) = forall y in Subset, a in Input: holds(F, y) and not has(y, a) implies holds(F, flip(y, a))
def sensitivity(F in BooleanFunction, y in Subset) = count(a in Input: holds(F, y) != holds(F, flip(y, a)))
def variance(a in node) = E[(a - E[a])^2]

claim f9.sup-close-is-close in space
  for Q(Omega) in real given is_law(Q) and forall o in Omega: abs(P(o) - Q(o)) <= 0.001
  show sum(o in Omega: abs(P(o) - Q(o))) <= 1 expect refuted
claim f9.few-collisions-overlap in space
  for Q(Omega) in real given is_law(Q) and sum(o in Omega: (P(o) - Q(o))^2) <= 0.001
  show sum(o in Omega: min(P(o), Q(o))) >= 0.1 expect refuted
claim f9.collision-bounds-entropy in space
  given (forall o in Omega: P(o) > 0) and sum(o in Omega: P(o)^2) >= 1/4
  show sum(o in Omega: P(o)*log(1/P(o))) <= 6 expect refuted
claim f9.close-entropies in space
  for Q(Omega) in real given is_law(Q) and (forall o in Omega: P(o) > 0 and Q(o) > 0)
  given sum(o in Omega: abs(P(o) - Q(o))) <= 0.2
  show abs(sum(o in Omega: P(o)*ln(P(o)) - Q(o)*ln(Q(o)))) <= 1 expect refuted
claim f9.missing-mass in space
  show sum(o in Omega: P(o)*(1 - P(o))^100) <= 0.9 expect refuted
claim f9.small-atoms-small-events in space
  for A(Omega) in bool given (forall o in Omega: P(o) <= 0.01) and count(o in Omega: A(o)) <= count(o in Omega: true)/10
  show Prob(A) <= 0.9 expect refuted
claim f9.pairwise-small-union in space
  for bad(H, Omega) in bool given forall h in H: Prob(fun o in Omega: bad(h, o)) <= 0.02
  show Prob(fun o in Omega: exists h in H: bad(h, o)) <= 0.9 expect refuted
claim f9.mean-of-largest in space
  for X(H, Omega) in real, M(Omega) in real
  given forall h in H: Ex(fun o in Omega: X(h, o)^2) <= 1
  given forall o in Omega: exists h in H: M(o) == X(h, o)
  show Ex(M) <= 3 expect refuted
claim f9.uncorrelated-squares in space
  for X(Omega), Y(Omega) in real given Ex(X) == 0 and Ex(Y) == 0 and Ex(fun o in Omega: X(o)*Y(o)) == 0
  show Ex(fun o in Omega: X(o)^2*Y(o)^2) <= 10*Ex(fun o in Omega: X(o)^2)*Ex(fun o in Omega: Y(o)^2) expect refuted
claim f9.hellinger-triangle in space
  for Q(Omega), R(Omega) in real given is_law(Q) and is_law(R) and forall o in Omega: P(o) > 0 and Q(o) > 0 and R(o) > 0
  show sum(o in Omega: P(o)*ln(P(o)/R(o))) <= 5*sum(o in Omega: P(o)*ln(P(o)/Q(o))) + 5*sum(o in Omega: Q(o)*ln(Q(o)/R(o))) + 1
  expect refuted
claim f9.unit-vectors-sparse
  for w(H) in real given sum(h in H: w(h)^2) == 1 and sum(h in H: w(h)) == 0
  show exists h in H: abs(w(h)) >= 0.1 expect refuted
claim f9.near-uniform-has-support in space
  given sum(o in Omega: P(o)^2) <= 2/count(o in Omega: true)
  show forall o in Omega: P(o) <= 10/count(e in Omega: true) expect refuted
claim f9.monotone-balanced-has-leader
  for F in BooleanFunction given monotone(F) and rate(F) == 1/2
  show exists a in Input: Inf(F, a) >= 0.3 expect refuted
claim f9.monotone-balanced-odd-spectrum
  for F in BooleanFunction, S in Subset given monotone(F) and coefficient(F, subset(fun a in Input: false)) == 0 and card(S) == 2
  show coefficient(F, S) == 0 expect refuted
claim f9.equal-influences-symmetric
  for F in BooleanFunction, y, z in Subset
  given monotone(F) and (forall a, b in Input: Inf(F, a) == Inf(F, b)) and card(y) == card(z)
  show holds(F, y) == holds(F, z) expect refuted
claim f9.same-influences-same-function
  for F, G in BooleanFunction, y in Subset given monotone(F) and monotone(G) and rate(F) == rate(G)
  given forall a in Input: Inf(F, a) == Inf(G, a)
  show holds(F, y) == holds(G, y) expect refuted
claim f9.monotone-is-evasive
  for F in BooleanFunction given monotone(F) and forall a in Input: Inf(F, a) > 0
  show dtd(F) == inputs expect refuted
claim f9.odd-monotone-is-threshold
  for F in BooleanFunction, y in Subset given monotone(F) and forall z in Subset: holds(F, negated(z)) != holds(F, z)
  show output(F, y)*sum(a in Input: Inf(F, a)*(if has(y, a) then -1 else 1)) > 0 expect refuted
claim f9.sensitivity-is-depth
  for F in BooleanFunction given forall y in Subset: sensitivity(F, y) <= 2
  show dtd(F) <= 2 expect refuted
claim f9.degree-two-junta
  for F in BooleanFunction given Tail(F, 2) == 0
  show count(a in Input: Inf(F, a) > 0) <= 3 expect refuted
claim f9.degree-three-junta
  for F in BooleanFunction given Tail(F, 3) == 0
  show count(a in Input: Inf(F, a) > 0) <= 6 expect refuted
claim f9.resilient-is-parity
  for F in BooleanFunction given forall S in Subset: card(S) <= 1 implies coefficient(F, S) == 0
  show exists S in Subset: abs(coefficient(F, S)) > 1/2 expect refuted
claim f9.small-sets-small-boundary
  for F in BooleanFunction given 0 < rate(F) <= 1/100
  show Total(F) <= 20*rate(F) expect refuted
claim f9.monotone-level-one
  for F in BooleanFunction given monotone(F) and 0.4 <= rate(F) <= 0.6
  show Tail(F, 1) <= 0.45 expect refuted
claim f9.no-value-is-likely show Pr[f == at(f, point)] >= 0 and count(y in assignment: at(f, y) == f) >= 2^count(v in variable: true)/200 expect refuted
claim f9.values-are-apart for y, z in assignment given at(f, y) != at(f, z) and forall a in node: abs(weight(a)) >= 0.3
  show abs(at(f, y) - at(f, z)) >= 0.0001 expect refuted
claim f9.some-variable-matters given (forall v in variable: p(v) == 1/2) and variance(f) >= 0.2
  show exists v in variable: abs(C(v)) >= 0.02 expect refuted
claim f9.heavy-weights-are-felt given (forall a in node: abs(weight(a)) >= 1/2) and forall v in variable: p(v) == 1/2
  show E[abs(d(f, x(i)))] >= 1/10000 expect refuted
claim f9.near-its-mean given height(f) == 1 show Pr[abs(f - E[f]) <= 0.001] <= 0.999 or variance(f) >= 0.0001 expect refuted
claim f9.some-point-near-mean given count(v in variable: true) >= 12 and height(f) == 1
  show exists y in assignment: abs(at(f, y) - E[f]) <= 0.3 expect refuted
claim f9.influences-of-nodes show sum(a in node: E[abs(d(f, a))]) <= 3*count(v in variable: true) expect refuted
claim f9.likely-assignment for y in assignment given forall v in variable: 0.4 <= p(v) <= 0.6
  show Pr[f == at(f, y)] >= 0.0001 expect refuted
claim f9.regret-of-the-leader
  for loss(int, H) in real, pick(int) in H, n in natural, best in H
  given forall t in 1..n, h in H: 0 <= loss(t, h) <= 1
  given forall t in 1..n, h in H: sum(s in 1..t - 1: loss(s, pick(t))) <= sum(s in 1..t - 1: loss(s, h))
  show sum(t in 1..n: loss(t, pick(t)) - loss(t, best)) <= 4 expect refuted
claim f9.square-summable
  for a(int) in real, n in natural given sum(t in 1..n: a(t)^2) <= 1 and forall t in 1..n: 0 <= a(t + 1) <= a(t)
  show sum(t in 1..n: a(t)/sqrt(t)) <= 2.5 expect refuted
claim f9.slow-drift
  for a(int) in real, n in natural given a(0) == 0 and forall t in 1..n: abs(a(t) - a(t - 1)) <= 1/t
  show a(n) <= 6 expect refuted
claim f9.hardy-three
  for a(int) in real, n in natural
  show sum(t in 1..n: (sum(s in 1..t: a(s))/t)^2) <= 2*sum(t in 1..n: a(t)^2) expect refuted
claim f9.centred-partial-sums
  for a(int) in real, n, m in natural given m <= n and sum(t in 1..n: a(t)) == 0 and sum(t in 1..n: a(t)^2) <= 1
  show sum(t in 1..m: a(t)) <= 4 expect refuted
claim f9.subadditive-is-monotone
  for h(real) in real, a, b in real given (forall s, r in real: h(s + r) <= h(s) + h(r)) and h(0) == 0 and 0 <= a <= b
  given forall s in real: h(s) >= 0
  show h(a) <= h(b) expect refuted
claim f9.convex-product
  for h(real), e(real) in real, a, b in real
  given forall s, r in real: h((s + r)/2) <= (h(s) + h(r))/2 and e((s + r)/2) <= (e(s) + e(r))/2
  given forall s in real: h(s) >= 0 and e(s) >= 0
  show h((a + b)/2)*e((a + b)/2) <= (h(a)*e(a) + h(b)*e(b))/2 expect refuted
