rocheck 1

# Two standard monotone functions: majority and tribes.

import noise_stability

opaque def majority = tabulate(fun y in Subset: 2*card(y) > inputs)
# The inputs with the same number form a tribe. The function is true where some whole tribe is.
opaque def tribes(tribe(Input) in int) =
  tabulate(fun y in Subset: exists i in Input: forall j in Input: tribe(j) == tribe(i) implies has(y, j))
def level_one(f in BooleanFunction) = sum(i in Input: coefficient(f, singleton(i)))

claim majority.values "Majority is true where more than half of the inputs are"
  for y in Subset
  show holds(majority, y) == (2*card(y) > inputs)
  trigger holds(majority, y)
  proof { use function.tabulate(fun z in Subset: 2*card(z) > inputs)  unfold majority  by logic }

claim majority.monotone "Majority is monotone"
  show is_monotone(majority)
  proof {
    have each: forall y in Subset, i in Input:
        holds(majority, put(y, i, false)) implies holds(majority, put(y, i, true)) {
      use cube.card-put(y, i, false), cube.card-put(y, i, true)
      by arithmetic
    }
    only each
    by logic
  }

claim majority.odd "Where there is no tie, negating all inputs negates the majority"
  for y in Subset
  given 2*card(y) != inputs
  show holds(majority, shift(y, all_inputs)) != holds(majority, y)
  proof { use cube.card-complement(y)  by arithmetic }

claim fourier.level-one "The coefficients of degree 1 add up to the correlation with the sum of the inputs"
  for f in BooleanFunction
  show level_one(f) == average(fun y in Subset: output(f, y) * (inputs - 2*card(y)))
  proof {
    let term = fun i in Input, y in Subset: sign_at(f, y) * (1 - 2*[has(y, i)])
    have rows: level_one(f) == point_mass * sum(i in Input, y in Subset: term(i, y)) {
      pointwise at i
      have same: sum(y in Subset: sign_at(f, y) * u(singleton(i), y)) == sum(y in Subset: term(i, y)) {
        pointwise at y  only parity.singleton(i, y)  by arithmetic
      }
      only same, hat.boolean(f, singleton(i))
      unfold hat
      by arithmetic
    }
    have columns: sum(y in Subset: output(f, y) * (inputs - 2*card(y)))
        == sum(y in Subset, i in Input: term(i, y)) {
      pointwise at y
      only cube.size-sum(y), cube.input-sum
      unfold sign_at
      by arithmetic
    }
    only rows, columns, sum.exchange(term)
    by arithmetic
  }

claim majority.extremal "Majority has the largest sum of coefficients of degree 1"
  for f in BooleanFunction
  show level_one(f) <= level_one(majority)
  proof {
    have each: sum(y in Subset: output(f, y) * (inputs - 2*card(y)))
        <= sum(y in Subset: output(majority, y) * (inputs - 2*card(y))) {
      pointwise at y  only majority.values(y)  by arithmetic
    }
    only each, fourier.level-one(f), fourier.level-one(majority), cube.points
    by arithmetic
  }

claim majority.influence "Among monotone functions, majority has the largest total influence"
  for f in BooleanFunction
  given is_monotone(f)
  show total_influence(f) <= total_influence(majority)
  proof {
    have same: forall h in BooleanFunction: is_monotone(h) implies total_influence(h) == level_one(h) {
      pointwise at i  only influence.monotone(h, i)  by arithmetic
    }
    only given, same(f), same(majority), majority.monotone, majority.extremal(f)
    by arithmetic
  }

claim cube.all-true "The chance that all members of a set are true"
  for S in Subset
  show card(S) >= 0 and average(fun y in Subset: [is_within(S, y)]) == (1/2)^card(S)
  proof {
    let factor = fun i in Input, bit in bool: [has(S, i) implies bit]
    have terms: sum(y in Subset: [is_within(S, y)])
        == sum(y in Subset: product(i in Input: factor(i, has(y, i)))) {
      pointwise at y
      only product.all(fun i in Input: has(S, i) implies has(y, i), fun i in Input: factor(i, has(y, i)))
      by logic
    }
    have whole: product(i in Input: (1/2) * (factor(i, false) + factor(i, true))) == (1/2)^card(S) {
      only product.power(fun i in Input: has(S, i), 1/2),
        product.equal(fun i in Input: (1/2) * (factor(i, false) + factor(i, true)),
        fun i in Input: if has(S, i) then 1/2 else 1)
      unfold card
      by logic
    }
    only terms, whole, cube.independent(factor), cube.card(S)
    by arithmetic
  }

claim tribes.values "Tribes is true where some whole tribe is"
  for tribe(Input) in int, y in Subset
  show holds(tribes(tribe), y)
    == (exists i in Input: forall j in Input: tribe(j) == tribe(i) implies has(y, j))
  proof {
    use function.tabulate(fun z in Subset: exists i in Input: forall j in Input: tribe(j) == tribe(i)
      implies has(z, j))
    unfold tribes
    by logic
  }

claim tribes.monotone "Tribes is monotone"
  for tribe(Input) in int
  show is_monotone(tribes(tribe))
  proof {
    have each: forall y in Subset, i in Input:
        holds(tribes(tribe), put(y, i, false)) implies holds(tribes(tribe), put(y, i, true)) {
      use tribes.values(tribe, put(y, i, false)), tribes.values(tribe, put(y, i, true))
      by logic
    }
    only each
    by logic
  }

claim tribes.influence "An input of tribes matters only where the rest of its tribe is true"
  for tribe(Input) in int, i in Input
  let others = subset(fun j in Input: j is not i and tribe(j) == tribe(i))
  show influence(tribes(tribe), i) <= (1/2)^card(others)
  proof {
    have needed: sum(y in Subset: [is_pivotal(tribes(tribe), i, y)])
        <= sum(y in Subset: [is_within(others, y)]) {
      pointwise at y
      only tribes.values(tribe, y), tribes.values(tribe, flip(y, i)),
        cube.subset(fun j in Input: j is not i and tribe(j) == tribe(i))
      by logic
    }
    only needed, cube.all-true(others), cube.points
    by arithmetic
  }

claim fourier.level-one-walk "The coefficients of degree 1 add up to at most the mean distance of a random walk"
  for f in BooleanFunction
  show level_one(f) <= average(fun y in Subset: abs(inputs - 2*card(y)))
  proof {
    have each: sum(y in Subset: output(f, y) * (inputs - 2*card(y))) <= sum(y in Subset: abs(inputs - 2*card(y))) {
      pointwise at y  only nothing  by arithmetic
    }
    only each, fourier.level-one(f), cube.points
    by arithmetic
  }
