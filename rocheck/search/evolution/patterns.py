"""How a few genes stand for the many entries of a large table.

Each function gives a matrix with a row for each entry and a column for each gene.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rocheck.search.evolution.arrays import Array

_KNOTS = 8


def through_knots(places: range, spacing: float) -> Array:
    """A sequence that runs straight between knots. A `spacing` above 1 crowds them at its start."""
    shares = np.linspace(0, 1, _KNOTS) ** spacing
    knots = np.unique([0, *np.round(1 + shares * (places[-1] - 3))])
    return np.array([np.interp(places, knots, row) for row in np.eye(len(knots))]).T


def by_classes(axes: Sequence[range], pattern: str) -> Array:
    """Entries of one class are equal. The first place is always a class of its own.

    >>> by_classes([range(5)], "in turn").argmax(axis=1).tolist()
    [0, 2, 1, 2, 1]
    >>> by_classes([range(4), range(4)], "halves").argmax(axis=1).reshape(4, 4).tolist()
    [[0, 1, 1, 1], [2, 4, 3, 3], [2, 5, 4, 3], [2, 5, 5, 4]]
    """
    # Sequences are mostly read from place 1, and the members of a sort are counted from 0.
    grid = np.meshgrid(*(np.array(axis) - (axis[0] < 0) for axis in axes), indexing="ij")
    row = grid[0].reshape(-1)
    if len(axes) > 1:
        column = grid[1].reshape(-1)
        labels = [row > 0, column > 0, np.sign(row - column)]
    elif pattern == "in turn":
        labels = [np.sign(row), (row > 0) * (row % 2)]
    elif pattern == "halves":
        labels = [np.sign(row), 2 * row > row[-1]]
    else:
        labels = [np.clip(row, -1, 2)]
    classes = np.unique(np.array(labels), axis=1, return_inverse=True)[1].reshape(-1)
    return np.eye(classes.max() + 1)[classes]
