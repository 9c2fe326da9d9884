rocheck 1

# The built-in vocabulary, and the rules that describe it. Every spec starts from this file.
# Rules are trusted. Each is tested against brute force, and a proof lists those that it rests on.
#
# f is any read-once real formula in normal form: no subformula is constant, no weight is zero,
# LIN and binary MUL gates alternate, the output is a LIN gate, and each variable feeds a LIN gate.
# Its variables are independent, each with 0 < p < 1.

import numbers

# ---------------------------------------------------------------------------------------------
# The tree

builtin def f in node
builtin def x(i in variable) in node latex "x_{#1}"
# Where x(i) and x(j) meet. g(i, i) is x(i).
builtin def g(i, j in variable) in node latex "g_{#1#2}"
# The input of g(i, j) that holds x(i). branch(i, i) is x(i).
builtin def branch(i, j in variable) in node
builtin def is_mul(a in node) in bool
builtin def is_lin(a in node) in bool
# a lies strictly inside b.
builtin def feeds(a, b in node) in bool
# The gate that a is an input of. parent(f) is f.
builtin def parent(a in node) in node
# The number of gates on the longest path from a down to a variable.
builtin def height(a in node) in int
# The constant term of a LIN gate, and 0 at other nodes.
builtin def bias(a in node) in real
# The weight of a in the LIN gate that it is an input of, and 1 where there is no such gate.
builtin def weight(a in node) in real

# ---------------------------------------------------------------------------------------------
# Values and means. A node written as a number is value(node, point), and E[e] is the mean of e
# over point. d(top, a) is slope(top, a, point), unless a is written x(i): then it is derivative.

builtin def p(i in variable) in real latex "p_{#1}"
builtin def value(a in node, y in assignment) in real
# The partial derivative of top by the value of a: 1 where they are one node, 0 where a is outside.
builtin def slope(top, a in node, y in assignment) in real
# y, with x(i) set to 1 or 0.
builtin def fix(y in assignment, i in variable, bit in bool) in assignment
builtin def mean(e(assignment) in real) in real

def derivative(e(assignment) in real, i in variable, y in assignment) =
  e(fix(y, i, true)) - e(fix(y, i, false))

# ---------------------------------------------------------------------------------------------
# Sums, products and paths over any finite set, or over the integers from low to high

sort Finite
sort Other

builtin def sum_over(e(Finite) in real) in real
builtin def product_over(e(Finite) in real) in real
builtin def count_over(c(Finite) in bool) in int
# The first member that meets c, in some fixed order, or the first of all where none does.
builtin def first_where(c(Finite) in bool) in Finite
builtin def sum_range(low, high in int, e(int) in real) in real
builtin def product_range(low, high in int, e(int) in real) in real
# A path of no edges or more leads from a to b.
builtin def reaches(edge(Finite, Finite) in bool, a, b in Finite) in bool

# ---------------------------------------------------------------------------------------------
# Rules: the tree

def inside(a, b in node) = a is b or feeds(a, b)
def is_input(a, b in node) = a is not f and parent(a) is b

rule tree.order "The nodes form a tree with f at its root"
  show (forall a in node: not feeds(a, a) and inside(a, f))
    and (forall a, b, c in node: feeds(a, b) and feeds(b, c) implies feeds(a, c))
    and (forall a, b, c in node: feeds(a, b) and feeds(a, c) implies inside(b, c) or feeds(c, b))

rule tree.parent "A node's parent is the first gate that it feeds"
  for a in node
  show if a is f then parent(a) is f
    else feeds(a, parent(a)) and forall b in node: feeds(a, b) implies inside(parent(a), b)

rule tree.height "A gate is higher than what feeds it"
  show (forall a in node: height(a) >= 0 and (a is f or height(a) < height(parent(a))))
    and forall a, b in node: feeds(a, b) implies height(a) < height(b)

rule tree.leaves "The variables are the leaves, each once"
  show (forall u in variable: not is_mul(x(u)) and not is_lin(x(u)))
    and (forall u in variable, a in node: not feeds(a, x(u)))
    and (forall u, v in variable: x(u) is x(v) implies u is v)

rule tree.kinds "A node is a variable, a LIN gate with an input, or a MUL gate with two"
  for a in node
  show not (is_mul(a) and is_lin(a)) and
    if is_mul(a) then exists b, c in node: b is not c and
      forall e in node: is_input(e, a) iff e is b or e is c
    else if is_lin(a) then exists b in node: is_input(b, a)
    else exists u in variable: a is x(u)

rule tree.layers "LIN gates alternate with the other nodes"
  show is_lin(f) and forall a in node: a is not f implies (is_lin(a) iff is_mul(parent(a)))
    and (is_lin(parent(a)) iff not is_lin(a))

rule tree.meet "Two variables meet at the lowest node that holds both"
  show forall u, v in variable: inside(x(u), g(u, v)) and inside(x(v), g(u, v)) and
    forall a in node: inside(x(u), a) and inside(x(v), a) implies inside(g(u, v), a)

# ---------------------------------------------------------------------------------------------
# Rules: values

rule value.lin "A LIN gate is a weighted sum of its inputs"
  for a in node
  given is_lin(a)
  show a == bias(a) + sum(b in node where is_input(b, a): weight(b) * b)

rule value.mul "A MUL gate is the product of its two inputs"
  for a, b, c in node
  given is_mul(a) and is_input(b, a) and is_input(c, a) and b is not c
  show a == b * c

rule value.variable "A variable is 0 or 1, and is 1 with probability p"
  for u in variable
  show (x(u) == 0 or x(u) == 1) and E[x(u)] == p(u)

rule value.assignment "An assignment is the values of the variables"
  for y, z in assignment
  show (forall u in variable: at(x(u), y) == at(x(u), z)) implies y is z

rule value.fix "fix sets one variable"
  show forall y in assignment, u, v in variable, bit in bool:
    at(x(u), fix(y, v, bit)) == (if u is v then [bit] else at(x(u), y))

rule value.chance "No variable is certain"
  for u in variable
  show 0 < p(u) < 1
  trigger p(u)

# ---------------------------------------------------------------------------------------------
# Rules: the calculus of expectations and sums. Linearity is built into the kernel.

rule mean.monotone "A mean is monotone"
  for a(assignment), b(assignment) in real
  show (forall y in assignment: a(y) <= b(y)) implies E[a(point)] <= E[b(point)]

# The function e is the same at any two assignments that agree on the chosen variables.
opaque def depends_only(e(assignment) in real, chosen(variable) in bool) =
  forall y, z in assignment:
    (forall u in variable: chosen(u) implies at(x(u), y) == at(x(u), z)) implies e(y) == e(z)

rule mean.independent "Factors on disjoint variables are independent"
  for a(assignment), b(assignment) in real, chosen(variable) in bool
  given depends_only(a, chosen) and depends_only(b, fun u in variable: not chosen(u))
  show E[a(point) * b(point)] == E[a(point)] * E[b(point)]
  try a = fun y in assignment: sum(u in variable where chosen(u): at(x(u), y))^2,
    b = fun y in assignment: max(1/3, product(u in variable where not chosen(u): at(x(u), y)))

rule sum.monotone "A sum is monotone"
  for a(Finite), b(Finite) in real
  show (forall t in Finite: a(t) <= b(t)) implies sum(t in Finite: a(t)) <= sum(t in Finite: b(t))

rule sum.single "A sum of one term"
  for a(Finite) in real, s in Finite
  show sum(t in Finite where t is s: a(t)) == a(s)

rule sum.count "A count is a sum of ones"
  for c(Finite) in bool
  show count(t in Finite: c(t)) == sum(t in Finite: [c(t)])

rule product.single "A product of one factor"
  for a(Finite) in real, s in Finite
  show product(t in Finite where t is s: a(t)) == a(s)

rule product.times "A product of products"
  for a(Finite), b(Finite) in real
  show product(t in Finite: a(t) * b(t)) == product(t in Finite: a(t)) * product(t in Finite: b(t))

rule choice.first "Where some member meets a condition, the first does"
  for c(Finite) in bool, s in Finite
  show c(s) implies c(first_where(c))

rule range.sum "A sum over a range, by its last term"
  for low, high in int, a(int) in real
  show sum(t in low..high: a(t)) == (if high < low then 0 else sum(t in low..high - 1: a(t)) + a(high))

rule range.product "A product over a range, by its last factor"
  for low, high in int, a(int) in real
  show product(t in low..high: a(t))
    == (if high < low then 1 else product(t in low..high - 1: a(t)) * a(high))

# ---------------------------------------------------------------------------------------------
# Rules: paths

rule path.steps "Paths include the edges, and can be joined"
  for edge(Finite, Finite) in bool
  show (forall a in Finite: reaches(edge, a, a))
    and (forall a, b in Finite: edge(a, b) implies reaches(edge, a, b))
    and forall a, b, c in Finite: reaches(edge, a, b) and reaches(edge, b, c) implies reaches(edge, a, c)

rule path.leaves "A path that leaves a set has an edge that does"
  for edge(Finite, Finite) in bool, within(Finite) in bool, a, b in Finite
  given reaches(edge, a, b) and within(a) and not within(b)
  show exists c, e in Finite: edge(c, e) and within(c) and not within(e)
    and reaches(edge, a, c) and reaches(edge, e, b)
