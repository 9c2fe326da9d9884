rocheck 1

# A last batch on Boolean functions, in the style of exam questions. Model-written, with no hints.

import circuits

def flip(y in Subset, a in Input) in Subset =
  subset(fun b in Input: if b is a then not has(y, b) else has(y, b))
def xor(y, z in Subset) in Subset = subset(fun b in Input: not (has(y, b) iff has(z, b)))
def Inf(h in BooleanFunction, a in Input) =
  average(fun y in Subset: [output(h, y) != output(h, flip(y, a))])
def TotInf(h in BooleanFunction) = sum(a in Input: Inf(h, a))
def Ex(h in BooleanFunction) = average(fun y in Subset: output(h, y))
def dist(g, h in BooleanFunction) = average(fun y in Subset: [output(g, y) != output(h, y)])
def Stab(h in BooleanFunction, rho in real) = sum(S in Subset: rho^card(S)*coefficient(h, S)^2)

claim b4.fourth for F in BooleanFunction show sum(S in Subset: coefficient(F, S)^4) <= 1
claim b4.cubes for F in BooleanFunction, m in real
  given forall S in Subset: coefficient(F, S) <= m
  show sum(S in Subset: coefficient(F, S)^3) <= m
claim b4.inner-product for F, G in BooleanFunction
  show abs(sum(S in Subset: coefficient(F, S)*coefficient(G, S))) <= 1
claim b4.flat for F in BooleanFunction, m in real
  given forall S in Subset: abs(coefficient(F, S)) <= m
  show m*sum(S in Subset: abs(coefficient(F, S))) >= 1
claim b4.tail-zero for F in BooleanFunction show Tail(F, 0) == 1 - Ex(F)^2
claim b4.tail-depth for F in BooleanFunction, k in real given k > 0 show Tail(F, k) <= dtd(F)/k
claim b4.one-of-total for F in BooleanFunction, a in Input show Inf(F, a) <= TotInf(F)
claim b4.member for F in BooleanFunction, a in Input, S in Subset
  given has(S, a)
  show coefficient(F, S)^2 <= Inf(F, a)
claim b4.continuity for F, G in BooleanFunction, a in Input
  show abs(Inf(F, a) - Inf(G, a)) <= 2*dist(F, G)
claim b4.upper-poincare for F in BooleanFunction show TotInf(F) <= inputs*(1 - Ex(F)^2)
claim b4.depth-variance for F in BooleanFunction show TotInf(F) <= dtd(F)*(1 - Ex(F)^2)
claim b4.stab-mean for F in BooleanFunction, rho in real
  given 0 <= rho <= 1
  show Stab(F, rho) >= Ex(F)^2
claim b4.stab-ends for F in BooleanFunction show Stab(F, 1) == 1 and Stab(F, 0) == Ex(F)^2
claim b4.stab-depth for F in BooleanFunction, rho in real
  given 0 < rho <= 1
  show Stab(F, rho) >= rho^dtd(F)
claim b4.autocorrelation for F in BooleanFunction, z in Subset
  show average(fun y in Subset: output(F, y)*output(F, xor(y, z)))
    == sum(S in Subset: coefficient(F, S)^2*u(S, z))
claim b4.blr-chance for F in BooleanFunction
  show average(fun y in Subset: average(fun z in Subset: [output(F, y)*output(F, z) == output(F, xor(y, z))]))
    == 1/2 + sum(S in Subset: coefficient(F, S)^3)/2
claim b4.pinned-influence for F in BooleanFunction, a in Input, b in bool show Inf(pin(F, a, b), a) == 0
claim b4.pinned-coefficient for F in BooleanFunction, a in Input, S in Subset
  given not has(S, a)
  show coefficient(pin(F, a, false), S) == coefficient(F, S) + coefficient(F, put(S, a, true))
claim b4.restricted-influence for F in BooleanFunction, q in real
  given 0 <= q <= 1
  show under(q, fun r in Restriction: TotInf(restrict(F, r))) == q*TotInf(F)
claim b4.level-one for F in BooleanFunction
  show sum(S in Subset where card(S) == 1: coefficient(F, S)) <= sqrt(inputs)
claim b4.granular for F in BooleanFunction, S in Subset
  given coefficient(F, S) != 0
  show abs(coefficient(F, S)) >= 2^(-dtd(F))
claim b4.half-the-sets for a in Input show count(S in Subset: has(S, a)) == 2^(inputs - 1)
claim b4.low-norm for F in BooleanFunction, k in real show L1(F, k)^2 <= count(S in Subset: card(S) <= k)
claim b4.truncation for F in BooleanFunction, k in real
  let low(y in Subset) = sum(S in Subset where card(S) <= k: coefficient(F, S)*u(S, y))
  show average(fun y in Subset: (output(F, y) - low(y))^2) == Tail(F, k)
claim b4.same-function for F, G in BooleanFunction given dist(F, G) == 0 show F is G
