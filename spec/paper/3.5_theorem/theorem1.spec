rocheck 1

# Theorem 1 and its corollary (§3.5). The algorithm is in algorithm.spec, and its cost in cost.spec.

import models
import noise
import stages

# The hypothesis that the algorithm makes from the sample s, at the input y. It is given eps and n.
context learning in algorithm
  opaque def learned(s in Sample, y in assignment) =
    from_means(former_of, latter_of, Ef_of(s), fun v in variable: phat_of(s, v),
      fun v in variable: Efx_of(s, v), fun u, v in variable: Efxx_of(s, u, v), fun v in variable: at(x(v), y))
    latex "\hat f_{#1}(#2)"
end

# What the three contexts suppose:
#   target    F is a real formula, whose value at y is worth(F, y). x(v) is 1 with probability q(v) in [0, 1].
#             mean_under(q, e) is the mean of e(y) under that product distribution, and sampled(m, e) is the
#             mean of e(s) over m independent examples, each labelled 1 with probability worth(F, y).
#   sized     eps > 0, delta > 0, there are at most n variables, m >= 1, and m >= ln(8*n^2/delta)/(2*tau^2),
#             where tau = min(eps, 1/n)*eps^3/(20*n)^5.
#   learning  nothing more.
claim ro.theorem1 "Read-once real formulas can be learned on product distributions"
  in target, sized, learning
  source "§3.5, Theorem 1"
  note "F is any read-once real formula: it may be constant, and may leave variables out. Each q(v) may be 0"
    "or 1. The algorithm has the repair of ro.quotient.sound, and reads a quotient by 0 as 0. It gives the"
    "hypothesis by its value at each input, which by ro.follow.output is that of Stage III's formula."
  given once: read_once(F)
  show sampled(m, fun s in Sample:
    [mean_under(q, fun y in assignment: abs(worth(F, y) - learned(s, y))) <= eps]) >= 1 - delta

claim ro.corollary1.error "The rounded hypothesis errs with probability at most 2 eps"
  in oracle, sized, learning
  source "§3.5, Corollary 1"
  note "B is a formula over AND, OR and NOT, and F labels each example with the output of B."
  for B in Noisy
  given boolean: is_boolean(B) and reads_once(B)
  given labels: F is matching(B)
  given chances: are_chances(q)
  let truth(y in assignment) = [outputs(B, y, y)]
  show (forall y in assignment: worth(F, y) == truth(y)) and sampled(m, fun s in Sample:
    [mean_under(q, fun y in assignment: [floor(learned(s, y) + 1/2) != truth(y)]) <= 2*eps]) >= 1 - delta
  try f = "a*b", B = Or(Not(Bit(a)), Bit(b)), F = matching(B), q = p

# =============================================================================================
# The proofs, with the lemmas that they need

claim ro.theorem1.skeleton "Figure 1 ends, with one skeleton, which is sigma'"
  source "§3.3.4"
  parts ro.fig1.halts.choice, ro.fig1.halts.bound, ro.lemma7, ro.lemma8, ro.lemma9, ro.lemma10, ro.fig1.output

claim ro.theorem1.sample "An accurate sample gives a good model" in accuracy, learning
  for s in Sample
  given once: read_once(F)
  given accurate: all_accurate(s)
  show mean_under(q, fun y in assignment: abs(worth(F, y) - learned(s, y))) <= eps
  proof {
    have symmetric: forall u, v in variable: Efxx_of(s, u, v) == Efxx_of(s, v, u)
    only once, accurate, symmetric, at_most_n, ro.stages(Ef = Ef_of(s), phat = fun v in variable: phat_of(s, v),
      Efx = fun v in variable: Efx_of(s, v), Efxx = fun u, v in variable: Efxx_of(s, u, v))
    unfold learned
    by arithmetic
  }

claim ro.theorem1.error "A good model is at least as likely as an accurate sample" in accuracy, learning
  given once: read_once(F)
  show sampled(m, fun s in Sample:
    [mean_under(q, fun y in assignment: abs(worth(F, y) - learned(s, y))) <= eps])
    >= sampled(m, fun s in Sample: [all_accurate(s)])
  proof {
    let accurate = fun s in Sample: [all_accurate(s)]
    let good = fun s in Sample: [mean_under(q, fun y in assignment: abs(worth(F, y) - learned(s, y))) <= eps]
    have more: forall s in Sample: examples_in(s) == m implies accurate(s) <= good(s) {
      only once, ro.theorem1.sample(s)  by arithmetic
    }
    only more, drawn, ro.oracle.monotone(m, accurate, good)
    by arithmetic
  }

proof of ro.theorem1 { only once, ro.theorem1.error, ro.stage1.sample  by arithmetic }

proof of ro.corollary1.error {
  have embedded: forall y in assignment: is_real(F) and read_once(F) and worth(F, y) == truth(y) {
    only boolean, labels, ro.bool.embed(B, true, true, y)  by linear
  }
  have values: forall y in assignment: worth(F, y) == truth(y) { only embedded(y)  by arithmetic }
  let wrong = fun s in Sample: mean_under(q, fun y in assignment: [floor(learned(s, y) + 1/2) != truth(y)])
  let close = fun s in Sample: [mean_under(q, fun y in assignment: abs(worth(F, y) - learned(s, y))) <= eps]
  let fine = fun s in Sample: [wrong(s) <= 2*eps]
  have more: forall s in Sample: examples_in(s) == m implies close(s) <= fine(s) {
    have markov: mean_under(q, fun y in assignment: [floor(learned(s, y) + 1/2) != truth(y)])
        <= 2*mean_under(q, fun y in assignment: abs(worth(F, y) - learned(s, y))) {
      pointwise at y
      have unsigned: mass(q, y) >= 0 { only distribution.mass(q)  by logic }
      have rounded: [floor(learned(s, y) + 1/2) != truth(y)] <= 2*abs(worth(F, y) - learned(s, y))
      only unsigned, rounded
      by arithmetic
    }
    only markov
    by arithmetic
  }
  obtain z in assignment where true { only nothing }
  only embedded(z), values, more, drawn, ro.theorem1, ro.oracle.monotone(m, close, fine)
  by arithmetic
}
