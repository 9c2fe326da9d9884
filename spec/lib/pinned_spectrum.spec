rocheck 1

# What fixing one input does to a spectrum, and the trees of functions with few relevant inputs.

import correlations
import spectral_bounds

claim pin.coefficient "Fixing an input merges each set with the set that also has that input"
  for f in BooleanFunction, i in Input, bit in bool, S in Subset
  show coefficient(pin(f, i, bit), S)
    == [not has(S, i)] * (coefficient(f, S) + (1 - 2*[bit]) * coefficient(f, flip(S, i)))
  proof {
    case has(S, i) { use fourier.pinned(f, i, bit, S)  by arithmetic }
    have outside: not has(S, i) and has(flip(S, i), i) { by logic }
    only outside, cube.ends(S, i), fourier.halves(f, i, S), fourier.halves(f, i, flip(S, i)),
      fourier.pinned(f, i, true, flip(S, i)), fourier.pinned(f, i, false, flip(S, i))
    by logic
  }

claim pin.norm "Fixing an input does not raise the sum of the coefficients' sizes"
  for f in BooleanFunction, i in Input, bit in bool
  show spectral_norm(pin(f, i, bit)) <= spectral_norm(f)
  proof {
    let with_it = fun S in Subset: [has(S, i)] * abs(coefficient(f, S))
    have terms: spectral_norm(pin(f, i, bit))
        <= sum(S in Subset: abs(coefficient(f, S)) - with_it(S) + with_it(flip(S, i))) {
      pointwise at S
      have other: has(flip(S, i), i) != has(S, i) { only nothing  by logic }
      only other, pin.coefficient(f, i, bit, S)
      by arithmetic
    }
    only terms, cube.shifted-sum(with_it, singleton(i))
    by arithmetic
  }

claim pin.norms "The sum of the coefficients' sizes is at most those of the two halves together"
  for f in BooleanFunction, i in Input
  show spectral_norm(f) <= spectral_norm(pin(f, i, true)) + spectral_norm(pin(f, i, false))
  proof {
    let both = fun S in Subset: abs(coefficient(pin(f, i, true), S)) + abs(coefficient(pin(f, i, false), S))
    have terms: 2*spectral_norm(f) <= sum(S in Subset: both(S) + both(flip(S, i))) {
      pointwise at S  only fourier.halves(f, i, S)  by arithmetic
    }
    only terms, cube.shifted-sum(both, singleton(i))
    by arithmetic
  }

claim pin.tail "Fixing an input at most doubles a tail"
  for f in BooleanFunction, i in Input, bit in bool, k in real
  show 0 <= Tail(pin(f, i, bit), k) <= 2*Tail(f, k)
  proof {
    let high = fun S in Subset: [card(S) > k] * coefficient(f, S)^2
    let with_it = fun S in Subset: [has(S, i)] * high(S)
    have terms: sum(S in Subset where card(S) > k: coefficient(pin(f, i, bit), S)^2)
        <= sum(S in Subset: 2*(high(S) - with_it(S) + with_it(flip(S, i)))) {
      pointwise at S
      have other: has(flip(S, i), i) != has(S, i) { only nothing  by logic }
      only other, pin.coefficient(f, i, bit, S), cube.card-flip(S, i)
      by arithmetic
    }
    only terms, cube.shifted-sum(with_it, singleton(i)), spectrum.parts(f, k), spectrum.parts(pin(f, i, bit), k),
      fourier.tail-range(pin(f, i, bit), k)
    by arithmetic
  }

claim pin.influence "The two ways to fix an input keep each other influence on average"
  for f in BooleanFunction, i, j in Input
  let high = influence(pin(f, i, true), j)
  let low = influence(pin(f, i, false), j)
  show 0 <= high and 0 <= low and high + low == 2*[j is not i]*influence(f, j) and influence(f, j) >= 0
  proof {
    have fixed: forall bit in bool: influence(pin(f, i, bit), i) == 0 {
      have zero: sum(S in Subset where has(S, i): coefficient(pin(f, i, bit), S)^2) == 0 {
        pointwise at S  only fourier.pinned(f, i, bit, S)  by arithmetic
      }
      only zero, influence.spectrum(pin(f, i, bit), i)
      by arithmetic
    }
    use influence.variance(pin(f, i, true), j), influence.variance(pin(f, i, false), j), influence.variance(f, j)
    case same: j is i {
      have none: high == 0 and low == 0 { only same, fixed(true), fixed(false)  by logic }
      by arithmetic
    }
    use influence.halves(f, i, j)
    by arithmetic
  }

claim pin.total-influence "The two ways to fix an input keep the total influence of the others on average"
  for f in BooleanFunction, i in Input
  let high = total_influence(pin(f, i, true))
  let low = total_influence(pin(f, i, false))
  show 0 <= high and 0 <= low and high + low == 2*(total_influence(f) - influence(f, i))
    and influence(f, i) >= 0
  proof {
    have terms: high + low == sum(j in Input: 2*influence(f, j) - 2*[j is i]*influence(f, j)) {
      pointwise at j  only pin.influence(f, i, j)  by arithmetic
    }
    only terms, sum.single(fun j in Input: influence(f, j), i), influence.variance(f, i),
      influence.tail(pin(f, i, true), 0), influence.tail(pin(f, i, false), 0)
    by arithmetic
  }

claim dtd.influential-inputs "A tree need ask only for the inputs that have some influence"
  for f in BooleanFunction
  show dtd(f) <= sum(j in Input: [influence(f, j) > 0])
  proof {
    have idle: forall y in Subset, j in Input: [influence(f, j) > 0] >= [is_pivotal(f, j, y)] {
      have unsigned: forall z in Subset: 0 <= [is_pivotal(f, j, z)] { only nothing  by linear }
      have member: [is_pivotal(f, j, y)] <= sum(z in Subset: [is_pivotal(f, j, z)]) {
        only unsigned, sum.member(fun z in Subset: [is_pivotal(f, j, z)], y)  by linear
      }
      only member, cube.points
      by arithmetic
    }
    only idle, dtd.marked-inputs(f, fun j in Input: [influence(f, j) > 0])
    by linear
  }

claim dtd.degree-one "A function of degree at most 1 reads at most one input"
  for f in BooleanFunction
  given low: degree_at_most(f, 1)
  show dtd(f) <= 1 and (abs(coefficient(f, empty_set)) == 1
    or exists i in Input: abs(coefficient(f, singleton(i))) == 1 and influence(f, i) == 1)
  proof {
    case flat: coefficient(f, empty_set)^2 == 1 {
      have unit: abs(coefficient(f, empty_set)) == 1 { only flat  by arithmetic }
      only flat, unit, dtd.extreme-mean(f)
      by linear
    }
    obtain i in Input where full: coefficient(f, singleton(i))^2 == 1 { use fourier.degree-one(f)  by linear }
    have member: has(singleton(i), i) { only nothing  by logic }
    have own: abs(coefficient(f, singleton(i))) == 1 and influence(f, i) == 1 {
      only full, member, influence.coefficient(f, i, singleton(i)), influence.variance(f, i)  by arithmetic
    }
    have others: sum(j in Input: [influence(f, j) > 0]) <= sum(j in Input where j is i: 1) {
      pointwise at j
      case j is i { by linear }
      have outside: not has(singleton(i), j) { by logic }
      have zero: sum(S in Subset where has(S, j): coefficient(f, S)^2) == 0 {
        pointwise at S
        have apart: has(S, j) implies S is not singleton(i) { only outside  by linear }
        only apart, full, fourier.two-coefficients(f, S, singleton(i))
        by arithmetic
      }
      only zero, influence.spectrum(f, j)
      by arithmetic
    }
    only own, others, dtd.influential-inputs(f), sum.single(fun j in Input: 1, i)
    by linear
  }
