"""Lemmas on how one recursive function acts on the result of another, as length on append."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import BOOL, Datatype, Sort, is_numeric
from rocheck.kernel.terms import Apply, Name, Symbol, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio

Induct = Callable[[Term, Facts, Portfolio], Theorem | None]


def homomorphisms(goal: Term, portfolio: Portfolio, induct: Induct) -> Iterator[Theorem]:
    """Each is guessed from a few usual laws, checked on examples, and proved by induction."""
    recursions = [symbol for symbol in t.symbols_of(goal) if symbol.measure]
    known = Facts()
    for inner in recursions[::-1]:
        for law in _laws(inner, recursions) if _combines(inner) else _accumulated(inner, goal):
            if law is goal or portfolio.examples.refute(law, []):
                continue
            with portfolio.effort.share(4):
                shown = induct(law, known, portfolio)
            if shown:
                yield (general := kernel.generalize(t.free_names(law), shown))
                known = known.plus(general)


def _accumulated(symbol: Symbol, goal: Term) -> Iterator[Term]:
    """Where the goal starts an accumulator at a number, the induction needs it at any."""
    for call in (p for p in t.subterms(goal) if isinstance(p, Apply) and p.symbol is symbol):
        *others, start = call.arguments
        if others and start in (t.ZERO, t.ONE) and is_numeric(symbol.result):
            *names, last = symbol.parameters
            join = t.ADD if start is t.ZERO else t.TIMES
            yield Apply(
                t.EQUAL,
                Apply(symbol, *names, last),
                Apply(join, last, Apply(symbol, *names, start)),
            )


def _combines(symbol: Symbol) -> bool:
    """Whether it builds a datatype's value from one, and from one thing more."""
    sorts = [name.sort for name in symbol.parameters]
    return isinstance(symbol.result, Datatype) and len(sorts) == 2 and symbol.result in sorts


def _laws(inner: Symbol, recursions: list[Symbol]) -> Iterator[Term]:
    sort = inner.result
    assert isinstance(sort, Datatype)
    a, b = (Name(f"any {at}", name.sort) for at, name in enumerate(inner.parameters))
    joined, is_binary = Apply(inner, a, b), a.sort == b.sort
    if is_binary:
        c = Name("any 2", sort)
        empties = (Apply(case.build) for case in sort.constructors if not case.fields)
        yield from (Apply(t.EQUAL, Apply(inner, a, empty), a) for empty in empties)
        yield Apply(t.EQUAL, Apply(inner, joined, c), Apply(inner, a, Apply(inner, b, c)))
    for outer in (symbol for symbol in recursions if _sorts(symbol) == [sort]):
        parts: list[Term] = [Apply(outer, name) if name.sort == sort else name for name in (a, b)]
        for value in _values(outer, inner, parts, is_binary):
            yield Apply(t.EQUAL, Apply(outer, joined), value)
        if outer.result is BOOL and not is_binary:
            before = Apply(outer, a if a.sort == sort else b)
            yield Apply(t.IMPLIES, before, Apply(outer, joined))


def _values(outer: Symbol, inner: Symbol, parts: list[Term], is_binary: bool) -> Iterator[Term]:
    if outer.result == inner.result and is_binary:
        yield from (Apply(inner, *pair) for pair in (parts, parts[::-1]))
    elif outer.result is BOOL and is_binary:
        yield from (Apply(join, *parts) for join in (t.AND, t.OR))
    elif is_numeric(outer.result):
        if all(is_numeric(part.sort) for part in parts):
            yield from (Apply(join, *parts) for join in (t.ADD, t.TIMES, t.MAX, t.MIN))
        if not is_binary:
            yield Apply(t.ADD, next(part for part in parts if isinstance(part, Apply)), t.ONE)


def _sorts(symbol: Symbol) -> list[Sort]:
    return [name.sort for name in symbol.parameters]
