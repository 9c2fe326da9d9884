"""Labelled rows, how much evidence they hold, and ways to split them at random."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError
from rocheck.learn.data.columns import Column, Floats
from rocheck.learn.data.patterns import Patterns, patterns_of

_MOST_ROWS = 1e8
"""More evidence than this changes no rule, and would only strain the arithmetic."""


@dataclass(frozen=True, eq=False)
class Examples:
    """Whole weights count rows; others say only how rows compare."""

    columns: Mapping[str, Column]
    labels: NDArray[np.bool_]
    weights: Floats
    dispersion: float = 1.0
    """How many times more the labels vary than those of so many independent rows would."""

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def base_rate(self) -> float:
        return float(self.weights[self.labels].sum() / self.weights.sum())

    @cached_property
    def has_counts(self) -> bool:
        return bool((self.weights == self.weights.round()).all())

    @cached_property
    def patterns(self) -> Patterns:
        return patterns_of(self.columns, self.labels, self.weights)

    @cached_property
    def rows_per_weight(self) -> float:
        """What turns the weights into numbers of independent rows."""
        if not self.has_counts:
            scale = effective_rows(self.weights) / float(self.weights.sum())
        elif self.patterns.are_copied_unevenly:
            sizes = self.patterns.counts.sum(axis=0)
            scale = effective_rows(sizes) / float(sizes.sum())
        else:
            scale = 1 / self.patterns.copies
        return min(scale, _MOST_ROWS / float(self.weights.sum())) / self.dispersion

    def take(self, rows: NDArray[Any] | slice) -> Examples:
        columns = {name: column.take(rows) for name, column in self.columns.items()}
        return Examples(columns, self.labels[rows], self.weights[rows])

    def only(self, names: tuple[str, ...]) -> Examples:
        return replace(self, columns={name: self.columns[name] for name in names})

    def weighted(self, weights: Floats) -> Examples:
        """The rows under other weights, less those that get none."""
        return replace(self, weights=weights).take(np.flatnonzero(weights))

    def at_most(self, rows: int, random: np.random.Generator) -> Examples:
        """A uniform sample of the rows that have any weight."""
        chosen = np.flatnonzero(self.weights)
        if len(chosen) > rows:
            chosen = np.sort(random.choice(chosen, rows, replace=False))
        return self.take(chosen)

    def folds(self, count: int, random: np.random.Generator) -> Iterator[Floats]:
        """The weight that each row has in each of `count` parts, with labels spread evenly.

        Copies of a row stay together. Rows that agree by chance, as they must in a table of a few
        yes/no columns, are shared out like any others.
        """
        patterns = self.patterns
        if patterns.has_copies:
            parts = _dealt(patterns.counts.argmax(axis=0), count, random)[patterns.of_rows]
        elif self.has_counts and self.weights.max() > 1:
            left = self.weights.astype(np.int64)
            for parts_left in range(count, 0, -1):
                drawn = random.binomial(left, 1 / parts_left)
                left -= drawn
                yield drawn.astype(np.float64)
            return
        else:
            parts = _dealt(self.labels, count, random)
        for part in range(count):
            yield self.weights * (parts == part)


def checked_weights(weights: Any, rows: int) -> Floats:
    """A weight for each row, which is 1 where none is given."""
    mass = np.ones(rows) if weights is None else np.asarray(weights, np.float64)
    if mass.shape != (rows,) or not np.isfinite(mass).all() or (mass < 0).any():
        raise InputError("each row needs one weight, which is finite and not negative")
    if not mass.any():
        raise InputError("there is no row with a weight above zero")
    return mass / mass.max() if mass.max() >= 2**53 else mass


def effective_rows(weights: Floats) -> float:
    """Kish's number of equal rows that would give a mean as precise as these weights do."""
    shares = weights / weights.max()
    return float(shares.sum() ** 2 / (shares @ shares))


def _dealt(labels: NDArray[Any], count: int, random: np.random.Generator) -> NDArray[np.int64]:
    """A part for each item, dealt in turn to the items of each label."""
    order = random.permutation(len(labels))
    parts = np.empty(len(labels), np.int64)
    parts[order[np.argsort(labels[order], kind="stable")]] = np.arange(len(labels)) % count
    return parts
