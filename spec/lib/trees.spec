rocheck 1

# General facts about the tree of f.

# The number of gates above a node. The paper calls a node of greater level deeper.
opaque def level(a in node) = count(b in node: feeds(a, b))
def deeper(a, b in node) = level(a) > level(b)
# b lies on the path from a up to c, and is neither of its ends.
def between(a, b, c in node) = feeds(a, b) and feeds(b, c)
# A node with at most one input.
opaque def is_unary(a in node) = forall b, c in node: is_input(b, a) and is_input(c, a) implies b is c
# c lies on the path that joins a and b, which includes them both.
def on_path(a, c, b in node) = (inside(a, c) or inside(b, c))
  and forall e in node: inside(a, e) and inside(b, e) implies inside(c, e)

claim tree.level "What feeds a gate is deeper than it"
  for a, b in node
  given feeds(a, b)
  show deeper(a, b)
  proof {
    have fewer: sum(c in node: [feeds(b, c)]) + sum(c in node where c is b: 1)
      <= sum(c in node: [feeds(a, c)]) {
      pointwise  use tree.order
    }
    only fewer, sum.single(fun c in node: 1, b),
      sum.count(fun c in node: feeds(a, c)), sum.count(fun c in node: feeds(b, c))
    unfold level
  }

claim tree.distance "A measure for induction from the output down"
  for a in node
  given a is not f
  show 0 <= height(f) - height(parent(a)) < height(f) - height(a)
  proof { use tree.height, tree.order  by logic }

claim tree.input "Nothing lies between a gate and its input"
  for a, b, c in node
  given is_input(a, b)
  show feeds(a, b) and (feeds(a, c) implies inside(b, c))
  proof { use tree.parent(a)  by logic }

claim tree.child "What feeds a gate lies in one of its inputs"
  for a, b in node
  given feeds(a, b)
  show exists c in node: is_input(c, b) and inside(a, c)
  proof {
    induction on height(f) - height(a)
    have below: a is not f and feeds(a, parent(a)) and inside(parent(a), b) and inside(parent(a), f) {
      only given, tree.order, tree.parent(a)
    }
    case parent(a) is b { witness a  only below }
    obtain c in node where top: is_input(c, b) and inside(parent(a), c) {
      use below, ih(parent(a), b), tree.height
    }
    witness c
    only top, below, tree.order
  }

claim tree.variable "Every node holds a variable"
  for a in node
  show exists u in variable: inside(x(u), a)
  proof {
    induction on a
    case not is_mul(a) and not is_lin(a) { only tree.kinds(a)  by logic }
    obtain b in node where input: is_input(b, a) { use tree.kinds(a)  by logic }
    have below: feeds(b, a) { only input, tree.parent(b)  by logic }
    obtain u in variable where held: inside(x(u), b) { only below, ih(b), tree.height  by logic }
    witness u
    only held, below, tree.order
    by logic
  }

claim tree.fed "What is fed is a gate, of one type"
  for a, b in node
  given feeds(a, b)
  show is_mul(b) iff not is_lin(b)
  proof { use tree.kinds(b), tree.leaves  by logic }

claim tree.binary "A MUL gate is not unary"
  for a in node
  given is_mul(a)
  show not is_unary(a) and not is_lin(a)
  proof { use tree.kinds(a)  unfold is_unary  by logic }

claim tree.unary "What feeds a unary gate lies in its input"
  for a, b, c in node
  given is_unary(a) and is_input(b, a) and feeds(c, a)
  show inside(c, b)
  proof { use tree.child(c, a)  unfold is_unary  by logic }

claim tree.holds "A node holds two variables just if it holds the node where they meet"
  for u, v in variable, a in node
  show inside(g(u, v), a) iff inside(x(u), a) and inside(x(v), a)
  proof { use tree.meet, tree.order  by logic }

claim tree.pair "Two variables meet at a gate that is not unary"
  for u, v in variable
  show g(u, v) is g(v, u) and if u is v then g(u, v) is x(u) else
    feeds(x(u), g(u, v)) and feeds(x(v), g(u, v)) and not is_unary(g(u, v))
      and (is_mul(g(u, v)) iff not is_lin(g(u, v)))
  proof {
    have both: inside(x(u), g(u, v)) and inside(x(v), g(u, v)) { only tree.holds(u, v, g(u, v))  by logic }
    have same: g(u, v) is g(v, u) {
      only both, tree.holds(v, u, g(u, v)), tree.holds(v, u, g(v, u)), tree.holds(u, v, g(v, u)), tree.order
      by logic
    }
    case u is v { only same, tree.holds(u, v, x(u)), tree.leaves  by logic }
    have fed: feeds(x(u), g(u, v)) and feeds(x(v), g(u, v)) { use tree.leaves  by logic }
    obtain b in node where first: is_input(b, g(u, v)) { only fed, tree.child(x(u), g(u, v))  by logic }
    only same, fed, first, tree.fed(x(u), g(u, v)), tree.parent(b), tree.holds(u, v, b), tree.order,
      tree.unary(g(u, v), b, x(u)), tree.unary(g(u, v), b, x(v))
    by logic
  }

claim tree.triple "The gates where one variable meets two others lie on one path"
  for u, v, w in variable
  show (inside(g(u, v), g(u, w)) or feeds(g(u, w), g(u, v)))
    and (feeds(g(u, v), g(u, w)) implies g(v, w) is g(u, w))
    and (inside(g(u, v), g(u, w)) implies inside(g(v, w), g(u, w)))
  proof { use tree.meet, tree.order  by logic }

claim tree.deeper "Of two nodes above a third, the deeper one feeds the other"
  for a, b, c in node
  given inside(c, a) and inside(c, b)
  show deeper(a, b) iff feeds(a, b)
  proof { use tree.order, tree.level(a, b), tree.level(b, a)  by logic }

claim tree.split "At a gate that is not unary, each of its variables meets another"
  for a in node, u in variable
  given inside(x(u), a) and not is_unary(a)
  show exists v in variable: v is not u and g(u, v) is a
  proof {
    obtain b, c in node where two: is_input(b, a) and is_input(c, a) and b is not c {
      only given  unfold is_unary  by logic
    }
    have apart: forall e in node: not (inside(e, b) and inside(e, c)) {
      only two, tree.input(b, a, c), tree.input(c, a, b), tree.order  by logic
    }
    obtain e in node where other: is_input(e, a) and not inside(x(u), e) { only two, apart(x(u))  by logic }
    obtain v in variable where held: inside(x(v), e) { only tree.variable(e)  by logic }
    witness v
    only given, other, held, tree.input(e, a, g(u, v)), tree.holds(u, v, a), tree.holds(u, v, g(u, v)),
      tree.order
    by logic
  }

claim tree.same-variables "Only a unary gate has the same variables as another node"
  for u, v in variable, b in node
  given same: forall w in variable: inside(x(w), g(u, v)) iff inside(x(w), b)
  show b is g(u, v) or (is_lin(b) and is_unary(b) and is_input(g(u, v), b) and not is_lin(g(u, v)))
  proof {
    have under: inside(x(u), g(u, v)) and inside(g(u, v), b) {
      only same(u), same(v), tree.holds(u, v, b), tree.holds(u, v, g(u, v))  by logic
    }
    have unary: forall c in node: feeds(g(u, v), c) and inside(c, b) implies is_unary(c) {
      only same, under, tree.split(c, u), tree.meet, tree.order  by logic
    }
    only under, unary(b), unary(parent(g(u, v))), unary(parent(parent(g(u, v)))), tree.parent(g(u, v)),
      tree.parent(parent(g(u, v))), tree.binary(parent(g(u, v))), tree.binary(parent(parent(g(u, v)))),
      tree.layers, tree.order
    by logic
  }
