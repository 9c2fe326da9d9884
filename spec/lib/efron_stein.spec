rocheck 1

# The variance of any function of the variables lies between two sums over its derivatives:
# Bessel's inequality from below, and the inequality of Efron and Stein, or Poincaré, from above.

import products

def variance_of(e(assignment) in real) = E[e(point)^2] - E[e(point)]^2
opaque def bit_variance(v in variable) = p(v) * (1 - p(v))
# The mean of e over x(v) alone.
def averaged_out(e(assignment) in real, v in variable, y in assignment) =
  p(v) * e(fix(y, v, true)) + (1 - p(v)) * e(fix(y, v, false))
def ignores_variable(e(assignment) in real, v in variable) =
  forall y in assignment, bit in bool: e(fix(y, v, bit)) == e(y)

claim variance.bit "The variance of a variable is positive, and at most 1/4"
  for v in variable
  show bit_variance(v) == p(v) * (1 - p(v)) and 0 < bit_variance(v) <= 1/4
  trigger bit_variance(v)
  proof { use value.chance(v)  unfold bit_variance  by arithmetic }

claim fix.twice "Setting two variables in either order, or one variable twice"
  for y in assignment, v, w in variable, one, other in bool
  show fix(fix(y, v, one), w, other) is (if v is w then fix(y, w, other) else fix(fix(y, w, other), v, one))
  proof {
    use value.fix, value.assignment(fix(fix(y, v, one), w, other),
      if v is w then fix(y, w, other) else fix(fix(y, w, other), v, one))
    by logic
  }

claim variance.split "Averaging out one variable keeps the mean, and takes its share from the variance"
  for e(assignment) in real, v in variable
  show E[averaged_out(e, v, point)] == E[e(point)]
    and E[e(point)^2] == E[averaged_out(e, v, point)^2] + bit_variance(v) * E[derivative(e, v, point)^2]
  proof {
    only mean.condition(e, v), mean.condition(fun y in assignment: e(y)^2, v)
    unfold bit_variance
    by linear
  }

claim variance.square "The square of a mean is at most the mean of the square"
  for e(assignment) in real
  show variance_of(e) >= 0
  proof {
    let m = E[e(point)]
    have spread: 0 <= E[(e(point) - m)^2] { pointwise  only nothing  by arithmetic }
    only spread, m
    by arithmetic
  }

claim variance.constant "A function that ignores every variable is constant"
  for e(assignment) in real, y, z in assignment
  given flat: forall v in variable: ignores_variable(e, v)
  show e(y) == e(z)
  try e = fun w in assignment: 1
  proof {
    induction on count(v in variable: at(x(v), y) != at(x(v), z))
    let differs = fun w in assignment, v in variable: at(x(v), w) != at(x(v), z)
    case forall v in variable: not differs(y, v) { use value.assignment(y, z)  by logic }
    obtain v in variable where apart: differs(y, v) { by logic }
    let nearer = fix(y, v, at(x(v), z) == 1)
    have bit: at(x(v), z) == 0 or at(x(v), z) == 1 { only value.variable(v, z)  by linear }
    have fewer: sum(w in variable: [differs(nearer, w)]) + sum(w in variable where w is v: 1)
        == sum(w in variable: [differs(y, w)]) {
      pointwise at w  only apart, nearer, bit, value.fix  by logic
    }
    have smaller: 0 <= count(w in variable: differs(nearer, w)) < count(w in variable: differs(y, w)) {
      only fewer, sum.single(fun w in variable: 1, v), count.empty(fun w in variable: differs(nearer, w)),
        sum.count(fun w in variable: differs(nearer, w)), sum.count(fun w in variable: differs(y, w))
      by arithmetic
    }
    only smaller, nearer, flat, ih(e, nearer, z)
    by logic
  }

claim mean.zero-among "A mean of 0, for a function that ignores all but the chosen variables"
  for a(assignment) in real, chosen(variable) in bool, y in assignment
  given rest: forall v in variable: chosen(v) or ignores_variable(a, v)
  given unsigned: forall z in assignment: a(z) >= 0
  given zero: E[a(point)] <= 0
  show a(y) == 0
  try a = fun z in assignment: 0
  proof {
    induction on count(v in variable: chosen(v))
    case none: forall v in variable: not chosen(v) {
      have flat: E[a(point)] == a(y) { pointwise at z  only none, rest, variance.constant(a, z, y)  by logic }
      only flat, zero, unsigned(y)
      by arithmetic
    }
    obtain w in variable where member: chosen(w) { by logic }
    let bit = at(x(w), y) == 1
    let h = fun z in assignment: a(fix(z, w, bit))
    have halves: forall b in bool: 0 <= E[a(fix(point, w, b))] { pointwise  only unsigned  by linear }
    have small: E[h(point)] <= 0 {
      have either: E[h(point)] == (if bit then E[a(fix(point, w, true))] else E[a(fix(point, w, false))]) {
        case bit {
          have E[h(point)] == E[a(fix(point, w, true))] { have bit  pointwise  by linear }  by arithmetic
        }
        have E[h(point)] == E[a(fix(point, w, false))] { have not bit  pointwise  by linear }
        by arithmetic
      }
      only either, zero, halves(true), halves(false), mean.condition(a, w)
      by arithmetic
    }
    have ignored: forall v in variable: chosen(v) and v is not w or ignores_variable(h, v) {
      only rest(v), fix.twice(_, v, w, _, bit)
      by logic
    }
    have same: fix(y, w, bit) is y {
      only bit, value.fix, value.variable(w, y), value.assignment(fix(y, w, bit), y)
      by logic
    }
    only member, sum.take-out(chosen, fun v in variable: 1, w), ignored, unsigned, small, same,
      ih(h, fun v in variable: chosen(v) and v is not w, y)
    by linear
  }

claim mean.zero "A function that is never negative, and whose mean is 0, is 0 everywhere"
  for a(assignment) in real
  given (forall y in assignment: a(y) >= 0) and E[a(point)] <= 0
  show forall y in assignment: a(y) == 0
  try a = fun z in assignment: 0
  proof { use mean.zero-among(a, fun v in variable: true, y)  by linear }

claim variance.other-derivative "Averaging out one variable averages the derivatives by the others"
  for e(assignment) in real, v, w in variable, y in assignment
  show derivative(fun z in assignment: averaged_out(e, v, z), w, y)
    == [v is not w] * averaged_out(fun z in assignment: derivative(e, w, z), v, y)
  proof {
    have values: forall one, other in bool: e(fix(fix(y, w, one), v, other))
        == (if v is w then e(fix(y, v, other)) else e(fix(fix(y, v, other), w, one))) {
      only fix.twice(y, w, v, one, other)  by linear
    }
    only values(true, true), values(true, false), values(false, true), values(false, false)
    by arithmetic
  }

claim variance.ignored "Averaging out a variable makes a function ignore it, and no other matter"
  for e(assignment) in real, w, v in variable
  given v is w or ignores_variable(e, v)
  show ignores_variable(fun y in assignment: averaged_out(e, w, y), v)
  proof {
    have each: forall y in assignment, bit in bool: averaged_out(e, w, fix(y, v, bit))
        == averaged_out(e, w, y) {
      have ends: e(fix(fix(y, v, bit), w, true)) == e(fix(y, w, true))
          and e(fix(fix(y, v, bit), w, false)) == e(fix(y, w, false)) {
        use fix.twice(y, v, w, bit, true), fix.twice(y, v, w, bit, false)
        by linear
      }
      only ends
      by arithmetic
    }
    only each
    by linear
  }

# The induction averages out the chosen variables one by one.
claim variance.between "Both bounds, for a function that ignores all but the chosen variables"
  for e(assignment) in real, chosen(variable) in bool
  given rest: forall v in variable: chosen(v) or ignores_variable(e, v)
  show sum(v in variable where chosen(v): bit_variance(v) * E[derivative(e, v, point)]^2) <= variance_of(e)
    and variance_of(e) <= sum(v in variable where chosen(v): bit_variance(v) * E[derivative(e, v, point)^2])
  try chosen = fun v in variable: true
  proof {
    induction on count(v in variable: chosen(v))
    let low = fun v in variable: bit_variance(v) * E[derivative(e, v, point)]^2
    let high = fun v in variable: bit_variance(v) * E[derivative(e, v, point)^2]
    case none: forall v in variable: not chosen(v) {
      obtain z in assignment where true
      have flat: forall y in assignment: e(y) == e(z) {
        only none, rest, variance.constant(e, y, z)  by logic
      }
      have first: E[e(point)] == e(z) { pointwise at y  only flat(y)  by arithmetic }
      have second: E[e(point)^2] == e(z)^2 { pointwise at y  only flat(y)  by arithmetic }
      have lows: sum(v in variable where chosen(v): low(v)) == 0 {
        pointwise at v  only none(v)  by arithmetic
      }
      have highs: sum(v in variable where chosen(v): high(v)) == 0 {
        pointwise at v  only none(v)  by arithmetic
      }
      only first, second, lows, highs
      by arithmetic
    }
    obtain w in variable where member: chosen(w) { by logic }
    let others = fun v in variable: chosen(v) and v is not w
    let h = fun y in assignment: averaged_out(e, w, y)
    have ignored: forall v in variable: others(v) or ignores_variable(h, v) {
      only rest(v), variance.ignored(e, w, v)
      by linear
    }
    have before: sum(v in variable where others(v): bit_variance(v) * E[derivative(h, v, point)]^2)
        <= variance_of(h)
        and variance_of(h) <= sum(v in variable where others(v):
          bit_variance(v) * E[derivative(h, v, point)^2]) {
      only member, sum.take-out(chosen, fun v in variable: 1, w), ignored, ih(h, others)
      by linear
    }
    have slopes: forall v in variable: v is not w implies
        E[derivative(h, v, point)] == E[derivative(e, v, point)]
        and E[derivative(h, v, point)^2] <= E[derivative(e, v, point)^2] {
      have apart: w is not v { by linear }
      let slope_e = fun y in assignment: derivative(e, v, y)
      have first: E[derivative(h, v, point)] == E[averaged_out(slope_e, w, point)] {
        pointwise at y  only apart, variance.other-derivative(e, w, v, y)  by arithmetic
      }
      have second: E[derivative(h, v, point)^2] == E[averaged_out(slope_e, w, point)^2] {
        pointwise at y  only apart, variance.other-derivative(e, w, v, y)  by arithmetic
      }
      have lost: 0 <= bit_variance(w) * E[derivative(slope_e, w, point)^2] {
        pointwise  only nothing  by arithmetic
      }
      only first, second, lost, variance.split(slope_e, w)
      by linear
    }
    have lows: sum(v in variable where chosen(v): low(v)) == sum(v in variable where v is w: low(v))
        + sum(v in variable where others(v): bit_variance(v) * E[derivative(h, v, point)]^2) {
      pointwise at v
      have v is w implies chosen(v) { only member  by linear }
      case v is w { by arithmetic }
      use slopes(v)
      by arithmetic
    }
    have highs: sum(v in variable where chosen(v): high(v)) >= sum(v in variable where v is w: high(v))
        + sum(v in variable where others(v): bit_variance(v) * E[derivative(h, v, point)^2]) {
      pointwise at v
      have own: v is w implies chosen(v) { only member  by linear }
      only own, slopes(v)
      by arithmetic
    }
    have own: low(w) <= high(w) {
      only variance.square(fun y in assignment: derivative(e, w, y))  by arithmetic
    }
    only before, lows, highs, own, sum.single(low, w), sum.single(high, w), variance.split(e, w)
    by arithmetic
  }

claim variance.bessel "Bessel's inequality over all variables"
  for e(assignment) in real
  show sum(v in variable: bit_variance(v) * E[derivative(e, v, point)]^2) <= variance_of(e)
  proof { only variance.between(e, fun v in variable: true)  by linear }

claim variance.efron-stein "The inequality of Efron and Stein, or Poincaré's, over all variables"
  for e(assignment) in real
  show variance_of(e) <= sum(v in variable: bit_variance(v) * E[derivative(e, v, point)^2])
  proof { only variance.between(e, fun v in variable: true)  by linear }
