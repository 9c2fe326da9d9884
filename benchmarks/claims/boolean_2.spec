rocheck 1

# Exercises on Boolean functions: operators, noise, restrictions and trees. Model-written, with no hints.

import circuits

def flip(y in Subset, a in Input) in Subset = subset(fun b in Input: has(y, b) != (b is a))
def xor(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) != has(z, b))
def bit(y in Subset, a in Input) = if has(y, a) then -1 else 1
def chi(S, y in Subset) = product(a in Input where has(S, a): bit(y, a))
def Inf(h in BooleanFunction, a in Input) =
  average(fun y in Subset: (output(h, y) - output(h, flip(y, a)))^2/4)
def TotInf(h in BooleanFunction) = sum(a in Input: Inf(h, a))
def W(h in BooleanFunction, k in int) = sum(S in Subset where card(S) == k: coefficient(h, S)^2)
def negate(h in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: not holds(h, y))
def times(g, h in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: holds(g, y) != holds(h, y))
def both(g, h in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: holds(g, y) and holds(h, y))
def dictator(a in Input) in BooleanFunction = tabulate(fun y in Subset: has(y, a))
def kernel(r in real, y, z in Subset) =
  product(a in Input: if has(y, a) == has(z, a) then (1 + r)/2 else (1 - r)/2)
def Noise(r in real, e(Subset) in real, y in Subset) = sum(z in Subset: kernel(r, y, z)*e(z))

claim b2.own-parities for S, R in Subset
  show average(fun y in Subset: chi(S, y)*chi(R, y)) == [S is R]
claim b2.negation for F in BooleanFunction, S in Subset
  show coefficient(negate(F), S) == -coefficient(F, S)
claim b2.negation-influence for F in BooleanFunction show TotInf(negate(F)) == TotInf(F)
claim b2.negation-depth for F in BooleanFunction show dtd(negate(F)) == dtd(F)
claim b2.product-spectrum for F, G in BooleanFunction, S in Subset
  show coefficient(times(F, G), S) == sum(R in Subset: coefficient(F, R)*coefficient(G, xor(R, S)))
claim b2.and-influence for F, G in BooleanFunction, a in Input
  show Inf(both(F, G), a) <= Inf(F, a) + Inf(G, a)
claim b2.xor-total for F, G in BooleanFunction show TotInf(times(F, G)) <= TotInf(F) + TotInf(G)
claim b2.and-depth for F, G in BooleanFunction show dtd(both(F, G)) <= dtd(F) + dtd(G)
claim b2.dictator for a in Input show TotInf(dictator(a)) == 1
claim b2.noise-spectrum for r in real, e(Subset) in real, S in Subset
  show hat(fun y in Subset: Noise(r, e, y), S) == r^card(S)*hat(e, S)
claim b2.noise-contracts for r in real, e(Subset) in real
  given 0 <= r <= 1
  show average(fun y in Subset: Noise(r, e, y)^2) <= average(fun y in Subset: e(y)^2)
claim b2.real-poincare for e(Subset) in real
  show average(fun y in Subset: e(y)^2) - average(e)^2
    <= sum(a in Input: average(fun y in Subset: ((e(y) - e(flip(y, a)))/2)^2))
claim b2.laplacian for e(Subset) in real, S in Subset
  show hat(fun y in Subset: sum(a in Input: (e(y) - e(flip(y, a)))/2), S) == card(S)*hat(e, S)
claim b2.irrelevant for F in BooleanFunction, a in Input, S in Subset
  given forall y in Subset: holds(F, y) iff holds(F, flip(y, a))
  given has(S, a)
  show coefficient(F, S) == 0
claim b2.no-influence for F in BooleanFunction, a in Input, y in Subset
  given Inf(F, a) == 0
  show output(F, y) == output(F, flip(y, a))
claim b2.junta for F in BooleanFunction, J in Subset
  given forall a in Input: not has(J, a) implies Inf(F, a) == 0
  show TotInf(F) <= card(J)
claim b2.level-one for F in BooleanFunction show W(F, 1) <= 1 - W(F, 0)
claim b2.sharper-poincare for F in BooleanFunction show TotInf(F) >= 2 - 2*W(F, 0) - W(F, 1)
claim b2.levels for F in BooleanFunction show sum(k in 0..inputs: W(F, k)) == 1
claim b2.fourth-powers for F in BooleanFunction
  show average(fun z in Subset: average(fun y in Subset: output(F, y)*output(F, xor(y, z)))^2)
    == sum(S in Subset: coefficient(F, S)^4)
claim b2.blr-sound for F in BooleanFunction
  show exists S in Subset: coefficient(F, S) >= sum(R in Subset: coefficient(F, R)^3)
claim b2.halves for F in BooleanFunction, a in Input
  show average(fun y in Subset: output(pin(F, a, true), y)) + average(fun y in Subset: output(pin(F, a, false), y))
    == 2*average(fun y in Subset: output(F, y))
claim b2.restricted-depth for F in BooleanFunction, r in Restriction show dtd(restrict(F, r)) <= dtd(F)
claim b2.sensitivity-depth for F in BooleanFunction, y in Subset
  show count(a in Input: output(F, y) != output(F, flip(y, a))) <= dtd(F)
claim b2.sparse for F in BooleanFunction show count(S in Subset: coefficient(F, S) != 0) <= 4^dtd(F)
claim b2.no-tail for F in BooleanFunction show Tail(F, dtd(F)) == 0
claim b2.uncertainty for F in BooleanFunction
  show sum(S in Subset: abs(coefficient(F, S)))^2 <= count(S in Subset: coefficient(F, S) != 0)
claim b2.hamming for x, y, z in Subset show card(xor(x, z)) <= card(xor(x, y)) + card(xor(y, z))
claim b2.sizes for r in real show sum(S in Subset: r^card(S)) == (1 + r)^inputs
claim b2.sign-rounding for F in BooleanFunction, e(Subset) in real
  show average(fun y in Subset: [output(F, y)*e(y) <= 0]) <= sum(S in Subset: (coefficient(F, S) - hat(e, S))^2)
