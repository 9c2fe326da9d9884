rocheck 1

# Sums and products over two sets whose members pair off.

import products

# Each member of `left` has just one partner in `right`, and each member of `right` just one in `left`.
opaque def pairs_off(left(Finite), right(Other), partner(Finite, Other) in bool) =
  (forall s in Finite: left(s) implies exists t in Other: right(t) and partner(s, t))
  and (forall t in Other: right(t) implies exists s in Finite: left(s) and partner(s, t))
  and forall r, s in Finite, t, u in Other:
    left(r) and left(s) and right(t) and right(u) and partner(r, t) and partner(s, u)
      implies (r is s iff t is u)

claim sum.take-out "A sum, a product and a count, with one member set apart"
  for c(Finite) in bool, a(Finite) in real, s in Finite
  given c(s)
  show sum(t in Finite where c(t): a(t)) == a(s) + sum(t in Finite where c(t) and t is not s: a(t))
    and product(t in Finite where c(t): a(t)) == a(s)*product(t in Finite where c(t) and t is not s: a(t))
    and count(t in Finite: c(t)) == 1 + count(t in Finite: c(t) and t is not s)
    and count(t in Finite: c(t) and t is not s) >= 0
  proof {
    have split: sum(t in Finite where c(t): a(t))
      == sum(t in Finite where t is s: a(t)) + sum(t in Finite where c(t) and t is not s: a(t)) {
      pointwise  by logic
    }
    only given, split, sum.single(a, s), product.only(fun t in Finite: t is s, a, s),
      product.union(c, fun t in Finite: t is s, fun t in Finite: c(t) and t is not s, a),
      count.empty(fun t in Finite: c(t) and t is not s)
    by logic
  }

claim sum.none "A sum, a product and a count over no members"
  for c(Finite) in bool, a(Finite) in real
  given forall t in Finite: not c(t)
  show sum(t in Finite where c(t): a(t)) == 0 and product(t in Finite where c(t): a(t)) == 1
    and count(t in Finite: c(t)) == 0
  try c = fun t in Finite: false
  proof {
    have zero: sum(t in Finite where c(t): a(t)) == 0 { pointwise  by logic }
    only given, zero, count.empty(c), product.ones(fun t in Finite: if c(t) then a(t) else 1)
    by logic
  }

claim sum.paired "Sets that pair off, with equal terms, have equal sums, products and sizes"
  for left(Finite), right(Other), partner(Finite, Other) in bool, a(Finite), b(Other) in real
  given paired: pairs_off(left, right, partner)
  given same: forall s in Finite, t in Other: left(s) and right(t) and partner(s, t) implies a(s) == b(t)
  show sum(s in Finite where left(s): a(s)) == sum(t in Other where right(t): b(t))
    and product(s in Finite where left(s): a(s)) == product(t in Other where right(t): b(t))
    and count(s in Finite: left(s)) == count(t in Other: right(t))
  try left = fun s in Finite: s is first_where(fun r in Finite: a(r) > 0),
    right = fun t in Other: t is first_where(fun u in Other: true),
    partner = fun s in Finite, t in Other: true, b = fun t in Other: a(first_where(left))
  proof {
    induction on count(s in Finite: left(s))
    case empty: forall s in Finite: not left(s) {
      have also: forall t in Other: not right(t) { only paired, empty  unfold pairs_off  by logic }
      only empty, also, sum.none(left, a), sum.none(right, b)
      by arithmetic
    }
    have some: not forall s in Finite: not left(s)
    obtain r in Finite, u in Other where pair: left(r) and right(u) and partner(r, u) {
      only paired, some  unfold pairs_off  by logic
    }
    let fewer = fun s in Finite: left(s) and s is not r
    let others = fun t in Other: right(t) and t is not u
    have rest: pairs_off(fewer, others, partner) { only paired, pair  unfold pairs_off  by linear }
    have alike: forall s in Finite, t in Other: fewer(s) and others(t) and partner(s, t) implies a(s) == b(t) {
      only same(s, t)  by arithmetic
    }
    only pair, rest, alike, same(r, u), sum.take-out(left, a, r), sum.take-out(right, b, u),
      ih(fewer, others, partner, a, b)
    by arithmetic
  }

claim product.divided "Dividing each factor divides the product by a power"
  for c(Finite) in bool, a(Finite), e in real
  given e != 0
  show count(t in Finite: c(t)) >= 0 and
    product(t in Finite where c(t): a(t)/e)*e^count(t in Finite: c(t)) == product(t in Finite where c(t): a(t))
  proof {
    induction on count(t in Finite: c(t))
    case empty: forall t in Finite: not c(t) {
      have none: count(t in Finite: c(t)) == 0 { only empty, sum.none(c, a)  by arithmetic }
      have one: e^count(t in Finite: c(t)) == 1 { only none  by linear }
      only given, empty, one, sum.none(c, a), sum.none(c, fun t in Finite: a(t)/e)
      by arithmetic
    }
    obtain s in Finite where member: c(s) { by logic }
    let rest = fun t in Finite: c(t) and t is not s
    have step: e^count(t in Finite: c(t)) == e*e^count(t in Finite: rest(t)) {
      only member, sum.take-out(c, a, s)  by logic
    }
    only given, member, step, sum.take-out(c, a, s), sum.take-out(c, fun t in Finite: a(t)/e, s), ih(rest, a, e)
    by arithmetic
  }

sort Packed

claim sum.packed "A sum over pairs is a double sum"
  for pack(Finite, Other) in Packed, left(Packed) in Finite, right(Packed) in Other, a(Packed) in real
  given forall z in Packed, s in Finite, t in Other: z is pack(s, t) iff left(z) is s and right(z) is t
  show sum(z in Packed: a(z)) == sum(s in Finite, t in Other: a(pack(s, t)))
  try Packed = 1, Finite = 1, Other = 1
  proof {
    let part = fun s in Finite, z in Packed: if s is left(z) then a(z) else 0
    have columns: sum(z in Packed, s in Finite: part(s, z)) == sum(z in Packed: a(z)) {
      pointwise at z  only sum.single(fun s in Finite: a(z), left(z))  by arithmetic
    }
    have rows: sum(s in Finite, z in Packed: part(s, z)) == sum(s in Finite, t in Other: a(pack(s, t))) {
      pointwise at s
      let partner = fun z in Packed, t in Other: z is pack(s, t)
      have paired: pairs_off(fun z in Packed: s is left(z), fun t in Other: true, partner) {
        have ends: forall t in Other: left(pack(s, t)) is s and right(pack(s, t)) is t { only given  by logic }
        have whole: forall z in Packed: z is pack(left(z), right(z)) { only given  by logic }
        only ends, whole  unfold pairs_off  by logic
      }
      only paired,
        sum.paired(fun z in Packed:
          s is left(z), fun t in Other: true, partner, a, fun t in Other: a(pack(s, t)))
      by linear
    }
    only columns, rows, sum.exchange(part)
    by arithmetic
  }
