rocheck 1

# Facts and exercises from the first chapters of a textbook on Boolean functions. Model-written, with no hints.

import circuits

def flip(y in Subset, a in Input) in Subset =
  subset(fun b in Input: if b is a then not has(y, b) else has(y, b))
def xor(y, z in Subset) in Subset = subset(fun b in Input: not (has(y, b) iff has(z, b)))
def neg(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def single(a in Input) in Subset = subset(fun b in Input: b is a)
def Inf(h in BooleanFunction, a in Input) =
  average(fun y in Subset: [output(h, y) != output(h, flip(y, a))])
def TotInf(h in BooleanFunction) = sum(a in Input: Inf(h, a))
def mean_of(h in BooleanFunction) = average(fun y in Subset: output(h, y))
def Var(h in BooleanFunction) = average(fun y in Subset: (output(h, y) - mean_of(h))^2)
def dist(g, h in BooleanFunction) = average(fun y in Subset: [output(g, y) != output(h, y)])
def W(h in BooleanFunction, k in int) = sum(S in Subset where card(S) == k: coefficient(h, S)^2)
def Stab(h in BooleanFunction, rho in real) = sum(S in Subset: rho^card(S)*coefficient(h, S)^2)
def NS(h in BooleanFunction, delta in real) = 1/2 - Stab(h, 1 - 2*delta)/2
def below(y, z in Subset) = forall b in Input: has(y, b) implies has(z, b)
def mono(h in BooleanFunction) = forall y, z in Subset: below(y, z) implies output(h, z) <= output(h, y)
def maj in BooleanFunction = tabulate(fun y in Subset: card(y) > inputs/2)
def any_or in BooleanFunction = tabulate(fun y in Subset: card(y) >= 1)
def par(S in Subset) in BooleanFunction = tabulate(fun y in Subset: u(S, y) == -1)

claim b5.variance-pairs for F in BooleanFunction
  show Var(F) == 2*average(fun y in Subset: average(fun z in Subset: [output(F, y) != output(F, z)]))
claim b5.variance-range for F in BooleanFunction show 0 <= Var(F) <= 1
claim b5.covariance for F, G in BooleanFunction
  show average(fun y in Subset: output(F, y)*output(G, y)) - mean_of(F)*mean_of(G)
    == sum(S in Subset where card(S) > 0: coefficient(F, S)*coefficient(G, S))
claim b5.one-large for F in BooleanFunction show count(S in Subset: abs(coefficient(F, S)) > 3/4) <= 1
claim b5.two-coefficients for F in BooleanFunction, S, R in Subset
  given S is not R
  show abs(coefficient(F, S)) + abs(coefficient(F, R)) <= 1
claim b5.small-coefficient for F in BooleanFunction
  show exists S in Subset: abs(coefficient(F, S)) <= 2^(-inputs/2)
claim b5.nonzero for F in BooleanFunction show exists S in Subset: coefficient(F, S) != 0
claim b5.l1-root for F in BooleanFunction show sum(S in Subset: abs(coefficient(F, S))) <= 2^(inputs/2)
claim b5.sup-norm for e(Subset) in real, y in Subset show abs(e(y)) <= sum(S in Subset: abs(hat(e, S)))
claim b5.coefficient-l1 for e(Subset) in real, S in Subset
  show abs(hat(e, S)) <= average(fun y in Subset: abs(e(y)))
claim b5.density for e(Subset) in real, S in Subset
  given forall y in Subset: e(y) >= 0
  given average(e) == 1
  show abs(hat(e, S)) <= 1
claim b5.odd-spectrum for F in BooleanFunction, S in Subset, m in natural
  given forall y in Subset: output(F, neg(y)) == -output(F, y)
  given card(S) == 2*m
  show coefficient(F, S) == 0
claim b5.parity-spectrum for S, R in Subset show coefficient(par(S), R) == [R is S]
claim b5.parity-influence for S in Subset show TotInf(par(S)) == card(S)
claim b5.parity-stability for S in Subset, rho in real show Stab(par(S), rho) == rho^card(S)
claim b5.parities-far for S, R in Subset given S is not R show dist(par(S), par(R)) == 1/2
claim b5.or-mean show mean_of(any_or) == 2^(1 - inputs) - 1
claim b5.or-influence show TotInf(any_or) == inputs*2^(1 - inputs)
claim b5.or-depth show dtd(any_or) == inputs
claim b5.majority-monotone show mono(maj)
claim b5.majority-balanced for m in natural given inputs == 2*m + 1 show mean_of(maj) == 0
claim b5.majority-influence show TotInf(maj) <= sqrt(inputs)
claim b5.majority-best for F in BooleanFunction given mono(F) show TotInf(F) <= TotInf(maj)
claim b5.monotone-squares for F in BooleanFunction given mono(F) show sum(a in Input: Inf(F, a)^2) <= 1
claim b5.monotone-level-one for F in BooleanFunction
  given mono(F)
  show TotInf(F) == sum(a in Input: coefficient(F, single(a)))
claim b5.monotone-small for F in BooleanFunction
  given mono(F)
  show exists a in Input: Inf(F, a) <= 1/sqrt(inputs)
claim b5.influence-by-depth for F in BooleanFunction show count(a in Input: Inf(F, a) > 0) <= 2^dtd(F)
claim b5.least-influence for F in BooleanFunction, a in Input
  given Inf(F, a) > 0
  show Inf(F, a) >= 2^(-dtd(F))
claim b5.osss for F in BooleanFunction, m in real
  given forall a in Input: Inf(F, a) <= m
  show Var(F) <= dtd(F)*m
claim b5.full-influence for F in BooleanFunction, a in Input given TotInf(F) == inputs show Inf(F, a) == 1
claim b5.poincare-equality for F in BooleanFunction, S in Subset
  given TotInf(F) == Var(F) and card(S) >= 2
  show coefficient(F, S) == 0
claim b5.level-influence for F in BooleanFunction, k in natural show k*W(F, k) <= TotInf(F)
claim b5.tail-step for F in BooleanFunction, k in natural show Tail(F, k) == W(F, k + 1) + Tail(F, k + 1)
claim b5.levels-influence for F in BooleanFunction show TotInf(F) == sum(k in 0..inputs: k*W(F, k))
claim b5.influence-tail for F in BooleanFunction, k in natural show TotInf(F) <= k + inputs*Tail(F, k)
claim b5.second-moment for F in BooleanFunction
  show average(fun y in Subset: count(a in Input: output(F, y) != output(F, flip(y, a)))^2)
    == sum(S in Subset: card(S)^2*coefficient(F, S)^2)
claim b5.noise-range for F in BooleanFunction, delta in real given 0 <= delta <= 1/2 show 0 <= NS(F, delta) <= 1/2
claim b5.noise-order for F in BooleanFunction, delta, eps in real
  given 0 <= delta <= eps <= 1/2
  show NS(F, delta) <= NS(F, eps)
claim b5.noise-variance for F in BooleanFunction, delta in real
  given 0 <= delta <= 1/2
  show NS(F, delta) >= delta*Var(F)
claim b5.noise-double for F in BooleanFunction, delta in real
  given 0 <= delta <= 1/4
  show NS(F, 2*delta) <= 2*NS(F, delta)
claim b5.stability-levels for F in BooleanFunction, rho in real
  given 0 <= rho <= 1
  show Stab(F, rho) <= W(F, 0) + rho*W(F, 1) + rho^2
claim b5.stability-tail for F in BooleanFunction, rho in real, k in natural
  given 0 <= rho <= 1
  show Stab(F, rho) >= rho^k*(1 - Tail(F, k))
claim b5.stability-jensen for F in BooleanFunction, rho in real
  given 0 < rho <= 1
  show Stab(F, rho) >= rho^TotInf(F)
claim b5.stability-square for F in BooleanFunction, rho in real show Stab(F, rho)^2 <= Stab(F, rho^2)
claim b5.stability-close for F, G in BooleanFunction, rho in real
  given 0 <= rho <= 1
  show abs(Stab(F, rho) - Stab(G, rho)) <= 4*dist(F, G)
claim b5.total-close for F, G in BooleanFunction show abs(TotInf(F) - TotInf(G)) <= 2*inputs*dist(F, G)
claim b5.variance-close for F, G in BooleanFunction show abs(Var(F) - Var(G)) <= 4*dist(F, G)
claim b5.pinned-total for F in BooleanFunction, a in Input
  show TotInf(F) == Inf(F, a) + (TotInf(pin(F, a, true)) + TotInf(pin(F, a, false)))/2
claim b5.pinned-distance for F in BooleanFunction, a in Input show dist(F, pin(F, a, true)) == Inf(F, a)/2
claim b5.linear for F in BooleanFunction
  given forall y, z in Subset: output(F, xor(y, z)) == output(F, y)*output(F, z)
  show exists S in Subset: coefficient(F, S) == 1
claim b5.junta-depth for F in BooleanFunction, J in Subset
  given forall y, z in Subset: (forall b in Input: has(J, b) implies (has(y, b) iff has(z, b)))
    implies output(F, y) == output(F, z)
  show dtd(F) <= card(J)
claim b5.junta-weight for F in BooleanFunction, J in Subset
  show sum(S in Subset where not below(S, J): coefficient(F, S)^2) <= sum(a in Input where not has(J, a): Inf(F, a))
claim b5.subsets for J in Subset show count(S in Subset: below(S, J)) == 2^card(J)
claim b5.level-size for k in natural show count(S in Subset: card(S) == k) == binomial(inputs, k)
claim b5.size-variance show average(fun y in Subset: (card(y) - inputs/2)^2) == inputs/4
claim b5.depth-one for F in BooleanFunction given dtd(F) <= 1 show W(F, 0) + W(F, 1) == 1
