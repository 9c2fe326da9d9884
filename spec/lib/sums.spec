rocheck 1

# General facts about sums, means, products and powers.

claim sum.only "A sum with one term"
  for c(Finite) in bool, a(Finite) in real, s in Finite
  given forall t in Finite: c(t) iff t is s
  show sum(t in Finite where c(t): a(t)) == a(s)
  proof {
    have same: sum(t in Finite where c(t): a(t)) == sum(t in Finite where t is s: a(t)) {
      pointwise  by logic
    }
    only same, sum.single(a, s)
  }

claim sum.pair "A sum with two terms"
  for c(Finite) in bool, a(Finite) in real, r, s in Finite
  given r is not s and forall t in Finite: c(t) iff t is r or t is s
  show sum(t in Finite where c(t): a(t)) == a(r) + a(s)
  proof {
    have same: sum(t in Finite where c(t): a(t))
      == sum(t in Finite where t is r: a(t)) + sum(t in Finite where t is s: a(t)) { pointwise  by logic }
    only same, sum.single(a, r), sum.single(a, s)
  }

claim sum.triangle "The triangle inequality for a sum"
  for c(Finite) in bool, a(Finite) in real
  show abs(sum(t in Finite where c(t): a(t))) <= sum(t in Finite where c(t): abs(a(t)))
  proof {
    have sum(t in Finite where c(t): a(t)) <= sum(t in Finite where c(t): abs(a(t))) { pointwise }
    have -sum(t in Finite where c(t): a(t)) <= sum(t in Finite where c(t): abs(a(t))) { pointwise }
  }

claim count.member "A set with a member has a size of at least 1"
  for c(Finite) in bool, s in Finite
  given c(s)
  show count(t in Finite: c(t)) >= 1
  proof {
    have some: sum(t in Finite where t is s: 1) <= sum(t in Finite: [c(t)]) { pointwise  by logic }
    only some, sum.single(fun t in Finite: 1, s), sum.count(c)
  }

claim product.only "A product with one factor"
  for c(Finite) in bool, a(Finite) in real, s in Finite
  given forall t in Finite: c(t) iff t is s
  show product(t in Finite where c(t): a(t)) == a(s) and count(t in Finite: c(t)) == 1
  proof {
    use product.single(a, s), sum.count(c), sum.only(c, fun t in Finite: 1, s),
      product.equal(fun t in Finite: if c(t) then a(t) else 1, fun t in Finite: if t is s then a(t) else 1)
    by logic
  }

claim product.same "Products of the same factors over the same set"
  for c(Finite), other(Finite) in bool, a(Finite), b(Finite) in real
  given forall t in Finite: (c(t) iff other(t)) and (c(t) implies a(t) == b(t))
  show product(t in Finite where c(t): a(t)) == product(t in Finite where other(t): b(t))
    and count(t in Finite: c(t)) == count(t in Finite: other(t))
  try other = c, b = fun t in Finite: if c(t) then a(t) else 0
  proof {
    have sizes: sum(t in Finite: [c(t)]) == sum(t in Finite: [other(t)]) { pointwise  by logic }
    use sum.count(c), sum.count(other),
      product.equal(fun t in Finite: if c(t) then a(t) else 1, fun t in Finite: if other(t) then b(t) else 1)
    by logic
  }

claim product.union "A product over two disjoint sets"
  for c(Finite), left(Finite), right(Finite) in bool, a(Finite) in real
  given forall t in Finite: (c(t) iff left(t) or right(t)) and not (left(t) and right(t))
  show product(t in Finite where c(t): a(t))
      == product(t in Finite where left(t): a(t)) * product(t in Finite where right(t): a(t))
    and count(t in Finite: c(t)) == count(t in Finite: left(t)) + count(t in Finite: right(t))
  try c = fun t in Finite: left(t) or right(t)
  proof {
    let first = fun t in Finite: if left(t) then a(t) else 1
    let second = fun t in Finite: if right(t) then a(t) else 1
    have each: forall t in Finite: (if c(t) then a(t) else 1) == first(t)*second(t) { by logic }
    have sizes: sum(t in Finite: [c(t)]) == sum(t in Finite: [left(t)]) + sum(t in Finite: [right(t)]) {
      pointwise  by logic
    }
    only each, sizes, sum.count(c), sum.count(left), sum.count(right), product.times(first, second),
      product.equal(fun t in Finite: if c(t) then a(t) else 1, fun t in Finite: first(t)*second(t))
    by arithmetic
  }

claim power.nonzero "A power of a number other than 0"
  for y in real, m in natural
  given y != 0
  show y^m != 0
  proof { induction on m }

claim power.add "Exponents add"
  for y in real, m, n in natural
  show y^(m + n) == y^m * y^n
  proof {
    induction on m
    case m == 0 { have same: y^(m + n) == y^n and y^m == 1 { by linear }  only same  by arithmetic }
    have steps: y^(m + n) == y*y^(m - 1 + n) and y^m == y*y^(m - 1) { by linear }
    have rest: y^(m - 1 + n) == y^(m - 1)*y^n { use ih(y, m - 1, n)  by linear }
    only steps, rest
    by arithmetic
  }

claim sum.permute "A sum in another order"
  for to(Other) in Finite, back(Finite) in Other, a(Finite) in real
  given inverse: (forall s in Other: back(to(s)) is s) and forall t in Finite: to(back(t)) is t
  show sum(s in Other: a(to(s))) == sum(t in Finite: a(t))
  proof {
    have rows: sum(s in Other: a(to(s))) == sum(s in Other: sum(t in Finite: [t is to(s)]*a(t))) {
      pointwise at s
      only sum.single(a, to(s))
      by linear
    }
    have columns: sum(t in Finite: a(t)*sum(s in Other: [t is to(s)])) == sum(t in Finite: a(t)) {
      pointwise at t
      have one: sum(s in Other: [t is to(s)]) == 1 {
        only inverse, sum.only(fun s in Other: t is to(s), fun s in Other: 1, back(t))
        by logic
      }
      only one
      by arithmetic
    }
    only rows, columns, sum.exchange(fun s in Other, t in Finite: [t is to(s)]*a(t))
    by linear
  }

claim power.tangent "A whole power lies above each of its tangents, from 0 up"
  for y, z in real, m in natural
  given y >= 0 and z >= 0
  show (y == 1 implies y^m == 1) and ((m == 0 and y^m == 1 and z^m == 1)
    or (m >= 1 and z^(m - 1) >= 0 and z^m == z*z^(m - 1) and y^m >= z^m + m*z^(m - 1)*(y - z)))
  proof {
    induction on m
    case m == 0 { by linear }
    have steps: m >= 1 and y^m == y*y^(m - 1) and z^m == z*z^(m - 1) { by linear }
    case m == 1 { have y^(m - 1) == 1 and z^(m - 1) == 1 { by linear }  by arithmetic }
    have rest: z^(m - 2) >= 0 and z^(m - 1) == z*z^(m - 2) and y^(m - 1) >= z^(m - 1) + (m - 1)*z^(m - 2)*(y - z) {
      use ih(y, z, m - 1)
      by linear
    }
    have one: y == 1 implies y^(m - 1) == 1 { use ih(y, z, m - 1)  by linear }
    have square: (m - 1)*z^(m - 2)*(y - z)^2 >= 0 { only steps, rest  by arithmetic }
    have scaled: y*y^(m - 1) >= y*(z^(m - 1) + (m - 1)*z^(m - 2)*(y - z)) { only given, rest  by arithmetic }
    only given, steps, rest, one, square, scaled
    by arithmetic
  }

claim finite.least "A finite set that is not empty has a member with the least key"
  for c(Finite) in bool, key(Finite) in real
  show (exists s in Finite: c(s)) implies exists s in Finite: c(s) and forall t in Finite: c(t) implies key(s) <= key(t)
  proof {
    have each: forall s in Finite: c(s) implies exists r in Finite: c(r) and forall t in Finite: c(t) implies key(r) <= key(t) {
      induction on count(t in Finite: key(t) < key(s))
      case forall t in Finite: c(t) implies key(s) <= key(t) { by logic }
      obtain r in Finite where lower: c(r) and key(r) < key(s) { by logic }
      have fewer: sum(t in Finite: [key(t) < key(r)]) + sum(t in Finite where t is r: 1) <= sum(t in Finite: [key(t) < key(s)]) {
        pointwise  only lower  by logic
      }
      use sum.single(fun t in Finite: 1, r), sum.count(fun t in Finite: key(t) < key(r)), sum.count(fun t in Finite: key(t) < key(s)),
        count.none(fun t in Finite: key(t) < key(r)), ih(r)
      by logic
    }
    only each
    by logic
  }
