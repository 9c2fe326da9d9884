"""What the 2^n coefficients from `walsh_hadamard` say."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rocheck.base.errors import LimitError
from rocheck.boolean.fourier.arguments import truth_table
from rocheck.boolean.fourier.parities import Coefficients, largest_first, members
from rocheck.boolean.limits import MAX_COEFFICIENTS

SLACK = 1 - 1e-12  # so that rounding never hides a coefficient that equals the threshold


def heavy_in_spectrum(spectrum: NDArray[np.floating], threshold: float) -> Coefficients:
    """The nonzero coefficients of size `threshold` or more, largest first."""
    masks = np.flatnonzero((np.abs(spectrum) >= np.float64(threshold * SLACK)) & (spectrum != 0))
    check_count(len(masks))
    sets = map(members, masks.tolist())
    return largest_first(dict(zip(sets, spectrum[masks].tolist(), strict=True)))


def check_count(coefficients: int) -> None:
    if coefficients > MAX_COEFFICIENTS:
        raise LimitError(f"more than {MAX_COEFFICIENTS:,} coefficients reach the threshold")


def degree_weights(coefficients: ArrayLike) -> NDArray[np.float64]:
    """For each degree from 0 to n, the sum of the squared coefficients of sets of that size.

    >>> degree_weights([0.5, 0.5, 0.5, -0.5]).tolist()
    [0.25, 0.5, 0.25]
    """
    squares = _squares(coefficients)
    high, low = (_bits(side).sum(axis=1) for side in squares.shape)
    by_halves = np.eye(high[-1] + 1)[high].T @ squares @ np.eye(low[-1] + 1)[low]
    degrees = np.add.outer(np.arange(high[-1] + 1), np.arange(low[-1] + 1))
    return np.bincount(degrees.ravel(), by_halves.ravel()).astype(np.float64)


def influences(coefficients: ArrayLike) -> NDArray[np.float64]:
    """For each variable, the weight of the sets that hold it.

    For a ±1 function that is the chance that flipping the variable flips the value.

    >>> influences([0, 0, 1, 0]).tolist()
    [0.0, 1.0]
    """
    squares = _squares(coefficients)
    totals = (squares.sum(axis=axis) for axis in (0, 1))
    return np.concatenate([total @ _bits(len(total)) for total in totals])


def _squares(coefficients: ArrayLike) -> NDArray[np.float64]:
    """The squares, with a set's low variables picking the column and its high ones the row."""
    table, n = truth_table(coefficients, "coefficients")
    squares: NDArray[np.float64] = np.square(table, dtype=np.float64)
    return squares.reshape(-1, 1 << n // 2)


def _bits(size: int) -> NDArray[np.int64]:
    return np.arange(size)[:, None] >> np.arange(size.bit_length() - 1) & 1
