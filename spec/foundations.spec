rocheck 1

# The built-in vocabulary, and the rules that describe it. Every spec starts from this file.
# Rules are trusted. Each is tested against brute force, and a proof lists those that it rests on.
#
# f is any read-once real formula in normal form: no subformula is constant, no weight is zero,
# LIN and binary MUL gates alternate, the output is a LIN gate, and each variable feeds a LIN gate.
# Its variables are independent, each with 0 < p < 1.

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
builtin def sum_range(low, high in int, e(int) in real) in real
builtin def product_range(low, high in int, e(int) in real) in real
# A path of no edges or more leads from a to b.
builtin def reaches(edge(Finite, Finite) in bool, a, b in Finite) in bool

# ---------------------------------------------------------------------------------------------
# Numbers. log is to base 2, and ln to base e.

builtin def floor(y in real) in int latex "\lfloor #1 \rfloor"
builtin def sqrt(y in real) in real requires y >= 0 latex "\sqrt{#1}"
builtin def log(y in real) in real requires y > 0
builtin def ln(y in real) in real requires y > 0
builtin def exp(y in real) in real

# For `try` alone: a fresh draw at each use, which favours the ends. No rule speaks of it.
builtin def random(low, high in real) in real
