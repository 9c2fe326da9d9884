rocheck 1

# The graphs G0 and G1, and what their paths say of the tree (§3.3.4).

import depth_tests

# The standing assumption from §3.3.4 on. G0 is any graph that has the learner's findings and whose
# edges all lead from a deeper gate. That covers the paper's G0 wherever it meets the assumption,
# whatever is done about a zero divisor, and it covers the learner's always (ro.finding.sound).
context graphs in testing
  for G0(variable, variable, variable) in bool
  given has_findings: forall u, v, w in variable: finding(u, v, w) implies G0(u, v, w)
  given leads_up: forall u, v, w in variable: G0(u, v, w) implies
    distinct(u, v, w) and deeper(g(u, v), g(u, w))

  opaque def G1(u, v, w in variable) = G0(u, v, w) or (distinct(u, v, w) and not has_path(G0, u, w, u, v))
  opaque def path1(u, v, y, z in variable) = has_path(G1, u, v, y, z)
  def equivalent(u, v, y, z in variable) = path1(u, v, y, z) and path1(y, z, u, v)
  # g(u, v) feeds g(u, w), but G0 does not show it.
  opaque def unordered(u, v, w in variable) =
    distinct(u, v, w) and feeds(g(u, v), g(u, w)) and not has_path(G0, u, v, u, w)

  opaque def is_trapped(a in node) = is_lin(a) and
    exists u, v in variable: is_mul(g(u, v)) and is_input(g(u, v), a) and
      exists y, z in variable: is_mul(g(y, z)) and is_input(a, g(y, z)) and equivalent(u, v, y, z)

  # sigma' comes from sigma by contracting the wires into and out of each trapped gate. Each of its
  # nodes is named here by the topmost node that goes into it, its apex, whose type it has. So alpha
  # is the identity, and `feeds` and `inside` mean the same in both skeletons.
  opaque def is_apex(a in node) = not is_trapped(a) and not is_trapped(parent(a))
  opaque def rho(a in node) in node decreasing(height(f) - height(a)) =
    if a is f or is_apex(a) then a else rho(parent(a)) latex "\rho(#1)"
  # Where b is an apex too, this says that a immediately feeds b in sigma'.
  opaque def is_apex_child(a, b in node) =
    is_apex(a) and feeds(a, b) and forall c in node: between(a, c, b) implies not is_apex(c)
  # a is Gamma'_uv, where x(u) and x(v) meet in sigma'.
  def meet_at(u, v in variable, a in node) = is_apex(a) and inside(x(u), a) and inside(x(v), a) and
    forall b in node: is_apex(b) and inside(x(u), b) and inside(x(v), b) implies inside(a, b)

  try G0 = finding
  # A bias so small that its gate is trapped.
  try f = "(x1 + x2)/2 * (0.0000000000001 + x3*x4/2)"
end

# ---------------------------------------------------------------------------------------------
# Upward paths

claim ro.g1.edge "G1 has every edge that does not lead down" in graphs
  source "§3.3.4"
  note "From here on every edge of G0 is taken to lead upward. The paper gets that from ro.quotient.sound,"
    "which is false. With its repair, it holds: see ro.finding.sound."
  given deeper(g(i, j), g(i, k)) or g(i, j) is g(i, k)
  show G1(i, j, k)

claim ro.g1.same-gate "Pairs that meet at one gate are equivalent" in graphs
  source "§3.3.4"
  for u, v, y, z in variable
  given u is not v and y is not z and g(u, v) is g(y, z)
  show equivalent(u, v, y, z)

# =============================================================================================
# The proofs, with the lemmas that they need

claim ro.g0.feeds "An edge of G0 leads to a gate above" in graphs
  show forall r, s, t in variable: G0(r, s, t) implies feeds(g(r, s), g(r, t))
  proof { only leads_up(r, s, t), ro.triple.first(r, s, t)  by logic }

proof of ro.g1.edge {
  have up: forall r, s, t in variable: G0(r, s, t) implies feeds(g(r, s), g(r, t)) {
    only ro.g0.feeds  by logic
  }
  only given, pairs.climbs(G0, i, k, i, j), tree.level(g(i, k), g(i, j))
  unfold G1
  by logic
}

claim ro.g1.join "Paths of G1 can be joined" in graphs
  for u, v, r, s, y, z in variable
  given path1(u, v, r, s) and path1(r, s, y, z)
  show path1(u, v, y, z)
  proof { only given, pairs.join(G1, u, v, r, s, y, z)  unfold path1  by logic }

claim ro.g1.step "One step up is a path of G1" in graphs
  for u, v, w in variable
  given u is not v and inside(g(u, v), g(u, w))
  show path1(u, v, u, w) and path1(u, v, w, u)
  proof {
    have edge: v is w or G1(u, v, w) {
      only given, ro.g1.edge(u, v, w), tree.level(g(u, v), g(u, w)), tree.pair(u, v), tree.pair(u, w),
        tree.leaves
      by logic
    }
    only edge, pairs.steps(G1, u, v, w), pairs.steps(G1, u, w, w), pairs.join(G1, u, v, u, w, w, u)
    unfold path1
    by logic
  }

claim ro.g1.up "G1 has a path to every gate at or above a pair's own" in graphs
  for u, v, y, z in variable
  given u is not v and inside(g(u, v), g(y, z))
  show path1(u, v, y, z)
  proof {
    have gate: y is not z and (g(u, y) is g(y, z) or g(u, z) is g(y, z)) {
      only given, tree.holds(u, v, g(y, z)), tree.pair(y, z), tree.meet, tree.order, tree.leaves  by logic
    }
    only given, gate, tree.pair(u, y), tree.pair(u, z), tree.pair(y, z), tree.pair(u, u),
      ro.g1.step(u, v, y), ro.g1.step(y, u, z), ro.g1.join(u, v, y, u, y, z),
      ro.g1.step(u, v, z), ro.g1.step(z, u, y), ro.g1.join(u, v, z, u, y, z)
    by logic
  }

proof of ro.g1.same-gate { only given, ro.g1.up(u, v, y, z), ro.g1.up(y, z, u, v)  by logic }

# ---------------------------------------------------------------------------------------------
# Downward edges. G1 has one just where G0 leaves two gates unordered.

claim ro.g1.enters "A path of G1 can enter a subformula only where G0 is silent" in graphs
  for u, v, y, z in variable, a in node
  given path1(u, v, y, z) and inside(g(y, z), a) and not inside(g(u, v), a)
  show exists r, s, t in variable: unordered(r, s, t) and inside(g(r, s), a) and feeds(a, g(r, t))
  proof {
    have symmetric: forall r, s in variable: g(r, s) is g(s, r) { only tree.pair(r, s)  by logic }
    obtain r, t, s in variable where edge: G1(r, t, s) and not inside(g(r, t), a) and inside(g(r, s), a) {
      only given, symmetric, pairs.leaves(G1, fun r, s in variable: not inside(g(r, s), a), u, v, y, z)
      unfold path1
      by logic
    }
    have down: feeds(a, g(r, t)) and feeds(g(r, s), g(r, t)) and not feeds(g(r, t), g(r, s)) {
      only edge, tree.holds(r, s, a), tree.holds(r, t, g(r, t)), tree.order  by logic
    }
    witness r, s, t
    only edge, down, leads_up(r, t, s), ro.triple.first(r, t, s)
    unfold G1, unordered
    by logic
  }
  try f = "x1 * x2 * x3", u = x1, v = x3, y = x1, z = x2, a = g(x1, x2)

claim ro.g1.unordered "Gates that G0 leaves unordered are MUL gates with unary LIN gates between" in graphs
  for a in node
  given unordered(i, j, k)
  show is_mul(g(i, j)) and is_mul(g(i, k)) and path1(i, k, i, j)
    and (between(g(i, j), a, g(i, k)) and is_lin(a) implies is_unary(a))
  proof {
    have typed: forall r, s, t in variable: type_test(r, s, t) implies G0(r, s, t) {
      only has_findings(r, s, t)  unfold finding  by linear
    }
    only given, typed, pairs.larger(type_test, G0, i, j, i, k), ro.triple.first(i, j, k),
      ro.type.residual(a, i, j, k), tree.binary(a), pairs.steps(G1, i, k, j)
    unfold unordered, path1, G1
    by logic
  }
  try f = "x1 * x2 * x3"

claim ro.trapped.between "Every LIN gate between two unordered gates is trapped" in graphs
  for a in node
  given unordered(i, j, k) and between(g(i, j), a, g(i, k)) and is_lin(a)
  show is_trapped(a)
  proof {
    obtain b in node where input: is_input(b, a) and inside(g(i, j), b) {
      only given, tree.child(g(i, j), a)  by logic
    }
    have around: is_mul(b) and is_mul(parent(a)) and is_input(a, parent(a)) and inside(parent(a), g(i, k))
      and inside(x(i), b) and inside(x(i), parent(a)) and inside(g(i, j), parent(a)) and inside(b, g(i, k)) {
      only given, input, tree.pair(i, j), tree.fed(x(i), b), tree.parent(a), tree.parent(b), tree.layers,
        tree.order
      by logic
    }
    obtain v in variable where low: v is not i and g(i, v) is b {
      only around, tree.binary(b), tree.split(b, i)  by logic
    }
    obtain w in variable where high: w is not i and g(i, w) is parent(a) {
      only around, tree.binary(parent(a)), tree.split(parent(a), i)  by logic
    }
    have down: path1(i, k, i, j) { only given, ro.g1.unordered(a, i, j, k)  by logic }
    have same: equivalent(i, v, i, w) {
      only input, around, low, high, down, ro.g1.step(i, v, k), ro.g1.step(i, w, k), ro.g1.step(i, j, v),
        ro.g1.step(i, j, w), ro.g1.join(i, k, i, j, i, v), ro.g1.join(i, k, i, j, i, w),
        ro.g1.join(i, v, i, k, i, w), ro.g1.join(i, w, i, k, i, v)
      by logic
    }
    only given, input, around, low, high, same
    unfold is_trapped
    by logic
  }
  try f = "x1 * x2 * x3", i = x1, j = x2, k = x3, a = parent(g(x1, x2))

claim ro.trapped.crossed "Every trapped gate lies between two unordered gates" in graphs
  for a in node
  given is_trapped(a)
  show exists r, s, t in variable: unordered(r, s, t) and between(g(r, s), a, g(r, t))
  proof {
    obtain u, v, y, z in variable where around:
      is_lin(a) and is_input(g(u, v), a) and is_input(a, g(y, z)) and path1(y, z, u, v)
    have outside: feeds(g(u, v), a) and not inside(g(y, z), g(u, v)) {
      only around, tree.parent(a), tree.parent(g(u, v)), tree.order  by logic
    }
    obtain r, s, t in variable where edge:
      unordered(r, s, t) and inside(g(r, s), g(u, v)) and feeds(g(u, v), g(r, t)) {
      only around, outside, ro.g1.enters(y, z, u, v, g(u, v))  by logic
    }
    have mul: is_mul(g(r, t)) {
      only edge, ro.g1.unordered(a, r, s, t)  unfold unordered  by logic
    }
    witness r, s, t
    only around, outside, edge, mul, tree.input(g(u, v), a, g(r, t)), tree.binary(g(r, t)), tree.order
    by logic
  }
  try f = "x1 * x2 * x3", a = parent(g(x1, x2))
