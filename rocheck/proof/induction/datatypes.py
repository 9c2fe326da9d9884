"""Induction on a datatype's value, with one case for each constructor."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import known_values, simplify
from rocheck.kernel.sorts import Constructor, Datatype
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Kind, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.principle import (
    Hypothesis,
    calls_in,
    earlier_values,
    inductively,
    varying,
    with_calls_unfolded,
)
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import right_side
from rocheck.proof.tactics.steps import at_value, in_both_cases, new_names, restated

_INSTANCES = 6


def subjects(goal: Term, facts: Facts) -> list[Name]:
    """The values that a recursion of the goal takes apart."""
    built = known_values([fact.statement for fact in facts.active])
    calls = [call for call in calls_in([goal], facts) if isinstance(call, Apply)]
    measures = (
        argument
        for call in calls
        for parameter, argument in zip(call.symbol.parameters, call.arguments, strict=True)
        if parameter is call.symbol.measure and isinstance(parameter.sort, Datatype)
    )
    return list(dict.fromkeys(m for m in measures if isinstance(m, Name) and m not in built))


def on_datatype(subject: Name, goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    names = varying(subject, goal, facts)
    unfolded = partial(with_calls_unfolded, portfolio=portfolio)

    def step(hypothesis: Hypothesis, equation: Theorem, facts: Facts) -> Theorem | None:
        value = right_side(equation)
        fields = t.parts_of(value)
        unfoldings = portfolio.unfoldings(substitute(goal, {subject: value}), facts)
        made = earlier_values(names, goal, unfoldings, facts)
        parts = [field for field in fields if field.sort is subject.sort]
        choices = {
            tuple(values.get(n, n) for n in names): values
            for values in [*({subject: part} for part in parts), *made]
            if values[subject] in fields
        }
        here = facts.plus(equation)
        earlier = [
            theorem
            for values in list(choices.values())[:_INSTANCES]
            for theorem in hypothesis.at(values, here, portfolio)
        ]
        return at_value(equation, goal, here.plus(*earlier), partial(prove, parts))

    def prove(parts: Sequence[Term], goal: Term, facts: Facts) -> Theorem | None:
        """A definition may look two levels deep, as one that compares neighbours in a list does."""
        if shown := unfolded(goal, facts):
            return shown
        if len(parts) != 1 or not isinstance(parts[0], Name) or not _looks_deeper(goal, facts):
            return None
        return _by_constructors(
            parts[0],
            goal,
            facts,
            portfolio,
            lambda equation, facts: at_value(equation, goal, facts.plus(equation), unfolded),
        )

    return inductively(
        names,
        subject,
        goal,
        facts,
        portfolio,
        lambda known, facts: _by_constructors(
            subject, goal, facts, portfolio, partial(step, known)
        ),
    )


def _looks_deeper(goal: Term, facts: Facts) -> bool:
    stated = [goal, *(fact.statement for fact in facts.active)]
    bodies = [s.body for term in stated for s in t.symbols_of(term) if s.measure and s.body]
    tests = (p for p in t.subterms(*map(simplify, bodies)) if isinstance(p, Apply))
    return any(p.symbol.kind is Kind.TEST and not isinstance(p.arguments[0], Name) for p in tests)


def _by_constructors(
    subject: Name,
    goal: Term,
    facts: Facts,
    portfolio: Portfolio,
    prove: Callable[[Theorem, Facts], Theorem | None],
) -> Theorem | None:
    """`prove` gets the equation of the subject with each constructor, at new names."""
    assert isinstance(subject.sort, Datatype)

    def built_by(case: Constructor) -> Theorem | None:
        fields = new_names(case.build.parameters, facts, goal)
        equation = kernel.assume(Apply(t.EQUAL, subject, Apply(case.build, *fields)))
        if not (shown := prove(equation, facts)):
            return None
        general = kernel.generalize(fields, kernel.discharge(equation.statement, shown))
        parts = tuple(Apply(field, subject) for field in case.fields)
        special = kernel.specialize(general, parts) if fields else general
        tested = kernel.assume(Apply(case.test, subject))
        premise = restated(tested, t.parts_of(special.statement)[0], facts)
        return premise and kernel.modus_ponens(special, premise)

    def among(cases: Sequence[Constructor], denied: Facts) -> Theorem | None:
        if not cases:
            return restated(portfolio.briefly(t.FALSE, denied, "logic"), goal, facts)
        return in_both_cases(
            Apply(cases[0].test, subject),
            goal,
            denied,
            lambda *_: built_by(cases[0]),
            lambda _, denied: among(cases[1:], denied),
        )

    return among(subject.sort.constructors, Facts())
