rocheck 1

# A mean under R_p, by the state of one input. From it: how many inputs of a set stay free.

import restrictions

opaque def with_state(r in Restriction, i in Input, s in State) =
  restriction(fun j in Input: if j is i then s else state(r, j))
opaque def chance_of_others(p in real, r in Restriction, i in Input) =
  product(j in Input: if j is i then 1 else state_chance(p, state(r, j)))

# The members of T that r leaves free.
opaque def kept(T in Subset, r in Restriction) = subset(fun i in Input: has(T, i) and state(r, i) is Free)

claim restriction.with-state "Changing the state of one input"
  for r in Restriction, i in Input, s in State
  show forall j in Input: state(with_state(r, i, s), j) is (if j is i then s else state(r, j))
  trigger with_state(r, i, s)
  proof {
    use restriction.states(fun j in Input: if j is i then s else state(r, j))
    unfold with_state
    by logic
  }

claim restriction.others "One input's share in the chance of a restriction"
  for p in real, r in Restriction, i in Input, s in State
  show chance(p, r) == state_chance(p, state(r, i)) * chance_of_others(p, r, i)
    and chance_of_others(p, with_state(r, i, s), i) == chance_of_others(p, r, i)
  proof {
    let all = fun j in Input: state_chance(p, state(r, j))
    let own = fun j in Input: if j is i then all(j) else 1
    let others = fun j in Input: if j is i then 1 else all(j)
    have split: product(j in Input: all(j)) == product(j in Input: own(j) * others(j)) {
      only product.equal(all, fun j in Input: own(j) * others(j))
      by logic
    }
    have same: chance_of_others(p, with_state(r, i, s), i) == chance_of_others(p, r, i) {
      only restriction.with-state(r, i, s),
        product.equal(fun j in Input: if j is i then 1 else state_chance(p, state(with_state(r, i, s), j)),
          others)
      unfold chance_of_others
      by linear
    }
    only split, same, product.times(own, others), product.single(all, i)
    unfold chance, chance_of_others
    by arithmetic
  }

claim restriction.slice "Overwriting one state leaves the restrictions that have the new one"
  for p in real, e(Restriction) in real, i in Input, s in State
  let slice(t in State, r in Restriction) =
    [state(r, i) is t] * chance_of_others(p, r, i) * e(with_state(r, i, s))
  show under(p, fun r in Restriction: e(with_state(r, i, s))) == sum(r in Restriction: slice(s, r))
  proof {
    have alike: forall t in State: sum(r in Restriction: slice(t, r)) == sum(r in Restriction: slice(s, r)) {
      let swap = fun a in State: if a is s then t else if a is t then s else a
      let mirror = fun r in Restriction: with_state(r, i, swap(state(r, i)))
      have twice: forall r in Restriction: mirror(mirror(r)) is r {
        only restriction.same(mirror(mirror(r)), r)
        by logic
      }
      have same: sum(r in Restriction: slice(t, r)) == sum(r in Restriction: slice(s, mirror(r))) {
        pointwise at r
        have moved: (state(mirror(r), i) is s iff state(r, i) is t)
            and e(with_state(mirror(r), i, s)) == e(with_state(r, i, s)) {
          only restriction.same(with_state(mirror(r), i, s), with_state(r, i, s))
          by logic
        }
        only moved, restriction.others(p, r, i, swap(state(r, i)))
        by arithmetic
      }
      only twice, same, sum.mirrored(fun r in Restriction: slice(s, r), mirror)
      by arithmetic
    }
    have parts: under(p, fun r in Restriction: e(with_state(r, i, s))) == sum(r in Restriction:
        p*slice(Free, r) + (1 - p)/2*(slice(Plus, r) + slice(Minus, r))) {
      pointwise at r
      have one: [state(r, i) is Free] + [state(r, i) is Plus] + [state(r, i) is Minus] == 1 {
        only nothing
        by logic
      }
      only one, restriction.others(p, r, i, s)
      by arithmetic
    }
    only parts, alike(Free), alike(Plus), alike(Minus)
    by arithmetic
  }

claim restriction.condition "A mean under R_p, by the state of one input"
  for p in real, e(Restriction) in real, i in Input
  let where_it_is(s in State) = under(p, fun r in Restriction: e(with_state(r, i, s)))
  show under(p, e) == p*where_it_is(Free) + (1 - p)/2*(where_it_is(Plus) + where_it_is(Minus))
  proof {
    let slice = fun s in State, r in Restriction:
      [state(r, i) is s] * chance_of_others(p, r, i) * e(with_state(r, i, s))
    have parts: under(p, e) == sum(r in Restriction:
        p*slice(Free, r) + (1 - p)/2*(slice(Plus, r) + slice(Minus, r))) {
      pointwise at r
      have same: forall s in State: state(r, i) is s implies e(with_state(r, i, s)) == e(r) {
        only restriction.same(with_state(r, i, s), r)
        by logic
      }
      have one: [state(r, i) is Free] + [state(r, i) is Plus] + [state(r, i) is Minus] == 1 {
        only nothing
        by logic
      }
      only one, same(Free), same(Plus), same(Minus), restriction.others(p, r, i, Free)
      by arithmetic
    }
    only parts, restriction.slice(p, e, i, Free), restriction.slice(p, e, i, Plus),
      restriction.slice(p, e, i, Minus)
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# The number of a set's inputs that stay free is binomial

opaque def mean_kept(p in real, T in Subset, e(int) in real) =
  under(p, fun r in Restriction: e(card(kept(T, r))))

claim kept.members "Which inputs are kept"
  for T in Subset, r in Restriction
  show forall i in Input: has(kept(T, r), i) == (has(T, i) and state(r, i) is Free)
  trigger kept(T, r)
  proof { use cube.subset(fun i in Input: has(T, i) and state(r, i) is Free)  unfold kept  by logic }

claim kept.none "The empty set keeps nothing"
  for p in real, T in Subset, e(int) in real
  given card(T) == 0
  show mean_kept(p, T, e) == e(0)
  proof {
    have same: mean_kept(p, T, e) == sum(r in Restriction: chance(p, r) * e(0)) {
      pointwise at r
      have none: card(kept(T, r)) == 0 { use cube.card(T), cube.card(kept(T, r))  by logic }
      only none
      by linear
    }
    only same, restriction.total(p)
    by arithmetic
  }

claim kept.step "One member is kept with chance p"
  for p in real, T in Subset, i in Input, e(int) in real
  given has(T, i)
  show mean_kept(p, T, e)
    == p*mean_kept(p, put(T, i, false), fun n in int: e(n + 1)) + (1 - p)*mean_kept(p, put(T, i, false), e)
  proof {
    let rest = fun r in Restriction: card(kept(put(T, i, false), r))
    have each: forall s in State: under(p, fun r in Restriction: e(card(kept(T, with_state(r, i, s)))))
        == under(p, fun r in Restriction: if s is Free then e(rest(r) + 1) else e(rest(r))) {
      pointwise at r
      have size: card(kept(T, with_state(r, i, s))) == rest(r) + [s is Free] {
        only given, cube.card-put(kept(put(T, i, false), r), i, s is Free),
          cube.same(kept(T, with_state(r, i, s)), put(kept(put(T, i, false), r), i, s is Free))
        by logic
      }
      have same: e(card(kept(T, with_state(r, i, s)))) == (if s is Free then e(rest(r) + 1) else e(rest(r))) {
        only size
        by linear
      }
      only same
      by arithmetic
    }
    have fixed: Plus is not Free and Minus is not Free { by logic }
    only fixed, each(Free), each(Plus), each(Minus),
      restriction.condition(p, fun r in Restriction: e(card(kept(T, r))), i)
    unfold mean_kept
    by arithmetic
  }

claim kept.spread "Its mean square distance from any a"
  for p, a in real, T in Subset
  show mean_kept(p, T, fun n in int: (n - a)^2) == card(T)*p*(1 - p) + (card(T)*p - a)^2
  proof {
    induction on card(T)
    case card(T) == 0 { use kept.none(p, T, fun n in int: (n - a)^2)  by arithmetic }
    obtain i in Input where member: has(T, i) { have card(T) != 0  use cube.card(T)  by logic }
    have same: mean_kept(p, put(T, i, false), fun n in int: ((n + 1) - a)^2)
        == mean_kept(p, put(T, i, false), fun n in int: (n - (a - 1))^2) {
        only nothing
        unfold mean_kept
        by linear
      }
    only member, same, kept.step(p, T, i, fun n in int: (n - a)^2), cube.card-put(T, i, false),
      cube.card(put(T, i, false)), ih(p, a, put(T, i, false)), ih(p, a - 1, put(T, i, false))
    by arithmetic
  }

opaque def keeps_at_most(p in real, T in Subset, j in int) = mean_kept(p, T, fun n in int: [n <= j])

claim kept.at-most "The chance of keeping at most j, by one member"
  for p in real, T in Subset, i in Input, j in int
  given has(T, i)
  show keeps_at_most(p, T, j)
    == p*keeps_at_most(p, put(T, i, false), j - 1) + (1 - p)*keeps_at_most(p, put(T, i, false), j)
  proof {
    have moved: mean_kept(p, put(T, i, false), fun n in int: [n + 1 <= j])
        == keeps_at_most(p, put(T, i, false), j - 1) {
      pointwise at r
      by arithmetic
    }
    only given, moved, kept.step(p, T, i, fun n in int: [n <= j])
    unfold keeps_at_most
    by arithmetic
  }

claim kept.few "The chances of keeping none, and of keeping at most one"
  for p in real, T in Subset, m in natural
  given card(T) == m
  show keeps_at_most(p, T, -1) == 0 and keeps_at_most(p, T, 0) == (1 - p)^m
    and (1 - p)*keeps_at_most(p, T, 1) == (1 - p)^m*(1 + (m - 1)*p)
  try m = card(T)
  proof {
    induction on m
    case m == 0 {
      use kept.none(p, T, fun n in int: [n <= -1]), kept.none(p, T, fun n in int: [n <= 0]),
        kept.none(p, T, fun n in int: [n <= 1])
      unfold keeps_at_most
      by arithmetic
    }
    have later: m >= 1
    obtain i in Input where member: has(T, i) { use cube.card(T)  by logic }
    have never: keeps_at_most(p, T, -1) == 0 { pointwise at r  only cube.card(kept(T, r))  by arithmetic }
    only given, later, member, never, kept.at-most(p, T, i, 0), kept.at-most(p, T, i, 1),
      cube.card-put(T, i, false),
      ih(p, put(T, i, false), m - 1)
    by arithmetic
  }

claim kept.series "Four terms of the series for 1/(1 - p)^m"
  for p in real, m in natural
  given 0 <= p <= 1
  let series(n in int) = 1 + n*p + n*(n + 1)*p^2/2 + n*(n + 1)*(n + 2)*p^3/6
  show 0 <= (1 - p)^m and (1 - p)^m * series(m) <= 1
  proof {
    induction on m
    case m == 0 { by arithmetic }
    have later: m >= 1
    have step: (1 - p)*series(m) <= series(m - 1) { only given, later  by arithmetic }
    let now = series(m)
    let before = series(m - 1)
    have plain: (1 - p)*now <= before and 0 <= (1 - p)^(m - 1) and (1 - p)^(m - 1)*before <= 1 {
      only given, later, step, now, before, ih(p, m - 1)
      by arithmetic
    }
    have done: 0 <= (1 - p)^m and (1 - p)^m*now <= 1 { only given, later, plain  by arithmetic }
    only done, now
    by arithmetic
  }

claim kept.cantelli "Cantelli's inequality, one standard deviation below the mean"
  for p in real, T in Subset, j in int
  let gap = card(T)*p - j
  given 0 <= p <= 1 and gap > 0 and gap^2 >= card(T)*p*(1 - p)
  show keeps_at_most(p, T, j) <= 1/2
  proof {
    let width = gap
    have each: forall r in Restriction:
        4*width^2*[card(kept(T, r)) <= j] <= (card(kept(T, r)) - (j + 2*width))^2 {
      have width > 0 { by arithmetic }
      by arithmetic
    }
    have bound: 4*width^2*keeps_at_most(p, T, j) <= mean_kept(p, T, fun n in int: (n - (j + 2*width))^2) {
      only given, each, restriction.monotone(p, fun r in Restriction: 4*width^2*[card(kept(T, r)) <= j],
        fun r in Restriction: (card(kept(T, r)) - (j + 2*width))^2)
      unfold keeps_at_most, mean_kept
      by arithmetic
    }
    only given, width, bound, kept.spread(p, j + 2*width, T)
    by arithmetic
  }

claim kept.half "At least half the time, a set keeps more than any j below half its mean"
  for p in real, T in Subset, j in natural
  given 0 <= p <= 1 and card(T)*p >= 1 and card(T)*p > 2*j
  show keeps_at_most(p, T, j) <= 1/2
  proof {
    case j != 1 or p >= 1/2 {
      have j == 0 or j == 1 or j >= 2 { by linear }
      use kept.cantelli(p, T, j)
      by arithmetic
    }
    have small: j == 1 and p < 1/2
    obtain m in natural where size: m == card(T) - 1 {
      witness card(T) - 1
      only given, cube.card(T)
      by arithmetic
    }
    have exact: keeps_at_most(p, T, 1) == (1 - p)^m*(1 + m*p) {
      have same: (1 - p)^card(T) == (1 - p)*(1 - p)^m { only size, number.power(1 - p, card(T))  by linear }
      only small, size, same, kept.few(p, T, card(T))
      by arithmetic
    }
    let series = 1 + m*p + m*(m + 1)*p^2/2 + m*(m + 1)*(m + 2)*p^3/6
    have long: series >= 2*(1 + m*p) { only given, small, size, series  by arithmetic }
    have bound: 0 <= (1 - p)^m and (1 - p)^m*series <= 1 {
      only given, size, series, kept.series(p, m)
      by arithmetic
    }
    have half: keeps_at_most(p, T, 1) <= 1/2 { only exact, long, bound  by arithmetic }
    only small, half
    by linear
  }
