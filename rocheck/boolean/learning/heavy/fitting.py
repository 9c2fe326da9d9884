"""Guessing a model from few queries. Nothing here has to be right: every model is tested."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from rocheck.boolean.fourier.transform import transform_rows
from rocheck.boolean.learning.heavy.model import MAX_RANK, Basis, Cells, rounded
from rocheck.boolean.learning.heavy.oracle import Oracle, Points, Values, signs
from rocheck.boolean.learning.margin import sign_weights

SAMPLES_PER_RANK = 48
_MAX_SAMPLES = 1 << 13
_MAX_TERMS = 320
_TERMS_PER_STEP = 32
_MAX_STEPS = 16


@dataclass
class Fitter:
    """Fits models to an oracle, and keeps its random examples from one attempt to the next."""

    oracle: Oracle
    threshold: float
    relevant: list[int] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._points: Points = np.empty((0, self.oracle.n), np.int8)
        self._values: Values = np.empty(0)

    def find_relevant(self, trials: int) -> bool:
        """Add variables until the rest change nothing `trials` times running, or are too many."""
        clean = 0
        while clean < min(trials, _MAX_SAMPLES):
            count = min(max(4, clean), trials - clean, self.oracle.batch)
            points, values = (part[clean:] for part in self._examples(clean + count))
            others = self.oracle.random_points(count)
            others[:, self.relevant] = points[:, self.relevant]
            answers = self.oracle.ask(others)
            row = np.abs(answers - values).argmax()
            if abs(answers[row] - values[row]) <= self.threshold / 8:
                clean += count
                continue
            if len(self.relevant) == MAX_RANK or np.array_equal(points[row], others[row]):
                return False
            self.relevant.append(self._bisect(points[row], values[row], others[row], answers[row]))
            clean = 0
        return True

    def fit(self, basis: Basis, effort: int) -> Values | None:
        """A value for each cell of the basis, from about `effort` queries, if one looks good."""
        rank = len(basis.sets)
        if 1 << rank <= 2 * effort:
            return self._tabulate(basis)
        if effort > _MAX_SAMPLES:
            return None
        points, values = self._examples(effort)
        cells = basis.cells(points)
        masks, weights = _sparse_fit(cells, values, rank, self.threshold / 16)
        if masks.size and np.all(np.abs(values) == 1):
            weights = sign_weights(_parities(masks, cells), values, weights)
        spectrum = np.zeros(1 << rank)
        spectrum[masks] = weights
        table = rounded(len(spectrum) * transform_rows(spectrum), values)
        return table if np.abs(table[cells] - values).mean() < self.threshold / 8 else None

    def _examples(self, count: int) -> tuple[Points, Values]:
        for points, values in self.oracle.samples(max(0, count - len(self._values))):
            self._points = np.concatenate([self._points, points])
            self._values = np.concatenate([self._values, values])
        return self._points[:count], self._values[:count]

    def _bisect(self, point: Points, value: float, other: Points, other_value: float) -> int:
        """A variable that matters, on the way between two points with different values."""
        differing = np.flatnonzero(point != other)
        while (half := len(differing) // 2) > 0:
            middle = point.copy()
            middle[differing[:half]] *= -1
            answer = self.oracle.ask(middle[None])[0]
            if abs(answer - value) >= abs(answer - other_value):
                differing, other_value = differing[:half], answer
            else:
                differing, point, value = differing[half:], middle, answer
        return int(differing[0])

    def _tabulate(self, basis: Basis) -> Values:
        size = 1 << len(basis.sets)
        cells = np.arange(max(size, 16)) % size
        self.oracle.reserve(len(cells))
        values = np.concatenate(
            [
                self.oracle.ask(basis.move(self.oracle.random_points(len(part)), part))
                for part in np.split(cells, max(1, len(cells) // self.oracle.batch))
            ]
        )
        return rounded(values.reshape(-1, size).mean(axis=0), values)


def _sparse_fit(cells: Cells, values: Values, rank: int, least: float) -> tuple[Cells, Values]:
    """A few masks and their weights: add the best-correlated, refit, drop the weak, repeat."""
    count, size = len(values), 1 << rank
    # Sets of a common size have many rivals, so they need a higher score to stand out from noise.
    by_degree = np.sqrt([2 * math.log(4 * math.comb(rank, k)) for k in range(rank + 1)])
    hurdles = by_degree.astype(np.float32)[np.bitwise_count(np.arange(size))]
    masks, weights, residue = np.empty(0, np.int64), np.empty(0), values
    noise = math.sqrt(values @ values) / count
    for _ in range(_MAX_STEPS):
        sums = transform_rows(np.bincount(cells, residue, size).astype(np.float32))
        scores = np.abs(sums) * (size / count) - noise * hurdles
        rivals = np.flatnonzero(scores > -noise)
        tried = np.union1d(masks, rivals[np.argsort(scores[rivals])[-_TERMS_PER_STEP:]])
        parities = _parities(tried, cells)
        gram = (parities @ parities.T).astype(np.float64) + 1e-9 * np.eye(len(tried))
        moments = parities @ values
        trial = np.linalg.solve(gram, moments)
        spread = math.sqrt(max(float(values @ values - trial @ moments), 0)) / (count - len(tried))
        kept = np.abs(trial) > np.maximum(spread * hurdles[tried], least)
        if np.array_equal(tried[kept], masks):
            break
        masks = tried[kept]
        weights = np.linalg.solve(gram[np.ix_(kept, kept)], moments[kept])
        residue = values - weights @ parities[kept]
        noise = math.sqrt(residue @ residue) / (count - len(masks))
        if noise < 1e-9 or len(masks) > min(_MAX_TERMS, count // 3):
            break
    return masks, weights


def _parities(masks: Cells, cells: Cells) -> NDArray[np.float32]:
    shared = masks.astype(np.uint32)[:, None] & cells.astype(np.uint32)
    return signs(np.bitwise_count(shared) & 1).astype(np.float32)
