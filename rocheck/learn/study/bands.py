"""The rows in bands of predicted risk, and what was counted in each."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rocheck.learn.data.columns import Floats
from rocheck.learn.data.examples import Examples
from rocheck.learn.model import Model
from rocheck.learn.study.rates import Interval, wilson

_MOST_BANDS = 6


@dataclass(frozen=True)
class Band:
    """The rows whose probability lies from `low` to `high`, ends included.

    `rate` is the share of their weight that is positive, and None if they have no weight.
    """

    low: float
    high: float
    rows: int
    positives: int
    weight: float
    positive_weight: float
    rate: float | None
    interval: Interval


@dataclass(frozen=True, eq=False)
class Tally:
    """Counts for each band. Those of two runs of rows add with `+`."""

    lows: Floats
    highs: Floats
    sums: Floats
    """Rows, positive rows, weight, positive weight and squared weight."""

    def __add__(self, other: Tally) -> Tally:
        lows, highs = np.minimum(self.lows, other.lows), np.maximum(self.highs, other.highs)
        return Tally(lows, highs, self.sums + other.sums)


def band_edges(chances: Floats) -> Floats:
    """The greatest probability of each band but the last.

    The bands are even in a blend of rows and of risk, so a few rows at high risk get their own.
    """
    distinct, counts = np.unique(chances, return_counts=True)
    if len(distinct) <= _MOST_BANDS:
        return np.asarray(distinct[:-1])
    ranks = (counts.cumsum() - counts / 2) / len(chances)
    heights = (distinct - distinct[0]) / (distinct[-1] - distinct[0])
    bands = ((ranks + heights) / 2 * _MOST_BANDS).astype(np.int64)
    return np.asarray(distinct[:-1][np.diff(bands) > 0])


def tally(model: Model, edges: Floats, examples: Examples) -> Tally:
    chances = model.probabilities(examples.columns, len(examples))
    places, size = np.searchsorted(edges, chances), len(edges) + 1
    lows, highs = np.ones(size), np.zeros(size)
    np.minimum.at(lows, places, chances)
    np.maximum.at(highs, places, chances)
    labels, weights = examples.labels, examples.weights
    amounts = (None, labels, weights, weights * labels, weights**2)
    return Tally(lows, highs, np.array([np.bincount(places, each, size) for each in amounts]))


def bands_of(counted: Tally, *, has_counts: bool) -> list[Band]:
    """The bands from the lowest risk up. Weights other than counts give Kish's number of rows."""
    bands = []
    for low, high, sums in zip(counted.lows, counted.highs, counted.sums.T.tolist(), strict=True):
        rows, positives, weight, positive_weight, squares = sums
        rate, interval = None, (0.0, 1.0)
        if weight:
            rate = min(positive_weight / weight, 1.0)
            interval = wilson(rate, weight if has_counts else weight**2 / squares)
        ends, counts = (float(low), float(high)), (int(rows), int(positives))
        bands.append(Band(*ends, *counts, weight, positive_weight, rate, interval))
    return [band for band in bands if band.rows]
