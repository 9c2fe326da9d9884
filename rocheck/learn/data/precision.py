"""Moving numbers between numpy's types, without changing what they stand for."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

_FIRST_ROWS = 100
_POWERS_OF_TEN = np.array([float(10**power) for power in range(23)])  # all that are exact
_SINGLE_DIGITS = range(6, 10)
"""Any decimal of six digits survives single precision, and nine tell all its numbers apart."""


def narrowed(numbers: NDArray[Any]) -> NDArray[Any]:
    """A copy in a small type of integers if one holds the numbers exactly, or else the numbers."""
    first = numbers[:_FIRST_ROWS]
    with np.errstate(invalid="ignore", over="ignore"):
        for dtype in (np.uint8, np.int16):
            if (first.astype(dtype) == first).all():
                compact = np.ascontiguousarray(numbers)  # a column of an array is slow to read
                if ((narrow := compact.astype(dtype)) == compact).all():
                    return narrow
    return numbers


def as_printed(values: NDArray[Any]) -> NDArray[Any]:
    """Short floats as the decimals that they print as.

    >>> float(np.float32(0.2)), as_printed(np.float32([0.2])).tolist()
    (0.20000000298023224, [0.2])
    """
    if values.dtype.kind != "f" or values.itemsize > 4 or (values == values.round()).all():
        return values
    decimals = values.astype(np.float64)
    waiting = np.flatnonzero(np.isfinite(decimals) & (decimals != 0))
    if values.dtype == np.float32:
        waiting = _shorten(decimals, waiting)
    distinct, places = np.unique(values[waiting], return_inverse=True)
    decimals[waiting] = distinct.astype(str).astype(np.float64).take(places)
    return decimals


def _shorten(singles: NDArray[np.float64], rows: NDArray[np.intp]) -> NDArray[np.intp]:
    """Round these rows to the fewest digits that keep their value in single precision.

    That is far quicker than printing them. Returns the rows that are too large or small for it.
    """
    whole_digits = np.floor(np.log10(abs(singles[rows]))).astype(np.intp) + 1
    is_usual = (whole_digits <= _SINGLE_DIGITS[0]) & (whole_digits > -10)
    others, rows, whole_digits = rows[~is_usual], rows[is_usual], whole_digits[is_usual]
    for digits in _SINGLE_DIGITS:
        exact, scale = singles[rows], _POWERS_OF_TEN[digits - whole_digits]
        rounded = np.rint(exact * scale) / scale
        is_kept = rounded.astype(np.float32) == exact
        singles[rows] = np.where(is_kept, rounded, exact)
        longer = np.flatnonzero(~is_kept)
        rows, whole_digits = rows[longer], whole_digits[longer]
    return np.append(others, rows)
