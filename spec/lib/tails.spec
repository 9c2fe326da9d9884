rocheck 1

# The lemma of Linial, Mansour and Nisan: a function that restrictions flatten has a small tail.
# A restriction moves the weight of each set to the part of it that stays free, and a shallow tree
# has no weight on large sets.

import conditioning

# The coefficient of U in the parity of T under r, and one input's factor in it.
def moved_at(T, U in Subset, i in Input, s in State) =
  if s is Free then [has(T, i) == has(U, i)] else if has(U, i) then 0 else if has(T, i)
    and s is Minus then -1 else 1
opaque def moved(T, U in Subset, r in Restriction) = product(i in Input: moved_at(T, U, i, state(r, i)))

claim tails.parity "The spectrum of a restricted parity"
  for T, U in Subset, r in Restriction
  show average(fun y in Subset: u(T, overlay(r, y)) * u(U, y)) == moved(T, U, r)
  proof {
    let left = fun i in Input, bit in bool:
      if has(T, i) and (if state(r, i) is Free then bit else state(r, i) is Minus) then -1 else 1
    let right = fun i in Input, bit in bool: if has(U, i) and bit then -1 else 1
    let a = fun i in Input, bit in bool: left(i, bit) * right(i, bit)
    have joined: sum(y in Subset: u(T, overlay(r, y)) * u(U, y))
        == sum(y in Subset: product(i in Input: a(i, has(y, i)))) {
      pointwise at y
      have laid: u(T, overlay(r, y)) == product(i in Input: left(i, has(y, i))) {
        only restriction.overlay(r, y), product.equal(fun i in Input: if has(T, i)
          and has(overlay(r, y), i) then -1 else 1, fun i in Input: left(i, has(y, i)))
        unfold u
        by logic
      }
      only laid, product.times(fun i in Input: left(i, has(y, i)), fun i in Input: right(i, has(y, i)))
      unfold u
      by arithmetic
    }
    have each: product(i in Input: (1/2) * (a(i, false) + a(i, true))) == moved(T, U, r) {
      only product.equal(fun i in Input: (1/2) * (a(i, false) + a(i, true)),
        fun i in Input: moved_at(T, U, i, state(r, i)))
      unfold moved
      by logic
    }
    only joined, each, cube.independent(a)
    by arithmetic
  }

claim tails.restricted "The spectrum of a restricted function"
  for f in BooleanFunction, U in Subset, r in Restriction
  show coefficient(restrict(f, r), U) == sum(T in Subset: coefficient(f, T) * moved(T, U, r))
  proof {
    let c = fun T in Subset: hat(fun y in Subset: output(f, y), T)
    let term = fun y, T in Subset: c(T) * u(T, overlay(r, y)) * u(U, y)
    have points: sum(y in Subset: output(restrict(f, r), y) * u(U, y)) == sum(y, T in Subset: term(y, T)) {
      pointwise at y
      only fourier.inversion(fun z in Subset: output(f, z), overlay(r, y))
      by arithmetic
    }
    have sets: sum(T in Subset: coefficient(f, T) * moved(T, U, r))
        == point_mass * sum(T, y in Subset: term(y, T)) {
      pointwise at T
      only tails.parity(T, U, r), spectrum.coefficient(f, T)
      by arithmetic
    }
    only points, sets, sum.exchange(term), spectrum.coefficient(restrict(f, r), U)
    unfold hat(fun y in Subset: output(restrict(f, r), y), U)
    by arithmetic
  }

claim tails.uncorrelated "Two sets' shares in a restricted coefficient are uncorrelated"
  for p in real, S, T, U in Subset
  show under(p, fun r in Restriction: moved(S, U, r) * moved(T, U, r))
    == [S is T] * under(p, fun r in Restriction: [U is kept(T, r)])
  proof {
    let a = fun i in Input, s in State: moved_at(S, U, i, s) * moved_at(T, U, i, s)
    let mixed = fun i in Input: p*a(i, Free) + (1 - p)/2*(a(i, Plus) + a(i, Minus))
    have joined: under(p, fun r in Restriction: moved(S, U, r) * moved(T, U, r))
        == under(p, fun r in Restriction: product(i in Input: a(i, state(r, i)))) {
      pointwise at r
      only product.times(fun i in Input: moved_at(S, U, i, state(r, i)),
        fun i in Input: moved_at(T, U, i, state(r, i)))
      unfold moved
      by arithmetic
    }
    case equal: S is T {
      have squares: under(p, fun r in Restriction: product(i in Input: a(i, state(r, i))))
          == under(p, fun r in Restriction: [U is kept(T, r)]) {
        pointwise at r
        have all: product(i in Input: a(i, state(r, i))) == [U is kept(T, r)] {
          only equal, cube.same(U, kept(T, r)),
            product.all(fun i in Input: has(U, i) == has(kept(T, r), i), fun i in Input: a(i, state(r, i)))
          by logic
        }
        only all
        by arithmetic
      }
      only joined, squares
      by arithmetic
    }
    obtain i in Input where differs: has(S, i) != has(T, i) { have not S is T  use cube.same(S, T)  by logic }
    have zero: mixed(i) == 0 { only differs  by logic }
    only joined, zero, restriction.independent(p, a), product.vanishes(mixed, i)
    by arithmetic
  }

claim tails.mean-square "The mean square of a restricted coefficient"
  for f in BooleanFunction, p in real, U in Subset
  show under(p, fun r in Restriction: coefficient(restrict(f, r), U)^2)
    == sum(T in Subset: coefficient(f, T)^2 * under(p, fun r in Restriction: [U is kept(T, r)]))
  proof {
    let share = fun T in Subset, r in Restriction: coefficient(f, T) * moved(T, U, r)
    let row = fun r in Restriction, T in Subset: chance(p, r) * share(T, r) * sum(S in Subset: share(S, r))
    have squared: under(p, fun r in Restriction: coefficient(restrict(f, r), U)^2)
        == sum(r in Restriction, T in Subset: row(r, T)) {
      pointwise at r
      only tails.restricted(f, U, r)
      by arithmetic
    }
    have diagonal: sum(T in Subset, r in Restriction: row(r, T))
        == sum(T in Subset: coefficient(f, T)^2 * under(p, fun r in Restriction: [U is kept(T, r)])) {
      pointwise at T
      let term = fun r in Restriction, S in Subset: chance(p, r) * share(T, r) * share(S, r)
      let value = coefficient(f, T)^2 * under(p, fun r in Restriction: [U is kept(T, r)])
      have alone: sum(S in Subset, r in Restriction: term(r, S)) == sum(S in Subset where S is T: value) {
        pointwise at S
        have same: S is T implies coefficient(f, S) == coefficient(f, T) { only nothing  by linear }
        only same, value, tails.uncorrelated(p, S, T, U)
        by arithmetic
      }
      only alone, value, sum.exchange(term), sum.single(fun S in Subset: value, T)
      by arithmetic
    }
    only squared, diagonal, sum.exchange(row)
    by arithmetic
  }

claim tails.mean-tail "The mean tail of a restricted function"
  for f in BooleanFunction, p in real, j in int
  show under(p, fun r in Restriction: Tail(restrict(f, r), j))
    == sum(T in Subset: coefficient(f, T)^2 * (1 - keeps_at_most(p, T, j)))
  proof {
    let square = fun r in Restriction, U in Subset:
      chance(p, r) * [card(U) > j] * coefficient(restrict(f, r), U)^2
    let weight = fun U, T in Subset:
      [card(U) > j] * coefficient(f, T)^2 * under(p, fun r in Restriction: [U is kept(T, r)])
    have spread: under(p, fun r in Restriction: Tail(restrict(f, r), j))
        == sum(r in Restriction, U in Subset: square(r, U)) {
      pointwise at r
      only spectrum.parts(restrict(f, r), j)
      by arithmetic
    }
    have moves: sum(U in Subset, r in Restriction: square(r, U)) == sum(U, T in Subset: weight(U, T)) {
      pointwise at U
      only tails.mean-square(f, p, U)
      by arithmetic
    }
    have gathered: sum(T, U in Subset: weight(U, T))
        == sum(T in Subset: coefficient(f, T)^2 * (1 - keeps_at_most(p, T, j))) {
      pointwise at T
      let term = fun r in Restriction, U in Subset: chance(p, r) * [card(U) > j] * [U is kept(T, r)]
      have each: sum(r in Restriction, U in Subset: term(r, U))
          == sum(r in Restriction: chance(p, r) * (1 - [card(kept(T, r)) <= j])) {
        pointwise at r
        only sum.single(fun U in Subset: [card(U) > j], kept(T, r))
        by arithmetic
      }
      only each, sum.exchange(term), restriction.total(p)
      unfold keeps_at_most, mean_kept
      by arithmetic
    }
    only spread, moves, gathered, sum.exchange(square), sum.exchange(weight)
    by arithmetic
  }

claim tails.lemma "The lemma of Linial, Mansour and Nisan"
  for f in BooleanFunction, p, t in real
  given range: 0 <= p <= 1 and t*p >= 1
  show Tail(f, t) <= 2*stays_deep(f, p, t*p/2)
  proof {
    let k = t*p/2
    obtain j in natural where below: j < k <= j + 1 {
      have positive: k > 0 { by arithmetic }
      witness -floor(-k) - 1
      only positive
      by linear
    }
    have shallow: forall r in Restriction: Tail(restrict(f, r), j) <= [dtd(restrict(f, r)) >= k] {
      case dtd(restrict(f, r)) >= k { only fourier.tail-range(restrict(f, r), j)  by arithmetic }
      have flat: dtd(restrict(f, r)) <= j { have dtd(restrict(f, r)) < k  by linear }
      have none: sum(T in Subset where card(T) > j: coefficient(restrict(f, r), T)^2) == 0 {
        pointwise
        only flat, fourier.shallow(restrict(f, r), T)
        by arithmetic
      }
      only none, spectrum.parts(restrict(f, r), j)
      by arithmetic
    }
    have halved: sum(T in Subset where card(T) > t: coefficient(f, T)^2)
        <= 2*sum(T in Subset: coefficient(f, T)^2 * (1 - keeps_at_most(p, T, j))) {
      pointwise at T
      have chance: keeps_at_most(p, T, j) <= 1 {
        only range, restriction.total(p),
          restriction.monotone(p, fun r in Restriction: [card(kept(T, r)) <= j], fun r in Restriction: 1)
        unfold keeps_at_most, mean_kept
        by linear
      }
      only range, k, below, chance, kept.half(p, T, j)
      by arithmetic
    }
    have done: Tail(f, t) <= 2*stays_deep(f, p, k) {
      only range, shallow, halved, tails.mean-tail(f, p, j), spectrum.parts(f, t), restriction.deep(f, p, k),
        restriction.monotone(p, fun r in Restriction: Tail(restrict(f, r), j),
          fun r in Restriction: [dtd(restrict(f, r)) >= k])
      by arithmetic
    }
    only done, k
    by linear
  }
