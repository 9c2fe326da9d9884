rocheck 1

# On how many points a function of the cube is not zero, by its degree and by its sparsity.

import spectral_bounds

def support_size(e(Subset) in real) = sum(y in Subset: [e(y) != 0])
# Twice the derivative by one input.
def difference_by(e(Subset) in real, i in Input, y in Subset) = (e(y) - e(flip(y, i))) * u(singleton(i), y)

claim hat.uncertainty "The uncertainty principle: a function and its spectrum are not both sparse"
  for e(Subset) in real
  let points = support_size(e)
  let sets = sum(S in Subset: [hat(e, S) != 0])
  show points >= 0 and sets >= 0 and ((forall y in Subset: e(y) == 0) or points * sets >= 2^inputs)
  proof {
    let norm = sum(S in Subset: abs(hat(e, S)))
    let size = sum(y in Subset: abs(e(y)))
    have some_points: points >= 0 { pointwise  only nothing  by arithmetic }
    have some_sets: sets >= 0 { pointwise  only nothing  by arithmetic }
    case none: forall y in Subset: e(y) == 0 { only none, some_points, some_sets  by linear }
    obtain z in Subset where seen: e(z) != 0 { by linear }
    have values: sum(y in Subset: abs(e(y))) <= sum(y in Subset: norm * [e(y) != 0]) {
      pointwise at y  only norm, hat.value(e, y)  by arithmetic
    }
    have spectrum: sum(S in Subset: abs(hat(e, S))) <= sum(S in Subset: point_mass * size * [hat(e, S) != 0]) {
      pointwise at S  only size, hat.size(e, S)  by arithmetic
    }
    have enough: point_mass * points * sets >= 1 {
      only norm, size, values, spectrum, some_sets, seen, hat.value(e, z), cube.mass  by arithmetic
    }
    have points * sets >= 2^inputs { only enough, cube.points  by arithmetic }
    by linear
  }

claim hat.difference "A derivative moves each coefficient that holds its input one level down"
  for e(Subset) in real, i in Input, S in Subset
  show hat(fun y in Subset: difference_by(e, i, y), S) == (if has(S, i) then 0 else 2*hat(e, flip(S, i)))
  proof {
    have terms: sum(y in Subset: difference_by(e, i, y) * u(S, y))
        == sum(y in Subset: (e(y) - e(flip(y, i))) * u(flip(S, i), y)) {
      pointwise at y  only parity.shift(S, singleton(i), y)  by arithmetic
    }
    have other: has(flip(S, i), i) != has(S, i) { only cube.shift(S, singleton(i)), cube.singleton(i)  by linear }
    only terms, other, hat.shift(e, singleton(i), flip(S, i)), parity.singleton(i, flip(S, i)),
      fourier.symmetric(singleton(i), flip(S, i))
    unfold hat
    by arithmetic
  }

claim hat.lower-degree "A derivative has a lower degree, and is not zero if a coefficient holds its input"
  for e(Subset) in real, k in int, i in Input, T in Subset
  given low: forall S in Subset: card(S) > k implies hat(e, S) == 0
  given held: has(T, i) and hat(e, T) != 0
  let slope(y in Subset) = difference_by(e, i, y)
  show k >= 1 and hat(slope, flip(T, i)) != 0 and forall S in Subset: card(S) > k - 1 implies hat(slope, S) == 0
  try k = inputs, T = all_inputs
  proof {
    have positive: k >= 1 { only held, low(T), cube.size-one(T, i)  by arithmetic }
    have back: flip(flip(T, i), i) is T and not has(flip(T, i), i) {
      only held, cube.same(flip(flip(T, i), i), T), cube.shift(flip(T, i), singleton(i)),
        cube.shift(T, singleton(i)), cube.singleton(i)
      by linear
    }
    have some: hat(slope, flip(T, i)) != 0 { only held, back, hat.difference(e, i, flip(T, i))  by linear }
    have lower: forall S in Subset: card(S) > k - 1 implies hat(slope, S) == 0 {
      only low(flip(S, i)), cube.card-flip(S, i), hat.difference(e, i, S)  by arithmetic
    }
    only positive, some, lower
    by linear
  }

claim hat.support "A function of degree at most k is zero, or not zero on a share 2^-k of the points"
  for e(Subset) in real, k in int, T in Subset
  given low: forall S in Subset: card(S) > k implies hat(e, S) == 0
  given some: hat(e, T) != 0
  show 2^k * support_size(e) >= 2^inputs
  try k = inputs
  proof {
    induction on k
    have natural: k >= 0 { only some, low(T), cube.sizes(T)  by arithmetic }
    case flat: forall S in Subset: S is empty_set or hat(e, S) == 0 {
      have all: support_size(e) == sum(y in Subset: 1) {
        pointwise at y
        have one: sum(S in Subset: hat(e, S) * u(y, S)) == sum(S in Subset where S is T: hat(e, S) * u(y, S)) {
          pointwise at S
          have S is T or hat(e, S) == 0 { only some, flat(S), flat(T)  by linear }
          by arithmetic
        }
        have back: sum(S in Subset: hat(e, S) * u(y, S)) * point_mass == point_mass * e(y) {
          only hat.twice(e, y)  unfold hat(fun S in Subset: hat(e, S), y)  by arithmetic
        }
        only one, back, some, cube.mass, parity.sign(y, T), sum.single(fun S in Subset: hat(e, S) * u(y, S), T)
        by arithmetic
      }
      only all, natural, cube.point-sum, cube.points, exponent.order(2, 0, k)
      by arithmetic
    }
    obtain R in Subset where large: R is not empty_set and hat(e, R) != 0 { by linear }
    obtain i in Input where member: has(R, i) { only large, cube.sizes(R), cube.card(R)  by linear }
    let slope = fun y in Subset: difference_by(e, i, y)
    have lower: 2^(k - 1) * support_size(slope) >= 2^inputs {
      only low, large, member, hat.lower-degree(e, k, i, R), ih(slope, k - 1, flip(R, i))  by linear
    }
    have halves: support_size(slope) <= sum(y in Subset: [e(y) != 0] + [e(flip(y, i)) != 0]) {
      pointwise at y  only nothing  by arithmetic
    }
    have step: 2^k == 2*2^(k - 1) and 2^(k - 1) > 0 { only exponent.sum(2, 1, k - 1), cube.half-power(k - 1)  by arithmetic }
    only lower, halves, step, cube.shifted-sum(fun y in Subset: [e(y) != 0], singleton(i))
    by arithmetic
  }

claim influence.low-degree "In a function of degree at most k, an influence is zero or at least 2^(1 - k)"
  for f in BooleanFunction, k in int, i in Input
  given low: forall S in Subset: card(S) > k implies coefficient(f, S) == 0
  show 2^k > 0 and 2^(1 - k) * 2^k == 2 and (influence(f, i) == 0 or 2^k * influence(f, i) >= 2)
  try k = inputs
  proof {
    have step: 2^k == 2*2^(k - 1) and 2^(k - 1) > 0 and 2^(1 - k) * 2^k == 2 {
      only exponent.sum(2, 1, k - 1), exponent.sum(2, 1 - k, k), cube.half-power(k - 1)  by linear
    }
    case none: forall S in Subset: has(S, i) implies coefficient(f, S) == 0 {
      have zero: sum(S in Subset where has(S, i): coefficient(f, S)^2) == 0 {
        pointwise at S  only none(S)  by arithmetic
      }
      only zero, step, influence.spectrum(f, i)
      by arithmetic
    }
    obtain T in Subset where some: has(T, i) and coefficient(f, T) != 0 { by linear }
    let signs = fun y in Subset: sign_at(f, y)
    let slope = fun y in Subset: difference_by(signs, i, y)
    have degree: forall S in Subset: card(S) > k implies hat(signs, S) == 0 {
      only low(S), hat.boolean(f, S)  by arithmetic
    }
    have lower: 2^(k - 1) * support_size(slope) >= 2^inputs {
      only degree, some, hat.boolean(f, T), hat.lower-degree(signs, k, i, T), hat.support(slope, k - 1, flip(T, i))
      by linear
    }
    have pivotal: support_size(slope) <= sum(y in Subset: [is_pivotal(f, i, y)]) {
      pointwise at y  only nothing  unfold sign_at  by arithmetic
    }
    have 2^k * influence(f, i) >= 2 { only lower, pivotal, step, cube.points  by arithmetic }
    use step
    by linear
  }

claim hat.low-degree "A function of low degree that is not zero everywhere is not zero on many points"
  for e(Subset) in real, k in int
  given low: forall S in Subset: card(S) > k implies hat(e, S) == 0
  show (forall y in Subset: e(y) == 0) or (2^k * support_size(e) >= 2^inputs and support_size(e) >= 2^(inputs - k))
  try k = inputs
  proof {
    have step: 2^k > 0 and 2^(inputs - k) * 2^k == 2^inputs {
      only exponent.sum(2, inputs - k, k), cube.half-power(k)  by linear
    }
    case none: forall S in Subset: hat(e, S) == 0 {
      have norm: sum(S in Subset: abs(hat(e, S))) == 0 { pointwise at S  only none(S)  by arithmetic }
      have zero: forall y in Subset: e(y) == 0 { only norm, hat.value(e, y)  by arithmetic }
      only zero
      by linear
    }
    obtain T in Subset where some: hat(e, T) != 0 { by linear }
    have many: 2^k * support_size(e) >= 2^inputs { only low, some, hat.support(e, k, T)  by linear }
    have share: support_size(e) >= 2^(inputs - k) { only many, step  by arithmetic }
    only many, share
    by linear
  }

claim influence.few-relevant "Nisan and Szegedy: a function of degree k depends on at most k*2^(k - 1) inputs"
  for f in BooleanFunction, k in int
  given low: forall S in Subset: card(S) > k implies coefficient(f, S) == 0
  show total_influence(f) <= k and 2*sum(i in Input: [influence(f, i) > 0]) <= 2^k * total_influence(f)
  try k = inputs
  proof {
    have each: sum(i in Input: 2*[influence(f, i) > 0]) <= sum(i in Input: 2^k * influence(f, i)) {
      pointwise at i
      have large: influence(f, i) == 0 or 2^k * influence(f, i) >= 2 { only low, influence.low-degree(f, k, i)  by linear }
      only large
      by arithmetic
    }
    have sizes: sum(S in Subset: card(S) * coefficient(f, S)^2) <= sum(S in Subset: k * coefficient(f, S)^2) {
      pointwise at S  only low(S)  by arithmetic
    }
    only each, sizes, influence.total(f), fourier.unit-weight(f)
    by arithmetic
  }
