rocheck 1

# The identities at the heart of "Learning Probabilistic Read-once Formulas on Product
# Distributions": how the moments that a sample shows follow from the formula's tree.

import moments

claim ro.lemma1.sign "A derivative by a subformula never takes both signs"
  source "§3.1, Lemma 1"
  for a in node, other in assignment
  show d(f, a) * at(d(f, a), other) >= 0
  crosscheck

claim ro.lemma1.free "A derivative by a subformula is free of that subformula's variables"
  source "§3.1, Lemma 1"
  for a in node
  given feeds(x(i), a) or a is x(i)
  show d(d(f, a), x(i)) == 0

claim ro.lemma1.size "A derivative by a subformula is at most 1 in size"
  source "§3.1, after Lemma 1"
  for a in node
  show abs(d(f, a)) <= 1
  crosscheck 5

claim ro.influence "The influence of a variable"
  source "§3.1"
  show abs(E[B(i)]) == E[abs(B(i))] == E[abs(at(f, fix(point, i, true)) - at(f, fix(point, i, false)))]

claim ro.eq4 "The covariance, from means that a sample shows"
  source "§3.1, (4)"
  show C(i) == E[f * x(i)] - E[f] * p(i)

claim ro.eq5 "The covariance is the mean derivative times the variance"
  source "§3.1, (5)"
  show C(i) == E[B(i)] * p(i) * (1 - p(i))
  crosscheck

claim ro.moments.observable "The mean of f*x(i) is the chance of an event that examples show"
  source "§3.1"
  note "An example's label is 1 with probability f. The event is that label and x(i) are both 1."
  let event(label in real) = [label == 1 and x(i) == 1]
  show E[f * x(i)] == E[f * event(1) + (1 - f) * event(0)]

claim ro.eq6 "The trivariance, from means that a sample shows"
  source "§3.1, (6)"
  show T(i, j) == E[f * x(i) * x(j)] - E[f * x(i)] * p(j) - E[f * x(j)] * p(i) + E[f] * p(i) * p(j)
  crosscheck 5

claim ro.eq9 "The trivariance is the mean second derivative times the variances"
  source "§3.1, (9)"
  show T(i, j) == E[A(i, j)] * p(i) * (1 - p(i)) * p(j) * (1 - p(j))
  crosscheck

claim ro.lemma2.1 "Variables that meet at a LIN gate have no trivariance"
  source "§3.3.1, Lemma 2(1)"
  given is_lin(g(i, j))
  show T(i, j) == 0
  crosscheck 5

claim ro.lemma2.2 "Variables that meet at a MUL gate have a large trivariance"
  source "§3.3.1, Lemma 2(2)"
  gap "The printed proof passes from |A| >= |B(i)|*|B(j)| on every input to the same for their means. That"
    "needs the mean of the product to be at least the product of the means, which is false. The lemma is"
    "true, since each of (11), (12) and (13) is a product of independent factors."
  given is_mul(g(i, j))
  show abs(T(i, j)) >= abs(C(i)) * abs(C(j))
  crosscheck 5

claim ro.lemma2.lin "At a LIN gate the second derivative vanishes"
  source "§3.3.1, proof of Lemma 2"
  given is_lin(g(i, j))
  show A(i, j) == 0

claim ro.eq11 "The derivative by x(i), through the MUL gate"
  source "§3.3.1, (11)"
  note "The paper's g1 and g2 are branch(i, j) and branch(j, i)."
  given is_mul(g(i, j))
  show B(i) == d(f, g(i, j)) * d(branch(i, j), x(i)) * branch(j, i)

claim ro.eq12 "The derivative by x(j), through the MUL gate"
  source "§3.3.1, (12)"
  given is_mul(g(i, j))
  show B(j) == d(f, g(i, j)) * d(branch(j, i), x(j)) * branch(i, j)

claim ro.eq13 "The second derivative, through the MUL gate"
  source "§3.3.1, (13)"
  given is_mul(g(i, j))
  show A(i, j) == d(f, g(i, j)) * d(branch(i, j), x(i)) * d(branch(j, i), x(j))

claim ro.lemma2.pointwise "At a MUL gate the second derivative is large on every input"
  source "§3.3.1, proof of Lemma 2"
  given is_mul(g(i, j))
  show abs(A(i, j)) >= abs(B(i)) * abs(B(j))

claim ro.lemma2.2.gap "The step from a bound on every input to a bound on the means"
  source "§3.3.1, proof of Lemma 2"
  note "B(i) and B(j) share variables, and one can be large just where the other is small."
  given is_mul(g(i, j))
  show E[abs(B(i)) * abs(B(j))] >= E[abs(B(i))] * E[abs(B(j))]
  expect refuted
  severity condition
  try f = "x1*(1 - x2*x3)", p(x1) = 1/2, p(x2) = 1/2, p(x3) = 1/2, i = x1, j = x2

claim ro.lemma2.2.gap.fixed "The bound on the means, shown without the bound on every input"
  source "§3.3.1, proof of Lemma 2"
  note "The means of (11), (12) and (13) are taken first."
  given is_mul(g(i, j))
  show abs(E[A(i, j)]) >= abs(E[B(i)]) * abs(E[B(j)])

claim ro.lemma4 "The quotient depends on the gate alone"
  source "§3.3.3, Lemma 4"
  given is_mul(g(i, j))
  show E(i, j) == E[d(f, g(i, j))] * E[g(i, j)]
  crosscheck 5

claim ro.lemma4.ratio "The quotient, from the mean derivatives"
  source "§3.3.3, proof of Lemma 4"
  given is_mul(g(i, j))
  show E(i, j) == E[B(i)] * E[B(j)] / E[A(i, j)]
      == E[d(f, g(i, j))] * E[branch(i, j)] * E[branch(j, i)]
    and E[g(i, j)] == E[branch(i, j)] * E[branch(j, i)]

claim ro.lemma6.e-bound "The quotient is at most 1 in size"
  source "§3.3.3, proof of Lemma 6"
  note "The paper does not repeat Lemma 4's hypothesis here. Without it the quotient has no value."
  given is_mul(g(i, j))
  show abs(E(i, j)) <= 1

claim ro.lemma11.1 "At a MUL gate, chi is the quotient"
  source "§3.4, Lemma 11(1)"
  given is_mul(g(i, j))
  show chi(g(i, j)) == E(i, j)
  crosscheck

claim ro.lemma11.2 "The inputs of a MUL gate share its chi"
  source "§3.4, Lemma 11(2)"
  for a in node
  given is_mul(g(i, j)) and is_input(a, g(i, j))
  show chi(a) == chi(g(i, j))
  crosscheck 5

claim ro.lemma11.3 "At a variable, chi follows from the covariance"
  source "§3.4, Lemma 11(3)"
  show chi(x(i)) == C(i) / (1 - p(i))
  crosscheck 5

claim ro.stage3.mul-canonical "The canonical forms at a MUL gate"
  source "§3.4, Case 2"
  note "The paper's g1 and g2 are branch(i, j) and branch(j, i)."
  given is_mul(g(i, j))
  let h(a in node) = E[d(f, a)] * a
  show h(branch(i, j)) == E[d(f, g(i, j))] * E[branch(j, i)] * branch(i, j)
    and h(branch(j, i)) == E[d(f, g(i, j))] * E[branch(i, j)] * branch(j, i)
    and h(g(i, j)) == h(branch(i, j)) * h(branch(j, i)) / chi(g(i, j))

claim ro.stage3.lin-canonical "The canonical forms at a LIN gate"
  source "§3.4, Case 3"
  note "The paper's g is a, and b is any of the g_i."
  for a, b in node
  given is_lin(a) and is_input(b, a)
  let h(e in node) = E[d(f, e)]*e
  show h(b) == E[d(f, a)]*weight(b)*b
    and E[d(f, a)]*bias(a) == chi(a) - sum(c in node where is_input(c, a): chi(c))
    and h(a) == chi(a) + sum(c in node where is_input(c, a): h(c) - chi(c))

claim ro.real.covariance "The covariance with a real-valued variable"
  source "§3.5, closing remark"
  with real variables
  show C(i) == E[B(i)] * (E[x(i)^2] - E[x(i)]^2)

claim ro.real.trivariance "The trivariance with real-valued variables"
  source "§3.5, closing remark"
  with real variables
  show T(i, j) == E[A(i, j)] * (E[x(i)^2] - E[x(i)]^2) * (E[x(j)^2] - E[x(j)]^2)

# =============================================================================================
# The proofs, with the lemmas that they need

proof of ro.stage3.lin-canonical {
  let gain = E[d(f, a)]
  have each: forall c in node: is_input(c, a) implies E[d(f, c)] == E[d(f, a)]*weight(c) {
    only given  by cutoff
  }
  have average: E[a] == E[bias(a) + sum(c in node where is_input(c, a): weight(c)*c)] {
    pointwise at y
    only given, value.lin(a, y)
  }
  have means: sum(c in node where is_input(c, a): chi(c))
    == gain*sum(c in node where is_input(c, a): weight(c)*E[c]) {
    pointwise  only each(c), gain  unfold chi
  }
  have forms: sum(c in node where is_input(c, a): h(c))
    == gain*sum(c in node where is_input(c, a): weight(c)*c) { pointwise  only each(c), gain }
  have own: chi(a) == gain*E[a] { only gain  unfold chi }
  only given, gain, each(b), average, means, forms, own, value.lin(a),
    sum.mean(fun c in node, y in assignment: if is_input(c, a) then weight(c)*at(c, y) else 0)
  by arithmetic
}
