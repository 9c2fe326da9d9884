"""The inputs of Boolean functions, with their subsets and restrictions, as bit masks.

The number of inputs is settled when it is first asked for, and then has room for every function
met so far. Closed forms never ask, so they can speak of millions of inputs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import comb
from random import Random

from rocheck.search.carriers import members
from rocheck.search.functions import FunctionValue
from rocheck.search.limits import DRAWN_INPUTS, LISTED_INPUTS, LISTED_VALUES, MOST_INPUTS
from rocheck.search.numbers import Real
from rocheck.search.registry import Carrier, Json, builtin, builtin_sort
from rocheck.search.stops import CannotTell
from rocheck.search.whole_cube import at_all_subsets
from rocheck.search.world import Value, World

Restriction = tuple[int, int]
"""The inputs that are fixed, and those of them that are -1."""

SIZE, _WIDEST = "Input", "the most inputs that a value reads"
_SCATTERED = 24
"""A drawn subset or restriction speaks of no later inputs."""


@builtin("inputs")
def dimension(world: World) -> int:
    if SIZE not in world.sizes:
        world.sizes[SIZE] = world.memo.get(_WIDEST) or min(world.size(SIZE), DRAWN_INPUTS)
    return world.sizes[SIZE]


def room(world: World) -> int:
    """The most inputs that a function of this world can read."""
    return world.sizes.get(SIZE, MOST_INPUTS)


def admit(world: World, arity: int) -> None:
    """Note that a value reads so many inputs, which this world must have."""
    if arity > room(world):
        raise CannotTell
    world.memo[_WIDEST] = max(arity, world.memo.get(_WIDEST, 0))


def elements(mask: int) -> list[int]:
    return [i for i, digit in enumerate(reversed(f"{mask:b}")) if digit == "1"]


def numbered(mask: int) -> list[int]:
    """A subset as it is stored, counting from 1."""
    return [i + 1 for i in elements(mask)]


def from_numbers(data: Json, most: int) -> int:
    if not isinstance(data, list) or not all(type(i) is int and 1 <= i <= most for i in data):
        raise ValueError(data)
    return sum(1 << i - 1 for i in set(data))


def _few(world: World, choices: int) -> bool:
    """Whether it can be listed how each input makes one of so many choices."""
    n = dimension(world)
    return n < LISTED_VALUES.bit_length() and bool(choices**n <= LISTED_VALUES)


@builtin_sort("Input")
class _Inputs(Carrier):
    largest = MOST_INPUTS

    def members(self, world: World) -> Sequence[int] | None:
        return range(n) if (n := dimension(world)) <= LISTED_INPUTS else None

    def sampler(self, world: World, random: Random) -> Callable[[], int]:
        return lambda: random.randrange(dimension(world))

    def encode(self, world: World, value: int) -> Json:
        return value + 1

    def decode(self, world: World, data: Json) -> int:
        return from_numbers([data], dimension(world)).bit_length() - 1


@builtin_sort("Subset")
class _Subsets(Carrier):
    def members(self, world: World) -> Sequence[int] | None:
        return range(1 << dimension(world)) if _few(world, 2) else None

    def counted(self, world: World, function: FunctionValue) -> list[tuple[Value, Real]] | None:
        n = dimension(world)
        cases = at_all_subsets(world, n, function) if n > DRAWN_INPUTS else None
        return cases and [(value, at.bit_count()) for value, at in cases]

    def sampler(self, world: World, random: Random) -> Callable[[], int]:
        return lambda: random.getrandbits(min(dimension(world), _SCATTERED))

    def simpler(self, world: World, value: int) -> Iterator[int]:
        return (value ^ 1 << i for i in elements(value))

    def encode(self, world: World, value: int) -> Json:
        return numbered(value)

    def decode(self, world: World, data: Json) -> int:
        return from_numbers(data, dimension(world))


@builtin_sort("Restriction")
class _Restrictions(Carrier):
    def members(self, world: World) -> Sequence[Restriction] | None:
        if not _few(world, 3):
            return None
        if "restrictions" not in world.memo:
            world.spend(10 * 3 ** (n := dimension(world)))
            states = product(("Free", "Plus", "Minus"), repeat=n)
            world.memo["restrictions"] = [*map(_packed, states)]
        listed: list[Restriction] = world.memo["restrictions"]
        return listed

    def sampler(self, world: World, random: Random) -> Callable[[], Restriction]:
        n = min(dimension(world), _SCATTERED)
        return lambda: _packed(random.choices(("Free", "Plus", "Minus"), k=n))

    def encode(self, world: World, value: Restriction) -> Json:
        return {"plus": numbered(value[0] ^ value[1]), "minus": numbered(value[1])}

    def decode(self, world: World, data: Json) -> Restriction:
        plus, minus = (from_numbers(data[key], dimension(world)) for key in ("plus", "minus"))
        if plus & minus:
            raise ValueError(data)
        return plus | minus, minus


def _packed(states: Sequence[str]) -> Restriction:
    fixed = sum(1 << i for i, state in enumerate(states) if state != "Free")
    return fixed, sum(1 << i for i, state in enumerate(states) if state == "Minus")


def _at_each_input(world: World, function: FunctionValue) -> list[Value]:
    return [*map(function, members(world, function.sort.parameters[0]))]


@builtin("has")
def _has(world: World, subset: int, i: int) -> bool:
    return bool(subset >> i & 1)


@builtin("subset", remember=True)
def _subset(world: World, chosen: FunctionValue) -> int:
    return sum(1 << i for i, inside in enumerate(_at_each_input(world, chosen)) if inside)


@builtin("state")
def _state(world: World, restriction: Restriction, i: int) -> Value:
    fixed, minus = restriction
    return ("Minus" if minus >> i & 1 else "Plus" if fixed >> i & 1 else "Free",)


@builtin("restriction", remember=True)
def _restriction(world: World, state: FunctionValue) -> Restriction:
    return _packed([name for (name,) in _at_each_input(world, state)])


@builtin("binomial", remember=True)
def _binomial(world: World, n: int, k: int) -> int:
    if not 0 <= k <= n:
        return 0
    size = min(min(k, n - k) * n.bit_length(), n)
    world.spend(size // 8 + (size // 1000) ** 2)
    return comb(n, k)
