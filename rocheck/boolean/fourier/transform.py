"""The Walsh-Hadamard transform."""

from __future__ import annotations

import sys
from functools import cache
from itertools import count
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rocheck.boolean.fourier.arguments import require_finite, truth_table

Float = TypeVar("Float", bound=np.floating[Any])

_STEP_BITS = 4
_COMPILED_FROM = 19
_NATIVE = (np.int8, np.int32, np.int64)
_large_calls = count()


def walsh_hadamard(values: ArrayLike) -> NDArray[np.floating[Any]]:
    """The 2^n Fourier coefficients of the function with these 2^n values.

    Bit `i` of an index into `values` is 1 where variable `i` is -1, and bit `i` of an index into
    the result is 1 where `i` is in the set. The result is float64, or float32 if `values` is.

    >>> walsh_hadamard([1, 1, 1, -1]).tolist()
    [0.5, 0.5, 0.5, -0.5]
    """
    table, n = truth_table(values)
    kind = np.float32 if table.dtype == np.float32 else np.float64
    # Loading numba takes longer than any one transform, so it waits for a second large one.
    if n < _COMPILED_FROM or ("numba" not in sys.modules and next(_large_calls) == 0):
        require_finite(table, "values")
        return transform_rows(table.astype(kind, copy=False))
    from rocheck.boolean.fourier.butterflies import transform_large

    spectrum = transform_large(
        np.require(table, None if table.dtype in _NATIVE else kind, "C"), kind
    )
    if not np.isfinite(spectrum[0]):  # the mean, which any such value spoils
        require_finite(table, "values")
    return spectrum


def transform_rows(tables: NDArray[Float]) -> NDArray[Float]:
    """The transform along the last axis, as a few small matrix products."""
    size = tables.shape[-1]
    width = min(size, 2 << _STEP_BITS)
    result: NDArray[Float] = tables.reshape(-1, width) @ _hadamard(width, tables.dtype)
    while width < size:
        step = min(size // width, 1 << _STEP_BITS)
        result = _hadamard(step, tables.dtype) @ result.reshape(-1, step, width)
        width *= step
    return result.reshape(tables.shape)


@cache
def _hadamard(size: int, dtype: np.dtype[Any]) -> NDArray[Any]:
    index = np.arange(size)
    odd = np.bitwise_count(index[:, None] & index) & 1
    return np.where(odd, -1 / size, 1 / size).astype(dtype)
