"""The usual Boolean functions by name, alone or as one gate over equal gates: majority, tribes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from itertools import pairwise
from operator import and_, or_, xor
from typing import Any

from rocheck.search.limits import LISTED_INPUTS, TABLE_INPUTS
from rocheck.search.truth_tables import TruthTable, by_count, everywhere, input_tables, truth_table

Gate = Callable[[Sequence[int], int, int], int]
"""From the tables of its inputs, the table of the constant true, and a parameter k."""


SYMMETRIC_GATES: dict[str, Callable[[int, int, int], bool]] = {
    "majority": lambda true, n, k: 2 * true > n,
    "or": lambda true, n, k: true > 0,
    "and": lambda true, n, k: true == n,
    "parity": lambda true, n, k: true % 2 == 1,
    "unequal": lambda true, n, k: 0 < true < n,
    "at least": lambda true, n, k: true >= k,
    "exactly": lambda true, n, k: true == k,
    "mod 3": lambda true, n, k: true % 3 == 0,
    "mod 4": lambda true, n, k: true % 4 > 1,
}
"""The symmetric gates, by the number of true inputs."""


def _symmetric(name: str) -> Gate:
    def gate(inputs: Sequence[int], whole: int, k: int) -> int:
        counts = enumerate(by_count(inputs, whole))
        return sum(table for true, table in counts if SYMMETRIC_GATES[name](true, len(inputs), k))

    return gate


def _address(inputs: Sequence[int], whole: int, k: int) -> int:
    """The first inputs are the binary digits of a place among the others."""
    digits = max(d for d in range(len(inputs)) if d + (1 << d) <= len(inputs))
    choices = list(inputs[digits : digits + (1 << digits)])
    for digit in inputs[:digits]:
        choices = [a ^ (a ^ b) & digit for a, b in zip(choices[::2], choices[1::2], strict=True)]
    return choices[0]


def _tree(inputs: Sequence[int], whole: int, k: int) -> int:
    """An input without two successors gives the answer."""
    tables = list(inputs)
    for place in reversed(range((len(inputs) - 1) // 2)):
        false, true = tables[2 * place + 1 : 2 * place + 3]
        tables[place] = false ^ (false ^ true) & inputs[place]
    return tables[0]


def _alternating(inputs: Sequence[int], whole: int, k: int) -> int:
    table = inputs[-1]
    for place in reversed(range(len(inputs) - 1)):
        table = inputs[place] & table if place % 2 else inputs[place] | table
    return table


def _weighted(inputs: Sequence[int], whole: int, k: int) -> int:
    return _symmetric("majority")([*inputs, *[inputs[0]] * k], whole, k)


def _sorted(inputs: Sequence[int], whole: int, k: int) -> int:
    changes = [a ^ b for a, b in pairwise(inputs)]
    return sum(by_count(changes, whole)[:2])


GATES: dict[str, tuple[Gate, str]] = {
    "majority": (_symmetric("majority"), "the majority of {}"),
    "or": (lambda inputs, whole, k: reduce(or_, inputs), "one OR of {}"),
    "and": (lambda inputs, whole, k: reduce(and_, inputs), "one AND of {}"),
    "parity": (lambda inputs, whole, k: reduce(xor, inputs), "the parity of {}"),
    "unequal": (_symmetric("unequal"), "true unless all agree, of {}"),
    "at least": (_symmetric("at least"), "true if at least {k} are, of {}"),
    "exactly": (_symmetric("exactly"), "true if exactly {k} are, of {}"),
    "mod 3": (_symmetric("mod 3"), "true if a multiple of 3 are, of {}"),
    "mod 4": (_symmetric("mod 4"), "true if 2 or 3 mod 4 are, of {}"),
    "weighted": (_weighted, "the majority, with {k} more votes for the first, of {}"),
    "address": (_address, "the address function of {}"),
    "alternating": (_alternating, "y1 OR (y2 AND (y3 OR ...)) of {}"),
    "tree": (_tree, "the decision tree that asks input 2k or 2k + 1 after input k, of {}"),
    "sorted": (_sorted, "true if they are sorted either way, of {}"),
}
"""Each with the words for it."""


def composed(recipe: Mapping[str, Any]) -> TruthTable:
    """An `outer` gate over `count` inputs, or over so many `inner` gates of `width` inputs each."""
    count, width, k = recipe["count"], recipe.get("width", 1), recipe.get("k", 0)
    if not all(type(number) is int for number in (count, width, k)):
        raise TypeError(recipe)
    if min(count, width) < 1 or not 0 <= k <= TABLE_INPUTS or (n := count * width) > TABLE_INPUTS:
        raise ValueError(recipe)
    inputs, whole = input_tables(n), everywhere(n)
    outer, inner = GATES[recipe["outer"]][0], GATES[recipe.get("inner", "or")][0]
    blocks = [inner(inputs[start : start + width], whole, k) for start in range(0, n, width)]
    bits = outer(blocks, whole, k)
    return truth_table(n, whole ^ bits if recipe.get("negated") else bits, recipe)


def values_by_count(recipe: Mapping[str, Any]) -> tuple[bool, ...]:
    """Of one symmetric gate: its value for each number of true inputs."""
    count, k = recipe["count"], recipe.get("k", 0)
    if not (type(count) is type(k) is int and 0 < count <= LISTED_INPUTS) or "inner" in recipe:
        raise ValueError(recipe)
    accepts, negated = SYMMETRIC_GATES[recipe["outer"]], bool(recipe.get("negated"))
    return tuple(accepts(true, count, k) != negated for true in range(count + 1))


def in_words(recipe: Mapping[str, Any]) -> str:
    """
    >>> in_words({"outer": "or", "count": 4, "inner": "and", "width": 3})
    'one OR of 4 blocks, each one AND of 3 inputs of its own'
    """
    k, count = recipe.get("k", 0), recipe["count"]
    parts = f"{count:,} input{'s' if count > 1 else ''}"
    if recipe.get("width", 1) > 1:
        inner = GATES[recipe["inner"]][1].format(f"{recipe['width']:,} inputs", k=k)
        if count == 1:
            return inner
        parts = f"{count:,} blocks, each {inner} of its own"
    words = GATES[recipe["outer"]][1].format(parts, k=k)
    return f"the negation of {words}" if recipe.get("negated") else words
