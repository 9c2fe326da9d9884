rocheck 1

# Lemma 1 and the decompositions of §3.1, for every read-once real formula, in normal form or not.

import core
import formulas

# A formula with a hole. "G is a subformula of F" is written F is plug(around, G).
datatype Context =
    Hole
  | MulLeft(inner in Context, other in Formula)
  | MulRight(other in Formula, inner in Context)
  | LinInput(w in real, inner in Context, rest in Formula)
  | LinRest(w in real, input in Formula, inner in Context)

def plug(around in Context, G in Formula) in Formula =
  match around
    case Hole: G
    case MulLeft(c, b): Mul(plug(c, G), b)
    case MulRight(a, c): Mul(a, plug(c, G))
    case LinInput(w, c, r): Lin(w, plug(c, G), r)
    case LinRest(w, a, c): Lin(w, a, plug(c, G))
  end

# The whole is offset + rate * (the value in the hole), by cutoff.affine. So rate is df/dg.
def offset(around in Context, y in assignment) = worth(plug(around, Const(0)), y)
def rate(around in Context, y in assignment) = worth(plug(around, Const(1)), y) - offset(around, y)

# The formula for |df/dg| that the proof of Lemma 1 builds, and the sign of df/dg.
def steepness(around in Context) in Formula =
  match around
    case Hole: Const(1)
    case MulLeft(c, b): Mul(b, steepness(c))
    case MulRight(a, c): Mul(a, steepness(c))
    case LinInput(w, c, r): Lin1(0, abs(w), steepness(c))
    case LinRest(w, a, c): steepness(c)
  end

# e is the function D, or its negation is.
def up_to_sign(e(assignment) in real, D in Formula) =
  (forall y in assignment: e(y) == worth(D, y)) or (forall y in assignment: -e(y) == worth(D, y))

def ignores(e(assignment) in real, v in variable) =
  forall y in assignment, bit in bool: e(fix(y, v, bit)) == e(y)

# G is a subformula of the read-once real formula plug(around, G).
context subformula
  for around in Context, G in Formula
  given real_formula: is_real(plug(around, G))
  given read_once(plug(around, G))
  try f = "a*b*c", G = Lin1(1, -1, Var(a)),
    around = LinRest(1/4, Var(b), LinInput(-1/2, MulLeft(Hole, Var(c)), Const(random(1/2, 3/4))))
end

# ---------------------------------------------------------------------------------------------
# Lemma 1

claim ro.lemma1 "A derivative by a subformula is, up to its sign, a read-once real formula"
  source "§3.1, Lemma 1"
  parts ro.lemma1.formula, ro.lemma1.sign, ro.lemma1.free

claim ro.lemma1.formula "Lemma 1 for a formula in any form" in subformula
  source "§3.1, Lemma 1"
  note "The formula is named outright: it is the one that the paper's proof builds."
  given varies(G)
  let D = steepness(around)
  show is_real(D) and read_once(D) and up_to_sign(fun y in assignment: rate(around, y), D)
    and (forall y, z in assignment: rate(around, y) * rate(around, z) >= 0)
    and forall v in variable: uses(G, v) > 0 implies ignores(fun y in assignment: rate(around, y), v)

claim ro.lemma1.lin "The step of Lemma 1 at a LIN gate"
  source "§3.1, proof of Lemma 1"
  note "f1 is plug(c, G), and others is the rest of the gate: its bias and any further inputs."
  for w1 in real, c in Context, G, others in Formula
  let around = LinInput(w1, c, others)
  given is_real(plug(around, G)) and read_once(plug(around, G))
  let scaled = Lin1(0, abs(w1), Const(abs(rate(c, point))))
  show rate(around, point) == w1 * rate(c, point) and abs(w1) <= 1
    and abs(rate(around, point)) == worth(scaled, point) and legal_top(scaled)
  try c = Hole, others = Const(1/2), w1 = random(-1/2, 1/2)

claim ro.lemma1.mul "The step of Lemma 1 at a MUL gate"
  source "§3.1, proof of Lemma 1"
  note "f1 is plug(c, G), and others is the product f2*...*fk."
  for c in Context, G, others in Formula
  let around = MulLeft(c, others)
  given is_real(plug(around, G)) and read_once(plug(around, G))
  show rate(around, point) == worth(others, point) * rate(c, point)
    and abs(rate(around, point)) == worth(Mul(others, Const(abs(rate(c, point)))), point)
  try c = LinInput(-1, Hole, Const(1))

claim ro.lemma1.bound "A derivative by a subformula is at most 1 in size"
  source "§3.1, after Lemma 1"
  parts ro.lemma1.bound.formula, ro.lemma1.size

claim ro.lemma1.bound.formula "The bound for a formula in any form" in subformula
  source "§3.1, after Lemma 1"
  given varies(G)
  show abs(rate(around, point)) <= 1

# =============================================================================================
# The proofs, with the lemmas that they need

# The hole stands for a whole node, and not for the end of a LIN gate's list.
def is_node(around in Context) in bool =
  match around
    case Hole: true
    case MulLeft(c, b): is_node(c)
    case MulRight(a, c): is_node(c)
    case LinInput(w, c, r): is_node(c)
    case LinRest(w, a, c): c is not Hole and is_node(c)
  end

def rises(around in Context) in bool =
  match around
    case Hole: true
    case MulLeft(c, b): rises(c)
    case MulRight(a, c): rises(c)
    case LinInput(w, c, r): rises(c) iff w >= 0
    case LinRest(w, a, c): rises(c)
  end

def signed(positive in bool, t in real) = if positive then t else -t

# ---------------------------------------------------------------------------------------------
# Inductions over a context

claim context.uses "Which variables a context, and its derivative, hold"
  for around in Context, G in Formula, t in real, v in variable
  show uses(plug(around, G), v) == uses(plug(around, Const(t)), v) + uses(G, v)
    and uses(steepness(around), v) <= uses(plug(around, Const(t)), v)
  proof {
    induction on around
    by arithmetic
    case around is LinInput(w, c, r) { use formula.uses(r, v) }
    case around is LinRest(w, a, c) { use formula.uses(a, v) }
  }

claim cutoff.affine "A context acts as u + v*g on the value g in its hole"
  for around in Context, G in Formula, y in assignment
  show worth(plug(around, G), y) == offset(around, y) + rate(around, y) * worth(G, y)
  proof { induction on around  by arithmetic }

claim context.rate "The derivative is a fixed sign times the formula that Lemma 1 builds"
  for around in Context, y in assignment
  show rate(around, y) == signed(rises(around), worth(steepness(around), y))
  proof { induction on around  by arithmetic }

claim context.legal "The formula that Lemma 1 builds is legal"
  for around in Context, G in Formula
  given legal_below(plug(around, G)) and highest(plug(around, G)) - lowest(plug(around, G)) <= 1
  show is_real(steepness(around))
  proof {
    induction on around
    by arithmetic
    case around is LinInput(w, c, r) { use gate.ordered(r) }
  }

claim cutoff.replace "Any real formula may take the place of a subformula"
  for around in Context, G, H in Formula
  given is_node(around) and legal_below(plug(around, G)) and is_real(H)
  show legal_below(plug(around, H)) and (around is Hole or
    lowest(plug(around, H)) == lowest(plug(around, G))
      and highest(plug(around, H)) == highest(plug(around, G)))
  proof {
    induction on around
    by linear
    case around is MulLeft(c, b) { case c is Hole {} }
    case around is MulRight(a, c) { case c is Hole {} }
    case around is LinInput(w, c, r) { case c is Hole {} }
  }

claim cutoff.free "u and v are free of the variables of g" in subformula
  for v in variable
  given uses(G, v) > 0
  show ignores(fun y in assignment: offset(around, y), v) and ignores(fun y in assignment: rate(around, y), v)
  proof {
    have lacks: uses(plug(around, Const(0)), v) == 0 == uses(plug(around, Const(1)), v) {
      only given, formula.once(plug(around, G), v), context.uses(around, G, 0, v),
        context.uses(around, G, 1, v)
      by arithmetic
    }
    only lacks, formula.ignores(plug(around, Const(0)), v, _, _),
      formula.ignores(plug(around, Const(1)), v, _, _)
    by logic
  }

claim context.steepness "The size of a derivative is a read-once real formula" in subformula
  let D = steepness(around)
  show is_real(D) and read_once(D) and disjoint(D, G)
  proof {
    have each: forall v in variable: uses(D, v) <= 1 and (uses(D, v) == 0 or uses(G, v) == 0) {
      only formula.once(plug(around, G), v), context.uses(around, G, 0, v)
      by arithmetic
    }
    only each, real_formula, context.legal(around, G)
    by logic
  }

proof of ro.lemma1.formula {
  use context.steepness
  have up_to_sign(fun y in assignment: rate(around, y), D) {
    only context.rate(around, _)
    by linear
  }
  have forall y, z in assignment: rate(around, y) * rate(around, z) >= 0 { only cutoff.sign(y, z) }
  use cutoff.free(_)
  by logic
}

claim cutoff.sign "v keeps one sign" in subformula
  for y, z in assignment
  show rate(around, y) * rate(around, z) >= 0 and abs(rate(around, y)) == worth(steepness(around), y) <= 1
  proof {
    only real_formula, context.legal(around, G), context.rate(around, y), context.rate(around, z),
      ro.range(steepness(around), y), ro.range(steepness(around), z)
    by arithmetic
  }

proof of ro.lemma1.lin { use gate.ordered(others)  by arithmetic }

proof of ro.lemma1.mul { use ro.range(others, point)  by arithmetic }

proof of ro.lemma1.bound.formula { only cutoff.sign(point, point)  by arithmetic }

# ---------------------------------------------------------------------------------------------
# What else the cut-off takes from a context. See also cutoff.mean, cutoff.independent and
# cutoff.extreme in formulas.spec, and the end of normal_form.spec.

claim cutoff.legal "At every input, (u, v) are the bias and the weight of a legal gate" in subformula
  given is_node(around)
  show legal_top(Lin1(offset(around, point), rate(around, point), G))
  proof {
    only given, real_formula, cutoff.replace(around, G, Const(0)), cutoff.replace(around, G, Const(1)),
      ro.range(plug(around, Const(0)), point), ro.range(plug(around, Const(1)), point)
    by arithmetic
    case around is Hole {}
  }

claim context.apart "A context with a number in its hole is read-once, and apart from g" in subformula
  for t in real
  show read_once(plug(around, Const(t))) and read_once(G) and disjoint(plug(around, Const(t)), G)
  proof {
    have each: forall v in variable: uses(plug(around, Const(t)), v) >= 0 and uses(G, v) >= 0
        and uses(plug(around, Const(t)), v) + uses(G, v) <= 1 {
      only formula.once(plug(around, G), v), context.uses(around, G, t, v)
      by arithmetic
    }
    only each
    by logic
  }

claim cutoff.averaged "Under a mean, u and v may be replaced by their means" in subformula
  show E[worth(plug(around, G), point)]
    == E[offset(around, point)] + E[rate(around, point)] * E[worth(G, point)]
  proof {
    have split: E[worth(plug(around, G), point)]
        == E[offset(around, point) + rate(around, point) * worth(G, point)] {
      pointwise at y
      only cutoff.affine(around, G, y)
      by arithmetic
    }
    only split, context.apart(0), context.apart(1),
      cutoff.independent(plug(around, Const(0)), G), cutoff.independent(plug(around, Const(1)), G)
    by arithmetic
  }
