rocheck 1

# For specs that were written for rocheck 0.1: the error of rocheck's own fast learner, where the target is the
# built-in f. What that code computes is only tested. Theorem 1 does not rest on this file: it is stated and
# proved in paper/3.5_theorem/theorem1.spec.

import cost
import hypothesis
import real_variables
import reduction
import sampling

context learning in accurate
  given same_constants: n == count(v in variable: true) and eps <= 1
  def learned(y in assignment) = learned_estimate(eps, tau, Ef, phat, Efx, Efxx, y) latex "\hat f"
  try eps = random(1/100, 1)
end

context theorem in sampling
  given same_n: n == count(v in variable: true)
  # Any constant is within 1 of f.
  opaque def output(s in Sample, y in assignment) = if eps > 1 then 1/2 else
    learned_estimate(eps, tau, Ef_of(s), fun v in variable: phat_of(s, v), fun v in variable: Efx_of(s, v),
      fun u, v in variable: Efxx_of(s, u, v), y)
    latex "\hat f_{#1}"
end

claim ro.learner.constant "With no correlated variable, the learner returns the estimated mean" in learning
  given forall v in variable: not is_correlated(v)
  show learned(point) == Ef
  expect tested
  missing "A model of the Python code in the logic."
  try f = "(x1 + x2)/100", eps = 1

claim ro.learner.reduced "Where Stage I drops some variables, Stages II and III learn what it leaves"
  in learning, eliminated
  given 0 < m < n
  show E[abs(hidden(order, m, point) - learned(point))] <= eps/2
  expect tested
  missing "A model of the Python code in the logic."
  try f = "0.9*x1*x2 + x3/100", eps = 1/2
  try f = "x1*(0.99 + x2/100)*(0.3 + 0.7*x3)", eps = 1/2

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

claim ro.theorem1.cost.counting "Adding each example to each mean takes the printed time" in cost
  show examples*(1 + 2*n + n*(n - 1)/2) <= 6*20^10*n^2*printed
  proof {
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
