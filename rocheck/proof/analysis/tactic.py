"""The way in: which goals belong to real analysis, and which facts bear on them."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

from rocheck.kernel import terms as t
from rocheck.kernel.limits import OverBudget
from rocheck.kernel.reals.intervals import comparison
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import is_numeric
from rocheck.kernel.terms import Name, Number, Quantified, Symbol, Term
from rocheck.kernel.theorems import KernelError, Theorem
from rocheck.proof.analysis.instances import calls_in, instances
from rocheck.proof.analysis.laws import plain_laws
from rocheck.proof.analysis.shapes import (
    argument,
    at_most,
    is_special,
    leaves,
    specials,
    whole_exponent,
    within,
)
from rocheck.proof.analysis.solving import Solver, Spent
from rocheck.proof.analysis.steps import conjuncts, restated, simplified
from rocheck.proof.limits import FIRST_WORK, SPECIALIST_DEPTH, SPECIALIST_EFFORT
from rocheck.proof.tactics.facts import Facts

if TYPE_CHECKING:
    from rocheck.proof.tactics.portfolio import Portfolio


_FEW_FACTS, _FACTS = 20, 60
_BASES = 3


def attempt(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    stated = [goal, *(fact.statement for fact in facts.active)]
    symbols = {symbol for term in stated for symbol in t.symbols_of(term)}
    unfolded = facts.unfolded | {s for s in symbols if s.opaque and not s.measure}
    plain = simplify(goal, unfolded)
    if not _is_of_analysis(plain, [simplify(term, unfolded) for term in stated[1:]]):
        return None
    # numpy and FLINT are loaded only from here on.
    from rocheck.proof.analysis.cases import prove
    from rocheck.proof.analysis.normal import NoForm
    from rocheck.proof.analysis.region import Memory

    solver = Solver(portfolio.effort)
    known = _relevant(plain, facts.active, unfolded)
    # A goal that has failed is tried again only with a good deal more effort at hand.
    share = round(3 * portfolio.effort.left / SPECIALIST_EFFORT)
    question = "analysis", plain, frozenset(fact.statement for fact in known), share
    if question in portfolio.effort.failed:
        return None
    with suppress(Spent, NoForm, KernelError, OverBudget):
        outside = Memory(solver).region(())
        found = outside.inside(known, partial(prove, plain))
        if not found and (bounds := _bounds_on_bases(plain, facts, portfolio)):
            found = outside.inside([*known, *map(simplified, bounds)], partial(prove, plain))
        if found:
            return restated(goal, found, unfolded)
    portfolio.effort.failed.add(question)
    return None


def _bounds_on_bases(goal: Term, facts: Facts, portfolio: Portfolio) -> list[Theorem]:
    """Where moments and sums lie, if they are raised to high powers. Other engines know that."""
    from rocheck.proof.tactics.portfolio import Stuck

    high = [atom for atom in specials(goal) if whole_exponent(atom)]
    bases = [base for base in map(argument, high) if not specials(base)]
    opaque = [base for base in bases if not all(isinstance(leaf, Name) for leaf in leaves(base))]
    others = replace(portfolio, without=portfolio.without | {"analysis"}, on_hard_goal=None)
    others = replace(others, depth=SPECIALIST_DEPTH, full_work=FIRST_WORK)
    plain = Facts(unfolded=facts.unfolded).plus(
        *(f for f in facts.active if not specials(f.statement))
    )
    bounds = []
    for base in list(dict.fromkeys(opaque))[:_BASES]:
        above = [at_most(base, Number(Fraction(1, n))) for n in (4, 2, 1)]
        below = [at_most(Number(Fraction(n, 4)), base) for n in (0, -1, -2, -4)]
        for guesses in (above, below):
            for guess in guesses:
                with suppress(Stuck):
                    bounds.append(others.close(guess, plain))
                    break
    return bounds


def comes_first(goal: Term, facts: Facts) -> bool:
    """Whether there is a power so high that the solver or the cut-off might not come back."""
    stated = t.subterms(goal, *(fact.statement for fact in facts.active))
    return any(whole_exponent(part) and is_special(part) for part in stated)


def facts_about(*terms: Term) -> list[Theorem]:
    """Cheap true facts about the functions and powers in these terms, outside their sums."""
    return plain_laws(*map(simplify, terms))


def _is_of_analysis(goal: Term, facts: Sequence[Term]) -> bool:
    if isinstance(goal, Quantified):
        is_arithmetic = all(is_numeric(name.sort) for name in (*goal.names, *goal.free))
        return goal.kind == "exists" and (is_arithmetic or bool(specials(goal.body)))
    arguments = [a for call in calls_in(goal) if isinstance(call, t.Call) for a in call.arguments]
    if any(map(specials, [goal, *arguments])):
        return True
    if goal is not t.FALSE and not any(map(comparison, within(goal))):
        return False
    near = [fact for fact in facts if goal is t.FALSE or _subjects(fact) & _subjects(goal)]
    if any(map(specials, near)):
        return True
    functions = {call.function for call in calls_in(goal, *near) if isinstance(call, t.Call)}
    return any(isinstance(fact, Quantified) and fact.free & functions for fact in facts)


def _relevant(goal: Term, facts: Sequence[Theorem], unfolded: frozenset[Symbol]) -> list[Theorem]:
    """The facts about numbers that are linked to the goal, with instances of quantified ones."""
    pieces = conjuncts(*(simplified(fact, unfolded) for fact in facts))

    def with_instances(ground: Sequence[Theorem]) -> list[Theorem]:
        calls = calls_in(goal, *(fact.statement for fact in _linked(goal, ground)))
        found = conjuncts(*(simplified(one) for fact in pieces for one in instances(fact, calls)))
        return list({fact.statement: fact for fact in (*ground, *found)}.values())

    once = with_instances([fact for fact in pieces if not isinstance(fact.statement, Quantified)])
    # An instance may bring in a term that is needed in between, as c(n + 1) for c(n + 2).
    twice = with_instances(once) if len(once) <= _FEW_FACTS else once
    return _linked(goal, twice if len(twice) <= _FEW_FACTS else once)[:_FACTS]


def _linked(goal: Term, facts: Sequence[Theorem]) -> list[Theorem]:
    """The facts that share a subject with the goal or with each other, the nearest first."""
    waiting = [fact for fact in facts if leaves(fact.statement) or specials(fact.statement)]
    if not (reached := _subjects(goal)):
        return waiting
    linked: list[Theorem] = []
    while near := [fact for fact in waiting if reached & _subjects(fact.statement)]:
        linked += near
        waiting = [fact for fact in waiting if fact not in near]
        reached.update(*(_subjects(fact.statement) for fact in near))
    return linked


def _subjects(term: Term) -> set[Term]:
    """Its names, and its leaves, which may have no names, as with the size of a sort."""
    return {*term.free, *leaves(term)}
