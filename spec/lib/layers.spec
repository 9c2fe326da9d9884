rocheck 1

# Rewriting the lowest levels of a circuit, as the proof of Lemma 6 in "Learning Bounded-Depth
# Circuits" does.

import restrictions

def is_dnf(C in Circuit, k in real) = depth(C) == 2 and is_and(C, 1) and fan_in(C) <= k
def is_cnf(C in Circuit, k in real) = depth(C) == 2 and not is_and(C, 1) and fan_in(C) <= k

# A circuit of depth 2, from the gates of its level 1.
def two_levels(ands in bool, chosen(Literals) in bool) =
  layered(2, ands, fun l in int: 1, fun a in int, c in Literals: chosen(c), fun l, a, b in int: false)

# The OR of all terms of at most k literals that imply f, or else the AND of all such clauses that
# f implies.
opaque def normal_form(f in BooleanFunction, ands in bool, k in real) =
  two_levels(ands, fun c in Literals: width(c) <= k and settles(c, ands, f))

# A gate of this level needs a tree deeper than k under r.
opaque def fails(C in Circuit, level in int, r in Restriction, k in real) =
  exists a in 1..gates(C, level): dtd(restrict(gate(C, level, a), r)) > k

# Gate a of the next level reads c, once each of its inputs is restricted and put in normal form.
opaque def merges(C in Circuit, level in int, r in Restriction, k in real, a in int, c in Literals) =
  width(c) <= k and exists b in 1..gates(C, level):
    wired(C, level + 1, a, b) and settles(c, not is_and(C, level + 1), restrict(gate(C, level, b), r))

# The circuit in which these normal forms have been merged into the next level, which is now level 2.
opaque def collapsed(C in Circuit, level in int, r in Restriction, k in real) =
  layered(depth(C) - level + 1, not is_and(C, level + 1), fun l in int: gates(C, l + level - 1),
    fun a in int, c in Literals: merges(C, level, r, k, a, c), fun l, a,
    b in int: wired(C, l + level - 1, a, b))

# ---------------------------------------------------------------------------------------------
# A circuit that is made to a blueprint

claim layered.narrow "Its fan-in" in blueprint
  for k in real
  given k >= 0 and forall a in 1..s(2), c in Literals: reads(a, c) implies width(c) <= k
  show fan_in(built) <= k
  try k = 2*inputs
  proof {
    case fan_in(built) == 0 { by arithmetic }
    obtain b in 1..gates(built, 1) where widest: width(literals(built, b)) == fan_in(built) {
      have fan_in(built) != 0
      use circuit.fan-in(built)
      by linear
    }
    obtain a in 1..s(2) where reader: wired(built, 2, a, b) { only widest, layered.first  by linear }
    have read: reads(a, literals(built, b)) { only widest, reader, layered.second(a)  by linear }
    only given, widest, reader, read
    by linear
  }

claim layered.values "What its level 2 computes" in blueprint
  for a in 1..s(2), y in Subset
  show is_and(built, 2) != ands
    and (holds(gate(built, 2, a), y) == ands iff exists c in Literals: reads(a, c) and all_are(c, ands, y))
  proof {
    have shape: depth(built) == d and is_and(built, 1) == ands and gates(built, 2) == s(2)
      and is_and(built, 2) != ands { only fits, layered.upper, circuit.levels(built, 1)  by linear }
    only shape, fits, layered.second(a), circuit.first-level(built), circuit.upper-level(built, 2, a, y)
    by linear
  }

claim layers.two-levels "A circuit of depth 2 that has the chosen gates"
  for ands in bool, chosen(Literals) in bool, f in BooleanFunction, k in real
  given narrow: k >= 0 and forall c in Literals: chosen(c) implies width(c) <= k
  given right: forall y in Subset: holds(f, y) == ands
    iff exists c in Literals: chosen(c) and all_are(c, ands, y)
  let C = two_levels(ands, chosen)
  show depth(C) == 2 and is_and(C, 1) == ands and fan_in(C) <= k and computes(C) is f
  try k = 2*inputs, f = computes(two_levels(ands, chosen))
  proof {
    let d = 2
    let s = fun l in int: 1
    let reads = fun a in int, c in Literals: chosen(c)
    let wire = fun l, a, b in int: false
    have shape: depth(C) == 2 and is_and(C, 1) == ands { only layered.upper(d = 2)  by linear }
    have fan: fan_in(C) <= k { only narrow, layered.narrow(k, d = 2)  by linear }
    have same: forall y in Subset: holds(gate(C, 2, 1), y) == holds(f, y) {
      only right(y), layered.values(1, y, d = 2)
      by linear
    }
    only shape, fan, same, function.same(gate(C, 2, 1), f)
    by linear
  }

claim layers.gate-alone "A gate of level 2 is a circuit of depth 2"
  for C in Circuit, a in int, k in real
  given depth(C) >= 2 and 1 <= a <= gates(C, 2) and fan_in(C) <= k
  let D = two_levels(is_and(C, 1),
    fun c in Literals: exists b in 1..gates(C, 1): wired(C, 2, a, b) and literals(C, b) is c)
  show depth(D) == 2 and fan_in(D) <= k and computes(D) is gate(C, 2, a)
  proof {
    let chosen = fun c in Literals: exists b in 1..gates(C, 1): wired(C, 2, a, b) and literals(C, b) is c
    have narrow: k >= 0 and forall c in Literals: chosen(c) implies width(c) <= k {
      use circuit.fan-in(C)
      by linear
    }
    have right: forall y in Subset:
        holds(gate(C, 2, a), y) == is_and(C, 1)
          iff exists c in Literals: chosen(c) and all_are(c, is_and(C, 1), y) {
      only given, circuit.levels(C, 1), circuit.first-level(C), circuit.upper-level(C, 2, a, y)
      by linear
    }
    only narrow, right, layers.two-levels(is_and(C, 1), chosen, gate(C, 2, a), k)
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# Collapsing any one level

context collapsing
  for C in Circuit, level in int, r in Restriction, k in real
  given has_next: 1 <= level < depth(C)
  given unsigned: k >= 0
  def merged = collapsed(C, level, r, k)
  try level = floor(random(1, depth(C) - 1))
end

claim layers.shape "The levels of a collapsed circuit" in collapsing
  show depth(merged) == depth(C) - level + 1 and fan_in(merged) <= k
    and is_and(merged, 2) == is_and(C, level + 1)
    and (forall l in 2..depth(merged): gates(merged, l) == gates(C, l + level - 1))
    and (forall l in 3..depth(merged), a in 1..gates(C, l + level - 1), b in 1..gates(C, l + level - 2):
      wired(merged, l, a, b) == wired(C, l + level - 1, a, b))
    and forall a in 1..gates(C, level + 1), y in Subset: holds(gate(merged, 2, a), y) != is_and(C, level + 1)
      iff exists c in Literals: merges(C, level, r, k, a, c) and all_are(c, not is_and(C, level + 1), y)
  proof {
    let top = depth(C) - level + 1
    let s = fun l in int: gates(C, l + level - 1)
    let reads = fun a in int, c in Literals: merges(C, level, r, k, a, c)
    let wire = fun l, a, b in int: wired(C, l + level - 1, a, b)
    let ands = not is_and(C, level + 1)
    have counts: forall l in int: s(l) >= 0 { only circuit.levels(C, l + level - 1)  by arithmetic }
    have fits: top >= 2 and s(top) == 1 and forall l in 2..top: s(l) >= 0 {
      only top, counts, has_next, circuit.levels(C, 1)
      by linear
    }
    have same: merged is layered(top, ands, s, reads, wire) { only top, ands  unfold collapsed  by linear }
    have short: forall a in int, c in Literals: reads(a, c) implies width(c) <= k {
      only nothing
      unfold merges
      by arithmetic
    }
    have fan: fan_in(merged) <= k { only same, short, unsigned, layered.narrow(k, d = top)  by linear }
    have values: forall a in 1..gates(C, level + 1), y in Subset:
      holds(gate(merged, 2, a), y) != is_and(C, level + 1)
        iff exists c in Literals: merges(C, level, r, k, a, c) and all_are(c, not is_and(C, level + 1), y) {
      only same, ands, layered.values(a, y, d = top)
      by linear
    }
    have upper: depth(merged) == depth(C) - level + 1 and is_and(merged, 2) == is_and(C, level + 1)
        and (forall l in 2..depth(merged): gates(merged, l) == gates(C, l + level - 1)) {
      only same, top, ands, layered.upper(d = top), circuit.levels(merged, 1)
      by linear
    }
    have wires: forall l in 3..depth(merged), a in 1..gates(C, l + level - 1), b in 1..gates(C,
      l + level - 2):
        wired(merged, l, a, b) == wired(C, l + level - 1, a, b) {
      only same, layered.upper(d = top)
      by linear
    }
    only fan, values, upper, wires
    by arithmetic
  }

claim layers.gates "Each gate of a collapsed circuit computes what it did, restricted" in collapsing
  for l in int
  given succeeds: not fails(C, level, r, k)
  given within: 2 <= l <= depth(C) - level + 1
  show is_and(merged, l) == is_and(C, l + level - 1) and forall a in 1..gates(C, l + level - 1), y in Subset:
    holds(gate(merged, l, a), y) == holds(gate(C, l + level - 1, a), overlay(r, y))
  proof {
    induction on l
    case lowest: l == 2 {
      let bit = not is_and(C, level + 1)
      have second: forall a in 1..gates(C, level + 1), y in Subset:
          holds(gate(merged, 2, a), y) == holds(gate(C, level + 1, a), overlay(r, y)) {
        have forms: forall b in 1..gates(C, level): holds(gate(C, level, b), overlay(r, y)) == bit iff
            exists c in Literals: width(c) <= k and settles(c, bit, restrict(gate(C, level, b), r))
              and all_are(c, bit, y) {
          have shallow: dtd(restrict(gate(C, level, b), r)) <= k { use succeeds  unfold fails  by linear }
          only shallow, dtd.path-literals(restrict(gate(C, level, b), r), bit, k, y)
          by arithmetic
        }
        have new: holds(gate(merged, 2, a), y) == bit
            iff exists c in Literals: merges(C, level, r, k, a, c) and all_are(c, bit, y) {
          have 1 <= a <= gates(C, level + 1)
          use layers.shape
          by linear
        }
        only bit, forms, new, has_next, circuit.upper-level(C, level + 1, a, overlay(r, y))
        unfold merges
        by linear
      }
      have type: is_and(merged, 2) == is_and(C, level + 1) { only layers.shape  by arithmetic }
      only second, type
      by linear
    }
    have higher: l >= 3
    have type: is_and(merged, l) == is_and(C, l + level - 1) {
      only higher, within, succeeds, ih(l - 1), circuit.levels(merged, l - 1),
        circuit.levels(C, l + level - 2)
      by linear
    }
    have each: forall a in 1..gates(C, l + level - 1), y in Subset:
        holds(gate(merged, l, a), y) == holds(gate(C, l + level - 1, a), overlay(r, y)) {
      have range: 1 <= a <= gates(C, l + level - 1)
      have lower: forall b in 1..gates(C, l + level - 2):
          holds(gate(merged, l - 1, b), y) == holds(gate(C, l + level - 2, b), overlay(r, y)) {
        only higher, within, succeeds, ih(l - 1)
        by linear
      }
      have wires: depth(merged) >= l and gates(merged, l) == gates(C, l + level - 1)
          and gates(merged, l - 1) == gates(C, l + level - 2)
          and forall b in 1..gates(C, l + level - 2):
            wired(merged, l, a, b) == wired(C, l + level - 1, a, b) {
        only range, higher, within, layers.shape
        by linear
      }
      only higher, within, has_next, type, lower, wires, circuit.upper-level(merged, l, a, y),
        circuit.upper-level(C, l + level - 1, a, overlay(r, y))
      by linear
    }
    only type, each
    by arithmetic
  }

claim layers.collapse "Collapsing a level gives a circuit for the restricted function" in collapsing
  show depth(merged) == depth(C) - level + 1 and fan_in(merged) <= k
    and (forall l in 2..depth(merged): gates(merged, l) == gates(C, l + level - 1))
    and (not fails(C, level, r, k) implies computes(merged) is restrict(computes(C), r))
  proof {
    have deep: depth(merged) == depth(C) - level + 1 { only layers.shape  by arithmetic }
    have right: not fails(C, level, r, k) implies computes(merged) is restrict(computes(C), r) {
      have succeeds: not fails(C, level, r, k)
      have same: forall y in Subset: holds(computes(merged), y) == holds(restrict(computes(C), r), y) {
        only deep, has_next, layers.gates(depth(merged)), circuit.levels(C, 1)
        by linear
      }
      only same, function.same(computes(merged), restrict(computes(C), r))
    }
    only right, layers.shape
    by arithmetic
  }

claim layers.size "Its gates above level 1" in collapsing
  show gates_from(merged, 2) == gates_from(C, level + 1)
  proof {
    only layers.collapse,
      range.shifted(2, depth(merged), level - 1, fun l in int: gates(merged, l), fun l in int: gates(C, l))
    by linear
  }

claim layers.gates-from "The gates from one level on"
  for C in Circuit, level in int
  given level <= depth(C)
  show gates_from(C, level) == gates(C, level) + gates_from(C, level + 1) and gates_from(C, level) >= 1
    and gates_from(C, level) == sum(l in level..depth(C) - 1: gates(C, l)) + 1
    and (level == depth(C) implies gates_from(C, level) == 1)
  proof {
    have unsigned: 0 <= sum(l in level..depth(C) - 1: gates(C, l)) { pointwise  only circuit.levels(C, l) }
    only given, unsigned, circuit.levels(C, 1), range.first-term(level, depth(C), fun l in int: gates(C, l)),
      range.sum(level, depth(C), fun l in int: gates(C, l)),
      range.sum(level, depth(C) - 1, fun l in int: gates(C, l))
    by arithmetic
  }

claim layers.failure "A level fails no more often than all its gates together"
  for C in Circuit, level in int, p, k, risk in real
  given 0 <= p <= 1
  given each: forall a in 1..gates(C, level): stays_deeper(gate(C, level, a), p, k) <= risk
  show under(p, fun r in Restriction: [fails(C, level, r, k)]) <= gates(C, level) * risk
  try level = floor(random(1, depth(C)))
  proof {
    let bad = fun a in int, r in Restriction: dtd(restrict(gate(C, level, a), r)) > k
    have all: forall a in 1..gates(C, level): under(p, fun r in Restriction: [bad(a, r)]) <= risk {
      only each(a), restriction.deeper(gate(C, level, a), p, k)
      by arithmetic
    }
    only all, circuit.levels(C, level), restriction.union(p, risk, gates(C, level), bad)
    unfold fails
    by arithmetic
  }
