"""Changing one value of a case so that a condition comes out as wanted.

This meets equations and narrow bounds, which random draws never would, and it aims at conclusions.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

from flint import fmpq

from rocheck.kernel.sorts import INT, REAL, Arrow, is_numeric
from rocheck.kernel.terms import EQUAL, Apply, Name, Term, free_names
from rocheck.search.blame import Culprit, blame
from rocheck.search.carriers import carrier, draw
from rocheck.search.functions import Table
from rocheck.search.knobs import (
    Knob,
    chance_knob,
    entry_knob,
    lin_gates,
    loose_coins,
    name_knob,
    parameter_knob,
    scale_knob,
)
from rocheck.search.numbers import Real, bits, divide, floor, nearby
from rocheck.search.question import Case
from rocheck.search.stops import NO_VALUE
from rocheck.search.world import Value

_KNOBS = 5
_MEMBERS = 32
_LONGEST_ROOT = 600


def repairs(
    case: Case, term: Term, wanted: bool, random: Random, *, formula: bool
) -> Iterator[Case]:
    """Nearby cases in which what was wrong with `term` is right. `formula` lets f and p change."""
    with suppress(*NO_VALUE):
        culprit = blame(case, term, wanted, random.choice)
        for knob in _knobs(case, culprit, random, formula):
            for value in _proposals(case, culprit, knob, random):
                case.world.spend(25)
                with suppress(*NO_VALUE):
                    if (other := knob.turn(value)) and culprit.is_mended(other):
                        yield other


def _knobs(case: Case, culprit: Culprit, random: Random, formula: bool) -> Iterator[Knob]:
    names = list(free_names(culprit.term))
    for name in names:
        if name in case.recipe:
            names += [source for source in free_names(case.recipe[name]) if source not in names]
    free = [name for name in names if name in case.chosen and name not in case.recipe]
    # A name that was declared late is usually the one that a hypothesis is about.
    rank = {name: place * random.random() for place, name in enumerate(case.chosen, 1)}
    for name in sorted(free, key=rank.__getitem__, reverse=True)[:_KNOBS]:
        if isinstance(name.sort, Arrow):
            yield from _entry_knobs(case, culprit, name, random)
        yield name_knob(case, name)
    if formula and culprit.sides and case.world.has_target:
        yield from _formula_knobs(case, random)


def _entry_knobs(case: Case, culprit: Culprit, name: Name, random: Random) -> list[Knob]:
    table: Table = case.chosen[name].changed({})
    culprit.is_mended(case.with_value(name, table))
    keys = random.sample(list(table.seen), min(len(table.seen), 2))
    knobs = [entry_knob(case, name, table, key) for key in keys]
    if table.sort.result is REAL and len(table.seen) > 1:
        knobs.insert(random.choice((0, 2)), scale_knob(case, name, table))
    return knobs


def _formula_knobs(case: Case, random: Random) -> Iterator[Knob]:
    target = case.world.target
    loose = loose_coins(target, case.fixed)
    for variable in random.sample(loose, min(len(loose), 2)):
        yield chance_knob(case, variable)
    if "f" not in case.fixed:
        gate = random.choice(lin_gates(target))
        yield parameter_knob(case, gate, random.randint(0, len(target.inputs[gate])))


def _proposals(case: Case, culprit: Culprit, knob: Knob, random: Random) -> Iterator[Value]:
    world, term = case.world, culprit.term
    if isinstance(term, Apply) and term.symbol is EQUAL and not culprit.sides:
        sides = [side for side in term.arguments if side.sort == knob.sort]
        if not isinstance(knob.sort, Arrow):
            yield from (culprit.value(case, side) for side in sides)
    if knob.sort.finite and (listed := carrier(knob.sort).members(world)):
        yield from random.sample(listed, min(len(listed), _MEMBERS))
        return
    if is_numeric(knob.sort) and culprit.sides:
        with suppress(*NO_VALUE):
            yield from _solutions(
                knob, lambda other: _gap(culprit, other), _gap(culprit, case), random
            )
    if knob.sort is not INT and is_numeric(knob.sort):
        yield from (knob.value * fmpq(10) ** size for size in (-1, 1, -4, 4, -15))
    yield from (draw(world, knob.sort, random) for _ in range(2))


def _gap(culprit: Culprit, case: Case) -> Real:
    left, right = (culprit.value(case, side) for side in culprit.sides)
    return nearby(left - right)


def _solutions(
    knob: Knob, gap_of: Callable[[Case], Real], gap: Real, random: Random
) -> Iterator[Real]:
    """Values at and around those where the two sides meet, by the secant method."""
    value = knob.value
    nudge = 1 if knob.sort is INT else fmpq(1, 16) * (min(abs(value), abs(gap)) or abs(gap) or 1)
    tried = ((near, knob.turn(near)) for near in (value + nudge, value - nudge))
    before, other = next((pair for pair in tried if pair[1]), (value, None))
    for _ in range(3):
        if other is None or (gap_before := gap_of(other)) == gap:
            return
        root = value - divide(gap * (value - before), gap - gap_before)
        if bits(root) > _LONGEST_ROOT:
            return
        yield from _around(knob, root, random)
        value, gap, before = before, gap_before, floor(root) if knob.sort is INT else root
        other = knob.turn(before)


def _around(knob: Knob, root: Real, random: Random) -> Iterator[Real]:
    onward = 1 if root > knob.value or (root == knob.value and random.random() < 0.5) else -1
    if knob.sort is INT:
        whole = floor(root)
        yield from (whole + onward * random.randint(0, 2), whole, whole + onward, whole - onward)
        return
    size = abs(root) or abs(knob.value) or 1
    steps = [0, size * fmpq(random.randint(1, 7), 8), size * fmpq(10) ** -random.randint(1, 9)]
    random.shuffle(steps)
    yield from (root + onward * step for step in steps)
    yield root - onward * size / fmpq(1000)
