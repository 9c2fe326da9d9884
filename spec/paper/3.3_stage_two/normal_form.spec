rocheck 1

# Every read-once real formula that is not constant has a normal form (§3.3). This is why the
# built-in f, which is in normal form, can stand for them all.

import derivatives

# LIN gates and binary MUL gates alternate, variables feed LIN gates, and no weight is zero.
def layered(F in Formula) in bool =
  match F
    case Mul(a, b): is_lin_gate(a) and is_lin_gate(b) and layered(a) and layered(b)
    case Lin(w, a, r): w != 0 and not is_list(a) and is_list(r) and layered(a) and layered(r)
    case _: true
  end

# No subformula below the output is a constant function.
def varies_below(F in Formula) in bool =
  match F
    case Mul(a, b): varies(a) and varies(b) and varies_below(a) and varies_below(b)
    case Lin(w, a, r): varies(a) and varies_below(a) and varies_below(r)
    case _: true
  end

def in_normal_form(F in Formula) = is_lin_gate(F) and layered(F) and varies(F) and varies_below(F)

# The number of inputs of a LIN gate.
def arity(F in Formula) in int = match F case Lin(w, a, r): 1 + arity(r) case Const(z): 0 case _: 1 end

# The LIN gate R with c added to its bias.
def shifted(R in Formula, c in real) in Formula =
  match R
    case Const(z): Const(z + c)
    case Lin(w, a, r): Lin(w, a, shifted(r, c))
    case _: Lin1(c, 1, R)
  end

# s*G + R as one LIN gate, whose inputs are those of the LIN gates G and R.
def merged(G in Formula, s in real, R in Formula) in Formula =
  match G
    case Const(z): shifted(R, s*z)
    case Lin(w, a, r): Lin(s*w, a, merged(r, s, R))
    case _: Lin(s, G, R)
  end

opaque def added(s in real, G, R in Formula) = if s == 0 then R else merged(G, s, R)

opaque def multiplied(G, H in Formula) =
  if is_number(G) then added(lowest(G), H, Const(0))
  else if is_number(H) then added(lowest(H), G, Const(0))
  else Lin1(0, 1, Mul(G, H))

# The normal form of F, or a constant.
def normalised(F in Formula) in Formula =
  match F
    case Var(v): Lin1(0, 1, F)
    case Const(z): F
    case Mul(a, b): multiplied(normalised(a), normalised(b))
    case Lin(w, a, r): added(w, normalised(a), normalised(r))
  end

# ---------------------------------------------------------------------------------------------
# Merging two LIN gates

claim ro.normal.compose "Two legal LIN gates compose to one"
  source "§3.3"
  note "The input that takes the inner gate is listed first. The new gate has the inputs of both."
  for s in real, inner, others in Formula
  given is_lin_gate(inner) and is_real(Lin(s, inner, others))
  let N = merged(inner, s, others)
  show is_lin_gate(N) and is_real(N) and arity(N) == arity(inner) + arity(others)
    and worth(N, point) == worth(Lin(s, inner, others), point)
    and is_real(Lin1(0, 1, inner)) and forall t in real: worth(Lin1(0, 1, Const(t)), point) == t
  try f = "a*b*c", inner = Lin2(1/2, 1/2, -1/3, Var(a), Var(b)), others = Lin1(1/2, 1/4, Var(c)),
    s = random(-1/2, 1/4)

# ---------------------------------------------------------------------------------------------
# The normal form

claim ro.normal.form "A formula that is not constant has a normal form"
  source "§3.3"
  note "The normal form is named outright. A MUL gate of more inputs is a tree of binary ones already."
  for F in Formula
  given formula: is_real(F) and read_once(F)
  given not_constant: varies(F)
  let N = normalised(F)
  show is_real(N) and read_once(N) and in_normal_form(N)
    and forall y in assignment: worth(N, y) == worth(F, y)
  try f = "a*b*c", F = Lin2(0, 1/2, random(0, 1/2), Mul(Var(a), Mul(Const(1/2), Var(b))), Lin1(1, -1, Var(c)))

# =============================================================================================
# The proofs, with the lemmas that they need

def is_tidy(F in Formula) = is_list(F) and layered(F) and legal_below(F)

# N can stand for F, as far as the assignment y and the variable v show.
def replaces(N, F in Formula, y in assignment, v in variable) =
  worth(N, y) == worth(F, y) and uses(N, v) <= uses(F, v) and lowest(F) <= lowest(N)
    and highest(N) <= highest(F)

claim normal.shifted "What a change of bias does"
  for R in Formula, c in real, y in assignment, v in variable
  let N = shifted(R, c)
  show worth(N, y) == worth(R, y) + c and lowest(N) == lowest(R) + c and highest(N) == highest(R) + c
    and uses(N, v) == uses(R, v) and arity(N) == arity(R) and is_list(N)
    and (legal_below(R) implies legal_below(N)) and (layered(R) implies layered(N))
  proof { induction on R  by logic }

claim normal.merged "A merged gate does what the two gates did"
  for G in Formula, s in real, R in Formula, y in assignment, v in variable
  let N = merged(G, s, R)
  show worth(N, y) == s * worth(G, y) + worth(R, y)
    and lowest(N) == s * (if s >= 0 then lowest(G) else highest(G)) + lowest(R)
    and highest(N) == s * (if s >= 0 then highest(G) else lowest(G)) + highest(R)
    and uses(N, v) == uses(G, v) + uses(R, v) and arity(N) == arity(G) + arity(R) and is_list(N)
    and (legal_below(G) and legal_below(R) implies legal_below(N))
    and (s != 0 and layered(G) and is_list(R) and layered(R) implies layered(N))
  proof { induction on G  by arithmetic  case G is Const(z) { use normal.shifted(R, s*z, y, v) } }

proof of ro.normal.compose {
  have forall t in real: worth(Lin1(0, 1, Const(t)), point) == t { by arithmetic }
  have is_lin_gate(N) { case inner is Lin(w, a, r) {}  by logic }
  obtain v in variable where true
  use normal.merged(inner, s, others, point, v)
  by arithmetic
}

claim normal.added "A weighted sum of tidy formulas"
  for s in real, G, R in Formula, y in assignment, v in variable
  given is_tidy(G) and legal_top(G) and is_tidy(R)
  show is_tidy(added(s, G, R)) and replaces(added(s, G, R), Lin(s, G, R), y, v)
  proof { use normal.merged(G, s, R, y, v)  unfold added  by arithmetic }

claim normal.number "A constant has one value"
  for F in Formula, y in assignment
  given is_number(F)
  show worth(F, y) == lowest(F) == highest(F)
  proof { unfold worth, lowest, highest  by logic }

claim normal.multiplied "A product of tidy formulas"
  for G, H in Formula, y in assignment, v in variable
  given is_tidy(G) and legal_top(G) and is_tidy(H) and legal_top(H)
  show is_tidy(multiplied(G, H)) and replaces(multiplied(G, H), Mul(G, H), y, v)
  proof {
    unfold multiplied
    by arithmetic
    case is_number(G) { use normal.number(G, y), normal.added(lowest(G), H, Const(0), y, v) }
    case is_number(H) { use normal.number(H, y), normal.added(lowest(H), G, Const(0), y, v) }
  }

claim normal.normalised "Normalising keeps a formula's value and legality, and adds no variable"
  for F in Formula, y in assignment, v in variable
  given legal_below(F)
  show is_tidy(normalised(F)) and replaces(normalised(F), F, y, v)
  proof {
    induction on F
    by arithmetic
    case F is Mul(a, b) { use normal.multiplied(normalised(a), normalised(b), y, v) }
    case F is Lin(w, a, r) { use normal.added(w, normalised(a), normalised(r), y, v) }
  }

claim normal.varies "A layered read-once formula has no constant part"
  for F in Formula
  given layered(F) and read_once(F)
  show (is_number(F) or varies(F)) and varies_below(F)
  proof {
    induction on F
    by logic
    case F is Var(v) {
      obtain y in assignment where true
      have worth(F, fix(y, v, true)) != worth(F, fix(y, v, false)) { only value.fix  by logic }
      unfold varies
    }
    case F is Mul(a, b) {
      use formula.halves(F, a, b, 0)
      have both: varies(a) and varies(b) and disjoint(a, b) { by logic }
      obtain y, z in assignment where differ: worth(a, y) != worth(a, z) {
        only both
        unfold varies
        by logic
      }
      obtain u in assignment where live: worth(b, u) != 0 { only both  unfold varies  by logic }
      have apart: worth(F, spliced(a, y, u)) != worth(F, spliced(a, z, u)) {
        only differ, live, formula.separate(a, a, b, y, u), formula.separate(a, a, b, z, u)
        by arithmetic
      }
      have varies(F) { only apart  unfold varies  by logic }
    }
    case F is Lin(w, a, b) {
      use formula.halves(F, a, b, w)
      have first: w != 0 and varies(a) and disjoint(a, b) { by logic }
      obtain y, z in assignment where differ: worth(a, y) != worth(a, z) {
        only first
        unfold varies
        by logic
      }
      have apart: worth(F, spliced(a, y, y)) != worth(F, spliced(a, z, y)) {
        only differ, first, formula.separate(a, a, b, y, y), formula.separate(a, a, b, z, y)
        by arithmetic
      }
      have varies(F) { only apart  unfold varies  by logic }
    }
  }

proof of ro.normal.form {
  have kept: forall y in assignment, v in variable: is_tidy(N) and replaces(N, F, y, v) {
    only formula, normal.normalised(F, y, v)
    by arithmetic
  }
  have once: read_once(N) { only formula, kept  by logic }
  have moving: varies(N) { only not_constant, kept  unfold varies  by logic }
  have not is_number(N) { only moving, normal.number(N, _)  unfold varies  by logic }
  use normal.varies(N)
  by logic
}

# ---------------------------------------------------------------------------------------------
# What the cut-off takes from the normal form

claim cutoff.inner "At the means, a real formula that is not constant lies strictly between 0 and 1"
  for F in Formula
  given formula: is_real(F)
  given not_constant: varies(F)
  show 0 < at_means(F) < 1
  proof {
    obtain y, z in assignment where differ: worth(F, y) != worth(F, z) {
      only not_constant
      unfold varies
      by logic
    }
    only formula, differ, cutoff.extreme(F, y), cutoff.extreme(F, z)
    by arithmetic
  }

claim normal.steepness "In a layered formula, a derivative is not zero at the means"
  for around in Context, G in Formula
  let F = plug(around, G)
  given layered(F) and varies_below(F) and legal_below(F)
  show at_means(steepness(around)) > 0
  proof {
    induction on around
    by arithmetic
    case around is MulLeft(c, b) { use cutoff.inner(b) }
    case around is MulRight(a, c) { use cutoff.inner(a) }
  }

claim cutoff.slope "In normal form, the mean of v is not zero" in subformula
  given in_normal_form(plug(around, G))
  show E[rate(around, point)] != 0
  try f = "a*b", G = Var(a),
    around = LinInput(-1, MulLeft(LinInput(1/2, Hole, Const(0)), Lin1(0, 1, Var(b))), Const(1))
  proof {
    let sign = signed(rises(around), 1)
    have E[rate(around, point)] == sign * E[worth(steepness(around), point)] {
      pointwise at y
      only sign, context.rate(around, y)
      by arithmetic
    }
    use context.steepness, cutoff.mean(steepness(around)), normal.steepness(around, G)
    by arithmetic
  }

claim cutoff.scaled "Scaled by a subformula, 1 gives a mean strictly between 0 and 1" in subformula
  for factor in Formula
  given is_node(around) and in_normal_form(plug(around, G))
  given is_real(factor) and read_once(factor) and varies(factor)
  show 0 < E[offset(around, point)] + E[rate(around, point)] * E[worth(factor, point)] < 1
  try f = "a*b", factor = Lin1(0, 1/2, Var(b)), G = Mul(Lin1(0, 1, Var(a)), factor),
    around = LinInput(-1, Hole, Const(1))
  proof {
    have legal: forall y in assignment: 0 <= offset(around, y) <= 1
        and 0 <= offset(around, y) + rate(around, y) <= 1 {
      use cutoff.legal(y)
      by arithmetic
    }
    have 0 <= E[offset(around, point)] { pointwise at y  only legal(y) }
    have E[offset(around, point)] <= 1 { pointwise at y  only legal(y) }
    have 0 <= E[offset(around, point) + rate(around, point)] { pointwise at y  only legal(y) }
    have E[offset(around, point) + rate(around, point)] <= 1 { pointwise at y  only legal(y) }
    use cutoff.slope, cutoff.mean(factor), cutoff.inner(factor)
    by arithmetic
  }
