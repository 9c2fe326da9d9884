"""Whether a formula misses something in its rows, and whether the columns are dependent.

Both tests scan groups of rows picked out by conditions on the columns. A group's count is held to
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
from rocheck.learn.data.columns import Categories, Column, Test
from rocheck.learn.data.examples import Examples, Floats
from rocheck.learn.model import Model

LEVEL = 0.001
_MOST_ROWS = 40_000
_MOST_CONDITIONS = 256
_MOST_IN_TRIPLES = 48
_MOST_LEVELS = 6
_ROWS_FOR_RANK = 2_000
_LEAST_CORRELATION = 0.05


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


@dataclass(frozen=True)
class Dependence:
    """The two columns that depend on each other most clearly, and how many pairs do at all."""

    columns: tuple[str, str]
    correlation: float
    pairs: int


def diagnose(
    model: Model, examples: Examples, random: np.random.Generator
) -> tuple[Misfit | None, Dependence | None]:
    """The clearest evidence against the formula, and against independent columns."""
    sample = examples.at_most(_MOST_ROWS, random)
    weights = sample.weights * sample.rows_per_weight
    found = list(islice(_conditions(model, sample), _MOST_CONDITIONS))
    if not found:
        return None, None
    conditions = [condition for condition, _ in found]
    members = np.array([rows for _, rows in found])
    probabilities = model.probabilities(sample.columns, len(sample))
    amounts = weights * np.array([np.ones(len(sample)), sample.labels, probabilities])
    pairs = _pair_sums(members, amounts)
    return _misfit(conditions, members, amounts, pairs), _dependence(conditions, pairs[0], weights)


def reread_columns(model: Model, examples: Examples, random: np.random.Generator) -> list[str]:
    """The columns that no formula with the model's values could read in a single place.

    A column read once enters as u + v*g(cell), so the changes that its cells make are proportional.
    """
    sample = examples.only(model.columns).at_most(_ROWS_FOR_RANK, random)
    inputs = model.inputs(sample.columns)

    def is_reread(column: str) -> bool:
        own = [name for name, test in model.tests.items() if test.column == column]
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
        own = [test for test in model.tests.values() if test.column == name]
        for test in (*(test for test in own if test.kind != "value"), *_tests(name, column)):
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
    elif len(values := np.unique(column.values[~missing]).tolist()) > _MOST_LEVELS:
        cuts = np.quantile(column.values[~missing], [0.25, 0.5, 0.75], method="lower")
        tests = [Test(name, "above", float(cut)) for cut in cuts]
    elif values == [0, 1]:
        tests = [Test(name)]
    else:
        tests = [Test(name, "equals", float(value)) for value in values]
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
    conditions: list[Condition], members: NDArray[np.bool_], amounts: Floats, pairs: Floats
) -> Misfit | None:
    """The worst group of one or two conditions or, if those all fit, a bad one of three."""
    few = min(len(conditions), _MOST_IN_TRIPLES)
    needed = log(2 * (len(conditions) ** 2 / 2 + few**3 / 6) / LEVEL)

    def scans() -> Iterator[tuple[Floats, tuple[int, ...]]]:
        yield pairs, ()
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


def _dependence(conditions: list[Condition], both: Floats, weights: Floats) -> Dependence | None:
    total, counts = weights.sum(), np.diag(both)
    expected = np.outer(counts, counts) / total
    spread = np.sqrt(counts * (total - counts).clip(1e-12) / total)
    correlations = (both - expected) / np.outer(spread, spread)
    # Given both margins the overlap is hypergeometric, for which the same bound holds.
    deviances = _deviance(np.broadcast_to(counts[:, None], both.shape), both, expected)
    names = np.array([condition.test.column for condition in conditions])
    clear = (deviances > log(2 * both.size / LEVEL)) & (names[:, None] != names)
    clear &= abs(correlations) >= _LEAST_CORRELATION
    if not clear.any():
        return None
    one, other = np.unravel_index((abs(correlations) * clear).argmax(), clear.shape)
    dependent = {frozenset(pair) for pair in names[np.argwhere(clear)].tolist()}
    strongest = (str(names[one]), str(names[other]))
    return Dependence(strongest, float(abs(correlations[one, other])), len(dependent))
