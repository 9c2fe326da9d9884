rocheck 1

# Bessel's inequality up to degree 2: the variance also bounds the trivariances of all pairs.

import formula_variance

# The mean of the second derivative. It is 0 where the two variables are one.
opaque def mixed_slope(e(assignment) in real, v, w in variable) =
  E[derivative(fun y in assignment: derivative(e, v, y), w, point)]
def pair_weight(e(assignment) in real, v, w in variable) =
  bit_variance(v) * bit_variance(w) * mixed_slope(e, v, w)^2
opaque def pair_slope(v, w in variable) = E[d(d(f, x(v)), x(w))]

claim slope.symmetric "Two derivatives may be taken in either order, and a second by the same variable is 0"
  for e(assignment) in real, v, w in variable
  show mixed_slope(e, v, w) == [v is not w] * mixed_slope(e, w, v)
  proof {
    pointwise at y
    have values: forall one, other in bool: e(fix(fix(y, w, one), v, other))
        == (if v is w then e(fix(y, v, other)) else e(fix(fix(y, v, other), w, one))) {
      only fix.twice(y, w, v, one, other)  by linear
    }
    only values(true, true), values(true, false), values(false, true), values(false, false)
    by arithmetic
  }

claim slope.averaged "Averaging out a variable keeps the mean derivatives by the others"
  for e(assignment) in real, u, v in variable
  show E[derivative(fun y in assignment: averaged_out(e, u, y), v, point)]
    == [u is not v] * E[derivative(e, v, point)]
  proof {
    let slope_e = fun y in assignment: derivative(e, v, y)
    have same: E[derivative(fun y in assignment: averaged_out(e, u, y), v, point)]
        == [u is not v] * E[averaged_out(slope_e, u, point)] {
      pointwise at y  only variance.other-derivative(e, u, v, y)  by arithmetic
    }
    only same, variance.split(slope_e, u)
    by arithmetic
  }

claim slope.averaged-twice "It keeps the mean second derivatives by the others too"
  for e(assignment) in real, u, v, w in variable
  given u is not v and u is not w
  show mixed_slope(fun y in assignment: averaged_out(e, u, y), v, w) == mixed_slope(e, v, w)
  proof {
    let slope_e = fun y in assignment: derivative(e, v, y)
    have same: mixed_slope(fun y in assignment: averaged_out(e, u, y), v, w)
        == E[derivative(fun y in assignment: averaged_out(slope_e, u, y), w, point)] {
      pointwise at y
      only given, variance.other-derivative(e, u, v, fix(y, w, true)),
        variance.other-derivative(e, u, v, fix(y, w, false))
      by arithmetic
    }
    only given, same, slope.averaged(slope_e, u, w)
    unfold mixed_slope
    by arithmetic
  }

claim variance.pairs-among "Bessel's inequality up to degree 2, for the chosen variables"
  for e(assignment) in real, chosen(variable) in bool
  show sum(v in variable where chosen(v): bit_variance(v) * E[derivative(e, v, point)]^2)
    + sum(v, w in variable: [chosen(v)] * [chosen(w)] * pair_weight(e, v, w))/2 <= variance_of(e)
  proof {
    induction on count(v in variable: chosen(v))
    let low = fun v in variable: bit_variance(v) * E[derivative(e, v, point)]^2
    let row = fun v in variable: sum(w in variable: [chosen(w)] * pair_weight(e, v, w))
    case none: forall v in variable: not chosen(v) {
      have zero: sum(v in variable: [chosen(v)] * (low(v) + row(v)/2)) == 0 {
        pointwise at v  only none(v)  by arithmetic
      }
      only zero, variance.square(e)
      by linear
    }
    obtain u in variable where member: chosen(u) { by logic }
    let others = fun v in variable: chosen(v) and v is not u
    let h = fun y in assignment: averaged_out(e, u, y)
    let slope_e = fun y in assignment: derivative(e, u, y)
    let low_h = fun v in variable: bit_variance(v) * E[derivative(h, v, point)]^2
    let row_h = fun v in variable: sum(w in variable: [others(w)] * pair_weight(h, v, w))
    have before: sum(v in variable: [others(v)] * (low_h(v) + row_h(v)/2)) <= variance_of(h) {
      only member, sum.take-out(chosen, fun v in variable: 1, u), ih(h, others)
      by linear
    }
    have own_row: sum(w in variable: [chosen(w)] * pair_weight(e, u, w))
        <= sum(w in variable: pair_weight(e, u, w)) {
      pointwise at w  only nothing  by arithmetic
    }
    have rows: sum(v in variable: [chosen(v)] * (low(v) + row(v)/2))
        <= sum(v in variable: [others(v)] * (low_h(v) + row_h(v)/2) + pair_weight(e, u, v)/2
          + [v is u] * (low(v) + row(v)/2)) {
      pointwise at v
      have unsigned: pair_weight(e, u, v) >= 0 { only nothing  by arithmetic }
      case v is u {
        have same: v is u
        have plain: forall a, c, m in real: m >= 0
            implies [chosen(v)] * a <= [others(v)] * c + m/2 + [v is u] * a {
          only member, same  by logic
        }
        only plain(low(v) + row(v)/2, low_h(v) + row_h(v)/2, pair_weight(e, u, v)), unsigned
        by linear
      }
      have apart: u is not v and v is not u { by linear }
      have split: sum(w in variable: [chosen(w)] * pair_weight(e, v, w))
          <= sum(w in variable: [others(w)] * pair_weight(h, v, w) + [w is u] * pair_weight(e, v, w)) {
        pointwise at w
        have kept: w is not u implies mixed_slope(h, v, w) == mixed_slope(e, v, w) {
          only apart, slope.averaged-twice(e, u, v, w)  by linear
        }
        only kept
        by arithmetic
      }
      have last: row(v) <= row_h(v) + pair_weight(e, u, v) {
        have swapped: pair_weight(e, v, u) == pair_weight(e, u, v) {
          only apart, slope.symmetric(e, v, u)  by arithmetic
        }
        only split, swapped, sum.single(fun w in variable: pair_weight(e, v, w), u)
        by linear
      }
      have same: low_h(v) == low(v) { only apart, slope.averaged(e, u, v)  by arithmetic }
      have plain: forall a, b, c, k, m in real: b <= k + m and c == a and m >= 0
          implies [chosen(v)] * (a + b/2) <= [others(v)] * (c + k/2) + m/2 + [v is u] * (a + b/2) {
        have apart: v is not u { by linear }
        by arithmetic
      }
      have order: row(v) <= row_h(v) + pair_weight(e, u, v) and low_h(v) == low(v)
          and pair_weight(e, u, v) >= 0 {
        only last, same, unsigned  by linear
      }
      only order, plain(low(v), row(v), low_h(v), row_h(v), pair_weight(e, u, v))
      by linear
    }
    have own: low(u) + sum(w in variable: pair_weight(e, u, w)) <= bit_variance(u) * E[slope_e(point)^2] {
      only variance.bessel(slope_e)
      unfold mixed_slope
      by arithmetic
    }
    have share: variance_of(e) == variance_of(h) + bit_variance(u) * E[slope_e(point)^2] {
      only variance.split(e, u)  by arithmetic
    }
    only before, own_row, rows, own, share, sum.single(fun v in variable: low(v) + row(v)/2, u)
    by linear
  }

claim formula.pairs "Bessel's inequality for all variables and all pairs of them"
  show sum(v in variable: bit_variance(v) * mean_slope(f, v)^2)
    + sum(v, w in variable: bit_variance(v) * bit_variance(w) * pair_slope(v, w)^2)/2 <= E[f^2] - E[f]^2
  proof {
    only variance.pairs-among(fun y in assignment: at(f, y), fun v in variable: true)
    unfold mixed_slope, pair_slope, mean_slope
    by linear
  }

claim formula.pairs-alone "Bessel's inequality for the pairs alone"
  show sum(v, w in variable: bit_variance(v) * bit_variance(w) * pair_slope(v, w)^2)/2 <= E[f^2] - E[f]^2
  proof {
    have 0 <= sum(v in variable: bit_variance(v) * mean_slope(f, v)^2) { pointwise at v  by arithmetic }
    use formula.pairs
    by linear
  }

claim formula.partners "Bessel's inequality for the derivative by one variable"
  for v in variable
  show sum(w in variable: bit_variance(w) * pair_slope(v, w)^2) <= square_slope(f, v) - mean_slope(f, v)^2
  proof {
    only variance.bessel(fun y in assignment: at(d(f, x(v)), y))
    unfold pair_slope, mean_slope, square_slope
    by linear
  }

claim slope.pairs "A mean second derivative is at most 1 in size, and is the same in either order"
  for v, w in variable
  show abs(pair_slope(v, w)) <= 1 and pair_slope(v, w) == [v is not w] * pair_slope(w, v)

claim formula.trivariances "The squares of the trivariances add up to at most an eighth of the variance"
  show sum(v, w in variable: (bit_variance(v) * bit_variance(w) * pair_slope(v, w))^2) <= (E[f^2] - E[f]^2)/8
  proof {
    have each: sum(v, w in variable: (bit_variance(v) * bit_variance(w) * pair_slope(v, w))^2)
        <= sum(v, w in variable: bit_variance(v) * bit_variance(w) * pair_slope(v, w)^2)/16 {
      pointwise at v  pointwise at w  by arithmetic
    }
    only each, formula.pairs-alone
    by linear
  }

claim formula.partner-squares "The same for the trivariances of one variable, less the factor that they share"
  for v in variable
  show sum(w in variable: (bit_variance(w) * pair_slope(v, w))^2)
    <= (square_slope(f, v) - mean_slope(f, v)^2)/4
  proof {
    have each: sum(w in variable: (bit_variance(w) * pair_slope(v, w))^2)
        <= sum(w in variable: bit_variance(w) * pair_slope(v, w)^2)/4 { pointwise at w  by arithmetic }
    only each, formula.partners(v)
    by linear
  }
