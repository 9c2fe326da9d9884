rocheck 1

# Independent samples from a distribution on a finite set. A sample s of size m is its draws s(1)
# to s(m), and a learner is any function of a sample.

import probability
import ranges

sort Draws(int) in Finite

# The mean of e over samples of size m, each draw from w. The draws outside 1..m are fixed.
def sample_mean(m in int, w(Finite), e(Draws) in real) in real decreasing(m) =
  if m <= 0 then e(fun t in int: first_where(fun o in Finite: true))
  else sum(o in Finite: w(o)*sample_mean(m - 1, w, fun s in Draws: e(fun t in int: if t == m then o else s(t))))
def sample_chance(m in int, w(Finite) in real, c(Draws) in bool) = sample_mean(m, w, fun s in Draws: [c(s)])

claim samples.monotone "A mean over samples is monotone"
  for m in natural, w(Finite), a(Draws), b(Draws) in real
  given signs: forall o in Finite: w(o) >= 0
  show (forall s in Draws: a(s) <= b(s)) implies sample_mean(m, w, a) <= sample_mean(m, w, b)
  try a = fun s in Draws: w(s(1)), b = fun s in Draws: w(s(1)) + w(s(2))
  proof {
    induction on m
    have below: forall s in Draws: a(s) <= b(s) { by logic }
    case m == 0 { only below(fun t in int: first_where(fun o in Finite: true))  by arithmetic }
    have later: m >= 1 { by arithmetic }
    have step: sum(o in Finite: w(o)*sample_mean(m - 1, w, fun s in Draws: a(fun t in int: if t == m then o else s(t))))
        <= sum(o in Finite: w(o)*sample_mean(m - 1, w, fun s in Draws: b(fun t in int: if t == m then o else s(t)))) {
      pointwise
      have each: forall s in Draws: a(fun t in int: if t == m then o else s(t)) <= b(fun t in int: if t == m then o else s(t)) {
        only below(fun t in int: if t == m then o else s(t))
        by arithmetic
      }
      only later, signs, signs(o), each, ih(m - 1, w, fun s in Draws: a(fun t in int: if t == m then o else s(t)), fun s in Draws: b(fun t in int: if t == m then o else s(t)))
      by arithmetic
    }
    only step
    by arithmetic
  }

claim samples.equal "Equal functions of a sample have equal means"
  for m in natural, w(Finite), a(Draws), b(Draws) in real
  given forall o in Finite: w(o) >= 0
  show (forall s in Draws: a(s) == b(s)) implies sample_mean(m, w, a) == sample_mean(m, w, b)
  try a = fun s in Draws: w(s(1)), b = a
  proof { use samples.monotone(m, w, a, b), samples.monotone(m, w, b, a)  by logic }

claim samples.linear "A mean over samples is linear"
  for m in natural, w(Finite), c, a(Draws), b(Draws) in real
  show sample_mean(m, w, fun s in Draws: c*a(s) + b(s)) == c*sample_mean(m, w, a) + sample_mean(m, w, b)
  try a = fun s in Draws: w(s(1)), b = fun s in Draws: w(s(2))
  proof {
    induction on m
    case m == 0 { only nothing  by arithmetic }
    have later: m >= 1 { by arithmetic }
    have step: sum(o in Finite: w(o)*sample_mean(m - 1, w, fun s in Draws: c*a(fun t in int: if t == m then o else s(t)) + b(fun t in int: if t == m then o else s(t))))
        == sum(o in Finite: w(o)*(c*sample_mean(m - 1, w, fun s in Draws: a(fun t in int: if t == m then o else s(t)))
          + sample_mean(m - 1, w, fun s in Draws: b(fun t in int: if t == m then o else s(t))))) {
      pointwise
      only later, ih(m - 1, w, c, fun s in Draws: a(fun t in int: if t == m then o else s(t)), fun s in Draws: b(fun t in int: if t == m then o else s(t)))
      by arithmetic
    }
    only step
    by arithmetic
  }

claim samples.scaled "A constant factor comes out of a mean over samples"
  for m in natural, w(Finite), c, a(Draws) in real
  given forall o in Finite: w(o) >= 0
  show sample_mean(m, w, fun s in Draws: c*a(s)) == c*sample_mean(m, w, a)
  try a = fun s in Draws: w(s(1))
  proof {
    have same: forall s in Draws: c*a(s) == (c - 1)*a(s) + a(s) { by arithmetic }
    only given, same, samples.linear(m, w, c - 1, a, a),
      samples.equal(m, w, fun s in Draws: c*a(s), fun s in Draws: (c - 1)*a(s) + a(s))
    by arithmetic
  }

claim samples.sum "A mean over samples commutes with a finite sum"
  for m in natural, w(Finite), a(Other, Draws) in real
  show sample_mean(m, w, fun s in Draws: sum(h in Other: a(h, s)))
    == sum(h in Other: sample_mean(m, w, fun s in Draws: a(h, s)))
  try a = fun h in Other, s in Draws: w(s(1))
  proof {
    induction on m
    let after = fun h in Other, o in Finite: w(o)*sample_mean(m - 1, w, fun s in Draws: a(h, fun t in int: if t == m then o else s(t)))
    have each: sum(h in Other: sample_mean(m, w, fun s in Draws: a(h, s))) == sum(h in Other:
        if m == 0 then a(h, fun t in int: first_where(fun o in Finite: true)) else sum(o in Finite: after(h, o))) {
      pointwise
      only nothing
      by arithmetic
    }
    case m == 0 { only each  by arithmetic }
    have later: m >= 1 { by arithmetic }
    have step: sum(o in Finite: w(o)*sample_mean(m - 1, w, fun s in Draws: sum(h in Other: a(h, fun t in int: if t == m then o else s(t)))))
        == sum(o in Finite, h in Other: after(h, o)) {
      pointwise
      only later, ih(m - 1, w, fun h in Other, s in Draws: a(h, fun t in int: if t == m then o else s(t)))
      by arithmetic
    }
    only each, step, sum.exchange(after)
    by arithmetic
  }

claim samples.independent "The draws are independent: the mean of a product is the product of the means"
  for m in natural, w(Finite), a(int, Finite) in real
  given signs: forall o in Finite: w(o) >= 0
  show sample_mean(m, w, fun s in Draws: product(t in 1..m: a(t, s(t))))
    == product(t in 1..m: sum(o in Finite: w(o)*a(t, o)))
  proof {
    induction on m
    let own = fun t in int: sum(o in Finite: w(o)*a(t, o))
    case m == 0 {
      only range.product(1, m, own), range.product(1, m, fun t in int: a(t, first_where(fun o in Finite: true)))
      by arithmetic
    }
    have later: m >= 1 { by arithmetic }
    let before = fun s in Draws: product(t in 1..m - 1: a(t, s(t)))
    let whole = fun o in Finite, s in Draws: product(t in 1..m: a(t, if t == m then o else s(t)))
    have step: sum(o in Finite: w(o)*sample_mean(m - 1, w, fun s in Draws: whole(o, s)))
        == sum(o in Finite: w(o)*a(m, o))*sample_mean(m - 1, w, before) {
      pointwise
      have last: forall s in Draws: whole(o, s) == a(m, o)*before(s) {
        have earlier: product(t in 1..m - 1: a(t, if t == m then o else s(t))) == before(s) {
          only range.product-equal(1, m - 1, fun t in int: a(t, if t == m then o else s(t)), fun t in int: a(t, s(t)))
          by logic
        }
        only later, earlier, range.product(1, m, fun t in int: a(t, if t == m then o else s(t)))
        by logic
      }
      only later, signs, last, samples.scaled(m - 1, w, a(m, o), before),
        samples.equal(m - 1, w, fun s in Draws: whole(o, s), fun s in Draws: a(m, o)*before(s))
      by arithmetic
    }
    only signs, step, ih(m - 1, w, a), range.product(1, m, own)
    by arithmetic
  }

claim samples.power "The mean of a product of one function at every draw"
  for m in natural, w(Finite), a(Finite) in real
  given forall o in Finite: w(o) >= 0
  show sample_mean(m, w, fun s in Draws: product(t in 1..m: a(s(t)))) == expectation(w, a)^m
  proof {
    only given, samples.independent(m, w, fun t in int, o in Finite: a(o)), range.product-constant(m, expectation(w, a))
    by arithmetic
  }

claim samples.union "The union bound over samples"
  for m in natural, w(Finite) in real, bad(Other, Draws) in bool
  given signs: forall o in Finite: w(o) >= 0
  show sample_chance(m, w, fun s in Draws: exists h in Other: bad(h, s))
    <= sum(h in Other: sample_chance(m, w, fun s in Draws: bad(h, s)))
  try bad = fun h in Other, s in Draws: s(1) is s(2)
  proof {
    have each: forall s in Draws: [exists h in Other: bad(h, s)] <= sum(h in Other: [bad(h, s)]) {
      only sum.count(fun h in Other: bad(h, s)), count.none(fun h in Other: bad(h, s))
      by logic
    }
    only signs, each, samples.sum(m, w, fun h in Other, s in Draws: [bad(h, s)]),
      samples.monotone(m, w, fun s in Draws: [exists h in Other: bad(h, s)], fun s in Draws: sum(h in Other: [bad(h, s)]))
    by arithmetic
  }

claim samples.constant "The mean of a constant over samples"
  for m in natural, w(Finite), c in real
  given is_distribution(w)
  show sample_mean(m, w, fun s in Draws: c) == c
  proof {
    induction on m
    case m == 0 { only nothing  by arithmetic }
    use ih(m - 1, w, c)
    by arithmetic
  }

claim samples.implied "An event is at most as likely as one that it implies"
  for m in natural, w(Finite) in real, c(Draws), d(Draws) in bool
  given is_distribution(w)
  show (forall s in Draws: c(s) implies d(s)) implies sample_chance(m, w, c) <= sample_chance(m, w, d)
  try c = fun s in Draws: s(1) is s(2), d = c
  proof { use samples.monotone(m, w, fun s in Draws: [c(s)], fun s in Draws: [d(s)])  by logic }

claim samples.cover "If one of two events always happens, their chances add up to at least 1"
  for m in natural, w(Finite) in real, c(Draws), d(Draws) in bool
  given is_distribution(w)
  show (forall s in Draws: c(s) or d(s)) implies sample_chance(m, w, c) + sample_chance(m, w, d) >= 1
  try c = fun s in Draws: s(1) is s(2), d = fun s in Draws: s(1) is not s(2)
  proof {
    have each: forall s in Draws: c(s) or d(s) { by logic }
    have signs: forall o in Finite: w(o) >= 0 { by logic }
    have both: forall s in Draws: 1 <= 1*[c(s)] + [d(s)] { only each(s)  by arithmetic }
    only given, signs, both, samples.constant(m, w, 1), samples.linear(m, w, 1, fun s in Draws: [c(s)], fun s in Draws: [d(s)]),
      samples.monotone(m, w, fun s in Draws: 1, fun s in Draws: 1*[c(s)] + [d(s)])
    by arithmetic
  }

claim samples.total "The mean of a total over the draws"
  for m in natural, w(Finite), X(Finite) in real
  given is_distribution(w)
  show sample_mean(m, w, fun s in Draws: sum(t in 1..m: X(s(t)))) == m*expectation(w, X)
  proof {
    induction on m
    case m == 0 { use range.sum(1, m, fun t in int: X(first_where(fun o in Finite: true)))  by arithmetic }
    have later: m >= 1 { by arithmetic }
    have signs: forall o in Finite: w(o) >= 0 { by logic }
    let rest = fun s in Draws: sum(t in 1..m - 1: X(s(t)))
    let whole = fun o in Finite, s in Draws: sum(t in 1..m: X(if t == m then o else s(t)))
    have step: sum(o in Finite: w(o)*sample_mean(m - 1, w, fun s in Draws: whole(o, s)))
        == sum(o in Finite: w(o)*((m - 1)*expectation(w, X) + X(o))) {
      pointwise
      have each: forall s in Draws: whole(o, s) == 1*rest(s) + X(o) {
        have same: sum(t in 1..m - 1: X(if t == m then o else s(t))) == sum(t in 1..m - 1: X(s(t))) { pointwise  by logic }
        only later, same, range.sum(1, m, fun t in int: X(if t == m then o else s(t)))
        by logic
      }
      only given, later, signs, each, ih(m - 1, w, X), samples.constant(m - 1, w, X(o)),
        samples.linear(m - 1, w, 1, rest, fun s in Draws: X(o)),
        samples.equal(m - 1, w, fun s in Draws: whole(o, s), fun s in Draws: 1*rest(s) + X(o))
      by arithmetic
    }
    only given, later, step
    by arithmetic
  }
