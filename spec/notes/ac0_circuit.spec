rocheck 1

# The circuit of Lemma 2 computes the sign of h.

import ac0_search

claim ac0.taken.step "Each step takes one more member, while any is left"
  for c(Finite) in bool, k in int, s in Finite
  let is_new(r in Finite) = c(r) and not is_taken(c, k - 1, r)
  show (is_taken(c, k, s) iff k >= 1 and (is_taken(c, k - 1, s) or (s is taken_at(c, k) and is_new(s))))
    and (is_new(s) implies is_new(taken_at(c, k)))
  proof { only choice.first(is_new, s)  unfold is_taken(c, k, s)  by logic }

claim ac0.taken.sums "A step adds one term to a sum over what is taken, and one factor to a product"
  for c(Finite) in bool, k in int, a(Finite) in real
  given k >= 1
  let r = taken_at(c, k)
  let is_new = c(r) and not is_taken(c, k - 1, r)
  show sum(s in Finite where is_taken(c, k, s): a(s))
      == (if is_new then a(r) else 0) + sum(s in Finite where is_taken(c, k - 1, s): a(s))
    and product(s in Finite where is_taken(c, k, s): a(s))
      == (if is_new then a(r) else 1)*product(s in Finite where is_taken(c, k - 1, s): a(s))
  proof {
    let before = fun s in Finite: is_taken(c, k - 1, s)
    case new: is_new {
      have each: forall s in Finite: is_taken(c, k, s) and s is not r iff before(s) {
        only given, new, ac0.taken.step(c, k, s)  by logic
      }
      have member: is_taken(c, k, r) { only given, new, ac0.taken.step(c, k, r)  by logic }
      have same: sum(s in Finite where is_taken(c, k, s) and s is not r: a(s))
          == sum(s in Finite where before(s): a(s)) {
        pointwise at s  only each(s)  by linear
      }
      only new, each, member, same, sum.take-out(fun s in Finite: is_taken(c, k, s), a, r),
        product.same(fun s in Finite: is_taken(c, k, s) and s is not r, before, a, a)
      by arithmetic
    }
    have old: not is_new
    have each: forall s in Finite: is_taken(c, k, s) iff before(s) {
      only given, old, ac0.taken.step(c, k, s)  by logic
    }
    have same: sum(s in Finite where is_taken(c, k, s): a(s)) == sum(s in Finite where before(s): a(s)) {
      pointwise at s  only each(s)  by linear
    }
    only old, each, same, product.same(fun s in Finite: is_taken(c, k, s), before, a, a)
    by arithmetic
  }

claim ac0.taken.count "After k steps, k members are taken, or all"
  for c(Finite) in bool, k in natural
  show (forall s in Finite: is_taken(c, k, s) implies c(s))
    and ((forall s in Finite: c(s) implies is_taken(c, k, s)) or sum(s in Finite where is_taken(c, k, s): 1)
      >= k)
  proof {
    induction on k
    case first: k == 0 {
      have unsigned: sum(s in Finite where is_taken(c, k, s): 1) >= 0 { pointwise  only nothing  by arithmetic }
      only first, unsigned, ac0.taken.step(c, k, _)
      by linear
    }
    only ih(c, k - 1), ac0.taken.step(c, k, _), ac0.taken.sums(c, k, fun s in Finite: 1)
    by linear
  }

claim ac0.taken.all "As many steps as the set has members take all of c"
  for c(Finite) in bool, k in int
  given k == count(s in Finite: true)
  show k >= 1 and forall s in Finite: is_taken(c, k, s) iff c(s)
  try k = count(s in Finite: true)
  proof {
    obtain z in Finite where true { only nothing }
    have some: k >= 1 { only given, count.member(fun s in Finite: true, z)  by arithmetic }
    have each: forall r in Finite: is_taken(c, k, r) or sum(s in Finite where is_taken(c, k, s): 1) <= k - 1 {
      case is_taken(c, k, r) { only nothing  by arithmetic }
      have out: not is_taken(c, k, r)
      have sum(s in Finite where is_taken(c, k, s): 1) + sum(s in Finite where s is r: 1)
          <= sum(s in Finite: 1) {
        pointwise at s  only out  by linear
      }
      use given, sum.single(fun s in Finite: 1, r), sum.count(fun s in Finite: true)
      by linear
    }
    only some, each, ac0.taken.count(c, k)
    by linear
  }

claim ac0.gate.either "A choice between two gates, and the gates that it is made of"
  for a, b, c in Gate, y in Subset
  show fires(either(a, b, c), y) == (if fires(a, y) then fires(b, y) else fires(c, y))
    and fires(NotGate(a), y) == (not fires(a, y))

claim ac0.gate.parity "The parity gate fires where the product of the members taken is -1"
  for T(Input) in bool, k in natural, y in Subset
  show product(i in Input where is_taken(T, k, i): if has(y, i) then -1 else 1)
    == (if fires(parity(T, k), y) then -1 else 1)
  proof {
    induction on k
    let sign = fun i in Input: if has(y, i) then -1 else 1
    case first: k == 0 {
      have plain: not fires(parity(T, k), y) {
        have parity(T, k) is Always(false) { only first  unfold parity(T, k)  by logic }
        have not fires(Always(false), y) { only nothing }
        by logic
      }
      only first, plain, ac0.taken.step(T, k, _), sum.none(fun i in Input: is_taken(T, k, i), sign)
      by linear
    }
    have later: k >= 1
    let i = taken_at(T, k)
    let before = parity(T, k - 1)
    have step: fires(parity(T, k), y)
        == (if T(i) and not is_taken(T, k - 1, i)
          and has(y, i) then not fires(before, y) else fires(before, y)) {
      only later, i, before, ac0.gate.either(Reads(i), NotGate(before), before, y),
        ac0.gate.either(before, before, before, y)
      unfold parity(T, k)
      by logic
    }
    only later, i, before, step, ih(T, k - 1, y), ac0.taken.sums(T, k, sign)
    by logic
  }

claim ac0.gate.character "The parity gate of a set computes its parity"
  for T, y in Subset
  show u(T, y) == (if fires(parity(fun i in Input: has(T, i), inputs), y) then -1 else 1)
  proof {
    let member = fun i in Input: has(T, i)
    have same: forall i in Input: (if has(T, i) and has(y, i) then -1 else 1)
        == (if is_taken(member, inputs, i) then (if has(y, i) then -1 else 1) else 1) {
      only cube.inputs, ac0.taken.all(member, inputs)  by linear
    }
    only same, ac0.gate.parity(member, inputs, y), ac0.bucket.depth(Bucket(T, T)),
      product.equal(fun i in Input: if has(T, i) and has(y, i) then -1 else 1,
        fun i in Input: if is_taken(member, inputs, i) then (if has(y, i) then -1 else 1) else 1)
    unfold u
    by arithmetic
  }

claim ac0.gate.threshold "The threshold gate compares the sum with its level"
  for c(Finite) in bool, w(Finite) in int, odd(Finite) in Gate, most, size in int, k in natural, level in int,
    y in Subset
  given small: size >= 0 and k*size < most and forall s in Finite: abs(w(s)) <= size
  let total = sum(s in Finite where is_taken(c, k, s): if fires(odd(s), y) then -w(s) else w(s))
  show abs(total) <= k*size and (fires(at_least(c, w, odd, most, k, level), y) iff total >= level)
  try k = 1, size = 2, most = 3, w = fun s in Finite: floor(random(-2, 2))
  proof {
    induction on k
    let term = fun s in Finite: if fires(odd(s), y) then -w(s) else w(s)
    case first: k == 0 {
      have plain: fires(at_least(c, w, odd, most, k, level), y) iff level <= 0 {
        have at_least(c, w, odd, most, k, level) is Always(level <= 0) {
          only first  unfold at_least(c, w, odd, most, k, level)  by logic
        }
        have fires(Always(level <= 0), y) iff level <= 0 { only nothing }
        by logic
      }
      have zero: total == 0 {
        only first, ac0.taken.step(c, k, _), sum.none(fun s in Finite: is_taken(c, k, s), term)  by linear
      }
      only first, plain, zero
      by arithmetic
    }
    have later: k >= 1
    let r = taken_at(c, k)
    let before = sum(s in Finite where is_taken(c, k - 1, s): term(s))
    have room: (k - 1)*size < most and (k - 1)*size + size == k*size { only small  by arithmetic }
    have earlier: forall z in int: abs(before) <= (k - 1)*size
        and (fires(at_least(c, w, odd, most, k - 1, max(-most, min(z, most))), y) iff before >= z) {
      only small, later, room, before, ih(c, w, odd, most, size, k - 1, max(-most, min(z, most)), y)  by linear
    }
    have split: total == (if c(r) and not is_taken(c, k - 1, r) then term(r) else 0) + before {
      only later, r, before, ac0.taken.sums(c, k, term)  by linear
    }
    only small, later, r, split, earlier(level + w(r)), earlier(level - w(r)), earlier(level),
      ac0.gate.either(odd(r), at_least(c, w, odd, most, k - 1, max(-most, min(level + w(r), most))),
        at_least(c, w, odd, most, k - 1, max(-most, min(level - w(r), most))), y)
    unfold at_least(c, w, odd, most, k, level)
    by linear
  }

claim product.signs "A product of signs is a sign"
  for c(Finite) in bool, a(Finite) in real
  given forall t in Finite: a(t) == 1 or a(t) == -1
  show abs(product(t in Finite where c(t): a(t))) == 1
  try a = fun t in Finite: if random(0, 1) < 1/2 then 1 else -1
  proof {
    induction on count(t in Finite: c(t))
    case empty: forall t in Finite: not c(t) { only empty, sum.none(c, a)  by arithmetic }
    obtain s in Finite where member: c(s) and (a(s) == 1 or a(s) == -1) { by logic }
    only given, member, sum.take-out(c, a, s), ih(fun t in Finite: c(t) and t is not s, a)
    by arithmetic
  }

claim ac0.vote.sign "A vote is 1 or -1"
  for f in BooleanFunction, b in Bucket, y, z in Subset
  show abs(vote(f, b, CoinToss(y, z))) == 1
  proof {
    only product.signs(fun i in Input: true, fun i in Input: if has(chosen(b), i) and has(y, i) then -1 else 1),
      product.signs(fun i in Input: true,
        fun i in Input: if has(decided(b), i) and has(chosen(b), i) and has(y, i) != has(z, i) then -1 else 1)
    unfold vote, u
    by logic
  }

claim ac0.vote.any "A vote is 1 or -1, on any draw"
  for f in BooleanFunction, b in Bucket, o in CoinToss
  show abs(vote(f, b, o)) == 1
  proof { case o is CoinToss(y, z) { only ac0.vote.sign(f, b, y, z)  by linear } }

claim ac0.vote.whole "The votes of m draws add up to a whole number of size at most m"
  for f in BooleanFunction, d in Tosses, m in natural, b in Bucket
  show exists k in -m..m: votes(f, d, m, b) == k
  proof {
    induction on m
    use range.sum(1, m, fun j in int: vote(f, b, d(j)))
    case m == 0 { witness 0  by linear }
    obtain k in -(m - 1)..m - 1 where before: votes(f, d, m - 1, b) == k { by linear }
    witness if vote(f, b, d(m)) > 0 then k + 1 else k - 1
    use ac0.vote.any(f, b, d(m))
    by linear
  }

claim ac0.gate.sign "The circuit is true just where h is negative"
  for f in BooleanFunction, tau, t in real, home in Slot, d in Tosses, memory(Slot) in Bucket,
    passes(Bucket) in bool, y in Subset
  given tidy: is_orderly(passes, home, memory)
  show cells(home) >= 1 and (fires(circuit_from(f, tau, t, home, d, memory), y) iff
    sum(T in Subset where is_on_list(tau, memory, T) and card(T) <= t: score(f, home, d, T)*u(T, y)) < 0)
  try memory = fun s in Slot: stored(passes, home, 2, s)
  proof {
    let c = fun s in Slot: is_listed(tau, memory, s) and card(chosen(memory(s))) <= t
    let w = fun s in Slot: floor(score(f, home, d, chosen(memory(s))))
    let odd = fun s in Slot: parity(fun i in Input: has(chosen(memory(s)), i), inputs)
    let L = fun T in Subset: is_on_list(tau, memory, T) and card(T) <= t
    let term = fun s in Slot: if fires(odd(s), y) then -w(s) else w(s)
    let partner = fun s in Slot, T in Subset: chosen(memory(s)) is T
    have all: cells(home) >= 1 and forall s in Slot: is_taken(c, cells(home), s) iff c(s) {
      only ac0.taken.all(c, cells(home))  by arithmetic
    }
    have whole: forall s in Slot: w(s) == score(f, home, d, chosen(memory(s))) and abs(w(s)) <= cells(home) {
      obtain k in -cells(home)..cells(home) where exact: score(f, home, d, chosen(memory(s))) == k {
        only all, ac0.vote.whole(f, d, cells(home), Bucket(no_inputs, chosen(memory(s))))
        unfold score
        by arithmetic
      }
      only exact, number.floor(score(f, home, d, chosen(memory(s))))
      by linear
    }
    have small: forall s in Slot: abs(w(s)) <= cells(home) { only whole(s)  by arithmetic }
    have paired: pairs_off(fun s in Slot: is_taken(c, cells(home), s), L, partner) {
      only tidy, all, ac0.search.list(passes, home, memory, fun s in Slot: is_listed(tau, memory, s))
      unfold pairs_off, is_listed
      by linear
    }
    have same: forall s in Slot, T in Subset: is_taken(c, cells(home), s) and L(T) and partner(s, T)
        implies term(s) == score(f, home, d, T)*u(T, y) {
      have own: term(s) == score(f, home, d, chosen(memory(s)))*u(chosen(memory(s)), y) {
        only whole(s), ac0.gate.character(chosen(memory(s)), y)  by arithmetic
      }
      only own
      by logic
    }
    only all, small, paired, same,
      sum.paired(fun s in Slot: is_taken(c, cells(home), s), L, partner, term,
        fun T in Subset: score(f, home, d, T)*u(T, y)),
      ac0.gate.threshold(c, w, odd, cells(home)*cells(home) + 1, cells(home), cells(home), 0, y)
    unfold circuit_from
    by arithmetic
  }
