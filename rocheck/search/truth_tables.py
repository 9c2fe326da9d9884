"""Boolean functions worked out from their tables, in exact arithmetic.

A table is an integer. Its bit y says whether the function is true at the point y, whose bit i in
turn says whether input i is true. So one operation on integers acts on all points at once.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from operator import add, sub
from typing import Any

from flint import fmpq

from rocheck.search.limits import SMALL_INPUTS
from rocheck.search.numbers import Real, power
from rocheck.search.target import Spend


def everywhere(n: int) -> int:
    """The table of the constant true, on n inputs."""
    return (1 << (1 << n)) - 1


def widened(bits: int, arity: int, n: int) -> int:
    """The same function as a table of n inputs."""
    for known in range(arity, n):
        bits |= bits << (1 << known)
    return bits


@cache
def input_tables(n: int) -> tuple[int, ...]:
    return tuple(widened(everywhere(i) << (1 << i), i + 1, n) for i in range(n))


def by_count(tables: Sequence[int], whole: int) -> list[int]:
    """At place k, the points where just k of these tables are true."""
    counts = [whole]
    for table in tables:
        pairs = zip([*counts, 0], [0, *counts], strict=True)
        counts = [same ^ (same ^ fewer) & table for same, fewer in pairs]
    return counts


def table_work(n: int) -> int:
    """What one operation on a table of n inputs costs."""
    return 1 + (1 << n) // 8192


@dataclass(frozen=True, eq=False)
class TruthTable:
    """The last input matters, if there is one."""

    arity: int
    bits: int
    recipe: Mapping[str, object] | None = field(default=None, repr=False)
    """How a member of a family is built, which is shorter to store than its table."""

    def __eq__(self, other: Any) -> bool:
        """It equals a function of any other class that has the same table."""
        return self.arity == other.arity and bool(self.bits == other.bits)

    def __hash__(self) -> int:
        return self.bits if self.arity <= SMALL_INPUTS else self.arity

    def holds(self, point: int) -> bool:
        return bool(self.bits >> point % (1 << self.arity) & 1)

    def coefficient(self, members: int) -> Real:
        if members >> self.arity:
            return 0
        differs = self.bits
        for i, table in enumerate(input_tables(self.arity)):
            differs ^= table if members >> i & 1 else 0
        return 1 - fmpq(2 * differs.bit_count(), 1 << self.arity)

    def spectrum(self, spend: Spend) -> list[tuple[Real, int]]:
        """Each value that a coefficient has, with the table of the sets that have it."""
        spend(20 + (1 << self.arity) * (1 if self.recipe else 3))
        return self._spectrum

    def tail(self, degree: int, spend: Spend) -> Real:
        high = sum(_layers(self.arity)[degree + 1 :])
        return sum(c * c * (sets & high).bit_count() for c, sets in self.spectrum(spend))

    def l1(self, degree: int, spend: Spend) -> Real:
        low = sum(_layers(self.arity)[: degree + 1])
        return sum(abs(c) * (sets & low).bit_count() for c, sets in self.spectrum(spend))

    def depth(self, spend: Spend) -> int:
        """Of its shallowest decision tree."""
        if self.arity <= SMALL_INPUTS:
            return _small_depth(self.bits, self.arity)
        return _depth_finder(self.arity, spend)(self.bits)

    def deep(self, p: Real, depth: int, spend: Spend) -> Real:
        spend(60 + 10 * 3**self.arity)
        return sum(
            ways * power(p, free) * power((1 - p) * fmpq(1, 2), self.arity - free)
            for (free, left), ways in _restricted_depths(self).items()
            if left >= depth
        )

    @cached_property
    def _spectrum(self) -> list[tuple[Real, int]]:
        @cache
        def sums(bits: int, n: int) -> list[int]:
            if not n:
                return [1 - 2 * bits]
            low, high = (sums(half, n - 1) for half in halves(bits, n))
            return [*map(add, low, high), *map(sub, low, high)]

        size = 1 << self.arity
        sets: dict[int, bytearray] = defaultdict(lambda: bytearray(size // 8 + 1))
        for members, total in enumerate(sums(self.bits, self.arity)):
            sets[total][members >> 3] |= 1 << (members & 7)
        return [(fmpq(total, size), int.from_bytes(at, "little")) for total, at in sets.items()]


def halves(bits: int, n: int) -> tuple[int, int]:
    """The tables of n - 1 inputs that are left where the last input is false, and true."""
    return bits & everywhere(n - 1), bits >> (1 << n - 1)


def truth_table(n: int, bits: int, recipe: Mapping[str, object] | None = None) -> TruthTable:
    """Without the last inputs that it ignores, so that equal functions are equal values."""
    while n and len(same := set(halves(bits, n))) == 1:
        n, bits = n - 1, same.pop()
    return TruthTable(n, bits, recipe)


def listed_table(values: Sequence[bool]) -> TruthTable:
    bits = sum(value << point for point, value in enumerate(values))
    return truth_table(len(values).bit_length() - 1, bits)


@cache
def _layers(n: int) -> list[int]:
    return by_count(input_tables(n), everywhere(n))


def _pinned(bits: int, n: int, i: int) -> tuple[int, int]:
    """The function with input i false, and true, as tables of all n inputs still."""
    high = bits & input_tables(n)[i]
    low = bits ^ high
    return low | low << (1 << i), high | high >> (1 << i)


def _depth_finder(n: int, spend: Spend) -> Callable[[int], int]:
    @cache
    def depth(bits: int) -> int:
        spend(8 * n * table_work(n))
        pins = {i: pair for i in range(n) if (pair := _pinned(bits, n, i))[0] != pair[1]}
        odd = 0
        for i in pins:
            odd ^= input_tables(n)[i]
        # A tree that never asks about all the inputs that matter is uncorrelated with their parity.
        if not pins or 2 * (bits & odd).bit_count() != bits.bit_count():
            return len(pins)
        best = len(pins)
        for low, high in pins.values():
            if depth(low) + 1 < best:
                best = min(best, 1 + max(depth(low), depth(high)))
        return best

    return depth


@lru_cache(maxsize=20_000)
def _small_depth(bits: int, n: int) -> int:
    return _depth_finder(n, lambda units: None)(bits)


@lru_cache(maxsize=2_000)
def _restricted_depths(function: TruthTable) -> Counter[tuple[int, int]]:
    """How many restrictions leave so many inputs free, and a tree of such a depth."""
    n = function.arity
    ways = Counter({(n, function.bits): 1})
    for i in range(n):
        for (free, bits), count in list(ways.items()):
            for pinned in _pinned(bits, n, i):
                ways[free - 1, pinned] += count
    depths: Counter[tuple[int, int]] = Counter()
    depth = _depth_finder(n, lambda units: None)
    for (free, bits), count in ways.items():
        depths[free, depth(bits)] += count
    return depths
