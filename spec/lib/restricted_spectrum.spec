rocheck 1

# What a random restriction does, on average, to coefficients and to influences.

import influences
import tails

def weight_on(f in BooleanFunction, g(Subset) in real) = sum(S in Subset: g(S) * coefficient(f, S)^2)

claim restriction.mean-coefficient "On average, R_p damps a coefficient by p for each member of its set"
  for f in BooleanFunction, p in real, U in Subset
  show card(U) >= 0
    and under(p, fun r in Restriction: coefficient(restrict(f, r), U)) == p^card(U) * coefficient(f, U)
  proof {
    let term = fun r in Restriction, T in Subset: chance(p, r) * coefficient(f, T) * moved(T, U, r)
    have rows: under(p, fun r in Restriction: coefficient(restrict(f, r), U))
        == sum(r in Restriction, T in Subset: term(r, T)) {
      pointwise at r  only tails.restricted(f, U, r)  by arithmetic
    }
    have columns: sum(T in Subset, r in Restriction: term(r, T))
        == sum(T in Subset where T is U: p^card(U) * coefficient(f, T)) {
      pointwise at T
      let mixed = fun i in Input:
        p*moved_at(T, U, i, Free) + (1 - p)/2*(moved_at(T, U, i, Plus) + moved_at(T, U, i, Minus))
      have value: product(i in Input: mixed(i)) == [T is U] * p^card(U) {
        case same: T is U {
          only same, product.power(fun i in Input: has(U, i), p),
            product.equal(mixed, fun i in Input: if has(U, i) then p else 1)
          unfold card
          by logic
        }
        have other: T is not U { by linear }
        obtain i in Input where apart: has(T, i) != has(U, i) { only other, cube.same(T, U)  by logic }
        only other, apart, product.vanishes(mixed, i)
        by logic
      }
      only value, restriction.independent(p, fun i in Input, s in State: moved_at(T, U, i, s))
      unfold moved
      by arithmetic
    }
    only rows, columns, sum.exchange(term), cube.card(U), sum.single(fun T in Subset: coefficient(f, T), U)
    by arithmetic
  }

claim restriction.mean-weight "A restriction moves the weight of each set to the part that stays free"
  for f in BooleanFunction, p in real, g(Subset) in real
  show under(p, fun r in Restriction: weight_on(restrict(f, r), g))
    == weight_on(f, fun T in Subset: under(p, fun r in Restriction: g(kept(T, r))))
  proof {
    let square = fun r in Restriction, U in Subset: chance(p, r) * g(U) * coefficient(restrict(f, r), U)^2
    let share = fun U, T in Subset:
      g(U) * coefficient(f, T)^2 * under(p, fun r in Restriction: [U is kept(T, r)])
    have by_target: sum(U in Subset, r in Restriction: square(r, U)) == sum(U, T in Subset: share(U, T)) {
      pointwise at U  only tails.mean-square(f, p, U)  by arithmetic
    }
    have by_source: sum(T, U in Subset: share(U, T))
        == weight_on(f, fun T in Subset: under(p, fun r in Restriction: g(kept(T, r)))) {
      pointwise at T
      let hit = fun r in Restriction, U in Subset: chance(p, r) * g(U) * [U is kept(T, r)]
      have one: sum(r in Restriction, U in Subset: hit(r, U))
          == under(p, fun r in Restriction: g(kept(T, r))) {
        pointwise at r  only sum.single(g, kept(T, r))  by arithmetic
      }
      only one, sum.exchange(hit)
      by arithmetic
    }
    only by_target, by_source, sum.exchange(square), sum.exchange(share)
    by arithmetic
  }

claim restriction.stays-free "An input stays free with chance p"
  for p in real, i in Input
  show under(p, fun r in Restriction: [state(r, i) is Free]) == p
  proof {
    let free = fun r in Restriction: [state(r, i) is Free]
    have each: forall s in State: under(p, fun r in Restriction: free(with_state(r, i, s)))
        == [s is Free] * sum(r in Restriction: chance(p, r)) {
      pointwise at r
      have same: state(with_state(r, i, s), i) is Free iff s is Free { only nothing  by linear }
      only same
      by arithmetic
    }
    only each(Free), each(Plus), each(Minus), restriction.total(p), restriction.condition(p, free, i)
    by logic
  }

claim restriction.one-state "The chance that an input is in a given state"
  for p in real, i in Input, own in State
  show under(p, fun r in Restriction: [state(r, i) is own]) == p*[own is Free] + (1 - p)/2*(1 - [own is Free])
  proof {
    let hit = fun r in Restriction: [state(r, i) is own]
    have each: forall s in State: under(p, fun r in Restriction: hit(with_state(r, i, s)))
        == [s is own] * sum(r in Restriction: chance(p, r)) {
      pointwise at r
      have same: state(with_state(r, i, s), i) is own iff s is own { only nothing  by linear }
      only same
      by arithmetic
    }
    only each(Free), each(Plus), each(Minus), restriction.total(p), restriction.condition(p, hit, i)
    by logic
  }

claim restriction.mean-influence "On average, R_p leaves a share p of an input's influence"
  for f in BooleanFunction, p in real, i in Input
  let holding(S in Subset) = [has(S, i)]
  show under(p, fun r in Restriction: weight_on(restrict(f, r), holding)) == p * weight_on(f, holding)
  proof {
    have each: weight_on(f, fun T in Subset: under(p, fun r in Restriction: holding(kept(T, r))))
        == p * weight_on(f, holding) {
      pointwise at T
      have same: under(p, fun r in Restriction: holding(kept(T, r)))
          == holding(T) * under(p, fun r in Restriction: [state(r, i) is Free]) {
        pointwise at r
        have member: has(kept(T, r), i) == (has(T, i) and state(r, i) is Free) { only nothing  by linear }
        only member
        by arithmetic
      }
      only same, restriction.stays-free(p, i)
      by arithmetic
    }
    only each, restriction.mean-weight(f, p, holding)
    by arithmetic
  }

claim restriction.mean-total-influence "On average, R_p leaves a share p of the total influence"
  for f in BooleanFunction, p in real
  let by_size(h in BooleanFunction) = sum(S in Subset: card(S) * coefficient(h, S)^2)
  show under(p, fun r in Restriction: by_size(restrict(f, r))) == p * by_size(f)
  proof {
    let part = fun h in BooleanFunction, i in Input: sum(S in Subset: [has(S, i)] * coefficient(h, S)^2)
    have split: forall h in BooleanFunction: by_size(h) == sum(i in Input: part(h, i)) {
      only cube.times-size(fun S in Subset: coefficient(h, S)^2, fun S in Subset: S)  by arithmetic
    }
    let term = fun r in Restriction, i in Input: chance(p, r) * part(restrict(f, r), i)
    have rows: under(p, fun r in Restriction: by_size(restrict(f, r)))
        == sum(r in Restriction, i in Input: term(r, i)) {
      pointwise at r  only split(restrict(f, r))  by arithmetic
    }
    have columns: sum(i in Input, r in Restriction: term(r, i)) == p * sum(i in Input: part(f, i)) {
      pointwise at i  only restriction.mean-influence(f, p, i)  by arithmetic
    }
    only rows, columns, split(f), sum.exchange(term)
    by arithmetic
  }

claim restriction.fixed "A restricted function has no weight on the sets that hold a fixed input"
  for f in BooleanFunction, r in Restriction, i in Input, S in Subset
  given state(r, i) is not Free and has(S, i)
  show coefficient(restrict(f, r), S) == 0
  proof {
    have none: sum(y in Subset: [is_pivotal(restrict(f, r), i, y)]) == 0 {
      pointwise at y
      only given, cube.same(overlay(r, y), overlay(r, flip(y, i)))
      by linear
    }
    only given, none, influence.coefficient(restrict(f, r), i, S)
    by arithmetic
  }

claim restriction.free-depth "A restricted function's tree asks only for free inputs"
  for f in BooleanFunction, r in Restriction
  show dtd(restrict(f, r)) <= free_inputs(r)
  proof {
    let free = fun i in Input: state(r, i) is Free
    have reads: forall y, z in Subset:
        agree(subset(free), y, z) implies holds(restrict(f, r), y) == holds(restrict(f, r), z) {
      only cube.subset(free), cube.same(overlay(r, y), overlay(r, z))
      by linear
    }
    only reads, dtd.few-inputs(restrict(f, r), subset(free)), cube.count(free)
    by linear
  }

claim restriction.unsigned "No restriction has a negative chance"
  for p in real, r in Restriction
  given 0 <= p <= 1
  show chance(p, r) >= 0
  proof {
    have each: forall i in Input: 0 <= state_chance(p, state(r, i)) <= 1 { by arithmetic }
    only each, product.unit(fun i in Input: state_chance(p, state(r, i)))
    unfold chance
    by linear
  }

claim restriction.mean-depth "On average, a restricted function's tree is no deeper than the free inputs are many"
  for f in BooleanFunction, p in real
  given 0 <= p <= 1
  show under(p, fun r in Restriction: dtd(restrict(f, r))) <= p * inputs
  proof {
    have each: under(p, fun r in Restriction: dtd(restrict(f, r))) <= under(p, free_inputs) {
      pointwise at r  only given, restriction.unsigned(p, r), restriction.free-depth(f, r)  by arithmetic
    }
    only each, restriction.free-inputs(p)
    by arithmetic
  }

claim restriction.mean-correlation "On average, a restriction keeps the correlation of two functions"
  for f, g in BooleanFunction, p in real
  let agreement(one, other in BooleanFunction) = sum(S in Subset: coefficient(one, S) * coefficient(other, S))
  show under(p, fun r in Restriction: agreement(restrict(f, r), restrict(g, r))) == agreement(f, g)
  proof {
    let differs = fun y in Subset: holds(f, y) != holds(g, y)
    have each: under(p, fun r in Restriction: agreement(restrict(f, r), restrict(g, r)))
        == under(p, fun r in Restriction: coefficient(restrict(tabulate(differs), r), empty_set)) {
      pointwise at r
      have agreement(restrict(f, r), restrict(g, r)) == coefficient(restrict(tabulate(differs), r), empty_set) {
        only function.tabulate(differs), restriction.values(f, r), restriction.values(g, r), restriction.values(tabulate(differs), r),
          fourier.agreement(restrict(f, r), restrict(g, r), restrict(tabulate(differs), r))
        by linear
      }
      by arithmetic
    }
    have whole: agreement(f, g) == coefficient(tabulate(differs), empty_set) {
      only function.tabulate(differs), fourier.agreement(f, g, tabulate(differs))  by linear
    }
    have none: p^card(empty_set) == 1 { only cube.sizes(empty_set), number.power(p, card(empty_set))  by linear }
    only each, whole, none, restriction.mean-coefficient(tabulate(differs), p, empty_set)
    by arithmetic
  }

claim restriction.sources "A restricted coefficient comes from the sets whose free part is its own"
  for f in BooleanFunction, r in Restriction, U in Subset
  show abs(coefficient(restrict(f, r), U)) <= sum(T in Subset: [U is kept(T, r)] * abs(coefficient(f, T)))
  proof {
    let term = fun T in Subset: coefficient(f, T) * moved(T, U, r)
    have each: sum(T in Subset: abs(term(T))) <= sum(T in Subset: [U is kept(T, r)] * abs(coefficient(f, T))) {
      pointwise at T
      let factor = fun i in Input: moved_at(T, U, i, state(r, i))
      let agrees = fun i in Input: has(U, i) == has(kept(T, r), i)
      have squares: forall i in Input: factor(i) * factor(i) == [agrees(i)] { only kept.members(T, r)  by logic }
      have square: moved(T, U, r) * moved(T, U, r) == [U is kept(T, r)] {
        only squares, product.times(factor, factor), product.all(agrees, fun i in Input: factor(i) * factor(i)),
          cube.same(U, kept(T, r))
        unfold moved
        by linear
      }
      only square
      by arithmetic
    }
    only each, tails.restricted(f, U, r), sum.triangle(fun T in Subset: true, term)
    by arithmetic
  }

claim restriction.norm "A restriction does not raise the spectral norm"
  for f in BooleanFunction, r in Restriction
  show sum(S in Subset: abs(coefficient(restrict(f, r), S))) <= sum(S in Subset: abs(coefficient(f, S)))
  proof {
    let term = fun U, T in Subset: [U is kept(T, r)] * abs(coefficient(f, T))
    have rows: sum(U in Subset: abs(coefficient(restrict(f, r), U))) <= sum(U, T in Subset: term(U, T)) {
      pointwise at U  only restriction.sources(f, r, U)  by arithmetic
    }
    have columns: sum(T, U in Subset: term(U, T)) == sum(T in Subset: abs(coefficient(f, T))) {
      pointwise at T  only sum.single(fun U in Subset: 1, kept(T, r))  by arithmetic
    }
    only rows, columns, sum.exchange(term)
    by arithmetic
  }

claim restriction.degree "A restriction does not raise the degree"
  for f in BooleanFunction, r in Restriction, k in real
  given low: degree_at_most(f, k)
  show degree_at_most(restrict(f, r), k)
  try k = inputs
  proof {
    have forall U in Subset: card(U) > k implies coefficient(restrict(f, r), U) == 0 {
      have none: sum(T in Subset: [U is kept(T, r)] * abs(coefficient(f, T))) == 0 {
        pointwise at T
        have U is kept(T, r) implies coefficient(f, T) == 0 { use cube.within(kept(T, r), T)  by linear }
        by arithmetic
      }
      only none, restriction.sources(f, r, U)
      by arithmetic
    }
    by linear
  }
