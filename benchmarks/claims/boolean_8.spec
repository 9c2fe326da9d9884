rocheck 1

# Short exercises on Fourier coefficients, influences and decision trees. Model-written, with no hints.

import circuits

def flip(y in Subset, a in Input) in Subset =
  subset(fun b in Input: if b is a then not has(y, b) else has(y, b))
def xor(y, z in Subset) in Subset = subset(fun b in Input: not (has(y, b) iff has(z, b)))
def Inf(h in BooleanFunction, a in Input) =
  average(fun y in Subset: [output(h, y) != output(h, flip(y, a))])
def TotInf(h in BooleanFunction) = sum(a in Input: Inf(h, a))
def mu(h in BooleanFunction) = average(fun y in Subset: output(h, y))
def W(h in BooleanFunction, k in int) = sum(S in Subset where card(S) == k: coefficient(h, S)^2)
def sens(h in BooleanFunction, y in Subset) = count(a in Input: holds(h, y) != holds(h, flip(y, a)))
def within(y, z in Subset) = forall b in Input: has(y, b) implies has(z, b)
def increasing(h in BooleanFunction) = forall y, z in Subset: within(y, z) and holds(h, y) implies holds(h, z)
def agreement(g, h in BooleanFunction) = average(fun y in Subset: [output(g, y) == output(h, y)])

claim b8.multiple for F in BooleanFunction, S in Subset show exists m in int: coefficient(F, S)*2^inputs == 2*m
claim b8.least for F in BooleanFunction, S in Subset given coefficient(F, S) != 0 show abs(coefficient(F, S)) >= 2/2^inputs
claim b8.level-sum for F in BooleanFunction show sum(k in 0..inputs: W(F, k)) == 1
claim b8.level-two for F in BooleanFunction show TotInf(F) >= 2 - 2*W(F, 0) - W(F, 1)
claim b8.level-one-dictator for F in BooleanFunction given W(F, 1) == 1 show TotInf(F) == 1
claim b8.dictator for F in BooleanFunction given W(F, 1) == 1 show exists a in Input: Inf(F, a) == 1
claim b8.parity for F in BooleanFunction, S, y in Subset given abs(coefficient(F, S)) == 1
  show output(F, y) == coefficient(F, S)*u(S, y)
claim b8.agree-parity for F in BooleanFunction, S in Subset
  show average(fun y in Subset: [output(F, y) == u(S, y)]) == 1/2 + coefficient(F, S)/2
claim b8.correlation for F, G in BooleanFunction show abs(sum(S in Subset: coefficient(F, S)*coefficient(G, S))) <= 1
claim b8.absolute-correlation for F, G in BooleanFunction show sum(S in Subset: abs(coefficient(F, S)*coefficient(G, S))) <= 1
claim b8.spectral-distance for F, G in BooleanFunction
  show sum(S in Subset: (coefficient(F, S) - coefficient(G, S))^2) == 4*(1 - agreement(F, G))
claim b8.cubes for F in BooleanFunction show abs(sum(S in Subset: coefficient(F, S)^3)) <= 1
claim b8.bounded-l1 for F in BooleanFunction, m in real given forall S in Subset: abs(coefficient(F, S)) <= m
  show m*sum(S in Subset: abs(coefficient(F, S))) >= 1
claim b8.sparse-large for F in BooleanFunction, s in real given count(S in Subset: coefficient(F, S) != 0) <= s
  show exists S in Subset: s*coefficient(F, S)^2 >= 1
claim b8.l1-grows for F in BooleanFunction, s, t in real given s <= t show L1(F, s) <= L1(F, t)
claim b8.l1-levels for F in BooleanFunction, t in real show L1(F, t)^2 <= count(S in Subset: card(S) <= t)
claim b8.l1-tail for F in BooleanFunction, t in real show L1(F, t) + Tail(F, t) >= 1
claim b8.tail-variance for F in BooleanFunction show Tail(F, 0) == 1 - mu(F)^2
claim b8.tail-sum for F in BooleanFunction show sum(k in 0..inputs: Tail(F, k)) == TotInf(F)
claim b8.tail-top for F in BooleanFunction show Tail(F, inputs) == 0
claim b8.influence-variance for F in BooleanFunction show TotInf(F) <= inputs*(1 - mu(F)^2)
claim b8.influence-pins for F in BooleanFunction, a in Input
  show Inf(F, a) == 1 - agreement(pin(F, a, true), pin(F, a, false))
claim b8.influence-close for F, G in BooleanFunction, a in Input show Inf(F, a) <= Inf(G, a) + 2*(1 - agreement(F, G))
claim b8.influence-pair for F in BooleanFunction, a, b in Input
  show average(fun y in Subset: [output(F, y) != output(F, flip(flip(y, a), b))]) <= Inf(F, a) + Inf(F, b)
claim b8.influence-shift for F in BooleanFunction, z in Subset
  show average(fun y in Subset: [output(F, y) != output(F, xor(y, z))]) <= sum(a in Input where has(z, a): Inf(F, a))
claim b8.influence-one for F in BooleanFunction, a in Input given Inf(F, a) == 1 show mu(F) == 0
claim b8.influence-ignored for F in BooleanFunction, a in Input, y in Subset given Inf(F, a) == 0
  show holds(F, flip(y, a)) iff holds(F, y)
claim b8.influence-least for F in BooleanFunction, a in Input given Inf(F, a) != 0 show Inf(F, a) >= 2/2^inputs
claim b8.max-sensitivity for F in BooleanFunction show exists y in Subset: sens(F, y) >= TotInf(F)
claim b8.bounded-sensitivity for F in BooleanFunction, s in natural given forall y in Subset: sens(F, y) <= s show TotInf(F) <= s
claim b8.increasing-sign for F in BooleanFunction, S in Subset given increasing(F) and card(S) == 1 show coefficient(F, S) >= 0
claim b8.increasing-squares for F in BooleanFunction given increasing(F) show sum(a in Input: Inf(F, a)^2) == W(F, 1)
claim b8.increasing-total for F in BooleanFunction given increasing(F) show TotInf(F)^2 <= inputs
claim b8.increasing-pin for F in BooleanFunction, a in Input given increasing(F) show increasing(pin(F, a, true))
claim b8.depth-variance for F in BooleanFunction show TotInf(F) <= dtd(F)*(1 - mu(F)^2)
claim b8.depth-tail for F in BooleanFunction show Tail(F, dtd(F)) == 0
claim b8.depth-two for a, b in Input show dtd(tabulate(fun y in Subset: has(y, a) and has(y, b))) <= 2
claim b8.depth-parity for S in Subset show dtd(tabulate(fun y in Subset: u(S, y) < 0)) == card(S)
claim b8.depth-choice for F, G in BooleanFunction, a in Input
  show dtd(tabulate(fun y in Subset: if has(y, a) then holds(F, y) else holds(G, y))) <= 1 + max(dtd(F), dtd(G))
claim b8.depth-heavy for F in BooleanFunction show exists S in Subset: abs(coefficient(F, S)) >= 1/2^dtd(F)
claim b8.subspace for F in BooleanFunction, J in Subset
  show sum(S in Subset where within(S, J): coefficient(F, S)^2) <= 1
claim b8.majority-three for a, b, c in Input, y in Subset
  show (if [has(y, a)] + [has(y, b)] + [has(y, c)] >= 2 then -1 else 1)
    == ((1 - 2*[has(y, a)]) + (1 - 2*[has(y, b)]) + (1 - 2*[has(y, c)]) - (1 - 2*[has(y, a)])*(1 - 2*[has(y, b)])*(1 - 2*[has(y, c)]))/2
claim b8.and-two for a, b in Input given a is not b
  show TotInf(tabulate(fun y in Subset: has(y, a) and has(y, b))) == 1
claim b8.degree-one-moment for c(Input) in real
  show average(fun y in Subset: sum(a in Input: c(a)*(1 - 2*[has(y, a)]))^2) == sum(a in Input: c(a)^2)
