rocheck 1

# Noise that flips each input on its own, and how stable a function is under it.

import influences

# The chance of z, where each input of y is kept with chance (1 + rho)/2 and is flipped otherwise.
def noise_chance(rho in real, y, z in Subset) =
  ((1 - rho)/2)^card(shift(z, y)) * ((1 + rho)/2)^(inputs - card(shift(z, y)))
def smoothed(rho in real, e(Subset) in real, y in Subset) = sum(z in Subset: noise_chance(rho, y, z) * e(z))
def stability(f in BooleanFunction, rho in real) = sum(S in Subset: rho^card(S) * coefficient(f, S)^2)
  latex "\mathrm{Stab}_{#2}(#1)"
def noise_sensitivity(f in BooleanFunction, delta in real) = (1 - stability(f, 1 - 2*delta))/2

claim cube.halved "Halving each input's factor"
  for large(Input), small(Input) in real
  given twice: forall i in Input: large(i) == 2*small(i)
  show product(i in Input: small(i)) == point_mass * product(i in Input: large(i))
  try large = fun i in Input: 2*small(i)
  proof {
    only twice, product.equal(small, fun i in Input: (1/2) * large(i)), product.times(fun i in Input: 1/2, large),
      product.power(fun i in Input: true, 1/2), cube.inputs
    unfold point_mass
    by logic
  }

claim cube.two-factors "A product with one factor for the members of a set, and one for the rest"
  for S in Subset, a, b in real, factor(Input) in real
  given each: forall i in Input: factor(i) == (if has(S, i) then a else b)
  show 0 <= card(S) <= inputs and product(i in Input: factor(i)) == a^card(S) * b^(inputs - card(S))
  try factor = fun i in Input: if has(S, i) then a else b
  proof {
    let inner = fun i in Input: if has(S, i) then a else 1
    let outer = fun i in Input: if not has(S, i) then b else 1
    have rest: count(i in Input: not has(S, i)) == inputs - card(S) {
      have sums: sum(i in Input: [not has(S, i)]) == sum(i in Input: 1) - sum(i in Input: [has(S, i)]) {
        pointwise  only nothing  by arithmetic
      }
      only sums, cube.size-sum(S), cube.input-sum, sum.count(fun i in Input: not has(S, i))
      by arithmetic
    }
    have split: product(i in Input: factor(i)) == product(i in Input: inner(i) * outer(i)) {
      only each, product.equal(factor, fun i in Input: inner(i) * outer(i))
      by logic
    }
    have first: product(i in Input: inner(i)) == a^card(S) {
      only product.power(fun i in Input: has(S, i), a)  unfold card  by arithmetic
    }
    have second: product(i in Input: outer(i)) == b^(inputs - card(S)) {
      only rest, product.power(fun i in Input: not has(S, i), b)  by linear
    }
    only split, first, second, product.times(inner, outer), cube.sizes(S)
    by arithmetic
  }

claim cube.binomial "The binomial theorem, with a term for each set"
  for a, b in real
  show sum(S in Subset: a^card(S) * b^(inputs - card(S))) == (a + b)^inputs
  proof {
    have sizes: inputs >= 1 and forall S in Subset: 0 <= card(S) <= inputs {
      only cube.input-sum, cube.sizes  by linear
    }
    have terms: sum(S in Subset: a^card(S) * b^(inputs - card(S)))
        == sum(S in Subset: product(i in Input: if has(S, i) then a else b)) {
      pointwise at S
      only cube.two-factors(S, a, b, fun i in Input: if has(S, i) then a else b)
      by arithmetic
    }
    only terms, cube.inputs, cube.distribute(fun i in Input, bit in bool: if bit then a else b),
      product.power(fun i in Input: true, a + b), product.equal(fun i in Input: b + a, fun i in Input: a + b)
    by linear
  }

claim cube.binomial-one "The powers of a number, one for each set"
  for a in real
  show sum(S in Subset: a^card(S)) == (a + 1)^inputs
  proof {
    have sizes: inputs >= 1 and forall S in Subset: 0 <= card(S) <= inputs {
      only cube.input-sum, cube.sizes  by linear
    }
    have same: sum(S in Subset: a^card(S)) == sum(S in Subset: a^card(S) * 1^(inputs - card(S))) {
      pointwise at S  only cube.power-of-one(inputs - card(S))  by arithmetic
    }
    only same, cube.binomial(a, 1)
    by arithmetic
  }

claim hat.biased "The spectrum of the distribution that makes each input true with chance a"
  for a, b, rho in real, T in Subset
  given a + b == 1 and b - a == rho
  show hat(fun y in Subset: a^card(y) * b^(inputs - card(y)), T) == point_mass * rho^card(T)
  try b = 1 - a, rho = b - a
  proof {
    have sizes: forall S in Subset: 0 <= card(S) <= inputs { only cube.sizes  by linear }
    let factor = fun i in Input, bit in bool: (if bit then a else b) * (if has(T, i) and bit then -1 else 1)
    have terms: sum(y in Subset: a^card(y) * b^(inputs - card(y)) * u(T, y))
        == sum(y in Subset: product(i in Input: factor(i, has(y, i)))) {
      pointwise at y
      only cube.two-factors(y, a, b, fun i in Input: if has(y, i) then a else b),
        product.times(fun i in Input: if has(y, i) then a else b,
        fun i in Input: if has(T, i) and has(y, i) then -1 else 1)
      unfold u
      by arithmetic
    }
    have whole: product(i in Input: factor(i, false) + factor(i, true)) == rho^card(T) {
      only given, product.power(fun i in Input: has(T, i), rho),
        product.equal(fun i in Input: factor(i, false) + factor(i, true),
        fun i in Input: if has(T, i) then rho else 1)
      unfold card
      by logic
    }
    only terms, whole, cube.distribute(factor)
    unfold hat
    by arithmetic
  }

claim noise.spectrum "Noise damps each coefficient by rho for each member of its set"
  for rho in real, e(Subset) in real, y in Subset
  show smoothed(rho, e, y) == sum(S in Subset: rho^card(S) * hat(e, S) * u(S, y))
  proof {
    have sizes: forall S in Subset: 0 <= card(S) <= inputs { only cube.sizes  by linear }
    let law = fun z in Subset: ((1 - rho)/2)^card(z) * ((1 + rho)/2)^(inputs - card(z))
    let moved = fun z in Subset: law(shift(z, y))
    have terms: sum(S in Subset: hat(moved, S) * hat(e, S))
        == point_mass * sum(S in Subset: rho^card(S) * hat(e, S) * u(S, y)) {
      pointwise at S
      have damped: hat(law, S) == point_mass * rho^card(S) {
        only hat.biased((1 - rho)/2, (1 + rho)/2, rho, S)  by arithmetic
      }
      only damped, hat.shift(law, y, S)
      by arithmetic
    }
    only terms, fourier.plancherel(moved, e), cube.points
    by arithmetic
  }

claim noise.stability "Stability is the correlation of a function with itself under noise"
  for f in BooleanFunction, rho in real
  let signs(y in Subset) = sign_at(f, y)
  show average(fun y in Subset: signs(y) * smoothed(rho, signs, y)) == stability(f, rho)
  proof {
    have sizes: forall S in Subset: 0 <= card(S) <= inputs { only cube.sizes  by linear }
    let c = fun S in Subset: rho^card(S) * hat(signs, S)
    let soft = fun y in Subset: expansion(c, y)
    have points: sum(y in Subset: signs(y) * smoothed(rho, signs, y))
        == sum(y in Subset: signs(y) * soft(y)) {
      pointwise at y
      only noise.spectrum(rho, signs, y)
      by arithmetic
    }
    have sets: sum(S in Subset: hat(signs, S) * hat(soft, S)) == stability(f, rho) {
      pointwise at S
      only fourier.coefficients(c, S), hat.boolean(f, S)
      by arithmetic
    }
    only points, sets, fourier.plancherel(signs, soft)
    by arithmetic
  }

claim noise.damping "Bounds on the factor by which noise damps a set of size m"
  for rho in real, m in natural
  given -1 <= rho <= 1
  show -1 <= rho^m <= 1 and rho^m >= 1 - m*(1 - rho) and (m >= 1 implies abs(rho^m) <= abs(rho))
    and (rho >= 0 implies rho^m >= 0)
  proof { induction on m  by arithmetic }

claim noise.larger-set "Noise damps a larger set more"
  for rho in real, m, n in natural
  given 0 <= rho <= 1 and m <= n
  show rho^n <= rho^m
  proof { induction on n  use noise.damping(rho, n - 1)  by logic }

claim noise.influence "Noise costs at most its rate times the total influence"
  for f in BooleanFunction, rho in real
  given -1 <= rho <= 1
  show 1 - (1 - rho)*total_influence(f) <= stability(f, rho) <= 1
  proof {
    have sizes: forall S in Subset: 0 <= card(S) <= inputs { only cube.sizes  by linear }
    have low: sum(S in Subset: coefficient(f, S)^2) - (1 - rho)*sum(S in Subset:
        card(S) * coefficient(f, S)^2)
        <= stability(f, rho) {
      pointwise at S  only given, sizes(S), noise.damping(rho, card(S))  by arithmetic
    }
    have high: stability(f, rho) <= sum(S in Subset: coefficient(f, S)^2) {
      pointwise at S  only given, sizes(S), noise.damping(rho, card(S))  by arithmetic
    }
    only low, high, influence.total(f), fourier.unit-weight(f)
    by arithmetic
  }
