rocheck 1

# Lemma 6 of "Learning Bounded-Depth Circuits" and its proof: a random restriction leaves a circuit
# of small depth with a shallow decision tree.
#
# R_p is read only where 0 <= p <= 1. So a statement with R_(1/(14k)) has the hypothesis 14*k >= 1.

import switching

context bounded_depth
  for C in Circuit, alpha in real
  given alpha_range: 0 < alpha < 1
  def d = depth(C)
  def k = log(size(C)/alpha)
end

# The circuit after j stages, in which the restrictions were rho(1), ..., rho(j).
def staged(C in Circuit, k in real, rho(int) in Restriction, j in int) in Circuit =
  if j <= 1 then collapsed(C, 1, rho(1), k) else collapsed(staged(C, k, rho, j - 1), 2, rho(j), k)
def so_far(rho(int) in Restriction, j in int) in Restriction =
  if j <= 1 then rho(1) else after(so_far(rho, j - 1), rho(j))
def stage_fails(C in Circuit, k in real, rho(int) in Restriction, j in int) =
  if j <= 1 then fails(C, 1, rho(1), k) else fails(staged(C, k, rho, j - 1), 2, rho(j), k)

# The chance that one of m runs of stage 2 fails, each with R_q.
def later_failure(C in Circuit, k, q in real, m in int) in real decreasing(m) =
  if m <= 0 then 0
  else under(q, fun r in Restriction:
    if fails(C, 2, r, k) then 1 else later_failure(collapsed(C, 2, r, k), k, q, m - 1))

# The chance of w, where R_(1/14) is followed m times by R_q.
def staged_law(q in real, m in int, w in Restriction) in real decreasing(m) =
  if m <= 0 then chance(1/14, w) else followed(fun r in Restriction: staged_law(q, m - 1, r), q, w)

# ---------------------------------------------------------------------------------------------
# Stage 1

claim ac0.lemma6.first-step "One gate of any fan-in becomes a shallow tree"
  source "The notes, proof of Lemma 6, paragraph 1"
  for G in Circuit, k in real
  given depth(G) == 1 and k > 0
  show 1 - stays_deeper(computes(G), 1/14, k) >= 1 - 2^(-k)
  try G = and_of_ors(1000000, 1), k = 3

claim ac0.lemma6.tree-to-cnf "A shallow tree is a narrow CNF, and a narrow DNF"
  source "The notes, proof of Lemma 6, paragraphs 1 and 2"
  for f in BooleanFunction, k in real
  given dtd(f) <= k
  show is_cnf(normal_form(f, false, k), k) and computes(normal_form(f, false, k)) is f
    and is_dnf(normal_form(f, true, k), k) and computes(normal_form(f, true, k)) is f

claim ac0.lemma6.first-collapse "Stage 1 keeps the depth, and makes level 1 narrow"
  source "The notes, proof of Lemma 6, paragraph 1"
  note "collapsed writes the gates of level 1 in normal form and merges the two like levels, in one step."
  for C in Circuit, r in Restriction, k in real
  given depth(C) >= 2 and k > 0
  given not fails(C, 1, r, k)
  let D = collapsed(C, 1, r, k)
  show computes(D) is restrict(computes(C), r) and depth(D) == depth(C) and fan_in(D) <= k
    and forall l in 2..depth(C): gates(D, l) == gates(C, l)

claim ac0.lemma6.first-failure "How often stage 1 fails"
  source "The notes, proof of Lemma 6, paragraph 1"
  for C in Circuit, k in real
  given k > 0
  show under(1/14, fun r in Restriction: [fails(C, 1, r, k)]) <= gates(C, 1)/2^k

# ---------------------------------------------------------------------------------------------
# Stage 2

claim ac0.switching "A narrow CNF or DNF becomes a shallow tree"
  source "The notes, proof of Lemma 6, paragraph 2"
  note "The notes use this, Håstad's switching lemma, without proof."
  for G in Circuit, k in real
  given depth(G) == 2 and fan_in(G) <= k and 14*k >= 1
  show stays_deeper(computes(G), 1/(14*k), k) <= 2^(-k)
  try k = fan_in(G)
  try G = and_of_parities(2000, 40), k = 40
  try G = and_of_ors(1000000, 20), k = 20

claim ac0.lemma6.switch-step "A narrow CNF or DNF becomes a shallow tree, so stage 2 seldom fails"
  source "The notes, proof of Lemma 6, paragraph 2"
  parts ac0.switching, ac0.lemma6.second-failure

claim ac0.lemma6.second-failure "How often stage 2 fails"
  source "The notes, proof of Lemma 6, paragraph 2"
  for C in Circuit, k in real
  given depth(C) >= 2 and fan_in(C) <= k and 14*k >= 1
  show under(1/(14*k), fun r in Restriction: [fails(C, 2, r, k)]) <= gates(C, 2)/2^k

claim ac0.lemma6.second-collapse "Stage 2 removes a level"
  source "The notes, proof of Lemma 6, paragraph 2"
  for C in Circuit, r in Restriction, k in real
  given depth(C) >= 3 and fan_in(C) <= k
  given not fails(C, 2, r, k)
  let D = collapsed(C, 2, r, k)
  show computes(D) is restrict(computes(C), r) and depth(D) == depth(C) - 1 and fan_in(D) <= k
    and forall l in 2..depth(C) - 1: gates(D, l) == gates(C, l + 1)

# ---------------------------------------------------------------------------------------------
# All the stages

claim ac0.lemma6.steps "The stages end at depth 2"
  source "The notes, proof of Lemma 6, paragraph 3"
  note "Stages 1 and 2 are the first two, and repeat j is stage 2 + j. A number of repeats is not negative, so"
    "this speaks of d >= 3. For d = 2, stage 1 alone leaves such a circuit: see ac0.stages."
  for C in Circuit, k in real, rho(int) in Restriction, repeats in natural
  given repeats == depth(C) - 3 and k > 0
  given not stage_fails(C, k, rho, 1) and not stage_fails(C, k, rho, 2)
  given later: forall j in 1..repeats: not stage_fails(C, k, rho, 2 + j)
  let D = staged(C, k, rho, 2 + repeats)
  show depth(D) == 2 and fan_in(D) <= k and computes(D) is restrict(computes(C), so_far(rho, 2 + repeats))
  try repeats = depth(C) - 3, k = inputs

claim ac0.lemma6.inputs "The mean number of free inputs, given as the number itself"
  source "The notes, proof of Lemma 6, paragraphs 1 to 3"
  note "The number of free inputs is random, and n/14 is only its mean. Here m counts the runs of stage 2: "
    "0 after stage 1, 1 after stage 2, and d - 2 on reaching depth 2."
  for k in real, m in natural, w in Restriction
  given 14*k >= 1
  given staged_law(1/(14*k), m, w) > 0
  show free_inputs(w) == inputs/(14*(14*k)^m)
  expect refuted
  severity typo

claim ac0.lemma6.inputs.fixed "The inputs that are left after each stage, on average"
  source "The notes, proof of Lemma 6, paragraphs 1 to 3"
  note "The mean takes the place of the number itself."
  for k in real, m in natural
  given 14*k >= 1
  show sum(w in Restriction: staged_law(1/(14*k), m, w) * free_inputs(w)) == inputs/(14*(14*k)^m)

claim ac0.const.p-product "The restrictions together are one"
  source "The notes, proof of Lemma 6, paragraph 3"
  for d in int, k in real, w in Restriction
  given d >= 2 and 14*k >= 1
  show followed(fun r in Restriction: staged_law(1/(14*k), d - 2, r), 1/14, w)
    == chance(1/(196*(14*k)^(d - 2)), w)

claim ac0.lemma6.failure-total "How often any stage fails"
  source "The notes, proof of Lemma 6, paragraph 3"
  for C in Circuit, k in real
  let d = depth(C)
  given d >= 2 and 14*k >= 1
  let failure(r in Restriction) =
    if fails(C, 1, r, k) then 1 else later_failure(collapsed(C, 1, r, k), k, 1/(14*k), d - 2)
  show under(1/14, failure) <= sum(l in 1..d - 1: gates(C, l))/2^k

# ---------------------------------------------------------------------------------------------
# The last restriction, and the lemma

claim ac0.lemma6.last-step "A last restriction with p = 1/14, too weak for a large fan-in"
  source "The notes, proof of Lemma 6, paragraph 3"
  note "1/14 is not enough for a large fan-in. An AND of wide parities keeps a fourteenth of its inputs."
  for G in Circuit, k in real
  given depth(G) == 2 and fan_in(G) <= k
  show stays_deeper(computes(G), 1/14, k) <= 2^(-k)
  expect refuted
  severity error
  try G = and_of_parities(16, 16), k = 16

claim ac0.lemma6.last-step.fixed "R_(1/(14k)) flattens a narrow circuit of depth 2"
  source "The notes, proof of Lemma 6, paragraph 3"
  note "The last restriction needs 1/(14k) too. That is the switching lemma."
  for G in Circuit, k in real
  given depth(G) == 2 and fan_in(G) <= k and 14*k >= 1
  show stays_deeper(computes(G), 1/(14*k), k) <= 2^(-k)

claim ac0.const.union "The risks add up to alpha"
  source "The notes, proof of Lemma 6, paragraph 3"
  for d in int, s(int) in int, S, k, alpha in real
  given 0 < alpha < 1
  given S == sum(l in 1..d - 1: s(l)) + 1 and 2^k == S/alpha
  show sum(l in 1..d - 1: s(l))/2^k + 2^(-k) == alpha
  try S = sum(l in 1..d - 1: s(l)) + 1, k = floor(random(3, 9)), alpha = S/2^k

claim ac0.lemma6.p-match "A factor 14^(d - 2) that the statement of Lemma 6 drops"
  source "The notes, proof of Lemma 6, closing words"
  note "The proof ends with the factor, and the next paragraph uses it. Our copy may be at fault: its"
    "statement has no brackets round the denominator, and we read the power as part of it."
  for d in int, k in real
  given d >= 1 and k > 0
  show 1/(196*(14*k)^(d - 2)) == 1/(196*k^(d - 2))
  expect refuted
  severity typo
  try d = 3, k = 1

claim ac0.lemma6.p-match.fixed "The proof's p is the lemma's, over 14^(d - 2)"
  source "The notes, proof of Lemma 6, closing words"
  note "With the factor that the lemma drops."
  for d in int, k in real
  given d >= 1 and k > 0
  show 1/(196*(14*k)^(d - 2)) == 1/(196*14^(d - 2)*k^(d - 2))

claim ac0.lemma6 "Lemma 6's p, which leaves too many inputs free" in bounded_depth
  source "The notes, Lemma 6"
  note "For d = 1, p grows with k and one AND refutes it. For d = 2, p does not shrink with k, and an AND "
    "of parities does: see ac0.lemma6.depth-two. p needs one more factor 1/k, and the factors 1/14."
  let p = 1/(196*k^(d - 2))
  given p <= 1
  show stays_deep(computes(C), p, k) <= alpha
  expect refuted
  severity error
  try C = and_of_ors(196, 1), alpha = 1/2^196

claim ac0.lemma6.proof-p "The p at which the proof of Lemma 6 ends, which is too large as well" in bounded_depth
  source "The notes, proof of Lemma 6, last display"
  note "The last restriction is too weak, as ac0.lemma6.last-step shows."
  let p = 1/(196*(14*k)^(d - 2))
  given p <= 1
  show stays_deep(computes(C), p, k) <= alpha
  expect refuted
  severity error
  try C = and_of_ors(14, 1), alpha = 1/2^14

claim ac0.lemma6.fixed "A restricted circuit is a shallow tree, at a smaller p" in bounded_depth
  source "The notes, Lemma 6"
  note "The last restriction has 1/(14k) too, so p is 1/(14*(14k)^(d - 1))."
  given 14*k >= 1
  show stays_deep(computes(C), 1/(14*(14*k)^(d - 1)), k) <= alpha
  try C = and_of_parities(220, 100), alpha = 1/10

claim ac0.lemma6.proof-p.fixed "The last display, with the last restriction mended"
  source "The notes, proof of Lemma 6, last display"
  note "The mended proof ends at the p of the mended lemma."
  parts ac0.lemma6.fixed

# =============================================================================================
# The proofs, with the lemmas that they need

claim ac0.level-one "R_(1/14) flattens each gate of level 1"
  for C in Circuit, k in real
  given k > 0
  show forall a in 1..gates(C, 1):
    stays_deep(gate(C, 1, a), 1/14, k) <= 2^(-k) and stays_deeper(gate(C, 1, a), 1/14, k) <= 2^(-k)
  proof {
    use circuit.first-level(C), dtd.one-gate(gate(C, 1, a), literals(C, a), is_and(C, 1), k),
      dtd.one-gate(gate(C, 1, a), literals(C, a), is_and(C, 1), floor(k) + 1),
      restriction.from-deep(gate(C, 1, a), 1/14, k)
    by linear
  }

proof of ac0.lemma6.first-step { use ac0.level-one(G, k), circuit.levels(G, 1)  by linear }

proof of ac0.lemma6.tree-to-cnf {
  have both: forall ands in bool: depth(normal_form(f, ands, k)) == 2
    and fan_in(normal_form(f, ands, k)) <= k
      and is_and(normal_form(f, ands, k), 1) == ands and computes(normal_form(f, ands, k)) is f {
    only given, dtd.constant(f), dtd.path-literals(f, ands, k),
      layers.two-levels(ands, fun c in Literals: width(c) <= k and settles(c, ands, f), f, k)
    unfold normal_form
    by linear
  }
  only both(true), both(false)
  by linear
}

proof of ac0.lemma6.first-collapse { use layers.collapse(level = 1)  by linear }

proof of ac0.lemma6.first-failure {
  have each: forall a in 1..gates(C, 1): stays_deeper(gate(C, 1, a), 1/14, k) <= 2^(-k) {
    use ac0.level-one(C, k)
    by linear
  }
  use layers.failure(C, 1, 1/14, k, 2^(-k)), exponent.negative(k)
  by arithmetic
}

proof of ac0.switching {
  have whole: floor(k) + 1 >= 1 { by linear }
  use switching.lemma(G, 1/(14*k), floor(k) + 1), restriction.from-deep(computes(G), 1/(14*k), k)
  by arithmetic
}

proof of ac0.lemma6.second-failure {
  have each: forall a in 1..gates(C, 2): stays_deeper(gate(C, 2, a), 1/(14*k), k) <= 2^(-k) {
    use layers.gate-alone(C, a, k), ac0.switching(two_levels(is_and(C, 1),
      fun c in Literals: exists b in 1..gates(C, 1): wired(C, 2, a, b) and literals(C, b) is c), k)
    by linear
  }
  only given, each, layers.failure(C, 2, 1/(14*k), k, 2^(-k)), exponent.negative(k)
  by arithmetic
}

proof of ac0.lemma6.second-collapse {
  have k >= 0 { use circuit.fan-in(C)  by arithmetic }
  use layers.collapse(level = 2)
  by linear
}

claim ac0.stages "The circuit after j stages"
  for C in Circuit, k in real, rho(int) in Restriction, j in int
  given k > 0 and 1 <= j < depth(C)
  given succeed: forall t in 1..j: not stage_fails(C, k, rho, t)
  let D = staged(C, k, rho, j)
  show depth(D) == depth(C) + 1 - j and fan_in(D) <= k
    and computes(D) is restrict(computes(C), so_far(rho, j))
  proof {
    induction on j
    case j == 1 { only given, succeed(1), ac0.lemma6.first-collapse(C, rho(1), k)  by linear }
    have before: depth(staged(C, k, rho, j - 1)) == depth(C) + 2 - j and fan_in(staged(C, k, rho, j - 1)) <= k
      and computes(staged(C, k, rho, j - 1)) is restrict(computes(C), so_far(rho, j - 1))
    only before, given, succeed(j), ac0.lemma6.second-collapse(staged(C, k, rho, j - 1), rho(j), k),
      restriction.twice(computes(C), so_far(rho, j - 1), rho(j))
    by linear
  }

proof of ac0.lemma6.steps {
  have succeed: forall t in 1..2 + repeats: not stage_fails(C, k, rho, t) { only given, later(t - 2)  by linear }
  only given, succeed, ac0.stages(C, k, rho, 2 + repeats)
  by arithmetic
}

claim ac0.staged-law "R_(1/14) and then m times R_q"
  for q in real, m in natural
  show forall w in Restriction: staged_law(q, m, w) == chance(q^m/14, w)
  proof {
    induction on m
    case m == 0 { only number.power(q, m)  by linear }
    have before: forall r in Restriction: staged_law(q, m - 1, r) == chance(q^(m - 1)/14, r) { by linear }
    only before, restriction.composed(q^(m - 1)/14, q, fun r in Restriction: staged_law(q, m - 1, r), w)
    by linear
  }

claim ac0.reciprocal-power "A power of 1/y"
  for y in real, m in natural
  given y > 0
  show (1/y)^m == 1/y^m and (y >= 1 implies 0 < (1/y)^m <= 1)
  proof { induction on m  only given, ih(y, m - 1) }

proof of ac0.lemma6.inputs.fixed {
  have same: sum(w in Restriction: staged_law(1/(14*k), m, w) * free_inputs(w))
      == under((1/(14*k))^m/14, free_inputs) {
    pointwise at w
    have law: staged_law(1/(14*k), m, w) == chance((1/(14*k))^m/14, w) {
      use ac0.staged-law(1/(14*k), m)
      by linear
    }
    only law
    by arithmetic
  }
  only given, same, restriction.free-inputs((1/(14*k))^m/14), ac0.reciprocal-power(14*k, m)
  by arithmetic
}

proof of ac0.const.p-product {
  have same: (1/(14*k))^(d - 2)/14*(1/14) == 1/(196*(14*k)^(d - 2))
  only given, same, ac0.staged-law(1/(14*k), d - 2),
    restriction.composed((1/(14*k))^(d - 2)/14, 1/14, fun r in Restriction: staged_law(1/(14*k), d - 2, r),
      w)
  by linear
}

claim ac0.one-stage "A stage adds its own risk to that of what follows"
  for p, risk, rest in real, bad(Restriction) in bool, e(Restriction) in real
  given 0 <= p <= 1 and under(p, fun r in Restriction: [bad(r)]) <= risk
  given each: forall r in Restriction: e(r) <= [bad(r)] + rest
  show under(p, e) <= risk + rest
  try risk = 1, e = fun r in Restriction: [bad(r)] + rest - random(0, 1)
  proof {
    use restriction.monotone(p, e, fun r in Restriction: [bad(r)] + rest), restriction.total(p)
    by arithmetic
  }

claim ac0.later-failure "How often one of the runs of stage 2 fails"
  for C in Circuit, k in real, m in natural
  given depth(C) == m + 2 and fan_in(C) <= k and 14*k >= 1
  show later_failure(C, k, 1/(14*k), m) <= (gates_from(C, 2) - 1) * 2^(-k)
  try m = depth(C) - 2
  proof {
    induction on m
    case m == 0 { use layers.gates-from(C, 2)  by arithmetic }
    have later: m >= 1
    let e = fun r in Restriction:
      if fails(C, 2, r, k) then 1 else later_failure(collapsed(C, 2, r, k), k, 1/(14*k), m - 1)
    have each: forall r in Restriction: e(r) <= [fails(C, 2, r, k)] + (gates_from(C, 3) - 1) * 2^(-k) {
      have next: depth(collapsed(C, 2, r, k)) == m + 1 and fan_in(collapsed(C, 2, r, k)) <= k
          and gates_from(collapsed(C, 2, r, k), 2) == gates_from(C, 3) {
        only later, given, layers.collapse(level = 2), layers.size(level = 2)
        by arithmetic
      }
      only later, given, next, ih(collapsed(C, 2, r, k), k, m - 1), layers.gates-from(C, 3)
      by arithmetic
    }
    only later, given, each, ac0.lemma6.second-failure(C, k), layers.gates-from(C, 2), exponent.negative(k),
      ac0.one-stage(1/(14*k), gates(C, 2)/2^k, (gates_from(C, 3) - 1) * 2^(-k),
        fun r in Restriction: fails(C, 2, r, k), e)
    by arithmetic
  }

proof of ac0.lemma6.failure-total {
  have each: forall r in Restriction: failure(r) <= [fails(C, 1, r, k)] + (gates_from(C, 2) - 1) * 2^(-k) {
    only given, layers.collapse(level = 1), layers.size(level = 1), layers.gates-from(C, 2),
      ac0.later-failure(collapsed(C, 1, r, k), k, d - 2)
    by arithmetic
  }
  only given, each, ac0.lemma6.first-failure(C, k), layers.gates-from(C, 1), exponent.negative(k),
    ac0.one-stage(1/14, gates(C, 1)/2^k, (gates_from(C, 2) - 1) * 2^(-k),
      fun r in Restriction: fails(C, 1, r, k), failure)
  by arithmetic
}

proof of ac0.lemma6.last-step.fixed { use ac0.switching(G, k)  by arithmetic }

proof of ac0.const.union { use exponent.negative(k)  by arithmetic }

proof of ac0.lemma6.p-match.fixed { use exponent.base(14, k, d - 2)  by arithmetic }

claim ac0.lemma6.depth-two "Lemma 6's p = 1/196, too large at depth 2 as well" in bounded_depth
  note "So leaving out d = 1 mends neither, and nor does > k in place of >= k."
  given d == 2
  show stays_deeper(computes(C), 1/196, k) <= alpha
  expect refuted
  severity error
  try C = and_of_parities(220, 800), alpha = 1/10

claim ac0.size "The size, against 2^k" in bounded_depth
  show size(C) >= 1 and k > 0 and size(C) * 2^(-k) == alpha and (alpha <= 1/2 implies k >= 1)
  proof {
    have whole: size(C) >= 1 { only layers.gates-from(C, 1), circuit.levels(C, 1)  by arithmetic }
    only whole, alpha_range, exponent.negative(k), exponent.log(size(C)/alpha), log.order(size(C)/alpha, 0),
      log.order(size(C)/alpha, 1)
    by arithmetic
  }

claim ac0.flatten-stage "What is left to flatten after a stage"
  for C in Circuit, level in int, k, p, q, risk, rest in real
  given 1 <= level < depth(C) and k >= 0 and 0 <= p <= 1 and 0 <= q <= 1 and rest >= 0
  given under(p, fun r in Restriction: [fails(C, level, r, k)]) <= risk
  given each: forall r in Restriction: stays_deep(computes(collapsed(C, level, r, k)), q, k) <= rest
  show stays_deep(computes(C), p*q, k) <= risk + rest
  try level = 1, risk = 1, rest = 1
  proof {
    have all: forall r in Restriction:
        stays_deep(restrict(computes(C), r), q, k) <= [fails(C, level, r, k)] + rest {
      only given, each(r), layers.collapse, restriction.deep-range(restrict(computes(C), r), q, k)
      by linear
    }
    only given, all, restriction.deep-in-two-steps(computes(C), p, q, k), ac0.one-stage(p, risk, rest,
      fun r in Restriction: fails(C, level, r, k),
      fun r in Restriction: stays_deep(restrict(computes(C), r), q, k))
    by arithmetic
  }

claim ac0.flatten-narrow "Flattening a circuit whose level 1 is narrow"
  for C in Circuit, k in real, m in int
  given m >= 1 and depth(C) == m + 1 and fan_in(C) <= k and 14*k >= 1
  show stays_deep(computes(C), (1/(14*k))^m, k) <= gates_from(C, 2) * 2^(-k)
  try m = depth(C) - 1
  proof {
    induction on m
    have power: (1/(14*k))^m == 1/(14*k) * (1/(14*k))^(m - 1) { only given  by arithmetic }
    case m == 1 {
      have plain: (1/(14*k))^m == 1/(14*k) and gates_from(C, 2) * 2^(-k) == 2^(-k) {
        use layers.gates-from(C, 2)
        by arithmetic
      }
      have allowed: 0 <= 1/(14*k) <= 1 and 14*(1/(14*k))*fan_in(C) <= 1 { only given  by arithmetic }
      only given, plain, switching.any-depth(C, 1/(14*k), k), allowed
      by linear
    }
    have later: m >= 2
    have each: forall r in Restriction:
        stays_deep(computes(collapsed(C, 2, r, k)), (1/(14*k))^(m - 1), k) <= gates_from(C, 3) * 2^(-k) {
      only later, given, layers.collapse(level = 2), layers.size(level = 2),
        ih(collapsed(C, 2, r, k), k, m - 1)
      by arithmetic
    }
    have both: stays_deep(computes(C), 1/(14*k) * (1/(14*k))^(m - 1), k) <= gates_from(C, 2) * 2^(-k) {
      only later, given, each, ac0.lemma6.second-failure(C, k), ac0.reciprocal-power(14*k, m - 1),
        layers.gates-from(C, 2), layers.gates-from(C, 3), exponent.negative(k),
        ac0.flatten-stage(C, 2, k, 1/(14*k), (1/(14*k))^(m - 1), gates(C, 2)/2^k, gates_from(C, 3) * 2^(-k))
      by arithmetic
    }
    only power, both
    by linear
  }

claim ac0.flatten "Flattening any circuit"
  for C in Circuit, k in real
  given 14*k >= 1
  show stays_deep(computes(C), 1/14 * (1/(14*k))^(depth(C) - 1), k) <= size(C) * 2^(-k)
  proof {
    use circuit.levels(C, 1)
    case depth(C) == 1 {
      have plain: 1/14 * (1/(14*k))^(depth(C) - 1) == 1/14 and size(C) * 2^(-k) == 2^(-k) {
        use layers.gates-from(C, 1)
        by arithmetic
      }
      only given, plain, ac0.level-one(C, k), circuit.levels(C, 1)
      by linear
    }
    have deep: depth(C) >= 2
    have each: forall r in Restriction:
        stays_deep(computes(collapsed(C, 1, r, k)), (1/(14*k))^(depth(C) - 1), k)
          <= gates_from(C, 2) * 2^(-k) {
      only deep, given, layers.collapse(level = 1), layers.size(level = 1),
        ac0.flatten-narrow(collapsed(C, 1, r, k), k, depth(C) - 1)
      by arithmetic
    }
    only deep, given, each, ac0.lemma6.first-failure(C, k), ac0.reciprocal-power(14*k, depth(C) - 1),
      layers.gates-from(C, 1), layers.gates-from(C, 2), exponent.negative(k),
      ac0.flatten-stage(C, 1, k, 1/14, (1/(14*k))^(depth(C) - 1), gates(C, 1)/2^k, gates_from(C, 2) * 2^(-k))
    by arithmetic
  }

proof of ac0.lemma6.fixed {
  use ac0.size, circuit.levels(C, 1)
  have same: 1/(14*(14*k)^(d - 1)) == 1/14 * (1/(14*k))^(d - 1) {
    use ac0.reciprocal-power(14*k, d - 1)
    by arithmetic
  }
  only given, same, ac0.size, ac0.flatten(C, k)
  by linear
}
