rocheck 1

# A function that depends only on how many inputs are true treats all the inputs alike.

import influences

opaque def swapped(y in Subset, i, j in Input) = put(put(y, i, has(y, j)), j, has(y, i))

claim cube.swapped "Exchanging two inputs keeps the size of a point"
  for y in Subset, i, j in Input
  show card(swapped(y, i, j)) == card(y) and swapped(swapped(y, i, j), i, j) is y
    and has(swapped(y, i, j), j) == has(y, i) and flip(swapped(y, i, j), j) is swapped(flip(y, i), i, j)
  proof {
    have members: forall z in Subset, k in Input:
        has(swapped(z, i, j), k) == (if k is j then has(z, i) else if k is i then has(z, j) else has(z, k)) {
      only nothing  unfold swapped  by linear
    }
    have card(swapped(y, i, j)) == card(y) {
      only cube.card-put(y, i, has(y, j)), cube.card-put(put(y, i, has(y, j)), j, has(y, i))
      unfold swapped
      by linear
    }
    use cube.same(swapped(swapped(y, i, j), i, j), y), cube.same(flip(swapped(y, i, j), j), swapped(flip(y, i), i, j))
    by linear
  }

claim symmetric.alike "Any two inputs of a symmetric function have one influence, and one coefficient"
  for f in BooleanFunction, i, j in Input
  given same: forall y, z in Subset: card(y) == card(z) implies holds(f, y) == holds(f, z)
  show influence(f, i) == influence(f, j) and coefficient(f, singleton(i)) == coefficient(f, singleton(j))
  proof {
    let swap = fun y in Subset: swapped(y, i, j)
    have twice: forall y in Subset: swap(swap(y)) is y { only cube.swapped(y, i, j)  by linear }
    have pivotal: sum(y in Subset: [is_pivotal(f, i, y)]) == sum(y in Subset: [is_pivotal(f, j, swap(y))]) {
      pointwise at y
      only same(y, swap(y)), same(flip(y, i), swap(flip(y, i))), cube.swapped(y, i, j), cube.swapped(flip(y, i), i, j)
      by linear
    }
    let term = fun k in Input, y in Subset: output(f, y) * u(singleton(k), y)
    have signed: sum(y in Subset: term(i, y)) == sum(y in Subset: term(j, swap(y))) {
      pointwise at y
      only same(y, swap(y)), cube.swapped(y, i, j), parity.singleton(i, y), parity.singleton(j, swap(y))
      by arithmetic
    }
    only twice, pivotal, signed, spectrum.coefficient(f, singleton(i)), spectrum.coefficient(f, singleton(j)),
      sum.mirrored(fun y in Subset: [is_pivotal(f, j, y)], swap), sum.mirrored(fun y in Subset: term(j, y), swap)
    unfold hat
    by arithmetic
  }
