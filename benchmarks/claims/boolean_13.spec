rocheck 1

# Everyday claims on Boolean functions, trees and restrictions. Model-written, with no hints.

import circuits

def flipped(y in Subset, a in Input) in Subset = subset(fun b in Input: has(y, b) iff b is not a)
def set_to(y in Subset, a in Input, c in bool) in Subset = subset(fun b in Input: if b is a then c else has(y, b))
def only_(a in Input) in Subset = subset(fun b in Input: b is a)
def xor(y, z in Subset) in Subset = subset(fun b in Input: (has(y, b) and not has(z, b)) or (has(z, b) and not has(y, b)))
def comp(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def cap(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) and has(z, b))
def cup(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) or has(z, b))
def leq(y, z in Subset) in bool = forall b in Input: has(y, b) implies has(z, b)
def hamming(y, z in Subset) = count(b in Input: has(y, b) != has(z, b))
def sgn(y in Subset, a in Input) = if has(y, a) then -1 else 1
def infl(F in BooleanFunction, a in Input) = count(y in Subset: holds(F, y) != holds(F, flipped(y, a)))/2^inputs
def sens(F in BooleanFunction, y in Subset) = count(a in Input: holds(F, y) != holds(F, flipped(y, a)))
def TI(F in BooleanFunction) = sum(a in Input: infl(F, a))
def relevant(F in BooleanFunction, a in Input) in bool = exists y in Subset: holds(F, y) != holds(F, flipped(y, a))
def mean(F in BooleanFunction) = average(fun y in Subset: output(F, y))
def acc(F in BooleanFunction) = average(fun y in Subset: [holds(F, y)])
def dist(F, G in BooleanFunction) = average(fun y in Subset: [holds(F, y) != holds(G, y)])
def W(F in BooleanFunction, k in int) = sum(S in Subset where card(S) == k: coefficient(F, S)^2)
def Stab(F in BooleanFunction, rho in real) = sum(S in Subset: rho^card(S)*coefficient(F, S)^2)
def NS(F in BooleanFunction, delta in real) = 1/2 - Stab(F, 1 - 2*delta)/2
def norm1(F in BooleanFunction) = sum(S in Subset: abs(coefficient(F, S)))
def mono(F in BooleanFunction) in bool = forall y, z in Subset: leq(y, z) implies output(F, z) <= output(F, y)
def fixed(F in BooleanFunction, a in Input, c in bool) in BooleanFunction = tabulate(fun y in Subset: holds(F, set_to(y, a, c)))
def neg(F in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: not holds(F, y))
def AND(F, G in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: holds(F, y) and holds(G, y))
def XOR(F, G in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: holds(F, y) != holds(G, y))

claim b13.few-relevant-inputs
  for F in BooleanFunction
  show count(a in Input: relevant(F, a)) < 2^dtd(F)

claim b13.relevant-shows-in-the-spectrum
  for F in BooleanFunction, a in Input
  show relevant(F, a) iff exists S in Subset: has(S, a) and coefficient(F, S) != 0

claim b13.depth-below-relevant
  for F in BooleanFunction
  show dtd(F) <= count(a in Input: relevant(F, a))

claim b13.level-one-weight-one
  for F in BooleanFunction given W(F, 1) == 1
  show exists a in Input: (forall y in Subset: output(F, y) == sgn(y, a)) or (forall y in Subset: output(F, y) == -sgn(y, a))

claim b13.disjoint-supports-are-independent
  for F, G in BooleanFunction given forall a in Input: infl(F, a) == 0 or infl(G, a) == 0
  show acc(AND(F, G)) == acc(F)*acc(G)

claim b13.xor-with-a-fresh-bit
  for F in BooleanFunction, a in Input given infl(F, a) == 0
  show mean(tabulate(fun y in Subset: holds(F, y) != has(y, a))) == 0

claim b13.shannon-expansion
  for F in BooleanFunction, a in Input, y in Subset
  show output(F, y) == (1 + sgn(y, a))/2*output(fixed(F, a, false), y) + (1 - sgn(y, a))/2*output(fixed(F, a, true), y)

claim b13.fixing-can-raise-the-mean
  for F in BooleanFunction, a in Input
  show max(mean(fixed(F, a, true)), mean(fixed(F, a, false))) == mean(F) + abs(coefficient(F, only_(a)))

claim b13.influence-is-a-distance
  for F in BooleanFunction, a in Input
  show dist(F, fixed(F, a, true)) == infl(F, a)/2

claim b13.some-question-helps
  for F in BooleanFunction given dtd(F) >= 1
  show exists a in Input: dtd(fixed(F, a, true)) < dtd(F) and dtd(fixed(F, a, false)) < dtd(F)

claim b13.monotone-conjunction
  for F, G in BooleanFunction given mono(F) and mono(G)
  show mono(AND(F, G))

claim b13.monotone-dual
  for F in BooleanFunction given mono(F)
  show mono(tabulate(fun y in Subset: not holds(F, comp(y))))

claim b13.monotone-union
  for F in BooleanFunction, y, z in Subset given mono(F)
  show output(F, cup(y, z)) <= min(output(F, y), output(F, z))

claim b13.monotone-tree-influence
  for F in BooleanFunction given mono(F)
  show TI(F) <= sqrt(dtd(F))

claim b13.monotone-is-concentrated
  for F in BooleanFunction, eps in real given mono(F) and eps > 0
  show Tail(F, sqrt(inputs)/eps) <= eps

claim b13.noise-sensitivity-is-subadditive
  for F in BooleanFunction, delta in real given 0 <= delta <= 1/4
  show NS(F, 2*delta) <= 2*NS(F, delta)

claim b13.noise-sensitivity-lower
  for F in BooleanFunction, delta in real given 0 <= delta <= 1/2
  show NS(F, delta) >= delta*(1 - mean(F)^2)

claim b13.noise-sensitivity-by-definition
  for F in BooleanFunction, delta in real given 0 < delta < 1
  show average(fun y in Subset: sum(z in Subset: delta^hamming(y, z)*(1 - delta)^(inputs - hamming(y, z))*[holds(F, y) != holds(F, z)])) == NS(F, delta)

claim b13.stability-by-levels
  for F in BooleanFunction, rho in real
  show Stab(F, rho) == sum(k in 0..inputs: rho^k*W(F, k))

claim b13.influence-by-tails
  for F in BooleanFunction
  show TI(F) == sum(k in 0..inputs - 1: Tail(F, k))

claim b13.some-level-is-heavy
  for F in BooleanFunction
  show exists k in 0..inputs: W(F, k) >= 1/(inputs + 1)

claim b13.stability-is-log-convex
  for F in BooleanFunction, rho, sigma in real given 0 <= rho and 0 <= sigma
  show Stab(F, rho*sigma)^2 <= Stab(F, rho^2)*Stab(F, sigma^2)

claim b13.norm-of-an-xor
  for F, G in BooleanFunction
  show norm1(XOR(F, G)) <= norm1(F)*norm1(G)

claim b13.small-norm-has-a-heavy-coefficient
  for F in BooleanFunction
  show exists S in Subset: abs(coefficient(F, S))*norm1(F) >= 1

claim b13.negation-keeps-the-norm
  for F in BooleanFunction
  show norm1(neg(F)) == norm1(F) and dtd(neg(F)) == dtd(F)

claim b13.flat-spectrum-has-half-influences
  for F in BooleanFunction, a in Input given forall S in Subset: coefficient(F, S)^2 == 2^(-inputs)
  show infl(F, a) == 1/2

claim b13.covering-radius
  for F in BooleanFunction
  show exists S in Subset: abs(average(fun y in Subset: output(F, y)*u(S, y))) >= 2^(-inputs/2)

claim b13.blr-completeness
  for S, y, z in Subset
  let F = tabulate(fun w in Subset: (-1)^count(a in Input: has(S, a) and has(w, a)) < 0)
  show holds(F, xor(y, z)) == (holds(F, y) != holds(F, z))

claim b13.blr-finds-a-parity
  for F in BooleanFunction, eps in real
  given average(fun y in Subset: average(fun z in Subset: [output(F, y)*output(F, z) != output(F, xor(y, z))])) <= eps
  show exists S in Subset: average(fun y in Subset: [output(F, y) != u(S, y)]) <= eps

claim b13.local-correction
  for F in BooleanFunction, S, y in Subset, eps in real given average(fun z in Subset: [output(F, z) != u(S, z)]) <= eps
  show average(fun z in Subset: [output(F, z)*output(F, xor(y, z)) == u(S, y)]) >= 1 - 2*eps

claim b13.hamming-triangle
  for y, z, w in Subset
  show hamming(y, w) <= hamming(y, z) + hamming(z, w)

claim b13.inner-product-from-distance
  for y, z in Subset
  show sum(a in Input: sgn(y, a)*sgn(z, a)) == inputs - 2*hamming(y, z)

claim b13.a-ball-is-small
  for z in Subset, k in natural
  show count(y in Subset: hamming(y, z) <= k) == sum(j in 0..k: binomial(inputs, j))

claim b13.neighbours
  for z in Subset
  show count(y in Subset: hamming(y, z) == 1) == inputs

claim b13.edges-of-the-cube
  show sum(y in Subset: card(y)) == inputs*2^(inputs - 1)

claim b13.sets-with-an-input
  for a in Input, k in natural given k >= 1
  show count(S in Subset: has(S, a) and card(S) == k) == binomial(inputs - 1, k - 1)

claim b13.majority-is-odd
  for m in natural, y in Subset given inputs == 2*m + 1
  let Maj = tabulate(fun z in Subset: sum(a in Input: sgn(z, a)) < 0)
  show output(Maj, comp(y)) == -output(Maj, y) and mean(Maj) == 0

claim b13.majority-influence
  for m in natural, a in Input given inputs == 2*m + 1
  show infl(tabulate(fun z in Subset: card(z) > m), a) == binomial(2*m, m)/4^m

claim b13.threshold-sensitivity
  for k in natural, y in Subset given card(y) == k
  show sens(tabulate(fun z in Subset: card(z) >= k), y) == k

claim b13.threshold-is-evasive
  given inputs >= 1
  show dtd(tabulate(fun z in Subset: card(z) >= 1)) == inputs

claim b13.sensitive-points-are-rare
  for F in BooleanFunction, k in real given k > 0
  show average(fun y in Subset: [sens(F, y) >= k]) <= TI(F)/k

claim b13.shallow-means-stable
  for F in BooleanFunction, delta in real given 0 <= delta <= 1
  show NS(F, delta) <= delta*dtd(F)

claim b13.near-a-shallow-tree
  for F, G in BooleanFunction
  show Tail(F, dtd(G)) <= 4*dist(F, G)

claim b13.shallow-trees-have-a-heavy-low-coefficient
  for F in BooleanFunction
  show exists S in Subset: card(S) <= dtd(F) and abs(coefficient(F, S)) >= 2^(-dtd(F))

claim b13.hypothesis-from-one-coefficient
  for F in BooleanFunction, S in Subset
  show max(average(fun y in Subset: [output(F, y) == u(S, y)]), average(fun y in Subset: [output(F, y) == -u(S, y)])) == 1/2 + abs(coefficient(F, S))/2

claim b13.randomised-rounding
  for F in BooleanFunction, h(Subset) in real given forall y in Subset: -1 <= h(y) <= 1
  show average(fun y in Subset: abs(output(F, y) - h(y)))/2 == (1 - sum(S in Subset: coefficient(F, S)*hat(h, S)))/2

claim b13.clipping-helps
  for F in BooleanFunction, h(Subset) in real
  show average(fun y in Subset: (output(F, y) - max(-1, min(1, h(y))))^2) <= sum(S in Subset: (coefficient(F, S) - hat(h, S))^2)

claim b13.restricting-a-negation
  for F in BooleanFunction, r in Restriction
  show restrict(neg(F), r) is neg(restrict(F, r))

claim b13.fixed-inputs-have-no-influence
  for F in BooleanFunction, r in Restriction, a in Input given state(r, a) is Plus
  show infl(restrict(F, r), a) == 0

claim b13.two-inputs-stay-free
  for a, b in Input, q in real given a is not b and 0 <= q <= 1
  show under(q, fun r in Restriction: [state(r, a) is Free and state(r, b) is Free]) == q^2

claim b13.full-rate-changes-nothing
  for F in BooleanFunction, k in real
  show stays_deep(F, 1, k) == [dtd(F) >= k]

claim b13.survival-is-a-chance
  for F in BooleanFunction, q, k in real given 0 <= q <= 1
  show 0 <= stays_deep(F, q, k) <= 1

claim b13.many-stars-are-unlikely
  for q, k in real given 0 <= q <= 1 and k > 0
  show under(q, fun r in Restriction: [count(a in Input: state(r, a) is Free) >= k]) <= q*inputs/k

claim b13.wide-clause-is-killed
  for J in Subset, q in real given 0 <= q <= 1/2
  show under(q, fun r in Restriction: [not exists a in Input: has(J, a) and state(r, a) is Minus]) <= (3/4)^card(J)

claim b13.parity-survives
  for r in Restriction
  show dtd(restrict(tabulate(fun y in Subset: (-1)^card(y) == -1), r)) == count(a in Input: state(r, a) is Free)

claim b13.switching-for-a-cnf
  for K in Circuit, w, k in natural given depth(K) == 2 and 1 <= fan_in(K) <= w and k >= 1
  show stays_deep(computes(K), 1/(28*w), k) <= 4^(-k)

claim b13.restricted-level-one
  for F in BooleanFunction, q in real, a in Input given 0 <= q <= 1
  show under(q, fun r in Restriction: coefficient(restrict(F, r), only_(a))) == q*coefficient(F, only_(a))

claim b13.some-restriction-keeps-the-influence
  for F in BooleanFunction, q in real given 0 <= q <= 1
  show q*TI(F) <= under(q, fun r in Restriction: dtd(restrict(F, r)))
