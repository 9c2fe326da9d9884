rocheck 1

# What the depth of a decision tree bounds, and what does not make a tree deeper.

import decision_trees
import influences

def spectral_norm(f in BooleanFunction) = sum(S in Subset: abs(coefficient(f, S)))
def sparsity(f in BooleanFunction) = sum(S in Subset: [coefficient(f, S) != 0])

claim dtd.inputs "A tree asks for no input twice"
  for f in BooleanFunction
  show 0 <= dtd(f) <= inputs
  proof {
    have all: reads_only(f, all_inputs) { use cube.same  by logic }
    only all, dtd.few-inputs(f, all_inputs), cube.sizes(all_inputs), dtd.constant(f)
    by linear
  }

claim dtd.first "After its first question, both halves of the shallowest tree are shallower"
  for f in BooleanFunction
  given dtd(f) != 0
  show exists i in Input: 0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f)
  proof {
    have natural: forall h in BooleanFunction: dtd(h) >= 0 { only dtd.constant(h)  by arithmetic }
    use dtd.question(f)
    by linear
  }

claim dtd.total-influence "The total influence is at most the depth"
  for f in BooleanFunction
  show total_influence(f) <= dtd(f)
  proof {
    have each: sum(S in Subset: card(S) * coefficient(f, S)^2)
        <= dtd(f) * sum(S in Subset: coefficient(f, S)^2) {
      pointwise at S
      only fourier.shallow(f, S)
      by arithmetic
    }
    only each, influence.total(f), fourier.unit-weight(f)
    by arithmetic
  }

claim dtd.sensitivity "No point is more sensitive than the tree is deep"
  for f in BooleanFunction, y in Subset
  show sensitivity(f, y) <= dtd(f)
  proof {
    obtain V in Subset where path: card(V) <= dtd(f)
        and forall z in Subset: agree(V, y, z) implies holds(f, z) == holds(f, y) {
      use dtd.path(f, y)
      by logic
    }
    have asked: sum(i in Input: [is_pivotal(f, i, y)]) <= sum(i in Input: [has(V, i)]) {
      pointwise at i
      only path
      by linear
    }
    only asked, path, cube.size-sum(V), sum.count(fun i in Input: is_pivotal(f, i, y))
    by arithmetic
  }

claim fourier.halves "A coefficient, from those of the two halves of the cube"
  for f in BooleanFunction, i in Input, S in Subset
  show 2*coefficient(f, S) == coefficient(pin(f, i, false), S) + coefficient(pin(f, i, true), S)
    + coefficient(pin(f, i, false), flip(S, i)) - coefficient(pin(f, i, true), flip(S, i))
  proof {
    let half = fun bit in bool, T in Subset: hat(fun y in Subset: output(pin(f, i, bit), y), T)
    have split: 2*hat(fun y in Subset: output(f, y), S)
        == half(false, S) + half(true, S) + half(false, flip(S, i)) - half(true, flip(S, i)) {
      have sums: 2*sum(y in Subset: output(f, y) * u(S, y)) == sum(y in Subset:
          (output(pin(f, i, false), y) + output(pin(f, i, true), y)) * u(S, y)
          + (output(pin(f, i, false), y) - output(pin(f, i, true), y)) * u(flip(S, i), y)) {
        pointwise at y
        have same: holds(f, y)
            == (if has(y, i) then holds(pin(f, i, true), y) else holds(pin(f, i, false), y)) {
          only cube.same(put(y, i, true), y), cube.same(put(y, i, false), y)
          by logic
        }
        only same, parity.shift(S, singleton(i), y), parity.singleton(i, y)
        by arithmetic
      }
      only sums
      unfold hat
      by arithmetic
    }
    only split, spectrum.coefficient(f, S), spectrum.coefficient(pin(f, i, false), S),
      spectrum.coefficient(pin(f, i, true), S), spectrum.coefficient(pin(f, i, false), flip(S, i)),
      spectrum.coefficient(pin(f, i, true), flip(S, i))
    by arithmetic
  }

claim dtd.flat "A constant has one coefficient, which is 1 or -1"
  for f in BooleanFunction, S in Subset
  given dtd(f) == 0
  show abs(coefficient(f, S)) == [S is empty_set]
  proof {
    have constant: hat(fun y in Subset: output(f, y), S) == output(f, S) * hat(fun y in Subset: 1, S) {
      pointwise at y
      have same: holds(f, y) == holds(f, S) { only given, dtd.constant(f)  by linear }
      only same
      by arithmetic
    }
    only constant, hat.one(S), spectrum.coefficient(f, S)
    by arithmetic
  }

claim dtd.extreme-mean "Just a constant has the mean 1 or -1"
  for f in BooleanFunction
  show dtd(f) == 0 iff coefficient(f, empty_set)^2 == 1
  proof {
    case extreme: coefficient(f, empty_set)^2 == 1 {
      let mean = coefficient(f, empty_set)
      let gap = fun y in Subset: 1 - mean * sign_at(f, y)
      have unsigned: forall y in Subset: 0 <= gap(y) { only extreme, mean  unfold sign_at  by arithmetic }
      have zero: sum(y in Subset: gap(y)) == 0 {
        only extreme, mean, hat.boolean(f, empty_set), hat.mean(fun y in Subset: sign_at(f, y)),
          cube.point-sum
        by arithmetic
      }
      have constant: forall y in Subset: holds(f, y) == (mean < 0) {
        have small: gap(y) <= sum(z in Subset: gap(z)) { only unsigned, sum.member(gap, y)  by linear }
        only small, zero
        unfold sign_at
        by arithmetic
      }
      only extreme, constant, dtd.constant(f)
      by linear
    }
    use dtd.flat(f, empty_set)
    by arithmetic
  }

claim dtd.spectral-norm "The sizes of a tree's coefficients add up to at most 2^depth"
  for f in BooleanFunction
  show spectral_norm(f) <= 2^dtd(f)
  proof {
    induction on dtd(f)
    case flat: dtd(f) == 0 {
      have one: spectral_norm(f) == sum(S in Subset where S is empty_set: 1) {
        pointwise at S  only flat, dtd.flat(f, S)  by arithmetic
      }
      only one, flat, sum.single(fun S in Subset: 1, empty_set)
      by arithmetic
    }
    obtain i in Input where first:
        0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f) {
      use dtd.first(f)  by logic
    }
    let both = fun S in Subset: abs(coefficient(pin(f, i, true), S)) + abs(coefficient(pin(f, i, false), S))
    have split: 2*spectral_norm(f) <= sum(S in Subset: both(S) + both(flip(S, i))) {
      pointwise at S  only fourier.halves(f, i, S)  by arithmetic
    }
    only split, first, cube.shifted-sum(both, singleton(i)), ih(pin(f, i, true)), ih(pin(f, i, false)),
      exponent.order(2, dtd(pin(f, i, true)), dtd(f) - 1),
        exponent.order(2, dtd(pin(f, i, false)), dtd(f) - 1)
    by arithmetic
  }

claim dtd.sparsity "At most 4^depth of a tree's coefficients are not zero"
  for f in BooleanFunction
  show sparsity(f) <= 4^dtd(f)
  proof {
    induction on dtd(f)
    case flat: dtd(f) == 0 {
      have one: sparsity(f) == sum(S in Subset where S is empty_set: 1) {
        pointwise at S  only flat, dtd.flat(f, S)  by arithmetic
      }
      only one, flat, sum.single(fun S in Subset: 1, empty_set)
      by arithmetic
    }
    obtain i in Input where first:
        0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f) {
      use dtd.first(f)  by logic
    }
    let both = fun S in Subset:
      [coefficient(pin(f, i, true), S) != 0] + [coefficient(pin(f, i, false), S) != 0]
    have split: sparsity(f) <= sum(S in Subset: both(S) + both(flip(S, i))) {
      pointwise at S  only fourier.halves(f, i, S)  by arithmetic
    }
    only split, first, cube.shifted-sum(both, singleton(i)), ih(pin(f, i, true)), ih(pin(f, i, false)),
      exponent.order(4, dtd(pin(f, i, true)), dtd(f) - 1),
        exponent.order(4, dtd(pin(f, i, false)), dtd(f) - 1)
    by arithmetic
  }

claim fourier.uncertainty "The square of the spectral norm is at most the number of coefficients"
  for f in BooleanFunction
  show spectral_norm(f)^2 <= sparsity(f)
  proof {
    let norm = spectral_norm(f)
    have each: 2*norm*spectral_norm(f) - norm^2 * sum(S in Subset: coefficient(f, S)^2) <= sparsity(f) {
      pointwise at S  only nothing  by arithmetic
    }
    only each, norm, fourier.unit-weight(f)
    by arithmetic
  }

claim dtd.granular "The coefficients of a tree of depth at most k are whole multiples of 2^-k"
  for f in BooleanFunction, k in int, S in Subset
  given dtd(f) <= k
  show exists m in int: 2^k * coefficient(f, S) == m
  proof {
    induction on k
    have natural: k >= 0 { use dtd.inputs(f)  by arithmetic }
    case last: k == 0 {
      witness if S is not empty_set then 0 else if coefficient(f, S) > 0 then 1 else -1
      only given, last, dtd.inputs(f), dtd.flat(f, S)
      by arithmetic
    }
    have later: k >= 1 { by arithmetic }
    case shallower: dtd(f) < k {
      obtain m in int where half: 2^(k - 1) * coefficient(f, S) == m {
        only shallower, later, ih(f, k - 1, S)  by linear
      }
      witness 2*m
      only half, later
      by arithmetic
    }
    obtain i in Input where first: dtd(pin(f, i, true)) < k and dtd(pin(f, i, false)) < k {
      use dtd.first(f)  by linear
    }
    let scaled = fun bit in bool, T in Subset: 2^(k - 1) * coefficient(pin(f, i, bit), T)
    obtain a in int where wa: scaled(false, S) == a {
      only first, later, ih(pin(f, i, false), k - 1, S)  by linear
    }
    obtain b in int where wb: scaled(true, S) == b {
      only first, later, ih(pin(f, i, true), k - 1, S)  by linear
    }
    obtain c in int where wc: scaled(false, flip(S, i)) == c {
      only first, later, ih(pin(f, i, false), k - 1, flip(S, i))  by linear
    }
    obtain e in int where we: scaled(true, flip(S, i)) == e {
      only first, later, ih(pin(f, i, true), k - 1, flip(S, i))  by linear
    }
    witness a + b + c - e
    only wa, wb, wc, we, later, fourier.halves(f, i, S)
    by arithmetic
  }

claim dtd.smallest-coefficient "A tree's coefficient is zero, or at least 2^-depth in size"
  for f in BooleanFunction, S in Subset
  show coefficient(f, S) == 0 or 2^dtd(f) * abs(coefficient(f, S)) >= 1
  proof {
    obtain m in int where whole: 2^dtd(f) * coefficient(f, S) == m {
      use dtd.granular(f, dtd(f), S)  by linear
    }
    have apart: m == 0 or abs(m) >= 1 { by linear }
    only whole, apart
    by arithmetic
  }

claim fourier.pinned "A function with one input fixed has no weight on the sets that hold it"
  for f in BooleanFunction, i in Input, bit in bool, S in Subset
  given has(S, i)
  show coefficient(pin(f, i, bit), S) == 0
  proof {
    have none: sum(y in Subset: [is_pivotal(pin(f, i, bit), i, y)]) == 0 {
      pointwise at y
      only cube.same(put(y, i, bit), put(flip(y, i), i, bit))
      by linear
    }
    only given, none, influence.coefficient(pin(f, i, bit), i, S)
    by arithmetic
  }

claim dtd.level-one "The bound of O'Donnell and Servedio on the coefficients of degree 1"
  for f in BooleanFunction
  show level_one_norm(f)^2 <= dtd(f) * (1 - coefficient(f, empty_set)^2)
  proof {
    induction on dtd(f)
    case flat: dtd(f) == 0 {
      have none: level_one_norm(f) == 0 {
        pointwise at S  only flat, dtd.flat(f, S), cube.sizes(S)  by arithmetic
      }
      only none, flat
      by arithmetic
    }
    obtain i in Input where first:
        0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f) {
      use dtd.first(f)  by logic
    }
    let mean = fun bit in bool: coefficient(pin(f, i, bit), empty_set)
    let norm = fun bit in bool: level_one_norm(pin(f, i, bit))
    have spectrum: forall S in Subset: 2*coefficient(f, S) == (if has(S, i)
        then coefficient(pin(f, i, false), flip(S, i)) - coefficient(pin(f, i, true), flip(S, i))
        else coefficient(pin(f, i, false), S) + coefficient(pin(f, i, true), S)) {
      only fourier.halves(f, i, S), fourier.pinned(f, i, true, S), fourier.pinned(f, i, false, S),
        fourier.pinned(f, i, true, flip(S, i)), fourier.pinned(f, i, false, flip(S, i))
      by linear
    }
    have middle: 2*coefficient(f, empty_set) == mean(false) + mean(true) {
      only spectrum(empty_set)  by linear
    }
    have split: 2*level_one_norm(f)
        <= level_one_norm(pin(f, i, false)) + level_one_norm(pin(f, i, true))
        + sum(S in Subset where S is singleton(i): abs(mean(false) - mean(true))) {
      pointwise at S
      only spectrum(S), cube.size-one(S, i), cube.same(flip(singleton(i), i), empty_set)
      by linear
    }
    have unsigned: 0 <= level_one_norm(f) { pointwise  only nothing  by arithmetic }
    have halves: forall bit in bool: norm(bit)^2 <= (dtd(f) - 1) * (1 - mean(bit)^2) {
      have lower: 0 <= dtd(pin(f, i, bit)) < dtd(f) { only first  by logic }
      only lower, ih(pin(f, i, bit)), fourier.coefficient-range(pin(f, i, bit), empty_set)
      by arithmetic
    }
    let gap = abs(mean(false) - mean(true))/2
    let rest = (norm(false) + norm(true))/2
    let variance = 1 - coefficient(f, empty_set)^2
    have total: level_one_norm(f) <= gap + rest {
      only split, gap, rest, sum.single(fun S in Subset: 1, singleton(i))  by arithmetic
    }
    have room: 2*(variance - gap^2) == 2 - mean(false)^2 - mean(true)^2 {
      only middle, gap, variance  by arithmetic
    }
    have convex: 2*rest^2 <= norm(false)^2 + norm(true)^2 { only rest  by arithmetic }
    have below: rest^2 <= (dtd(f) - 1) * (variance - gap^2) and gap^2 <= variance {
      have scaled: 2*(dtd(f) - 1)*(variance - gap^2) == (dtd(f) - 1)*(2 - mean(false)^2 - mean(true)^2) {
        only room  by arithmetic
      }
      have inside: mean(false)^2 <= 1 and mean(true)^2 <= 1 {
        only fourier.coefficient-range(pin(f, i, false), empty_set),
          fourier.coefficient-range(pin(f, i, true), empty_set)
        by arithmetic
      }
      only scaled, room, inside, convex, halves(true), halves(false)
      by linear
    }
    have deep: dtd(f) >= 1 { only first  by linear }
    have joined: (gap + rest)^2 <= dtd(f) * variance { only deep, below  by arithmetic }
    only joined, total, unsigned, variance
    by arithmetic
  }

# g reads f through a change of each input alone, which may keep it, negate it or fix it.
claim dtd.simulated "Changing the inputs one by one, or the output, makes no tree deeper"
  for f, g in BooleanFunction, change(Input, bool) in bool, result(bool) in bool
  given reads: forall y in Subset:
    holds(g, y) == result(holds(f, subset(fun j in Input: change(j, has(y, j)))))
  show dtd(g) <= dtd(f)
  try g = tabulate(fun y in Subset: result(holds(f, subset(fun j in Input: change(j, has(y, j))))))
  proof {
    induction on dtd(f)
    case flat: dtd(f) == 0 { only flat, reads, dtd.constant(f), dtd.constant(g)  by logic }
    obtain i in Input where first:
        0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f) {
      use dtd.first(f)  by logic
    }
    let seen = fun y in Subset: subset(fun j in Input: change(j, has(y, j)))
    have halves: forall bit in bool: dtd(pin(g, i, bit)) < dtd(f) {
      have alike: forall y in Subset:
          holds(pin(g, i, bit), y) == result(holds(pin(f, i, change(i, bit)), seen(y))) {
        have same: seen(put(y, i, bit)) is put(seen(y), i, change(i, bit)) {
          only cube.same(seen(put(y, i, bit)), put(seen(y), i, change(i, bit))),
            cube.subset(fun j in Input: change(j, has(y, j))),
            cube.subset(fun j in Input: change(j, has(put(y, i, bit), j)))
          by logic
        }
        only same, reads(put(y, i, bit))
        by logic
      }
      only alike, first, ih(pin(f, i, change(i, bit)), pin(g, i, bit), change, result)
      by linear
    }
    only halves(true), halves(false), dtd.question(g)
    by linear
  }

claim dtd.shifted "Negating some inputs, or the output, makes no tree deeper"
  for f, g in BooleanFunction, z in Subset, result(bool) in bool
  given reads: forall y in Subset: holds(g, y) == result(holds(f, shift(y, z)))
  show dtd(g) <= dtd(f)
  try g = tabulate(fun y in Subset: result(holds(f, shift(y, z))))
  proof {
    only reads, dtd.simulated(f, g, fun j in Input, b in bool: b != has(z, j), result)
    unfold shift
    by logic
  }

claim dtd.restricted "A restriction makes no tree deeper"
  for f in BooleanFunction, r in Restriction
  show dtd(restrict(f, r)) <= dtd(f)
  proof {
    let change = fun j in Input, b in bool: if state(r, j) is Free then b else state(r, j) is Minus
    only function.tabulate(fun y in Subset: holds(f, overlay(r, y))),
      dtd.simulated(f, restrict(f, r), change, fun b in bool: b)
    unfold restrict, overlay
    by logic
  }

claim dtd.joined "A function of two functions needs at most both their trees"
  for f, g, h in BooleanFunction, join(bool, bool) in bool
  given reads: forall y in Subset: holds(h, y) == join(holds(f, y), holds(g, y))
  show dtd(h) <= dtd(f) + dtd(g)
  try h = tabulate(fun y in Subset: join(holds(f, y), holds(g, y)))
  proof {
    induction on dtd(f)
    have whole: forall y in Subset: subset(fun j in Input: has(y, j)) is y {
      only cube.same(subset(fun j in Input: has(y, j)), y), cube.subset(fun j in Input: has(y, j))  by logic
    }
    case flat: dtd(f) == 0 {
      have constant: forall y in Subset: holds(f, y) == holds(f, empty_set) {
        only flat, dtd.constant(f)  by logic
      }
      only flat, constant, reads, whole,
        dtd.simulated(g, h, fun j in Input, b in bool: b, fun b in bool: join(holds(f, empty_set), b))
      by logic
    }
    obtain i in Input where first:
        0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f) {
      use dtd.first(f)  by logic
    }
    have halves: forall bit in bool: dtd(pin(h, i, bit)) < dtd(f) + dtd(g) {
      have alike: forall y in Subset:
          holds(pin(h, i, bit), y) == join(holds(pin(f, i, bit), y), holds(pin(g, i, bit), y)) {
        only reads(put(y, i, bit))  by logic
      }
      only alike, first, ih(pin(f, i, bit), pin(g, i, bit), pin(h, i, bit), join), dtd.pin(g, i, bit)
      by linear
    }
    only halves(true), halves(false), dtd.question(h)
    by linear
  }

claim dtd.pin "Fixing an input makes no tree deeper"
  for f in BooleanFunction, i in Input, bit in bool
  show dtd(pin(f, i, bit)) <= dtd(f)
  proof {
    have reads: forall y in Subset:
        holds(pin(f, i, bit), y) == holds(f, subset(fun j in Input: if j is i then bit else has(y, j))) {
      only dtd.pinned(f, i, bit, y)  unfold put  by logic
    }
    only reads,
      dtd.simulated(f, pin(f, i, bit), fun j in Input, b in bool: if j is i then bit else b, fun b in bool: b)
    by logic
  }

claim dtd.chosen "Where one function chooses between two others, only one of their trees follows its own"
  for f, g, k, h in BooleanFunction
  given reads: forall y in Subset: holds(h, y) == (if holds(f, y) then holds(g, y) else holds(k, y))
  show dtd(h) <= dtd(f) + max(dtd(g), dtd(k))
  try k = g, h = g
  try h = tabulate(fun y in Subset: if holds(f, y) then holds(g, y) else holds(k, y))
  proof {
    induction on dtd(f)
    case flat: dtd(f) == 0 {
      let kept = if holds(f, empty_set) then g else k
      have alike: forall y in Subset: holds(h, y) == holds(kept, y) {
        only kept, flat, dtd.constant(f), reads(y)  by logic
      }
      only flat, kept, alike, function.same(h, kept)
      by linear
    }
    obtain i in Input where first:
        0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f) {
      use dtd.first(f)  by logic
    }
    have halves: forall bit in bool: dtd(pin(h, i, bit)) < dtd(f) + max(dtd(g), dtd(k)) {
      have alike: forall y in Subset: holds(pin(h, i, bit), y)
          == (if holds(pin(f, i, bit), y) then holds(pin(g, i, bit), y) else holds(pin(k, i, bit), y)) {
        only reads(put(y, i, bit))  by logic
      }
      only alike, first, ih(pin(f, i, bit), pin(g, i, bit), pin(k, i, bit), pin(h, i, bit)),
        dtd.pin(g, i, bit), dtd.pin(k, i, bit)
      by linear
    }
    only halves(true), halves(false), dtd.question(h)
    by linear
  }
