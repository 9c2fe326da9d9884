rocheck 1

# The built-in vocabulary of "Learning Bounded-Depth Circuits", and the rules that describe it.
#
# Every Boolean function and circuit of one claim has the same inputs, of which there may be any
# number from 1 up. An input or an output is true where it is -1, and false where it is 1.

import products

# ---------------------------------------------------------------------------------------------
# The cube. A Subset is a set of inputs. It also stands for the point at which just these are true.

builtin finite sort Input
builtin finite sort Subset

builtin def inputs in int latex "n"
builtin def has(T in Subset, i in Input) in bool
builtin def subset(chosen(Input) in bool) in Subset

opaque def card(T in Subset) = count(i in Input: has(T, i)) latex "|#1|"
opaque def put(T in Subset, i in Input, inside in bool) =
  subset(fun j in Input: if j is i then inside else has(T, j))
opaque def point_mass = (1/2)^inputs latex "2^{-n}"
def average(e(Subset) in real) = point_mass * sum(y in Subset: e(y))

rule cube.inputs "The number of inputs"
  show inputs == count(i in Input: true)

rule cube.subset "A subset has the members that it is made of"
  for chosen(Input) in bool
  show forall i in Input: has(subset(chosen), i) iff chosen(i)

rule cube.same "A subset is its members"
  for T, U in Subset
  show (forall i in Input: has(T, i) iff has(U, i)) implies T is U

# ---------------------------------------------------------------------------------------------
# Boolean functions and their spectra

builtin sort BooleanFunction

builtin def holds(f in BooleanFunction, y in Subset) in bool
builtin def tabulate(c(Subset) in bool) in BooleanFunction
builtin def coefficient(f in BooleanFunction, T in Subset) in real latex "\hat{#1}(#2)"
builtin def Tail(f in BooleanFunction, t in real) in real
builtin def L1(f in BooleanFunction, t in real) in real
# The depth of the shallowest decision tree.
builtin def dtd(f in BooleanFunction) in int latex "\mathrm{DTD}(#1)"

def output(f in BooleanFunction, y in Subset) = if holds(f, y) then -1 else 1 latex "#1(#2)"
opaque def u(T, y in Subset) = product(i in Input: if has(T, i) and has(y, i) then -1 else 1)
  latex "u_{#1}(#2)"
# A Fourier coefficient of any real function.
opaque def hat(e(Subset) in real, T in Subset) = average(fun y in Subset: e(y) * u(T, y))
opaque def pin(f in BooleanFunction, i in Input, bit in bool) =
  tabulate(fun y in Subset: holds(f, put(y, i, bit)))

rule function.tabulate "A function has the values that it is made of"
  for c(Subset) in bool
  show forall y in Subset: holds(tabulate(c), y) iff c(y)

rule function.same "A function is its values"
  for f, g in BooleanFunction
  show (forall y in Subset: holds(f, y) iff holds(g, y)) implies f is g

rule spectrum.coefficient "A Fourier coefficient"
  for f in BooleanFunction, T in Subset
  show coefficient(f, T) == hat(fun y in Subset: output(f, y), T)

rule spectrum.parts "The weight above a degree, and the sizes up to it"
  for f in BooleanFunction, t in real
  show Tail(f, t) == sum(T in Subset where card(T) > t: coefficient(f, T)^2)
    and L1(f, t) == sum(T in Subset where card(T) <= t: abs(coefficient(f, T)))

rule dtd.constant "Just a constant needs no question"
  for f in BooleanFunction
  show dtd(f) >= 0 and (dtd(f) == 0 iff forall y, z in Subset: holds(f, y) iff holds(f, z))

rule dtd.question "A tree may start with any question, and the shallowest starts with one"
  for f in BooleanFunction
  let after_asking(i in Input) = 1 + max(dtd(pin(f, i, true)), dtd(pin(f, i, false)))
  show (forall i in Input: dtd(f) <= after_asking(i))
    and (dtd(f) > 0 implies exists i in Input: dtd(f) == after_asking(i))

# ---------------------------------------------------------------------------------------------
# Random restrictions. A restricted function keeps all the inputs, and ignores the fixed ones.

builtin finite sort Restriction
datatype State = Free | Plus | Minus

builtin def state(r in Restriction, i in Input) in State
builtin def restriction(s(Input) in State) in Restriction
# The chance under R_p that the restricted function has a DTD of at least k.
builtin def stays_deep(f in BooleanFunction, p, k in real) in real
  latex "\Pr_{\rho \sim R_{#2}}[\mathrm{DTD}({#1}_\rho) \ge #3]"

def state_chance(p in real, s in State) = if s is Free then p else (1 - p)/2
opaque def chance(p in real, r in Restriction) = product(i in Input: state_chance(p, state(r, i)))
# A mean under R_p.
def under(p in real, e(Restriction) in real) = sum(r in Restriction: chance(p, r) * e(r))
opaque def overlay(r in Restriction, y in Subset) =
  subset(fun i in Input: if state(r, i) is Free then has(y, i) else state(r, i) is Minus)
opaque def restrict(f in BooleanFunction, r in Restriction) =
  tabulate(fun y in Subset: holds(f, overlay(r, y)))
  latex "{#1}_{#2}"

rule restriction.states "A restriction has the states that it is made of"
  for s(Input) in State
  show forall i in Input: state(restriction(s), i) is s(i)

rule restriction.same "A restriction is its states"
  for r, s in Restriction
  show (forall i in Input: state(r, i) is state(s, i)) implies r is s

rule restriction.deep "The chance that a deep tree is still needed"
  for f in BooleanFunction, p, k in real
  show stays_deep(f, p, k) == under(p, fun r in Restriction: [dtd(restrict(f, r)) >= k])

# ---------------------------------------------------------------------------------------------
# Circuits in levels 1 to depth(C), whose gates are numbered from 1 within each level

builtin sort Circuit
# What a gate of level 1 reads.
datatype Literals = Literals(plain, negated in Subset)

builtin def depth(C in Circuit) in int
builtin def gates(C in Circuit, level in int) in int
builtin def is_and(C in Circuit, level in int) in bool
builtin def literals(C in Circuit, a in int) in Literals
# Gate a of this level reads gate b of the level below.
builtin def wired(C in Circuit, level, a, b in int) in bool
# What gate a of this level computes.
builtin def gate(C in Circuit, level, a in int) in BooleanFunction
# The most literals in a gate of level 1.
builtin def fan_in(C in Circuit) in int
# The circuit with s(l) gates in each level l from 2 to d. Level 1 has the gates that level 2 reads.
builtin def layered(d in int, ands_first in bool, s(int) in int, reads(int, Literals) in bool,
  wire(int, int, int) in bool) in Circuit
# The circuit that is one AND, or one OR, of these literals.
builtin def one_gate(ands in bool, c in Literals) in Circuit

# For `try`: the AND of m parities, or of m ORs, each on w inputs of its own. It is one gate where
# w is 1, and else a CNF. Tail, L1 and stays_deep have closed forms for these at any size.
builtin def and_of_parities(m, w in int) in Circuit
builtin def and_of_ors(m, w in int) in Circuit

def plain(c in Literals) = match c case Literals(a, b): a end
def negated(c in Literals) = match c case Literals(a, b): b end
opaque def width(c in Literals) = card(plain(c)) + card(negated(c))
# An AND is true just if all that it reads is true, and an OR is false just if all is false.
opaque def all_are(c in Literals, bit in bool, y in Subset) = forall i in Input:
  (has(plain(c), i) implies has(y, i) == bit) and (has(negated(c), i) implies has(y, i) != bit)

rule circuit.levels "Levels alternate, and the last has one gate"
  for C in Circuit, l in int
  show depth(C) >= 1 and gates(C, depth(C)) == 1 and gates(C, l) >= 0 and is_and(C, l + 1) != is_and(C, l)

rule circuit.first-level "A gate of level 1 joins literals"
  for C in Circuit
  show forall a in 1..gates(C, 1), y in Subset:
    holds(gate(C, 1, a), y) == is_and(C, 1) iff all_are(literals(C, a), is_and(C, 1), y)

rule circuit.upper-level "Any other gate joins gates of the level below"
  for C in Circuit, l in 2..depth(C), a in 1..gates(C, l), y in Subset
  show holds(gate(C, l, a), y) == is_and(C, l) iff
    forall b in 1..gates(C, l - 1): wired(C, l, a, b) implies holds(gate(C, l - 1, b), y) == is_and(C, l)

rule circuit.fan-in "The fan-in of level 1"
  for C in Circuit
  show fan_in(C) >= 0 and (forall a in 1..gates(C, 1): width(literals(C, a)) <= fan_in(C))
    and (fan_in(C) == 0 or exists a in 1..gates(C, 1): width(literals(C, a)) == fan_in(C))

rule circuit.one-gate "A circuit of one gate has the gate that it is made of"
  for ands in bool, c in Literals
  show depth(one_gate(ands, c)) == 1 and is_and(one_gate(ands, c), 1) == ands
    and literals(one_gate(ands, c), 1) is c

context blueprint
  for d in int, ands in bool, s(int) in int, reads(int, Literals) in bool, wire(int, int, int) in bool
  given fits: d >= 2 and s(d) == 1 and forall l in 2..d: s(l) >= 0
  def built = layered(d, ands, s, reads, wire)
  try d = floor(random(2, 4)), s = fun l in int: if l == d then 1 else floor(random(0, 3))
end

rule layered.upper "A circuit has the levels that it is made of" in blueprint
  show depth(built) == d and is_and(built, 1) == ands and (forall l in 2..d: gates(built, l) == s(l))
    and forall l in 3..d, a in 1..s(l), b in 1..s(l - 1): wired(built, l, a, b) == wire(l, a, b)

rule layered.second "Its level 2 reads what it is meant to" in blueprint
  for a in 1..s(2)
  show forall c in Literals:
    reads(a, c) iff exists b in 1..gates(built, 1): wired(built, 2, a, b) and literals(built, b) is c

rule layered.first "Its level 1 has no other gates" in blueprint
  show forall b in 1..gates(built, 1): exists a in 1..s(2): wired(built, 2, a, b)
