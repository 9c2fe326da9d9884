"""The L1 distance E|f − g| between two formulas, however small it is."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from math import isqrt, lcm, prod
from typing import Any

import numpy as np

from rocheck.formula.limits import MAX_EXACT_DISTANCE_VARIABLES
from rocheck.formula.moments import HALF, Chances, distribution
from rocheck.formula.normal import same_function
from rocheck.formula.sampling import draw_points
from rocheck.formula.tree import ZERO, Const, Formula, Lin, Mul, Var, evaluate
from rocheck.formula.walk import fold

_FLOAT_POINTS = 20_000
_FLOAT_FLOOR = 1e-11
_PRECISE_POINTS = 256
_PRECISIONS = (192, 768, 3072, 12_288)
_SPARE_BITS = 32

# Whole numbers, in an array of Python integers or alone, over one denominator.
_Table = tuple[Any, int]


@dataclass(frozen=True)
class Distance:
    """E|f − g|. An estimate is the mean over `points` random points; an exact value has none."""

    value: Fraction
    standard_error: Fraction = ZERO
    points: int = 0

    @property
    def exact(self) -> bool:
        return not self.points


def l1_distance(first: Formula, second: Formula, p: Chances = HALF, *, seed: int = 0) -> Distance:
    """The distance: exact for few variables or equal functions, and otherwise a seeded estimate.

    >>> from rocheck import parse
    >>> print(l1_distance(parse("a & b"), parse("a | b")).value)
    1/2
    """
    chances = distribution(sorted({*first.variables, *second.variables}), p)
    if len(chances) <= MAX_EXACT_DISTANCE_VARIABLES:
        return Distance(_summed(first, second, chances))
    if same_function(first, second):
        return Distance(ZERO)
    estimate = _in_floats(first, second, chances, seed)
    for bits in _PRECISIONS if estimate.value < _FLOAT_FLOOR else ():
        estimate = _in_fixed_point(first, second, chances, seed, bits)
        if estimate.value * 2 ** (bits - _SPARE_BITS) > 1:
            break
    # The points may all miss a rare event, but the distance is never below that of the means.
    floor = abs(evaluate(first, chances) - evaluate(second, chances))
    return Distance(max(estimate.value, floor), estimate.standard_error, estimate.points)


def _summed(first: Formula, second: Formula, p: Mapping[str, Fraction]) -> Fraction:
    # With an axis for each variable, a subformula's table spans only its own variables.
    axes = {name: np.array([0, 1], object).reshape(2, *[1] * at) for at, name in enumerate(p)}

    def visit(node: Formula, tables: list[_Table]) -> _Table:
        match node:
            case Var(name):
                return axes[name], 1
            case Const(value):
                return value.numerator, value.denominator
            case Mul():
                return prod(top for top, _ in tables), prod(bottom for _, bottom in tables)
            case Lin(bias, weights):
                scales = [w / bottom for w, (_, bottom) in zip(weights, tables, strict=True)]
                common = lcm(bias.denominator, *(scale.denominator for scale in scales))
                terms = (int(s * common) * top for s, (top, _) in zip(scales, tables, strict=True))
                return sum(terms, int(bias * common)), common

    tops, bottom = fold(Lin(ZERO, (Fraction(1), Fraction(-1)), (first, second)), visit)
    gaps = abs(tops)
    for chance in reversed(list(p.values())):
        gaps = gaps[0] * (chance.denominator - chance.numerator) + gaps[1] * chance.numerator
        bottom *= chance.denominator
    return Fraction(gaps, bottom)


def _in_floats(first: Formula, second: Formula, p: Mapping[str, Fraction], seed: int) -> Distance:
    blocks = []
    for points in draw_points(p, _FLOAT_POINTS, np.random.default_rng(seed)):
        values = dict(zip(p, points, strict=True))
        gap = np.subtract(
            evaluate(first, values, float), evaluate(second, values, float), dtype=float
        )
        blocks.append(np.abs(gap))
    gaps = np.concatenate(blocks)
    return Distance(Fraction(gaps.mean()), Fraction(gaps.std() / len(gaps) ** 0.5), len(gaps))


def _in_fixed_point(
    first: Formula, second: Formula, p: Mapping[str, Fraction], seed: int, bits: int
) -> Distance:
    """An estimate in whole multiples of 2^-bits, where floats would show only their rounding."""
    points = np.hstack(list(draw_points(p, _PRECISE_POINTS, np.random.default_rng(seed))))
    columns = dict(zip(p, points, strict=True))
    ends = np.array([0, 1 << bits], object)

    def fixed(value: Fraction) -> int:
        return (value.numerator << bits) // value.denominator

    def visit(node: Formula, inputs: list[Any]) -> Any:
        match node:
            case Var(name):
                return ends[columns[name].view(np.uint8)]
            case Const(value):
                return fixed(value)
            case Mul():
                return reduce(lambda left, right: left * right >> bits, inputs)
            case Lin(bias, weights):
                terms = (fixed(w) * value for w, value in zip(weights, inputs, strict=True))
                return fixed(bias) + (sum(terms) >> bits)

    gaps = abs(fold(first, visit) - fold(second, visit))
    count, total = len(gaps), gaps.sum()
    spread = isqrt((count * (gaps * gaps).sum() - total * total) // count)
    return Distance(Fraction(total, count << bits), Fraction(spread, count << bits), count)
