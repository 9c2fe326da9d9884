rocheck 1

# The sizes of binomial coefficients, Sauer's bound on their sums, and the tails of the binomial
# distribution.

import binomials
import tail_exponents

claim binomial.tilted "Some terms of a row, against the whole row under weights that favour them"
  for n in natural, a(int), y, z, bound in real
  given y >= 0 and z >= 0 and bound >= 0
  given each: forall t in 0..n: a(t) <= bound*y^t*z^(n - t)
  show sum(t in 0..n: binomial(n, t)*a(t)) <= bound*(y + z)^n
  try a = fun t in int: bound*y^t*z^(n - t)/2
  proof {
    have less: sum(t in 0..n: binomial(n, t)*a(t)) <= bound*sum(t in 0..n: binomial(n, t)*y^t*z^(n - t)) {
      pointwise
      only each(t), binomial.range(n, t)
      by arithmetic
    }
    only less, binomial.theorem(n, y, z)
    by arithmetic
  }

claim binomial.sauer "The bound (e*n/m)^m that goes with Sauer's lemma"
  for n, m in int
  given 1 <= m <= n
  show sum(t in 0..m: binomial(n, t)) <= (exp(1)*n/m)^m
  proof {
    let y = m/n
    have range: 0 < y <= 1 { by arithmetic }
    have low: sum(t in 0..m: binomial(n, t)) == sum(t in 0..n: binomial(n, t)*[t <= m]) {
      let term = fun t in int: binomial(n, t)*[t <= m]
      have kept: sum(t in 0..m: binomial(n, t)) == sum(t in 0..m: term(t)) { pointwise  by arithmetic }
      have rest: sum(t in m + 1..n: term(t)) == 0 { pointwise  by arithmetic }
      only given, kept, rest, range.split(0, m, n, term)
      by arithmetic
    }
    have each: forall t in 0..n: [t <= m] <= y^(-m)*y^t*1^(n - t) { only range }
    have positive: y^(-m) > 0 { only range }
    have growth: y^(-m)*(y + 1)^n <= (exp(1)*n/m)^m { only given, y, range }
    have tilted: sum(t in 0..n: binomial(n, t)*[t <= m]) <= y^(-m)*(y + 1)^n {
      only given, range, each, positive, binomial.tilted(n, fun t in int: [t <= m], y, 1, y^(-m))
      by linear
    }
    only low, tilted, growth
    by arithmetic
  }

claim binomial.upper "A binomial coefficient is at most (e*n/k)^k"
  for n, k in int
  given 1 <= k <= n
  show binomial(n, k) <= (exp(1)*n/k)^k
  proof {
    have each: forall t in 0..k: 0 <= binomial(n, t) { use binomial.range(n, t)  by logic }
    use binomial.sauer(n, k), range.member(0, k, fun t in int: binomial(n, t), k)
    by linear
  }

claim binomial.lower "A binomial coefficient is at least (n/k)^k"
  for n, k in int
  given 1 <= k <= n
  show binomial(n, k) >= (n/k)^k
  proof {
    induction on k
    case k == 1 { only given, binomial.edges(n, k) }
    have later: k >= 2 { by arithmetic }
    have before: binomial(n - 1, k - 1) >= ((n - 1)/(k - 1))^(k - 1) { only given, later, ih(n - 1, k - 1)  by arithmetic }
    have bases: 0 < n/k <= (n - 1)/(k - 1) { only given, later  by arithmetic }
    have powers: (n/k)^(k - 1) <= ((n - 1)/(k - 1))^(k - 1) { only given, bases, exponent.base(n/k, (n - 1)/(k - 1), k - 1)  by arithmetic }
    only given, before, powers, binomial.absorption(n, k), number.power(n/k, k)
    by arithmetic
  }

claim binomial.below-power "A binomial coefficient is at most n^k"
  for n, k in natural
  show binomial(n, k) <= n^k
  proof {
    induction on k
    case k == 0 { only binomial.edges(n, k), number.power(n, k)  by arithmetic }
    have later: k >= 1 { by arithmetic }
    have signs: binomial(n, k) >= 0 and binomial(n, k - 1) >= 0 { only binomial.range(n, k), binomial.range(n, k - 1)  by logic }
    have step: binomial(n, k) <= n*binomial(n, k - 1) { only later, signs, binomial.next(n, k)  by arithmetic }
    have earlier: binomial(n, k - 1) <= n^(k - 1) { only later, ih(n, k - 1)  by linear }
    only later, step, earlier, number.power(n, k)
    by arithmetic
  }

claim binomial.sauer-power "There are at most n^k + 1 sets of at most k members"
  for n, k in natural
  show sum(t in 0..k: binomial(n, t)) <= n^k + 1
  proof {
    induction on k
    let row = fun t in int: binomial(n, t)
    case k <= 1 {
      only binomial.edges(n, 0), binomial.edges(n, 1), range.sum(0, k, row), range.sum(0, k - 1, row), range.sum(0, -1, row),
        number.power(n, k), number.power(n, k - 1)
      by logic
    }
    have later: k >= 2 { by arithmetic }
    have signs: binomial(n, k) >= 0 and binomial(n, k - 1) >= 0 and (n == 0 implies binomial(n, k) == 0 and n^(k - 1) == 0) {
      only later, binomial.range(n, k), binomial.range(n, k - 1), number.power(n, k - 1)
      by logic
    }
    have step: binomial(n, k) <= (n - 1)*n^(k - 1) {
      case n == 0 { only signs  by arithmetic }
      have n >= 1 { by arithmetic }
      have binomial(n, k) <= (n - 1)*binomial(n, k - 1) { only later, signs, binomial.next(n, k)  by arithmetic }
      use binomial.below-power(n, k - 1)
      by arithmetic
    }
    only later, step, ih(n, k - 1), range.sum(0, k, row), number.power(n, k)
    by arithmetic
  }

claim binomial.few-sets "There are at most (n + 1)^k sets of at most k members"
  for n, k in natural
  show sum(t in 0..k: binomial(n, t)) <= (n + 1)^k
  proof {
    induction on k
    case k == 0 {
      use binomial.edges(n, 0), range.sum(0, k, fun t in int: binomial(n, t)),
        range.sum(0, k - 1, fun t in int: binomial(n, t)), number.power(n + 1, k)
      by logic
    }
    have later: k >= 1 { by arithmetic }
    have last: forall t in 0..k - 1: 0 <= binomial(n, t) { use binomial.range(n, t)  by logic }
    have member: binomial(n, k - 1) <= sum(t in 0..k - 1: binomial(n, t)) {
      use range.member(0, k - 1, fun t in int: binomial(n, t), k - 1)
      by linear
    }
    have step: binomial(n, k) <= n*binomial(n, k - 1) {
      only later, binomial.next(n, k), binomial.range(n, k), binomial.range(n, k - 1)
      by arithmetic
    }
    only member, step, ih(n, k - 1), range.sum(0, k, fun t in int: binomial(n, t)), number.power(n + 1, k)
    by arithmetic
  }

claim binomial.markov "Markov's inequality for exp(s*t) under the binomial distribution"
  for n in natural, q, s, k in real, c(int) in bool
  given 0 <= q <= 1
  given side: forall t in 0..n: c(t) implies s*t >= s*k
  show sum(t in 0..n where c(t): binomial(n, t)*q^t*(1 - q)^(n - t)) <= exp(-s*k)*(q*exp(s) + 1 - q)^n
  try c = fun t in int: s*t >= s*k
  proof {
    have each: forall t in 0..n: [c(t)]*q^t*(1 - q)^(n - t) <= exp(-s*k)*(q*exp(s))^t*(1 - q)^(n - t) {
      have within: 0 <= t <= n { by arithmetic }
      have signs: q^t >= 0 and (1 - q)^(n - t) >= 0 { only given, within }
      have split: (q*exp(s))^t == q^t*exp(s*t) { only within, power.product(q, exp(s), t), exp.multiple(s, t) }
      have above: [c(t)] <= exp(-s*k)*exp(s*t) { only within, side(t) }
      only signs, split, above
      by arithmetic
    }
    have signs: q*exp(s) >= 0 and exp(-s*k) >= 0 { only given }
    have tilted: sum(t in 0..n: binomial(n, t)*([c(t)]*q^t*(1 - q)^(n - t))) <= exp(-s*k)*(q*exp(s) + (1 - q))^n {
      only given, each, signs, binomial.tilted(n, fun t in int: [c(t)]*q^t*(1 - q)^(n - t), q*exp(s), 1 - q, exp(-s*k))
      by linear
    }
    only tilted
    by linear
  }

claim binomial.upper-tail "Hoeffding's bound on the upper tail of the binomial distribution"
  for n in natural, q, k in real
  given 0 <= q <= 1 and n >= 1 and k >= n*q
  show sum(t in 0..n where t >= k: binomial(n, t)*q^t*(1 - q)^(n - t)) <= exp(-2*(k - n*q)^2/n)
  proof {
    have side: forall t in 0..n: t >= k implies (4*(k - n*q)/n)*t >= (4*(k - n*q)/n)*(k) { only given }
    have markov: sum(t in 0..n where t >= k: binomial(n, t)*q^t*(1 - q)^(n - t))
        <= exp(-(4*(k - n*q)/n)*(k))*(q*exp((4*(k - n*q)/n)) + 1 - q)^n {
      only given, side, binomial.markov(n, q, (4*(k - n*q)/n), k, fun t in int: t >= k)
      by linear
    }
    only given, markov, hoeffding.exponent(n, q, k)
    by arithmetic
  }

claim binomial.lower-tail "Hoeffding's bound on the lower tail of the binomial distribution"
  for n in natural, q, k in real
  given 0 <= q <= 1 and n >= 1 and k <= n*q
  show sum(t in 0..n where t <= k: binomial(n, t)*q^t*(1 - q)^(n - t)) <= exp(-2*(k - n*q)^2/n)
  proof {
    have side: forall t in 0..n: t <= k implies (4*(k - n*q)/n)*t >= (4*(k - n*q)/n)*(k) { only given }
    have markov: sum(t in 0..n where t <= k: binomial(n, t)*q^t*(1 - q)^(n - t))
        <= exp(-(4*(k - n*q)/n)*(k))*(q*exp((4*(k - n*q)/n)) + 1 - q)^n {
      only given, side, binomial.markov(n, q, (4*(k - n*q)/n), k, fun t in int: t <= k)
      by linear
    }
    only given, markov, hoeffding.exponent(n, q, k)
    by arithmetic
  }

claim binomial.chernoff-upper "The multiplicative Chernoff bound on the upper tail of the binomial distribution"
  for n in natural, q, delta in real
  given 0 <= q <= 1 and delta >= 0
  show sum(t in 0..n where t >= (1 + delta)*n*q: binomial(n, t)*q^t*(1 - q)^(n - t)) <= exp(-delta^2*n*q/(2 + delta))
  proof {
    have side: forall t in 0..n: t >= (1 + delta)*n*q implies ln(1 + delta)*t >= ln(1 + delta)*((1 + delta)*n*q) { only given }
    have markov: sum(t in 0..n where t >= (1 + delta)*n*q: binomial(n, t)*q^t*(1 - q)^(n - t))
        <= exp(-ln(1 + delta)*((1 + delta)*n*q))*(q*exp(ln(1 + delta)) + 1 - q)^n {
      only given, side, binomial.markov(n, q, ln(1 + delta), (1 + delta)*n*q, fun t in int: t >= (1 + delta)*n*q)
      by linear
    }
    only given, markov, chernoff.upper-exponent(n, q, delta)
    by arithmetic
  }

claim binomial.chernoff-lower "The multiplicative Chernoff bound on the lower tail of the binomial distribution"
  for n in natural, q, delta in real
  given 0 <= q <= 1 and delta >= 0
  show sum(t in 0..n where t <= (1 - delta)*n*q: binomial(n, t)*q^t*(1 - q)^(n - t)) <= exp(-delta^2*n*q/2)
  proof {
    have side: forall t in 0..n: t <= (1 - delta)*n*q implies (-delta)*t >= (-delta)*((1 - delta)*n*q) { only given }
    have markov: sum(t in 0..n where t <= (1 - delta)*n*q: binomial(n, t)*q^t*(1 - q)^(n - t))
        <= exp(-(-delta)*((1 - delta)*n*q))*(q*exp((-delta)) + 1 - q)^n {
      only given, side, binomial.markov(n, q, (-delta), (1 - delta)*n*q, fun t in int: t <= (1 - delta)*n*q)
      by linear
    }
    only given, markov, chernoff.lower-exponent(n, q, delta)
    by arithmetic
  }

claim binomial.both-tails "Hoeffding's bound on both tails of the binomial distribution"
  for n in natural, q, d in real
  given 0 <= q <= 1 and n >= 1 and d >= 0
  show sum(t in 0..n where abs(t - n*q) >= d: binomial(n, t)*q^t*(1 - q)^(n - t)) <= 2*exp(-2*d^2/n)
  proof {
    have either: sum(t in 0..n where abs(t - n*q) >= d: binomial(n, t)*q^t*(1 - q)^(n - t))
        <= sum(t in 0..n where t >= n*q + d: binomial(n, t)*q^t*(1 - q)^(n - t))
          + sum(t in 0..n where t <= n*q - d: binomial(n, t)*q^t*(1 - q)^(n - t)) {
      pointwise
      have weight: binomial(n, t)*q^t*(1 - q)^(n - t) >= 0 { only given, binomial.range(n, t) }
      only weight
      by arithmetic
    }
    have same: exp(-2*(n*q + d - n*q)^2/n) == exp(-2*d^2/n) == exp(-2*(n*q - d - n*q)^2/n) { by linear }
    only given, either, same, binomial.upper-tail(n, q, n*q + d), binomial.lower-tail(n, q, n*q - d)
    by linear
  }

claim binomial.fair "A count of sets is 2^n times their chance under a fair coin"
  for n in natural, c(int) in bool
  show sum(t in 0..n where c(t): binomial(n, t))
    == 2^n*sum(t in 0..n where c(t): binomial(n, t)*(1/2)^t*(1 - 1/2)^(n - t))
  proof {
    pointwise
    have one: 2^n*(1/2)^t*(1/2)^(n - t) == 1 { only nothing }
    only one
    by arithmetic
  }

claim binomial.large-sets "Few sets have many more than half of the members"
  for n in natural, k in real
  given n >= 1 and k >= n/2
  show sum(t in 0..n where t >= k: binomial(n, t)) <= 2^n*exp(-2*(k - n*(1/2))^2/n)
  proof { only given, binomial.fair(n, fun t in int: t >= k), binomial.upper-tail(n, 1/2, k)  by arithmetic }

claim binomial.small-sets "Few sets have many fewer than half of the members"
  for n in natural, k in real
  given n >= 1 and k <= n/2
  show sum(t in 0..n where t <= k: binomial(n, t)) <= 2^n*exp(-2*(k - n*(1/2))^2/n)
  proof { only given, binomial.fair(n, fun t in int: t <= k), binomial.lower-tail(n, 1/2, k)  by arithmetic }

claim binomial.far-sets "Few sets have far from half of the members"
  for n in natural, d in real
  given n >= 1 and d >= 0
  show sum(t in 0..n where abs(t - n*(1/2)) >= d: binomial(n, t)) <= 2^n*2*exp(-2*d^2/n)
  proof { only given, binomial.fair(n, fun t in int: abs(t - n*(1/2)) >= d), binomial.both-tails(n, 1/2, d)  by arithmetic }

claim binomial.frequency "Hoeffding's bound on the frequency of heads"
  for n in natural, q, eps in real
  given 0 <= q <= 1 and n >= 1 and eps >= 0
  show sum(t in 0..n where abs(t/n - q) >= eps: binomial(n, t)*q^t*(1 - q)^(n - t)) <= 2*exp(-2*n*eps^2)
  proof {
    have terms: sum(t in 0..n where abs(t/n - q) >= eps: binomial(n, t)*q^t*(1 - q)^(n - t))
        == sum(t in 0..n where abs(t - n*q) >= n*eps: binomial(n, t)*q^t*(1 - q)^(n - t)) {
      pointwise
      have same: abs(t/n - q) >= eps iff abs(t - n*q) >= n*eps { only given  by arithmetic }
      only same
      by arithmetic
    }
    have same: exp(-2*(n*eps)^2/n) == exp(-2*n*eps^2) { only given }
    only given, terms, same, binomial.both-tails(n, q, n*eps)
    by arithmetic
  }

claim binomial.exp-mean "The moment generating function of the binomial distribution"
  for n in natural, y, z, s in real
  show sum(t in 0..n: binomial(n, t)*y^t*z^(n - t)*exp(s*t)) == (y*exp(s) + z)^n
  proof {
    have terms: sum(t in 0..n: binomial(n, t)*y^t*z^(n - t)*exp(s*t))
        == sum(t in 0..n: binomial(n, t)*(y*exp(s))^t*z^(n - t)) {
      pointwise
      have split: (y*exp(s))^t == y^t*exp(s*t) or t < 0 { only power.product(y, exp(s), t), exp.multiple(s, t) }
      only split
      by arithmetic
    }
    only terms, binomial.theorem(n, y*exp(s), z)
    by arithmetic
  }

claim binomial.moments "The terms of the binomial distribution, its total and its first two moments"
  for n in natural, q in real
  given 0 <= q <= 1
  show (forall t in 0..n: binomial(n, t)*q^t*(1 - q)^(n - t) >= 0)
    and sum(t in 0..n: binomial(n, t)*q^t*(1 - q)^(n - t)) == 1
    and sum(t in 0..n: t*binomial(n, t)*q^t*(1 - q)^(n - t)) == n*q
    and sum(t in 0..n: t^2*binomial(n, t)*q^t*(1 - q)^(n - t)) == n*q*(1 - q) + (n*q)^2
  proof {
    have signs: forall t in 0..n: binomial(n, t)*q^t*(1 - q)^(n - t) >= 0 {
      have binomial(n, t) >= 0 { use binomial.range(n, t)  by logic }
      have q^t >= 0 and (1 - q)^(n - t) >= 0
      by arithmetic
    }
    have one: forall m in natural: (q + (1 - q))^m == 1 { only nothing }
    have moments: sum(t in 0..n: binomial(n, t)*q^t*(1 - q)^(n - t)) == 1
        and sum(t in 0..n: t*binomial(n, t)*q^t*(1 - q)^(n - t)) == n*q
        and sum(t in 0..n: t^2*binomial(n, t)*q^t*(1 - q)^(n - t)) == n*q*(1 - q) + (n*q)^2 {
      have n == 0 or n == 1 or n >= 2 { by logic }
      use one(n), one(n - 1), one(n - 2), binomial.theorem(n, q, 1 - q), binomial.mean(n, q, 1 - q), binomial.second-moment(n, q, 1 - q)
      by arithmetic
    }
    only signs, moments
    by logic
  }

claim binomial.term "One term of the binomial distribution is at most 1"
  for n, k in int, q in real
  given 0 <= q <= 1 and 0 <= k <= n
  show binomial(n, k)*q^k*(1 - q)^(n - k) <= 1
  proof { only given, binomial.moments(n, q), range.member(0, n, fun t in int: binomial(n, t)*q^t*(1 - q)^(n - t), k)  by linear }

claim binomial.mean-tail "Markov's inequality for the binomial distribution"
  for n in natural, q, k in real
  given 0 <= q <= 1 and k > 0
  show sum(t in 0..n where t >= k: binomial(n, t)*q^t*(1 - q)^(n - t)) <= n*q/k
  proof {
    use binomial.moments(n, q)
    have terms: k*sum(t in 0..n where t >= k: binomial(n, t)*q^t*(1 - q)^(n - t)) <= sum(t in 0..n: t*binomial(n, t)*q^t*(1 - q)^(n - t)) {
      pointwise
      have binomial(n, t)*q^t*(1 - q)^(n - t) >= 0 { by logic }
      by arithmetic
    }
    by arithmetic
  }

claim binomial.chebyshev "Chebyshev's inequality for the binomial distribution"
  for n in natural, q, d in real
  given 0 <= q <= 1 and d > 0
  show sum(t in 0..n where abs(t - n*q) >= d: binomial(n, t)*q^t*(1 - q)^(n - t)) <= n*q*(1 - q)/d^2
  proof {
    use binomial.moments(n, q)
    have terms: d^2*sum(t in 0..n where abs(t - n*q) >= d: binomial(n, t)*q^t*(1 - q)^(n - t))
        <= sum(t in 0..n: (t - n*q)^2*binomial(n, t)*q^t*(1 - q)^(n - t)) {
      pointwise
      have sign: binomial(n, t)*q^t*(1 - q)^(n - t) >= 0 { by logic }
      have far: d^2*[abs(t - n*q) >= d] <= (t - n*q)^2 { only given  by arithmetic }
      only sign, far
      by arithmetic
    }
    by arithmetic
  }

claim binomial.entropy-term "A binomial coefficient is at most exp of n times the entropy of k/n"
  for n, k in int
  given 1 <= k < n
  show binomial(n, k) <= exp(-k*ln(k/n) - (n - k)*ln(1 - k/n))
  proof {
    let q = k/n
    have range: 0 < q < 1 { by arithmetic }
    have weight: q^k*(1 - q)^(n - k)*exp(-k*ln(q) - (n - k)*ln(1 - q)) == 1 { only range }
    have binomial(n, k) <= exp(-k*ln(q) - (n - k)*ln(1 - q)) {
      only given, range, weight, binomial.term(n, k, q), exp.positive(-k*ln(q) - (n - k)*ln(1 - q))
      by arithmetic
    }
    by logic
  }

claim binomial.entropy "The volume of a Hamming ball is at most exp of n times the entropy of m/n"
  for n, m in int
  given 1 <= m and 2*m <= n
  show sum(t in 0..m: binomial(n, t)) <= exp(-m*ln(m/n) - (n - m)*ln(1 - m/n))
  proof {
    let q = m/n
    let bound = exp(-m*ln(q) - (n - m)*ln(1 - q))
    let term = fun t in int: binomial(n, t)*q^t*(1 - q)^(n - t)
    have range: 0 < q <= 1/2 { by arithmetic }
    have low: sum(t in 0..m: binomial(n, t)) <= bound*sum(t in 0..m: term(t)) {
      pointwise
      have order: ln(q) <= ln(1 - q) { only range, ln.order(q, 1 - q)  by arithmetic }
      let gain = (m - t)*(ln(1 - q) - ln(q))
      have weight: bound*q^t*(1 - q)^(n - t) == exp(gain) { only range, bound, gain }
      have early: t <= m { by linear }
      have large: exp(gain) >= 1 { only early, order, gain, exp.tangent(gain)  by arithmetic }
      only given, weight, large, binomial.range(n, t)
      by arithmetic
    }
    have rest: 0 <= sum(t in m + 1..n: term(t)) { pointwise  only given, range, binomial.range(n, t)  by arithmetic }
    have whole: sum(t in 0..n: term(t)) == 1 { only given, range, binomial.moments(n, q)  by linear }
    have within: sum(t in 0..m: binomial(n, t)) <= bound {
      only given, bound, low, rest, whole, range.split(0, m, n, term), exp.positive(-m*ln(q) - (n - m)*ln(1 - q))
      by arithmetic
    }
    only within, bound, q
    by logic
  }

claim series.exp-term-binomial "A term of the series of exp, against one of a binomial power"
  for n, k, m in natural, h in real
  given h >= 0 and k <= n
  show 0 < product(t in 1..k: t) and (m*h)^k <= binomial(m + n, k)*h^k*product(t in 1..k: t)
  proof {
    induction on k
    use range.product(1, k, fun t in int: t)
    case k == 0 { use binomial.edges(m + n, k)  by arithmetic }
    have later: k >= 1 { by linear }
    let before = binomial(m + n, k - 1)*h^(k - 1)*product(t in 1..k - 1: t)
    have step: binomial(m + n, k)*h^k*product(t in 1..k: t) == (m + n - k + 1)*h*before {
      only later, before, range.product(1, k, fun t in int: t), binomial.next(m + n, k), number.power(h, k)
      by arithmetic
    }
    have earlier: 0 < product(t in 1..k - 1: t) and (m*h)^(k - 1) <= before { only given, later, before, ih(n, k - 1, m, h)  by linear }
    have sign: 0 <= (m*h)^(k - 1) { only given, later, power.order(m*h, m*h, k - 1)  by arithmetic }
    have 0 < product(t in 1..k: t) { only later, earlier, range.product(1, k, fun t in int: t)  by arithmetic }
    have (m*h)^k <= (m + n - k + 1)*h*before { only given, later, earlier, sign, number.power(m*h, k)  by arithmetic }
    by linear
  }

claim series.exp "The series of exp stays below it"
  for n in natural, y in real
  given y >= 0
  show sum(t in 0..n: y^t/product(s in 1..t: s)) <= exp(y)
  proof {
    let total = sum(t in 0..n: y^t/product(s in 1..t: s))
    case total <= exp(y) { by arithmetic }
    let excess = ln(total) - y
    have above: total > 0 and excess > 0 { use exp.positive(y), ln.order(exp(y), total), ln.exp(y)  by arithmetic }
    obtain m in int where large: m > y*n/excess and m >= 1 { witness max(1, floor(y*n/excess) + 1)  only nothing  by linear }
    obtain h in real where part: y == m*h and h >= 0 { witness y/m  only given, large  by arithmetic }
    let term = fun t in int: binomial(m + n, t)*h^t*1^(m + n - t)
    have low: total <= sum(t in 0..n: term(t)) {
      have sum(t in 0..n: y^t/product(s in 1..t: s)) <= sum(t in 0..n: term(t)) {
        pointwise
        have same: y^t == (m*h)^t and 1^(m + n - t) == 1 { only part, large, power.real(1, m + n - t), ln.one, exp.zero  by logic }
        only part, large, same, series.exp-term-binomial(n, t, m, h)
        by arithmetic
      }
      by linear
    }
    have rest: 0 <= sum(t in n + 1..m + n: term(t)) {
      pointwise
      only part, large, binomial.range(m + n, t), power.order(h, h, t)
      by arithmetic
    }
    have whole: total <= (h + 1)^(m + n) { only large, low, rest, range.split(0, n, m + n, term), binomial.theorem(m + n, h, 1)  by linear }
    have logs: ln(total) <= (m + n)*ln(h + 1) { only part, above, whole, ln.power(h + 1, m + n), ln.order(total, (h + 1)^(m + n))  by linear }
    have near: ln(total) <= (m + n)*h { only large, part, logs, ln.tangent(h + 1)  by arithmetic }
    only given, excess, above, large, part, near
    by arithmetic
  }
