"""Solve a recurrence that the facts state, such as a(t) >= a(t - 1) + gamma for each t."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.closed_forms import closed_forms
from rocheck.proof.induction.numbers import throughout
from rocheck.proof.induction.rules import Recurrence, members, read, recurrences, steps_in
from rocheck.proof.sums.domains import is_total
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers, relieved
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import poly
from rocheck.proof.tactics.steps import new_names

_SOLUTIONS = 4


def solved_recurrences(goal: Term, facts: Facts, portfolio: Portfolio) -> list[Theorem]:
    """Closed bounds for the members of each sequence that the goal and the facts name."""
    stated = [goal, *(fact.statement for fact in facts.active)]
    names = {symbol.name for term in stated for symbol in t.symbols_of(term)}
    with_exp = not names.isdisjoint(["exp", "ln", "log"])
    (k,) = new_names([Name("k", INT)], facts, goal)
    found: list[Theorem] = []
    done: set[object] = set()
    rules = recurrences(k, facts)
    while rules:
        if (rule := rules.pop(0)).of_differences:
            *_, bound = closed_forms(rule, rule.first, with_exp=False)
            with portfolio.effort.share(2):
                shown = throughout(k, rule.first, rule.last, bound, facts, portfolio)
            if shown:
                facts = facts.plus(shown)
                rules += recurrences(k, Facts().plus(shown))
            continue
        is_strict = goal is t.FALSE and rule.relation in (t.LESS, t.GREATER)
        for start, end, everywhere in _stretches(rule, goal, facts, portfolio):
            for bound in closed_forms(rule, start, with_exp=with_exp):
                key = rule.member, start, end, bound.symbol
                if key in done or not _has_nonzero_divisors(bound, facts, portfolio):
                    continue
                wanted = Apply(rule.relation, *bound.arguments) if is_strict else bound
                with portfolio.effort.share(2):
                    shown = throughout(
                        k, plus(start, int(is_strict)), end, wanted, facts, portfolio
                    )
                if shown:
                    done.add(key)
                    found.append(relieved(kernel.specialize(shown, (end,)), facts, portfolio))
                    found += [shown] if everywhere else []
                if len(done) == _SOLUTIONS:
                    return found
    return found


def _stretches(
    rule: Recurrence, goal: Term, facts: Facts, portfolio: Portfolio
) -> Iterator[tuple[Term, Term, bool]]:
    """From where to where it is to be solved, and whether the goal needs each place between."""
    own = t.subterms(simplify(goal, facts.unfolded))
    given = t.subterms(*(simplify(fact.statement, facts.unfolded) for fact in facts.active))
    wanted, named = (
        [place for place in rule.places(parts) if not bound_names(place)]
        for parts in (own, [*own, *given])
    )
    later = [place for place in named if poly(place) != poly(rule.first)]
    in_totals = rule.places(t.subterms(*filter(is_total, own)))
    # With gains that vary, the closed forms would make a double sum, which is no plainer.
    everywhere = any(map(bound_names, in_totals)) and rule.k not in rule.gain.term().free
    if rule.last and (not later or everywhere):
        yield rule.first, rule.last, everywhere
    for start, end in permutations(later, 2):
        is_far = (poly(end) - poly(start)).value is None
        if not is_far or start not in wanted:
            continue
        if portfolio.briefly(Apply(t.AT_MOST, start, end), about_integers(facts), "arithmetic"):
            yield start, end, False
            if end in wanted and len(named) == 2:
                return
    yield from ((rule.first, end, False) for end in later)


def _has_nonzero_divisors(bound: Term, facts: Facts, portfolio: Portfolio) -> bool:
    """The closed form divides by 1 - r, and so is wrong where the ratio r may be 1."""
    quotients = (p for p in t.subterms(bound) if isinstance(p, Apply) and p.symbol is t.DIVIDE)
    known = frozenset().union(*(fact.statement.free for fact in facts.active))
    divisors = dict.fromkeys(p.arguments[1] for p in quotients if p.arguments[1].free <= known)
    return all(
        portfolio.guess(Apply(t.UNEQUAL, divisor, t.ZERO), facts, ["induction"], share=16)
        for divisor in divisors
        if len(poly(divisor).terms) > 1
    )


def has_recurrence(goal: Term, facts: Facts) -> bool:
    """Whether a fact gives a member of a sequence from the one before."""
    (k,) = new_names([Name("k", INT)], facts, goal)
    steps = (step for fact in facts.active for step in steps_in(k, fact.statement, facts))
    return any(any(members(k, step.statement)) for step in steps)


def without_recurrences(facts: Facts) -> Facts:
    """Once they are solved, a rule that says nothing else only leads the tactics astray."""
    (k,) = new_names([Name("k", INT)], facts)

    def is_solved(fact: Theorem) -> bool:
        steps = list(steps_in(k, fact.statement, facts))
        return bool(steps) and all(any(read(k, step)) for step in steps)

    return replace(facts, active=tuple(fact for fact in facts.active if not is_solved(fact)))
