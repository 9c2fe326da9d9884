"""The tests on one column as functions of independent basic events.

Two values of a column exclude each other, and a higher threshold implies a lower one. So each test
gets one event, which decides it only in the rows that the tests before it have left open.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, permutations

from rocheck.base.errors import InputError
from rocheck.boolean.circuits.circuit import Builder, Signal, negate
from rocheck.learn.data.columns import Test


@dataclass(frozen=True)
class Step:
    """A test holds if its event occurs, in the rows where the tests in `given` are as stated.

    `chance` is the event's probability. The test fails in all other rows.
    """

    chance: float
    given: tuple[tuple[str, bool], ...] = ()


def steps_of(tests: Mapping[str, Test]) -> dict[str, Step]:
    """A step for each test on one column, each after those that it refers to."""
    steps = {name: Step(test.fill) for name, test in tests.items() if test.kind == "missing"}
    others = {name: test for name, test in tests.items() if name not in steps}
    if len(others) == 1:
        return steps | {name: Step(test.fill) for name, test in others.items()}
    for (name, test), (other, second) in combinations(others.items(), 2):
        if not _are_related(test, second):
            cause = f"the model does not say how often {name} and {other} hold together"
            raise InputError(f"{cause}, so its rule makes no fault tree")
    return steps | _dependent_steps(others)


def _are_related(test: Test, other: Test) -> bool:
    """Whether one of two tests is known to imply or to exclude the other."""
    kinds = {test.kind, other.kind}
    return kinds == {"equals"} or (
        kinds <= {"equals", "above"} and None not in (_number(test), _number(other))
    )


def _number(test: Test) -> float | None:
    return test.operand if isinstance(test.operand, float | int) else None


def _dependent_steps(tests: Mapping[str, Test]) -> dict[str, Step]:
    """Thresholds cut the column into bands, from which single values are then taken in turn."""
    cuts = sorted((_number(t) or 0.0, name) for name, t in tests.items() if t.kind == "above")
    steps: dict[str, Step] = {}
    conditions: list[list[tuple[str, bool]]] = [[]]
    shares = [1.0]
    for _, name in cuts:
        above = min(tests[name].fill, shares[-1])
        steps[name] = Step(_ratio(above, shares[-1]), tuple(conditions[-1]))
        conditions[-1].append((name, False))
        shares[-1] -= above
        conditions.append([(name, True)])
        shares.append(above)
    for name, test in tests.items():
        if test.kind == "equals":
            band = sum(threshold < (_number(test) or 0.0) for threshold, _ in cuts)
            steps[name] = Step(_ratio(test.fill, shares[band]), tuple(conditions[band]))
            conditions[band].append((name, False))
            shares[band] -= test.fill
    return steps


def _ratio(part: float, whole: float) -> float:
    return min(part / whole, 1.0) if whole > 0 else 0.0


def excluded_pairs(tests: Mapping[str, Test]) -> Iterator[tuple[tuple[str, bool], ...]]:
    """The pairs of outcomes of tests on one column that no cell can have together."""
    for (name, test), (other, second) in permutations(tests.items(), 2):
        if test.kind == second.kind == "equals":
            yield (name, True), (other, True)
        elif second.kind == "above" and _are_related(test, second):
            value, threshold = _number(test) or 0.0, _number(second) or 0.0
            if value > threshold:
                yield (name, True), (other, False)
            elif test.kind == "equals":
                yield (name, True), (other, True)


def signals_of(
    steps: Mapping[str, Step], build: Builder, event: Callable[[str], Signal]
) -> dict[str, Signal]:
    """The signal of each test, from the signal of each test's event."""
    signals: dict[str, Signal] = {}
    for name, step in steps.items():
        given = (negate(signals[other], not holds) for other, holds in step.given)
        signals[name] = build.and_([*given, event(name)])
    return signals
