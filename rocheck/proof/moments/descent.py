"""Look for numbers that fail a case by descent in floating point, where z3 cannot tell.

A bound that is only just too tight fails near one extreme formula, which random formulas miss.
Nothing here needs trust.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from itertools import count
from math import prod
from typing import Any

import numpy as np

from rocheck.kernel import terms as t
from rocheck.kernel.cutoff.cases import Case
from rocheck.kernel.terms import Apply, Name, Number, Term

Values = dict[Term, Any]
"""For each name an array, with one entry for each point of the unit cube that is tried."""

_POINTS = 400
_REFINED = 6
_GENERATIONS = 24
_GRID = 1000
_COORDINATES = 96
_MOST_TERMS = 60_000
_TOLERANCE = 1e-9

_OPERATIONS: dict[t.Symbol, Callable[..., Any]] = {
    t.ADD: lambda *parts: sum(parts),
    t.TIMES: lambda *parts: prod(parts),
    t.NEGATE: np.negative,
    t.DIVIDE: np.divide,
    t.ABS: np.abs,
    t.MIN: np.minimum,
    t.MAX: np.maximum,
    # A statement's value is its margin, which is negative where it is false.
    t.AT_LEAST: np.subtract,
    t.GREATER: np.subtract,
    t.AT_MOST: lambda low, high: high - low,
    t.LESS: lambda low, high: high - low,
    t.EQUAL: lambda one, other: -np.abs(one - other),
    t.NOT: np.negative,
    t.AND: lambda *parts: reduce(np.minimum, parts, np.inf),
    t.OR: lambda *parts: reduce(np.maximum, parts, -np.inf),
    t.IF: lambda condition, then, otherwise: np.where(condition >= 0, then, otherwise),
}


def failing_models(open_cases: Sequence[Case]) -> Iterator[tuple[Case, dict[Term, Fraction]]]:
    random = np.random.default_rng(0)
    first = random.random((_COORDINATES, _POINTS))
    starts, room = [], _MOST_TERMS
    for case in open_cases:
        if (room := room - len(t.subterms(case.conclusion))) < 0:
            break
        with suppress(LookupError):  # a name or an operation that has no numbers here
            starts.append((case, _margins(case, first)))
    starts.sort(key=lambda start: start[1].min())
    # The shapes of AND and OR alone hold most extremes, however badly they start.
    products = [start for start in starts[_REFINED:] if "LIN" not in start[0].label]
    for case, margins in (*starts[:_REFINED], *products):
        cube = first
        for generation in range(_GENERATIONS):
            if margins.min() < -_TOLERANCE:
                best = [Fraction(round(u * _GRID), _GRID) for u in cube[:, margins.argmin()]]
                exact = _parameters(case, np.array(best, object)[:, None], Fraction(1))
                yield case, {name: value[0] for name, value in exact.items()}
                break
            parents = np.repeat(cube[:, np.argsort(margins)[:8]], _POINTS // 8, axis=1)
            moved = random.random(cube.shape) < 0.2
            steps = random.normal(size=cube.shape) * moved * 0.4 * 0.85**generation
            cube = np.round(np.clip(parents + steps, 0, 1) * _GRID) / _GRID
            margins = _margins(case, cube)


def _margins(case: Case, cube: Any) -> Any:
    values = _parameters(case, cube, 1.0)

    def value(term: Term) -> Any:
        if term not in values:
            if isinstance(term, Apply):
                values[term] = _OPERATIONS[term.symbol](*map(value, term.arguments))
            elif isinstance(term, Number) and abs(term.value) < 1e300:
                values[term] = float(term.value)
            elif isinstance(term, Name) and term.name[0] == "s" and term.name.endswith("]"):
                values[term] = 0.0  # no block has any spread
        return values[term]

    with np.errstate(all="ignore"):
        return np.nan_to_num(value(case.conclusion) + np.zeros(_POINTS), nan=np.inf)


def _parameters(case: Case, cube: Any, one: Any) -> Values:
    """Legal parameters for each point of the cube. `one` is a float or a Fraction."""
    formula, places = case.formula, count()
    values: Values = {}
    small = one / _GRID

    def share() -> Any:
        """Often 0 or 1, since the extreme formulas are made of AND, OR and NOT."""
        return np.clip(2 * cube[next(places)] - one / 2, 0 * one, one)

    def mean(part: Any) -> Any:
        return prod(values[name] for name in formula.mean_factors(part))

    case.facts  # noqa: B018 (this names every block)
    for leaf in formula.shape.leaves:
        values[formula.mean_factors(leaf)[0]] = np.clip(cube[next(places)], small, 1 - small)
    levels, noisy = {}, cube[next(places)] < 0.6
    for node in reversed(formula.shape.nodes):
        for block in filter(
            None, (formula.blocks.get((r, node)) for r in ("side", "gate", "link"))
        ):
            room = small * any(a.kind == "LIN" and not a.direct for a in block.inputs)
            low, slack = (
                noisy * share() ** 2 + (room if block.inputs else small) for _ in range(2)
            )
            sizes = [share() + small for _ in block.inputs]
            total = low + slack + sum(sizes)
            level, rise = low / total, 0
            for slope, size, below in zip(block.slopes, sizes, block.inputs, strict=True):
                falls = cube[next(places)] < 0.5
                values[slope] = np.where(falls, -size, size) / total
                level = level + np.where(falls, size, 0) / total
                rise = rise + values[slope] * mean(below)
            levels[block], values[block.mean] = level, level + rise
    for (block, _), (constant, *slopes) in formula.settings.items():
        values[constant] = levels[block]
        values |= {v: values[w] for v, w in zip(slopes, block.slopes, strict=True)}
    for x in formula.variables.values():
        values[x] = np.where(cube[next(places)] < 0.5, 0 * one, one)
    return values
