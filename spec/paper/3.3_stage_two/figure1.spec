rocheck 1

# The family F of Figure 1, and that it ends as sigma' (§3.3.4, Lemmas 7 to 10).

import figure1_run

# ---------------------------------------------------------------------------------------------
# The variables of F: Lemmas 7 to 9

claim ro.lemma7 "At all times the members of F share out the variables" in run
  source "§3.3.4, Lemma 7"
  for t in 0..steps, r, s, v in variable
  show (in_rel(t, r, v) and in_rel(t, s, v) implies r is s) and exists w in variable: in_rel(t, w, v)

claim ro.lemma8 "At all times a pair that has left G lies in one member of F" in run
  source "§3.3.4, Lemma 8"
  for t in 0..steps
  given not in_G(t, i, j)
  show exists s in variable: in_rel(t, s, i) and in_rel(t, s, j)

claim ro.lemma9 "When the loop ends, F has one member" in run
  source "§3.3.4, Lemma 9"
  given has_ended
  show exists s in variable: forall r in variable: in_F(steps, r) iff r is s

# ---------------------------------------------------------------------------------------------
# The loop ends

claim ro.fig1.halts.vertex "Each iteration deletes a vertex of G, and adds none" in run
  source "§3.3.4, Figure 1"
  for t in 1..steps, u, v in variable
  show in_G(t - 1, one(t), other(t)) and not in_G(t, one(t), other(t))
    and (in_G(t, u, v) implies in_G(t - 1, u, v))
  try t = any_step

claim ro.fig1.halts.bound "A run has fewer than n iterations" in run
  source "§3.3.4, Figure 1"
  show steps <= n - 1

# ---------------------------------------------------------------------------------------------
# The shapes of F: Lemma 10

claim ro.lemma10.claim1 "s_0 has the variables of H, which are those of its least deep gate" in run
  source "§3.3.4, Lemma 10, Claim 1"
  gap "The printed proof takes rel(s_0) to be the variables of H by the definition of E. That gives one"
    "inclusion only: a member of E may hold further variables. The claim is true, since by induction"
    "they too lie beneath the least deep gate of H."
  for t in 1..steps, v in variable
  given is_least(t, k, l)
  show (in_rel(t, one(t), v) iff exists w in variable: H(t, v, w))
    and (in_rel(t, one(t), v) iff inside(x(v), g(k, l)))
  try t = any_step, k = one(t), l = other(t)

claim ro.lemma10.claim1.gap "rel(s_0) taken to be the variables of H, from the definition of E alone"
  source "§3.3.4, Lemma 10, proof of Claim 1"
  note "member(v) names the member of F that holds v. It can hold a variable that is in no pair of H."
  for member(variable) in variable, in_H(variable, variable) in bool, v in variable
  given forall u, w in variable: in_H(u, w) implies u is not w and in_H(w, u)
  given exists u, w in variable: in_H(u, w) and member(u) is member(v)
  show exists w in variable: in_H(v, w)
  expect refuted
  severity condition
  try f = "a*b*c", v = c, member = fun u in variable: if u is c then b else u,
    in_H = fun u, w in variable: u is not w and u is not c and w is not c

claim ro.lemma10.claim2 "That gate is an apex, and s_0 has the variables of its gate of sigma'" in run
  source "§3.3.4, Lemma 10, Claim 2"
  for t in 1..steps, v in variable
  given is_least(t, k, l)
  show is_apex(g(k, l)) and (in_rel(t, one(t), v) iff inside(x(v), rho(g(k, l))))
  try t = any_step, k = one(t), l = other(t)

claim ro.lemma10.same-gate "Variables of different members of S meet at that gate of sigma'" in run
  source "§3.3.4, proof of Lemma 10"
  for t in 1..steps, r, s, u, v in variable
  given is_least(t, k, l)
  given in_S(t, r) and in_S(t, s) and r is not s and in_rel(t - 1, r, u) and in_rel(t - 1, s, v)
  show H(t, u, v) and not differ_in_type(g(u, v), g(k, l)) and rho(g(u, v)) is rho(g(k, l))
  try t = 1, k = one(1), l = other(1), r = k, u = k, s = l, v = l

claim ro.lemma10 "At all times every member of F is a subskeleton of sigma'" in run
  source "§3.3.4, Lemma 10"
  for t in 0..steps, s in variable
  given in_F(t, s)
  show exists a in node: is_apex(a) and is_at(t, s, a)

claim ro.fig1.output "Figure 1 returns sigma'" in run
  source "§3.3.4, Figure 1"
  note "This needs the repair of ro.quotient.sound. With the test as printed, a false edge of G0 can split one"
    "LIN gate into two."
  for s in variable
  given has_ended and in_F(steps, s)
  show cond_lin_is_at(steps, s, f)
  try s = one(steps)

# =============================================================================================
# The proofs, with the lemmas that they need

claim ro.fig1.replaces "An iteration replaces the members of S by s_0" in run
  for t in int, s, v in variable
  show in_rel(t, s, v) iff if t <= 0 then s is v
    else if s is one(t) then exists r in variable: in_rel(t - 1, r, v) and in_S(t, r)
    else in_rel(t - 1, s, v) and not in_S(t, s)
  proof { only nothing  unfold in_rel(t, s, v), in_S  by logic }

claim ro.fig1.slots "Each variable is in a slot, and a slot that is in use holds its own variable" in run
  for t in 0..steps, s, v in variable
  show (exists r in variable: in_rel(t, r, v)) and (in_rel(t, s, v) implies in_rel(t, s, s))
  proof {
    induction on t
    case t <= 0 { only ro.fig1.replaces(t, s, v), ro.fig1.replaces(t, v, v)  by logic }
    have later: not t <= 0
    have picked: forall r in variable: in_rel(t - 1, r, one(t)) implies in_S(t, r) {
      only later, ro.fig1.iteration(t, s, v)  unfold in_S  by logic
    }
    obtain r in variable where held: in_rel(t - 1, r, v) { only later, ih(t - 1, s, v)  by logic }
    only picked, held, ih(t - 1, r, v), ih(t - 1, s, v), ih(t - 1, s, one(t)), ro.fig1.replaces(t, r, v),
      ro.fig1.replaces(t, one(t), v), ro.fig1.replaces(t, s, v), ro.fig1.replaces(t, s, s)
    by logic
  }

claim ro.fig1.moves "The members of S go into s_0, and the others stay" in run
  for t in 1..steps, s, v in variable
  given in_rel(t - 1, s, v)
  show if in_S(t, s) then in_rel(t, one(t), v) else s is not one(t) and in_rel(t, s, v)
  proof {
    have picked: in_rel(t - 1, s, one(t)) implies in_S(t, s) {
      only ro.fig1.iteration(t, s, v)  unfold in_S  by logic
    }
    only given, picked, ro.fig1.slots(t - 1, s, v), ro.fig1.replaces(t, s, v), ro.fig1.replaces(t, one(t), v)
    by logic
  }
  try t = any_step

proof of ro.lemma7 {
  induction on t
  have before: t >= 1 implies forall y, z in variable: in_rel(t - 1, y, v) and in_rel(t - 1, z, v) implies
    y is z
  only before, ro.fig1.slots(t, s, v), ro.fig1.replaces(t, r, v), ro.fig1.replaces(t, s, v)
  by logic
}

claim ro.fig1.gathers "s_0 holds each variable of H" in run
  for t in 1..steps, u, v in variable
  given H(t, u, v)
  show in_rel(t, one(t), u) and in_rel(t, one(t), v)
  proof {
    have first: forall y, z in variable: H(t, y, z) implies in_rel(t, one(t), y) {
      obtain s in variable where held: in_rel(t - 1, s, y) { only ro.fig1.slots(t - 1, y, y)  by logic }
      only held, ro.fig1.moves(t, s, y)
      unfold in_S
      by logic
    }
    only given, first(u, v), first(v, u), ro.fig1.iteration(t, u, v), ro.fig1.iteration(t, v, u),
      tree.pair(u, v)
    by logic
  }
  try t = any_step

proof of ro.lemma8 {
  induction on t
  case t >= 1 and H(t, i, j) { only ro.fig1.gathers(t, i, j)  by logic }
  have earlier: not (t >= 1 and H(t, i, j))
  obtain s in variable where held: t >= 1 and in_rel(t - 1, s, i) and in_rel(t - 1, s, j) {
    only given, earlier, ih(t - 1, i, j), ro.fig1.deletes(t, i, j)  by logic
  }
  only held, ro.fig1.moves(t, s, i), ro.fig1.moves(t, s, j)
  by logic
}

proof of ro.lemma9 {
  obtain s in variable where member: in_rel(steps, s, s) {
    obtain v in variable where true { only nothing  by logic }
    obtain r in variable where held: in_rel(steps, r, v) { only ro.fig1.slots(steps, v, v)  by logic }
    only held, ro.fig1.slots(steps, r, v)
    by logic
  }
  have all: forall r, v in variable: in_rel(steps, r, v) implies r is s {
    only given, member, ro.fig1.together(steps, s, v), ro.lemma7(steps, r, s, v)  by logic
  }
  witness s
  only member, all
  by logic
}

claim ro.fig1.apart "No vertex of G lies within one member of F" in run
  for t in 0..steps, s, u, v in variable
  given in_rel(t, s, u) and in_rel(t, s, v)
  show not in_G(t, u, v) and (t >= 1 and s is one(t) implies inside(x(u), gate(t)))
  proof {
    induction on t
    case joined: t >= 1 and s is one(t) {
      have under: forall w in variable: in_rel(t, s, w) implies inside(x(w), gate(t)) {
        have held: in_rel(t, s, w)
        obtain r, y, z in variable where member: in_rel(t - 1, r, w) and H(t, y, z) and in_rel(t - 1, r, y) {
          only joined, held, ro.fig1.replaces(t, s, w)  unfold in_S  by logic
        }
        only joined, member, ih(t - 1, r, y, w), ro.fig1.iteration(t, y, z), ro.fig1.iteration(t, y, w)
        by logic
      }
      only given, under(u), under(v), ro.fig1.iteration(t, u, v), ro.fig1.deletes(t, u, v)
      by logic
    }
    only given, ih(t - 1, s, u, v), ro.fig1.replaces(t, s, u), ro.fig1.replaces(t, s, v),
      ro.fig1.deletes(t, u, v)
    by logic
  }

claim ro.fig1.together "A member of F holds the variables that form no vertex with its own" in run
  for t in 0..steps, s, v in variable
  given in_rel(t, s, s)
  show in_rel(t, s, v) iff not in_G(t, s, v)
  proof { only given, ro.lemma8(t, s, v), ro.lemma7(t, _, s, s), ro.fig1.apart(t, s, s, v)  by logic }

claim ro.fig1.joined "s_0 holds the variables of its gate" in run
  for t in 1..steps, v in variable
  show (in_rel(t, one(t), v) iff inside(x(v), gate(t)))
    and (in_rel(t, one(t), v) iff exists w in variable: H(t, v, w))
  proof {
    have paired: inside(x(v), gate(t)) implies exists w in variable: H(t, v, w) {
      have under: inside(x(v), gate(t))
      obtain w in variable where meets: w is not v and g(v, w) is gate(t) {
        only under, ro.fig1.iteration(t, v, v), ro.rho.holds(one(t), other(t)), tree.split(gate(t), v)
        by logic
      }
      only meets, ro.fig1.iteration(t, v, w), ro.rho.holds(one(t), other(t)), ro.rho.step(gate(t))
      by logic
    }
    only paired, ro.fig1.gathers(t, v, _), ro.fig1.apart(t, one(t), v, v)
    by logic
  }
  try t = any_step

proof of ro.fig1.halts.vertex {
  only ro.fig1.iteration(t, one(t), other(t)), ro.fig1.deletes(t, one(t), other(t)),
    ro.fig1.deletes(t, u, v)
  by logic
}

claim ro.fig1.shrinks "Each iteration leaves F with fewer members" in run
  for t in 0..steps
  show t + sum(s in variable: [in_rel(t, s, s)]) <= sum(s in variable: 1)
  proof {
    induction on t
    case t <= 0 {
      have fewer: sum(s in variable: [in_rel(t, s, s)]) <= sum(s in variable: 1) { only nothing  pointwise }
      only fewer
      by linear
    }
    have later: not t <= 0
    obtain y, z in variable where held: t >= 1 and in_rel(t - 1, y, one(t)) and in_rel(t - 1, z, other(t)) {
      only later, ro.fig1.slots(t - 1, one(t), one(t)), ro.fig1.slots(t - 1, one(t), other(t))  by logic
    }
    have two: y is not z and in_S(t, y) and in_S(t, z) and in_rel(t - 1, y, y) and in_rel(t - 1, z, z) {
      only held, ro.fig1.iteration(t, one(t), other(t)), ro.fig1.iteration(t, other(t), one(t)),
        tree.pair(one(t), other(t)), ro.fig1.apart(t - 1, y, one(t), other(t)),
        ro.fig1.slots(t - 1, y, one(t)),
        ro.fig1.slots(t - 1, z, other(t))
      unfold in_S
      by logic
    }
    have fewer: sum(s in variable: [in_rel(t, s, s)])
      + sum(s in variable where s is y: 1) + sum(s in variable where s is z: 1)
      <= sum(s in variable: [in_rel(t - 1, s, s)]) + sum(s in variable where s is one(t): 1) {
      pointwise
      only held, two, ro.fig1.replaces(t, s, s)
      by logic
    }
    only held, fewer, ih(t - 1), sum.single(fun s in variable: 1, y), sum.single(fun s in variable: 1, z),
      sum.single(fun s in variable: 1, one(t))
    by linear
  }

proof of ro.fig1.halts.bound {
  obtain r in variable where held: in_rel(steps, r, one(0)) {
    only ro.fig1.slots(steps, one(0), one(0))  by logic
  }
  have some: sum(s in variable where s is r: 1) <= sum(s in variable: [in_rel(steps, s, s)]) {
    pointwise  only held, ro.fig1.slots(steps, r, one(0))  by logic
  }
  only some, at_most_n, ro.fig1.shrinks(steps), sum.single(fun s in variable: 1, r),
    sum.count(fun s in variable: true)
  by linear
}

claim ro.fig1.least "The least deep gate of H is the apex of its gate of sigma'" in run
  for t in 1..steps
  given is_least(t, k, l)
  show g(k, l) is gate(t) and rho(g(k, l)) is gate(t) and is_apex(gate(t))
  proof {
    have top: rho(g(k, l)) is gate(t) and is_apex(gate(t)) and inside(x(k), gate(t))
      and not is_unary(gate(t)) {
      only given, ro.fig1.iteration(t, k, l), ro.rho.holds(k, l)  by logic
    }
    obtain w in variable where meets: w is not k and g(k, w) is gate(t) {
      only top, tree.split(gate(t), k)  by logic
    }
    only given, top, meets, ro.fig1.iteration(t, k, w), ro.rho.step(gate(t)), ro.rho.least(g(k, l)),
      tree.level(g(k, l), gate(t))
    by logic
  }
  try t = any_step, k = one(t), l = other(t)

proof of ro.lemma10.claim1 { only given, ro.fig1.least(t, k, l), ro.fig1.joined(t, v)  by logic }

proof of ro.lemma10.claim2 { only given, ro.fig1.least(t, k, l), ro.fig1.joined(t, v)  by logic }

claim ro.fig1.type "The pairs of H have the type of their gate of sigma'" in run
  for t in 1..steps, u, v in variable
  given H(t, u, v)
  show (is_lin(g(u, v)) iff is_lin(gate(t))) and (is_mul(gate(t)) iff not is_lin(gate(t)))
  proof {
    only given, ro.fig1.iteration(t, u, v), ro.rho.merged(g(u, v)), ro.trapped.shape(g(u, v)),
      tree.pair(u, v),
      tree.binary(gate(t))
    by logic
  }
  try t = any_step, u = one(t), v = other(t)

proof of ro.lemma10.same-gate {
  have left: in_G(t - 1, u, v) {
    only given, ro.lemma8(t - 1, u, v), ro.lemma7(t - 1, _, r, u), ro.lemma7(t - 1, _, s, v)  by logic
  }
  only given, left, ro.fig1.least(t, k, l), ro.fig1.moves(t, r, u), ro.fig1.moves(t, s, v),
    ro.fig1.joined(t, u),
    ro.fig1.joined(t, v), ro.fig1.iteration(t, u, v), ro.fig1.type(t, u, v)
  by logic
}

claim ro.fig1.inputs "Each member of S has the variables of one input of the gate" in run
  for t in 1..steps, r, v in variable, b in node
  given in_rel(t - 1, r, r) and is_apex_child(b, gate(t)) and inside(x(r), b)
  show in_rel(t - 1, r, v) iff inside(x(v), b)
  proof {
    have under: is_apex(gate(t)) and inside(x(r), gate(t)) {
      only given, ro.rho.holds(one(t), other(t)), tree.order  unfold is_apex_child  by logic
    }
    only given, under, ro.fig1.together(t - 1, r, v), ro.fig1.iteration(t, r, v),
      ro.sigma.apart(r, v, b, gate(t))
    by logic
  }
  try t = 1, r = one(1), b = first_where(fun c in node: is_apex_child(c, gate(1)) and inside(x(r), c))

claim ro.fig1.chooses "S is the members of F that lie under the gate" in run
  for t in 1..steps, r in variable
  show in_S(t, r) iff in_rel(t - 1, r, r) and inside(x(r), gate(t))
  proof {
    only ro.fig1.slots(t - 1, r, _), ro.fig1.moves(t, r, r), ro.fig1.joined(t, r)  unfold in_S  by logic
  }
  try t = any_step

claim ro.fig1.fits "Its variables tell where in sigma' a member of F belongs" in run
  for t in int, s in variable, a, b in node
  given stands_for(t, s, a) and is_apex(b) and forall v in variable: in_rel(t, s, v) iff inside(x(v), b)
  show if is_lin(b) then cond_lin_is_at(t, s, b) else is_at(t, s, b)
  proof {
    obtain u, v in variable where meet: a is g(u, v) { only given  unfold stands_for  by logic }
    have same: is_at(t, s, a) and is_apex(a) and (has_lin_root(t, s) iff is_lin(a))
      and forall w in variable: inside(x(w), a) iff inside(x(w), b) {
        only given  unfold stands_for  by logic
      }
    case a is b { only same  unfold cond_lin_is_at  by logic }
    have differ: not a is b
    have input: is_lin(b) and not is_lin(a) and is_unary(b) and is_input(a, b) {
      only meet, same, differ, tree.same-variables(u, v, b)  by logic
    }
    have only_child: forall e in node: is_apex_child(e, b) iff e is a {
      only input, same, tree.unary(b, a, e), tree.parent(a), tree.order  unfold is_apex_child  by logic
    }
    only input, same, only_child
    unfold cond_lin_is_at
    by logic
  }
  try t = 0, a = x(s), b = parent(x(s))

claim ro.fig1.member "At all times each member of F stands for a node of sigma'" in run
  for t in 0..steps, s in variable
  given in_rel(t, s, s)
  show exists a in node: stands_for(t, s, a)
  proof {
    induction on t
    case t <= 0 {
      witness x(s)
      only ro.fig1.replaces(t, s, _), ro.apex.kinds(x(s)), tree.pair(s, s), tree.leaves
      unfold stands_for, is_at(t, s, x(s)), has_lin_root(t, s)
      by logic
    }
    have later: not t <= 0
    case stays: s is not one(t) {
      obtain a in node where before: stands_for(t - 1, s, a) {
        only given, later, stays, ih(t - 1, s), ro.fig1.replaces(t, s, s)  by logic
      }
      have same: forall v in variable: in_rel(t, s, v) iff in_rel(t - 1, s, v) {
        only given, later, stays, ro.fig1.replaces(t, s, s), ro.fig1.replaces(t, s, v)  by logic
      }
      witness a
      only later, stays, before, same
      unfold stands_for, is_at(t, s, a), has_lin_root(t, s)
      by logic
    }
    have moved: not s is not one(t)
    have top: t >= 1 and s is one(t) and is_apex(gate(t)) and (is_mul(gate(t)) iff not is_lin(gate(t)))
      and (is_lin(g(one(t), other(t))) iff is_lin(gate(t))) and exists v in variable: gate(t) is g(s, v) {
      only later, moved, ro.fig1.iteration(t, s, s), ro.fig1.type(t, one(t), other(t)),
        ro.rho.holds(one(t), other(t)), tree.split(gate(t), s)
      by logic
    }
    have each: forall r in variable: in_S(t, r) implies exists b in node:
      is_apex_child(b, gate(t)) and inside(x(r), b)
        and if is_lin(gate(t)) then is_at(t - 1, r, b) else cond_lin_is_at(t - 1, r, b) {
      have chosen: in_S(t, r)
      have under: in_rel(t - 1, r, r) and feeds(x(r), gate(t)) {
        only top, chosen, ro.fig1.chooses(t, r), tree.leaves  by logic
      }
      obtain b in node where input: is_apex_child(b, gate(t)) and inside(x(r), b) {
        only under, ro.sigma.input(r, gate(t))  by logic
      }
      obtain a in node where before: stands_for(t - 1, r, a) { only top, under, ih(t - 1, r)  by logic }
      have same: forall v in variable: in_rel(t - 1, r, v) iff inside(x(v), b) {
        only top, under, input, ro.fig1.inputs(t, r, v, b)  by logic
      }
      witness b
      only top, input, before, same, ro.fig1.fits(t - 1, r, a, b), ro.rho.child(b, gate(t)),
        ro.sigma.layers.alternate(b, gate(t), r)
      by logic
    }
    have onto: forall b in node: is_apex_child(b, gate(t)) implies
      exists r in variable: forall y in variable: in_S(t, y) and inside(x(y), b) iff y is r {
      only top, ro.fig1.one-member(t, b)  by logic
    }
    have variables: forall v in variable: in_rel(t, s, v) iff inside(x(v), gate(t)) {
      only top, ro.fig1.joined(t, v)  by logic
    }
    have shape: is_at(t, s, gate(t)) {
      only top, each, onto  unfold is_at(t, s, gate(t)), cond_lin_is_at  by logic
    }
    witness gate(t)
    only top, variables, shape
    unfold stands_for, has_lin_root(t, s)
    by logic
  }

claim ro.fig1.one-member "Each input of the gate holds the slot of one member of S" in run
  for t in 1..steps, b in node
  given is_apex_child(b, gate(t))
  show exists r in variable: forall s in variable: in_S(t, s) and inside(x(s), b) iff s is r
  proof {
    obtain v in variable where held: inside(x(v), b) { only tree.variable(b)  by logic }
    obtain r in variable where slot: in_rel(t - 1, r, v) { only ro.fig1.slots(t - 1, v, v)  by logic }
    have under: is_apex(gate(t)) and inside(x(v), gate(t)) {
      only given, held, ro.rho.holds(one(t), other(t)), tree.order  unfold is_apex_child  by logic
    }
    have own: in_rel(t - 1, r, r) and inside(x(r), b) and inside(x(r), gate(t)) {
      only given, held, slot, under, ro.fig1.slots(t - 1, r, v), ro.fig1.apart(t - 1, r, v, r),
        ro.fig1.iteration(t, v, r), ro.sigma.apart(v, r, b, gate(t))
      by logic
    }
    witness r
    only given, slot, held, own, ro.fig1.chooses(t, s), ro.fig1.inputs(t, s, v, b), ro.lemma7(t - 1, r, s, v)
    by logic
  }
  try t = any_step, b = first_where(fun c in node: is_apex_child(c, gate(t)))

proof of ro.lemma10 { only given, ro.fig1.slots(t, s, _), ro.fig1.member(t, s)  unfold stands_for  by logic }

proof of ro.fig1.output {
  have member: in_rel(steps, s, s) { only given, ro.fig1.slots(steps, s, _)  by logic }
  obtain a in node where stands: stands_for(steps, s, a) { only member, ro.fig1.member(steps, s)  by logic }
  have all: forall v in variable: in_rel(steps, s, v) iff inside(x(v), f) {
    only given, member, ro.fig1.together(steps, s, v), tree.order  by logic
  }
  only stands, all, ro.fig1.fits(steps, s, a, f), ro.rho.step(f), tree.layers
  by logic
}
