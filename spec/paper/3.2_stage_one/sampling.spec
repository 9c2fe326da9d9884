rocheck 1

# How many examples make every estimate accurate (§3.2 and §3.5), given Hoeffding's inequality.

import stage1

datatype Sample = NoExample | Example(bits in assignment, label in bool, others in Sample)

# The expectation of e over m independent examples, each labelled 1 with probability f.
def sampled(m in int, e(Sample) in real) in real decreasing(m) =
  if m <= 0 then e(NoExample)
  else E[f*sampled(m - 1, fun s in Sample: e(Example(point, true, s)))
    + (1 - f)*sampled(m - 1, fun s in Sample: e(Example(point, false, s)))]

# A statistic r of one example: its sum over a sample, and its expectation.
def tally(r(assignment, bool) in real, s in Sample) in real =
  match s case NoExample: 0 case Example(y, b, rest): r(y, b) + tally(r, rest) end
def expected(r(assignment, bool) in real) = E[f*r(point, true) + (1 - f)*r(point, false)]

assume ro.hoeffding "Hoeffding's inequality"
  source "W. Hoeffding, Probability inequalities for sums of bounded random variables (1963)"
  for r(assignment, bool) in real, m in int, t in real
  given m >= 1 and t > 0
  given forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show sampled(m, fun s in Sample: [abs(tally(r, s)/m - expected(r)) > t]) <= 2*exp(-2*m*t^2)
  try r = fun y in assignment, b in bool: random(0, 1), m = floor(random(1, 3)), t = random(1/4, 1)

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

claim ro.stage1.sample "A sample of log(n/delta)/tau^2 examples makes every estimate accurate" in sampling
  source "§3.2, §3.5"
  note "The paper gives the order of growth. The context makes it ln(8*n^2/delta)/(2*tau^2)."
  show sampled(m, fun s in Sample: [all_accurate(s)]) >= 1 - delta
  expect assumed
  missing "Hoeffding's inequality is cited, not proved."

# =============================================================================================
# The proofs, with the lemmas that they need

def examples_in(s in Sample) in int =
  match s case NoExample: 0 case Example(y, b, rest): 1 + examples_in(rest) end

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
    have later: m >= 1
    let after = fun y in assignment, l in bool:
      sampled(m - 1, fun s in Sample: c + w*a(Example(y, l, s)) + b(Example(y, l, s)))
    let first = fun y in assignment, l in bool: sampled(m - 1, fun s in Sample: a(Example(y, l, s)))
    let second = fun y in assignment, l in bool: sampled(m - 1, fun s in Sample: b(Example(y, l, s)))
    have each: forall y in assignment, l in bool: after(y, l) == c + w*first(y, l) + second(y, l) {
      only later, ih(m - 1, c, w, fun s in Sample: a(Example(y, l, s)), fun s in Sample: b(Example(y, l, s)))
      by arithmetic
    }
    have step: expected(after) == c + w*expected(first) + expected(second) {
      pointwise
      only each(point, true), each(point, false)
      by arithmetic
    }
    only later, step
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

claim ro.sampled.tally "A sum of statistics between 0 and 1 is at most their number"
  for r(assignment, bool) in real, s in Sample
  given forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show 0 <= tally(r, s) <= examples_in(s)
  try r = fun y in assignment, b in bool: random(0, 1)
  proof { induction on s  by logic }

claim ro.sample.one "One statistic is rarely inaccurate" in sampling
  for r(assignment, bool) in real
  given forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show sampled(m, fun s in Sample: [abs(average(r, s) - expected(r)) > tau]) <= delta/(4*n^2)
  try r = fun y in assignment, b in bool: random(0, 1)
  expect assumed
  proof {
    have ratio: 8*n^2/delta > 0 { only n_positive, delta_positive }
    have far: 2*m*tau^2 >= ln(8*n^2/delta) { only enough }
    have small: 2*exp(-2*m*tau^2) <= delta/(4*n^2) {
      only far, ratio, n_positive, delta_positive, number.exp-ln(8*n^2/delta, -2*m*tau^2)
      by arithmetic
    }
    only given, drawn, small, ro.hoeffding(r, m, tau)
    by arithmetic
  }

claim ro.sample.pair "The four estimates about a pair are rarely inaccurate" in sampling
  for u, v in variable
  show sampled(m, fun s in Sample: [not accurate_at(s, u, v)]) <= delta/n^2
  expect assumed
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

claim ro.sum.term "A sum of terms that are not negative is at least each of them"
  for a(Finite) in real, s in Finite
  show (forall t in Finite: a(t) >= 0) implies sum(t in Finite: a(t)) >= a(s)
  proof {
    have sum(t in Finite where t is s: a(t)) <= sum(t in Finite: a(t)) { pointwise  by logic }
    use sum.single(a, s)
    by linear
  }

claim ro.sample.union "Some estimate is inaccurate with probability at most delta" in sampling
  show sampled(m, fun s in Sample: [not all_accurate(s)]) <= delta
  expect assumed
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
  expect assumed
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

proof of ro.stage1.sample { only ro.sample.likely(all_accurate)  by logic }
