rocheck 1

# Binomial coefficients, the binomial theorem, and the moments of the binomial distribution.

import powers
import ranges

claim binomial.range "A binomial coefficient is positive within the triangle, and 0 outside"
  for n in natural, k in int
  show if 0 <= k <= n then binomial(n, k) >= 1 else binomial(n, k) == 0
  proof { induction on n  only binomial.pascal(n, k), ih(n - 1, k), ih(n - 1, k - 1)  by logic }

claim binomial.edges "The edges of Pascal's triangle"
  for n in natural, k in int
  show (k == 0 or k == n implies binomial(n, k) == 1) and (k == 1 or k == n - 1 implies binomial(n, k) == n)
  proof {
    induction on n
    only binomial.pascal(n, k), ih(n - 1, k), ih(n - 1, k - 1), binomial.range(n - 1, k), binomial.range(n - 1, k - 1)
    by logic
  }

claim binomial.symmetric "Choosing k things is leaving out the other n - k"
  for n in natural, k in int
  show binomial(n, k) == binomial(n, n - k)
  proof {
    induction on n
    only binomial.pascal(n, k), binomial.pascal(n, n - k), ih(n - 1, k), ih(n - 1, k - 1),
      binomial.range(n, k), binomial.range(n, n - k), binomial.edges(n, k), binomial.edges(n, n - k)
    by logic
  }

claim binomial.next "A binomial coefficient, from its left neighbour"
  for n in natural, k in int
  show k*binomial(n, k) == (n - k + 1)*binomial(n, k - 1)
  proof {
    induction on n
    case n == 0 or k <= 1 {
      only binomial.range(n, k), binomial.range(n, k - 1), binomial.edges(n, k), binomial.edges(n, k - 1)
      by arithmetic
    }
    only binomial.pascal(n, k), binomial.pascal(n, k - 1), ih(n - 1, k), ih(n - 1, k - 1)
    by arithmetic
  }

claim binomial.absorption "A committee with a chair, counted in two ways"
  for n, k in int
  given n >= 1
  show k*binomial(n, k) == n*binomial(n - 1, k - 1)
  proof {
    case k <= 0 { only given, binomial.range(n, k), binomial.range(n - 1, k - 1)  by arithmetic }
    only given, binomial.pascal(n, k), binomial.next(n - 1, k)
    by arithmetic
  }

claim binomial.row-step "A row of Pascal's triangle against any weights, from the row above"
  for n in natural, a(int) in real
  show sum(t in 0..n + 1: binomial(n + 1, t)*a(t)) == sum(t in 0..n: binomial(n, t)*(a(t) + a(t + 1)))
  proof {
    let left = fun t in int: binomial(n, t)*a(t)
    let right = fun t in int: binomial(n, t - 1)*a(t)
    have both: sum(t in 0..n + 1: binomial(n + 1, t)*a(t)) == sum(t in 0..n + 1: left(t) + right(t)) {
      pointwise
      only binomial.pascal(n + 1, t), binomial.edges(n, t), binomial.range(n, t - 1)
      by arithmetic
    }
    only both, range.sum(0, n + 1, left), binomial.range(n, n + 1), binomial.range(n, -1),
      range.split(0, 0, n + 1, right), range.sum(0, 0, right), range.sum(0, -1, right),
      range.shift(1, n + 1, -1, right)
    by arithmetic
  }

claim binomial.theorem "The binomial theorem"
  for n in natural, y, z in real
  show sum(t in 0..n: binomial(n, t)*y^t*z^(n - t)) == (y + z)^n
  proof {
    induction on n
    case n == 0 { use binomial.edges(0, 0) }
    have terms: sum(t in 0..n - 1: binomial(n - 1, t)*(y^t*z^(n - t) + y^(t + 1)*z^(n - 1 - t)))
        == (y + z)*sum(t in 0..n - 1: binomial(n - 1, t)*y^t*z^(n - 1 - t)) {
      pointwise
      only number.power(y, t + 1), number.power(z, n - t)
      by arithmetic
    }
    have same: sum(t in 0..n - 1: binomial(n - 1, t)*y^(t + 1)*z^(n - (t + 1)))
        == sum(t in 0..n - 1: binomial(n - 1, t)*y^(t + 1)*z^(n - 1 - t)) { by linear }
    only terms, same, ih(n - 1, y, z), binomial.row-step(n - 1, fun t in int: y^t*z^(n - t)), number.power(y + z, n)
    by arithmetic
  }

claim binomial.row "A row of Pascal's triangle adds up to 2^n"
  for n in natural
  show sum(t in 0..n: binomial(n, t)) == 2^n
  proof {
    induction on n
    case n == 0 { only binomial.edges(0, 0), range.sum(0, n, fun t in int: binomial(n, t)), range.sum(0, -1, fun t in int: binomial(n, t))  by logic }
    only ih(n - 1), binomial.row-step(n - 1, fun t in int: 1), number.power(2, n)
    by arithmetic
  }

claim binomial.chair "A row of Pascal's triangle against the weights t*a(t)"
  for n in natural, a(int) in real
  show sum(t in 0..n: t*binomial(n, t)*a(t)) == n*sum(t in 0..n - 1: binomial(n - 1, t)*a(t + 1))
  proof {
    let term = fun t in int: t*binomial(n, t)*a(t)
    have rest: sum(t in 0..n - 1: term(t + 1)) == n*sum(t in 0..n - 1: binomial(n - 1, t)*a(t + 1)) {
      pointwise
      only binomial.absorption(n, t + 1)
      by arithmetic
    }
    only rest, range.split(0, 0, n, term), range.sum(0, 0, term), range.sum(0, -1, term), range.shift(1, n, -1, term)
    by arithmetic
  }

claim binomial.mean "The mean of the binomial distribution"
  for n in natural, y, z in real
  show sum(t in 0..n: t*binomial(n, t)*y^t*z^(n - t)) == (if n == 0 then 0 else n*y*(y + z)^(n - 1))
  proof {
    have terms: sum(t in 0..n - 1: binomial(n - 1, t)*y^(t + 1)*z^(n - (t + 1)))
        == y*sum(t in 0..n - 1: binomial(n - 1, t)*y^t*z^(n - 1 - t)) {
      pointwise
      only number.power(y, t + 1)
      by arithmetic
    }
    only terms, binomial.chair(n, fun t in int: y^t*z^(n - t)), binomial.theorem(n - 1, y, z)
    by arithmetic
  }

claim binomial.second-moment "The second moment of the binomial distribution"
  for n in natural, y, z in real
  show sum(t in 0..n: t^2*binomial(n, t)*y^t*z^(n - t))
    == (if n == 0 then 0 else n*y*(y + z)^(n - 1)) + (if n <= 1 then 0 else n*(n - 1)*y^2*(y + z)^(n - 2))
  proof {
    have terms: sum(t in 0..n - 1: binomial(n - 1, t)*(t + 1)*y^(t + 1)*z^(n - (t + 1)))
        == y*sum(t in 0..n - 1: (t + 1)*binomial(n - 1, t)*y^t*z^(n - 1 - t)) {
      pointwise
      only number.power(y, t + 1)
      by arithmetic
    }
    only terms, binomial.chair(n, fun t in int: t*y^t*z^(n - t)), binomial.theorem(n - 1, y, z),
      binomial.mean(n - 1, y, z)
    by arithmetic
  }

claim binomial.vandermonde "Vandermonde's identity"
  for m, n in natural, k in int
  show sum(t in 0..m: binomial(m, t)*binomial(n, k - t)) == binomial(m + n, k)
  proof {
    induction on m
    case m == 0 { use binomial.edges(0, 0) }
    have terms: sum(t in 0..m - 1: binomial(m - 1, t)*(binomial(n, k - t) + binomial(n, k - (t + 1))))
        == sum(t in 0..m - 1: binomial(m - 1, t)*binomial(n + 1, k - t)) {
      pointwise
      only binomial.pascal(n + 1, k - t), binomial.range(n, k - t), binomial.range(n, k - t - 1),
        binomial.edges(n, k - t)
      by arithmetic
    }
    only terms, ih(m - 1, n + 1, k), binomial.row-step(m - 1, fun t in int: binomial(n, k - t))
    by arithmetic
  }

claim binomial.squares "The squares of a row of Pascal's triangle"
  for n in natural
  show sum(t in 0..n: binomial(n, t)^2) == binomial(2*n, n)
  proof {
    have terms: sum(t in 0..n: binomial(n, t)^2) == sum(t in 0..n: binomial(n, t)*binomial(n, n - t)) {
      pointwise
      only binomial.symmetric(n, t)
      by arithmetic
    }
    only terms, binomial.vandermonde(n, n, n)
    by arithmetic
  }

claim binomial.partial-row "A part of a row of Pascal's triangle adds up to at most 2^n"
  for n, m in natural
  show 1 <= sum(t in 0..m: binomial(n, t)) <= 2^n
  proof {
    let entry = fun t in int: binomial(n, t)
    have signs: forall t in int: 0 <= entry(t) and (t > n implies entry(t) == 0) { only binomial.range(n, t)  by arithmetic }
    have row: sum(t in 0..n: entry(t)) == 2^n { only binomial.theorem(n, 1, 1) }
    have rest: 0 <= sum(t in m + 1..n: entry(t)) { pointwise  only signs(t)  by arithmetic }
    have past: sum(t in n + 1..m: entry(t)) == 0 { pointwise  only signs(t)  by arithmetic }
    have first: entry(0) <= sum(t in 0..m: entry(t)) { use range.member(0, m, entry, 0)  by logic }
    only row, rest, past, first, range.split(0, m, n, entry), range.split(0, n, m, entry), binomial.edges(n, 0)
    by arithmetic
  }

claim binomial.vandermonde-up-to "Vandermonde's identity, with the sum ending at k"
  for m, n, k in natural
  show sum(t in 0..k: binomial(m, t)*binomial(n, k - t)) == binomial(m + n, k)
  proof {
    let term = fun t in int: binomial(m, t)*binomial(n, k - t)
    have sum(t in m + 1..m + k: term(t)) == 0 { pointwise  only given, binomial.range(m, t)  by logic }
    have sum(t in k + 1..m + k: term(t)) == 0 { pointwise  only given, binomial.range(n, k - t)  by logic }
    use binomial.vandermonde(m, n, k), range.split(0, m, m + k, term), range.split(0, k, m + k, term)
    by arithmetic
  }

claim binomial.factorials "A binomial coefficient is a quotient of factorials"
  for n, k in int
  given 0 <= k <= n
  show binomial(n, k)*product(t in 1..k: t)*product(t in 1..n - k: t) == product(t in 1..n: t)
  proof {
    induction on k
    let factor = fun t in int: t
    case k == 0 {
      have same: product(t in 1..n - k: t) == product(t in 1..n: t) { by linear }
      only given, same, binomial.edges(n, k), range.product(1, k, factor)
      by arithmetic
    }
    only given, ih(n - 1, k - 1), binomial.absorption(n, k), range.product(1, k, factor), range.product(1, n, factor)
    by arithmetic
  }

claim binomial.two-ends "Two ends of a row of Pascal's triangle that meet when one is mirrored"
  for n, m in int
  given 0 <= m <= n
  show sum(t in 0..m: binomial(n, t)) + sum(t in 0..n - m - 1: binomial(n, t)) == 2^n
  proof {
    let entry = fun t in int: binomial(n, t)
    have mirrored: sum(t in 0..n - m - 1: entry(n - t)) == sum(t in 0..n - m - 1: entry(t)) {
      pointwise
      only given, binomial.symmetric(n, t)
      by arithmetic
    }
    only given, mirrored, binomial.row(n), range.split(0, m, n, entry), range.reverse(m + 1, n, n, entry)
    by linear
  }

claim binomial.nearer "Of two entries in a row of Pascal's triangle, that nearer the middle is the larger"
  for n, k, m in int
  given n >= 0 and abs(2*m - n) <= abs(2*k - n)
  show binomial(n, k) <= binomial(n, m)
  proof {
    have rising: forall r, s in int: 0 <= r <= s and 2*s <= n implies binomial(n, r) <= binomial(n, s) {
      induction on s - r
      case s == r { by linear }
      have later: 1 <= s and 2*s <= n { by linear }
      have binomial(n, s - 1) <= binomial(n, s) { only later, binomial.next(n, s), binomial.range(n, s - 1)  by arithmetic }
      use ih(r, s - 1)
      by linear
    }
    only given, rising(min(k, n - k), min(m, n - m)), binomial.range(n, k), binomial.range(n, m),
      binomial.symmetric(n, k), binomial.symmetric(n, m)
    by linear
  }

claim binomial.partial-step "A part of a row of Pascal's triangle, from two parts of the row above"
  for n, m in int
  given n >= 1
  show sum(t in 0..m: binomial(n, t)) == sum(t in 0..m: binomial(n - 1, t)) + sum(t in 0..m - 1: binomial(n - 1, t))
  proof {
    induction on m + 1
    let above = fun t in int: binomial(n - 1, t)
    only given, ih(n, m - 1), range.sum(0, m, fun t in int: binomial(n, t)), range.sum(0, m, above), range.sum(0, m - 1, above),
      range.sum(0, m - 2, above), binomial.pascal(n, m), binomial.edges(n - 1, m)
    by linear
  }
