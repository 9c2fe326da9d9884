rocheck 1

# A read-once real formula as a function of one or two of its variables (§3.1, §3.2).

import derivatives
import stage1

# ---------------------------------------------------------------------------------------------
# One variable

# F with the constant q in place of x(v).
def with_value(F in Formula, v in variable, q in real) in Formula =
  match F
    case Var(u): if u is v then Const(q) else F
    case Const(z): F
    case Mul(a, b): Mul(with_value(a, v, q), with_value(b, v, q))
    case Lin(w, a, r): Lin(w, with_value(a, v, q), with_value(r, v, q))
  end

# dF/dx(v).
def change(F in Formula, v in variable, y in assignment) = at(d(worth(F, point), x(v)), y)

claim ro.decomposition "f is linear in each variable and in each subformula"
  source "§3.1"
  parts ro.decomposition.variable, ro.decomposition.subformula

claim ro.decomposition.variable "f is linear in each variable"
  source "§3.1"
  note "The second derivative vanishes since f is v0 + v1*q at every real value q of x(i)."
  for F in Formula, q in real
  given is_real(F) and read_once(F)
  let v0(y in assignment) = worth(F, fix(y, i, false))
  let v1(y in assignment) = change(F, i, y)
  show worth(with_value(F, i, q), point) == v0(point) + v1(point) * q
    and worth(F, point) == v0(point) + v1(point) * x(i) and ignores(v0, i) and ignores(v1, i)

claim ro.decomposition.subformula "f is linear in each subformula" in subformula
  source "§3.1"
  let v0(y in assignment) = offset(around, y)
  let v1(y in assignment) = rate(around, y)
  show worth(plug(around, G), point) == v0(point) + v1(point) * worth(G, point)
    and forall v in variable: uses(G, v) > 0 implies ignores(v0, v) and ignores(v1, v)

claim ro.stage1.hidden "Putting its mean for a variable hides it"
  source "§3.2"
  note "The last two lines say that f' is the chance of label 1 given the other variables:"
    "it is free of x(i), and gives each event about them the chance with label 1 that f gives it."
  for F in Formula, event(assignment) in bool
  given real_formula: is_real(F) and read_once(F)
  let F' = with_value(F, i, p(i))
  let others(y in assignment) = [event(fix(y, i, false))]
  show is_real(F') and read_once(F') and uses(F', i) == 0
    and worth(F, point) - worth(F', point) == change(F, i, point) * (x(i) - p(i))
    and worth(F', point) == hide(fun y in assignment: worth(F, y), i, point)
    and E[worth(F', point) * others(point)] == E[worth(F, point) * others(point)]

# ---------------------------------------------------------------------------------------------
# The coefficients. These speak of f as a function, so by ro.normal.form the built-in f will do.

claim ro.eq3 "The coefficient of a variable is the derivative by it"
  source "§3.1, (3)"
  note "B(i) is defined as the difference. slope is the derivative by the chain rule."
  for v0(assignment), v1(assignment) in real
  given free: ignores(v0, i) and ignores(v1, i)
  given split: forall y in assignment: at(f, y) == v0(y) + v1(y) * at(x(i), y)
  show slope(f, x(i), point) == B(i) == v1(point) == at(f, fix(point, i, true)) - at(f, fix(point, i, false))
  try v0 = fun y in assignment: at(f, fix(y, i, false)), v1 = fun y in assignment: at(B(i), y)

# f with x(u) and x(v) set to two bits.
def corner(u, v in variable, first, second in bool, y in assignment) = at(f, fix(fix(y, v, second), u, first))

claim ro.eq7 "f is linear in two variables at once"
  source "§3.1, (7)"
  note "The four functions are named outright."
  let u0(y in assignment) = corner(i, j, false, false, y)
  let u1(y in assignment) = corner(i, j, true, false, y) - u0(y)
  let u2(y in assignment) = corner(i, j, false, true, y) - u0(y)
  let u3(y in assignment) = corner(i, j, true, true, y) - u0(y) - u1(y) - u2(y)
  let free(u(assignment) in real) = ignores(u, i) and ignores(u, j)
  show f == u0(point) + u1(point)*x(i) + u2(point)*x(j) + u3(point)*x(i)*x(j)
    and free(u0) and free(u1) and free(u2) and free(u3)

claim ro.eq8 "The coefficient of two variables is the second derivative"
  source "§3.1, (8)"
  for u0(assignment), u1(assignment), u2(assignment), u3(assignment) in real
  let free(u(assignment) in real) = ignores(u, i) and ignores(u, j)
  given all_free: free(u0) and free(u1) and free(u2) and free(u3)
  given split: forall y in assignment:
    at(f, y) == u0(y) + u1(y)*at(x(i), y) + u2(y)*at(x(j), y) + u3(y)*at(x(i), y)*at(x(j), y)
  show u3(point) == A(i, j)
  try u0 = fun y in assignment: corner(i, j, false, false, y),
    u1 = fun y in assignment: at(B(i), fix(y, j, false)),
    u2 = fun y in assignment: at(B(j), fix(y, i, false)), u3 = fun y in assignment: at(A(i, j), y)

# ---------------------------------------------------------------------------------------------
# Lemma 1, twice

# The context of x(v) in F.
def around_variable(F in Formula, v in variable) in Context =
  match F
    case Mul(a, b):
      if uses(a, v) > 0 then MulLeft(around_variable(a, v), b) else MulRight(a, around_variable(b, v))
    case Lin(w, a, r):
      if uses(a, v) > 0 then LinInput(w, around_variable(a, v), r) else LinRest(w, a, around_variable(r, v))
    case _: Hole
  end

# The formula for |dF/dx(v)|.
opaque def influence(F in Formula, v in variable) =
  if uses(F, v) == 0 then Const(0) else steepness(around_variable(F, v))

claim ro.second-derivative "A second derivative is, up to its sign, a read-once real formula"
  source "§3.1"
  for F in Formula
  given is_real(F) and read_once(F)
  let D = influence(influence(F, i), j)
  show is_real(D) and read_once(D)
    and up_to_sign(fun y in assignment: at(d(d(worth(F, point), x(i)), x(j)), y), D)
  try f = "a*b*c", i = a, j = b,
    F = Mul(Lin1(1, -1/2, Var(a)), Lin2(0, 1/2, 1/3, Mul(Var(b), Var(c)), Const(1)))

# ---------------------------------------------------------------------------------------------
# The moments of any function. The paper's f may be constant, or ignore x(i); the built-in f may not.

claim ro.covariance.any "(4) and (5) hold for any function"
  source "§3.1, (4) and (5)"
  for e(assignment) in real
  show E[(e(point) - E[e(point)])*(x(i) - p(i))] == E[e(point)*x(i)] - E[e(point)]*p(i)
    == E[derivative(e, i, point)]*p(i)*(1 - p(i))

claim ro.trivariance.any "(6) and (9) hold for any function"
  source "§3.1, (6) and (9)"
  for e(assignment) in real
  show E[(e(point) - E[e(point)])*(x(i) - p(i))*(x(j) - p(j))]
    == E[e(point)*x(i)*x(j)] - E[e(point)*x(i)]*p(j) - E[e(point)*x(j)]*p(i) + E[e(point)]*p(i)*p(j)
    == E[d(d(e(point), x(i)), x(j))]*p(i)*(1 - p(i))*p(j)*(1 - p(j))

# =============================================================================================
# The proofs, with the lemmas that they need

claim formula.with-value "Putting a constant for a variable keeps a formula legal and read-once"
  for F in Formula, v, u in variable, q in real
  given legal_below(F) and 0 <= q <= 1
  let H = with_value(F, v, q)
  show legal_below(H) and lowest(F) <= lowest(H) and highest(H) <= highest(F)
    and uses(H, u) == (if u is v then 0 else uses(F, u))
  proof { induction on F  by linear }

claim formula.multilinear "A formula is linear in a variable that it reads at most once"
  for F in Formula, v in variable, q in real, y in assignment
  given uses(F, v) <= 1
  show worth(with_value(F, v, q), y) == worth(F, fix(y, v, false)) + q * change(F, v, y)
    and worth(F, y) == worth(F, fix(y, v, false)) + at(x(v), y) * change(F, v, y)
  proof {
    induction on F
    case F is Var(u) { only value.fix  by logic }
    by arithmetic
    case F is Mul(a, b) {
      case uses(a, v) == 0 { use formula.ignores(a, v, y, true), formula.ignores(a, v, y, false) }
      use formula.ignores(b, v, y, true), formula.ignores(b, v, y, false)
    }
  }

proof of ro.decomposition.variable {
  have ignores(v0, i) and ignores(v1, i) { only ro.fix.twice(i)  by logic }
  use formula.once(F, i), formula.multilinear(F, i, q, point)
  by arithmetic
}

proof of ro.decomposition.subformula { only cutoff.affine(around, G, point), cutoff.free(_)  by linear }

proof of ro.stage1.hidden {
  have once: uses(F, i) <= 1 { use formula.once(F, i)  by arithmetic }
  have few: forall v in variable: uses(F', v) <= 1 {
    only real_formula, formula.once(F, v), formula.with-value(F, i, v, p(i))
    by arithmetic
  }
  have mixed: E[worth(F', point) * others(point)]
      == p(i) * E[worth(F, fix(point, i, true)) * others(fix(point, i, true))]
        + (1 - p(i)) * E[worth(F, fix(point, i, false)) * others(fix(point, i, false))] {
    pointwise at y
    have same: others(fix(y, i, true)) == others(y) == others(fix(y, i, false)) {
      only ro.fix.twice(i)
      by logic
    }
    only once, same, formula.multilinear(F, i, p(i), y)
    by arithmetic
  }
  only real_formula, once, few, mixed, formula.with-value(F, i, i, p(i)),
    formula.multilinear(F, i, p(i), point),
    mean.condition(fun y in assignment: worth(F, y) * others(y), i)
  by arithmetic
}

proof of ro.eq3 {
  have chain: slope(f, x(i), point) == B(i) { only nothing  by cutoff }
  only chain, free, split(fix(point, i, true)), split(fix(point, i, false)), value.fix
  by logic
}

proof of ro.eq7 {
  have split: f == u0(point) + u1(point)*x(i) + u2(point)*x(j) + u3(point)*x(i)*x(j) { by cutoff }
  have same: forall y in assignment, bit, a, b in bool:
      corner(i, j, a, b, fix(y, i, bit)) == corner(i, j, a, b, y) == corner(i, j, a, b, fix(y, j, bit)) {
    only ro.fix.twice(i), ro.fix.twice(j), ro.fix.commute(i, j)
    by logic
  }
  by linear
}

proof of ro.eq8 {
  have corners: forall a, b in bool: corner(i, j, a, b, point)
      == u0(point) + u1(point)*[a] + u2(point)*[b] + u3(point)*[a]*[b] {
    only all_free, split(fix(fix(point, j, b), i, a)), value.fix
    by logic
  }
  only corners(true, true), corners(true, false), corners(false, true), corners(false, false)
  by arithmetic
}

claim context.variable "A variable that occurs is a subformula"
  for F in Formula, v in variable
  given uses(F, v) > 0
  show plug(around_variable(F, v), Var(v)) is F
  proof { induction on F  by logic }

claim formula.influence "Lemma 1 at a variable"
  for F in Formula, v in variable
  given is_real(F) and read_once(F)
  let D = influence(F, v)
  show is_real(D) and read_once(D) and forall y in assignment:
    change(F, v, y) == signed(rises(around_variable(F, v)), worth(D, y))
  proof {
    unfold influence
    case uses(F, v) == 0 {
      have forall u in variable: uses(D, u) <= 1 { by logic }
      have forall y in assignment: change(F, v, y) == 0 == worth(D, y) {
        use formula.ignores(F, v, y, _)
        by logic
      }
      by logic
    }
    let c = around_variable(F, v)
    have whole: plug(c, Var(v)) is F and D is steepness(c) { use context.variable(F, v)  by logic }
    have formula: is_real(plug(c, Var(v))) and read_once(plug(c, Var(v))) { only given, whole  by logic }
    have slope_is: forall y in assignment: change(F, v, y) == rate(c, y) {
      have ends: at(x(v), fix(y, v, true)) == 1 and at(x(v), fix(y, v, false)) == 0 {
        only value.fix
        by logic
      }
      have free: offset(c, fix(y, v, true)) == offset(c, fix(y, v, false))
          and rate(c, fix(y, v, true)) == rate(c, y) {
        only formula, cutoff.free(v, around = c, G = Var(v))
        by logic
      }
      only whole, ends, free, cutoff.affine(c, Var(v), fix(y, v, true)),
        cutoff.affine(c, Var(v), fix(y, v, false))
      by logic
    }
    only c, whole, formula, slope_is, context.steepness(around = c, G = Var(v)), context.rate(c, _)
    by linear
  }

proof of ro.second-derivative {
  let first = rises(around_variable(F, i))
  let second = rises(around_variable(influence(F, i), j))
  use formula.influence(F, i), formula.influence(influence(F, i), j)
  have twice: forall y in assignment:
      at(d(d(worth(F, point), x(i)), x(j)), y) == signed(first iff second, worth(D, y)) {
    by logic
  }
  have up_to_sign(fun y in assignment: at(d(d(worth(F, point), x(i)), x(j)), y), D) { only twice  by logic }
  by logic
}

claim ro.centred "The mean of any function times a centred variable"
  for e(assignment) in real, v in variable
  show E[e(point)*(x(v) - p(v))] == E[derivative(e, v, point)]*p(v)*(1 - p(v))
  proof {
    let w = fun y in assignment: e(y)*(at(x(v), y) - p(v))
    have halves: p(v)*E[w(fix(point, v, true))] + (1 - p(v))*E[w(fix(point, v, false))]
        == E[derivative(e, v, point)]*p(v)*(1 - p(v)) {
      pointwise at y
      have set: at(x(v), fix(y, v, true)) == 1 and at(x(v), fix(y, v, false)) == 0 { only value.fix }
      only set
      by arithmetic
    }
    only halves, mean.condition(w, v)
    by arithmetic
  }

proof of ro.covariance.any { only ro.centred(e, i), value.variable(i)  by arithmetic }

proof of ro.trivariance.any {
  let w = fun y in assignment: e(y)*(at(x(j), y) - p(j))
  let slant = fun y in assignment: derivative(e, i, y)
  have apart: E[x(i)*x(j)] == p(i)*p(j) { only nothing  by cutoff }
  have inner: E[derivative(w, i, point)] == E[slant(point)*(x(j) - p(j))] {
    pointwise at y
    have same: at(x(j), fix(y, i, true)) == at(x(j), y) == at(x(j), fix(y, i, false)) { use value.fix }
    only same
    by arithmetic
  }
  only apart, inner, ro.centred(w, i), ro.centred(slant, j), value.variable(i), value.variable(j)
  by arithmetic
}
