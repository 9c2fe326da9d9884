rocheck 1

# The canonical form of a subformula does not depend on how the LIN parameters are set (§3.4).
#
# The proof walks down two settings of one skeleton together. At each step the second formula is
# a multiple of the first, but for a constant term, and the factors make up the ratio of the two K.

import normal_form

# Two contexts reach their holes by the same turns.
def same_place(one, two in Context) in bool =
  match one
    case Hole: two is Hole
    case MulLeft(c, b): match two case MulLeft(c2, b2): same_place(c, c2) case _: false end
    case MulRight(a, c): match two case MulRight(a2, c2): same_place(c, c2) case _: false end
    case LinInput(w, c, r): match two case LinInput(w2, c2, r2): same_place(c, c2) case _: false end
    case LinRest(w, a, c): match two case LinRest(w2, a2, c2): same_place(c, c2) case _: false end
  end

# E[df/dg] * g
def canonical_form(around in Context, G in Formula, y in assignment) = E[rate(around, point)] * worth(G, y)

claim ro.canonical.unique "Two settings that give one function have the same canonical forms"
  source "§3.4"
  note "Both are in normal form, as the paper assumes from §3.3 on."
  for one, two in Context, G, G2 in Formula
  let F = plug(one, G)
  let F2 = plug(two, G2)
  given first: is_real(F) and read_once(F) and in_normal_form(F)
  given second: is_real(F2) and read_once(F2) and in_normal_form(F2)
  given corresponding: skeleton_of(F) is skeleton_of(F2) and same_place(one, two) and is_node(one)
  given equal: forall y in assignment: worth(F2, y) == worth(F, y)
  show canonical_form(one, G, point) == canonical_form(two, G2, point)
    and canonical_form(Hole, F, point) == worth(F, point)
  try f = "a*b*c", G = Lin2(0.2, 0.1, 0.2, Var(a), Var(b)), G2 = Lin2(0.4, 0.2, 0.4, Var(a), Var(b)),
    one = LinInput(-0.8, MulLeft(Hole, Lin1(0, 0.3, Var(c))), Const(0.9)),
    two = LinInput(-0.2, MulLeft(Hole, Lin1(0, 0.6, Var(c))), Const(0.9))

# =============================================================================================
# The proofs, with the lemmas that they need

def rate_at_means(around in Context) = at_means(plug(around, Const(1))) - at_means(plug(around, Const(0)))

# What the walk keeps true of the two formulas.
opaque def twins(F, F2 in Formula) =
  skeleton_of(F) is skeleton_of(F2) and read_once(F) and layered(F2) and varies_below(F2)
# F2 is s*F.
opaque def multiple(F, F2 in Formula, s in real) = forall y in assignment: worth(F2, y) == s * worth(F, y)
# F2 is s*F plus a constant.
opaque def parallel(F, F2 in Formula, s in real) =
  forall y, z in assignment: worth(F2, y) - worth(F2, z) == s * (worth(F, y) - worth(F, z))

claim unique.uses "A formula has the variables of its skeleton"
  for F in Formula, v in variable
  show uses(skeleton_of(F), v) == uses(F, v)
  proof { induction on F  by logic }

claim unique.splice "The halves of two settings take their values separately"
  for a, b, a2, b2 in Formula, y, z in assignment
  given twins(a, a2) and twins(b, b2) and disjoint(a, b)
  let mixed = spliced(a, y, z)
  show worth(a, mixed) == worth(a, y) and worth(a2, mixed) == worth(a2, y)
    and worth(b, mixed) == worth(b, z) and worth(b2, mixed) == worth(b2, z)
  try f = "u*v", a = Var(u), a2 = a, b = Lin1(0, 1, Var(v)), b2 = Lin1(1, -1, Var(v))
  proof {
    unfold twins
    use unique.uses(_, _), formula.separate(a, a, b, y, z), formula.separate(a, a2, b2, y, z)
    by logic
  }

claim unique.multiple "A multiple is parallel, and has that multiple of the mean"
  for F, F2 in Formula, s in real
  given twins(F, F2) and multiple(F, F2, s)
  show parallel(F, F2, s) and at_means(F2) == s * at_means(F)
  try f = "u", F = Lin1(0, 1, Var(u)), s = 1/2, F2 = Lin1(0, s, Var(u))
  proof {
    have each: forall y in assignment: worth(F2, y) == s * worth(F, y) { unfold multiple  by linear }
    have parallel(F, F2, s) { only each  unfold parallel  by linear }
    have read_once(F) and read_once(F2) { use unique.uses(_, _)  unfold twins  by logic }
    have E[worth(F2, point)] == s * E[worth(F, point)] { pointwise at y  only each(y) }
    use cutoff.mean(F), cutoff.mean(F2)
    by arithmetic
  }

claim unique.mul "Parallel products have proportional factors"
  for a, b, a2, b2 in Formula, s in real
  given two: twins(Mul(a, b), Mul(a2, b2))
  given alike: parallel(Mul(a, b), Mul(a2, b2), s)
  show exists s1, s2 in real:
    twins(a, a2) and twins(b, b2) and multiple(a, a2, s1) and multiple(b, b2, s2) and s1 * s2 == s
  try f = "u*v", a = Lin1(0, 1, Var(u)), a2 = Lin1(0, s, Var(u)), b = Lin1(1, -1, Var(v)), b2 = b, s = 1/2
  proof {
    have halves: twins(a, a2) and twins(b, b2) and disjoint(a, b) {
      only two, formula.halves(Mul(a, b), a, b, 0)  unfold twins  by logic
    }
    have moving: varies(a2) and varies(b2) { only two  unfold twins  by logic }
    have gap: forall y, z in assignment: worth(Mul(a2, b2), y) - worth(Mul(a2, b2), z)
      == s * (worth(Mul(a, b), y) - worth(Mul(a, b), z)) { only alike  unfold parallel  by linear }
    obtain y1, y2, z1, z2 in assignment where differ:
      worth(a2, y1) != worth(a2, y2) and worth(b2, z1) != worth(b2, z2) {
      only moving
      unfold varies
      by logic
    }
    let s1 = s * (worth(b, z1) - worth(b, z2)) / (worth(b2, z1) - worth(b2, z2))
    let s2 = s * (worth(a, y1) - worth(a, y2)) / (worth(a2, y1) - worth(a2, y2))
    have left: forall y in assignment: worth(a2, y) == s1 * worth(a, y) {
      only s1, differ, gap(spliced(a, y, z1), spliced(a, y, z2)),
        unique.splice(a, b, a2, b2, y, z1), unique.splice(a, b, a2, b2, y, z2)
      by arithmetic
    }
    have right: forall z in assignment: worth(b2, z) == s2 * worth(b, z) {
      only s2, differ, gap(spliced(a, y1, z), spliced(a, y2, z)),
        unique.splice(a, b, a2, b2, y1, z), unique.splice(a, b, a2, b2, y2, z)
      by arithmetic
    }
    have whole: s1 * s2 == s { only s2, differ, left(y1), left(y2)  by arithmetic }
    witness s1, s2
    only halves, left, right, whole
    unfold multiple
    by arithmetic
  }

claim unique.input "Parallel inputs of LIN gates are proportional"
  for F, F2 in Formula, s in real
  given two: twins(F, F2) and not is_list(F2)
  given alike: parallel(F, F2, s)
  show multiple(F, F2, s)
  try f = "u", F = Var(u), F2 = F, s = 1
  proof {
    case F2 is Var(v) {
      have same: F is Var(v) { only two  unfold twins, skeleton_of(F)  by logic }
      obtain y in assignment where true
      have gap: worth(F2, fix(y, v, true)) - worth(F2, fix(y, v, false))
        == s * (worth(F, fix(y, v, true)) - worth(F, fix(y, v, false))) {
        only alike
        unfold parallel
        by linear
      }
      have one: s == 1 { only same, gap, value.fix  by logic }
      only same, one
      unfold multiple
      by logic
    }
    case F2 is Mul(a2, b2) {
      obtain a, b in Formula where same: F is Mul(a, b) { only two  unfold twins, skeleton_of(F)  by logic }
      obtain s1, s2 in real where factors: multiple(a, a2, s1) and multiple(b, b2, s2) and s1 * s2 == s {
        use unique.mul(a, b, a2, b2, s)
        by logic
      }
      have each: forall y in assignment: worth(F2, y) == s * worth(F, y) {
        have both: worth(a2, y) == s1 * worth(a, y) and worth(b2, y) == s2 * worth(b, y) {
          only factors  unfold multiple  by linear
        }
        only same, both, factors
        by arithmetic
      }
      only each
      unfold multiple
      by arithmetic
    }
    only two
    by arithmetic
  }

claim unique.lin "Parallel LIN gates have parallel parts"
  for w, w2, s in real, a, b, a2, b2 in Formula
  given two: twins(Lin(w, a, b), Lin(w2, a2, b2))
  given alike: parallel(Lin(w, a, b), Lin(w2, a2, b2), s)
  show w2 != 0 and twins(a, a2) and twins(b, b2) and multiple(a, a2, s*w/w2) and parallel(b, b2, s)
  try f = "u", a = Var(u), a2 = a, b = Const(0), b2 = Const(1/2), w = 1, s = 1/2, w2 = s
  proof {
    have halves: twins(a, a2) and twins(b, b2) and disjoint(a, b) and w2 != 0 and not is_list(a2) {
      only two, formula.halves(Lin(w, a, b), a, b, w)  unfold twins  by logic
    }
    have gap: forall y, z in assignment: worth(Lin(w2, a2, b2), y) - worth(Lin(w2, a2, b2), z)
      == s * (worth(Lin(w, a, b), y) - worth(Lin(w, a, b), z)) { only alike  unfold parallel  by linear }
    have first: forall y, z in assignment: worth(a2, y) - worth(a2, z)
        == s*w/w2 * (worth(a, y) - worth(a, z)) {
      only halves, gap(y, spliced(a, z, y)), unique.splice(a, b, a2, b2, z, y)
      by arithmetic
    }
    have later: forall y, z in assignment: worth(b2, y) - worth(b2, z) == s * (worth(b, y) - worth(b, z)) {
      only halves, gap(y, spliced(a, y, z)), unique.splice(a, b, a2, b2, y, z)
      by arithmetic
    }
    only halves, first, later, unique.input(a, a2, s*w/w2)
    unfold parallel
    by arithmetic
  }

claim unique.walk "Down any path, the canonical forms keep the ratio of the wholes"
  for one, two in Context, G, G2 in Formula, s in real, y in assignment
  let F = plug(one, G)
  let F2 = plug(two, G2)
  given place: same_place(one, two)
  given is_node(one) and twins(F, F2) and parallel(F, F2, s) and (one is Hole implies multiple(F, F2, s))
  show rate_at_means(two) * worth(G2, y) == s * rate_at_means(one) * worth(G, y)
  try f = "u", G = Var(u), G2 = G, one = LinInput(1, Hole, Const(0)), s = 1/2,
    two = LinInput(s, Hole, Const(s))
  proof {
    induction on one
    by arithmetic
    case one is Hole {
      have two is Hole { only place  by logic }
      have multiple(G, G2, s) { by logic }
      have worth(G2, y) == s * worth(G, y) { unfold multiple  by linear }
    }
    case one is MulLeft(c, b) {
      obtain c2 in Context, b2 in Formula where shape: two is MulLeft(c2, b2) { only place  by logic }
      let a = plug(c, G)
      let a2 = plug(c2, G2)
      obtain s1, s2 in real where halves:
        twins(a, a2) and twins(b, b2) and multiple(a, a2, s1) and multiple(b, b2, s2) and s1 * s2 == s {
        only given, shape, a, a2, unique.mul(a, b, a2, b2, s)  by logic
      }
      have below: rate_at_means(c2) * worth(G2, y) == s1 * rate_at_means(c) * worth(G, y) {
        only given, shape, a, a2, halves, unique.multiple(a, a2, s1), ih(c, c2, G, G2, s1, y)  by linear
      }
      only shape, halves, below, unique.multiple(b, b2, s2)
    }
    case one is MulRight(a, c) {
      obtain a2 in Formula, c2 in Context where shape: two is MulRight(a2, c2) { only place  by logic }
      let b = plug(c, G)
      let b2 = plug(c2, G2)
      obtain s1, s2 in real where halves:
        twins(a, a2) and twins(b, b2) and multiple(a, a2, s1) and multiple(b, b2, s2) and s1 * s2 == s {
        only given, shape, b, b2, unique.mul(a, b, a2, b2, s)  by logic
      }
      have below: rate_at_means(c2) * worth(G2, y) == s2 * rate_at_means(c) * worth(G, y) {
        only given, shape, b, b2, halves, unique.multiple(b, b2, s2), ih(c, c2, G, G2, s2, y)  by linear
      }
      only shape, halves, below, unique.multiple(a, a2, s1)
    }
    case one is LinInput(w, c, b) {
      obtain w2 in real, c2 in Context, b2 in Formula where shape: two is LinInput(w2, c2, b2) {
        only place  by logic
      }
      have below: w2 != 0 and rate_at_means(c2) * worth(G2, y) == s*w/w2 * rate_at_means(c) * worth(G, y) {
        only given, shape, unique.lin(w, w2, s, plug(c, G), b, plug(c2, G2), b2),
          unique.multiple(plug(c, G), plug(c2, G2), s*w/w2), ih(c, c2, G, G2, s*w/w2, y)
        by linear
      }
      only shape, below
    }
    case one is LinRest(w, a, c) {
      obtain w2 in real, a2 in Formula, c2 in Context where shape: two is LinRest(w2, a2, c2) {
        only place  by logic
      }
      have below: rate_at_means(c2) * worth(G2, y) == s * rate_at_means(c) * worth(G, y) {
        only given, shape, unique.lin(w, w2, s, a, plug(c, G), a2, plug(c2, G2)), ih(c, c2, G, G2, s, y)
        by linear
      }
      only shape, below
    }
  }

claim unique.mean-rate "K is the derivative at the means" in subformula
  show E[rate(around, point)] == rate_at_means(around)
  proof {
    only context.apart(0), context.apart(1), cutoff.mean(plug(around, Const(0))),
      cutoff.mean(plug(around, Const(1)))
    by arithmetic
  }

proof of ro.canonical.unique {
  have output: E[rate(Hole, point)] == 1 { pointwise  only nothing  by arithmetic }
  have start: twins(F, F2) and multiple(F, F2, 1) { unfold twins, multiple  by linear }
  only given, output, start, unique.multiple(F, F2, 1), unique.walk(one, two, G, G2, 1, point),
    unique.mean-rate(around = one, G = G), unique.mean-rate(around = two, G = G2)
  by arithmetic
}
