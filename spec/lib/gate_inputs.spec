rocheck 1

# How many inputs a gate has, and how its moments come from theirs.

import formula_values

claim size.apart "Subformulas of which none lies in another are no more than the variables"
  for chosen(node) in bool
  given apart: forall a, b in node: chosen(a) and chosen(b) implies not feeds(a, b)
  show sum(a in node: [chosen(a)]) <= sum(v in variable: 1)
  try chosen = fun a in node: height(a) == 1
  proof {
    let holds_it = fun a in node, v in variable: [chosen(a)] * [inside(x(v), a)]
    have rows: sum(a in node: [chosen(a)]) <= sum(a in node, v in variable: holds_it(a, v)) {
      pointwise at a  only size.mul-gates(a), size.counts(a)  by arithmetic
    }
    have columns: sum(v in variable, a in node: holds_it(a, v)) <= sum(v in variable: 1) {
      pointwise at v
      obtain e in node where holder: forall a in node: chosen(a) and inside(x(v), a) implies a is e {
        witness first_where(fun a in node: chosen(a) and inside(x(v), a))
        only apart, tree.order, choice.first(fun a in node: chosen(a) and inside(x(v), a))
        by logic
      }
      have one: sum(a in node: holds_it(a, v)) <= sum(a in node where a is e: 1) {
        pointwise at a  only holder(a)  by logic
      }
      only one, sum.single(fun a in node: 1, e)
      by arithmetic
    }
    only rows, columns, sum.exchange(holds_it)
    by arithmetic
  }

claim size.fan-in "A variable has no input, a MUL gate has two, and a LIN gate at least one"
  for a in node
  let fan_in = sum(b in node: [is_input(b, a)])
  show (is_variable(a) implies fan_in == 0) and (is_mul(a) implies fan_in == 2) and (is_lin(a) implies fan_in >= 1)
  proof {
    have unsigned: forall b in node: 0 <= [is_input(b, a)] { only nothing  by linear }
    only unsigned, tree.few-inputs(fun b in node: 1, a), tree.tallest(a),
      sum.member(fun b in node: [is_input(b, a)], tallest_input(a))
    by linear
  }

claim size.every-height "A subformula has nodes of each height up to its own"
  for a in node, h in natural
  given h <= height(a)
  show exists b in node: inside(b, a) and height(b) == h
  proof {
    induction on a
    case h == height(a) { witness a  by linear }
    let b = tallest_input(a)
    have tall: is_input(b, a) and height(a) == height(b) + 1 { use tree.tallest(a)  by linear }
    use ih(b, h), tree.input(b, a, a), tree.order
    by linear
  }

claim gate.product-mean "The mean of a MUL gate is the product of its inputs' means"
  for a in node
  given is_mul(a)
  show E[a] == product(b in node where is_input(b, a): E[b])
  proof {
    obtain c, e in node where two: c is not e and forall b in node: is_input(b, a) iff b is c or b is e {
      use tree.kinds(a)  by logic
    }
    have both: is_input(c, a) and is_input(e, a) and c is not e { only two  by logic }
    have apart: E[a] == E[c] * E[e] { only given, both  by cutoff }
    let means = fun b in node: E[b]
    only two, apart, product.single(means, c), product.single(means, e),
      product.union(fun b in node: is_input(b, a), fun b in node: b is c, fun b in node: b is e, means)
    by linear
  }

claim gate.branch-moments "Where two variables meet at a MUL gate, its moments are products of its branches'"
  for v, w in variable
  given v is not w and is_mul(g(v, w))
  show E[g(v, w)] == E[branch(v, w)] * E[branch(w, v)] and E[g(v, w)^2] == E[branch(v, w)^2] * E[branch(w, v)^2]
  proof { by cutoff }

claim gate.variance "The variance of a LIN gate is the sum of its inputs' variances, times their squared weights"
  for a in node
  given is_lin(a)
  show E[a^2] - E[a]^2 == sum(b in node where is_input(b, a): weight(b)^2 * (E[b^2] - E[b]^2))
  proof {
    let share = fun b in node, y in assignment: [is_input(b, a)] * weight(b) * at(b, y) * (at(a, y) - E[a])
    have spread: E[(a - bias(a)) * (a - E[a])] == E[sum(b in node: share(b, point))] {
      pointwise at y  only given, value.lin(a, y)  by arithmetic
    }
    have each: sum(b in node: E[share(b, point)])
        == sum(b in node where is_input(b, a): weight(b)^2 * (E[b^2] - E[b]^2)) {
      pointwise at b
      case within: is_input(b, a) {
        have own: E[a*b] - E[a]*E[b] == weight(b) * (E[b^2] - E[b]^2) { only given, within  by cutoff }
        only own, within
        by arithmetic
      }
      by arithmetic
    }
    only spread, each, sum.mean(share)
    by arithmetic
  }

claim slope.rising "If no weight is negative, a subformula rises with each of its variables"
  for a in node, v in variable
  given unsigned: forall b in node: b is not f and is_lin(parent(b)) implies weight(b) >= 0
  given within: inside(x(v), a)
  show mean_slope(a, v) > 0
  proof {
    induction on a
    case a is x(v) { use slope.outside(a, v)  by arithmetic }
    obtain b in node where holder: is_input(b, a) and inside(x(v), b) { use tree.child(x(v), a)  by logic }
    have lower: 0 <= height(b) < height(a) { only holder, tree.height  by logic }
    have below: mean_slope(b, v) > 0 { only unsigned, holder, lower, ih(b, v)  by linear }
    have sign: is_lin(a) implies weight(b) >= 0 { only unsigned, holder  by linear }
    only holder, below, sign
    by cutoff
  }

claim size.two-variables "If f has just one variable, any two are the same"
  for v, w in variable
  show v is w or sum(u in variable: 1) >= 2
  proof {
    case apart: v is not w {
      have both: sum(u in variable: [u is v] + [u is w]) <= sum(u in variable: 1) {
        pointwise at u  only apart  by linear
      }
      only both, sum.single(fun u in variable: 1, v), sum.single(fun u in variable: 1, w)
      by linear
    }
    by linear
  }

claim tree.holding-input "What lies two or more steps below a gate feeds just one of its inputs"
  for a, c in node
  show sum(b in node: [parent(b) is a] * [feeds(c, b)])
    == [feeds(c, a)] - [is_input(c, a)] + [a is f and c is not f]
  proof {
    have terms: sum(b in node: [parent(b) is a] * [feeds(c, b)]) == sum(b in node:
        [is_input(b, a)] * [inside(c, b)] - [b is c] * [is_input(c, a)] + [b is f] * [a is f and c is not f]) {
      pointwise at b  only tree.order, tree.parent(f)  by logic
    }
    only terms, tree.one-input(a, c), sum.single(fun b in node: 1, c), sum.single(fun b in node: 1, f)
    by arithmetic
  }

claim gate.ranges "A LIN gate's bias lies in [0, 1], and its squared weights add up to at most 1"
  for a in node
  given is_lin(a)
  show 0 <= bias(a) <= 1 and sum(b in node where is_input(b, a): weight(b)^2) <= 1
  proof {
    let size = fun b in node: [is_input(b, a)] * abs(weight(b))
    have unsigned: forall b in node: 0 <= size(b) { only nothing  by arithmetic }
    have squares: sum(b in node where is_input(b, a): weight(b)^2) <= sum(b in node: size(b)) {
      pointwise at b
      have part: size(b) <= sum(c in node: size(c)) { only unsigned, sum.member(size, b)  by linear }
      only given, part, gate.weights(a)
      by arithmetic
    }
    have low: sum(b in node where is_input(b, a): min(weight(b), 0)) <= 0 { pointwise at b  only nothing  by arithmetic }
    have high: sum(b in node where is_input(b, a): max(weight(b), 0)) >= 0 { pointwise at b  only nothing  by arithmetic }
    only given, squares, low, high, gate.weights(a), gate.legal(a)
    by arithmetic
  }

claim node.boolean "A subformula whose mean square is its mean takes only the values 0 and 1"
  for a in node, y in assignment
  given E[a^2] == E[a]
  show at(a, y) == 0 or at(a, y) == 1
  proof {
    let gap = fun z in assignment: at(a, z) - at(a, z)^2
    have unsigned: forall z in assignment: gap(z) >= 0 {
      have range: 0 <= at(a, z) <= 1 { only nothing  by cutoff }
      only range
      by arithmetic
    }
    have zero: gap(y) == 0 { only given, unsigned, mean.zero(gap)  by linear }
    only zero
    by arithmetic
  }
