rocheck 1

# Theorem 1 as a chain (§3.5), with its corollary and the closing remark. The algorithm is rocheck's own
# learner. The links that say what that code computes are tested, and so the theorem is too.

import figure1
import hypothesis
import models
import reduction
import sampling

# How many function calls the learner makes on these means. Each operation on a fraction is one or more.
builtin def learner_calls(eps, tau, Ef, phat(variable), Efx(variable),
  Efxx(variable, variable) in real) in int

context learning in accurate
  given same_constants: n == count(v in variable: true) and eps <= 1
  def learned(y in assignment) = learned_estimate(eps, tau, Ef, phat, Efx, Efxx, y) latex "\hat f"
  try eps = random(1/100, 1)
end

# ---------------------------------------------------------------------------------------------
# From a sample

context theorem in sampling
  given same_n: n == count(v in variable: true)
  # Any constant is within 1 of f.
  opaque def output(s in Sample, y in assignment) = if eps > 1 then 1/2 else
    learned_estimate(eps, tau, Ef_of(s), fun v in variable: phat_of(s, v), fun v in variable: Efx_of(s, v),
      fun u, v in variable: Efxx_of(s, u, v), y)
    latex "\hat f_{#1}"
end

claim ro.theorem1 "Read-once real formulas can be learned on product distributions"
  source "§3.5, Theorem 1"
  note "The error bound is for a hypothesis with the skeleton sigma', so the theorem also needs Figure 1 to"
    "find that skeleton. The last part is the mathematics of the three stages, for any target."
  parts ro.theorem1.error, ro.theorem1.skeleton, ro.stages
  expect tested
  missing "A model of the Python code in the logic: that it computes what the spec defines is only tested."
    "Hoeffding's inequality is cited, not proved."

claim ro.theorem1.skeleton "Figure 1 ends, with one skeleton, which is sigma'"
  source "§3.3.4"
  parts ro.fig1.halts.choice, ro.fig1.halts.bound, ro.lemma7, ro.lemma8, ro.lemma9, ro.lemma10, ro.fig1.output

claim ro.theorem1.error "With probability 1 - delta, the learner is within eps" in theorem
  source "§3.5, Theorem 1"
  note "The algorithm has the repair of ro.quotient.sound, and returns 1/2 if eps > 1. As in every claim, f is"
    "not constant, depends on all n variables, and has all 0 < p < 1. ro.stages needs none of the three."
  show sampled(m, fun s in Sample: [E[abs(f - output(s, point))] <= eps]) >= 1 - delta
  expect tested
  missing "The chain is checked, but rests on Hoeffding's inequality, on tests that the code computes what the"
    "spec defines, and on ro.learner.reduced, whose mathematics ro.stages proves."

# ---------------------------------------------------------------------------------------------
# The cost

claim ro.theorem1.cost "The learner's examples and time are polynomial"
  source "§3.5, Theorem 1"
  parts ro.theorem1.cost.examples, ro.theorem1.cost.counting, ro.theorem1.cost.stages
  expect tested
  missing "A model of running time. The examples and the counting are bounded by proof, and the stages by test."

context cost in constants
  for delta in real
  given confident: 0 < delta <= 1/2
  def examples = ln(8*n^2/delta)/(2*tau^2) latex "m"
  def printed = n^10/eps^6*(n + 1/eps)^2*ln(n/delta)
end

claim ro.theorem1.cost.examples "The number of examples has the printed order" in cost
  source "§3.5, Theorem 1"
  note "The order of growth is read for delta <= 1/2: at n = 1 its logarithm tends to 0 as delta nears 1."
  show examples <= 2*20^10*printed

claim ro.theorem1.cost.counting "Adding each example to each mean takes the printed time" in cost
  source "§3.5, Theorem 1"
  show examples*(1 + 2*n + n*(n - 1)/2) <= 6*20^10*n^2*printed

claim ro.theorem1.cost.stages "After the counting, the three stages take polynomial time" in learning
  source "§3.5, Theorem 1"
  show learner_calls(eps, tau, Ef, phat, Efx, Efxx) <= 5000*n^3
  expect tested
  missing "A model of the Python code in the logic."

claim ro.fig1.halts "The algorithm of Figure 1 halts, in polynomial time"
  source "§3.3.4, Figure 1"
  parts ro.fig1.halts.choice, ro.fig1.halts.vertex, ro.fig1.halts.bound, ro.theorem1.cost.stages
  expect tested
  missing "A model of what one iteration costs. That the loop can always go on, and ends within n - 1"
    "iterations, is proved."

# ---------------------------------------------------------------------------------------------
# The corollary and the closing remark

claim ro.corollary1 "Read-once Boolean formulas are PAC-learnable on product distributions"
  source "§3.5, Corollary 1"
  note "Such a formula is a read-once real formula with values 0 and 1, by ro.bool.embed."
  parts ro.corollary1.error, ro.theorem1.cost.examples, ro.theorem1.cost.counting, ro.theorem1.cost.stages
  expect tested
  missing "What Theorem 1 lacks."

claim ro.corollary1.error "The rounded hypothesis errs with probability at most 2 eps" in theorem
  source "§3.5, Corollary 1"
  given boolean: forall y in assignment: at(f, y) == 0 or at(f, y) == 1
  show sampled(m, fun s in Sample: [Pr[floor(output(s, point) + 1/2) != f] <= 2*eps]) >= 1 - delta
  expect tested
  missing "What Theorem 1 lacks."
  try f = "x1 & ~x2"

claim ro.real.learn "The algorithm can be adapted to real-valued variables"
  source "§3.5, closing remark"
  parts ro.real.learn.types, ro.real.learn.quotient, ro.real.learn.result
  expect tested
  missing "The error analysis for real-valued variables, which the paper leaves out too. The two lemmas that"
    "Stage II rests on are proved for them, and the adapted learner is tested on exact moments."

claim ro.real.learn.types "Lemma 2 holds for real-valued variables"
  source "§3.5, closing remark"
  with real variables
  show if is_lin(g(i, j)) then T(i, j) == 0 else abs(T(i, j)) >= abs(C(i))*abs(C(j))

claim ro.real.learn.quotient "Lemma 4 holds for real-valued variables"
  source "§3.5, closing remark"
  with real variables
  given is_mul(g(i, j)) and C(i) != 0 and C(j) != 0
  show E(i, j) == chi(g(i, j))

claim ro.real.learn.result "With the moments rescaled by the variances, the learner finds f"
  source "§3.5, closing remark"
  with real variables
  let variance(v in variable) = E[x(v)^2] - p(v)^2
  let scale(v in variable) = p(v)*(1 - p(v))/variance(v)
  let joint(v in variable) = E[f]*p(v) + scale(v)*C(v)
  let triple(u, v in variable) = scale(u)*scale(v)*T(u, v) + joint(u)*p(v) + joint(v)*p(u) - E[f]*p(u)*p(v)
  given forall v in variable: variance(v) > 0 and abs(C(v)) >= 1/10^6
  show learned_formula(1/10^6, 0, E[f], p, joint, triple, point) == f
  expect tested
  missing "A model of the Python code in the logic."

# =============================================================================================
# The proofs, with the lemmas that they need

# ---------------------------------------------------------------------------------------------
# From accurate estimates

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

claim ro.learner.constant "With no correlated variable, the learner returns the estimated mean" in learning
  given forall v in variable: not is_correlated(v)
  show learned(point) == Ef
  expect tested
  missing "A model of the Python code in the logic."
  try f = "(x1 + x2)/100", eps = 1
  proof { only nothing  by logic }

claim ro.learner.reduced "Where Stage I drops some variables, Stages II and III learn what it leaves"
  in learning, eliminated
  given 0 < m < n
  show E[abs(hidden(order, m, point) - learned(point))] <= eps/2
  expect tested
  missing "A model of the Python code in the logic. The mathematics of this case is proved as ro.stages,"
    "where f stands for f_I. A proof speaks of one built-in formula, so this chain cannot cite it."
  try f = "0.9*x1*x2 + x3/100", eps = 1/2
  try f = "x1*(0.99 + x2/100)*(0.3 + 0.7*x3)", eps = 1/2
  proof { only nothing  by logic }

claim ro.theorem1.graph "For the G0 that it builds, the learner is within half of eps"
  in learner_chi, assigning
  show E[abs(f - learned_estimate(eps, tau, Ef, phat, Efx, Efxx, point))] <= eps/2
  expect tested
  missing "The links to the code."
  proof {
    have assigned: is_assignment(own_chihat) { only ro.learner.chihat }
    only assigned, ro.learner.hypothesis(chihat = own_chihat), ro.theorem1.same(chihat = own_chihat,
      h = fun y in assignment: learned_estimate(eps, tau, Ef, phat, Efx, Efxx, y))
    by linear
  }

claim ro.theorem1.same "Whatever equals Stage III's hypothesis is within half of eps" in stage3
  for h(assignment) in real
  given same: forall y in assignment: defined(fhat(y)) implies h(y) == fhat(y)
  show E[abs(f - h(point))] <= eps/2
  try h = fhat
  proof {
    have equal: E[abs(f - h(point))] == E[abs(f - fhat(point))] {
      pointwise at y
      only same(y), ro.merged.defined(f, y)
      by linear
    }
    only equal, ro.stage3.total
    by linear
  }

claim ro.theorem1.kept "With every variable correlated, the learner is within half of eps"
  in learning, testing
  show E[abs(f - learned(point))] <= eps/2
  expect tested
  missing "The links to the code."
  try eps = min(1, 4/sum(v in variable: 1/abs(C(v))))
  proof { only same_constants, ro.finding.sound(_, _, _), ro.theorem1.graph(G0 = finding)  by arithmetic }

claim ro.theorem1.accurate "From accurate estimates, the learner is within eps" in learning
  show E[abs(f - learned(point))] <= eps
  expect tested
  missing "The links to the code, and ro.learner.reduced."
  proof {
    let dropped = fun v in variable: not is_correlated(v)
    let m = count(v in variable: dropped(v))
    obtain order(int) in variable where listed: lists(order, m, dropped) {
      only m, ro.listing(dropped)
      by logic
    }
    have sizes: m == sum(v in variable: [dropped(v)]) and n == sum(v in variable: 1) {
      only m, same_constants, sum.count(dropped), sum.count(fun v in variable: true)
      by linear
    }
    case kept: forall v in variable: is_correlated(v) { only ro.theorem1.kept, eps_positive  by arithmetic }
    case none: forall v in variable: not is_correlated(v) {
      have constant: E[abs(f - learned(point))] == E[abs(Ef - f)] { pointwise  only ro.learner.constant }
      only constant, listed, ro.stage1.all-eliminated
      by arithmetic
    }
    obtain a, b in variable where mixed: dropped(a) and not dropped(b) { by logic }
    have some: sum(v in variable where v is a: 1) <= sum(v in variable: [dropped(v)]) {
      pointwise
      only mixed
      by logic
    }
    have others: sum(v in variable: [dropped(v)]) + sum(v in variable where v is b: 1)
      <= sum(v in variable: 1) {
      pointwise
      only mixed
      by logic
    }
    have between: 0 < m < n {
      only sizes, some, others, sum.single(fun v in variable: 1, a), sum.single(fun v in variable: 1, b)
      by linear
    }
    have triangle: E[abs(f - learned(point))]
        <= E[abs(f - hidden(order, m, point))] + E[abs(hidden(order, m, point) - learned(point))] {
      pointwise
      only nothing
    }
    only triangle, between, listed, ro.stage1.total, ro.learner.reduced
    by arithmetic
  }

claim ro.sampled.same "Equal statistics have equal sums"
  for a(assignment, bool), b(assignment, bool) in real, s in Sample
  show (forall y in assignment, c in bool: a(y, c) == b(y, c)) implies tally(a, s) == tally(b, s)
  proof { induction on s  by logic }

claim ro.sample.range "A sample mean lies between 0 and 1" in sampling
  for r(assignment, bool) in real, s in Sample
  given examples_in(s) == m
  given forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show 0 <= average(r, s) <= 1
  try r = fun y in assignment, b in bool: random(0, 1), m = examples_in(s)
  proof { only given, drawn, ro.sampled.tally(r, s)  by arithmetic }

claim ro.theorem1.sample "An accurate sample gives a good model" in theorem
  for s in Sample
  given whole: examples_in(s) == m
  given accurate: all_accurate(s)
  show E[abs(f - output(s, point))] <= eps
  expect tested
  missing "What ro.theorem1.accurate lacks."
  try m = examples_in(s)
  proof {
    unfold output
    case eps > 1 { pointwise  only ro.sampled.chance }
    have bits: forall y in assignment, u in variable: at(x(u), y) == 0 or at(x(u), y) == 1 {
      only value.variable(u, y)
    }
    have close: forall u, v in variable: accurate_at(s, u, v) { only accurate  by logic }
    have label: 0 <= Ef_of(s) <= 1 and abs(Ef_of(s) - E[f]) <= tau {
      have range: forall y in assignment, b in bool: 0 <= label(y, b) <= 1 { only nothing }
      only whole, range, ro.sample.range(label, s),
        close(first_where(fun v in variable: true), first_where(fun v in variable: true))
      unfold accurate_at
      by arithmetic
    }
    have single: forall v in variable: 0 <= phat_of(s, v) <= 1 and abs(phat_of(s, v) - p(v)) <= tau {
      let r = fun y in assignment, b in bool: at(x(v), y)
      have range: forall y in assignment, b in bool: 0 <= r(y, b) <= 1 { only bits(y, v) }
      only whole, range, ro.sample.range(r, s), close(v, v)
      unfold accurate_at
      by arithmetic
    }
    have joint: forall v in variable: 0 <= Efx_of(s, v) <= 1 and abs(Efx_of(s, v) - E[f*x(v)]) <= tau {
      let r = fun y in assignment, b in bool: [b]*at(x(v), y)
      have range: forall y in assignment, b in bool: 0 <= r(y, b) <= 1 { only bits(y, v) }
      only whole, range, ro.sample.range(r, s), close(v, v)
      unfold accurate_at
      by arithmetic
    }
    have triple: forall u, v in variable: u is not v implies
        0 <= Efxx_of(s, u, v) <= 1 and abs(Efxx_of(s, u, v) - E[f*x(u)*x(v)]) <= tau {
      let r = fun y in assignment, b in bool: [b]*at(x(u)*x(v), y)
      have range: forall y in assignment, b in bool: 0 <= r(y, b) <= 1 { only bits(y, u), bits(y, v) }
      only whole, range, ro.sample.range(r, s), close(u, v)
      unfold accurate_at
      by arithmetic
    }
    have symmetric: forall u, v in variable: Efxx_of(s, u, v) == Efxx_of(s, v, u) {
      let r = fun y in assignment, b in bool: [b]*at(x(u)*x(v), y)
      let swapped = fun y in assignment, b in bool: [b]*at(x(v)*x(u), y)
      have same: forall y in assignment, b in bool: r(y, b) == swapped(y, b) { only nothing }
      only same, drawn, ro.sampled.same(r, swapped, s)
      by arithmetic
    }
    let found = fun y in assignment: learned_estimate(eps, tau, Ef_of(s), fun v in variable: phat_of(s, v),
      fun v in variable: Efx_of(s, v), fun u, v in variable: Efxx_of(s, u, v), y)
    have small: eps <= 1
    have same: E[abs(f - output(s, point))] == E[abs(f - found(point))] { pointwise  only small }
    only same, label, single, joint, triple, symmetric, same_n,
      ro.theorem1.accurate(Ef = Ef_of(s), phat = fun v in variable: phat_of(s, v),
        Efx = fun v in variable: Efx_of(s, v), Efxx = fun u, v in variable: Efxx_of(s, u, v))
    by arithmetic
  }

proof of ro.theorem1.error {
  only ro.theorem1.sample(_), ro.sample.likely(fun s in Sample: E[abs(f - output(s, point))] <= eps)
  by linear
}

proof of ro.theorem1.cost.examples {
  let r = n/delta
  have large: r >= 2 and 0 < 8*n^2/delta <= r^2*r^2 { only r, confident, n_positive }
  have logarithm: 0 <= ln(r) and ln(8*n^2/delta) <= 4*ln(r) {
    only large, number.ln(r^2, r^2, 8*n^2/delta), number.ln(r, r, r^2), number.ln(r, r, r)
  }
  have accuracy: 0 < 1/tau^2 <= 20^10*n^10/eps^6*(n + 1/eps)^2 {
    have least: eps0 > 0 and 1/eps0 <= n + 1/eps { only eps_positive, n_positive  unfold eps0 }
    have square: 1/eps0^2 <= (n + 1/eps)^2 { only least }
    have exact: 1/tau^2 == 20^10*n^10/eps^6*(1/eps0^2) { only least, eps_positive, n_positive  unfold tau }
    have scale: 20^10*n^10/eps^6 > 0 { only eps_positive, n_positive }
    only least, square, exact, scale, ro.cost.product(20^10*n^10/eps^6, 20^10*n^10/eps^6, 1/eps0^2,
      (n + 1/eps)^2)
  }
  have same: ln(r) == ln(n/delta) { only r  by logic }
  have halved: examples == 1/tau^2*ln(8*n^2/delta)/2 { only nothing  by arithmetic }
  only accuracy, logarithm, same, halved,
    ro.cost.product(1/tau^2, 20^10*n^10/eps^6*(n + 1/eps)^2, ln(8*n^2/delta), 4*ln(n/delta))
  by linear
}

claim ro.cost.product "Bounds multiply"
  for a, A, b, B in real
  given 0 < a <= A and b <= B and B >= 0
  show a*b <= A*B

proof of ro.theorem1.cost.counting {
  let m = examples
  let bound = printed
  have few: m <= 2*20^10*bound { only m, bound, ro.theorem1.cost.examples  by linear }
  have positive: bound >= 0 {
    have large: n/delta >= 1 { only confident, n_positive }
    have logarithm: ln(n/delta) >= 0 { only large, number.ln(n/delta, n/delta, n/delta) }
    only bound, logarithm, eps_positive, n_positive
  }
  have counted: m*(1 + 2*n + n*(n - 1)/2) <= 6*20^10*n^2*bound { only few, positive, n_positive }
  only counted, m, bound
}

proof of ro.theorem1.cost.stages { only nothing  by logic }

proof of ro.corollary1.error {
  let good = fun s in Sample: Pr[floor(output(s, point) + 1/2) != f] <= 2*eps
  have rounded: forall s in Sample: examples_in(s) == m and all_accurate(s) implies good(s) {
    have flipped: E[abs(output(s, point) - f)] == E[abs(f - output(s, point))] { pointwise  only nothing }
    only flipped, boolean, ro.theorem1.sample(s),
      ro.round(fun y in assignment: at(f, y), fun y in assignment: output(s, y), eps)
    by arithmetic
  }
  only rounded, ro.sample.likely(good)
  by arithmetic
}

proof of ro.real.learn.result { only nothing  by logic }
