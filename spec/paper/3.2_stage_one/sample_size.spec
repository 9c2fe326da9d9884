rocheck 1

# Hoeffding's inequality, and how many examples make every estimate accurate (§3.2 and §3.5).

import distributions
import labelled_examples
import stage1

# The mean of a statistic r of one example over a sample.
def mean_in(r(assignment, bool) in real, s in Sample) = tally(r, s)/max(examples_in(s), 1)

# The estimates of E[f], E[x(v)], E[f*x(v)] and E[f*x(u)*x(v)].
def Ef_of(s in Sample) = mean_in(fun y in assignment, b in bool: [b], s)
def phat_of(s in Sample, v in variable) = mean_in(fun y in assignment, b in bool: at(x(v), y), s)
def Efx_of(s in Sample, v in variable) = mean_in(fun y in assignment, b in bool: [b]*at(x(v), y), s)
def Efxx_of(s in Sample, u, v in variable) = mean_in(fun y in assignment, b in bool: [b]*at(x(u)*x(v), y), s)

# The oracle EX: it draws y from the product distribution q, and labels it 1 with probability F(y).
context oracle
  for F in Formula, q(variable) in real
  # The expectation of r over one example, and of e over m independent examples.
  def expected(r(assignment, bool) in real) =
    mean_under(q, fun y in assignment: worth(F, y)*r(y, true) + (1 - worth(F, y))*r(y, false))
  def sampled(m in int, e(Sample) in real) in real decreasing(m) =
    if m <= 0 then e(NoExample)
    else expected(fun y in assignment, b in bool: sampled(m - 1, fun s in Sample: e(Example(y, b, s))))
end

context target in oracle
  given legal: is_real(F)
  given chances: are_chances(q)
  try f = "a*b", F = Lin2(1/4, random(0, 1/2), -1/4, Var(a), Var(b))
  try q = fun v in variable: random(0, 1)
end

claim ro.oracle.hoeffding "Hoeffding's inequality" in target
  source "W. Hoeffding, Probability inequalities for sums of bounded random variables (1963)"
  for r(assignment, bool) in real, m in int, t in real
  given m >= 1 and t > 0
  given unit: forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show sampled(m, fun s in Sample: [abs(mean_in(r, s) - expected(r)) > t]) <= 2*exp(-2*m*t^2)
  try r = fun y in assignment, b in bool: random(0, 1), m = floor(random(1, 3)), t = random(1/4, 1)

# ---------------------------------------------------------------------------------------------
# The sample size

context estimating in constants
  def is_near(estimate, truth in real) = 0 <= estimate <= 1 and abs(estimate - truth) <= tau
  # The four estimates about the variables u and v are accurate, for a function `value` of points that
  # have these shares and bits.
  opaque def are_accurate(share(Other), value(Other), bit(Other, Finite),
      Ef, phat(Finite), Efx(Finite), Efxx(Finite, Finite) in real, u, v in Finite) =
    is_near(Ef, sum(z in Other: share(z)*value(z))) and is_near(phat(u), sum(z in Other: share(z)*bit(z, u)))
    and is_near(Efx(u), sum(z in Other: share(z)*value(z)*bit(z, u)))
    and is_near(Efxx(u, v), sum(z in Other: share(z)*value(z)*bit(z, u)*bit(z, v)))
end

context sized in constants
  for delta in real, m in int
  given at_most_n: count(v in variable: true) <= n
  given delta_positive: delta > 0
  given drawn: m >= 1
  given enough: m >= ln(8*n^2/delta)/(2*tau^2)
  # Only a vast eps makes the sample small enough to go through.
  try n = count(v in variable: true), eps = 200*n^2, delta = 1/10, m = 1
end

context accuracy in target, sized, estimating
  def accurate_at(s in Sample, u, v in variable) =
    are_accurate(fun y in assignment: mass(q, y), fun y in assignment: worth(F, y),
      fun y in assignment, w in variable: at(x(w), y), Ef_of(s), fun w in variable: phat_of(s, w),
      fun w in variable: Efx_of(s, w), fun w, z in variable: Efxx_of(s, w, z), u, v)
  def all_accurate(s in Sample) = forall u, v in variable: accurate_at(s, u, v)
end

claim ro.stage1.sample "A sample of log(n/delta)/tau^2 examples makes every estimate accurate" in accuracy
  source "§3.2, §3.5"
  note "The paper gives the order of growth. The context makes it ln(8*n^2/delta)/(2*tau^2)."
  show sampled(m, fun s in Sample: [all_accurate(s)]) >= 1 - delta

# =============================================================================================
# The proofs, with the lemmas that they need

# ---------------------------------------------------------------------------------------------
# The expectation over one example

claim ro.oracle.chance "The target is a probability, and the masses add up to 1" in target
  for y in assignment
  show 0 <= worth(F, y) <= 1 and mass(q, y) >= 0 and sum(z in assignment: mass(q, z)) == 1
  proof { only ro.range(F, y), distribution.mass(q)  by linear }

claim ro.expected.monotone "The expectation over one example is monotone" in target
  for a(assignment, bool), b(assignment, bool) in real
  given below: forall y in assignment, c in bool: a(y, c) <= b(y, c)
  show expected(a) <= expected(b) and sum(z in assignment: mass(q, z)) == 1
  try b = a
  proof {
    obtain z in assignment where true { only nothing }
    have less: expected(a) <= expected(b) {
      pointwise at y
      only below(y, true), below(y, false), ro.oracle.chance(y)
      by arithmetic
    }
    only less, ro.oracle.chance(z)
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# The expectation over samples is monotone and linear

claim ro.oracle.monotone "The expectation over samples is monotone" in target
  for m in natural, a(Sample), b(Sample) in real
  show (forall s in Sample: examples_in(s) == m implies a(s) <= b(s)) implies sampled(m, a) <= sampled(m, b)
  proof {
    induction on m
    have below: forall s in Sample: examples_in(s) == m implies a(s) <= b(s) { by logic }
    case m == 0 { only below(NoExample) }
    have later: m >= 1
    let first = fun y in assignment, c in bool: sampled(m - 1, fun s in Sample: a(Example(y, c, s)))
    let second = fun y in assignment, c in bool: sampled(m - 1, fun s in Sample: b(Example(y, c, s)))
    have each: forall y in assignment, c in bool: first(y, c) <= second(y, c) {
      have shorter: forall s in Sample: examples_in(s) == m - 1 implies
          a(Example(y, c, s)) <= b(Example(y, c, s)) {
        only below(Example(y, c, s))
      }
      only later, shorter, ih(m - 1, fun s in Sample: a(Example(y, c, s)), fun s in Sample: b(Example(y, c, s)))
      by arithmetic
    }
    only later, each, ro.expected.monotone(first, second)
    by arithmetic
  }

claim ro.oracle.affine "The expectation over samples is linear" in target
  for m in natural, c, w in real, a(Sample), b(Sample) in real
  show sampled(m, fun s in Sample: c + w*a(s) + b(s)) == c + w*sampled(m, a) + sampled(m, b)
  proof {
    induction on m
    case m == 0 { only nothing }
    let after = fun y in assignment, l in bool:
      sampled(m - 1, fun s in Sample: c + w*a(Example(y, l, s)) + b(Example(y, l, s)))
    let first = fun y in assignment, l in bool: sampled(m - 1, fun s in Sample: a(Example(y, l, s)))
    let second = fun y in assignment, l in bool: sampled(m - 1, fun s in Sample: b(Example(y, l, s)))
    have each: forall y in assignment, l in bool: after(y, l) == c + w*first(y, l) + second(y, l) {
      only ih(m - 1, c, w, fun s in Sample: a(Example(y, l, s)), fun s in Sample: b(Example(y, l, s)))
      by arithmetic
    }
    have step: expected(after) == c*sum(y in assignment: mass(q, y)) + w*expected(first) + expected(second) {
      pointwise at y
      only each(y, true), each(y, false)
      by arithmetic
    }
    only step, distribution.mass(q)
    by arithmetic
  }

claim ro.oracle.sum "The expectation over samples commutes with a finite sum" in oracle
  for m in natural, a(Finite, Sample) in real
  show sampled(m, fun s in Sample: sum(t in Finite: a(t, s)))
    == sum(t in Finite: sampled(m, fun s in Sample: a(t, s)))
  proof {
    induction on m
    case m == 0 {
      have sum(t in Finite: a(t, NoExample)) == sum(t in Finite: sampled(m, fun s in Sample: a(t, s))) {
        pointwise
      }
      by arithmetic
    }
    have later: m >= 1
    let whole = fun y in assignment, l in bool: sampled(m - 1,
      fun s in Sample: sum(t in Finite: a(t, Example(y, l, s))))
    let one = fun t in Finite, y in assignment,
      l in bool: sampled(m - 1, fun s in Sample: a(t, Example(y, l, s)))
    let term = fun t in Finite, y in assignment:
      mass(q, y)*(worth(F, y)*one(t, y, true) + (1 - worth(F, y))*one(t, y, false))
    have each: forall y in assignment, l in bool: whole(y, l) == sum(t in Finite: one(t, y, l)) {
      only later, ih(m - 1, fun t in Finite, s in Sample: a(t, Example(y, l, s)))
      by arithmetic
    }
    have inner: expected(whole) == sum(y in assignment, t in Finite: term(t, y)) {
      pointwise at y
      only each(y, true), each(y, false)
      by arithmetic
    }
    have outer: sum(t in Finite, y in assignment: term(t, y))
      == sum(t in Finite: sampled(m, fun s in Sample: a(t, s))) {
      pointwise
      only later
      by arithmetic
    }
    only later, inner, outer, sum.exchange(term)
    by arithmetic
  }

claim ro.accuracy.range "A sample mean lies between 0 and 1"
  for r(assignment, bool) in real, s in Sample
  given forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show 0 <= mean_in(r, s) <= 1
  try r = fun y in assignment, b in bool: random(0, 1)
  proof { only given, ro.sampled.tally(r, s)  by arithmetic }

# ---------------------------------------------------------------------------------------------
# Hoeffding's inequality

claim ro.oracle.hoeffding.one "Hoeffding's lemma, for one example" in target
  for r(assignment, bool) in real, z in real
  given unit: forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show expected(fun y in assignment, b in bool: exp(z*r(y, b))) <= exp(z*expected(r) + z^2/8)
  try r = fun y in assignment, b in bool: random(0, 1)
  proof {
    let zero = fun y in assignment, b in bool: 0
    let one = fun y in assignment, b in bool: 1
    let curve = fun y in assignment, b in bool: exp(z*r(y, b))
    let chord = fun y in assignment, b in bool: 1 - r(y, b) + r(y, b)*exp(z)
    have least: forall y in assignment, b in bool: zero(y, b) <= r(y, b) { only unit(y, b)  by arithmetic }
    have most: forall y in assignment, b in bool: r(y, b) <= one(y, b) { only unit(y, b)  by arithmetic }
    have below: forall y in assignment, b in bool: curve(y, b) <= chord(y, b) {
      only unit(y, b), hoeffding.chord(r(y, b), z)  by arithmetic
    }
    only least, most, below, ro.expected.monotone(zero, r), ro.expected.monotone(r, one),
      ro.expected.monotone(curve, chord), hoeffding.coin(expected(r), z)
    by linear
  }

claim ro.oracle.hoeffding.product "Each example multiplies the exponential moment by one factor" in target
  for m in natural, e(Sample), r(assignment, bool), a, z in real
  given unit: forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show (forall s in Sample: examples_in(s) == m implies e(s) <= exp(a + z*tally(r, s)))
    implies sampled(m, e) <= exp(a + m*(z*expected(r) + z^2/8))
  try r = fun y in assignment, b in bool: random(0, 1)
  proof {
    induction on m
    have below: forall s in Sample: examples_in(s) == m implies e(s) <= exp(a + z*tally(r, s)) { by linear }
    let rate = z*expected(r) + z^2/8
    case m == 0 {
      have same: exp(a + z*tally(r, NoExample)) == exp(a + m*(z*expected(r) + z^2/8)) { by logic }
      only same, below(NoExample)
      by linear
    }
    have later: m >= 1
    let rest = fun y in assignment, b in bool: sampled(m - 1, fun s in Sample: e(Example(y, b, s)))
    let bound = fun y in assignment, b in bool: exp(a + (m - 1)*rate)*exp(z*r(y, b))
    have each: forall y in assignment, b in bool: rest(y, b) <= bound(y, b) {
      have shorter: forall s in Sample: examples_in(s) == m - 1 implies
          e(Example(y, b, s)) <= exp((a + z*r(y, b)) + z*tally(r, s)) {
        only below(Example(y, b, s))  by logic
      }
      have same: exp((a + z*r(y, b)) + (m - 1)*(z*expected(r) + z^2/8))
          == exp((a + (m - 1)*rate) + z*r(y, b)) {
        only rate  by logic
      }
      only later, unit, shorter, same, exp.sum(a + (m - 1)*rate, z*r(y, b)),
        ih(m - 1, fun s in Sample: e(Example(y, b, s)), r, a + z*r(y, b), z)
      by arithmetic
    }
    have step: sampled(m, e) <= exp(a + (m - 1)*rate)*expected(fun y in assignment, b in bool: exp(z*r(y, b))) {
      only later, each, ro.expected.monotone(rest, bound)  by linear
    }
    have same: exp(a + m*(z*expected(r) + z^2/8)) == exp((a + (m - 1)*rate) + (z*expected(r) + z^2/8)) {
      have a + m*(z*expected(r) + z^2/8) == (a + (m - 1)*rate) + (z*expected(r) + z^2/8) {
        only rate  by arithmetic
      }
      by linear
    }
    only unit, step, same, ro.oracle.hoeffding.one(r, z), exp.positive(a + (m - 1)*rate),
      exp.sum(a + (m - 1)*rate, z*expected(r) + z^2/8)
    by arithmetic
  }

claim ro.oracle.hoeffding.side "Hoeffding's inequality on the side of the sign of t" in target
  for r(assignment, bool) in real, m in int, t in real
  given drawn: m >= 1
  given unit: forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show sampled(m, fun s in Sample: [t*(mean_in(r, s) - expected(r)) > t^2]) <= exp(-2*m*t^2)
  try r = fun y in assignment, b in bool: random(0, 1), m = 1
  proof {
    let mu = expected(r)
    let a = -4*m*t*(mu + t)
    let far = fun s in Sample: [t*(mean_in(r, s) - expected(r)) > t^2]
    have markov: forall s in Sample: examples_in(s) == m implies far(s) <= exp(a + 4*t*tally(r, s)) {
      let mean = mean_in(r, s)
      have ahead: examples_in(s) == m and t*(mean - mu) > t^2 implies a + 4*t*tally(r, s) >= 0
      have same: t*(mean_in(r, s) - expected(r)) == t*(mean - mu) { only mean, mu  by logic }
      only ahead, same, exp.tangent(a + 4*t*tally(r, s)), exp.positive(a + 4*t*tally(r, s))
      by linear
    }
    have exponent: a + m*(4*t*expected(r) + (4*t)^2/8) == -2*m*t^2 { only a, mu  by arithmetic }
    only drawn, unit, markov, exponent, ro.oracle.hoeffding.product(m, far, r, a, 4*t)
    by linear
  }

proof of ro.oracle.hoeffding {
  let far = fun s in Sample: [abs(mean_in(r, s) - expected(r)) > t]
  let above = fun s in Sample: [t*(mean_in(r, s) - expected(r)) > t^2]
  let under = fun s in Sample: [(-t)*(mean_in(r, s) - expected(r)) > (-t)^2]
  let either = fun s in Sample: 0 + 1*above(s) + under(s)
  have split: forall s in Sample: examples_in(s) == m implies far(s) <= either(s)
  have same: exp(-2*m*(-t)^2) == exp(-2*m*t^2) { only nothing  by linear }
  only given, split, same, ro.oracle.monotone(m, far, either), ro.oracle.affine(m, 0, 1, above, under),
    ro.oracle.hoeffding.side(r, m, t), ro.oracle.hoeffding.side(r, m, -t)
  by arithmetic
}

claim ro.hoeffding.sides "A large deviation is large on one of its two sides"
  for gap, t in real
  given t > 0
  show [abs(gap) > t] <= [t*gap > t^2] + [(-t)*gap > (-t)^2]

# ---------------------------------------------------------------------------------------------
# The union bound

claim ro.accuracy.one "One statistic is rarely inaccurate" in accuracy
  for r(assignment, bool) in real
  given forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show sampled(m, fun s in Sample: [not is_near(mean_in(r, s), expected(r))]) <= delta/(4*n^2)
  try r = fun y in assignment, b in bool: random(0, 1)
  proof {
    let far = fun s in Sample: [abs(mean_in(r, s) - expected(r)) > tau]
    let wrong = fun s in Sample: [not is_near(mean_in(r, s), expected(r))]
    have many: 2*m*tau^2 >= ln(8*n^2/delta) { only enough }
    have small: 2*exp(-2*m*tau^2) <= delta/(4*n^2) {
      only many, n_positive, delta_positive, number.exp-ln(8*n^2/delta, -2*m*tau^2)
      by arithmetic
    }
    have same: forall s in Sample: examples_in(s) == m implies wrong(s) <= far(s) {
      only given, ro.accuracy.range(r, s)  by linear
    }
    only given, drawn, small, same, ro.oracle.hoeffding(r, m, tau), ro.oracle.monotone(m, wrong, far)
    by arithmetic
  }

claim ro.accuracy.pair "The four estimates about a pair are rarely inaccurate" in accuracy
  for u, v in variable
  show sampled(m, fun s in Sample: [not accurate_at(s, u, v)]) <= delta/n^2
  proof {
    let r1 = fun y in assignment, b in bool: [b]
    let r2 = fun y in assignment, b in bool: at(x(u), y)
    let r3 = fun y in assignment, b in bool: [b]*at(x(u), y)
    let r4 = fun y in assignment, b in bool: [b]*at(x(u)*x(v), y)
    let a1 = fun s in Sample: [not is_near(mean_in(r1, s), expected(r1))]
    let a2 = fun s in Sample: [not is_near(mean_in(r2, s), expected(r2))]
    let a3 = fun s in Sample: [not is_near(mean_in(r3, s), expected(r3))]
    let a4 = fun s in Sample: [not is_near(mean_in(r4, s), expected(r4))]
    let last2 = fun s in Sample: 0 + 1*a3(s) + a4(s)
    let last3 = fun s in Sample: 0 + 1*a2(s) + last2(s)
    let all4 = fun s in Sample: 0 + 1*a1(s) + last3(s)
    have ranges: (forall y in assignment, b in bool: 0 <= r1(y, b) <= 1)
        and (forall y in assignment, b in bool: 0 <= r2(y, b) <= 1)
        and (forall y in assignment, b in bool: 0 <= r3(y, b) <= 1)
        and (forall y in assignment, b in bool: 0 <= r4(y, b) <= 1) {
      only value.variable(u, _), value.variable(v, _)
      by logic
    }
    have union: forall s in Sample: examples_in(s) == m implies [not accurate_at(s, u, v)] <= all4(s) {
      only nothing
      unfold are_accurate
      by linear
    }
    only ranges, union, drawn, n_positive,
      ro.oracle.monotone(m, fun s in Sample: [not accurate_at(s, u, v)], all4),
      ro.oracle.affine(m, 0, 1, a1, last3), ro.oracle.affine(m, 0, 1, a2, last2),
        ro.oracle.affine(m, 0, 1, a3, a4),
      ro.accuracy.one(r1), ro.accuracy.one(r2), ro.accuracy.one(r3), ro.accuracy.one(r4)
    by arithmetic
  }

claim ro.sum.term "A sum of terms that are not negative is at least each of them"
  for a(Finite) in real, s in Finite
  show (forall t in Finite: a(t) >= 0) implies sum(t in Finite: a(t)) >= a(s)
  proof {
    have sum(t in Finite where t is s: a(t)) <= sum(t in Finite: a(t)) { pointwise  by logic }
    use sum.single(a, s)
    by linear
  }

claim ro.accuracy.union "Some estimate is inaccurate with probability at most delta" in accuracy
  show sampled(m, fun s in Sample: [not all_accurate(s)]) <= delta
  proof {
    let miss = fun s in Sample, u, v in variable: [not accurate_at(s, u, v)]
    let row = fun u in variable, s in Sample: sum(v in variable: miss(s, u, v))
    let misses = fun s in Sample: sum(u in variable: row(u, s))
    let size = sum(v in variable: 1)
    have few: 0 <= size <= n {
      use sum.count(fun v in variable: true), ro.count.part(fun v in variable: true)
      by linear
    }
    have union: forall s in Sample: examples_in(s) == m implies [not all_accurate(s)] <= misses(s) {
      have rows: forall u in variable: row(u, s) >= 0 {
        have sum(v in variable: miss(s, u, v)) >= 0 { pointwise  only nothing }
      }
      case all_accurate(s) { have sum(u in variable: row(u, s)) >= 0 { pointwise  only rows(u) }  by linear }
      obtain a, b in variable where bad: not accurate_at(s, a, b) { by logic }
      have each: forall v in variable: miss(s, a, v) >= 0 { only nothing }
      only bad, rows, each, ro.sum.term(fun v in variable: miss(s, a, v), b),
        ro.sum.term(fun u in variable: row(u, s), a)
      by arithmetic
    }
    have total: sum(u in variable: sampled(m, fun s in Sample: row(u, s)))
      <= sum(u in variable: size*delta/n^2) {
      pointwise
      have inner: sum(v in variable: sampled(m, fun s in Sample: miss(s, u, v)))
        <= sum(v in variable: delta/n^2) {
        pointwise
        only ro.accuracy.pair(u, v)
      }
      only inner, size, drawn, n_positive, ro.oracle.sum(m, fun v in variable, s in Sample: miss(s, u, v))
      by arithmetic
    }
    only few, size, union, total, drawn, n_positive, delta_positive, ro.oracle.sum(m, row),
      ro.oracle.monotone(m, fun s in Sample: [not all_accurate(s)], misses)
    by arithmetic
  }

claim ro.accuracy.likely "What holds of every accurate sample holds with probability 1 - delta" in accuracy
  for good(Sample) in bool
  show (forall s in Sample: examples_in(s) == m and all_accurate(s) implies good(s))
    implies sampled(m, fun s in Sample: [good(s)]) >= 1 - delta
  proof {
    let bad = fun s in Sample: [not all_accurate(s)]
    let fine = fun s in Sample: [good(s)]
    let either = fun s in Sample: 0 + 1*bad(s) + fine(s)
    let one = fun s in Sample: 1 + (-1)*fine(s) + fine(s)
    have covered: forall s in Sample: examples_in(s) == m implies one(s) <= either(s) { by logic }
    only covered, drawn, ro.accuracy.union, ro.oracle.monotone(m, one, either),
      ro.oracle.affine(m, 0, 1, bad, fine), ro.oracle.affine(m, 1, -1, fine, fine)
    by arithmetic
  }

proof of ro.stage1.sample { only ro.accuracy.likely(all_accurate)  by logic }
