rocheck 1

# Lemmas 2 and 4 of "Learning Bounded-Depth Circuits": a function with a small tail can be learned
# from queries. The algorithms are in ac0_algorithm.spec.

import ac0_estimates

# The list is short, and both guarantees of Lemma 4 hold.
def is_good(f in BooleanFunction, tau, gamma, ell in real, L(Subset) in bool, e(Subset) in real) =
  count(T in Subset: L(T)) <= ell
  and (forall T in Subset: abs(coefficient(f, T)) >= tau implies L(T))
  and forall T in Subset: L(T) implies abs(coefficient(f, T) - e(T)) <= gamma

def low_part(L(Subset) in bool, e(Subset) in real, t in real, y in Subset) =
  sum(T in Subset where L(T) and card(T) <= t: e(T) * u(T, y))
def rounding_error(f in BooleanFunction, h(Subset) in real) =
  average(fun y in Subset: [(if h(y) >= 0 then 1 else -1) != output(f, y)])

context sparse
  for f in BooleanFunction, t, m, alpha, eps, ell in real
  given signs: t >= 0 and m > 0 and eps > 0 and ell > 0
  given low_weight: L1(f, t) <= m
  given high_weight: Tail(f, t) <= alpha
  def tau = eps/(2*m)
  def gamma = sqrt(eps/(2*ell))
  try t = floor(random(0, inputs)), m = L1(f, t) + random(1/100, 1), alpha = Tail(f, t), ell = 2^inputs
end

context good_run in sparse
  for L(Subset) in bool, e(Subset) in real
  given short: count(T in Subset: L(T)) <= ell
  given complete: forall T in Subset: abs(coefficient(f, T)) >= tau implies L(T)
  given accurate: forall T in Subset: L(T) implies abs(coefficient(f, T) - e(T)) <= gamma
  def h(y in Subset) = low_part(L, e, t, y)
  opaque def h_hat(T in Subset) = hat(h, T) latex "\hat{h}(#1)"
  opaque def D_hat(T in Subset) = hat(fun y in Subset: output(f, y) - h(y), T) latex "\hat{D}(#1)"
  def three_terms = Tail(f, t) + tau*sum(T in Subset where card(T) <= t and not L(T): abs(D_hat(T)))
    + sum(T in Subset where card(T) <= t and L(T): gamma^2)
  try L = fun T in Subset: abs(coefficient(f, T)) >= tau or random(0, 1) > 1/2,
    e = fun T in Subset: coefficient(f, T) + gamma*random(-99/100, 99/100)
end

# ---------------------------------------------------------------------------------------------
# Lemma 4

context goldreich_levin
  for f in BooleanFunction, tau, gamma, delta in real, home in Slot
  given positive: tau > 0 and gamma > 0 and delta > 0
  given enough: cells(home) >= budget(tau, gamma, delta)
  # The list and the estimates that the coins d lead to.
  def on_list(d in Tosses, T in Subset) = is_on_list(tau, fun s in Slot: found(f, tau, home, d, s), T)
  def estimate(d in Tosses, T in Subset) = score(f, home, d, T)/max(cells(home), 1)
  try Slot = 1000, tau = 2, gamma = 2, delta = 1/2
end

claim ac0.lemma4 "The Goldreich-Levin algorithm"
  source "The notes, Lemma 4"
  note "The notes recall it without an algorithm or a proof. This one lists at most 4/tau^2 sets."
  parts ac0.lemma4.correct, ac0.lemma4.length, ac0.lemma4.time

claim ac0.lemma4.correct "With probability 1 - delta, the list and its estimates are good" in goldreich_levin
  source "The notes, Lemma 4"
  show over_coins(cells(home), fun d in Tosses:
    is_good(f, tau, gamma, 4/tau^2, fun T in Subset: on_list(d, T), fun T in Subset: estimate(d, T)))
      >= 1 - delta

claim ac0.lemma4.length "Whatever the coins, the list has at most 4/tau^2 sets" in goldreich_levin
  source "The notes, Lemma 4"
  for d in Tosses
  show count(T in Subset: on_list(d, T)) <= 4/tau^2

claim ac0.lemma4.time "The list and its estimates take polynomially many steps and queries"
  in goldreich_levin
  source "The notes, Lemma 4"
  note "The memory is the smallest that is enough. Each query counts as an operation."
  for d in Tosses
  given least: cells(home) <= budget(tau, gamma, delta) + 1
  let memory(s in Slot) = found(f, tau, home, d, s)
  show operations(sum(s in Slot where is_listed(tau, memory, s): estimate(d, chosen(memory(s)))))
    <= 10^5*(budget(tau, gamma, delta) + 1)^4
  try Slot = 1000, delta = 1, tau = 10, gamma = sqrt(1/(1999/(256*(inputs + 1)) - 1 - 1/10^4))

claim ac0.lemma4.short "A list of sets whose coefficients reach tau/2 has O(1/tau^2) members"
  for f in BooleanFunction, tau in real, L(Subset) in bool
  given tau > 0 and forall T in Subset: L(T) implies abs(coefficient(f, T)) >= tau/2
  show count(T in Subset: L(T)) <= 4/tau^2
  try L = fun T in Subset: abs(coefficient(f, T)) >= tau/2

# ---------------------------------------------------------------------------------------------
# The proof of Lemma 2

claim ac0.lemma2.case-high "Above degree t, h has no weight" in good_run
  source "The notes, proof of Lemma 2, first case"
  for T in Subset
  given card(T) > t
  show h_hat(T) == 0 and D_hat(T) == coefficient(f, T)

claim ac0.lemma2.case-unlisted "A set that is not listed has a small coefficient" in good_run
  source "The notes, proof of Lemma 2, second case"
  for T in Subset
  given card(T) <= t and not L(T)
  show h_hat(T) == 0 and D_hat(T) == coefficient(f, T) and abs(D_hat(T)) <= tau

claim ac0.lemma2.case-listed "A misprint of h for the difference f - h" in good_run
  source "The notes, proof of Lemma 2, third case"
  note "h stands where D is meant: a listed coefficient of h is close to that of f, which may be large. Our"
    "copy was extracted from a PDF, and may be at fault."
  for T in Subset
  given card(T) <= t and L(T)
  show abs(h_hat(T)) <= gamma
  expect refuted
  severity typo

claim ac0.lemma2.case-listed.fixed "A listed set has a small coefficient in D" in good_run
  source "The notes, proof of Lemma 2, third case"
  note "D takes the place of h."
  for T in Subset
  given card(T) <= t and L(T)
  show abs(D_hat(T)) <= gamma

claim ac0.lemma2.parseval "The squared error, by the three kinds of set"
  source "The notes, proof of Lemma 2, display, lines 1 to 3"
  note "It holds for any real h and any list."
  for f in BooleanFunction, h(Subset) in real, L(Subset) in bool, t in real
  let D(y in Subset) = output(f, y) - h(y)
  show average(fun y in Subset: (output(f, y) - h(y))^2) == sum(T in Subset: hat(D, T)^2)
    == sum(T in Subset where card(T) > t: hat(D, T)^2)
      + sum(T in Subset where card(T) <= t and not L(T): hat(D, T)^2)
      + sum(T in Subset where card(T) <= t and L(T): hat(D, T)^2)

claim ac0.lemma2.termwise "Each kind of set has its own bound" in good_run
  source "The notes, proof of Lemma 2, display, line 4"
  show sum(T in Subset: D_hat(T)^2) <= three_terms

claim ac0.lemma2.three-terms "The three terms, from the hypotheses" in good_run
  source "The notes, proof of Lemma 2, display, line 5"
  show three_terms <= alpha + tau*m + count(T in Subset: L(T))*gamma^2

claim ac0.const.tau-gamma "tau and gamma each cost half of eps"
  source "The notes, proof of Lemma 2, display, line 6"
  for eps, m, ell, alpha in real, length in natural
  given eps > 0 and m > 0 and ell > 0 and length <= ell
  let tau = eps/(2*m)
  let gamma = sqrt(eps/(2*ell))
  show alpha + tau*m + length*gamma^2 <= alpha + eps

claim ac0.lemma2.rounding "Rounding h costs no more than its squared error"
  source "The notes, proof of Lemma 2, last display"
  parts ac0.lemma2.rounding.a, ac0.lemma2.rounding.b

claim ac0.lemma2.rounding.a "Where the sign of h is wrong, h is off by at least 1"
  source "The notes, proof of Lemma 2, last display"
  for f in BooleanFunction, h(Subset) in real
  show rounding_error(f, h) <= average(fun y in Subset: (output(f, y) - h(y))^2)

claim ac0.lemma2.rounding.b "A good run has a small squared error" in good_run
  source "The notes, proof of Lemma 2, last display"
  show average(fun y in Subset: (output(f, y) - h(y))^2) <= alpha + eps

# ---------------------------------------------------------------------------------------------
# Lemma 2

# The learner runs Goldreich-Levin with the notes' tau and gamma.
context learning_sparse in sparse
  for delta in real, home in Slot
  given longest: ell == 4/tau^2 and delta > 0
  given enough: cells(home) >= budget(tau, gamma, delta)
  try Slot = 1000, t = 0, m = 1, alpha = 1, eps = 4, ell = 1, delta = 1
end

claim ac0.lemma2 "A function with a small tail and small low coefficients can be learned"
  source "The notes, Lemma 2"
  note "The learner is told m and t. Its circuit has AND, OR and NOT gates of at most two inputs."
  parts ac0.lemma2.learns, ac0.lemma2.time, ac0.lemma2.budget

claim ac0.lemma2.learns "With probability 1 - delta, the circuit is (eps + alpha)-close to f" in learning_sparse
  source "The notes, Lemma 2"
  show over_coins(cells(home), fun d in Tosses: disagreement(f, learned_circuit(f, tau, t, home, d))
    <= eps + alpha)
    >= 1 - delta

claim ac0.lemma2.time "Building the circuit takes a time that is polynomial in the budget" in learning_sparse
  source "The notes, Lemma 2"
  note "Each query and each gate counts as an operation, so this bounds their numbers too. A gate that"
    "several others read is built and counted once: written out as a tree, the circuit would be exponential."
  for d in Tosses
  given least: cells(home) <= budget(tau, gamma, delta) + 1
  show operations(learned_circuit(f, tau, t, home, d)) <= 10^5*(budget(tau, gamma, delta) + 1)^4
  try Slot = 1000, t = 0, m = 1, alpha = 1, eps = 4, ell = 1, delta = exp(inputs + 1 - 1999/400)

claim ac0.lemma2.budget "The budget is polynomial in n, m, 1/eps and log(1/delta)" in learning_sparse
  source "The notes, Lemma 2"
  show budget(tau, gamma, delta) == 128*(inputs + 1 + abs(ln(delta)))*(1 + 16*m^4/eps^4 + 32*m^2/eps^3)

sort Coins

claim ac0.lemma2.correct "If Lemma 4 keeps its promise, the result is close with chance 1 - delta" in sparse
  note "Coins stands for the outcomes of the algorithm's coin tosses, each with its mass."
  for delta in real, mass(Coins) in real, lists(Coins, Subset) in bool, values(Coins, Subset) in real
  let is_good_at(w in Coins) =
    is_good(f, tau, gamma, ell, fun T in Subset: lists(w, T), fun T in Subset: values(w, T))
  let error(w in Coins) = rounding_error(f,
    fun y in Subset: low_part(fun T in Subset: lists(w, T), fun T in Subset: values(w, T), t, y))
  given unsigned: forall w in Coins: mass(w) >= 0
  given promise: sum(w in Coins where is_good_at(w): mass(w)) >= 1 - delta
  show sum(w in Coins where error(w) <= eps + alpha: mass(w)) >= 1 - delta
  try mass = fun w in Coins: 1/count(v in Coins: true), lists = fun w in Coins, T in Subset: true,
    values = fun w in Coins, T in Subset: coefficient(f, T) + gamma*random(-99/100, 101/100)

# =============================================================================================
# The proofs, with the lemmas that they need

proof of ac0.lemma4.short { use fourier.few-heavy(f, tau/2, L)  by arithmetic }

claim ac0.lemma2.spectra "The coefficients of h and of D" in good_run
  for T in Subset
  show h_hat(T) == (if L(T) and card(T) <= t then e(T) else 0) and D_hat(T) == coefficient(f, T) - h_hat(T)
  proof {
    only spectrum.coefficient(f, T),
      fourier.coefficients(fun U in Subset: if L(U) and card(U) <= t then e(U) else 0, T)
    unfold h_hat, D_hat, hat
    by arithmetic
  }

proof of ac0.lemma2.case-high { use ac0.lemma2.spectra(T)  by arithmetic }

proof of ac0.lemma2.case-unlisted { use ac0.lemma2.spectra(T), complete(T)  by arithmetic }

proof of ac0.lemma2.case-listed.fixed { use ac0.lemma2.spectra(T), accurate(T)  by arithmetic }

proof of ac0.lemma2.parseval {
  have sum(T in Subset: hat(D, T)^2) == sum(T in Subset where card(T) > t: hat(D, T)^2)
    + sum(T in Subset where card(T) <= t and not L(T): hat(D, T)^2)
    + sum(T in Subset where card(T) <= t and L(T): hat(D, T)^2) { pointwise at T  by arithmetic }
  use fourier.parseval(D)
  by arithmetic
}

proof of ac0.lemma2.termwise {
  have each: sum(T in Subset: D_hat(T)^2) <= sum(T in Subset where card(T) > t: coefficient(f, T)^2)
      + tau*sum(T in Subset where card(T) <= t and not L(T): abs(D_hat(T)))
      + sum(T in Subset where card(T) <= t and L(T): gamma^2) {
    pointwise at T
    only ac0.lemma2.case-high(T), ac0.lemma2.case-unlisted(T), ac0.lemma2.case-listed.fixed(T)
    by arithmetic
  }
  only each, spectrum.parts(f, t)
  by arithmetic
}

proof of ac0.lemma2.three-terms {
  have unlisted: sum(T in Subset where card(T) <= t and not L(T): abs(D_hat(T)))
      <= sum(T in Subset where card(T) <= t: abs(coefficient(f, T))) {
    pointwise at T
    only ac0.lemma2.spectra(T)
    by arithmetic
  }
  have listed: sum(T in Subset: [card(T) <= t and L(T)]) <= sum(T in Subset: [L(T)]) {
    pointwise  only nothing
  }
  have positive: tau > 0 { only signs  by arithmetic }
  only positive, unlisted, listed, low_weight, high_weight, spectrum.parts(f, t), sum.count(L)
  by arithmetic
}

proof of ac0.lemma2.rounding.a { pointwise at y  have point_mass > 0 { use cube.mass }  by arithmetic }

proof of ac0.lemma2.rounding.b {
  have parseval: average(fun y in Subset: (output(f, y) - h(y))^2) == sum(T in Subset: D_hat(T)^2) {
    only fourier.parseval(fun y in Subset: output(f, y) - h(y))
    unfold D_hat
    by arithmetic
  }
  have last: alpha + tau*m + count(T in Subset: L(T))*gamma^2 <= alpha + eps
  only parseval, last, ac0.lemma2.termwise, ac0.lemma2.three-terms
  by arithmetic
}

proof of ac0.lemma2.correct {
  have more: sum(w in Coins where is_good_at(w): mass(w))
      <= sum(w in Coins where error(w) <= eps + alpha: mass(w)) {
    pointwise at w
    let L = fun T in Subset: lists(w, T)
    let e = fun T in Subset: values(w, T)
    only unsigned(w), ac0.lemma2.rounding.b, ac0.lemma2.rounding.a(f, fun y in Subset: low_part(L, e, t, y))
    by arithmetic
  }
  only more, promise
  by arithmetic
}

# ---------------------------------------------------------------------------------------------
# The algorithms

proof of ac0.lemma4.length {
  let passes = fun b in Bucket: votes(f, d, cells(home), b) >= cells(home)*tau^2/2
  only positive, count.member(fun s in Slot: true, home), ac0.search.rounds(passes, home, cells(home)),
    ac0.search.short(passes, home, fun s in Slot: found(f, tau, home, d, s), tau)
  unfold found
  by arithmetic
}

claim ac0.lemma4.likely "What holds of every good run holds with probability 1 - delta" in goldreich_levin
  for good(Tosses) in bool
  let is_good_run(d in Tosses) =
    is_good(f, tau, gamma, 4/tau^2, fun T in Subset: on_list(d, T), fun T in Subset: estimate(d, T))
  show (forall d in Tosses: is_good_run(d) implies good(d)) implies over_coins(cells(home), good) >= 1 - delta
  proof {
    have follows: forall d in Tosses: is_good_run(d) implies good(d) { by linear }
    let theta = min(tau^2/4, gamma)
    have room: 0 < theta <= tau^2/4 and theta <= gamma and (cells(home) - 1)*tau^2 > 4*(inputs + 1)
        and cells(home)*theta^2/2 >= 2*inputs + 1 - ln(delta) and cells(home) >= 1 {
      only positive, enough, theta, ac0.budget(tau, gamma, delta, cells(home)),
        count.member(fun s in Slot: true, home)
      by arithmetic
    }
    have close: forall d in Tosses: are_close(f, d, cells(home), theta) implies good(d) {
      have complete: forall T in Subset: abs(coefficient(f, T)) >= tau implies on_list(d, T) {
        only positive, room, ac0.vote.good(f, tau, gamma, theta, home, d, T)  by arithmetic
      }
      have near: forall T in Subset: on_list(d, T) implies abs(coefficient(f, T) - estimate(d, T)) <= gamma {
        only positive, room, ac0.vote.good(f, tau, gamma, theta, home, d, T)  by arithmetic
      }
      only complete, near, follows(d), ac0.lemma4.length(d)
      by arithmetic
    }
    only positive, room, close, ac0.vote.likely(f, cells(home), theta, delta, good)
    by arithmetic
  }

proof of ac0.lemma4.correct {
  only ac0.lemma4.likely(fun d in Tosses:
    is_good(f, tau, gamma, 4/tau^2, fun T in Subset: on_list(d, T), fun T in Subset: estimate(d, T)))
  by arithmetic
}

claim ac0.budget.cells "The cells are at least as many as the inputs, and about as many as the budget"
  for tau, gamma, delta, most in real, home in Slot
  given tau > 0 and gamma > 0 and delta > 0 and budget(tau, gamma, delta) <= cells(home) <= most
  show 1 <= inputs == count(i in Input: true) <= cells(home) and cells(home)^4 <= most^4
  try Slot = 1000, tau = 2, gamma = 2, delta = 1/2, most = 1000
  proof {
    have wide: 1 <= inputs <= cells(home) <= most {
      only given, ac0.budget(tau, gamma, delta, cells(home)), ac0.bucket.depth(Bucket(no_inputs, no_inputs))
      by linear
    }
    only wide, cube.inputs
    by arithmetic
  }

proof of ac0.lemma4.time {
  have sizes: 1 <= inputs == count(i in Input: true) <= cells(home)
      and cells(home)^4 <= (budget(tau, gamma, delta) + 1)^4 {
    only positive, enough, least, ac0.budget.cells(tau, gamma, delta, budget(tau, gamma, delta) + 1, home)
    by linear
  }
  have steps: 1 <= inputs == count(i in Input: true) <= cells(home) implies
    operations(sum(s in Slot where is_listed(tau, memory, s): estimate(d, chosen(memory(s)))))
      <= 10^5*cells(home)^4 { only nothing  by arithmetic }
  only sizes, steps
  by linear
}

claim ac0.lemma2.settings "tau and gamma are positive" in sparse
  show tau > 0 and gamma > 0 and gamma^2 == eps/(2*ell)
  trigger gamma

proof of ac0.lemma2.budget {
  have parts: 1/tau^4 == 16*m^4/eps^4 and 1/gamma^2 == 32*m^2/eps^3
  only parts
  by logic
}

proof of ac0.lemma2.time {
  have sizes: 1 <= inputs == count(i in Input: true) <= cells(home)
      and cells(home)^4 <= (budget(tau, gamma, delta) + 1)^4 {
    only longest, enough, least, ac0.lemma2.settings,
      ac0.budget.cells(tau, gamma, delta, budget(tau, gamma, delta) + 1, home)
    by linear
  }
  have steps: 1 <= inputs == count(i in Input: true) <= cells(home) implies
    operations(learned_circuit(f, tau, t, home, d)) <= 10^5*cells(home)^4 { only nothing  by arithmetic }
  only sizes, steps
  by linear
}

claim ac0.lemma2.circuit "The circuit computes the rounded hypothesis"
  source "The notes, proof of Lemma 2, last sentence"
  for f in BooleanFunction, tau, t in real, home in Slot, d in Tosses
  let L(T in Subset) = is_on_list(tau, fun s in Slot: found(f, tau, home, d, s), T)
  let e(T in Subset) = score(f, home, d, T)/max(cells(home), 1)
  show forall y in Subset: fires(learned_circuit(f, tau, t, home, d), y) iff low_part(L, e, t, y) < 0
  try Slot = 2
  proof {
    let passes = fun b in Bucket: votes(f, d, cells(home), b) >= cells(home)*tau^2/2
    have some: cells(home) >= 1 { only count.member(fun s in Slot: true, home)  by arithmetic }
    have scaled: cells(home)*low_part(L, e, t, y)
        == sum(T in Subset where L(T) and card(T) <= t: score(f, home, d, T)*u(T, y))
    only some, scaled, ac0.search.rounds(passes, home, cells(home)),
      ac0.gate.sign(f, tau, t, home, d, fun s in Slot: found(f, tau, home, d, s), passes, y)
    unfold learned_circuit, found
    by arithmetic
  }

proof of ac0.lemma2.learns {
  let good = fun d in Tosses: disagreement(f, learned_circuit(f, tau, t, home, d)) <= eps + alpha
  let on_list = fun d in Tosses, T in Subset: is_on_list(tau, fun s in Slot: found(f, tau, home, d, s), T)
  let estimate = fun d in Tosses, T in Subset: score(f, home, d, T)/max(cells(home), 1)
  have follows: forall d in Tosses:
      is_good(f, tau, gamma, 4/tau^2, fun T in Subset: on_list(d, T), fun T in Subset: estimate(d, T))
        implies good(d) {
    let L = fun T in Subset: on_list(d, T)
    let e = fun T in Subset: estimate(d, T)
    have same: disagreement(f, learned_circuit(f, tau, t, home, d))
        == rounding_error(f, fun y in Subset: low_part(L, e, t, y)) {
      pointwise at y
      have sign: fires(learned_circuit(f, tau, t, home, d), y) iff low_part(L, e, t, y) < 0 {
        only ac0.lemma2.circuit(f, tau, t, home, d)  by linear
      }
      only sign
      by arithmetic
    }
    only longest, same, ac0.lemma2.rounding.b, ac0.lemma2.rounding.a(f, fun y in Subset: low_part(L, e, t, y))
    by arithmetic
  }
  only longest, enough, follows, ac0.lemma2.settings, ac0.lemma4.likely(good, tau = tau, gamma = gamma)
  by arithmetic
}

# =============================================================================================
# Two of rocheck's own programs, which conformance/query_learners.spec tests. No proof here mentions them.

# What rocheck's Goldreich-Levin search estimates for T with this seed, and 0 if T is not on its list.
builtin def heavy_estimate(f in BooleanFunction, tau, gamma, delta in real, seed in int, T in Subset) in real
# The share of points at which the circuit from `rocheck approximate` is wrong, and 1 if none comes.
builtin def learner_error(f in BooleanFunction, eps, delta in real, seed in int) in real
