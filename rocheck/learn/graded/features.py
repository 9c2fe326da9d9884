"""The columns as rows of numbers, and the leaves that a graded rule may take from them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Categories, Column, Floats, Numbers, Test
from rocheck.learn.fit.binning import plainest

Singles = NDArray[np.float32]

_KNOT_SHARES = np.array([0.015, 0.1, 0.27, 0.5, 0.73, 0.9, 0.985])
_RAMP_KNOTS = ((0, 6), (1, 5), (0, 3), (3, 6), (0, 2), (2, 4), (4, 6), (0, 1), (5, 6))
_MOST_FEATURES = 200
_MOST_LEAVES = 1_200
_MOST_LEVELS = 60
_MOST_LISTED = 10
_FARTHEST = 1e6  # in spreads from the median; beyond, single precision would overflow


@dataclass(frozen=True, eq=False)
class Feature:
    """The values of a test, or a numeric column as (cell - centre) / spread if it has `knots`."""

    test: Test
    values: Singles
    knots: tuple[float, ...] = ()
    """Rising values of the feature that split the rows into a few groups."""
    centre: float = 0.0
    spread: float = 1.0

    @property
    def line(self) -> Singles:
        """The values, with outliers drawn in."""
        if not self.knots:
            return self.values
        return self.values.clip(self.knots[0] - 0.25, self.knots[-1] + 0.25)

    def ends(self) -> list[tuple[float, float]]:
        """The ramps with which a search starts. A test is a ramp from 0 to 1 on its own values."""
        knots = self.knots or (0.0, 1.0)
        if len(knots) < len(_KNOT_SHARES):
            return list(combinations(knots, 2))
        return [(knots[low], knots[high]) for low, high in _RAMP_KNOTS]


def features_of(columns: Mapping[str, Column], weights: Floats) -> list[Feature]:
    found = []
    for name, column in columns.items():
        missing = column.missing()
        if missing.all():
            continue
        if missing.any():
            found.append(tested(Test(name, "missing"), column, weights))
        if isinstance(column, Numbers):
            found += _of_numbers(name, column, weights)
        else:
            levels = _commonest(column, weights)
            levels = levels[1:] if len(levels) <= 2 else levels[:_MOST_LEVELS]
            found += (tested(Test(name, "equals", level), column, weights) for level in levels)
    return found


def likeliest(features: list[Feature], labels: Floats, weights: Floats) -> list[Feature]:
    """Those features of a wide table that say most on their own."""
    costs = np.array([len(feature.ends()) for feature in features])
    if len(features) <= _MOST_FEATURES and costs.sum() <= _MOST_LEAVES:
        return features
    shares = (weights / weights.sum()).astype(np.float32)
    lines = centred([feature.line for feature in features], shares)
    order = np.argsort(-promise(lines, labels, shares), kind="stable")[:_MOST_FEATURES]
    return [features[at] for at in np.sort(order[costs[order].cumsum() <= _MOST_LEAVES])]


def centred(rows: list[Singles], shares: Singles) -> Singles:
    table = np.array(rows)
    table -= (table @ shares)[:, None]
    return table


def promise(rows: Singles, labels: Floats, shares: Singles) -> Floats:
    """How much of the labels' variance each centred row explains."""
    return np.asarray(
        (rows @ (shares * labels).astype(np.float32)) ** 2 / (rows**2 @ shares + 1e-12)
    )


def level_sets(name: str, column: Categories, weights: Floats, risks: Floats) -> Iterator[Feature]:
    """Tests for the few categories of lowest risk together, and for the few of highest."""
    places, size = column.codes + 1, len(column.levels) + 1
    mass = np.bincount(places, weights, size)[1:]
    means = np.bincount(places, weights * risks, size)[1:] / (mass + 1e-9)
    order = [column.levels[code] for code in np.argsort(means, kind="stable") if mass[code]]
    for side in (order, order[::-1]):
        for count in range(2, min(len(order) // 2, _MOST_LISTED) + 1):
            yield tested(Test(name, "among", tuple(sorted(side[:count]))), column, weights)


def tested(test: Test, column: Column, weights: Floats) -> Feature:
    """The feature of a test, which takes its own mean on missing cells."""
    values, missing = test(column), column.missing()
    if test.kind == "missing":
        fill = values @ weights / weights.sum()
    else:
        values[missing] = fill = values @ weights / (weights @ ~missing)
    test = Test(test.column, test.kind, test.operand, float(f"{fill:.3g}"), None, test.on_dates)
    return Feature(test, values.astype(np.float32))


def ramp(values: Singles, start: Singles | float, end: Singles | float) -> Singles:
    """0 at `start` and 1 at `end`, which may lie on either side of it."""
    result: Singles = ((values - start) / (end - start)).clip(0, 1)
    return result


def _commonest(column: Categories, weights: Floats) -> list[str]:
    mass = np.bincount(column.codes + 1, weights, len(column.levels) + 1)[1:]
    return [column.levels[code] for code in np.argsort(-mass, kind="stable") if mass[code]]


def _of_numbers(name: str, column: Numbers, weights: Floats) -> list[Feature]:
    if column.values.itemsize == 1 and column.values.min() == 0 and column.values.max() == 1:
        return [tested(Test(name), column, weights)]
    values, known = column.values.astype(np.float64), ~column.missing()
    distinct, places = np.unique(values[known], return_inverse=True)
    if len(distinct) < 2:
        return []
    if len(distinct) == 2 and not column.are_dates:
        is_truth = distinct.tolist() == [0, 1]
        test = Test(name) if is_truth else Test(name, "above", plainest(*distinct.tolist()))
        return [tested(test, column, weights)]
    mass = np.bincount(places, weights[known])
    median = float(distinct[np.searchsorted(mass.cumsum(), mass.sum() / 2)])
    # One value that most rows share, as a rule 0, must not take all the knots.
    mass = mass.clip(max=max(np.sort(mass)[-2], (mass.sum() - mass.max()) / 3))
    knots = np.unique(np.searchsorted(mass.cumsum(), _KNOT_SHARES * mass.sum()))
    if column.are_dates:
        cuts = [plainest(*distinct[at : at + 2].tolist()) for at in knots if at < len(distinct) - 1]
        tests = (Test(name, "above", cut, on_dates=True) for cut in cuts)
        return [tested(test, column, weights) for test in tests]
    spread = float(distinct[knots[-1]]) - float(distinct[knots[0]])
    if not 1e-300 < spread < 1e300:
        return []
    with np.errstate(over="ignore"):
        scaled = ((np.where(known, values, median) - median) / spread).clip(-_FARTHEST, _FARTHEST)
    marks = np.unique(((distinct[knots] - median) / spread).round(6)).tolist()
    return [Feature(Test(name, "ramp"), scaled.astype(np.float32), tuple(marks), median, spread)]
