rocheck 1

# The weights and biases of f, and what a subformula's value depends on.

import gate_inputs

claim node.parameters "No weight is 0 or larger than 1 in size, and a bias lies in [0, 1]"
  for a in node
  show 0 < abs(weight(a)) <= 1 and 0 <= bias(a) <= 1 and (is_lin(a) or bias(a) == 0)
  proof {
    have weights: 0 < abs(weight(a)) <= 1 and (is_lin(a) or bias(a) == 0) { only nothing  by cutoff }
    only weights, gate.ranges(a)
    by arithmetic
  }

claim slope.weight "A variable's weight bounds the mean and the mean square of the derivative by it"
  for v in variable
  show abs(mean_slope(f, v)) <= abs(weight(x(v))) and square_slope(f, v) <= weight(x(v))^2
  proof {
    have each: forall y in assignment: abs(at(d(f, x(v)), y)) <= abs(weight(x(v))) { by cutoff }
    have squares: E[d(f, x(v))^2] <= weight(x(v))^2 { pointwise at y  only each(y)  by arithmetic }
    only squares, slope.bounds(v)
    unfold square_slope
    by arithmetic
  }

claim gate.one-input "A LIN gate stays within [0, 1] where just one of its inputs is 1"
  for b in node
  given b is not f and is_lin(parent(b))
  show 0 <= bias(parent(b)) + weight(b) <= 1
  proof {
    let up = fun c in node: [is_input(c, parent(b))] * max(weight(c), 0)
    let down = fun c in node: -[is_input(c, parent(b))] * min(weight(c), 0)
    have ups: forall c in node: 0 <= up(c) { only nothing  by arithmetic }
    have downs: forall c in node: 0 <= down(c) { only nothing  by arithmetic }
    have high: up(b) <= sum(c in node: up(c)) { only ups, sum.member(up, b)  by linear }
    have low: down(b) <= sum(c in node: down(c)) { only downs, sum.member(down, b)  by linear }
    have own: is_input(b, parent(b)) { only given  by linear }
    only given, own, high, low, gate.legal(parent(b))
    by arithmetic
  }

claim gate.factors "A MUL gate is the product of its inputs, and so is any product over them"
  for s(node) in real, a in node
  given is_mul(a)
  show product(b in node where is_input(b, a): s(b)) == s(first_input(a)) * s(second_input(a))
  proof {
    only given, tree.factors(a), product.single(s, first_input(a)), product.single(s, second_input(a)),
      product.union(fun b in node: is_input(b, a), fun b in node: b is first_input(a),
        fun b in node: b is second_input(a), s)
    by linear
  }

claim formula.flat "With no MUL gate, the inputs of f are its variables"
  for s(node) in real
  given none: forall a in node: not is_mul(a)
  show sum(b in node where is_input(b, f): s(b)) == sum(v in variable: s(x(v)))
  proof {
    have same: sum(b in node where is_input(b, f): s(b))
        == sum(b in node where is_variable(b): s(x(variable_at(b)))) {
      pointwise at b
      only none, tree.above(b), tree.above(parent(b)), tree.leaf(b)
      by linear
    }
    only same, tree.sum-of-variables(fun v in variable: s(x(v)))
    by arithmetic
  }

claim node.own-variables "A subformula's value depends only on its own variables"
  for a in node, y, z in assignment
  given same: forall v in variable: inside(x(v), a) implies at(x(v), y) == at(x(v), z)
  show at(a, y) == at(a, z)
  proof {
    have each: forall v in variable, w in assignment: (at(x(v), y) - at(x(v), z)) * at(d(a, x(v)), w) == 0 {
      have outside: inside(x(v), a) or at(d(a, x(v)), w) == 0 { only nothing  by cutoff }
      only outside, same(v)
      by arithmetic
    }
    only each, value.steps(fun w in assignment: at(a, w), fun v in variable: 0, y, z),
      value.steps(fun w in assignment: at(a, w), fun v in variable: 0, z, y)
    by linear
  }

claim formula.near-mean "f is no further from its mean than its variables are from theirs, by their weights"
  for y in assignment
  show abs(at(f, y) - E[f]) <= sum(v in variable: abs(weight(x(v))) * abs(at(x(v), y) - p(v)))
  proof {
    let gap = fun v in variable, z in assignment:
      abs(weight(x(v))) * (at(x(v), y) + at(x(v), z) - 2 * at(x(v), y) * at(x(v), z))
    have near: forall z in assignment, sign in real: abs(sign) == 1
        implies sign * (at(f, y) - at(f, z)) <= sum(v in variable: gap(v, z)) {
      have unit: abs(sign) == 1
      have each: forall v in variable, w in assignment:
          (at(x(v), y) - at(x(v), z)) * sign * at(d(f, x(v)), w) <= gap(v, z) {
        have slope: abs(at(d(f, x(v)), w)) <= abs(weight(x(v))) { only nothing  by cutoff }
        only unit, slope, value.variable(v, y), value.variable(v, z)
        by arithmetic
      }
      only each, value.steps(fun w in assignment: sign * at(f, w), fun v in variable: gap(v, z), y, z)
      by linear
    }
    have up: E[at(f, y) - f] <= E[sum(v in variable: gap(v, point))] { pointwise at z  only near(z, 1)  by arithmetic }
    have down: E[f - at(f, y)] <= E[sum(v in variable: gap(v, point))] { pointwise at z  only near(z, -1)  by arithmetic }
    have means: sum(v in variable: E[gap(v, point)]) == sum(v in variable: abs(weight(x(v))) * abs(at(x(v), y) - p(v))) {
      pointwise at v  only value.variable(v, y), value.chance(v)  by arithmetic
    }
    only up, down, means, sum.mean(gap)
    by arithmetic
  }

def are_apart(a, b in node) = not inside(a, b) and not inside(b, a)

claim node.independent "Functions of subformulas that share no variable are independent"
  for e(real), h(real, real) in real, a, b, c in node
  given apart: are_apart(a, b) and are_apart(a, c)
  show E[e(a) * h(b, c)] == E[e(a)] * E[h(b, c)]
  proof {
    let own = fun v in variable: inside(x(v), a)
    have outside: forall v in variable: inside(x(v), b) or inside(x(v), c) implies not own(v) {
      only apart, tree.order  by logic
    }
    have first: depends_only(fun y in assignment: e(at(a, y)), own) {
      only node.own-variables(a)  unfold depends_only  by linear
    }
    have second: depends_only(fun y in assignment: h(at(b, y), at(c, y)), fun v in variable: not own(v)) {
      only outside, node.own-variables(b), node.own-variables(c)  unfold depends_only  by linear
    }
    only first, second,
      mean.independent(fun y in assignment: e(at(a, y)), fun y in assignment: h(at(b, y), at(c, y)), own)
    by linear
  }

claim node.paley-zygmund "A subformula is likely to exceed a level below its mean"
  for a in node, s in real, c(assignment) in bool
  given above: forall y in assignment: at(a, y) > s implies c(y)
  show 0 <= s <= E[a] implies (E[a] - s)^2 <= E[a^2] * Pr[c(point)]
  try c = fun y in assignment: at(a, y) > s
  proof {
    let gap = E[a] - s
    let squares = E[a^2]
    have signs: gap == E[a] - s and squares == E[a^2] and squares > 0 { use node.moments(a)  by arithmetic }
    case low: 0 <= s <= E[a] {
      have tangent: E[2*gap*squares*(a - s) - gap^2*a^2] <= E[squares^2*[c(point)]] {
        pointwise at y
        have own: at(a, y) > s implies c(y) { only above  by linear }
        have unsigned: gap >= 0 and squares > 0 and s >= 0 { only low, signs  by arithmetic }
        only own, unsigned
        by arithmetic
      }
      only tangent, signs
      by arithmetic
    }
    by arithmetic
  }

claim node.cantelli "Cantelli's inequality for a subformula, on either side of its mean"
  for a in node, sign, s in real, c(assignment) in bool
  given far: forall y in assignment: c(y) implies sign * (at(a, y) - E[a]) >= s
  let spread = E[a^2] - E[a]^2
  show s > 0 and sign^2 == 1 implies Pr[c(point)] * (spread + s^2) <= spread
  try c = fun y in assignment: sign * (at(a, y) - E[a]) >= s
  proof {
    let width = spread
    let centre = E[a]
    let chance = Pr[c(point)]
    have named: width == spread and centre == E[a] and chance == Pr[c(point)] and width > 0 {
      use node.moments(a)  by arithmetic
    }
    case usual: s > 0 and sign^2 == 1 {
      have square: E[(width + s^2)^2 * [c(point)]] <= E[(s * sign * (a - centre) + width)^2] {
        pointwise at y
        let gap = sign * (at(a, y) - centre)
        have own: c(y) implies gap >= s { only far(y), named, gap  by arithmetic }
        have signs: s > 0 and width > 0 { only usual, named  by arithmetic }
        have plain: (width + s^2)^2 * [c(y)] <= (s * gap + width)^2 { only own, signs  by arithmetic }
        only plain, gap
        by arithmetic
      }
      have mean: E[(s * sign * (a - centre) + width)^2] == (s^2 * sign^2 + width) * width { only named  by arithmetic }
      have bound: chance * (width + s^2) <= width { only square, mean, named, usual  by arithmetic }
      only bound, named
      by arithmetic
    }
    by arithmetic
  }
