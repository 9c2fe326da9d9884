rocheck 1

# Products over a finite set, real powers, logarithms and binomial coefficients.

import powers
import sums

claim product.ones "A product of ones"
  for a(Finite) in real
  show (forall t in Finite: a(t) == 1) implies product(t in Finite: a(t)) == 1
  try a = fun t in Finite: 1
  proof {
    obtain s in Finite where true
    use product.single(a, s), product.equal(a, fun t in Finite: if t is s then a(t) else 1)
    by logic
  }

claim product.vanishes "A product with a zero factor"
  for a(Finite) in real, s in Finite
  given a(s) == 0
  show product(t in Finite: a(t)) == 0
  proof {
    let zero = fun t in Finite: if t is s then a(t) else 1
    let rest = fun t in Finite: if t is s then 1 else a(t)
    have same: product(t in Finite: a(t)) == product(t in Finite: zero(t)*rest(t)) {
      use product.equal(a, fun t in Finite: zero(t)*rest(t))
      by logic
    }
    only given, same, product.times(zero, rest), product.single(a, s)
  }

claim product.all "A product of indicators"
  for c(Finite) in bool, a(Finite) in real
  given forall t in Finite: a(t) == [c(t)]
  show product(t in Finite: a(t)) == [forall t in Finite: c(t)]
  try a = fun t in Finite: [c(t)]
  proof {
    case forall t in Finite: c(t) { use product.ones(a)  by logic }
    obtain s in Finite where not c(s)
    use product.vanishes(a, s)
    by logic
  }

claim count.empty "A count is not negative, and is 0 just for an empty set"
  for c(Finite) in bool
  show count(t in Finite: c(t)) >= 0 and (count(t in Finite: c(t)) == 0 iff forall t in Finite: not c(t))
  proof {
    case exists t in Finite: c(t) { obtain s in Finite where c(s)  use count.member(c, s)  by logic }
    have sum(t in Finite: [c(t)]) == 0 { pointwise  by logic }
    use sum.count(c)
    by logic
  }

claim sum.at "A sum against an indicator"
  for a(Finite), b(Finite) in real, s in Finite
  given forall t in Finite: b(t) == [t is s]
  show sum(t in Finite: a(t)*b(t)) == a(s)
  try b = fun t in Finite: [t is s]
  proof {
    have same: sum(t in Finite: a(t)*b(t)) == sum(t in Finite where t is s: a(t)) {
      pointwise
      have value: b(t) == [t is s]
      only value
    }
    only same, sum.single(a, s)
  }

claim sum.mirrored "A sum is the same after its terms are swapped in pairs"
  for a(Finite) in real, mirror(Finite) in Finite
  given forall t in Finite: mirror(mirror(t)) is t
  show sum(t in Finite: a(mirror(t))) == sum(t in Finite: a(t))
  proof {
    have rows: sum(t in Finite: a(mirror(t))) == sum(t, s in Finite where s is mirror(t): a(s)) {
      pointwise at t
      only sum.single(a, mirror(t))
    }
    have columns: sum(t in Finite: a(t)) == sum(s, t in Finite where s is mirror(t): a(s)) {
      pointwise at s
      use sum.only(fun t in Finite: s is mirror(t), fun t in Finite: a(s), mirror(s))
      by linear
    }
    only rows, columns, sum.exchange(fun t, s in Finite: if s is mirror(t) then a(s) else 0)
  }

claim range.shifted "A sum over a range that is moved"
  for low, high, step in int, a(int), b(int) in real
  given forall t in low..high: a(t) == b(t + step)
  show sum(t in low..high: a(t)) == sum(t in low + step..high + step: b(t))
  try a = fun t in int: b(t + step)
  proof {
    induction on high + 1 - low
    use range.sum(low, high, a), range.sum(low + step, high + step, b), ih(low, high - 1, step, a, b)
    by linear
  }

claim range.first-term "A sum over a range, by its first term"
  for low, high in int, a(int) in real
  given low <= high
  show sum(t in low..high: a(t)) == a(low) + sum(t in low + 1..high: a(t))
  proof {
    induction on high - low
    only given, range.sum(low, high, a), range.sum(low + 1, high, a), range.sum(low, high - 1, a),
      ih(low, high - 1, a)
    by linear
  }

claim exponent.negative "A negative power of 2"
  for a in real
  show 2^(-a) * 2^a == 1 and 2^(-a) == 1/2^a
  proof {
    let zero = 0
    have one: 2^(-a + a) == 1 { use number.power(2, zero)  by linear }
    only one, exponent.sum(2, -a, a)
  }

claim exponent.unsigned "A number above 1 has no power below 1, but at a negative exponent"
  for y, a in real
  given y > 1 and a >= 0
  show y^a >= 1
  proof { let zero = 0  use exponent.order(y, zero, a)  by arithmetic }

claim log.order "The logarithm is compared through powers of 2"
  for y, a in real
  given y > 0
  show (a <= log(y) iff 2^a <= y) and (log(y) <= a iff y <= 2^a)
  proof { only given, exponent.log(y), exponent.order(2, a, log(y)), exponent.order(2, log(y), a) }

claim exponent.halving "Each step down halves a power of 2"
  for a in real
  show 2^(-(a - 1)) == 2*2^(-a)
  proof {
    let one = 1
    have 2^(-(a - 1)) == 2^(-a + one) { by linear }
    use exponent.sum(2, -a, one), number.power(2, one - 1)
    by arithmetic
  }

claim power.at-least-one "The powers of a number from 1 up"
  for y in real, m in natural
  given y >= 1
  show y^m >= 1
  proof { induction on m }
