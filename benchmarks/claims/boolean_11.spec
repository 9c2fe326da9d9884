rocheck 1

# Everyday claims on Boolean functions: subcubes, juntas, linear forms and learning. Model-written, with no hints.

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
