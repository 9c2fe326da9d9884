rocheck 1

# Boolean formulas, with and without noise, are real formulas (§1, §2).

import formulas

# ---------------------------------------------------------------------------------------------
# One random gate

# The chance of a bit, where it is 1 with probability q.
def chance_of(bit in bool, q in real) = if bit then q else 1 - q

claim ro.noise.unary "A noisy unary gate is a LIN gate"
  source "§1"
  for z, w, q in real
  given 0 <= z <= 1 and 0 <= z + w <= 1 and 0 <= q <= 1
  let fires(input in bool) = if input then z + w else z
  show chance_of(true, q)*fires(true) + chance_of(false, q)*fires(false)
    == worth(Lin1(z, w, Const(q)), point) == z + w*q

claim ro.noise.coin "A fair choice between two inputs is a LIN gate"
  source "§1"
  note "The inputs may be random bits, jointly or not. The coin is independent of them."
  for y1(assignment), y2(assignment) in bool
  let passes(heads in bool, y in assignment) = if heads then y1(y) else y2(y)
  show chance_of(true, 1/2)*Pr[passes(true, point)] + chance_of(false, 1/2)*Pr[passes(false, point)]
    == worth(Lin2(0, 0.5, 0.5, Const(Pr[y1(point)]), Const(Pr[y2(point)])), point)

# A legal gate of two inputs or more, which are random bits.
context multiplexor
  for z in real, w(Input) in real, bit(Input, assignment) in bool
  given legal: legal_at_corners(z, w)
  given not_unary: count(t in Input: true) >= 2
  def nothing_chosen = 1 - z - sum(t in Input: w(t))
  def are_chances = (forall t in Input: 0 <= w(t)) and 0 <= z and 0 <= nothing_chosen
  def outputs_one = E[sum(t in Input: w(t) * [bit(t, point)]) + z*1 + nothing_chosen*0]
end

claim ro.noise.mux "A LIN gate read as a multiplexor, without weights of at least 0" in multiplexor
  source "§1, §2"
  note "A legal gate may have a negative weight, which is no probability. LIN[0.5; 0.1, -0.4] in (2) has one."
  show are_chances and outputs_one == gate(z, w, fun t in Input: Pr[bit(t, point)])
  expect refuted
  severity condition

claim ro.noise.mux.fixed "A LIN gate with no negative weight is a random multiplexor" in multiplexor
  source "§1, §2"
  note "The weights must not be negative."
  given forall t in Input: 0 <= w(t)
  show are_chances and outputs_one == gate(z, w, fun t in Input: Pr[bit(t, point)])
  try z = 1/4, w = fun t in Input: (1 + [bit(t, point)])/(4*count(s in Input: true))

# ---------------------------------------------------------------------------------------------
# Formulas of Boolean gates and random gates
#
# All randomness comes from coins. The built-in variables serve as a stock of independent coins:
# Toss(v) lands heads with probability p(v). So `point` is how the coins fall, and the formula's
# input is another assignment, which is held still.

datatype Coin = Sure(heads in bool) | Toss(which in variable)

# AND and OR of more inputs are nested. Flip flips a 0 if `up` lands heads, and a 1 if `down` does.
# A multiplexor of more inputs is a cascade of Choose, and Random gives it its constants.
datatype Noisy =
    Bit(index in variable)
  | Not(inner in Noisy)
  | And(left, right in Noisy)
  | Or(left, right in Noisy)
  | Random(coin in Coin)
  | Flip(inner in Noisy, up, down in Coin)
  | Choose(coin in Coin, on_heads, on_tails in Noisy)

opaque def lands(c in Coin, falls in assignment) =
  match c case Sure(heads): heads case Toss(v): at(x(v), falls) == 1 end
opaque def odds(c in Coin) = match c case Sure(heads): [heads] case Toss(v): p(v) end

def outputs(N in Noisy, input, falls in assignment) in bool =
  match N
    case Bit(v): at(x(v), input) == 1
    case Not(a): not outputs(a, input, falls)
    case And(a, b): outputs(a, input, falls) and outputs(b, input, falls)
    case Or(a, b): outputs(a, input, falls) or outputs(b, input, falls)
    case Random(c): lands(c, falls)
    case Flip(a, up, down): if outputs(a, input, falls) then not lands(down, falls) else lands(up, falls)
    case Choose(c, a, b): if lands(c, falls) then outputs(a, input, falls) else outputs(b, input, falls)
  end

# How often the input bit v is read.
def reads(N in Noisy, v in variable) in int =
  match N
    case Bit(u): if u is v then 1 else 0
    case Not(a): reads(a, v)
    case And(a, b): reads(a, v) + reads(b, v)
    case Or(a, b): reads(a, v) + reads(b, v)
    case Random(c): 0
    case Flip(a, up, down): reads(a, v)
    case Choose(c, a, b): reads(a, v) + reads(b, v)
  end

# How many gates toss the coin v.
def tosses(N in Noisy, v in variable) in int =
  match N
    case Bit(u): 0
    case Not(a): tosses(a, v)
    case And(a, b): tosses(a, v) + tosses(b, v)
    case Or(a, b): tosses(a, v) + tosses(b, v)
    case Random(c): if c is Toss(v) then 1 else 0
    case Flip(a, up, down): tosses(a, v) + (if up is Toss(v) or down is Toss(v) then 1 else 0)
    case Choose(c, a, b): (if c is Toss(v) then 1 else 0) + tosses(a, v) + tosses(b, v)
  end

# N has AND, OR and NOT gates alone.
def is_boolean(N in Noisy) in bool =
  match N
    case Bit(v): true
    case Not(a): is_boolean(a)
    case And(a, b): is_boolean(a) and is_boolean(b)
    case Or(a, b): is_boolean(a) and is_boolean(b)
    case _: false
  end

def reads_once(N in Noisy) = forall v in variable: reads(N, v) <= 1
def gates_independent(N in Noisy) = forall v in variable: tosses(N, v) <= 1

def negated(F in Formula) = Lin1(1, -1, F)
def flipped(eta0, eta1 in real, F in Formula) = Lin1(eta0, 1 - eta0 - eta1, F)

# The real formula that has the matching gate in place of each of N's.
def matching(N in Noisy) in Formula =
  match N
    case Bit(v): Var(v)
    case Not(a): negated(matching(a))
    case And(a, b): Mul(matching(a), matching(b))
    case Or(a, b): negated(Mul(negated(matching(a)), negated(matching(b))))
    case Random(c): Const(odds(c))
    case Flip(a, up, down): flipped(odds(up), odds(down), matching(a))
    case Choose(c, a, b): Lin2(0, odds(c), 1 - odds(c), matching(a), matching(b))
  end

claim ro.bool.embed "Every read-once Boolean formula is a read-once real formula"
  source "§1, §2"
  for N in Noisy, a, b in bool
  given is_boolean(N) and reads_once(N)
  let F = matching(N)
  show worth(Mul(Const([a]), Const([b])), point) == [a and b] and worth(negated(Const([a])), point) == [not a]
    and is_real(F) and read_once(F) and worth(F, point) == [outputs(N, point, point)]
  try f = "u*v*w", N = Or(Not(Bit(u)), And(Bit(v), Bit(w)))

claim ro.noise.misclass "Misclassification noise is one LIN gate at the output"
  source "§2"
  for N in Noisy, eta0, eta1 in real
  given 0 <= eta0 <= 1 and 0 <= eta1 <= 1
  given is_boolean(N) and reads_once(N)
  let F = flipped(eta0, eta1, matching(N))
  show worth(flipped(eta0, eta1, Const(0)), point) == eta0
    and worth(flipped(eta0, eta1, Const(1)), point) == 1 - eta1
    and is_real(F) and read_once(F)
    and worth(F, point) == (if outputs(N, point, point) then 1 - eta1 else eta0)
  try f = "u*v*w", N = Or(Not(Bit(u)), And(Bit(v), Bit(w)))

claim ro.noise.compose "A formula with random gates is the real formula with LIN gates in their place"
  source "§2"
  note "A cascade of Choose gates gives a cascade of LIN gates, which ro.normal.compose makes one."
  for N in Noisy, input in assignment
  given reads_once(N) and gates_independent(N)
  let F = matching(N)
  show Pr[outputs(N, input, point)] == worth(F, input) and is_real(F) and read_once(F)
  try f = "u*v*w", N = Choose(Toss(u), Flip(Or(Bit(u), Bit(v)), Toss(v), Toss(w)), Not(Bit(w)))

# The Boolean formula N, with each input bit v flipped before it is read, as up(v) and down(v) say.
def blurred(N in Noisy, up(variable), down(variable) in Coin) in Noisy =
  match N
    case Bit(v): Flip(N, up(v), down(v))
    case Not(a): Not(blurred(a, up, down))
    case And(a, b): And(blurred(a, up, down), blurred(b, up, down))
    case Or(a, b): Or(blurred(a, up, down), blurred(b, up, down))
    case _: N
  end

claim ro.noise.attribute "Attribute noise is one LIN gate on each variable"
  source "abstract, §2"
  for N in Noisy, up(variable), down(variable) in Coin, input in assignment
  let M = blurred(N, up, down)
  given is_boolean(N) and reads_once(N) and gates_independent(M)
  let F = matching(M)
  show Pr[outputs(M, input, point)] == worth(F, input) and is_real(F) and read_once(F)
  try f = "u*v*w", N = Or(Not(Bit(u)), And(Bit(v), Bit(w))), up = fun t in variable: Toss(t), down = up

# =============================================================================================
# The proofs, with the lemmas that they need

proof of ro.noise.unary { by arithmetic }

proof of ro.noise.coin { by arithmetic }

proof of ro.noise.mux.fixed {
  have corners: forall on(Input) in bool: 0 <= gate(z, w, fun t in Input: [on(t)]) <= 1 { only legal }
  have mixed: E[sum(t in Input: w(t) * [bit(t, point)])] == sum(t in Input: w(t) * Pr[bit(t, point)]) {
    only sum.mean(fun t in Input, y in assignment: w(t) * [bit(t, y)])
    by arithmetic
  }
  only given, mixed, corners(fun t in Input: true), corners(fun t in Input: false)
  by arithmetic
}

def share_no_coin(M, N in Noisy) = forall v in variable: tosses(M, v) == 0 or tosses(N, v) == 0
def avoids(N in Noisy, c in Coin) = forall v in variable: c is not Toss(v) or tosses(N, v) == 0

claim noise.odds "A coin lands heads as often as its odds say"
  for c in Coin
  show Pr[lands(c, point)] == odds(c) and 0 <= odds(c) <= 1
  trigger odds(c)
  proof {
    unfold lands, odds
    case c is Toss(v) {
      have Pr[lands(c, point)] == E[x(v)] { pointwise at y  use formula.bit(v, y) }
      use value.variable(v, point)
    }
    case c is Sure(heads) { by arithmetic }
  }

claim noise.matching "The matching formula is a real formula, and reads what N reads"
  for N in Noisy, v in variable
  show is_real(matching(N)) and uses(matching(N), v) == reads(N, v)
  proof {
    induction on N
    by linear
    case N is Random(c) { use noise.odds(c) }
    case N is Flip(a, up, down) { use noise.odds(up), noise.odds(down) }
    case N is Choose(c, a, b) { use noise.odds(c) }
  }

claim noise.read-once "The matching formula of a read-once formula is a read-once real formula"
  for N in Noisy
  given reads_once(N)
  show is_real(matching(N)) and read_once(matching(N))
  proof { use noise.matching(N, _)  by logic }

claim noise.boolean "Without random gates, the matching formula is the output"
  for N in Noisy, input, falls in assignment
  given is_boolean(N)
  show worth(matching(N), input) == [outputs(N, input, falls)]
  proof { induction on N  by arithmetic  case N is Bit(v) { use formula.bit(v, input) } }

proof of ro.bool.embed { use noise.read-once(N), noise.boolean(N, point, point)  by arithmetic }

proof of ro.noise.misclass {
  use noise.read-once(N), noise.boolean(N, point, point)
  have forall v in variable: uses(F, v) <= 1 { by logic }
  by arithmetic
}

claim noise.tosses "A count of tosses is not negative"
  for N in Noisy, v in variable
  show tosses(N, v) >= 0
  proof { induction on N  by arithmetic }

claim noise.local "An output depends on the coins that its own gates toss, and on no others"
  for N in Noisy, input, y, z in assignment
  given same: forall v in variable: tosses(N, v) == 0 or at(x(v), y) == at(x(v), z)
  show outputs(N, input, y) iff outputs(N, input, z)
  proof {
    induction on N
    use noise.tosses(_, _)
    unfold tosses, lands
    by logic
  }

claim noise.independent "Formulas with no coin in common are independent"
  for M, N in Noisy, input in assignment
  given share_no_coin(M, N)
  show E[[outputs(M, input, point)] * [outputs(N, input, point)]]
    == Pr[outputs(M, input, point)] * Pr[outputs(N, input, point)]
  proof {
    use noise.local(M, input, _, _), noise.local(N, input, _, _), mean.independent(
      fun y in assignment: [outputs(M, input, y)], fun y in assignment: [outputs(N, input, y)],
      fun v in variable: tosses(M, v) != 0)
    unfold depends_only
    by linear
  }

claim noise.coin-independent "A coin is independent of a formula that does not toss it"
  for c in Coin, N in Noisy, input in assignment
  given avoids(N, c)
  show E[[lands(c, point)] * [outputs(N, input, point)]] == odds(c) * Pr[outputs(N, input, point)]
  proof {
    have forall v in variable: tosses(Random(c), v) == 0 or tosses(N, v) == 0 { by logic }
    have E[[lands(c, point)] * [outputs(N, input, point)]]
      == E[[outputs(Random(c), input, point)] * [outputs(N, input, point)]] { pointwise  only nothing }
    have Pr[outputs(Random(c), input, point)] == Pr[lands(c, point)] { pointwise  only nothing }
    use noise.independent(Random(c), N, input)
    by arithmetic
  }

claim noise.chance "The chance of output 1 is the value of the matching formula"
  for N in Noisy, input in assignment
  given gates_independent(N)
  let one(M in Noisy, y in assignment) = [outputs(M, input, y)]
  show E[one(N, point)] == worth(matching(N), input)
  proof {
    induction on N
    by arithmetic
    case N is Bit(v) { pointwise  use formula.bit(v, input) }
    case N is Not(a) {
      have gates_independent(a) { unfold tosses  by logic }
      have E[one(N, point)] == E[1 - one(a, point)] { pointwise  only nothing }
    }
    case N is And(a, b) {
      have gates_independent(a) and gates_independent(b) and share_no_coin(a, b) {
        only given, noise.tosses(_, _)  unfold tosses  by logic
      }
      have E[one(N, point)] == E[one(a, point) * one(b, point)] { pointwise  only nothing }
      use noise.independent(a, b, input)
    }
    case N is Or(a, b) {
      have gates_independent(a) and gates_independent(b) and share_no_coin(a, b) {
        only given, noise.tosses(_, _)  unfold tosses  by logic
      }
      have E[one(N, point)] == E[one(a, point) + one(b, point) - one(a, point) * one(b, point)] {
        pointwise  only nothing
      }
      use noise.independent(a, b, input)
    }
    case N is Random(c) {
      have E[one(N, point)] == Pr[lands(c, point)] { pointwise  only nothing }
      use noise.odds(c)
    }
    case N is Flip(a, up, down) {
      have gates_independent(a) and avoids(a, up) and avoids(a, down) {
        only given, noise.tosses(_, _)  unfold tosses  by logic
      }
      have E[one(N, point)]
          == E[[lands(up, point)] + (1 - [lands(up, point)] - [lands(down, point)]) * one(a, point)] {
        pointwise  only nothing
      }
      use noise.coin-independent(up, a, input), noise.coin-independent(down, a, input)
    }
    case N is Choose(c, a, b) {
      have gates_independent(a) and gates_independent(b) and avoids(a, c) and avoids(b, c) {
        only given, noise.tosses(_, _)  unfold tosses  by logic
      }
      have E[one(N, point)]
          == E[[lands(c, point)] * one(a, point) + (1 - [lands(c, point)]) * one(b, point)] {
        pointwise  only nothing
      }
      use noise.coin-independent(c, a, input), noise.coin-independent(c, b, input)
    }
  }

proof of ro.noise.compose { use noise.chance(N, input), noise.read-once(N)  by arithmetic }

claim noise.blurred "Flipping the inputs leaves them read as often"
  for N in Noisy, up(variable), down(variable) in Coin, v in variable
  show reads(blurred(N, up, down), v) == reads(N, v)
  proof { induction on N  by logic }

proof of ro.noise.attribute {
  have reads_once(M) { use noise.blurred(N, up, down, _)  by logic }
  use ro.noise.compose(M, input)
  by arithmetic
}
