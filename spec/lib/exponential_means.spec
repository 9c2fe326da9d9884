rocheck 1

# Hoeffding's lemma for a variable in any interval, whose ends a and b may come in either order.

import analysis
import hoeffding

def exp_chord(a, b, y in real) = exp(a) + (if a == b then 0 else (exp(b) - exp(a))/(b - a))*(y - a)

claim hoeffding.interval "exp lies below its chord, and the chord below a multiple of exp"
  for a, b, y in real
  given min(a, b) <= y <= max(a, b)
  show exp(y) <= exp_chord(a, b, y) <= exp(y + (b - a)^2/8)
  proof {
    case a == b { have y == a { by arithmetic }  have (b - a)^2 == 0 { by arithmetic }  by logic }
    have apart: a != b { by arithmetic }
    let q = (y - a)/(b - a)
    have share: 0 <= q <= 1 and y == a + (b - a)*q { only given, apart, q  by arithmetic }
    have ends: exp(b) == exp(a)*exp(b - a) { only exp.sum(a, b - a)  by linear }
    have line: exp_chord(a, b, y) == exp(a)*(1 - q + q*exp(b - a)) { only apart, q, ends  by arithmetic }
    have below: exp(y) == exp(a)*exp((b - a)*q) { only share, exp.sum(a, (b - a)*q)  by linear }
    have above: exp(y + (b - a)^2/8) == exp(a)*exp((b - a)*q + (b - a)^2/8) {
      only share, exp.sum(a, (b - a)*q + (b - a)^2/8)
      by linear
    }
    have unit: exp((b - a)*q) <= 1 - q + q*exp(b - a) <= exp((b - a)*q + (b - a)^2/8) {
      only share, hoeffding.chord(q, b - a), hoeffding.coin(q, b - a)
      by linear
    }
    only line, below, above, unit, exp.positive(a)
    by arithmetic
  }

claim sum.hoeffding "Hoeffding's lemma"
  for w(Finite), Y(Finite), a, b in real
  given each: forall t in Finite: 0 <= w(t) and min(a, b) <= Y(t) <= max(a, b)
  let mu = sum(t in Finite: w(t)*Y(t))
  show sum(t in Finite: w(t)) == 1 implies sum(t in Finite: w(t)*exp(Y(t))) <= exp(mu + (b - a)^2/8)
  try w = fun t in Finite: 1/count(o in Finite: true), Y = fun t in Finite: random(min(a, b), max(a, b))
  proof {
    have one: sum(t in Finite: w(t)) == 1 { by arithmetic }
    have least: min(a, b)*sum(t in Finite: w(t)) <= mu { pointwise  only each(t)  by arithmetic }
    have most: mu <= max(a, b)*sum(t in Finite: w(t)) { pointwise  only each(t)  by arithmetic }
    have chord: sum(t in Finite: w(t)*exp(Y(t))) <= sum(t in Finite: w(t)*exp_chord(a, b, Y(t))) {
      pointwise
      have exp(Y(t)) <= exp_chord(a, b, Y(t)) and 0 <= w(t) { only each(t), hoeffding.interval(a, b, Y(t))  by linear }
      by arithmetic
    }
    have line: sum(t in Finite: w(t)*exp_chord(a, b, Y(t))) == exp_chord(a, b, mu) { only one  by arithmetic }
    have within: min(a, b) <= mu <= max(a, b) { only one, least, most  by arithmetic }
    only chord, line, within, hoeffding.interval(a, b, mu)
    by linear
  }

claim range.hoeffding "Hoeffding's lemma over a range"
  for low, high in int, w(int), Y(int), a, b in real
  given each: forall t in low..high: 0 <= w(t) and min(a, b) <= Y(t) <= max(a, b)
  let mu = sum(t in low..high: w(t)*Y(t))
  show sum(t in low..high: w(t)) == 1 implies sum(t in low..high: w(t)*exp(Y(t))) <= exp(mu + (b - a)^2/8)
  try w = fun t in int: 1/max(1, high + 1 - low), Y = fun t in int: random(min(a, b), max(a, b))
  proof {
    have one: sum(t in low..high: w(t)) == 1 { by arithmetic }
    have least: min(a, b)*sum(t in low..high: w(t)) <= mu { pointwise  only each(t)  by arithmetic }
    have most: mu <= max(a, b)*sum(t in low..high: w(t)) { pointwise  only each(t)  by arithmetic }
    have chord: sum(t in low..high: w(t)*exp(Y(t))) <= sum(t in low..high: w(t)*exp_chord(a, b, Y(t))) {
      pointwise
      have exp(Y(t)) <= exp_chord(a, b, Y(t)) and 0 <= w(t) { only each(t), hoeffding.interval(a, b, Y(t))  by linear }
      by arithmetic
    }
    have line: sum(t in low..high: w(t)*exp_chord(a, b, Y(t))) == exp_chord(a, b, mu) { only one  by arithmetic }
    have within: min(a, b) <= mu <= max(a, b) { only one, least, most  by arithmetic }
    only chord, line, within, hoeffding.interval(a, b, mu)
    by linear
  }
