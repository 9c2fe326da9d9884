rocheck 1

# Theorem 1 of "Learning Bounded-Depth Circuits", and its deduction from Lemmas 2 and 3.
#
# Both say that there is a constant, so no one computation can refute them. Each has a `disproof`.

import ac0_learning
import ac0_spectrum

# ---------------------------------------------------------------------------------------------
# The running time

claim ac0.theorem1.deduction "The running time of Theorem 1, deduced without d >= 2"
  source "The notes, after Lemma 3"
  note "For d = 1 the bound is n^c, which has no room for the factor 1/eps of Lemma 2. The notes give no"
    "parameters for this step, so the split of eps is ours."
  for d in int
  given d >= 1
  let t(S in int, eps in real) = 28*(14*log(4*S/eps))^(d - 1)
  let suffices(c in real) = forall n, S in int, eps in real: n >= 2 and S >= 1 and 0 < eps <= 1/2
    implies n * n^t(S, eps)/eps <= n^(c*(14*log(S/eps))^(d - 1))
  show exists c in real: suffices(c)
  expect refuted
  severity condition
  disproof d = 1 {
    case exists c in real: suffices(c) {
      obtain c in real where fast: forall n, S in int, eps in real: n >= 2 and S >= 1 and 0 < eps <= 1/2
        implies n * n^t(S, eps)/eps <= n^(c*(14*log(S/eps))^(d - 1)) { by linear }
      let eps = min(2^(-c), 1/2)
      have plain: t(1, eps) == 28 and c*(14*log(1/eps))^(d - 1) == c { only nothing  by arithmetic }
      have bound: 2^(c*(14*log(1/eps))^(d - 1)) == 2^c { only plain  by linear }
      only eps, plain, bound, fast(2, 1, eps), exponent.negative(c), exponent.unsigned(2, t(1, eps))
      by arithmetic
    }
    by arithmetic
  }

claim ac0.theorem1.deduction.fixed "From depth 2 on, Lemmas 2 and 3 give the running time of Theorem 1"
  source "The notes, after Lemma 3"
  note "It needs d >= 2, and then c = 28*3^(d - 1) + 2 will do. Lemma 3 itself is false."
  for d, n, S in int, eps in real
  given d >= 2 and n >= 2 and S >= 1 and 0 < eps <= 1/2
  let c = 28*3^(d - 1) + 2
  show n * n^(28*(14*log(4*S/eps))^(d - 1))/eps <= n^(c*(14*log(S/eps))^(d - 1))

# ---------------------------------------------------------------------------------------------
# Theorem 1 at depth 1. An AND of n literals is true at just one of the 2^n points, here numbered
# from 1, and a learner with a small eps has to find that point.

# The answers to the first j queries, as the bits after a leading 1, when the true point is z.
# With coins w, the learner's next query is ask(w, answers).
def answers(ask(int, int) in int, w, z, j in int) in int decreasing(j) =
  if j <= 0 then 1 else 2*answers(ask, w, z, j - 1) + [ask(w, answers(ask, w, z, j - 1)) == z]
def points(n in int) = floor(2^n)

# After q queries the learner returns the function y -> says(w, answers, y).
opaque def mistakes(ask(int, int) in int, says(int, int, int) in bool, M, q, w, z in int) =
  sum(y in 1..M: [says(w, answers(ask, w, z, q), y) != (y == z)])

# Its coins are uniform from 1 to N. For every such AND, it is eps-close with chance 1 - delta.
opaque def learns(ask(int, int) in int, says(int, int, int) in bool, N, M, q in int, eps, delta in real) =
  forall z in 1..M: sum(w in 1..N: [mistakes(ask, says, M, q, w, z) <= eps*M]) >= (1 - delta)*N

claim ac0.theorem1.depth-one "A number of queries for one AND that does not grow as eps shrinks"
  source "The notes, Theorem 1"
  note "This is the theorem for S = d = 1, where its exponent is a constant whatever eps is. Only the "
    "queries are counted, and the constant may depend on delta."
  for delta in real
  given 0 < delta < 1
  let is_enough(c in real, n in int, eps in real) =
    exists ask(int, int) in int, says(int, int, int) in bool, N, q in natural:
      N >= 1 and q <= n^c and learns(ask, says, N, points(n), q, eps, delta)
  let suffices(c in real) = forall n in int, eps in real: n >= 2 and eps > 0 implies is_enough(c, n, eps)
  show exists c in real: suffices(c)
  expect refuted
  severity error
  disproof delta = 1/2 {
    case exists c in real: suffices(c) {
      obtain c in real where fast: forall n in int, eps in real: n >= 2 and eps > 0
          implies is_enough(c, n, eps) {
        by arithmetic
      }
      obtain n in int where large: n >= 2 and points(n) > 2*(n^c + 1) { only ac0.outgrows(c)  by arithmetic }
      obtain eps in real where small: eps > 0 and eps*points(n) < 1 {
        witness 1/(2*points(n))
        only large
        by arithmetic
      }
      obtain ask(int, int) in int, says(int, int, int) in bool, N, q in natural
          where learner: N >= 1 and q <= n^c and learns(ask, says, N, points(n), q, eps, delta) {
        only large, small, fast(n, eps)
        by arithmetic
      }
      only learner, large, small, ac0.needle(ask, says, N, points(n), q, eps, delta)
      by arithmetic
    }
    by arithmetic
  }

claim ac0.theorem1 "Theorem 1's printed exponent d - 1, at depth 1"
  source "The notes, Theorem 1"
  note "That such circuits can be learned in quasi-polynomial time stands: see the repair. At d = 1 the"
    "printed time does not grow as eps shrinks, which is impossible. For d >= 2 the printed exponent is"
    "neither proved nor refuted here: its proof rests on Lemma 3, which is false, and the mended lemma"
    "gives the exponent d."
  parts ac0.theorem1.depth-one
  expect refuted
  severity error

# ---------------------------------------------------------------------------------------------
# The theorem that the mended lemmas give

claim ac0.theorem1.fixed "Circuits of small depth can be learned in time n^O((14 log(S/eps))^d)"
  source "The notes, Theorem 1"
  note "The exponent is d, for n >= 2 and eps <= 1/2. Lemma 2 is run with alpha = eps/2, accuracy eps/2 "
    "and m = n^(t + 1)."
  parts ac0.theorem1.sparse, ac0.theorem1.time, ac0.lemma2
  expect tested
  missing "A proof of Lemma 4, which is only tested. The language cannot speak of running time."

def mended_degree(S, eps in real, d in int) = 28*log(4*S/eps)*(14*log(4*S/eps))^(d - 1)

claim ac0.theorem1.sparse "A circuit meets the hypotheses of Lemma 2"
  for C in Circuit, eps in real
  given inputs >= 2 and 0 < eps <= 1/2
  let t = mended_degree(size(C), eps, depth(C))
  show Tail(computes(C), t) <= eps/2 and L1(computes(C), t) <= inputs^(t + 1)

claim ac0.theorem1.time "n, m and 1/eps, in which Lemma 2 is polynomial, are within the mended bound"
  for d, n, S in int, eps in real
  given d >= 1 and n >= 2 and S >= 1 and 0 < eps <= 1/2
  let c = 8*3^(d - 1) + 1 + 2
  show n * n^(mended_degree(S, eps, d) + 1)/eps <= n^(c*(14*log(S/eps))^d)

# =============================================================================================
# The proofs, with the lemmas that they need

claim ac0.exponent "Factors n and 1/eps fit into an exponent of at least log(S/eps)"
  for n, S, eps, t, a, K in real
  given n >= 2 and S >= 1 and 0 < eps <= 1/2
  given log(S/eps) <= K and t <= a*K
  show n * n^t/eps <= n^((a + 2)*K)
  proof {
    let one = 1
    have range: n >= 2 and S >= 1 and 0 < eps <= 1/2
    have large: K >= 1 and 1/eps <= 2^K { use log.order(S/eps, 1), log.order(S/eps, K)  by arithmetic }
    have first: n <= n^K {
      only range, one, large, exponent.order(n, one, K), number.power(n, one - 1)
      by arithmetic
    }
    have split: n^((a + 2)*K) == n^(a*K + (K + K)) { only nothing  by linear }
    have within: n^t <= n^(a*K) { use exponent.order(n, t, a*K)  by arithmetic }
    only range, large, first, split, within, exponent.sum(n, a*K, K + K), exponent.sum(n, K, K),
      exponent.base(2, n, K)
    by arithmetic
  }

claim ac0.quarter "Dividing eps by 4 at most triples the logarithm"
  for S in int, eps in real, m in natural
  given S >= 1 and 0 < eps <= 1/2
  show 1 <= log(S/eps) <= log(4*S/eps) <= 3*log(S/eps)
    and (14*log(4*S/eps))^m <= 3^m * (14*log(S/eps))^m and (14*log(S/eps))^m >= 1
  proof {
    let one = 1
    have logs: 1 <= log(S/eps) <= log(4*S/eps) <= 3*log(S/eps) {
      have twice: 2^(log(S/eps) + (one + one)) == 4*S/eps {
        only given, one, exponent.log(S/eps), exponent.sum(2, log(S/eps), one + one),
          exponent.sum(2, one, one),
          number.power(2, one - 1)
        by arithmetic
      }
      only given, one, twice, log.order(S/eps, 1), log.order(4*S/eps, log(S/eps) + (one + one))
      by arithmetic
    }
    only logs, exponent.base(3, 14*log(S/eps), m), exponent.base(14*log(4*S/eps), 3*(14*log(S/eps)), m),
      ac0.reciprocal-power(14*log(S/eps), m)
    by arithmetic
  }

proof of ac0.theorem1.deduction.fixed {
  use ac0.quarter(S, eps, d - 1)
  have large: log(S/eps) <= (14*log(S/eps))^(d - 1) {
    only given, ac0.quarter(S, eps, (d - 1) - 1)
    by arithmetic
  }
  use ac0.exponent(n, S, eps, 28*(14*log(4*S/eps))^(d - 1), 28*3^(d - 1), (14*log(S/eps))^(d - 1))
  by arithmetic
}

def all_false(j in int) in int = if j <= 0 then 1 else 2*all_false(j - 1)

claim range.counting "A count over a range: of none, of at least one, and of at most one"
  for c(int) in bool, M in natural
  let total = sum(t in 1..M: [c(t)])
  show (if exists t in 1..M: c(t) then total >= 1 else total == 0)
    and ((forall s, t in 1..M: c(s) and c(t) implies s == t) implies total <= 1)
  proof { induction on M  use range.sum(1, M, fun t in int: [c(t)])  by linear }

claim range.columns "A table whose rows each add up to at most a bound"
  for a(int, int) in real, N in natural, M in int, bound in real
  given each: forall w in 1..N: sum(z in 1..M: a(w, z)) <= bound
  show sum(z in 1..M: sum(w in 1..N: a(w, z))) <= N*bound
  proof {
    induction on N
    case N == 0 {
      have none: sum(z in 1..M: sum(w in 1..N: a(w, z))) == 0 {
        have N == 0
        pointwise at z
        use range.sum(1, N, fun w in int: a(w, z))
        by arithmetic
      }
      by arithmetic
    }
    have later: N >= 1
    have split: sum(z in 1..M: sum(w in 1..N: a(w, z)))
        == sum(z in 1..M: sum(w in 1..N - 1: a(w, z))) + sum(z in 1..M: a(N, z)) {
      pointwise at z
      only later, range.sum(1, N, fun w in int: a(w, z))
      by arithmetic
    }
    only later, split, each, ih(a, N - 1, M, bound)
    by linear
  }

claim ac0.needle.hits "j queries meet at most j of the points"
  for ask(int, int) in int, w in int, M, j in natural
  show sum(z in 1..M: [answers(ask, w, z, j) != all_false(j)]) <= j
  proof {
    induction on j
    case j == 0 {
      have sum(z in 1..M: [answers(ask, w, z, j) != all_false(j)]) <= 0 { have j == 0  pointwise  by linear }
      by arithmetic
    }
    have later: j >= 1
    have step: sum(z in 1..M: [answers(ask, w, z, j) != all_false(j)])
        <= sum(z in 1..M: [answers(ask, w, z, j - 1) != all_false(j - 1)])
          + sum(z in 1..M: [z == ask(w, all_false(j - 1))]) { pointwise  only later  by linear }
    only later, step, ih(ask, w, M, j - 1), range.counting(fun z in int: z == ask(w, all_false(j - 1)), M)
    by linear
  }

claim ac0.needle.exact "With its coins fixed, a learner is exactly right for at most q + 1 of the points"
  for ask(int, int) in int, says(int, int, int) in bool, w in int, M, q in natural, room in real
  given room < 1
  show sum(z in 1..M: [mistakes(ask, says, M, q, w, z) <= room]) <= q + 1
  proof {
    let guessed = fun z in int: forall y in 1..M: says(w, all_false(q), y) == (y == z)
    have either: sum(z in 1..M: [mistakes(ask, says, M, q, w, z) <= room])
        <= sum(z in 1..M: [answers(ask, w, z, q) != all_false(q)]) + sum(z in 1..M: [guessed(z)]) {
      pointwise at z
      only given, range.counting(fun y in int: says(w, answers(ask, w, z, q), y) != (y == z), M)
      unfold mistakes
      by linear
    }
    have once: sum(z in 1..M: [guessed(z)]) <= 1 {
      have unique: forall s, t in 1..M: guessed(s) and guessed(t) implies s == t { only nothing  by linear }
      only unique, range.counting(guessed, M)
      by arithmetic
    }
    only either, once, ac0.needle.hits(ask, w, M, q)
    by arithmetic
  }

claim ac0.needle "To be exactly right half the time takes queries for nearly half of all points"
  for ask(int, int) in int, says(int, int, int) in bool, N, M, q in natural, eps, delta in real
  given N >= 1 and eps*M < 1 and delta <= 1/2
  given success: learns(ask, says, N, M, q, eps, delta)
  show M <= 2*(q + 1)
  try M = 1, eps = 0, delta = 1/2, says = fun w, h, y in int: true
  proof {
    let right = fun w, z in int: [mistakes(ask, says, M, q, w, z) <= eps*M]
    have rows: forall w in 1..N: sum(z in 1..M: right(w, z)) <= q + 1 {
      only given, ac0.needle.exact(ask, says, w, M, q, eps*M)
      by arithmetic
    }
    have columns: sum(z in 1..M: (1 - delta)*N) <= sum(z in 1..M: sum(w in 1..N: right(w, z))) {
      pointwise at z
      only success
      unfold learns
      by linear
    }
    only given, rows, columns, range.columns(right, N, M, q + 1), range.count(1, M)
    by arithmetic
  }

claim ac0.whole-powers "The powers of 2 are whole, and outgrow the squares"
  for m in natural
  show 2^m == points(m) and (m >= 5 implies 2^m >= m*m + 2)
    and (m == 1 implies 2^m == 2) and (m == 2 implies 2^m == 4) and (m == 3 implies 2^m == 8)
    and (m == 4 implies 2^m == 16)
  proof {
    induction on m
    have whole: points(m) == (if m == 0 then 1 else 2*points(m - 1)) { by arithmetic }
    by arithmetic
  }

claim ac0.power-of-power "A power of a power of 2"
  for y, a in real, m in natural
  given y == 2^a
  show y^m == 2^(a*m)
  try y = 2^a
  proof {
    induction on m
    have split: 2^(a*m) == 2^(a + a*(m - 1)) { only nothing  by linear }
    have first: m == 0 implies 2^(a*m) == 1 {
      have a*m == m { by arithmetic }  use number.power(2, m)  by linear
    }
    use exponent.sum(2, a, a*(m - 1))
    by arithmetic
  }

claim ac0.outgrows "2^n outgrows every power of n"
  for c in real
  show exists n in int: n >= 2 and points(n) > 2*(n^c + 1)
  proof {
    obtain m in int where large: m >= 5 and m >= c { witness max(5, floor(c) + 1)  by linear }
    obtain n in int where whole: n == 2^m and n >= m*m + 2 {
      witness points(m)
      only large, ac0.whole-powers(m)
      by arithmetic
    }
    let one = 1
    have wide: n >= 27 { only large, whole  by arithmetic }
    have small: 1 < n^m and n^c <= n^m and n^m == 2^(m*m) {
      only large, wide, whole, ac0.power-of-power(n, m, m), exponent.order(n, c, m),
        ac0.reciprocal-power(n, m - 1)
      by arithmetic
    }
    witness n
    only one, wide, whole, small, ac0.whole-powers(n), exponent.order(2, m*m + (one + one), n),
      exponent.sum(2, m*m, one + one), exponent.sum(2, one, one), number.power(2, one - 1)
    by arithmetic
  }

proof of ac0.theorem1.sparse {
  use ac0.size(alpha = eps/4), circuit.levels(C, 1)
  have same: size(C)/(eps/4) == 4*size(C)/eps { only given  by arithmetic }
  have equal: log(size(C)/(eps/4)) == log(4*size(C)/eps) { only same  by logic }
  have degree: t == 28*log(size(C)/(eps/4))*(14*log(size(C)/(eps/4)))^(depth(C) - 1) {
    only equal
    by linear
  }
  have tail: Tail(computes(C), t) <= eps/2 {
    only given, degree, ac0.lemma3.fixed(alpha = eps/4)
    by linear
  }
  have positive: t >= 0 { only given, degree, ac0.size(alpha = eps/4)  by arithmetic }
  have wider: sum(T in Subset where card(T) <= t: abs(coefficient(computes(C), T)))
      <= sum(T in Subset where card(T) <= floor(t) + 1: abs(coefficient(computes(C), T))) {
    pointwise
    only nothing
    by arithmetic
  }
  have whole: floor(t) + 1 >= 1 and floor(t) + 1 <= t + 1 { only positive  by linear }
  only given, tail, whole, wider, spectrum.parts(computes(C), t), spectrum.parts(computes(C), floor(t) + 1),
    ac0.l1-power(computes(C), floor(t) + 1), exponent.order(inputs, floor(t) + 1, t + 1)
  by arithmetic
}

proof of ac0.theorem1.time {
  use ac0.quarter(S, eps, d - 1)
  have within: log(S/eps) <= (14*log(S/eps))^d
      and mended_degree(S, eps, d) + 1 <= (8*3^(d - 1) + 1)*(14*log(S/eps))^d { by arithmetic }
  only given, within, ac0.exponent(n, S, eps, mended_degree(S, eps, d) + 1, 8*3^(d - 1) + 1,
    (14*log(S/eps))^d)
  by linear
}
