"""Boolean functions of any width whose spectra and restrictions have closed forms.

Each is an AND of equal blocks on disjoint inputs, so a sum over its sets, or over its restrictions,
is a power of one block's generating polynomial. An input is true where it is -1.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import comb
from typing import Any, Literal

from flint import arb, arb_poly, ctx, fmpq, fmpq_poly

from rocheck.search.gates import composed
from rocheck.search.limits import BALL_BITS, EXACT_SERIES_BITS
from rocheck.search.numbers import Ball, Real, bits
from rocheck.search.target import Spend

Scalar = Any
"""flint's fmpq, or its arb where exact numbers would be too long."""


@dataclass(frozen=True)
class Blocks:
    """The AND of `count` blocks, each the odd parity or the OR of the next `width` inputs."""

    kind: Literal["parity", "or"]
    count: int
    width: int

    @property
    def arity(self) -> int:
        return self.count * self.width

    @property
    def recipe(self) -> dict[str, object]:
        return {"outer": "and", "count": self.count, "inner": self.kind, "width": self.width}

    @property
    def bits(self) -> int:
        """Its table, if it has few enough inputs for one."""
        return composed(self.recipe).bits

    def __hash__(self) -> int:
        return self.arity  # as that of a table which equals it

    def depth(self, spend: Spend) -> int:
        return self.arity

    def holds(self, point: int) -> bool:
        if point.bit_count() < self.count:
            return False
        ones = (part.bit_count() for part in self._parts(point))
        return all(n % 2 if self.kind == "parity" else n for n in ones)

    def coefficient(self, members: int) -> Real:
        if members >> self.arity:
            return 0
        touched = [part for part in self._parts(members) if part]
        if self.kind == "parity" and any(part.bit_count() < self.width for part in touched):
            return 0
        miss = self._miss(fmpq(1))
        share = (-miss) ** len(touched) * (1 - miss) ** (self.count - len(touched))
        return int(not members) - 2 * share

    def tail(self, degree: int, spend: Spend) -> Real:
        """The squares of the coefficients above a degree of at least 0."""
        if degree >= self.arity:
            return 0
        return self._spectral(degree, 2, spend, lambda mean, head: 4 * (mean - head))

    def l1(self, degree: int, spend: Spend) -> Real:
        """The sizes of the coefficients up to a degree of at least 0."""
        return self._spectral(
            degree, 1, spend, lambda mean, head: 2 * (head - mean) + abs(1 - 2 * mean)
        )

    def deep(self, p: Real, depth: int, spend: Spend) -> Real:
        """The chance that R_p leaves a decision-tree depth of at least `depth`, which is positive.

        Unless a block turns false, a tree must read every free input of each undecided block.
        """
        if depth > self.arity:
            return 0
        width = self.width

        def compute(free: Scalar) -> Scalar:
            if self.kind == "parity":
                idle = 1 - free
                false = true = idle**width / 2
            else:
                idle = (1 - free) / 2
                false, true = idle**width, 1 - (free + idle) ** width
            left = range(1, min(width + 1, depth))
            block = [true, *(comb(width, n) * free**n * idle ** (width - n) for n in left)]
            return (1 - false) ** self.count - _head(block, self.count, depth)

        return self._computed(compute, p, depth, self.arity * (bits(p) + 1), spend)

    def _parts(self, mask: int) -> list[int]:
        whole = (1 << self.width) - 1
        return [mask >> start & whole for start in range(0, self.arity, self.width)]

    def _miss(self, one: Scalar) -> Scalar:
        """The chance that a block is false, which is also the size of its other coefficients."""
        return (one / 2) ** (1 if self.kind == "parity" else self.width)

    def _spectral(
        self, degree: int, power: int, spend: Spend, finish: Callable[[Scalar, Scalar], Scalar]
    ) -> Real:
        """`finish` gets the AND's mean, and the sum of |coefficient|^power up to the degree."""
        # A parity's sets have all its inputs or none, so its degrees go in steps of its width.
        steps = 1 if self.kind == "parity" else self.width
        length = min(degree, self.arity) // (self.width // steps) + 1

        def compute(one: Scalar) -> Scalar:
            miss = self._miss(one)
            others = (comb(steps, n) * miss**power for n in range(1, min(steps + 1, length)))
            head = _head([(1 - miss) ** power, *others], self.count, length)
            return finish((1 - miss) ** self.count, head)

        return self._computed(compute, 1, length, self.count * steps * power, spend)

    def _computed(
        self, compute: Callable[[Scalar], Scalar], number: Real, terms: int, size: int, spend: Spend
    ) -> Real:
        """On a series of so many terms: exactly if their `size` in bits allows, else in balls."""
        block = 100 + (own := min(terms, self.width)) * (40 + own // 8)
        if not isinstance(number, Ball) and terms * size <= EXACT_SERIES_BITS:
            spend(block + terms * size // 32)
            return compute(fmpq(number))
        spend(block + terms * self.count.bit_length() * 50)
        with ctx.workprec(BALL_BITS):
            return Ball(compute(number.interval if isinstance(number, Ball) else arb(number)))


def _head(coefficients: list[Scalar], exponent: int, length: int) -> Scalar:
    """The sum of the first `length` coefficients of a polynomial's power."""
    base: Any = (arb_poly if isinstance(coefficients[0], arb) else fmpq_poly)(coefficients)
    power = base
    for digit in f"{exponent:b}"[1:]:
        power = (power * power).truncate(length)
        if digit == "1":
            power = (power * base).truncate(length)
    return sum(power.coeffs(), 0 * coefficients[0])
