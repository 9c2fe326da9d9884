"""The tests on one column as functions of independent basic events.

Two values of a column exclude each other, and a higher threshold implies a lower one. So each test
gets one event, which decides it only in the rows that the tests before it have left open.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, permutations

from rocheck.base.errors import InputError
from rocheck.boolean.circuits.circuit import Builder, Signal, negate
from rocheck.learn.data.columns import Test


@dataclass(frozen=True)
class Step:
    """A test holds if its event occurs, in the rows where the tests in `given` are as stated.

    `chance` is the event's probability. The test fails in all other rows. `if_missing` names the
    test for an empty cell, with the outcome that this test then has instead.
    """

    chance: float
    given: tuple[tuple[str, bool], ...] = ()
    if_missing: tuple[str, bool] | None = None


def steps_of(tests: Mapping[str, Test]) -> dict[str, Step]:
    """A step for each test on one column, each after those that it refers to."""
    steps = {name: Step(test.share) for name, test in tests.items() if test.kind == "missing"}
    others = {name: test for name, test in tests.items() if name not in steps}
    for (name, test), (other, second) in combinations(others.items(), 2):
        if not _are_related(test, second):
            cause = f"the model does not say how often {name} and {other} hold together"
            raise InputError(f"{cause}, so its rule makes no fault tree")
    missing = next(iter(steps), None)
    for name, step in _dependent_steps(others).items():
        steps[name] = step
        if missing and (outcome := _outcome_if_missing(others[name])) is not None:
            steps[name] = replace(step, if_missing=(missing, outcome))
    return steps


def _outcome_if_missing(test: Test) -> bool | None:
    """None where an empty cell counts as a cell drawn at random from the others."""
    return bool(test.fill) if test.mean is not None and test.fill in (0, 1) else None


def _are_related(test: Test, other: Test) -> bool:
    """Whether one of two tests is known to imply or to exclude the other."""
    kinds = {test.kind, other.kind}
    if kinds <= {"equals", "among"}:
        return set(test.operand_texts).isdisjoint(other.operand_texts)
    return kinds <= {"equals", "above"} and None not in (_number(test), _number(other))


def _number(test: Test) -> float | None:
    return test.operand if isinstance(test.operand, float | int) else None


def _dependent_steps(tests: Mapping[str, Test]) -> dict[str, Step]:
    """Thresholds cut the column into bands, from which single values are then taken in turn."""
    cuts = sorted((_number(t) or 0.0, name) for name, t in tests.items() if t.kind == "above")
    steps: dict[str, Step] = {}
    conditions: list[list[tuple[str, bool]]] = [[]]
    shares = [1.0]
    for _, name in cuts:
        above = min(tests[name].share, shares[-1])
        steps[name] = Step(_ratio(above, shares[-1]), tuple(conditions[-1]))
        conditions[-1].append((name, False))
        shares[-1] -= above
        conditions.append([(name, True)])
        shares.append(above)
    for name, test in tests.items():
        if test.kind != "above":
            band = sum(threshold < (_number(test) or 0.0) for threshold, _ in cuts)
            steps[name] = Step(_ratio(test.share, shares[band]), tuple(conditions[band]))
            conditions[band].append((name, False))
            shares[band] -= test.share
    return steps


def _ratio(part: float, whole: float) -> float:
    return min(part / whole, 1.0) if whole > 0 else 0.0


def excluded_pairs(tests: Mapping[str, Test]) -> Iterator[tuple[tuple[str, bool], ...]]:
    """The pairs of outcomes of tests on one column that no cell can have together."""
    for (name, test), (other, second) in permutations(tests.items(), 2):
        if_missing = _outcome_if_missing(test), _outcome_if_missing(second)
        if test.kind == "missing" and if_missing[1] is not None:
            yield (name, True), (other, not if_missing[1])
        elif _are_related(test, second) and (test.kind != "above" or second.kind == "above"):
            is_implied = second.kind == "above" and (_number(test) or 0) > (_number(second) or 0)
            if (is_implied or test.kind != "above") and if_missing != (True, not is_implied):
                yield (name, True), (other, not is_implied)


def signals_of(
    steps: Mapping[str, Step], build: Builder, event: Callable[[str], Signal]
) -> dict[str, Signal]:
    """The signal of each test, from the signal of each test's event."""
    signals: dict[str, Signal] = {}
    for name, step in steps.items():
        given = (negate(signals[other], not holds) for other, holds in step.given)
        signals[name] = build.and_([*given, event(name)])
    for name, step in steps.items():
        if step.if_missing:
            missing, holds = signals[step.if_missing[0]], step.if_missing[1]
            pair = [signals[name], negate(missing, not holds)]
            signals[name] = build.or_(pair) if holds else build.and_(pair)
    return signals
