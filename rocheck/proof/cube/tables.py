"""Truth tables of terms that depend only on a few bits and signs."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import BOOL, is_numeric
from rocheck.kernel.terms import Apply, Number, Term
from rocheck.proof.tactics.words import Words

cube = Words("shifts")

MOST_ATOMS = 6
Value = Fraction | bool

_OPERATIONS: dict[t.Symbol, Callable[..., Any]] = {
    t.ADD: lambda *parts: sum(parts),
    t.TIMES: lambda *parts: prod(parts),
    t.NEGATE: operator.neg,
    t.DIVIDE: lambda top, bottom: top / bottom if bottom else Fraction(0),
    t.POWER: operator.pow,
    t.ABS: abs,
    t.MIN: min,
    t.MAX: max,
    t.EQUAL: operator.eq,
    t.UNEQUAL: operator.ne,
    t.LESS: operator.lt,
    t.AT_MOST: operator.le,
    t.GREATER: operator.gt,
    t.AT_LEAST: operator.ge,
    t.AND: lambda *parts: all(parts),
    t.OR: lambda *parts: any(parts),
    t.NOT: operator.not_,
    t.IMPLIES: lambda given, then: then or not given,
    t.IF: lambda condition, then, otherwise: then if condition else otherwise,
}


def is_sign(term: Term) -> bool:
    return cube.calls(term, "sign_at", "u")


def atoms_of(term: Term) -> list[Term] | None:
    """The statements and signs that a term's value depends on, or None if more is needed."""
    if isinstance(term, Number):
        return []
    if is_sign(term):
        return [term]
    if isinstance(term, Apply) and _is_plain(term):
        inner = [atoms_of(part) for part in term.arguments]
        if None not in inner:
            return list(dict.fromkeys(atom for atoms in inner for atom in atoms or ()))
    return [term] if term.sort is BOOL else None


def _is_plain(term: Apply) -> bool:
    if term.symbol is t.POWER:
        exponent = term.arguments[1]
        return isinstance(exponent, Number) and exponent.value in range(9)
    sorts = [part.sort for part in term.arguments]
    return term.symbol in _OPERATIONS and all(s is BOOL or is_numeric(s) for s in sorts)


def value_of(term: Term, values: Mapping[Term, Value]) -> Any:
    if term in values:
        return values[term]
    if isinstance(term, Number):
        return term.value
    assert isinstance(term, Apply)
    return _OPERATIONS[term.symbol](*(value_of(part, values) for part in term.arguments))


def rows(atoms: Sequence[Term]) -> Iterator[tuple[tuple[bool, ...], dict[Term, Value]]]:
    """Each choice of a bit for each atom, with the atoms' values. A set bit makes a sign -1."""
    for bits in product((False, True), repeat=len(atoms)):
        pairs = zip(atoms, bits, strict=True)
        yield bits, {a: bit if a.sort is BOOL else Fraction(-1 if bit else 1) for a, bit in pairs}


def table(term: Term, atoms: Sequence[Term]) -> dict[tuple[bool, ...], Any]:
    return {bits: value_of(term, values) for bits, values in rows(atoms)}


def as_parity(values: Mapping[tuple[bool, ...], Any]) -> tuple[list[int], Any, Any] | None:
    """The places whose parity alone decides a table, and its values at even and at odd parity."""
    zeros = min(values)
    even = odd = values[zeros]
    places = []
    for place in range(len(zeros)):
        if (value := values[(*zeros[:place], True, *zeros[place + 1 :])]) != even:
            places.append(place)
            odd = value
    for bits, value in values.items():
        if value != (odd if sum(bits[place] for place in places) % 2 else even):
            return None
    return places, even, odd
