rocheck 1

# What every spec starts from: the built-in vocabulary, and the first consequences of its rules.

import vocabulary

claim power.whole "A power of an integer is an integer"
  for y, n in int
  given n >= 0
  show floor(y^n) == y^n
  trigger floor(y^n)
  proof {
    induction on n
    let last = if n == 0 then 1 else y*floor(y^(n - 1))
    have whole: y^n == last { only given, last, ih(y, n - 1), number.power(y, n)  by logic }
    only whole, number.floor(y^n)
    by linear
  }

claim mean.equal "Equal functions have equal means"
  for a(assignment), b(assignment) in real
  show (forall y in assignment: a(y) == b(y)) implies E[a(point)] == E[b(point)]
  proof { use mean.monotone(a, b), mean.monotone(b, a)  by logic }

claim sum.equal "Equal terms have equal sums"
  for a(Finite), b(Finite) in real
  show (forall t in Finite: a(t) == b(t)) implies sum(t in Finite: a(t)) == sum(t in Finite: b(t))
  proof { use sum.monotone(a, b), sum.monotone(b, a)  by logic }

claim range.monotone "A sum over a range is monotone"
  for low, high in int, a(int), b(int) in real
  show (forall t in low..high: a(t) <= b(t))
    implies sum(t in low..high: a(t)) <= sum(t in low..high: b(t))
  proof {
    induction on high + 1 - low
    use range.sum(low, high, a), range.sum(low, high, b), ih(low, high - 1, a, b)
    by logic
  }

claim range.equal "Equal terms have equal sums over a range"
  for low, high in int, a(int), b(int) in real
  show (forall t in low..high: a(t) == b(t))
    implies sum(t in low..high: a(t)) == sum(t in low..high: b(t))
  proof { use range.monotone(low, high, a, b), range.monotone(low, high, b, a)  by logic }

claim range.count "How many integers a range holds"
  for low, high in int
  given low <= high + 1
  show sum(t in low..high: 1) == high + 1 - low
  proof { induction on high + 1 - low  use range.sum(low, high, fun t in int: 1), ih(low, high - 1) }

claim product.equal "Equal factors have equal products"
  for a(Finite), b(Finite) in real
  show (forall t in Finite: a(t) == b(t)) implies product(t in Finite: a(t)) == product(t in Finite: b(t))
  proof { by logic }

# ---------------------------------------------------------------------------------------------
# Sums commute with sums and with means: by induction on how many terms are chosen

claim chosen.without "A sum over chosen terms, by one of them and the rest"
  for chosen(Finite) in bool, a(Finite) in real, s in Finite
  given chosen(s)
  show sum(t in Finite where chosen(t): a(t)) == a(s) + sum(t in Finite where chosen(t) and t is not s: a(t))
  proof {
    use sum.single(a, s), sum.equal(fun t in Finite: if chosen(t) then a(t) else 0,
      fun t in Finite: (if t is s then a(t) else 0) + (if chosen(t) and t is not s then a(t) else 0))
    by logic
  }

claim chosen.none "A sum over no terms"
  for chosen(Finite) in bool, a(Finite) in real
  given forall t in Finite: not chosen(t)
  show sum(t in Finite where chosen(t): a(t)) == 0
  proof { use sum.equal(fun t in Finite: if chosen(t) then a(t) else 0, fun t in Finite: 0)  by logic }

claim chosen.fewer "Leaving a member out makes a count smaller"
  for chosen(Finite) in bool, s in Finite
  given chosen(s)
  show 0 <= count(t in Finite: chosen(t) and t is not s) < count(t in Finite: chosen(t))
  proof {
    let rest = fun t in Finite: chosen(t) and t is not s
    use sum.count(chosen), sum.count(rest), chosen.without(chosen, fun t in Finite: 1, s),
      sum.monotone(fun t in Finite: 0, fun t in Finite: [rest(t)])
    by logic
  }

claim sum.exchange "Two sums commute"
  for a(Finite, Other) in real
  show sum(s in Finite, t in Other: a(s, t)) == sum(t in Other, s in Finite: a(s, t))
  proof {
    have each: forall chosen(Finite) in bool: sum(s in Finite where chosen(s): sum(t in Other: a(s, t)))
        == sum(t in Other: sum(s in Finite where chosen(s): a(s, t))) {
      induction on count(s in Finite: chosen(s))
      case none: forall s in Finite: not chosen(s) {
        have inner: forall t in Other: sum(s in Finite where chosen(s): a(s, t)) == 0 {
          only none, chosen.none(chosen, fun s in Finite: a(s, t))
          by logic
        }
        only none, inner, chosen.none(chosen, fun s in Finite: sum(t in Other: a(s, t))),
          sum.equal(fun t in Other: sum(s in Finite where chosen(s): a(s, t)), fun t in Other: 0)
        by logic
      }
      obtain one in Finite where member: chosen(one) { by logic }
      let rest = fun s in Finite: chosen(s) and s is not one
      have inner: forall t in Other:
          sum(s in Finite where chosen(s): a(s, t)) == a(one, t) + sum(s in Finite where rest(s): a(s, t)) {
        only member, chosen.without(chosen, fun s in Finite: a(s, t), one)
        by logic
      }
      only member, inner, ih(rest), chosen.fewer(chosen, one),
        chosen.without(chosen, fun s in Finite: sum(t in Other: a(s, t)), one),
        sum.equal(fun t in Other: sum(s in Finite where chosen(s): a(s, t)),
          fun t in Other: a(one, t) + sum(s in Finite where rest(s): a(s, t)))
      by logic
    }
    only each(fun s in Finite: true)
    by arithmetic
  }

claim sum.mean "A sum commutes with a mean"
  for a(Finite, assignment) in real
  show E[sum(t in Finite: a(t, point))] == sum(t in Finite: E[a(t, point)])
  proof {
    have each: forall chosen(Finite) in bool: sum(s in Finite where chosen(s): E[a(s, point)])
        == E[sum(s in Finite where chosen(s): a(s, point))] {
      induction on count(s in Finite: chosen(s))
      case none: forall s in Finite: not chosen(s) {
        have inner: forall y in assignment: sum(s in Finite where chosen(s): a(s, y)) == 0 {
          only none, chosen.none(chosen, fun s in Finite: a(s, y))
          by logic
        }
        only none, inner, chosen.none(chosen, fun s in Finite: E[a(s, point)]),
          mean.equal(fun y in assignment: sum(s in Finite where chosen(s): a(s, y)), fun y in assignment: 0)
        by logic
      }
      obtain one in Finite where member: chosen(one) { by logic }
      let rest = fun s in Finite: chosen(s) and s is not one
      have inner: forall y in assignment:
          sum(s in Finite where chosen(s): a(s, y)) == a(one, y) + sum(s in Finite where rest(s): a(s, y)) {
        only member, chosen.without(chosen, fun s in Finite: a(s, y), one)
        by logic
      }
      only member, inner, ih(rest), chosen.fewer(chosen, one),
        chosen.without(chosen, fun s in Finite: E[a(s, point)], one),
        mean.equal(fun y in assignment: sum(s in Finite where chosen(s): a(s, y)),
          fun y in assignment: a(one, y) + sum(s in Finite where rest(s): a(s, y)))
      by logic
    }
    only each(fun s in Finite: true)
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# Variables and branches

claim mean.apart "With one variable fixed, a function is independent of that variable"
  for a(assignment) in real, u in variable, bit in bool
  show E[x(u) * a(fix(point, u, bit))] == p(u) * E[a(fix(point, u, bit))]
  proof {
    let alone = fun v in variable: v is u
    have own: depends_only(fun y in assignment: at(x(u), y), alone) { only nothing  unfold depends_only  by logic }
    have same: forall y, z in assignment: (forall v in variable: v is not u implies at(x(v), y) == at(x(v), z))
        implies fix(y, u, bit) is fix(z, u, bit) {
      only value.fix, value.assignment(fix(y, u, bit), fix(z, u, bit))
      by logic
    }
    have other: depends_only(fun y in assignment: a(fix(y, u, bit)), fun v in variable: not alone(v)) {
      only same
      unfold depends_only
      by logic
    }
    only own, other, value.variable(u, point),
      mean.independent(fun y in assignment: at(x(u), y), fun y in assignment: a(fix(y, u, bit)), alone)
    by arithmetic
  }

claim mean.condition "A mean, by the value of one variable"
  for a(assignment) in real, u in variable
  show E[a(point)] == p(u) * E[a(fix(point, u, true))] + (1 - p(u)) * E[a(fix(point, u, false))]
  proof {
    let mixed = fun y in assignment: at(x(u), y) * a(fix(y, u, true)) + (1 - at(x(u), y)) * a(fix(y, u, false))
    have split: forall y in assignment: a(y) == mixed(y) {
      have kept: fix(y, u, at(x(u), y) == 1) is y {
        only value.fix, value.variable(u, y), value.assignment(fix(y, u, at(x(u), y) == 1), y)
        by logic
      }
      only kept, value.variable(u, y)
      by logic
    }
    only split, mean.equal(a, mixed), mean.apart(a, u, true), mean.apart(a, u, false)
    by arithmetic
  }

claim tree.branch "The input of g(i, j) that holds x(i)"
  show is_input(branch(i, j), g(i, j)) and inside(x(i), branch(i, j))
  proof { by cutoff }
