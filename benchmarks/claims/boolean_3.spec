rocheck 1

# Further claims on Boolean functions, in other spellings again. Model-written, with no hints.

import circuits

def flip(y in Subset, a in Input) in Subset =
  subset(fun b in Input: if b is a then not has(y, b) else has(y, b))
def Inf(h in BooleanFunction, a in Input) =
  average(fun y in Subset: [holds(h, put(y, a, true)) != holds(h, put(y, a, false))])
def TotInf(h in BooleanFunction) = sum(a in Input: Inf(h, a))
def sens(h in BooleanFunction, y in Subset) = count(a in Input: holds(h, y) != holds(h, flip(y, a)))
def mu(h in BooleanFunction) = average(fun y in Subset: output(h, y))
def alpha(h in BooleanFunction) = average(fun y in Subset: [holds(h, y)])
def monotone(h in BooleanFunction) = forall y in Subset, a in Input:
  holds(h, put(y, a, false)) implies holds(h, put(y, a, true))
def parity in BooleanFunction = tabulate(fun y in Subset: (-1)^card(y) == -1)
def all_and in BooleanFunction = tabulate(fun y in Subset: forall a in Input: has(y, a))
def complement(y in Subset) in Subset = subset(fun b in Input: not has(y, b))

claim b3.constant for F in BooleanFunction given TotInf(F) == 0 show dtd(F) == 0
claim b3.constant-mean for F in BooleanFunction given dtd(F) == 0 show mu(F)^2 == 1
claim b3.parity-influence for a in Input show Inf(parity, a) == 1
claim b3.parity-depth show dtd(parity) == inputs
claim b3.and-mean show alpha(all_and) == 2^(-inputs)
claim b3.and-influence for a in Input show Inf(all_and, a) == 2^(1 - inputs)
claim b3.small-sets for F in BooleanFunction, a in Input show Inf(F, a) <= 2*alpha(F)
claim b3.isoperimetry for F in BooleanFunction show TotInf(F) >= 2*min(alpha(F), 1 - alpha(F))
claim b3.balanced for F in BooleanFunction given mu(F) == 0 show TotInf(F) >= 1
claim b3.most-sensitive for F in BooleanFunction, s in real
  given forall y in Subset: sens(F, y) <= s
  show TotInf(F) <= s
claim b3.some-point for F in BooleanFunction show exists y in Subset: sens(F, y) >= TotInf(F)
claim b3.monotone-depth for F in BooleanFunction given monotone(F) show TotInf(F)^2 <= dtd(F)
claim b3.monotone-sign for F in BooleanFunction, S in Subset
  given monotone(F) and card(S) == 1
  show coefficient(F, S) >= 0
claim b3.even for F in BooleanFunction, S in Subset
  given forall y in Subset: output(F, complement(y)) == output(F, y)
  given card(S) == 1
  show coefficient(F, S) == 0
claim b3.is-parity for F in BooleanFunction, S, y in Subset
  given coefficient(F, S) == 1
  show output(F, y) == u(S, y)
claim b3.agreement for F in BooleanFunction, S in Subset
  show average(fun y in Subset: [output(F, y) == u(S, y)]) == 1/2 + coefficient(F, S)/2
claim b3.norm-order for F in BooleanFunction, s, k in real given s <= k show L1(F, s) <= L1(F, k)
claim b3.low-weight for F in BooleanFunction, k in real show 1 - Tail(F, k) <= L1(F, k)
claim b3.top-tail for F in BooleanFunction show Tail(F, inputs) == 0
claim b3.tail-influence for F in BooleanFunction, eps in real
  given eps > 0
  show Tail(F, TotInf(F)/eps) <= eps
claim b3.squares for F in BooleanFunction show sum(a in Input: Inf(F, a)^2) <= TotInf(F)
claim b3.light for F in BooleanFunction, tau in real
  given tau > 0
  show sum(S in Subset where abs(coefficient(F, S)) <= tau: coefficient(F, S)^2)
    <= tau*sum(S in Subset: abs(coefficient(F, S)))
claim b3.influential for F in BooleanFunction, tau in real
  given tau > 0
  show count(a in Input: Inf(F, a) >= tau) <= TotInf(F)/tau
claim b3.restricted-mean for F in BooleanFunction, q in real
  given 0 <= q <= 1
  show under(q, fun r in Restriction: mu(restrict(F, r))) == mu(F)
claim b3.linear-variance for w(Input) in real
  show average(fun y in Subset: sum(a in Input: w(a)*(1 - 2*[has(y, a)]))^2) == sum(a in Input: w(a)^2)
