rocheck 1

# Everyday claims on Boolean functions, as exercises of a first course. Model-written, with no hints.

import circuits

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
def Inf(F in BooleanFunction, a in Input) = average(fun y in Subset: [output(F, y) != output(F, other(y, a))])
def Total(F in BooleanFunction) = sum(a in Input: Inf(F, a))
def mu(F in BooleanFunction) = count(y in Subset: holds(F, y))/2^inputs
def s(F in BooleanFunction, y in Subset) = count(a in Input: holds(F, y) != holds(F, other(y, a)))
def up(F in BooleanFunction) = forall y in Subset, a in Input: holds(F, y) implies holds(F, put(y, a, true))
def biased(q in real, y in Subset) = q^card(y)*(1 - q)^(inputs - card(y))
def kernel(rho in real, y, z in Subset) = product(a in Input: if has(y, a) == has(z, a) then (1 + rho)/2 else (1 - rho)/2)
def Noisy(rho in real, h(Subset) in real, y in Subset) = sum(z in Subset: kernel(rho, y, z)*h(z))
def poly_at(c(Subset) in real, y in Subset) = sum(S in Subset: c(S)*u(S, y))

claim b12.bonami
  for h(Subset) in real, k in natural given forall S in Subset: hat(h, S) != 0 implies card(S) <= k
  show average(fun y in Subset: h(y)^4) <= 9^k*average(fun y in Subset: h(y)^2)^2

claim b12.biased-mean-size
  for q in real given 0 < q < 1
  show sum(y in Subset: biased(q, y)*card(y)) == q*inputs

claim b12.biased-term
  for q in real, J in Subset given 0 < q < 1
  show sum(y in Subset where sub(J, y): biased(q, y)) == q^card(J)

claim b12.biased-acceptance
  for F in BooleanFunction, q in real given 0 < q < 1
  show sum(y in Subset: biased(q, y)*output(F, y)) == sum(S in Subset: coefficient(F, S)*(1 - 2*q)^card(S))

claim b12.noise-keeps-signs
  for h(Subset), rho in real, y in Subset given -1 <= rho <= 1 and forall z in Subset: h(z) >= 0
  show Noisy(rho, h, y) >= 0

claim b12.noise-is-a-semigroup
  for h(Subset), rho, sigma in real, y in Subset
  show Noisy(rho, fun z in Subset: Noisy(sigma, h, z), y) == Noisy(rho*sigma, h, y)

claim b12.noise-contracts-in-l1
  for h(Subset), rho in real given 0 <= rho <= 1
  show average(fun y in Subset: abs(Noisy(rho, h, y))) <= average(fun y in Subset: abs(h(y)))

claim b12.derivatives-commute
  for h(Subset) in real, a, b in Input, y in Subset
  show D(fun z in Subset: D(h, a, z), b, y) == D(fun z in Subset: D(h, b, z), a, y)

claim b12.second-derivative
  for h(Subset) in real, a, b in Input given a is not b
  show average(fun y in Subset: D(fun z in Subset: D(h, a, z), b, y)) == hat(h, two(a, b))

claim b12.leibniz
  for g(Subset), h(Subset) in real, a in Input
  given forall y in Subset: abs(g(y)) <= 1 and abs(h(y)) <= 1
  show RInf(fun y in Subset: g(y)*h(y), a) <= 2*RInf(g, a) + 2*RInf(h, a)

claim b12.absolute-value-lowers-influence
  for h(Subset) in real, a in Input
  show RInf(fun y in Subset: abs(h(y)), a) <= RInf(h, a)

claim b12.lipschitz-variance
  for h(Subset) in real given forall y in Subset, a in Input: abs(h(y) - h(other(y, a))) <= 1
  show average(fun y in Subset: h(y)^2) - average(h)^2 <= inputs/4

claim b12.polynomial-correlation
  for F in BooleanFunction, c(Subset) in real
  show average(fun y in Subset: output(F, y)*poly_at(c, y)) == sum(S in Subset: c(S)*coefficient(F, S))

claim b12.polynomial-is-unique
  for c(Subset) in real, S in Subset given forall y in Subset: poly_at(c, y) == 0
  show c(S) == 0

claim b12.polynomial-error
  for F in BooleanFunction, c(Subset) in real
  show average(fun y in Subset: (output(F, y) - poly_at(c, y))^2) == sum(S in Subset: (coefficient(F, S) - c(S))^2)

claim b12.boolean-autocorrelation
  for F in BooleanFunction, R in Subset given card(R) > 0
  show sum(S in Subset: coefficient(F, S)*coefficient(F, sum2(S, R))) == 0

claim b12.indicator-weight
  for h(Subset) in real given forall y in Subset: h(y) == 0 or h(y) == 1
  show sum(S in Subset: hat(h, S)^2) == hat(h, nothing_set)

claim b12.density-collision
  for phi(Subset) in real given (forall y in Subset: phi(y) >= 0) and average(phi) == 1
  show average(fun y in Subset: abs(phi(y) - 1))^2 <= sum(S in Subset where card(S) > 0: hat(phi, S)^2)

claim b12.small-bias-fools
  for phi(Subset), h(Subset), eps in real
  given average(phi) == 1 and eps >= 0 and forall S in Subset: card(S) > 0 implies abs(hat(phi, S)) <= eps
  show abs(average(fun y in Subset: phi(y)*h(y)) - average(h)) <= eps*sum(S in Subset: abs(hat(h, S)))

claim b12.k-wise-fools-trees
  for F in BooleanFunction, phi(Subset) in real
  given average(phi) == 1 and forall S in Subset: 1 <= card(S) <= dtd(F) implies hat(phi, S) == 0
  show average(fun y in Subset: phi(y)*output(F, y)) == average(fun y in Subset: output(F, y))

claim b12.linear-means-parity
  for F in BooleanFunction given forall y, z in Subset: output(F, sum2(y, z)) == output(F, y)*output(F, z)
  show exists S in Subset: forall y in Subset: output(F, y) == u(S, y)

claim b12.full-coefficient-means-parity
  for F in BooleanFunction, S, y in Subset given coefficient(F, S) == -1
  show output(F, y) == -u(S, y)

claim b12.periodic-spectrum
  for F in BooleanFunction, z, S in Subset given (forall y in Subset: holds(F, sum2(y, z)) iff holds(F, y)) and u(S, z) == -1
  show coefficient(F, S) == 0

claim b12.unate-influence
  for F in BooleanFunction, a in Input given forall y in Subset: holds(F, put(y, a, true)) implies holds(F, put(y, a, false))
  show Inf(F, a) == -coefficient(F, one(a))

claim b12.symmetric-monotone-influence
  for F in BooleanFunction, a in Input given up(F) and forall y, z in Subset: card(y) == card(z) implies (holds(F, y) iff holds(F, z))
  show Inf(F, a) <= 1/sqrt(inputs)

claim b12.symmetric-total
  for F in BooleanFunction, a in Input given forall y, z in Subset: card(y) == card(z) implies (holds(F, y) iff holds(F, z))
  show Total(F) == inputs*Inf(F, a)

claim b12.monotone-heavier
  for F in BooleanFunction given up(F)
  show average(fun y in Subset: [holds(F, y)]*card(y)) >= mu(F)*inputs/2

claim b12.monotone-nonconstant
  for F in BooleanFunction given up(F) and 0 < mu(F) < 1
  show holds(F, everything) and not holds(F, nothing_set)

claim b12.monotone-has-a-correlated-input
  for F in BooleanFunction given up(F) and mu(F) == 1/2
  show exists a in Input: coefficient(F, one(a)) >= 1/inputs

claim b12.nonconstant-has-an-edge
  for F in BooleanFunction, y, z in Subset given holds(F, y) and not holds(F, z)
  show exists w in Subset, a in Input: holds(F, w) != holds(F, other(w, a))

claim b12.small-sets-bound-influence
  for F in BooleanFunction
  show Total(F) <= 2*inputs*mu(F)

claim b12.one-sided-sensitivity
  for F in BooleanFunction
  show Total(F) == 2*average(fun y in Subset: [holds(F, y)]*s(F, y))

claim b12.one-sided-bound
  for F in BooleanFunction, w in natural given forall y in Subset: holds(F, y) implies s(F, y) <= w
  show Total(F) <= 2*w

claim b12.odd-is-balanced
  for F in BooleanFunction given forall y in Subset: holds(F, anti(y)) != holds(F, y)
  show 2*count(y in Subset: holds(F, y)) == 2^inputs and Total(F) >= 1

claim b12.majority-of-three-stability
  for a, b, c in Input, rho in real given a is not b and b is not c and a is not c
  let M = tabulate(fun y in Subset: bit(y, a) + bit(y, b) + bit(y, c) < 0)
  show sum(S in Subset: rho^card(S)*coefficient(M, S)^2) == 3/4*rho + rho^3/4

claim b12.and-of-two-depth
  for a, b in Input given a is not b
  show dtd(tabulate(fun y in Subset: has(y, a) and has(y, b))) == 2

claim b12.multiplexer-depth
  for a, b, c in Input
  show dtd(tabulate(fun y in Subset: if has(y, a) then has(y, b) else has(y, c))) <= 2

claim b12.term-depth
  for J in Subset
  show dtd(tabulate(fun y in Subset: sub(J, y))) == card(J)

claim b12.all-equal-influence
  given inputs >= 2
  show Total(tabulate(fun y in Subset: card(y) == 0 or card(y) == inputs)) == inputs*2^(2 - inputs)

claim b12.or-spectrum
  for S in Subset given card(S) >= 1
  show coefficient(tabulate(fun y in Subset: exists a in Input: has(y, a)), S) == 2^(1 - inputs)

claim b12.half-the-sets-are-even
  show count(S in Subset: (-1)^card(S) == 1) == 2^(inputs - 1)

claim b12.random-restriction-of-a-parity
  for S in Subset, q in real given 0 <= q <= 1
  show stays_deep(tabulate(fun y in Subset: u(S, y) == -1), q, 1) == 1 - (1 - q)^card(S)

claim b12.term-survives
  for J in Subset, q in real given 0 <= q <= 1
  show under(q, fun r in Restriction: [forall a in Input: has(J, a) implies state(r, a) is not Plus]) == ((1 + q)/2)^card(J)

claim b12.variance-of-the-stars
  for q in real given 0 <= q <= 1
  show under(q, fun r in Restriction: (count(a in Input: state(r, a) is Free) - q*inputs)^2) == inputs*q*(1 - q)

claim b12.restricted-stability
  for F in BooleanFunction, q, rho in real given 0 <= q <= 1
  show under(q, fun r in Restriction: sum(S in Subset: rho^card(S)*coefficient(restrict(F, r), S)^2))
    == sum(S in Subset: (1 - q + q*rho)^card(S)*coefficient(F, S)^2)

claim b12.restriction-lowers-variance
  for F in BooleanFunction, q in real given 0 <= q <= 1
  show under(q, fun r in Restriction: Tail(restrict(F, r), 0)) <= Tail(F, 0)

claim b12.nothing-fixed
  for F in BooleanFunction, r in Restriction given forall a in Input: state(r, a) is Free
  show dtd(restrict(F, r)) == dtd(F)

claim b12.all-fixed
  for F in BooleanFunction, r in Restriction, y, z in Subset given forall a in Input: state(r, a) is not Free
  show output(restrict(F, r), y) == output(restrict(F, r), z)

claim b12.tail-from-survival
  for F in BooleanFunction, q in real, k in natural given 0 <= q <= 1
  show under(q, fun r in Restriction: Tail(restrict(F, r), k)) <= stays_deep(F, q, k + 1)

claim b12.circuit-has-a-gate
  for K in Circuit
  show size(K) >= 1

claim b12.one-gate-is-shallow
  for K in Circuit given depth(K) == 1
  show dtd(computes(K)) <= fan_in(K)

claim b12.narrow-circuit-concentrates
  for K in Circuit, eps in real given depth(K) == 2 and eps > 0 and fan_in(K) >= 1
  show Tail(computes(K), 2*fan_in(K)/eps) <= eps

claim b12.buckets-are-few
  for F in BooleanFunction, J in Subset
  show sum(R in Subset where sub(R, J): sum(S in Subset where forall a in Input: has(J, a) implies has(S, a) == has(R, a): coefficient(F, S)^2)) == 1

claim b12.closest-junta
  for F, G in BooleanFunction, J in Subset given forall S in Subset: not sub(S, J) implies coefficient(G, S) == 0
  show sum(S in Subset where not sub(S, J): coefficient(F, S)^2) <= 4*average(fun y in Subset: [holds(F, y) != holds(G, y)])

claim b12.degree-bounds-the-norm
  for F in BooleanFunction, k in natural given Tail(F, k) == 0
  show L1(F, k) <= 2^k

claim b12.few-low-sets
  for k in natural
  show count(S in Subset: card(S) <= k) <= (inputs + 1)^k
