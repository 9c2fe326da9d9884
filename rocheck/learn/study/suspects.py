"""Columns that a rule's reader should look at: leaks, stand-ins, and ids that say too much."""

from __future__ import annotations

from dataclasses import dataclass
from math import log

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Categories, Column, Floats, Numbers
from rocheck.learn.data.examples import Examples
from rocheck.learn.model import Model

_LEAK = 0.85  # the share of the target's entropy that one column explains
_TELLING = 0.03  # the share of the squared error that an id would remove
_LEAST_CORRELATION = 0.05
_GROUPS = 10


@dataclass(frozen=True)
class Dependence:
    """A column of the rule, the column most correlated with it, and how many such pairs exist."""

    columns: tuple[str, str]
    correlation: float
    pairs: int


def find_leak(model: Model, examples: Examples) -> str | None:
    """A column of the rule that nearly decides the target alone, if the table has others."""
    if len(examples.columns) < 2:
        return None
    inputs, random = model.inputs(examples.columns), np.random.default_rng(0)
    whole = _entropy(np.zeros(len(examples), np.int64), examples)
    for column in model.columns:
        keys = sum(inputs[name].round(1) * random.random() for name in model.tests_of(column))
        if _entropy(np.unique(keys, return_inverse=True)[1], examples) < (1 - _LEAK) * whole:
            return column
    return None


def find_dependence(model: Model, examples: Examples) -> Dependence | None:
    """The strongest Pearson correlation of a rule's column, among columns of numbers."""
    numbers = {name: _as_numbers(column) for name, column in examples.columns.items()}
    table = {name: values for name, values in numbers.items() if values is not None}
    if not (used := [name for name in model.columns if name in table]):
        return None
    names, weights = list(table), examples.weights
    cells = np.array(list(table.values()))
    known = ~np.isnan(cells)
    cells = np.nan_to_num(cells)
    cells /= abs(cells).max(axis=1, keepdims=True).clip(1e-300)
    cells -= (cells.sum(axis=1) / known.sum(axis=1).clip(1))[:, None] * known
    own = [names.index(name) for name in used]
    # Each pair is taken over the rows where both of its cells are filled.
    mine, filled = cells[own] * weights, known[own] * weights
    rows = (filled @ known.T).clip(1e-300)
    sums, others = mine @ known.T, filled @ cells.T
    spreads = ((mine * cells[own]) @ known.T - sums**2 / rows).clip(1e-20)
    spreads *= (filled @ (cells**2).T - others**2 / rows).clip(1e-20)
    found = ((mine @ cells.T - sums * others / rows) / np.sqrt(spreads)).clip(-1, 1)
    found[np.arange(len(own)), own] = 0
    clear = (rows * found**2 > 2 * log(2_000 * found.size)) & (abs(found) >= _LEAST_CORRELATION)
    if not clear.any():
        return None
    one, other = np.unravel_index((abs(found) * clear).argmax(), clear.shape)
    pairs = {frozenset((own[a], b)) for a, b in np.argwhere(clear).tolist()}
    return Dependence((used[one], names[other]), float(found[one, other]), len(pairs))


def would_matter(column: Column, errors: Floats, weights: Floats) -> bool:
    """Whether a column that was left out accounts for a good part of the model's errors."""
    cells = column.codes if isinstance(column, Categories) else column.values
    distinct, places = np.unique(cells, return_inverse=True)
    groupings = [places * _GROUPS // len(distinct)]
    if 4 * len(distinct) < len(places):
        groupings.append(places)
    squares = float(weights @ errors**2)
    for groups in groupings:
        sums, mass = np.bincount(groups, weights * errors), np.bincount(groups, weights)
        removed = (sums**2 / mass.clip(1e-300)).sum()
        by_chance = (len(mass) + 6 * len(mass) ** 0.5) * squares / weights.sum()
        if removed > max(by_chance, _TELLING * squares):
            return True
    return False


def _entropy(groups: NDArray[np.int64], examples: Examples) -> float:
    """What is left of the target's entropy within the groups."""
    counts = np.bincount(2 * groups + examples.labels, examples.weights, 2 * groups.max() + 2)
    counts = counts.reshape(-1, 2).clip(1e-300)
    return float(-(counts * np.log(counts / counts.sum(axis=1, keepdims=True))).sum())


def _as_numbers(column: Column) -> Floats | None:
    """A column of numbers, or one of two categories as 0 and 1."""
    if isinstance(column, Numbers):
        return column.values.astype(np.float64)
    return np.where(column.missing(), np.nan, column.codes) if len(column.levels) == 2 else None
