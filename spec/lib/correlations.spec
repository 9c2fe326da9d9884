rocheck 1

# What follows by induction on a decision tree's first question: the inequality of Harris, that of
# O'Donnell, Saks, Schramm and Servedio, and how few inputs a shallow tree depends on.

import depth_bounds

def output_covariance(f, g in BooleanFunction) = average(fun y in Subset: sign_at(f, y) * sign_at(g, y))
  - average(fun y in Subset: sign_at(f, y)) * average(fun y in Subset: sign_at(g, y))
def jump(f in BooleanFunction, i in Input, y in Subset) = sign_at(f, y) - sign_at(f, flip(y, i))

claim cube.ends "Setting an input gives the point itself or its neighbour"
  for y in Subset, i in Input
  show (if has(y, i) then put(y, i, true) is y and put(y, i, false) is flip(y, i)
    else put(y, i, false) is y and put(y, i, true) is flip(y, i)) and flip(flip(y, i), i) is y
  proof {
    only cube.same(put(y, i, true), y), cube.same(put(y, i, false), y), cube.same(flip(flip(y, i), i), y),
      cube.same(put(y, i, true), flip(y, i)), cube.same(put(y, i, false), flip(y, i))
    by logic
  }

claim covariance.first-question "A covariance, from those of the two halves of one function"
  for f, g in BooleanFunction, i in Input
  show 2*output_covariance(f, g) == output_covariance(pin(f, i, true), g)
    + output_covariance(pin(f, i, false), g) + average(fun y in Subset: jump(f, i, y) * jump(g, i, y))/2
  proof {
    let halves = fun y in Subset: sign_at(pin(f, i, true), y) + sign_at(pin(f, i, false), y)
    have pair: forall y in Subset: halves(y) == sign_at(f, y) + sign_at(f, flip(y, i)) {
      only cube.ends(y, i)  unfold sign_at  by linear
    }
    have means: sum(y in Subset: halves(y)) == sum(y in Subset: sign_at(f, y) + sign_at(f, flip(y, i))) {
      pointwise at y  only pair(y)  by arithmetic
    }
    let own = fun y in Subset: jump(f, i, y) * sign_at(g, y)
    have products: sum(y in Subset: 4*sign_at(f, y) * sign_at(g, y) + own(flip(y, i)) - own(y))
        == sum(y in Subset: 2*halves(y) * sign_at(g, y) + jump(f, i, y) * jump(g, i, y)) {
      pointwise at y
      have back: sign_at(f, flip(flip(y, i), i)) == sign_at(f, y) { only cube.ends(y, i)  by linear }
      only pair(y), back
      by arithmetic
    }
    only means, products, cube.shifted-sum(own, singleton(i)),
      cube.shifted-sum(fun y in Subset: sign_at(f, y), singleton(i))
    by arithmetic
  }

claim covariance.constant "A constant has no covariance with anything"
  for f, g in BooleanFunction
  given dtd(f) == 0
  show output_covariance(f, g) == 0
  proof {
    have same: forall y in Subset: sign_at(f, y) == sign_at(f, empty_set) {
      only given, dtd.constant(f)  unfold sign_at  by linear
    }
    have mean: sum(y in Subset: sign_at(f, y)) == sign_at(f, empty_set) * sum(y in Subset: 1) {
      pointwise at y  only same(y)  by arithmetic
    }
    have products: sum(y in Subset: sign_at(f, y) * sign_at(g, y))
        == sign_at(f, empty_set) * sum(y in Subset: sign_at(g, y)) {
      pointwise at y  only same(y)  by arithmetic
    }
    only mean, products, cube.mass
    by arithmetic
  }

claim monotone.pinned "Fixing an input keeps a function monotone"
  for f in BooleanFunction, i in Input, bit in bool
  given rises: is_monotone(f)
  show is_monotone(pin(f, i, bit))
  proof {
    have each: forall y in Subset, j in Input:
        holds(pin(f, i, bit), put(y, j, false)) implies holds(pin(f, i, bit), put(y, j, true)) {
      have order: forall b in bool:
          put(put(y, j, b), i, bit) is (if j is i then put(y, i, bit) else put(put(y, i, bit), j, b)) {
        only cube.same(put(put(y, j, b), i, bit), put(y, i, bit)),
          cube.same(put(put(y, j, b), i, bit), put(put(y, i, bit), j, b))
        by logic
      }
      only order(true), order(false), rises
      by logic
    }
    only each
    by logic
  }

claim monotone.order "A monotone function stays true when any inputs are made true"
  for f in BooleanFunction, y, z in Subset
  given rises: is_monotone(f)
  given more: is_within(y, z)
  show holds(f, y) implies holds(f, z)
  proof {
    induction on dtd(f)
    case flat: dtd(f) == 0 { only flat, dtd.constant(f)  by linear }
    obtain i in Input where first:
        0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f) {
      use dtd.first(f)  by logic
    }
    have halves: forall bit in bool: holds(pin(f, i, bit), y) implies holds(pin(f, i, bit), z) {
      have lower: 0 <= dtd(pin(f, i, bit)) < dtd(f) { only first  by logic }
      only lower, rises, more, monotone.pinned(f, i, bit), ih(pin(f, i, bit), y, z)
      by linear
    }
    only halves(true), halves(false), rises, more, cube.ends(y, i), cube.ends(z, i)
    by linear
  }

claim monotone.harris "Harris's inequality: monotone functions are not negatively correlated"
  for f, g in BooleanFunction
  given rises: is_monotone(f)
  given also: is_monotone(g)
  show output_covariance(f, g) >= 0
  proof {
    induction on dtd(f)
    case flat: dtd(f) == 0 { only flat, covariance.constant(f, g)  by arithmetic }
    obtain i in Input where first:
        0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f) {
      use dtd.first(f)  by logic
    }
    have halves: forall bit in bool: output_covariance(pin(f, i, bit), g) >= 0 {
      have lower: 0 <= dtd(pin(f, i, bit)) < dtd(f) { only first  by logic }
      only lower, rises, also, monotone.pinned(f, i, bit), ih(pin(f, i, bit), g)
      by arithmetic
    }
    have together: 0 <= sum(y in Subset: jump(f, i, y) * jump(g, i, y)) {
      pointwise at y
      have order: (is_pivotal(f, i, y) implies holds(f, y) == has(y, i))
          and (is_pivotal(g, i, y) implies holds(g, y) == has(y, i)) {
        only cube.ends(y, i), rises, also  by linear
      }
      only order
      unfold sign_at
      by arithmetic
    }
    have mean: 0 <= average(fun y in Subset: jump(f, i, y) * jump(g, i, y)) {
      only together, cube.points  by arithmetic
    }
    only halves(true), halves(false), mean, covariance.first-question(f, g, i)
    by linear
  }

claim dtd.covariance "A shallow tree hardly correlates with a function whose influences are small"
  for f, g in BooleanFunction, most in real
  given small: forall i in Input: influence(g, i) <= most
  show output_covariance(f, g) <= dtd(f) * most
  try most = 1
  proof {
    induction on dtd(f)
    case flat: dtd(f) == 0 { only flat, covariance.constant(f, g)  by arithmetic }
    obtain i in Input where first:
        0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f) {
      use dtd.first(f)  by logic
    }
    have unsigned: most >= 0 { only small(i), influence.variance(g, i)  by linear }
    have halves: forall bit in bool: output_covariance(pin(f, i, bit), g) <= (dtd(f) - 1) * most {
      have lower: 0 <= dtd(pin(f, i, bit)) <= dtd(f) - 1 { only first  by logic }
      have scaled: dtd(pin(f, i, bit)) * most <= (dtd(f) - 1) * most { only lower, unsigned  by arithmetic }
      only lower, scaled, small, ih(pin(f, i, bit), g, most)
      by linear
    }
    have jumps: average(fun y in Subset: jump(f, i, y) * jump(g, i, y)) <= 4*influence(g, i) {
      have each: sum(y in Subset: jump(f, i, y) * jump(g, i, y)) <= 4*sum(y in Subset: [is_pivotal(g, i, y)]) {
        pointwise at y  only nothing  unfold sign_at  by arithmetic
      }
      only each, cube.points
      by arithmetic
    }
    only halves(true), halves(false), jumps, small(i), covariance.first-question(f, g, i)
    by linear
  }

claim finite.largest "A function on a finite set has a largest value"
  for a(Finite) in real, start in Finite
  show exists s in Finite: forall t in Finite: a(t) <= a(s)
  proof {
    induction on count(t in Finite: a(t) > a(start))
    case top: forall t in Finite: a(t) <= a(start) { witness start  only top  by linear }
    obtain next in Finite where higher: a(next) > a(start) { by linear }
    have fewer: sum(t in Finite: [a(t) > a(next)] + [t is next]) <= sum(t in Finite: [a(t) > a(start)]) {
      pointwise at t  only higher  by linear
    }
    only fewer, sum.single(fun t in Finite: 1, next), count.empty(fun t in Finite: a(t) > a(next)),
      sum.count(fun t in Finite: a(t) > a(next)), sum.count(fun t in Finite: a(t) > a(start)), ih(a, next)
    by linear
  }

claim dtd.influential "Every shallow tree has an influential input"
  for f in BooleanFunction
  show exists i in Input: 1 - coefficient(f, empty_set)^2 <= dtd(f) * influence(f, i)
  proof {
    obtain i in Input where largest: forall j in Input: influence(f, j) <= influence(f, i) {
      use finite.largest(fun j in Input: influence(f, j),
        first_where(fun j in Input: true))  by linear
    }
    witness i
    have bound: output_covariance(f, f) <= dtd(f) * influence(f, i) {
      only largest, dtd.covariance(f, f, influence(f, i))  by linear
    }
    have squares: sum(y in Subset: sign_at(f, y) * sign_at(f, y)) == sum(y in Subset: 1) {
      pointwise at y  only nothing  unfold sign_at  by arithmetic
    }
    only bound, squares, cube.mass, hat.boolean(f, empty_set), hat.mean(fun y in Subset: sign_at(f, y))
    by arithmetic
  }

claim influence.halves "An influence is the mean of those in the two halves of the cube"
  for f in BooleanFunction, i, j in Input
  given apart: j is not i
  show 2*influence(f, j) == influence(pin(f, i, true), j) + influence(pin(f, i, false), j)
  proof {
    let pivotal = fun y in Subset: [is_pivotal(f, j, y)]
    have each: sum(y in Subset: pivotal(y) + pivotal(flip(y, i)))
        == sum(y in Subset: [is_pivotal(pin(f, i, true), j, y)] + [is_pivotal(pin(f, i, false), j, y)]) {
      pointwise at y
      have order: forall bit in bool: put(flip(y, j), i, bit) is flip(put(y, i, bit), j) {
        only apart, cube.same(put(flip(y, j), i, bit), flip(put(y, i, bit), j))  by logic
      }
      only order(true), order(false), cube.ends(y, i)
      by linear
    }
    only each, cube.shifted-sum(pivotal, singleton(i))
    by arithmetic
  }

claim dtd.relevant "A tree depends on fewer than 2^depth inputs"
  for f in BooleanFunction
  show sum(j in Input: [influence(f, j) > 0]) <= 2^dtd(f) - 1
  proof {
    induction on dtd(f)
    case flat: dtd(f) == 0 {
      have none: sum(j in Input: [influence(f, j) > 0]) == 0 {
        pointwise at j  only flat, dtd.extreme-mean(f), influence.variance(f, j)  by arithmetic
      }
      only none, flat
      by arithmetic
    }
    obtain i in Input where first:
        0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f) {
      use dtd.first(f)  by logic
    }
    have split: sum(j in Input: [influence(f, j) > 0]) <= sum(j in Input:
        [j is i] + [influence(pin(f, i, true), j) > 0] + [influence(pin(f, i, false), j) > 0]) {
      pointwise at j  only influence.halves(f, i, j)  by linear
    }
    only split, first, sum.single(fun j in Input: 1, i), ih(pin(f, i, true)), ih(pin(f, i, false)),
      exponent.order(2, dtd(pin(f, i, true)), dtd(f) - 1),
      exponent.order(2, dtd(pin(f, i, false)), dtd(f) - 1)
    by arithmetic
  }

claim dtd.smallest-influence "A tree's influence is zero, or at least 2^-depth"
  for f in BooleanFunction, i in Input
  show influence(f, i) == 0 or 2^dtd(f) * influence(f, i) >= 1
  proof {
    case none: forall S in Subset: has(S, i) implies coefficient(f, S) == 0 {
      have zero: sum(S in Subset where has(S, i): coefficient(f, S)^2) == 0 {
        pointwise at S  only none(S)  by arithmetic
      }
      only zero, influence.spectrum(f, i)
      by arithmetic
    }
    obtain S in Subset where some: has(S, i) and coefficient(f, S) != 0 { by linear }
    only some, dtd.smallest-coefficient(f, S), influence.coefficient(f, i, S)
    by arithmetic
  }

claim dtd.one-point "A tree takes each of its values with a chance of at least 2^-depth"
  for f in BooleanFunction, y in Subset
  show 2 <= 2^dtd(f) * (1 + sign_at(f, y) * coefficient(f, empty_set))
  proof {
    induction on dtd(f)
    have means: forall h in BooleanFunction:
        average(fun z in Subset: 1 + sign_at(f, y) * sign_at(h, z)) == 1 + sign_at(f, y) * coefficient(h, empty_set) {
      only cube.mass, hat.boolean(h, empty_set), hat.mean(fun z in Subset: sign_at(h, z))  by arithmetic
    }
    case flat: dtd(f) == 0 {
      have all: sum(z in Subset: 1 + sign_at(f, y) * sign_at(f, z)) == sum(z in Subset: 2) {
        pointwise at z  only flat, dtd.constant(f)  unfold sign_at  by logic
      }
      only flat, all, means(f), cube.mass
      by arithmetic
    }
    obtain i in Input where first:
        0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f) {
      use dtd.first(f)  by logic
    }
    let half = pin(f, i, has(y, i))
    have lower: 0 <= dtd(half) < dtd(f) { only first, half  by logic }
    have same: sign_at(half, y) == sign_at(f, y) {
      only half, cube.ends(y, i), dtd.pinned(f, i, has(y, i), y)  unfold sign_at  by logic
    }
    have part: sum(z in Subset: 1 + sign_at(f, y) * sign_at(half, z))
        <= sum(z in Subset: 2 + sign_at(f, y) * (sign_at(f, z) + sign_at(f, flip(z, i)))) {
      pointwise at z  only half, cube.ends(z, i), dtd.pinned(f, i, has(y, i), z)  unfold sign_at  by logic
    }
    let own = 1 + sign_at(f, y) * coefficient(f, empty_set)
    let below = 1 + sign_at(f, y) * coefficient(half, empty_set)
    have twice: below <= 2*own {
      only own, below, part, means(f), means(half), cube.mass,
        cube.shifted-sum(fun z in Subset: sign_at(f, z), singleton(i))
      by arithmetic
    }
    have deep: 2 <= 2^dtd(half) * below { only below, lower, same, ih(half, y)  by arithmetic }
    have 2 <= 2^dtd(f) * own { only lower, twice, deep, exponent.order(2, dtd(half), dtd(f) - 1)  by arithmetic }
    by arithmetic
  }

claim dtd.pivotal-inputs "A tree need ask only for the inputs that are pivotal somewhere"
  for f in BooleanFunction, V in Subset
  given idle: forall y in Subset, j in Input: has(V, j) or not is_pivotal(f, j, y)
  show dtd(f) <= card(V)
  proof {
    induction on card(V)
    case none: card(V) == 0 {
      have zero: total_influence(f) == 0 {
        pointwise at j
        have outside: not has(V, j) { only none, cube.card(V)  by logic }
        have sum(y in Subset: [is_pivotal(f, j, y)]) == 0 { pointwise at y  only outside, idle(y, j)  by logic }
        by arithmetic
      }
      only none, zero, influence.poincare(f), dtd.extreme-mean(f), fourier.coefficient-range(f, empty_set)
      by arithmetic
    }
    obtain i in Input where member: has(V, i) { have card(V) != 0  use cube.card(V)  by logic }
    have halves: forall bit in bool: dtd(pin(f, i, bit)) <= card(V) - 1 {
      have fewer: forall y in Subset, j in Input: has(put(V, i, false), j) or not is_pivotal(pin(f, i, bit), j, y) {
        have moved: put(flip(y, j), i, bit) is (if j is i then put(y, i, bit) else flip(put(y, i, bit), j)) {
          only cube.same(put(flip(y, j), i, bit), put(y, i, bit)),
            cube.same(put(flip(y, j), i, bit), flip(put(y, i, bit), j))
          by logic
        }
        only moved, idle(put(y, i, bit), j)
        by logic
      }
      only fewer, member, ih(pin(f, i, bit), put(V, i, false)), cube.card(put(V, i, false)),
        cube.card-put(V, i, false)
      by linear
    }
    only halves(true), halves(false), dtd.question(f)
    by linear
  }

claim dtd.marked-inputs "The same, with a weight of at least 1 on each input that may be pivotal"
  for f in BooleanFunction, mark(Input) in real
  given idle: forall y in Subset, j in Input: mark(j) >= [is_pivotal(f, j, y)]
  show dtd(f) <= sum(j in Input: mark(j))
  try mark = fun j in Input: 1
  proof {
    let V = subset(fun j in Input: mark(j) >= 1)
    have members: forall j in Input: has(V, j) iff mark(j) >= 1 {
      only V, cube.subset(fun j in Input: mark(j) >= 1)  by linear
    }
    have marked: forall y in Subset, j in Input: has(V, j) or not is_pivotal(f, j, y) {
      only members(j), idle(y, j)  by linear
    }
    have size: sum(j in Input: [has(V, j)]) <= sum(j in Input: mark(j)) {
      pointwise at j  only members(j), idle(V, j)  by linear
    }
    only marked, size, cube.size-sum(V), dtd.pivotal-inputs(f, V)
    by linear
  }
