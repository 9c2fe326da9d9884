"""Induction on a datatype's value, with one case for each constructor."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import known_values
from rocheck.kernel.sorts import Constructor, Datatype
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Name, Quantified, Term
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
    assert isinstance(subject.sort, Datatype)
    names = varying(subject, goal, facts)

    prove = partial(with_calls_unfolded, portfolio=portfolio)

    def built_by(case: Constructor, hypothesis: Hypothesis, facts: Facts) -> Theorem | None:
        fields = new_names(case.build.parameters, facts, goal)
        value = Apply(case.build, *fields)
        equation = kernel.assume(Apply(t.EQUAL, subject, value))
        here = facts.plus(equation)
        made = earlier_values(
            names, goal, portfolio.unfoldings(substitute(goal, {subject: value}), facts), facts
        )
        smaller: list[dict[Name, Term]] = [
            {subject: field} for field in fields if field.sort is subject.sort
        ]
        choices = {
            tuple(values.get(n, n) for n in names): values
            for values in [*smaller, *made]
            if values[subject] in fields
        }
        earlier = [
            theorem
            for values in list(choices.values())[:_INSTANCES]
            for theorem in hypothesis.at(values, here, portfolio)
        ]
        if not (shown := at_value(equation, goal, here.plus(*earlier), prove)):
            return None
        general = kernel.generalize(fields, kernel.discharge(equation.statement, shown))
        parts = tuple(Apply(field, subject) for field in case.fields)
        special = kernel.specialize(general, parts) if fields else general
        tested = kernel.assume(Apply(case.test, subject))
        premise = restated(tested, t.parts_of(special.statement)[0], facts)
        return premise and kernel.modus_ponens(special, premise)

    def among(cases: Sequence[Constructor], hypothesis: Hypothesis, facts: Facts) -> Theorem | None:
        if not cases:
            tests = [f for f in facts.active if not isinstance(f.statement, Quantified)]
            absurd = portfolio.briefly(t.FALSE, Facts().plus(*tests[-count:]), "logic")
            return restated(absurd, goal, facts)
        return in_both_cases(
            Apply(cases[0].test, subject),
            goal,
            facts,
            lambda _, __: built_by(cases[0], hypothesis, start),
            lambda _, facts: among(cases[1:], hypothesis, facts),
        )

    cases, start = subject.sort.constructors, Facts(unfolded=facts.unfolded).plus(*facts.active)
    count = len(cases)
    return inductively(
        names, subject, goal, facts, portfolio, lambda known, facts: among(cases, known, facts)
    )
