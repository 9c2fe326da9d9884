"""The counts behind E[f], E[x_i], E[f x_i] and E[f x_i x_j], taken by popcount."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.base.bits import Words, pack_columns
from rocheck.base.compiled import compiled, popcount
from rocheck.base.errors import InputError
from rocheck.base.executor import core_count

_CHUNK_ROWS = 32_768  # few enough for a 16-bit sum, and for the packed bits to stay in cache
_CELLS_FOR_THREADS = 1 << 24


@dataclass(frozen=True, eq=False)
class Counts:
    """How many rows have each product equal to 1. The counts of two tables add with `+`."""

    rows: int
    f: int
    x: NDArray[np.int64]
    fxx: NDArray[np.int64]
    """Symmetric, with the counts of f x_i on its diagonal."""

    @property
    def fx(self) -> NDArray[np.int64]:
        return self.fxx.diagonal()

    def __add__(self, other: Counts) -> Counts:
        return Counts(
            self.rows + other.rows, self.f + other.f, self.x + other.x, self.fxx + other.fxx
        )


def count(rows: NDArray[Any], labels: NDArray[Any]) -> Counts:
    """Count a table of 0s and 1s, with one 0 or 1 label for each row.

    >>> counts = count(np.array([[1, 1], [1, 0], [0, 1]]), np.array([1, 1, 0]))
    >>> counts.f, counts.x.tolist(), counts.fxx.tolist()
    (2, [2, 2], [[2, 1], [1, 1]])
    """
    if rows.ndim != 2 or labels.shape != rows.shape[:1]:
        raise InputError("counting needs a table of rows, and one label for each")
    if rows.size < _CELLS_FOR_THREADS:
        return _count_part(rows, labels)
    parts = core_count()
    with ThreadPoolExecutor(parts) as pool:
        split = np.array_split(rows, parts), np.array_split(labels, parts)
        return reduce(add, pool.map(_count_part, *split))


def _count_part(rows: NDArray[Any], labels: NDArray[Any]) -> Counts:
    width = rows.shape[1]
    positive = _as_bits(labels)
    ones, pairs = np.zeros(width, np.int64), np.zeros((width, width), np.int64)
    for start in range(0, len(rows), _CHUNK_ROWS):
        chunk = _as_bits(rows[start : start + _CHUNK_ROWS])
        ones += chunk.view(np.uint8).sum(axis=0, dtype=np.uint16)
        _add_pairs(pack_columns(chunk[positive[start : start + _CHUNK_ROWS]]), pairs)
    return Counts(len(rows), int(positive.sum()), ones, np.tril(pairs) + np.tril(pairs, -1).T)


def _as_bits(cells: NDArray[Any]) -> NDArray[np.bool_]:
    if cells.dtype == np.bool_ or (cells.dtype == np.uint8 and cells.max(initial=0) <= 1):
        return cells.view(np.bool_)
    bits: NDArray[np.bool_] = cells == 1
    if (bits != cells).any():
        raise InputError("only 0s and 1s can be counted")
    return bits


@compiled
def _add_pairs(columns: Words, pairs: NDArray[np.int64]) -> None:
    """Add the rows that each two columns share to the lower triangle, four pairs at a time."""
    width, words = columns.shape
    for i in range(0, width, 2):
        after_i = min(i + 1, width - 1)
        for j in range(0, i + 1, 2):
            after_j = min(j + 1, width - 1)
            a, b, c, d = columns[i], columns[after_i], columns[j], columns[after_j]
            ac = ad = bc = bd = 0
            for word in range(words):
                ac += popcount(a[word] & c[word])
                ad += popcount(a[word] & d[word])
                bc += popcount(b[word] & c[word])
                bd += popcount(b[word] & d[word])
            pairs[i, j] += ac
            if after_i > i:
                pairs[after_i, j] += bc
            if after_j > j:
                pairs[i, after_j] += ad
            if after_i > i and after_j > j:
                pairs[after_i, after_j] += bd
