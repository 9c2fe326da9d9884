rocheck 1

# Canonical forms, and how many nodes a formula has (§3.4). No estimate appears here.

import core
import sums
import trees

# ---------------------------------------------------------------------------------------------
# Counting nodes

claim ro.stage3.nodes "A formula in normal form has at most 4n - 2 nodes"
  source "§3.4"
  for n in int
  given count(v in variable: true) <= n
  show count(a in node: true) <= 4*n - 2

# =============================================================================================
# The proofs, with the lemmas that they need

# The canonical form of the subformula a is K(a)*a, and chi(a) is its mean.
opaque def K(a in node) = E[d(f, a)]
# The paper's s.
opaque def nodes_in(a in node) = count(b in node: inside(b, a))
def are_factors(b, c, a in node) = is_mul(a) and is_input(b, a) and is_input(c, a) and b is not c
# Two assignments give the same values to the variables of a.
opaque def agree_in(a in node, y, z in assignment) =
  forall u in variable: inside(x(u), a) implies at(x(u), y) == at(x(u), z)

# ---------------------------------------------------------------------------------------------
# One gate

claim ro.gate.factors "A MUL gate has two inputs"
  for a in node
  given is_mul(a)
  show exists b, c in node: are_factors(b, c, a)
  proof { use tree.kinds(a)  by logic }

claim ro.gate.binary "A MUL gate has no third input, and its two share no node"
  for a, b, c in node
  given are_factors(b, c, a)
  show (forall e in node: is_input(e, a) iff e is b or e is c)
    and (forall e in node: not (inside(e, b) and inside(e, c))) and not is_lin(a)
  proof { use tree.kinds(a), tree.input(b, a, c), tree.input(c, a, b), tree.order  by logic }

claim ro.gate.lower "An input is lower than its gate, and has no other variables"
  for a, b in node, y, z in assignment
  given is_input(b, a)
  show 0 <= height(b) < height(a) and (agree_in(a, y, z) implies agree_in(b, y, z))
  proof { use tree.input(b, a, a), tree.height, tree.order  unfold agree_in  by logic }

claim ro.gate.local "A subformula depends on its own variables alone"
  for a in node, y, z in assignment
  given agree_in(a, y, z)
  show at(a, y) == at(a, z)
  proof {
    induction on a
    have inputs: forall b in node: is_input(b, a) implies at(b, y) == at(b, z) {
      only given, ro.gate.lower(a, b, y, z), ih(b, y, z)  by logic
    }
    case is_mul(a) {
      obtain b, c in node where two: are_factors(b, c, a) { use ro.gate.factors(a)  by logic }
      only two, inputs(b), inputs(c), value.mul(a, b, c, y), value.mul(a, b, c, z)
    }
    case is_lin(a) {
      have same: sum(b in node where is_input(b, a): weight(b)*at(b, y))
        == sum(b in node where is_input(b, a): weight(b)*at(b, z)) { pointwise  only inputs(b) }
      only same, value.lin(a, y), value.lin(a, z)
    }
    only given, tree.kinds(a)  unfold agree_in  by logic
  }

claim ro.gain.size "K is not 0, and at most 1 in size"
  for a in node
  show 0 < abs(K(a)) <= 1
  trigger K(a)

claim ro.gain.range "A subformula is never negative, and its mean is positive"
  for a in node
  show 0 < E[a] <= 1 and 0 <= a

claim ro.gain.output "At the output, the canonical form is f"
  show K(f) == 1 and chi(f) == E[f]

claim ro.gain.lin "K at an input of a LIN gate"
  for a, b in node
  given is_lin(a) and is_input(b, a)
  show K(b) == K(a)*weight(b) and abs(weight(b)) <= 1

claim ro.gain.mul "K at an input of a MUL gate"
  for a, b, c in node
  given are_factors(b, c, a)
  show K(b) == K(a)*E[c] and K(c) == K(a)*E[b] and chi(a) == K(a)*E[b]*E[c]

claim ro.gain.input "An input of a MUL gate has its chi"
  for a, b in node
  given is_mul(a) and is_input(b, a)
  show chi(b) == chi(a)

claim ro.gain.variable "K is at least the influence of each variable below it"
  for a in node, v in variable
  given inside(x(v), a)
  show abs(K(a)) >= abs(E[B(v)]) >= abs(C(v))

claim ro.nodes.step "The nodes of a subformula are its top and the nodes of its inputs"
  for a in node
  show nodes_in(a) == 1 + sum(b in node where is_input(b, a): nodes_in(b))
  proof {
    have counted: sum(b in node where is_input(b, a): nodes_in(b))
        == sum(b in node, c in node: [is_input(b, a)]*[inside(c, b)]) {
      pointwise
      only sum.count(fun c in node: inside(c, b))  unfold nodes_in
    }
    have once: sum(c in node, b in node: [is_input(b, a)]*[inside(c, b)]) + sum(c in node where c is a: 1)
        == sum(c in node: [inside(c, a)]) {
      pointwise
      case feeds(c, a) {
        obtain e in node where holder: is_input(e, a) and inside(c, e) { use tree.child(c, a)  by logic }
        have one: sum(b in node: [is_input(b, a)]*[inside(c, b)]) == sum(b in node where b is e: 1) {
          pointwise
          only holder, tree.input(b, a, e), tree.input(e, a, b), tree.order  by logic
        }
        only one, sum.single(fun b in node: 1, e), tree.order  by logic
      }
      have outside: not feeds(c, a)
      have none: sum(b in node: [is_input(b, a)]*[inside(c, b)]) == 0 {
        pointwise
        only outside, tree.input(b, a, a), tree.order  by logic
      }
      only none  by logic
    }
    only counted, once, sum.single(fun c in node: 1, a), sum.count(fun c in node: inside(c, a)),
      sum.exchange(fun b, c in node: [is_input(b, a)]*[inside(c, b)])
    unfold nodes_in(a)
    by linear
  }

claim ro.nodes.range "A subformula has a node, and no more nodes than f"
  for a in node
  show 1 <= nodes_in(a) <= count(b in node: true)
  proof {
    have part: sum(b in node: [inside(b, a)]) <= sum(b in node: 1) { pointwise }
    only part, count.member(fun b in node: inside(b, a), a), sum.count(fun b in node: inside(b, a)),
      sum.count(fun b in node: true)
    unfold nodes_in
  }

claim ro.nodes.wires "Each node but the output is an input of one gate"
  for w(node) in real
  show sum(a in node: w(a)*sum(b in node: [is_input(b, a)])) == sum(b in node where b is not f: w(parent(b)))
  proof {
    have one: sum(b in node, a in node: w(a)*[is_input(b, a)])
        == sum(b in node where b is not f: w(parent(b))) {
      pointwise
      have same: sum(a in node: w(a)*[is_input(b, a)])
          == [b is not f]*sum(a in node where a is parent(b): w(a)) {
        pointwise  by logic
      }
      only same, sum.single(w, parent(b))
    }
    only one, sum.exchange(fun a, b in node: w(a)*[is_input(b, a)])
  }

claim ro.nodes.leaves "There are no more leaves than variables"
  show sum(a in node: [not is_mul(a) and not is_lin(a)]) <= count(v in variable: true)
  proof {
    have named: sum(a in node: [not is_mul(a) and not is_lin(a)])
        <= sum(a in node, v in variable: [a is x(v)]) {
      pointwise
      case is_mul(a) or is_lin(a) { have 0 <= sum(v in variable: [a is x(v)]) { pointwise } }
      obtain u in variable where leaf: a is x(u) { use tree.kinds(a)  by logic }
      only leaf, count.member(fun v in variable: a is x(v), u), sum.count(fun v in variable: a is x(v))
    }
    have once: sum(v in variable, a in node: [a is x(v)]) == sum(v in variable: 1) {
      pointwise  only sum.single(fun a in node: 1, x(v))
    }
    only named, once, sum.exchange(fun a in node, v in variable: [a is x(v)]),
      sum.count(fun v in variable: true)
  }

# With M MUL gates, L LIN gates and V variables, the wires show that 2M <= L - 1 and L <= M + V.
claim ro.nodes.census "How many MUL gates, and how many nodes, there can be"
  let variables = count(v in variable: true)
  show count(a in node: is_mul(a)) <= variables - 1 and count(a in node: true) <= 4*variables - 2
  proof {
    let inputs = fun a in node: sum(b in node: [is_input(b, a)])
    let leaf = fun a in node: [not is_mul(a) and not is_lin(a)]
    have into_mul: 2*sum(a in node: [is_mul(a)]) <= sum(a in node: [is_mul(a)]*inputs(a)) {
      pointwise
      case not is_mul(a) { only nothing }
      obtain b, c in node where two: are_factors(b, c, a) { use ro.gate.factors(a)  by logic }
      only two, ro.gate.binary(a, b, c), sum.pair(fun e in node: is_input(e, a), fun e in node: 1, b, c)
    }
    have into_lin: sum(a in node: [is_lin(a)]) <= sum(a in node: [is_lin(a)]*inputs(a)) {
      pointwise
      case not is_lin(a) { only nothing }
      obtain b in node where input: is_input(b, a) { use tree.kinds(a)  by logic }
      only input, count.member(fun e in node: is_input(e, a), b), sum.count(fun e in node: is_input(e, a))
    }
    have from_lin: sum(b in node where b is not f: [is_mul(parent(b))]) + sum(b in node where b is f: 1)
      <= sum(b in node: [is_lin(b)]) { pointwise  only tree.layers  by logic }
    have from_rest: sum(b in node where b is not f: [is_lin(parent(b))])
      <= sum(b in node: [is_mul(b)]) + sum(b in node: leaf(b)) { pointwise  only tree.layers  by logic }
    have all: sum(b in node: 1) <= sum(b in node: [is_mul(b)] + [is_lin(b)] + leaf(b)) {
      pointwise  only nothing
    }
    only into_mul, into_lin, from_lin, from_rest, all, ro.nodes.leaves, sum.single(fun b in node: 1, f),
      ro.nodes.wires(fun a in node: [is_mul(a)]), ro.nodes.wires(fun a in node: [is_lin(a)]),
      sum.count(fun a in node: is_mul(a)), sum.count(fun a in node: true)
    by arithmetic
  }

proof of ro.stage3.nodes { use ro.nodes.census }
