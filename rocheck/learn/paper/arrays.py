"""Arrays that hold either fractions or floats, so that each stage is written once for both."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

Number = Fraction | float
Numbers = NDArray[Any]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]


def like(values: Any, model: Numbers) -> Numbers:
    """The values in the model's kind of number. A fraction plus a float would be a float."""
    if model.dtype != object:
        return np.asarray(values, float)
    return np.asarray(np.frompyfunc(Fraction, 1, 1)(values), object)


def pairs(n: int) -> tuple[Indices, Indices]:
    """The first and the second members of all pairs i < j."""
    first, second = np.triu_indices(n, 1)
    return first, second


def symmetric(by_pair: Numbers, n: int, diagonal: Any = 0) -> Numbers:
    """The square matrix of values that are listed in the order of `pairs`."""
    matrix = np.empty((n, n), by_pair.dtype)
    matrix[pairs(n)] = matrix.T[pairs(n)] = by_pair
    matrix[np.diag_indices(n)] = diagonal
    return matrix


def distinct_triples(n: int) -> Flags:
    """Which entries [i, j, k] have three different indices."""
    differ = ~np.eye(n, dtype=bool)
    return differ[:, :, None] & differ[:, None, :] & differ[None, :, :]
