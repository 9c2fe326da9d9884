"""Small steps toward a counterexample, for bounds that fail only in a narrow corner."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from flint import fmpq

from rocheck.kernel.sorts import INT, REAL
from rocheck.search.blame import blame
from rocheck.search.knobs import chance_knob, lin_gates, loose_coins, name_knob, with_gate
from rocheck.search.numbers import Real, fraction, nearby, rational
from rocheck.search.question import Case, Question
from rocheck.search.replay import refutes
from rocheck.search.sampling import sample_gate
from rocheck.search.stops import NO_VALUE

_PATIENCE = 25
_STEPS = 150
_FINEST = 10**9

Distance = tuple[int, Real, Real]
"""The guards still to be met, and the relative and absolute gap in the next comparison."""


def climb(question: Question, case: Case, random: Random) -> Iterator[Case]:
    """Cases that come ever nearer to meeting the guards and breaking the conclusion."""
    best, idle = _distance(question, case), 0
    for _ in range(_STEPS):
        if not best[2] or (idle := idle + 1) > _PATIENCE:
            return
        case.world.spend(40)
        with suppress(*NO_VALUE):
            if (other := _step(case, random)) is None:
                continue
            if refutes(question, other):
                yield other
                return
            if (distance := _distance(question, other)) < best:
                case, best, idle = other, distance, 0
                yield case


def _distance(question: Question, case: Case) -> Distance:
    if (unmet := case.first_unmet(question.guards)) is None:
        left, culprit = 0, blame(case, question.conclusion, False)
    else:
        left, culprit = len(question.guards) - unmet, blame(case, question.guards[unmet].term, True)
    if not culprit.sides:
        return left, 2, 0
    first, second = (nearby(culprit.value(case, side)) for side in culprit.sides)
    gap = fmpq(abs(first - second))
    return left, gap and gap / (abs(first) + abs(second)), gap


def _step(case: Case, random: Random) -> Case | None:
    names = [name for name in case.chosen if name.sort in (INT, REAL) and name not in case.recipe]
    target = case.world.target if case.world.has_target else None
    coins = loose_coins(target, case.fixed) if target else []
    gates = lin_gates(target) if target and "f" not in case.fixed else []
    if not (names or coins or gates):
        return None
    pick = random.randrange(len(names) + len(coins) + len(gates)) - len(names)
    factor = random.choice((fmpq(11, 10), fmpq(3, 2), fmpq(4), fmpq(100))) ** random.choice((1, -1))
    if pick < 0:
        knob = name_knob(case, names[pick])
        if knob.sort is INT:
            return knob.turn(int(knob.value * min(factor, fmpq(2))) + (factor > 1))
        return knob.turn(_rounded(knob.value * factor))
    if pick < len(coins):
        knob = chance_knob(case, coins[pick])
        odds = factor * knob.value / (1 - knob.value)
        return knob.turn(_rounded(odds / (1 + odds)))
    gate = gates[pick - len(coins)]
    return with_gate(case, gate, sample_gate(len(case.world.target.inputs[gate]), random))


def _rounded(number: Real) -> Real:
    return rational(fraction(number).limit_denominator(_FINEST))
