"""Induction on a whole number, from the least value that the facts allow."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT
from rocheck.kernel.terms import ZERO, Apply, Call, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.principle import (
    Hypothesis,
    calls_in,
    earlier_values,
    inductively,
    varying,
    with_calls_unfolded,
)
from rocheck.proof.sums.domains import domain_of, totals_in
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers, grounded
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import comparisons, constant, is_builtin, mentions, poly
from rocheck.proof.tactics.steps import at_value, in_both_cases

_BASE_CASES = 3
_INSTANCES = 4


def subjects(goal: Term, facts: Facts) -> list[Name]:
    """The whole numbers on which the goal recurs, the most promising first."""
    plain = simplify(goal, facts.unfolded)
    places = [end for total in totals_in([plain]) for end in reversed(domain_of(total).ends)]
    has_rule = any(isinstance(fact.statement, t.Quantified) for fact in facts.active)
    for call in calls_in([plain], facts):
        places += (
            call.arguments
            if isinstance(call, Apply) or (has_rule and isinstance(call, Call))
            else ()
        )
    places += [
        p.arguments[1] for p in t.subterms(plain) if isinstance(p, Apply) and p.symbol is t.POWER
    ]
    names = (name for place in places for name in t.free_names(place))
    return list(dict.fromkeys(name for name in names if name.sort is INT and name in plain.free))


def on_number(n: Name, goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    least = _least(n, goal, facts, portfolio)
    names = tuple(name for name in varying(n, goal, facts) if name is n or name not in least.free)

    prove = partial(with_calls_unfolded, portfolio=portfolio)

    def base(value: Term, facts: Facts) -> Theorem | None:
        equation = portfolio.briefly(Apply(t.EQUAL, n, value), about_integers(facts), "arithmetic")
        return at_value(equation, goal, facts, prove) if equation else prove(goal, facts)

    def above(done: int, hypothesis: Hypothesis, facts: Facts) -> Theorem | None:
        """For n past the first `done` values."""
        unfoldings = [*portfolio.unfoldings(goal, facts), *_pascal(n, goal, facts, portfolio)]
        known = grounded(facts.plus(*unfoldings), [goal], portfolio)
        made = list(earlier_values(names, goal, known.active[len(facts.active) :], facts))
        reach = max([(poly(n) - poly(values[n])).value or 1 for values in made], default=1)
        reach = min(reach, _BASE_CASES - 1)
        if done >= reach:
            choices = {tuple(values.items()): values for values in [{n: plus(n, -1)}, *made]}
            for values in list(choices.values())[:_INSTANCES]:
                known = known.plus(*hypothesis.at(values, facts, portfolio))
            if (shown := prove(goal, known)) or done > reach:
                return shown
        return from_on(done, hypothesis, facts) if done < _BASE_CASES else None

    def from_on(done: int, hypothesis: Hypothesis, facts: Facts) -> Theorem | None:
        value = plus(least, done)
        return in_both_cases(
            Apply(t.AT_MOST, n, value),
            goal,
            facts,
            lambda _, facts: base(value, facts),
            lambda _, facts: above(done + 1, hypothesis, facts),
        )

    measure = plus(n, Apply(t.NEGATE, least))
    return inductively(
        names, measure, goal, facts, portfolio, lambda known, facts: from_on(0, known, facts)
    )


def _least(n: Name, goal: Term, facts: Facts, portfolio: Portfolio) -> Term:
    known = about_integers(facts)
    least = None
    for bound in _lower_bounds(n, known):
        if least is None or portfolio.briefly(Apply(t.AT_MOST, least, bound), known, "arithmetic"):
            least = bound
    if least is not None:
        return least
    for total in totals_in([simplify(goal, facts.unfolded)]):
        if (ends := domain_of(total).ends) and ends[1] is n and n not in ends[0].free:
            return plus(ends[0], -1)
    return ZERO


def _lower_bounds(n: Name, known: Facts) -> Iterator[Term]:
    for fact in known.active:
        for found in comparisons(simplify(fact.statement, known.unfolded)):
            rises = found.gap.by(mentions(n)).get(((n, 1),)) == constant(1)
            if (
                rises
                and found.relation is not t.EQUAL
                and (edge := found.gap.solved_for(n)) is not None
            ) and (bound := simplify(edge.term())).sort is INT:
                yield plus(bound, 1) if found.relation is t.GREATER else bound


def _pascal(n: Name, goal: Term, facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    for call in calls_in([goal], facts):
        if is_builtin(call, "binomial") and n in t.parts_of(call)[0].free:
            yield kernel.specialize(portfolio.lemma("binomial.pascal"), t.parts_of(call))
