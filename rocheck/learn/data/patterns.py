"""The distinct rows of a table, and whether its repeated rows are copies.

A copy adds no evidence: ten copies of a mislabelled row are not ten reasons to believe it.
Rows that agree by chance do add evidence.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import log
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Categories, Column, Floats

FEWEST_PATTERNS = 50
"""A table with fewer distinct rows may well be a design in which each case was run many times."""

_DEPENDENT = 20
"""A chi-squared statistic that a pair of independent columns passes once in 100,000 times."""

_SAMPLE = 1_000
_SHIFT = np.uint64(31)


@dataclass(frozen=True, eq=False)
class Patterns:
    """A pattern is a row without its label. Their order is that of a hash, and so is random."""

    columns: Mapping[str, Column]
    of_rows: NDArray[np.int64]
    """The pattern of each row."""
    rows: NDArray[np.int64]
    """One row of each pattern."""
    counts: Floats
    """(2, patterns): the weight of each pattern's negative and of its positive rows."""

    @cached_property
    def copies(self) -> int:
        """How many times over every row stands in the table."""
        if len(self.rows) < FEWEST_PATTERNS or (self.counts % 1).any():
            return 1
        return int(np.gcd.reduce(self.counts.clip(max=2**62).astype(np.int64), axis=None))

    @property
    def has_copies(self) -> bool:
        return self.copies > 1 or self._repeats_are_no_chance

    @property
    def are_copied_unevenly(self) -> bool:
        """Whether most rows have copies, which always share their label."""
        rarer = self.counts[self.counts.sum(axis=1).argmin()] > 0
        mixed = self.counts.all(axis=0)
        are_repeated = np.median(self.counts.sum(axis=0)) > self.copies
        return bool(are_repeated and 10 * mixed.sum() < rarer.sum() and self._repeats_are_no_chance)

    @cached_property
    def _repeats_are_no_chance(self) -> bool:
        """Whether rows repeat though the columns allow far more patterns than there are."""
        if len(self.rows) < FEWEST_PATTERNS or self.counts.sum(axis=0).max() <= 1:
            return False
        expected = log(len(self.rows))  # of the number of rows that one row equals by chance
        for column in self.columns.values():
            _, counts = np.unique(_cells(column)[self.rows[:_SAMPLE]], return_counts=True)
            size = int(counts.sum())
            expected += log((counts @ (counts - 1) + 1e-3) / (size * (size - 1)))
            if expected < log(0.2):
                return True
        return False


def patterns_of(columns: Mapping[str, Column], labels: NDArray[Any], weights: Floats) -> Patterns:
    random = np.random.default_rng(0)
    keys = np.zeros(len(labels), np.uint64)
    for column in columns.values():
        cells, salts = _cells(column), random.integers(0, 1 << 64, 256, np.uint64)
        if cells.itemsize == 1:
            keys += salts.take(cells.view(np.uint8))
            continue
        bits = np.where(column.missing(), np.inf, cells + 0.0).astype(np.float64).view(np.uint64)
        for salt in salts[:2]:
            bits ^= bits >> _SHIFT
            bits *= salt | np.uint64(1)
        keys += bits ^ (bits >> _SHIFT)
    distinct, of_rows = np.unique(keys, return_inverse=True)
    rows = np.empty(len(distinct), np.int64)
    rows[of_rows] = np.arange(len(of_rows))
    counts = np.bincount(of_rows + len(rows) * labels, weights, 2 * len(rows)).reshape(2, -1)
    return Patterns(columns, of_rows, rows, np.asarray(counts, np.float64))


def are_dependent(rows: NDArray[Any], weights: NDArray[Any]) -> bool:
    """Whether any two of these rows of values are correlated beyond chance."""
    if len(rows) < 2:
        return False
    covariance = np.cov(rows, aweights=weights, ddof=0)
    chance = _DEPENDENT * np.outer(covariance.diagonal(), covariance.diagonal())
    return bool((weights.sum() * np.tril(covariance, -1) ** 2 > chance).any())


def _cells(column: Column) -> NDArray[Any]:
    return column.codes if isinstance(column, Categories) else column.values
