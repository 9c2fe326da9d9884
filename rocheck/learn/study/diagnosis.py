"""Whether a formula misses something in its rows.

The test scans groups of rows picked out by conditions on the columns. A group's count is held to
Hoeffding's bound, Pr[deviance >= t] <= 2 exp(-t), which is valid at any sample size and any rates,
and the bounds are summed over the groups. So a false alarm has a chance of about `LEVEL` at most.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import log
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.formula.tree import evaluate
from rocheck.learn.data.columns import Categories, Column, Floats, Test
from rocheck.learn.data.examples import Examples
from rocheck.learn.model import Model

LEVEL = 0.001
_MOST_ROWS = 40_000
_MOST_CONDITIONS = 256
_MOST_IN_TRIPLES = 48
_MOST_LEVELS = 6
_ROWS_FOR_RANK = 2_000


@dataclass(frozen=True)
class Condition:
    test: Test
    holds: bool = True


@dataclass(frozen=True)
class Misfit:
    """A group of rows with more or fewer positives than chance can explain."""

    conditions: tuple[Condition, ...]
    rows: float
    observed: float
    expected: float

    @property
    def is_large(self) -> bool:
        """Whether the formula is off by a tenth, or by a factor of two in the odds."""
        odds = self.observed * (1 - self.expected), self.expected * (1 - self.observed)
        return abs(self.observed - self.expected) >= 0.1 or max(odds) >= 2 * min(odds)


def find_misfit(model: Model, examples: Examples, random: np.random.Generator) -> Misfit | None:
    """The clearest evidence against the formula. The weights must count independent rows."""
    sample = examples.at_most(_MOST_ROWS, random)
    found = list(islice(_conditions(model, sample), _MOST_CONDITIONS))
    if not found:
        return None
    conditions = [condition for condition, _ in found]
    members = np.array([rows for _, rows in found])
    probabilities = model.probabilities(sample.columns, len(sample))
    amounts = sample.weights * np.array([np.ones(len(sample)), sample.labels, probabilities])
    return _misfit(conditions, members, amounts)


def reread_columns(model: Model, examples: Examples, random: np.random.Generator) -> list[str]:
    """The columns that no formula with the model's values could read in a single place.

    A column read once enters as u + v*g(cell), so the changes that its cells make are proportional.
    """
    sample = examples.only(model.columns).at_most(_ROWS_FOR_RANK, random)
    inputs = model.inputs(sample.columns)

    def is_reread(column: str) -> bool:
        own = list(model.tests_of(column))
        cells = np.array([inputs[name] for name in own]).T[~sample.columns[column].missing()]
        if len(own) < 2 or not len(cells):
            return False
        kinds = np.unique(cells.round(1), axis=0).T[:, :, None]
        values = evaluate(model.formula, inputs | dict(zip(own, kinds, strict=True)), float)
        return bool(np.linalg.matrix_rank(values - values[0], tol=1e-9) > 1)

    return list(filter(is_reread, model.columns))


def _conditions(model: Model, sample: Examples) -> Iterator[tuple[Condition, NDArray[np.bool_]]]:
    """Conditions with the rows that meet them, starting with the columns that the formula reads."""
    seen = set()
    for name in dict.fromkeys([*model.columns, *sample.columns]):
        column = sample.columns[name]
        own = model.tests_of(name).values()
        for test in (
            *(test for test in own if test.kind not in ("value", "ramp")),
            *_tests(name, column),
        ):
            values = test(column)
            known = True if test.kind == "missing" else ~column.missing()
            for holds in (True, False):
                rows = (values == holds) & known
                key = (name, np.packbits(rows).tobytes())
                if key not in seen and 0 < rows.sum() < len(rows):
                    seen.add(key)
                    yield Condition(test, holds), rows


def _tests(name: str, column: Column) -> list[Test]:
    missing = column.missing()
    if isinstance(column, Categories):
        common = np.argsort(-np.bincount(column.codes[~missing]), kind="stable")[:_MOST_LEVELS]
        tests = [Test(name, "equals", column.levels[code]) for code in common]
    elif missing.all():
        tests = []
    elif len(values := np.unique(column.values[~missing]).tolist()) > _MOST_LEVELS:
        cuts = np.quantile(column.values[~missing], [0.25, 0.5, 0.75], method="lower")
        tests = [Test(name, "above", float(cut), on_dates=column.are_dates) for cut in cuts]
    elif values == [0, 1]:
        tests = [Test(name)]
    else:
        tests = [Test(name, "equals", float(value), on_dates=column.are_dates) for value in values]
    return [*tests, Test(name, "missing")] if missing.any() else tests


def _pair_sums(members: NDArray[np.bool_], amounts: Floats) -> Floats:
    """Each amount, summed over the rows that meet each two conditions."""
    sums = np.zeros((len(amounts), len(members), len(members)))
    for start in range(0, members.shape[1], 4096):
        block = members[:, start : start + 4096].astype(np.float64)
        for total, amount in zip(sums, amounts[:, start : start + 4096], strict=True):
            scaled = block * np.sqrt(amount)
            total += scaled @ scaled.T
    return sums


def _deviance(rows: Floats, observed: Floats, expected: Floats) -> Floats:
    def term(count: Floats, mean: Floats) -> Any:
        # Adding one half keeps a single row from overruling a rate that was rounded to 0.
        count, mean = count.clip(0) + 0.5, mean.clip(0) + 0.5
        return count * np.log(count / mean)

    deviance: Floats = term(observed, expected) + term(rows - observed, rows - expected)
    return deviance


def _misfit(
    conditions: list[Condition], members: NDArray[np.bool_], amounts: Floats
) -> Misfit | None:
    """The worst group of one or two conditions or, if those all fit, a bad one of three."""
    few = min(len(conditions), _MOST_IN_TRIPLES)
    needed = log(2 * (len(conditions) ** 2 / 2 + few**3 / 6) / LEVEL)

    def scans() -> Iterator[tuple[Floats, tuple[int, ...]]]:
        yield _pair_sums(members, amounts), ()
        for at in range(2, few):
            yield _pair_sums(members[:at, members[at]], amounts[:, members[at]]), (at,)

    for sums, shared in scans():
        deviances = _deviance(*sums)
        one, other = np.unravel_index(deviances.argmax(), deviances.shape)
        if deviances[one, other] > needed:
            rows, observed, expected = sums[:, one, other].tolist()
            chosen = tuple(conditions[at] for at in sorted({int(one), int(other), *shared}))
            return Misfit(chosen, rows, observed / rows, expected / rows)
    return None
