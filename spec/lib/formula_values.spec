rocheck 1

# The values and moments of any subformula, and means over all the variables at once.

import formula_variance

claim node.moments "A subformula lies in [0, 1] and is not constant"
  for a in node
  show 0 < E[a] < 1 and E[a]^2 < E[a^2] <= E[a]

claim node.slopes "The mean square of any derivative lies between the square and the size of its mean"
  for a in node, v in variable
  show mean_slope(a, v)^2 <= square_slope(a, v) <= abs(mean_slope(a, v)) <= 1
  proof {
    have range: forall y in assignment: abs(at(d(a, x(v)), y)) <= 1 { by cutoff }
    have low: mean_slope(a, v)^2 <= square_slope(a, v) and abs(mean_slope(a, v)) <= 1 { only nothing  by cutoff }
    have size: E[abs(d(a, x(v)))] == abs(mean_slope(a, v)) { only nothing  by cutoff }
    have high: E[d(a, x(v))^2] <= E[abs(d(a, x(v)))] { pointwise at y  only range(y)  by arithmetic }
    only low, size, high
    unfold square_slope
    by arithmetic
  }

claim slope.variance "One variable accounts for no more than the whole variance"
  for a in node, v in variable
  show bit_variance(v) * square_slope(a, v) <= E[a^2] - E[a]^2
  proof {
    let values = fun y in assignment: at(a, y)
    only variance.split(values, v), variance.square(fun y in assignment: averaged_out(values, v, y))
    unfold square_slope
    by arithmetic
  }

claim node.variance-share "One subformula accounts for no more than the whole variance"
  for a in node
  show E[d(f, a)]^2 <= E[d(f, a)^2] and E[d(f, a)^2] * (E[a^2] - E[a]^2) <= E[f^2] - E[f]^2
  proof {
    have split: E[(f - E[f] - d(f, a)*(a - E[a]))^2] == E[f^2] - E[f]^2 - E[d(f, a)^2] * (E[a^2] - E[a]^2) {
      only nothing  by cutoff
    }
    have unsigned: E[(f - E[f] - d(f, a)*(a - E[a]))^2] >= 0 { pointwise  only nothing  by arithmetic }
    have jensen: E[(d(f, a) - E[d(f, a)])^2] >= 0 { pointwise  only nothing  by arithmetic }
    only split, unsigned, jensen
    by arithmetic
  }

claim node.range "A subformula's values lie in [0, 1]"
  for a in node, y in assignment
  show 0 <= at(a, y) <= 1
  proof { by cutoff }

claim fix.idle "Setting a variable changes it, or else changes nothing"
  for y in assignment, v in variable, bit in bool
  show at(x(v), y) == 1 - [bit] or (at(x(v), y) == [bit] and fix(y, v, bit) is y)
  proof {
    have ends: at(x(v), y) == 0 or at(x(v), y) == 1 { only nothing  by cutoff }
    only ends, value.fix, value.assignment(fix(y, v, bit), y)
    by linear
  }

claim value.additive "With no MUL gate, setting a variable moves f along that variable's slope"
  for v in variable, y in assignment, bit in bool
  given none: forall a in node: not is_mul(a)
  show at(f, fix(y, v, bit)) == at(f, y) + ([bit] - at(x(v), y)) * mean_slope(f, v)
  proof {
    have high: at(f, fix(y, v, true)) == at(f, y) + (1 - at(x(v), y)) * mean_slope(f, v) {
      only none(parent(parent(x(v))))  by cutoff
    }
    have low: at(f, fix(y, v, false)) == at(f, y) - at(x(v), y) * mean_slope(f, v) {
      only none(parent(parent(x(v))))  by cutoff
    }
    only high, low
    by logic
  }

claim node.straddles "A subformula takes values on both sides of its mean"
  for a in node
  show (exists y in assignment: at(a, y) > E[a]) and exists z in assignment: at(a, z) < E[a]
  proof {
    have sides: forall sign in real: sign == 1 or sign == -1
        implies exists y in assignment: sign * (at(a, y) - E[a]) > 0 {
      have unit: sign == 1 or sign == -1
      let gap = fun y in assignment: sign * (E[a] - at(a, y))
      case none: forall y in assignment: gap(y) >= 0 {
        have flat: forall y in assignment: gap(y) == 0 { only none, mean.zero(gap)  by linear }
        have squares: E[a^2] == E[a]^2 { pointwise at y  only flat(y), unit  by arithmetic }
        have false { only squares, node.moments(a)  by arithmetic }
        by logic
      }
      by linear
    }
    only sides(1), sides(-1)
    by linear
  }

claim slope.somewhere "Every variable matters at some assignment"
  for v in variable
  show exists y in assignment: at(d(f, x(v)), y) != 0
  proof {
    case none: forall y in assignment: at(d(f, x(v)), y) == 0 {
      have zero: E[d(f, x(v))] == 0 { pointwise at y  only none(y)  by arithmetic }
      only zero, slope.bounds(v)
      unfold mean_slope
      by arithmetic
    }
    by linear
  }

claim value.steps "Going from one assignment to another changes a function by one derivative at a time"
  for e(assignment), most(variable) in real, y, z in assignment
  given each: forall v in variable, w in assignment: (at(x(v), y) - at(x(v), z)) * derivative(e, v, w) <= most(v)
  show e(y) - e(z) <= sum(v in variable: most(v))
  try e = fun w in assignment: at(f, w), most = fun v in variable: 1
  proof {
    induction on count(v in variable: at(x(v), y) != at(x(v), z))
    let differs = fun w in assignment, v in variable: at(x(v), w) != at(x(v), z)
    case none: forall v in variable: not differs(y, v) {
      have unsigned: 0 <= sum(v in variable: most(v)) { pointwise at v  only none(v), each(v, y)  by arithmetic }
      only none, unsigned, value.assignment(y, z)
      by linear
    }
    obtain v in variable where apart: differs(y, v) { by logic }
    let nearer = fix(y, v, at(x(v), z) == 1)
    let rest = fun w in variable: [w is not v] * most(w)
    have bits: forall w in variable: at(x(w), nearer) == (if w is v then at(x(v), z) else at(x(w), y)) {
      only nearer, value.fix, value.variable(v, z)  by linear
    }
    have fewer: sum(w in variable: [differs(nearer, w)] + [w is v]) == sum(w in variable: [differs(y, w)]) {
      pointwise at w  only apart, bits(w)  by linear
    }
    have smaller: 0 <= count(w in variable: differs(nearer, w)) < count(w in variable: differs(y, w)) {
      only fewer, sum.single(fun w in variable: 1, v), count.empty(fun w in variable: differs(nearer, w)),
        sum.count(fun w in variable: differs(nearer, w)), sum.count(fun w in variable: differs(y, w))
      by arithmetic
    }
    have others: forall u in variable, w in assignment:
        (at(x(u), nearer) - at(x(u), z)) * derivative(e, u, w) <= rest(u) {
      have same: u is v implies at(x(u), z) == at(x(v), z) { by linear }
      only same, bits(u), each(u, w)
      by arithmetic
    }
    have later: e(nearer) - e(z) <= sum(w in variable: rest(w)) {
      only smaller, others, ih(e, rest, nearer, z)  by linear
    }
    have own: fix(y, v, at(x(v), y) == 1) is y {
      only value.fix, value.variable(v, y), value.assignment(fix(y, v, at(x(v), y) == 1), y)  by logic
    }
    have ends: if at(x(v), y) == 1 then e(y) == e(fix(y, v, true)) and e(nearer) == e(fix(y, v, false))
        else e(y) == e(fix(y, v, false)) and e(nearer) == e(fix(y, v, true)) {
      only own, nearer, apart, value.variable(v, y), value.variable(v, z)  by linear
    }
    have total: sum(w in variable: most(w)) == sum(w in variable: rest(w) + [w is v] * most(w)) {
      pointwise at w  only nothing  by arithmetic
    }
    only later, ends, total, apart, each(v, y), sum.single(most, v), value.variable(v, y), value.variable(v, z)
    by arithmetic
  }

claim formula.steps "f falls only by variables that change against their slope, and by at most 1 for each"
  for y, z in assignment
  show at(f, y) - at(f, z) <= sum(v in variable: [(at(x(v), y) - at(x(v), z)) * mean_slope(f, v) > 0])
  proof {
    let against = fun v in variable: [(at(x(v), y) - at(x(v), z)) * mean_slope(f, v) > 0]
    have each: forall v in variable, w in assignment:
        (at(x(v), y) - at(x(v), z)) * at(d(f, x(v)), w) <= against(v) {
      have slope: abs(at(d(f, x(v)), w)) <= 1 and at(d(f, x(v)), w) * mean_slope(f, v) >= 0 {
        only nothing  by cutoff
      }
      only slope, slope.bounds(v), value.variable(v, y), value.variable(v, z)
      by arithmetic
    }
    only each, value.steps(fun w in assignment: at(f, w), against, y, z)
    by linear
  }

claim gate.mean "The mean of a LIN gate is the weighted sum of its inputs' means"
  for a in node
  given is_lin(a)
  show E[a] == bias(a) + sum(b in node where is_input(b, a): weight(b) * E[b])
  proof {
    have each: E[a] == E[bias(a) + sum(b in node where is_input(b, a): weight(b) * b)] {
      pointwise at y  only given, value.lin(a, y)  by arithmetic
    }
    only each, sum.mean(fun b in node, y in assignment: [is_input(b, a)] * weight(b) * at(b, y))
    by arithmetic
  }

claim mean.product-among "The mean of a product with one factor for each chosen variable"
  for a(variable, real) in real, chosen(variable) in bool
  show E[product(v in variable where chosen(v): a(v, x(v)))]
    == product(v in variable where chosen(v): p(v) * a(v, 1) + (1 - p(v)) * a(v, 0))
  proof {
    induction on count(v in variable: chosen(v))
    let means = fun v in variable: p(v) * a(v, 1) + (1 - p(v)) * a(v, 0)
    let whole = fun y in assignment: product(v in variable where chosen(v): a(v, at(x(v), y)))
    case none: forall v in variable: not chosen(v) {
      have one: E[whole(point)] == 1 {
        pointwise at y  only none, sum.none(chosen, fun v in variable: a(v, at(x(v), y)))  by linear
      }
      only one, none, sum.none(chosen, means)
      by linear
    }
    obtain w in variable where member: chosen(w) { by logic }
    let others = fun v in variable: chosen(v) and v is not w
    let rest = fun y in assignment: product(v in variable where others(v): a(v, at(x(v), y)))
    have halves: forall bit in bool: E[whole(fix(point, w, bit))] == a(w, [bit]) * E[rest(point)] {
      pointwise at y
      have same: rest(fix(y, w, bit)) == rest(y) {
        only value.fix, product.same(others, others, fun v in variable: a(v, at(x(v), fix(y, w, bit))),
          fun v in variable: a(v, at(x(v), y)))
        by linear
      }
      have own: a(w, at(x(w), fix(y, w, bit))) == a(w, [bit]) { only value.fix  by linear }
      only member, same, own, sum.take-out(chosen, fun v in variable: a(v, at(x(v), fix(y, w, bit))), w)
      by arithmetic
    }
    only member, halves(true), halves(false), mean.condition(whole, w), sum.take-out(chosen, means, w),
      ih(a, others)
    by arithmetic
  }

claim mean.product "The variables are independent: the mean of a product is the product of the means"
  for a(variable, real) in real
  show E[product(v in variable: a(v, x(v)))] == product(v in variable: p(v) * a(v, 1) + (1 - p(v)) * a(v, 0))
  proof { only mean.product-among(a, fun v in variable: true)  by arithmetic }

claim mean.union "The union bound over the assignments"
  for c(Finite, assignment) in bool
  show Pr[exists t in Finite: c(t, point)] <= sum(t in Finite: Pr[c(t, point)])
  proof {
    have each: Pr[exists t in Finite: c(t, point)] <= E[sum(t in Finite: [c(t, point)])] {
      pointwise at y
      only count.empty(fun t in Finite: c(t, y)), sum.count(fun t in Finite: c(t, y))
      by linear
    }
    only each, sum.mean(fun t in Finite, y in assignment: [c(t, y)])
    by arithmetic
  }

claim size.deepest "Some variable of a subformula lies as far below it as it is high"
  for a in node
  show exists v in variable: inside(x(v), a)
    and sum(c in node: [feeds(x(v), c)]) == sum(c in node: [feeds(a, c)]) + height(a)
  proof {
    induction on a
    case leaf: is_variable(a) {
      witness variable_at(a)
      have same: sum(c in node: [feeds(x(variable_at(a)), c)]) == sum(c in node: [feeds(a, c)]) {
        pointwise at c  only leaf, tree.leaf(a)  by linear
      }
      only leaf, same, tree.leaf(a), tree.tallest(a)
      by linear
    }
    let b = tallest_input(a)
    have tall: is_input(b, a) and height(a) == height(b) + 1 and height(b) >= 0 {
      use tree.tallest(a), tree.height  by linear
    }
    have above: sum(c in node: [feeds(b, c)]) == sum(c in node: [c is a] + [feeds(a, c)]) {
      pointwise at c  only tall, tree.parent(b), tree.order  by logic
    }
    only tall, above, sum.single(fun c in node: 1, a), ih(b), tree.input(b, a, a), tree.order
    by linear
  }
