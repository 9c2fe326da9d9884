"""Instances of universal facts at the terms of a goal, for engines that see no quantifiers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import TYPE_CHECKING

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, accepts, is_numeric
from rocheck.kernel.terms import Apply, Call, Kind, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.ring import poly

if TYPE_CHECKING:
    from rocheck.proof.tactics.portfolio import Portfolio

_PER_FACT = 12


def grounded(
    facts: Facts, terms: Sequence[Term], portfolio: Portfolio, points: Sequence[Term] = ()
) -> Facts:
    """The facts, with their instances at what these terms speak of, and at these points."""
    parts = t.subterms(*(simplify(term, facts.unfolded) for term in terms))
    seen = [part for part in parts if not bound_names(part)]
    waiting = list(facts.active)
    while waiting:
        fact = waiting.pop(0)
        for values in _choices(fact.statement, seen, points, facts):
            instance = relieved(kernel.specialize(fact, values), facts, portfolio)
            if instance.statement not in facts.known:
                count = len(facts.active)
                facts = facts.plus(instance)
                waiting += facts.active[count:]
    return facts


def relieved(theorem: Theorem, facts: Facts, portfolio: Portfolio) -> Theorem:
    """An implication without those premises that plainly hold, such as the ends of a range."""
    while isinstance(theorem.statement, Apply) and theorem.statement.symbol is t.IMPLIES:
        premise = theorem.statement.arguments[0]
        shown = facts.known.get(premise)
        is_plain = all(name.sort is INT for name in premise.free) or _is_about_integers(premise)
        if not shown and is_plain:
            shown = portfolio.briefly(premise, about_integers(facts), "arithmetic")
        if not shown:
            break
        theorem = kernel.modus_ponens(theorem, shown)
    return theorem


def about_integers(facts: Facts) -> Facts:
    """Those that speak of whole numbers alone, from which the ends of ranges are compared."""
    plain = (fact for fact in facts.active if _is_about_integers(fact.statement))
    return Facts(unfolded=facts.unfolded).plus(*plain)


def _is_about_integers(term: Term) -> bool:
    if isinstance(term, Call | Name):
        return term.sort is INT
    is_binder = isinstance(term, Quantified | t.Function)
    return not is_binder and all(map(_is_about_integers, t.parts_of(term)))


def _choices(
    statement: Term, seen: Sequence[Term], points: Sequence[Term], facts: Facts
) -> Iterator[tuple[Term, ...]]:
    if isinstance(statement, Quantified) and statement.kind == "forall":
        body = t.subterms(simplify(statement.body, facts.unfolded))
        choices = [
            dict.fromkeys([*(p for p in points if p.sort == name.sort), *_values(name, body, seen)])
            for name in statement.names
        ]
        yield from islice(product(*choices), _PER_FACT)


def _values(name: Name, body: Sequence[Term], seen: Sequence[Term]) -> Iterator[Term]:
    if not is_numeric(name.sort):
        yield from (term for term in seen if term.sort == name.sort and name.sort.finite)
        if name.sort.finite:
            return
    for pattern in (part for part in body if name in part.free and _head(part)):
        for term in (term for term in seen if _head(term) is _head(pattern)):
            for wanted, found in zip(t.parts_of(pattern), t.parts_of(term), strict=True):
                value: Term | None = found if wanted is name else None
                if not value and name in wanted.free and name.sort is wanted.sort is INT:
                    solved = (poly(wanted) - poly(found)).solved_for(name)
                    value = None if solved is None else simplify(solved.term())
                if value and name not in bound_names(value) and accepts(name.sort, value.sort, {}):
                    yield value


def _head(term: Term) -> object:
    if isinstance(term, Call):
        return term.function
    return (
        term.symbol if isinstance(term, Apply) and term.symbol.kind is not Kind.OPERATOR else None
    )
