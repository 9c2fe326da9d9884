"""Counting, for many sets at once, the rows on which a set's parity differs from the label."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.base.bits import Words
from rocheck.base.compiled import compiled, popcount
from rocheck.base.executor import core_count

# Fixed, so that the compiler can unroll the loops over them.
_LANES = 56
_BLOCK_WORDS = 7 * _LANES


def start_counting(
    pool: Executor, columns: Words, label: Words, degree: int
) -> Callable[[], NDArray[np.int64]]:
    """Start the count on threads, and return the function that waits for it.

    Each set of at most `degree` columns has a count, by size and then as in `combinations`.
    """
    n, words = columns.shape
    # The columns come first, and row n + k is the label plus the first k members of the set.
    blocks = np.zeros((-(-words // _BLOCK_WORDS), n + degree, _BLOCK_WORDS), np.uint64)
    for block, start in zip(blocks, range(0, words, _BLOCK_WORDS), strict=True):
        part = slice(start, start + _BLOCK_WORDS)
        block[:n, : words - start], block[n, : words - start] = columns[:, part], label[part]
    shares = np.array_split(blocks, min(core_count(), len(blocks)))
    counts = np.zeros((len(shares), sum(comb(n, size) for size in range(degree + 1))), np.int64)
    counts[0, 0] = np.bitwise_count(label).sum()
    jobs = [
        pool.submit(_count, share, np.zeros(degree, np.int64), row)
        for share, row in zip(shares, counts, strict=True)
    ]

    def finish() -> NDArray[np.int64]:
        for job in jobs:
            job.result()
        total: NDArray[np.int64] = counts.sum(axis=0)
        return total

    return finish


@compiled
def _count(blocks: Words, next_member: NDArray[np.int64], counts: NDArray[np.int64]) -> None:
    n = blocks.shape[1] - len(next_member)
    for index in range(len(blocks)):
        block, place = blocks[index], 1
        for size in range(1, len(next_member) + 1):
            level = next_member[0] = 0
            while level >= 0:
                column = next_member[level]
                next_member[level] += 1
                if column > n - size + level:
                    level -= 1
                elif level == size - 1:
                    counts[place] += _distance(block, n + level, column)
                    place += 1
                else:
                    level += 1
                    next_member[level] = column + 1
                    for word in range(_BLOCK_WORDS):
                        block[n + level, word] = block[n + level - 1, word] ^ block[column, word]


@compiled
def _distance(block: Words, first: int, second: int) -> int:
    """The bits in which two rows differ. Adders turn seven words into three, to count fewer."""
    total = 0
    for lane in range(_LANES):
        ones, low = _add(
            block[first, lane] ^ block[second, lane],
            block[first, lane + _LANES] ^ block[second, lane + _LANES],
            block[first, lane + 2 * _LANES] ^ block[second, lane + 2 * _LANES],
        )
        ones, middle = _add(
            ones,
            block[first, lane + 3 * _LANES] ^ block[second, lane + 3 * _LANES],
            block[first, lane + 4 * _LANES] ^ block[second, lane + 4 * _LANES],
        )
        ones, high = _add(
            ones,
            block[first, lane + 5 * _LANES] ^ block[second, lane + 5 * _LANES],
            block[first, lane + 6 * _LANES] ^ block[second, lane + 6 * _LANES],
        )
        twos, fours = _add(low, middle, high)
        total += popcount(ones) + 2 * popcount(twos) + 4 * popcount(fours)
    return total


@compiled
def _add(a: Any, b: Any, c: Any) -> tuple[Any, Any]:
    """The sum and carry bits of three words."""
    return a ^ b ^ c, a & b | (a ^ b) & c
