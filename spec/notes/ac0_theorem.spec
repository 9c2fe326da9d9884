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

# The same learner, with a real oracle: it asks for f at ask(w, replies), and returns y -> says(w, replies, y).
def replies(ask(int, int) in Subset, w in int, f in BooleanFunction, j in int) in int decreasing(j) =
  if j <= 0 then 1 else 2*replies(ask, w, f, j - 1) + [holds(f, ask(w, replies(ask, w, f, j - 1)))]
opaque def learns_function(ask(int, int) in Subset, says(int, int, Subset) in bool, N, q in int,
    eps, delta in real, f in BooleanFunction) =
  sum(w in 1..N: [average(fun y in Subset: [says(w, replies(ask, w, f, q), y) != holds(f, y)]) <= eps])
    >= (1 - delta)*N

claim ac0.theorem1.one-gate "Whatever learns the circuits of one gate is a learner of the numbered points"
  source "The notes, Theorem 1"
  note "So the refutation of ac0.theorem1.depth-one holds for real circuits, with as many queries."
  for ask(int, int) in Subset, says(int, int, Subset) in bool, N, q in natural, eps, delta in real
  show (forall C in Circuit: depth(C) == 1 and size(C) == 1
      implies learns_function(ask, says, N, q, eps, delta, computes(C)))
    implies exists asks(int, int) in int, tells(int, int, int) in bool:
      learns(asks, tells, N, points(inputs), q, eps, delta)

claim ac0.theorem1 "Theorem 1's printed exponent d - 1, at depth 1"
  source "The notes, Theorem 1"
  note "That such circuits can be learned in quasi-polynomial time stands: see the repair. At d = 1 the"
    "printed time does not grow as eps shrinks, which is impossible. For d >= 2 the printed exponent is"
    "neither proved nor refuted here: its proof rests on Lemma 3, which is false, and the mended lemma"
    "gives the exponent d."
  parts ac0.theorem1.depth-one, ac0.theorem1.one-gate
  expect refuted
  severity error

# ---------------------------------------------------------------------------------------------
# The theorem that the mended lemmas give

claim ac0.theorem1.fixed "Circuits of small depth can be learned in time n^O((14 log(S/eps))^d)"
  source "The notes, Theorem 1"
  note "The exponent is d, for n >= 2 and eps <= 1/2. Lemma 2 is run with alpha = eps/2, accuracy eps/2 "
    "and m = n^(t + 1). As in the notes, the time is also polynomial in log(1/delta). The constant in the O"
    "grows with d, as 16*(8*3^(d - 1) + 3), so the bound is for each fixed d. A circuit's levels are"
    "alternately AND and OR gates."
  parts ac0.theorem1.learns, ac0.theorem1.cost

def mended_degree(S, eps in real, d in int) = 28*log(4*S/eps)*(14*log(4*S/eps))^(d - 1)

claim ac0.theorem1.learns "With probability 1 - delta, the learner's circuit is eps-close to the given one"
  source "The notes, Theorem 1"
  for C in Circuit, eps, delta in real, home in Slot
  given range: inputs >= 2 and 0 < eps <= 1/2 and delta > 0
  let t = mended_degree(size(C), eps, depth(C))
  let tau = (eps/2)/(2*inputs^(t + 1))
  let gamma = sqrt((eps/2)/(2*(4/tau^2)))
  show cells(home) >= budget(tau, gamma, delta) implies over_coins(cells(home), fun d in Tosses:
    disagreement(computes(C), learned_circuit(computes(C), tau, t, home, d)) <= eps) >= 1 - delta

claim ac0.theorem1.cost "That learner's steps, queries and gates are within the mended bound"
  source "The notes, Theorem 1"
  note "S and d are the size and the depth of the circuit, and the memory is the smallest that is enough."
  for f in BooleanFunction, S, d in int, eps, delta in real, home in Slot, coins in Tosses
  given range: inputs >= 2 and S >= 1 and d >= 1 and 0 < eps <= 1/2 and delta > 0
  let t = mended_degree(S, eps, d)
  let tau = (eps/2)/(2*inputs^(t + 1))
  let gamma = sqrt((eps/2)/(2*(4/tau^2)))
  let c = 8*3^(d - 1) + 1 + 2
  show budget(tau, gamma, delta) <= cells(home) <= budget(tau, gamma, delta) + 1 implies
    operations(learned_circuit(f, tau, t, home, coins))
      <= 10^5*(300000*(1 + abs(ln(delta)))*(inputs^(c*(14*log(S/eps))^d))^4)^4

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
      have twice: 2^(log(S/eps) + (one + one)) == 4*S/eps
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
    have first: m == 0 implies 2^(a*m) == 1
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
    have small: 1 < n^m and n^c <= n^m and n^m == 2^(m*m) {
      only large, whole, ac0.power-of-power(n, m, m), exponent.order(n, c, m),
        ac0.reciprocal-power(n, m - 1)
      by arithmetic
    }
    witness n
    only one, whole, small, ac0.whole-powers(n), exponent.order(2, m*m + (one + one), n),
      exponent.sum(2, m*m, one + one), exponent.sum(2, one, one), number.power(2, one - 1)
    by arithmetic
  }

claim ac0.theorem1.shape "A circuit has a gate, so that the mended degree has a value"
  for C in Circuit, eps in real
  given eps > 0
  show size(C) >= 1 and 4*size(C)/eps > 0 and depth(C) - 1 >= 0
  proof { only given, circuit.levels(C, 1), layers.gates-from(C, 1)  by arithmetic }

proof of ac0.theorem1.sparse {
  use ac0.size(alpha = eps/4), circuit.levels(C, 1)
  have degree: t == 28*log(size(C)/(eps/4))*(14*log(size(C)/(eps/4)))^(depth(C) - 1)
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
    ac0.l1-power(computes(C), floor(t) + 1), exponent.order(inputs, floor(t) + 1, t + 1),
    ac0.theorem1.shape(C, eps)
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

claim ac0.theorem1.degree "The mended degree is not negative"
  for S, eps in real, d in int
  given S >= 1 and 0 < eps <= 1/2
  show mended_degree(S, eps, d) >= 0

claim ac0.theorem1.settings "tau and gamma are positive, at half of eps"
  for m, eps in real
  given m > 0 and eps > 0
  let tau = (eps/2)/(2*m)
  show tau > 0 and tau^2 > 0 and tau^4 > 0 and 4/tau^2 > 0 and (eps/2)/(2*(4/tau^2)) > 0
    and sqrt((eps/2)/(2*(4/tau^2)))^2 > 0 and sqrt((eps/2)/(2*(4/tau^2))) > 0

proof of ac0.theorem1.learns {
  use ac0.theorem1.shape(C, eps), number.power-positive(inputs, t + 1),
    ac0.theorem1.settings(inputs^(t + 1), eps)
  have enough: cells(home) >= budget(tau, gamma, delta)
  have degree: t >= 0 {
    only range, ac0.theorem1.shape(C, eps), ac0.theorem1.degree(size(C), eps, depth(C))  by arithmetic
  }
  have positive: inputs^(t + 1) > 0 and 4/tau^2 > 0 { by linear }
  let close = fun d in Tosses: disagreement(computes(C), learned_circuit(computes(C), tau, t, home, d))
  have same: forall d in Tosses: [close(d) <= eps/2 + eps/2] <= [close(d) <= eps] {
    only nothing  by arithmetic
  }
  only range, enough, degree, positive, same, ac0.theorem1.sparse(C, eps),
    count.member(fun s in Slot: true, home),
    ac0.theorem1.shape(C, eps), ac0.theorem1.settings(inputs^(t + 1), eps),
    ac0.toss.law(cells(home)), samples.monotone(cells(home), fun o in CoinToss: point_mass^2,
      fun d in Tosses: [close(d) <= eps/2 + eps/2], fun d in Tosses: [close(d) <= eps]),
    ac0.lemma2.learns(f = computes(C), t = t, m = inputs^(t + 1), alpha = eps/2, eps = eps/2, ell = 4/tau^2)
  by linear
}

# ---------------------------------------------------------------------------------------------
# The numbered points are the real ones

# `member` and `number` are inverse, between the members of c and the integers from 1 to M.
opaque def numbers(c(Finite) in bool, M in int, member(int) in Finite, number(Finite) in int) =
  (forall z in 1..M: c(member(z)) and number(member(z)) == z)
  and forall s in Finite: c(s) implies 1 <= number(s) <= M and member(number(s)) is s

claim count.numbered "The members of a finite set can be numbered"
  for c(Finite) in bool
  show exists member(int) in Finite, number(Finite) in int: numbers(c, count(s in Finite: c(s)), member, number)
  proof {
    induction on count(s in Finite: c(s))
    let M = count(s in Finite: c(s))
    case none: forall s in Finite: not c(s) {
      witness fun z in int: first_where(c), fun s in Finite: 0
      only none, sum.none(c, fun s in Finite: 0)
      unfold numbers
      by logic
    }
    obtain last in Finite where some: c(last) { by logic }
    let others = fun s in Finite: c(s) and s is not last
    have fewer: 0 <= count(s in Finite: others(s)) == M - 1 {
      only M, some, sum.take-out(c, fun s in Finite: 0, last)  by arithmetic
    }
    obtain member(int) in Finite, number(Finite) in int
        where before: numbers(others, count(s in Finite: others(s)), member, number) {
      only M, fewer, ih(others)  by arithmetic
    }
    witness fun z in int:
      if z == M then last else member(z), fun s in Finite: if s is last then M else number(s)
    only M, some, fewer, before
    unfold numbers
    by logic
  }

claim sum.numbered "A sum over the first numbers is a sum over the members that have them"
  for M in int, member(int) in Finite, number(Finite) in int, a(Finite) in real, k in 0..M
  given numbered: numbers(fun s in Finite: true, M, member, number)
  show sum(z in 1..k: a(member(z))) == sum(s in Finite where number(s) <= k: a(s))
  try Finite = 1, M = 1, k = 1, number = fun s in Finite: 1
  proof {
    induction on k
    use range.sum(1, k, fun z in int: a(member(z)))
    case first: k == 0 {
      have none: forall s in Finite: not number(s) <= k { only first, numbered  unfold numbers  by logic }
      use sum.none(fun s in Finite: number(s) <= k, a)
      by arithmetic
    }
    have later: k >= 1
    have split: sum(s in Finite where number(s) <= k: a(s))
        == sum(s in Finite where number(s) <= k - 1: a(s)) + sum(s in Finite where s is member(k): a(s)) {
      pointwise at s  only later, numbered  unfold numbers  by logic
    }
    use sum.single(a, member(k))
    by arithmetic
  }

claim ac0.needle.circuit "For each point there is one AND gate that is true just there"
  for z in Subset
  show exists C in Circuit: depth(C) == 1 and size(C) == 1 and forall y in Subset:
    holds(computes(C), y) iff y is z
  proof {
    let rest = subset(fun i in Input: not has(z, i))
    let C = one_gate(true, Literals(z, rest))
    have shape: depth(C) == 1 and gates(C, 1) == 1 and is_and(C, 1) and literals(C, 1) is Literals(z, rest) {
      only C, circuit.one-gate(true, Literals(z, rest)), circuit.levels(C, 1)  by linear
    }
    have values: forall y in Subset: holds(computes(C), y) iff y is z {
      only rest, shape, circuit.first-level(C), cube.subset(fun i in Input: not has(z, i)), cube.same(y, z)
      unfold all_are
      by logic
    }
    witness C
    only shape, values, layers.gates-from(C, 1)
    by linear
  }

claim ac0.needle.points "There are 2^n points, each with the same mass"
  show points(inputs) == count(y in Subset: true) and point_mass*points(inputs) == 1
  proof {
    have whole: inputs >= 1 { only ac0.bucket.depth(Bucket(no_inputs, no_inputs))  by linear }
    have inverse: point_mass*2^inputs == 1 and point_mass > 0 {
      only whole, ac0.reciprocal-power(2, inputs), number.power-positive(2, inputs)  unfold point_mass
      by arithmetic
    }
    only whole, inverse, cube.mass, ac0.whole-powers(inputs), sum.count(fun y in Subset: true)
    by arithmetic
  }

proof of ac0.theorem1.one-gate {
  have learner: forall C in Circuit: depth(C) == 1 and size(C) == 1
    implies learns_function(ask, says, N, q, eps, delta, computes(C)) { by linear }
  let M = points(inputs)
  obtain member(int) in Subset, number(Subset) in int
      where numbered: numbers(fun y in Subset: true, count(y in Subset: true), member, number) {
    only count.numbered(fun y in Subset: true)  by arithmetic
  }
  have size: M == count(y in Subset: true) >= 0 and point_mass*M == 1 {
    only M, ac0.needle.points, count.empty(fun y in Subset: true)  by arithmetic
  }
  have inverse: (forall z in 1..M: number(member(z)) == z)
      and forall y in Subset: 1 <= number(y) <= M and member(number(y)) is y
  let asks = fun w, h in int: number(ask(w, h))
  let tells = fun w, h, z in int: says(w, h, member(z))
  have each: forall z in 1..M: sum(w in 1..N: [mistakes(asks, tells, M, q, w, z) <= eps*M]) >= (1 - delta)*N {
    have place: 1 <= z <= M
    obtain C in Circuit where gate: depth(C) == 1 and size(C) == 1
        and forall y in Subset: holds(computes(C), y) iff y is member(z) {
      only ac0.needle.circuit(member(z))  by arithmetic
    }
    have same: forall j in natural, w in int: answers(asks, w, z, j) == replies(ask, w, computes(C), j) {
      induction on j
      only place, gate, inverse, ih(j - 1, w)
      by linear
    }
    have counts: sum(w in 1..N: [mistakes(asks, tells, M, q, w, z) <= eps*M]) == sum(w in 1..N:
        [average(fun y in Subset: [says(w, replies(ask, w, computes(C), q), y) != holds(computes(C), y)])
          <= eps]) {
      pointwise at w
      let wrong = fun y in Subset: [says(w, replies(ask, w, computes(C), q), y) != holds(computes(C), y)]
      have listed: mistakes(asks, tells, M, q, w, z) == sum(y in 1..M: wrong(member(y))) {
        pointwise at y  only place, gate, inverse, same(q, w)  by linear
      }
      have all: sum(y in Subset where number(y) <= M: wrong(y)) == sum(y in Subset: wrong(y)) {
        pointwise at y  only inverse  by linear
      }
      only size, numbered, listed, all, sum.numbered(count(y in Subset: true), member, number, wrong, M)
      by arithmetic
    }
    only gate, counts, learner(C)
    unfold learns_function
    by arithmetic
  }
  witness asks, tells
  only M, each
  unfold learns
  by logic
}

# ---------------------------------------------------------------------------------------------
# The time of the mended theorem

claim ac0.theorem1.budget "The budget, in terms of any bound on n*m/eps"
  for m, eps, delta, most in real
  given range: m >= 1 and 0 < eps <= 1/2 and delta > 0
  given bound: inputs*m/eps <= most
  let tau = (eps/2)/(2*m)
  show budget(tau, sqrt((eps/2)/(2*(4/tau^2))), delta) + 1 <= 300000*(1 + abs(ln(delta)))*most^4
  try most = inputs*m/eps
  proof {
    use ac0.theorem1.settings(m, eps)
    let gamma = sqrt((eps/2)/(2*(4/tau^2)))
    let r = m/eps
    let L = abs(ln(delta))
    have signs: inputs >= 1 and L >= 0 { only L, ac0.bucket.depth(Bucket(no_inputs, no_inputs))  by linear }
    have ratio: r >= 2 and 1/tau^4 == 256*r^4 and inputs*r <= most { only range, bound, r  by arithmetic }
    have second: 1/gamma^2 <= 256*r^4 {
      have square: gamma^2 == eps*tau^2/16
      only range, r, square
      by arithmetic
    }
    let factor = 1 + 1/tau^4 + 1/gamma^2
    have small: 0 < factor <= 513*r^4
    have wide: inputs*r^4 <= most^4 and most^4 >= 1 { only signs, ratio  by arithmetic }
    have total: 128*(inputs + 1 + L)*factor + 1 <= 300000*(1 + L)*most^4 {
      only signs, small, wide  by arithmetic
    }
    only range, total, factor, gamma, L, ac0.theorem1.settings(m, eps)
    by logic
  }

proof of ac0.theorem1.cost {
  use number.power-positive(inputs, t + 1), ac0.theorem1.settings(inputs^(t + 1), eps), ac0.quarter(S, eps, d)
  have least: budget(tau, gamma, delta) <= cells(home) <= budget(tau, gamma, delta) + 1
  let most = 300000*(1 + abs(ln(delta)))*(inputs^(c*(14*log(S/eps))^d))^4
  have large: inputs^(t + 1) >= 1
  have few: budget(tau, gamma, delta) + 1 <= most {
    only range, most, large, ac0.theorem1.time(d, inputs, S, eps),
      ac0.theorem1.budget(inputs^(t + 1), eps, delta, inputs^(c*(14*log(S/eps))^d))
    by linear
  }
  have positive: tau > 0 and gamma > 0
  have sizes: 1 <= inputs == count(i in Input: true) <= cells(home) and cells(home)^4 <= most^4 {
    only range, least, few, positive, ac0.budget.cells(tau, gamma, delta, most, home)  by linear
  }
  have steps: 1 <= inputs == count(i in Input: true) <= cells(home) implies
    operations(learned_circuit(f, tau, t, home, coins)) <= 10^5*cells(home)^4 { only nothing  by arithmetic }
  have same: forall z in real: z == most implies z^4 == most^4 { only nothing  by arithmetic }
  only range, sizes, steps, most, ac0.quarter(S, eps, d),
    same(300000*(1 + abs(ln(delta)))*(inputs^(c*(14*log(S/eps))^d))^4)
  by linear
}
