"""Learning a branching program that reads the inputs in their order.

It reaches functions whose spectra are too spread out for the sign of a short sum, such as priority
logic and comparators. Two prefixes share a state if their answers agree on a set of suffixes.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rocheck.boolean.circuits.circuit import FALSE, TRUE, Builder, Signal, negate
from rocheck.boolean.learning.heavy.oracle import Oracle, Points, signs

Answers = NDArray[np.bool_]

MAX_STATES = 200_000
_MAX_CELLS = 1 << 28  # in the table of suffixes, and in one level's answers


class State(NamedTuple):
    """Values of the first inputs, and the function's answers when each suffix gives the rest."""

    prefix: Points
    answers: Answers


def branching_circuits(oracle: Oracle, build: Builder, epsilon: float) -> Iterator[Signal]:
    """Ever finer guesses, from four times as many suffixes each time."""
    rows = round(min(max(64, 2 / epsilon), 4096))
    while rows * oracle.n <= _MAX_CELLS:
        complete = rows >= 1 << oracle.n
        suffixes = all_points(oracle.n) if complete else oracle.random_points(rows)
        if (signal := branching_program(oracle, build, build.inputs, suffixes)) is None:
            return
        yield signal
        if complete:
            return
        rows *= 4


def all_points(n: int) -> Points:
    return signs(np.indices((2,) * n, np.int8).reshape(n, 1 << n).T.copy())


def branching_program(
    oracle: Oracle, build: Builder, inputs: Sequence[Signal], suffixes: Points
) -> Signal | None:
    """A circuit over `inputs`, exact if every point is a suffix. None past MAX_STATES states."""
    start = np.empty(0, np.int8)
    states = [State(start, _answers(oracle, start, suffixes))]
    levels: list[list[int]] = []
    total = 0
    for variable in range(oracle.n):
        total += len(states)
        if total > MAX_STATES or len(states) * len(suffixes) > _MAX_CELLS:
            return None
        states, moves = _next_level(oracle, states, suffixes, variable)
        levels.append(moves)
    signals = [TRUE if state.answers[0] else FALSE for state in states]
    for switch, moves in zip(reversed(inputs), reversed(levels), strict=True):
        pairs = zip(moves[::2], moves[1::2], strict=True)
        signals = [_choice(build, switch, signals[low], signals[high]) for low, high in pairs]
    return signals[0]


def _next_level(
    oracle: Oracle, states: list[State], suffixes: Points, variable: int
) -> tuple[list[State], list[int]]:
    """The states after one more input, and the two that each present state moves to."""
    # A state's answers already cover each suffix's own value of the input, so ask only the other.
    turned = suffixes.copy()
    turned[:, variable] *= -1
    places: dict[bytes, int] = {}
    following: list[State] = []
    moves = []
    for prefix, answers in states:
        settled = answers.all() or not answers.any()
        others = answers if settled else _answers(oracle, prefix, turned)
        for sign in (1, -1):
            merged = np.where(suffixes[:, variable] == sign, answers, others)
            moves.append(places.setdefault(np.packbits(merged).tobytes(), len(places)))
            if moves[-1] == len(following):
                following.append(State(np.append(prefix, np.int8(sign)), merged))
    return following, moves


def _answers(oracle: Oracle, prefix: Points, suffixes: Points) -> Answers:
    points = suffixes.copy()
    points[:, : len(prefix)] = prefix
    starts = range(0, len(points), oracle.batch)
    return np.concatenate([oracle.ask(points[row : row + oracle.batch]) < 0 for row in starts])


def _choice(build: Builder, switch: Signal, low: Signal, high: Signal) -> Signal:
    """`high` where the switch is true, and otherwise `low`."""
    if low == high:
        return low
    if low == negate(high):
        return build.xor([switch, low])
    if TRUE in (low, high):
        return negate(_choice(build, switch, negate(low), negate(high)))
    return build.or_([build.and_([negate(switch), low]), build.and_([switch, high])])
