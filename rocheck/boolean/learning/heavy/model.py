"""Models of a function whose spectra are known, and the test that lets one stand in for it.

No coefficient of f - g exceeds E|f - g|. So once fresh queries bound that mean, the spectrum of the
model g gives every heavy coefficient of f, however g was found.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from rocheck.boolean.fourier.parities import Coefficients, Subset, members, odd_rows
from rocheck.boolean.fourier.transform import transform_rows
from rocheck.boolean.learning.heavy.oracle import Oracle, Points, Values, signs

Cells = NDArray[np.int64]

MAX_RANK = 20
_STAKES = np.array([[0.999], [0.6], [0.3]])
_PATIENCE = 24  # times the queries that a perfect model needs


@dataclass(frozen=True)
class Basis:
    """Independent sets, each with a pivot variable that is in no other."""

    sets: tuple[Subset, ...]
    pivots: tuple[int, ...]

    def cells(self, points: Points) -> Cells:
        """A number for each point, whose bit `k` is the parity of set `k`."""
        cells: Cells = odd_rows(points < 0, self.sets) @ (1 << np.arange(len(self.sets)))
        return cells

    def move(self, points: Points, cells: Cells) -> Points:
        """The points, with their pivots changed so that they fall in these cells."""
        moved = points.copy()
        wrong = self.cells(points) ^ cells
        for place, pivot in enumerate(self.pivots):
            moved[wrong >> place & 1 == 1, pivot] *= -1
        return moved

    def combine(self, mask: int) -> Subset:
        """The set whose parity is the product of those that `mask` picks."""
        subset: Subset = frozenset()
        for place in members(mask):
            subset ^= self.sets[place]
        return subset


def span(sets: Iterable[Subset]) -> Basis | None:
    """A basis for these sets, or None if it would have more than MAX_RANK members."""
    rows: dict[int, Subset] = {}
    for subset in sets:
        for pivot, row in rows.items():
            if pivot in subset:
                subset ^= row
        if subset:
            if len(rows) == MAX_RANK:
                return None
            pivot = min(subset)
            rows = {other: row ^ subset if pivot in row else row for other, row in rows.items()}
            rows[pivot] = subset
    return Basis(tuple(rows.values()), tuple(rows))


def rounded(estimate: Values, seen: Values) -> Values:
    """An estimate, moved to the nearest value that the function seems to take."""
    low, high = float(seen.min()), float(seen.max())
    if np.all((seen == low) | (seen == high)):
        return np.where(estimate >= (low + high) / 2, high, low)
    return np.minimum(np.maximum(estimate, -1), 1)


def vouch(
    oracle: Oracle, basis: Basis, table: Values, threshold: float, log_risk: float
) -> Coefficients | None:
    """The heavy coefficients, if fresh queries show the model `table[cell]` to be close enough.

    The model's values lie in [-1, 1]. The answer is wrong with probability at most exp(log_risk).
    """
    spectrum = transform_rows(table)
    reach = threshold / 2 * (1 - 1e-9)
    heavy = np.abs(spectrum) >= reach
    masks, modelled = np.flatnonzero(heavy), spectrum[heavy]
    room = 2 * reach - np.abs(spectrum[~heavy]).max(initial=0)
    ideal = (math.log(len(_STAKES)) - log_risk) / -math.log1p(-reach / 2)
    gaps, drift = np.empty(0), np.zeros(len(masks))
    while len(gaps) < _PATIENCE * ideal:
        for points, answers in oracle.samples(max(math.ceil(ideal / 8), len(gaps) // 8, 16)):
            cells = basis.cells(points)
            errors = answers - table[cells]
            gaps = np.append(gaps, np.abs(errors))
            drift += _correlations(cells, errors, masks, len(table))
        values = (modelled + (drift / len(gaps)).clip(-reach, reach)).clip(-1, 1)
        bound = min(room, _allowed_gap(modelled, values, threshold / 2))
        if bound > 0 and log_evidence(gaps / 2, bound / 2) >= -log_risk:
            return dict(zip(map(basis.combine, masks.tolist()), values.tolist(), strict=True))
        if gaps.sum() > 0.8 * bound * len(gaps) + 8:
            break
    return None


def risk_shares(delta: float) -> Iterator[float]:
    """The logs of δ/(k(k+1)) for k = 1, 2, ..., whose shares sum to δ."""
    return (math.log(delta) - math.log(k * (k + 1)) for k in count(1))


def log_evidence(draws: Values, bound: float) -> float:
    """The log of a bettor's wealth against the mean of draws in [0, 1] being `bound` or more.

    At the true mean the wealth is a martingale, and it grows with `bound`. So by Ville's inequality
    it ever reaches 1/δ, for a bound that is not above the mean, with probability at most δ.
    """
    wealth = np.log1p(_STAKES * (bound - draws) / (1 - bound)).sum(axis=1)
    return float(np.logaddexp.reduce(wealth)) - math.log(len(_STAKES))


def _allowed_gap(modelled: Values, values: Values, accuracy: float) -> float:
    """The largest E|f - g| that keeps each value accurate, as coefficients lie in [-1, 1]."""
    below = (modelled - values + accuracy)[values - accuracy > -1]
    above = (values - modelled + accuracy)[values + accuracy < 1]
    return float(min(below.min(initial=math.inf), above.min(initial=math.inf)))


def _correlations(cells: Cells, weights: Values, masks: Cells, size: int) -> Values:
    cells, weights = cells[weights != 0], weights[weights != 0]
    if len(cells) * len(masks) > size:
        return size * transform_rows(np.bincount(cells, weights, size).astype(np.float64))[masks]
    sums: Values = weights @ signs(np.bitwise_count(cells[:, None] & masks) & 1)
    return sums
