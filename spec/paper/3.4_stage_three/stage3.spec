rocheck 1

# Stage III as the learner runs it, on sigma' with its own chihat, and its error (§3.4).

import chihat

context stage3 in fitted
  # hhat as computed in sigma', whose nodes are named by their apexes.
  opaque def hhat_merged(a in node, y in assignment) in real =
    if is_mul(a) then product(b in node where is_apex_child(b, a): hhat_merged(b, y))
      / chihat(a)^(count(b in node: is_apex_child(b, a)) - 1)
    else if is_lin(a) then chihat(a) + sum(b in node where is_apex_child(b, a): hhat_merged(b, y) - chihat(b))
    else Bhat(variable_at(a))*at(a, y)
    latex "\hat h'(#1)"
  def fhat(y in assignment) = hhat_merged(f, y) latex "\hat f"

  # The same hypothesis as a formula with the skeleton sigma': the bias of a LIN gate, the weight of
  # an input of one, and the value of a node.
  def bias_hat(a in node) = chihat(a) - sum(b in node where is_apex_child(b, a): chihat(b))
  opaque def weight_hat(a in node) =
    if is_mul(a) then 1/chihat(a)^(count(b in node: is_apex_child(b, a)) - 1)
    else if is_lin(a) then 1 else Bhat(variable_at(a))
  opaque def filled(a in node, y in assignment) in real =
    if is_mul(a) then product(b in node where is_apex_child(b, a): filled(b, y))
    else if is_lin(a) then bias_hat(a) + sum(b in node where is_apex_child(b, a): weight_hat(b)*filled(b, y))
    else at(a, y)
end

# ---------------------------------------------------------------------------------------------
# The error, on sigma. These are the claims of rebuilding.spec, whose hypothesis is Lemma 13.

claim ro.stage3.e-lower "At a MUL gate, the error of chihat is at most half of chi" in fitted
  source "§3.4, Case 2"
  for a in node
  given is_mul(a)
  show abs(chi(a)) >= beta^2 and abs(chi(a) - chihat(a)) <= abs(chi(a))/2

claim ro.stage3.mul-ghat "ghat at a MUL gate" in fitted
  source "§3.4, Case 2"
  for a, b, c in node
  given are_factors(b, c, a)
  show ghat(a, point) == chi(a)/chihat(a)*ghat(b, point)*ghat(c, point)

claim ro.stage3.mul-combine "Combining the bounds at a MUL gate" in fitted
  source "§3.4, Case 2, before (17)"
  note "The paper's g, g1 and g2 are a, b and c. drift is 36*gamma*n/beta."
  for a, b, c in node
  given are_factors(b, c, a)
  let D = E[b]*error(c) + E[c]*error(b) + error(b)*error(c)
  let first = 2*miss(a)/abs(K(a))*(1 + error(b)/E[b] + error(c)/E[c] + error(b)*error(c)/(E[b]*E[c]))
  show 2*miss(a)*(E[b]*E[c] + D)/abs(chi(a)) == first
    and first + D <= drift + (1 + drift)*(error(b) + error(c)) + (1 + drift/beta)*error(b)*error(c)

claim ro.stage3.lin-error "ghat and its error at a LIN gate" in fitted
  source "§3.4, Case 3"
  for a in node, y in assignment
  given is_lin(a)
  show ghat(a, y) == (chihat(a) - sum(b in node where is_input(b, a): chihat(b)))/K(a)
      + sum(b in node where is_input(b, a): weight(b)*ghat(b, y))
    and error(a) <= (miss(a) + sum(b in node where is_input(b, a): miss(b)))/abs(K(a))
      + sum(b in node where is_input(b, a): abs(weight(b))*error(b))

claim ro.stage3.induction "The error grows by at most two units with each node" in fitted
  source "§3.4"
  for a in node
  show E[abs(a - ghat(a, point))] <= (2*nodes_in(a) - 1)*eps0/(16*n)

# ---------------------------------------------------------------------------------------------
# The two skeletons give one hypothesis

claim ro.lemma14 "hhat at a merged node, from its apex-children" in fitted
  source "§3.4, Lemma 14"
  gap "The printed proof uses its induction hypothesis on both inputs of a MUL gate. An input can be a LIN"
    "gate that is not trapped, which the lemma does not cover, and there its equation is false. The lemma"
    "is true: such an input is an apex-child itself, and needs no hypothesis."
  for a in node, y in assignment
  given is_mul(a) or is_trapped(a)
  show hhat(a, y) == product(c in node where is_apex_child(c, a): hhat(c, y))
    / chihat(a)^(count(c in node: is_apex_child(c, a)) - 1)

claim ro.lemma14.gap "The equation of Lemma 14, used at every input of a MUL gate" in fitted
  source "§3.4, proof of Lemma 14"
  note "A LIN gate that is not trapped adds its inputs, and does not multiply them."
  for a in node, y in assignment
  given a is not f and is_mul(parent(a))
  show hhat(a, y) == product(c in node where is_apex_child(c, a): hhat(c, y))
    / chihat(a)^(count(c in node: is_apex_child(c, a)) - 1)
  expect refuted
  severity condition
  try f = "(x1 + x2)/2 * x3", a = g(x1, x2)

claim ro.lemma15 "The procedure gives the same on sigma and on sigma'" in stage3
  source "§3.4, Lemma 15"
  for a in node, y in assignment
  show (is_apex(a) implies hhat(a, y) == hhat_merged(rho(a), y)) and is_apex(f) and hhat(f, y) == fhat(y)

# ---------------------------------------------------------------------------------------------
# The hypothesis

claim ro.stage3.total "Stage III's hypothesis is within half of eps" in stage3
  source "§3.4"
  show E[abs(f - fhat(point))] <= (8*n - 5)*eps0/(16*n) <= eps/2

claim ro.stage3.formula "A hypothesis that is called a formula, though it can leave [0, 1]" in stage3
  source "§3.4, §3.5"
  note "Every formula over the basis has its values in [0, 1]. The hypothesis can leave that range,"
    "so no choice of legal gates gives it. The paper calls it a formula without saying that its gates"
    "are legal, but §2 admits no others."
  for y in assignment
  show fhat(y) == filled(f, y) and 0 <= fhat(y) <= 1
  expect refuted
  severity typo
  # A sample can give these means: it has a few more labels 1 than expected where the two bits differ.
  try f = "(x1 + x2)/2", p(x1) = 1/2, p(x2) = 1/2, eps = 1, n = 2, Ef = 1/2 + tau,
    phat = fun v in variable: 1/2, Efx = fun v in variable: 3/8 + tau/2, Efxx = fun u, v in variable: 1/4

claim ro.stage3.formula.fixed "The hypothesis is a formula with the skeleton sigma'" in stage3
  source "§3.4, §3.5"
  note "The repair lets the LIN gates have any real parameters. (1) allows any real hypothesis, and"
    "clamping it to [0, 1] never adds to its error."
  for y in assignment
  show fhat(y) == filled(f, y) and abs(at(f, y) - within(0, fhat(y), 1)) <= abs(at(f, y) - fhat(y))

# =============================================================================================
# The proofs, with the lemmas that they need

claim ro.fitted.defined "The procedure on sigma never divides by zero" in fitted
  for a in node, y in assignment
  show defined(hhat(a, y))
  trigger defined(hhat(a, y))
  proof { only ro.lemma13  only ro.hhat.defined(a, y)  by linear }

proof of ro.stage3.e-lower { only ro.lemma13  only given, ro.rebuild.e-lower(a)  by linear }

proof of ro.stage3.mul-ghat { only ro.lemma13  only given, ro.hhat.mul(a, b, c, point), ro.rebuild.e-lower(a)  by linear }

proof of ro.stage3.mul-combine {
  have means: E[b] != 0 and E[c] != 0 and E[b]*E[c] != 0 { only ro.gain.range(b), ro.gain.range(c) }
  only ro.lemma13
  only given, means, ro.rebuild.mul-combine(a, b, c)
  by arithmetic
}

proof of ro.stage3.lin-error { only ro.lemma13  only given, ro.rebuild.lin-ghat(a, y), ro.rebuild.lin-error(a)  by linear }

proof of ro.stage3.induction { only ro.lemma13  only ro.rebuild.induction(a)  unfold error, unit  by linear }

claim ro.apex.children "The apex-children of a node, by its inputs" in graphs
  for a in node
  show forall c in node: is_apex_child(c, a) iff
    exists b in node: is_input(b, a) and if is_apex(b) then c is b else is_apex_child(c, b)
  proof {
    case is_apex_child(c, a) {
      obtain b in node where holder: is_input(b, a) and inside(c, b) {
        use tree.child(c, a)  unfold is_apex_child  by logic
      }
      have if is_apex(b) then c is b else is_apex_child(c, b) {
        use tree.input(b, a, a), tree.order  unfold is_apex_child  by logic
      }
      by logic
    }
    have none: forall b in node: is_input(b, a) and (if is_apex(b) then c is b else is_apex_child(c, b))
        implies is_apex_child(c, a) {
      only tree.parent(b), tree.order  unfold is_apex_child  by logic
    }
    only none
    by logic
  }

claim ro.apex.lower "An apex-child is an apex, and lower than its gate" in graphs
  for a, b in node
  given is_apex_child(b, a)
  show is_apex(b) and feeds(b, a) and 0 <= height(b) < height(a)
  proof { only given, tree.height  unfold is_apex_child  by logic }

claim ro.apex.some "A MUL gate or a trapped gate has an apex-child" in graphs
  for a in node
  given is_mul(a) or is_trapped(a)
  show count(b in node: is_apex_child(b, a)) >= 1
  proof {
    obtain u in variable where held: feeds(x(u), a) {
      only given, tree.variable(a), ro.trapped.shape(a), tree.leaves  by logic
    }
    obtain c in node where child: is_apex_child(c, a) { only held, ro.sigma.input(u, a)  by logic }
    only child, count.member(fun b in node: is_apex_child(b, a), c)
    by linear
  }

claim ro.lemma14.numbers "Two products over powers of one number"
  for base, left, right in real, k1, k2 in int
  given base != 0 and k1 >= 1 and k2 >= 1
  show left/base^(k1 - 1)*(right/base^(k2 - 1))/base == left*right/base^(k1 + k2 - 1)
  proof {
    let first = base^(k1 - 1)
    let second = base^(k2 - 1)
    have nonzero: base != 0 and first != 0 and second != 0 and base^(k1 + k2 - 1) != 0 {
      use power.nonzero(base, k1 - 1), power.nonzero(base, k2 - 1), power.nonzero(base, k1 + k2 - 1)
      by linear
    }
    have whole: base^(k1 + k2 - 1) == base*first*second {
      only given, first, second, power.add(base, k1 - 1, k2 - 1)  by logic
    }
    have cancelled: left/first*(right/second)/base == left*right/(base*first*second)
    only nonzero, first, second, whole, cancelled
    by logic
  }

proof of ro.lemma14 {
  induction on a
  only ro.lemma13
  let h = fun c in node: hhat(c, y)
  # What an input brings: itself if it is an apex, and else its own apex-children.
  let brings = fun b, c in node: if is_apex(b) then c is b else is_apex_child(c, b)
  have divisor: chihat(a) != 0 and chihat(a)^(count(c in node: is_apex_child(c, a)) - 1) != 0 {
    only given, ro.merged.divisor(a)  by linear
  }
  have inputs: forall b in node: is_input(b, a) implies count(c in node: brings(b, c)) >= 1
      and hhat(b, y)
      == product(c in node where brings(b, c): h(c))/chihat(a)^(count(c in node: brings(b, c)) - 1) {
    case is_apex(b) {
      have one: product(c in node where brings(b, c): h(c)) == h(b)
          and count(c in node: brings(b, c)) == 1 {
        use product.only(fun c in node: brings(b, c), h, b)  by linear
      }
      only one  by logic
    }
    have merged: (is_mul(b) or is_trapped(b)) and not is_apex(b) and is_input(b, a) {
      use ro.apex.kinds(b)  by logic
    }
    have same: product(c in node where brings(b, c): h(c))
      == product(c in node where is_apex_child(c, b): h(c))
        and count(c in node: brings(b, c)) == count(c in node: is_apex_child(c, b)) {
      only merged, product.same(fun c in node: brings(b, c), fun c in node: is_apex_child(c, b), h, h)
      by linear
    }
    only given, merged, same, ih(b, y), ro.gate.lower(a, b, y, y), ro.chihat.input(b, a), ro.apex.some(b)
    by logic
  }
  case is_mul(a) {
    obtain b, e in node where two: are_factors(b, e, a) { only ro.gate.factors(a)  by logic }
    have split: forall c in node:
        (is_apex_child(c, a) iff brings(b, c) or brings(e, c)) and not (brings(b, c) and brings(e, c)) {
      only two, ro.apex.children(a), ro.gate.binary(a, b, e), ro.apex.lower(b, c), ro.apex.lower(e, c)
      by logic
    }
    let left = product(c in node where brings(b, c): h(c))
    let right = product(c in node where brings(e, c): h(c))
    let k1 = count(c in node: brings(b, c))
    let k2 = count(c in node: brings(e, c))
    have joined: product(c in node where is_apex_child(c, a): h(c)) == left*right
        and count(c in node: is_apex_child(c, a)) == k1 + k2 {
      only split, left, right, k1, k2, product.union(fun c in node: is_apex_child(c, a),
        fun c in node: brings(b, c), fun c in node: brings(e, c), h)
      by arithmetic
    }
    have sides: k1 >= 1 and hhat(b, y) == left/chihat(a)^(k1 - 1)
        and k2 >= 1 and hhat(e, y) == right/chihat(a)^(k2 - 1)
    have step: hhat(a, y) == hhat(b, y)*hhat(e, y)/chihat(a) {
      only two, ro.hhat.mul(a, b, e, y)  by linear
    }
    have whole: hhat(a, y) == left*right/chihat(a)^(k1 + k2 - 1) {
      only divisor, sides, step, ro.lemma14.numbers(chihat(a), left, right, k1, k2)  by arithmetic
    }
    have power: chihat(a)^(count(c in node: is_apex_child(c, a)) - 1) == chihat(a)^(k1 + k2 - 1)
    only divisor, joined, whole, power
    by arithmetic
  }
  have trapped: is_trapped(a) { use given  by arithmetic }
  obtain b in node where one: is_lin(a) and is_input(b, a) and forall e in node: is_input(e, a) iff e is b {
    only trapped, ro.trapped.shape(a)  unfold is_unary  by logic
  }
  have through: hhat(a, y) == hhat(b, y) {
    only given, one, ro.hhat.lin(a, y), ro.chihat.input(b, a),
      sum.only(fun e in node: is_input(e, a), fun e in node: hhat(e, y) - chihat(e), b)
    by linear
  }
  have same: forall c in node: is_apex_child(c, a) iff brings(b, c) {
    only one, ro.apex.children(a)  by logic
  }
  only one, divisor, through, same, inputs(b),
    product.same(fun c in node: is_apex_child(c, a), fun c in node: brings(b, c), h, h)
  by logic
}

claim ro.merged.divisor "The divisor at a merged node is not 0" in fitted
  for a in node
  given is_mul(a) or is_trapped(a)
  show chihat(a) != 0 and chihat(a)^(count(c in node: is_apex_child(c, a)) - 1) != 0
  proof {
    only ro.lemma13
    only given, ro.rebuild.e-lower(a), ro.rebuild.e-lower(parent(a)), ro.trapped.shape(a),
      ro.chihat.input(a, parent(a)), ro.apex.some(a),
      power.nonzero(chihat(a), count(c in node: is_apex_child(c, a)) - 1)
    by linear
  }

claim ro.merged.defined "The procedure on sigma' never divides by zero" in stage3
  for a in node, y in assignment
  show defined(hhat_merged(a, y)) and defined(filled(a, y)) and defined(weight_hat(a))
  trigger defined(hhat_merged(a, y)), defined(filled(a, y))
  proof {
    induction on a
    have inputs: forall b in node: is_apex_child(b, a) implies
        defined(hhat_merged(b, y)) and defined(filled(b, y)) and defined(weight_hat(b)) {
      only ro.apex.lower(a, b), ih(b, y)  by linear
    }
    only inputs, ro.merged.divisor(a), ro.variance.estimate(variable_at(a))
    by linear
  }

claim ro.lemma15.apex "At an apex, both skeletons give one hhat" in stage3
  for a in node, y in assignment
  given is_apex(a)
  show hhat(a, y) == hhat_merged(a, y)
  proof {
    induction on a
    have inputs: forall b in node: is_apex_child(b, a) implies hhat(b, y) == hhat_merged(b, y) {
      only ro.apex.lower(a, b), ih(b, y)  by linear
    }
    case is_mul(a) {
      have same: product(b in node where is_apex_child(b, a): hhat(b, y))
          == product(b in node where is_apex_child(b, a): hhat_merged(b, y)) {
        only inputs, product.same(fun b in node: is_apex_child(b, a), fun b in node: is_apex_child(b, a),
          fun b in node: hhat(b, y), fun b in node: hhat_merged(b, y))
        by linear
      }
      only same, ro.lemma14(a, y)  unfold hhat_merged(a, y)  by logic
    }
    case is_lin(a) {
      have kept: forall b in node: is_input(b, a) implies is_apex(b) {
        use given, ro.apex.kinds(a), ro.apex.kinds(b), tree.binary(a)  by logic
      }
      have same: sum(b in node where is_input(b, a): hhat(b, y) - chihat(b))
          == sum(b in node where is_apex_child(b, a): hhat_merged(b, y) - chihat(b)) {
        pointwise  only kept, inputs(b), ro.apex.children(a)  by linear
      }
      only same  unfold hhat(a, y), hhat_merged(a, y)  by linear
    }
    only nothing  unfold hhat(a, y), hhat_merged(a, y)  by linear
  }

proof of ro.lemma15 { only ro.lemma15.apex(a, y), ro.lemma15.apex(f, y), ro.rho.step(a)  by linear }

proof of ro.stage3.total {
  have same: E[abs(f - fhat(point))] == E[abs(f - ghat(f, point))] {
    pointwise at y
    only ro.lemma15(f, y), ro.gain.output  by arithmetic
  }
  have few: (2*nodes_in(f) - 1)*eps0/(16*n) <= (8*n - 5)*eps0/(16*n) {
    only at_most_n, n_positive, ro.nodes.range(f), ro.stage3.nodes(n), ro.const.positive  by arithmetic
  }
  only same, few, ro.stage3.induction(f), ro.const.final
  by linear
}

claim ro.filled.scaled "Each node of the formula is its hhat, but for a factor" in stage3
  for a in node, y in assignment
  given is_apex(a)
  show hhat_merged(a, y) == weight_hat(a)*filled(a, y)
  proof {
    induction on a
    use ro.merged.defined(a, y)
    have inputs: forall b in node: is_apex_child(b, a)
        implies hhat_merged(b, y) == weight_hat(b)*filled(b, y) {
      only ro.apex.lower(a, b), ih(b, y)  by linear
    }
    case is_mul(a) {
      have plain: forall b in node: is_apex_child(b, a) implies hhat_merged(b, y) == filled(b, y) {
        have unscaled: weight_hat(b) == 1 {
          use given, ro.sigma.layers.alternate(b, a, first_in(a)), tree.binary(b)
          unfold weight_hat(b)
          by linear
        }
        only unscaled, inputs(b)  by arithmetic
      }
      have same: product(b in node where is_apex_child(b, a): hhat_merged(b, y))
          == product(b in node where is_apex_child(b, a): filled(b, y)) {
        only plain, product.same(fun b in node: is_apex_child(b, a), fun b in node: is_apex_child(b, a),
          fun b in node: hhat_merged(b, y), fun b in node: filled(b, y))
        by linear
      }
      only same, ro.merged.divisor(a), ro.merged.defined(a, y)
      unfold hhat_merged(a, y), filled(a, y), weight_hat(a)
      by arithmetic
    }
    have same: sum(b in node where is_apex_child(b, a): hhat_merged(b, y))
      == sum(b in node where is_apex_child(b, a): weight_hat(b)*filled(b, y)) {
      pointwise  only inputs(b)  by linear
    }
    only same, ro.merged.defined(a, y)
    unfold hhat_merged(a, y), filled(a, y), weight_hat(a)
    by arithmetic
  }

proof of ro.stage3.formula.fixed {
  have range: 0 <= at(f, y) <= 1 { only nothing  by cutoff }
  have top: is_apex(f) and weight_hat(f) == 1 {
    only ro.rho.step(f), tree.binary(f), tree.layers  unfold weight_hat(f)  by linear
  }
  only range, top, ro.filled.scaled(f, y)
  by arithmetic
}
