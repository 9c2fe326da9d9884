rocheck 1

# Random restrictions, and what they do to the tree of one gate.

import decision_trees

# ---------------------------------------------------------------------------------------------
# What a restriction does

claim restriction.overlay "A restriction, laid over a point"
  for r in Restriction, y in Subset
  show forall i in Input:
    has(overlay(r, y), i) == (if state(r, i) is Free then has(y, i) else state(r, i) is Minus)
  trigger overlay(r, y)
  proof {
    use cube.subset(fun i in Input: if state(r, i) is Free then has(y, i) else state(r, i) is Minus)
    unfold overlay
    by logic
  }

claim restriction.values "The values of a restricted function"
  for f in BooleanFunction, r in Restriction, y in Subset
  show holds(restrict(f, r), y) == holds(f, overlay(r, y))
  trigger holds(restrict(f, r), y)
  proof { use function.tabulate(fun z in Subset: holds(f, overlay(r, z)))  unfold restrict  by logic }

claim restriction.after "The states after two restrictions"
  for r, s in Restriction
  show forall i in Input: state(after(r, s), i) is (if state(r, i) is Free then state(s, i) else state(r, i))
  trigger after(r, s)
  proof {
    use restriction.states(fun i in Input: if state(r, i) is Free then state(s, i) else state(r, i))
    unfold after
    by logic
  }

claim restriction.twice "Restricting twice is restricting once"
  for f in BooleanFunction, r, s in Restriction
  show restrict(restrict(f, r), s) is restrict(f, after(r, s))
  proof {
    have same: forall y in Subset:
        holds(restrict(restrict(f, r), s), y) == holds(restrict(f, after(r, s)), y) {
      have overlay(r, overlay(s, y)) is overlay(after(r, s), y) {
        use cube.same(overlay(r, overlay(s, y)), overlay(after(r, s), y))
        by logic
      }
      by logic
    }
    only same, function.same(restrict(restrict(f, r), s), restrict(f, after(r, s)))
  }

# ---------------------------------------------------------------------------------------------
# The distribution R_p

def free_inputs(r in Restriction) = count(i in Input: state(r, i) is Free)

# The chance of w, where a first restriction has this law and R_q follows.
def followed(law(Restriction) in real, q in real, w in Restriction) =
  sum(r in Restriction: law(r) * under(q, fun s in Restriction: [after(r, s) is w]))

claim restriction.independent "The inputs' states are independent"
  for p in real, a(Input, State) in real
  show under(p, fun r in Restriction: product(i in Input: a(i, state(r, i))))
    == product(i in Input: p*a(i, Free) + (1 - p)/2*(a(i, Plus) + a(i, Minus)))
  proof {
    let b = fun i in Input, s in State: state_chance(p, s) * a(i, s)
    let total = fun i in Input: b(i, Free) + b(i, Plus) + b(i, Minus)
    let wanted = fun i in Input: p*a(i, Free) + (1 - p)/2*(a(i, Plus) + a(i, Minus))
    have joined: under(p, fun r in Restriction: product(i in Input: a(i, state(r, i))))
        == sum(r in Restriction: product(i in Input: b(i, state(r, i)))) {
      pointwise at r
      only product.times(fun i in Input: state_chance(p, state(r, i)), fun i in Input: a(i, state(r, i)))
      unfold chance
      by arithmetic
    }
    have each: forall i in Input: total(i) == wanted(i) { only nothing  by logic }
    only joined, restriction.distribute(b), product.equal(total, wanted), each
    by linear
  }

claim restriction.total "The chances add up to 1"
  for p in real
  show sum(r in Restriction: chance(p, r)) == 1
  proof {
    have one: product(i in Input: 1) == 1 { use product.ones(fun i in Input: 1) }
    only one, restriction.independent(p, fun i in Input, s in State: 1),
      product.ones(fun i in Input: p*1 + (1 - p)/2*(1 + 1))
    by logic
  }

claim restriction.monotone "A mean under R_p is monotone"
  for p in real, a(Restriction), b(Restriction) in real
  given 0 <= p <= 1
  given forall r in Restriction: a(r) <= b(r)
  show under(p, a) <= under(p, b)
  try b = fun r in Restriction: a(r) + random(0, 1)
  proof {
    pointwise at r
    have chance(p, r) >= 0 {
      use product.order(fun i in Input: state_chance(p, state(r, i)),
        fun i in Input: state_chance(p, state(r, i)))
      unfold chance
      by linear
    }
    have a(r) <= b(r) { by linear }
    by arithmetic
  }

claim restriction.composed "R_q after R_p is R_pq"
  for p, q in real, law(Restriction) in real, w in Restriction
  given same: forall r in Restriction: law(r) == chance(p, r)
  show followed(law, q, w) == chance(p*q, w)
  try law = fun r in Restriction: chance(p, r)
  proof {
    let hits = fun i in Input, s, t in State: [(if s is Free then t else s) is state(w, i)]
    let second = fun i in Input, s in State:
      q*hits(i, s, Free) + (1 - q)/2*(hits(i, s, Plus) + hits(i, s, Minus))
    let both = fun i in Input: p*second(i, Free) + (1 - p)/2*(second(i, Plus) + second(i, Minus))
    have inner: forall r in Restriction:
        under(q, fun s in Restriction: [after(r, s) is w]) == product(i in Input: second(i, state(r, i))) {
      have factors: under(q, fun s in Restriction: [after(r, s) is w])
          == under(q, fun s in Restriction: product(i in Input: hits(i, state(r, i), state(s, i)))) {
        pointwise at s
        have all: [after(r, s) is w] == product(i in Input: hits(i, state(r, i), state(s, i))) {
          only restriction.same(after(r, s), w),
            product.all(fun i in Input: state(after(r, s), i) is state(w, i),
            fun i in Input: hits(i, state(r, i), state(s, i)))
          by logic
        }
        only all
        by arithmetic
      }
      only factors, restriction.independent(q, fun i in Input, t in State: hits(i, state(r, i), t))
      by arithmetic
    }
    have outer: followed(law, q, w)
        == under(p, fun r in Restriction: product(i in Input: second(i, state(r, i)))) {
      pointwise at r
      only inner(r), same(r)
      by arithmetic
    }
    have each: forall i in Input: both(i) == state_chance(p*q, state(w, i)) { only nothing  by logic }
    have whole: product(i in Input: both(i)) == chance(p*q, w) {
      only each, product.equal(both, fun i in Input: state_chance(p*q, state(w, i)))
      unfold chance
      by arithmetic
    }
    only outer, whole, restriction.independent(p, second)
    by arithmetic
  }

claim restriction.in-two-steps "A mean under R_pq, taken in two steps"
  for p, q in real, e(Restriction) in real
  show under(p*q, e) == under(p, fun r in Restriction: under(q, fun s in Restriction: e(after(r, s))))
  proof {
    let joint = fun r, w in Restriction:
      chance(p, r) * e(w) * under(q, fun s in Restriction: [after(r, s) is w])
    have last: under(p*q, e) == sum(w, r in Restriction: joint(r, w)) {
      pointwise at w
      only restriction.composed(p, q, fun r in Restriction: chance(p, r), w)
      by arithmetic
    }
    have first: sum(r, w in Restriction: joint(r, w))
        == sum(r in Restriction: chance(p, r) * under(q, fun s in Restriction: e(after(r, s)))) {
      pointwise at r
      let term = fun s, w in Restriction: chance(q, s) * e(w) * [after(r, s) is w]
      have spread: under(q, fun s in Restriction: e(after(r, s))) == sum(s, w in Restriction: term(s, w)) {
        pointwise at s
        have picked: sum(w in Restriction: e(w) * [after(r, s) is w]) == e(after(r, s)) {
          only sum.at(e, fun w in Restriction: [after(r, s) is w], after(r, s))
          by logic
        }
        only picked
        by arithmetic
      }
      only spread, sum.exchange(term)
      by arithmetic
    }
    only first, last, sum.exchange(joint)
    by arithmetic
  }

claim restriction.free-inputs "A share p of the inputs stays free, on average"
  for p in real
  show under(p, free_inputs) == p * inputs
  proof {
    let term = fun r in Restriction, i in Input: chance(p, r) * [state(r, i) is Free]
    have by_restriction: under(p, free_inputs) == sum(r in Restriction, i in Input: term(r, i)) {
      pointwise at r
      only sum.count(fun i in Input: state(r, i) is Free)
      by arithmetic
    }
    have by_input: sum(i in Input, r in Restriction: term(r, i)) == sum(i in Input: p) {
      pointwise at i
      let a = fun j in Input, s in State: if j is i then [s is Free] else 1
      let mixed = fun j in Input: p*a(j, Free) + (1 - p)/2*(a(j, Plus) + a(j, Minus))
      have single: sum(r in Restriction: term(r, i))
          == under(p, fun r in Restriction: product(j in Input: a(j, state(r, j)))) {
        pointwise at r
        only product.single(fun j in Input: [state(r, j) is Free], i)
        by arithmetic
      }
      have value: product(j in Input: mixed(j)) == p {
        only product.single(fun j in Input: p, i),
          product.equal(mixed, fun j in Input: if j is i then p else 1)
        by logic
      }
      only single, value, restriction.independent(p, a)
      by arithmetic
    }
    only by_restriction, by_input, sum.exchange(term), cube.inputs, sum.count(fun i in Input: true)
    by arithmetic
  }

claim restriction.union "The union bound"
  for p, risk in real, m in natural, bad(int, Restriction) in bool
  given range: 0 <= p <= 1
  given each: forall a in 1..m: under(p, fun r in Restriction: [bad(a, r)]) <= risk
  show under(p, fun r in Restriction: [exists a in 1..m: bad(a, r)]) <= m * risk
  proof {
    induction on m
    let any = fun r in Restriction: [exists a in 1..m: bad(a, r)]
    case m == 0 {
      have under(p, any) <= 0 { use restriction.monotone(p, any, fun r in Restriction: 0)  by linear }
      by arithmetic
    }
    let split = fun r in Restriction: [exists a in 1..m - 1: bad(a, r)] + [bad(m, r)]
    have below: forall r in Restriction: any(r) <= split(r) { only nothing  by logic }
    have earlier: under(p, fun r in Restriction: [exists a in 1..m - 1: bad(a, r)]) <= (m - 1)*risk {
      by linear
    }
    only range, below, earlier, each(m), restriction.monotone(p, any, split)
    by arithmetic
  }

claim restriction.deeper "The chance that the DTD exceeds k"
  for f in BooleanFunction, p, k in real
  show stays_deeper(f, p, k) == under(p, fun r in Restriction: [dtd(restrict(f, r)) > k])
  proof {
    have same: under(p, fun r in Restriction: [dtd(restrict(f, r)) >= floor(k) + 1])
        == under(p, fun r in Restriction: [dtd(restrict(f, r)) > k]) {
      pointwise at r
      have dtd(restrict(f, r)) >= floor(k) + 1 iff dtd(restrict(f, r)) > k { by linear }
      by arithmetic
    }
    only same, restriction.deep(f, p, floor(k) + 1)
    unfold stays_deeper
    by arithmetic
  }

claim restriction.deep-range "The chance of a deep tree is at most 1"
  for f in BooleanFunction, p, k in real
  given 0 <= p <= 1
  show stays_deep(f, p, k) <= 1
  proof {
    use restriction.deep(f, p, k), restriction.total(p),
      restriction.monotone(p, fun r in Restriction: [dtd(restrict(f, r)) >= k], fun r in Restriction: 1)
    by linear
  }

claim restriction.from-deep "A bound on reaching the next integer is one on exceeding k"
  for f in BooleanFunction, p, k in real
  given stays_deep(f, p, floor(k) + 1) <= 2^(-(floor(k) + 1))
  show stays_deeper(f, p, k) <= 2^(-k)
  proof { use exponent.order(2, -(floor(k) + 1), -k)  unfold stays_deeper  by arithmetic }

claim restriction.deep-in-two-steps "That chance under R_pq, taken in two steps"
  for f in BooleanFunction, p, q, k in real
  show stays_deep(f, p*q, k) == under(p, fun r in Restriction: stays_deep(restrict(f, r), q, k))
  proof {
    let reaches_k = fun r in Restriction: [dtd(restrict(f, r)) >= k]
    have same: under(p, fun r in Restriction: stays_deep(restrict(f, r), q, k))
        == under(p, fun r in Restriction: under(q, fun s in Restriction: reaches_k(after(r, s)))) {
      pointwise at r
      have inner: under(q, fun s in Restriction: [dtd(restrict(restrict(f, r), s)) >= k])
          == under(q, fun s in Restriction: reaches_k(after(r, s))) {
        pointwise at s
        only restriction.twice(f, r, s)
        by linear
      }
      only inner, restriction.deep(restrict(f, r), q, k)
      by arithmetic
    }
    only same, restriction.deep(f, p*q, k), restriction.in-two-steps(p, q, reaches_k)
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# Decision trees and gates

# Wherever all the literals are `bit`, so is f: a term that implies f, or a clause that f implies.
opaque def settles(c in Literals, bit in bool, f in BooleanFunction) =
  forall z in Subset: all_are(c, bit, z) implies holds(f, z) == bit

claim dtd.path-literals "Each path of a tree is a short term or clause"
  for f in BooleanFunction, bit in bool, k in real, y in Subset
  given dtd(f) <= k
  show holds(f, y) == bit iff exists c in Literals: width(c) <= k and settles(c, bit, f)
    and all_are(c, bit, y)
  proof {
    case holds(f, y) != bit { unfold settles  by logic }
    obtain V in Subset where path: card(V) <= dtd(f)
      and forall z in Subset: agree(V, y, z) implies holds(f, z) == holds(f, y) {
      use dtd.path(f, y)
      by logic
    }
    obtain P, N in Subset where signs: forall i in Input:
        has(P, i) == (has(V, i) and has(y, i) == bit) and has(N, i) == (has(V, i) and has(y, i) != bit) {
      witness subset(fun i in Input: has(V, i) and has(y, i) == bit),
        subset(fun i in Input: has(V, i) and has(y, i) != bit)
      only cube.subset(fun i in Input: has(V, i) and has(y, i) == bit),
        cube.subset(fun i in Input: has(V, i) and has(y, i) != bit)
      by logic
    }
    have narrow: width(Literals(P, N)) <= k {
      have parts: sum(i in Input: [has(V, i)])
          == sum(i in Input: [has(P, i)]) + sum(i in Input: [has(N, i)]) {
        pointwise
        only signs(i)
        by arithmetic
      }
      only parts, path, given, sum.count(fun i in Input: has(V, i)), sum.count(fun i in Input: has(P, i)),
        sum.count(fun i in Input: has(N, i))
      unfold width, card
      by arithmetic
    }
    have same: forall z in Subset: all_are(Literals(P, N), bit, z) iff agree(V, y, z) {
      only signs
      unfold all_are
      by logic
    }
    have settled: holds(f, y) == bit implies settles(Literals(P, N), bit, f) {
      only same, path
      unfold settles
      by logic
    }
    only narrow, settled, same(y)
    by linear
  }

# Each free literal doubles a weight and each contrary one cancels it. The weight's mean is at most
# 1, and wherever the gate survives it is at least 2^DTD.
claim dtd.one-gate "R_(1/14) flattens a gate of any fan-in"
  for f in BooleanFunction, c in Literals, bit in bool, k in real
  given joins: forall y in Subset: holds(f, y) == bit iff all_are(c, bit, y)
  given positive: k > 0
  show stays_deep(f, 1/14, k) <= 2^(-k)
  try f = tabulate(fun y in Subset: all_are(c, bit, y) == bit)
  proof {
    let is_read = fun i in Input: has(plain(c), i) or has(negated(c), i)
    let contrary = fun i in Input, s in State: s is not Free
      and (has(plain(c), i) and (s is Minus) != bit or has(negated(c), i) and (s is Minus) == bit)
    let a = fun i in Input, s in State: if contrary(i, s) then 0 else if s is Free and is_read(i) then 2
      else 1
    let whole = fun r in Restriction: product(i in Input: a(i, state(r, i)))
    let mixed = fun i in Input: 1/14*a(i, Free) + (1 - 1/14)/2*(a(i, Plus) + a(i, Minus))
    have each: forall r in Restriction: [dtd(restrict(f, r)) >= k] <= 2^(-k) * whole(r) {
      case exists i in Input: contrary(i, state(r, i)) {
        obtain i in Input where killed: contrary(i, state(r, i))
        have constant: forall y in Subset: holds(restrict(f, r), y) != bit {
          only killed, joins(overlay(r, y))
          unfold all_are
          by logic
        }
        have flat: dtd(restrict(f, r)) == 0 { only constant, dtd.constant(restrict(f, r))  by logic }
        have zero: whole(r) == 0 {
          only killed, product.vanishes(fun j in Input: a(j, state(r, j)), i)
          by logic
        }
        only flat, zero, positive
        by arithmetic
      }
      have alive: forall i in Input: not contrary(i, state(r, i)) { by logic }
      obtain V in Subset where left: forall i in Input: has(V, i) == (state(r, i) is Free and is_read(i)) {
        witness subset(fun j in Input: state(r, j) is Free and is_read(j))
        only cube.subset(fun j in Input: state(r, j) is Free and is_read(j))
        by logic
      }
      have few: forall y, z in Subset: agree(V, y, z)
          implies holds(restrict(f, r), y) == holds(restrict(f, r), z) {
        only left, joins(overlay(r, y)), joins(overlay(r, z))
        unfold all_are
        by logic
      }
      have shallow: dtd(restrict(f, r)) <= card(V) {
        only few, dtd.few-inputs(restrict(f, r), V)
        by arithmetic
      }
      have doubled: whole(r) == 2^card(V) {
        only alive, left, product.power(fun i in Input: has(V, i), 2),
          product.equal(fun i in Input: a(i, state(r, i)), fun i in Input: if has(V, i) then 2 else 1)
        unfold card
        by logic
      }
      only shallow, doubled, exponent.order(2, k, card(V)), exponent.negative(k)
      by arithmetic
    }
    have small: product(i in Input: mixed(i)) <= 1 {
      only product.order(mixed, fun i in Input: 1), product.ones(fun i in Input: 1)
      by logic
    }
    only each, small, restriction.deep(f, 1/14, k), restriction.independent(1/14, a),
      restriction.monotone(1/14,
      fun r in Restriction: [dtd(restrict(f, r)) >= k], fun r in Restriction: 2^(-k) * whole(r))
    by arithmetic
  }
