rocheck 1

# The algorithm's loop is a run of Figure 1, and what it computes along the way is Stage III's hypothesis.

import naming
import stage3

# The choices are the algorithm's.
context following in choices, drawn
  given own_H: forall t in 1..n, u, v in variable: H(t, u, v) iff in_H(edge, vertex, t, pair(u, v))
  given own_pair: forall t in 1..n:
    one(t) is named(former(picked(edge, vertex, t))) and other(t) is named(latter(picked(edge, vertex, t)))

  def is_empty(t in int) = forall u, v in variable: not in_G(t, u, v)
  # The first iterations, up to `last`, are a run.
  def runs(last in int) = (forall t in 1..last: is_source(t - 1, one(t), other(t)))
    and forall t in 1..last, u, v in variable: H(t, u, v) iff in_component(t - 1, one(t), other(t), u, v)
  def slot(t in int, v in variable) = member(former, edge, vertex, t, name(v))
  try f = "x1 * x2", Index = 2, Vertex = 4, Point = 4,
    H = fun t in int, u, v in variable: in_H(edge, vertex, t, pair(u, v)),
    one = fun t in int: named(former(picked(edge, vertex, t))),
    other = fun t in int: named(latter(picked(edge, vertex, t)))
end

# ---------------------------------------------------------------------------------------------
# The graph G

claim ro.follow.graph "The algorithm's G is that of the figure" in following
  for t in 0..n, u, v in variable, a in Vertex
  show (remains(edge, vertex, t, pair(u, v)) iff in_G(t, u, v))
    and (remains(edge, vertex, t, a) implies vertex(a))
  proof {
    induction on t
    have start: vertex(pair(u, v)) iff u is not v { only vertices  unfold holds_pairs  by logic }
    only start, own_H(t, u, v), ih(t - 1, u, v, a)
    unfold remains(edge, vertex, t, pair(u, v)), remains(edge, vertex, t, a)
    by logic
  }

claim ro.follow.pairs "The vertices that remain are pairs of variables" in run, following
  show holds_pairs(fun a in Vertex: remains(edge, vertex, steps, a), fun u, v in variable: in_G(steps, u, v))
  proof {
    have each: forall u, v in variable: (remains(edge, vertex, steps, pair(u, v)) iff in_G(steps, u, v))
        and (in_G(steps, u, v) implies u is not v and in_G(steps, v, u)) {
      only ro.follow.graph(steps, u, v, pair(u, v)), ro.fig1.halts.bound, ro.fig1.closed(steps),
        ro.fig1.closed-step(steps, u, v, v),
        ro.fig1.deletes(steps, u, v)
      by logic
    }
    have named_ends: forall a in Vertex:
        remains(edge, vertex, steps, a) implies a is pair(named(former(a)), named(latter(a))) {
      only vertices, ro.fig1.halts.bound, ro.follow.graph(steps, one(0), one(0), a)  unfold holds_pairs
      by logic
    }
    only each, named_ends
    unfold holds_pairs
    by logic
  }

claim ro.follow.next "While G has a vertex, the algorithm's next choice is one that the figure allows"
  in run, following
  for t in int
  given next: t == steps + 1
  show not is_empty(steps) implies
    picked(edge, vertex, t) is pair(one(t), other(t)) and is_source(t - 1, one(t), other(t))
    and forall u, v in variable: H(t, u, v) iff in_component(t - 1, one(t), other(t), u, v)
  try t = steps + 1
  proof {
    have busy: not is_empty(steps)
    let left = fun a in Vertex: remains(edge, vertex, t - 1, a)
    have held: holds_pairs(left, fun u, v in variable: in_G(steps, u, v)) {
      only next, ro.follow.pairs  unfold holds_pairs  by logic
    }
    obtain r, s in variable where some: in_G(steps, r, s) { only busy  by logic }
    obtain y, z in variable where top: is_source(steps, y, z) {
      only some, ro.fig1.halts.choice(steps, r, s)  by logic
    }
    have found: is_unentered(edge, left, picked(edge, vertex, t)) {
      only held, top, ro.named.component(left, y, z),
        choice.first(fun a in Vertex: is_unentered(edge, left, a), pair(y, z))
      by logic
    }
    have chosen: picked(edge, vertex, t) is pair(one(t), other(t)) and in_G(steps, one(t), other(t)) {
      have stays: left(picked(edge, vertex, t)) { only found  unfold is_unentered  by logic }
      only next, stays, held, own_pair(t), ro.fig1.halts.bound  unfold holds_pairs  by logic
    }
    have each: forall u, v in variable: H(t, u, v) iff in_component(t - 1, one(t), other(t), u, v) {
      only next, held, chosen, own_H(t, u, v), ro.fig1.halts.bound, ro.named.component(left, one(t), other(t))
      by logic
    }
    only next, held, found, chosen, each, ro.named.component(left, one(t), other(t))
    by logic
  }

claim ro.follow.runs "The algorithm's iterations are a run until G is empty" in following
  for last in 0..n
  show exists steps in 0..last: runs(steps) and (steps == last or is_empty(steps))
  try last = 2
  proof {
    induction on last
    case last == 0 { witness 0  only nothing  by logic }
    obtain steps in 0..last - 1 where before: runs(steps) and (steps == last - 1 or is_empty(steps))
    case ended: is_empty(steps) { witness steps  only before, ended  by arithmetic }
    have busy: not is_empty(steps) and last == steps + 1 and steps >= 0 { use before  by arithmetic }
    have step: is_source(last - 1, one(last), other(last))
        and forall u, v in variable: H(last, u, v) iff in_component(last - 1, one(last), other(last), u, v) {
      only before, busy, ro.follow.next(last)  by arithmetic
    }
    witness last
    only before, busy, step
    by logic
  }

claim ro.follow.iteration "An iteration of the algorithm, in the figure's terms" in run, following
  for t in 1..steps, a in Vertex
  show picked(edge, vertex, t) is pair(one(t), other(t)) and in_H(edge, vertex, t, picked(edge, vertex, t))
    and former(picked(edge, vertex, t)) is name(one(t))
    and (in_H(edge, vertex, t, a) implies a is pair(named(former(a)), named(latter(a))))
  try t = any_step
  proof {
    have chosen: picked(edge, vertex, t) is pair(one(t), other(t)) {
      have before: runs(t - 1) { only source, component  by logic }
      have busy: not is_empty(t - 1) { only ro.fig1.halts.vertex(t, one(t), one(t))  by logic }
      only before, busy, ro.follow.next(t, steps = t - 1)
      by arithmetic
    }
    only chosen, vertices, ro.named.ends, own_H(t, one(t), other(t)), ro.fig1.iteration(t, one(t), one(t)),
      ro.follow.graph(t - 1, one(t), one(t), a), ro.fig1.halts.bound
    unfold holds_pairs, is_joined
    by logic
  }

claim ro.follow.idle "Once G is empty, an iteration finds nothing" in run, following
  for t in steps + 1..n, a in Vertex
  given has_ended
  show not in_H(edge, vertex, t, a)
  try t = steps + 1
  proof {
    have gone: not in_G(t - 1, named(former(a)), named(latter(a))) {
      have ended: not in_G(steps, named(former(a)), named(latter(a))) and t > steps { only given  by logic }
      only ended  unfold in_G  by logic
    }
    only gone, vertices, ro.follow.graph(t - 1, named(former(a)), named(latter(a)), a)
    unfold holds_pairs, is_joined
    by logic
  }

# ---------------------------------------------------------------------------------------------
# The family F

claim ro.follow.gathers "Where the members agree, line 5 gathers the same ones" in run, following
  for t in 1..steps, r in Index
  given agree: forall s, v in variable: in_rel(t - 1, s, v) implies slot(t - 1, v) is name(s)
  show is_gathered(former, edge, vertex, t, r) iff kept(r) and in_S(t, named(r))
  try t = any_step
  proof {
    case gathered: is_gathered(former, edge, vertex, t, r) {
      obtain a in Vertex where found:
          in_H(edge, vertex, t, a) and member(former, edge, vertex, t - 1, former(a)) is r {
        only gathered  unfold is_gathered  by logic
      }
      obtain u, w in variable where ends: a is pair(u, w) { only found, ro.follow.iteration(t, a)  by logic }
      obtain s in variable where held: in_rel(t - 1, s, u) { only ro.fig1.slots(t - 1, u, u)  by logic }
      only gathered, found, ends, held, agree(s, u), own_H(t, u, w), ro.named.ends, ro.fig1.halts.bound
      unfold in_S
      by logic
    }
    case not (kept(r) and in_S(t, named(r))) { only nothing  by logic }
    have chosen: kept(r) and in_S(t, named(r))
    obtain u, w in variable where ends: H(t, u, w) and in_rel(t - 1, named(r), u) {
      only chosen  unfold in_S  by logic
    }
    only chosen, ends, agree(named(r), u), own_H(t, u, w), ro.named.ends, ro.fig1.halts.bound
    unfold is_gathered
    by logic
  }

claim ro.follow.members "The algorithm's F is that of the figure" in run, following
  for t in 0..steps, s, v in variable
  given in_rel(t, s, v)
  show slot(t, v) is name(s)
  try t = 0, s = v
  proof {
    induction on t
    case t <= 0 {
      only given, ro.fig1.replaces(t, s, v)  unfold member(former, edge, vertex, t, name(v))  by logic
    }
    have later: t >= 1
    have agree: forall r, u in variable: in_rel(t - 1, r, u) implies slot(t - 1, u) is name(r) {
      only later, ih(t - 1, r, u)  by logic
    }
    obtain r in variable where held: in_rel(t - 1, r, v) { only later, ro.fig1.slots(t - 1, v, v)  by logic }
    have step: slot(t, v) is (if is_gathered(former, edge, vertex, t, slot(t - 1, v))
        then former(picked(edge, vertex, t)) else slot(t - 1, v)) {
      only later  unfold member(former, edge, vertex, t, name(v)), is_gathered  by logic
    }
    have moved: slot(t, v) is name(if in_S(t, r) then one(t) else r) {
      only later, step, held, agree, ro.follow.gathers(t, name(r)), ro.named.ends,
        ro.follow.iteration(t, pair(v, v))
      by logic
    }
    only given, later, held, moved, ro.fig1.moves(t, r, v), ro.lemma7(t, s, r, v), ro.lemma7(t, s, one(t), v)
    by logic
  }

claim ro.follow.gathered "Line 5 gathers the same members" in run, following
  for t in 1..steps
  show forall r in Index: is_gathered(former, edge, vertex, t, r) iff kept(r) and in_S(t, named(r))
  try t = any_step
  proof {
    have agree: forall s, v in variable: in_rel(t - 1, s, v) implies slot(t - 1, v) is name(s) {
      only ro.follow.members(t - 1, s, v)  by logic
    }
    only agree, ro.follow.gathers(t, r)
    by arithmetic
  }

claim ro.follow.gate "If the members of S are the inputs of an apex, it is the iteration's gate" in run
  for t in 1..steps, a in node
  given top: is_apex(a)
  given each: forall r in variable: in_S(t, r) implies exists b in node: is_apex_child(b, a) and inside(x(r), b)
  given once: forall r, s in variable, b in node:
    is_apex_child(b, a) and in_S(t, r) and in_S(t, s) and inside(x(r), b) and inside(x(s), b) implies r is s
  show a is gate(t)
  try t = any_step, a = gate(t)
  proof {
    obtain y, z in variable where held: in_rel(t - 1, y, one(t)) and in_rel(t - 1, z, other(t)) {
      only ro.fig1.slots(t - 1, one(t), one(t)), ro.fig1.slots(t - 1, one(t), other(t))  by logic
    }
    have two: y is not z and in_S(t, y) and in_S(t, z) {
      only held, ro.fig1.iteration(t, one(t), other(t)), ro.fig1.iteration(t, other(t), one(t)),
        tree.pair(one(t), other(t)), ro.fig1.apart(t - 1, y, one(t), other(t))
      unfold in_S
      by logic
    }
    have meet: rho(g(y, z)) is gate(t) {
      only two, ro.fig1.chooses(t, y), ro.fig1.chooses(t, z), ro.fig1.together(t - 1, y, z),
        ro.lemma7(t - 1, y, z, z), ro.fig1.iteration(t, y, z)
      by logic
    }
    obtain b, c in node where inputs: is_apex_child(b, a) and inside(x(y), b) and is_apex_child(c, a)
        and inside(x(z), c) { only two, each(y), each(z)  by logic }
    only top, two, meet, inputs, once(y, z, b), ro.sigma.apart(y, z, b, a), ro.apex.lower(a, c), tree.order
    by logic
  }

# ---------------------------------------------------------------------------------------------
# Stage III

# The types and quotients that the algorithm reads at each vertex.
context measured in drawn
  for lin(Vertex) in bool, quotient(Vertex) in real
  given types: forall u, v in variable: u is not v implies (lin(pair(u, v)) iff is_lin(g(u, v)))
  given quotients: forall u, v in variable: That(u, v) != 0 implies quotient(pair(u, v)) == Ehat(u, v)
  # `leaf` is hhat - chihat at each variable, on the input y.
  def reads(leaf(Index) in real, y in assignment) = forall v in variable:
    leaf(name(v)) == ratio(Chat(v), phat(v)*(1 - phat(v)))*at(x(v), y) - ratio(Chat(v), 1 - phat(v))
  try lin = fun a in Vertex: is_lin(g(named(former(a)), named(latter(a)))),
    quotient = fun a in Vertex: ratio(Chat(named(former(a)))*Chat(named(latter(a))),
      That(named(former(a)), named(latter(a))))
end

claim ro.follow.product "Case 2, as the algorithm computes it" in stage3
  for a in node, y in assignment
  given is_apex(a) and is_mul(a)
  show chihat(a) != 0 and hhat_merged(a, y)
    == chihat(a)*product(b in node where is_apex_child(b, a): hhat_merged(b, y)/chihat(a))
  proof {
    have divisor: chihat(a) != 0 and chihat(a)^(count(b in node: is_apex_child(b, a)) - 1) != 0 {
      only given, ro.merged.divisor(a)  by linear
    }
    have power: chihat(a)^count(b in node: is_apex_child(b, a))
        == chihat(a)*chihat(a)^(count(b in node: is_apex_child(b, a)) - 1) {
      only given, ro.apex.some(a)  by logic
    }
    only given, divisor, power,
      product.divided(fun b in node: is_apex_child(b, a), fun b in node: hhat_merged(b, y), chihat(a))
    unfold hhat_merged(a, y)
    by arithmetic
  }

claim ro.follow.unary "A unary LIN gate passes hhat - chihat on" in stage3
  for a, b in node, y in assignment
  given is_lin(a) and forall c in node: is_apex_child(c, a) iff c is b
  show hhat_merged(a, y) - chihat(a) == hhat_merged(b, y) - chihat(b)
  try f = "x1/2", a = f, b = x(x1)
  proof {
    only given, tree.binary(a),
      sum.only(fun c in node: is_apex_child(c, a), fun c in node: hhat_merged(c, y) - chihat(c), b)
    unfold hhat_merged(a, y)
    by linear
  }

context computing in run, following, measured, stage3
  for leaf(Index) in real, y in assignment
  given input: reads(leaf, y)
  given own_chihat: forall t in 1..steps: is_mul(gate(t)) implies
    chihat(gate(t)) == quotient(pair(one(t), other(t)))
  def computed(t in int, r in Index) = deviation(former, edge, vertex, lin, quotient, leaf, t, r)
  try leaf = fun r in Index: ratio(Chat(named(r)), phat(named(r))*(1 - phat(named(r))))*at(x(named(r)), y)
    - ratio(Chat(named(r)), 1 - phat(named(r)))
end

claim ro.follow.step "From the inputs of a gate to the gate" in computing
  for t in 1..steps, a in node
  given top: is_apex(a) and (if is_lin(g(one(t), other(t))) then is_lin(a) else is_mul(a))
  given each: forall r in variable: in_S(t, r) implies exists b in node: is_apex_child(b, a) and inside(x(r), b)
    and computed(t - 1, name(r)) == hhat_merged(b, y) - chihat(b)
  given onto: forall b in node: is_apex_child(b, a) implies
    exists r in variable: forall s in variable: in_S(t, s) and inside(x(s), b) iff s is r
  show computed(t, name(one(t))) == hhat_merged(a, y) - chihat(a)
  try t = any_step, a = gate(t)
  proof {
    let gathered = fun r in Index: is_gathered(former, edge, vertex, t, r)
    let child = fun b in node: is_apex_child(b, a)
    let holds = fun r in Index, b in node: inside(x(named(r)), b)
    have apart: forall b, c in node, v in variable:
      child(b) and child(c) and inside(x(v), b) and inside(x(v), c)
        implies b is c {
      only tree.order  unfold is_apex_child  by logic
    }
    have somewhere: forall r in variable: in_S(t, r) implies exists b in node: child(b) and inside(x(r), b)
    have once: forall r, s in variable, b in node:
        is_apex_child(b, a) and in_S(t, r) and in_S(t, s) and inside(x(r), b) and inside(x(s), b) implies
          r is s
    have paired: pairs_off(gathered, child, holds) {
      have covered: forall b in node: child(b) implies exists r in Index: gathered(r) and holds(r, b) {
        have input: child(b)
        obtain s in variable where held: in_S(t, s) and inside(x(s), b) { only input, onto(b)  by logic }
        witness name(s)
        only held, ro.follow.gathered(t), ro.named.ends
        by logic
      }
      only apart, somewhere, once, covered, ro.follow.gathered(t), ro.named.ends
      unfold pairs_off
      by logic
    }
    have same: forall r in Index, b in node: gathered(r) and child(b) and holds(r, b)
        implies computed(t - 1, r) == hhat_merged(b, y) - chihat(b) {
      only apart, each(named(r)), ro.follow.gathered(t), ro.named.ends  by linear
    }
    have step: computed(t, name(one(t))) == (if is_lin(g(one(t), other(t)))
        then sum(s in Index where gathered(s): computed(t - 1, s))
        else at_product(quotient(picked(edge, vertex, t)), gathered, fun s in Index: computed(t - 1, s))) {
      only ro.follow.iteration(t, pair(one(t), one(t))), types(one(t), other(t)),
        ro.fig1.iteration(t, one(t), one(t))
      unfold deviation(former, edge, vertex, lin, quotient, leaf, t, name(one(t)))
      by linear
    }
    case is_lin(g(one(t), other(t))) {
      only top, step, paired, same, tree.binary(a), sum.paired(gathered, child, holds,
        fun r in Index: computed(t - 1, r), fun b in node: hhat_merged(b, y) - chihat(b))
      unfold hhat_merged(a, y)
      by arithmetic
    }
    have product_gate: not is_lin(g(one(t), other(t))) and is_mul(a) { use top  by logic }
    have own: quotient(picked(edge, vertex, t)) == chihat(a) {
      only top, product_gate, somewhere, once, ro.follow.gate(t, a), own_chihat(t),
        ro.follow.iteration(t, pair(one(t), one(t)))
      by linear
    }
    let above = fun r in Index:
      ratio(quotient(picked(edge, vertex, t)) + computed(t - 1, r), quotient(picked(edge, vertex, t)))
    let factor = fun b in node: hhat_merged(b, y)/chihat(a)
    have alike: forall r in Index, b in node: gathered(r) and child(b) and holds(r, b) implies
        above(r) == factor(b) {
      have shared: child(b) implies chihat(b) == chihat(a) {
        only top, product_gate, assigned  unfold is_assignment  by linear
      }
      only top, product_gate, own, shared, same(r, b), ro.merged.divisor(a)
      by arithmetic
    }
    only top, product_gate, own, step, paired, alike, ro.follow.product(a, y),
      sum.paired(gathered, child, holds, above, factor)
    by arithmetic
  }

claim ro.follow.value "The algorithm has Stage III's value at each member of F" in computing
  for t in 0..steps, s in variable, a in node
  given is_at(t, s, a)
  show computed(t, name(s)) == hhat_merged(a, y) - chihat(a)
  try t = 0, a = x(s)
  proof {
    induction on t
    case first: t <= 0 {
      have bottom: a is x(s) { only given, first  unfold is_at(t, s, a)  by logic }
      have own: computed(t, name(s)) == leaf(name(s)) {
        only first  unfold deviation(former, edge, vertex, lin, quotient, leaf, t, name(s))  by linear
      }
      have divisors: phat(s)*(1 - phat(s)) != 0 and 1 - phat(s) != 0 { only ro.variance.estimate(s)  by linear }
      have read: leaf(name(s)) == Bhat(s)*at(x(s), y) - chihat(x(s)) {
        use divisors, ro.chihat.variable(s)
        unfold Bhat
        by logic
      }
      only bottom, own, read, ro.variable.at(s)
      unfold hhat_merged(a, y)
      by logic
    }
    have later: t >= 1
    case stays: s is not one(t) {
      have before: is_at(t - 1, s, a) { only given, later, stays  unfold is_at(t, s, a)  by logic }
      only later, stays, before, ih(t - 1, s, a), distinct_names(s, one(t)),
        ro.follow.iteration(t, pair(s, s))
      unfold deviation(former, edge, vertex, lin, quotient, leaf, t, name(s))
      by linear
    }
    have moved: s is one(t)
    have below: forall r in variable, b in node:
        is_at(t - 1, r, b) implies computed(t - 1, name(r)) == hhat_merged(b, y) - chihat(b) {
      only later, ih(t - 1, r, b)  by linear
    }
    have wrapped: forall r in variable, b in node:
        cond_lin_is_at(t - 1, r, b) implies computed(t - 1, name(r)) == hhat_merged(b, y) - chihat(b) {
      only below(r, _), ro.follow.unary(b, _, y)  unfold cond_lin_is_at  by linear
    }
    have shape: is_apex(a) and (if is_lin(g(one(t), other(t))) then is_lin(a) else is_mul(a))
        and pair_off(t, a, fun r in variable, b in node: is_at(t - 1, r, b) or cond_lin_is_at(t - 1, r, b)) {
      only given, later, moved  unfold is_at(t, s, a), cond_lin_is_at  by logic
    }
    have each: forall r in variable: in_S(t, r) implies exists b in node:
      is_apex_child(b, a) and inside(x(r), b)
        and computed(t - 1, name(r)) == hhat_merged(b, y) - chihat(b) {
      only shape, below(r, _), wrapped(r, _)  by linear
    }
    have whole: computed(t, name(one(t))) == hhat_merged(a, y) - chihat(a) {
      only later, shape, each, ro.follow.step(t, a)  by arithmetic
    }
    only whole, moved
    by linear
  }

claim ro.follow.after "After the run has ended, nothing changes" in computing
  for t in steps..n, r in Index
  given has_ended
  show computed(t, r) == computed(steps, r)
    and member(former, edge, vertex, t, r) is member(former, edge, vertex, steps, r)
  try t = steps + 1
  proof {
    induction on t
    case t == steps { only nothing  by linear }
    have later: t > steps
    have idle: forall a in Vertex: not in_H(edge, vertex, t, a) {
      only given, later, ro.follow.idle(t, a)  by arithmetic
    }
    only given, later, idle, ih(t - 1, r)
    unfold deviation(former, edge, vertex, lin, quotient, leaf, t, r), member(former, edge, vertex, t, r)
    by linear
  }

claim ro.follow.output "The algorithm computes Stage III's hypothesis on the skeleton of Figure 1"
  in computing, algorithm
  given has_ended
  show Ef + at_output(former, kept, edge, vertex, lin, quotient, leaf) == fhat(y)
  proof {
    obtain s in variable where sole: forall r in variable: in_F(steps, r) iff r is s {
      only given, ro.lemma9  by logic
    }
    have all: forall v in variable: slot(n, v) is name(s) {
      obtain r in variable where held: in_rel(steps, r, v) { only ro.fig1.slots(steps, v, v)  by logic }
      only given, held, sole(r), ro.follow.members(steps, r, v), ro.follow.after(n, name(v)),
        ro.fig1.halts.bound
      by linear
    }
    have last: forall r in Index: kept(r) and member(former, edge, vertex, n, r) is r iff r is name(s)
    have value: computed(steps, name(s)) == hhat_merged(f, y) - chihat(f) {
      have output: cond_lin_is_at(steps, s, f) { only given, sole(s), ro.fig1.output(s)  by logic }
      only output, ro.follow.value(steps, s, _), ro.follow.unary(f, _, y)
      unfold cond_lin_is_at
      by linear
    }
    only given, last, value, ro.follow.after(n, name(s)), ro.fig1.halts.bound, ro.chihat.variable(s),
      sum.only(fun r in Index: kept(r) and member(former, edge, vertex, n, r) is r,
        fun r in Index: computed(n, r), name(s))
    unfold at_output
    by arithmetic
  }
