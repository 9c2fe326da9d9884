rocheck 1

# Håstad's switching lemma, by induction on the gates of level 1.

import switching_step

# The output gate, on just its first m inputs.
opaque def first_gates(C in Circuit, m in int) = tabulate(fun y in Subset: is_and(C, 1)
  == (exists b in 1..m: wired(C, 2, 1, b) and all_are(literals(C, b), is_and(C, 1), y)))

claim switching.first-gates "What the first m gates give"
  for C in Circuit, m in int, y in Subset
  show holds(first_gates(C, m), y) == is_and(C, 1)
    iff exists b in 1..m: wired(C, 2, 1, b) and all_are(literals(C, b), is_and(C, 1), y)
  proof {
    use function.tabulate(fun z in Subset: is_and(C, 1)
      == (exists b in 1..m: wired(C, 2, 1, b) and all_are(literals(C, b), is_and(C, 1), z)))
    unfold first_gates
    by linear
  }

claim switching.as-term "Literals that can all hold are a restriction, which fixes no more inputs"
  for c in Literals, bit in bool
  given forall i in Input: not (has(plain(c), i) and has(negated(c), i))
  show exists term in Restriction: count(i in Input: state(term, i) is not Free) <= width(c)
    and forall y in Subset: all_are(c, bit, y) iff meets(term, y)
  proof {
    let wanted = fun i in Input: if not (has(plain(c), i) or has(negated(c), i)) then Free
      else if has(plain(c), i) == bit then Minus else Plus
    have few: sum(i in Input: [state(restriction(wanted), i) is not Free])
        <= sum(i in Input: [has(plain(c), i)]) + sum(i in Input: [has(negated(c), i)]) {
      pointwise at i
      only restriction.states(wanted)
      by logic
    }
    have same: forall y in Subset: all_are(c, bit, y) iff meets(restriction(wanted), y) {
      only given, restriction.states(wanted)
      unfold all_are
      by logic
    }
    witness restriction(wanted)
    only few, same, sum.count(fun i in Input: state(restriction(wanted), i) is not Free),
      sum.count(fun i in Input: has(plain(c), i)), sum.count(fun i in Input: has(negated(c), i))
    unfold width, card
    by linear
  }

claim decay.gates "The first m gates switch" in decaying
  for C in Circuit, p in real, most in int, m in natural
  given shape: depth(C) == 2 and m <= gates(C, 1)
  given range: 0 <= p <= 1 and 7*base*p*fan_in(C) <= 1
  show decays(base, first_gates(C, m), p, most)
  proof {
    induction on m
    case none: m == 0 {
      have each: forall first in Restriction, A(Restriction) in bool, k in 1..most:
          lasts(A) implies deep_in(first_gates(C, m), p, first, A, k) <= base^(-k) * event(p, A) {
        let bad = fun r in Restriction: A(r) and dtd(restrict(first_gates(C, m), after(first, r))) >= k
        have positive: k >= 1
        have never: forall r in Restriction: not bad(r) {
          have constant: forall y in Subset:
              holds(restrict(first_gates(C, m), after(first, r)), y) != is_and(C, 1) {
            only none, shape, switching.first-gates(C, m, overlay(after(first, r), y))
            by linear
          }
          only positive, constant, dtd.constant(restrict(first_gates(C, m), after(first, r)))
          by linear
        }
        only large, range, never, switching.never(p, bad), switching.events(p, A, fun r in Restriction: true)
        by arithmetic
      }
      only each
      unfold decays
      by arithmetic
    }
    have later: m >= 1
    have earlier: decays(base, first_gates(C, m - 1), p, most) {
      only later, shape, range, ih(C, p, most, m - 1)
      by arithmetic
    }
    have step: forall y in Subset: holds(first_gates(C, m), y) == is_and(C, 1)
      iff holds(first_gates(C, m - 1), y) == is_and(C, 1)
        or wired(C, 2, 1, m) and all_are(literals(C, m), is_and(C, 1), y) {
      only later, shape, switching.first-gates(C, m, y), switching.first-gates(C, m - 1, y)
      by linear
    }
    case idle: not wired(C, 2, 1, m) or exists i in Input: has(plain(literals(C, m)), i)
      and has(negated(literals(C, m)), i) {
      have same: first_gates(C, m) is first_gates(C, m - 1) {
        only idle, step, function.same(first_gates(C, m), first_gates(C, m - 1))
        unfold all_are
        by linear
      }
      only same, earlier
      by linear
    }
    have used: wired(C, 2, 1, m) and forall i in Input:
        not (has(plain(literals(C, m)), i) and has(negated(literals(C, m)), i)) {
      by linear
    }
    obtain term in Restriction where written:
      count(i in Input: state(term, i) is not Free) <= width(literals(C, m))
        and forall y in Subset: all_are(literals(C, m), is_and(C, 1), y) iff meets(term, y) {
      only used, switching.as-term(literals(C, m), is_and(C, 1))
      by arithmetic
    }
    have narrow: width(literals(C, m)) <= fan_in(C) { only later, shape, circuit.fan-in(C)  by linear }
    have joins: forall y in Subset: holds(first_gates(C, m), y) == is_and(C, 1)
      iff holds(first_gates(C, m - 1), y) == is_and(C, 1) or meets(term, y) {
      only used, written, step(y)
      by linear
    }
    only large, range, written, narrow, joins, earlier,
      decay.one-more(p, most, f = first_gates(C, m), g = first_gates(C, m - 1), bit = is_and(C, 1))
    by arithmetic
  }

claim switching.decay "Each level of depth is less likely by any base up to 1/(7pw)" in decaying
  for C in Circuit, p in real, k in int
  given shape: depth(C) == 2 and k >= 1
  given range: 0 <= p <= 1 and 7*base*p*fan_in(C) <= 1
  show stays_deep(computes(C), p, k) <= base^(-k)
  try p = 1/(14*max(fan_in(C), 1))
  proof {
    have whole: first_gates(C, gates(C, 1)) is computes(C) {
      have same: forall y in Subset: holds(first_gates(C, gates(C, 1)), y) == holds(gate(C, 2, 1), y) {
        only shape, switching.first-gates(C, gates(C, 1), y), circuit.levels(C, 1), circuit.first-level(C),
          circuit.upper-level(C, 2, 1, y)
        by linear
      }
      only shape, same, function.same(first_gates(C, gates(C, 1)), gate(C, 2, 1))
      by linear
    }
    have good: decays(base, computes(C), p, k) {
      only shape, range, whole, circuit.levels(C, 1), decay.gates(C, p, k, gates(C, 1))
      by linear
    }
    have general: forall first in Restriction, A(Restriction) in bool, j in 1..k:
        lasts(A) implies deep_in(computes(C), p, first, A, j) <= base^(-j) * event(p, A) {
        only good
        unfold decays
        by linear
      }
    let nothing_fixed = restriction(fun i in Input: Free)
    have same: deep_in(computes(C), p, nothing_fixed, fun r in Restriction: true, k)
        == under(p, fun r in Restriction: [dtd(restrict(computes(C), r)) >= k]) {
      pointwise at r
      have plain: after(nothing_fixed, r) is r {
        only nothing_fixed, restriction.states(fun i in Input: Free),
          restriction.same(after(nothing_fixed, r), r)
        by logic
      }
      only plain
      by linear
    }
    have always: lasts(fun r in Restriction: true) { only nothing  unfold lasts }
    only shape, same, always, general(nothing_fixed, fun r in Restriction: true, k), restriction.total(p),
      restriction.deep(computes(C), p, k)
    by arithmetic
  }

claim switching.general "Håstad's switching lemma, in its general form (7pw)^k"
  for C in Circuit, p, w in real, k in int
  given shape: depth(C) == 2 and fan_in(C) <= w and k >= 1
  given range: 0 <= p <= 1
  show stays_deep(computes(C), p, k) <= (7*p*w)^k
  try w = fan_in(C), p = random(0, 1)
  proof {
    let risk = stays_deep(computes(C), p, k)
    let y = 7*p*w
    have narrow: 0 <= 7*p*fan_in(C) <= y { only y, shape, range, circuit.fan-in(C)  by arithmetic }
    have same: (7*p*w)^k == y^k { only y  by logic }
    case wide: y >= 1 {
      only wide, shape, range, same, power.at-least-one(y, k), restriction.deep(computes(C), p, k),
        restriction.total(p),
        switching.events(p, fun r in Restriction: dtd(restrict(computes(C), r))
          >= k, fun r in Restriction: true)
      by arithmetic
    }
    have below: y < 1
    case positive: y > 0 {
      let base = 1/y
      have fits: base >= 1 and 7*base*p*fan_in(C) <= 1 { only base, positive, below, narrow  by arithmetic }
      have power: base^(-k) == y^k {
        have one: (base*y)^(-k) == 1 and base^(-k)*y^(-k) == (base*y)^(-k) and y^(-k + k) == 1 {
          have base*y == 1 { only base, positive  by arithmetic }
          use fits, exponent.base(base, y, -k), power.real(base*y, -k), ln.one, exp.zero,
            number.power(y, -k + k)
          by logic
        }
        only positive, one, exponent.sum(y, -k, k)
        by arithmetic
      }
      only shape, range, fits, same, power, switching.decay(C, p, k)
      by arithmetic
    }
    # Now p*w is 0, so that every base will do.
    have zero: y == 0 and y^k == 0 { use narrow, shape, number.power(y, k)  by arithmetic }
    case risk <= 0 { only risk, zero, same  by arithmetic }
    have some: risk > 0
    let base = 1 + 1/risk
    have fits: base >= 1 and 7*base*p*fan_in(C) <= 1 { only base, some, zero, narrow  by arithmetic }
    only base, some, risk, shape, range, fits, switching.decay(C, p, k), switching.rates(k),
      exponent.order(base, -(k - 1), 0)
    by arithmetic
  }

claim switching.lemma "Håstad's switching lemma, where 14pw is at most 1"
  for C in Circuit, p in real, k in int
  given shape: depth(C) == 2 and k >= 1
  given range: 0 <= p <= 1 and 14*p*fan_in(C) <= 1
  show stays_deep(computes(C), p, k) <= 2^(-k)
  try p = 1/(14*max(fan_in(C), 1))
  proof { only given, switching.decay(C, p, k, base = 2)  by arithmetic }

claim switching.any-depth "The same for a depth that need not be whole"
  for C in Circuit, p, k in real
  given depth(C) == 2 and k > 0 and 0 <= p <= 1 and 14*p*fan_in(C) <= 1
  show stays_deep(computes(C), p, k) <= 2^(-k)
  try p = 1/(14*max(fan_in(C), 1))
  proof {
    obtain j in int where above: j - 1 < k <= j { witness -floor(-k)  by linear }
    have same: under(p, fun r in Restriction: [dtd(restrict(computes(C), r)) >= k])
        == under(p, fun r in Restriction: [dtd(restrict(computes(C), r)) >= j]) {
      pointwise at r
      only above
      by arithmetic
    }
    have j >= 1 { by linear }
    use switching.lemma(C, p, j), restriction.deep(computes(C), p, k), restriction.deep(computes(C), p, j),
      exponent.order(2, -j, -k)
    by arithmetic
  }

# =============================================================================================
# With the base 2, for specs that were written for rocheck 0.1.

claim switching.gates "The first m gates switch"
  for C in Circuit, p in real, most in int, m in natural
  given shape: depth(C) == 2 and m <= gates(C, 1)
  given range: 0 <= p <= 1 and 14*p*fan_in(C) <= 1
  show switches(first_gates(C, m), p, most)
  proof {
    only given, decay.gates(C, p, most, m, base = 2), switching.halves(first_gates(C, m), p, most)
    by arithmetic
  }
