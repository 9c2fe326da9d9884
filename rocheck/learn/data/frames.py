"""Columns from the cells of an array or a data frame."""

from __future__ import annotations

from typing import Any

import numpy as np

from rocheck.base.errors import InputError
from rocheck.learn.data.columns import (
    Categories,
    Column,
    Numbers,
    as_number,
    categories,
    number_text,
)

_LARGEST = np.finfo(np.float64).max


def column_of(cells: Any) -> Column:
    """Numbers, if each cell is missing or spells a number or a truth value, and otherwise text.

    >>> column_of(["yes", None, "No"]).values.tolist(), column_of(["red", "3"]).levels
    ([1.0, nan, 0.0], ('3', 'red'))
    """
    values = np.asarray(cells)
    if values.dtype.kind == "c":
        raise InputError("Complex data not supported")
    declared = str(getattr(cells, "dtype", "")) == "category"
    if values.dtype.kind in "biuf" and not declared:
        return Numbers(_finite(values))
    if values.dtype.kind == "m":
        return Numbers(values / np.timedelta64(1, "s"))
    if values.dtype.kind == "M":
        days, codes = np.unique(values.astype("datetime64[D]"), return_inverse=True)
        return Categories(codes, tuple(map(str, days)))
    text = categories(map(_text, values.tolist()))
    numbers = [as_number(level) for level in text.levels]
    if None in numbers or (declared and not set(numbers) <= {0, 1}):
        return text
    return Numbers(_finite(np.array([*numbers, np.nan], np.float64))[text.codes])


def _finite(values: Any) -> Any:
    """Infinities as the largest numbers, so that arithmetic on them stays defined."""
    if values.dtype.kind == "f" and np.isinf(values).any():
        return values.astype(np.float64).clip(-_LARGEST, _LARGEST)
    return values


def _text(cell: object) -> str | None:
    if isinstance(cell, str):
        return cell or None
    if cell is None or str(cell) in ("nan", "<NA>", "NaT"):
        return None
    return number_text(cell) if isinstance(cell, float) else str(cell)
