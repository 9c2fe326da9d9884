rocheck 1

# The algorithms of Lemmas 4 and 2 of "Learning Bounded-Depth Circuits". They read f only by `holds`,
# which is a query. The notes recall Goldreich-Levin without giving it. This is the version that searches a
# tree of buckets, and all its estimates come from one sample.

import concentration
import fourier
import pairing

# The algorithm's memory has one cell for each member of Slot, and it makes as many draws.
sort Slot
# One draw is two uniform points.
datatype CoinToss = CoinToss(point, other in Subset)
sort Tosses(int) in CoinToss
# The probability of an event over m independent draws.
def over_coins(m in int, event(Tosses) in bool) = sample_chance(m, fun o in CoinToss: point_mass^2, event)

# ---------------------------------------------------------------------------------------------
# A bucket holds the sets that agree with `chosen` on the inputs that are `decided`.

datatype Bucket = Bucket(decided, chosen in Subset)

def decided(b in Bucket) = match b case Bucket(V, T): V end
def chosen(b in Bucket) = match b case Bucket(V, T): T end
opaque def no_inputs = subset(fun i in Input: false)
opaque def is_root(b in Bucket) = forall i in Input: not has(decided(b), i)
opaque def is_full(b in Bucket) = forall i in Input: has(decided(b), i)
opaque def is_same(b, c in Bucket) =
  forall i in Input: has(decided(b), i) == has(decided(c), i) and has(chosen(b), i) == has(chosen(c), i)
opaque def next_input(V in Subset) = first_where(fun i in Input: not has(V, i))
opaque def half(b in Bucket, bit in bool) =
  Bucket(put(decided(b), next_input(decided(b)), true), put(chosen(b), next_input(decided(b)), bit))

# The mean of a vote is the sum of the squared coefficients in the bucket. With no input decided, it is the
# coefficient of `chosen` instead.
opaque def vote(f in BooleanFunction, b in Bucket, o in CoinToss) in real =
  match o case CoinToss(y, z):
    if is_root(b) then output(f, y)*u(chosen(b), y)
    else output(f, y)*output(f, subset(fun i in Input: if has(decided(b), i) then has(z, i) else has(y, i)))
      * product(i in Input:
        if has(decided(b), i) and has(chosen(b), i) and has(y, i) != has(z, i) then -1 else 1)
  end
def votes(f in BooleanFunction, d in Tosses, m in int, b in Bucket) = sum(j in 1..m: vote(f, b, d(j)))

# ---------------------------------------------------------------------------------------------
# The search. Every cell starts with the root, and the cell `home` keeps it. Each round writes one new
# bucket into a free cell: a half, that passes the test, of a bucket that is there already.

opaque def offers(passes(Bucket) in bool, memory(Slot) in Bucket, s in Slot, bit in bool) =
  not is_full(memory(s)) and passes(half(memory(s), bit))
  and forall r in Slot: not is_same(memory(r), half(memory(s), bit))
opaque def giver(passes(Bucket) in bool, memory(Slot) in Bucket) =
  first_where(fun s in Slot: exists bit in bool: offers(passes, memory, s, bit))
def is_free(home in Slot, memory(Slot) in Bucket, s in Slot) = s is not home and is_root(memory(s))
opaque def after_round(passes(Bucket) in bool, home in Slot, memory(Slot) in Bucket, s in Slot) =
  if is_free(home, memory, s) and s is first_where(fun r in Slot: is_free(home, memory, r))
    and (exists bit in bool: offers(passes, memory, giver(passes, memory), bit))
  then half(memory(giver(passes, memory)), offers(passes, memory, giver(passes, memory), true))
  else memory(s)
opaque def stored(passes(Bucket) in bool, home in Slot, t in int, s in Slot) in Bucket decreasing(t) =
  if t <= 0 then Bucket(no_inputs, no_inputs)
  else after_round(passes, home, fun r in Slot: stored(passes, home, t - 1, r), s)

# ---------------------------------------------------------------------------------------------
# Goldreich-Levin, with the coins d

def cells(home in Slot) = count(s in Slot: true)
opaque def found(f in BooleanFunction, tau in real, home in Slot, d in Tosses, s in Slot) =
  stored(fun b in Bucket: votes(f, d, cells(home), b) >= cells(home)*tau^2/2, home, cells(home), s)
# The cells whose sets are on the list. A list that would be too long is left empty.
opaque def is_listed(tau in real, memory(Slot) in Bucket, s in Slot) =
  is_full(memory(s)) and count(r in Slot: is_full(memory(r)))*tau^2 <= 4
def is_on_list(tau in real, memory(Slot) in Bucket, T in Subset) =
  exists s in Slot: is_listed(tau, memory, s) and chosen(memory(s)) is T
# The estimate of a coefficient, times the number of draws.
opaque def score(f in BooleanFunction, home in Slot, d in Tosses, T in Subset) =
  votes(f, d, cells(home), Bucket(no_inputs, T))

# How many cells and draws are enough.
def budget(tau, gamma, delta in real) = 128*(inputs + 1 + abs(ln(delta)))*(1 + 1/tau^4 + 1/gamma^2)

# ---------------------------------------------------------------------------------------------
# The circuit of Lemma 2. A gate that is a part of several others is built once, and shared.

datatype Gate = Reads(input in Input) | Always(value in bool) | NotGate(negated in Gate)
  | AndGate(left, right in Gate) | OrGate(left, right in Gate)

def fires(G in Gate, y in Subset) in bool =
  match G
    case Reads(i): has(y, i)
    case Always(bit): bit
    case NotGate(a): not fires(a, y)
    case AndGate(a, b): fires(a, y) and fires(b, y)
    case OrGate(a, b): fires(a, y) or fires(b, y)
  end
def either(test, if_so, if_not in Gate) = OrGate(AndGate(test, if_so), AndGate(NotGate(test), if_not))

# The members of c, taken one at a time: s is among the first k, and the member that is number k.
opaque def is_taken(c(Finite) in bool, k in int, s in Finite) in bool decreasing(k) =
  if k <= 0 then false
  else is_taken(c, k - 1, s) or (c(s) and s is first_where(fun r in Finite: c(r) and not is_taken(c, k - 1, r)))
def taken_at(c(Finite) in bool, k in int) = first_where(fun r in Finite: c(r) and not is_taken(c, k - 1, r))

# An odd number of the first k members of T are true.
opaque def parity(T(Input) in bool, k in int) in Gate decreasing(k) =
  if k <= 0 then Always(false)
  else if T(taken_at(T, k)) and not is_taken(T, k - 1, taken_at(T, k))
    then either(Reads(taken_at(T, k)), NotGate(parity(T, k - 1)), parity(T, k - 1))
  else parity(T, k - 1)

# The first k members of c have a sum of at least `level`, where s adds w(s), or -w(s) if odd(s) fires.
# No such sum reaches `most` in size, so the levels that matter lie between -most and most.
opaque def at_least(c(Finite) in bool, w(Finite) in int, odd(Finite) in Gate, most, k, level in int)
    in Gate decreasing(k) =
  if k <= 0 then Always(level <= 0)
  else if c(taken_at(c, k)) and not is_taken(c, k - 1, taken_at(c, k))
    then either(odd(taken_at(c, k)),
      at_least(c, w, odd, most, k - 1, max(-most, min(level + w(taken_at(c, k)), most))),
      at_least(c, w, odd, most, k - 1, max(-most, min(level - w(taken_at(c, k)), most))))
  else at_least(c, w, odd, most, k - 1, max(-most, min(level, most)))

# True just where h is negative. The scores are whole numbers, so `floor` only changes their sort.
opaque def circuit_from(f in BooleanFunction, tau, t in real, home in Slot, d in Tosses,
  memory(Slot) in Bucket) =
  NotGate(at_least(fun s in Slot: is_listed(tau, memory, s) and card(chosen(memory(s))) <= t,
    fun s in Slot: floor(score(f, home, d, chosen(memory(s)))),
    fun s in Slot: parity(fun i in Input: has(chosen(memory(s)), i), inputs),
    cells(home)*cells(home) + 1, cells(home), 0))

# The learner's output, where it runs Goldreich-Levin with the threshold tau.
opaque def learned_circuit(f in BooleanFunction, tau, t in real, home in Slot, d in Tosses) =
  circuit_from(f, tau, t, home, d, fun s in Slot: found(f, tau, home, d, s))
def disagreement(f in BooleanFunction, G in Gate) = average(fun y in Subset: [fires(G, y) != holds(f, y)])
