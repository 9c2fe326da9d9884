rocheck 1

# The fourth moment of a function on the cube is bounded by its spectrum, with weights 3^|S|.

import supports

def amplified_weight(e(Subset) in real) = sum(S in Subset: 3^card(S) * hat(e, S)^2)
def fourth_moment(e(Subset) in real) = average(fun y in Subset: e(y)^4)

claim hat.amplified "The spectrum's weight, with each set counted 3^size times, is not negative"
  for e(Subset) in real
  show amplified_weight(e) >= 0
  proof { pointwise at S  only cube.card(S), power.at-least-one(3, card(S))  by arithmetic }

claim hat.joined-moments "The fourth moment of a function, from those of its mean and its slope along one input"
  for a(Subset), b(Subset), whole(Subset) in real
  given split: forall y in Subset: whole(y) == a(y)^4 + 6*a(y)^2 * b(y)^2 + b(y)^4
  given small: fourth_moment(a) <= amplified_weight(a)^2 and fourth_moment(b) <= amplified_weight(b)^2
  show average(whole) <= (amplified_weight(a) + 3*amplified_weight(b))^2
  try whole = fun y in Subset: a(y)^4 + 6*a(y)^2 * b(y)^2 + b(y)^4
  proof {
    let mixed = average(fun y in Subset: a(y)^2 * b(y)^2)
    let first = fourth_moment(a)
    let second = fourth_moment(b)
    have parts: average(whole) == average(fun y in Subset: a(y)^4 + 6*a(y)^2 * b(y)^2 + b(y)^4) {
      pointwise at y  only split(y)  by arithmetic
    }
    have unsigned: sum(y in Subset: a(y)^4) >= 0 { pointwise at y  only nothing  by arithmetic }
    have also: sum(y in Subset: b(y)^4) >= 0 { pointwise at y  only nothing  by arithmetic }
    have each: forall y in Subset: 0 <= a(y)^4 and 0 <= b(y)^4 and (a(y)^2 * b(y)^2)^2 <= a(y)^4 * b(y)^4 {
      only nothing  by arithmetic
    }
    have sums: sum(y in Subset: a(y)^2 * b(y)^2)^2 <= sum(y in Subset: a(y)^4) * sum(y in Subset: b(y)^4) {
      only each, sum.cauchy(fun y in Subset: a(y)^4, fun y in Subset: a(y)^2 * b(y)^2, fun y in Subset: b(y)^4)  by linear
    }
    have means: mixed^2 <= first * second and first >= 0 and second >= 0 {
      only mixed, first, second, sums, unsigned, also, cube.points  by arithmetic
    }
    have given_bounds: first <= amplified_weight(a)^2 and second <= amplified_weight(b)^2 { only first, second, small  by arithmetic }
    have bound: first + 6*mixed + second <= (amplified_weight(a) + 3*amplified_weight(b))^2 {
      only means, given_bounds, hat.amplified(a), hat.amplified(b)  by arithmetic
    }
    only parts, bound, mixed, first, second
    by linear
  }

claim hat.halves "The weight of a function, from those of its mean and its slope along one input"
  for e(Subset) in real, i in Input
  let both(y in Subset) = e(y) + e(flip(y, i))
  let slope(y in Subset) = difference_by(e, i, y)
  show 4*amplified_weight(e) == amplified_weight(both) + 3*amplified_weight(slope)
  proof {
    let held = fun S in Subset: [has(S, i)] * 3^card(S) * hat(e, S)^2
    have each: amplified_weight(both) + 3*amplified_weight(slope)
        == sum(S in Subset: 4*3^card(S) * hat(e, S)^2 - 4*held(S) + 4*held(flip(S, i))) {
      pointwise at S
      have mean: hat(both, S) == 2*[not has(S, i)] * hat(e, S) {
        only hat.shift(e, singleton(i), S), parity.singleton(i, S), fourier.symmetric(singleton(i), S)
        unfold hat
        by arithmetic
      }
      have other: has(flip(S, i), i) != has(S, i) and (has(S, i) or 3^card(flip(S, i)) == 3*3^card(S)) {
        only cube.card-flip(S, i), exponent.sum(3, 1, card(S))  by linear
      }
      only mean, other, hat.difference(e, i, S)
      by arithmetic
    }
    only each, cube.shifted-sum(held, singleton(i))
    by arithmetic
  }

claim hat.hypercontractive "The (2, 4)-hypercontractive inequality"
  for e(Subset) in real, V in Subset
  given within: forall y in Subset, j in Input: has(V, j) or e(flip(y, j)) == e(y)
  show fourth_moment(e) <= amplified_weight(e)^2
  try V = all_inputs
  proof {
    induction on card(V)
    case none: forall j in Input: not has(V, j) {
      have flat: forall S in Subset: S is empty_set or hat(e, S) == 0 {
        case S is empty_set { by linear }
        obtain j in Input where member: has(S, j) { use cube.same(S, empty_set)  by linear }
        have same: sum(y in Subset: e(flip(y, j)) * u(S, y)) == sum(y in Subset: e(y) * u(S, y)) {
          pointwise at y  only none(j), within(y, j)  by arithmetic
        }
        only member, same, hat.shift(e, singleton(j), S), parity.singleton(j, S), fourier.symmetric(singleton(j), S)
        unfold hat
        by arithmetic
      }
      have values: sum(y in Subset: e(y)^4) == sum(y in Subset: hat(e, empty_set)^4) {
        pointwise at y
        have one: expansion(fun S in Subset: hat(e, S), y) == sum(S in Subset where S is empty_set: hat(e, S) * u(S, y)) {
          pointwise at S  only flat(S)  by arithmetic
        }
        only one, fourier.inversion(e, y), parity.empty(y), sum.single(fun S in Subset: hat(e, S) * u(S, y), empty_set)
        by arithmetic
      }
      have weight: amplified_weight(e) == sum(S in Subset where S is empty_set: hat(e, S)^2) {
        pointwise at S
        have S is empty_set implies 3^card(S) == 1 { only cube.sizes(S), number.power(3, card(S))  by linear }
        use flat(S)
        by arithmetic
      }
      have mean: fourth_moment(e) == hat(e, empty_set)^4 { only values, cube.mass  by arithmetic }
      have square: amplified_weight(e) == hat(e, empty_set)^2 {
        only weight, sum.single(fun S in Subset: hat(e, S)^2, empty_set)  by linear
      }
      only mean, square
      by arithmetic
    }
    obtain i in Input where member: has(V, i) { by linear }
    let rest = put(V, i, false)
    let both = fun y in Subset: e(y) + e(flip(y, i))
    let slope = fun y in Subset: difference_by(e, i, y)
    have fewer: 0 <= card(rest) < card(V) { only member, rest, cube.card-put(V, i, false), cube.card(rest)  by linear }
    have idle: forall y in Subset, j in Input:
        has(rest, j) or (both(flip(y, j)) == both(y) and slope(flip(y, j)) == slope(y)) {
      have moves: flip(flip(y, j), i) is flip(flip(y, i), j) and (j is i implies flip(flip(y, j), i) is y) {
        only cube.same(flip(flip(y, j), i), flip(flip(y, i), j)), cube.same(flip(flip(y, j), i), y)  by linear
      }
      have sign: u(singleton(i), flip(y, j)) == (if j is i then -1 else 1) * u(singleton(i), y) {
        only parity.singleton(i, y), parity.singleton(i, flip(y, j))  by logic
      }
      only rest, moves, sign, within(y, j), within(flip(y, i), j)
      by logic
    }
    have halves: fourth_moment(both) <= amplified_weight(both)^2 and fourth_moment(slope) <= amplified_weight(slope)^2 {
      only fewer, idle, ih(both, rest), ih(slope, rest)  by linear
    }
    have split: forall y in Subset: 8*e(y)^4 + 8*e(flip(y, i))^4 == both(y)^4 + 6*both(y)^2 * slope(y)^2 + slope(y)^4 {
      only parity.sign(singleton(i), y)  by arithmetic
    }
    have moved: average(fun y in Subset: 8*e(y)^4 + 8*e(flip(y, i))^4) == 16*fourth_moment(e) {
      only cube.shifted-sum(fun y in Subset: e(y)^4, singleton(i))  by arithmetic
    }
    let weights = amplified_weight(both) + 3*amplified_weight(slope)
    have joined: 16*fourth_moment(e) <= weights^2 {
      only weights, halves, split, moved, hat.joined-moments(both, slope, fun y in Subset: 8*e(y)^4 + 8*e(flip(y, i))^4)
      by logic
    }
    have whole: weights == 4*amplified_weight(e) { only weights, hat.halves(e, i)  by linear }
    only joined, whole
    by arithmetic
  }

claim hat.bonami "Bonami's lemma: a function of low degree has a small fourth moment"
  for e(Subset) in real, k in int
  given low: forall S in Subset: card(S) > k implies hat(e, S) == 0
  show fourth_moment(e) <= 9^k * average(fun y in Subset: e(y)^2)^2 and 9^k == 3^k * 3^k and 9^k == 3^(2*k)
  try k = inputs
  proof {
    have upper: amplified_weight(e) <= sum(S in Subset: 3^k * hat(e, S)^2) {
      pointwise at S  only low(S), exponent.order(3, card(S), k)  by arithmetic
    }
    have square: 9^k == 3^k * 3^k and 9^k == 3^(2*k) {
      have logs: k*ln(9) == 2*k*ln(3) { only ln.product(3, 3)  by arithmetic }
      only logs, power.real(9, k), power.real(3, 2*k), exponent.sum(3, k, k)
      by linear
    }
    have moment: fourth_moment(e) <= amplified_weight(e)^2 { only hat.hypercontractive(e, all_inputs)  by linear }
    only upper, square, moment, hat.amplified(e), fourier.parseval(e)
    by arithmetic
  }
