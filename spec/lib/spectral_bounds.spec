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

claim fourier.one-point "Each value moves the mean away from the opposite end"
  for f in BooleanFunction, y in Subset
  show 2*point_mass <= 1 + sign_at(f, y) * coefficient(f, empty_set)
  proof {
    let agrees = fun z in Subset: 1 + sign_at(f, y) * sign_at(f, z)
    have unsigned: forall z in Subset: 0 <= agrees(z) { only nothing  unfold sign_at  by arithmetic }
    have own: agrees(y) == 2 { only nothing  unfold sign_at  by arithmetic }
    have member: agrees(y) <= sum(z in Subset: agrees(z)) { only unsigned, sum.member(agrees, y)  by linear }
    only own, member, cube.mass, hat.boolean(f, empty_set), hat.mean(fun z in Subset: sign_at(f, z))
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
