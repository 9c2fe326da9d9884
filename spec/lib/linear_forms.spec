rocheck 1

# Weighted sums of the bits of a uniformly random point: their coefficients, and Hoeffding's bound.

import hoeffding
import noise_stability
import product_bounds

# The weight of the true inputs, less its mean.
def centred_form(w(Input) in real, y in Subset) = sum(i in Input: w(i) * ([has(y, i)] - 1/2))
def spread_of_form(w(Input) in real) = sum(i in Input: w(i)^2)

claim form.coefficient "A linear form has coefficients only on the sets of one input"
  for w(Input) in real, S in Subset
  show card(S) == 1 or sum(i in Input: w(i) * [S is singleton(i)]) == 0
  proof {
    case card(S) == 1 { by arithmetic }
    have sum(i in Input: w(i) * [S is singleton(i)]) == sum(i in Input: 0) {
      pointwise at i  use cube.size-one(S, i)  by arithmetic
    }
    by arithmetic
  }

claim form.exponential "Hoeffding's lemma for a linear form"
  for w(Input), mean, e(Subset) in real
  given linear: forall y in Subset: e(y) == mean + centred_form(w, y)
  show average(fun y in Subset: exp(e(y))) <= exp(mean + spread_of_form(w)/8)
  try e = fun y in Subset: mean + centred_form(w, y)
  proof {
    let factor = fun i in Input, bit in bool: exp(w(i) * ([bit] - 1/2))
    let coin = fun i in Input: (1/2) * (factor(i, false) + factor(i, true))
    have split: sum(y in Subset: exp(e(y)))
        == sum(y in Subset: exp(mean) * product(i in Input: factor(i, has(y, i)))) {
      pointwise at y
      only linear(y), exp.sum(mean, centred_form(w, y)), product.exp(fun i in Input: w(i) * ([has(y, i)] - 1/2))
      by linear
    }
    have each: forall i in Input: 0 <= coin(i) <= exp(w(i)^2/8) {
      have low: exp(-w(i)/2) == factor(i, false) and exp(-w(i)/2 + w(i)) == factor(i, true) { only nothing  by linear }
      have high: exp(-w(i)/2 + (w(i)*(1/2) + w(i)^2/8)) == exp(w(i)^2/8) { only nothing  by linear }
      only low, high, hoeffding.coin(1/2, w(i)), exp.positive(w(i)), exp.positive(-w(i)/2),
        exp.sum(-w(i)/2, w(i)), exp.sum(-w(i)/2, w(i)*(1/2) + w(i)^2/8)
      by arithmetic
    }
    have bound: product(i in Input: coin(i)) <= exp(spread_of_form(w)/8) {
      only each, product.order(coin, fun i in Input: exp(w(i)^2/8)), product.exp(fun i in Input: w(i)^2/8)
      by linear
    }
    only split, bound, cube.independent(factor), exp.positive(mean), exp.sum(mean, spread_of_form(w)/8)
    by arithmetic
  }

claim form.tail "Hoeffding's bound for a linear form"
  for w(Input) in real, event(Subset) in bool, s, e in real
  given far: forall y in Subset: event(y) implies centred_form(w, y) >= s
  given range: s >= 0 and (s > 0 or spread_of_form(w) > 0 or e >= 0) and -e * spread_of_form(w) <= 2*s^2
  show average(fun y in Subset: [event(y)]) <= exp(e)
  try event = fun y in Subset: centred_form(w, y) >= s
  proof {
    obtain rate in real where good: rate >= 0 and -rate*s + rate^2*spread_of_form(w)/8 <= e {
      witness if e >= 0 or s == 0 then 0 else -2*e/s
      only range
      by arithmetic
    }
    let tilted = fun y in Subset: -rate*s + centred_form(fun i in Input: rate*w(i), y)
    have markov: sum(y in Subset: [event(y)]) <= sum(y in Subset: exp(tilted(y))) {
      pointwise at y  only good, far(y), exp.tangent(tilted(y)), exp.positive(tilted(y))  by arithmetic
    }
    let exponent = -rate*s + spread_of_form(fun i in Input: rate*w(i))/8
    have moment: average(fun y in Subset: exp(tilted(y))) <= exp(exponent) {
      only exponent, form.exponential(fun i in Input: rate*w(i), -rate*s, tilted)  by linear
    }
    only good, markov, moment, exponent, exp.order(exponent, e), cube.mass
    by arithmetic
  }

claim form.tails "Hoeffding's bound for a linear form, on both sides"
  for w(Input) in real, event(Subset) in bool, s, e in real
  given far: forall y in Subset: event(y) implies abs(centred_form(w, y)) >= s
  given range: s >= 0 and (s > 0 or spread_of_form(w) > 0 or e >= 0) and -e * spread_of_form(w) <= 2*s^2
  show average(fun y in Subset: [event(y)]) <= 2*exp(e)
  try event = fun y in Subset: abs(centred_form(w, y)) >= s
  proof {
    let above = fun y in Subset: centred_form(w, y) >= s
    let below = fun y in Subset: centred_form(fun i in Input: -w(i), y) >= s
    have union: sum(y in Subset: [event(y)]) <= sum(y in Subset: [above(y)] + [below(y)]) {
      pointwise at y  only far(y)  by arithmetic
    }
    only range, union, form.tail(w, above, s, e), form.tail(fun i in Input: -w(i), below, s, e), cube.mass
    by arithmetic
  }
