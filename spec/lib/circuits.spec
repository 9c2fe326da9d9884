rocheck 1

# Boolean functions, restrictions and circuits: the vocabulary of "Learning Bounded-Depth Circuits",
# and how a product over the inputs multiplies out.

import circuit_rules
import products

# First r, and then s on the inputs that r leaves free.
opaque def after(r, s in Restriction) =
  restriction(fun i in Input: if state(r, i) is Free then state(s, i) else state(r, i))
opaque def stays_deeper(f in BooleanFunction, p, k in real) = stays_deep(f, p, floor(k) + 1)
  latex "\Pr_{\rho \sim R_{#2}}[\mathrm{DTD}({#1}_\rho) > #3]"

def computes(C in Circuit) = gate(C, depth(C), 1)
def gates_from(C in Circuit, level in int) = sum(l in level..depth(C): gates(C, l))
def size(C in Circuit) = gates_from(C, 1)

# A table has one entry at each place. Subsets and restrictions are tables over the inputs.
sort TableEntry

claim product.multiplied-out "A product of sums multiplies out into a term for each table of choices"
  for a(Other, TableEntry) in real, entry(Finite, Other) in TableEntry,
    changed(Finite, Other, TableEntry) in Finite, open(Other) in bool, base in Finite
  given same: forall T, U in Finite: (forall i in Other: entry(T, i) is entry(U, i)) implies T is U
  given change: forall T in Finite, i, j in Other, v in TableEntry:
    entry(changed(T, i, v), j) is (if j is i then v else entry(T, j))
  show sum(T in Finite where forall i in Other: open(i) or entry(T, i) is entry(base, i):
      product(i in Other where open(i): a(i, entry(T, i))))
    == product(i in Other where open(i): sum(v in TableEntry: a(i, v)))
  proof {
    induction on count(i in Other: open(i))
    let fits = fun T in Finite: forall i in Other: open(i) or entry(T, i) is entry(base, i)
    let whole = fun T in Finite: product(i in Other where open(i): a(i, entry(T, i)))
    case none: forall i in Other: not open(i) {
      have alone: forall T in Finite: fits(T) iff T is base { only none, same(T, base)  by logic }
      only none, alone, sum.only(fits, whole, base), sum.none(open, fun i in Other: a(i, entry(base, i))),
        sum.none(open, fun i in Other: sum(v in TableEntry: a(i, v)))
      by linear
    }
    obtain u in Other where member: open(u) { by logic }
    let others = fun i in Other: open(i) and i is not u
    let near = fun T in Finite, v in TableEntry:
      forall i in Other: others(i) or entry(T, i) is entry(changed(base, u, v), i)
    let rest = fun T in Finite: product(i in Other where others(i): a(i, entry(T, i)))
    let term = fun T in Finite, v in TableEntry: a(u, v) * [near(T, v)] * rest(T)
    have rows: sum(T in Finite where fits(T): whole(T)) == sum(T in Finite, v in TableEntry: term(T, v)) {
      pointwise at T
      have one: sum(v in TableEntry: a(u, v) * [near(T, v)])
          == [fits(T)] * sum(v in TableEntry where v is entry(T, u): a(u, v)) {
        pointwise at v
        have alike: near(T, v) iff fits(T) and v is entry(T, u) {
          only member, change(base, u, _, v)  by logic
        }
        only alike
        by arithmetic
      }
      only member, one, sum.single(fun v in TableEntry: a(u, v), entry(T, u)),
        sum.take-out(open, fun i in Other: a(i, entry(T, i)), u)
      by arithmetic
    }
    let others_sums = product(i in Other where others(i): sum(v in TableEntry: a(i, v)))
    have columns: sum(v in TableEntry, T in Finite: term(T, v))
        == sum(v in TableEntry: a(u, v) * others_sums) {
      pointwise at v
      have before: sum(T in Finite where near(T, v): rest(T)) == others_sums {
        only member, sum.take-out(open, fun i in Other: 1, u), same, change, others_sums,
          ih(a, entry, changed, others, changed(base, u, v))
        by linear
      }
      only before
      by arithmetic
    }
    only member, rows, columns, others_sums, sum.exchange(term),
      sum.take-out(open, fun i in Other: sum(v in TableEntry: a(i, v)), u)
    by arithmetic
  }

claim cube.distribute "A product of sums multiplies out into a term for each subset"
  for a(Input, bool) in real
  show sum(T in Subset: product(i in Input: a(i, has(T, i))))
    == product(i in Input: a(i, false) + a(i, true))
  proof {
    let changed = fun T in Subset, i in Input, bit in bool:
      subset(fun j in Input: if j is i then bit else has(T, j))
    have change: forall T in Subset, i, j in Input, bit in bool:
        has(changed(T, i, bit), j) == (if j is i then bit else has(T, j)) {
      only cube.subset(fun k in Input: if k is i then bit else has(T, k))  by logic
    }
    have two: forall i in Input: sum(bit in bool: a(i, bit)) == a(i, false) + a(i, true) {
      only sum.pair(fun bit in bool: true, fun bit in bool: a(i, bit), false, true)  by logic
    }
    obtain base in Subset where true
    only change, cube.same, two,
      product.multiplied-out(a, fun T in Subset, i in Input: has(T, i), changed, fun i in Input: true, base),
      product.equal(fun i in Input: sum(bit in bool: a(i, bit)), fun i in Input: a(i, false) + a(i, true))
    by linear
  }

claim restriction.distribute "A product of sums multiplies out into a term for each restriction"
  for a(Input, State) in real
  show sum(r in Restriction: product(i in Input: a(i, state(r, i))))
    == product(i in Input: a(i, Free) + a(i, Plus) + a(i, Minus))
  proof {
    let changed = fun r in Restriction, i in Input, s in State:
      restriction(fun j in Input: if j is i then s else state(r, j))
    have change: forall r in Restriction, i, j in Input, s in State:
        state(changed(r, i, s), j) is (if j is i then s else state(r, j)) {
      only restriction.states(fun k in Input: if k is i then s else state(r, k))  by logic
    }
    have three: forall i in Input: sum(s in State: a(i, s)) == a(i, Free) + a(i, Plus) + a(i, Minus) {
      only sum.take-out(fun s in State: true, fun s in State: a(i, s), Free),
        sum.pair(fun s in State: s is not Free, fun s in State: a(i, s), Plus, Minus)
      by logic
    }
    obtain base in Restriction where true
    only change, restriction.same, three, product.multiplied-out(a,
        fun r in Restriction, i in Input: state(r, i), changed, fun i in Input: true, base),
      product.equal(fun i in Input: sum(s in State: a(i, s)),
        fun i in Input: a(i, Free) + a(i, Plus) + a(i, Minus))
    by linear
  }
