"""Sets of variables, and their parities on many points at once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from rocheck.base.bits import Words, pack_columns, unpack_columns

Subset = frozenset[int]
Coefficients = dict[Subset, float]

_BLOCK_CELLS = 1 << 21


def members(mask: int) -> Subset:
    """The places of the 1 bits.

    >>> sorted(members(0b1001))
    [0, 3]
    """
    return frozenset(place for place in range(mask.bit_length()) if mask >> place & 1)


def largest_first(coefficients: Coefficients) -> Coefficients:
    """The same mapping, by falling size and then by set."""
    order = sorted(coefficients, key=lambda s: (-abs(coefficients[s]), len(s), sorted(s)))
    return {subset: coefficients[subset] for subset in order}


def odd_rows(minus: NDArray[np.bool_], sets: Sequence[Subset]) -> NDArray[np.bool_]:
    """For each row and each set, whether an odd number of its variables are true."""
    return _odd_rows(pack_columns(minus), len(minus), sets)


def correlations(
    minus: NDArray[np.bool_], weights: NDArray[np.float64], sets: Sequence[Subset]
) -> NDArray[np.float64]:
    """For each set, the sum over the rows of weight times parity."""
    sums = np.full(len(sets), weights.sum())
    for part, odd in _in_blocks(minus, sets):
        sums[part] -= 2 * (weights @ odd)
    return sums


def expansion(
    minus: NDArray[np.bool_], weights: NDArray[np.float64], sets: Sequence[Subset]
) -> NDArray[np.float64]:
    """For each row, the sum over the sets of weight times parity."""
    sums = np.full(len(minus), weights.sum())
    for part, odd in _in_blocks(minus, sets):
        sums -= 2 * (odd @ weights[part])
    return sums


def _in_blocks(
    minus: NDArray[np.bool_], sets: Sequence[Subset]
) -> Iterator[tuple[slice, NDArray[np.bool_]]]:
    columns = pack_columns(minus)
    step = max(1, _BLOCK_CELLS // max(len(minus), 1))
    for start in range(0, len(sets), step):
        part = slice(start, start + step)
        yield part, _odd_rows(columns, len(minus), sets[part])


def _odd_rows(columns: Words, rows: int, sets: Sequence[Subset]) -> NDArray[np.bool_]:
    words = np.empty((len(sets), columns.shape[1]), np.uint64)
    for place, subset in enumerate(sets):
        words[place] = np.bitwise_xor.reduce(columns[list(subset)], axis=0)
    return unpack_columns(words, rows)
