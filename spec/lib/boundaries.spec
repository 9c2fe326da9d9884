rocheck 1

# The total influence measures a boundary. Small sets have a large one, and narrow circuits a small one.

import analysis
import pinned_spectrum

opaque def least_boundary(a in real) = if a <= 0 then 0 else -2*a*ln(a)/ln(2)

claim boundary.chord "The binary entropy lies above its chord"
  for q in real
  given 0 < q <= 1/2
  show q*ln(q) + (1 - q)*ln(1 - q) <= -2*q*ln(2)
  proof {
    have tangents: ln(q) <= 2*q - 1 - ln(2) and ln(1 - q) <= -q and ln(1 - q) <= 1 - 2*q - ln(2) {
      only given, ln.tangent(2*q), ln.tangent(1 - q), ln.tangent(2*(1 - q)), ln.product(2, q), ln.product(2, 1 - q)
      by arithmetic
    }
    have two: 1/2 <= ln(2) <= 1 { only ln.tangent(2), ln.tangent(1/2), ln.product(2, 1/2), ln.one  by arithmetic }
    only given, tangents, two
    by arithmetic
  }

claim boundary.halves "What two unequal halves save, the edges between them make up for"
  for a, b in real
  given 0 <= b <= a
  show 2*least_boundary((a + b)/2) <= least_boundary(a) + least_boundary(b) + 2*(a - b)
  proof {
    case a == 0 { unfold least_boundary  by arithmetic }
    have half: ln((a + b)/2) == ln(a + b) - ln(2) and ln(2) > 0 { use ln.quotient(a + b, 2), ln.two  by arithmetic }
    case none: b == 0 {
      have values: least_boundary((a + b)/2)*ln(2) == -a*(ln(a) - ln(2)) and least_boundary(b) == 0
          and least_boundary(a)*ln(2) == -2*a*ln(a) {
        unfold least_boundary  by logic
      }
      only none, half, values
      by arithmetic
    }
    let q = b/(a + b)
    have share: 0 < q <= 1/2 and b == q*(a + b) and a > 0 and b > 0 { by arithmetic }
    have logs: ln(b) == ln(q) + ln(a + b) and ln(a) == ln(1 - q) + ln(a + b) {
      only share, ln.product(q, a + b), ln.product(1 - q, a + b)  by linear
    }
    have chord: (a + b)*(q*ln(q) + (1 - q)*ln(1 - q) + 2*q*ln(2)) <= 0 { only share, boundary.chord(q)  by arithmetic }
    have parts: b*ln(q) == (a + b)*q*ln(q) and a*ln(1 - q) == (a + b)*(1 - q)*ln(1 - q) and b*ln(2) == (a + b)*q*ln(2) {
      only share  by arithmetic
    }
    have scaled: b*ln(q) + a*ln(1 - q) <= -2*b*ln(2) { only chord, parts  by linear }
    have whole: a*ln(a) + b*ln(b) - (a + b)*ln((a + b)/2) <= (a - b)*ln(2) { only scaled, logs, half  by arithmetic }
    have positive: a > 0 and b > 0 and ln(2) > 0 { only share, half  by arithmetic }
    have values: least_boundary(a)*ln(2) == -2*a*ln(a) and least_boundary(b)*ln(2) == -2*b*ln(b)
        and least_boundary((a + b)/2)*ln(2) == -(a + b)*ln((a + b)/2) {
      only positive  unfold least_boundary  by logic
    }
    have times: (least_boundary(a) + least_boundary(b) + 2*(a - b) - 2*least_boundary((a + b)/2)) * ln(2) >= 0 {
      only whole, values  by linear
    }
    only positive, times
    by arithmetic
  }

claim influence.isoperimetry "The edge-isoperimetric inequality, for the points with either value"
  for f in BooleanFunction, sign in real
  given side: sign == 1 or sign == -1
  show total_influence(f) >= least_boundary((1 + sign*coefficient(f, empty_set))/2)
  proof {
    induction on dtd(f)
    use ln.two
    case flat: dtd(f) == 0 {
      have ends: (1 + sign*coefficient(f, empty_set))/2 == 0 or (1 + sign*coefficient(f, empty_set))/2 == 1 {
        only flat, side, dtd.extreme-mean(f)  by arithmetic
      }
      only ends, influence.tail(f, 0), ln.one, ln.two
      unfold least_boundary
      by logic
    }
    obtain i in Input where first:
        0 <= dtd(pin(f, i, true)) < dtd(f) and 0 <= dtd(pin(f, i, false)) < dtd(f) {
      use dtd.first(f)  by logic
    }
    let a = (1 + sign*coefficient(pin(f, i, true), empty_set))/2
    let b = (1 + sign*coefficient(pin(f, i, false), empty_set))/2
    let both = (1 + sign*coefficient(f, empty_set))/2
    have halves: total_influence(pin(f, i, true)) >= least_boundary(a) and total_influence(pin(f, i, false)) >= least_boundary(b) {
      only a, b, side, first, ih(pin(f, i, true), sign), ih(pin(f, i, false), sign)  by linear
    }
    have members: not has(empty_set, i) and has(flip(empty_set, i), i) { only nothing  by linear }
    have shares: a >= 0 and b >= 0 and both == (a + b)/2 and abs(a - b) <= influence(f, i) {
      only a, b, both, side, members, pin.coefficient(f, i, true, empty_set), pin.coefficient(f, i, false, empty_set),
        influence.coefficient(f, i, flip(empty_set, i)),
        fourier.coefficient-range(pin(f, i, true), empty_set), fourier.coefficient-range(pin(f, i, false), empty_set)
      by arithmetic
    }
    only both, halves, shares, pin.total-influence(f, i), boundary.halves(a, b), boundary.halves(b, a)
    by linear
  }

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
