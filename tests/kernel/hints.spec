rocheck 1

# One claim for each kind of hint, and false twins that the same hints must not prove.

import definitions

claim gauss
  for n in natural
  show sum(t in 1..n: t) == n*(n + 1)/2
  proof { induction on n  use range.sum(1, n, fun t in int: t) }

claim gauss.false
  for n in natural
  show sum(t in 1..n: t) == n*(n - 1)/2
  expect refuted
  proof { induction on n  use range.sum(1, n, fun t in int: t) }

claim bernoulli
  for n in natural, y in real
  given y >= -1
  show (1 + y)^n >= 1 + n*y
  proof { induction on n }

datatype Tree = Leaf(index in variable) | Times(left, right in Tree) | Flip(inner in Tree)

def worth(tree in Tree, y(variable) in real) in real =
  match tree
    case Leaf(v): y(v)
    case Times(a, b): worth(a, y) * worth(b, y)
    case Flip(a): 1 - worth(a, y)
  end

claim tree.range
  for tree in Tree, y(variable) in real
  given forall v in variable: 0 <= y(v) <= 1
  show 0 <= worth(tree, y) <= 1
  proof { induction on tree }

claim tree.half
  for tree in Tree, y(variable) in real
  given forall v in variable: 0 <= y(v) <= 1/2
  show 0 <= worth(tree, y) <= 1/2
  expect refuted
  proof { induction on tree }

def leaves(tree in Tree) in int =
  match tree case Leaf(v): 1 case Times(a, b): leaves(a) + leaves(b) case Flip(a): leaves(a) end

claim tree.leaves-positive
  for tree in Tree
  show leaves(tree) >= 1
  proof { induction on tree  case tree is Times(a, b) { use ih(a), ih(b) } }

def mirrored(tree in Tree) in Tree =
  match tree
    case Leaf(v): tree
    case Times(a, b): Times(mirrored(b), mirrored(a))
    case Flip(a): Flip(mirrored(a))
  end

claim tree.mirrored
  for tree in Tree, y(variable) in real
  show worth(mirrored(tree), y) == worth(tree, y)
  proof { induction on tree  by arithmetic }

claim tree.mirrored-twice
  for tree in Tree
  show leaves(mirrored(mirrored(tree))) == leaves(tree)
  proof { induction on tree  by arithmetic }

# It shares a call with the body of `leaves`, and like it has a value everywhere.
def deepest(tree in Tree) in Tree =
  match tree
    case Times(a, b): if leaves(a) > 1 then deepest(a) else deepest(b)
    case _: tree
  end

claim tree.deepest
  for tree in Tree
  show leaves(deepest(tree)) >= 1
  proof { use tree.leaves-positive(deepest(tree)) }

claim tree.chance
  for c(assignment) in bool, v in variable
  show worth(Flip(Leaf(v)), fun u in variable: Pr[c(point)]) == 1 - Pr[c(point)]
  proof { by arithmetic }

claim tree.symmetric
  for tree in Tree
  show mirrored(tree) is tree
  expect refuted
  proof { induction on tree }

def harmonic(n in int) in real = if n <= 0 then 0 else harmonic(n - 1) + 1/n

claim harmonic.positive
  for n in natural
  show harmonic(n) >= 0
  proof { induction on n }

sort Outcome

context chance
  for mass(Outcome) in real
  given nonnegative: forall w in Outcome: mass(w) >= 0
  def average(y(Outcome) in real) = sum(w in Outcome: mass(w) * y(w))
end

claim triangle in chance
  for y(Outcome) in real
  show abs(average(y)) <= average(fun w in Outcome: abs(y(w)))
  proof {
    have average(y) <= average(fun w in Outcome: abs(y(w))) { pointwise  use nonnegative(w) }
    have -average(y) <= average(fun w in Outcome: abs(y(w))) { pointwise }
  }

claim triangle.at-nodes
  show abs(sum(a in node: height(a) * bias(a))) <= sum(a in node: height(a) * abs(bias(a)))
  proof { use tree.height, triangle(bias, mass = height) }

claim product.of-sums
  for a(Outcome), b(Finite) in real
  show sum(s in Outcome, t in Finite: a(s) * b(t)) == sum(s in Outcome: a(s)) * sum(t in Finite: b(t))

claim mean.square
  for y(assignment) in real
  show E[y(point)]^2 <= E[y(point)^2]
  proof {
    let m = E[y(point)]
    have 0 <= E[(y(point) - m)^2] { pointwise }
  }

claim halfway
  for a, b in real
  given a < b
  show exists c in real: a < c < b
  proof { witness (a + b)/2 }

claim quarter
  for a, b in real
  given a < b
  show exists c in real: a < c and 2*c < a + b
  proof {
    use halfway(a, (a + b)/2)
    obtain c in real where a < c < (a + b)/2
    witness c
  }

claim path.climbs
  for a, b in node
  given reaches(is_input, a, b)
  show height(a) <= height(b)
  proof { use tree.height, path.leaves(is_input, fun c in node: height(a) <= height(c), a, b) }

def size(a in node) in real = 1 + sum(b in node where is_input(b, a): size(b))

claim size.positive
  for a in node
  show size(a) >= 1
  proof {
    induction on a
    have sum(b in node where is_input(b, a): size(b)) >= 0 { pointwise  use tree.height }
  }

claim unneeded
  for a, b in real
  given a > 1
  given b > 1
  show a^2 > a

claim divisor.in-a-conjunction
  for a, b in real
  given a > 0 and b != 0
  show a/abs(b) > 0
  proof { have whole: a/abs(b) > 0  only whole  by logic }
