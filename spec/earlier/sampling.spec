rocheck 1

# For specs that were written for rocheck 0.1: samples whose labels come from the built-in f. Theorem 1 does
# not rest on this file, but on paper/3.2_stage_one/sample_size.spec, which has the same for any target.

import labelled_examples
import stage1

# The expectation of e over m independent examples, each labelled 1 with probability f.
def sampled(m in int, e(Sample) in real) in real decreasing(m) =
  if m <= 0 then e(NoExample)
  else E[f*sampled(m - 1, fun s in Sample: e(Example(point, true, s)))
    + (1 - f)*sampled(m - 1, fun s in Sample: e(Example(point, false, s)))]

# The expectation of a statistic r of one example.
def expected(r(assignment, bool) in real) = E[f*r(point, true) + (1 - f)*r(point, false)]

claim ro.hoeffding "Hoeffding's inequality"
  for r(assignment, bool) in real, m in int, t in real
  given m >= 1 and t > 0
  given forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show sampled(m, fun s in Sample: [abs(tally(r, s)/m - expected(r)) > t]) <= 2*exp(-2*m*t^2)
  try r = fun y in assignment, b in bool: random(0, 1), m = floor(random(1, 3)), t = random(1/4, 1)

# ---------------------------------------------------------------------------------------------
# The expectation over samples is monotone and linear

claim ro.sampled.monotone "The expectation over samples is monotone"
  for m in natural, a(Sample), b(Sample) in real
  show (forall s in Sample: examples_in(s) == m implies a(s) <= b(s)) implies sampled(m, a) <= sampled(m, b)
  proof {
    induction on m
    have below: forall s in Sample: examples_in(s) == m implies a(s) <= b(s) { by logic }
    case m == 0 { only below(NoExample) }
    have later: m >= 1
    have each: forall y in assignment, c in bool: sampled(m - 1, fun s in Sample: a(Example(y, c, s)))
        <= sampled(m - 1, fun s in Sample: b(Example(y, c, s))) {
      have shorter: forall s in Sample: examples_in(s) == m - 1 implies a(Example(y, c, s))
        <= b(Example(y, c, s)) {
        only below(Example(y, c, s))
      }
      only later, shorter, ih(m - 1, fun s in Sample: a(Example(y, c, s)),
        fun s in Sample: b(Example(y, c, s)))
      by arithmetic
    }
    have step: E[f*sampled(m - 1, fun s in Sample: a(Example(point, true, s)))
          + (1 - f)*sampled(m - 1, fun s in Sample: a(Example(point, false, s)))]
        <= E[f*sampled(m - 1, fun s in Sample: b(Example(point, true, s)))
          + (1 - f)*sampled(m - 1, fun s in Sample: b(Example(point, false, s)))] {
      pointwise
      only each(point, true), each(point, false), ro.sampled.chance
      by arithmetic
    }
    only later, step
    by arithmetic
  }

claim ro.sampled.chance "f is a probability"
  show 0 <= f <= 1

claim ro.sampled.affine "The expectation over samples is linear"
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
    have step: expected(after) == c + w*expected(first) + expected(second) {
      pointwise
      only each(point, true), each(point, false)
      by arithmetic
    }
    only step
    by arithmetic
  }

claim ro.sampled.sum "The expectation over samples commutes with a finite sum"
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
    let term = fun t in Finite, y in assignment: at(f, y)*one(t, y, true) + (1 - at(f, y))*one(t, y, false)
    have each: forall y in assignment, l in bool: whole(y, l) == sum(t in Finite: one(t, y, l)) {
      only later, ih(m - 1, fun t in Finite, s in Sample: a(t, Example(y, l, s)))
      by arithmetic
    }
    have inner: expected(whole) == E[sum(t in Finite: term(t, point))] {
      pointwise
      only each(point, true), each(point, false)
      by arithmetic
    }
    have outer: sum(t in Finite: E[term(t, point)])
      == sum(t in Finite: sampled(m, fun s in Sample: a(t, s))) {
      pointwise
      only later
      by arithmetic
    }
    only later, inner, outer, sum.mean(term)
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# Hoeffding's inequality

claim ro.sampled.order "The expectation over one example is monotone"
  for a(assignment, bool), b(assignment, bool) in real
  given below: forall y in assignment, c in bool: a(y, c) <= b(y, c)
  show expected(a) <= expected(b)
  try b = a
  proof { pointwise  only below(point, true), below(point, false), ro.sampled.chance  by arithmetic }

claim ro.hoeffding.one "Hoeffding's lemma, for one example"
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
    only least, most, below, ro.sampled.order(zero, r), ro.sampled.order(r, one),
      ro.sampled.order(curve, chord), hoeffding.coin(expected(r), z)
    by linear
  }

claim ro.hoeffding.product "Each example multiplies the exponential moment by one factor"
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
      only later, each, ro.sampled.order(rest, bound)  by linear
    }
    have same: exp(a + m*(z*expected(r) + z^2/8)) == exp((a + (m - 1)*rate) + (z*expected(r) + z^2/8))
    only unit, step, same, ro.hoeffding.one(r, z), exp.positive(a + (m - 1)*rate),
      exp.sum(a + (m - 1)*rate, z*expected(r) + z^2/8)
    by arithmetic
  }

claim ro.hoeffding.side "Hoeffding's inequality on the side of the sign of t"
  for r(assignment, bool) in real, m in int, t in real
  given drawn: m >= 1
  given unit: forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show sampled(m, fun s in Sample: [t*(tally(r, s)/m - expected(r)) > t^2]) <= exp(-2*m*t^2)
  try r = fun y in assignment, b in bool: random(0, 1), m = 1
  proof {
    let mu = expected(r)
    let a = -4*m*t*(mu + t)
    let far = fun s in Sample: [t*(tally(r, s)/m - expected(r)) > t^2]
    have markov: forall s in Sample: examples_in(s) == m implies far(s) <= exp(a + 4*t*tally(r, s))
    have exponent: a + m*(4*t*expected(r) + (4*t)^2/8) == -2*m*t^2 { only a, mu  by arithmetic }
    only drawn, unit, markov, exponent, ro.hoeffding.product(m, far, r, a, 4*t)
    by linear
  }

proof of ro.hoeffding {
  let far = fun s in Sample: [abs(tally(r, s)/m - expected(r)) > t]
  let above = fun s in Sample: [t*(tally(r, s)/m - expected(r)) > t^2]
  let under = fun s in Sample: [(-t)*(tally(r, s)/m - expected(r)) > (-t)^2]
  let either = fun s in Sample: 0 + 1*above(s) + under(s)
  have split: forall s in Sample: examples_in(s) == m implies far(s) <= either(s)
  have same: exp(-2*m*(-t)^2) == exp(-2*m*t^2) { only nothing  by linear }
  only given, split, same, ro.sampled.monotone(m, far, either), ro.sampled.affine(m, 0, 1, above, under),
    ro.hoeffding.side(r, m, t), ro.hoeffding.side(r, m, -t)
  by arithmetic
}

# ---------------------------------------------------------------------------------------------
# The sample size

context sampling in constants
  for delta in real, m in int
  given at_most_n: count(v in variable: true) <= n
  given delta_positive: delta > 0
  given drawn: m >= 1
  given enough: m >= ln(8*n^2/delta)/(2*tau^2)

  def label(y in assignment, b in bool) in real = [b]
  def average(r(assignment, bool) in real, s in Sample) = tally(r, s)/m
  def Ef_of(s in Sample) = average(label, s)
  def phat_of(s in Sample, v in variable) = average(fun y in assignment, b in bool: at(x(v), y), s)
  def Efx_of(s in Sample, v in variable) = average(fun y in assignment, b in bool: [b]*at(x(v), y), s)
  def Efxx_of(s in Sample, u, v in variable) =
    average(fun y in assignment, b in bool: [b]*at(x(u)*x(v), y), s)

  opaque def accurate_at(s in Sample, u, v in variable) =
    abs(Ef_of(s) - E[f]) <= tau and abs(phat_of(s, u) - p(u)) <= tau
    and abs(Efx_of(s, u) - E[f*x(u)]) <= tau and abs(Efxx_of(s, u, v) - E[f*x(u)*x(v)]) <= tau
  def all_accurate(s in Sample) = forall u, v in variable: accurate_at(s, u, v)

  # Only a vast eps makes the sample small enough to go through.
  try n = count(v in variable: true), eps = 200*n^2, delta = 1/10, m = 2
end

claim ro.sample.one "One statistic is rarely inaccurate" in sampling
  for r(assignment, bool) in real
  given forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show sampled(m, fun s in Sample: [abs(average(r, s) - expected(r)) > tau]) <= delta/(4*n^2)
  try r = fun y in assignment, b in bool: random(0, 1)
  proof {
    have far: 2*m*tau^2 >= ln(8*n^2/delta) { only enough }
    have small: 2*exp(-2*m*tau^2) <= delta/(4*n^2) {
      only far, n_positive, delta_positive, number.exp-ln(8*n^2/delta, -2*m*tau^2)
      by arithmetic
    }
    only given, drawn, small, ro.hoeffding(r, m, tau)
    by arithmetic
  }

claim ro.sample.pair "The four estimates about a pair are rarely inaccurate" in sampling
  for u, v in variable
  show sampled(m, fun s in Sample: [not accurate_at(s, u, v)]) <= delta/n^2
  proof {
    let r2 = fun y in assignment, b in bool: at(x(u), y)
    let r3 = fun y in assignment, b in bool: [b]*at(x(u), y)
    let r4 = fun y in assignment, b in bool: [b]*at(x(u)*x(v), y)
    let a1 = fun s in Sample: [abs(average(label, s) - expected(label)) > tau]
    let a2 = fun s in Sample: [abs(average(r2, s) - expected(r2)) > tau]
    let a3 = fun s in Sample: [abs(average(r3, s) - expected(r3)) > tau]
    let a4 = fun s in Sample: [abs(average(r4, s) - expected(r4)) > tau]
    let last2 = fun s in Sample: 0 + 1*a3(s) + a4(s)
    let last3 = fun s in Sample: 0 + 1*a2(s) + last2(s)
    let all4 = fun s in Sample: 0 + 1*a1(s) + last3(s)
    have ranges: (forall y in assignment, b in bool: 0 <= label(y, b) <= 1)
        and (forall y in assignment, b in bool: 0 <= r2(y, b) <= 1)
        and (forall y in assignment, b in bool: 0 <= r3(y, b) <= 1)
        and (forall y in assignment, b in bool: 0 <= r4(y, b) <= 1) {
      only value.variable(u, _), value.variable(v, _)
      by logic
    }
    have union: forall s in Sample: examples_in(s) == m implies [not accurate_at(s, u, v)] <= all4(s) {
      only value.variable(u)
      unfold accurate_at
      by linear
    }
    only ranges, union, drawn, n_positive,
      ro.sampled.monotone(m, fun s in Sample: [not accurate_at(s, u, v)], all4),
      ro.sampled.affine(m, 0, 1, a1, last3), ro.sampled.affine(m, 0, 1, a2, last2),
        ro.sampled.affine(m, 0, 1, a3, a4),
      ro.sample.one(label), ro.sample.one(r2), ro.sample.one(r3), ro.sample.one(r4)
    by arithmetic
  }

claim ro.sample.union "Some estimate is inaccurate with probability at most delta" in sampling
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
        only ro.sample.pair(u, v)
      }
      only inner, size, drawn, n_positive, ro.sampled.sum(m, fun v in variable, s in Sample: miss(s, u, v))
      by arithmetic
    }
    only few, size, union, total, drawn, n_positive, delta_positive, ro.sampled.sum(m, row),
      ro.sampled.monotone(m, fun s in Sample: [not all_accurate(s)], misses)
    by arithmetic
  }

claim ro.sample.likely "What holds of every accurate sample holds with probability 1 - delta" in sampling
  for good(Sample) in bool
  show (forall s in Sample: examples_in(s) == m and all_accurate(s) implies good(s))
    implies sampled(m, fun s in Sample: [good(s)]) >= 1 - delta
  proof {
    let bad = fun s in Sample: [not all_accurate(s)]
    let fine = fun s in Sample: [good(s)]
    let either = fun s in Sample: 0 + 1*bad(s) + fine(s)
    let one = fun s in Sample: 1 + (-1)*fine(s) + fine(s)
    have covered: forall s in Sample: examples_in(s) == m implies one(s) <= either(s) { by logic }
    only covered, drawn, ro.sample.union, ro.sampled.monotone(m, one, either),
      ro.sampled.affine(m, 0, 1, bad, fine), ro.sampled.affine(m, 1, -1, fine, fine)
    by arithmetic
  }

claim ro.sample.accurate "A sample of log(n/delta)/tau^2 examples makes every estimate accurate" in sampling
  show sampled(m, fun s in Sample: [all_accurate(s)]) >= 1 - delta
  proof { only ro.sample.likely(all_accurate)  by logic }

claim ro.sample.range "A sample mean lies between 0 and 1" in sampling
  for r(assignment, bool) in real, s in Sample
  given examples_in(s) == m
  given forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show 0 <= average(r, s) <= 1
  try r = fun y in assignment, b in bool: random(0, 1), m = examples_in(s)
  proof { only given, drawn, ro.sampled.tally(r, s)  by arithmetic }
