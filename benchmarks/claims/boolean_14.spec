rocheck 1

# Everyday claims on Boolean functions, from voting, testing and learning. Model-written, with no hints.

import circuits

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

claim b14.agreeing-voters
  for F in BooleanFunction
  show average(fun y in Subset: count(a in Input: vote(y, a) == output(F, y))) == inputs/2 + sum(a in Input: coefficient(F, unit(a)))/2

claim b14.unanimous-dictator
  for F in BooleanFunction, a in Input given power(F, a) == 1 and rising(F)
  show forall y in Subset: holds(F, y) iff has(y, a)

claim b14.one-influence-one
  for F in BooleanFunction, a in Input given power(F, a) == 1
  show 2*yes(F) == 2^inputs

claim b14.squares-of-monotone-influences
  for F in BooleanFunction given rising(F)
  show sum(a in Input: power(F, a)^2) <= 1 - coefficient(F, zero)^2

claim b14.monotone-covariance-with-a-voter
  for F in BooleanFunction, a in Input given rising(F)
  show count(y in Subset: holds(F, y) and has(y, a)) >= yes(F)/2

claim b14.harris-for-three
  for F, G, H in BooleanFunction given rising(F) and rising(G) and rising(H)
  show count(y in Subset: holds(F, y) and holds(G, y) and holds(H, y))*4^inputs >= yes(F)*yes(G)*yes(H)

claim b14.laplacian-is-self-adjoint
  for g(Subset), h(Subset) in real
  show average(fun y in Subset: g(y)*Lap(h, y)) == average(fun y in Subset: Lap(g, y)*h(y))

claim b14.harmonic-is-constant
  for h(Subset) in real, y, z in Subset given forall w in Subset: Lap(h, w) == 0
  show h(y) == h(z)

claim b14.zero-variance
  for h(Subset) in real, y in Subset given Var(h) == 0
  show h(y) == average(h)

claim b14.noise-shrinks-variance
  for h(Subset), rho in real given 0 <= rho <= 1
  show Var(fun y in Subset: T(rho, h, y)) <= rho^2*Var(h)

claim b14.noise-keeps-bounds
  for h(Subset), rho, M in real, y in Subset given 0 <= rho <= 1 and forall z in Subset: h(z) <= M
  show T(rho, h, y) <= M

claim b14.full-noise-is-the-mean
  for h(Subset) in real, y in Subset
  show T(0, h, y) == average(h) and T(1, h, y) == h(y) and T(-1, h, y) == h(bar(y))

claim b14.low-degree-survives-noise
  for h(Subset), rho in real, k in natural given 0 <= rho <= 1 and forall S in Subset: card(S) > k implies hat(h, S) == 0
  show average(fun y in Subset: T(rho, h, y)^2) >= rho^(2*k)*average(fun y in Subset: h(y)^2)

claim b14.odd-and-even-parts
  for h(Subset) in real, y in Subset
  show (h(y) - h(bar(y)))/2 == sum(S in Subset where (-1)^card(S) == -1: hat(h, S)*u(S, y))

claim b14.value-at-the-top
  for h(Subset) in real
  show h(ones) == sum(S in Subset: (-1)^card(S)*hat(h, S))

claim b14.transform-twice
  for h(Subset) in real, y in Subset
  show hat(fun S in Subset: hat(h, S), y) == h(y)/2^inputs

claim b14.same-spectrum-same-values
  for g(Subset), h(Subset) in real, y in Subset given forall S in Subset: hat(g, S) == hat(h, S)
  show g(y) == h(y)

claim b14.close-spectra-close-values
  for g(Subset), h(Subset) in real, y in Subset
  show abs(g(y) - h(y)) <= sum(S in Subset: abs(hat(g, S) - hat(h, S)))

claim b14.moebius
  for S, R in Subset
  show sum(V in Subset where under_(S, V) and under_(V, R): (-1)^card(minus(V, S))) == [S is R]

claim b14.pairs-of-nested-sets
  show count(y in Subset: true)^2 - sum(y in Subset, z in Subset: [under_(y, z)]) == 4^inputs - 3^inputs

claim b14.inner-product-is-balanced
  show average(fun y in Subset: average(fun z in Subset: (-1)^card(common(y, z)))) == 2^(-inputs)

claim b14.lindsey
  for F, G in BooleanFunction
  show sum(y in Subset where holds(F, y): sum(z in Subset where holds(G, z): u(y, z)))^2 <= yes(F)*yes(G)*2^inputs

claim b14.subspace-spectrum
  for F in BooleanFunction, S, z in Subset
  given forall y, w in Subset: holds(F, y) and holds(F, w) implies holds(F, oplus(y, w))
  given holds(F, z) and u(S, z) == -1
  show sum(y in Subset where holds(F, y): u(S, y)) == 0

claim b14.two-parities-cut-a-quarter
  for S, R in Subset given S is not R and card(S) > 0 and card(R) > 0
  show count(y in Subset: u(S, y) == 1 and u(R, y) == -1) == 2^(inputs - 2)

claim b14.hashing-is-pairwise-independent
  for y, z in Subset given y is not z
  show average(fun S in Subset: [u(S, y) == u(S, z)]) == 1/2

claim b14.list-size
  for F in BooleanFunction, eps in real given eps > 0
  show count(S in Subset: average(fun y in Subset: [output(F, y) == u(S, y)]) >= 1/2 + eps) <= 1/(4*eps^2)

claim b14.sparse-has-a-heavy-one
  for F in BooleanFunction
  show exists S in Subset: coefficient(F, S)^2*support(F) >= 1

claim b14.sparsity-one
  for F in BooleanFunction, S in Subset given support(F) == 1 and coefficient(F, S) != 0
  show abs(coefficient(F, S)) == 1

claim b14.one-point-changes-little
  for F, G in BooleanFunction, z, S in Subset given forall y in Subset: y is not z implies output(F, y) == output(G, y)
  show abs(coefficient(F, S) - coefficient(G, S)) <= 2^(1 - inputs)

claim b14.best-constant
  for F, G in BooleanFunction given dtd(G) == 0
  show err(F, G) >= (1 - abs(coefficient(F, zero)))/2

claim b14.shallow-trees-miss-parity
  for F, G in BooleanFunction, S in Subset given card(S) > dtd(G) and forall y in Subset: output(F, y) == u(S, y)
  show err(F, G) == 1/2

claim b14.low-influence-is-near-constant
  for F in BooleanFunction
  show min(yes(F), 2^inputs - yes(F)) <= 2^(inputs - 1)*I(F)

claim b14.some-sensitive-point
  for F in BooleanFunction given 0 < yes(F) < 2^inputs
  show exists y in Subset: swings(F, y) >= 1

claim b14.degree-from-sensitivity
  for F in BooleanFunction
  show exists S in Subset: coefficient(F, S) != 0 and card(S) >= I(F)

claim b14.block-flip
  for F in BooleanFunction, B in Subset
  show average(fun y in Subset: [holds(F, y) != holds(F, oplus(y, B))]) == sum(S in Subset where u(S, B) == -1: coefficient(F, S)^2)

claim b14.two-influences
  for F in BooleanFunction, a, b in Input
  show sum(S in Subset where has(S, a) or has(S, b): coefficient(F, S)^2) <= power(F, a) + power(F, b)

claim b14.heavy-sets-have-influential-members
  for F in BooleanFunction, S in Subset, tau in real given abs(coefficient(F, S)) >= tau
  show under_(S, subset(fun a in Input: power(F, a) >= tau))

claim b14.low-influence-part
  for F in BooleanFunction, tau in real given tau >= 0
  show sum(S in Subset where exists a in Input: has(S, a) and power(F, a) <= tau: coefficient(F, S)^2) <= inputs*tau

claim b14.majority-total-influence
  for k in natural given inputs == 2*k + 1
  show I(tabulate(fun y in Subset: 2*card(y) > inputs)) == inputs*binomial(2*k, k)/2^(2*k)

claim b14.walk-stays-near
  show average(fun y in Subset: abs(sum(a in Input: vote(y, a)))) <= sqrt(inputs)

claim b14.fourth-moment-of-the-walk
  show average(fun y in Subset: sum(a in Input: vote(y, a))^4) == 3*inputs^2 - 2*inputs

claim b14.walk-tail
  for lam in real given lam >= 0
  show average(fun y in Subset: [abs(sum(a in Input: vote(y, a))) >= lam*sqrt(inputs)]) <= 2*exp(-lam^2/2)

claim b14.exponential-moment-of-the-size
  for lam in real
  show average(fun y in Subset: exp(lam*card(y))) == ((1 + exp(lam))/2)^inputs

claim b14.riesz-product
  for c(Input) in real
  show average(fun y in Subset: product(a in Input: 1 + c(a)*vote(y, a))) == 1

claim b14.product-expands
  for c(Input) in real
  show product(a in Input: 1 + c(a)) == sum(S in Subset: product(a in Input where has(S, a): c(a)))

claim b14.spectrum-of-a-product-density
  for c(Input) in real, S in Subset
  show hat(fun y in Subset: product(a in Input: 1 + c(a)*vote(y, a)), S) == product(a in Input where has(S, a): c(a))

claim b14.heavier-weight-more-influence
  for w(Input) in real, a in Input given w(a) == 0
  show power(tabulate(fun y in Subset: sum(b in Input: w(b)*vote(y, b)) < 0), a) == 0

claim b14.dominant-weight-dictates
  for w(Input) in real, a in Input, y in Subset given w(a) > sum(b in Input where b is not a: abs(w(b)))
  show sum(b in Input: w(b)*vote(y, b)) < 0 iff has(y, a)

claim b14.inputs-that-stay-free
  for S in Subset, q in real given 0 < q < 1
  show under(q, fun r in Restriction: [forall a in Input: has(S, a) implies state(r, a) is Free]) == q^card(S)

claim b14.restriction-keeps-implication
  for F, G in BooleanFunction, r in Restriction given forall y in Subset: holds(F, y) implies holds(G, y)
  show yes(restrict(F, r)) <= yes(restrict(G, r))

claim b14.restriction-lowers-sensitivity
  for F in BooleanFunction, r in Restriction, k in natural given forall y in Subset: swings(F, y) <= k
  show I(restrict(F, r)) <= k

claim b14.constant-stays-constant
  for F in BooleanFunction, q in real given dtd(F) == 0 and 0 <= q <= 1
  show stays_deep(F, q, 1) == 0

claim b14.low-norm-from-the-count
  for F in BooleanFunction
  show L1(F, 1) <= sqrt(inputs + 1)

claim b14.weight-at-level-two
  for F in BooleanFunction
  show sum(a in Input, b in Input: [a is not b]*coefficient(F, oplus(unit(a), unit(b)))^2) == 2*sum(S in Subset where card(S) == 2: coefficient(F, S)^2)
