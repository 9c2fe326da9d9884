"""A fitted tree as a legal formula with wide gates and short exact parameters.

A gate that leaks on both inputs never reaches 0, and a legal LIN gate cannot stretch it until it
does. Where a tree asks for that, the formula takes the nearest legal rate instead.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor, log10

from rocheck.formula.tree import ONE, Const, Formula, Lin, Mul, Var, gate_range, with_inputs
from rocheck.formula.walk import fold
from rocheck.learn.fit.tree import Tree

_TINY = 1e-7


@dataclass(frozen=True)
class _Part:
    """A subformula, with its values where the node that it stands for is 0 and is 1."""

    formula: Formula
    off: float = 0.0
    on: float = 1.0

    def __invert__(self) -> _Part:
        return replace(self, off=self.on, on=self.off)

    def ends(self, off: float, on: float) -> tuple[float, float]:
        """The values at 0 and 1 of the line in the subformula that maps the node to `off`, `on`."""
        slope = (on - off) / ((self.on - self.off) or _TINY)
        return off - slope * self.off, off + slope * (1 - self.off)


def formula_of(tree: Tree, names: Mapping[int, str], digits: int) -> Formula:
    """The tree's function over `names`, in their order, with its rates rounded by `short`."""
    parts: list[_Part] = []
    for literal, (_, s, t, _) in zip(tree.literals[:-1], tree.nodes.tolist(), strict=False):
        if literal >= 0:
            variable = _Part(Var(names[literal >> 1]))
            parts.append(~variable if literal & 1 else variable)
            continue
        right, left = parts.pop(), parts.pop()
        if abs(1 - s - t) < 1e-4:
            parts.append(_sum(left, right, s, digits))
        elif s + t < 1:
            parts.append(_product(left, right, s, t, digits))
        else:
            parts.append(~_product(~left, ~right, 1 - t, 1 - s, digits))
    _, low, high, _ = tree.nodes[-1].tolist()
    ranks = {name: rank for rank, name in enumerate(names.values())}
    return _in_order(_mapped(parts[0], *parts[0].ends(low, high), digits).formula, ranks)


def short(rate: float, digits: int) -> Fraction:
    """A rate in [0, 1] to `digits` places, or more, to keep two digits of its distance to an end.

    >>> float(short(0.31416, 2)), float(short(0.99996789, 2))
    (0.31, 0.999968)
    """
    if (edge := min(rate, 1 - rate)) < _TINY:
        return Fraction(rate > 0.5)
    return round(Fraction(rate), max(digits, 1 - floor(log10(edge))))


def _in_order(formula: Formula, ranks: Mapping[str, int]) -> Formula:
    def visit(node: Formula, inputs: list[Formula]) -> Formula:
        order = sorted(range(len(inputs)), key=lambda place: ranks[inputs[place].variables[0]])
        if isinstance(node, Lin):
            node = replace(node, weights=tuple(node.weights[place] for place in order))
        return with_inputs(node, (inputs[place] for place in order))

    return fold(formula, visit)


def _product(left: _Part, right: _Part, s: float, t: float, digits: int) -> _Part:
    factors: list[Formula] = []
    off = on = 1.0
    for part, leak in ((left, t / (1 - s)), (right, s / (1 - t))):
        ends = part.ends(leak, 1.0)
        factor = _mapped(part, ends[0] / max(ends), ends[1] / max(ends), digits)
        off, on = off * factor.off, on * factor.on
        if not isinstance(factor.formula, Const):
            factors += (
                factor.formula.inputs if isinstance(factor.formula, Mul) else [factor.formula]
            )
    return _Part(
        Mul(tuple(factors)) if len(factors) > 1 else [*factors, Const(Fraction(1))][0], off, on
    )


def _sum(left: _Part, right: _Part, share: float, digits: int) -> _Part:
    terms: list[tuple[float, Formula]] = []
    off = 0.0
    for part, weight in ((left, share), (right, 1 - share)):
        start, end = part.ends(0.0, weight)
        bias, own = _terms(part.formula)
        off -= start + (end - start) * bias
        terms += [((end - start) * inner, formula) for inner, formula in own]
    span = sum(abs(weight) for weight, _ in terms) or 1.0
    off -= sum(min(weight, 0.0) for weight, _ in terms)
    line = _line(0.0, 1.0, terms, digits + 3)
    return _Part(line, off / span, (off + 1) / span)


def _mapped(part: _Part, start: float, end: float, digits: int) -> _Part:
    """The part under the nearest legal line that maps 0 and 1 to `start` and `end`."""
    start, end = (float(short(rate, digits)) for rate in (start, end))
    bias, terms = _terms(part.formula)
    if not terms:
        start = end = start + (end - start) * bias
    terms = [((end - start) * weight, formula) for weight, formula in terms]
    line = _line(min(start, end), max(start, end), terms, digits)
    return _Part(line, start + (end - start) * part.off, start + (end - start) * part.on)


def _terms(formula: Formula) -> tuple[float, list[tuple[float, Formula]]]:
    """The bias and weighted inputs of a formula, taken as a LIN gate."""
    match formula:
        case Lin(bias, weights, inputs):
            return float(bias), list(zip(map(float, weights), inputs, strict=True))
        case Const(value):
            return float(value), []
    return 0.0, [(1.0, formula)]


def _line(low: float, high: float, terms: list[tuple[float, Formula]], digits: int) -> Formula:
    """The LIN gate with the range from `low` to `high`, and weights in the given proportions."""
    least, span = short(low, digits), short(high, digits) - short(low, digits)
    terms = [term for term in terms if abs(term[0]) > _TINY]
    if not terms or not span:
        return Const(least)
    total = sum(abs(weight) for weight, _ in terms)
    sizes = [short(abs(weight) / total * float(span), digits) for weight, _ in terms]
    sizes[sizes.index(max(sizes))] += span - sum(sizes)
    weights = tuple(size if w > 0 else -size for size, (w, _) in zip(sizes, terms, strict=True))
    bias = least - gate_range(Fraction(0), weights)[0]
    inputs = tuple(formula for _, formula in terms)
    return inputs[0] if not bias and weights == (ONE,) else Lin(bias, weights, inputs)
