rocheck 1

# Bounds between coefficients and values, and counts of sets.

import noise_stability

claim hat.size "No coefficient exceeds the mean size of the function"
  for e(Subset) in real, S in Subset
  show abs(hat(e, S)) <= average(fun y in Subset: abs(e(y)))
  proof {
    have same: sum(y in Subset: abs(e(y) * u(S, y))) == sum(y in Subset: abs(e(y))) {
      pointwise at y  only parity.sign(S, y)  by arithmetic
    }
    only same, cube.points, sum.triangle(fun y in Subset: true, fun y in Subset: e(y) * u(S, y))
    unfold hat
    by arithmetic
  }

claim cube.mean-size "The mean size of a function is at most the root of its mean square"
  for e(Subset) in real
  let size = average(fun y in Subset: abs(e(y)))
  show size^2 <= average(fun y in Subset: e(y)^2)
  proof {
    let m = size
    have each: sum(y in Subset: 2*m*abs(e(y)) - m^2) <= sum(y in Subset: e(y)^2) {
      pointwise at y  only nothing  by arithmetic
    }
    only m, each, cube.mass
    by arithmetic
  }

claim hat.unsigned "The mean of a function that is never negative is its largest coefficient"
  for e(Subset) in real, S in Subset
  given unsigned: forall y in Subset: e(y) >= 0
  show abs(hat(e, S)) <= hat(e, empty_set)
  try e = fun y in Subset: random(0, 1)
  proof {
    have same: sum(y in Subset: abs(e(y))) == sum(y in Subset: e(y)) {
      pointwise at y  only unsigned(y)  by arithmetic
    }
    only same, hat.size(e, S), hat.mean(e)
    by arithmetic
  }

claim hat.value "No value exceeds the sum of the coefficients' sizes"
  for e(Subset) in real, y in Subset
  show abs(e(y)) <= sum(S in Subset: abs(hat(e, S)))
  proof {
    have same: sum(S in Subset: abs(hat(e, S) * u(S, y))) == sum(S in Subset: abs(hat(e, S))) {
      pointwise at S  only parity.sign(S, y)  by arithmetic
    }
    only same, fourier.inversion(e, y),
      sum.triangle(fun S in Subset: true, fun S in Subset: hat(e, S) * u(S, y))
    by arithmetic
  }

claim fourier.two-sizes "The sizes of two coefficients add up to at most 1"
  for f in BooleanFunction, S, R in Subset
  show S is R or abs(coefficient(f, S)) + abs(coefficient(f, R)) <= 1
  proof {
    have signed: forall a, b in real: a*a == 1 and b*b == 1 implies
        a*sum(y in Subset: sign_at(f, y) * u(S, y)) + b*sum(y in Subset: sign_at(f, y) * u(R, y))
        <= sum(y in Subset: 1 + a*b * u(S, y) * u(R, y)) {
      have units: (a == 1 or a == -1) and (b == 1 or b == -1) { by arithmetic }
      pointwise at y
      only units, parity.sign(S, y), parity.sign(R, y)
      unfold sign_at
      by arithmetic
    }
    only signed(1, 1), signed(1, -1), signed(-1, 1), signed(-1, -1), fourier.orthonormal(S, R), cube.mass,
      hat.boolean(f, S), hat.boolean(f, R)
    unfold hat
    by arithmetic
  }

claim fourier.close "Two functions' coefficients differ by at most twice their distance"
  for f, g in BooleanFunction, S in Subset
  show abs(coefficient(f, S) - coefficient(g, S))
    <= 1 - sum(R in Subset: coefficient(f, R) * coefficient(g, R))
  proof {
    let one = fun y in Subset: sign_at(f, y)
    let other = fun y in Subset: sign_at(g, y)
    have sizes: sum(y in Subset: abs(one(y) - other(y))) == sum(y in Subset: 1 - one(y) * other(y)) {
      pointwise at y  only nothing  unfold sign_at  by arithmetic
    }
    have spectra: sum(R in Subset: coefficient(f, R) * coefficient(g, R))
        == sum(R in Subset: hat(one, R) * hat(other, R)) {
      pointwise at R  only hat.boolean(f, R), hat.boolean(g, R)  by arithmetic
    }
    have gap: hat(fun y in Subset: one(y) - other(y), S) == coefficient(f, S) - coefficient(g, S) {
      only hat.boolean(f, S), hat.boolean(g, S)  unfold hat  by arithmetic
    }
    only sizes, spectra, gap, cube.mass, fourier.plancherel(one, other),
      hat.size(fun y in Subset: one(y) - other(y), S)
    by arithmetic
  }

claim fourier.close-weights "The roots of two functions' weights on any sets differ by at most their distance"
  for f, g in BooleanFunction, chosen(Subset) in bool
  let own = sum(S in Subset: [chosen(S)] * coefficient(f, S)^2)
  let other = sum(S in Subset: [chosen(S)] * coefficient(g, S)^2)
  let distance = 2 - 2*sum(S in Subset: coefficient(f, S) * coefficient(g, S))
  show own >= 0 and other >= 0 and distance >= 0
    and (own + other <= distance or (own + other - distance)^2 <= 4*own*other)
  proof {
    let shared = sum(S in Subset: [chosen(S)] * coefficient(f, S) * coefficient(g, S))
    let a = own
    let b = other
    have first: own >= 0 { pointwise  only nothing  by arithmetic }
    have second: other >= 0 { pointwise  only nothing  by arithmetic }
    have unsigned: sum(S in Subset: (coefficient(f, S) - coefficient(g, S))^2) >= 0 { pointwise  only nothing  by arithmetic }
    have part: sum(S in Subset: [chosen(S)] * (coefficient(f, S) - coefficient(g, S))^2)
        <= sum(S in Subset: (coefficient(f, S) - coefficient(g, S))^2) {
      pointwise  only nothing  by arithmetic
    }
    have square: forall k, m in real: 2*k*m*shared <= k^2*a + m^2*b {
      have terms: sum(S in Subset: [chosen(S)] * (k*coefficient(f, S) - m*coefficient(g, S))^2) >= 0 {
        pointwise  only nothing  by arithmetic
      }
      only terms, a, b, shared
      by arithmetic
    }
    have cauchy: shared^2 <= a*b {
      only a, b, first, second, square(shared, a), square(b, shared), square(1, shared)  by arithmetic
    }
    only a, b, shared, first, second, unsigned, part, cauchy, fourier.unit-weight(f), fourier.unit-weight(g)
    by arithmetic
  }

claim fourier.one-point "Each value moves each coefficient away from the opposite end"
  for f in BooleanFunction, y, S in Subset
  show 2*point_mass <= 1 + sign_at(f, y) * u(S, y) * coefficient(f, S)
  proof {
    let agrees = fun z in Subset: 1 + sign_at(f, y) * u(S, y) * sign_at(f, z) * u(S, z)
    have unsigned: forall z in Subset: 0 <= agrees(z) {
      only parity.sign(S, y), parity.sign(S, z)  unfold sign_at  by arithmetic
    }
    have own: agrees(y) == 2 { only parity.sign(S, y)  unfold sign_at  by arithmetic }
    have member: agrees(y) <= sum(z in Subset: agrees(z)) { only unsigned, sum.member(agrees, y)  by linear }
    only own, member, cube.mass, hat.boolean(f, S)
    unfold hat
    by arithmetic
  }

claim fourier.grid "Each coefficient is a whole multiple of 2^(1 - n)"
  for f in BooleanFunction, S in Subset
  show exists m in int: 2^inputs * coefficient(f, S) == 2*m
  proof {
    let differs = fun y in Subset: sign_at(f, y) != u(S, y)
    have terms: sum(y in Subset: sign_at(f, y) * u(S, y)) == sum(y in Subset: 1 - 2*[differs(y)]) {
      pointwise at y  only parity.sign(S, y)  unfold sign_at  by arithmetic
    }
    obtain i in Input where true
    have halves: sum(y in Subset: [has(flip(y, i), i)]) == sum(y in Subset: 1 - [has(y, i)]) {
      pointwise at y  only nothing  by logic
    }
    witness count(y in Subset: has(y, i)) - count(y in Subset: differs(y))
    only terms, halves, cube.shifted-sum(fun y in Subset: [has(y, i)], singleton(i)), cube.points,
      sum.count(differs), sum.count(fun y in Subset: has(y, i)), hat.boolean(f, S)
    unfold hat
    by arithmetic
  }

claim fourier.smallest "A coefficient is zero, or at least 2^(1 - n) in size"
  for f in BooleanFunction, S in Subset
  show coefficient(f, S) == 0 or abs(coefficient(f, S)) >= 2*point_mass
  proof {
    obtain m in int where whole: 2^inputs * coefficient(f, S) == 2*m { only fourier.grid(f, S)  by linear }
    have apart: m == 0 or m >= 1 or m <= -1 { only nothing  by linear }
    only whole, apart, cube.points
    by arithmetic
  }

claim influence.smallest "An influence is zero, or at least 2^(1 - n)"
  for f in BooleanFunction, i in Input
  show influence(f, i) == 0 or influence(f, i) >= 2*point_mass
  proof {
    case none: forall S in Subset: has(S, i) implies coefficient(f, S) == 0 {
      have zero: sum(S in Subset where has(S, i): coefficient(f, S)^2) == 0 {
        pointwise at S  only none(S)  by arithmetic
      }
      only zero, influence.spectrum(f, i)
      by arithmetic
    }
    obtain S in Subset where some: has(S, i) and coefficient(f, S) != 0 { by linear }
    only some, fourier.smallest(f, S), influence.coefficient(f, i, S)
    by arithmetic
  }

claim fourier.low-and-high "The weight up to a degree is what the tail leaves"
  for f in BooleanFunction, k in real
  show sum(S in Subset where card(S) <= k: coefficient(f, S)^2) + Tail(f, k) == 1
  proof {
    have parts: sum(S in Subset: coefficient(f, S)^2) == sum(S in Subset where card(S) <= k: coefficient(f, S)^2)
        + sum(S in Subset where card(S) > k: coefficient(f, S)^2) {
      pointwise at S  only nothing  by arithmetic
    }
    only parts, fourier.unit-weight(f), spectrum.parts(f, k)
    by arithmetic
  }

claim sensitivity.whole "A point's sensitivity is 0, or at least 1"
  for f in BooleanFunction, y in Subset
  show sensitivity(f, y) == 0 or sensitivity(f, y) >= 1
  proof { only count.empty(fun i in Input: is_pivotal(f, i, y))  by linear }

claim fourier.degree-one "A function of degree at most 1 is constant, or a dictator up to its sign"
  for f in BooleanFunction
  given low: degree_at_most(f, 1)
  show coefficient(f, empty_set)^2 == 1 or exists i in Input: coefficient(f, singleton(i))^2 == 1
  proof {
    case none: forall S in Subset: coefficient(f, S) == 0 or S is empty_set {
      have all: sum(S in Subset: coefficient(f, S)^2) == sum(S in Subset where S is empty_set: coefficient(f, S)^2) {
        pointwise at S  only none(S)  by arithmetic
      }
      only all, fourier.unit-weight(f), sum.single(fun S in Subset: coefficient(f, S)^2, empty_set)
      by linear
    }
    obtain R in Subset where some: coefficient(f, R) != 0 and R is not empty_set { by linear }
    obtain i in Input where single: R is singleton(i) {
      only some, low, cube.sizes(R), cube.one-member(R)  by linear
    }
    have alone: sum(S in Subset where has(S, i): coefficient(f, S)^2)
        == sum(S in Subset where S is R: coefficient(f, S)^2) {
      pointwise at S  only low, single, cube.size-one(S, i)  by logic
    }
    have member: has(R, i) { only single  by logic }
    have full: coefficient(f, R)^2 == 1 {
      only alone, member, some, influence.spectrum(f, i), influence.coefficient(f, i, R),
        fourier.coefficient-range(f, R), sum.single(fun S in Subset: coefficient(f, S)^2, R)
      by arithmetic
    }
    only full, single
    by logic
  }

claim count.witness "A sum of indicators is at least 1, unless none of them holds"
  for c(Finite) in bool
  show sum(t in Finite: [c(t)]) >= [exists t in Finite: c(t)]
  proof { only sum.count(c), count.empty(c)  by linear }

claim parity.overlap "A parity is -1 only where the point has one of its inputs"
  for S, y in Subset
  let shared = sum(i in Input: [has(S, i)] * [has(y, i)])
  show 1 - u(S, y) <= 2*shared
  proof {
    let both = fun i in Input: [has(S, i)] * [has(y, i)]
    have unsigned: forall i in Input: 0 <= both(i) { only nothing  by arithmetic }
    obtain j in Input where most: has(S, j) and has(y, j) or u(S, y) == 1 {
      only product.ones(fun i in Input: if has(S, i) and has(y, i) then -1 else 1)  unfold u  by logic
    }
    only most, unsigned, sum.member(both, j), parity.sign(S, y)
    by logic
  }

claim cube.triangle "A set is no larger than another and their symmetric difference together"
  for S, R in Subset
  show card(S) <= card(R) + card(shift(R, S))
  proof {
    have each: sum(i in Input: [has(S, i)]) <= sum(i in Input: [has(R, i)] + [has(shift(R, S), i)]) {
      pointwise at i  only nothing  by logic
    }
    only each, cube.size-sum(S), cube.size-sum(R), cube.size-sum(shift(R, S))
    by arithmetic
  }

claim noise.range "Noise keeps a Boolean function's values within [-1, 1]"
  for f in BooleanFunction, rho in real, y in Subset
  given -1 <= rho <= 1
  show abs(sum(S in Subset: rho^card(S) * coefficient(f, S) * u(S, y))) <= 1
  proof {
    have sizes: forall S in Subset: 0 <= card(S) <= inputs { only cube.sizes  by linear }
    let signs = fun z in Subset: sign_at(f, z)
    let law = fun z in Subset: ((1 - rho)/2)^card(z) * ((1 + rho)/2)^(inputs - card(z))
    have same: sum(S in Subset: rho^card(S) * coefficient(f, S) * u(S, y))
        == sum(S in Subset: rho^card(S) * hat(signs, S) * u(S, y)) {
      pointwise at S  only hat.boolean(f, S)  by arithmetic
    }
    have total: sum(z in Subset: law(z)) == 1 {
      only cube.binomial((1 - rho)/2, (1 + rho)/2), cube.power-of-one(inputs)  by logic
    }
    have weights: sum(z in Subset: abs(noise_chance(rho, y, z) * signs(z))) == sum(z in Subset: law(shift(z, y))) {
      pointwise at z
      only given, sizes(shift(z, y)), noise.damping((1 - rho)/2, card(shift(z, y))),
        noise.damping((1 + rho)/2, inputs - card(shift(z, y)))
      unfold sign_at
      by arithmetic
    }
    only same, total, weights, noise.spectrum(rho, signs, y), cube.shifted-sum(law, y),
      sum.triangle(fun z in Subset: true, fun z in Subset: noise_chance(rho, y, z) * signs(z))
    by arithmetic
  }

claim fourier.norm "The sizes of the coefficients add up to between 1 and 2^(n/2)"
  for f in BooleanFunction
  let norm = sum(S in Subset: abs(coefficient(f, S)))
  show 1 <= norm and norm^2 <= 2^inputs
  proof {
    let total = norm
    have low: sum(S in Subset: coefficient(f, S)^2) <= norm {
      pointwise at S  only fourier.coefficient-range(f, S)  by arithmetic
    }
    have high: 2*total*norm - total^2 * sum(S in Subset: coefficient(f, S)^2) <= sum(S in Subset: 1) {
      pointwise at S  only nothing  by arithmetic
    }
    only low, high, total, fourier.unit-weight(f), cube.point-sum
    by arithmetic
  }

claim cube.half-power "A power of 2 whose exponent is doubled is squared"
  for a in real
  show 2^a > 0 and 2^a * 2^a == 2^(2*a)

claim cube.level-size "How many sets have a given size, and how many at most that"
  for k in natural
  show inputs >= 1 and sum(S in Subset: [card(S) == k]) == binomial(inputs, k)
    and sum(S in Subset: [card(S) <= k]) == binomials(inputs, k)
  proof {
    have split: sum(S in Subset: [card(S) == k]) == sum(S in Subset: [card(S) <= k] - [card(S) <= k - 1]) {
      pointwise at S  only nothing  by linear
    }
    have lower: sum(S in Subset: [card(S) <= k - 1]) == binomials(inputs, k - 1) {
      case none: k == 0 {
        have sum(S in Subset: [card(S) <= k - 1]) == 0 { pointwise at S  only none, cube.card(S)  by linear }
        use range.sum(0, k - 1, fun j in int: binomial(inputs, j)), cube.input-sum
        by linear
      }
      use cube.low-degree(k - 1)
      by linear
    }
    only given, split, lower, cube.low-degree(k), range.sum(0, k, fun j in int: binomial(inputs, j))
    by linear
  }

claim noise.small-sets "The damping of the smallest sets, and how it bounds that of the rest"
  for rho in real, m in natural
  show (m == 0 and rho^m == 1) or (m == 1 and rho^m == rho) or (m == 2 and rho^m == rho^2)
    or (m >= 3 and (-1 <= rho <= 1 implies abs(rho^m) <= abs(rho)^3))
  proof {
    induction on m
    have few: m == 0 or m == 1 or m == 2 or m == 3 or m >= 4 { by linear }
    by arithmetic
  }

claim noise.twice "Two noises in turn multiply their dampings"
  for rho, sigma in real, S in Subset
  show card(S) >= 0 and (rho*sigma)^card(S) == rho^card(S) * sigma^card(S)
  proof {
    have each: forall m in natural: (rho*sigma)^m == rho^m * sigma^m
    only cube.card(S), each(card(S))
    by arithmetic
  }

claim noise.jensen "Stability is at least rho to the total influence"
  for f in BooleanFunction, rho in real
  given rho > 0
  let total = sum(S in Subset: card(S) * coefficient(f, S)^2)
  show rho^total <= stability(f, rho)
  proof {
    let mean = total
    have tangent: forall a, b in real: rho^b * (1 + (a - b)*ln(rho)) <= rho^a {
      have line: 1 + (a - b)*ln(rho) <= exp((a - b)*ln(rho)) { only given }
      have same: rho^b * exp((a - b)*ln(rho)) == rho^a and rho^b > 0 { only given }
      only line, same
      by arithmetic
    }
    have each: sum(S in Subset: rho^mean * (1 + (card(S) - mean)*ln(rho)) * coefficient(f, S)^2)
        <= stability(f, rho) {
      pointwise at S  only tangent(card(S), mean)  by arithmetic
    }
    have same: rho^mean == rho^total { only mean  by linear }
    only each, same, mean, fourier.unit-weight(f)
    by arithmetic
  }

claim fourier.norm-among "The square of the norm on some sets is at most their number times their weight"
  for f in BooleanFunction, chosen(Subset) in bool
  let number = sum(S in Subset: [chosen(S)])
  let own = sum(S in Subset: [chosen(S)] * coefficient(f, S)^2)
  show sum(S in Subset: [chosen(S)] * abs(coefficient(f, S)))^2 <= number * own and 0 <= number and own <= 1
  proof {
    let flag = fun S in Subset: [chosen(S)]
    let size = fun S in Subset: [chosen(S)] * abs(coefficient(f, S))
    let square = fun S in Subset: [chosen(S)] * coefficient(f, S)^2
    have each: forall S in Subset: 0 <= flag(S) and 0 <= square(S) and size(S)^2 <= flag(S)*square(S) {
      only nothing  by arithmetic
    }
    have cauchy: sum(S in Subset: size(S))^2 <= number * own { only each, sum.cauchy(flag, size, square)  by linear }
    have unsigned: 0 <= number { pointwise  only nothing  by arithmetic }
    have part: own <= sum(S in Subset: coefficient(f, S)^2) { pointwise  only nothing  by arithmetic }
    only cauchy, unsigned, part, fourier.unit-weight(f)
    by arithmetic
  }

claim cube.convolution-norm "The norm of a convolution is at most the product of the norms"
  for a(Subset), b(Subset) in real
  show sum(T in Subset: abs(sum(S in Subset: a(S) * b(shift(S, T))))) <= sum(S in Subset: abs(a(S))) * sum(S in Subset: abs(b(S)))
  proof {
    let term = fun T, S in Subset: abs(a(S) * b(shift(S, T)))
    have rows: sum(T in Subset: abs(sum(S in Subset: a(S) * b(shift(S, T))))) <= sum(T, S in Subset: term(T, S)) {
      pointwise at T  only sum.triangle(fun S in Subset: true, fun S in Subset: a(S) * b(shift(S, T)))  by arithmetic
    }
    have columns: sum(S, T in Subset: term(T, S)) == sum(S in Subset: abs(a(S)) * sum(T in Subset: abs(b(T)))) {
      pointwise at S
      have each: sum(T in Subset: term(T, S)) == sum(T in Subset: abs(a(S)) * abs(b(shift(T, S)))) {
        pointwise at T
        have b(shift(S, T)) == b(shift(T, S)) { only cube.same(shift(S, T), shift(T, S))  by linear }
        by arithmetic
      }
      only each, cube.shifted-sum(fun T in Subset: abs(b(T)), S)
      by arithmetic
    }
    only rows, columns, sum.exchange(term)
    by arithmetic
  }

claim noise.maximum "Noise never raises the largest value of a function"
  for e(Subset), rho in real, y in Subset
  given range: -1 <= rho <= 1
  show exists z in Subset: sum(S in Subset: rho^card(S) * hat(e, S) * u(S, y)) <= e(z)
  proof {
    have sizes: forall S in Subset: 0 <= card(S) <= inputs { only cube.sizes  by linear }
    obtain z in Subset where top: forall w in Subset: e(w) <= e(z) { only finite.largest(e, y)  by linear }
    have below: smoothed(rho, e, y) <= sum(w in Subset: e(z) * noise_chance(rho, y, w)) {
      pointwise at w
      have unsigned: noise_chance(rho, y, w) >= 0 {
        only range, cube.sizes(shift(w, y)), noise.damping((1 - rho)/2, card(shift(w, y))),
          noise.damping((1 + rho)/2, inputs - card(shift(w, y)))
        by arithmetic
      }
      only unsigned, top(w)
      by arithmetic
    }
    have whole: sum(w in Subset: noise_chance(rho, y, w)) == 1 {
      only cube.binomial((1 - rho)/2, (1 + rho)/2), cube.power-of-one(inputs),
        cube.shifted-sum(fun w in Subset: ((1 - rho)/2)^card(w) * ((1 + rho)/2)^(inputs - card(w)), y)
      by logic
    }
    witness z
    only below, whole, noise.spectrum(rho, e, y)
    by arithmetic
  }
