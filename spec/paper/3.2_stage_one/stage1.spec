rocheck 1

# Stage I (§3.2): variables with a small covariance are replaced by their means, at little cost.

import estimates

# A function that is linear in x(v), with x(v) replaced by its mean.
def hide(e(assignment) in real, v in variable, y in assignment) =
  p(v)*e(fix(y, v, true)) + (1 - p(v))*e(fix(y, v, false))

# The paper's f_t: f with the variables order(1), ..., order(t) replaced by their means.
def hidden(order(int) in variable, t in int, y in assignment) in real decreasing(t) =
  if t <= 0 then at(f, y)
  else p(order(t))*hidden(order, t - 1, fix(y, order(t), true))
    + (1 - p(order(t)))*hidden(order, t - 1, fix(y, order(t), false))
  latex "f_{#2}"

def lists(order(int) in Finite, m in int, chosen(Finite) in bool) =
  m == count(v in Finite: chosen(v))
  and (forall t in 1..m: chosen(order(t)))
  and forall v in Finite: chosen(v) implies exists t in 1..m: order(t) is v

# f_I is hidden(order, m).
context eliminated in accurate
  for m in int, order(int) in variable
  given listed: lists(order, m, fun v in variable: not is_correlated(v))
  try m = count(v in variable: not is_correlated(v))
end

# ---------------------------------------------------------------------------------------------
# One variable

claim ro.stage1.one-variable "Hiding one variable costs twice its covariance" in accurate
  source "§3.2"
  let error = E[abs(f - hide(fun y in assignment: at(f, y), i, point))]
  show error == abs(E[B(i)])*2*p(i)*(1 - p(i)) == 2*abs(C(i))
    and (not is_correlated(i) implies 2*abs(C(i)) <= eps/(2*n))

# ---------------------------------------------------------------------------------------------
# Several variables

claim ro.stage1.total "Stage I costs at most half of eps" in eliminated
  source "§3.2"
  show E[abs(f - hidden(order, m, point))]
    <= sum(t in 1..m: E[abs(hidden(order, t, point) - hidden(order, t - 1, point))])
    <= m*eps/(2*n) <= eps/2

claim ro.stage1.all-eliminated "With no correlated variable, the estimated mean will do" in eliminated
  source "§3.2"
  note "The paper's reason, tau <= eps/2, fails for a large eps. But then any constant will do."
  given forall v in variable: not is_correlated(v)
  show hidden(order, m, point) == E[f]
    and E[abs(Ef - hidden(order, m, point))] <= tau and E[abs(Ef - f)] <= eps
  try eps = 2*count(v in variable: true)

# =============================================================================================
# The proofs, with the lemmas that they need

claim ro.fix.twice "The later of two settings of a variable counts"
  for v in variable
  show forall y in assignment, a, b in bool: fix(fix(y, v, a), v, b) is fix(y, v, b)
  proof { use value.fix, value.assignment(fix(fix(y, v, a), v, b), fix(y, v, b)) }

claim ro.fix.commute "Settings of two variables commute"
  for u, v in variable
  given u is not v
  show forall y in assignment, a, b in bool: fix(fix(y, u, a), v, b) is fix(fix(y, v, b), u, a)
  proof {
    have same: forall w in variable: at(x(w), fix(fix(y, u, a), v, b)) == at(x(w), fix(fix(y, v, b), u, a)) {
      use value.fix
    }
    only same, value.assignment(fix(fix(y, u, a), v, b), fix(fix(y, v, b), u, a))
  }

claim ro.hide.mean "Hiding a variable keeps the mean"
  for e(assignment) in real, v in variable
  show E[hide(e, v, point)] == E[e(point)]
  proof { only mean.condition(e, v)  by linear }

claim ro.hide.error "What it costs to hide a variable in any function"
  for e(assignment) in real, v in variable
  show E[abs(hide(e, v, point) - e(point))] == 2*p(v)*(1 - p(v))*E[abs(derivative(e, v, point))]
  proof {
    let gap = fun y in assignment: abs(hide(e, v, y) - e(y))
    have halves: p(v)*E[gap(fix(point, v, true))] + (1 - p(v))*E[gap(fix(point, v, false))]
        == 2*p(v)*(1 - p(v))*E[abs(derivative(e, v, point))] {
      pointwise
      have same: hide(e, v, fix(point, v, true)) == hide(e, v, point) == hide(e, v, fix(point, v, false)) {
        only ro.fix.twice(v)
        by linear
      }
      only same
    }
    only halves, mean.condition(gap, v)
    by linear
  }

proof of ro.stage1.one-variable {
  have exact: error == abs(E[B(i)])*2*p(i)*(1 - p(i)) == 2*abs(C(i)) { only nothing  by cutoff }
  only exact, ro.stage1.small(i), n_positive
}

claim ro.stage1.small "An uncorrelated variable has a small covariance, whatever eps is" in accurate
  given not is_correlated(i)
  show abs(C(i)) <= eps/(4*n)
  proof {
    case beta <= 1/4 { only given, ro.stage1.threshold(i), ro.const.uncorrelated.fixed }
    only ro.covariance.range(i), n_positive
    unfold beta
  }

claim ro.hidden.step "f_t is f_(t-1) with one more variable hidden"
  for order(int) in variable, t in int
  given t >= 1
  show forall y in assignment:
    hidden(order, t, y) == hide(fun z in assignment: hidden(order, t - 1, z), order(t), y)

claim ro.hidden.mean "Hiding keeps the mean of f"
  for order(int) in variable, t in natural
  show E[hidden(order, t, point)] == E[f]
  proof {
    induction on t
    case t == 0 { pointwise }
    let before = fun z in assignment: hidden(order, t - 1, z)
    have E[hidden(order, t, point)] == E[hide(before, order(t), point)] { pointwise  by linear }
    use ro.hide.mean(before, order(t))
  }

claim ro.hidden.influence "Hiding other variables never adds to a variable's influence"
  for order(int) in variable, t in natural, v in variable
  show E[abs(d(hidden(order, t, point), x(v)))] <= E[abs(B(v))]
  proof {
    induction on t
    case t == 0 { pointwise  only nothing }
    case order(t) is v {
      pointwise
      have d(hidden(order, t, point), x(v)) == 0 { use ro.fix.twice(v)  by linear }
    }
    let before = fun z in assignment: abs(at(d(hidden(order, t - 1, point), x(v)), z))
    let u = order(t)
    have step: E[abs(d(hidden(order, t, point), x(v)))] <= E[hide(before, u, point)] {
      have positive: t >= 1 and u is order(t) and u is not v
      pointwise
      have swapped: d(hidden(order, t, point), x(v))
          == hide(fun z in assignment: at(d(hidden(order, t - 1, point), x(v)), z), u, point) {
        only positive, ro.fix.commute(u, v)
        by linear
      }
      only swapped, ro.hide.convex(p(u), at(d(hidden(order, t - 1, point), x(v)), fix(point, u, true)),
        at(d(hidden(order, t - 1, point), x(v)), fix(point, u, false)))
      by linear
    }
    only step, ih(order, t - 1, v), ro.hide.mean(before, u)
    by linear
  }

claim ro.hide.convex "The absolute value is convex"
  for q, a, b in real
  given 0 <= q <= 1
  show abs(q*a + (1 - q)*b) <= q*abs(a) + (1 - q)*abs(b)

claim ro.hidden.error "Each step costs at most twice its variable's covariance in f"
  for order(int) in variable, t in int
  given t >= 1
  show E[abs(hidden(order, t, point) - hidden(order, t - 1, point))] <= 2*abs(C(order(t)))
  proof {
    let before = fun z in assignment: hidden(order, t - 1, z)
    have step: E[abs(hidden(order, t, point) - hidden(order, t - 1, point))]
      == E[abs(hide(before, order(t), point) - before(point))] { pointwise  by linear }
    have whole: forall v in variable: 2*p(v)*(1 - p(v))*E[abs(B(v))] == 2*abs(C(v))
    only given, step, whole(order(t)), ro.hide.error(before, order(t)),
      ro.hidden.influence(order, t - 1, order(t))
    by arithmetic
  }

claim ro.hidden.triangle "The steps' errors add up"
  for order(int) in variable, m in natural
  show E[abs(f - hidden(order, m, point))]
    <= sum(t in 1..m: E[abs(hidden(order, t, point) - hidden(order, t - 1, point))])
  proof {
    induction on m
    let step = fun t in int: E[abs(hidden(order, t, point) - hidden(order, t - 1, point))]
    use range.sum(1, m, step)
    case m == 0 { have E[abs(f - hidden(order, m, point))] <= 0 { pointwise } }
    have E[abs(f - hidden(order, m, point))] <= E[abs(f - hidden(order, m - 1, point))] + step(m) {
      have E[abs(f - hidden(order, m, point))] <= E[abs(f - hidden(order, m - 1, point))]
        + E[abs(hidden(order, m, point) - hidden(order, m - 1, point))] { pointwise  only nothing }
    }
    by linear
  }

claim ro.count.part "A part of a set has no more members than the whole"
  for chosen(Finite) in bool
  show 0 <= count(v in Finite: chosen(v)) <= count(v in Finite: true)
  proof {
    use sum.count(chosen), sum.count(fun v in Finite: true)
    have 0 <= sum(v in Finite: [chosen(v)]) { pointwise }
    have sum(v in Finite: [chosen(v)]) <= sum(v in Finite: 1) { pointwise }
  }

proof of ro.stage1.total {
  have few: 0 <= m <= n { only listed, at_most_n, ro.count.part(fun v in variable: not is_correlated(v)) }
  have each: sum(t in 1..m: E[abs(hidden(order, t, point) - hidden(order, t - 1, point))])
      <= sum(t in 1..m: eps/(2*n)) {
    pointwise
    have dropped: not is_correlated(order(t)) { by logic }
    only dropped, ro.hidden.error(order, t), ro.stage1.small(order(t)), n_positive
    by arithmetic
  }
  only few, each, range.count(1, m), ro.hidden.triangle(order, m), eps_positive, n_positive
  by arithmetic
}

claim ro.hidden.free "f_t ignores the hidden variables"
  for order(int) in variable, t in natural, y, z in assignment
  given forall v in variable: at(x(v), y) == at(x(v), z) or exists s in 1..t: order(s) is v
  show hidden(order, t, y) == hidden(order, t, z)
  proof {
    induction on t
    case t == 0 { have same: y is z { use value.assignment(y, z) }  only same }
    have both: forall bit in bool:
      hidden(order, t - 1, fix(y, order(t), bit)) == hidden(order, t - 1, fix(z, order(t), bit)) {
      have later: t >= 1
      only later, given, value.fix, ih(order, t - 1, fix(y, order(t), bit), fix(z, order(t), bit))
      by linear
    }
    only both(true), both(false)
    by arithmetic
  }

proof of ro.stage1.all-eliminated {
  have natural: m >= 0 { only listed, ro.count.part(fun v in variable: not is_correlated(v)) }
  have constant: forall y in assignment: hidden(order, m, y) == E[f] {
    have E[hidden(order, m, point)] == hidden(order, m, y) {
      pointwise at z
      only natural, listed, given, ro.hidden.free(order, m, z, y)
      by linear
    }
    use ro.hidden.mean(order, m)
    by arithmetic
  }
  have near: E[abs(Ef - hidden(order, m, point))] <= tau { pointwise at y  only constant(y), Ef_close }
  have split: E[abs(Ef - f)] <= E[abs(Ef - hidden(order, m, point))] + E[abs(f - hidden(order, m, point))] {
    pointwise at y
    only nothing
  }
  have unit: E[abs(Ef - f)] <= 1 {
    pointwise at y
    have range: 0 <= at(f, y) <= 1 { only nothing  by cutoff }
    only range, Ef_close
  }
  have large: beta <= 1/4 or eps >= 1 { only n_positive  unfold beta }
  only constant(point), near, split, unit, large, ro.stage1.total, ro.const.tau-half.fixed
  by arithmetic
}
