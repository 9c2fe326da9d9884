"""Go through the values of a whole number that the facts bound on both sides."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil, floor, inf
from typing import TYPE_CHECKING

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT
from rocheck.kernel.terms import Apply, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers
from rocheck.proof.tactics.ring import comparisons
from rocheck.proof.tactics.steps import at_value, in_both_cases

if TYPE_CHECKING:
    from rocheck.proof.tactics.portfolio import Portfolio

_VALUES = 100


def at_only_value(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    for name, low, high in _ranges(goal, facts):
        if low == high:
            return _from(name, low, high, goal, facts, portfolio)
    return None


def by_values(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    for name, low, high in _ranges(goal, facts) if not portfolio.depth else ():
        if 0 < high - low < _VALUES:
            return _from(name, low, high, goal, facts, portfolio)
    return None


def _from(
    name: Name, low: int, high: int, goal: Term, facts: Facts, portfolio: Portfolio
) -> Theorem | None:
    def first(goal: Term, facts: Facts) -> Theorem | None:
        equation = Apply(t.EQUAL, name, Number(low))
        shown = portfolio.briefly(equation, about_integers(facts), "linear")
        return shown and at_value(shown, goal, facts, portfolio.part)

    def others(goal: Term, facts: Facts) -> Theorem | None:
        return _from(name, low + 1, high, goal, facts, portfolio)

    if low == high:
        return first(goal, facts)
    return in_both_cases(Apply(t.AT_MOST, name, Number(low)), goal, facts, first, others)


def _ranges(goal: Term, facts: Facts) -> Iterator[tuple[Name, int, int]]:
    names = [name for name in t.free_names(goal) if name.sort is INT]
    stated = [fact.statement for fact in about_integers(facts).active] if names else []
    known = [found for term in stated for found in comparisons(simplify(term, facts.unfolded))]
    for name in names:
        low, high = -inf, inf
        for found in (found for found in known if found.gap.atoms == [name]):
            if (edge := found.gap.solved_for(name)) is None or edge.value is None:
                continue
            rises, strict = dict(found.gap.terms)[((name, 1),)] > 0, found.relation is t.GREATER
            if rises or found.relation is t.EQUAL:
                low = max(low, floor(edge.value) + 1 if strict else ceil(edge.value))
            if not rises or found.relation is t.EQUAL:
                high = min(high, ceil(edge.value) - 1 if strict else floor(edge.value))
        if -inf < low <= high < inf:
            yield name, int(low), int(high)
