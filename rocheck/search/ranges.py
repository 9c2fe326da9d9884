"""Reading the range of a quantified name from its guards, as in `1 <= t and t <= k implies ...`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rocheck.kernel.sorts import INT, Arrow, Sort
from rocheck.kernel.terms import (
    AND,
    AT_LEAST,
    AT_MOST,
    EQUAL,
    GREATER,
    IMPLIES,
    LESS,
    Apply,
    Quantified,
    Term,
)


@dataclass(frozen=True)
class Range:
    """Outside it the body says nothing new: it holds under `forall`, and fails under `exists`."""

    only: Term | None
    lows: tuple[Term, ...]
    highs: tuple[Term, ...]


def conjuncts(term: Term) -> list[Term]:
    if isinstance(term, Apply) and term.symbol is AND:
        return [part for argument in term.arguments for part in conjuncts(argument)]
    return [term]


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
    guards = conjuncts(body) if kind == "exists" else []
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
