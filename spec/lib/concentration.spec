rocheck 1

# The total of m independent draws of a variable in [0, 1] is close to m times its mean:
# Hoeffding's inequality, and the multiplicative Chernoff bounds.

import samples
import tail_exponents

def sample_total(m in int, X(Finite) in real, s in Draws) = sum(t in 1..m: X(s(t)))

claim samples.markov "Markov's inequality for exp of a multiple of the total"
  for m in natural, w(Finite), X(Finite), rate, k in real, c(Draws) in bool
  let q = expectation(w, X)
  given is_distribution(w) and forall o in Finite: 0 <= X(o) <= 1
  given side: forall s in Draws: c(s) implies rate*sample_total(m, X, s) >= rate*k
  show 0 <= q <= 1 and sample_chance(m, w, c) <= exp(-rate*k)*(q*exp(rate) + 1 - q)^m
  proof {
    let one = fun o in Finite: exp(rate*X(o))
    let tilt = fun s in Draws: product(t in 1..m: one(s(t)))
    have signs: forall o in Finite: w(o) >= 0 { by logic }
    have each: forall s in Draws: [c(s)] <= exp(-rate*k)*tilt(s) {
      have whole: tilt(s) == exp(rate*sample_total(m, X, s)) { only range.product-exp(1, m, fun t in int: rate*X(s(t)))  by logic }
      only whole, side(s), exp.sum(-rate*k, rate*sample_total(m, X, s)), exp.tangent(-rate*k + rate*sample_total(m, X, s)),
        exp.positive(-rate*k + rate*sample_total(m, X, s))
      by linear
    }
    have coin: 0 <= q <= 1 and 0 <= expectation(w, one) <= q*exp(rate) + 1 - q {
      use probability.coin(w, X, rate)
      by linear
    }
    have powers: expectation(w, one)^m <= (q*exp(rate) + 1 - q)^m {
      only given, coin, power.order(expectation(w, one), q*exp(rate) + 1 - q, m)
      by linear
    }
    only signs, each, coin, powers, exp.positive(-rate*k), samples.power(m, w, one), samples.scaled(m, w, exp(-rate*k), tilt),
      samples.monotone(m, w, fun s in Draws: [c(s)], fun s in Draws: exp(-rate*k)*tilt(s))
    by arithmetic
  }

claim hoeffding.upper "Hoeffding's inequality for the upper tail"
  for m in natural, w(Finite), X(Finite), k in real
  let q = expectation(w, X)
  given is_distribution(w) and forall o in Finite: 0 <= X(o) <= 1
  given range: m >= 1 and k >= m*q
  show sample_chance(m, w, fun s in Draws: sample_total(m, X, s) >= k) <= exp(-2*(k - m*q)^2/m)
  proof {
    have side: forall s in Draws: sample_total(m, X, s) >= k implies (4*(k - m*q)/m)*sample_total(m, X, s) >= (4*(k - m*q)/m)*(k) {
      only range
    }
    have markov: 0 <= q <= 1 and sample_chance(m, w, fun s in Draws: sample_total(m, X, s) >= k)
        <= exp(-(4*(k - m*q)/m)*(k))*(q*exp((4*(k - m*q)/m)) + 1 - q)^m {
      only given, side, samples.markov(m, w, X, (4*(k - m*q)/m), k, fun s in Draws: sample_total(m, X, s) >= k)
      by linear
    }
    only range, markov, hoeffding.exponent(m, q, k)
    by arithmetic
  }

claim hoeffding.lower "Hoeffding's inequality for the lower tail"
  for m in natural, w(Finite), X(Finite), k in real
  let q = expectation(w, X)
  given is_distribution(w) and forall o in Finite: 0 <= X(o) <= 1
  given range: m >= 1 and k <= m*q
  show sample_chance(m, w, fun s in Draws: sample_total(m, X, s) <= k) <= exp(-2*(k - m*q)^2/m)
  proof {
    have side: forall s in Draws: sample_total(m, X, s) <= k implies (4*(k - m*q)/m)*sample_total(m, X, s) >= (4*(k - m*q)/m)*(k) {
      only range
    }
    have markov: 0 <= q <= 1 and sample_chance(m, w, fun s in Draws: sample_total(m, X, s) <= k)
        <= exp(-(4*(k - m*q)/m)*(k))*(q*exp((4*(k - m*q)/m)) + 1 - q)^m {
      only given, side, samples.markov(m, w, X, (4*(k - m*q)/m), k, fun s in Draws: sample_total(m, X, s) <= k)
      by linear
    }
    only range, markov, hoeffding.exponent(m, q, k)
    by arithmetic
  }

claim hoeffding.inequality "Hoeffding's inequality"
  for m in natural, w(Finite), X(Finite), eps in real
  let q = expectation(w, X)
  given is_distribution(w) and forall o in Finite: 0 <= X(o) <= 1
  given range: m >= 1 and eps >= 0
  show sample_chance(m, w, fun s in Draws: abs(sample_total(m, X, s)/m - q) >= eps) <= 2*exp(-2*m*eps^2)
  proof {
    let above = fun s in Draws: [sample_total(m, X, s) >= m*(q + eps)]
    let below = fun s in Draws: [sample_total(m, X, s) <= m*(q - eps)]
    have signs: forall o in Finite: w(o) >= 0 { by logic }
    have either: forall s in Draws: [abs(sample_total(m, X, s)/m - q) >= eps] <= 1*above(s) + below(s) {
      only range
      by arithmetic
    }
    have same: exp(-2*(m*(q + eps) - m*q)^2/m) == exp(-2*m*eps^2) == exp(-2*(m*(q - eps) - m*q)^2/m) { only range }
    only given, signs, either, same, samples.linear(m, w, 1, above, below),
      hoeffding.upper(m, w, X, m*(q + eps)), hoeffding.lower(m, w, X, m*(q - eps)),
      samples.monotone(m, w, fun s in Draws: [abs(sample_total(m, X, s)/m - q) >= eps], fun s in Draws: 1*above(s) + below(s))
    by arithmetic
  }

claim chernoff.upper "The multiplicative Chernoff bound on the upper tail"
  for m in natural, w(Finite), X(Finite), delta in real
  let q = expectation(w, X)
  given is_distribution(w) and forall o in Finite: 0 <= X(o) <= 1
  given range: delta >= 0
  show sample_chance(m, w, fun s in Draws: sample_total(m, X, s) >= (1 + delta)*m*q) <= exp(-delta^2*m*q/(2 + delta))
  proof {
    have side: forall s in Draws: sample_total(m, X, s) >= (1 + delta)*m*q implies ln(1 + delta)*sample_total(m, X, s) >= ln(1 + delta)*((1 + delta)*m*q) {
      only range
    }
    have markov: 0 <= q <= 1 and sample_chance(m, w, fun s in Draws: sample_total(m, X, s) >= (1 + delta)*m*q)
        <= exp(-ln(1 + delta)*((1 + delta)*m*q))*(q*exp(ln(1 + delta)) + 1 - q)^m {
      only given, side, samples.markov(m, w, X, ln(1 + delta), (1 + delta)*m*q, fun s in Draws: sample_total(m, X, s) >= (1 + delta)*m*q)
      by linear
    }
    only range, markov, chernoff.upper-exponent(m, q, delta)
    by arithmetic
  }

claim chernoff.lower "The multiplicative Chernoff bound on the lower tail"
  for m in natural, w(Finite), X(Finite), delta in real
  let q = expectation(w, X)
  given is_distribution(w) and forall o in Finite: 0 <= X(o) <= 1
  given range: delta >= 0
  show sample_chance(m, w, fun s in Draws: sample_total(m, X, s) <= (1 - delta)*m*q) <= exp(-delta^2*m*q/2)
  proof {
    have side: forall s in Draws: sample_total(m, X, s) <= (1 - delta)*m*q implies (-delta)*sample_total(m, X, s) >= (-delta)*((1 - delta)*m*q) {
      only range
    }
    have markov: 0 <= q <= 1 and sample_chance(m, w, fun s in Draws: sample_total(m, X, s) <= (1 - delta)*m*q)
        <= exp(-(-delta)*((1 - delta)*m*q))*(q*exp((-delta)) + 1 - q)^m {
      only given, side, samples.markov(m, w, X, (-delta), (1 - delta)*m*q, fun s in Draws: sample_total(m, X, s) <= (1 - delta)*m*q)
      by linear
    }
    only range, markov, chernoff.lower-exponent(m, q, delta)
    by arithmetic
  }
