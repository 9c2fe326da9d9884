"""Checks on what users pass to the Fourier functions."""

from __future__ import annotations

import numbers
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rocheck.base.errors import InputError, LimitError
from rocheck.boolean.limits import MAX_TABLE_INPUTS


def real_array(values: ArrayLike, name: str) -> NDArray[Any]:
    """An array of real numbers, in their own type. True becomes -1, and false +1."""
    try:
        array = np.asarray(values)
        if array.dtype == object:
            array = array.astype(np.float64)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{name} must be a rectangular array of real numbers") from None
    if array.dtype == bool:
        return 1 - 2 * array.astype(np.int8)
    if array.dtype.kind not in "iuf":
        raise InputError(f"{name} must hold real numbers, not {array.dtype.name}")
    return array


def truth_table(values: ArrayLike, name: str = "values") -> tuple[NDArray[Any], int]:
    """The 2^n values of a function, and n."""
    table = real_array(values, name)
    if table.ndim != 1:
        raise InputError(f"{name} must be a flat list, not of shape {table.shape}")
    if table.size.bit_count() != 1:
        raise InputError(f"the number of {name} must be a power of two, not {table.size:,}")
    if table.size > 1 << MAX_TABLE_INPUTS:
        raise LimitError(f"a table may have at most 2^{MAX_TABLE_INPUTS} values")
    return table, table.size.bit_length() - 1


def sign_rows(rows: ArrayLike, name: str) -> NDArray[np.bool_]:
    """Where a table of +1 and -1 is -1."""
    table = real_array(rows, name)
    if table.ndim != 2:
        raise InputError(f"{name} must be a table of rows and columns, not of shape {table.shape}")
    minus: NDArray[np.bool_] = table == -1
    if np.count_nonzero(minus) + np.count_nonzero(table == 1) != table.size:
        row, column = np.argwhere(np.abs(table) != 1)[0]
        raise InputError(
            f"{name}[{row}, {column}] is {table[row, column]}, but must be +1 or -1; "
            "for bits b, pass 1 - 2*b"
        )
    return minus


def require_finite(values: NDArray[Any], name: str) -> None:
    if values.dtype.kind == "f" and not np.isfinite(values).all():
        index = np.flatnonzero(~np.isfinite(values))[0]
        raise InputError(f"{name}[{index}] is {values[index]}, but must be a finite number")


def natural(value: object, name: str) -> int:
    """A whole number from 0 up."""
    if isinstance(value, bool) or not isinstance(value, numbers.Integral) or int(value) < 0:
        raise InputError(f"{name} must be a whole number from 0 up, not {value!r}")
    return int(value)


def proportion(value: object, name: str, *, allow_one: bool = False) -> float:
    """A number above 0 and below 1."""
    if isinstance(value, numbers.Real) and (0 < float(value) < 1 or (allow_one and value == 1)):
        return float(value)
    end = "at most" if allow_one else "below"
    raise InputError(f"{name} must be a number above 0 and {end} 1, not {value!r}")
