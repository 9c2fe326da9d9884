"""Try induction on whatever the goal recurs on."""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import INT, Datatype, is_numeric
from rocheck.kernel.terms import ONE, ZERO, Apply, Name, Symbol, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction import datatypes, numbers
from rocheck.proof.induction.recurrences import solved_recurrences
from rocheck.proof.induction.sets import on_set
from rocheck.proof.induction.tails import with_tail
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio

_SUBJECTS = 2


def attempt(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    for way in (_by_induction, on_set, with_tail):
        with portfolio.effort.share(2):
            if theorem := way(goal, facts, portfolio):
                return theorem
    if bounds := [*_lower_bounds(goal, portfolio)]:
        facts = facts.plus(*bounds)
        return portfolio.briefly(goal, facts) or _by_induction(goal, facts, portfolio)
    solved = solved_recurrences(goal, facts, portfolio)
    return portfolio.subgoal(goal, facts.plus(*solved), ["induction"]) if solved else None


def _by_induction(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    for subject in [*datatypes.subjects(goal, facts), *numbers.subjects(goal, facts)][:_SUBJECTS]:
        induct = numbers.on_number if subject.sort is INT else datatypes.on_datatype
        if theorem := induct(subject, goal, facts, portfolio):
            return theorem
    return None


def _lower_bounds(goal: Term, portfolio: Portfolio) -> Iterator[Theorem]:
    """Sizes and depths are not negative, which an induction about them tends to need."""
    for symbol in filter(_is_a_size, t.symbols_of(goal)):
        call = Apply(symbol, *symbol.parameters)
        for bound in (ONE, ZERO):
            if shown := _by_induction(Apply(t.AT_LEAST, call, bound), Facts(), portfolio):
                yield kernel.generalize(symbol.parameters, shown)
                break


def _is_a_size(symbol: Symbol) -> bool:
    measure = symbol.measure
    plain = isinstance(measure, Name) and (
        measure.sort is INT or isinstance(measure.sort, Datatype)
    )
    return plain and is_numeric(symbol.result)
