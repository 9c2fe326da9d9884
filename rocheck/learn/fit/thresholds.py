"""Moving each threshold from the quantile where the search found it to its best exact place."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import inf

import numpy as np

from rocheck.formula.tree import evaluate
from rocheck.learn.data.columns import Column, Floats, Numbers, Test
from rocheck.learn.fit.binning import plainest
from rocheck.learn.model import Model

_PLAINNESS = 1.5
"""How much log-likelihood a threshold may give up to have fewer digits."""

_REACH = 3
"""A threshold may move as far as the third cut on each side, since the next can be very near."""


def refined(
    model: Model, offered: Sequence[Test], columns: Mapping[str, Column], counts: Floats
) -> dict[str, float]:
    """By name, the new place of each threshold that has a better one nearby."""
    moved = {}
    for name, test in model.tests.items():
        column, cut = columns[test.column], test.operand
        if test.kind != "above" or not isinstance(column, Numbers) or not isinstance(cut, float):
            continue
        others = [
            other.operand
            for other in offered
            if (other.column, other.kind) == (test.column, "above")
            and isinstance(other.operand, float)
        ]
        low = max(sorted(other for other in others if other < cut)[: 1 - _REACH], default=-inf)
        high = min(sorted(other for other in others if other > cut)[_REACH - 1 :], default=inf)
        values = column.values.astype(np.float64)
        near = np.flatnonzero((values > low) & (values <= high))
        inputs = model.inputs({key: columns[key].take(near) for key in model.columns})
        gains = _gains_if_false(model, name, inputs, counts[:, near], 0.1 / counts.sum())
        if (better := _best_cut(values[near], gains, cut)) != cut:
            moved[test.name] = better
    return moved


def _gains_if_false(
    model: Model, name: str, inputs: Mapping[str, Floats], counts: Floats, floor: float
) -> Floats:
    """The log-likelihood of each row where one variable is 0, less that where it is 1."""

    def likelihood(value: float) -> Floats:
        yes = evaluate(model.formula, {**inputs, name: np.full(counts.shape[1], value)}, float)
        result: Floats = (counts * np.log(np.maximum([1 - yes, yes], floor))).sum(axis=0)
        return result

    return likelihood(0.0) - likelihood(1.0)


def _best_cut(values: Floats, gains: Floats, cut: float) -> float:
    distinct, places = np.unique(values, return_inverse=True)
    if len(distinct) <= 2:
        return cut
    totals = np.bincount(places, gains).cumsum()[:-1]
    best = int(totals.argmax())
    poor = np.flatnonzero(totals < totals[best] - _PLAINNESS)
    first, last = poor[poor < best].max(initial=-1) + 1, poor[poor > best].min(initial=len(totals))
    low, high = float(distinct[first]), float(distinct[last])
    better = plainest(low, high)
    is_as_round = len(repr(cut).strip("-0.")) <= len(repr(better).strip("-0."))
    return cut if low <= cut < high and is_as_round else better
