rocheck 1

# The last step of each tail bound: Markov's inequality for exp(s*total) leaves exp(-s*k) times the
# n-th power of a coin's mean of exp(s*y), and a good choice of s makes that small.

import analysis
import hoeffding

claim tail.power "A bound on one factor, raised to a power"
  for n in natural, a, b, c, y in real
  given 0 < y <= exp(b) and a + n*b <= c
  show exp(a)*y^n <= exp(c)
  proof {
    have power: y^n <= exp(n*b) { only given, exponent.base(y, exp(b), n), exp.multiple(b, n)  by arithmetic }
    only given, power, exp.positive(a), exp.sum(a, n*b), exp.order(a + n*b, c)
    by arithmetic
  }

claim hoeffding.exponent "The exponent in Hoeffding's inequality"
  for n in natural, q, k in real
  given 0 <= q <= 1 and n >= 1
  let s = 4*(k - n*q)/n
  show exp(-s*k)*(q*exp(s) + 1 - q)^n <= exp(-2*(k - n*q)^2/n)
  proof {
    have best: -s*k + n*(s*q + s^2/8) <= -2*(k - n*q)^2/n { only given  by arithmetic }
    only given, best, exp.positive(s), hoeffding.coin(q, s),
      tail.power(n, -s*k, s*q + s^2/8, -2*(k - n*q)^2/n, q*exp(s) + 1 - q)
    by arithmetic
  }

claim chernoff.upper-exponent "The exponent in Chernoff's bound on the upper tail"
  for n in natural, q, delta in real
  given 0 <= q <= 1 and delta >= 0
  let s = ln(1 + delta)
  show exp(-s*((1 + delta)*n*q))*(q*exp(s) + 1 - q)^n <= exp(-delta^2*n*q/(2 + delta))
  proof {
    have rate: delta - (1 + delta)*s <= -delta^2/(2 + delta) { only given }
    have best: -s*((1 + delta)*n*q) + n*(q*delta) <= -delta^2*n*q/(2 + delta) { only given, rate  by arithmetic }
    only given, best, ln.inverse(1 + delta), exp.tangent(q*delta),
      tail.power(n, -s*((1 + delta)*n*q), q*delta, -delta^2*n*q/(2 + delta), q*exp(s) + 1 - q)
    by arithmetic
  }

claim chernoff.lower-exponent "The exponent in Chernoff's bound on the lower tail"
  for n in natural, q, delta in real
  given 0 <= q <= 1 and delta >= 0
  let s = -delta
  show exp(-s*((1 - delta)*n*q))*(q*exp(s) + 1 - q)^n <= exp(-delta^2*n*q/2)
  proof {
    have rate: exp(s) <= 1 - delta + delta^2/2 { only given }
    have best: -s*((1 - delta)*n*q) + n*(q*(exp(s) - 1)) <= -delta^2*n*q/2 { only given, rate  by arithmetic }
    only given, best, exp.positive(s), exp.tangent(q*(exp(s) - 1)),
      tail.power(n, -s*((1 - delta)*n*q), q*(exp(s) - 1), -delta^2*n*q/2, q*exp(s) + 1 - q)
    by arithmetic
  }
