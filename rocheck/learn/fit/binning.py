"""The tests that each column offers, over a coding of its cells in one byte."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import floor, log, log10
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Categories, Column, Floats, Test

_SMALL_INTEGERS = 24
"""A column with at most this many distinct integers is tried as categories too."""

_MOST_LEVELS = 250
_MOST_CUTS = 48
_TAILS = 2.0 ** -np.arange(6, 11)  # a rare cause often lies at one end
_QUANTILES = np.concatenate((_TAILS, np.arange(1, 32) / 32, 1 - _TAILS))


@dataclass(frozen=True, eq=False)
class Binned:
    codes: NDArray[np.uint8]
    """Each row's bin. Bin 0 is the fullest."""
    tests: list[Test]
    values: NDArray[np.float32]
    """Each test's value in each bin."""
    costs: list[float]
    """The log of how many tests of its kind each one was picked from."""


def binned(
    name: str, column: Column, weights: Floats, positives: Floats, cuts: Iterable[float] = ()
) -> Binned:
    """Code a column, given each row's weight and how much of that is `positives`.

    Numbers are cut at their quantiles, at their best single split, and at `cuts`.
    """
    if isinstance(column, Categories):
        return _binned_text(name, column, weights)
    distinct, places = _distinct_values(column.values)
    mass = np.bincount(places, weights, len(distinct) + 1)[:-1]
    whole = bool((distinct == np.round(distinct)).all())
    unit = bool(((distinct >= 0) & (distinct <= 1)).all())
    ends = np.arange(len(distinct) - 1)
    if len(ends) > _MOST_CUTS:
        ends = np.unique(np.searchsorted(mass.cumsum(), _QUANTILES * mass.sum()))
        best = _best_split(mass, np.bincount(places, positives, len(distinct) + 1)[:-1])
        ends = np.union1d(ends[ends < len(distinct) - 1], best)
    thresholds = {int(end): plainest(*distinct[end : end + 2].tolist()) for end in ends}
    thresholds |= {int(np.searchsorted(distinct, cut, "right")) - 1: cut for cut in cuts}
    bins = np.searchsorted(sorted(thresholds), np.arange(len(distinct)))
    bin_mass = np.bincount(bins, mass)
    order = np.arange(len(bin_mass))

    offers: list[tuple[Any, Any, Any]] = []
    if column.are_dates:
        offers += [("above", thresholds[end], order > bins[end]) for end in sorted(thresholds)]
        coded = _assembled(name, np.append(bins, len(order)), places, bin_mass, weights, offers)
        return replace(coded, tests=[replace(test, on_dates=True) for test in coded.tests])
    if unit and len(distinct) > 1:
        offers.append(("value", None, np.bincount(bins, mass * distinct) / bin_mass))
    if not whole or len(distinct) > _SMALL_INTEGERS:
        offers += [("above", thresholds[end], order > bins[end]) for end in sorted(thresholds)]
    elif not unit:
        # Of two values one says all, and a cut beside the first or last repeats its own test.
        levels = range(len(order) <= 2, len(order))
        offers += [("equals", float(distinct[level]), order == level) for level in levels]
        offers += [("above", thresholds[end], order > end) for end in range(1, len(order) - 2)]
    return _assembled(name, np.append(bins, len(order)), places, bin_mass, weights, offers)


def _best_split(mass: NDArray[Any], positives: NDArray[Any]) -> int:
    """The last value below the cut that best tells the labels apart."""
    below = mass.cumsum()[:-1]
    excess = positives.cumsum()[:-1] - below * positives.sum() / mass.sum()
    return int((excess**2 / (below * (mass.sum() - below) + 1e-12)).argmax())


def _distinct_values(values: NDArray[Any]) -> tuple[Floats, NDArray[np.integer[Any]]]:
    """The distinct numbers in order, and each cell's place among them, with NaN after the last."""
    values = np.ascontiguousarray(values)
    if values.dtype.kind in "bu" and values.itemsize == 1:
        values = values.view(np.uint8)
        present = np.bincount(values) > 0
        places = (present.cumsum() - 1).astype(np.uint8).take(values)
        return np.flatnonzero(present).astype(np.float64), places
    distinct, inverse = np.unique(values.astype(np.float64), return_inverse=True)
    return distinct[~np.isnan(distinct)], inverse


def plainest(low: float, high: float) -> float:
    """The number with the fewest digits from `low` up to but not `high`, near their middle.

    >>> plainest(39.93, 40.02), plainest(40.0, 41.0), plainest(0.1234, 0.1262)
    (40.0, 40.0, 0.125)
    """
    middle, size = low / 2 + high / 2, max(abs(low), abs(high))
    if not size < 1e300:
        return low if low > -1e300 else -1e300
    for digits in range(-floor(log10(size)) - 1, 16 - floor(log10(size))):
        for cut in (round(middle, digits), round(low, digits)):
            if low <= cut < high:
                return cut + 0.0
    return low


def _binned_text(name: str, column: Categories, weights: Floats) -> Binned:
    places = np.where(column.missing(), len(column.levels), column.codes)
    mass = np.bincount(places, weights, len(column.levels) + 1)[:-1]
    kept = sorted(np.flatnonzero(mass), key=lambda level: (-mass[level], column.levels[level]))
    kept = kept[:_MOST_LEVELS]
    bins = np.full(len(mass) + 1, len(kept))
    bins[kept], bins[-1] = np.arange(len(kept)), len(kept) + 1
    order = np.arange(len(kept) + 1)
    offers = [
        ("equals", column.levels[kept[place]], order == place)
        for place in range(len(kept) <= 2, len(kept))
    ]
    return _assembled(name, bins, places, np.bincount(bins[:-1], mass, len(order)), weights, offers)


def _assembled(
    name: str,
    bins: NDArray[Any],
    places: NDArray[Any],
    mass: NDArray[Any],
    weights: Floats,
    offers: list[tuple[Any, Any, Any]],
) -> Binned:
    """Add the bin and the test of missing cells, and put the fullest bin first."""
    tests, rows = [], []
    for kind, operand, values in offers:
        fill = float(f"{mass @ values / mass.sum():.3g}")
        tests.append(Test(name, kind, operand, fill))
        rows.append(np.append(values, fill))
    missing = weights[places == len(bins) - 1].sum()
    if missing and mass.any():
        tests.append(Test(name, "missing", None, float(f"{missing / weights.sum():.3g}")))
        rows.append(np.arange(len(mass) + 1) == len(mass))
    order = np.argsort(-np.append(mass, missing), kind="stable")
    codes = order.argsort()[bins].astype(np.uint8).take(places)
    values = np.array(rows, np.float32).reshape(len(rows), len(order))[:, order]
    kinds = [test.kind for test in tests]
    return Binned(codes, tests, values, [log(kinds.count(kind)) for kind in kinds])
