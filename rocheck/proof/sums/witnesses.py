"""Quantifiers as counts: something exists just where its witnesses number at least 1."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL
from rocheck.kernel.substitution import body_at
from rocheck.kernel.terms import ONE, ZERO, Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.domains import Domain
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.steps import new_names

_COUNTING = ("sum.count", "count.none")


def union_bound(
    event: Term, facts: Facts, portfolio: Portfolio, around: Sequence[Term] = ()
) -> tuple[Term, Theorem] | None:
    """The number of witnesses of an `exists`, or of exceptions to a `forall`, with its bound."""
    if not isinstance(event, Quantified) or len(event.names) != 1:
        return None
    (index,) = new_names(event.names, facts, event, *around)
    if not (found := _opened(event, index)):
        return None
    domain, condition = found
    if event.kind == "forall":
        is_denial = isinstance(condition, Apply) and condition.symbol is t.NOT
        condition = t.parts_of(condition)[0] if is_denial else Apply(t.NOT, condition)
    values = (*domain.ends, Function((index,), condition, BOOL))
    bound = kernel.specialize(portfolio.lemma(f"{domain.family}.some"), values)
    return domain.total(index, Apply(t.IF, condition, ONE, ZERO)), bound


def counts_of_witnesses(terms: Sequence[Term], portfolio: Portfolio) -> Iterator[Theorem]:
    """Where the terms both count something and ask whether it exists: that it is 0 if not."""
    parts = [part for part in t.subterms(*terms) if not bound_names(part)]
    for event in parts:
        if isinstance(event, Quantified) and event.kind == "exists" and len(event.names) == 1:
            if not (name := event.names[0]).sort.finite:
                continue
            count = Domain("sum", name.sort).total(name, Apply(t.IF, event.body, ONE, ZERO))
            if simplify(count) in parts:
                values = (Function(event.names, event.body, BOOL),)
                laws = (kernel.specialize(portfolio.lemma(id_), values) for id_ in _COUNTING)
                none = Apply(t.OR, event, Apply(t.EQUAL, count, ZERO))
                yield from filter(None, [portfolio.briefly(none, Facts().plus(*laws))])


def _opened(event: Quantified, index: Name) -> tuple[Domain, Term] | None:
    """The finite set or range that a quantifier runs over, and what it says of a member."""
    body = body_at(event, index)
    if index.sort.finite:
        return Domain("sum", index.sort), body
    is_guarded = isinstance(body, Apply) and body.symbol is t.IMPLIES
    if event.kind == "forall" and not is_guarded:
        return None
    guard, rest = t.parts_of(body) if event.kind == "forall" else (body, None)
    match t.conjuncts(guard):
        case [Apply(t.AT_MOST, (low, one)), Apply(t.AT_MOST, (other, high)), *more] if (
            one is other is index
        ):
            said = t.implication(*more, rest) if rest else t.conjunction(*more)
            return Domain("range", index.sort, (low, high)), said
    return None
