"""Labelled rows, and ways to split them at random."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Column

Floats = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Examples:
    """Whole weights count rows; others say only how rows compare."""

    columns: Mapping[str, Column]
    labels: NDArray[np.bool_]
    weights: Floats

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def base_rate(self) -> float:
        return float(self.weights[self.labels].sum() / self.weights.sum())

    @property
    def has_counts(self) -> bool:
        return bool((self.weights % 1 == 0).all())

    @property
    def rows_per_weight(self) -> float:
        """What brings weights other than counts to Kish's effective number of rows."""
        return 1 if self.has_counts else float(self.weights.sum() / (self.weights @ self.weights))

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

        A row that stands for several is shared out as those would be.
        """
        if self.has_counts and self.weights.max() > 1:
            left = self.weights.astype(np.int64)
            for parts_left in range(count, 0, -1):
                drawn = random.binomial(left, 1 / parts_left)
                left -= drawn
                yield drawn.astype(np.float64)
        else:
            order = random.permutation(len(self))
            part = np.empty(len(self), np.int64)
            part[order[np.argsort(self.labels[order], kind="stable")]] = (
                np.arange(len(self)) % count
            )
            for at in range(count):
                yield self.weights * (part == at)
