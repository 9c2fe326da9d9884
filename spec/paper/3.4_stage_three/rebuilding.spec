rocheck 1

# Stage III's procedure on the true skeleton sigma, and its error (§3.4). Stage II plays no part
# here: chihat is any function that is as close to chi as Lemma 13 says. stage3.spec joins the two.

import estimates
import estimators

opaque def variable_at(a in node) in variable = first_where(fun v in variable: a is x(v))

context rebuilding in correlated
  for chihat(node) in real
  opaque def Bhat(v in variable) = Chat(v)/(phat(v)*(1 - phat(v))) latex "\hat B_{#1}"
  opaque def hhat(a in node, y in assignment) in real =
    if is_mul(a) then
      product(b in node where is_input(b, a): hhat(b, y))/chihat(a)^(count(b in node: is_input(b, a)) - 1)
    else if is_lin(a) then chihat(a) + sum(b in node where is_input(b, a): hhat(b, y) - chihat(b))
    else Bhat(variable_at(a))*at(a, y)
    latex "\hat h(#1)"
  def ghat(a in node, y in assignment) = hhat(a, y)/K(a) latex "\hat g(#1)"
  opaque def error(a in node) = E[abs(a - ghat(a, point))] latex "d(#1)"
  def miss(a in node) = abs(chi(a) - chihat(a))
end

# ---------------------------------------------------------------------------------------------
# Lower bounds

claim ro.stage3.k-lower "K is at least beta in size" in correlated
  source "§3.4, Case 2"
  for a, b, c in node
  show (inside(x(i), a) implies abs(K(a)) >= abs(E[B(i)]) >= abs(C(i)) >= beta)
    and (are_factors(b, c, a) implies abs(K(a)*E[b]) == abs(E[d(f, c)]) >= beta and abs(K(a)*E[c]) >= beta)

# ---------------------------------------------------------------------------------------------
# Case 1: a variable

claim ro.eq14 "The error at a variable" in rebuilding
  source "§3.4, Case 1, (14)"
  show error(x(i)) == E[abs(x(i) - Bhat(i)*x(i)/E[B(i)])]
    <= abs(1 - Bhat(i)/E[B(i)]) == abs(E[B(i)] - Bhat(i))/abs(E[B(i)])

claim ro.stage3.var-chain "The bound of (14) is at most 10 tau/beta" in rebuilding
  source "§3.4, Case 1"
  let q = p(i)*(1 - p(i))
  let qhat = phat(i)*(1 - phat(i))
  let b = abs(E[B(i)])
  show abs(q - qhat) <= 2*abs(p(i) - phat(i)) <= 2*tau
    and abs(E[B(i)] - Bhat(i))/b <= (abs(C(i) - Chat(i)) + b*abs(q - qhat))/(b*qhat)
      <= 5*tau/(b*(q - 2*tau)) <= 5*tau/(abs(C(i)) - 2*tau) <= 10*tau/beta

# =============================================================================================
# The proofs, with the lemmas that they need

context approximate in rebuilding
  given chihat_close: forall a in node: abs(chi(a) - chihat(a)) <= 18*gamma*n
  try chihat = fun a in node: chi(a) + 18*gamma*n*random(-1, 1)
end

proof of ro.stage3.k-lower {
  have named: K(c) == E[d(f, c)] { only nothing  unfold K }
  only named, ro.gain.variable(a, i), ro.correlated.covariance(i), ro.gain.mul(a, b, c),
    ro.gain.least(b), ro.gain.least(c)
  by linear
}

claim ro.gain.least "K is at least beta in size at every node" in correlated
  for a in node
  show abs(K(a)) >= beta
  proof {
    obtain v in variable where held: inside(x(v), a) { only tree.variable(a)  by logic }
    only held, ro.gain.variable(a, v), ro.correlated.covariance(v)
    by linear
  }

claim ro.gain.factors "The lower bounds at a MUL gate" in correlated
  for a, b, c in node
  given are_factors(b, c, a)
  show abs(K(a))*E[b] >= beta and abs(K(a))*E[c] >= beta and abs(chi(a)) == abs(K(a))*E[b]*E[c] >= beta^2
  proof {
    have means: E[b] > 0 and E[c] > 0 { only ro.gain.range(b), ro.gain.range(c)  by linear }
    have sizes: abs(K(c)) == abs(K(a))*E[b] and abs(K(b)) == abs(K(a))*E[c]
      and abs(chi(a)) == abs(K(a))*E[b]*E[c] { only given, means, ro.gain.mul(a, b, c)  by arithmetic }
    have square: abs(K(a))*E[b]*E[c] >= beta^2 {
      let gain = abs(K(a))
      have bounds: 0 < gain <= 1 and gain*E[b] >= beta and gain*E[c] >= beta {
        only gain, sizes, ro.gain.least(b), ro.gain.least(c)  by arithmetic
      }
      by logic
    }
    only sizes, square, ro.gain.least(b), ro.gain.least(c)
    by linear
  }

claim ro.rebuild.e-lower "At a MUL gate, chi is far from 0, and so is its estimate" in approximate
  for a in node
  given is_mul(a)
  show abs(chi(a)) >= beta^2 and miss(a) <= abs(chi(a))/2 and chihat(a) != 0
  proof {
    obtain b, c in node where two: are_factors(b, c, a) { only given, ro.gate.factors(a)  by logic }
    only two, ro.gain.factors(a, b, c), chihat_close(a), ro.const.half-beta2
    by linear
  }

claim ro.variance.estimate "The estimate of a variable's variance" in correlated
  let q = p(i)*(1 - p(i))
  let qhat = phat(i)*(1 - phat(i))
  show abs(q - qhat) <= 2*abs(p(i) - phat(i)) <= 2*tau and q >= abs(C(i)) >= beta >= 4*tau
    and qhat > 0 and 0 < phat(i) < 1
  proof {
    have near: abs(q - qhat) <= 2*abs(p(i) - phat(i)) <= 2*tau { only phat_close(i)  by arithmetic }
    have large: q >= abs(C(i)) >= beta >= 4*tau and qhat > 0 {
      only near, ro.correlated.covariance(i), ro.const.2tau.fixed  by linear
    }
    only near, large
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# The procedure, one kind of node at a time

claim ro.variable.at "The variable at a leaf"
  for v in variable
  show variable_at(x(v)) is v and not is_mul(x(v)) and not is_lin(x(v))
  proof { use choice.first(fun u in variable: x(v) is x(u), v), tree.leaves  unfold variable_at  by logic }

claim ro.hhat.variable "hhat at a variable" in rebuilding
  for v in variable, y in assignment
  show defined(hhat(x(v), y)) and hhat(x(v), y) == Bhat(v)*at(x(v), y)
  proof {
    have divisor: phat(v)*(1 - phat(v)) != 0 { only ro.variance.estimate(v)  by linear }
    only divisor, ro.variable.at(v)
    unfold hhat(x(v), y)
    by logic
  }

claim ro.hhat.defined "The procedure never divides by zero" in approximate
  for a in node, y in assignment
  show defined(hhat(a, y))
  trigger defined(hhat(a, y))
  proof {
    induction on a
    have inputs: forall b in node: is_input(b, a) implies defined(hhat(b, y)) {
      only ro.gate.lower(a, b, y, y), ih(b, y)  by linear
    }
    case is_mul(a) {
      obtain b, c in node where two: are_factors(b, c, a) { only ro.gate.factors(a)  by logic }
      only inputs, two, ro.rebuild.e-lower(a), ro.gate.product(a, b, c, chihat, chihat(a))
      by linear
    }
    only inputs, ro.variance.estimate(variable_at(a))
    by linear
  }

claim ro.gate.product "A product over the inputs of a MUL gate"
  for a, b, c in node, w(node), base in real
  given are_factors(b, c, a)
  show product(e in node where is_input(e, a): w(e)) == w(b)*w(c) and count(e in node: is_input(e, a)) == 2
    and base^(count(e in node: is_input(e, a)) - 1) == base
  proof {
    have two: product(e in node where is_input(e, a): w(e)) == w(b)*w(c)
        and count(e in node: is_input(e, a)) == 2 {
      only given, ro.gate.binary(a, b, c), product.only(fun e in node: e is b, w, b),
        product.only(fun e in node: e is c, w, c),
        product.union(fun e in node: is_input(e, a), fun e in node: e is b, fun e in node: e is c, w)
      by logic
    }
    only two
  }

claim ro.quotient.rescaled "From hhat to ghat at a MUL gate, for any numbers"
  for h, h1, h2, K, K1, K2, e, ehat in real
  given ehat != 0 and K != 0 and K1 != 0 and K2 != 0 and h == h1*h2/ehat and e*K == K1*K2
  show h/K == e/ehat*(h1/K1)*(h2/K2)
  try h = h1*h2/ehat, e = K1*K2/K

claim ro.hhat.mul "hhat and ghat at a MUL gate" in approximate
  for a, b, c in node, y in assignment
  given are_factors(b, c, a)
  show hhat(a, y) == hhat(b, y)*hhat(c, y)/chihat(a) and ghat(a, y) == chi(a)/chihat(a)*ghat(b, y)*ghat(c, y)
  proof {
    have nonzero: chihat(a) != 0 { only given, ro.rebuild.e-lower(a)  by linear }
    have step: hhat(a, y) == hhat(b, y)*hhat(c, y)/chihat(a) {
      only given, ro.gate.product(a, b, c, fun e in node: hhat(e, y), chihat(a))
      unfold hhat(a, y)
      by logic
    }
    have gains: K(b) == K(a)*E[c] and K(c) == K(a)*E[b] and chi(a) == K(a)*E[b]*E[c] {
      only given, ro.gain.mul(a, b, c)  by linear
    }
    have ratio: chi(a)*K(a) == K(b)*K(c) { only gains  by arithmetic }
    have scaled: ghat(a, y) == chi(a)/chihat(a)*ghat(b, y)*ghat(c, y) {
      only nonzero, step, ratio,
        ro.quotient.rescaled(hhat(a, y), hhat(b, y), hhat(c, y), K(a), K(b), K(c), chi(a), chihat(a))
      by linear
    }
    only nonzero, step, scaled
    by linear
  }

claim ro.hhat.lin "hhat at a LIN gate" in approximate
  for a in node, y in assignment
  given is_lin(a)
  show hhat(a, y) == chihat(a) + sum(b in node where is_input(b, a): hhat(b, y) - chihat(b))
  proof { only given, tree.binary(a)  unfold hhat(a, y)  by linear }

claim ro.hhat.local "An estimator depends on the variables of its subformula alone" in approximate
  for a in node, y, z in assignment
  given agree_in(a, y, z)
  show hhat(a, y) == hhat(a, z)
  proof {
    induction on a
    have inputs: forall b in node: is_input(b, a) implies hhat(b, y) == hhat(b, z) {
      only given, ro.gate.lower(a, b, y, z), ih(b, y, z)  by linear
    }
    case is_mul(a) {
      obtain b, c in node where two: are_factors(b, c, a) { only ro.gate.factors(a)  by logic }
      only two, inputs(b), inputs(c), ro.hhat.mul(a, b, c, y), ro.hhat.mul(a, b, c, z)
      by linear
    }
    case is_lin(a) {
      have same: sum(b in node where is_input(b, a): hhat(b, y))
          == sum(b in node where is_input(b, a): hhat(b, z)) {
        pointwise  only inputs(b)
      }
      only same, ro.hhat.lin(a, y), ro.hhat.lin(a, z)
    }
    only given, ro.gate.local(a, y, z)
    unfold hhat(a, y), hhat(a, z)
    by linear
  }

proof of ro.eq14 {
  have divisor: phat(i)*(1 - phat(i)) != 0 { only ro.variance.estimate(i)  by linear }
  have gain: K(x(i)) == E[B(i)] and E[B(i)] != 0 { only nothing  by cutoff }
  have same: error(x(i)) == E[abs(x(i) - Bhat(i)*x(i)/E[B(i)])] {
    pointwise at y
    only gain, ro.hhat.variable(i, y)  by arithmetic
  }
  have bound: E[abs(x(i) - Bhat(i)*x(i)/E[B(i)])] <= E[abs(1 - Bhat(i)/E[B(i)])] {
    pointwise at y
    only gain, value.variable(i, y)  by arithmetic
  }
  only same, bound, gain, ro.hhat.variable(i, point)
  by arithmetic
}

claim ro.var-chain.numbers "The chain of Case 1, for any numbers"
  for slope, C, Chat, q, qhat, tau, beta in real
  let b = abs(slope)
  given C == slope*q and b <= 1 and q >= abs(C) >= beta >= 4*tau > 0
  given abs(C - Chat) <= 3*tau and abs(q - qhat) <= 2*tau
  show abs(slope - Chat/qhat)/b <= (abs(C - Chat) + b*abs(q - qhat))/(b*qhat)
    <= 5*tau/(b*(q - 2*tau)) <= 5*tau/(abs(C) - 2*tau) <= 10*tau/beta
  try slope = random(-1, 1), C = slope*q, beta = abs(C), tau = beta*random(0, 1/4),
    Chat = C + 3*tau*random(-1, 1), qhat = q + 2*tau*random(-1, 1)
  proof {
    have positive: qhat >= q - 2*tau > 0 and 0 < b <= 1 and abs(C) == b*q and tau > 0 { only given }
    have divisors: b*qhat >= b*(q - 2*tau) >= abs(C) - 2*tau >= beta/2 > 0 { only given, positive }
    let top = abs(C - Chat) + b*abs(q - qhat)
    have small: 0 <= top <= 5*tau { only top, given, positive }
    have first: abs(slope - Chat/qhat)/b <= top/(b*qhat) {
      have gap: abs(slope*qhat - Chat) <= top { only top, given, ro.abs.product(slope, q - qhat)  by linear }
      have scaled: abs(slope - Chat/qhat)/b == abs(slope*qhat - Chat)/(b*qhat) { only positive }
      only gap, scaled, divisors, ro.quotient.monotone(abs(slope*qhat - Chat), top, b*qhat, b*qhat)
      by logic
    }
    have last: 5*tau/(beta/2) == 10*tau/beta { only given }
    only top, first, last, small, positive, divisors, ro.quotient.monotone(top, 5*tau, b*qhat, b*(q - 2*tau)),
      ro.quotient.monotone(5*tau, 5*tau, b*(q - 2*tau), abs(C) - 2*tau),
      ro.quotient.monotone(5*tau, 5*tau, abs(C) - 2*tau, beta/2)
    by logic
  }

claim ro.quotient.monotone "A larger top and a smaller bottom make a larger quotient"
  for top, larger, bottom, smaller in real
  given 0 <= top <= larger and bottom >= smaller > 0
  show top/bottom <= larger/smaller

proof of ro.stage3.var-chain {
  have gain: C(i) == E[B(i)]*q and b <= 1 and b != 0 { only nothing  by cutoff }
  have near: abs(C(i) - Chat(i)) <= 3*tau { only ro.eq10(i)  by linear }
  have divisors: qhat != 0 and q - 2*tau != 0 and abs(C(i)) - 2*tau != 0 {
    only ro.variance.estimate(i)  by linear
  }
  have products: b*qhat != 0 and b*(q - 2*tau) != 0 { only gain, divisors  by arithmetic }
  only gain, near, ro.variance.estimate(i), ro.var-chain.numbers(E[B(i)], C(i), Chat(i), q, qhat, tau, beta)
  unfold Bhat
  by linear
}

claim ro.rebuild.variable "The inductive bound at a variable" in rebuilding
  show error(x(i)) <= unit
  proof {
    only ro.hhat.variable(i, point), ro.eq14(i), ro.stage3.var-chain(i), ro.correlated.beta,
      ro.const.case1.fixed
    unfold unit
    by linear
  }

# ---------------------------------------------------------------------------------------------
# Case 2: a MUL gate

claim ro.error.sign "An error is not negative" in approximate
  for a in node
  show error(a) >= 0
  proof { pointwise at y  only nothing  by linear }

claim ro.rebuild.mul-combine "Combining the bounds at a MUL gate" in approximate
  for a, b, c in node
  given are_factors(b, c, a)
  let D = E[b]*error(c) + E[c]*error(b) + error(b)*error(c)
  let first = 2*miss(a)/abs(K(a))*(1 + error(b)/E[b] + error(c)/E[c] + error(b)*error(c)/(E[b]*E[c]))
  show 2*miss(a)*(E[b]*E[c] + D)/abs(chi(a)) == first
    and first + D <= drift + (1 + drift)*(error(b) + error(c)) + (1 + drift/beta)*error(b)*error(c)
  proof {
    have means: 0 < E[b] <= 1 and 0 < E[c] <= 1 { only ro.gain.range(b), ro.gain.range(c)  by linear }
    have small: 0 <= 2*miss(a) <= drift*beta { only chihat_close(a), ro.const.drift-small  by linear }
    only given, means, small, ro.error.sign(b), ro.error.sign(c), ro.gain.least(a), ro.gain.factors(a, b, c),
      ro.combine.numbers(miss(a), abs(K(a)), E[b], E[c], error(b), error(c), beta, drift)
    by logic
  }

claim ro.rebuild.mul "The error at a MUL gate, from the errors at its inputs" in approximate
  for a, b, c in node
  given are_factors(b, c, a)
  show error(a) <= drift + (1 + drift)*(error(b) + error(c)) + (1 + drift/beta)*error(b)*error(c)
  proof {
    let ghat1 = fun y in assignment: ghat(b, y)
    let ghat2 = fun y in assignment: ghat(c, y)
    let D = E[b]*error(c) + E[c]*error(b) + error(b)*error(c)
    have apart: forall u in variable: not (inside(x(u), b) and inside(x(u), c)) {
      only given, ro.gate.binary(a, b, c)  by logic
    }
    have own1: forall y, z in assignment: agree_in(b, y, z) implies ghat1(y) == ghat1(z) {
      only ro.hhat.local(b, y, z)  by linear
    }
    have own2: forall y, z in assignment: agree_in(c, y, z) implies ghat2(y) == ghat2(z) {
      only ro.hhat.local(c, y, z)  by linear
    }
    have whole: chi(a) == K(a)*E[b]*E[c] { only given, ro.gain.mul(a, b, c)  by linear }
    have same: error(a) == E[abs(K(a)*E[b]*E[c]/chihat(a)*ghat1(point)*ghat2(point) - b*c)] {
      pointwise at y
      have step: ghat(a, y) == K(a)*E[b]*E[c]/chihat(a)*ghat1(y)*ghat2(y) {
        only given, whole, ro.hhat.mul(a, b, c, y)  by logic
      }
      only given, step, value.mul(a, b, c, y)
      by linear
    }
    have bound: error(a) <= 2*miss(a)*(E[b]*E[c] + D)/abs(chi(a)) + D {
      only given, D, same, whole, ro.rebuild.e-lower(a),
        ro.estimators.scaled(K(a), chihat(a), g1 = b, g2 = c)
      by logic
    }
    only given, D, bound, ro.rebuild.mul-combine(a, b, c)
    by logic
  }

# ---------------------------------------------------------------------------------------------
# Case 3: a LIN gate

claim ro.rebuild.lin-ghat "ghat at a LIN gate" in approximate
  for a in node, y in assignment
  given is_lin(a)
  show ghat(a, y) == (chihat(a) - sum(b in node where is_input(b, a): chihat(b)))/K(a)
    + sum(b in node where is_input(b, a): weight(b)*ghat(b, y))
  proof {
    have scaled: sum(b in node where is_input(b, a): weight(b)*ghat(b, y))
        == sum(b in node where is_input(b, a): hhat(b, y))/K(a) {
      pointwise  only given, ro.gain.lin(a, b)  by arithmetic
    }
    only given, scaled, ro.hhat.lin(a, y)
    by arithmetic
  }

claim ro.rebuild.lin-error "The error at a LIN gate, from the errors at its inputs" in approximate
  for a in node
  given is_lin(a)
  show error(a) <= (miss(a) + sum(b in node where is_input(b, a): miss(b)))/abs(K(a))
    + sum(b in node where is_input(b, a): abs(weight(b))*error(b))
  proof {
    let shift = bias(a) - (chihat(a) - sum(b in node where is_input(b, a): chihat(b)))/K(a)
    have constant: abs(shift) <= (miss(a) + sum(b in node where is_input(b, a): miss(b)))/abs(K(a)) {
      obtain e in node where input: is_input(e, a) { only given, tree.kinds(a)  by logic }
      have exact: K(a)*bias(a) == chi(a) - sum(b in node where is_input(b, a): chi(b)) {
        only given, input, ro.stage3.lin-canonical(a, e)  unfold K  by linear
      }
      have top: abs(K(a)*shift) <= miss(a) + sum(b in node where is_input(b, a): miss(b)) {
        have K(a)*shift == chi(a) - chihat(a) - sum(b in node where is_input(b, a): chi(b) - chihat(b))
        use sum.triangle(fun b in node: is_input(b, a), fun b in node: chi(b) - chihat(b))
        by linear
      }
      only top
      by arithmetic
    }
    let gap = fun b in node, y in assignment:
      if is_input(b, a) then abs(weight(b))*abs(at(b, y) - ghat(b, y)) else 0
    have split: error(a) <= E[abs(shift) + sum(b in node: gap(b, point))] {
      pointwise at y
      have sizes: sum(b in node where is_input(b, a): abs(weight(b)*(at(b, y) - ghat(b, y))))
        == sum(b in node: gap(b, y)) {
        pointwise  only ro.abs.product(weight(b), at(b, y) - ghat(b, y))  by linear
      }
      only given, shift, sizes, value.lin(a, y), ro.rebuild.lin-ghat(a, y),
        sum.triangle(fun b in node: is_input(b, a), fun b in node: weight(b)*(at(b, y) - ghat(b, y)))
      by linear
    }
    only constant, split, sum.mean(gap)
    unfold error
    by linear
  }

# ---------------------------------------------------------------------------------------------
# The induction

claim ro.rebuild.induction "The error grows by at most two units with each node" in approximate
  for a in node
  show error(a) <= (2*nodes_in(a) - 1)*unit
  proof {
    induction on a
    have inputs: forall b in node: is_input(b, a) implies 0 <= error(b) <= (2*nodes_in(b) - 1)*unit {
      only ro.gate.lower(a, b, point, point), ih(b), ro.error.sign(b)  by linear
    }
    case is_mul(a) {
      obtain b, c in node where two: are_factors(b, c, a) { only ro.gate.factors(a)  by logic }
      have size: nodes_in(a) == nodes_in(b) + nodes_in(c) + 1 <= 4*n {
        only two, at_most_n, ro.gate.binary(a, b, c), ro.nodes.step(a), ro.nodes.range(a), ro.stage3.nodes(n),
          sum.pair(fun e in node: is_input(e, a), nodes_in, b, c)
        by logic
      }
      have bound: error(a) <= (2*(nodes_in(b) + nodes_in(c) + 1) - 1)*unit {
        only two, size, inputs(b), inputs(c), ro.nodes.range(b), ro.nodes.range(c), ro.rebuild.mul(a, b, c),
          ro.const.case2(nodes_in(b), nodes_in(c), error(b), error(c))
        by linear
      }
      only size, bound
      by arithmetic
    }
    case is_lin(a) {
      have small: forall b in node: miss(b)/abs(K(a)) <= unit {
        have 0 <= miss(b) <= unit*beta { only chihat_close(b), ro.const.drift-small  by arithmetic }
        use ro.gain.least(a), ro.combine.term(miss(b), abs(K(a)), unit, beta, 1)
        by linear
      }
      have each: sum(b in node where is_input(b, a): miss(b))/abs(K(a))
          + sum(b in node where is_input(b, a): abs(weight(b))*error(b))
          <= 2*unit*sum(b in node where is_input(b, a): nodes_in(b)) {
        pointwise
        case not is_input(b, a) { only nothing  by arithmetic }
        have less: abs(weight(b))*error(b) <= error(b) {
          use inputs(b), ro.gain.lin(a, b)  by arithmetic
        }
        only less, small(b), inputs(b)
        by arithmetic
      }
      only each, small(a), ro.rebuild.lin-error(a), ro.nodes.step(a)
      by arithmetic
    }
    obtain v in variable where leaf: a is x(v) { use tree.kinds(a)  by logic }
    have one: error(a) <= unit { only leaf, ro.rebuild.variable(v)  by linear }
    only one, ro.nodes.range(a)
    by arithmetic
  }
