rocheck 1

# The three stages together, on any target (§3.5). Stage I leaves a formula f_I on the variables that it
# keeps. That is a constant, or else has a normal form, which the built-in f can be.

import decompositions
import kept

def former_of(a in OrderedPair) = match a case Pair(u, v): u end
def latter_of(a in OrderedPair) = match a case Pair(u, v): v end

context estimated in target, algorithm, estimating
  for Ef, phat(variable), Efx(variable), Efxx(variable, variable) in real
  given once: read_once(F)
  given few: count(v in variable: true) <= n
  given accurate: forall u, v in variable: are_accurate(fun y in assignment: mass(q, y),
    fun y in assignment: worth(F, y), fun y in assignment, w in variable: at(x(w), y),
    Ef, phat, Efx, Efxx, u, v)
  given symmetric: forall u, v in variable: Efxx(u, v) == Efxx(v, u)
  def hypothesis(y in assignment) =
    from_means(former_of, latter_of, Ef, phat, Efx, Efxx, fun v in variable: at(x(v), y)) latex "\hat f"
  def is_kept(v in variable) = keeps(covariance(Ef, phat, Efx, v))
  try n = count(v in variable: true), eps = random(1/100, 1),
    Ef = within(0, mean_under(q, fun y in assignment: worth(F, y)) + random(-tau, tau), 1),
    phat = fun v in variable: within(0, q(v) + random(-tau, tau), 1),
    Efx = fun v in variable:
      within(0, mean_under(q, fun y in assignment: worth(F, y)*at(x(v), y)) + random(-tau, tau), 1),
    Efxx = fun u, v in variable: within(0, mean_under(q, fun y in assignment: worth(F, y)*at(x(u)*x(v), y))
      + (phat(u) - q(u))*(phat(v) - q(v))/tau, 1)
end

claim ro.stages "From accurate estimates, the three stages come within eps of any target" in estimated
  source "§3.5"
  show mean_under(q, fun y in assignment: abs(worth(F, y) - hypothesis(y))) <= eps

# =============================================================================================
# The proofs, with the lemmas that they need

# The means that a sample shows, the covariance, and how far apart two formulas are.
def mean_of(q(variable) in real, G in Formula) = mean_under(q, fun y in assignment: worth(G, y))
def mean_with(q(variable) in real, G in Formula, v in variable) =
  mean_under(q, fun y in assignment: worth(G, y)*at(x(v), y))
def mean_with_two(q(variable) in real, G in Formula, u, v in variable) =
  mean_under(q, fun y in assignment: worth(G, y)*at(x(u)*x(v), y))
def covariance_of(q(variable) in real, G in Formula, v in variable) = mean_with(q, G, v) - mean_of(q, G)*q(v)
def distance(q(variable) in real, G, H in Formula) =
  mean_under(q, fun y in assignment: abs(worth(G, y) - worth(H, y)))
def means_agree(q(variable) in real, G, H in Formula, u, v in variable) =
  mean_with(q, H, u) == mean_with(q, G, u) and mean_with_two(q, H, u, v) == mean_with_two(q, G, u, v)

context hiding
  for q(variable) in real, G in Formula
  given chances: are_chances(q)
  given formula: is_real(G) and read_once(G)
  try f = "a*b*c", G = Mul(Lin2(1/4, random(0, 1/2), -1/4, Var(a), Var(b)), Var(c))
  try q = fun v in variable: random(0, 1)
end

# ---------------------------------------------------------------------------------------------
# One variable

claim ro.hiding.linear "A formula is linear in a variable, with coefficients that ignore it" in hiding
  for v in variable, y in assignment, bit in bool
  show worth(G, y) == worth(G, fix(y, v, false)) + at(x(v), y)*change(G, v, y)
    and worth(with_value(G, v, q(v)), y) == worth(G, fix(y, v, false)) + q(v)*change(G, v, y)
    and worth(G, fix(fix(y, v, bit), v, false)) == worth(G, fix(y, v, false))
    and change(G, v, fix(y, v, bit)) == change(G, v, y)
  proof { only formula, formula.once(G, v), formula.multilinear(G, v, q(v), y), ro.fix.twice(v)  by linear }

claim ro.hiding.means "Hiding a variable keeps each mean that does not read it" in hiding
  for v in variable, w(assignment) in real
  given forall y in assignment, bit in bool: w(fix(y, v, bit)) == w(y)
  show mean_under(q, fun y in assignment: worth(with_value(G, v, q(v)), y)*w(y))
    == mean_under(q, fun y in assignment: worth(G, y)*w(y))
  try w = fun y in assignment: at(f, fix(y, v, true))
  proof {
    let e = fun y in assignment: change(G, v, y)*w(y)
    have free: forall y in assignment, bit in bool: e(fix(y, v, bit)) == e(y) {
      have same: w(fix(y, v, bit)) == w(y) { only given  by logic }
      only same, ro.hiding.linear(v, y, bit)
      by arithmetic
    }
    have split: mean_under(q, fun y in assignment: worth(with_value(G, v, q(v)), y)*w(y))
        == mean_under(q, fun y in assignment: worth(G, y)*w(y) + (q(v) - at(x(v), y))*e(y)) {
      pointwise at y
      only ro.hiding.linear(v, y, true)
      by arithmetic
    }
    only free, split, distribution.independent(q, e, v)
    by arithmetic
  }

claim ro.hiding.covariance "(5), on any product distribution" in hiding
  for v in variable
  show covariance_of(q, G, v) == q(v)*(1 - q(v))*mean_under(q, fun y in assignment: change(G, v, y))
  proof {
    let low = fun y in assignment: worth(G, fix(y, v, false))
    let e = fun y in assignment: change(G, v, y)
    have free: forall y in assignment, bit in bool: e(fix(y, v, bit)) == e(y) {
      only ro.hiding.linear(v, y, bit)  by arithmetic
    }
    have also: forall y in assignment, bit in bool: low(fix(y, v, bit)) == low(y) {
      only ro.hiding.linear(v, y, bit)  by arithmetic
    }
    have whole: mean_of(q, G) == mean_under(q, fun y in assignment: low(y) + at(x(v), y)*e(y)) {
      pointwise at y  only ro.hiding.linear(v, y, true)  by arithmetic
    }
    have joint: mean_with(q, G, v) == mean_under(q, fun y in assignment: at(x(v), y)*(low(y) + e(y))) {
      pointwise at y  only ro.hiding.linear(v, y, true), formula.bit(v, y)  by arithmetic
    }
    only free, also, whole, joint, distribution.independent(q, e, v), distribution.independent(q, low, v)
    by arithmetic
  }

claim ro.hiding.cost "Hiding a variable costs twice its covariance, which is at most its variance" in hiding
  for v in variable
  show distance(q, G, with_value(G, v, q(v))) == 2*abs(covariance_of(q, G, v))
    and abs(covariance_of(q, G, v)) <= q(v)*(1 - q(v))
  proof {
    let sign = signed(rises(around_variable(G, v)), 1)
    let e = fun y in assignment: change(G, v, y)
    have chance: 0 <= q(v) <= 1 and (sign == 1 or sign == -1) { only chances, sign  by linear }
    have size: forall y in assignment: mass(q, y) >= 0 and 0 <= sign*e(y) <= 1 {
      have range: 0 <= worth(influence(G, v), y) <= 1 and e(y) == signed(rises(around_variable(G, v)),
          worth(influence(G, v), y)) and mass(q, y) >= 0 {
        only formula, formula.influence(G, v), ro.range(influence(G, v), y), distribution.mass(q)  by linear
      }
      only range, sign
      by arithmetic
    }
    have free: forall y in assignment, bit in bool: e(fix(y, v, bit)) == e(y) {
      only ro.hiding.linear(v, y, bit)  by arithmetic
    }
    have split: distance(q, G, with_value(G, v, q(v)))
        == mean_under(q, fun y in assignment: (q(v) + at(x(v), y)*(1 - 2*q(v)))*sign*e(y)) {
      pointwise at y
      have gap: abs(worth(G, y) - worth(with_value(G, v, q(v)), y))
          == (q(v) + at(x(v), y)*(1 - 2*q(v)))*sign*e(y) {
        only chance, size(y), formula.bit(v, y), ro.hiding.linear(v, y, true)  by arithmetic
      }
      only gap
      by arithmetic
    }
    have least: 0 <= sign*mean_under(q, e) { pointwise at y  only size(y)  by arithmetic }
    have most: sign*mean_under(q, e) <= sum(y in assignment: mass(q, y)) {
      pointwise at y  only size(y)  by arithmetic
    }
    let slope = sign*mean_under(q, e)
    have exact: abs(covariance_of(q, G, v)) == q(v)*(1 - q(v))*slope {
      only chance, least, slope, ro.hiding.covariance(v)  by arithmetic
    }
    have cost: distance(q, G, with_value(G, v, q(v))) == 2*q(v)*(1 - q(v))*slope {
      only free, split, slope, distribution.independent(q, e, v)  by arithmetic
    }
    have range: 0 <= slope <= 1 { only least, most, slope, distribution.mass(q)  by linear }
    only chance, exact, cost, range
    by arithmetic
  }

claim ro.hiding.hidden "A formula with one variable hidden" in hiding
  for v, r, s in variable
  let H = with_value(G, v, q(v))
  show is_real(H) and read_once(H) and uses(H, r) == (if r is v then 0 else uses(G, r))
    and mean_of(q, H) == mean_of(q, G) and (r is not v and s is not v implies means_agree(q, G, H, r, s))
  proof {
    have each: forall u in variable: is_real(H) and uses(H, u) == (if u is v then 0 else uses(G, u)) {
      only formula, chances, formula.with-value(G, v, u, q(v))  by linear
    }
    have once: read_once(H) { only formula, each  by logic }
    have means: r is not v and s is not v implies means_agree(q, G, H, r, s) {
      have apart: r is not v and s is not v
      have first: forall y in assignment, bit in bool: at(x(r), fix(y, v, bit)) == at(x(r), y) {
        only apart, value.fix  by logic
      }
      have both: forall y in assignment, bit in bool: at(x(r)*x(s), fix(y, v, bit)) == at(x(r)*x(s), y) {
        have each: at(x(r), fix(y, v, bit)) == at(x(r), y) and at(x(s), fix(y, v, bit)) == at(x(s), y) {
          only apart, value.fix  by logic
        }
        only each
        by arithmetic
      }
      only first, both, ro.hiding.means(v, fun y in assignment: at(x(r), y)),
        ro.hiding.means(v, fun y in assignment: at(x(r)*x(s), y))
      by arithmetic
    }
    only each(r), once, means, ro.hiding.means(v, fun y in assignment: 1)
    by arithmetic
  }

claim ro.hiding.absent "A formula has no covariance with a variable that it lacks"
  for q(variable) in real, G in Formula, v in variable
  given uses(G, v) == 0
  show covariance_of(q, G, v) == 0
  proof {
    have free: forall y in assignment, bit in bool: worth(G, fix(y, v, bit)) == worth(G, y) {
      only given, formula.ignores(G, v, y, bit)  by arithmetic
    }
    only free, distribution.independent(q, fun y in assignment: worth(G, y), v)
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# All the dropped variables

# So the order in which ro.stage1.total hides them always exists.
claim ro.listing "The chosen members of a finite set can be listed"
  for chosen(Finite) in bool
  show exists order(int) in Finite: lists(order, count(v in Finite: chosen(v)), chosen)
  proof {
    induction on count(v in Finite: chosen(v))
    let size = count(v in Finite: chosen(v))
    let s = first_where(chosen)
    case none: not chosen(s) {
      have empty: forall v in Finite: not chosen(v) { use choice.first(chosen, v)  by logic }
      have zero: sum(v in Finite: [chosen(v)]) == 0 { pointwise  only empty(v) }
      witness fun t in int: s
      only empty, zero, sum.count(chosen)
      by logic
    }
    let others = fun v in Finite: chosen(v) and v is not s
    have split: sum(v in Finite: [chosen(v)])
      == sum(v in Finite: [others(v)]) + sum(v in Finite where v is s: 1) { pointwise  by logic }
    have fewer: 0 <= count(v in Finite: others(v)) == size - 1 {
      only split, size, sum.count(chosen), sum.count(others), sum.single(fun v in Finite: 1, s),
        ro.count.part(others)
      by linear
    }
    obtain rest(int) in Finite where listed: lists(rest, count(v in Finite: others(v)), others) {
      only fewer, size, ih(others)
      by arithmetic
    }
    have member: chosen(s)
    witness fun t in int: if t == size then s else rest(t)
    only listed, fewer, member, size
    by logic
  }

# H can stand for G, once the dropped variables are hidden.
opaque def is_left_of(q(variable) in real, G, H in Formula, dropped(variable) in bool) =
  is_real(H) and read_once(H) and mean_of(q, H) == mean_of(q, G)
  and (forall v in variable: uses(H, v) <= (if dropped(v) then 0 else uses(G, v)))
  and (forall u, v in variable: not dropped(u) and not dropped(v) implies means_agree(q, G, H, u, v))
  and distance(q, G, H) <= sum(v in variable where dropped(v): 2*abs(covariance_of(q, G, v)))

claim ro.hiding.distance "The triangle inequality for the mean distance"
  for q(variable), a(assignment), b(assignment), c(assignment) in real
  given are_chances(q)
  show mean_under(q, fun y in assignment: abs(a(y) - c(y)))
    <= mean_under(q, fun y in assignment: abs(a(y) - b(y)))
      + mean_under(q, fun y in assignment: abs(b(y) - c(y)))
  try q = p
  proof {
    pointwise at y
    have unsigned: mass(q, y) >= 0 { only given, distribution.mass(q)  by logic }
    only unsigned
    by arithmetic
  }

claim ro.hiding.stage1 "Any set of variables can be hidden, at twice the cost of their covariances"
  for q(variable) in real, G in Formula, dropped(variable) in bool
  given chances: are_chances(q)
  given formula: is_real(G) and read_once(G)
  show exists H in Formula: is_left_of(q, G, H, dropped)
  try q = p
  proof {
    induction on count(v in variable: dropped(v))
    let cost = fun v in variable: 2*abs(covariance_of(q, G, v))
    case none: forall v in variable: not dropped(v) {
      witness G
      have zero: distance(q, G, G) == 0 { pointwise at y  only nothing  by arithmetic }
      only none, formula, zero, sum.none(dropped, cost)
      unfold is_left_of
      by linear
    }
    obtain w in variable where member: dropped(w) { by logic }
    let others = fun v in variable: dropped(v) and v is not w
    let N = with_value(G, w, q(w))
    have step: forall r, s in variable:
      is_real(N) and read_once(N) and uses(N, r) == (if r is w then 0 else uses(G, r))
        and mean_of(q, N) == mean_of(q, G) and (r is not w and s is not w implies means_agree(q, G, N, r, s)) {
      only N, ro.hiding.hidden(w, r, s)  by linear
    }
    obtain H in Formula where rest: is_left_of(q, N, H, others) {
      only member, step(w, w), sum.take-out(dropped, cost, w), ih(q, N, others)  by arithmetic
    }
    have same: sum(v in variable where others(v): 2*abs(covariance_of(q, N, v)))
        == sum(v in variable where others(v): cost(v)) {
      pointwise at v  only step(v, v)  by logic
    }
    have first: distance(q, G, N) == cost(w) { only N, ro.hiding.cost(w)  by linear }
    have near: distance(q, G, H) <= sum(v in variable where dropped(v): cost(v)) {
      only member, rest, same, first, sum.take-out(dropped, cost, w), ro.hiding.distance(q,
        fun y in assignment: worth(G, y), fun y in assignment: worth(N, y), fun y in assignment: worth(H, y))
      unfold is_left_of
      by arithmetic
    }
    have fewer: forall v in variable: uses(H, v) <= (if dropped(v) then 0 else uses(G, v)) {
      only member, rest, step(v, v)  unfold is_left_of  by linear
    }
    have means: forall u, v in variable: not dropped(u) and not dropped(v) implies means_agree(q, G, H, u, v) {
      only member, rest, step(u, v)  unfold is_left_of  by linear
    }
    witness H
    only rest, near, fewer, means, step(w, w)
    unfold is_left_of
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# Stage I's decisions

claim ro.stages.estimates "What accuracy says of each mean" in estimated
  for u, v in variable
  show is_near(Ef, mean_of(q, F)) and is_near(phat(u), q(u)) and is_near(Efx(u), mean_with(q, F, u))
    and is_near(Efxx(u, v), mean_with_two(q, F, u, v)) and mean_under(q, fun y in assignment: at(x(u), y))
      == q(u)
    and 0 <= mean_of(q, F) <= 1
  proof {
    have least: 0 <= mean_of(q, F) { pointwise at y  only ro.oracle.chance(y)  by arithmetic }
    have most: mean_of(q, F) <= sum(y in assignment: mass(q, y)) {
      pointwise at y  only ro.oracle.chance(y)  by arithmetic
    }
    have own: mean_under(q, fun y in assignment: at(x(u), y)) == q(u) {
      only distribution.mass(q), distribution.independent(q, fun y in assignment: 1, u)  by arithmetic
    }
    only least, most, own, accurate(u, v), distribution.mass(q)
    unfold are_accurate
    by linear
  }

claim ro.stages.threshold "A kept variable matters and is not certain, and a dropped one is cheap" in estimated
  for v in variable
  show if is_kept(v) then covariance_of(q, F, v) != 0 and 0 < q(v) < 1
    else abs(covariance_of(q, F, v)) <= eps/(4*n)
  proof {
    let truth = covariance_of(q, F, v)
    have size: abs(truth) <= q(v)*(1 - q(v)) and 0 <= q(v) <= 1 {
      only truth, legal, once, chances, ro.hiding.cost(v, G = F)  by linear
    }
    have small: abs(truth) <= 1/4 and (truth != 0 implies 0 < q(v) < 1) { only size  by arithmetic }
    have near: abs(covariance(Ef, phat, Efx, v) - truth) <= 3*tau {
      only truth, small, ro.stages.estimates(v, v), ro.estimate.product(mean_of(q, F), Ef, q(v), phat(v))
      by linear
    }
    have cheap: beta + 6*tau <= eps/(4*n) or 1/4 <= eps/(4*n) {
      case beta <= 1/4 { only ro.const.uncorrelated.fixed  by arithmetic }
      only nothing
    }
    only truth, small, near, cheap
    by linear
  }

# H is what Stage I leaves of the target.
context reduced in estimated
  for H in Formula
  given left: is_left_of(q, F, H, fun v in variable: not is_kept(v))
end

claim ro.stages.dropped "Stage I costs at most half of eps" in reduced
  show distance(q, F, H) <= eps/2
  try H = F, eps = 1/1000
  proof {
    have each: sum(v in variable where not is_kept(v): 2*abs(covariance_of(q, F, v)))
        <= sum(v in variable: eps/(2*n)) {
      pointwise at v
      have positive: eps/(2*n) >= 0 and eps/(2*n) == 2*(eps/(4*n))
      only positive, ro.stages.threshold(v)
      by linear
    }
    have all: sum(v in variable: eps/(2*n)) <= eps/2 {
      only few, eps_positive, n_positive, sum.count(fun v in variable: true)  by arithmetic
    }
    only left, each, all
    unfold is_left_of
    by linear
  }

claim ro.stages.same "Stage I leaves just the kept variables, and their estimates stay accurate" in reduced
  for N in Formula, u, v in variable
  given same: forall y in assignment: worth(N, y) == worth(H, y)
  show (is_kept(u) implies covariance_of(q, N, u) != 0) and (is_kept(u) and is_kept(v) implies
    are_accurate(fun y in assignment: mass(q, y), fun y in assignment: worth(N, y),
      fun y in assignment, w in variable: at(x(w), y), Ef, phat, Efx, Efxx, u, v))
  try H = F, N = F, eps = 1/1000
  proof {
    have first: mean_of(q, N) == mean_of(q, H) { pointwise at y  only same(y)  by arithmetic }
    have second: mean_with(q, N, u) == mean_with(q, H, u) { pointwise at y  only same(y)  by arithmetic }
    have third: mean_with_two(q, N, u, v) == mean_with_two(q, H, u, v) {
      pointwise at y  only same(y)  by arithmetic
    }
    have means: mean_of(q, H) == mean_of(q, F) and (is_kept(u) implies mean_with(q, H, u) == mean_with(q, F, u))
        and (is_kept(u) and is_kept(v) implies means_agree(q, F, H, u, v)) {
      only left  unfold is_left_of  by linear
    }
    have moving: is_kept(u) implies covariance_of(q, N, u) != 0 {
      only first, second, means, ro.stages.threshold(u)  by logic
    }
    only first, second, third, means, moving, accurate(u, v)
    unfold are_accurate
    by linear
  }

claim ro.stages.some-kept "Stages II and III, where Stage I leaves a formula that is not constant" in reduced
  given varies(H)
  show mean_under(q, fun y in assignment: abs(worth(H, y) - hypothesis(y))) <= eps/2
  try H = F, eps = 1/1000
  proof {
    let N = normalised(H)
    have formula: is_real(H) and read_once(H) { only left  unfold is_left_of  by arithmetic }
    have normal: is_real(N) and read_once(N) and in_normal_form(N) and forall y in assignment:
        worth(N, y) == worth(H, y) {
      only given, N, formula, ro.normal.form(H)  by linear
    }
    have stage1: forall r in variable: uses(N, r) > 0 iff is_kept(r) {
      obtain y in assignment where true { only nothing }
      have fewer: uses(N, r) <= uses(H, r) { only N, formula, normal.normalised(H, y, r)  by linear }
      have gone: not is_kept(r) implies uses(H, r) <= 0 { only left  unfold is_left_of  by linear }
      only normal, fewer, gone, ro.stages.same(N, r, r), ro.hiding.absent(q, N, r)
      by arithmetic
    }
    have uncertain: forall v in variable: uses(N, v) > 0 implies 0 < q(v) < 1 {
      only stage1(v), ro.stages.threshold(v)  by linear
    }
    have close: forall u, v in variable: uses(N, u) > 0 and uses(N, v) > 0 implies
        are_accurate(fun y in assignment: mass(q, y), fun y in assignment: worth(N, y),
          fun y in assignment, w in variable:
            at(x(w), y), Ef, phat, Efx, Efxx, u, v) and Efxx(u, v) == Efxx(v, u) {
      only normal, stage1(u), stage1(v), symmetric(u, v), ro.stages.same(N, u, v)  by arithmetic
    }
    have listed: lists_pairs(former_of, latter_of) {
      only nothing  unfold lists_pairs  by logic
    }
    have same: mean_under(q, fun y in assignment: abs(worth(H, y) - hypothesis(y)))
        == mean_under(q, fun y in assignment: abs(worth(N, y) - hypothesis(y))) {
      pointwise at y
      have equal: worth(N, y) == worth(H, y) { only normal  by logic }
      only equal
      by linear
    }
    only normal, stage1, uncertain, close, listed, same, chances, few, target.normal(N, q),
      ro.kept.error(former_of, latter_of, Ef, phat, Efx, Efxx, target = fun y in assignment: worth(N, y),
        share = fun y in assignment: mass(q, y), bit = fun y in assignment, v in variable: at(x(v), y),
        used = fun v in variable: uses(N, v) > 0)
    by arithmetic
  }

claim ro.stages.idle "With no variable kept, Stages II and III add nothing" in algorithm
  for former(Vertex), latter(Vertex) in Index, kept(Index), lin(Index, Index) in bool,
    quotient(Index, Index), leaf(Index) in real
  given forall r in Index: not kept(r)
  show from_tests(former, latter, kept, lin, quotient, leaf) == 0
  try kept = fun r in Index: false
  proof { pointwise at r  have gone: not kept(r) { only given  by logic }  only gone  by arithmetic }

claim ro.stages.none-kept "Where Stage I leaves a constant, the hypothesis is the estimated mean" in reduced
  given not varies(H)
  show mean_under(q, fun y in assignment: abs(worth(F, y) - hypothesis(y))) <= eps
  try F = Const(random(0, 1)), H = F
  proof {
    obtain z in assignment, w in variable where true { only nothing }
    let constant = worth(H, z)
    have flat: forall y in assignment: worth(Const(constant), y) == worth(H, y) {
      only given, constant  unfold varies  by logic
    }
    have none: forall r in variable: not is_kept(r) {
      only flat, ro.stages.same(Const(constant), r, r), ro.hiding.absent(q, Const(constant), r)  by arithmetic
    }
    have output: forall y in assignment: hypothesis(y) == Ef {
      only none, ro.stages.idle(former_of, latter_of, is_kept,
        fun u, v in variable: abs(trivariance(Ef, phat, Efx, Efxx, u, v)) <= 8*tau,
        fun u, v in variable: ratio(covariance(Ef, phat, Efx, u)*covariance(Ef, phat, Efx, v),
          trivariance(Ef, phat, Efx, Efxx, u, v)),
        fun v in variable: at_variable(covariance(Ef, phat, Efx, v), phat(v), at(x(v), y)))
      unfold from_moments
      by arithmetic
    }
    have total: sum(y in assignment: mass(q, y)) == 1 { only ro.oracle.chance(z)  by arithmetic }
    case large: eps >= 1 {
      have most: mean_under(q, fun y in assignment: abs(worth(F, y) - hypothesis(y)))
          <= sum(y in assignment: mass(q, y)) {
        pointwise at y  only output(y), ro.oracle.chance(y), ro.stages.estimates(w, w)  by arithmetic
      }
      only large, most, total
      by arithmetic
    }
    have small: eps < 1
    have close: tau <= eps/2 {
      have beta <= 1/4 { only small, n_positive  unfold beta  by arithmetic }
      use ro.const.tau-half.fixed
      by linear
    }
    have mean: mean_of(q, H) == constant*sum(y in assignment: mass(q, y)) {
      pointwise at y  only flat(y)  by arithmetic
    }
    have near: abs(constant - Ef) <= eps/2 {
      have same: mean_of(q, H) == mean_of(q, F) { only left  unfold is_left_of  by arithmetic }
      only same, mean, total, close, ro.stages.estimates(w, w)
      by arithmetic
    }
    have rest: mean_under(q, fun y in assignment: abs(worth(H, y) - hypothesis(y)))
        <= eps/2*sum(y in assignment: mass(q, y)) {
      pointwise at y  only near, flat(y), output(y), ro.oracle.chance(y)  by arithmetic
    }
    only rest, total, ro.stages.dropped,
      ro.hiding.distance(q, fun y in assignment: worth(F, y), fun y in assignment: worth(H, y), hypothesis)
    by arithmetic
  }

proof of ro.stages {
  obtain H in Formula where left: is_left_of(q, F, H, fun v in variable: not is_kept(v)) {
    only legal, once, ro.hiding.stage1(q, F, fun v in variable: not is_kept(v))  by arithmetic
  }
  only left, ro.stages.some-kept, ro.stages.none-kept, ro.stages.dropped,
    ro.hiding.distance(q, fun y in assignment: worth(F, y), fun y in assignment: worth(H, y), hypothesis)
  by arithmetic
}
