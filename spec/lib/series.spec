rocheck 1

# Bounds on the sums that come up most often. The prover finds geometric sums by itself.

import ranges

claim harmonic.upper "The harmonic sum is at most 1 + ln n"
  for n in int
  given n >= 1
  show sum(t in 1..n: 1/t) <= 1 + ln(n)
  proof {
    induction on n
    use range.sum(1, n, fun t in int: 1/t)
    case n == 1 { use range.sum(1, n - 1, fun t in int: 1/t), ln.one  by logic }
    have later: n >= 2 { by linear }
    have 1/n <= ln(n) - ln(n - 1) { only later, ln.tangent-at(n - 1, n)  by arithmetic }
    use ih(n - 1)
    by linear
  }

claim harmonic.lower "The harmonic sum is at least ln(n + 1)"
  for n in natural
  show sum(t in 1..n: 1/t) >= ln(n + 1)
  proof {
    induction on n
    case n == 0 { only given, range.sum(1, n, fun t in int: 1/t), ln.one  by linear }
    have later: n >= 1 { by linear }
    have step: ln(n + 1) - ln(n) <= 1/n { only later, ln.tangent-at(n + 1, n)  by arithmetic }
    only later, step, range.sum(1, n, fun t in int: 1/t), ih(n - 1)
    by linear
  }

claim series.inverse-squares "The inverse squares add up to less than 2"
  for n in natural
  show sum(t in 1..n: 1/t^2) <= 2 - 2/(n + 1)

claim series.inverse-squares-midpoint "The tail of the inverse squares, by the midpoint rule"
  for m, n in int
  given 0 <= m <= n
  show sum(t in m + 1..n: 1/t^2) <= 2/(2*m + 1) - 2/(2*n + 1)
  proof { induction on n - m  only given, range.sum(m + 1, n, fun t in int: 1/t^2), ih(m, n - 1)  by arithmetic }

claim series.basel "The inverse squares add up to at most 1.645, just above pi^2/6"
  for n in int
  show sum(t in 1..n: 1/t^2) <= 1.645
  proof {
    have first: sum(t in 1..11: 1/t^2) <= 1.645 - 2/23
    case n >= 11 { only first, series.inverse-squares-midpoint(11, n), range.split(1, 11, n, fun t in int: 1/t^2)  by arithmetic }
    have rest: 0 <= sum(t in max(n, 0) + 1..11: 1/t^2) { pointwise  by arithmetic }
    only first, rest, range.split(1, max(n, 0), 11, fun t in int: 1/t^2), range.sum(1, n, fun t in int: 1/t^2)
    by logic
  }

claim series.inverse-squares-tail "The tail of the inverse squares"
  for m, n in int
  given 2 <= m <= n + 1
  show sum(t in m..n: 1/t^2) <= 1/(m - 1) - 1/n

claim series.inverse-roots "The inverse roots add up to about 2*sqrt(n)"
  for n in natural
  show 2*sqrt(n + 1) - 2 <= sum(t in 1..n: 1/sqrt(t)) <= 2*sqrt(n)
  proof {
    induction on n
    use range.sum(1, n, fun t in int: 1/sqrt(t)), number.sqrt(n + 1), number.sqrt(n), number.sqrt(n - 1)
    case n == 0 { by arithmetic }
    have later: n >= 1 { by linear }
    have 2*sqrt(n + 1) - 2*sqrt(n) <= 1/sqrt(n) { only later, number.sqrt(n + 1), number.sqrt(n)  by arithmetic }
    have 1/sqrt(n) <= 2*sqrt(n) - 2*sqrt(n - 1) { only later, number.sqrt(n), number.sqrt(n - 1)  by arithmetic }
    use ih(n - 1)
    by linear
  }

claim series.logarithms "The logarithm of a factorial, to within its own logarithm"
  for n in int
  given n >= 1
  show n*ln(n) - n + 1 <= sum(t in 1..n: ln(t)) <= (n + 1)*ln(n) - n + 1
  proof {
    induction on n
    use range.sum(1, n, fun t in int: ln(t))
    case n == 1 { use range.sum(1, n - 1, fun t in int: ln(t)), ln.one  by logic }
    have n >= 2 { by linear }
    use ih(n - 1), ln.tangent-at(n, n - 1), ln.tangent-at(n - 1, n)
    by linear
  }

claim factorial.lower "A factorial is at least (n/e)^n"
  for n in int
  given n >= 1
  show product(t in 1..n: t) >= (n/exp(1))^n
  proof {
    have positive: product(t in 1..n: t) > 0
    have ln(product(t in 1..n: t)) == sum(t in 1..n: ln(t)) { use range.product-logarithm(1, n, fun t in int: t)  by logic }
    use series.logarithms(n)
  }

claim factorial.exp-term "One term of the series of exp is at most the whole"
  for n in natural, y in real
  given y >= 0
  show y^n <= exp(y)*product(t in 1..n: t)
  proof {
    case n == 0 { only given }
    have later: n >= 1 { by arithmetic }
    have y^n <= exp(y)*(n/exp(1))^n { only given, later }
    use factorial.lower(n), exp.positive(y)
    by arithmetic
  }

claim harmonic.upper-from-zero "The harmonic sum is at most 1 + ln(n + 1), also where it is empty"
  for n in natural
  show sum(t in 1..n: 1/t) <= 1 + ln(n + 1)
  proof { case n >= 1 { use harmonic.upper(n) } }
