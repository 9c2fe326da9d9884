rocheck 1

# How many variables and gates a subformula of f has, and how high it is.

import subformulas

def variable_count(a in node) = sum(v in variable: [inside(x(v), a)])
def mul_count(a in node) = over_nodes(fun c in node: [is_mul(c)], a)
def lin_count(a in node) = over_nodes(fun c in node: [is_lin(c)], a)
def node_count(a in node) = over_nodes(fun c in node: 1, a)

claim size.leaves "The variables of a subformula are its leaves"
  for a in node
  show variable_count(a) == over_nodes(fun c in node: [is_variable(c)], a)
  proof {
    have same: sum(c in node where is_variable(c): [inside(x(variable_at(c)), a)])
        == over_nodes(fun c in node: [is_variable(c)], a) {
      pointwise at c  only tree.leaf(c)  by linear
    }
    only same, tree.sum-of-variables(fun v in variable: [inside(x(v), a)])
    by arithmetic
  }

claim size.own-variable "A node is one variable, or else a gate"
  for a in node
  show sum(v in variable: [a is x(v)]) == 1 - [is_mul(a)] - [is_lin(a)]
  proof {
    have same: sum(v in variable: [a is x(v)]) == [is_variable(a)] * sum(v in variable: [v is variable_at(a)]) {
      pointwise at v
      have alike: a is x(v) iff is_variable(a) and v is variable_at(a) { only tree.leaf(a), tree.leaves  by logic }
      only alike
      by arithmetic
    }
    only same, sum.single(fun v in variable: 1, variable_at(a)), tree.step(a, a)
    by arithmetic
  }

claim size.kinds "Every node is a variable, a MUL gate or a LIN gate"
  for a in node
  show node_count(a) == variable_count(a) + mul_count(a) + lin_count(a)
  proof {
    have split: node_count(a)
        == over_nodes(fun c in node: [is_variable(c)], a) + mul_count(a) + lin_count(a) {
      pointwise at c  only tree.kinds(c)  by arithmetic
    }
    only split, size.leaves(a)
    by arithmetic
  }

claim size.lin-gates "Each MUL gate has two LIN gates as inputs, and only the top one is no such input"
  for a in node
  show lin_count(a) == 2*mul_count(a) + [is_lin(a)]
  proof {
    induction on a
    let gap = fun c in node: [is_lin(c)] - 2*[is_mul(c)]
    have below: forall b in node: is_input(b, a) implies over_nodes(gap, b) == [is_mul(a)] {
      have lower: 0 <= height(b) < height(a) and (is_lin(b) iff is_mul(a)) {
        use tree.height, tree.layers  by logic
      }
      only lower, ih(b)
      by arithmetic
    }
    case is_mul(a) {
      use tree.kinds(a), tree.factors(a), below(first_input(a)), below(second_input(a)),
        tree.sum-at-mul(gap, a)
      by linear
    }
    have none: sum(b in node where is_input(b, a): over_nodes(gap, b)) == 0 {
      have not is_mul(a)
      pointwise at b
      use below(b)
      by arithmetic
    }
    use none, tree.sum(gap, a)
    by arithmetic
  }

claim size.mul-gates "A subformula has more variables than MUL gates"
  for a in node
  show variable_count(a) >= mul_count(a) + 1
  proof {
    induction on a
    let gap = fun c in node: [is_variable(c)] - [is_mul(c)]
    have below: forall b in node: is_input(b, a) implies over_nodes(gap, b) >= 1 {
      have lower: 0 <= height(b) < height(a) { use tree.height  by logic }
      only lower, ih(b), size.leaves(b)
      by arithmetic
    }
    use size.leaves(a)
    case is_variable(a) { use tree.sum-at-variable(gap, a)  by arithmetic }
    case is_mul(a) {
      use tree.factors(a), below(first_input(a)), below(second_input(a)), tree.sum-at-mul(gap, a)
      by linear
    }
    have some: sum(b in node where is_input(b, a): over_nodes(gap, b))
        >= sum(b in node where b is tallest_input(a): 1) {
      have gate: is_input(tallest_input(a), a) { use tree.tallest(a)  by linear }
      pointwise at b
      have chosen: b is tallest_input(a) implies is_input(b, a) { only gate  by linear }
      only chosen, below(b)
      by arithmetic
    }
    use tree.sum(gap, a), sum.single(fun b in node: 1, tallest_input(a))
    by arithmetic
  }

claim size.counts "No count is negative, and a subformula has no more of anything than f"
  for a in node
  show 0 <= mul_count(a) <= mul_count(f) and variable_count(a) <= variable_count(f)
  proof {
    have 0 <= mul_count(a) { pointwise  by arithmetic }
    have mul_count(a) <= mul_count(f) { pointwise  only tree.order  by logic }
    have variable_count(a) <= variable_count(f) { pointwise  only tree.order  by logic }
    by arithmetic
  }

claim size.height "Every second gate on a path is a MUL gate"
  for a in node
  show height(a) <= 2*mul_count(a) + [is_lin(a)]
  proof {
    induction on a
    case is_variable(a) { use tree.tallest(a), size.counts(a)  by arithmetic }
    let e = tallest_input(a)
    have gate: is_input(e, a) and height(a) == height(e) + 1 and height(e) >= 0
        and (is_lin(e) iff is_mul(a)) and (is_lin(a) iff not is_mul(a)) {
      use tree.tallest(a), tree.height, tree.layers, tree.kinds(a)
      by logic
    }
    have more: mul_count(e) + sum(c in node where c is a: [is_mul(a)]) <= mul_count(a) {
      pointwise at c
      only gate, tree.parent(e), tree.order
      by logic
    }
    only gate, more, ih(e), sum.single(fun c in node: 1, a)
    by arithmetic
  }

claim size.odd-height "Just the LIN gates have an odd height"
  for a in node
  show exists m in int: height(a) == 2*m + [is_lin(a)]
  proof {
    induction on a
    case is_variable(a) { witness 0  use tree.tallest(a)  by arithmetic }
    let e = tallest_input(a)
    have gate: height(a) == height(e) + 1 and height(e) >= 0
        and (is_lin(e) iff is_mul(a)) and (is_lin(a) iff not is_mul(a)) {
      use tree.tallest(a), tree.height, tree.layers, tree.kinds(a)
      by logic
    }
    obtain m in int where half: height(e) == 2*m + [is_lin(e)] { only gate, ih(e)  by linear }
    witness m + [is_lin(e)]
    only gate, half
    by linear
  }

claim size.least-height "A gate has a height of at least 1, and a MUL gate of at least 2"
  for a in node
  show [is_lin(a)] + 2*[is_mul(a)] <= height(a) <= height(f) and (is_variable(a) implies height(a) == 0)
    and (is_mul(a) implies height(a) < height(f))
  proof {
    have root: height(a) <= height(f) and (is_mul(a) implies height(a) < height(f)) {
      use tree.height, tree.order, tree.layers, tree.kinds(f)
      by logic
    }
    have low: height(tallest_input(a)) >= 0 and height(tallest_input(first_input(a))) >= 0 {
      use tree.height  by logic
    }
    only root, low, tree.tallest(a), tree.tallest(first_input(a)), tree.factors(a), tree.kinds(a)
    by arithmetic
  }

claim size.additive "A formula with no MUL gate counts none"
  given forall a in node: not is_mul(a)
  show mul_count(f) == 0
  proof { pointwise  by logic }

claim size.path "The gates above a node: they alternate, and with its height they are at most f's"
  for a in node
  let above = sum(c in node: [feeds(a, c)])
  let muls = sum(c in node: [feeds(a, c)] * [is_mul(c)])
  show above + height(a) <= height(f) and above == 2*muls + [not is_lin(a)]
  proof {
    induction on height(f) - height(a)
    case top: a is f {
      have none: sum(c in node: [feeds(a, c)]) == 0 { pointwise  only top, tree.order  by logic }
      have no_mul: sum(c in node: [feeds(a, c)] * [is_mul(c)]) == 0 {
        pointwise  only top, tree.order  by logic
      }
      only top, none, no_mul, tree.layers
      by linear
    }
    have lower: a is not f
    have next: forall c in node: [feeds(a, c)] == [c is parent(a)] + [feeds(parent(a), c)] {
      only lower, tree.parent(a), tree.order  by logic
    }
    have all: sum(c in node: [feeds(a, c)]) == sum(c in node: [c is parent(a)] + [feeds(parent(a), c)]) {
      pointwise at c  only next(c)  by arithmetic
    }
    have some: sum(c in node: [feeds(a, c)] * [is_mul(c)])
        == sum(c in node: ([c is parent(a)] + [feeds(parent(a), c)]) * [is_mul(c)]) {
      pointwise at c  only next(c)  by arithmetic
    }
    have kinds: (is_lin(a) iff is_mul(parent(a))) and (is_lin(parent(a)) iff not is_lin(a)) {
      only lower, tree.layers  by logic
    }
    only lower, all, some, kinds, ih(parent(a)), tree.distance(a), sum.single(fun c in node: 1, parent(a)),
      sum.single(fun c in node: [is_mul(c)], parent(a))
    by arithmetic
  }

claim size.one-product "One MUL gate is counted"
  for a in node
  show [is_mul(a)] <= mul_count(f)
  proof {
    have one: sum(c in node where c is a: [is_mul(c)]) <= mul_count(f) { pointwise at c  use tree.order  by logic }
    only one, sum.single(fun c in node: [is_mul(c)], a)
    by arithmetic
  }
