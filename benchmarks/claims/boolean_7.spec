rocheck 1

# Everyday facts on Boolean functions, through definitions of the user's own. Model-written, with no hints.

import circuits

def toggle(y in Subset, a in Input) in Subset = put(y, a, not has(y, a))
def plus(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) != has(z, b))
def comp(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def one(a in Input) in Subset = subset(fun b in Input: b is a)
def Inf(h in BooleanFunction, a in Input) = count(y in Subset: holds(h, y) != holds(h, toggle(y, a)))/2^inputs
def I(h in BooleanFunction) = sum(a in Input: Inf(h, a))
def Ex(h in BooleanFunction) = sum(y in Subset: output(h, y))/2^inputs
def Prob(h in BooleanFunction) = average(fun y in Subset: [holds(h, y)])
def D(h in BooleanFunction, a in Input, y in Subset) = (output(h, put(y, a, false)) - output(h, put(y, a, true)))/2
def Avg(h in BooleanFunction, a in Input, y in Subset) = (output(h, put(y, a, false)) + output(h, put(y, a, true)))/2
def Lap(h in BooleanFunction, y in Subset) = sum(a in Input: (output(h, y) - output(h, toggle(y, a)))/2)
def Noise(rho in real, h in BooleanFunction, y in Subset) = sum(S in Subset: rho^card(S)*coefficient(h, S)*u(S, y))
def Stab(h in BooleanFunction, rho in real) = average(fun y in Subset: output(h, y)*Noise(rho, h, y))
def degree_le(h in BooleanFunction, k in int) = forall S in Subset: coefficient(h, S) != 0 implies card(S) <= k
def dist(g, h in BooleanFunction) = count(y in Subset: holds(g, y) != holds(h, y))/2^inputs
def both(g, h in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: holds(g, y) and holds(h, y))
def dual(h in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: not holds(h, comp(y)))
def dictator(a in Input) in BooleanFunction = tabulate(fun y in Subset: has(y, a))
def all_of in BooleanFunction = tabulate(fun y in Subset: forall a in Input: has(y, a))

claim b7.decomposition for F in BooleanFunction, a in Input, y in Subset
  show output(F, y) == u(one(a), y)*D(F, a, y) + Avg(F, a, y)
claim b7.derivative-spectrum for F in BooleanFunction, a in Input, y in Subset
  show D(F, a, y) == sum(S in Subset where has(S, a): coefficient(F, S)*u(put(S, a, false), y))
claim b7.averaged-spectrum for F in BooleanFunction, a in Input, y in Subset
  show Avg(F, a, y) == sum(S in Subset where not has(S, a): coefficient(F, S)*u(S, y))
claim b7.laplacian for F in BooleanFunction show average(fun y in Subset: output(F, y)*Lap(F, y)) == I(F)
claim b7.noise-contracts for F in BooleanFunction, rho in real given -1 <= rho <= 1
  show average(fun y in Subset: Noise(rho, F, y)^2) <= 1
claim b7.noise-bounded for F in BooleanFunction, rho in real, y in Subset given 0 <= rho <= 1
  show abs(Noise(rho, F, y)) <= 1
claim b7.stability-zero for F in BooleanFunction show Stab(F, 0) == Ex(F)^2
claim b7.stability-minus for F in BooleanFunction
  show Stab(F, -1) == average(fun y in Subset: output(F, y)*output(F, comp(y)))
claim b7.two-function for F in BooleanFunction, rho in real given 0 <= rho <= 1 and Ex(F) == 0 show Stab(F, rho) <= rho
claim b7.stable-influence for F in BooleanFunction, a in Input, rho in real given 0 < rho <= 1
  show sum(S in Subset where has(S, a): rho^(card(S) - 1)*coefficient(F, S)^2) <= Inf(F, a)
claim b7.stable-total for F in BooleanFunction, delta in real given 0 < delta < 1
  show sum(S in Subset: card(S)*(1 - delta)^(card(S) - 1)*coefficient(F, S)^2) <= 1/delta
claim b7.few-influential for F in BooleanFunction, eps in real given eps > 0
  show count(a in Input: Inf(F, a) >= eps) <= I(F)/eps
claim b7.isoperimetry for F in BooleanFunction show I(F) >= 2*min(Prob(F), 1 - Prob(F))
claim b7.concentration for F in BooleanFunction, eps in real given eps > 0 show Tail(F, I(F)/eps) <= eps
claim b7.degree-variance for F in BooleanFunction, k in natural given degree_le(F, k) show I(F) <= k*(1 - Ex(F)^2)
claim b7.degree-depth for F in BooleanFunction show degree_le(F, dtd(F))
claim b7.degree-product for F, G in BooleanFunction, k, m in natural given degree_le(F, k) and degree_le(G, m)
  show degree_le(tabulate(fun y in Subset: holds(F, y) != holds(G, y)), k + m)
claim b7.degree-zero for F in BooleanFunction, y, z in Subset given degree_le(F, 0) show holds(F, y) iff holds(F, z)
claim b7.dual-spectrum for F in BooleanFunction, S in Subset
  show coefficient(dual(F), S) == (-1)^(card(S) + 1)*coefficient(F, S)
claim b7.dual-influence for F in BooleanFunction, a in Input show Inf(dual(F), a) == Inf(F, a)
claim b7.dual-twice for F in BooleanFunction show dual(dual(F)) is F
claim b7.and-influence for F, G in BooleanFunction show I(both(F, G)) <= I(F) + I(G)
claim b7.and-chance for F, G in BooleanFunction show Prob(both(F, G)) >= Prob(F) + Prob(G) - 1
claim b7.dictator-depth for a in Input show dtd(dictator(a)) == 1
claim b7.dictator-stability for a in Input, rho in real show Stab(dictator(a), rho) == rho
claim b7.dictator-distance for F in BooleanFunction, a in Input show dist(F, dictator(a)) == (1 - coefficient(F, one(a)))/2
claim b7.all-chance show Prob(all_of) == 1/2^inputs
claim b7.all-coefficient for S in Subset given card(S) >= 1 show abs(coefficient(all_of, S)) == 2/2^inputs
claim b7.triangle for F, G, H in BooleanFunction show dist(F, H) <= dist(F, G) + dist(G, H)
claim b7.same-spectrum for F, G in BooleanFunction given forall S in Subset: coefficient(F, S) == coefficient(G, S) show F is G
claim b7.sum-of-coefficients for F in BooleanFunction show abs(sum(S in Subset: coefficient(F, S))) == 1
claim b7.autocorrelation for F in BooleanFunction, R in Subset given card(R) > 0
  show sum(S in Subset: coefficient(F, S)*coefficient(F, plus(S, R))) == 0
claim b7.fourth for F in BooleanFunction show sum(S in Subset: coefficient(F, S)^4) >= 1/2^inputs
claim b7.blr-sound for F in BooleanFunction
  show exists S in Subset: coefficient(F, S) >= average(fun y in Subset: average(fun z in Subset: output(F, y)*output(F, z)*output(F, plus(y, z))))
claim b7.sign-rounding for F in BooleanFunction, e(Subset) in real
  show average(fun y in Subset: [holds(F, y) != (e(y) < 0)]) <= sum(S in Subset: (coefficient(F, S) - hat(e, S))^2)
claim b7.truncation for F in BooleanFunction, k in natural
  show average(fun y in Subset: (output(F, y) - sum(S in Subset where card(S) <= k: coefficient(F, S)*u(S, y)))^2) == Tail(F, k)
claim b7.light for F in BooleanFunction, tau in real given tau > 0
  show sum(S in Subset where abs(coefficient(F, S)) < tau: coefficient(F, S)^2) <= tau*sum(S in Subset: abs(coefficient(F, S)))
claim b7.real-poincare for e(Subset) in real
  show average(fun y in Subset: e(y)^2) - average(e)^2 <= sum(a in Input: average(fun y in Subset: (e(y) - e(toggle(y, a)))^2))/4
claim b7.equal-influences for F in BooleanFunction, a in Input given forall b in Input: Inf(F, b) == Inf(F, a)
  show Inf(F, a) >= (1 - Ex(F)^2)/inputs
claim b7.low-l1 for F in BooleanFunction show L1(F, 1) <= 1 + sqrt(inputs)
claim b7.depth-chance for F in BooleanFunction, y in Subset given holds(F, y) show Prob(F) >= 1/2^dtd(F)
claim b7.pin-mean for F in BooleanFunction, a in Input show Ex(pin(F, a, false)) == Ex(F) + coefficient(F, one(a))
