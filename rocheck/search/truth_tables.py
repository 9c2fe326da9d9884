"""Boolean functions of a few inputs, worked out from their tables in exact arithmetic."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from flint import fmpq

from rocheck.search.families import Spend
from rocheck.search.numbers import Real, power

Values = tuple[bool, ...]
_KEPT = 20_000


@dataclass(frozen=True)
class TruthTable:
    """Bit i of an index is 1 where input i is true. The last input matters, if there is one."""

    values: Values

    @property
    def arity(self) -> int:
        return len(self.values).bit_length() - 1

    def holds(self, point: int) -> bool:
        return self.values[point % len(self.values)]

    def coefficient(self, members: int) -> Real:
        return 0 if members >> self.arity else _spectrum(self.values)[members]

    def tail(self, degree: int, spend: Spend) -> Real:
        return sum(c * c for size, c in self._sized(spend) if size > degree)

    def l1(self, degree: int, spend: Spend) -> Real:
        return sum(abs(c) for size, c in self._sized(spend) if size <= degree)

    def deep(self, p: Real, depth: int, spend: Spend) -> Real:
        spend(60 + 10 * 3**self.arity)
        return sum(
            ways * power(p, free) * power((1 - p) * fmpq(1, 2), self.arity - free)
            for (free, left), ways in _restricted_depths(self.values).items()
            if left >= depth
        )

    def _sized(self, spend: Spend) -> list[tuple[int, Real]]:
        spend(10 * len(self.values))
        return [(members.bit_count(), c) for members, c in enumerate(_spectrum(self.values))]


def truth_table(values: Sequence[bool]) -> TruthTable:
    """Without the last inputs that it ignores, so that equal functions are equal values."""
    while (half := len(values) // 2) and values[:half] == values[half:]:
        values = values[:half]
    return TruthTable(tuple(values))


@lru_cache(maxsize=_KEPT)
def tree_depth(values: Values) -> int:
    """By trying every first question. Tables this small are not worth numpy's import."""
    if len(set(values)) == 1:
        return 0
    inputs = range(len(values).bit_length() - 1)
    return 1 + min(max(map(tree_depth, _halves(values, i))) for i in inputs)


def _halves(values: Values, i: int) -> list[Values]:
    return [tuple(v for point, v in enumerate(values) if point >> i & 1 == bit) for bit in (0, 1)]


@lru_cache(maxsize=_KEPT)
def _spectrum(values: Values) -> list[Real]:
    points = range(len(values))
    return [
        fmpq(sum((-1) ** (values[y] + (y & members).bit_count()) for y in points), len(values))
        for members in points
    ]


@lru_cache(maxsize=_KEPT)
def _restricted_depths(values: Values) -> Counter[tuple[int, int]]:
    """How many restrictions leave so many inputs free, and a tree of such a depth."""
    tables = [values]
    for i in reversed(range(len(values).bit_length() - 1)):
        tables += [half for table in tables for half in _halves(table, i)]
    return Counter((len(table).bit_length() - 1, tree_depth(table)) for table in tables)
