rocheck 1

# Everyday claims on Boolean functions, trees and restrictions, in four sets that each have their own
# definitions. Model-written, with no hints.

import circuits

def toggled(y in Subset, a in Input) in Subset = subset(fun b in Input: if b is a then not has(y, b) else has(y, b))
def negated_point(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def added(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) != has(z, b))
def meet(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) and has(z, b))
def join(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) or has(z, b))
def spliced(J, y, z in Subset) in Subset = subset(fun b in Input: if has(J, b) then has(y, b) else has(z, b))
def pm(y in Subset, a in Input) = if has(y, a) then -1 else 1
def part_of(S, J in Subset) = forall a in Input: has(S, a) implies has(J, a)
def Inf(F in BooleanFunction, a in Input) = average(fun y in Subset: [holds(F, y) != holds(F, toggled(y, a))])
def Total(F in BooleanFunction) = sum(a in Input: Inf(F, a))
def volume(F in BooleanFunction) = average(fun y in Subset: [holds(F, y)])
def dist(F, G in BooleanFunction) = count(y in Subset: holds(F, y) != holds(G, y))/2^inputs
def increasing(F in BooleanFunction) = forall y, z in Subset: part_of(y, z) and holds(F, y) implies holds(F, z)
def linear(w(Input) in real, y in Subset) = sum(a in Input: w(a)*pm(y, a))
def energy(h(Subset) in real) = average(fun y in Subset: h(y)^2)

claim b11.subsets-of-a-set
  for J in Subset
  show count(S in Subset: part_of(S, J)) == 2^card(J)

claim b11.supersets-of-a-set
  for J in Subset
  show count(S in Subset: part_of(J, S)) == 2^(inputs - card(J))

claim b11.alternating-subsets
  for J in Subset given card(J) >= 1
  show sum(S in Subset where part_of(S, J): (-1)^card(S)) == 0

claim b11.binomial-over-subsets
  for J in Subset, z in real
  show sum(S in Subset where part_of(S, J): z^card(S)) == (1 + z)^card(J)

claim b11.parities-of-a-subcube
  for J, y in Subset
  show sum(S in Subset where part_of(S, J): u(S, y)) == 2^card(J)*[card(meet(J, y)) == 0]

claim b11.spectrum-of-a-subcube
  for J, S, z in Subset
  show hat(fun y in Subset: [forall a in Input: has(J, a) implies has(y, a) == has(z, a)], S)
    == (if part_of(S, J) then u(S, z)/2^card(J) else 0)

claim b11.norm-of-a-term
  for J in Subset
  show sum(S in Subset: abs(hat(fun y in Subset: [part_of(J, y)], S))) == 1

claim b11.junta-spectrum
  for F in BooleanFunction, J, S in Subset
  given forall y, z in Subset: meet(y, J) is meet(z, J) implies output(F, y) == output(F, z)
  given not part_of(S, J)
  show coefficient(F, S) == 0

claim b11.junta-norm
  for F in BooleanFunction, J in Subset
  given forall S in Subset: coefficient(F, S) != 0 implies part_of(S, J)
  show sum(S in Subset: abs(coefficient(F, S)))^2 <= 2^card(J)

claim b11.junta-influence
  for F in BooleanFunction, J in Subset
  given forall a in Input, y in Subset: not has(J, a) implies holds(F, toggled(y, a)) == holds(F, y)
  show Total(F) <= card(J)

claim b11.averaging-projects
  for F in BooleanFunction, J, y in Subset
  show average(fun z in Subset: output(F, spliced(J, y, z))) == sum(S in Subset where part_of(S, J): coefficient(F, S)*u(S, y))

claim b11.weight-inside-a-set
  for F in BooleanFunction, J in Subset
  show average(fun y in Subset: average(fun z in Subset: output(F, y)*output(F, spliced(J, y, z))))
    == sum(S in Subset where part_of(S, J): coefficient(F, S)^2)

claim b11.second-moment-of-a-form
  for w(Input) in real
  show average(fun y in Subset: linear(w, y)^2) == sum(a in Input: w(a)^2)

claim b11.odd-moment-of-a-form
  for w(Input) in real
  show average(fun y in Subset: linear(w, y)^3) == 0

claim b11.form-is-subgaussian
  for w(Input), lam in real
  show average(fun y in Subset: exp(lam*linear(w, y))) <= exp(lam^2*sum(a in Input: w(a)^2)/2)

claim b11.tail-of-a-form
  for w(Input), s in real given s > 0 and sum(a in Input: w(a)^2) == 1
  show average(fun y in Subset: [linear(w, y) >= s]) <= exp(-s^2/2)

claim b11.chebyshev-for-a-form
  for w(Input), s in real given s > 0
  show average(fun y in Subset: [abs(linear(w, y)) >= s]) <= sum(a in Input: w(a)^2)/s^2

claim b11.khintchine-upper
  for w(Input) in real
  show average(fun y in Subset: abs(linear(w, y))) <= sqrt(sum(a in Input: w(a)^2))

claim b11.form-reaches-its-norm
  for w(Input) in real
  show exists y in Subset: linear(w, y) == sum(a in Input: abs(w(a)))

claim b11.spectrum-of-a-form
  for w(Input) in real, S in Subset given card(S) >= 2
  show hat(fun y in Subset: linear(w, y), S) == 0

claim b11.halfspace-is-monotone
  for w(Input), theta in real given forall a in Input: w(a) >= 0
  show increasing(tabulate(fun y in Subset: sum(a in Input where has(y, a): w(a)) >= theta))

claim b11.sign-correlates-with-its-form
  for F in BooleanFunction, w(Input) in real
  given forall y in Subset: output(F, y)*linear(w, y) >= 0
  show average(fun y in Subset: abs(linear(w, y))) == sum(a in Input: w(a)*average(fun y in Subset: output(F, y)*pm(y, a)))

claim b11.heavy-points-are-rare
  for eps in real given eps > 0
  show count(y in Subset: card(y) >= (1/2 + eps)*inputs) <= 2^inputs*exp(-2*eps^2*inputs)

claim b11.low-degree-test
  for F in BooleanFunction, h(Subset) in real, deg in natural
  given forall S in Subset: card(S) > deg implies hat(h, S) == 0
  show average(fun y in Subset: h(y)*output(F, y))^2 <= energy(h)*(1 - Tail(F, deg))

claim b11.truncation-is-best
  for F in BooleanFunction, h(Subset) in real, deg in natural
  given forall S in Subset: card(S) > deg implies hat(h, S) == 0
  show average(fun y in Subset: (output(F, y) - h(y))^2) >= Tail(F, deg)

claim b11.bounded-function-has-small-weight
  for h(Subset) in real, tau in real given tau > 0 and forall y in Subset: abs(h(y)) <= 1
  show count(S in Subset: abs(hat(h, S)) >= tau) <= 1/tau^2

claim b11.sign-of-the-low-part
  for F in BooleanFunction, deg in natural
  let low(y in Subset) = sum(S in Subset where card(S) <= deg: coefficient(F, S)*u(S, y))
  show dist(F, tabulate(fun y in Subset: low(y) < 0)) <= Tail(F, deg)

claim b11.uniform-approximation-bounds-the-tail
  for F in BooleanFunction, h(Subset), eps in real, deg in natural
  given forall S in Subset: card(S) > deg implies hat(h, S) == 0
  given forall y in Subset: abs(output(F, y) - h(y)) <= eps
  show Tail(F, deg) <= eps^2

claim b11.threshold-weight
  for F in BooleanFunction, c(Subset) in real, W in real
  given forall y in Subset: output(F, y)*sum(S in Subset: c(S)*u(S, y)) >= 1
  given sum(S in Subset: abs(c(S))) <= W
  show exists S in Subset: W*abs(coefficient(F, S)) >= 1

claim b11.parity-fools-shallow-trees
  for F in BooleanFunction given dtd(F) < inputs
  show average(fun y in Subset: [output(F, y) == (-1)^card(y)]) == 1/2

claim b11.odd-count-is-evasive
  for F in BooleanFunction given count(y in Subset: holds(F, y)) == 1
  show dtd(F) == inputs

claim b11.certificate
  for F in BooleanFunction, y in Subset
  show exists J in Subset: card(J) <= dtd(F) and forall z in Subset: output(F, spliced(J, y, z)) == output(F, y)

claim b11.shallow-trees-are-far-apart
  for F, G in BooleanFunction given F is not G
  show dist(F, G) >= 2^(-dtd(F) - dtd(G))

claim b11.rejects-a-subcube
  for F in BooleanFunction, k in natural given dtd(F) <= k and exists y in Subset: not holds(F, y)
  show count(y in Subset: not holds(F, y)) >= 2^(inputs - k)

claim b11.sizes-of-meet-and-join
  for y, z in Subset
  show card(added(y, z)) == card(join(y, z)) - card(meet(y, z))

claim b11.parity-by-overlap
  for S, y in Subset
  show u(S, y) == (-1)^card(meet(S, y))

claim b11.random-overlap
  for S in Subset
  show average(fun y in Subset: card(meet(S, y))) == card(S)/2

claim b11.disjoint-pairs
  show sum(y in Subset: count(z in Subset: card(meet(y, z)) == 0)) == 3^inputs

claim b11.shifting-many-inputs
  for F in BooleanFunction, J in Subset
  show average(fun y in Subset: [holds(F, y) != holds(F, added(y, J))]) <= sum(a in Input where has(J, a): Inf(F, a))

claim b11.up-and-down-sets
  for F, G in BooleanFunction given increasing(F)
  given forall y, z in Subset: part_of(y, z) and holds(G, z) implies holds(G, y)
  show average(fun y in Subset: [holds(F, y)]*[holds(G, y)]) <= volume(F)*volume(G)

claim b11.intersecting-family
  for F in BooleanFunction
  given forall y, z in Subset: holds(F, y) and holds(F, z) implies exists a in Input: has(y, a) and has(z, a)
  show count(y in Subset: holds(F, y)) <= 2^(inputs - 1)

claim b11.large-sets-cover
  for F in BooleanFunction, z in Subset given volume(F) > 1/2
  show exists y in Subset: holds(F, y) and holds(F, added(y, z))

claim b11.restricted-distance
  for F, G in BooleanFunction, q in real given 0 <= q <= 1
  show under(q, fun r in Restriction: dist(restrict(F, r), restrict(G, r))) == dist(F, G)

claim b11.restricted-squared-mean
  for F in BooleanFunction, q in real given 0 <= q <= 1
  show under(q, fun r in Restriction: average(fun y in Subset: output(restrict(F, r), y))^2)
    == sum(S in Subset: (1 - q)^card(S)*coefficient(F, S)^2)

claim b11.restriction-keeps-monotone
  for F in BooleanFunction, r in Restriction given increasing(F)
  show increasing(restrict(F, r))

claim b11.restriction-lowers-degree
  for F in BooleanFunction, r in Restriction, deg in natural given Tail(F, deg) == 0
  show Tail(restrict(F, r), deg) == 0

claim b11.restriction-lowers-the-norm
  for F in BooleanFunction, r in Restriction
  show L1(restrict(F, r), inputs) <= L1(F, inputs)

claim b11.degree-of-a-product
  for g(Subset), h(Subset) in real, j, k in natural, S in Subset
  given forall R in Subset: card(R) > j implies hat(g, R) == 0
  given forall R in Subset: card(R) > k implies hat(h, R) == 0
  given card(S) > j + k
  show hat(fun y in Subset: g(y)*h(y), S) == 0

claim b11.level-one-of-a-small-set
  for F in BooleanFunction
  show sum(a in Input: average(fun y in Subset: [holds(F, y)]*pm(y, a))^2) <= volume(F)*(1 - volume(F))

claim b11.relevant-inputs-by-degree
  for F in BooleanFunction, deg in natural given Tail(F, deg) == 0
  show count(a in Input: Inf(F, a) > 0) <= deg*2^(deg - 1)

claim b11.term-influence
  for J in Subset, a in Input given has(J, a)
  show Inf(tabulate(fun y in Subset: part_of(J, y)), a) == 2^(1 - card(J))

claim b11.pairwise-independent-bits
  for a, b in Input given a is not b
  show count(y in Subset: has(y, a) and not has(y, b)) == 2^inputs/4

def other(y in Subset, a in Input) in Subset = put(y, a, not has(y, a))
def one(a in Input) in Subset = subset(fun b in Input: b is a)
def two(a, c in Input) in Subset = subset(fun b in Input: b is a or b is c)
def nothing_set in Subset = subset(fun b in Input: false)
def everything in Subset = subset(fun b in Input: true)
def sum2(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) != has(z, b))
def anti(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def sub(S, J in Subset) = forall a in Input: not has(S, a) or has(J, a)
def bit(y in Subset, a in Input) = 1 - 2*[has(y, a)]
def D(h(Subset) in real, a in Input, y in Subset) = (h(put(y, a, false)) - h(put(y, a, true)))/2
def RInf(h(Subset) in real, a in Input) = average(fun y in Subset: D(h, a, y)^2)
def Inf2(F in BooleanFunction, a in Input) = average(fun y in Subset: [output(F, y) != output(F, other(y, a))])
def Total2(F in BooleanFunction) = sum(a in Input: Inf2(F, a))
def mu(F in BooleanFunction) = count(y in Subset: holds(F, y))/2^inputs
def s(F in BooleanFunction, y in Subset) = count(a in Input: holds(F, y) != holds(F, other(y, a)))
def up(F in BooleanFunction) = forall y in Subset, a in Input: holds(F, y) implies holds(F, put(y, a, true))
def biased(q in real, y in Subset) = q^card(y)*(1 - q)^(inputs - card(y))
def kernel(rho in real, y, z in Subset) = product(a in Input: if has(y, a) == has(z, a) then (1 + rho)/2 else (1 - rho)/2)
def Noisy(rho in real, h(Subset) in real, y in Subset) = sum(z in Subset: kernel(rho, y, z)*h(z))
def poly_at(c(Subset) in real, y in Subset) = sum(S in Subset: c(S)*u(S, y))

claim b11.bonami
  for h(Subset) in real, k in natural given forall S in Subset: hat(h, S) != 0 implies card(S) <= k
  show average(fun y in Subset: h(y)^4) <= 9^k*average(fun y in Subset: h(y)^2)^2

claim b11.biased-mean-size
  for q in real given 0 < q < 1
  show sum(y in Subset: biased(q, y)*card(y)) == q*inputs

claim b11.biased-term
  for q in real, J in Subset given 0 < q < 1
  show sum(y in Subset where sub(J, y): biased(q, y)) == q^card(J)

claim b11.biased-acceptance
  for F in BooleanFunction, q in real given 0 < q < 1
  show sum(y in Subset: biased(q, y)*output(F, y)) == sum(S in Subset: coefficient(F, S)*(1 - 2*q)^card(S))

claim b11.noise-keeps-signs
  for h(Subset), rho in real, y in Subset given -1 <= rho <= 1 and forall z in Subset: h(z) >= 0
  show Noisy(rho, h, y) >= 0

claim b11.noise-is-a-semigroup
  for h(Subset), rho, sigma in real, y in Subset
  show Noisy(rho, fun z in Subset: Noisy(sigma, h, z), y) == Noisy(rho*sigma, h, y)

claim b11.noise-contracts-in-l1
  for h(Subset), rho in real given 0 <= rho <= 1
  show average(fun y in Subset: abs(Noisy(rho, h, y))) <= average(fun y in Subset: abs(h(y)))

claim b11.derivatives-commute
  for h(Subset) in real, a, b in Input, y in Subset
  show D(fun z in Subset: D(h, a, z), b, y) == D(fun z in Subset: D(h, b, z), a, y)

claim b11.second-derivative
  for h(Subset) in real, a, b in Input given a is not b
  show average(fun y in Subset: D(fun z in Subset: D(h, a, z), b, y)) == hat(h, two(a, b))

claim b11.leibniz
  for g(Subset), h(Subset) in real, a in Input
  given forall y in Subset: abs(g(y)) <= 1 and abs(h(y)) <= 1
  show RInf(fun y in Subset: g(y)*h(y), a) <= 2*RInf(g, a) + 2*RInf(h, a)

claim b11.absolute-value-lowers-influence
  for h(Subset) in real, a in Input
  show RInf(fun y in Subset: abs(h(y)), a) <= RInf(h, a)

claim b11.lipschitz-variance
  for h(Subset) in real given forall y in Subset, a in Input: abs(h(y) - h(other(y, a))) <= 1
  show average(fun y in Subset: h(y)^2) - average(h)^2 <= inputs/4

claim b11.polynomial-correlation
  for F in BooleanFunction, c(Subset) in real
  show average(fun y in Subset: output(F, y)*poly_at(c, y)) == sum(S in Subset: c(S)*coefficient(F, S))

claim b11.polynomial-is-unique
  for c(Subset) in real, S in Subset given forall y in Subset: poly_at(c, y) == 0
  show c(S) == 0

claim b11.polynomial-error
  for F in BooleanFunction, c(Subset) in real
  show average(fun y in Subset: (output(F, y) - poly_at(c, y))^2) == sum(S in Subset: (coefficient(F, S) - c(S))^2)

claim b11.boolean-autocorrelation
  for F in BooleanFunction, R in Subset given card(R) > 0
  show sum(S in Subset: coefficient(F, S)*coefficient(F, sum2(S, R))) == 0

claim b11.indicator-weight
  for h(Subset) in real given forall y in Subset: h(y) == 0 or h(y) == 1
  show sum(S in Subset: hat(h, S)^2) == hat(h, nothing_set)

claim b11.density-collision
  for phi(Subset) in real given (forall y in Subset: phi(y) >= 0) and average(phi) == 1
  show average(fun y in Subset: abs(phi(y) - 1))^2 <= sum(S in Subset where card(S) > 0: hat(phi, S)^2)

claim b11.small-bias-fools
  for phi(Subset), h(Subset), eps in real
  given average(phi) == 1 and eps >= 0 and forall S in Subset: card(S) > 0 implies abs(hat(phi, S)) <= eps
  show abs(average(fun y in Subset: phi(y)*h(y)) - average(h)) <= eps*sum(S in Subset: abs(hat(h, S)))

claim b11.k-wise-fools-trees
  for F in BooleanFunction, phi(Subset) in real
  given average(phi) == 1 and forall S in Subset: 1 <= card(S) <= dtd(F) implies hat(phi, S) == 0
  show average(fun y in Subset: phi(y)*output(F, y)) == average(fun y in Subset: output(F, y))

claim b11.linear-means-parity
  for F in BooleanFunction given forall y, z in Subset: output(F, sum2(y, z)) == output(F, y)*output(F, z)
  show exists S in Subset: forall y in Subset: output(F, y) == u(S, y)

claim b11.full-coefficient-means-parity
  for F in BooleanFunction, S, y in Subset given coefficient(F, S) == -1
  show output(F, y) == -u(S, y)

claim b11.periodic-spectrum
  for F in BooleanFunction, z, S in Subset given (forall y in Subset: holds(F, sum2(y, z)) iff holds(F, y)) and u(S, z) == -1
  show coefficient(F, S) == 0

claim b11.unate-influence
  for F in BooleanFunction, a in Input given forall y in Subset: holds(F, put(y, a, true)) implies holds(F, put(y, a, false))
  show Inf2(F, a) == -coefficient(F, one(a))

claim b11.symmetric-monotone-influence
  for F in BooleanFunction, a in Input given up(F) and forall y, z in Subset: card(y) == card(z) implies (holds(F, y) iff holds(F, z))
  show Inf2(F, a) <= 1/sqrt(inputs)

claim b11.symmetric-total
  for F in BooleanFunction, a in Input given forall y, z in Subset: card(y) == card(z) implies (holds(F, y) iff holds(F, z))
  show Total2(F) == inputs*Inf2(F, a)

claim b11.monotone-heavier
  for F in BooleanFunction given up(F)
  show average(fun y in Subset: [holds(F, y)]*card(y)) >= mu(F)*inputs/2

claim b11.monotone-nonconstant
  for F in BooleanFunction given up(F) and 0 < mu(F) < 1
  show holds(F, everything) and not holds(F, nothing_set)

claim b11.monotone-has-a-correlated-input
  for F in BooleanFunction given up(F) and mu(F) == 1/2
  show exists a in Input: coefficient(F, one(a)) >= 1/inputs

claim b11.nonconstant-has-an-edge
  for F in BooleanFunction, y, z in Subset given holds(F, y) and not holds(F, z)
  show exists w in Subset, a in Input: holds(F, w) != holds(F, other(w, a))

claim b11.small-sets-bound-influence
  for F in BooleanFunction
  show Total2(F) <= 2*inputs*mu(F)

claim b11.one-sided-sensitivity
  for F in BooleanFunction
  show Total2(F) == 2*average(fun y in Subset: [holds(F, y)]*s(F, y))

claim b11.one-sided-bound
  for F in BooleanFunction, w in natural given forall y in Subset: holds(F, y) implies s(F, y) <= w
  show Total2(F) <= 2*w

claim b11.odd-is-balanced
  for F in BooleanFunction given forall y in Subset: holds(F, anti(y)) != holds(F, y)
  show 2*count(y in Subset: holds(F, y)) == 2^inputs and Total2(F) >= 1

claim b11.majority-of-three-stability
  for a, b, c in Input, rho in real given a is not b and b is not c and a is not c
  let M = tabulate(fun y in Subset: bit(y, a) + bit(y, b) + bit(y, c) < 0)
  show sum(S in Subset: rho^card(S)*coefficient(M, S)^2) == 3/4*rho + rho^3/4

claim b11.and-of-two-depth
  for a, b in Input given a is not b
  show dtd(tabulate(fun y in Subset: has(y, a) and has(y, b))) == 2

claim b11.multiplexer-depth
  for a, b, c in Input
  show dtd(tabulate(fun y in Subset: if has(y, a) then has(y, b) else has(y, c))) <= 2

claim b11.term-depth
  for J in Subset
  show dtd(tabulate(fun y in Subset: sub(J, y))) == card(J)

claim b11.all-equal-influence
  given inputs >= 2
  show Total2(tabulate(fun y in Subset: card(y) == 0 or card(y) == inputs)) == inputs*2^(2 - inputs)

claim b11.or-spectrum
  for S in Subset given card(S) >= 1
  show coefficient(tabulate(fun y in Subset: exists a in Input: has(y, a)), S) == 2^(1 - inputs)

claim b11.half-the-sets-are-even
  show count(S in Subset: (-1)^card(S) == 1) == 2^(inputs - 1)

claim b11.random-restriction-of-a-parity
  for S in Subset, q in real given 0 <= q <= 1
  show stays_deep(tabulate(fun y in Subset: u(S, y) == -1), q, 1) == 1 - (1 - q)^card(S)

claim b11.term-survives
  for J in Subset, q in real given 0 <= q <= 1
  show under(q, fun r in Restriction: [forall a in Input: has(J, a) implies state(r, a) is not Plus]) == ((1 + q)/2)^card(J)

claim b11.variance-of-the-stars
  for q in real given 0 <= q <= 1
  show under(q, fun r in Restriction: (count(a in Input: state(r, a) is Free) - q*inputs)^2) == inputs*q*(1 - q)

claim b11.restricted-stability
  for F in BooleanFunction, q, rho in real given 0 <= q <= 1
  show under(q, fun r in Restriction: sum(S in Subset: rho^card(S)*coefficient(restrict(F, r), S)^2))
    == sum(S in Subset: (1 - q + q*rho)^card(S)*coefficient(F, S)^2)

claim b11.restriction-lowers-variance
  for F in BooleanFunction, q in real given 0 <= q <= 1
  show under(q, fun r in Restriction: Tail(restrict(F, r), 0)) <= Tail(F, 0)

claim b11.nothing-fixed
  for F in BooleanFunction, r in Restriction given forall a in Input: state(r, a) is Free
  show dtd(restrict(F, r)) == dtd(F)

claim b11.all-fixed
  for F in BooleanFunction, r in Restriction, y, z in Subset given forall a in Input: state(r, a) is not Free
  show output(restrict(F, r), y) == output(restrict(F, r), z)

claim b11.tail-from-survival
  for F in BooleanFunction, q in real, k in natural given 0 <= q <= 1
  show under(q, fun r in Restriction: Tail(restrict(F, r), k)) <= stays_deep(F, q, k + 1)

claim b11.circuit-has-a-gate
  for K in Circuit
  show size(K) >= 1

claim b11.one-gate-is-shallow
  for K in Circuit given depth(K) == 1
  show dtd(computes(K)) <= fan_in(K)

claim b11.narrow-circuit-concentrates
  for K in Circuit, eps in real given depth(K) == 2 and eps > 0 and fan_in(K) >= 1
  show Tail(computes(K), 2*fan_in(K)/eps) <= eps

claim b11.buckets-are-few
  for F in BooleanFunction, J in Subset
  show sum(R in Subset where sub(R, J): sum(S in Subset where forall a in Input: has(J, a) implies has(S, a) == has(R, a): coefficient(F, S)^2)) == 1

claim b11.closest-junta
  for F, G in BooleanFunction, J in Subset given forall S in Subset: not sub(S, J) implies coefficient(G, S) == 0
  show sum(S in Subset where not sub(S, J): coefficient(F, S)^2) <= 4*average(fun y in Subset: [holds(F, y) != holds(G, y)])

claim b11.degree-bounds-the-norm
  for F in BooleanFunction, k in natural given Tail(F, k) == 0
  show L1(F, k) <= 2^k

claim b11.few-low-sets
  for k in natural
  show count(S in Subset: card(S) <= k) <= (inputs + 1)^k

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
def dist3(F, G in BooleanFunction) = average(fun y in Subset: [holds(F, y) != holds(G, y)])
def W(F in BooleanFunction, k in int) = sum(S in Subset where card(S) == k: coefficient(F, S)^2)
def Stab(F in BooleanFunction, rho in real) = sum(S in Subset: rho^card(S)*coefficient(F, S)^2)
def NS(F in BooleanFunction, delta in real) = 1/2 - Stab(F, 1 - 2*delta)/2
def norm1(F in BooleanFunction) = sum(S in Subset: abs(coefficient(F, S)))
def mono(F in BooleanFunction) in bool = forall y, z in Subset: leq(y, z) implies output(F, z) <= output(F, y)
def fixed(F in BooleanFunction, a in Input, c in bool) in BooleanFunction = tabulate(fun y in Subset: holds(F, set_to(y, a, c)))
def neg(F in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: not holds(F, y))
def AND(F, G in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: holds(F, y) and holds(G, y))
def XOR(F, G in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: holds(F, y) != holds(G, y))

claim b11.few-relevant-inputs
  for F in BooleanFunction
  show count(a in Input: relevant(F, a)) < 2^dtd(F)

claim b11.relevant-shows-in-the-spectrum
  for F in BooleanFunction, a in Input
  show relevant(F, a) iff exists S in Subset: has(S, a) and coefficient(F, S) != 0

claim b11.depth-below-relevant
  for F in BooleanFunction
  show dtd(F) <= count(a in Input: relevant(F, a))

claim b11.level-one-weight-one
  for F in BooleanFunction given W(F, 1) == 1
  show exists a in Input: (forall y in Subset: output(F, y) == sgn(y, a)) or (forall y in Subset: output(F, y) == -sgn(y, a))

claim b11.disjoint-supports-are-independent
  for F, G in BooleanFunction given forall a in Input: infl(F, a) == 0 or infl(G, a) == 0
  show acc(AND(F, G)) == acc(F)*acc(G)

claim b11.xor-with-a-fresh-bit
  for F in BooleanFunction, a in Input given infl(F, a) == 0
  show mean(tabulate(fun y in Subset: holds(F, y) != has(y, a))) == 0

claim b11.shannon-expansion
  for F in BooleanFunction, a in Input, y in Subset
  show output(F, y) == (1 + sgn(y, a))/2*output(fixed(F, a, false), y) + (1 - sgn(y, a))/2*output(fixed(F, a, true), y)

claim b11.fixing-can-raise-the-mean
  for F in BooleanFunction, a in Input
  show max(mean(fixed(F, a, true)), mean(fixed(F, a, false))) == mean(F) + abs(coefficient(F, only_(a)))

claim b11.influence-is-a-distance
  for F in BooleanFunction, a in Input
  show dist3(F, fixed(F, a, true)) == infl(F, a)/2

claim b11.some-question-helps
  for F in BooleanFunction given dtd(F) >= 1
  show exists a in Input: dtd(fixed(F, a, true)) < dtd(F) and dtd(fixed(F, a, false)) < dtd(F)

claim b11.monotone-conjunction
  for F, G in BooleanFunction given mono(F) and mono(G)
  show mono(AND(F, G))

claim b11.monotone-dual
  for F in BooleanFunction given mono(F)
  show mono(tabulate(fun y in Subset: not holds(F, comp(y))))

claim b11.monotone-union
  for F in BooleanFunction, y, z in Subset given mono(F)
  show output(F, cup(y, z)) <= min(output(F, y), output(F, z))

claim b11.monotone-tree-influence
  for F in BooleanFunction given mono(F)
  show TI(F) <= sqrt(dtd(F))

claim b11.monotone-is-concentrated
  for F in BooleanFunction, eps in real given mono(F) and eps > 0
  show Tail(F, sqrt(inputs)/eps) <= eps

claim b11.noise-sensitivity-is-subadditive
  for F in BooleanFunction, delta in real given 0 <= delta <= 1/4
  show NS(F, 2*delta) <= 2*NS(F, delta)

claim b11.noise-sensitivity-lower
  for F in BooleanFunction, delta in real given 0 <= delta <= 1/2
  show NS(F, delta) >= delta*(1 - mean(F)^2)

claim b11.noise-sensitivity-by-definition
  for F in BooleanFunction, delta in real given 0 < delta < 1
  show average(fun y in Subset: sum(z in Subset: delta^hamming(y, z)*(1 - delta)^(inputs - hamming(y, z))*[holds(F, y) != holds(F, z)])) == NS(F, delta)

claim b11.stability-by-levels
  for F in BooleanFunction, rho in real
  show Stab(F, rho) == sum(k in 0..inputs: rho^k*W(F, k))

claim b11.influence-by-tails
  for F in BooleanFunction
  show TI(F) == sum(k in 0..inputs - 1: Tail(F, k))

claim b11.some-level-is-heavy
  for F in BooleanFunction
  show exists k in 0..inputs: W(F, k) >= 1/(inputs + 1)

claim b11.stability-is-log-convex
  for F in BooleanFunction, rho, sigma in real given 0 <= rho and 0 <= sigma
  show Stab(F, rho*sigma)^2 <= Stab(F, rho^2)*Stab(F, sigma^2)

claim b11.norm-of-an-xor
  for F, G in BooleanFunction
  show norm1(XOR(F, G)) <= norm1(F)*norm1(G)

claim b11.small-norm-has-a-heavy-coefficient
  for F in BooleanFunction
  show exists S in Subset: abs(coefficient(F, S))*norm1(F) >= 1

claim b11.negation-keeps-the-norm
  for F in BooleanFunction
  show norm1(neg(F)) == norm1(F) and dtd(neg(F)) == dtd(F)

claim b11.flat-spectrum-has-half-influences
  for F in BooleanFunction, a in Input given forall S in Subset: coefficient(F, S)^2 == 2^(-inputs)
  show infl(F, a) == 1/2

claim b11.covering-radius
  for F in BooleanFunction
  show exists S in Subset: abs(average(fun y in Subset: output(F, y)*u(S, y))) >= 2^(-inputs/2)

claim b11.blr-completeness
  for S, y, z in Subset
  let F = tabulate(fun w in Subset: (-1)^count(a in Input: has(S, a) and has(w, a)) < 0)
  show holds(F, xor(y, z)) == (holds(F, y) != holds(F, z))

claim b11.blr-finds-a-parity
  for F in BooleanFunction, eps in real
  given average(fun y in Subset: average(fun z in Subset: [output(F, y)*output(F, z) != output(F, xor(y, z))])) <= eps
  show exists S in Subset: average(fun y in Subset: [output(F, y) != u(S, y)]) <= eps

claim b11.local-correction
  for F in BooleanFunction, S, y in Subset, eps in real given average(fun z in Subset: [output(F, z) != u(S, z)]) <= eps
  show average(fun z in Subset: [output(F, z)*output(F, xor(y, z)) == u(S, y)]) >= 1 - 2*eps

claim b11.hamming-triangle
  for y, z, w in Subset
  show hamming(y, w) <= hamming(y, z) + hamming(z, w)

claim b11.inner-product-from-distance
  for y, z in Subset
  show sum(a in Input: sgn(y, a)*sgn(z, a)) == inputs - 2*hamming(y, z)

claim b11.a-ball-is-small
  for z in Subset, k in natural
  show count(y in Subset: hamming(y, z) <= k) == sum(j in 0..k: binomial(inputs, j))

claim b11.neighbours
  for z in Subset
  show count(y in Subset: hamming(y, z) == 1) == inputs

claim b11.edges-of-the-cube
  show sum(y in Subset: card(y)) == inputs*2^(inputs - 1)

claim b11.sets-with-an-input
  for a in Input, k in natural given k >= 1
  show count(S in Subset: has(S, a) and card(S) == k) == binomial(inputs - 1, k - 1)

claim b11.majority-is-odd
  for m in natural, y in Subset given inputs == 2*m + 1
  let Maj = tabulate(fun z in Subset: sum(a in Input: sgn(z, a)) < 0)
  show output(Maj, comp(y)) == -output(Maj, y) and mean(Maj) == 0

claim b11.majority-influence
  for m in natural, a in Input given inputs == 2*m + 1
  show infl(tabulate(fun z in Subset: card(z) > m), a) == binomial(2*m, m)/4^m

claim b11.threshold-sensitivity
  for k in natural, y in Subset given card(y) == k
  show sens(tabulate(fun z in Subset: card(z) >= k), y) == k

claim b11.threshold-is-evasive
  given inputs >= 1
  show dtd(tabulate(fun z in Subset: card(z) >= 1)) == inputs

claim b11.sensitive-points-are-rare
  for F in BooleanFunction, k in real given k > 0
  show average(fun y in Subset: [sens(F, y) >= k]) <= TI(F)/k

claim b11.shallow-means-stable
  for F in BooleanFunction, delta in real given 0 <= delta <= 1
  show NS(F, delta) <= delta*dtd(F)

claim b11.near-a-shallow-tree
  for F, G in BooleanFunction
  show Tail(F, dtd(G)) <= 4*dist3(F, G)

claim b11.shallow-trees-have-a-heavy-low-coefficient
  for F in BooleanFunction
  show exists S in Subset: card(S) <= dtd(F) and abs(coefficient(F, S)) >= 2^(-dtd(F))

claim b11.hypothesis-from-one-coefficient
  for F in BooleanFunction, S in Subset
  show max(average(fun y in Subset: [output(F, y) == u(S, y)]), average(fun y in Subset: [output(F, y) == -u(S, y)])) == 1/2 + abs(coefficient(F, S))/2

claim b11.randomised-rounding
  for F in BooleanFunction, h(Subset) in real given forall y in Subset: -1 <= h(y) <= 1
  show average(fun y in Subset: abs(output(F, y) - h(y)))/2 == (1 - sum(S in Subset: coefficient(F, S)*hat(h, S)))/2

claim b11.clipping-helps
  for F in BooleanFunction, h(Subset) in real
  show average(fun y in Subset: (output(F, y) - max(-1, min(1, h(y))))^2) <= sum(S in Subset: (coefficient(F, S) - hat(h, S))^2)

claim b11.restricting-a-negation
  for F in BooleanFunction, r in Restriction
  show restrict(neg(F), r) is neg(restrict(F, r))

claim b11.fixed-inputs-have-no-influence
  for F in BooleanFunction, r in Restriction, a in Input given state(r, a) is Plus
  show infl(restrict(F, r), a) == 0

claim b11.two-inputs-stay-free
  for a, b in Input, q in real given a is not b and 0 <= q <= 1
  show under(q, fun r in Restriction: [state(r, a) is Free and state(r, b) is Free]) == q^2

claim b11.full-rate-changes-nothing
  for F in BooleanFunction, k in real
  show stays_deep(F, 1, k) == [dtd(F) >= k]

claim b11.survival-is-a-chance
  for F in BooleanFunction, q, k in real given 0 <= q <= 1
  show 0 <= stays_deep(F, q, k) <= 1

claim b11.many-stars-are-unlikely
  for q, k in real given 0 <= q <= 1 and k > 0
  show under(q, fun r in Restriction: [count(a in Input: state(r, a) is Free) >= k]) <= q*inputs/k

claim b11.wide-clause-is-killed
  for J in Subset, q in real given 0 <= q <= 1/2
  show under(q, fun r in Restriction: [not exists a in Input: has(J, a) and state(r, a) is Minus]) <= (3/4)^card(J)

claim b11.parity-survives
  for r in Restriction
  show dtd(restrict(tabulate(fun y in Subset: (-1)^card(y) == -1), r)) == count(a in Input: state(r, a) is Free)

claim b11.switching-for-a-cnf
  for K in Circuit, w, k in natural given depth(K) == 2 and 1 <= fan_in(K) <= w and k >= 1
  show stays_deep(computes(K), 1/(28*w), k) <= 4^(-k)

claim b11.restricted-level-one
  for F in BooleanFunction, q in real, a in Input given 0 <= q <= 1
  show under(q, fun r in Restriction: coefficient(restrict(F, r), only_(a))) == q*coefficient(F, only_(a))

claim b11.some-restriction-keeps-the-influence
  for F in BooleanFunction, q in real given 0 <= q <= 1
  show q*TI(F) <= under(q, fun r in Restriction: dtd(restrict(F, r)))

def nb(y in Subset, a in Input) in Subset = subset(fun b in Input: if b is a then not has(y, b) else has(y, b))
def unit(a in Input) in Subset = subset(fun b in Input: b is a)
def zero in Subset = subset(fun b in Input: false)
def ones in Subset = subset(fun b in Input: true)
def oplus(y, z in Subset) in Subset = subset(fun b in Input: not (has(y, b) iff has(z, b)))
def minus(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) and not has(z, b))
def common(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) and has(z, b))
def bar(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def under_(y, z in Subset) in bool = forall b in Input: has(y, b) implies has(z, b)
def vote(y in Subset, a in Input) = if has(y, a) then -1 else 1
def power(F in BooleanFunction, a in Input) = average(fun y in Subset: (output(F, y) - output(F, nb(y, a)))^2/4)
def I(F in BooleanFunction) = sum(a in Input: power(F, a))
def swings(F in BooleanFunction, y in Subset) = sum(a in Input: [output(F, y) != output(F, nb(y, a))])
def yes(F in BooleanFunction) = count(y in Subset: holds(F, y))
def err(F, G in BooleanFunction) = count(y in Subset: output(F, y) != output(G, y))/2^inputs
def Var(h(Subset) in real) = average(fun y in Subset: (h(y) - average(h))^2)
def rising(F in BooleanFunction) in bool = forall y in Subset, a in Input: not has(y, a) and holds(F, y) implies holds(F, nb(y, a))
def Lap(h(Subset) in real, y in Subset) = sum(a in Input: h(y) - h(nb(y, a)))/2
def T(rho in real, h(Subset) in real, y in Subset) = sum(S in Subset: rho^card(S)*hat(h, S)*u(S, y))
def support(F in BooleanFunction) = count(S in Subset: coefficient(F, S) != 0)

claim b11.agreeing-voters
  for F in BooleanFunction
  show average(fun y in Subset: count(a in Input: vote(y, a) == output(F, y))) == inputs/2 + sum(a in Input: coefficient(F, unit(a)))/2

claim b11.unanimous-dictator
  for F in BooleanFunction, a in Input given power(F, a) == 1 and rising(F)
  show forall y in Subset: holds(F, y) iff has(y, a)

claim b11.one-influence-one
  for F in BooleanFunction, a in Input given power(F, a) == 1
  show 2*yes(F) == 2^inputs

claim b11.squares-of-monotone-influences
  for F in BooleanFunction given rising(F)
  show sum(a in Input: power(F, a)^2) <= 1 - coefficient(F, zero)^2

claim b11.monotone-covariance-with-a-voter
  for F in BooleanFunction, a in Input given rising(F)
  show count(y in Subset: holds(F, y) and has(y, a)) >= yes(F)/2

claim b11.harris-for-three
  for F, G, H in BooleanFunction given rising(F) and rising(G) and rising(H)
  show count(y in Subset: holds(F, y) and holds(G, y) and holds(H, y))*4^inputs >= yes(F)*yes(G)*yes(H)

claim b11.laplacian-is-self-adjoint
  for g(Subset), h(Subset) in real
  show average(fun y in Subset: g(y)*Lap(h, y)) == average(fun y in Subset: Lap(g, y)*h(y))

claim b11.harmonic-is-constant
  for h(Subset) in real, y, z in Subset given forall w in Subset: Lap(h, w) == 0
  show h(y) == h(z)

claim b11.zero-variance
  for h(Subset) in real, y in Subset given Var(h) == 0
  show h(y) == average(h)

claim b11.noise-shrinks-variance
  for h(Subset), rho in real given 0 <= rho <= 1
  show Var(fun y in Subset: T(rho, h, y)) <= rho^2*Var(h)

claim b11.noise-keeps-bounds
  for h(Subset), rho, M in real, y in Subset given 0 <= rho <= 1 and forall z in Subset: h(z) <= M
  show T(rho, h, y) <= M

claim b11.full-noise-is-the-mean
  for h(Subset) in real, y in Subset
  show T(0, h, y) == average(h) and T(1, h, y) == h(y) and T(-1, h, y) == h(bar(y))

claim b11.low-degree-survives-noise
  for h(Subset), rho in real, k in natural given 0 <= rho <= 1 and forall S in Subset: card(S) > k implies hat(h, S) == 0
  show average(fun y in Subset: T(rho, h, y)^2) >= rho^(2*k)*average(fun y in Subset: h(y)^2)

claim b11.odd-and-even-parts
  for h(Subset) in real, y in Subset
  show (h(y) - h(bar(y)))/2 == sum(S in Subset where (-1)^card(S) == -1: hat(h, S)*u(S, y))

claim b11.value-at-the-top
  for h(Subset) in real
  show h(ones) == sum(S in Subset: (-1)^card(S)*hat(h, S))

claim b11.transform-twice
  for h(Subset) in real, y in Subset
  show hat(fun S in Subset: hat(h, S), y) == h(y)/2^inputs

claim b11.same-spectrum-same-values
  for g(Subset), h(Subset) in real, y in Subset given forall S in Subset: hat(g, S) == hat(h, S)
  show g(y) == h(y)

claim b11.close-spectra-close-values
  for g(Subset), h(Subset) in real, y in Subset
  show abs(g(y) - h(y)) <= sum(S in Subset: abs(hat(g, S) - hat(h, S)))

claim b11.moebius
  for S, R in Subset
  show sum(V in Subset where under_(S, V) and under_(V, R): (-1)^card(minus(V, S))) == [S is R]

claim b11.pairs-of-nested-sets
  show count(y in Subset: true)^2 - sum(y in Subset, z in Subset: [under_(y, z)]) == 4^inputs - 3^inputs

claim b11.inner-product-is-balanced
  show average(fun y in Subset: average(fun z in Subset: (-1)^card(common(y, z)))) == 2^(-inputs)

claim b11.lindsey
  for F, G in BooleanFunction
  show sum(y in Subset where holds(F, y): sum(z in Subset where holds(G, z): u(y, z)))^2 <= yes(F)*yes(G)*2^inputs

claim b11.subspace-spectrum
  for F in BooleanFunction, S, z in Subset
  given forall y, w in Subset: holds(F, y) and holds(F, w) implies holds(F, oplus(y, w))
  given holds(F, z) and u(S, z) == -1
  show sum(y in Subset where holds(F, y): u(S, y)) == 0

claim b11.two-parities-cut-a-quarter
  for S, R in Subset given S is not R and card(S) > 0 and card(R) > 0
  show count(y in Subset: u(S, y) == 1 and u(R, y) == -1) == 2^(inputs - 2)

claim b11.hashing-is-pairwise-independent
  for y, z in Subset given y is not z
  show average(fun S in Subset: [u(S, y) == u(S, z)]) == 1/2

claim b11.list-size
  for F in BooleanFunction, eps in real given eps > 0
  show count(S in Subset: average(fun y in Subset: [output(F, y) == u(S, y)]) >= 1/2 + eps) <= 1/(4*eps^2)

claim b11.sparse-has-a-heavy-one
  for F in BooleanFunction
  show exists S in Subset: coefficient(F, S)^2*support(F) >= 1

claim b11.sparsity-one
  for F in BooleanFunction, S in Subset given support(F) == 1 and coefficient(F, S) != 0
  show abs(coefficient(F, S)) == 1

claim b11.one-point-changes-little
  for F, G in BooleanFunction, z, S in Subset given forall y in Subset: y is not z implies output(F, y) == output(G, y)
  show abs(coefficient(F, S) - coefficient(G, S)) <= 2^(1 - inputs)

claim b11.best-constant
  for F, G in BooleanFunction given dtd(G) == 0
  show err(F, G) >= (1 - abs(coefficient(F, zero)))/2

claim b11.shallow-trees-miss-parity
  for F, G in BooleanFunction, S in Subset given card(S) > dtd(G) and forall y in Subset: output(F, y) == u(S, y)
  show err(F, G) == 1/2

claim b11.low-influence-is-near-constant
  for F in BooleanFunction
  show min(yes(F), 2^inputs - yes(F)) <= 2^(inputs - 1)*I(F)

claim b11.some-sensitive-point
  for F in BooleanFunction given 0 < yes(F) < 2^inputs
  show exists y in Subset: swings(F, y) >= 1

claim b11.degree-from-sensitivity
  for F in BooleanFunction
  show exists S in Subset: coefficient(F, S) != 0 and card(S) >= I(F)

claim b11.block-flip
  for F in BooleanFunction, B in Subset
  show average(fun y in Subset: [holds(F, y) != holds(F, oplus(y, B))]) == sum(S in Subset where u(S, B) == -1: coefficient(F, S)^2)

claim b11.two-influences
  for F in BooleanFunction, a, b in Input
  show sum(S in Subset where has(S, a) or has(S, b): coefficient(F, S)^2) <= power(F, a) + power(F, b)

claim b11.heavy-sets-have-influential-members
  for F in BooleanFunction, S in Subset, tau in real given abs(coefficient(F, S)) >= tau
  show under_(S, subset(fun a in Input: power(F, a) >= tau))

claim b11.low-influence-part
  for F in BooleanFunction, tau in real given tau >= 0
  show sum(S in Subset where exists a in Input: has(S, a) and power(F, a) <= tau: coefficient(F, S)^2) <= inputs*tau

claim b11.majority-total-influence
  for k in natural given inputs == 2*k + 1
  show I(tabulate(fun y in Subset: 2*card(y) > inputs)) == inputs*binomial(2*k, k)/2^(2*k)

claim b11.walk-stays-near
  show average(fun y in Subset: abs(sum(a in Input: vote(y, a)))) <= sqrt(inputs)

claim b11.fourth-moment-of-the-walk
  show average(fun y in Subset: sum(a in Input: vote(y, a))^4) == 3*inputs^2 - 2*inputs

claim b11.walk-tail
  for lam in real given lam >= 0
  show average(fun y in Subset: [abs(sum(a in Input: vote(y, a))) >= lam*sqrt(inputs)]) <= 2*exp(-lam^2/2)

claim b11.exponential-moment-of-the-size
  for lam in real
  show average(fun y in Subset: exp(lam*card(y))) == ((1 + exp(lam))/2)^inputs

claim b11.riesz-product
  for c(Input) in real
  show average(fun y in Subset: product(a in Input: 1 + c(a)*vote(y, a))) == 1

claim b11.product-expands
  for c(Input) in real
  show product(a in Input: 1 + c(a)) == sum(S in Subset: product(a in Input where has(S, a): c(a)))

claim b11.spectrum-of-a-product-density
  for c(Input) in real, S in Subset
  show hat(fun y in Subset: product(a in Input: 1 + c(a)*vote(y, a)), S) == product(a in Input where has(S, a): c(a))

claim b11.heavier-weight-more-influence
  for w(Input) in real, a in Input given w(a) == 0
  show power(tabulate(fun y in Subset: sum(b in Input: w(b)*vote(y, b)) < 0), a) == 0

claim b11.dominant-weight-dictates
  for w(Input) in real, a in Input, y in Subset given w(a) > sum(b in Input where b is not a: abs(w(b)))
  show sum(b in Input: w(b)*vote(y, b)) < 0 iff has(y, a)

claim b11.inputs-that-stay-free
  for S in Subset, q in real given 0 < q < 1
  show under(q, fun r in Restriction: [forall a in Input: has(S, a) implies state(r, a) is Free]) == q^card(S)

claim b11.restriction-keeps-implication
  for F, G in BooleanFunction, r in Restriction given forall y in Subset: holds(F, y) implies holds(G, y)
  show yes(restrict(F, r)) <= yes(restrict(G, r))

claim b11.restriction-lowers-sensitivity
  for F in BooleanFunction, r in Restriction, k in natural given forall y in Subset: swings(F, y) <= k
  show I(restrict(F, r)) <= k

claim b11.constant-stays-constant
  for F in BooleanFunction, q in real given dtd(F) == 0 and 0 <= q <= 1
  show stays_deep(F, q, 1) == 0

claim b11.low-norm-from-the-count
  for F in BooleanFunction
  show L1(F, 1) <= sqrt(inputs + 1)

claim b11.weight-at-level-two
  for F in BooleanFunction
  show sum(a in Input, b in Input: [a is not b]*coefficient(F, oplus(unit(a), unit(b)))^2) == 2*sum(S in Subset where card(S) == 2: coefficient(F, S)^2)
