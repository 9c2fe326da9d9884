rocheck 1

# Lemmas 2 and 4 of "Learning Bounded-Depth Circuits": a function with a small tail can be learned
# from queries. The language has no programs and no running times, so a statement about an algorithm
# is split into its mathematics, which is proved, and rocheck's own code for it, which is tested.

import fourier

# What rocheck's Goldreich-Levin search estimates for T with this seed, and 0 if T is not on its list.
builtin def heavy_estimate(f in BooleanFunction, tau, gamma, delta in real, seed in int, T in Subset) in real
# The share of points at which the circuit from `rocheck approximate` is wrong, and 1 if none comes.
builtin def learner_error(f in BooleanFunction, eps, delta in real, seed in int) in real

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

claim ac0.lemma4 "The Goldreich-Levin algorithm"
  source "The notes, Lemma 4"
  parts ac0.lemma4.short, ac0.lemma4.code
  expect tested
  missing "The notes recall it without proof. The language cannot speak of an algorithm's coins or running "
    "time, so its two guarantees are tested on rocheck's own search."

claim ac0.lemma4.short "A list of sets whose coefficients reach tau/2 has O(1/tau^2) members"
  for f in BooleanFunction, tau in real, L(Subset) in bool
  given tau > 0 and forall T in Subset: L(T) implies abs(coefficient(f, T)) >= tau/2
  show count(T in Subset: L(T)) <= 4/tau^2
  try L = fun T in Subset: abs(coefficient(f, T)) >= tau/2

claim ac0.lemma4.code "rocheck's search makes a good run"
  note "One run is checked at a time, with a delta so small that no failure should ever be seen."
  for f in BooleanFunction, tau, gamma in real, seed in int
  given tau > 0 and gamma > 0
  let e(T in Subset) = heavy_estimate(f, tau, gamma, 1e-9, seed, T)
  show is_good(f, tau, gamma, 4/tau^2, fun T in Subset: e(T) != 0, e)
  expect tested
  missing "A proof about the program."
  try f = computes(and_of_parities(3, 3)), tau = 1/4, gamma = 1/10
  try f = computes(and_of_ors(3, 3)), tau = random(1/10, 1/2), gamma = tau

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

claim ac0.lemma2 "A function with a small tail and small low coefficients can be learned"
  source "The notes, Lemma 2"
  parts ac0.lemma2.correct, ac0.lemma4, ac0.lemma2.code
  expect tested
  missing "That the result is right is proved from the guarantees of Lemma 4, which are only tested. The "
    "language cannot speak of running time."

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

claim ac0.lemma2.code "rocheck's learner returns a close circuit"
  note "It is told neither m nor t, and is held to eps, which is less than eps + alpha."
  for f in BooleanFunction, eps in real, seed in int
  given eps > 0
  show learner_error(f, eps, 1e-9, seed) <= eps
  expect tested
  missing "A proof about the program."
  try f = computes(and_of_parities(2, 7)), eps = 1/10
  try f = computes(and_of_ors(4, 3)), eps = random(1/10, 1/3)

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
  have last: alpha + tau*m + count(T in Subset: L(T))*gamma^2 <= alpha + eps {
    only signs, short, count.empty(L), ac0.const.tau-gamma(eps, m, ell, alpha, count(T in Subset: L(T)))
    by arithmetic
  }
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
