rocheck 1

# General facts about the tree of f.

# The number of gates above a node. The paper calls a node of greater level deeper.
opaque def level(a in node) = count(b in node: feeds(a, b))
def deeper(a, b in node) = level(a) > level(b)
# b lies on the path from a up to c, and is neither of its ends.
def between(a, b, c in node) = feeds(a, b) and feeds(b, c)
# A node with at most one input.
opaque def is_unary(a in node) = forall b, c in node: is_input(b, a) and is_input(c, a) implies b is c
