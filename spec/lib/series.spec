rocheck 1

# Bounds on the sums that come up most often. The prover finds geometric sums by itself.

import ranges

claim harmonic.upper "The harmonic sum is at most 1 + ln n"
  for n in int
  given n >= 1
  show sum(t in 1..n: 1/t) <= 1 + ln(n)

claim harmonic.lower "The harmonic sum is at least ln(n + 1)"
  for n in natural
  show sum(t in 1..n: 1/t) >= ln(n + 1)

claim series.inverse-squares "The inverse squares add up to less than 2"
  for n in natural
  show sum(t in 1..n: 1/t^2) <= 2 - 2/(n + 1)

claim series.inverse-squares-tail "The tail of the inverse squares"
  for m, n in int
  given 2 <= m <= n + 1
  show sum(t in m..n: 1/t^2) <= 1/(m - 1) - 1/n

claim series.inverse-roots "The inverse roots add up to about 2*sqrt(n)"
  for n in natural
  show 2*sqrt(n + 1) - 2 <= sum(t in 1..n: 1/sqrt(t)) <= 2*sqrt(n)

claim series.logarithms "The logarithm of a factorial, to within its own logarithm"
  for n in int
  given n >= 1
  show n*ln(n) - n + 1 <= sum(t in 1..n: ln(t)) <= (n + 1)*ln(n) - n + 1

claim factorial.lower "A factorial is at least (n/e)^n"
  for n in int
  given n >= 1
  show product(t in 1..n: t) >= (n/exp(1))^n
  proof {
    have positive: product(t in 1..n: t) > 0
    have ln(product(t in 1..n: t)) == sum(t in 1..n: ln(t)) { only given }
    use series.logarithms(n)
  }

claim harmonic.upper-from-zero "The harmonic sum is at most 1 + ln(n + 1), also where it is empty"
  for n in natural
  show sum(t in 1..n: 1/t) <= 1 + ln(n + 1)
  proof { case n >= 1 { use harmonic.upper(n) } }
