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
    return unpack_columns(_odd_words(pack_columns(minus), sets), len(minus))


def correlations(
    minus: NDArray[np.bool_], weights: NDArray[np.float64], sets: Sequence[Subset]
) -> NDArray[np.float64]:
    """For each set, the sum over the rows of weight times parity."""
    if np.all(np.abs(weights) == 1):
        (label,) = pack_columns(weights[:, None] < 0)
        blocks = (np.bitwise_count(odd ^ label).sum(axis=1) for _, odd in _in_blocks(minus, sets))
        differing: NDArray[np.float64] = np.concatenate([np.empty(0), *blocks])
        return len(minus) - 2 * differing
    sums = np.full(len(sets), weights.sum())
    for part, odd in _in_blocks(minus, sets):
        sums[part] -= 2 * (weights @ unpack_columns(odd, len(minus)))
    return sums


def expansion(
    minus: NDArray[np.bool_], weights: NDArray[np.float64], sets: Sequence[Subset]
) -> NDArray[np.float64]:
    """For each row, the sum over the sets of weight times parity."""
    sums = np.full(len(minus), weights.sum())
    for part, odd in _in_blocks(minus, sets):
        sums -= 2 * (unpack_columns(odd, len(minus)) @ weights[part])
    return sums


def _in_blocks(minus: NDArray[np.bool_], sets: Sequence[Subset]) -> Iterator[tuple[slice, Words]]:
    columns = pack_columns(minus)
    step = max(1, _BLOCK_CELLS // max(len(minus), 1))
    for start in range(0, len(sets), step):
        part = slice(start, start + step)
        yield part, _odd_words(columns, sets[part])


def _odd_words(columns: Words, sets: Sequence[Subset]) -> Words:
    words = np.empty((len(sets), columns.shape[1]), np.uint64)
    for place, subset in enumerate(sets):
        words[place] = np.bitwise_xor.reduce(columns[list(subset)], axis=0)
    return words
