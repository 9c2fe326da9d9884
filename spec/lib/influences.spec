rocheck 1

# Plancherel's identity, convolution, and the influences of a Boolean function's inputs.

import shifts

def is_pivotal(f in BooleanFunction, i in Input, y in Subset) = holds(f, y) != holds(f, flip(y, i))
def influence(f in BooleanFunction, i in Input) = average(fun y in Subset: [is_pivotal(f, i, y)])
  latex "\mathrm{Inf}_{#2}(#1)"
def total_influence(f in BooleanFunction) = sum(i in Input: influence(f, i)) latex "\mathrm{I}(#1)"
def sensitivity(f in BooleanFunction, y in Subset) = count(i in Input: is_pivotal(f, i, y))
def convolution(e(Subset), h(Subset) in real, y in Subset) =
  average(fun z in Subset: e(z) * h(shift(y, z)))
def level_one_norm(f in BooleanFunction) = sum(S in Subset where card(S) == 1: abs(coefficient(f, S)))
def degree_at_most(f in BooleanFunction, k in real) =
  forall S in Subset: card(S) > k implies coefficient(f, S) == 0
# Making an input true never makes f false.
def is_monotone(f in BooleanFunction) =
  forall y in Subset, i in Input: holds(f, put(y, i, false)) implies holds(f, put(y, i, true))

claim fourier.plancherel "Plancherel's identity"
  for e(Subset), h(Subset) in real
  show average(fun y in Subset: e(y) * h(y)) == sum(S in Subset: hat(e, S) * hat(h, S))
  proof {
    have same: sum(S in Subset: hat(e, S) * hat(h, shift(S, empty_set)))
        == sum(S in Subset: hat(e, S) * hat(h, S)) {
      pointwise at S
      only cube.same(shift(S, empty_set), S)
      by linear
    }
    only same, hat.product(e, h, empty_set), hat.mean(fun y in Subset: e(y) * h(y))
    by arithmetic
  }

claim fourier.agreement "The correlation of two functions is the mean of their exclusive or"
  for f, g, h in BooleanFunction
  given differs: forall y in Subset: holds(h, y) == (holds(f, y) != holds(g, y))
  show sum(S in Subset: coefficient(f, S) * coefficient(g, S)) == coefficient(h, empty_set)
  try h = tabulate(fun y in Subset: holds(f, y) != holds(g, y))
  proof {
    have spectra: sum(S in Subset: coefficient(f, S) * coefficient(g, S))
        == sum(S in Subset: hat(fun y in Subset: output(f, y), S) * hat(fun y in Subset: output(g, y), S)) {
      pointwise at S  only spectrum.coefficient(f, S), spectrum.coefficient(g, S)  by arithmetic
    }
    have values: sum(y in Subset: output(f, y) * output(g, y)) == sum(y in Subset: output(h, y)) {
      pointwise at y  only differs(y)  by arithmetic
    }
    only spectra, values, fourier.plancherel(fun y in Subset: output(f, y), fun y in Subset: output(g, y)),
      spectrum.coefficient(h, empty_set), hat.mean(fun y in Subset: output(h, y))
    by arithmetic
  }

claim fourier.correlation "The correlation of one function with a shift of another"
  for e(Subset), h(Subset) in real, z in Subset
  show convolution(e, h, z) == sum(S in Subset: hat(e, S) * hat(h, S) * u(S, z))
  proof {
    let moved = fun y in Subset: h(shift(y, z))
    have points: convolution(e, h, z) == average(fun y in Subset: e(y) * moved(y)) {
      pointwise at y
      only cube.same(shift(y, z), shift(z, y))
      by linear
    }
    have sets: sum(S in Subset: hat(e, S) * hat(moved, S))
        == sum(S in Subset: hat(e, S) * hat(h, S) * u(S, z)) {
      pointwise at S
      only hat.shift(h, z, S)
      by arithmetic
    }
    only points, sets, fourier.plancherel(e, moved)
    by arithmetic
  }

claim fourier.convolution "The spectrum of a convolution is the product of the spectra"
  for e(Subset), h(Subset) in real, T in Subset
  show hat(fun y in Subset: convolution(e, h, y), T) == hat(e, T) * hat(h, T)
  proof {
    let c = fun S in Subset: hat(e, S) * hat(h, S)
    have same: hat(fun y in Subset: convolution(e, h, y), T) == hat(fun y in Subset: expansion(c, y), T) {
      pointwise at y
      only fourier.correlation(e, h, y)
      by arithmetic
    }
    only same, fourier.coefficients(c, T)
    by arithmetic
  }

claim influence.spectrum "An input's influence is the weight of the sets that hold it"
  for f in BooleanFunction, i in Input
  show influence(f, i) == sum(S in Subset where has(S, i): coefficient(f, S)^2)
  proof {
    let signs = fun y in Subset: sign_at(f, y)
    have points: 2*influence(f, i) == average(fun y in Subset: 1) - convolution(signs, signs, singleton(i)) {
      pointwise at y
      have same: holds(f, flip(y, i)) == holds(f, shift(singleton(i), y)) {
        only cube.same(flip(y, i), shift(singleton(i), y))
        by linear
      }
      only same
      unfold sign_at
      by arithmetic
    }
    have sets: 2*sum(S in Subset where has(S, i): coefficient(f, S)^2)
        == sum(S in Subset: coefficient(f, S)^2)
        - sum(S in Subset: hat(signs, S) * hat(signs, S) * u(S, singleton(i))) {
      pointwise at S
      only hat.boolean(f, S), parity.singleton(i, S), fourier.symmetric(S, singleton(i))
      by arithmetic
    }
    only points, sets, cube.mass, fourier.unit-weight(f), fourier.correlation(signs, signs, singleton(i))
    by arithmetic
  }

claim influence.total "The total influence is the mean size of a set under the spectrum"
  for f in BooleanFunction
  show total_influence(f) == sum(S in Subset: card(S) * coefficient(f, S)^2)
  proof {
    let term = fun i in Input, S in Subset: [has(S, i)] * coefficient(f, S)^2
    have rows: total_influence(f) == sum(i in Input, S in Subset: term(i, S)) {
      pointwise at i
      only influence.spectrum(f, i)
      by arithmetic
    }
    have columns: sum(S in Subset: card(S) * coefficient(f, S)^2)
        == sum(S in Subset, i in Input: term(i, S)) {
      pointwise at S
      only cube.size-sum(S)
      by arithmetic
    }
    only rows, columns, sum.exchange(term)
    by arithmetic
  }

claim influence.sensitivity "The total influence is the average sensitivity"
  for f in BooleanFunction
  show total_influence(f) == average(fun y in Subset: sensitivity(f, y))
  proof {
    have counted: sum(y in Subset: sensitivity(f, y)) == sum(y in Subset, i in Input: [is_pivotal(f, i, y)]) {
      pointwise at y
      only sum.count(fun i in Input: is_pivotal(f, i, y))
      by arithmetic
    }
    only counted, sum.exchange(fun y in Subset, i in Input: [is_pivotal(f, i, y)])
    by arithmetic
  }

claim influence.poincare "Poincaré's inequality: the variance is at most the total influence"
  for f in BooleanFunction
  show 1 - coefficient(f, empty_set)^2 <= total_influence(f)
  proof {
    have each: sum(S in Subset: coefficient(f, S)^2) - sum(S in Subset where S is empty_set:
        coefficient(f, S)^2)
        <= sum(S in Subset: card(S) * coefficient(f, S)^2) {
      pointwise at S
      only cube.sizes(S)
      by arithmetic
    }
    only each, influence.total(f), fourier.unit-weight(f),
      sum.single(fun S in Subset: coefficient(f, S)^2, empty_set)
    by arithmetic
  }

claim influence.variance "An influence is at most twice either value's chance, and the variance"
  for f in BooleanFunction, i in Input
  let mean = coefficient(f, empty_set)
  show 0 <= influence(f, i) <= 1 - abs(mean) <= 1 - mean^2
  proof {
    let signs = fun y in Subset: sign_at(f, y)
    have low: 0 <= sum(y in Subset: [is_pivotal(f, i, y)]) { pointwise at y  by arithmetic }
    have high: forall sign in real: sign == 1 or sign == -1 implies 2*sum(y in Subset: [is_pivotal(f, i, y)])
        <= sum(y in Subset: 2 - sign*signs(y) - sign*signs(flip(y, i))) {
      have unit: sign == 1 or sign == -1
      pointwise at y
      only unit
      unfold sign_at
      by arithmetic
    }
    only low, high(1), high(-1), cube.shifted-sum(signs, singleton(i)), hat.mean(signs), cube.mass,
      hat.boolean(f, empty_set), fourier.coefficient-range(f, empty_set)
    by arithmetic
  }

claim influence.tail "Markov's inequality on the spectrum: a low total influence makes tails small"
  for f in BooleanFunction, k in real
  show Tail(f, k) >= 0 and total_influence(f) >= 0
    and (Tail(f, k) == 0 or k * Tail(f, k) < total_influence(f))
  proof {
    let high = fun S in Subset: [card(S) > k] * coefficient(f, S)^2
    let gap = fun S in Subset: card(S) * coefficient(f, S)^2 - k * high(S)
    have each: forall S in Subset: 0 < gap(S) or (gap(S) == 0 and high(S) == 0) {
      only cube.sizes(S)  by arithmetic
    }
    have strict: 0 < sum(S in Subset: gap(S)) or sum(S in Subset: high(S)) == 0 {
      only each, sum.positive(gap, high)  by linear
    }
    have unsigned: 0 <= sum(S in Subset: card(S) * coefficient(f, S)^2) {
      pointwise at S  only cube.sizes(S)  by arithmetic
    }
    only strict, unsigned, spectrum.parts(f, k), influence.total(f), fourier.tail-range(f, k)
    by arithmetic
  }

claim influence.coefficient "No coefficient of a set exceeds the influence of one of its members"
  for f in BooleanFunction, i in Input, S in Subset
  given has(S, i)
  show abs(coefficient(f, S)) <= influence(f, i)
  proof {
    let jump = fun y in Subset: (sign_at(f, y) - sign_at(f, flip(y, i))) * u(S, y)
    have twice: 2*coefficient(f, S) == average(jump) {
      only given, hat.boolean(f, S), hat.shift(fun y in Subset: sign_at(f, y), singleton(i), S),
        parity.singleton(i, S), fourier.symmetric(S, singleton(i))
      unfold hat
      by arithmetic
    }
    have bounded: forall sign in real: sign == 1 or sign == -1
        implies sign * sum(y in Subset: jump(y)) <= 2*sum(y in Subset: [is_pivotal(f, i, y)]) {
      have unit: sign == 1 or sign == -1
      pointwise at y
      only unit, parity.sign(S, y)
      unfold sign_at
      by arithmetic
    }
    only twice, bounded(1), bounded(-1), cube.points
    by arithmetic
  }

claim fourier.level-one-sign "The sum of the coefficients of degree 1 is at most that of their sizes"
  for f in BooleanFunction
  show abs(sum(S in Subset where card(S) == 1: coefficient(f, S))) <= level_one_norm(f)
  proof { use sum.triangle(fun S in Subset: card(S) == 1, fun S in Subset: coefficient(f, S))  by arithmetic }

claim fourier.level-one-size "The square of the norm of degree 1 is at most n times the variance"
  for f in BooleanFunction
  show level_one_norm(f)^2 <= inputs * (1 - coefficient(f, empty_set)^2)
  proof {
    let norm = level_one_norm(f)
    let square = fun S in Subset: coefficient(f, S)^2
    have each: 2*inputs*norm*level_one_norm(f) - norm^2 * sum(S in Subset: [card(S) == 1])
        <= inputs^2 * sum(S in Subset: square(S) - [S is empty_set] * square(S)) {
      pointwise at S  only cube.sizes(S)  by arithmetic
    }
    only each, norm, cube.singletons, cube.input-sum, fourier.unit-weight(f), sum.single(square, empty_set)
    by arithmetic
  }

claim influence.level-one "The sizes of the coefficients of degree 1 add up to at most the total influence"
  for f in BooleanFunction
  show level_one_norm(f) <= total_influence(f)
  proof {
    have each: sum(i in Input: abs(coefficient(f, singleton(i)))) <= total_influence(f) {
      pointwise at i
      only influence.coefficient(f, i, singleton(i))
      by linear
    }
    only each, cube.level-one(fun S in Subset: abs(coefficient(f, S)))
    by arithmetic
  }

claim influence.monotone "The influences of a monotone function are its coefficients of degree 1"
  for f in BooleanFunction, i in Input
  given rises: is_monotone(f)
  show influence(f, i) == coefficient(f, singleton(i))
  proof {
    have twice: 2*influence(f, i)
        == average(fun y in Subset: (sign_at(f, y) - sign_at(f, flip(y, i))) * u(singleton(i), y)) {
      pointwise at y
      have ends: if has(y, i) then put(y, i, true) is y and put(y, i, false) is flip(y, i)
          else put(y, i, false) is y and put(y, i, true) is flip(y, i) {
        only cube.same(put(y, i, true), y), cube.same(put(y, i, false), y),
          cube.same(put(y, i, true), flip(y, i)), cube.same(put(y, i, false), flip(y, i))
        by logic
      }
      have order: is_pivotal(f, i, y) implies holds(f, y) == has(y, i) { only ends, rises  by logic }
      only order, parity.singleton(i, y)
      unfold sign_at
      by arithmetic
    }
    have own: u(singleton(i), singleton(i)) == -1 { only parity.singleton(i, singleton(i))  by linear }
    only twice, own, hat.boolean(f, singleton(i)),
      hat.shift(fun y in Subset: sign_at(f, y), singleton(i), singleton(i))
    unfold hat
    by arithmetic
  }
