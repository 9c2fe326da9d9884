"""Boolean functions to try: the named ones and their compositions, and tables of any kind."""

from __future__ import annotations

from random import Random

from rocheck.search.counting import Symmetric, named_function
from rocheck.search.gates import GATES, SYMMETRIC_GATES
from rocheck.search.growth.settings import FAMILY, Key, Settings
from rocheck.search.limits import SMALL_INPUTS, TABLE_INPUTS
from rocheck.search.stops import CannotTell
from rocheck.search.truth_tables import (
    TruthTable,
    by_count,
    everywhere,
    input_tables,
    truth_table,
    widened,
)

_COMPOSITIONS = (
    *(("or", "and", width) for width in (2, 3, 4)),
    ("parity", "and", 2),
    ("parity", "majority", 3),
    ("majority", "majority", 3),
    ("majority", "parity", 2),
    ("unequal", "unequal", 3),
    ("and", "or", 2),
    ("and", "or", 3),
    ("and", "parity", 2),
    ("sorted", "sorted", 4),
)
_FAMILIES: tuple[tuple[str, str, int] | str, ...] = (
    *((gate, "", 1) for gate in GATES),
    *_COMPOSITIONS,
    "symmetric",
    "random",
    "free",
)
_MOST_RANDOM = 12
"""Inputs of a random table, which is slow to transform and long to store."""
_WITH_PARAMETER = ("at least", "exactly", "weighted")


def is_symmetric(settings: Settings, key: Key) -> bool:
    """Whether the function is one symmetric gate, and so needs no table."""
    family = settings.choice((*key, FAMILY), _FAMILIES)
    return family in [(gate, "", 1) for gate in SYMMETRIC_GATES]


def function_of(settings: Settings, key: Key, n: int) -> TruthTable | Symmetric:
    family = settings.choice((*key, FAMILY), _FAMILIES)
    if n > TABLE_INPUTS and not is_symmetric(settings, key):
        raise CannotTell
    if isinstance(family, str):
        return truth_table(n, _unnamed(settings, key, n, family))
    outer, inner, width = family
    reads = settings.choice((*key, "reads"), (n, n - 1, n // 2, 1), favour_first=True)
    recipe: dict[str, object] = {"outer": outer, "count": max(reads, 1)}
    if inner and reads >= 2 * width:
        recipe |= {"count": reads // width, "inner": inner, "width": width}
    elif outer == "majority" and reads > 2:
        recipe["count"] = reads - 1 + reads % 2  # an odd number has no ties
    if outer in _WITH_PARAMETER:
        shift = settings.choice((*key, "k"), (0, 1, -1, 2, -2, -3, -4, -5, -6))
        recipe["k"] = max(min(reads // 2 + shift, reads), 1)
    if settings.choice((*key, "negated"), (False, True), favour_first=True):
        recipe["negated"] = True
    return named_function(recipe)


def on_later_inputs(function: TruthTable | Symmetric, skipped: int) -> TruthTable:
    """The same function, of the inputs that follow so many others."""
    points = range(1 << function.arity)
    bits = sum(everywhere(skipped) << (y << skipped) for y in points if function.holds(y))
    return truth_table(function.arity + skipped, bits)


def _unnamed(settings: Settings, key: Key, n: int, kind: str) -> int:
    def some_of(tables: list[int]) -> int:
        chosen = (settings.choice((*key, kind, at), (0, 1)) for at in range(len(tables)))
        return sum(table for table, is_chosen in zip(tables, chosen, strict=True) if is_chosen)

    if kind == "symmetric":
        return some_of(by_count(input_tables(n), everywhere(n)))
    if kind == "free":
        few = min(n, SMALL_INPUTS)
        return widened(some_of([1 << point for point in range(1 << few)]), few, n)
    random = Random(settings.choice((*key, "seed"), range(6)) + 6 * n)
    bits = random.getrandbits(1 << (few := min(n, _MOST_RANDOM)))
    for _ in range(settings.choice((*key, "thinned"), (0, 1, 3), favour_first=True)):
        bits &= random.getrandbits(1 << few)
    return widened(bits, few, n)
