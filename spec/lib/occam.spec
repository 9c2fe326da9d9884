rocheck 1

# Learning with a finite class of hypotheses. An outcome is a labelled example, and wrong(h, o)
# says that the hypothesis h errs on it.

import concentration

def true_error(w(Finite) in real, wrong(Other, Finite) in bool, h in Other) =
  probability(w, fun o in Finite: wrong(h, o))
def sample_error(m in int, wrong(Other, Finite) in bool, h in Other, s in Draws) =
  sample_total(m, fun o in Finite: [wrong(h, o)], s)/m
def fits_sample(m in int, wrong(Other, Finite) in bool, h in Other, s in Draws) =
  forall t in 1..m: not wrong(h, s(t))

claim occam.one "A bad hypothesis rarely fits a whole sample"
  for m in natural, w(Finite), eps in real, wrong(Other, Finite) in bool, h in Other
  given is_distribution(w)
  show sample_chance(m, w, fun s in Draws: true_error(w, wrong, h) > eps and fits_sample(m, wrong, h, s)) <= exp(-eps*m)
  proof {
    let bad = [true_error(w, wrong, h) > eps]
    let right = fun o in Finite: [not wrong(h, o)]
    let all = fun s in Draws: product(t in 1..m: right(s(t)))
    have signs: forall o in Finite: w(o) >= 0 { by logic }
    have each: forall s in Draws: [true_error(w, wrong, h) > eps and fits_sample(m, wrong, h, s)] <= bad*all(s) {
      have indicator: all(s) == [fits_sample(m, wrong, h, s)] {
        only range.product-all(m, fun t in int: not wrong(h, s(t)))
        by logic
      }
      only bad, indicator
      by arithmetic
    }
    have chance: 0 <= expectation(w, right) == 1 - true_error(w, wrong, h) { only given }
    have small: bad*expectation(w, right)^m <= exp(-eps*m) { only bad, chance }
    only signs, each, small, samples.power(m, w, right), samples.scaled(m, w, bad, all),
      samples.monotone(m, w, fun s in Draws: [true_error(w, wrong, h) > eps and fits_sample(m, wrong, h, s)],
        fun s in Draws: bad*all(s))
    by arithmetic
  }

claim samples.chosen "A bound for each hypothesis, times their number, holds for whichever is chosen"
  for m in natural, w(Finite), bound in real, bad(Other, Draws) in bool, learner(Draws) in Other
  given signs: forall o in Finite: w(o) >= 0
  given each: forall h in Other: sample_chance(m, w, fun s in Draws: bad(h, s)) <= bound
  show sample_chance(m, w, fun s in Draws: bad(learner(s), s)) <= count(h in Other: true)*bound
  try bad = fun h in Other, s in Draws: s(1) is s(2), learner = fun s in Draws: first_where(fun h in Other: true)
  proof {
    have some: forall s in Draws: [bad(learner(s), s)] <= [exists h in Other: bad(h, s)] { by logic }
    have all: sum(h in Other: sample_chance(m, w, fun s in Draws: bad(h, s))) <= sum(h in Other: bound) {
      pointwise
      only each(h)
      by arithmetic
    }
    only signs, some, all, samples.union(m, w, bad), sum.count(fun h in Other: true),
      samples.monotone(m, w, fun s in Draws: [bad(learner(s), s)], fun s in Draws: [exists h in Other: bad(h, s)])
    by arithmetic
  }

claim occam.razor "Occam's razor: a learner that fits a large sample is probably approximately correct"
  for m in natural, w(Finite), eps, delta in real, wrong(Other, Finite) in bool, learner(Draws) in Other
  given is_distribution(w)
  given enough: eps > 0 and delta > 0 and m >= ln(count(h in Other: true)/delta)/eps
  show sample_chance(m, w, fun s in Draws:
    true_error(w, wrong, learner(s)) > eps and fits_sample(m, wrong, learner(s), s)) <= delta
  try learner = fun s in Draws: first_where(fun h in Other: fits_sample(m, wrong, h, s))
  proof {
    let bad = fun h in Other, s in Draws: true_error(w, wrong, h) > eps and fits_sample(m, wrong, h, s)
    have signs: forall o in Finite: w(o) >= 0 { by logic }
    have each: forall h in Other: sample_chance(m, w, fun s in Draws: bad(h, s)) <= exp(-eps*m) {
      only given, occam.one(m, w, eps, wrong, h)
      by arithmetic
    }
    have small: count(h in Other: true)*exp(-eps*m) <= delta { only enough }
    only signs, each, small, samples.chosen(m, w, exp(-eps*m), bad, learner)
    by arithmetic
  }

claim occam.agnostic "Uniform convergence: any learner's error on a large sample is close to its true error"
  for m in natural, w(Finite), eps, delta in real, wrong(Other, Finite) in bool, learner(Draws) in Other
  given is_distribution(w)
  given enough: m >= 1 and eps > 0 and delta > 0 and m >= ln(2*count(h in Other: true)/delta)/(2*eps^2)
  show sample_chance(m, w, fun s in Draws:
    abs(sample_error(m, wrong, learner(s), s) - true_error(w, wrong, learner(s))) >= eps) <= delta
  try learner = fun s in Draws: first_where(fun h in Other: fits_sample(m, wrong, h, s))
  proof {
    let bad = fun h in Other, s in Draws: abs(sample_error(m, wrong, h, s) - true_error(w, wrong, h)) >= eps
    have signs: forall o in Finite: w(o) >= 0 { by logic }
    have each: forall h in Other: sample_chance(m, w, fun s in Draws: bad(h, s)) <= 2*exp(-2*m*eps^2) {
      only given, hoeffding.inequality(m, w, fun o in Finite: [wrong(h, o)], eps)
      by linear
    }
    have small: count(h in Other: true)*(2*exp(-2*m*eps^2)) <= delta { only enough }
    only signs, each, small, samples.chosen(m, w, 2*exp(-2*m*eps^2), bad, learner)
    by arithmetic
  }
