rocheck 1

# Decision trees: what a tree needs to ask, and that a shallow one has no weight on large sets.

import fourier

def agree(V, y, z in Subset) = forall i in Input: has(V, i) implies has(y, i) == has(z, i)
def reads_only(f in BooleanFunction, V in Subset) =
  forall y, z in Subset: agree(V, y, z) implies holds(f, y) == holds(f, z)

claim dtd.pinned "The values of a function with one input fixed"
  for f in BooleanFunction, i in Input, bit in bool, y in Subset
  show holds(pin(f, i, bit), y) == holds(f, put(y, i, bit))
  trigger holds(pin(f, i, bit), y)
  proof { use function.tabulate(fun z in Subset: holds(f, put(z, i, bit)))  unfold pin  by logic }

claim dtd.few-inputs "A tree need ask only for the inputs that matter"
  for f in BooleanFunction, V in Subset
  given matter: reads_only(f, V)
  show dtd(f) <= card(V)
  proof {
    induction on card(V)
    case card(V) == 0 { only matter, cube.card(V), dtd.constant(f)  by logic }
    obtain i in Input where member: has(V, i) { have card(V) != 0  use cube.card(V)  by logic }
    have halves: forall bit in bool: dtd(pin(f, i, bit)) <= card(V) - 1 {
      have fewer: reads_only(pin(f, i, bit), put(V, i, false)) {
        have each: forall y, z in Subset:
            agree(put(V, i, false), y, z) implies holds(pin(f, i, bit), y) == holds(pin(f, i, bit), z) {
          only matter
          have agree(V, put(y, i, bit), put(z, i, bit)) { by logic }
          by logic
        }
        only each
      }
      only fewer, member, ih(pin(f, i, bit), put(V, i, false)), cube.card(put(V, i, false)),
        cube.card-put(V, i, false)
      by arithmetic
    }
    only halves(true), halves(false), dtd.question(f)
    by linear
  }

claim dtd.path "The questions on a point's path settle the function's value"
  for f in BooleanFunction, y in Subset
  show exists V in Subset:
    card(V) <= dtd(f) and forall z in Subset: agree(V, y, z) implies holds(f, z) == holds(f, y)
  proof {
    induction on dtd(f)
    case dtd(f) == 0 {
      witness subset(fun i in Input: false)
      have dtd(f) == 0
      use dtd.constant(f), cube.subset(fun i in Input: false), cube.card(subset(fun i in Input: false))
      by linear
    }
    have deep: dtd(f) > 0 { have dtd(f) != 0  use dtd.constant(f)  by arithmetic }
    obtain i in Input where first: dtd(pin(f, i, has(y, i))) < dtd(f) {
      only deep, dtd.question(f)
      by linear
    }
    obtain W in Subset where rest: card(W) < dtd(f) and forall z in Subset:
        agree(W, y, z) implies holds(pin(f, i, has(y, i)), z) == holds(pin(f, i, has(y, i)), y) {
      have natural: dtd(pin(f, i, has(y, i))) >= 0 { only dtd.constant(pin(f, i, has(y, i)))  by arithmetic }
      only first, natural, ih(pin(f, i, has(y, i)), y)
      by linear
    }
    have settled: forall z in Subset: agree(put(W, i, true), y, z) implies holds(f, z) == holds(f, y) {
      have same: put(z, i, has(y, i)) is z and put(y, i, has(y, i)) is y {
        use cube.same(put(z, i, has(y, i)), z), cube.same(put(y, i, has(y, i)), y)
        by logic
      }
      only same, rest, dtd.pinned(f, i, has(y, i), z), dtd.pinned(f, i, has(y, i), y)
      by logic
    }
    have small: card(put(W, i, true)) <= dtd(f) { only rest, cube.card-put(W, i, true)  by arithmetic }
    witness put(W, i, true)
    only small, settled
  }

claim fourier.toggle "A parity, times one input"
  for T, y in Subset, i in Input
  show u(put(T, i, not has(T, i)), y) == (if has(y, i) then -1 else 1) * u(T, y)
  proof {
    let sign = fun j in Input: if has(y, j) then -1 else 1
    let own = fun j in Input: if j is i then sign(j) else 1
    let old = fun j in Input: if has(T, j) and has(y, j) then -1 else 1
    have same: u(put(T, i, not has(T, i)), y) == product(j in Input: own(j) * old(j)) {
      use cube.put(T, i, not has(T, i)),
        product.equal(fun j in Input: if has(put(T, i, not has(T, i)), j) and has(y, j) then -1 else 1,
        fun j in Input: own(j) * old(j))
      unfold u
      by logic
    }
    only same, product.times(own, old), product.single(sign, i)
    unfold u
    by arithmetic
  }

claim fourier.shallow "A tree has no weight on a set that is larger than its depth"
  for f in BooleanFunction, T in Subset
  given large: card(T) > dtd(f)
  show coefficient(f, T) == 0
  proof {
    induction on dtd(f)
    case flat: dtd(f) == 0 {
      obtain none in Subset where empty: forall i in Input: not has(none, i) {
        witness subset(fun i in Input: false)
        only cube.subset(fun i in Input: false)
        by logic
      }
      have same: sum(y in Subset: output(f, y) * u(T, y))
          == output(f, none) * sum(y in Subset: u(none, y) * u(T, y)) {
        pointwise at y
        have plain: u(none, y) == 1 and holds(f, y) == holds(f, none) {
          only flat, empty, dtd.constant(f),
            product.ones(fun i in Input: if has(none, i) and has(y, i) then -1 else 1)
          unfold u
          by logic
        }
        only plain
        by arithmetic
      }
      have other: not none is T { only large, flat, empty, cube.card(none)  by logic }
      only same, other, fourier.orthonormal(none, T), spectrum.coefficient(f, T)
      unfold hat
      by arithmetic
    }
    have deep: dtd(f) > 0 { have dtd(f) != 0  use dtd.constant(f)  by arithmetic }
    obtain i in Input where first: dtd(pin(f, i, true)) < dtd(f) and dtd(pin(f, i, false)) < dtd(f) {
      only deep, dtd.question(f)
      by linear
    }
    let half = fun bit in bool, U in Subset: sum(y in Subset: output(pin(f, i, bit), y) * u(U, y))
    have zero: forall bit in bool, U in Subset: card(U) >= card(T) - 1 implies half(bit, U) == 0 {
      have lower: dtd(pin(f, i, bit)) < dtd(f) { only first  by logic }
      only large, lower, ih(pin(f, i, bit), U), dtd.constant(pin(f, i, bit)),
        spectrum.coefficient(pin(f, i, bit), U), cube.mass
      unfold hat
      by arithmetic
    }
    have split: 2*sum(y in Subset: output(f, y) * u(T, y)) == sum(y in Subset:
        (output(pin(f, i, true), y) + output(pin(f, i, false), y)) * u(T, y)
        + (output(pin(f, i, false), y) - output(pin(f, i, true), y)) * u(put(T, i, not has(T, i)), y)) {
      pointwise at y
      have same: holds(f, y) == (if has(y, i) then holds(pin(f, i, true), y)
          else holds(pin(f, i, false), y)) {
        only cube.same(put(y, i, true), y), cube.same(put(y, i, false), y)
        by logic
      }
      only same, fourier.toggle(T, y, i)
      by arithmetic
    }
    only split, zero(true, T), zero(false, T), zero(true, put(T, i, not has(T, i))),
      zero(false, put(T, i, not has(T, i))),
      cube.card-put(T, i, not has(T, i)), spectrum.coefficient(f, T)
    unfold hat
    by arithmetic
  }
