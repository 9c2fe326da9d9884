"""Reading the range of a quantified name from its guards, as in `1 <= t and t <= k implies ...`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rocheck.kernel.sorts import INT, Arrow, Sort
from rocheck.kernel.substitution import constant_value
from rocheck.kernel.terms import (
    ADD,
    AT_LEAST,
    AT_MOST,
    EQUAL,
    GREATER,
    IMPLIES,
    LESS,
    UNEQUAL,
    Apply,
    Call,
    Function,
    Name,
    Quantified,
    Term,
    conjuncts,
    parts_of,
)

_ORDERS = (LESS, AT_MOST, GREATER, AT_LEAST, EQUAL, UNEQUAL)


@dataclass(frozen=True)
class Range:
    """Outside it the body says nothing new: it holds under `forall`, and fails under `exists`."""

    only: Term | None
    lows: tuple[Term, ...]
    highs: tuple[Term, ...]


def range_of(term: Quantified) -> Range:
    """What the guards say of the first name, in terms of names from outside."""
    name, inner = term.names[0], set(term.names)
    order = list(_order(term.kind, term.body))

    def beyond(edges: list[tuple[Term, Term]]) -> tuple[Term, ...]:
        found: list[Term] = [name]
        for near in found:
            if near in inner:
                found += [far for start, far in edges if start is near and far not in found]
        return tuple(far for far in found if far.free.isdisjoint(inner))

    lows, highs = beyond([(b, a) for a, b in order]), beyond(order)
    only = next((low for low in lows if low in highs), None)
    return Range(only, lows, highs) if name.sort is INT else Range(only, (), ())


def is_exhaustive(term: Quantified) -> bool:
    """Whether brute force can run through every case of this quantifier."""
    for place, name in enumerate(term.names):
        known = range_of(Quantified(term.kind, term.names[place:], term.body))
        if not (_is_finite(name.sort) or known.only or (known.lows and known.highs)):
            return False
    return True


def _is_finite(sort: Sort) -> bool:
    if isinstance(sort, Arrow):
        return all(part.finite for part in (*sort.parameters, sort.result))
    return sort.finite


def _order(kind: str, body: Term) -> Iterator[tuple[Term, Term]]:
    """Pairs (a, b) for which a guard says a <= b. An equation of any sort gives both."""
    guards = list(conjuncts(body)) if kind == "exists" else []
    while kind == "forall" and isinstance(body, Apply) and body.symbol is IMPLIES:
        guards += conjuncts(body.arguments[0])
        body = body.arguments[1]
    for guard in guards:
        if isinstance(guard, Apply) and len(guard.arguments) == 2:
            left, right = guard.arguments
            if guard.symbol in (LESS, AT_MOST, EQUAL):
                yield left, right
            if guard.symbol in (GREATER, AT_LEAST, EQUAL):
                yield right, left


@dataclass(frozen=True)
class Sequences:
    """All that a body does with an integer name: look up tables at it, and compare it."""

    tables: tuple[Name, ...]
    limits: tuple[Term, ...]
    """What it is compared with."""
    reach: int
    """The most that is added to it, or taken from it."""


def sequences_in(term: Quantified) -> Sequences | None:
    """None if the first name is used in any other way.

    Where the tables are constant outside their entries, such a body changes only near those
    entries and the limits. So a few integers stand for all.
    """
    name = term.names[0]
    tables: list[Name] = []
    limits: list[Term] = []
    offsets = [0]

    def is_name(part: Term) -> bool:
        start, offset = shifted(part)
        offsets.append(abs(offset))
        return start is name

    def fits(part: Term) -> bool:
        match part:
            case Quantified(names=names) | Function(names=names) if outer.intersection(names):
                return False
            case _ if name not in part.free:
                return True
            case Call(Name() as table, (place,)) if table in term.free and is_name(place):
                tables.append(table)
                return True
            case Apply(symbol, sides) if symbol in _ORDERS:
                for own, limit in (sides, sides[::-1]):
                    if is_name(own) and limit.free <= term.free:
                        limits.append(limit)
                        return True
        return part is not name and all(map(fits, parts_of(part)))

    outer = term.free | {name}
    if name.sort is INT and fits(term.body) and tables:
        return Sequences(tuple(tables), tuple(limits), max(offsets))
    return None


def shifted(term: Term) -> tuple[Term, int]:
    """The a and the k of a + k, for a whole number k."""
    if isinstance(term, Apply) and term.symbol is ADD and len(term.arguments) == 2:
        for start, rest in (term.arguments, term.arguments[::-1]):
            if (offset := constant_value(rest)) is not None and offset.denominator == 1:
                return start, int(offset)
    return term, 0
