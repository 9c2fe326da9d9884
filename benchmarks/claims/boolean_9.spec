rocheck 1

# Facts on Boolean functions as a student would check them. Model-written, with no hints.

import circuits

def flip(y in Subset, a in Input) in Subset =
  subset(fun b in Input: if b is a then not has(y, b) else has(y, b))
def xor(y, z in Subset) in Subset = subset(fun b in Input: not (has(y, b) iff has(z, b)))
def single(a in Input) in Subset = subset(fun b in Input: b is a)
def none in Subset = subset(fun b in Input: false)
def bit(y in Subset, a in Input) = if has(y, a) then -1 else 1
def Inf(h in BooleanFunction, a in Input) =
  average(fun y in Subset: [output(h, y) != output(h, flip(y, a))])
def TotInf(h in BooleanFunction) = sum(a in Input: Inf(h, a))
def Var(h in BooleanFunction) = 1 - coefficient(h, none)^2
def norm1(h in BooleanFunction) = sum(S in Subset: abs(coefficient(h, S)))
def Stab(h in BooleanFunction, rho in real) = sum(S in Subset: rho^card(S)*coefficient(h, S)^2)
def times(g, h in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: output(g, y)*output(h, y) == -1)
def negation(h in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: not holds(h, y))
def Maj in BooleanFunction = tabulate(fun y in Subset: sum(a in Input: bit(y, a)) < 0)

claim b9.chow for F in BooleanFunction, a in Input
  show coefficient(F, single(a)) == average(fun y in Subset: output(F, y)*bit(y, a))
claim b9.votes for F in BooleanFunction
  show average(fun y in Subset: count(a in Input: bit(y, a) == output(F, y)))
    == inputs/2 + sum(a in Input: coefficient(F, single(a)))/2
claim b9.majority-best for F in BooleanFunction
  show sum(a in Input: coefficient(F, single(a))) <= sum(a in Input: coefficient(Maj, single(a)))
claim b9.level-one-walk for F in BooleanFunction
  show sum(a in Input: coefficient(F, single(a))) <= average(fun y in Subset: abs(sum(a in Input: bit(y, a))))
claim b9.walk show average(fun y in Subset: abs(sum(a in Input: bit(y, a)))) <= sqrt(inputs)
claim b9.level-one-variance for F in BooleanFunction show sum(a in Input: coefficient(F, single(a))^2) <= Var(F)
claim b9.norm-product for F, G in BooleanFunction show norm1(times(F, G)) <= norm1(F)*norm1(G)
claim b9.norm-pin for F in BooleanFunction, a in Input show norm1(pin(F, a, true)) <= norm1(F)
claim b9.norm-negation for F in BooleanFunction show norm1(negation(F)) == norm1(F)
claim b9.norm-one for F in BooleanFunction, S in Subset given norm1(F) == 1 and coefficient(F, S) != 0
  show abs(coefficient(F, S)) == 1
claim b9.norm-heavy for F in BooleanFunction, t in real given t > 0
  show count(S in Subset: abs(coefficient(F, S)) >= t) <= norm1(F)/t
claim b9.bent for F in BooleanFunction given forall S in Subset: coefficient(F, S)^2 == 1/2^inputs
  show TotInf(F) == inputs/2
claim b9.square for F in BooleanFunction show coefficient(times(F, F), none) == 1
claim b9.product-mean for F, G in BooleanFunction
  show coefficient(times(F, G), none) == sum(S in Subset: coefficient(F, S)*coefficient(G, S))
claim b9.even for F in BooleanFunction, a in Input
  given forall y in Subset: holds(F, y) iff holds(F, subset(fun b in Input: not has(y, b)))
  show coefficient(F, single(a)) == 0
claim b9.shifted for F in BooleanFunction, z in Subset
  show TotInf(tabulate(fun y in Subset: holds(F, xor(y, z)))) == TotInf(F)
claim b9.pin-spectrum for F in BooleanFunction, a in Input, S in Subset given not has(S, a)
  show coefficient(pin(F, a, false), S) == coefficient(F, S) + coefficient(F, put(S, a, true))
claim b9.pin-variance for F in BooleanFunction, a in Input
  show Var(F) == (Var(pin(F, a, true)) + Var(pin(F, a, false)))/2 + coefficient(F, single(a))^2
claim b9.pin-total for F in BooleanFunction, a in Input show TotInf(pin(F, a, true)) <= 2*TotInf(F)
claim b9.pin-degree for F in BooleanFunction, a in Input, k in natural given Tail(F, k) == 0
  show Tail(pin(F, a, true), k) == 0
claim b9.pin-same for F in BooleanFunction, a in Input given Inf(F, a) == 0 show pin(F, a, true) is F
claim b9.total-zero for F in BooleanFunction show TotInf(F) == 0 iff dtd(F) == 0
claim b9.total-full for F in BooleanFunction, S in Subset given TotInf(F) == inputs and card(S) < inputs
  show coefficient(F, S) == 0
claim b9.resilient for F in BooleanFunction, k in natural
  given forall S in Subset: card(S) <= k implies coefficient(F, S) == 0
  show TotInf(F) >= k + 1
claim b9.resilient-stability for F in BooleanFunction, k in natural, rho in real
  given 0 <= rho <= 1 and forall S in Subset: card(S) < k implies coefficient(F, S) == 0
  show Stab(F, rho) <= rho^k
claim b9.stability-convex for F in BooleanFunction, rho, sigma in real given 0 <= rho <= 1 and 0 <= sigma <= 1
  show Stab(F, (rho + sigma)/2) <= (Stab(F, rho) + Stab(F, sigma))/2
claim b9.stability-negative for F in BooleanFunction, rho in real given 0 <= rho <= 1 show Stab(F, -rho) >= -rho
claim b9.stability-depth for F in BooleanFunction, rho in real given 0 <= rho <= 1 show Stab(F, rho) >= rho^dtd(F)
claim b9.arrow for F in BooleanFunction
  show Stab(F, -1/3) >= -1/27 - 8/27*sum(S in Subset where card(S) == 1: coefficient(F, S)^2)
claim b9.noise-tail for F in BooleanFunction, delta in real given 0 < delta <= 1/2
  show Tail(F, 1/delta) <= 3*(1 - Stab(F, 1 - 2*delta))/2
claim b9.size-moment for F in BooleanFunction show TotInf(F)^2 <= sum(S in Subset: card(S)^2*coefficient(F, S)^2)
claim b9.influence-squares for F in BooleanFunction show sum(a in Input: Inf(F, a)^2) <= TotInf(F)
claim b9.influence-cauchy for F in BooleanFunction show TotInf(F)^2 <= inputs*sum(a in Input: Inf(F, a)^2)
claim b9.influence-roots for F in BooleanFunction show sum(a in Input: sqrt(Inf(F, a))) >= TotInf(F)
claim b9.junta for F in BooleanFunction, J in Subset given forall a in Input: not has(J, a) implies Inf(F, a) == 0
  show TotInf(F) <= card(J)
claim b9.relevant-depth for F in BooleanFunction show dtd(F) <= count(a in Input: Inf(F, a) > 0)
claim b9.degree-one for F in BooleanFunction given Tail(F, 1) == 0 show dtd(F) <= 1
claim b9.restricted-mean for F in BooleanFunction, q in real given 0 <= q <= 1
  show under(q, fun r in Restriction: average(fun y in Subset: output(restrict(F, r), y))) == coefficient(F, none)
claim b9.restricted-weight for F in BooleanFunction, q in real given 0 <= q <= 1
  show under(q, fun r in Restriction: coefficient(restrict(F, r), none)^2) == Stab(F, 1 - q)
claim b9.self-correct for F in BooleanFunction, S, z in Subset
  show average(fun y in Subset: [output(F, y)*output(F, xor(y, z)) != u(S, z)])
    <= 2*average(fun y in Subset: [output(F, y) != u(S, y)])
claim b9.entropy for F in BooleanFunction
  show sum(S in Subset where coefficient(F, S) != 0: coefficient(F, S)^2*log(1/coefficient(F, S)^2)) <= inputs
claim b9.parity-sum for y in Subset given card(y) > 0 show sum(S in Subset: u(S, y)) == 0
