rocheck 1

# Induction over the tree of f: how a sum over a subformula splits at its top gate.

import gates
import products
import trees

def is_variable(a in node) = not is_mul(a) and not is_lin(a)
# The sum of s over the nodes of a subformula, itself included.
def over_nodes(s(node) in real, a in node) = sum(c in node where inside(c, a): s(c))
opaque def first_input(a in node) = first_where(fun b in node: is_input(b, a))
opaque def second_input(a in node) = first_where(fun b in node: is_input(b, a) and b is not first_input(a))
opaque def tallest_input(a in node) =
  first_where(fun b in node: is_input(b, a) and height(a) == height(b) + 1)
opaque def variable_at(a in node) = first_where(fun v in variable: a is x(v))

claim tree.induction "What passes from the inputs of a node to the node holds of all nodes"
  for P(node) in bool, a in node
  given step: forall b in node: (forall c in node: is_input(c, b) implies P(c)) implies P(b)
  show P(a)
  try P = fun b in node: true
  proof {
    induction on a
    have below: forall c in node: is_input(c, a) implies P(c) {
      use ih(P, c), tree.height, step
      by logic
    }
    only below, step(a)
    by logic
  }

claim tree.tallest "A gate's tallest input"
  for a in node
  show if is_variable(a) then height(a) == 0
    else is_input(tallest_input(a), a) and height(a) == height(tallest_input(a)) + 1
  proof {
    use gate.height(a), choice.first(fun b in node: is_input(b, a) and height(a) == height(b) + 1)
    unfold tallest_input
    by logic
  }

claim tree.factors "The two inputs of a MUL gate are LIN gates"
  for a in node
  given is_mul(a)
  show first_input(a) is not second_input(a) and is_lin(first_input(a)) and is_lin(second_input(a))
    and height(a) == 1 + max(height(first_input(a)), height(second_input(a)))
    and forall b in node: is_input(b, a) iff b is first_input(a) or b is second_input(a)
  proof {
    obtain b, c in node where two: b is not c and forall e in node: is_input(e, a) iff e is b or e is c {
      use tree.kinds(a)  by logic
    }
    have first: is_input(first_input(a), a) {
      only two, choice.first(fun e in node: is_input(e, a), b)  unfold first_input  by logic
    }
    have second: is_input(second_input(a), a) and second_input(a) is not first_input(a) {
      only two, choice.first(fun e in node: is_input(e, a) and e is not first_input(a), b),
        choice.first(fun e in node: is_input(e, a) and e is not first_input(a), c)
      unfold second_input
      by logic
    }
    have lower: forall e in node: is_input(e, a) implies is_lin(e) and height(e) < height(a) {
      only given, tree.layers, tree.height  by logic
    }
    only given, two, first, second, lower, tree.tallest(a)
    by logic
  }

claim tree.leaf "A node that is no gate is a variable"
  for a in node
  show is_variable(a) iff a is x(variable_at(a))
  proof {
    use tree.kinds(a), tree.leaves, choice.first(fun v in variable: a is x(v))
    unfold variable_at
    by logic
  }

claim tree.above "What lies above a node: its parent, which is a gate of the other kind, and what that feeds"
  for a in node
  show if a is f then is_lin(a) and parent(a) is f
    else (is_lin(a) iff is_mul(parent(a))) and (is_lin(parent(a)) iff not is_lin(a))
      and forall b in node: feeds(a, b) iff inside(parent(a), b)
  proof { use tree.parent(a), tree.order, tree.layers  by logic }

claim tree.spanned "A node holds a variable, and two variables meet at each MUL gate"
  for a in node
  show exists v in variable: inside(x(v), a) and (is_mul(a) implies exists w in variable: w is not v and g(v, w) is a)
  proof {
    obtain v in variable where held: inside(x(v), a) { use tree.variable(a)  by logic }
    witness v
    only held, tree.binary(a), tree.split(a, v)
    by logic
  }

claim tree.one-input "What feeds a gate lies in just one of its inputs"
  for a, c in node
  show sum(b in node: [is_input(b, a)] * [inside(c, b)]) == [feeds(c, a)]
  proof {
    case outside: not feeds(c, a) {
      have none: sum(b in node: [is_input(b, a)] * [inside(c, b)]) == 0 {
        pointwise at b  only outside, tree.parent(b), tree.order  by logic
      }
      only none, outside
      by arithmetic
    }
    obtain e in node where holder: is_input(e, a) and inside(c, e) { use tree.child(c, a)  by logic }
    have one: sum(b in node: [is_input(b, a)] * [inside(c, b)]) == sum(b in node where b is e: 1) {
      pointwise at b
      have alone: is_input(b, a) and inside(c, b) iff b is e {
        only holder, tree.input(b, a, e), tree.input(e, a, b), tree.order  by logic
      }
      only alone
      by arithmetic
    }
    use one, sum.single(fun b in node: 1, e)
    by arithmetic
  }

claim tree.sum "A sum over a subformula is the top node's term and the sums over its inputs"
  for s(node) in real, a in node
  show over_nodes(s, a) == s(a) + sum(b in node where is_input(b, a): over_nodes(s, b))
  proof {
    let term = fun c, b in node: s(c) * [is_input(b, a)] * [inside(c, b)]
    have split: over_nodes(s, a) == sum(c in node where c is a: s(c)) + sum(c, b in node: term(c, b)) {
      pointwise at c
      have strict: not (c is a and feeds(c, a)) { only tree.order  by logic }
      only strict, tree.one-input(a, c)
      by arithmetic
    }
    only split, sum.single(s, a), sum.exchange(term)
    by arithmetic
  }

claim tree.sum-at-variable "A variable is the only node of its subformula"
  for s(node) in real, a in node
  given is_variable(a)
  show over_nodes(s, a) == s(a)
  proof {
    have alone: forall c in node: inside(c, a) iff c is a { use tree.fed(c, a)  by logic }
    only alone, sum.only(fun c in node: inside(c, a), s, a)
    by logic
  }

claim tree.sum-at-mul "A sum over a MUL gate's subformula"
  for s(node) in real, a in node
  given is_mul(a)
  show over_nodes(s, a) == s(a) + over_nodes(s, first_input(a)) + over_nodes(s, second_input(a))
  proof {
    have two: sum(b in node where is_input(b, a): over_nodes(s, b))
        == over_nodes(s, first_input(a)) + over_nodes(s, second_input(a)) {
      only given, tree.factors(a),
        sum.pair(fun b in node: is_input(b, a), fun b in node: over_nodes(s, b), first_input(a),
          second_input(a))
      by linear
    }
    only two, tree.sum(s, a)
    by arithmetic
  }

claim tree.sum-of-variables "A sum over the variables is a sum over the leaves"
  for s(variable) in real
  show sum(v in variable: s(v)) == sum(c in node where is_variable(c): s(variable_at(c)))
  proof {
    let term = fun v in variable, c in node: if c is x(v) then s(v) else 0
    have rows: sum(v in variable: s(v)) == sum(v in variable, c in node: term(v, c)) {
      pointwise at v  only sum.single(fun c in node: 1, x(v))  by arithmetic
    }
    have columns: sum(c in node where is_variable(c): s(variable_at(c)))
        == sum(c in node, v in variable: term(v, c)) {
      pointwise at c
      have same: sum(v in variable: term(v, c))
          == [is_variable(c)] * sum(v in variable where v is variable_at(c): s(v)) {
        pointwise at v
        have alike: c is x(v) iff is_variable(c) and v is variable_at(c) {
          only tree.leaf(c), tree.leaves  by logic
        }
        only alike
        by arithmetic
      }
      only same, sum.single(s, variable_at(c))
      by arithmetic
    }
    only rows, columns, sum.exchange(term)
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# The steps of an induction, in the form in which the prover takes them by itself

opaque def subtree_sum(s(node) in real, a in node) = over_nodes(s, a)

claim tree.sum-within "A sum whose terms vanish outside a subformula"
  for term(node), s(node) in real, a in node, extra in real
  given forall c in node: term(c) == [inside(c, a)] * s(c) + [c is a] * extra
  show sum(c in node: term(c)) == subtree_sum(s, a) + extra
  try term = fun c in node: [inside(c, a)] * s(c) + [c is a] * extra
  proof {
    have same: sum(c in node: term(c)) == over_nodes(s, a) + sum(c in node where c is a: extra) {
      pointwise at c
      have term(c) == [inside(c, a)] * s(c) + [c is a] * extra { by logic }
      by arithmetic
    }
    only same, sum.single(fun c in node: 1, a)
    unfold subtree_sum
    by arithmetic
  }

claim tree.sum-step "A subformula's sum, from those of its inputs"
  for s(node) in real, a in node
  show subtree_sum(s, a) == s(a) + sum(b in node where is_input(b, a): subtree_sum(s, b))
  proof { use tree.sum(s, a)  unfold subtree_sum  by arithmetic }

claim tree.few-inputs "A sum over the inputs of a variable, and over those of a MUL gate"
  for s(node) in real, a in node
  let total = sum(b in node where is_input(b, a): s(b))
  show (is_variable(a) implies total == 0)
    and (is_mul(a) implies total == s(first_input(a)) + s(second_input(a)))
  proof {
    have is_variable(a) implies total == 0 { pointwise at b  use tree.parent(b), tree.fed(b, a)  by logic }
    use tree.factors(a), sum.pair(fun b in node: is_input(b, a), s, first_input(a), second_input(a))
    by linear
  }

claim tree.step "The inputs of a gate are lower than it, and just those of a MUL gate are LIN gates"
  for a, b in node
  show height(b) >= 0 and not (is_mul(b) and is_lin(b))
    and (is_input(b, a) implies height(b) < height(a) and (is_lin(b) iff is_mul(a)))
    and (is_variable(b) iff height(b) == 0)
    and (is_mul(b) implies is_input(first_input(b), b) and is_input(second_input(b), b)
      and height(b) == 1 + max(height(first_input(b)), height(second_input(b))))
  proof { use tree.height, tree.layers, tree.kinds(b), tree.tallest(b), tree.factors(b)  by logic }
