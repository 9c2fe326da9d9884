"""What a term is evaluated in: the formula, the sizes of generic sorts, and a budget."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Literal

from rocheck.search.stops import CannotTell, OutOfWork
from rocheck.search.target import Target

Value = Any
"""A bool, a number, an index into a finite sort, a function, or a datatype's (name, *fields)."""
Precision = Literal["rough", "fine", "exact"]
"""Short of `exact`, long numbers and long sums are enclosed in balls. What is decided is still
certain, and it is found sooner, but less can be decided."""


@dataclass(slots=True)
class Budget:
    """Units of work, so that a busy machine finds the same as an idle one."""

    left: int

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise OutOfWork


def no_formula() -> Target:
    """For a world in which f has no value."""
    raise CannotTell


class World:
    """The formula and the sizes are chosen when first asked for, so unused ones never show."""

    def __init__(
        self,
        budget: Budget,
        make_target: Callable[[], Target],
        sizes: Mapping[str, int] | None = None,
        make_size: Callable[[str], int] = lambda name: 1,
    ) -> None:
        self.budget, self.spend = budget, budget.spend
        self.sizes = dict(sizes or {})
        self.memo: dict[object, Value] = {}
        self._make_target, self._make_size = make_target, make_size
        self.real_variables = False
        """Whether an assignment may give each variable any value from 0 to 1."""
        self.precision: Precision = "exact"
        self.frames = 0
        """About how many of Python's frames the open calls of definitions take."""
        self.luck: Random | None = None
        """Set only while a case is being made up, for the random choices in a spec's trials."""

    @cached_property
    def target(self) -> Target:
        target = self._make_target()
        self.spend(40 * len(target.nodes))
        return target

    @property
    def rounds(self) -> bool:
        return self.precision != "exact"

    @property
    def has_target(self) -> bool:
        return "target" in vars(self)

    def size(self, name: str) -> int:
        """The size, from 1 up, that goes by this name: that of a generic sort, for one."""
        if name not in self.sizes:
            self.sizes[name] = self._make_size(name)
        return self.sizes[name]

    def scale(self) -> int:
        """A fresh size for one value, which grows as a search goes on."""
        return self._make_size("")

    def random(self) -> Random:
        if self.luck is None:
            raise CannotTell
        return self.luck

    def with_target(self, target: Target) -> World:
        other = World(self.budget, lambda: target, self.sizes, self._make_size)
        other.luck, other.target = self.luck, target
        other.real_variables, other.precision = self.real_variables, self.precision
        self.spend(40 * len(target.nodes))
        return other
