rocheck 1

# The variance of f and the influences of all its variables, in terms of its derivatives.

import efron_stein
import tree_sizes

# The mean of a subformula's derivative by a variable, of its square, and of its product with the value.
opaque def mean_slope(a in node, v in variable) = E[d(a, x(v))]
opaque def square_slope(a in node, v in variable) = E[d(a, x(v))^2]
opaque def cross_slope(a in node, v in variable) = E[a * d(a, x(v))]
def influence_sum(a in node) = sum(v in variable: abs(mean_slope(a, v)))

claim slope.bounds "The mean square of a derivative lies between the square and the size of its mean"
  for v in variable
  show mean_slope(f, v)^2 <= square_slope(f, v) <= abs(mean_slope(f, v)) <= 1 and mean_slope(f, v) != 0

claim slope.halves "The means of f where a variable is 0, and where it is 1, lie in [0, 1]"
  for v in variable
  show 0 <= E[f] - p(v)*mean_slope(f, v) <= 1 and 0 <= E[f] + (1 - p(v))*mean_slope(f, v) <= 1

claim slope.additive "With no MUL gate, every derivative is constant"
  for v in variable
  given none: forall a in node: not is_mul(a)
  show square_slope(f, v) == mean_slope(f, v)^2
  proof { only none(parent(parent(x(v))))  by cutoff }

claim formula.moments "f lies in [0, 1] and is not constant"
  show 0 < E[f] < 1 and E[f^2] <= E[f]

claim formula.variance "The variance of f lies between Bessel's sum and Poincaré's"
  show sum(v in variable: bit_variance(v) * mean_slope(f, v)^2) <= E[f^2] - E[f]^2
    <= sum(v in variable: bit_variance(v) * square_slope(f, v))
  proof {
    only variance.bessel(fun y in assignment: at(f, y)), variance.efron-stein(fun y in assignment: at(f, y))
    unfold mean_slope, square_slope
    by arithmetic
  }

claim formula.covariances "The squares of the covariances add up to at most a quarter of the variance"
  show sum(v in variable: (bit_variance(v) * mean_slope(f, v))^2) <= (E[f^2] - E[f]^2)/4
  proof {
    have each: sum(v in variable: (bit_variance(v) * mean_slope(f, v))^2)
        <= sum(v in variable: bit_variance(v) * mean_slope(f, v)^2)/4 { pointwise  by arithmetic }
    only each, formula.variance
    by arithmetic
  }

claim formula.covariance-sizes "Bounds on the sum of the covariances' sizes, by the variance"
  let signed = sum(v in variable: bit_variance(v) * mean_slope(f, v))
  let sizes = sum(v in variable: bit_variance(v) * abs(mean_slope(f, v)))
  let spread = sum(v in variable: bit_variance(v))
  show abs(signed) <= sizes and E[f^2] - E[f]^2 <= sizes and sizes^2 <= spread * (E[f^2] - E[f]^2)
    and 0 < spread <= sum(v in variable: 1)/4
  proof {
    let whole = spread
    let total = sizes
    have up: signed <= sizes { pointwise at v  only nothing  by arithmetic }
    have down: -signed <= sizes { pointwise at v  only nothing  by arithmetic }
    have poincare: sum(v in variable: bit_variance(v) * square_slope(f, v)) <= sizes {
      pointwise at v  only slope.bounds(v)  by arithmetic
    }
    have few: spread <= sum(v in variable: 1)/4 { pointwise at v  only nothing  by arithmetic }
    obtain w in variable where true
    have some: sum(v in variable where v is w: bit_variance(v)) <= spread {
      pointwise at v  only nothing  by arithmetic
    }
    have positive: spread > 0 { only some, sum.single(fun v in variable: bit_variance(v), w)  by arithmetic }
    have cauchy: 2*whole*total*sizes - total^2 * spread
        <= whole^2 * sum(v in variable: bit_variance(v) * mean_slope(f, v)^2) {
      pointwise at v  only nothing  by arithmetic
    }
    have root: sizes^2 <= spread * (E[f^2] - E[f]^2) {
      only cauchy, whole, total, positive, formula.variance  by arithmetic
    }
    only up, down, poincare, few, positive, root, formula.variance
    by arithmetic
  }

claim formula.influences "Poincaré's inequality with no weights: the influences add up to 4 variances or more"
  let squares = sum(v in variable: square_slope(f, v))
  show 4*(E[f^2] - E[f]^2) <= squares <= influence_sum(f)
  proof {
    have 4*sum(v in variable: bit_variance(v) * square_slope(f, v)) <= squares {
      pointwise at v  only slope.bounds(v)  by arithmetic
    }
    have squares <= influence_sum(f) { pointwise at v  only slope.bounds(v)  by arithmetic }
    use formula.variance
    by arithmetic
  }

claim formula.varies "The variance of f is positive"
  show E[f^2] - E[f]^2 > 0
  proof {
    obtain w in variable where true
    let low = fun v in variable: bit_variance(v) * mean_slope(f, v)^2
    have one: sum(v in variable where v is w: low(v)) <= sum(v in variable: low(v)) {
      pointwise  by arithmetic
    }
    only one, sum.single(low, w), slope.bounds(w), formula.variance
    by arithmetic
  }

claim gate.weights "The sizes of a LIN gate's weights add up to at most 1"
  for a in node
  given is_lin(a)
  show sum(b in node where is_input(b, a): abs(weight(b))) <= 1
  proof {
    have split: sum(b in node where is_input(b, a): abs(weight(b)))
        == sum(b in node where is_input(b, a): max(weight(b), 0) - min(weight(b), 0)) {
      pointwise  only nothing  by arithmetic
    }
    only given, split, gate.legal(a)
    by arithmetic
  }

claim slope.chain "A derivative passes through the input that holds the variable"
  for a, b in node, v in variable
  given is_input(b, a) and inside(x(v), b)
  show abs(mean_slope(a, v)) <= abs(weight(b)) * abs(mean_slope(b, v))

claim slope.outside "A subformula ignores the variables outside it, and a variable has slope 1"
  for a in node, v in variable
  show (not inside(x(v), a) implies mean_slope(a, v) == 0) and (a is x(v) implies mean_slope(a, v) == 1)

claim influence.at-gate "The influences in a gate are at most those in its inputs, times their weights"
  for a in node
  given gate: not is_variable(a)
  show influence_sum(a) <= sum(b in node where is_input(b, a): abs(weight(b)) * influence_sum(b))
  proof {
    let term = fun v in variable, b in node: [is_input(b, a)] * abs(weight(b)) * abs(mean_slope(b, v))
    have rows: influence_sum(a) <= sum(v in variable, b in node: term(v, b)) {
      pointwise at v
      have each: sum(b in node: [is_input(b, a)] * abs(weight(b)) * abs(mean_slope(b, v)))
          >= abs(mean_slope(a, v)) * sum(b in node: [is_input(b, a)] * [inside(x(v), b)]) {
        pointwise at b  only slope.chain(a, b, v)  by arithmetic
      }
      have other: not x(v) is a { only gate, tree.leaves  by logic }
      only each, other, tree.one-input(a, x(v)), slope.outside(a, v)
      by arithmetic
    }
    only rows, sum.exchange(term)
    by arithmetic
  }

claim influence.mul-gates "The influences add up to at most one more than the number of MUL gates"
  for a in node
  show influence_sum(a) <= mul_count(a) + 1
  proof {
    induction on a
    case leaf: is_variable(a) {
      have one: influence_sum(a) == sum(v in variable where v is variable_at(a): 1) {
        pointwise at v
        only leaf, slope.outside(a, v), tree.leaf(a), tree.leaves
        by linear
      }
      only one, sum.single(fun v in variable: 1, variable_at(a)), size.counts(a)
      by arithmetic
    }
    have gate: not is_variable(a)
    have below: forall b in node: is_input(b, a) implies influence_sum(b) <= mul_count(b) + 1 {
      have lower: 0 <= height(b) < height(a) { use tree.height  by logic }
      only lower, ih(b)
      by arithmetic
    }
    case mul: is_mul(a) {
      have plain: forall b in node: is_mul(a) and is_input(b, a) implies weight(b) == 1 {
        only nothing  by cutoff
      }
      have two: sum(b in node where is_input(b, a): abs(weight(b)) * influence_sum(b))
          <= sum(b in node where is_input(b, a): mul_count(b) + 1) {
        pointwise at b  only mul, plain(b), below(b)  by arithmetic
      }
      have pair: sum(b in node where is_input(b, a): 1) == 2 {
        only mul, tree.factors(a),
          sum.pair(fun b in node: is_input(b, a), fun b in node: 1, first_input(a), second_input(a))
        by linear
      }
      only mul, gate, two, pair, influence.at-gate(a), tree.sum(fun c in node: [is_mul(c)], a)
      by arithmetic
    }
    have lin: is_lin(a) { by logic }
    have scaled: sum(b in node where is_input(b, a): abs(weight(b)) * influence_sum(b))
        <= (mul_count(a) + 1) * sum(b in node where is_input(b, a): abs(weight(b))) {
      pointwise at b
      have fewer: is_input(b, a) implies mul_count(b) <= mul_count(a) {
        have feeds(b, a) { use tree.parent(b)  by logic }
        pointwise at c
        use tree.order
        by logic
      }
      only fewer, below(b)
      by arithmetic
    }
    only lin, gate, scaled, influence.at-gate(a), gate.weights(a), size.counts(a)
    by arithmetic
  }
