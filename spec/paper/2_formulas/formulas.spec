rocheck 1

# Real formulas as §2 defines them: any tree of variables, constants, MUL gates and LIN gates, in
# normal form or not. They are values of a datatype, so facts about them go by induction.
#
# A LIN gate is the list of its weighted inputs, which ends in its bias:
#     LIN[z; w1, w2](a, b)  is  Lin(w1, a, Lin(w2, b, Const(z))).
# A list that ends in a variable or a product has that as a last input of weight 1, and bias 0.
# MUL(a, b, c) is Mul(a, Mul(b, c)), which has the same value and all the same subformulas, and
# one more. A formula may use any of the variables, and need not use them all.

datatype Formula =
    Var(index in variable)
  | Const(number in real)
  | Mul(left, right in Formula)
  | Lin(w in real, input, rest in Formula)

def Lin1(z, w in real, a in Formula) = Lin(w, a, Const(z))
def Lin2(z, w1, w2 in real, a, b in Formula) = Lin(w1, a, Lin(w2, b, Const(z)))

# The value of F at an assignment.
def worth(F in Formula, y in assignment) in real =
  match F
    case Var(v): at(x(v), y)
    case Const(z): z
    case Mul(a, b): worth(a, y) * worth(b, y)
    case Lin(w, a, r): w * worth(a, y) + worth(r, y)
  end

# The least and the greatest output of F's top gate on inputs in [0, 1]: see gate.extremes.
def lowest(F in Formula) in real =
  match F case Const(z): z case Lin(w, a, r): min(w, 0) + lowest(r) case _: 0 end
def highest(F in Formula) in real =
  match F case Const(z): z case Lin(w, a, r): max(w, 0) + highest(r) case _: 1 end

def legal_top(F in Formula) = 0 <= lowest(F) and highest(F) <= 1
def legal_below(F in Formula) in bool =
  match F
    case Mul(a, b): legal_top(a) and legal_below(a) and legal_top(b) and legal_below(b)
    case Lin(w, a, r): legal_top(a) and legal_below(a) and legal_below(r)
    case _: true
  end
# F is a real formula: its LIN gates are legal, and its constants lie in [0, 1].
def is_real(F in Formula) = legal_top(F) and legal_below(F)

# How often a variable occurs.
def uses(F in Formula, v in variable) in int =
  match F
    case Var(u): if u is v then 1 else 0
    case Const(z): 0
    case Mul(a, b): uses(a, v) + uses(b, v)
    case Lin(w, a, r): uses(a, v) + uses(r, v)
  end

def read_once(F in Formula) = forall v in variable: uses(F, v) <= 1

# F with 0 written for every parameter.
def skeleton_of(F in Formula) in Formula =
  match F
    case Var(v): F
    case Const(z): Const(0)
    case Mul(a, b): Mul(skeleton_of(a), skeleton_of(b))
    case Lin(w, a, r): Lin(0, skeleton_of(a), skeleton_of(r))
  end

# ---------------------------------------------------------------------------------------------
# Range

claim ro.range "A real formula is a p-concept"
  source "§2"
  for F in Formula
  given is_real(F)
  show 0 <= worth(F, point) <= 1

# ---------------------------------------------------------------------------------------------
# One LIN gate, with any number of inputs

sort Input

def gate(z in real, w(Input), y(Input) in real) = z + sum(t in Input: w(t) * y(t))
def in_cube(y(Input) in real) = forall t in Input: 0 <= y(t) <= 1
def legal_at_corners(z in real, w(Input) in real) =
  forall bit(Input) in bool: 0 <= gate(z, w, fun t in Input: [bit(t)]) <= 1

claim ro.lin.corners "A gate is legal just if it is legal on Boolean inputs"
  source "§2"
  parts ro.lin.corners.if, ro.lin.corners.only-if

claim ro.lin.corners.if "A gate that is legal at the corners is legal on the whole cube"
  source "§2"
  for z in real, w(Input), y(Input) in real
  given legal_at_corners(z, w)
  given in_cube(y)
  show 0 <= gate(z, w, y) <= 1
  try z = 1/2, w = fun t in Input: (2*y(t) - 1)/(2*count(s in Input: true))

claim ro.lin.corners.only-if "A gate that fails at a corner fails on the cube"
  source "§2"
  for z in real, w(Input) in real, bit(Input) in bool
  let corner(t in Input) = [bit(t)]
  given not 0 <= gate(z, w, corner) <= 1
  show exists y(Input) in real: in_cube(y) and not 0 <= gate(z, w, y) <= 1

# ---------------------------------------------------------------------------------------------
# The paper's examples

def equation2(a, b, c, e in variable) =
  Lin2(0.4, 0.3, 0.2, Mul(Lin2(0.5, 0.1, -0.4, Var(a), Var(b)), Lin1(1, -1, Var(c))), Var(e))

claim ro.eq2 "An example of a read-once real formula"
  source "§2, (2)"
  let F = equation2(i, j, k, l)
  show is_real(F) and read_once(F)
    and worth(F, point) == 0.4 + 0.3*(0.5 + 0.1*x(i) - 0.4*x(j))*(1 - x(k)) + 0.2*x(l)

claim ro.skeleton.example "The skeleton of that example"
  source "§3"
  let LIN(a, b in Formula) = Lin2(0, 0, 0, a, b)
  let UNARY_LIN(a in Formula) = Lin1(0, 0, a)
  show skeleton_of(equation2(i, j, k, l)) is LIN(Mul(LIN(Var(i), Var(j)), UNARY_LIN(Var(k))), Var(l))

# The two formulas of §3.4, whose output gates have the bias z. The paper prints 0.1.
def example_P(z in real, a, b, c in variable) =
  Lin1(z, -0.8, Mul(Lin2(0.2, 0.1, 0.2, Var(a), Var(b)), Lin1(0, 0.3, Var(c))))
def example_Q(z in real, a, b, c in variable) =
  Lin1(z, -0.2, Mul(Lin2(0.4, 0.2, 0.4, Var(a), Var(b)), Lin1(0, 0.6, Var(c))))

claim ro.example34.legal "An example whose output gates leave [0, 1]"
  source "§3.4, example"
  note "Neither output gate is legal: LIN[0.1; -0.8] sends 1 to -0.7, and LIN[0.1; -0.2] sends it to -0.1."
    "Where all three variables are 1, both formulas are -0.02. Our copy may be at fault: it has .1 for"
    "each bias, and with 1 both are legal."
  let P = example_P(0.1, i, j, k)
  let Q = example_Q(0.1, i, j, k)
  show is_real(P) and is_real(Q) and read_once(P) and read_once(Q)
  expect refuted
  severity typo

claim ro.example34.legal.fixed "With a larger bias at the output, they are"
  source "§3.4, example"
  note "Any bias from 0.8 to 1 will do in place of 0.1, and the two stay one function."
  for z in real
  given 0.8 <= z <= 1
  let P = example_P(z, i, j, k)
  let Q = example_Q(z, i, j, k)
  show is_real(P) and is_real(Q) and read_once(P) and read_once(Q) and worth(P, point) == worth(Q, point)

claim ro.example34.equal "The two settings are one function, with different subformulas"
  source "§3.4, example"
  show worth(example_P(0.1, i, j, k), point) == worth(example_Q(0.1, i, j, k), point)
    and worth(Lin2(0.2, 0.1, 0.2, Var(i), Var(j)), point) != worth(Lin2(0.4, 0.2, 0.4, Var(i), Var(j)), point)

# =============================================================================================
# The proofs, with the lemmas that they need

def is_lin_gate(F in Formula) = match F case Lin(w, a, r): true case _: false end
def is_number(F in Formula) = match F case Const(z): true case _: false end
# A constant is a LIN gate with no inputs.
def is_list(F in Formula) = is_lin_gate(F) or is_number(F)

# The value of F where each variable is at its mean.
def at_means(F in Formula) in real =
  match F
    case Var(v): p(v)
    case Const(z): z
    case Mul(a, b): at_means(a) * at_means(b)
    case Lin(w, a, r): w * at_means(a) + at_means(r)
  end

opaque def varies(F in Formula) = exists y, z in assignment: worth(F, y) != worth(F, z)

def disjoint(F, G in Formula) = forall v in variable: uses(F, v) == 0 or uses(G, v) == 0

claim formula.bit "A variable is 0 or 1"
  for v in variable, y in assignment
  show at(x(v), y) == 0 or at(x(v), y) == 1
  proof { use value.variable(v, y)  by arithmetic }

claim formula.extremes "A formula's value lies between the extremes of its top gate"
  for F in Formula, y in assignment
  given legal_below(F)
  show lowest(F) <= worth(F, y) <= highest(F)
  proof { induction on F  by arithmetic  case F is Var(v) { use formula.bit(v, y) } }

claim gate.ordered "A gate's least output is at most its greatest"
  for F in Formula
  show lowest(F) <= highest(F)
  proof { induction on F  by arithmetic }

proof of ro.range { use formula.extremes(F, point)  by arithmetic }

# ---------------------------------------------------------------------------------------------
# Variables

claim formula.uses "A count of occurrences is not negative"
  for F in Formula, v in variable
  show uses(F, v) >= 0
  trigger uses(F, v)
  proof { induction on F  by arithmetic }

claim formula.once "Read-once, at one variable"
  for F in Formula, v in variable
  given read_once(F)
  show 0 <= uses(F, v) <= 1
  proof { by logic }

claim formula.halves "The two halves of a read-once formula are read-once, on disjoint variables"
  for F, a, b in Formula, w in real
  given read_once(F)
  given F is Mul(a, b) or F is Lin(w, a, b)
  show read_once(a) and read_once(b) and disjoint(a, b)
  try F = Lin(w, a, b)
  proof {
    have forall v in variable: uses(a, v) >= 0 and uses(b, v) >= 0 and uses(a, v) + uses(b, v) <= 1 {
      unfold uses(F, v)
      by logic
    }
    by logic
  }

claim formula.local "A formula's value depends on its own variables alone"
  for F in Formula, y, z in assignment
  given same: forall v in variable: uses(F, v) == 0 or at(x(v), y) == at(x(v), z)
  show worth(F, y) == worth(F, z)
  proof {
    induction on F
    by linear
    case F is Var(u) { only same(u) }
    case F is Mul(a, b) {
      have forall v in variable: uses(a, v) == uses(b, v) == 0 or at(x(v), y) == at(x(v), z) { only same(v) }
    }
    case F is Lin(w, a, b) {
      have forall v in variable: uses(a, v) == uses(b, v) == 0 or at(x(v), y) == at(x(v), z) { only same(v) }
    }
  }

claim formula.ignores "Setting a variable that a formula lacks changes nothing"
  for F in Formula, v in variable, y in assignment, bit in bool
  given uses(F, v) == 0
  show worth(F, fix(y, v, bit)) == worth(F, y)
  proof { use formula.local(F, fix(y, v, bit), y), value.fix  by logic }

# z, with the variables of F set as in y.
def spliced(F in Formula, y, z in assignment) in assignment =
  match F
    case Var(v): fix(z, v, at(x(v), y) == 1)
    case Const(c): z
    case Mul(a, b): spliced(a, y, spliced(b, y, z))
    case Lin(w, a, r): spliced(a, y, spliced(r, y, z))
  end

claim formula.splice "Where the bits of a spliced assignment come from"
  for F in Formula, y, z in assignment, v in variable
  show at(x(v), spliced(F, y, z)) == (if uses(F, v) == 0 then at(x(v), z) else at(x(v), y))
  proof {
    induction on F
    by logic
    case F is Var(u) { only value.fix, formula.bit(u, y) }
    case F is Mul(a, b) { use ih(a, y, spliced(b, y, z), v) }
    case F is Lin(w, a, b) { use ih(a, y, spliced(b, y, z), v) }
  }

claim formula.separate "Formulas on disjoint variables take their values separately"
  for F, G, H in Formula, y, z in assignment
  given same: forall v in variable: uses(G, v) == uses(F, v)
  given apart: disjoint(G, H)
  show worth(G, spliced(F, y, z)) == worth(G, y) and worth(H, spliced(F, y, z)) == worth(H, z)
  try G = F
  proof {
    use formula.splice(F, y, z, _), formula.local(G, spliced(F, y, z), y),
      formula.local(H, spliced(F, y, z), z)
    by logic
  }

claim cutoff.independent "Formulas on disjoint variables are independent"
  for F, G in Formula
  given disjoint(F, G)
  show E[worth(F, point) * worth(G, point)] == E[worth(F, point)] * E[worth(G, point)]
  proof {
    use formula.local(F, _, _), formula.local(G, _, _), mean.independent(
      fun y in assignment: worth(F, y), fun y in assignment: worth(G, y), fun v in variable: uses(F, v) != 0)
    unfold depends_only
    by linear
  }

claim cutoff.mean "The mean of a read-once formula is its value at the means"
  for F in Formula
  given read_once(F)
  show E[worth(F, point)] == at_means(F)
  proof {
    induction on F
    by arithmetic
    case F is Var(v) { have E[worth(F, point)] == E[x(v)] { pointwise }  use value.variable(v, point) }
    case F is Const(z) { pointwise }
    case F is Mul(a, b) {
      have E[worth(F, point)] == E[worth(a, point) * worth(b, point)] { pointwise }
      use formula.halves(F, a, b, 0), cutoff.independent(a, b)
    }
    case F is Lin(w, a, b) {
      have E[worth(F, point)] == E[w * worth(a, point) + worth(b, point)] { pointwise }
      use formula.halves(F, a, b, w)
    }
  }

claim cutoff.extreme "A formula whose value at the means is extreme has that value everywhere"
  for F in Formula, y in assignment
  given legal_below(F)
  show lowest(F) <= at_means(F) <= highest(F)
    and (at_means(F) == lowest(F) or at_means(F) == highest(F) implies worth(F, y) == at_means(F))
  proof { induction on F  by arithmetic }

claim gate.extremes "A gate is least, and greatest, at the corners that its weights' signs choose"
  for z in real, w(Input), y(Input) in real
  given in_cube(y)
  let low = gate(z, w, fun t in Input: [w(t) < 0])
  let high = gate(z, w, fun t in Input: [w(t) > 0])
  show z + sum(t in Input: min(w(t), 0)) == low <= gate(z, w, y)
    <= high == z + sum(t in Input: max(w(t), 0))
  try y = fun t in Input: min(abs(w(t)), 1/2)
  proof {
    have sum(t in Input: min(w(t), 0)) == sum(t in Input: w(t) * [w(t) < 0]) { pointwise  only nothing }
    have sum(t in Input: max(w(t), 0)) == sum(t in Input: w(t) * [w(t) > 0]) { pointwise  only nothing }
    have unit: forall t in Input: 0 <= y(t) <= 1 { only given  by logic }
    have sum(t in Input: min(w(t), 0)) <= sum(t in Input: w(t) * y(t)) { pointwise  only unit(t) }
    have sum(t in Input: w(t) * y(t)) <= sum(t in Input: max(w(t), 0)) { pointwise  only unit(t) }
    by arithmetic
  }

proof of ro.lin.corners.if {
  have corners: forall bit(Input) in bool: 0 <= gate(z, w, fun t in Input: [bit(t)]) <= 1 { only given }
  only given, gate.extremes(z, w, y), corners(fun t in Input: w(t) < 0), corners(fun t in Input: w(t) > 0)
  by arithmetic
}

proof of ro.lin.corners.only-if { witness corner  by linear }

proof of ro.eq2 {
  have forall v in variable: uses(F, v) <= 1 { by logic }
  by arithmetic
}

proof of ro.skeleton.example { by logic }

proof of ro.example34.legal.fixed {
  have forall v in variable: uses(P, v) <= 1 { by logic }
  have forall v in variable: uses(Q, v) <= 1 { by logic }
  by arithmetic
}

proof of ro.example34.equal { use formula.bit(i, point), formula.bit(j, point)  by arithmetic }
