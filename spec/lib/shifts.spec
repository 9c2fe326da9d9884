rocheck 1

# Flips and shifts of the cube, and what they do to parities and to Fourier coefficients.

import fourier

opaque def empty_set = subset(fun i in Input: false) latex "\emptyset"
opaque def all_inputs = subset(fun i in Input: true)
opaque def singleton(i in Input) = subset(fun j in Input: j is i)
# The sum of two points modulo 2, which is the symmetric difference of two sets.
opaque def shift(y, z in Subset) = subset(fun i in Input: has(y, i) != has(z, i))
def flip(y in Subset, i in Input) = shift(y, singleton(i))
# The same as `output`, but the solver sees one number and no cases.
opaque def sign_at(f in BooleanFunction, y in Subset) = output(f, y)

# ---------------------------------------------------------------------------------------------
# Sets

claim cube.empty "The empty set has no members"
  show forall i in Input: not has(empty_set, i)
  trigger empty_set
  proof { use cube.subset(fun i in Input: false)  unfold empty_set  by logic }

claim cube.full "The set of all inputs"
  show forall i in Input: has(all_inputs, i)
  trigger all_inputs
  proof { use cube.subset(fun i in Input: true)  unfold all_inputs  by logic }

claim cube.singleton "A set with one member"
  for i in Input
  show forall j in Input: has(singleton(i), j) == (j is i)
  trigger singleton(i)
  proof { use cube.subset(fun j in Input: j is i)  unfold singleton  by logic }

claim cube.shift "The members of a symmetric difference"
  for y, z in Subset
  show forall i in Input: has(shift(y, z), i) == (has(y, i) != has(z, i))
  trigger shift(y, z)
  proof { use cube.subset(fun i in Input: has(y, i) != has(z, i))  unfold shift  by logic }

claim cube.size-sum "The size of a set, as a sum over the inputs"
  for S in Subset
  show sum(i in Input: [has(S, i)]) == card(S)
  proof { use sum.count(fun i in Input: has(S, i))  unfold card  by arithmetic }

claim cube.input-sum "There is at least one input"
  show sum(i in Input: 1) == inputs and inputs >= 1
  proof { use cube.inputs, sum.count(fun i in Input: true), count.empty(fun i in Input: true)  by linear }

claim cube.sizes "A size lies between that of the empty set and that of all inputs"
  for S in Subset
  show 0 <= card(S) <= inputs and (card(S) == 0 iff S is empty_set)
    and (card(S) == inputs iff S is all_inputs)
  proof {
    have rest: sum(i in Input: [not has(S, i)]) == sum(i in Input: 1) - sum(i in Input: [has(S, i)]) {
      pointwise  by arithmetic
    }
    use cube.card(S), cube.size-sum(S), cube.input-sum, cube.same(S, empty_set), cube.same(S, all_inputs),
      count.empty(fun i in Input: not has(S, i)), sum.count(fun i in Input: not has(S, i))
    by linear
  }

claim cube.size-one "A set of size 1 is the singleton of its member"
  for S in Subset, i in Input
  show (has(S, i) implies card(S) >= 1) and (has(S, i) and card(S) == 1 iff S is singleton(i))
  proof {
    use cube.card(put(S, i, false)), cube.card-put(S, i, false), cube.same(S, singleton(i))
    by linear
  }

claim cube.within "A set within another is no larger"
  for S, R in Subset
  given is_within(S, R)
  show card(S) <= card(R)
  proof {
    have sum(i in Input: [has(S, i)]) <= sum(i in Input: [has(R, i)]) { pointwise at i  only given  by logic }
    use cube.size-sum(S), cube.size-sum(R)
    by linear
  }

claim cube.one-member "A set of size 1 is a singleton"
  for S in Subset
  given card(S) == 1
  show exists i in Input: S is singleton(i)
  proof { use cube.card(S), cube.size-one(S, _)  by linear }

claim cube.count "A count of inputs is the size of a set"
  for chosen(Input) in bool
  show count(i in Input: chosen(i)) == card(subset(chosen))
  proof {
    have same: sum(i in Input: [chosen(i)]) == sum(i in Input: [has(subset(chosen), i)]) {
      pointwise  only cube.subset(chosen)  by linear
    }
    only same, sum.count(chosen), cube.size-sum(subset(chosen))
    by arithmetic
  }

claim cube.card-flip "What a flip does to the size"
  for S in Subset, i in Input
  show card(flip(S, i)) == card(S) + 1 - 2*[has(S, i)]
  proof {
    use cube.card-put(S, i, not has(S, i)), cube.same(flip(S, i), put(S, i, not has(S, i)))
    by linear
  }

claim cube.card-complement "The size of a complement"
  for S in Subset
  show card(shift(S, all_inputs)) == inputs - card(S)
  proof {
    have rest: sum(i in Input: [has(shift(S, all_inputs), i)]) == sum(i in Input: 1 - [has(S, i)]) {
      pointwise  by linear
    }
    only rest, cube.size-sum(S), cube.size-sum(shift(S, all_inputs)), cube.input-sum
    by arithmetic
  }

claim cube.times-size "A sum whose terms are weighted by the size of a set, input by input"
  for e(Subset) in real, X(Subset) in Subset
  show sum(y in Subset: e(y) * card(X(y))) == sum(i in Input, y in Subset: e(y) * [has(X(y), i)])
  proof {
    let term = fun y in Subset, i in Input: e(y) * [has(X(y), i)]
    have rows: sum(y in Subset: e(y) * card(X(y))) == sum(y in Subset, i in Input: term(y, i)) {
      pointwise at y  only cube.size-sum(X(y))  by arithmetic
    }
    only rows, sum.exchange(term)
    by arithmetic
  }

claim cube.points "The cube has 2^n points"
  show 2^inputs * point_mass == 1 and point_mass > 0 and 2^inputs > 0
  proof {
    have one: product(i in Input: 1) == 1 { use product.ones(fun i in Input: 1) }
    only one, cube.inputs, product.times(fun i in Input: 2, fun i in Input: 1/2),
      product.power(fun i in Input: true, 2), product.power(fun i in Input: true, 1/2)
    unfold point_mass
    by logic
  }

claim cube.point-sum "A sum of ones counts the points"
  show sum(y in Subset: 1) == 2^inputs
  proof { use cube.mass, cube.points  by arithmetic }

claim cube.power-of-one "Every power of 1 is 1"
  for a in real
  show 1^a == 1
  proof { use exponent.base(1, 1, a), number.power-positive(1, a)  by arithmetic }

claim cube.powers "Other ways to count the points, or to weigh one"
  for c in real
  show 2^(inputs + c) == 2^c * 2^inputs and 2^(-inputs + c) == 2^c * point_mass
    and (1/2)^(inputs + c) == (1/2)^c * point_mass and 4^(inputs + c) == 4^c * 2^inputs * 2^inputs
    and 2^(2*inputs + c) == 2^c * 2^inputs * 2^inputs
  proof {
    have inverse: 2^(-inputs) == point_mass { only cube.points, exponent.negative(inputs)  by arithmetic }
    have twice: 2^(2*inputs) == 2^inputs * 2^inputs { only exponent.sum(2, inputs, inputs)  by arithmetic }
    have mass: (1/2)^inputs == point_mass { only nothing  unfold point_mass  by arithmetic }
    only inverse, twice, mass, exponent.sum(2, inputs, c), exponent.sum(2, -inputs, c),
      exponent.sum(1/2, inputs, c), exponent.sum(4, inputs, c), exponent.sum(2, 2*inputs, c),
      exponent.base(2, 2, inputs)
    by arithmetic
  }

claim cube.shifted-sum "A shift leaves a sum over the cube as it is"
  for e(Subset) in real, z in Subset
  show sum(y in Subset: e(shift(y, z))) == sum(y in Subset: e(y))
  proof {
    have twice: forall y in Subset: shift(shift(y, z), z) is y {
      use cube.same(shift(shift(y, z), z), y)
      by logic
    }
    only twice, sum.mirrored(e, fun y in Subset: shift(y, z))
    by linear
  }

claim cube.level-one "A sum over the sets of size 1 is a sum over the inputs"
  for e(Subset) in real
  show sum(i in Input: e(singleton(i))) == sum(S in Subset where card(S) == 1: e(S))
  proof {
    let term = fun i in Input, S in Subset: if S is singleton(i) then e(S) else 0
    have rows: sum(i in Input: e(singleton(i))) == sum(i in Input, S in Subset: term(i, S)) {
      pointwise at i
      only sum.single(e, singleton(i))
      by arithmetic
    }
    have columns: sum(S in Subset where card(S) == 1: e(S)) == sum(S in Subset, i in Input: term(i, S)) {
      pointwise at S
      have members: sum(i in Input: [S is singleton(i)]) == [card(S) == 1] * sum(i in Input: [has(S, i)]) {
        pointwise at i
        only cube.size-one(S, i)
        by arithmetic
      }
      only members, cube.size-sum(S)
      by arithmetic
    }
    only rows, columns, sum.exchange(term)
    by arithmetic
  }

claim cube.singletons "There are as many sets of size 1 as inputs"
  show sum(S in Subset: [card(S) == 1]) == inputs
  proof { use cube.level-one(fun S in Subset: 1), cube.input-sum  by arithmetic }

# ---------------------------------------------------------------------------------------------
# Parities

claim parity.shift "The product of two parities is a parity"
  for S, T, y in Subset
  show u(shift(S, T), y) == u(S, y) * u(T, y)
  proof {
    let factor = fun U in Subset, i in Input: if has(U, i) and has(y, i) then -1 else 1
    have each: forall i in Input: factor(shift(S, T), i) == factor(S, i) * factor(T, i) { by logic }
    have same: u(shift(S, T), y) == product(i in Input: factor(S, i) * factor(T, i)) {
      only each, product.equal(fun i in Input: factor(shift(S, T), i),
        fun i in Input: factor(S, i) * factor(T, i))
      unfold u
      by arithmetic
    }
    only same, product.times(fun i in Input: factor(S, i), fun i in Input: factor(T, i))
    unfold u
    by arithmetic
  }

claim parity.empty "The parity of no inputs is 1"
  for y in Subset
  show u(empty_set, y) == 1
  proof {
    use product.ones(fun i in Input: if has(empty_set, i) and has(y, i) then -1 else 1), cube.empty
    unfold u
    by logic
  }

claim parity.singleton "The parity of one input is that input"
  for i in Input, y in Subset
  show u(singleton(i), y) == 1 - 2*[has(y, i)]
  proof {
    let sign = fun j in Input: if has(y, j) then -1 else 1
    use cube.singleton(i), product.single(sign, i),
      product.equal(fun j in Input: if has(singleton(i), j) and has(y, j) then -1 else 1,
      fun j in Input: if j is i then sign(j) else 1)
    unfold u
    by logic
  }

claim parity.full "The parity of all inputs tells odd sizes from even ones"
  for y in Subset
  show u(all_inputs, y) == (-1)^card(y)
  proof {
    use cube.full, product.power(fun i in Input: has(y, i), -1),
      product.equal(fun i in Input: if has(all_inputs, i) and has(y, i) then -1 else 1,
      fun i in Input: if has(y, i) then -1 else 1)
    unfold u, card
    by logic
  }

claim parity.even "A power of -1 tells even from odd"
  for m in natural
  show (-1)^m == 1 - 2*(m - 2*floor(m/2))
  proof {
    induction on m
    case m == 0 { by linear }
    let a = floor(m/2)
    let b = floor((m - 1)/2)
    have near: 2*a <= m < 2*a + 2 and 2*b <= m - 1 < 2*b + 2 { only a, b  by arithmetic }
    have halves: a + b == m - 1 { only near  by linear }
    use halves
    by arithmetic
  }

claim parity.sign "A parity is 1 or -1"
  for S, y in Subset
  show u(S, y) == 1 or u(S, y) == -1
  proof {
    have none: u(shift(S, S), y) == 1 { use cube.same(shift(S, S), empty_set), parity.empty(y)  by linear }
    only none, parity.shift(S, S, y)
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# Coefficients

claim hat.mean "The coefficient of the empty set is the mean"
  for e(Subset) in real
  show hat(e, empty_set) == average(e) and sum(y in Subset: e(y)) == 2^inputs * hat(e, empty_set)
  proof {
    have same: sum(y in Subset: e(y) * u(empty_set, y)) == sum(y in Subset: e(y)) {
      pointwise  only parity.empty(y)  by arithmetic
    }
    only same, cube.points
    unfold hat
    by arithmetic
  }

claim hat.one "The spectrum of a constant"
  for T in Subset
  show hat(fun y in Subset: 1, T) == [T is empty_set]
  proof {
    have same: sum(y in Subset: u(T, y) * u(empty_set, y)) == sum(y in Subset: u(T, y)) {
      pointwise  only parity.empty(y)  by arithmetic
    }
    only same, fourier.orthonormal(T, empty_set)
    unfold hat
    by arithmetic
  }

claim hat.parity "Multiplying by a parity shifts the spectrum"
  for e(Subset) in real, S, T in Subset
  show hat(fun y in Subset: e(y) * u(S, y), T) == hat(e, shift(S, T))
  proof { pointwise at y  only parity.shift(S, T, y)  by arithmetic }

claim hat.input "The spectrum of a function that is cut off where one input is false"
  for e(Subset) in real, i in Input, T in Subset
  show hat(fun y in Subset: e(y) * [has(y, i)], T) == (hat(e, T) - hat(e, flip(T, i)))/2
  proof { pointwise at y  only parity.shift(T, singleton(i), y), parity.singleton(i, y)  by arithmetic }

claim hat.shift "Shifting a function multiplies its spectrum by a parity"
  for e(Subset) in real, z, T in Subset
  show hat(fun y in Subset: e(shift(y, z)), T) == u(T, z) * hat(e, T)
  proof {
    have moved: sum(y in Subset: e(shift(y, z)) * u(T, y))
        == u(T, z) * sum(y in Subset: e(shift(y, z)) * u(T, shift(y, z))) {
      pointwise at y
      only parity.shift(y, z, T), parity.sign(T, z), fourier.symmetric(T, shift(y, z)),
        fourier.symmetric(T, y), fourier.symmetric(T, z)
      by arithmetic
    }
    only moved, cube.shifted-sum(fun y in Subset: e(y) * u(T, y), z)
    unfold hat
    by arithmetic
  }

claim hat.product "The spectrum of a product is the convolution of the spectra"
  for e(Subset), h(Subset) in real, T in Subset
  show hat(fun y in Subset: e(y) * h(y), T) == sum(S in Subset: hat(e, S) * hat(h, shift(S, T)))
  proof {
    let c = fun S in Subset: hat(e, S)
    let term = fun y, S in Subset: c(S) * h(y) * u(S, y) * u(T, y)
    have points: sum(y in Subset: e(y) * h(y) * u(T, y)) == sum(y, S in Subset: term(y, S)) {
      pointwise at y
      only fourier.inversion(e, y)
      by arithmetic
    }
    have sets: sum(S in Subset: c(S) * hat(h, shift(S, T))) == point_mass * sum(S, y in Subset: term(y, S)) {
      pointwise at S
      have moved: hat(h, shift(S, T)) == point_mass * sum(y in Subset: h(y) * u(S, y) * u(T, y)) {
        only hat.parity(h, S, T)
        unfold hat
        by linear
      }
      only moved
      by arithmetic
    }
    only points, sets, sum.exchange(term)
    unfold hat
    by arithmetic
  }

claim hat.twice "Transforming twice gives the function back, scaled"
  for e(Subset) in real, y in Subset
  show hat(fun S in Subset: hat(e, S), y) == point_mass * e(y)
  proof {
    let c = fun S in Subset: hat(e, S)
    have swapped: hat(c, y) == point_mass * expansion(c, y) {
      pointwise at S
      only fourier.symmetric(y, S)
      by arithmetic
    }
    only swapped, fourier.inversion(e, y)
    by arithmetic
  }

claim hat.boolean "The coefficients of a Boolean function are those of its signs"
  for f in BooleanFunction, T in Subset
  show coefficient(f, T) == hat(fun y in Subset: sign_at(f, y), T)
  proof { use spectrum.coefficient(f, T)  unfold sign_at  by arithmetic }

claim fourier.coefficient-range "A Boolean function's coefficient is at most 1 in size"
  for f in BooleanFunction, S in Subset
  show abs(coefficient(f, S)) <= 1
  proof {
    have one: sum(T in Subset where T is S: coefficient(f, T)^2) <= sum(T in Subset: coefficient(f, T)^2) {
      pointwise  by arithmetic
    }
    only one, sum.single(fun T in Subset: coefficient(f, T)^2, S), fourier.unit-weight(f)
    by arithmetic
  }

claim fourier.two-coefficients "The squares of two coefficients add up to at most 1"
  for f in BooleanFunction, S, R in Subset
  show S is R or coefficient(f, S)^2 + coefficient(f, R)^2 <= 1
  proof {
    case S is R { by logic }
    let square = fun T in Subset: coefficient(f, T)^2
    have two: sum(T in Subset where T is S: square(T)) + sum(T in Subset where T is R: square(T))
        <= sum(T in Subset: square(T)) {
      pointwise at T
      have not (T is S and T is R) { by logic }
      by arithmetic
    }
    only two, sum.single(square, S), sum.single(square, R), fourier.unit-weight(f)
    by arithmetic
  }

claim hat.boolean-twice "The transform of a Boolean function's coefficients"
  for f in BooleanFunction, y in Subset
  show hat(fun S in Subset: coefficient(f, S), y) == point_mass * sign_at(f, y)
  proof {
    let signs = fun z in Subset: sign_at(f, z)
    let c = fun S in Subset: hat(signs, S)
    have same: hat(fun S in Subset: coefficient(f, S), y) == hat(c, y) {
      pointwise at S
      only hat.boolean(f, S)
      by arithmetic
    }
    only same, hat.twice(signs, y)
    by arithmetic
  }

claim fourier.expansion "A Boolean function is the sum of its Fourier expansion"
  for f in BooleanFunction, y in Subset
  show sum(S in Subset: coefficient(f, S) * u(y, S)) == sign_at(f, y)
  proof {
    let signs = fun z in Subset: sign_at(f, z)
    have same: sum(S in Subset: coefficient(f, S) * u(y, S)) == sum(S in Subset: hat(signs, S) * u(S, y)) {
      pointwise at S  only hat.boolean(f, S), fourier.symmetric(S, y)  by arithmetic
    }
    only same, fourier.inversion(signs, y)
    by arithmetic
  }
