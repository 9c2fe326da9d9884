rocheck 1

# The total influence measures a boundary. Narrow circuits have a small one.

import pinned_spectrum

claim influence.one-side "Each edge of the boundary has one end on either side"
  for f in BooleanFunction, side in bool, most in real
  given few: forall y in Subset: holds(f, y) == side implies sensitivity(f, y) <= most
  show total_influence(f) <= 2*most*average(fun y in Subset: [holds(f, y) == side])
  try most = inputs
  proof {
    let edge = fun y in Subset, i in Input: [holds(f, y) == side] * [is_pivotal(f, i, y)]
    have halves: total_influence(f) == sum(i in Input: 2*point_mass*sum(y in Subset: edge(y, i))) {
      pointwise at i
      have ends: sum(y in Subset: [is_pivotal(f, i, y)]) == sum(y in Subset: edge(y, i) + edge(flip(y, i), i)) {
        pointwise at y  only cube.ends(y, i)  by logic
      }
      only ends, cube.shifted-sum(fun y in Subset: edge(y, i), singleton(i))
      by arithmetic
    }
    have rows: sum(y in Subset, i in Input: edge(y, i)) <= sum(y in Subset: most*[holds(f, y) == side]) {
      pointwise at y  only few(y), sum.count(fun i in Input: is_pivotal(f, i, y))  by arithmetic
    }
    only halves, rows, sum.exchange(edge), cube.points
    by arithmetic
  }

claim circuit.narrow "A CNF or DNF has a total influence of at most twice its width"
  for C in Circuit
  given two: depth(C) == 2
  show total_influence(computes(C)) <= 2*fan_in(C)
  proof {
    let side = is_and(C, 1)
    have output: forall y in Subset: holds(computes(C), y) == side
        iff exists b in 1..gates(C, 1): wired(C, 2, 1, b) and all_are(literals(C, b), side, y) {
      only two, side, circuit.levels(C, 1), circuit.first-level(C), circuit.upper-level(C, 2, 1, y)  by logic
    }
    have few: forall y in Subset: holds(computes(C), y) == side implies sensitivity(computes(C), y) <= fan_in(C) {
      case holds(computes(C), y) != side { by linear }
      obtain b in int where fires: 1 <= b <= gates(C, 1) and wired(C, 2, 1, b) and all_are(literals(C, b), side, y) {
        by linear
      }
      let c = literals(C, b)
      have each: sum(i in Input: [is_pivotal(computes(C), i, y)]) <= sum(i in Input: [has(plain(c), i)] + [has(negated(c), i)]) {
        pointwise at i
        have still: has(plain(c), i) or has(negated(c), i) or all_are(c, side, flip(y, i)) {
          only c, fires  unfold all_are  by linear
        }
        only c, still, fires, output(y), output(flip(y, i))
        by linear
      }
      have narrow: width(c) <= fan_in(C) { only c, fires, circuit.fan-in(C)  by linear }
      only each, narrow, cube.size-sum(plain(c)), cube.size-sum(negated(c)),
        sum.count(fun i in Input: is_pivotal(computes(C), i, y))
      unfold width
      by linear
    }
    let share = average(fun y in Subset: [holds(computes(C), y) == side])
    have bound: total_influence(computes(C)) <= 2*fan_in(C)*share {
      have total_influence(computes(C)) <= 2*fan_in(C)*average(fun y in Subset: [holds(computes(C), y) == side]) {
        only few, influence.one-side(computes(C), side, fan_in(C))  by linear
      }
      by arithmetic
    }
    have whole: sum(y in Subset: [holds(computes(C), y) == side]) <= sum(y in Subset: 1) { pointwise at y  only nothing  by arithmetic }
    have unsigned: fan_in(C) >= 0 { only circuit.fan-in(C)  by linear }
    only bound, share, whole, unsigned, cube.mass
    by arithmetic
  }
