rocheck 1

# For specs that were written for rocheck 0.1. Theorem 1 does not rest on this file, but on
# paper/3.5_theorem/stages.spec.
#
# The three stages together (§3.5). A proof speaks of one built-in formula, and Stages II and III need
# that to be f_I. So here the built-in variables are the ones that Stage I keeps, and the target is a
# value of a datatype that has m more variables, z_1 to z_m, which Stage I drops. The target need not
# depend on these, and their means q(t) may be 0 or 1.

import formulas
import stage3

# As Formula. Settled is a dropped variable whose bit has been drawn.
datatype Target =
    Kept(which in variable)
  | Dropped(place in int)
  | Settled(drawn in bool)
  | Number(amount in real)
  | Times(first, second in Target)
  | Plus(factor in real, term, others in Target)

def settle(F in Target, t in int, bit in bool) in Target =
  match F
    case Dropped(s): if s == t then Settled(bit) else F
    case Times(a, b): Times(settle(a, t, bit), settle(b, t, bit))
    case Plus(w, a, r): Plus(w, settle(a, t, bit), settle(r, t, bit))
    case _: F
  end

# How often z_t occurs.
def occurs(F in Target, t in int) in int =
  match F
    case Dropped(s): if s == t then 1 else 0
    case Times(a, b): occurs(a, t) + occurs(b, t)
    case Plus(w, a, r): occurs(a, t) + occurs(r, t)
    case _: 0
  end

context dropping
  for q(int) in real

  # f_I: each dropped variable is replaced by its mean. The identity gate around it makes this
  # formula legal just if the target is.
  def reduced(F in Target) in Formula =
    match F
      case Kept(v): Var(v)
      case Dropped(t): Lin1(0, 1, Const(q(t)))
      case Settled(bit): Lin1(0, 1, Const([bit]))
      case Number(z): Const(z)
      case Times(a, b): Mul(reduced(a), reduced(b))
      case Plus(w, a, r): Lin(w, reduced(a), reduced(r))
    end
  def left_of(F in Target, y in assignment) = worth(reduced(F), y)

  # The expectation of e(the target's value, the kept bits), over those bits and over z_1 to z_m.
  def over_all(F in Target, m in int, e(real, assignment) in real) in real decreasing(m) =
    if m <= 0 then E[e(left_of(F, point), point)]
    else q(m)*over_all(settle(F, m, true), m - 1, e) + (1 - q(m))*over_all(settle(F, m, false), m - 1, e)
  def mean_with(F in Target, m in int, w(assignment) in real) =
    over_all(F, m, fun c in real, y in assignment: c*w(y))
  def mean_of(F in Target, m in int) = mean_with(F, m, fun y in assignment: 1)
  def distance(F in Target, m in int, h(assignment) in real) =
    over_all(F, m, fun c in real, y in assignment: abs(c - h(y)))

  # For the proofs: the derivative by z_t at the other means, and the same with each weight's size.
  def tilt(F in Target, t in int, y in assignment) in real =
    match F
      case Dropped(s): [s == t]
      case Times(a, b): tilt(a, t, y)*left_of(b, y) + left_of(a, y)*tilt(b, t, y)
      case Plus(w, a, r): w*tilt(a, t, y) + tilt(r, t, y)
      case _: 0
    end
  def sway(F in Target, t in int, y in assignment) in real =
    match F
      case Dropped(s): [s == t]
      case Times(a, b): sway(a, t, y)*left_of(b, y) + left_of(a, y)*sway(b, t, y)
      case Plus(w, a, r): abs(w)*sway(a, t, y) + sway(r, t, y)
      case _: 0
    end
  def tilts_up(F in Target, t in int) in bool =
    match F
      case Times(a, b): if occurs(a, t) > 0 then tilts_up(a, t) else tilts_up(b, t)
      case Plus(w, a, r): if occurs(a, t) > 0 then tilts_up(a, t) iff w >= 0 else tilts_up(r, t)
      case _: true
    end
  def hiding_cost(F in Target, t in int) = 2*q(t)*(1 - q(t))*E[sway(F, t, point)]
  def costs(F in Target, m in int) = sum(t in 1..m: hiding_cost(F, t))
  def gap(F in Target, h(assignment) in real) = E[abs(left_of(F, point) - h(point))]
  opaque def is_once(F in Target, m in int) = forall t in 1..m: occurs(F, t) <= 1
  try q = fun t in int: random(0, 1)
end

# ---------------------------------------------------------------------------------------------
# One dropped variable

claim ro.target.occurs "Settling a variable removes it, and no other"
  for F in Target, t, s in int, bit in bool
  show occurs(F, t) >= 0 and occurs(settle(F, s, bit), t) == (if s == t then 0 else occurs(F, t))
  proof { induction on F  by linear }

claim ro.target.commute "Two variables may be settled in either order"
  for F in Target, t, s in int, bit, other in bool
  given s != t
  show settle(settle(F, s, bit), t, other) is settle(settle(F, t, other), s, bit)
  proof { induction on F  by linear }

claim ro.target.absent "A variable that does not occur plays no part" in dropping
  for F in Target, t in int, bit in bool, y in assignment
  given occurs(F, t) <= 0
  show settle(F, t, bit) is F and tilt(F, t, y) == 0 and sway(F, t, y) == 0
  proof {
    induction on F
    case F is Times(a, b) {
      use ro.target.occurs(a, t, t, bit), ro.target.occurs(b, t, t, bit), ih(a, t, bit, y), ih(b, t, bit, y)
      by logic
    }
    case F is Plus(w, a, b) {
      use ro.target.occurs(a, t, t, bit), ro.target.occurs(b, t, t, bit), ih(a, t, bit, y), ih(b, t, bit, y)
      by logic
    }
  }

claim ro.target.legal "Settling a variable keeps the gates legal" in dropping
  for F in Target, t in int, bit in bool
  let G = reduced(settle(F, t, bit))
  show lowest(G) == lowest(reduced(F)) and highest(G) == highest(reduced(F))
    and (legal_below(reduced(F)) implies legal_below(G))
  proof {
    induction on F
    case F is Times(a, b) { only ih(a, t, bit), ih(b, t, bit)  by linear }
    case F is Plus(w, a, b) { only ih(a, t, bit), ih(b, t, bit)  by linear }
    case F is Dropped(s) { case s == t { only nothing }  only nothing }
    case F is Kept(v) { only nothing }
    case F is Settled(b) { only nothing }
    case F is Number(z) { only nothing }
  }

claim ro.target.linear "The target is linear in a variable that it reads once" in dropping
  for F in Target, t in int, bit in bool, y in assignment
  given occurs(F, t) <= 1
  show left_of(settle(F, t, bit), y) == left_of(F, y) + ([bit] - q(t))*tilt(F, t, y)
  proof {
    induction on F
    case F is Times(a, b) {
      use ro.target.occurs(a, t, t, bit), ro.target.occurs(b, t, t, bit), ih(a, t, bit, y), ih(b, t, bit, y)
      case occurs(a, t) <= 0 { use ro.target.absent(a, t, bit, y) }
      use ro.target.absent(b, t, bit, y)
    }
    case F is Plus(w, a, b) {
      use ro.target.occurs(a, t, t, bit), ro.target.occurs(b, t, t, bit), ih(a, t, bit, y), ih(b, t, bit, y)
    }
    case F is Dropped(s) { case s == t { only nothing }  only nothing }
    case F is Kept(v) { only nothing }
    case F is Settled(b) { only nothing }
    case F is Number(z) { only nothing }
  }

claim ro.target.sign "Lemma 1 at a dropped variable: the derivative keeps one sign" in dropping
  for F in Target, t in int, y in assignment
  given occurs(F, t) <= 1 and legal_below(reduced(F))
  show sway(F, t, y) >= 0 and tilt(F, t, y) == (if tilts_up(F, t) then sway(F, t, y) else -sway(F, t, y))
  proof {
    induction on F
    case F is Times(a, b) {
      use ro.target.occurs(a, t, t, true), ro.target.occurs(b, t, t, true), ih(a, t, y), ih(b, t, y),
        formula.extremes(reduced(a), y), formula.extremes(reduced(b), y)
      case occurs(a, t) <= 0 { use ro.target.absent(a, t, true, y) }
      use ro.target.absent(b, t, true, y)
    }
    case F is Plus(w, a, b) {
      use ro.target.occurs(a, t, t, true), ro.target.occurs(b, t, t, true), ih(a, t, y), ih(b, t, y)
      case occurs(a, t) <= 0 { use ro.target.absent(a, t, true, y) }
      use ro.target.absent(b, t, true, y)
    }
    only nothing
  }

claim ro.target.sway "The size of one derivative is linear in each other variable" in dropping
  for F in Target, t, s in int, y in assignment
  given occurs(F, s) <= 1 and s != t
  show q(s)*sway(settle(F, s, true), t, y) + (1 - q(s))*sway(settle(F, s, false), t, y) == sway(F, t, y)
  proof {
    induction on F
    case F is Times(a, b) {
      use ro.target.occurs(a, s, s, true), ro.target.occurs(b, s, s, true)
      have once: occurs(a, s) <= 1 and occurs(b, s) <= 1 and (occurs(a, s) <= 0 or occurs(b, s) <= 0)
      case right: occurs(a, s) <= 0 {
        have same: forall bit in bool: sway(settle(a, s, bit), t, y) == sway(a, t, y)
            and left_of(settle(a, s, bit), y) == left_of(a, y) {
          only right, ro.target.absent(a, s, bit, y)
          by linear
        }
        only given, once, same(true), same(false), ih(b, t, s, y),
          ro.target.linear(b, s, true, y), ro.target.linear(b, s, false, y)
        by arithmetic
      }
      have left: occurs(b, s) <= 0 { by linear }
      have same: forall bit in bool: sway(settle(b, s, bit), t, y) == sway(b, t, y)
          and left_of(settle(b, s, bit), y) == left_of(b, y) {
        only left, ro.target.absent(b, s, bit, y)
        by linear
      }
      only given, once, same(true), same(false), ih(a, t, s, y),
        ro.target.linear(a, s, true, y), ro.target.linear(a, s, false, y)
      by arithmetic
    }
    case F is Plus(w, a, b) {
      use ro.target.occurs(a, s, s, true), ro.target.occurs(b, s, s, true), ih(a, t, s, y), ih(b, t, s, y)
    }
    case F is Dropped(r) { case r == s { only given }  only given }
    case F is Kept(v) { only nothing }
    case F is Settled(b) { only nothing }
    case F is Number(z) { only nothing }
  }

# ---------------------------------------------------------------------------------------------
# All the dropped variables

claim ro.target.once "Settling the last variable leaves the others read once" in dropping
  for F in Target, m in int, bit in bool
  given is_once(F, m) and m >= 1
  show occurs(F, m) <= 1 and is_once(settle(F, m, bit), m - 1)
  proof { use ro.target.occurs(F, _, m, bit)  unfold is_once  by linear }

claim ro.target.means "A mean of the target with the kept variables is that of f_I" in dropping
  for F in Target, m in natural, w(assignment) in real
  given is_once(F, m)
  show mean_with(F, m, w) == E[left_of(F, point)*w(point)]
  proof {
    induction on m
    case m == 0 { only nothing }
    have later: m >= 1
    have once: occurs(F, m) <= 1 { only given, later, ro.target.once(F, m, true)  by linear }
    have mixed: E[left_of(F, point)*w(point)] == q(m)*E[left_of(settle(F, m, true), point)*w(point)]
        + (1 - q(m))*E[left_of(settle(F, m, false), point)*w(point)] {
      pointwise at y
      only once, ro.target.linear(F, m, true, y), ro.target.linear(F, m, false, y)
      by arithmetic
    }
    only given, later, mixed, ro.target.once(F, m, true), ro.target.once(F, m, false),
      ih(settle(F, m, true), m - 1, w), ih(settle(F, m, false), m - 1, w)
    by arithmetic
  }

claim ro.target.covariance "(5) at a dropped variable" in dropping
  for F in Target, m in natural, t in 1..m
  given is_once(F, m)
  show mean_of(Times(F, Dropped(t)), m) == q(t)*E[left_of(settle(F, t, true), point)]
  proof {
    induction on m
    let high = settle(F, m, true)
    let low = settle(F, m, false)
    have once: occurs(F, m) <= 1 and is_once(high, m - 1) and is_once(low, m - 1) {
      only given, high, low, ro.target.once(F, m, true), ro.target.once(F, m, false)
      by linear
    }
    case last: t == m {
      have both: is_once(Times(high, Settled(true)), m - 1) and is_once(Times(low, Settled(false)), m - 1) {
        have same: forall s in int, G in Target, bit in bool:
            occurs(Times(G, Settled(bit)), s) == occurs(G, s)
        only once, same
        unfold is_once
        by logic
      }
      let on = Times(high, Settled(true))
      let off = Times(low, Settled(false))
      have step: mean_of(Times(F, Dropped(t)), m)
          == q(t)*mean_of(on, m - 1) + (1 - q(t))*mean_of(off, m - 1)
      have one: E[left_of(on, point)] == E[left_of(settle(F, t, true), point)] {
        pointwise at y
        have same: left_of(Times(high, Settled(true)), y) == left_of(high, y) { only nothing }
        only same, on, high, last
        by linear
      }
      have zero: E[left_of(off, point)] == 0 {
        pointwise at y
        have same: left_of(Times(low, Settled(false)), y) == 0 { only nothing }
        only same, off
        by linear
      }
      have read: is_once(on, m - 1) and is_once(off, m - 1) { only both, on, off  by linear }
      only read, step, one, zero, ro.target.means(on, m - 1, fun y in assignment: 1),
        ro.target.means(off, m - 1, fun y in assignment: 1)
      by arithmetic
    }
    have earlier: 1 <= t <= m - 1
    have mixed: E[left_of(settle(F, t, true), point)] == q(m)*E[left_of(settle(high, t, true), point)]
        + (1 - q(m))*E[left_of(settle(low, t, true), point)] {
      pointwise at y
      only once, earlier, high, low, ro.target.occurs(F, m, t, true),
        ro.target.commute(F, t, m, true, true), ro.target.commute(F, t, m, false, true),
        ro.target.linear(settle(F, t, true), m, true, y), ro.target.linear(settle(F, t, true), m, false, y)
    }
    have step: mean_of(Times(F, Dropped(t)), m)
        == q(m)*mean_of(Times(high, Dropped(t)), m - 1) + (1 - q(m))*mean_of(Times(low, Dropped(t)), m - 1)
    only earlier, once, mixed, step, ih(high, m - 1, t), ih(low, m - 1, t)
    by arithmetic
  }

claim ro.target.distance "What it costs to hide the dropped variables" in dropping
  for F in Target, m in natural, h(assignment) in real
  given once: is_once(F, m)
  given legal: legal_below(reduced(F))
  given chances: forall t in 1..m: 0 <= q(t) <= 1
  show distance(F, m, h) <= gap(F, h) + costs(F, m)
  proof {
    induction on m
    case m == 0 { only range.sum(1, m, fun t in int: hiding_cost(F, t)) }
    have later: m >= 1 and 0 <= q(m) <= 1 { use chances(m)  by arithmetic }
    have single: occurs(F, m) <= 1 { only once, later, ro.target.once(F, m, true)  by linear }
    have each: forall bit in bool:
        distance(settle(F, m, bit), m - 1, h) <= gap(settle(F, m, bit), h) + costs(settle(F, m, bit), m - 1) {
      only once, legal, chances, later, ro.target.once(F, m, bit), ro.target.legal(F, m, bit),
        ih(settle(F, m, bit), m - 1, h)
      by linear
    }
    have step: q(m)*gap(settle(F, m, true), h) + (1 - q(m))*gap(settle(F, m, false), h)
        <= gap(F, h) + hiding_cost(F, m) {
      pointwise at y
      only later, single, legal, ro.target.linear(F, m, true, y), ro.target.linear(F, m, false, y),
        ro.target.sign(F, m, y)
      by arithmetic
    }
    have others: q(m)*costs(settle(F, m, true), m - 1) + (1 - q(m))*costs(settle(F, m, false), m - 1)
        == costs(F, m - 1) {
      pointwise at t
      have q(m)*E[sway(settle(F, m, true), t, point)] + (1 - q(m))*E[sway(settle(F, m, false), t, point)]
        == E[sway(F, t, point)] { pointwise at y  use ro.target.sway(F, t, m, y)  by arithmetic }
      by arithmetic
    }
    only later, each(true), each(false), step, others, range.sum(1, m, fun t in int: hiding_cost(F, t))
    by arithmetic
  }

claim ro.target.cost "Hiding a variable costs twice its covariance" in dropping
  for F in Target, m in natural, t in 1..m
  given once: is_once(F, m)
  given legal: legal_below(reduced(F))
  given chance: 0 <= q(t) <= 1
  show hiding_cost(F, t) == 2*abs(mean_of(Times(F, Dropped(t)), m) - mean_of(F, m)*q(t))
  proof {
    have single: occurs(F, t) <= 1 { only once  unfold is_once  by linear }
    have moved: E[left_of(settle(F, t, true), point)]
        == E[left_of(F, point)] + (1 - q(t))*E[tilt(F, t, point)] {
      pointwise at y
      only single, ro.target.linear(F, t, true, y)
      by arithmetic
    }
    have size: 0 <= E[sway(F, t, point)] {
      pointwise at y
      only single, legal, ro.target.sign(F, t, y)
      by linear
    }
    have sign: E[tilt(F, t, point)] == (2*[tilts_up(F, t)] - 1)*E[sway(F, t, point)] {
      pointwise at y
      only single, legal, ro.target.sign(F, t, y)
      by arithmetic
    }
    only once, chance, moved, size, sign, ro.target.covariance(F, m, t),
      ro.target.means(F, m, fun y in assignment: 1)
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# The three stages

context screening in constants, dropping
  for F in Target, m in natural, qhat(int), Efz(int) in real
  given legal: is_real(reduced(F))
  given once: is_once(F, m)
  given qhat_close: forall t in 1..m: 0 <= q(t) <= 1 and 0 <= qhat(t) <= 1 and abs(qhat(t) - q(t)) <= tau
  given Efz_close: forall t in 1..m: abs(Efz(t) - mean_of(Times(F, Dropped(t)), m)) <= tau
  # With this estimate of the target's mean, Stage I drops z_1 to z_m.
  def drops(Ef in real) = forall t in 1..m: abs(Efz(t) - Ef*qhat(t)) < beta + 3*tau
  # z_1 has a small weight, z_2 is always 1, and z_3 does not occur.
  def faint = Times(Plus(0.1, Dropped(1), Number(0.9)), Dropped(2))
  try eps = 1, n = 5, m = 3, F = faint, q = fun t in int: if t == 2 then 1 else 1/2,
    qhat = fun t in int: q(t) - random(0, tau),
    Efz = fun t in int: mean_of(Times(F, Dropped(t)), m) + random(-tau, tau)
end

claim ro.target.stage1 "Stage I costs at most half of eps, whatever the hypothesis" in screening
  for Ef, h(assignment) in real
  given small: m <= n and beta <= 1/4
  given close: 0 <= Ef <= 1 and abs(Ef - E[left_of(F, point)]) <= tau
  given dropped: drops(Ef)
  show distance(F, m, h) <= gap(F, h) + eps/2
  try Ef = E[left_of(F, point)]
  proof {
    have whole: mean_of(F, m) == E[left_of(F, point)] {
      only once, ro.target.means(F, m, fun y in assignment: 1)
      by arithmetic
    }
    have each: costs(F, m) <= sum(t in 1..m: eps/(2*n)) {
      pointwise at t
      have place: 1 <= t <= m
      have near: abs(E[left_of(F, point)]*q(t) - Ef*qhat(t)) <= 2*tau {
        only place, qhat_close(t), close, ro.estimate.product(E[left_of(F, point)], Ef, q(t), qhat(t))
        by arithmetic
      }
      have low: abs(Efz(t) - Ef*qhat(t)) < beta + 3*tau { only place, dropped  by linear }
      only place, small, once, legal, whole, near, low, qhat_close(t), Efz_close(t), n_positive,
        ro.target.cost(F, m, t), ro.const.uncorrelated.fixed
      by arithmetic
    }
    have split: distance(F, m, h) <= gap(F, h) + costs(F, m) {
      only once, legal, qhat_close, ro.target.distance(F, m, h)
      by linear
    }
    only small, each, split, range.count(1, m), eps_positive, n_positive
    by arithmetic
  }

claim ro.stages.kept "The three stages, where Stage I keeps a variable and leaves f" in stage3, screening
  given few: count(v in variable: true) + m <= n
  given leaves: forall y in assignment: left_of(F, y) == at(f, y)
  given dropped: drops(Ef)
  show distance(F, m, fhat) <= eps
  try f = "0.95*a*b", p(a) = 1/2, p(b) = 1/2, eps = 1, n = 5, F = Times(Times(Kept(a), Kept(b)), faint)
  proof {
    have size: m <= n {
      only few, count.member(fun v in variable: true, first_where(fun v in variable: true))
      by arithmetic
    }
    have mean: E[left_of(F, point)] == E[f] { pointwise at y  only leaves(y)  by linear }
    have same: gap(F, fhat) == E[abs(f - fhat(point))] { pointwise at y  only leaves(y)  by linear }
    only size, mean, same, dropped, Ef_close, ro.correlated.beta, ro.target.stage1(Ef, fhat), ro.stage3.total
    by arithmetic
  }

claim ro.stages.constant "The three stages, where Stage I leaves a constant" in screening
  for Ef, constant in real
  given few: m <= n and eps <= 1
  given leaves: forall y in assignment: left_of(F, y) == constant
  given close: 0 <= Ef <= 1 and abs(Ef - mean_of(F, m)) <= tau
  given dropped: drops(Ef)
  show distance(F, m, fun y in assignment: Ef) <= eps
  try constant = 0.95, Ef = constant + random(-tau, tau)
  proof {
    have small: beta <= 1/4 { only few, n_positive  unfold beta }
    have mean: E[left_of(F, point)] == constant { pointwise at y  only leaves(y)  by linear }
    have same: gap(F, fun y in assignment: Ef) == abs(constant - Ef) {
      pointwise at y
      only leaves(y)
      by linear
    }
    only few, small, mean, same, close, dropped, once, ro.target.means(F, m, fun y in assignment: 1),
      ro.target.stage1(Ef, fun y in assignment: Ef), ro.const.tau-half.fixed
    by arithmetic
  }
