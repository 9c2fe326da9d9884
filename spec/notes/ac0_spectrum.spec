rocheck 1

# Lemmas 3 and 5 of "Learning Bounded-Depth Circuits", and the remark after Lemma 3: a circuit of
# small depth has little Fourier weight at high degrees.

import ac0_switching
import tails

# ---------------------------------------------------------------------------------------------
# Lemma 5

claim ac0.lemma5 "Lemma 5 without a lower bound on t*p"
  source "The notes, Lemma 5"
  note "It lacks a lower bound on t*p. For a small p, even the parity of two inputs is nearly always fixed."
  for f in BooleanFunction, p, t in real
  given 0 <= p <= 1 and t >= 0
  show Tail(f, t) <= 2*stays_deep(f, p, t*p/2)
  expect refuted
  severity condition
  try f = computes(and_of_parities(1, 2)), t = 1, p = 1/10

claim ac0.lemma5.fixed "A function that restrictions flatten has a small tail, if t*p >= 1"
  source "The notes, Lemma 5"
  note "With t*p >= 1, a set of more than t inputs keeps t*p/2 of them free at least half the time."
  for f in BooleanFunction, p, t in real
  given 0 <= p <= 1 and t*p >= 1
  show Tail(f, t) <= 2*stays_deep(f, p, t*p/2)
  try p = random(1, 3)/t
  try f = computes(and_of_parities(1, 1000001)), t = 1000000, p = 1/t

# ---------------------------------------------------------------------------------------------
# Lemma 3

claim ac0.const.tp "t*p/2 is k"
  source "The notes, proof of Lemma 3"
  for d in int, k in real
  given d >= 1 and k > 0
  show 28*(14*k)^(d - 1) * (1/(196*(14*k)^(d - 2))) / 2 == k

claim ac0.const.tp-as-typeset "A misplaced bracket in t"
  source "The notes, proof of Lemma 3"
  note "The exponent d - 1 is set inside the bracket, so it misses the 14. Lemma 3 itself has it outside."
    "Our copy was extracted from a PDF, and may be at fault."
  for d in int, k in real
  given d >= 1 and k > 0
  show 28*(14*k^(d - 1)) * (1/(196*(14*k)^(d - 2))) / 2 == k
  expect refuted
  severity typo
  try d = 3, k = 1

claim ac0.const.tp-as-typeset.fixed "t*p/2 is k, with t as the lemma brackets it"
  source "The notes, proof of Lemma 3"
  note "The exponent goes outside the bracket."
  parts ac0.const.tp

claim ac0.lemma3.deduction "Lemma 5 turns a shallow restriction into a small tail"
  source "The notes, proof of Lemma 3"
  note "Lemma 5 needs t*p >= 1. That fails only if alpha is above 1/2, and then there is nothing to show."
  for f in BooleanFunction, S, d in int, alpha in real
  given S >= 1 and d >= 1 and 0 < alpha < 1
  let k = log(S/alpha)
  let t = 28*(14*k)^(d - 1)
  let p = 1/(196*(14*k)^(d - 2))
  given p <= 1 and stays_deep(f, p, k) <= alpha
  show Tail(f, t) <= 2*alpha

claim ac0.lemma3 "Lemma 3's degree t, which is too low for its bound on the tail" in bounded_depth
  source "The notes, Lemma 3"
  note "For d = 1, t is 28 however small alpha is, and one AND of 29 inputs refutes it. For d = 2 an AND of "
    "parities does: see ac0.lemma3.depth-two. t needs one more factor of about k."
  show Tail(computes(C), 28*(14*k)^(d - 1)) <= 2*alpha
  expect refuted
  severity error
  try C = and_of_ors(29, 1), alpha = 1/2^58

claim ac0.lemma3.fixed "A circuit of small depth has a small tail, at a higher degree" in bounded_depth
  source "The notes, Lemma 3"
  note "t gains the factor k, so it is of the order of k^d, as Linial, Mansour and Nisan have it."
  show Tail(computes(C), 28*k*(14*k)^(d - 1)) <= 2*alpha
  try C = and_of_parities(1700, 1700), alpha = 1/4^850

# ---------------------------------------------------------------------------------------------
# The remark after Lemma 3

claim ac0.remark.l1-binomial "C(n, t) written for the number of sets of at most t inputs"
  source "The notes, after Lemma 3"
  note "C(n, t) counts the sets of exactly t inputs, but the sum is over those of at most t. Our copy may be"
    "at fault: it has no sign between the sum and C(n, t), and the <= is ours."
  for f in BooleanFunction, t in 0..inputs
  show L1(f, t) <= binomial(inputs, t)
  expect refuted
  severity typo
  try f = computes(and_of_ors(2, 1)), t = 2

claim ac0.remark.l1-binomial.fixed "The low coefficients add up to at most their number"
  source "The notes, after Lemma 3"
  note "The binomial coefficients from 0 to t are added up."
  for f in BooleanFunction, t in 0..inputs
  show L1(f, t) <= sum(j in 0..t: binomial(inputs, j))

claim ac0.remark.binomial-power "A strict bound on C(n, t), without t >= 2"
  source "The notes, after Lemma 3"
  note "For t = 0 and t = 1 the two are equal."
  for n in int, t in 0..n
  given n >= 1
  show binomial(n, t) < n^t
  expect refuted
  severity condition

claim ac0.remark.binomial-power.fixed "C(n, t) is at most n^t, and below it from t = 2 on"
  source "The notes, after Lemma 3"
  note "The inequality is strict only for t >= 2."
  for n in int, t in 0..n
  given n >= 1
  show binomial(n, t) <= n^t and (t >= 2 implies binomial(n, t) < n^t)

claim ac0.remark.l1-power "A strict bound on the low coefficients, without n >= 2 and t >= 1"
  source "The notes, after Lemma 3"
  note "The two are equal for a constant at t = 0, and for any function of one input."
  for f in BooleanFunction, t in 0..inputs
  show L1(f, t) < inputs^t
  expect refuted
  severity condition

claim ac0.remark.l1-power.fixed "The low coefficients add up to less than n^t, but for the least n and t"
  source "The notes, after Lemma 3"
  note "It needs n >= 2 and t >= 1. The proof is by Parseval's identity, since the printed chain breaks."
  for f in BooleanFunction, t in 1..inputs
  given inputs >= 2
  show L1(f, t) < inputs^t

# =============================================================================================
# The proofs, with the lemmas that they need

proof of ac0.lemma5.fixed { use tails.lemma(f, p, t)  by arithmetic }

proof of ac0.const.tp {
  have step: (14*k)^(d - 1) == (14*k)^(d - 2) * (14*k)
  by arithmetic
}

proof of ac0.lemma3.deduction {
  use log.order(S/alpha, 0)
  have positive: k > 0 { only given, log.order(S/alpha, 0)  by arithmetic }
  case alpha >= 1/2 { only fourier.tail-range(f, t)  by arithmetic }
  have small: alpha < 1/2
  have half: t*p/2 == k { only given, positive, ac0.const.tp(d, k)  by arithmetic }
  have large: k >= 1 and p >= 0 { only given, small, log.order(S/alpha, 1)  by arithmetic }
  have applies: Tail(f, t) <= 2*stays_deep(f, p, t*p/2) {
    only given, half, large, ac0.lemma5.fixed(f, p, t)
    by arithmetic
  }
  only given, half, applies
  by linear
}

claim ac0.lemma3.depth-two "Lemma 3's degree t, too low at depth 2 as well" in bounded_depth
  note "So leaving out d = 1 does not mend it. The counterexample has 2,890,000 inputs."
  given d == 2
  show Tail(computes(C), 28*14*k) <= 2*alpha
  expect refuted
  severity error
  try C = and_of_parities(1700, 1700), alpha = 1/4^850

proof of ac0.lemma3.fixed {
  use ac0.size, circuit.levels(C, 1)
  case alpha >= 1/2 { only fourier.tail-range(computes(C), 28*k*(14*k)^(d - 1))  by arithmetic }
  have large: k >= 1 and (14*k)^(d - 1) >= 1
  let p = 1/(14*(14*k)^(d - 1))
  let t = 28*k*(14*k)^(d - 1)
  have half: t*p/2 == k and t*p >= 1 and 0 <= p <= 1 { only large, p, t  by arithmetic }
  only large, half, p, t, ac0.lemma5.fixed(computes(C), p, t), ac0.lemma6.fixed
  by linear
}

claim ac0.low-degree "The low coefficients add up to at most half of one more than their number"
  for f in BooleanFunction, t in natural
  show 2*L1(f, t) <= binomials(inputs, t) + 1
  proof {
    have each: 2*sum(T in Subset where card(T) <= t: abs(coefficient(f, T)))
        <= sum(T in Subset: [card(T) <= t]) + sum(T in Subset: coefficient(f, T)^2)
    only each, spectrum.parts(f, t), fourier.unit-weight(f), cube.low-degree(t)
    by arithmetic
  }

proof of ac0.remark.l1-binomial.fixed {
  have some: binomials(inputs, t) >= 1 {
    let none = subset(fun i in Input: false)
    have empty: card(none) <= t { use cube.subset(fun i in Input: false), cube.card(none)  by linear }
    only empty, cube.low-degree(t), count.member(fun T in Subset: card(T) <= t, none),
      sum.count(fun T in Subset: card(T) <= t)
    by arithmetic
  }
  only some, ac0.low-degree(f, t)
  by arithmetic
}

claim ac0.binomial-bound "C(n, t) is at most n^t"
  for n, t in natural
  show binomial(n, t) <= n^t and (n >= 2 and t >= 2 implies binomial(n, t) < n^t)
  proof {
    induction on n
    use binomial.pascal(n, t)
    case t == 0 { by linear }
    case n == 0 { by logic }
    case n == 1 {}
    use ih(n - 1, t - 1), binomial.growth(n - 1, t)
    by linear
  }

proof of ac0.remark.binomial-power.fixed { use ac0.binomial-bound(n, t)  by arithmetic }

claim ac0.l1-power "The same for any t from 1 up"
  for f in BooleanFunction, t in int
  given inputs >= 2 and t >= 1
  show L1(f, t) < inputs^t
  proof {
    let m = inputs^t
    have large: m >= 2 { use ac0.reciprocal-power(inputs, t - 1)  by arithmetic }
    have each: 2*m*sum(T in Subset where card(T) <= t: abs(coefficient(f, T)))
        <= sum(T in Subset: [card(T) <= t]) + m^2*sum(T in Subset: coefficient(f, T)^2) {
      pointwise
      only nothing
      by arithmetic
    }
    have few: (inputs + 1)^t < m^2 {
      have base: (inputs + 1)^(t - 1) <= inputs^(t - 1) * inputs^(t - 1) {
        only given, exponent.base(inputs, inputs, t - 1), exponent.base(inputs + 1, inputs*inputs, t - 1)
        by arithmetic
      }
      only given, m, base
      by arithmetic
    }
    only given, m, large, each, few, spectrum.parts(f, t), fourier.unit-weight(f), cube.low-degree(t),
      binomial.sums-bound(inputs, t)
    by arithmetic
  }

proof of ac0.remark.l1-power.fixed { use ac0.l1-power(f, t)  by arithmetic }
