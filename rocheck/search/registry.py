"""Where built-in functions and sorts get their meaning.

To add some, declare them in a spec and put one module in `vocabulary/`:

    @builtin("binomial")
    def _binomial(world: World, n: int, k: int) -> int:
        world.spend(k)
        return math.comb(n, k)

A function gets the world and its arguments' values, and calls a function-valued argument as
`e(value)`. It spends about a unit for each 0.2 µs, raises CannotTell rather than guess, and imports
heavy libraries inside itself. `requires` is checked before it is called.
"""

from __future__ import annotations

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from random import Random
from typing import Any, TypeVar

from rocheck.search import vocabulary
from rocheck.search.limits import MOST_MEMBERS
from rocheck.search.world import Value, World

Json = Any
Meaning = TypeVar("Meaning", bound=Callable[..., Value])
CarrierClass = TypeVar("CarrierClass", bound="type[Carrier]")


@dataclass(frozen=True)
class Builtin:
    compute: Callable[..., Value]
    remember: bool


class Carrier(ABC):
    """The values of one sort. They must be hashable, and equal just when they mean the same."""

    largest = MOST_MEMBERS
    """The most members that a stored case may give it."""

    def members(self, world: World) -> Sequence[Value] | None:
        """All values, simplest first, or None if there are too many."""
        return None

    def counted(self, world: World, function: Value) -> list[tuple[Value, Value]] | None:
        """A function's values, each with the number of members that give it.

        None, unless there is a quicker way to these than through the members one by one.
        """
        return None

    def sampler(self, world: World, random: Random) -> Callable[[], Value]:
        """A source of random values that are alike, such as the entries of one table."""
        members = self.members(world)
        assert members
        return lambda: random.choice(members)

    def plain(self, world: World) -> Value:
        """The value to use where it does not matter."""
        members = self.members(world)
        return members[0] if members else self.sampler(world, Random(0))()

    def simpler(self, world: World, value: Value) -> Iterable[Value]:
        """Values that are easier to read than this one, the easiest first."""
        return ()

    @abstractmethod
    def encode(self, world: World, value: Value) -> Json:
        """The value as a counterexample stores and shows it."""

    @abstractmethod
    def decode(self, world: World, data: Json) -> Value:
        """The inverse of `encode`. On other data it raises one of MISFITS."""


MISFITS = (ValueError, TypeError, LookupError, AttributeError)
_BUILTINS: dict[str, Builtin] = {}
_CARRIERS: dict[str, Carrier] = {}


def builtin(name: str, *, remember: bool = False) -> Callable[[Meaning], Meaning]:
    """Give `builtin def name` its meaning. A costly one should `remember` its results."""

    def register(compute: Meaning) -> Meaning:
        assert name not in _BUILTINS, f"{name} has two meanings"
        _BUILTINS[name] = Builtin(compute, remember)
        return compute

    return register


def builtin_sort(name: str) -> Callable[[CarrierClass], CarrierClass]:
    """Give a built-in sort its values."""

    def register(carrier: CarrierClass) -> CarrierClass:
        _CARRIERS[name] = carrier()
        return carrier

    return register


def find_builtin(name: str) -> Builtin | None:
    _load_vocabulary()
    return _BUILTINS.get(name)


def find_carrier(name: str) -> Carrier | None:
    _load_vocabulary()
    return _CARRIERS.get(name)


@cache
def _load_vocabulary() -> None:
    for module in pkgutil.iter_modules(vocabulary.__path__):
        import_module(f"{vocabulary.__name__}.{module.name}")
