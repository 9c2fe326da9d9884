"""Split sums over events into the cells that the events cut out, as a Venn diagram does."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL
from rocheck.kernel.terms import ONE, ZERO, Apply, Term
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain
from rocheck.proof.tactics.hunches import Hunch
from rocheck.proof.tactics.ring import (
    Poly,
    atom,
    constant,
    is_indicator,
    poly,
)
from rocheck.proof.tactics.steps import put_for

_EVENTS = 4
_CONNECTIVES = (t.AND, t.OR, t.NOT, t.IMPLIES, t.EQUAL, t.UNEQUAL)


def cells(bench: Bench, domain: Domain) -> list[Hunch]:
    """That no cell has a negative weight, and that each event is the cells in it."""
    summands = [bench.summand(total) for total in bench.sums(domain)]
    flags = list(dict.fromkeys(filter(is_indicator, (f for s in summands for f in s.atoms))))
    events = list(dict.fromkeys(e for flag in flags for e in _events(t.parts_of(flag)[0])))
    if not 2 <= len(events) <= _EVENTS:
        return []
    truths = [
        dict(zip(events, row, strict=True))
        for row in product((t.TRUE, t.FALSE), repeat=len(events))
    ]
    hunches = []
    for summand in summands:
        weight = summand.replaced({flag: constant(1) for flag in flags})
        parts = [weight * _cell(truth) for truth in truths]
        within = Poly()
        for truth in truths:
            within += _cell(truth) * poly(_given(summand.term(), truth))
        hunches.append(bench.same(domain, summand, within))
        hunches.append(bench.same(domain, weight, sum(parts, Poly())))
        hunches += [bench.unsigned(domain, part) for part in parts]
    return hunches


def _events(condition: Term) -> Iterator[Term]:
    match condition:
        case Apply(symbol, parts) if symbol in _CONNECTIVES and all(p.sort is BOOL for p in parts):
            for part in parts:
                yield from _events(part)
        case _:
            yield condition


def _cell(truth: dict[Term, Apply]) -> Poly:
    literals = (event if value is t.TRUE else Apply(t.NOT, event) for event, value in truth.items())
    return atom(Apply(t.IF, Apply(t.AND, *literals), ONE, ZERO))


def _given(term: Term, truth: dict[Term, Apply]) -> Term:
    for event, value in truth.items():
        term = put_for(term, event, value)
    term = simplify(term)
    for false in (Apply(t.EQUAL, t.TRUE, t.FALSE), Apply(t.EQUAL, t.FALSE, t.TRUE)):
        term = put_for(term, false, t.FALSE)
    return simplify(term)
