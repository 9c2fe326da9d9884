"""Prove more than is asked, where the step of an induction needs more of the place before."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import is_numeric
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ZERO, Apply, Call, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.numbers import on_number, subjects
from rocheck.proof.induction.principle import calls_in
from rocheck.proof.induction.rules import members, steps_in
from rocheck.proof.sums.domains import totals_in
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import comparison
from rocheck.proof.tactics.steps import supposed

_TRIES = 3


def with_companion(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    plain = simplify(goal, facts.unfolded)
    if not comparison(plain) or totals_in([plain]):
        return None
    for n in subjects(goal, facts)[:1]:
        guesses = [*_of_siblings(n, plain, facts), *_of_sides(n, plain, facts)]
        guesses += _of_neighbours(n, plain, facts)
        likely = [g for g in guesses if not portfolio.examples.refute(g, supposed(facts.active))]
        for guess in list(dict.fromkeys(likely))[:_TRIES]:
            with portfolio.effort.share(2):
                both = on_number(n, Apply(t.AND, goal, guess), facts, portfolio, directly=True)
            if both:
                return portfolio.briefly(goal, facts.plus(both))
    return None


def _of_siblings(n: Name, goal: Term, facts: Facts) -> Iterator[Term]:
    """The same statement about a sequence whose steps are coupled with those of the goal's."""
    for step in (step for fact in facts.active for step in steps_in(n, fact.statement, facts)):
        stepped = {
            later.function for later, _ in members(n, step.statement) if isinstance(later, Call)
        }
        called = (
            call.function for call in calls_in([step.statement], facts) if isinstance(call, Call)
        )
        for own, other in permutations(dict.fromkeys(called), 2):
            is_new = own in stepped and own in goal.free and other not in goal.free
            if is_new and isinstance(own, Name) and own.sort == other.sort:
                yield substitute(goal, {own: other})


def _of_sides(n: Name, goal: Term, facts: Facts) -> Iterator[Term]:
    """That the smaller side is not negative, as the distance to a limit is."""
    if isinstance(goal, Apply) and goal.symbol in (t.AT_MOST, t.LESS, t.AT_LEAST, t.GREATER):
        smaller = goal.arguments[goal.symbol in (t.AT_LEAST, t.GREATER)]
        if any(n in call.free for call in calls_in([smaller], facts)):
            yield Apply(t.AT_MOST, ZERO, smaller)


def _of_neighbours(n: Name, goal: Term, facts: Facts) -> Iterator[Term]:
    """That a recursion rises or falls, which one of the second order may need."""
    for call in calls_in([goal], facts):
        if (
            isinstance(call, Apply)
            and call.symbol.measure
            and n in call.arguments
            and is_numeric(call.sort)
        ):
            later = simplify(substitute(call, {n: plus(n, 1)}))
            yield from (Apply(relation, call, later) for relation in (t.AT_MOST, t.AT_LEAST))
