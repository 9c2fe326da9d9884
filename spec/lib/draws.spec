rocheck 1

# Independent draws from any finite distribution, and Hoeffding's inequality for many statistics at once.

import hoeffding
import pairing

# d(j) is the outcome of draw number j.
sort Draws(int) in Finite

def sums_to_one(w(Finite) in real) = (forall o in Finite: w(o) >= 0) and sum(o in Finite: w(o)) == 1

# The expectation of e over the draws 1 to m, where the outcome o has the chance w(o).
def over_draws(w(Finite) in real, m in int, e(Draws) in real) in real decreasing(m) =
  if m <= 0 then e(fun j in int: first_where(fun o in Finite: true))
  else sum(o in Finite:
    w(o)*over_draws(w, m - 1, fun d in Draws: e(fun j in int: if j == m then o else d(j))))

claim draws.lemma "Hoeffding's lemma, for a variable between -1 and 1"
  for w(Finite), r(Finite), z in real
  given law: sums_to_one(w)
  given range: forall o in Finite: -1 <= r(o) <= 1
  let mu = sum(o in Finite: w(o)*r(o))
  show sum(o in Finite: w(o)*exp(z*(r(o) - mu))) <= exp(z^2/2)
  try w = fun o in Finite: 1/count(t in Finite: true), r = fun o in Finite: random(-1, 1)
  proof {
    let q = (mu + 1)/2
    have each: forall o in Finite: w(o) >= 0 and -1 <= r(o) <= 1 { only law, range  by logic }
    have least: -sum(o in Finite: w(o)) <= mu { pointwise at o  only each(o)  by arithmetic }
    have most: mu <= sum(o in Finite: w(o)) { pointwise at o  only each(o)  by arithmetic }
    have chord: sum(o in Finite: w(o)*exp(z*(r(o) - mu)))
        <= sum(o in Finite: w(o)*exp(-2*z*q)*(1 - (r(o) + 1)/2 + (r(o) + 1)/2*exp(2*z))) {
      pointwise at o
      have exponent: z*(r(o) - mu) == -2*z*q + (2*z)*((r(o) + 1)/2) { only q  by arithmetic }
      have split: exp(z*(r(o) - mu)) == exp(-2*z*q)*exp((2*z)*((r(o) + 1)/2)) {
        only exponent, exp.sum(-2*z*q, (2*z)*((r(o) + 1)/2))  by linear
      }
      only each(o), split, hoeffding.chord((r(o) + 1)/2, 2*z), exp.positive(-2*z*q)
      by arithmetic
    }
    have mean: sum(o in Finite: w(o)*exp(z*(r(o) - mu))) <= exp(-2*z*q)*(1 - q + q*exp(2*z)) {
      only law, chord, q  by arithmetic
    }
    have chance: 0 <= q <= 1 { only law, least, most, q  by arithmetic }
    have joined: exp(z^2/2) == exp(-2*z*q)*exp((2*z)*q + (2*z)^2/8) {
      only exp.sum(-2*z*q, (2*z)*q + (2*z)^2/8)  by linear
    }
    only mean, chance, joined, hoeffding.coin(q, 2*z), exp.positive(-2*z*q)
    by arithmetic
  }

claim draws.moments "Each draw multiplies an exponential moment by one factor"
  for w(Finite) in real, m in natural, e(Draws), g(Other, Finite), a(Other), k in real
  given law: sums_to_one(w)
  given one: forall t in Other: sum(o in Finite: w(o)*exp(g(t, o))) <= exp(k)
  show (forall d in Draws: e(d) >= 1 - sum(t in Other: exp(a(t) + sum(j in 1..m: g(t, d(j))))))
    implies over_draws(w, m, e) >= 1 - sum(t in Other: exp(a(t) + m*k))
  try w = fun o in Finite: 1/count(t in Finite: true), g = fun t in Other, o in Finite: k
  proof {
    induction on m
    have above: forall d in Draws: e(d) >= 1 - sum(t in Other: exp(a(t) + sum(j in 1..m: g(t, d(j))))) { by linear }
    case none: m == 0 {
      let d = fun j in int: first_where(fun o in Finite: true)
      have same: sum(t in Other: exp(a(t) + sum(j in 1..m: g(t, d(j))))) == sum(t in Other: exp(a(t) + m*k)) {
        pointwise at t  only none, range.sum(1, m, fun j in int: g(t, d(j)))  by logic
      }
      only none, same, above(d)
      by arithmetic
    }
    have later: m >= 1
    let term = fun o in Finite, t in Other: w(o)*exp((a(t) + g(t, o)) + (m - 1)*k)
    have step: sum(o in Finite: w(o)*(1 - sum(t in Other: exp((a(t) + g(t, o)) + (m - 1)*k))))
        <= sum(o in Finite: w(o)*over_draws(w, m - 1, fun d in Draws: e(fun j in int: if j == m then o else d(j)))) {
      pointwise at o
      let rest = fun d in Draws: e(fun j in int: if j == m then o else d(j))
      have shorter: forall d in Draws:
          rest(d) >= 1 - sum(t in Other: exp((a(t) + g(t, o)) + sum(j in 1..m - 1: g(t, d(j))))) {
        let longer = fun j in int: if j == m then o else d(j)
        have same: sum(t in Other: exp(a(t) + sum(j in 1..m: g(t, longer(j)))))
            == sum(t in Other: exp((a(t) + g(t, o)) + sum(j in 1..m - 1: g(t, d(j))))) {
          pointwise at t
          have earlier: sum(j in 1..m - 1: g(t, longer(j))) == sum(j in 1..m - 1: g(t, d(j))) {
            pointwise at j  only nothing  by linear
          }
          only later, earlier, range.sum(1, m, fun j in int: g(t, longer(j)))
          by linear
        }
        only same, above(longer)
        by arithmetic
      }
      have unsigned: w(o) >= 0 { only law  by logic }
      only law, one, later, shorter, unsigned, ih(w, m - 1, rest, g, fun t in Other: a(t) + g(t, o), k)
      by arithmetic
    }
    have columns: sum(t in Other, o in Finite: term(o, t)) <= sum(t in Other: exp(a(t) + m*k)) {
      pointwise at t
      have split: sum(o in Finite: term(o, t)) == exp(a(t) + (m - 1)*k)*sum(o in Finite: w(o)*exp(g(t, o))) {
        pointwise at o
        have exp((a(t) + g(t, o)) + (m - 1)*k) == exp(a(t) + (m - 1)*k)*exp(g(t, o)) {
          only exp.sum(a(t) + (m - 1)*k, g(t, o))  by linear
        }
        by arithmetic
      }
      have joined: exp(a(t) + m*k) == exp(a(t) + (m - 1)*k)*exp(k) { only exp.sum(a(t) + (m - 1)*k, k)  by linear }
      only split, joined, one(t), exp.positive(a(t) + (m - 1)*k)
      by arithmetic
    }
    only law, later, step, columns, sum.exchange(term)
    by linear
  }

claim draws.uniform "Hoeffding's inequality with the union bound: no sample mean is too large"
  for w(Finite), r(Other, Finite) in real, m in natural, theta in real, good(Draws) in bool
  given law: sums_to_one(w)
  given range: theta > 0 and forall t in Other, o in Finite: -1 <= r(t, o) <= 1
  let is_low(d in Draws, t in Other) = sum(j in 1..m: r(t, d(j))) <= m*(sum(o in Finite: w(o)*r(t, o)) + theta)
  show (forall d in Draws: (forall t in Other: is_low(d, t)) implies good(d))
    implies over_draws(w, m, fun d in Draws: [good(d)]) >= 1 - count(t in Other: true)*exp(-m*theta^2/2)
  try w = fun o in Finite: 1/count(t in Finite: true), r = fun t in Other, o in Finite: random(-1, 1)
  proof {
    have follows: forall d in Draws: (forall t in Other: is_low(d, t)) implies good(d) { by linear }
    let mu = fun t in Other: sum(o in Finite: w(o)*r(t, o))
    let g = fun t in Other, o in Finite: theta*(r(t, o) - mu(t))
    let a = fun t in Other: -m*theta^2
    have positive: theta > 0 and m >= 0 { only range  by arithmetic }
    have one: forall t in Other: sum(o in Finite: w(o)*exp(g(t, o))) <= exp(theta^2/2) {
      have within: forall o in Finite: -1 <= r(t, o) <= 1 { only range  by logic }
      only law, within, draws.lemma(w, fun o in Finite: r(t, o), theta)
      by arithmetic
    }
    have markov: forall d in Draws: [good(d)] >= 1 - sum(t in Other: exp(a(t) + sum(j in 1..m: g(t, d(j))))) {
      let term = fun t in Other: exp(a(t) + sum(j in 1..m: g(t, d(j))))
      case good(d) {
        have 0 <= sum(t in Other: term(t)) {
          pointwise at t  only exp.positive(a(t) + sum(j in 1..m: g(t, d(j))))  by arithmetic
        }
        by arithmetic
      }
      obtain s in Other where far: not is_low(d, s) { use follows(d)  by linear }
      have ahead: a(s) + sum(j in 1..m: g(s, d(j))) >= 0 { only far, positive, range.count(1, m)  by arithmetic }
      have single: sum(t in Other where t is s: term(t)) <= sum(t in Other: term(t)) {
        pointwise at t  only exp.positive(a(t) + sum(j in 1..m: g(t, d(j))))  by arithmetic
      }
      only ahead, single, sum.single(term, s), exp.tangent(a(s) + sum(j in 1..m: g(s, d(j))))
      by arithmetic
    }
    have same: exp(-m*theta^2 + m*(theta^2/2)) == exp(-m*theta^2/2) { only nothing  by linear }
    only law, positive, one, markov, same, sum.count(fun t in Other: true),
      draws.moments(w, m, fun d in Draws: [good(d)], g, a, theta^2/2)
    by arithmetic
  }
