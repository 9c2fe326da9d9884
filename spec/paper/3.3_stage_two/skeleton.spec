rocheck 1

# The skeleton sigma', the map rho onto it, and why a trapped gate does little harm (§3.3.4, §3.4).

import graphs

# ---------------------------------------------------------------------------------------------
# Trapped gates and rho

claim ro.rho.gates "What rho does to gates, to variables and around a unary LIN gate" in graphs
  source "§3.3.4"
  for u, v in variable, a, b in node
  show meet_at(u, v, rho(g(u, v))) and rho(x(u)) is x(u)
    and (is_input(a, b) and is_lin(b) and is_unary(b) and not is_trapped(b) implies
      is_apex_child(rho(a), rho(b)))
    and (is_input(a, b) and is_trapped(b) implies rho(a) is rho(b) and rho(b) is rho(parent(b)))

claim ro.rho.onto "rho is onto sigma', and one-to-one on variables and untrapped LIN gates" in graphs
  source "§3.3.4"
  for a, b in node
  let is_kept(c in node) = (exists v in variable: c is x(v)) or (is_lin(c) and not is_trapped(c))
  show is_apex(rho(a)) and (is_apex(a) implies exists c in node: rho(c) is a)
    and (is_kept(a) and is_kept(b) and rho(a) is rho(b) implies a is b)

claim ro.rho.connected "What rho sends to one node is connected, and has one least deep member" in graphs
  source "§3.3.4"
  note "The least deep member is the node of sigma that names the node of sigma'."
  for a, b, c in node
  given rho(a) is rho(b)
  show (on_path(a, c, b) implies rho(c) is rho(a))
    and rho(rho(a)) is rho(a) and (b is rho(a) or deeper(b, rho(a)))

claim ro.sigma.layers "sigma' has the layers of a normal form, but its MUL gates may be wider"
  source "§3.3.4"
  parts ro.sigma.layers.alternate, ro.sigma.layers.wide

claim ro.sigma.layers.alternate "In sigma', LIN gates alternate with the other nodes" in graphs
  source "§3.3.4"
  for a, b in node, u in variable
  show is_apex(f) and is_lin(f) and is_apex(x(u)) and is_apex(parent(x(u)))
    and is_apex_child(x(u), parent(x(u))) and is_lin(parent(x(u)))
    and (is_apex(b) and is_apex_child(a, b) implies
      (is_lin(a) iff is_mul(b)) and (is_lin(b) iff not is_lin(a)))

claim ro.sigma.layers.wide "A MUL gate that takes in a trapped gate has more than two inputs" in graphs
  source "§3.3.4"
  for a in node
  given is_trapped(a)
  show is_mul(rho(a)) and exists b, c, e in node: b is not c and b is not e and c is not e
    and is_apex_child(b, rho(a)) and is_apex_child(c, rho(a)) and is_apex_child(e, rho(a))
  try f = "x1 * x2 * x3", a = parent(g(x1, x2))

claim ro.lemma13.lin-rho "A step of Lemma 13 that overlooks trapped gates" in graphs
  source "§3.4, Lemma 13, Case 3"
  note "rho sends a trapped gate to the very gate that it feeds."
  for a, b in node
  given is_lin(a) and is_input(a, b) and is_mul(b)
  show is_apex_child(rho(a), rho(b))
  expect refuted
  severity condition
  try f = "x1 * x2 * x3", a = parent(g(x1, x2)), b = g(x1, x3)

claim ro.lemma13.lin-rho.fixed "A LIN gate and the MUL gate that it feeds, in sigma'" in graphs
  source "§3.4, Lemma 13, Case 3"
  note "The repair sets the trapped gates apart. Either way the two nodes get one estimate of chi."
  for a, b in node
  given is_lin(a) and is_input(a, b) and is_mul(b)
  show if is_trapped(a) then rho(a) is rho(b) else is_apex_child(rho(a), rho(b))

# ---------------------------------------------------------------------------------------------
# The paths of G1 are those of sigma'

claim ro.g1.one-way "Depth in f, written for depth in sigma'" in graphs
  source "§3.3.4"
  note "The path may end low in a merged MUL gate, as deep in f as its start, or deeper."
  for u, v, y, z in variable
  given u is not v and y is not z and path1(u, v, y, z) and not path1(y, z, u, v)
  show deeper(g(u, v), g(y, z))
  expect refuted
  severity typo
  try f = "(x1 + x2)/2 * (x3 * x4)", u = x1, v = x2, y = x3, z = x4

claim ro.g1.one-way.fixed "A path of G1 with no way back leads from a deeper gate of sigma'" in graphs
  source "§3.3.4"
  note "The repair compares the gates in sigma', where the one feeds the other."
  for u, v, y, z in variable
  given u is not v and y is not z and path1(u, v, y, z) and not path1(y, z, u, v)
  show feeds(rho(g(u, v)), rho(g(y, z)))
  try f = "(x1 + x2)/2 * (x3 * x4)", u = x1, v = x2, y = x3, z = x4

claim ro.g1.mul-only "Equivalent pairs that meet apart have only MUL and unary gates between" in graphs
  source "§3.3.4"
  for u, v, y, z in variable, a in node
  given u is not v and y is not z and equivalent(u, v, y, z) and g(u, v) is not g(y, z)
  show is_mul(g(u, v)) and is_mul(g(y, z))
    and (is_lin(a) and on_path(g(u, v), a, g(y, z)) implies is_unary(a))
  try f = "x1 * x2 * x3", u = x1, v = x2, y = x1, z = x3

# ---------------------------------------------------------------------------------------------
# Lemma 12

claim ro.lemma12.chain "The chain of estimates in Lemma 12"
  source "§3.4, proof of Lemma 12"
  for gamma, r, t, y1, y2, z1, z2 in real
  given abs(r - t) <= 4*gamma
  given abs(y1 - r) <= 4*gamma or abs(y1 - t) <= 4*gamma
  given abs(y2 - r) <= 4*gamma or abs(y2 - t) <= 4*gamma
  show abs(r - y1) <= 8*gamma and abs(r - y2) <= 8*gamma and abs(y1 - y2) <= 16*gamma
    and (abs(z1 - y1) <= gamma and abs(z2 - y2) <= gamma implies abs(z1 - z2) <= 18*gamma)

claim ro.lemma12 "The quotients on the two sides of a trapped gate are close" in graphs
  source "§3.4, Lemma 12"
  for a in node
  given is_mul(g(i, j)) and is_input(g(i, j), a) and is_trapped(a)
  given is_input(a, g(i, k)) and is_mul(g(i, k))
  show abs(E(i, j) - E(i, k)) <= 18*gamma
  try f = "x3 * (0.0000000000001 + x1*x2/2)", i = x1, j = x2, k = x3, a = parent(g(x1, x2))

# =============================================================================================
# The proofs, with the lemmas that they need

claim ro.trapped.shape "A trapped gate is a unary LIN gate between two MUL gates" in graphs
  for a in node
  given is_trapped(a)
  show is_lin(a) and a is not f and is_mul(parent(a)) and is_unary(a)
    and exists b in node: is_input(b, a) and is_mul(b)
  proof {
    obtain r, s, t in variable where edge: unordered(r, s, t) and between(g(r, s), a, g(r, t)) {
      only given, ro.trapped.crossed(a)  by logic
    }
    only given, edge, ro.g1.unordered(a, r, s, t)
    unfold is_trapped, unordered
    by logic
  }
  try f = "x1 * x2 * x3", a = parent(g(x1, x2))

claim ro.apex.kinds "The nodes that are no apex are the trapped gates and the MUL gates below them" in graphs
  for a in node
  show is_apex(f) and (is_trapped(a) implies not is_apex(a))
    and (is_trapped(parent(a)) implies not is_apex(a))
    and (is_apex(a) or (is_trapped(a) and is_lin(a) and is_mul(parent(a)))
      or (is_mul(a) and is_trapped(parent(a))))
  proof {
    only ro.trapped.shape(a), ro.trapped.shape(f), ro.trapped.shape(parent(a)), tree.parent(f)
    unfold is_apex, is_unary
    by logic
  }

claim ro.rho.step "rho fixes an apex, and sends any other node where its parent goes" in graphs
  for a in node
  show is_apex(f) and rho(a) is (if is_apex(a) then a else rho(parent(a)))
  proof { only ro.apex.kinds(a)  unfold rho(a)  by logic }

claim ro.rho.least "rho gives the lowest apex at or above a node" in graphs
  for a in node
  show is_apex(rho(a)) and inside(a, rho(a))
    and forall b in node: is_apex(b) and inside(a, b) implies inside(rho(a), b)
  proof {
    induction on height(f) - height(a)
    only tree.distance(a), ih(parent(a)), ro.rho.step(a), tree.parent(a), tree.order
    by logic
  }

claim ro.rho.merged "Only MUL gates and trapped gates are merged, and into a MUL gate" in graphs
  for a in node
  show if is_mul(a) or is_trapped(a) then is_mul(rho(a)) else is_apex(a) and rho(a) is a
  proof {
    induction on height(f) - height(a)
    only ih(parent(a)), ro.rho.step(a), ro.apex.kinds(a), tree.distance(a)
    by logic
  }

claim ro.rho.below "What rho merges into a gate" in graphs
  for a, b in node
  given inside(a, b) and inside(b, rho(a))
  show rho(b) is rho(a)
  proof { only given, ro.rho.least(a), ro.rho.least(b), tree.order  by logic }

claim ro.rho.meet "rho sends the gate where two variables meet to where they meet in sigma'" in graphs
  for u, v in variable, a in node
  show meet_at(u, v, a) iff a is rho(g(u, v))
  proof { only ro.rho.least(g(u, v)), tree.holds(u, v, _), tree.order  by logic }

claim ro.rho.child "The inputs of a gate of sigma'" in graphs
  for a, b in node
  given is_apex(b)
  show is_apex_child(a, b) iff is_apex(a) and a is not f and rho(parent(a)) is b
  proof { only given, ro.rho.least(parent(a)), tree.parent(a), tree.order  unfold is_apex_child  by logic }

proof of ro.rho.gates {
  have meets: meet_at(u, v, rho(g(u, v))) { only ro.rho.meet(u, v, rho(g(u, v)))  by logic }
  only meets, ro.rho.step(x(u)), ro.rho.step(a), ro.rho.step(b), ro.apex.kinds(x(u)), ro.apex.kinds(a),
    ro.apex.kinds(b), ro.rho.child(a, b), tree.binary(b), tree.leaves
  by logic
}

proof of ro.rho.onto {
  only ro.rho.least(a), ro.rho.step(a), ro.rho.merged(a), ro.rho.merged(b), ro.apex.kinds(a),
    ro.apex.kinds(b),
    tree.binary(a), tree.binary(b), tree.leaves
  by logic
}

proof of ro.rho.connected {
  only given, ro.rho.least(a), ro.rho.least(b), ro.rho.below(a, c), ro.rho.below(b, c), ro.rho.step(rho(a)),
    tree.level(b, rho(a))
  by logic
}

proof of ro.sigma.layers.alternate {
  have leaf: is_apex(x(u)) and is_lin(parent(x(u))) and x(u) is not f and is_apex(parent(x(u))) {
    only ro.apex.kinds(x(u)), ro.apex.kinds(parent(x(u))), tree.binary(parent(x(u))), tree.layers,
      tree.leaves
    by logic
  }
  only leaf, ro.rho.step(parent(x(u))), ro.rho.child(x(u), parent(x(u))), ro.rho.child(a, b),
    ro.rho.merged(parent(a)), ro.apex.kinds(a), tree.binary(b), tree.layers
  by logic
}

proof of ro.sigma.layers.wide {
  obtain low in node where input: is_input(low, a) and is_mul(low) and is_mul(parent(a)) and a is not f
  obtain u in variable where held: inside(x(u), low) { only tree.variable(low)  by logic }
  have chain: feeds(low, parent(a)) and inside(x(u), parent(a)) {
    only input, held, tree.parent(a), tree.parent(low), tree.order  by logic
  }
  obtain v in variable where first: g(u, v) is low {
    only input, held, tree.binary(low), tree.split(low, u)  by logic
  }
  obtain w in variable where second: g(u, w) is parent(a) {
    only input, chain, tree.binary(parent(a)), tree.split(parent(a), u)  by logic
  }
  have meet: is_mul(rho(a)) and is_apex(rho(a))
    and rho(g(u, v)) is rho(a) and rho(g(u, w)) is rho(a) and rho(g(v, w)) is rho(a) {
    only given, input, chain, first, second, tree.triple(u, v, w), ro.rho.merged(a), ro.rho.least(a),
      ro.rho.step(a), ro.rho.step(low), ro.apex.kinds(a), ro.apex.kinds(low)
    by logic
  }
  have under: feeds(x(u), rho(a)) and feeds(x(v), rho(a)) and feeds(x(w), rho(a)) {
    only meet, ro.rho.holds(u, v), ro.rho.holds(u, w), tree.leaves  by logic
  }
  obtain b, c, e in node where inputs: is_apex_child(b, rho(a)) and is_apex_child(c, rho(a))
    and is_apex_child(e, rho(a)) and inside(x(u), b) and inside(x(v), c) and inside(x(w), e) {
    only meet, under, ro.sigma.input(u, rho(a)), ro.sigma.input(v, rho(a)), ro.sigma.input(w, rho(a))
    by logic
  }
  only meet, inputs, ro.sigma.apart(u, v, b, rho(a)), ro.sigma.apart(u, w, b, rho(a)),
    ro.sigma.apart(v, w, c, rho(a))
  by logic
}

claim ro.rho.holds "Two variables lie in the node of sigma' where they meet" in graphs
  for u, v in variable
  show is_apex(rho(g(u, v))) and inside(x(u), rho(g(u, v))) and inside(x(v), rho(g(u, v)))
    and (u is v or not is_unary(rho(g(u, v))))
  proof {
    only ro.rho.least(g(u, v)), tree.holds(u, v, rho(g(u, v))), tree.pair(u, v), ro.rho.merged(g(u, v)),
      tree.binary(rho(g(u, v)))
    by logic
  }

claim ro.sigma.reach "An apex that feeds a node lies in one of its apex-children" in graphs
  for a, b in node
  given is_apex(a) and feeds(a, b)
  show exists c in node: is_apex_child(c, b) and inside(a, c)
  proof {
    induction on height(b) - height(a)
    case is_apex_child(a, b) { witness a  only nothing  by logic }
    obtain e in node where next: between(a, e, b) and is_apex(e) { use given  unfold is_apex_child  by logic }
    obtain c in node where top: is_apex_child(c, b) and inside(e, c) {
      only next, ih(e, b), tree.height  by logic
    }
    witness c
    only next, top, tree.order
    by logic
  }

claim ro.sigma.input "Each variable of a gate of sigma' lies in one of its inputs" in graphs
  for u in variable, b in node
  given feeds(x(u), b)
  show exists c in node: is_apex_child(c, b) and inside(x(u), c)
  proof { only given, ro.apex.kinds(x(u)), ro.sigma.reach(x(u), b), tree.leaves  by logic }

claim ro.sigma.apart "Two variables meet at a gate of sigma' just if they lie in different inputs" in graphs
  for u, v in variable, b, a in node
  given is_apex(a) and is_apex_child(b, a) and inside(x(u), b)
  show inside(x(v), b) iff inside(x(v), a) and rho(g(u, v)) is not a
  proof {
    only given, ro.rho.least(g(u, v)), ro.rho.holds(u, v), tree.holds(u, v, a), tree.holds(u, v, b),
      tree.order
    unfold is_apex_child
    by logic
  }

proof of ro.lemma13.lin-rho.fixed {
  only given, ro.rho.step(a), ro.apex.kinds(a), tree.binary(a), ro.rho.least(b), ro.rho.child(a, rho(b))
  by logic
}

claim ro.g1.closed "No path of G1 enters the subformula of an apex" in graphs
  for u, v, y, z in variable, a in node
  given path1(u, v, y, z) and is_apex(a) and inside(g(y, z), a)
  show inside(g(u, v), a)
  proof {
    case inside(g(u, v), a) { only nothing  by logic }
    obtain r, s, t in variable where edge: unordered(r, s, t) and inside(g(r, s), a) and feeds(a, g(r, t)) {
      use ro.g1.enters(u, v, y, z, a)  by logic
    }
    have ends: distinct(r, s, t) and is_mul(g(r, s)) and is_mul(g(r, t)) {
      only edge, ro.g1.unordered(a, r, s, t)  unfold unordered  by logic
    }
    only given, edge, ends, ro.trapped.between(a, r, s, t), ro.trapped.between(parent(a), r, s, t),
      ro.apex.kinds(a), tree.binary(g(r, s)), tree.binary(g(r, t)), tree.parent(a), tree.layers, tree.order
    by logic
  }

claim ro.g1.descends "G1 has a path from a gate's apex down to it" in graphs
  for u, v, y, z in variable
  given u is not v and y is not z and g(u, v) is rho(g(y, z))
  show path1(u, v, y, z)
  proof {
    induction on height(f) - height(g(y, z))
    case is_apex(g(y, z)) { only given, ro.rho.step(g(y, z)), ro.g1.up(u, v, y, z)  by logic }
    have trapped: is_trapped(parent(g(y, z))) and g(y, z) is not f {
      use ro.apex.kinds(g(y, z)), ro.trapped.shape(g(y, z)), tree.pair(y, z)  by logic
    }
    obtain r, s, t, w in variable where around: is_mul(g(r, s)) and is_mul(g(t, w)) and path1(t, w, r, s)
      and is_input(g(r, s), parent(g(y, z))) and is_input(parent(g(y, z)), g(t, w)) {
      only trapped  unfold is_trapped  by logic
    }
    have same: g(r, s) is g(y, z) and r is not s and t is not w and rho(g(t, w)) is rho(g(y, z)) {
      only trapped, around, ro.trapped.shape(parent(g(y, z))), ro.rho.gates(y, z, g(y, z), parent(g(y, z))),
        tree.pair(r, s), tree.pair(t, w), tree.leaves
      unfold is_unary
      by logic
    }
    only given, trapped, around, same, ih(u, v, t, w), tree.distance(g(y, z)), tree.distance(parent(g(y, z))),
      ro.g1.up(r, s, y, z), ro.g1.join(u, v, t, w, r, s), ro.g1.join(u, v, r, s, y, z)
    by logic
  }

claim ro.g1.paths "G1 has a path just where the one gate feeds or is the other in sigma'" in graphs
  for u, v, y, z in variable
  given u is not v and y is not z
  show path1(u, v, y, z) iff inside(g(u, v), rho(g(y, z)))
  proof {
    obtain w in variable where top: w is not y and g(y, w) is rho(g(y, z)) {
      only given, ro.rho.holds(y, z), tree.split(rho(g(y, z)), y)  by logic
    }
    only given, top, ro.rho.least(g(y, z)), ro.g1.closed(u, v, y, z, rho(g(y, z))), ro.g1.up(u, v, y, w),
      ro.g1.descends(y, w, y, z), ro.g1.join(u, v, y, w, y, z)
    by logic
  }

claim ro.g1.equivalent "Two pairs are equivalent just if they meet at one gate of sigma'" in graphs
  for u, v, y, z in variable
  given u is not v and y is not z
  show equivalent(u, v, y, z) iff rho(g(u, v)) is rho(g(y, z))
  proof {
    only given, ro.g1.paths(u, v, y, z), ro.g1.paths(y, z, u, v), ro.rho.least(g(u, v)),
      ro.rho.least(g(y, z)),
      tree.order
    by logic
  }

proof of ro.g1.one-way.fixed {
  only given, ro.g1.paths(u, v, y, z), ro.g1.paths(y, z, u, v), ro.rho.least(g(u, v)), ro.rho.least(g(y, z))
  by logic
}

proof of ro.g1.mul-only {
  have same: rho(g(u, v)) is rho(g(y, z)) { only given, ro.g1.equivalent(u, v, y, z)  by logic }
  have mul: is_mul(g(u, v)) and is_mul(g(y, z)) and is_mul(rho(g(u, v))) {
    only given, same, ro.rho.merged(g(u, v)), ro.rho.merged(g(y, z)), ro.trapped.shape(g(u, v)),
      ro.trapped.shape(g(y, z)), tree.pair(u, v), tree.pair(y, z)
    by logic
  }
  only same, mul, ro.rho.connected(g(u, v), g(y, z), a), ro.rho.merged(a), ro.trapped.shape(a),
    tree.binary(a)
  by logic
}

proof of ro.lemma12.chain { by linear }

claim ro.g0.near "MUL gates with no edge between have nearly one chi" in graphs
  for u, v, w in variable
  given is_mul(g(u, v)) and is_mul(g(u, w)) and inside(g(u, v), g(u, w))
  show G0(u, v, w) or abs(chi(g(u, v)) - chi(g(u, w))) <= 4*gamma
  proof {
    have apart: u is not v and u is not w {
      only given, tree.pair(u, v), tree.pair(u, w), tree.leaves  by logic
    }
    only given, apart, has_findings(u, v, w), ro.finding.complete(u, v, w)
    by linear
  }

claim ro.unordered.near "A MUL gate between two unordered gates has nearly the chi of one of them" in graphs
  for a in node
  given unordered(i, j, k) and is_mul(a) and inside(g(i, j), a) and inside(a, g(i, k))
  show abs(chi(g(i, j)) - chi(g(i, k))) <= 4*gamma
    and (abs(chi(a) - chi(g(i, j))) <= 4*gamma or abs(chi(a) - chi(g(i, k))) <= 4*gamma)
  proof {
    obtain w in variable where meets: g(i, w) is a {
      only given, tree.holds(i, j, a), tree.binary(a), tree.split(a, i)  by logic
    }
    have mul: is_mul(g(i, j)) and is_mul(g(i, k)) { only given, ro.g1.unordered(a, i, j, k)  by logic }
    have silent: not G0(i, j, k) and not (G0(i, j, w) and G0(i, w, k)) and feeds(g(i, j), g(i, k)) {
      only given, pairs.steps(G0, i, j, k), pairs.steps(G0, i, j, w), pairs.steps(G0, i, w, k),
        pairs.join(G0, i, j, i, w, i, k)
      unfold unordered
      by logic
    }
    only given, meets, mul, silent, ro.g0.near(i, j, k), ro.g0.near(i, j, w), ro.g0.near(i, w, k)
    by linear
  }
  try f = "x1 * x2 * x3", i = x1, j = x2, k = x3, a = g(x1, x2)

proof of ro.lemma12 {
  obtain r, s, t in variable where edge: unordered(r, s, t) and between(g(r, s), a, g(r, t)) {
    only given, ro.trapped.crossed(a)  by logic
  }
  have shape: distinct(r, s, t) and is_unary(a) {
    only given, edge, ro.trapped.shape(a)  unfold unordered  by logic
  }
  have order: inside(g(r, s), g(i, j)) and inside(g(i, j), g(r, t))
    and inside(g(r, s), g(i, k)) and inside(g(i, k), g(r, t)) {
    only given, edge, shape, tree.unary(a, g(i, j), g(r, s)), tree.parent(a), tree.parent(g(i, j)),
      tree.order
    by logic
  }
  only given, edge, shape, order, ro.unordered.near(g(i, j), r, s, t), ro.unordered.near(g(i, k), r, s, t),
    ro.quotient.estimate(i, j), ro.quotient.estimate(i, k)
  by linear
}

claim ro.lemma12.nodes "Lemma 12, for the gates themselves" in graphs
  for a, b in node
  given is_trapped(a) and is_input(b, a)
  show abs(chi(b) - chi(parent(a))) <= 18*gamma
  proof {
    have shape: is_mul(b) and is_mul(parent(a)) and a is not f {
      only given, ro.trapped.shape(a)  unfold is_unary  by logic
    }
    obtain u in variable where holds: inside(x(u), b) { only tree.variable(b)  by logic }
    have above: feeds(b, parent(a)) and inside(x(u), parent(a)) {
      only given, shape, holds, tree.parent(a), tree.parent(b), tree.order  by logic
    }
    obtain v in variable where lower: v is not u and g(u, v) is b {
      only shape, holds, tree.binary(b), tree.split(b, u)  by logic
    }
    obtain w in variable where upper: w is not u and g(u, w) is parent(a) {
      only shape, above, tree.binary(parent(a)), tree.split(parent(a), u)  by logic
    }
    only given, shape, lower, upper, ro.lemma12(a, u, v, w), ro.quotient.estimate(u, v),
      ro.quotient.estimate(u, w)
    by linear
  }
  try f = "x1 * x2 * x3", a = parent(g(x1, x2)), b = g(x1, x2)
