"""The Walsh-Hadamard transform."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rocheck.boolean.arguments import require_finite, truth_table

_STEP_BITS = 4


def walsh_hadamard(values: ArrayLike) -> NDArray[np.floating[Any]]:
    """The 2^n Fourier coefficients of the function with these 2^n values.

    Bit `i` of an index into `values` is 1 where variable `i` is -1, and bit `i` of an index into
    the result is 1 where `i` is in the set. The result is float64, or float32 if `values` is.

    >>> walsh_hadamard([1, 1, 1, -1]).tolist()
    [0.5, 0.5, 0.5, -0.5]
    """
    table, _ = truth_table(values)
    require_finite(table, "values")
    return transform_rows(table if table.dtype == np.float32 else table.astype(np.float64))


def transform_rows(tables: NDArray[np.floating[Any]]) -> NDArray[np.floating[Any]]:
    """The transform along the last axis, as a few small matrix products."""
    size = tables.shape[-1]
    width = min(size, 2 << _STEP_BITS)
    result = tables.reshape(-1, width) @ _hadamard(width, tables.dtype)
    while width < size:
        step = min(size // width, 1 << _STEP_BITS)
        result = _hadamard(step, tables.dtype) @ result.reshape(-1, step, width)
        width *= step
    return result.reshape(tables.shape)


@cache
def _hadamard(size: int, dtype: np.dtype[Any]) -> NDArray[np.floating[Any]]:
    index = np.arange(size)
    odd = np.bitwise_count(index[:, None] & index) & 1
    return np.where(odd, -1 / size, 1 / size).astype(dtype)
