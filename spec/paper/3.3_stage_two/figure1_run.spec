rocheck 1

# A run of Figure 1 (§3.3.4), and what becomes of its graph G. Its family F is in figure1.spec.

import skeleton

# Iteration t chooses the component H(t, _, _), and in it the pair {one(t), other(t)}. Time t is just after it.
context choices in graphs
  for H(int, variable, variable) in bool, one(int), other(int) in variable

  opaque def in_G(t in int, u, v in variable) = u is not v and forall r in 1..t: not H(r, u, v)
  def G_edge(t in int, u, v, w in variable) = G1(u, v, w) and in_G(t, u, v) and in_G(t, u, w)
  opaque def G_path(t in int, u, v, y, z in variable) =
    has_path(fun r, s, w in variable: G_edge(t, r, s, w), u, v, y, z)
  # {u, v} lies in the strongly connected component of G that holds {y, z}.
  opaque def in_component(t in int, y, z, u, v in variable) =
    in_G(t, u, v) and G_path(t, u, v, y, z) and G_path(t, y, z, u, v)
  # {y, z} is a vertex of G, and no edge enters its component.
  opaque def is_source(t in int, y, z in variable) = in_G(t, y, z) and forall u, v, w in variable:
    G_edge(t, u, v, w) and in_component(t, y, z, u, w) implies in_component(t, y, z, u, v)
end

# Any first `steps` iterations of the loop, with any choices that the figure allows.
context run in choices
  for steps in natural
  given source: forall t in 1..steps: is_source(t - 1, one(t), other(t))
  given component: forall t in 1..steps, u, v in variable:
    H(t, u, v) iff in_component(t - 1, one(t), other(t), u, v)

  def has_ended = forall u, v in variable: not in_G(steps, u, v)

  # F has a slot for each variable, which at first holds that variable. Iteration t empties the slots of
  # S, and puts s_0 into slot one(t). in_rel(t, s, v) says that x(v) is in rel of what is in slot s.
  def meets_H(t in int, rel(variable) in bool) = exists u, w in variable: H(t, u, w) and rel(u)
  opaque def in_rel(t in int, s, v in variable) in bool decreasing(t) =
    if t <= 0 then s is v
    else if s is one(t) then
      exists r in variable: in_rel(t - 1, r, v) and meets_H(t, fun u in variable: in_rel(t - 1, r, u))
    else in_rel(t - 1, s, v) and not meets_H(t, fun u in variable: in_rel(t - 1, s, u))
  opaque def in_S(t in int, s in variable) = meets_H(t, fun u in variable: in_rel(t - 1, s, u))
  def in_F(t in int, s in variable) = exists v in variable: in_rel(t, s, v)

  # Whether the root of what is in slot s is a LIN gate.
  opaque def has_lin_root(t in int, s in variable) in bool decreasing(t) =
    t >= 1 and if s is one(t) then is_lin(g(one(t), other(t))) else has_lin_root(t - 1, s)
  # The members of S and the inputs of a in sigma' pair off, each slot r with the input that holds x(r).
  def pair_off(t in int, a in node, fits(variable, node) in bool) =
    (forall r in variable: in_S(t, r) implies
      exists b in node: is_apex_child(b, a) and inside(x(r), b) and fits(r, b))
    and forall b in node: is_apex_child(b, a) implies
      exists r in variable: forall s in variable: in_S(t, s) and inside(x(s), b) iff s is r
  # COND-LIN of a skeleton is the subskeleton at b, if `fits` says where the skeleton itself is.
  def cond_lin(lin_root in bool, fits(node) in bool, b in node) =
    if lin_root then fits(b)
    else is_lin(b) and exists c in node: fits(c) and forall e in node: is_apex_child(e, b) iff e is c
  # What is in slot s is the subskeleton of sigma' at a, up to the order of each gate's inputs.
  opaque def is_at(t in int, s in variable, a in node) in bool decreasing(t) =
    if t <= 0 then a is x(s)
    else if s is not one(t) then is_at(t - 1, s, a)
    else if is_lin(g(one(t), other(t))) then
      is_apex(a) and is_lin(a) and pair_off(t, a, fun r in variable, b in node: is_at(t - 1, r, b))
    else is_apex(a) and is_mul(a) and pair_off(t, a, fun r in variable, b in node:
      cond_lin(has_lin_root(t - 1, r), fun c in node: is_at(t - 1, r, c), b))
  opaque def cond_lin_is_at(t in int, s in variable, b in node) =
    cond_lin(has_lin_root(t, s), fun c in node: is_at(t, s, c), b)

  # {y, z} is a pair of H whose gate has the least depth.
  def is_least(t in int, y, z in variable) =
    H(t, y, z) and forall u, v in variable: H(t, u, v) implies level(g(y, z)) <= level(g(u, v))

  # For the proofs: the gate of sigma' that iteration t will be seen to build, and two invariants.
  def gate(t in int) = rho(g(one(t), other(t)))
  opaque def is_closed(t in int) = forall u, v, y, z in variable:
    in_G(t, u, v) and y is not z and path1(u, v, y, z) implies in_G(t, y, z)
  opaque def stands_for(t in int, s in variable, a in node) =
    is_at(t, s, a) and is_apex(a) and (has_lin_root(t, s) iff is_lin(a))
      and (exists u, v in variable: a is g(u, v))
      and forall v in variable: in_rel(t, s, v) iff inside(x(v), a)

  # For the search: a whole run, which takes the gates of sigma' from the bottom up.
  def is_fork(a in node) = is_apex(a) and not is_unary(a)
  def next_fork(done(node) in bool) = first_where(fun a in node:
    is_fork(a) and not done(a) and forall b in node: feeds(b, a) and is_fork(b) implies done(b))
  def is_taken(t in int, a in node) in bool decreasing(t) =
    t >= 1 and (is_taken(t - 1, a) or a is next_fork(fun b in node: is_taken(t - 1, b)))
  def fork(t in int) = next_fork(fun b in node: is_taken(t - 1, b))
  def any_step = floor(random(1, steps) + 1/2)
  try steps = count(a in node: is_fork(a)),
    H = fun t in int, u, v in variable: rho(g(u, v)) is fork(t),
    one = fun t in int: first_where(fun u in variable: inside(x(u), fork(t))),
    other = fun t in int: first_where(fun v in variable: g(one(t), v) is fork(t))
end

claim ro.fig1.halts.choice "While G has a vertex, it has a component that no edge enters" in run
  source "§3.3.4, Figure 1"
  for t in 0..steps, u, v in variable
  given in_G(t, u, v)
  show exists y, z in variable: is_source(t, y, z)

# =============================================================================================
# The proofs, with the lemmas that they need

claim ro.fig1.deletes "An iteration deletes H from G" in run
  for t in int, u, v in variable
  show (in_G(t, u, v) implies u is not v)
    and (in_G(t, u, v) iff if t <= 0 then u is not v else in_G(t - 1, u, v) and not H(t, u, v))
  proof { only nothing  unfold in_G  by logic }

claim ro.fig1.edge "An edge of G1 is a path between two vertices" in graphs
  for u, v, w in variable
  given G1(u, v, w)
  show distinct(u, v, w) and path1(u, v, u, w)
  proof { only given, leads_up(u, v, w), pairs.steps(G1, u, v, w)  unfold path1, G1  by logic }

claim ro.fig1.closed-step "No edge of G1 leaves a closed G" in run
  for t in int, u, v, w in variable
  given is_closed(t) and in_G(t, u, v)
  show in_G(t, v, u) and (G1(u, v, w) implies in_G(t, u, w))
  proof {
    only given, ro.fig1.deletes(t, u, v), ro.fig1.edge(u, v, w), ro.g1.step(u, v, v)
    unfold is_closed
    by logic
  }

claim ro.fig1.paths "A closed G has the paths of G1" in run
  for t in int, u, v, y, z in variable
  given is_closed(t) and in_G(t, u, v)
  show G_path(t, u, v, y, z) iff path1(u, v, y, z)
  proof {
    have forward: G_path(t, u, v, y, z) implies path1(u, v, y, z) {
      only pairs.larger(fun r, s, w in variable: G_edge(t, r, s, w), G1, u, v, y, z)
      unfold G_path, path1
      by logic
    }
    have extend: forall r, s, w in variable: in_G(t, r, s) and G_path(t, u, v, r, s) implies
      in_G(t, s, r) and G_path(t, u, v, s, r)
      and (G1(r, s, w) implies in_G(t, r, w) and G_path(t, u, v, r, w)) {
      only given, ro.fig1.closed-step(t, r, s, w),
        pairs.steps(fun r, s, w in variable: G_edge(t, r, s, w), r, s, w),
        pairs.join(fun r, s, w in variable: G_edge(t, r, s, w), u, v, r, s, s, r),
        pairs.join(fun r, s, w in variable: G_edge(t, r, s, w), u, v, r, s, r, w)
      unfold G_path
      by logic
    }
    have start: G_path(t, u, v, u, v) {
      only pairs.steps(fun r, s, w in variable: G_edge(t, r, s, w), u, v, v)  unfold G_path  by logic
    }
    only given, forward, extend, start,
      pairs.leaves(G1, fun r, s in variable: in_G(t, r, s) and G_path(t, u, v, r, s), u, v, y, z)
    unfold path1
    by logic
  }

claim ro.fig1.component "The components of a closed G are gates of sigma'" in run
  for t in int, y, z, u, v in variable
  given is_closed(t) and in_G(t, y, z)
  show in_component(t, y, z, u, v) iff u is not v and rho(g(u, v)) is rho(g(y, z))
  proof {
    only given, ro.fig1.paths(t, u, v, y, z), ro.fig1.paths(t, y, z, u, v), ro.g1.equivalent(u, v, y, z),
      ro.fig1.deletes(t, u, v), ro.fig1.deletes(t, y, z)
    unfold in_component, is_closed
    by logic
  }

claim ro.fig1.lowest "Nothing is left of a closed G below a component that no edge enters" in run
  for t in int, y, z, u, v in variable
  given is_closed(t) and is_source(t, y, z) and in_G(t, u, v) and inside(g(u, v), rho(g(y, z)))
  show rho(g(u, v)) is rho(g(y, z))
  proof {
    have ends: in_G(t, y, z) and path1(u, v, y, z) {
      only given, ro.g1.paths(u, v, y, z), ro.fig1.deletes(t, u, v), ro.fig1.deletes(t, y, z)
      unfold is_source
      by logic
    }
    have outside: forall r, s, w in variable: in_G(t, r, s) and rho(g(r, s)) is not rho(g(y, z)) implies
      in_G(t, s, r) and g(s, r) is g(r, s)
        and (G1(r, s, w) implies in_G(t, r, w) and rho(g(r, w)) is not rho(g(y, z))) {
      only given, ends, ro.fig1.closed-step(t, r, s, w), ro.fig1.component(t, y, z, r, s),
        ro.fig1.component(t, y, z, r, w), ro.fig1.deletes(t, r, w), tree.pair(r, s)
      unfold is_source
      by logic
    }
    only given, ends, outside,
      pairs.leaves(G1, fun r, s in variable: in_G(t, r, s) and rho(g(r, s)) is not rho(g(y, z)), u, v, y, z)
    unfold path1
    by logic
  }

claim ro.fig1.chosen "An iteration on a closed G deletes all that is left under its gate" in run
  for t in 1..steps, u, v in variable
  given is_closed(t - 1)
  show in_G(t - 1, one(t), other(t)) and (H(t, u, v) iff u is not v and rho(g(u, v)) is gate(t))
    and (H(t, u, v) iff in_G(t - 1, u, v) and inside(g(u, v), gate(t)))
  proof {
    only given, source(t), component(t, u, v), ro.fig1.component(t - 1, one(t), other(t), u, v),
      ro.fig1.lowest(t - 1, one(t), other(t), u, v), ro.rho.least(g(u, v)), ro.fig1.deletes(t - 1, u, v)
    by logic
  }
  try t = any_step

claim ro.fig1.closed "At all times G holds all that G1 reaches from it" in run
  for t in 0..steps
  show is_closed(t)
  proof {
    induction on t
    have forall u, v, y, z in variable: in_G(t, u, v) and y is not z and path1(u, v, y, z) implies
      in_G(t, y, z) {
      only ih(t - 1), ro.fig1.deletes(t, u, v), ro.fig1.deletes(t, y, z), ro.g1.paths(u, v, y, z),
        ro.fig1.chosen(t, u, v), ro.fig1.chosen(t, y, z)
      unfold is_closed
      by logic
    }
    unfold is_closed
    by logic
  }

claim ro.fig1.iteration "An iteration deletes the pairs that meet at one gate of sigma'" in run
  for t in 1..steps, u, v in variable
  show one(t) is not other(t) and H(t, one(t), other(t))
    and (H(t, u, v) iff u is not v and rho(g(u, v)) is gate(t))
    and (H(t, u, v) iff in_G(t - 1, u, v) and inside(x(u), gate(t)) and inside(x(v), gate(t)))
    and (inside(x(u), gate(t)) and not inside(x(v), gate(t)) implies in_G(t - 1, u, v))
  proof {
    have closed: is_closed(t - 1) { only ro.fig1.closed(t - 1)  by logic }
    have above: inside(x(u), gate(t)) and not inside(x(v), gate(t)) implies
      inside(g(one(t), other(t)), g(u, v)) {
      only ro.rho.least(g(one(t), other(t))), tree.holds(u, v, g(u, v)), tree.order  by logic
    }
    only closed, above, ro.fig1.chosen(t, u, v), ro.fig1.chosen(t, one(t), other(t)),
      tree.holds(u, v, gate(t)),
      ro.fig1.deletes(t - 1, one(t), other(t)), ro.g1.up(one(t), other(t), u, v)
    unfold is_closed
    by logic
  }
  try t = any_step

proof of ro.fig1.halts.choice {
  induction on height(rho(g(u, v)))
  case entered: not is_source(t, u, v) {
    obtain r, s, w in variable where edge:
      G_edge(t, r, s, w) and in_component(t, u, v, r, w) and not in_component(t, u, v, r, s) {
      only given, entered  unfold is_source  by logic
    }
    have lower: feeds(rho(g(r, s)), rho(g(u, v))) {
      only given, edge, ro.fig1.closed(t), ro.fig1.component(t, u, v, r, s),
        ro.fig1.component(t, u, v, r, w),
        ro.fig1.edge(r, s, w), ro.g1.paths(r, s, r, w), ro.rho.least(g(r, s)), ro.rho.least(g(u, v))
      by logic
    }
    only edge, lower, ih(t, r, s), tree.height
    by logic
  }
  witness u, v
  only nothing
  by logic
}
