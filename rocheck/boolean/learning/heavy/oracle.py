"""A function that can only be queried."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rocheck.base.errors import InputError, LimitError
from rocheck.boolean.fourier.arguments import real_array

Points = NDArray[np.int8]
Values = NDArray[np.float64]

ROUNDING = 1e-6  # an oracle that works in float32 may overshoot 1 by this much
_BATCH_BYTES = 1 << 22


class BudgetError(LimitError):
    """More queries are needed than were allowed."""


@dataclass
class Oracle:
    """Counts the queries to a function of n signs, checks its answers, and draws random points."""

    function: Callable[[Points], ArrayLike]
    n: int
    random: np.random.Generator
    budget: float = math.inf
    queries: int = 0
    calls: int = 0

    @property
    def batch(self) -> int:
        """How many points to make at a time: a power of two."""
        return 1 << max(4, (_BATCH_BYTES // max(self.n, 16)).bit_length() - 1)

    def reserve(self, count: int) -> None:
        """Stop now if `count` more queries would pass the budget."""
        if self.queries + count > self.budget:
            raise BudgetError(f"needs more than the budget of {self.budget:,} queries")

    def ask(self, points: Points) -> Values:
        count = len(points)
        self.reserve(count)
        self.queries += count
        self.calls += 1
        # Each side gets its own copy, since a function may write to its input or reuse its output.
        answers = real_array(self.function(points.copy()), "the oracle's answer")
        if answers.shape not in ((count,), (count, 1)):
            raise InputError(
                f"the oracle must give one value for each row: it was given an array of shape "
                f"{points.shape}, and answered with shape {answers.shape}"
            )
        values = answers.astype(np.float64).ravel()
        if not (largest := np.abs(values).max()) <= 1 + ROUNDING:
            stray = values[~(np.abs(values) <= 1 + ROUNDING)][0]
            raise InputError(f"the oracle answered {stray:g}, but its values must lie in [-1, 1]")
        return values if largest <= 1 else values.clip(-1, 1)

    def random_points(self, count: int) -> Points:
        octets = self.random.integers(0, 256, (count, -(-self.n // 8)), np.uint8)
        return signs(np.unpackbits(octets, axis=1, count=self.n))

    def samples(self, count: int) -> Iterator[tuple[Points, Values]]:
        """Fresh uniform points and their values, in batches."""
        self.reserve(count)
        for start in range(0, count, self.batch):
            points = self.random_points(min(self.batch, count - start))
            yield points, self.ask(points)

    def table(self) -> Values:
        """All 2^n values, in the order that `walsh_hadamard` takes."""
        codes = 1 << np.arange(self.n)
        return self.on_subspace(codes, np.ones(self.n, np.int8), 1 << self.n)

    def on_subspace(self, codes: NDArray[np.int64], origin: Points, size: int) -> Values:
        """The values at the first `size` points of a subspace."""
        self.reserve(size)
        return np.concatenate([self.ask(part) for part in self.subspace(codes, origin, 0, size)])

    def subspace(
        self, codes: NDArray[np.int64], origin: Points, start: int, size: int
    ) -> Iterator[Points]:
        """`size` points from `start`, a multiple of that power of two, in batches.

        Point `k` is the origin with each variable `i` flipped where `k & codes[i]` has odd weight.
        """
        block = np.empty((min(size, self.batch), self.n), np.int8)
        block[0] = origin
        for bit in range(len(block).bit_length() - 1):
            np.multiply(block[: 1 << bit], signs(codes >> bit & 1), out=block[1 << bit : 2 << bit])
        for first in range(start, start + size, len(block)):
            yield block * signs(np.bitwise_count(codes & first) & 1)


def signs(bits: NDArray[np.generic]) -> Points:
    """+1 for each 0 and -1 for each 1."""
    result = bits.astype(np.int8)
    result *= -2
    result += 1
    return result
