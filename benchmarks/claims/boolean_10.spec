rocheck 1

# Everyday claims on Boolean functions, from a textbook's first four chapters. Model-written, with no hints.

import circuits

def flip(y in Subset, a in Input) in Subset =
  subset(fun b in Input: if b is a then not has(y, b) else has(y, b))
def xor(y, z in Subset) in Subset = subset(fun b in Input: not (has(y, b) iff has(z, b)))
def Inf(h in BooleanFunction, a in Input) =
  average(fun y in Subset: [output(h, y) != output(h, flip(y, a))])
def TotInf(h in BooleanFunction) = sum(a in Input: Inf(h, a))
def bias_of(h in BooleanFunction) = average(fun y in Subset: output(h, y))
def inner(e(Subset), h(Subset) in real) = average(fun y in Subset: e(y)*h(y))
def Low(h in BooleanFunction, k in real) = sum(S in Subset where card(S) <= k: coefficient(h, S)^2)
def NS(h in BooleanFunction, delta in real) = sum(S in Subset: (1 - (1 - 2*delta)^card(S))*coefficient(h, S)^2)/2
def sensitive(h in BooleanFunction, y in Subset) = sum(a in Input: [holds(h, y) != holds(h, flip(y, a))])
def monotone(h in BooleanFunction) = forall y in Subset, a in Input: output(h, put(y, a, true)) <= output(h, put(y, a, false))
def either(g, h in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: holds(g, y) or holds(h, y))

claim b10.cauchy for e(Subset), h(Subset) in real show inner(e, h)^2 <= inner(e, e)*inner(h, h)
claim b10.bessel for e(Subset) in real, k in natural show sum(S in Subset where card(S) <= k: hat(e, S)^2) <= inner(e, e)
claim b10.linear for e(Subset), h(Subset) in real, c in real, S in Subset
  show hat(fun y in Subset: e(y) + c*h(y), S) == hat(e, S) + c*hat(h, S)
claim b10.indicator for F in BooleanFunction
  show sum(S in Subset: hat(fun y in Subset: [holds(F, y)], S)^2) == (1 - bias_of(F))/2
claim b10.point for z, S in Subset show hat(fun y in Subset: [y is z], S) == u(S, z)/2^inputs
claim b10.bounded for e(Subset) in real given forall y in Subset: abs(e(y)) <= 1 show sum(S in Subset: hat(e, S)^2) <= 1
claim b10.variance-product for F in BooleanFunction
  show 1 - bias_of(F)^2 == 4*average(fun y in Subset: [holds(F, y)])*average(fun y in Subset: [not holds(F, y)])
claim b10.low-high for F in BooleanFunction, k in real show Low(F, k) + Tail(F, k) == 1
claim b10.low-markov for F in BooleanFunction show Low(F, 2*TotInf(F)) >= 1/2
claim b10.low-l1 for F in BooleanFunction, k in real show Low(F, k) <= L1(F, k)
claim b10.low-large for F in BooleanFunction, k in natural given Tail(F, k) <= 1/2
  show exists S in Subset: card(S) <= k and coefficient(F, S) != 0
claim b10.near-parity for F in BooleanFunction, S, R in Subset, eps in real
  given coefficient(F, S) >= 1 - eps and R is not S show abs(coefficient(F, R)) <= eps
claim b10.fourth for F in BooleanFunction, m in real given forall S in Subset: coefficient(F, S)^2 <= m
  show sum(S in Subset: coefficient(F, S)^4) <= m
claim b10.gowers for F in BooleanFunction
  show average(fun z in Subset: average(fun y in Subset: output(F, y)*output(F, xor(y, z)))^2) == sum(S in Subset: coefficient(F, S)^4)
claim b10.shift-mean for F in BooleanFunction
  show average(fun z in Subset: average(fun y in Subset: output(F, y)*output(F, xor(y, z)))) >= 0
claim b10.flip-correlation for F in BooleanFunction, a in Input
  show average(fun y in Subset: output(F, y)*output(F, flip(y, a))) == 1 - 2*Inf(F, a)
claim b10.coefficient-influence for F in BooleanFunction, S in Subset
  show card(S)*abs(coefficient(F, S)) <= TotInf(F)
claim b10.influence-chance for F in BooleanFunction, a in Input show Inf(F, a) <= 2*average(fun y in Subset: [holds(F, y)])
claim b10.influence-average for F in BooleanFunction show exists a in Input: inputs*Inf(F, a) <= TotInf(F)
claim b10.influence-few for F in BooleanFunction show count(a in Input: Inf(F, a) >= 1/2) <= 2*dtd(F)
claim b10.influence-or for F, G in BooleanFunction, a in Input show Inf(either(F, G), a) <= Inf(F, a) + Inf(G, a)
claim b10.influence-top for F in BooleanFunction
  show TotInf(F) >= inputs*coefficient(F, subset(fun b in Input: true))^2
claim b10.influence-balanced for F in BooleanFunction given 2*count(y in Subset: holds(F, y)) == 2^inputs show TotInf(F) >= 1
claim b10.boundary for F in BooleanFunction show average(fun y in Subset: [sensitive(F, y) > 0]) <= TotInf(F)
claim b10.sensitivity-root for F in BooleanFunction show average(fun y in Subset: sqrt(sensitive(F, y))) <= sqrt(TotInf(F))
claim b10.sensitivity-depth for F in BooleanFunction show average(fun y in Subset: sensitive(F, y)^2) <= dtd(F)^2
claim b10.noise-influence for F in BooleanFunction, delta in real given 0 <= delta <= 1 show NS(F, delta) <= delta*TotInf(F)
claim b10.noise-depth for F in BooleanFunction, delta in real given 0 <= delta <= 1/2 show NS(F, delta) <= delta*dtd(F)
claim b10.noise-half for F in BooleanFunction show NS(F, 1/2) == (1 - bias_of(F)^2)/2
claim b10.noise-sum for F in BooleanFunction, s, t in real given 0 <= s <= 1/2 and 0 <= t <= 1/2
  show NS(F, s + t - 2*s*t) <= NS(F, s) + NS(F, t)
claim b10.monotone-root for F in BooleanFunction given monotone(F) show TotInf(F) <= sqrt(inputs*(1 - bias_of(F)^2))
claim b10.monotone-pins for F in BooleanFunction, a in Input given monotone(F)
  show bias_of(pin(F, a, false)) - bias_of(pin(F, a, true)) == 2*Inf(F, a)
claim b10.monotone-or for F, G in BooleanFunction given monotone(F) and monotone(G) show monotone(either(F, G))
claim b10.monotone-size for F in BooleanFunction given monotone(F)
  show average(fun y in Subset: [holds(F, y)]*card(y)) >= average(fun y in Subset: [holds(F, y)])*inputs/2
claim b10.depth-or for F, G in BooleanFunction show TotInf(either(F, G)) <= dtd(F) + dtd(G)
claim b10.depth-l1 for F in BooleanFunction given dtd(F) <= 3 show sum(S in Subset: abs(coefficient(F, S))) <= 8
claim b10.depth-sparse for F in BooleanFunction, k in natural given dtd(F) <= k show count(S in Subset: coefficient(F, S) != 0) <= 4^k
claim b10.depth-variance for F in BooleanFunction show 1 - bias_of(F)^2 <= dtd(F)
claim b10.depth-restricted for F in BooleanFunction, r in Restriction show TotInf(restrict(F, r)) <= dtd(F)
claim b10.depth-full for F in BooleanFunction given TotInf(F) > inputs - 1 show dtd(F) == inputs
