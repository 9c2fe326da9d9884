rocheck 1

# Why the search of Goldreich-Levin finds every heavy set, if its tests are right.

import ac0_algorithm

opaque def in_bucket(U in Subset, b in Bucket) =
  forall i in Input: has(decided(b), i) implies has(U, i) == has(chosen(b), i)
def weight_of(f in BooleanFunction, b in Bucket) = sum(U in Subset where in_bucket(U, b): coefficient(f, U)^2)
# The inputs that are decided at depth k.
opaque def prefix(k in int) in Subset decreasing(k) =
  if k <= 0 then no_inputs else put(prefix(k - 1), next_input(prefix(k - 1)), true)
# The bucket is a node of the tree.
opaque def is_in_tree(b in Bucket) =
  decided(b) is prefix(card(decided(b))) and forall i in Input: has(chosen(b), i) implies has(decided(b), i)

# ---------------------------------------------------------------------------------------------
# The tree of buckets

claim ac0.bucket.depth "A bucket's depth runs from the root to the full buckets"
  for b in Bucket
  show 0 <= card(decided(b)) <= inputs and inputs >= 1 and (is_root(b) iff card(decided(b)) == 0)
    and (is_full(b) iff card(decided(b)) == inputs)
  proof {
    let missing = fun i in Input: not has(decided(b), i)
    have split: sum(i in Input: [has(decided(b), i)]) + sum(i in Input: [missing(i)]) == sum(i in Input: 1)
    obtain j in Input where true { only nothing }
    only split, cube.inputs, cube.card(decided(b)), count.empty(missing), count.member(fun i in Input: true, j),
      sum.count(missing), sum.count(fun i in Input: true), sum.count(fun i in Input: has(decided(b), i))
    unfold is_root, is_full, card
    by linear
  }

claim ac0.bucket.root "The root is a node"
  show is_root(Bucket(no_inputs, no_inputs)) and is_in_tree(Bucket(no_inputs, no_inputs))
    and forall T in Subset: is_root(Bucket(no_inputs, T))
  proof {
    have empty: forall i in Input: not has(no_inputs, i) {
      only cube.subset(fun i in Input: false)  unfold no_inputs  by logic
    }
    only empty, cube.card(no_inputs)
    unfold is_root, is_in_tree, prefix(card(no_inputs))
    by logic
  }

claim ac0.bucket.half "A half of a node is a node one deeper, and each set lies in one half"
  for b in Bucket, bit in bool, U in Subset
  given is_in_tree(b) and not is_full(b)
  show is_in_tree(half(b, bit)) and card(decided(half(b, bit))) == card(decided(b)) + 1
    and not is_root(half(b, bit))
    and (in_bucket(U, b) and bit == has(U, next_input(decided(b))) implies in_bucket(U, half(b, bit)))
  try b = Bucket(no_inputs, no_inputs)
  proof {
    let i = next_input(decided(b))
    have open: not has(decided(b), i) {
      obtain j in Input where some: not has(decided(b), j) { only given  unfold is_full  by logic }
      only i, some, choice.first(fun j in Input: not has(decided(b), j), j)  unfold next_input  by logic
    }
    have deeper: card(decided(half(b, bit))) == card(decided(b)) + 1 {
      only i, open, cube.card-put(decided(b), i, true)  unfold half  by linear
    }
    have node: is_in_tree(half(b, bit)) {
      only given, i, deeper, cube.card(decided(b)), cube.put(decided(b), i, true), cube.put(chosen(b), i, bit)
      unfold is_in_tree, half, prefix(card(decided(half(b, bit))))
      by logic
    }
    have inside: in_bucket(U, b) and bit == has(U, i) implies in_bucket(U, half(b, bit)) {
      only i, cube.put(decided(b), i, true), cube.put(chosen(b), i, bit)  unfold in_bucket, half  by logic
    }
    only i, deeper, node, inside, ac0.bucket.depth(b), ac0.bucket.depth(half(b, bit))
    by linear
  }

claim ac0.bucket.same "Buckets with the same bits are one, and so are two nodes of one depth that share a set"
  for b, c in Bucket, U in Subset
  show (is_same(b, c) iff b is c) and (is_in_tree(b) and is_in_tree(c) and in_bucket(U, b) and in_bucket(U, c)
    and card(decided(b)) == card(decided(c)) implies b is c)
  proof {
    only cube.same(decided(b), decided(c)), cube.same(chosen(b), chosen(c))
    unfold is_same, is_in_tree, in_bucket
    by logic
  }

claim ac0.bucket.full "A full bucket holds one set, and any bucket weighs as much as each of its sets"
  for f in BooleanFunction, b in Bucket, U in Subset
  show (is_full(b) implies (in_bucket(U, b) iff U is chosen(b)))
    and (is_full(b) implies weight_of(f, b) == coefficient(f, chosen(b))^2)
    and (in_bucket(U, b) implies weight_of(f, b) >= coefficient(f, U)^2)
  proof {
    let square = fun T in Subset: coefficient(f, T)^2
    have one: forall T in Subset: is_full(b) implies (in_bucket(T, b) iff T is chosen(b)) {
      only cube.same(T, chosen(b))  unfold is_full, in_bucket  by logic
    }
    have rest: 0 <= sum(T in Subset where in_bucket(T, b) and T is not U: square(T)) {
      pointwise  only nothing  by arithmetic
    }
    only one, rest, sum.only(fun T in Subset: in_bucket(T, b), square, chosen(b)),
      sum.take-out(fun T in Subset: in_bucket(T, b), square, U)
    by linear
  }

claim ac0.bucket.path "A set lies in at most one node of each depth"
  for U in Subset, k in int
  given k >= -1
  show sum(b in Bucket: [is_in_tree(b) and in_bucket(U, b) and card(decided(b)) <= k]) <= k + 1
  try k = 1
  proof {
    induction on k + 1
    let here = fun b in Bucket: is_in_tree(b) and in_bucket(U, b) and card(decided(b)) == k
    case none: k == -1 {
      have zero: sum(b in Bucket: [is_in_tree(b) and in_bucket(U, b) and card(decided(b)) <= k]) <= 0 {
        pointwise at b  only none, cube.card(decided(b))  by linear
      }
      only none, zero
      by arithmetic
    }
    have later: k >= 0 { use given  by arithmetic }
    have split: sum(b in Bucket: [is_in_tree(b) and in_bucket(U, b) and card(decided(b)) <= k])
        <= sum(b in Bucket: [is_in_tree(b) and in_bucket(U, b) and card(decided(b)) <= k - 1])
          + sum(b in Bucket where b is first_where(here): 1) {
      pointwise at b
      only choice.first(here, b), ac0.bucket.same(b, first_where(here), U)
      by linear
    }
    only later, split, ih(U, k - 1), sum.single(fun b in Bucket: 1, first_where(here))
    by arithmetic
  }

claim ac0.bucket.total "The nodes together weigh at most n + 1"
  for f in BooleanFunction
  show sum(b in Bucket where is_in_tree(b): weight_of(f, b)) <= inputs + 1
  proof {
    let part = fun b in Bucket, U in Subset:
      coefficient(f, U)^2*[is_in_tree(b) and in_bucket(U, b) and card(decided(b)) <= inputs]
    have rows: sum(b in Bucket where is_in_tree(b): weight_of(f, b))
        == sum(b in Bucket, U in Subset: part(b, U)) {
      pointwise at b
      have [is_in_tree(b)]*weight_of(f, b) == sum(U in Subset: part(b, U)) {
        pointwise at U  only ac0.bucket.depth(b)  by arithmetic
      }
      by arithmetic
    }
    have columns: sum(U in Subset, b in Bucket: part(b, U))
        <= (inputs + 1)*sum(U in Subset: coefficient(f, U)^2) {
      pointwise at U
      only ac0.bucket.path(U, inputs), ac0.bucket.depth(Bucket(U, U))
      by arithmetic
    }
    only rows, columns, sum.exchange(part), fourier.unit-weight(f)
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# The rounds, with any test

# The memory holds nodes that have passed, each once, and the root in its other cells.
opaque def is_orderly(passes(Bucket) in bool, home in Slot, memory(Slot) in Bucket) =
  is_root(memory(home))
  and (forall s in Slot: is_in_tree(memory(s)) and (is_root(memory(s)) or passes(memory(s))))
  and forall r, s in Slot: not is_root(memory(s)) and memory(r) is memory(s) implies r is s
def is_done(passes(Bucket) in bool, memory(Slot) in Bucket) =
  forall s in Slot, bit in bool: not offers(passes, memory, s, bit)
def filled(memory(Slot) in Bucket) = sum(s in Slot: [not is_root(memory(s))])

claim ac0.search.round "A round keeps the memory tidy, and fills a cell unless it is done or none is free"
  for passes(Bucket) in bool, home in Slot, memory(Slot), next(Slot) in Bucket
  given tidy: is_orderly(passes, home, memory)
  given step: forall s in Slot: next(s) is after_round(passes, home, memory, s)
  show is_orderly(passes, home, next) and (is_done(passes, memory) implies is_done(passes, next))
    and (is_done(passes, memory) or filled(memory) >= cells(home) - 1 or filled(next) >= filled(memory) + 1)
    and filled(next) >= filled(memory)
  try memory = fun s in Slot: Bucket(no_inputs, no_inputs), next = fun s in Slot:
    after_round(passes, home, memory, s)
  proof {
    let from = giver(passes, memory)
    let free = first_where(fun r in Slot: is_free(home, memory, r))
    have some: is_done(passes, memory) or exists bit in bool: offers(passes, memory, from, bit) {
      only from, choice.first(fun s in Slot: exists bit in bool: offers(passes, memory, s, bit), _)
      unfold giver
      by logic
    }
    case idle: is_done(passes, memory) or not is_free(home, memory, free) {
      have same: forall s in Slot: next(s) is memory(s) {
        only idle, free, step(s)  unfold after_round  by logic
      }
      have grown: filled(next) == filled(memory) { pointwise at s  only same(s)  by linear }
      have crowded: not is_free(home, memory, free) implies filled(memory) >= cells(home) - 1 {
        have none: not is_free(home, memory, free)
        have sum(s in Slot: 1) <= filled(memory) + sum(s in Slot where s is home: 1) {
          pointwise at s  only none, free, choice.first(fun r in Slot: is_free(home, memory, r), s)  by linear
        }
        use sum.single(fun s in Slot: 1, home), sum.count(fun s in Slot: true)
        by linear
      }
      have kept: is_orderly(passes, home, next) { only tidy, same  unfold is_orderly  by logic }
      have done: is_done(passes, memory) implies is_done(passes, next) { only same  unfold offers  by logic }
      only idle, grown, crowded, kept, done
      by arithmetic
    }
    have busy: not is_done(passes, memory) and is_free(home, memory, free) { by arithmetic }
    let bit = offers(passes, memory, from, true)
    let new = half(memory(from), bit)
    have offered: offers(passes, memory, from, bit) { only some, busy, bit  by logic }
    have written: forall s in Slot: next(s) is (if s is free then new else memory(s)) {
      only busy, offered, from, free, bit, new, step(s)  unfold after_round  by logic
    }
    have fresh: is_in_tree(new) and not is_root(new) and passes(new)
        and forall r in Slot: memory(r) is not new {
      only tidy, offered, new, ac0.bucket.half(memory(from), bit, no_inputs),
        ac0.bucket.same(new, new, no_inputs)
      unfold offers, is_orderly
      by logic
    }
    have grown: filled(next) == filled(memory) + sum(s in Slot where s is free: 1) {
      pointwise at s  only busy, fresh, written(s)  by linear
    }
    have kept: is_orderly(passes, home, next) { only tidy, busy, fresh, written  unfold is_orderly  by logic }
    only busy, grown, kept, sum.single(fun s in Slot: 1, free)
    by arithmetic
  }

claim ac0.search.rounds "After t rounds the search is done, or has filled t cells or all that it may"
  for passes(Bucket) in bool, home in Slot, t in natural
  let memory(s in Slot) = stored(passes, home, t, s)
  show is_orderly(passes, home, memory)
    and (is_done(passes, memory) or filled(memory) >= min(t, cells(home) - 1))
  proof {
    induction on t
    case first: t == 0 {
      have same: forall s in Slot: memory(s) is Bucket(no_inputs, no_inputs) {
        only first  unfold stored(passes, home, t, s)  by logic
      }
      have tidy: is_orderly(passes, home, memory) { only same, ac0.bucket.root  unfold is_orderly  by logic }
      have unsigned: filled(memory) >= 0 { pointwise at s  only nothing  by arithmetic }
      only first, tidy, unsigned
      by arithmetic
    }
    have later: t >= 1
    let before = fun s in Slot: stored(passes, home, t - 1, s)
    have step: forall s in Slot: memory(s) is after_round(passes, home, before, s) {
      only later  unfold stored(passes, home, t, s)  by logic
    }
    only later, step, ih(passes, home, t - 1), ac0.search.round(passes, home, before, memory)
    by arithmetic
  }

claim ac0.search.list "The full cells and their sets pair off"
  for passes(Bucket) in bool, home in Slot, memory(Slot) in Bucket, c(Slot) in bool
  given tidy: is_orderly(passes, home, memory)
  given full: forall s in Slot: c(s) implies is_full(memory(s))
  show pairs_off(c, fun T in Subset: exists s in Slot: c(s) and chosen(memory(s)) is T,
    fun s in Slot, T in Subset: chosen(memory(s)) is T)
  try memory = fun s in Slot: stored(passes, home, 2, s), c = fun s in Slot: is_full(memory(s))
  proof {
    have once: forall r, s in Slot: c(r) and c(s) and chosen(memory(r)) is chosen(memory(s)) implies r is s {
      have same: c(r) and c(s) implies decided(memory(r)) is decided(memory(s)) {
        only full(r), full(s), cube.same(decided(memory(r)), decided(memory(s)))  unfold is_full  by logic
      }
      only tidy, same, full(s), ac0.bucket.depth(memory(s))
      unfold is_orderly
      by logic
    }
    only once
    unfold pairs_off
    by logic
  }

claim ac0.search.short "The list is never longer than 4/tau^2"
  for passes(Bucket) in bool, home in Slot, memory(Slot) in Bucket, tau in real
  given tidy: is_orderly(passes, home, memory)
  show count(T in Subset: is_on_list(tau, memory, T))*tau^2 <= 4
  try memory = fun s in Slot: stored(passes, home, 2, s)
  proof {
    let listed = fun s in Slot: is_listed(tau, memory, s)
    have full: forall s in Slot: listed(s) implies is_full(memory(s))
    have same: count(s in Slot: listed(s)) == count(T in Subset: is_on_list(tau, memory, T)) {
      only tidy, full, ac0.search.list(passes, home, memory, listed),
        sum.paired(listed, fun T in Subset: is_on_list(tau, memory, T),
          fun s in Slot, T in Subset: chosen(memory(s)) is T, fun s in Slot: 0, fun T in Subset: 0)
      by arithmetic
    }
    have part: sum(s in Slot: [listed(s)])
        == [count(r in Slot: is_full(memory(r)))*tau^2 <= 4]*sum(s in Slot: [is_full(memory(s))]) {
      pointwise at s  only nothing  unfold is_listed  by arithmetic
    }
    only same, part, sum.count(listed), sum.count(fun s in Slot: is_full(memory(s)))
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# With a test that is right

context tested
  for f in BooleanFunction, tau in real, passes(Bucket) in bool, home in Slot, memory(Slot) in Bucket
  given positive: tau > 0
  given sound: forall b in Bucket: not is_root(b) and passes(b) implies weight_of(f, b) >= tau^2/4
  given complete: forall b in Bucket: not is_root(b) and weight_of(f, b) >= tau^2 implies passes(b)
  given tidy: is_orderly(passes, home, memory)
  try Slot = 8, tau = random(1/2, 2), passes = fun b in Bucket: weight_of(f, b) >= tau^2/2,
    memory = fun s in Slot: stored(passes, home, 8, s)
end

claim ac0.search.few "Few cells are ever filled, and fewer still with full buckets" in tested
  show filled(memory)*tau^2 <= 4*(inputs + 1) and count(s in Slot: is_full(memory(s)))*tau^2 <= 4
  proof {
    let used = fun s in Slot: not is_root(memory(s))
    let held = fun b in Bucket: exists s in Slot: used(s) and memory(s) is b
    have each: forall s in Slot: used(s) implies is_in_tree(memory(s)) and weight_of(f, memory(s)) >= tau^2/4 {
      only tidy, sound(memory(s))  unfold is_orderly  by linear
    }
    have paired: pairs_off(used, held, fun s in Slot, b in Bucket: memory(s) is b) {
      only tidy  unfold is_orderly, pairs_off  by logic
    }
    have heavy: tau^2/4*sum(b in Bucket: [held(b)]) <= sum(b in Bucket where is_in_tree(b): weight_of(f, b)) {
      pointwise at b
      have unsigned: 0 <= weight_of(f, b) { pointwise at U  only nothing  by arithmetic }
      have large: held(b) implies is_in_tree(b) and not is_root(b) and passes(b) {
        only tidy  unfold is_orderly  by logic
      }
      only large, unsigned, sound(b)
      by arithmetic
    }
    have few: filled(memory)*tau^2 <= 4*(inputs + 1) {
      only paired, heavy, ac0.bucket.total(f), sum.count(used), sum.count(held),
        sum.paired(used, held, fun s in Slot, b in Bucket: memory(s) is b, fun s in Slot: 0, fun b in Bucket: 0)
      by arithmetic
    }
    let full = fun s in Slot: is_full(memory(s))
    let L = fun T in Subset: exists s in Slot: full(s) and chosen(memory(s)) is T
    have large: forall T in Subset: L(T) implies abs(coefficient(f, T)) >= tau/2 {
      obtain s in Slot where cell: full(s) and chosen(memory(s)) is T { by logic }
      have square: coefficient(f, T)^2 >= tau^2/4 {
        only cell, each(s), ac0.bucket.depth(memory(s)), ac0.bucket.full(f, memory(s), T)  by linear
      }
      only positive, square
      by arithmetic
    }
    only positive, tidy, few, large, fourier.few-heavy(f, tau/2, L),
      ac0.search.list(passes, home, memory, full),
      sum.paired(full, L, fun s in Slot, T in Subset: chosen(memory(s)) is T, fun s in Slot: 0,
        fun T in Subset: 0)
    by arithmetic
  }

claim ac0.search.deep "A search that is done has followed each heavy set to every depth" in tested
  for U in Subset, k in 0..inputs
  given done: is_done(passes, memory)
  given heavy: abs(coefficient(f, U)) >= tau
  show exists s in Slot: in_bucket(U, memory(s)) and card(decided(memory(s))) == k
  try k = 0, tau = abs(coefficient(f, U))
  proof {
    induction on k
    case first: k == 0 {
      witness home
      only first, tidy, ac0.bucket.depth(memory(home))
      unfold is_orderly, is_root, in_bucket
      by logic
    }
    obtain s in Slot where above: in_bucket(U, memory(s)) and card(decided(memory(s))) == k - 1
    let bit = has(U, next_input(decided(memory(s))))
    let new = half(memory(s), bit)
    have node: is_in_tree(memory(s)) { only tidy  unfold is_orderly  by logic }
    have below: not is_full(memory(s)) and in_bucket(U, new) and card(decided(new)) == k and not is_root(new) {
      only above, node, bit, new, ac0.bucket.depth(memory(s)), ac0.bucket.half(memory(s), bit, U)  by linear
    }
    have passed: passes(new) {
      only positive, heavy, below, complete(new), ac0.bucket.full(f, new, U)  by arithmetic
    }
    obtain r in Slot where there: is_same(memory(r), new)
    witness r
    only there, below, ac0.bucket.same(memory(r), new, U)
    by linear
  }

claim ac0.search.complete "With enough cells and rounds, every heavy set is listed" in tested
  for U in Subset
  given roomy: (cells(home) - 1)*tau^2 > 4*(inputs + 1)
  given late: is_done(passes, memory) or filled(memory) >= cells(home) - 1
  show abs(coefficient(f, U)) >= tau implies is_on_list(tau, memory, U)
  try tau = 2
  proof {
    have done: is_done(passes, memory) { only positive, roomy, late, ac0.search.few  by arithmetic }
    obtain s in Slot where last: in_bucket(U, memory(s)) and card(decided(memory(s))) == inputs {
      only done, ac0.bucket.depth(Bucket(U, U)), ac0.search.deep(U, inputs)  by arithmetic
    }
    witness s
    only last, ac0.search.few, ac0.bucket.depth(memory(s)), ac0.bucket.full(f, memory(s), U)
    unfold is_listed
    by linear
  }
