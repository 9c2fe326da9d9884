"""A small formula that behaves like a large one near its output."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rocheck.formula.tree import ZERO, Formula, Lin, Var, evaluate, gate_range, with_inputs
from rocheck.formula.walk import post_order


def condensed(
    formula: Formula, p: Mapping[str, Fraction], nodes: int
) -> tuple[Formula, dict[str, Fraction]]:
    """About this many nodes from the top of a normal form, and the means of their variables.

    Each part that is cut off becomes one variable with the same mean, named after its first
    variable. So E[f], and the C and T of the variables that are left, stay as they were.

    >>> from rocheck import parse
    >>> small, means = condensed(parse("a*(b + c + d)/3"), dict.fromkeys("abcd", Fraction(1, 2)), 3)
    >>> len(small.variables) < 4, evaluate(small, means)
    (True, Fraction(1, 4))
    """
    kept, room = [formula], nodes
    shown: dict[int, int] = {}
    for node in kept:
        count = min(len(node.inputs), max(room, 0)) if isinstance(node, Lin) else len(node.inputs)
        shown[id(node)], room = count, room - count
        kept += node.inputs[:count]
    means = {node.name: p[node.name] for node in kept if isinstance(node, Var)}

    def stand_in(weights: Sequence[Fraction], inputs: Sequence[Formula]) -> Lin:
        rest = Lin(ZERO, tuple(weights), tuple(inputs))
        low, high = gate_range(ZERO, weights)
        name = next(node.name for node in post_order(rest) if isinstance(node, Var)) + "…"
        while name in p or name in means:
            name += "…"
        means[name] = (evaluate(rest, p) - low) / (high - low)
        return Lin(low, (high - low,), (Var(name),))

    made: dict[int, Formula] = {}
    for node in reversed(kept):
        count = shown[id(node)]
        inputs = tuple(made[id(child)] for child in node.inputs[:count])
        if isinstance(node, Lin) and count < len(node.inputs):
            rest = stand_in(node.weights[count:], node.inputs[count:])
            weights = node.weights[:count] + rest.weights
            made[id(node)] = Lin(node.bias + rest.bias, weights, inputs + rest.inputs)
        else:
            made[id(node)] = with_inputs(node, inputs) if inputs else node
    return made[id(formula)], means
