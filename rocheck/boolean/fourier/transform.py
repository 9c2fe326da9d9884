"""The Walsh-Hadamard transform."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rocheck.boolean.fourier.arguments import require_finite, truth_table

Float = TypeVar("Float", bound=np.floating[Any])

_STEP_BITS = 4
_LIBRARY_FROM = 14  # variables; smaller tables take under a tenth of a millisecond either way


def walsh_hadamard(values: ArrayLike) -> NDArray[np.floating[Any]]:
    """The 2^n Fourier coefficients of the function with these 2^n values.

    Bit `i` of an index into `values` is 1 where variable `i` is -1, and bit `i` of an index into
    the result is 1 where `i` is in the set. The result is float64, or float32 if `values` is.

    >>> walsh_hadamard([1, 1, 1, -1]).tolist()
    [0.5, 0.5, 0.5, -0.5]
    """
    table, n = truth_table(values)
    kind = np.float32 if table.dtype == np.float32 else np.float64
    if n < _LIBRARY_FROM or not _has_library():
        require_finite(table, "values")
        return transform_rows(table.astype(kind, copy=False))
    from fht_cpu import fht

    # Scaling comes first, so that no sum overflows.
    spectrum: NDArray[np.floating[Any]] = np.multiply(table, 1 / table.size, dtype=kind)
    fht(spectrum)
    if not np.isfinite(spectrum[0]):  # the mean, which any such value spoils
        require_finite(table, "values")
    return spectrum


@cache
def _has_library() -> bool:
    """fht-cpu is installed only on the platforms that it has wheels for."""
    return find_spec("fht_cpu") is not None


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
