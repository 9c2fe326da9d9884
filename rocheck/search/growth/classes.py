"""The Boolean functions of a few inputs, one for each class of those that are alike."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from rocheck.search.truth_tables import everywhere

Tables = NDArray[np.int64]

_ALL_UP_TO = 3
"""Inputs up to which only renaming them makes functions alike."""
_CLASSES_UP_TO = 4


@cache
def first_functions(n: int) -> list[int]:
    """Tables of n inputs, of which no two differ just in the order of the inputs.

    The monotone ones come first. With 4 inputs the others are taken up to negations too.

    >>> [len(first_functions(n)) for n in range(1, 6)]
    [4, 12, 80, 251, 210]
    """
    tables = _least(_monotone(n), [*_swaps(n)])
    if n <= _CLASSES_UP_TO:
        every = np.arange(everywhere(n) + 1)
        moves = [*_swaps(n), *(_negations(n) if n > _ALL_UP_TO else ())]
        tables += _least(every, moves)
    return [*dict.fromkeys(tables)]


@cache
def further_functions(n: int) -> list[int]:
    """For a second function, whose inputs cannot be renamed any more."""
    others = range(everywhere(n) + 1) if n <= _ALL_UP_TO else first_functions(n)
    return [*dict.fromkeys([*_monotone(n).tolist(), *others])]


def relatives(bits: int, n: int) -> list[int]:
    """A function's negation, and both of them with the inputs negated or in another order."""
    points = range(1 << n)
    readings = (
        points,
        points[::-1],
        [y ^ 1 for y in points],
        [y >> 1 | y % 2 << n - 1 for y in points],
    )
    moved = [sum((bits >> source & 1) << y for y, source in enumerate(one)) for one in readings]
    return [*dict.fromkeys([*moved, *(table ^ everywhere(n) for table in moved)])][1:]


@cache
def _monotone(n: int) -> Tables:
    """Sorted. Where the last input is true, such a function is true at the same points and more."""
    if not n:
        return np.arange(2)
    high, low = np.meshgrid(_monotone(n - 1), _monotone(n - 1), indexing="ij")
    tables: Tables = (low | high << (1 << n - 1))[low & ~high == 0]
    return tables


def _swaps(n: int) -> Iterator[Callable[[Tables], Tables]]:
    for i in range(n - 1):
        yield _reading([y ^ 3 << i if (y >> i ^ y >> i + 1) & 1 else y for y in range(1 << n)])


def _negations(n: int) -> Iterator[Callable[[Tables], Tables]]:
    yield _reading([y ^ 1 for y in range(1 << n)])
    yield lambda tables: tables ^ everywhere(n)


def _reading(points: list[int]) -> Callable[[Tables], Tables]:
    """The move after which a function has at each point the value that it had at the listed one."""

    def move(tables: Tables) -> Tables:
        moved = np.zeros_like(tables)
        for y, source in enumerate(points):
            moved |= (tables >> source & 1) << y
        return moved

    return move


def _least(tables: Tables, moves: list[Callable[[Tables], Tables]]) -> list[int]:
    """Of sorted tables, the least among those that the moves turn into each other."""
    neighbours = [np.searchsorted(tables, move(tables)) for move in moves]
    least = tables
    while True:
        before = least
        for places in neighbours:
            least = np.minimum(least, least[places])
        if np.array_equal(before, least):
            found: list[int] = tables[tables == least].tolist()
            return found
