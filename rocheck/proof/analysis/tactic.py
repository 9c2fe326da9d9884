"""The way in: which goals belong to real analysis, and which facts bear on them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rocheck.kernel import terms as t
from rocheck.kernel.reals.intervals import comparison
from rocheck.kernel.simplify import simplify
from rocheck.kernel.terms import Quantified, Symbol, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.instances import calls_in, instances
from rocheck.proof.analysis.laws import plain_laws
from rocheck.proof.analysis.shapes import is_special, leaves, specials, whole_exponent, within
from rocheck.proof.analysis.solving import Solver, Spent
from rocheck.proof.analysis.steps import conjuncts, restated, simplified
from rocheck.proof.tactics.facts import Facts

if TYPE_CHECKING:
    from rocheck.proof.tactics.portfolio import Portfolio


_FACTS = 60


def attempt(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    stated = [goal, *(fact.statement for fact in facts.active)]
    symbols = {symbol for term in stated for symbol in t.symbols_of(term)}
    unfolded = facts.unfolded | {s for s in symbols if s.opaque and not s.measure}
    plain = simplify(goal, unfolded)
    if not _is_of_analysis(plain, [simplify(term, unfolded) for term in stated[1:]]):
        return None
    # numpy and FLINT are loaded only from here on.
    from rocheck.proof.analysis.cases import prove
    from rocheck.proof.analysis.region import Memory

    solver = Solver(portfolio.effort)
    known = _relevant(plain, facts.active, unfolded)
    try:
        found = Memory(solver).region(()).inside(known, lambda region: prove(plain, region))
    except Spent:
        return None
    return found and restated(goal, found, unfolded)


def comes_first(goal: Term, facts: Facts) -> bool:
    """Whether there is a power so high that the solver or the cut-off might not come back."""
    stated = t.subterms(goal, *(fact.statement for fact in facts.active))
    return any(whole_exponent(part) and is_special(part) for part in stated)


def facts_about(*terms: Term) -> list[Theorem]:
    """Cheap true facts about the functions and powers in these terms, outside their sums."""
    return plain_laws(*map(simplify, terms))


def _is_of_analysis(goal: Term, facts: Sequence[Term]) -> bool:
    if specials(goal):
        return True
    if goal is not t.FALSE and not any(map(comparison, within(goal))):
        return False
    near = [fact for fact in facts if goal is t.FALSE or not fact.free.isdisjoint(goal.free)]
    if any(map(specials, near)):
        return True
    functions = {call.function for call in calls_in(goal, *near) if isinstance(call, t.Call)}
    return any(isinstance(fact, Quantified) and fact.free & functions for fact in facts)


def _relevant(goal: Term, facts: Sequence[Theorem], unfolded: frozenset[Symbol]) -> list[Theorem]:
    """The facts about numbers that are linked to the goal, with instances of quantified ones."""
    pieces = [piece for fact in facts for piece in conjuncts(simplified(fact, unfolded))]
    ground = [fact for fact in pieces if not isinstance(fact.statement, Quantified)]
    calls = calls_in(goal, *(fact.statement for fact in _linked(goal, ground)))
    for fact in pieces:
        ground += [p for one in instances(fact, calls) for p in conjuncts(simplified(one))]
    return _linked(goal, ground)[:_FACTS]


def _linked(goal: Term, facts: Sequence[Theorem]) -> list[Theorem]:
    """The facts that share names with the goal or with each other, the nearest first."""
    waiting = [fact for fact in facts if leaves(fact.statement) or specials(fact.statement)]
    if not goal.free:
        return waiting
    linked: list[Theorem] = []
    reached = set(goal.free)
    while near := [fact for fact in waiting if not reached.isdisjoint(fact.statement.free)]:
        linked += near
        waiting = [fact for fact in waiting if fact not in near]
        reached.update(*(fact.statement.free for fact in near))
    return linked
