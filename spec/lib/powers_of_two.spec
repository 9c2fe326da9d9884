rocheck 1

# Whole powers of 2, which count the points of subcubes and the leaves of trees.

import analysis

claim two.power "A power of 2 is positive: it is 1 at 0, and at least 2 above that"
  for m in int
  show 2^m > 0 and (m == 0 implies 2^m == 1) and (m >= 1 implies 2^m >= 2)
  proof {
    only ln.power(2, m), exponent.order(2, 1, m), exponent.order(2, m, 0), exponent.order(2, 0, m)
    by arithmetic
  }

claim two.order "A higher power of 2 is at least twice as large"
  for m, n in int
  show (m <= n iff 2^m <= 2^n) and (m < n implies 2*2^m <= 2^n)
  proof { only exponent.order(2, m, n), exponent.order(2, m + 1, n), exponent.sum(2, m, 1)  by linear }

claim two.bases "Powers of 4, 1/2 and 1/4 are powers of 2"
  for a in real
  show 4^a == 2^(2*a) and (1/2)^a == 2^(-a) and (1/4)^a == 2^(-2*a)
  proof {
    have logs: a*ln(4) == 2*a*ln(2) and a*ln(1/2) == -a*ln(2) and a*ln(1/4) == -2*a*ln(2) {
      only ln.product(2, 2), ln.product(2, 1/2), ln.product(4, 1/4), ln.one  by arithmetic
    }
    only logs, power.real(4, a), power.real(1/2, a), power.real(1/4, a),
      power.real(2, 2*a), power.real(2, -a), power.real(2, -2*a)
    by linear
  }

claim two.doubled "Doubling the base multiplies by a power of 2"
  for large, small in real, m in natural
  given large == 2*small
  show large^m == 2^m * small^m
  try large = 2*small
  proof { only given, power.product(2, small, m)  by linear }
