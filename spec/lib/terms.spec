rocheck 1

# What single terms say about a sum or a product over a finite set.

import powers

claim sum.size "A finite set has a member"
  for unused(Finite) in real       # it says which set is meant
  show sum(t in Finite: 1) >= 1
  proof {
    obtain s in Finite where true
    use sum.member(fun t in Finite: 1, s)
    by arithmetic
  }

claim sum.point "Two sums that differ in one term"
  for s in Finite, a(Finite), b(Finite) in real
  given forall t in Finite: t is not s implies a(t) == b(t)
  show sum(t in Finite: a(t)) == sum(t in Finite: b(t)) + a(s) - b(s)
  try a = fun t in Finite: b(t) + [t is s]
  proof {
    have same: sum(t in Finite: a(t)) == sum(t in Finite: b(t)) + sum(t in Finite where t is s: a(t) - b(t)) {
      pointwise
      by logic
    }
    only same, sum.single(fun t in Finite: a(t) - b(t), s)
    by arithmetic
  }

claim sum.member "A sum is at least any of its terms, if none is negative"
  for a(Finite) in real, s in Finite
  given forall t in Finite: 0 <= a(t)
  show a(s) <= sum(t in Finite: a(t))
  proof {
    have less: sum(t in Finite where t is s: a(t)) <= sum(t in Finite: a(t)) { pointwise  by logic }
    only less, sum.single(a, s)
    by arithmetic
  }

claim sum.positive "A sum is positive, unless all its terms vanish"
  for a(Finite), b(Finite) in real
  given forall t in Finite: 0 < a(t) or (a(t) == 0 and b(t) == 0)
  show 0 < sum(t in Finite: a(t)) or sum(t in Finite: b(t)) == 0
  try a = fun t in Finite: abs(b(t))
  proof {
    case exists t in Finite: 0 < a(t) {
      obtain s in Finite where 0 < a(s) { by logic }
      use sum.member(a, s)
      by logic
    }
    have sum(t in Finite: b(t)) == 0 { pointwise  by logic }
    by logic
  }

claim count.none "A count is not negative, and is 0 only for an empty set"
  for c(Finite) in bool
  show count(t in Finite: c(t)) >= 0 and (count(t in Finite: c(t)) == 0 iff forall t in Finite: not c(t))
  proof {
    case exists t in Finite: c(t) {
      obtain s in Finite where c(s) { by logic }
      use sum.count(c), sum.member(fun t in Finite: [c(t)], s)
      by logic
    }
    have sum(t in Finite: [c(t)]) == 0 { pointwise  by logic }
    use sum.count(c)
    by logic
  }

claim product.without "A product with one factor taken out"
  for s in Finite, a(Finite), b(Finite) in real
  given forall t in Finite: b(t) == (if t is s then 1 else a(t))
  show product(t in Finite: a(t)) == a(s)*product(t in Finite: b(t))
  try b = fun t in Finite: if t is s then 1 else a(t)
  proof {
    let one = fun t in Finite: if t is s then a(t) else 1
    have same: product(t in Finite: a(t)) == product(t in Finite: one(t)*b(t)) {
      use product.equal(a, fun t in Finite: one(t)*b(t))
      by logic
    }
    only same, product.times(one, b), product.single(a, s)
    by arithmetic
  }

claim product.positive "A product of positive factors is positive"
  for a(Finite) in real
  given each: forall t in Finite: 0 < a(t)
  show 0 < product(t in Finite: a(t))
  try a = fun t in Finite: random(1, 2)
  proof {
    obtain s in Finite where true
    let inverse = fun t in Finite: 1/a(t)
    have ones: product(t in Finite: a(t)*inverse(t)) == product(t in Finite where t is s: 1) {
      have forall t in Finite: a(t)*inverse(t) == (if t is s then 1 else 1) { only each(t)  by arithmetic }
      use product.equal(fun t in Finite: a(t)*inverse(t), fun t in Finite: if t is s then 1 else 1)
      by linear
    }
    have unsigned: 0 <= product(t in Finite: a(t)) { use product.order(a, a)  by logic }
    only ones, unsigned, product.times(a, inverse), product.single(fun t in Finite: 1, s)
    by arithmetic
  }

claim sum.without "A sum with one term taken out"
  for s in Finite, a(Finite), b(Finite) in real
  given forall t in Finite: b(t) == (if t is s then 0 else a(t))
  show sum(t in Finite: a(t)) == a(s) + sum(t in Finite: b(t))
  try b = fun t in Finite: if t is s then 0 else a(t)
  proof { use sum.point(s, a, b)  by logic }

claim count.without "A count with one member taken out"
  for s in Finite, c(Finite), other(Finite) in bool
  given forall t in Finite: other(t) iff c(t) and t is not s
  show count(t in Finite: c(t)) == [c(s)] + count(t in Finite: other(t))
  try other = fun t in Finite: c(t) and t is not s
  proof {
    use sum.without(s, fun t in Finite: [c(t)], fun t in Finite: [other(t)]), sum.count(c), sum.count(other)
    by logic
  }

claim sum.nothing "A sum of zeros"
  for a(Finite) in real
  given forall t in Finite: a(t) == 0
  show sum(t in Finite: a(t)) == 0
  try a = fun t in Finite: 0
  proof { pointwise  by logic }

claim count.nothing "The empty set has no members"
  for c(Finite) in bool
  given forall t in Finite: not c(t)
  show count(t in Finite: c(t)) == 0
  try c = fun t in Finite: false
  proof { use count.none(c)  by logic }

claim product.nothing "A product of ones"
  for a(Finite) in real
  given forall t in Finite: a(t) == 1
  show product(t in Finite: a(t)) == 1
  try a = fun t in Finite: 1
  proof {
    obtain s in Finite where true
    use product.single(a, s), product.equal(a, fun t in Finite: if t is s then a(t) else 1)
    by logic
  }

claim sum.some "A count is not negative, and is at least 1 if some member counts"
  for c(Finite) in bool
  show sum(t in Finite: [c(t)]) >= [exists t in Finite: c(t)]
  proof { only sum.count(c), count.none(c)  by logic }

claim sum.unique "Of conditions that exclude each other, at most one counts"
  for c(Finite) in bool
  given unique: forall s, t in Finite: c(s) and c(t) implies s is t
  show sum(t in Finite: [c(t)]) == [exists t in Finite: c(t)]
  proof {
    case exists t in Finite: c(t) {
      obtain s in Finite where c(s) { by logic }
      have sum(t in Finite: [c(t)]) == sum(t in Finite: [t is s]) { pointwise  by logic }
      use sum.single(fun t in Finite: 1, s)
      by logic
    }
    use sum.count(c), count.none(c)
    by logic
  }
