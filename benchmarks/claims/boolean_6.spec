rocheck 1

# Short claims on Boolean functions, many of them known ones in other words. Model-written, with no hints.

import circuits

def flip(y in Subset, a in Input) in Subset =
  subset(fun b in Input: if b is a then not has(y, b) else has(y, b))
def Inf(h in BooleanFunction, a in Input) =
  average(fun y in Subset: [output(h, y) != output(h, flip(y, a))])
def TotInf(h in BooleanFunction) = sum(a in Input: Inf(h, a))
def mu(h in BooleanFunction) = average(fun y in Subset: output(h, y))
def sens(h in BooleanFunction, y in Subset) = count(a in Input: output(h, y) != output(h, flip(y, a)))
def union(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) or has(z, b))
def meet(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) and has(z, b))
def monotone(h in BooleanFunction) = forall y in Subset, a in Input: holds(h, y) implies holds(h, put(y, a, true))
def Stab(h in BooleanFunction, rho in real) = sum(S in Subset: rho^card(S)*coefficient(h, S)^2)

claim b6.heavy-squares for F in BooleanFunction, eps in real
  given eps > 0
  show count(S in Subset: coefficient(F, S)^2 > eps) < 1/eps
claim b6.heavy-half for F in BooleanFunction show count(S in Subset: abs(coefficient(F, S)) >= 1/2) <= 4
claim b6.support for F in BooleanFunction show count(S in Subset: coefficient(F, S) != 0) >= 1
claim b6.large for F in BooleanFunction show exists S in Subset: abs(coefficient(F, S)) >= 1/sqrt(2^inputs)
claim b6.l1-sqrt for F in BooleanFunction show sum(S in Subset: abs(coefficient(F, S))) <= sqrt(2^inputs)
claim b6.l1-all for F in BooleanFunction show L1(F, inputs) >= 1
claim b6.l1-depth for F in BooleanFunction, k in real show L1(F, k) <= 2^dtd(F)
claim b6.l1-zero for F in BooleanFunction show L1(F, 0) == abs(mu(F))
claim b6.three for F in BooleanFunction, S, R, Q in Subset
  given S is not R and R is not Q and S is not Q
  show coefficient(F, S)^2 + coefficient(F, R)^2 + coefficient(F, Q)^2 <= 1
claim b6.mean-range for F in BooleanFunction show -1 <= mu(F) <= 1
claim b6.chance for F in BooleanFunction, S in Subset
  given forall a in Input: not has(S, a)
  show count(y in Subset: holds(F, y)) == 2^(inputs - 1)*(1 - coefficient(F, S))
claim b6.biased for F in BooleanFunction, S in Subset
  given card(S) > 0
  show abs(coefficient(F, S)) <= 1 - abs(mu(F))
claim b6.tail-negative for F in BooleanFunction, t in real given t < 0 show Tail(F, t) == 1
claim b6.tail-markov for F in BooleanFunction, k in natural show (k + 1)*Tail(F, k) <= TotInf(F)
claim b6.tail-deep for F in BooleanFunction, t in real given Tail(F, t) > 0 show dtd(F) > t
claim b6.tail-empty for F in BooleanFunction, t in real, S in Subset
  given Tail(F, t) == 0 and card(S) > t
  show coefficient(F, S) == 0
claim b6.tail-close for F, G in BooleanFunction
  show Tail(F, dtd(G)) <= 4*average(fun y in Subset: [output(F, y) != output(G, y)])
claim b6.degree-influence for F in BooleanFunction, k in natural given Tail(F, k) == 0 show TotInf(F) <= k
claim b6.high-degree for F in BooleanFunction
  show exists S in Subset: coefficient(F, S) != 0 and card(S) >= TotInf(F)
claim b6.top for F in BooleanFunction, S in Subset
  given card(S) == inputs and coefficient(F, S) != 0
  show dtd(F) == inputs
claim b6.influence-unit for F in BooleanFunction, a in Input show 0 <= Inf(F, a) <= 1
claim b6.influence-zero for F in BooleanFunction, a in Input, S in Subset
  given Inf(F, a) == 0 and has(S, a)
  show coefficient(F, S) == 0
claim b6.all-zero for F in BooleanFunction, y, z in Subset
  given forall a in Input: Inf(F, a) == 0
  show output(F, y) == output(F, z)
claim b6.not-constant for F in BooleanFunction, y, z in Subset
  given holds(F, y) and not holds(F, z)
  show TotInf(F) > 0
claim b6.balanced-influence for F in BooleanFunction given mu(F) == 0 show exists a in Input: Inf(F, a) >= 1/inputs
claim b6.weak-input for F in BooleanFunction show exists a in Input: Inf(F, a) <= dtd(F)/inputs
claim b6.level-one for F in BooleanFunction
  show sum(S in Subset where card(S) == 1: coefficient(F, S)^2) <= TotInf(F)
claim b6.two-inputs for F in BooleanFunction, a, b in Input given a is not b show Inf(F, a) + Inf(F, b) <= TotInf(F)
claim b6.edges for F in BooleanFunction
  show sum(y in Subset where holds(F, y): sens(F, y)) == 2^(inputs - 1)*TotInf(F)
claim b6.sensitive-points for F in BooleanFunction, s in real
  given s > 0
  show average(fun y in Subset: [sens(F, y) >= s]) <= TotInf(F)/s
claim b6.sensitivity-inputs for F in BooleanFunction, y in Subset show sens(F, y) <= inputs
claim b6.monotone-coefficient for F in BooleanFunction, a in Input, S in Subset
  given monotone(F) and forall b in Input: has(S, b) iff b is a
  show Inf(F, a) == abs(coefficient(F, S))
claim b6.monotone-ends for F in BooleanFunction, y, z in Subset
  given monotone(F) and holds(F, y)
  show holds(F, union(y, z))
claim b6.monotone-root for F in BooleanFunction given monotone(F) show TotInf(F) <= sqrt(dtd(F))
claim b6.harris for F, G in BooleanFunction
  given monotone(F) and monotone(G)
  show average(fun y in Subset: output(F, y)*output(G, y)) >= mu(F)*mu(G)
claim b6.stability-sign for F in BooleanFunction, rho in real given -1 <= rho <= 1 show abs(Stab(F, rho)) <= 1
claim b6.stability-upper for F in BooleanFunction, rho in real
  given 0 <= rho <= 1
  show Stab(F, rho) <= mu(F)^2 + rho*(1 - mu(F)^2)
claim b6.stability-low for F in BooleanFunction, rho in real given 0 <= rho <= 1 show Stab(F, rho) >= rho^inputs
claim b6.stability-tail for F in BooleanFunction, rho in real, k in natural
  given 0 <= rho <= 1
  show (1 - rho^k)*Tail(F, k) <= 1 - Stab(F, rho)
claim b6.stability-half for F in BooleanFunction show sum(S in Subset: coefficient(F, S)^2/2^card(S)) >= 1 - TotInf(F)/2
claim b6.modular for y, z in Subset show card(union(y, z)) + card(meet(y, z)) == card(y) + card(z)
claim b6.flip-parity for S, y in Subset, a in Input
  show u(S, flip(y, a)) == (if has(S, a) then -u(S, y) else u(S, y))
claim b6.parity-meet for S, y in Subset show u(S, y) == (-1)^card(meet(S, y))
claim b6.pin-depth for F in BooleanFunction, a in Input
  show dtd(F) <= 1 + dtd(pin(F, a, true)) + dtd(pin(F, a, false))
claim b6.pin-twice for F in BooleanFunction, a, b in Input
  given a is not b
  show pin(pin(F, a, true), b, false) is pin(pin(F, b, false), a, true)
claim b6.pin-influence for F in BooleanFunction, a, b in Input show Inf(pin(F, a, true), b) <= 2*Inf(F, b)
claim b6.fixed-input for F in BooleanFunction, r in Restriction, a in Input
  given state(r, a) is not Free
  show Inf(restrict(F, r), a) == 0
claim b6.free-depth for F in BooleanFunction, r in Restriction
  show dtd(restrict(F, r)) <= count(a in Input: state(r, a) is Free)
claim b6.free-count for q in real given 0 <= q <= 1
  show under(q, fun r in Restriction: count(a in Input: state(r, a) is Free)) == q*inputs
claim b6.deep-order for F in BooleanFunction, q, k in real
  given 0 <= q <= 1
  show stays_deep(F, q, k + 1) <= stays_deep(F, q, k)
claim b6.never-deeper for F in BooleanFunction, q in real given 0 <= q <= 1 show stays_deep(F, q, dtd(F) + 1) == 0
claim b6.granular for F in BooleanFunction, S in Subset show exists m in int: coefficient(F, S) == m/2^dtd(F)
claim b6.constant for F in BooleanFunction, S in Subset
  given (forall y in Subset: holds(F, y)) and card(S) > 0
  show coefficient(F, S) == 0
claim b6.entropy for F in BooleanFunction
  show sum(S in Subset where coefficient(F, S) != 0: coefficient(F, S)^2*ln(1/coefficient(F, S)^2)) >= 0
