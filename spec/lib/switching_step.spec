rocheck 1

# The step of the induction behind Håstad's switching lemma: one more gate of level 1.
#
# As in Håstad's proof, the statement is made stronger: it holds within any event A that lasts when
# more inputs are fixed, and after any earlier restriction. Where he asks for all the free inputs
# of a gate at once, they are taken here one at a time, each at the cost of a factor 1 + 4*base*p.

import conditioning
import layers

opaque def lasts(A(Restriction) in bool) = forall r in Restriction, j in Input, s in State:
  A(r) and state(r, j) is Free implies A(with_state(r, j, s))

def event(p in real, A(Restriction) in bool) = under(p, fun r in Restriction: [A(r)])

# The chance that A happens and f needs depth k, after `first` and then R_p.
def deep_in(f in BooleanFunction, p in real, first in Restriction, A(Restriction) in bool, k in int) =
  event(p, fun r in Restriction: A(r) and dtd(restrict(f, after(first, r))) >= k)

# Each further level of depth is less likely by the factor `base`.
opaque def decays(base in real, f in BooleanFunction, p in real, most in int) =
  forall first in Restriction, A(Restriction) in bool, k in 1..most:
    lasts(A) implies deep_in(f, p, first, A, k) <= base^(-k) * event(p, A)

context decaying
  for base in real
  given large: base >= 1
  try base = 2
end

# A gate of level 1 is written as the restriction that makes all its literals hold.
def meets(term in Restriction, y in Subset) =
  forall i in Input: state(term, i) is not Free implies has(y, i) == (state(term, i) is Minus)
opaque def clashes(term, r in Restriction) = exists i in Input:
  state(term, i) is not Free and state(r, i) is not Free and state(r, i) is not state(term, i)
opaque def open_inputs(term, r in Restriction) =
  subset(fun i in Input: state(term, i) is not Free and state(r, i) is Free)

# A lasts, except perhaps where an open input of the term is fixed against it.
opaque def lasts_along(A(Restriction) in bool, term, first in Restriction) =
  forall r in Restriction, j in Input, s in State:
    A(r) and state(r, j) is Free
      and (s is state(term, j) or state(term, j) is Free or state(first, j) is not Free)
      implies A(with_state(r, j, s))

claim switching.open "Which inputs of a term are open"
  for term, r in Restriction
  show forall i in Input: has(open_inputs(term, r), i) == (state(term, i) is not Free and state(r, i) is Free)
  trigger open_inputs(term, r)
  proof {
    use cube.subset(fun i in Input: state(term, i) is not Free and state(r, i) is Free)
    unfold open_inputs
    by logic
  }

claim switching.events "An event that implies another is no more likely"
  for p in real, A(Restriction), B(Restriction) in bool
  given 0 <= p <= 1
  given forall r in Restriction: A(r) implies B(r)
  show 0 <= event(p, A) <= event(p, B)
  proof {
    use restriction.monotone(p, fun r in Restriction: [A(r)], fun r in Restriction: [B(r)]),
      restriction.monotone(p, fun r in Restriction: 0, fun r in Restriction: [A(r)])
    by linear
  }

claim switching.never "An event that never happens"
  for p in real, A(Restriction) in bool
  given forall r in Restriction: not A(r)
  show event(p, A) == 0
  try A = fun r in Restriction: false
  proof { pointwise at r  have not A(r) { by linear }  by arithmetic }

claim switching.ask "A tree may start by asking for a free input"
  for f in BooleanFunction, r in Restriction, i in Input
  given state(r, i) is Free
  show dtd(restrict(f, r))
    <= 1 + max(dtd(restrict(f, with_state(r, i, Plus))), dtd(restrict(f, with_state(r, i, Minus))))
  proof {
    have pinned: forall bit in bool, s in State: s is not Free and bit == (s is Minus)
        implies pin(restrict(f, r), i, bit) is restrict(f, with_state(r, i, s)) {
      have fits: s is not Free and bit == (s is Minus)
      have same: forall y in Subset:
          holds(pin(restrict(f, r), i, bit), y) == holds(restrict(f, with_state(r, i, s)), y) {
        only given, fits, cube.same(overlay(r, put(y, i, bit)), overlay(with_state(r, i, s), y)),
          restriction.values(f, r, put(y, i, bit))
        by logic
      }
      only same, function.same(pin(restrict(f, r), i, bit), restrict(f, with_state(r, i, s)))
    }
    only pinned(false, Plus), pinned(true, Minus), dtd.question(restrict(f, r))
    by linear
  }

claim switching.by-input "The chance of a deep tree, by the state of an input that is still free"
  for f in BooleanFunction, p in real, first in Restriction, A(Restriction) in bool, k in int, i in Input
  given range: 0 <= p <= 1
  given free: state(first, i) is Free
  let part(s, t in State, depth in int) =
    deep_in(f, p, with_state(first, i, t), fun r in Restriction: A(with_state(r, i, s)), depth)
  show deep_in(f, p, first, A, k)
    <= p*(part(Free, Plus, k - 1) + part(Free, Minus, k - 1)) + (1 - p)/2*(part(Plus, Plus, k) + part(Minus,
      Minus, k))
  proof {
    let bad = fun r in Restriction: [A(r) and dtd(restrict(f, after(first, r))) >= k]
    let halves = fun r in Restriction, t in State:
      [A(with_state(r, i, Free)) and dtd(restrict(f, after(with_state(first, i, t), r))) >= k - 1]
    have fixed: forall s in State:
        s is not Free implies under(p, fun r in Restriction: bad(with_state(r, i, s))) == part(s, s, k) {
      have known: s is not Free
      pointwise at r
      have same: after(first, with_state(r, i, s)) is after(with_state(first, i, s), r) {
        only free, known, restriction.same(after(first, with_state(r, i, s)),
          after(with_state(first, i, s), r))
        by logic
      }
      only same
      by linear
    }
    have asked: forall r in Restriction: bad(with_state(r, i, Free)) <= halves(r, Plus) + halves(r, Minus) {
      have same: forall s in State: s is not Free
          implies with_state(after(first, with_state(r, i, Free)), i, s) is after(with_state(first, i, s),
            r) {
        only free, restriction.same(with_state(after(first, with_state(r, i, Free)), i, s),
          after(with_state(first, i, s), r))
        by logic
      }
      only free, same(Plus), same(Minus), switching.ask(f, after(first, with_state(r, i, Free)), i)
      by linear
    }
    have others: Plus is not Free and Minus is not Free { by logic }
    only range, others, asked, fixed(Plus), fixed(Minus), restriction.condition(p, bad, i),
      restriction.monotone(p, fun r in Restriction: bad(with_state(r, i, Free)),
        fun r in Restriction: halves(r, Plus) + halves(r, Minus))
    by arithmetic
  }

claim switching.still-lasts "An event lasts along the rest of a term, once one input's state is known"
  for A(Restriction) in bool, term, first in Restriction, i in Input, s, t in State
  given lasting: lasts_along(A, term, first)
  show lasts_along(fun r in Restriction: A(with_state(r, i, s)), term, with_state(first, i, t))
  proof {
    have before: forall r in Restriction, j in Input, a in State: A(r) and state(r, j) is Free
        and (a is state(term, j) or state(term, j) is Free or state(first, j) is not Free)
          implies A(with_state(r, j, a)) {
      unfold lasts_along
      by linear
    }
    have now: forall r in Restriction, j in Input, a in State: A(with_state(r, i, s)) and state(r, j) is Free
        and (a is state(term, j) or state(term, j) is Free or state(with_state(first, i, t), j) is not Free)
        implies A(with_state(with_state(r, j, a), i, s)) {
      only before(with_state(r, i, s), j, a),
        restriction.same(with_state(with_state(r, j, a), i, s), with_state(r, i, s)),
        restriction.same(with_state(with_state(r, j, a), i, s), with_state(with_state(r, i, s), j, a))
      by logic
    }
    only now
    unfold lasts_along
    by linear
  }

claim switching.rates "The powers of the base" in decaying
  for k in int
  show base^(-(k - 1)) == base*base^(-k) and base^(-k) > 0 and (k <= 0 implies base^(-k) >= 1)
  proof {
    let one = 1
    have step: base^(-(k - 1)) == base^(-k + one) { only one  by linear }
    only large, one, step, exponent.sum(base, -k, one), number.power(base, one), number.power(base, one - 1),
      number.power-positive(base, -k), power.at-least-one(base, -k)
    by logic
  }

claim decay.factor "One open input costs a factor of at most 1 + 4*base*p" in decaying
  for p, a, e, free, good, bad in real
  given 0 <= p <= 1 and a >= 1 and 0 <= free <= good and bad >= 0 and (e == 0 or e == 1 and bad == 0)
  show 2*base*p*a*free + (1 - p)/2*((a - e)*good + a*bad)
    <= ((1 + 4*base*p)*a - e)*(p*free + (1 - p)/2*(good + bad))

# ---------------------------------------------------------------------------------------------
# One more gate

context one_more
  for f, g in BooleanFunction, bit in bool, term in Restriction
  given joins: forall y in Subset: holds(f, y) == bit iff holds(g, y) == bit or meets(term, y)
  try f = tabulate(fun y in Subset: (holds(g, y) == bit or meets(term, y)) == bit)
end

claim switching.decided "A term that clashes drops out, and one that is met settles f" in one_more
  for r in Restriction
  show if clashes(term, r) then restrict(f, r) is restrict(g, r)
    else card(open_inputs(term, r)) == 0 implies dtd(restrict(f, r)) == 0
  proof {
    case clash: clashes(term, r) {
      have same: forall y in Subset: holds(restrict(f, r), y) == holds(restrict(g, r), y) {
        only clash, joins(overlay(r, y))
        unfold clashes
        by logic
      }
      only same, function.same(restrict(f, r), restrict(g, r))
      by logic
    }
    have alive: not clashes(term, r)
    case closed: card(open_inputs(term, r)) == 0 {
      have constant: forall y in Subset: holds(restrict(f, r), y) == bit {
        only alive, closed, joins(overlay(r, y)), cube.card(open_inputs(term, r))
        unfold clashes
        by logic
      }
      only alive, constant, dtd.constant(restrict(f, r))
      by logic
    }
    by arithmetic
  }

claim decay.dropped "Where the term clashes, f is as good as g" in decaying, one_more
  for p in real, most, k in int, first in Restriction, A(Restriction) in bool
  given 0 <= p <= 1 and 1 <= k <= most and lasts(A)
  given clash: forall r in Restriction: A(r) implies clashes(term, after(first, r))
  given earlier: decays(base, g, p, most)
  show deep_in(f, p, first, A, k) <= base^(-k) * event(p, A)
  proof {
    have general: forall first in Restriction, A(Restriction) in bool, k in 1..most:
        lasts(A) implies deep_in(g, p, first, A, k) <= base^(-k) * event(p, A) {
        only earlier
        unfold decays
        by linear
      }
    have same: deep_in(f, p, first, A, k) == deep_in(g, p, first, A, k) {
      pointwise at r
      have A(r) implies dtd(restrict(f, after(first, r))) == dtd(restrict(g, after(first, r))) {
        only clash(r), switching.decided(after(first, r))
        by linear
      }
      by arithmetic
    }
    only given, same, general(first, A, k)
    by arithmetic
  }

# If the term is `alive` throughout A, f is constant wherever no open input stays free. That saves 1.
claim decay.open-inputs "The cost of the open inputs of the term" in decaying, one_more
  for p in real, most, k in int, first in Restriction, A(Restriction) in bool, alive in bool
  given range: 0 <= p <= 1 and k <= most
  given lasting: lasts_along(A, term, first)
  given saving: alive implies k >= 1 and forall r in Restriction: A(r)
    implies not clashes(term, after(first, r))
  given earlier: decays(base, g, p, most)
  show deep_in(f, p, first, A, k)
    <= ((1 + 4*base*p)^card(open_inputs(term, first)) - [alive]) * base^(-k) * event(p, A)
  try most = 0, k = 0, alive = false, A = fun r in Restriction: true
  proof {
    induction on card(open_inputs(term, first))
    let bad = fun r in Restriction: A(r) and dtd(restrict(f, after(first, r))) >= k
    have counted: card(open_inputs(term, first)) >= 0 {
      only cube.card(open_inputs(term, first))
      by arithmetic
    }
    have part: 0 <= event(p, bad) <= event(p, A) { only large, range, switching.events(p, bad, A)  by linear }
    case k <= 0 {
      have large: (1 + 4*base*p)^card(open_inputs(term, first)) >= 1 {
        only large, range, counted, power.at-least-one(1 + 4*base*p, card(open_inputs(term, first)))
        by arithmetic
      }
      only large, range, large, part, saving, switching.rates(k)
      by arithmetic
    }
    have positive: k >= 1
    case closed: card(open_inputs(term, first)) == 0 {
      have settled: forall r in Restriction: card(open_inputs(term, after(first, r))) == 0
          and clashes(term, after(first, r)) == clashes(term, first) {
        only closed, cube.card(open_inputs(term, first)), cube.card(open_inputs(term, after(first, r)))
        unfold clashes
        by logic
      }
      case dropped: not alive and clashes(term, first) {
        have whole: lasts(A) {
          only closed, lasting, cube.card(open_inputs(term, first))
          unfold lasts, lasts_along
          by logic
        }
        have clash: forall r in Restriction: A(r) implies clashes(term, after(first, r)) {
          only dropped, settled(r)
          by arithmetic
        }
        only closed, large, range, positive, whole, clash, earlier, decay.dropped(p, most, k, first, A)
        by arithmetic
      }
      have met: alive or not clashes(term, first)
      have never: forall r in Restriction: not bad(r) {
        only met, saving, positive, settled(r), switching.decided(after(first, r))
        by linear
      }
      only closed, large, range, part, never, switching.never(p, bad)
      by arithmetic
    }
    obtain i in Input where open: state(term, i) is not Free and state(first, i) is Free {
      have card(open_inputs(term, first)) != 0
      use cube.card(open_inputs(term, first))
      by logic
    }
    let a = (1 + 4*base*p)^(card(open_inputs(term, first)) - 1)
    let mass = fun s in State: event(p, fun r in Restriction: A(with_state(r, i, s)))
    let risk = fun s, t in State, depth in int:
      deep_in(f, p, with_state(first, i, t), fun r in Restriction: A(with_state(r, i, s)), depth)
    have fewer: forall t in State: t is not Free
        implies card(open_inputs(term, with_state(first, i, t))) == card(open_inputs(term, first)) - 1 {
      only open, cube.card-put(open_inputs(term, first), i, false),
        cube.same(open_inputs(term, with_state(first, i, t)), put(open_inputs(term, first), i, false))
      by logic
    }
    have some: card(open_inputs(term, first)) >= 1 { have card(open_inputs(term, first)) != 0  by arithmetic }
    have rest: forall s, t in State, depth in int, saves in bool:
        t is not Free and depth <= k and (saves implies alive and s is t and depth == k)
        implies risk(s, t, depth) <= (a - [saves]) * base^(-depth) * mass(s) {
      have fits: t is not Free and depth <= k and (saves implies alive and s is t and depth == k)
      have still: saves implies depth >= 1 and forall r in Restriction:
          A(with_state(r, i, s)) implies not clashes(term, after(with_state(first, i, t), r)) {
        have same: forall r in Restriction:
            after(first, with_state(r, i, t)) is after(with_state(first, i, t), r) {
          only open, fits, restriction.same(after(first, with_state(r, i, t)),
            after(with_state(first, i, t), r))
          by logic
        }
        only fits, saving, same
        by linear
      }
      have power: (1 + 4*base*p)^card(open_inputs(term, with_state(first, i, t))) == a {
        only a, fewer(t), fits
        by linear
      }
      only fits, large, range, some, still, power, fewer(t), earlier, lasting,
        switching.still-lasts(A, term, first, i, s, t),
        ih(p, most, depth, with_state(first, i, t), fun r in Restriction: A(with_state(r, i, s)), saves)
      by arithmetic
    }
    have masses: forall s in State: s is not Free implies 0 <= mass(Free) and 0 <= mass(s)
        and (if s is state(term, i) then mass(Free) <= mass(s) else alive implies mass(s) == 0) {
      have fixed: s is not Free
      have signs: 0 <= mass(Free) and 0 <= mass(s) {
        only large, range, switching.events(p, fun r in Restriction: A(with_state(r, i, s)),
          fun r in Restriction: true),
          switching.events(p, fun r in Restriction: A(with_state(r, i, Free)), fun r in Restriction: true)
        by arithmetic
      }
      case good: s is state(term, i) {
        have more: forall r in Restriction: A(with_state(r, i, Free)) implies A(with_state(r, i, s)) {
          only good, lasting, restriction.same(with_state(with_state(r, i, Free), i, s), with_state(r, i, s))
          unfold lasts_along
          by logic
        }
        only large, range, signs, more, switching.events(p, fun r in Restriction: A(with_state(r, i, Free)),
          fun r in Restriction: A(with_state(r, i, s)))
        by arithmetic
      }
      have against: s is not state(term, i)
      have never: alive implies forall r in Restriction: not A(with_state(r, i, s)) {
        have clash: forall r in Restriction: clashes(term, after(first, with_state(r, i, s))) {
          only open, fixed, against
          unfold clashes
          by logic
        }
        only saving, clash
        by linear
      }
      only signs, never, switching.never(p, fun r in Restriction: A(with_state(r, i, s)))
      by arithmetic
    }
    have states: Plus is not Free and Minus is not Free
        and (Plus is state(term, i)) != (Minus is state(term, i)) {
      only open
      by logic
    }
    have powers: a >= 1 and (1 + 4*base*p)^card(open_inputs(term, first)) == (1 + 4*base*p)*a
        and base^(-(k - 1)) == base*base^(-k) {
      only a, large, range, some, power.at-least-one(1 + 4*base*p, card(open_inputs(term, first)) - 1),
        switching.rates(k)
      by arithmetic
    }
    let bound = 2*base*p*a*mass(Free) + (1 - p)/2*((a - [alive and Plus is state(term, i)])*mass(Plus)
      + (a - [alive and Minus is state(term, i)])*mass(Minus))
    have split: event(p, bad) <= base^(-k) * bound {
      only bound, large, range, open, states, powers, switching.by-input(f, p, first, A, k, i),
        rest(Free, Plus, k - 1, false), rest(Free, Minus, k - 1, false),
        rest(Plus, Plus, k, alive and Plus is state(term, i)),
        rest(Minus, Minus, k, alive and Minus is state(term, i))
      by arithmetic
    }
    have joined: bound <= ((1 + 4*base*p)*a - [alive]) * event(p, A) {
      only bound, large, range, states, powers, masses(Plus), masses(Minus),
        restriction.condition(p, fun r in Restriction: [A(r)], i),
        decay.factor(p, a, [alive], mass(Free), mass(Plus), mass(Minus)),
        decay.factor(p, a, [alive], mass(Free), mass(Minus), mass(Plus))
      by arithmetic
    }
    only large, range, split, joined, powers
    by arithmetic
  }

claim switching.growth "A power of a number just above 1"
  for y in real, m in natural
  given y >= 0 and m*y <= 1
  show (1 + y)^m <= 1 + m*y + (m*y)^2
  proof { induction on m  only given, ih(y, m - 1)  by arithmetic }

claim decay.one-more "A narrow term may be added" in decaying, one_more
  for p in real, most in int
  given range: 0 <= p <= 1
  given narrow: 7*base*p*count(i in Input: state(term, i) is not Free) <= 1
  given earlier: decays(base, g, p, most)
  show decays(base, f, p, most)
  try p = 0, most = 0
  proof {
    have each: forall first in Restriction, A(Restriction) in bool, k in 1..most:
        lasts(A) implies deep_in(f, p, first, A, k) <= base^(-k) * event(p, A) {
      have lasting: lasts(A) and 1 <= k <= most
      let dead = fun r in Restriction: A(r) and clashes(term, after(first, r))
      let live = fun r in Restriction: A(r) and not clashes(term, after(first, r))
      have grows: forall r in Restriction, j in Input, s in State: state(r, j) is Free implies
          (clashes(term, after(first, with_state(r, j, s))) iff clashes(term, after(first, r))
            or state(first, j) is Free and state(term, j) is not Free and s is not Free
              and s is not state(term, j)) {
        only nothing
        unfold clashes
        by logic
      }
      have both: lasts(dead) and lasts_along(live, term, first) {
        only lasting, grows
        unfold lasts, lasts_along
        by linear
      }
      have parts: deep_in(f, p, first, A, k)
          == deep_in(f, p, first, dead, k) + deep_in(f, p, first, live, k) {
        pointwise at r
        only nothing
        by arithmetic
      }
      have whole: event(p, A) == event(p, dead) + event(p, live) {
        pointwise at r
        only nothing
        by arithmetic
      }
      have cheap: (1 + 4*base*p)^card(open_inputs(term, first)) <= 2 {
        have fewer: sum(i in Input: [has(open_inputs(term, first), i)])
            <= sum(i in Input: [state(term, i) is not Free]) {
          pointwise
          only nothing
          by logic
        }
        have few: 7*base*p*card(open_inputs(term, first)) <= 1 {
          only large, range, narrow, fewer, sum.count(fun i in Input: has(open_inputs(term, first), i)),
            sum.count(fun i in Input: state(term, i) is not Free)
          unfold card
          by arithmetic
        }
        only large, range, few, cube.card(open_inputs(term, first)),
          switching.growth(4*base*p, card(open_inputs(term, first)))
        by arithmetic
      }
      have apart: (forall r in Restriction: dead(r) implies clashes(term, after(first, r)))
        and forall r in Restriction: live(r) implies not clashes(term, after(first, r)) {
        only nothing
        by logic
      }
      only large, range, lasting, earlier, both, parts, whole, cheap, apart,
        decay.dropped(p, most, k, first, dead),
        decay.open-inputs(p, most, k, first, live, true),
        switching.events(p, live, fun r in Restriction: true)
      by arithmetic
    }
    only each
    unfold decays
    by arithmetic
  }

# =============================================================================================
# The same with the base 2, for specs that were written for rocheck 0.1.

opaque def switches(f in BooleanFunction, p in real, most in int) =
  forall first in Restriction, A(Restriction) in bool, k in 1..most:
    lasts(A) implies deep_in(f, p, first, A, k) <= 2^(-k) * event(p, A)

claim switching.halves "To switch is to decay with the base 2"
  for f in BooleanFunction, p in real, most in int
  show switches(f, p, most) iff decays(2, f, p, most)
  proof { only nothing  unfold switches, decays  by linear }

claim switching.factor "One open input costs a factor of at most 1 + 8p"
  for p, a, e, free, good, bad in real
  given 0 <= p <= 1 and a >= 1 and 0 <= free <= good and bad >= 0 and (e == 0 or e == 1 and bad == 0)
  show 4*p*a*free + (1 - p)/2*((a - e)*good + a*bad) <= ((1 + 8*p)*a - e)*(p*free + (1 - p)/2*(good + bad))
  proof { only given, decay.factor(p, a, e, free, good, bad, base = 2)  by arithmetic }

claim switching.dropped "Where the term clashes, f is as good as g" in one_more
  for p in real, most, k in int, first in Restriction, A(Restriction) in bool
  given 0 <= p <= 1 and 1 <= k <= most and lasts(A)
  given clash: forall r in Restriction: A(r) implies clashes(term, after(first, r))
  given earlier: switches(g, p, most)
  show deep_in(f, p, first, A, k) <= 2^(-k) * event(p, A)
  proof {
    only given, switching.halves(g, p, most), decay.dropped(p, most, k, first, A, base = 2)
    by arithmetic
  }

claim switching.open-inputs "The cost of the open inputs of the term" in one_more
  for p in real, most, k in int, first in Restriction, A(Restriction) in bool, alive in bool
  given range: 0 <= p <= 1 and k <= most
  given lasting: lasts_along(A, term, first)
  given saving: alive implies k >= 1 and forall r in Restriction: A(r)
    implies not clashes(term, after(first, r))
  given earlier: switches(g, p, most)
  show deep_in(f, p, first, A, k)
    <= ((1 + 8*p)^card(open_inputs(term, first)) - [alive]) * 2^(-k) * event(p, A)
  try most = 0, k = 0, alive = false, A = fun r in Restriction: true
  proof {
    only given, switching.halves(g, p, most), decay.open-inputs(p, most, k, first, A, alive, base = 2)
    by linear
  }

claim switching.one-more "A narrow term may be added" in one_more
  for p in real, most in int
  given range: 0 <= p <= 1
  given narrow: 14*p*count(i in Input: state(term, i) is not Free) <= 1
  given earlier: switches(g, p, most)
  show switches(f, p, most)
  try p = 0, most = 0
  proof {
    only given, switching.halves(f, p, most), switching.halves(g, p, most), decay.one-more(p, most, base = 2)
    by arithmetic
  }
