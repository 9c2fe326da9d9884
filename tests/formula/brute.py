"""Strategies, and sums over all points that share no code with the package."""

from fractions import Fraction
from itertools import count, product
from math import prod

from hypothesis import strategies as st

from rocheck.formula.tree import Const, Lin, Mul, Var

chances = st.sampled_from([Fraction(n, 6) for n in range(7)])
numbers = st.sampled_from([Fraction(n, 2) for n in (-4, -2, -1, 0, 0, 1, 2, 2, 3)])
_shapes = st.recursive(
    st.sampled_from(["var", "var", "var", "const"]),
    lambda inner: st.lists(inner, min_size=1, max_size=3),
    max_leaves=6,
)


@st.composite
def trees(draw, legal=True):
    """Read-once trees, with constants, zero weights and gates of one type inside each other."""
    names = (f"v{number}" for number in count())

    def grow(shape):
        if shape == "var":
            return Var(next(names))
        if shape == "const":
            return Const(draw(chances if legal else numbers))
        inputs = tuple(map(grow, shape))
        if len(inputs) > 1 and draw(st.booleans()):
            return Mul(inputs)
        bias, *weights = (draw(numbers) for _ in range(len(inputs) + 1))
        if legal:
            span = sum(map(abs, weights)) + abs(bias) or 1
            weights = [weight / span for weight in weights]
            bias = max(bias, Fraction(0)) / span - sum(w for w in weights if w < 0)
        return Lin(bias, tuple(weights), inputs)

    return grow(draw(_shapes))


def value(node, point):
    if isinstance(node, Var):
        return point[node.name]
    if isinstance(node, Const):
        return node.value
    values = [value(child, point) for child in node.inputs]
    if isinstance(node, Mul):
        return prod(values)
    return node.bias + sum(w * v for w, v in zip(node.weights, values, strict=True))


def points(names):
    return [dict(zip(names, bits, strict=True)) for bits in product((0, 1), repeat=len(names))]


def table(formula, names):
    return [value(formula, point) for point in points(names)]


def mean(function, p):
    return sum(function(x) * prod(p[n] if x[n] else 1 - p[n] for n in p) for x in points(p))


def moment(formula, p, *names):
    centre = mean(lambda x: value(formula, x), p)
    return mean(lambda x: (value(formula, x) - centre) * prod(x[n] - p[n] for n in names), p)


@st.composite
def distributed(draw):
    formula = draw(trees())
    return formula, {name: draw(chances) for name in formula.variables}
