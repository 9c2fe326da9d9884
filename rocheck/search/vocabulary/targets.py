"""`can_be_f`: whether a table of values is that of a read-once real formula on independent bits."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction
from itertools import combinations, product
from math import prod

from rocheck.formula.tree import evaluate, is_legal
from rocheck.search.carriers import members
from rocheck.search.functions import FunctionValue
from rocheck.search.numbers import fraction
from rocheck.search.registry import builtin
from rocheck.search.stops import CannotTell
from rocheck.search.world import World

Row = tuple[Fraction, ...]
"""The bits of the indices that are used."""


@builtin("can_be_f", remember=True)
def _can_be_f(
    world: World,
    target: FunctionValue,
    mass: FunctionValue,
    bit: FunctionValue,
    used: FunctionValue,
) -> bool:
    indices = list(filter(used, members(world, used.sort.parameters[0])))
    world.spend(5_000 + 200 * 2 ** len(indices))
    values: dict[Row, Fraction] = {}
    masses: dict[Row, Fraction] = defaultdict(Fraction)
    for point in members(world, target.sort.parameters[0]):
        row = tuple(fraction(bit(point, index)) for index in indices)
        masses[row] += fraction(mass(point))
        if values.setdefault(row, fraction(target(point))) != fraction(target(point)):
            return False
    if not indices or values.keys() != set(product((0, 1), repeat=len(indices))):
        return False
    p = [sum((masses[row] * row[at] for row in masses), Fraction()) for at in range(len(indices))]
    independent = all(
        masses[row] == prod(q if one else 1 - q for q, one in zip(p, row, strict=True))
        for row in masses
    )
    return independent and all(0 < q < 1 for q in p) and _is_a_formula(values, masses, p)


def _is_a_formula(
    values: dict[Row, Fraction], masses: dict[Row, Fraction], p: list[Fraction]
) -> bool:
    """If some formula on all the bits has these values, the learner finds it from exact means."""
    import numpy as np

    from rocheck.learn.paper.expectations import Expectations
    from rocheck.learn.paper.learner import learn
    from rocheck.learn.paper.limits import MIN_EPSILON

    def mean_with(*places: int) -> Fraction:
        rows = (row for row in values if all(row[at] for at in places))
        return sum((masses[row] * values[row] for row in rows), Fraction())

    places = range(len(p))
    if any(mean_with(at) == mean_with() * p[at] for at in places):
        return False  # each variable of a formula in normal form is correlated with it
    names = tuple(f"x{at}" for at in places)
    joint = (mean_with(*pair) for pair in combinations(places, 2))
    means = np.array([mean_with(), *p, *map(mean_with, places), *joint])
    learned = learn(Expectations(names, means, "a claim"), MIN_EPSILON)
    if learned.one.dropped:
        raise CannotTell
    return is_legal(learned.formula) and all(
        evaluate(learned.formula, dict(zip(names, row, strict=True))) == value
        for row, value in values.items()
    )
