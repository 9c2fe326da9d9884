rocheck 1

# How Stage III estimates chi, and Lemma 13: that these estimates are good (§3.4).

import skeleton
import rebuilding

# A pair that meets at a, if a has two inputs or more.
opaque def first_in(a in node) in variable = first_where(fun v in variable: inside(x(v), a))
opaque def second_in(a in node) in variable = first_where(fun v in variable: g(first_in(a), v) is a)
# The MUL gates on the path from a up to b, with its ends.
opaque def muls_between(a, b in node) = count(c in node: is_mul(c) and inside(a, c) and inside(c, b))
def is_lowest_above(top, a, b in node) = inside(a, top) and inside(b, top)
  and forall c in node: inside(a, c) and inside(b, c) implies inside(top, c)

context assigning in graphs
  def variable_estimate(v in variable) = Chat(v)/(1 - phat(v))

  # The paper's rules for the nodes of sigma', and then for those of sigma. The pair at a MUL gate
  # is arbitrary. No quotient is supposed to have a value: ro.chihat.mul and .variable show it.
  opaque def is_assignment(estimate(node) in real) =
    (forall a in node: is_apex(a) and is_mul(a) implies exists u, v in variable:
      rho(g(u, v)) is a and (defined(Ehat(u, v)) implies estimate(a) == Ehat(u, v)))
    and (forall a, b in node: is_apex(b) and is_mul(b) and is_apex_child(a, b)
      implies estimate(a) == estimate(b))
    and estimate(f) == Ef
    and (forall v in variable: defined(variable_estimate(v)) implies estimate(x(v)) == variable_estimate(v))
    and forall a in node: estimate(a) == estimate(rho(a))

  # The rules leave one choice: the pair whose quotient each MUL gate of sigma' takes.
  def is_choice(quotient(node) in real) = forall a in node: is_apex(a) and is_mul(a) implies
    exists u, v in variable: rho(g(u, v)) is a and That(u, v) != 0 and quotient(a) == Ehat(u, v)
  opaque def assignment_from(quotient(node) in real, a in node) =
    if a is f then Ef
    else if is_mul(a) then quotient(rho(a))
    else if is_lin(a) then quotient(rho(parent(a)))
    else if phat(variable_at(a)) == 1 then 0 else variable_estimate(variable_at(a))

  # One way to follow them: take the first pair that meets at each gate.
  opaque def first_quotient(a in node) =
    if That(first_in(a), second_in(a)) == 0 then 0 else Ehat(first_in(a), second_in(a))
  opaque def first_assignment(a in node) =
    if a is f then Ef
    else if is_mul(a) then first_quotient(rho(a))
    else if is_lin(a) then first_quotient(rho(parent(a)))
    else if phat(variable_at(a)) == 1 then 0 else variable_estimate(variable_at(a))
end

# Stage III's own chihat, whichever pairs it takes.
context fitted in assigning, rebuilding
  given assigned: is_assignment(chihat)
  try chihat = first_assignment
end

# ---------------------------------------------------------------------------------------------
# Lemma 13

claim ro.lemma13.var-chain "The divisor at a variable is at least beta - tau" in correlated
  source "§3.4, Lemma 13, Case 1"
  note "The middle link needs more than (5), which bounds only the true covariance by 1 - p. It holds"
    "since 1 - p exceeds p*(1 - p) by (1 - p)^2 >= beta^2, which is more than the error 3*tau."
  show 1 - phat(i) >= 1 - p(i) - tau >= abs(Chat(i)) - tau >= beta - tau

claim ro.lemma13.var "The error of chihat at a variable" in fitted
  source "§3.4, Lemma 13, Case 1"
  show miss(x(i)) <= (abs(C(i) - Chat(i)) + abs(chi(x(i)))*abs(p(i) - phat(i)))/(1 - phat(i))
    <= 4*tau/(beta - tau)

claim ro.lemma13.mul "The error of any pair's quotient at a MUL gate of sigma'" in graphs
  source "§3.4, Lemma 13, Case 2"
  note "The paper's pairs {i, j} and {k, l} are {r, s} and {u, v}, which may overlap."
  for r, s, u, v in variable, top in node
  given is_mul(g(r, s)) and is_mul(g(u, v)) and rho(g(r, s)) is rho(g(u, v))
  given is_lowest_above(top, g(r, s), g(u, v))
  let n1 = muls_between(g(r, s), top)
  let n2 = muls_between(g(u, v), top)
  show n1 + n2 - 1 <= n and abs(E(r, s) - Ehat(u, v)) <= 18*gamma*(n1 + n2 - 2) + gamma <= 18*gamma*n
  try f = "x1 * x2 * x3", r = x1, s = x2, u = x1, v = x3, top = g(x1, x3)

claim ro.lemma13.lin "A LIN gate has the error of the MUL gate that it feeds" in fitted
  source "§3.4, Lemma 13, Case 3"
  for a, b in node
  given is_lin(a) and is_input(a, b) and is_mul(b)
  show chihat(a) == chihat(b) and miss(a) == miss(b)

claim ro.lemma13 "Every estimate of chi is within 18 gamma n" in fitted
  source "§3.4, Lemma 13"
  show forall a in node: abs(chi(a) - chihat(a)) <= 18*gamma*n

# =============================================================================================
# The proofs, with the lemmas that they need

# ---------------------------------------------------------------------------------------------
# What the rules say

claim ro.rho.product "Two variables that meet at a MUL gate of sigma' meet at one of sigma" in graphs
  for u, v in variable
  given is_mul(rho(g(u, v)))
  show u is not v and is_mul(g(u, v)) and That(u, v) != 0
  proof {
    have gate: u is not v and is_mul(g(u, v)) {
      only given, ro.rho.merged(g(u, v)), ro.trapped.shape(g(u, v)), tree.pair(u, v), ro.variable.at(u)
      by logic
    }
    only gate, ro.quotient.divisors(u, v)
    by linear
  }

claim ro.chihat.mul "chihat at a MUL gate is the quotient of a pair that meets there in sigma'" in fitted
  for a in node
  given is_mul(a)
  show exists u, v in variable:
    rho(g(u, v)) is rho(a) and is_mul(g(u, v)) and That(u, v) != 0 and chihat(a) == Ehat(u, v)
  proof {
    have top: is_apex(rho(a)) and is_mul(rho(a)) { only given, ro.rho.merged(a), ro.rho.least(a)  by logic }
    obtain u, v in variable where pair:
      rho(g(u, v)) is rho(a) and (That(u, v) != 0 implies chihat(a) == Ehat(u, v)) {
      only top, assigned  unfold is_assignment  by linear
    }
    witness u, v
    only pair, top, ro.rho.product(u, v)
    by linear
  }

claim ro.chihat.variable "chihat at a variable and at the output" in fitted
  for v in variable
  show chihat(x(v)) == Chat(v)/(1 - phat(v)) and chihat(f) == Ef
  proof { only assigned, ro.variance.estimate(v)  unfold is_assignment  by linear }

claim ro.chihat.input "An input of a MUL gate, or of a trapped gate, has its chihat" in fitted
  for a, b in node
  given is_input(a, b) and (is_mul(b) or is_trapped(b))
  show chihat(a) == chihat(b)
  proof {
    have merged: rho(a) is rho(b) or (is_apex(rho(b)) and is_mul(rho(b)) and is_apex_child(a, rho(b))) {
      only given, ro.rho.step(a), ro.rho.merged(b), ro.rho.least(b), ro.rho.child(a, rho(b))  by logic
    }
    have rules: chihat(a) == chihat(rho(a)) and chihat(b) == chihat(rho(b)) and
      (is_apex(rho(b)) and is_mul(rho(b)) and is_apex_child(a, rho(b)) implies chihat(a) == chihat(rho(b))) {
      only assigned  unfold is_assignment  by linear
    }
    only merged, rules
    by linear
  }

claim ro.chihat.first "The first pair at a MUL gate meets there" in assigning
  for a in node
  given is_mul(a) and is_apex(a)
  show exists u, v in variable: rho(g(u, v)) is a and That(u, v) != 0 and first_quotient(a) == Ehat(u, v)
  proof {
    let u = first_in(a)
    let v = second_in(a)
    have held: inside(x(u), a) {
      obtain w in variable where any: inside(x(w), a) { only tree.variable(a)  by logic }
      only u, any, choice.first(fun w in variable: inside(x(w), a), w)  unfold first_in  by logic
    }
    have meet: rho(g(u, v)) is a {
      obtain w in variable where any: g(u, w) is a {
        only given, held, tree.split(a, u), tree.binary(a)  by logic
      }
      only given, u, v, any, ro.rho.step(a), choice.first(fun w in variable: g(first_in(a), w) is a, w)
      unfold second_in
      by logic
    }
    only given, u, v, meet, ro.rho.product(u, v)
    unfold first_quotient
    by linear
  }

claim ro.chihat.chosen "Any choice of pairs can be completed by the rules for chihat" in assigning
  for quotient(node) in real
  given is_choice(quotient)
  let own(a in node) = assignment_from(quotient, a)
  show is_assignment(own)
  try quotient = first_quotient
  proof {
    have gates: forall a in node: is_apex(a) and is_mul(a) implies exists u, v in variable:
        rho(g(u, v)) is a and That(u, v) != 0 and own(a) == Ehat(u, v) {
      only given, ro.rho.step(a), tree.binary(a), tree.layers
      unfold assignment_from
      by linear
    }
    have inputs: forall a, b in node:
        is_apex(b) and is_mul(b) and is_apex_child(a, b) implies own(a) == own(b) {
      have gate: is_apex(b) and is_mul(b) and is_apex_child(a, b)
      have kinds: is_lin(a) and not is_mul(a) and a is not f and b is not f and rho(parent(a)) is b
          and rho(b) is b {
        only gate, ro.rho.child(a, b), ro.rho.step(b), ro.sigma.layers.alternate(a, b, first_in(a)),
          tree.binary(a), tree.binary(b)
        by logic
      }
      only kinds  unfold assignment_from  by linear
    }
    have leaves: forall v in variable: own(x(v)) == variable_estimate(v) {
      only ro.variable.at(v), ro.variance.estimate(v), tree.layers  unfold assignment_from  by linear
    }
    have merged: forall a in node: own(a) == own(rho(a)) {
      case is_apex(a) { only ro.rho.step(a)  by linear }
      have gone: not is_apex(a)
      have kinds: a is not f and rho(a) is not f and is_mul(rho(a)) and rho(rho(a)) is rho(a)
          and (is_mul(a) or (is_lin(a) and rho(parent(a)) is rho(a))) {
        only gone, ro.apex.kinds(a), ro.rho.merged(a), ro.rho.step(a), ro.rho.step(rho(a)), ro.rho.least(a),
          tree.binary(f), tree.layers
        by logic
      }
      only kinds  unfold assignment_from  by linear
    }
    only gates, inputs, leaves, merged
    unfold is_assignment, assignment_from
    by linear
  }

claim ro.chihat.exists "The rules for chihat can always be followed" in assigning
  show is_assignment(first_assignment)
  proof {
    have choice: is_choice(first_quotient) { only ro.chihat.first(_)  by linear }
    only choice, ro.chihat.chosen(first_quotient)
    unfold is_assignment
    by linear
  }

proof of ro.lemma13.var-chain {
  have large: beta <= abs(C(i)) <= p(i)*(1 - p(i)) { only ro.variance.estimate(i)  by linear }
  have room: (1 - p(i))^2 >= beta^2 { only large  by arithmetic }
  only large, room, phat_close(i), all_correlated(i), ro.eq10(i), ro.correlated.beta,
    ro.const.type-gap.fixed
  unfold is_correlated
  by linear
}

proof of ro.lemma13.var {
  have divisor: 1 - phat(i) >= beta - tau > 0 {
    only ro.lemma13.var-chain(i), ro.variance.estimate(i)  by linear
  }
  let top = abs(C(i) - Chat(i)) + abs(chi(x(i)))*abs(p(i) - phat(i))
  have small: 0 <= top <= 4*tau {
    have part: 0 <= abs(chi(x(i)))*abs(p(i) - phat(i)) <= tau { only phat_close(i)  by arithmetic }
    only top, part, ro.eq10(i)  by linear
  }
  have first: miss(x(i)) <= top/(1 - phat(i)) {
    have gap: (chi(x(i)) - chihat(x(i)))*(1 - phat(i)) == C(i) - Chat(i) + chi(x(i))*(p(i) - phat(i)) {
      only divisor, ro.lemma11.3(i), ro.chihat.variable(i)  by arithmetic
    }
    have scaled: abs((chi(x(i)) - chihat(x(i)))*(1 - phat(i))) <= top
    only scaled, divisor  by arithmetic
  }
  only top, first, small, divisor, ro.quotient.monotone(top, 4*tau, 1 - phat(i), beta - tau)
  by logic
}

claim ro.muls.step "A path has fewer MUL gates if it starts above one of them"
  for a, b, top in node
  given is_mul(a) and inside(a, top)
  show muls_between(a, top) >= 1 and (feeds(a, b) implies muls_between(a, top) >= muls_between(b, top) + 1)
  proof {
    let on = fun s, c in node: is_mul(c) and inside(s, c) and inside(c, top)
    use count.member(fun c in node: on(a, c), a)
    unfold muls_between
    case not feeds(a, b) { by linear }
    have fewer: sum(c in node: [on(b, c)]) + sum(c in node where c is a: 1) <= sum(c in node: [on(a, c)]) {
      pointwise  use tree.order  by logic
    }
    use sum.single(fun c in node: 1, a), sum.count(fun c in node: on(a, c)),
      sum.count(fun c in node: on(b, c))
    by linear
  }

claim ro.muls.paths "Two paths share no gate below the node where they join"
  for a, b, top in node
  given is_lowest_above(top, a, b)
  show muls_between(a, top) + muls_between(b, top) - 1 <= count(v in variable: true) - 1
  proof {
    let on = fun s, c in node: is_mul(c) and inside(s, c) and inside(c, top)
    have apart: sum(c in node: [on(a, c)]) + sum(c in node: [on(b, c)])
      <= sum(c in node: [is_mul(c)]) + sum(c in node where c is top: 1) {
      pointwise  use tree.order  by logic
    }
    only apart, ro.nodes.census, sum.single(fun c in node: 1, top), sum.count(fun c in node: is_mul(c)),
      sum.count(fun c in node: on(a, c)), sum.count(fun c in node: on(b, c))
    unfold muls_between
    by linear
  }

claim ro.lowest.exists "Two nodes have a lowest common ancestor"
  for a, b in node
  show exists top in node: is_lowest_above(top, a, b)
  proof {
    induction on height(f) - height(a)
    case inside(b, a) { witness a  only nothing  by logic }
    have below: a is not f { use tree.order  by logic }
    obtain top in node where above: is_lowest_above(top, parent(a), b) {
      only below, tree.distance(a), ih(parent(a), b)  by logic
    }
    witness top
    only above, below, tree.parent(a), tree.order
    by logic
  }

claim ro.lemma13.climb "Lemma 12, repeated along a path of trapped gates" in graphs
  for a, top in node
  given is_mul(a) and is_mul(top) and inside(a, top) and inside(top, rho(a))
  show abs(chi(a) - chi(top)) <= 18*gamma*(muls_between(a, top) - 1)
  proof {
    induction on height(f) - height(a)
    case a is top {
      have same: chi(a) == chi(top) { by linear }
      only given, same, ro.muls.step(a, a, top)  by arithmetic
    }
    have below: a is not top
    let next = parent(parent(a))
    have trapped: not is_apex(a) and is_trapped(parent(a)) and is_input(a, parent(a)) {
      only given, below, ro.rho.step(a), ro.apex.kinds(a), tree.binary(a), tree.order  by logic
    }
    have up: is_mul(next) and feeds(a, next) and inside(next, top) and rho(next) is rho(a)
        and parent(a) is not f {
      only given, below, next, trapped, ro.trapped.shape(parent(a)), ro.apex.kinds(parent(a)),
        tree.binary(top),
        ro.rho.step(a), ro.rho.step(parent(a)), tree.parent(a), tree.parent(parent(a)), tree.order
      by logic
    }
    have step: abs(chi(a) - chi(next)) <= 18*gamma {
      only next, trapped, ro.lemma12.nodes(parent(a), a)  by linear
    }
    have rest: abs(chi(next) - chi(top)) <= 18*gamma*(muls_between(next, top) - 1) {
      only given, next, up, trapped, tree.distance(a), tree.distance(parent(a)), ih(next, top)  by linear
    }
    only given, up, step, rest, ro.muls.step(a, next, top)
    by arithmetic
  }

claim ro.lemma13.merged "MUL gates that sigma' merges have nearly one chi" in graphs
  for a, b, top in node
  given is_mul(a) and is_mul(b) and rho(a) is rho(b) and is_lowest_above(top, a, b)
  let steps = muls_between(a, top) + muls_between(b, top) - 2
  show steps + 1 <= n and abs(chi(a) - chi(b)) <= 18*gamma*steps and 18*gamma*steps + gamma <= 18*gamma*n
  proof {
    have within: inside(top, rho(a)) { only given, ro.rho.least(a), ro.rho.least(b)  by logic }
    have gate: is_mul(top) {
      case not is_trapped(top) {
        only given, within, ro.rho.below(a, top), ro.rho.merged(a), ro.rho.merged(top)  by logic
      }
      obtain e in node where unary: is_input(e, top) and is_unary(top) and is_lin(top) {
        use ro.trapped.shape(top)  by logic
      }
      only given, unary, tree.binary(a), tree.binary(b), tree.unary(top, e, a), tree.unary(top, e, b),
        tree.input(e, top, top), tree.order
      by logic
    }
    have few: steps + 1 <= n { only given, at_most_n, ro.muls.paths(a, b, top)  by linear }
    have near: abs(chi(a) - chi(b)) <= 18*gamma*steps {
      only given, within, gate, ro.lemma13.climb(a, top), ro.lemma13.climb(b, top)  by linear
    }
    only few, near
    by arithmetic
  }

proof of ro.lemma13.mul {
  have pairs: r is not s and u is not v {
    only given, tree.pair(r, s), tree.pair(u, v), ro.variable.at(r), ro.variable.at(u)  by logic
  }
  only given, pairs, ro.lemma13.merged(g(r, s), g(u, v), top), ro.lemma11.1(r, s), ro.lemma11.1(u, v),
    ro.lemma6.fixed(u, v), ro.quotient.divisors(r, s), ro.quotient.divisors(u, v)
  by linear
}

claim ro.lemma13.gate "Lemma 13 at a MUL gate" in fitted
  for a in node
  given is_mul(a)
  show miss(a) <= 18*gamma*n
  proof {
    obtain u, v in variable where pair: rho(g(u, v)) is rho(a) and is_mul(g(u, v))
        and chihat(a) == Ehat(u, v) {
      only given, ro.chihat.mul(a)  by linear
    }
    obtain top in node where above: is_lowest_above(top, a, g(u, v)) {
      only ro.lowest.exists(a, g(u, v))  by logic
    }
    have two: u is not v { only pair, tree.pair(u, v), ro.variable.at(u)  by linear }
    only given, pair, above, two, ro.lemma13.merged(a, g(u, v), top), ro.lemma11.1(u, v),
      ro.lemma6.fixed(u, v)
    by linear
  }

proof of ro.lemma13.lin { only given, ro.chihat.input(a, b), ro.gain.input(b, a)  by linear }

proof of ro.lemma13 {
  case is_mul(a) { only ro.lemma13.gate(a)  by linear }
  case a is f {
    only ro.chihat.variable(first_in(f)), ro.gain.output, Ef_close, ro.correlated.beta,
      ro.const.lemma13-root.fixed
    by linear
  }
  case is_lin(a) {
    have above: is_input(a, parent(a)) and is_mul(parent(a)) { use tree.layers  by logic }
    only above, ro.lemma13.lin(a, parent(a)), ro.lemma13.gate(parent(a))
    by linear
  }
  obtain v in variable where leaf: a is x(v) { use tree.kinds(a)  by logic }
  only leaf, ro.lemma13.var(v), ro.correlated.beta, ro.const.lemma13-var.fixed
  by linear
}
