"""Symmetric Boolean functions, such as majority, on more inputs than a table can hold."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import comb
from typing import Any

from flint import fmpq, fmpz_poly

from rocheck.search.families import Blocks
from rocheck.search.gates import composed, values_by_count
from rocheck.search.limits import TABLE_INPUTS
from rocheck.search.numbers import Real, power
from rocheck.search.target import Spend
from rocheck.search.truth_tables import TruthTable


@dataclass(frozen=True, eq=False)
class Symmetric:
    """`values[k]` is its value where k inputs are true. It is not constant."""

    values: tuple[bool, ...]
    recipe: Mapping[str, object] | None = field(default=None, repr=False)

    @property
    def arity(self) -> int:
        return len(self.values) - 1

    def __eq__(self, other: Any) -> bool:
        """It equals a closed form of the same function. Tables have fewer inputs."""
        is_symmetric = isinstance(other, Symmetric) or (
            isinstance(other, Blocks) and 1 in (other.count, other.width)
        )
        if not is_symmetric or other.arity != self.arity:
            return False
        return all(other.holds((1 << k) - 1) == value for k, value in enumerate(self.values))

    def __hash__(self) -> int:
        return self.arity

    def holds(self, point: int) -> bool:
        return self.values[(point % (1 << self.arity)).bit_count()]

    def coefficient(self, members: int) -> Real:
        return 0 if members >> self.arity else self._levels[members.bit_count()]

    def tail(self, degree: int, spend: Spend) -> Real:
        return sum(comb(self.arity, k) * c * c for k, c in enumerate(self._levels) if k > degree)

    def l1(self, degree: int, spend: Spend) -> Real:
        return sum(comb(self.arity, k) * abs(c) for k, c in enumerate(self._levels) if k <= degree)

    def depth(self, spend: Spend) -> int:
        """An adversary can keep both counts next to a change of value possible until the end."""
        return self.arity

    def deep(self, p: Real, depth: int, spend: Spend) -> Real:
        n = self.arity
        spend(10 * n * n)
        return sum(
            power(p, free)
            * power((1 - p) * fmpq(1, 2), n - free)
            * comb(n, free)
            * sum(
                comb(n - free, true)
                for true in range(n - free + 1)
                if len(set(self.values[true : true + free + 1])) > 1
            )
            for free in range(depth, n + 1)
        )

    @cached_property
    def _levels(self) -> list[Real]:
        """The coefficient of a set of each size, by Krawtchouk's polynomials."""
        n, levels = self.arity, []
        for k in range(n + 1):
            counts = (fmpz_poly([1, -1]) ** k * fmpz_poly([1, 1]) ** (n - k)).coeffs()
            total = sum(-a if true else a for a, true in zip(counts, self.values, strict=True))
            levels.append(fmpq(total, 1 << n))
        return levels


def by_counts(
    values: tuple[bool, ...], recipe: Mapping[str, object] | None = None
) -> Symmetric | TruthTable:
    return Symmetric(values, recipe) if len(set(values)) > 1 else TruthTable(0, int(values[0]))


def named_function(recipe: Mapping[str, Any]) -> Symmetric | TruthTable:
    """What `gates.composed` gives, or else one symmetric gate over more inputs."""
    is_wide = recipe["count"] > TABLE_INPUTS
    return by_counts(values_by_count(recipe), recipe) if is_wide else composed(recipe)
