"""Turn Stage III's hypothesis into a legal formula, which the paper leaves undone."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from math import prod
from typing import NamedTuple

from rocheck.formula.normal import simplify
from rocheck.formula.tree import ONE, ZERO, Const, Formula, Lin, Mul, Var, gate_range
from rocheck.formula.walk import fold


class _Scaled(NamedTuple):
    """A subformula of the hypothesis, as `scale` times a legal formula with this mean."""

    scale: Fraction
    legal: Formula
    mean: Fraction


def make_legal(hypothesis: Formula, p: Mapping[str, Fraction], *, places: int | None) -> Formula:
    """Shrink each LIN gate toward its mean until it fits, and stretch each factor to reach 1.

    Means stay as they are, and a hypothesis that only needs rescaling keeps its function.
    Parameters are rounded to `places` decimal places, if given.
    """

    def visit(node: Formula, inputs: list[_Scaled]) -> _Scaled:
        scales, formulas, means = zip(*inputs, strict=True) if inputs else ((), (), ())
        match node:
            case Var(name):
                return _Scaled(ONE, node, p[name])
            case Const(value):
                return _Scaled(ONE, Const(_rounded(value, places)), value)
            case Mul():
                return _Scaled(prod(scales, start=ONE), Mul(formulas), prod(means, start=ONE))
            case Lin():
                weights = [w * scale for w, scale in zip(node.weights, scales, strict=True)]
                mean = sum((w * m for w, m in zip(weights, means, strict=True)), node.bias)
                low, high = gate_range(node.bias, weights)
                if node is hypothesis:
                    shrink = min(_room(mean, mean - low), _room(1 - mean, high - mean))
                    scale = ONE
                else:
                    near, far = (low, high) if mean > 0 else (high, low)
                    shrink = _room(abs(mean), abs(mean - near))
                    scale = mean + shrink * (far - mean)
                bias = (mean + shrink * (node.bias - mean)) / scale
                gate = _gate(bias, [w * shrink / scale for w in weights], formulas, places)
                return _Scaled(scale, gate, mean / scale)

    return simplify(fold(hypothesis, visit).legal)


def _room(available: Fraction, needed: Fraction) -> Fraction:
    available = max(available, ZERO)
    return available / needed if needed > available else ONE


def _gate(
    bias: Fraction, weights: list[Fraction], inputs: tuple[Formula, ...], places: int | None
) -> Lin:
    """The gate with rounded parameters. Any excess that rounding adds comes off its weights."""
    rounded = [_rounded(weight, places) for weight in weights]
    while sum(map(abs, rounded)) > 1:
        worst = max(range(len(rounded)), key=lambda k: abs(rounded[k]) - abs(weights[k]))
        rounded[worst] -= Fraction(1 if rounded[worst] > 0 else -1, 10 ** (places or 0))
    low, high = gate_range(ZERO, rounded)
    return Lin(min(max(_rounded(bias, places), -low), 1 - high), tuple(rounded), inputs)


def _rounded(value: Fraction, places: int | None) -> Fraction:
    return value if places is None else round(value, places)
