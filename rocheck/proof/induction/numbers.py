"""Induction on a whole number, from the least or the greatest value that the facts allow."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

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
from rocheck.proof.induction.rules import edges
from rocheck.proof.sums.domains import domain_of, term_at, totals_in
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers, grounded
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import is_builtin, poly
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
    exponents = [
        p.arguments[1] for p in t.subterms(plain) if isinstance(p, Apply) and p.symbol is t.POWER
    ]
    # A binomial coefficient steps as easily in any direction, but a power only in its exponent.
    is_free = not totals_in([plain]) and all(
        is_builtin(c, "binomial") for c in calls_in([plain], facts)
    )
    places = [*exponents, *places] if is_free else [*places, *exponents]
    if isinstance(plain, t.Quantified) and plain.kind == "exists":
        places += [end for name in plain.names for end in edges(name, plain.body, -1)]
    names = (name for place in places for name in t.free_names(place))
    found = dict.fromkeys(name for name in names if name.sort is INT and name in plain.free)
    # A table is built row by row. Else a step is plainest where the terms of a sum stay the same.
    ends = {
        name for total in totals_in([plain]) for end in domain_of(total).ends for name in end.free
    }
    within = {name for total in totals_in([plain]) for name in t.parts_of(total)[-1].free}
    tables = [c for c in calls_in([plain], facts) if not is_builtin(c, "binomial")]
    rows = [p for p in (t.parts_of(c) for c in tables) if sum(name in found for name in p) > 1]
    first = [next(name for name in row if name in found) for row in rows]
    return sorted(found, key=lambda name: (name not in first, name not in ends - within))


def on_number(
    n: Name,
    goal: Term,
    facts: Facts,
    portfolio: Portfolio,
    *,
    downward: bool = False,
    directly: bool = False,
) -> Theorem | None:
    """From the least value up, or `downward` from the greatest.

    `directly`, the step gets one try, with the hypothesis put in for the earlier terms.
    """
    start, stride = _start(n, goal, facts, portfolio, downward), -1 if downward else 1
    if start is None:
        return None
    names = tuple(name for name in varying(n, goal, facts) if name is n or name not in start.free)

    prove = partial(with_calls_unfolded, portfolio=portfolio)

    def at_start(goal: Term, facts: Facts) -> Theorem | None:
        """What is left there may need an induction of its own, on another number."""
        for inner in subjects(goal, facts)[:1] if portfolio.depth == 0 else ():
            nested = partial(on_number, inner, portfolio=replace(portfolio, depth=1))
            for way, share in ((prove, 8), (partial(nested, directly=True), 2), (nested, 3)):
                with portfolio.effort.share(share):
                    if shown := way(goal, facts):
                        return shown
        return prove(goal, facts)

    def base(value: Term, facts: Facts) -> Theorem | None:
        equation = portfolio.briefly(Apply(t.EQUAL, n, value), about_integers(facts), "arithmetic")
        if not equation:
            return prove(goal, facts)
        return at_value(equation, goal, facts, at_start if value is start else prove)

    def beyond(done: int, hypothesis: Hypothesis, facts: Facts) -> Theorem | None:
        """For n past the first `done` values."""
        unfoldings = [*portfolio.unfoldings(goal, facts), *_pascal(n, goal, facts, portfolio)]
        known = grounded(facts.plus(*unfoldings), [goal], portfolio)
        made = list(earlier_values(names, goal, known.active[len(facts.active) :], facts))
        distances = ((poly(n) - poly(values[n])).value for values in made)
        reach = min(max([stride * (d or stride) for d in distances], default=1), _BASE_CASES - 1)
        if done >= reach:
            plain = [{n: plus(n, -stride * (back + 1))} for back in range(max(int(reach), 1))]
            choices = {tuple(values.items()): values for values in [*plain, *made]}
            instances = list(choices.values())[:_INSTANCES]
            earlier = [hypothesis.at(values, facts, portfolio) for values in instances]
            known = known.plus(*chain(*earlier))
            if directly:
                is_met = any(hypothesis.is_met(theorem) for theorem in earlier[0])
                return prove(goal, known, directly=True) if is_met else None
            if (shown := prove(goal, known)) or done > reach:
                return shown
        return from_on(done, hypothesis, facts) if done < _BASE_CASES else None

    def from_on(done: int, hypothesis: Hypothesis, facts: Facts) -> Theorem | None:
        value = plus(start, stride * done)
        return in_both_cases(
            Apply(t.AT_LEAST if downward else t.AT_MOST, n, value),
            goal,
            facts,
            lambda _, facts: base(value, facts),
            lambda _, facts: beyond(done + 1, hypothesis, facts),
        )

    measure = plus(start, Apply(t.NEGATE, n)) if downward else plus(n, Apply(t.NEGATE, start))
    return inductively(
        names, measure, goal, facts, portfolio, lambda known, facts: from_on(0, known, facts)
    )


def between(k: Term, low: Term, high: Term | None) -> Term:
    return t.conjunction(Apply(t.AT_MOST, low, k), Apply(t.AT_MOST, k, high) if high else t.TRUE)


def throughout(
    k: Name,
    low: Term,
    high: Term | None,
    statement: Term,
    facts: Facts,
    portfolio: Portfolio,
    *,
    downward: bool = False,
) -> Theorem | None:
    """That a statement holds for each k in a range."""
    within = between(k, low, high)
    shown = on_number(k, statement, facts.plus(kernel.assume(within)), portfolio, downward=downward)
    return shown and kernel.generalize((k,), kernel.discharge(within, shown))


def runs_downward(n: Name, goal: Term, facts: Facts, portfolio: Portfolio) -> bool:
    """Whether the facts give a sequence's last member and not its first, as Bellman's do."""
    own = {call.function for call in calls_in([goal], facts) if isinstance(call, Call)}
    given = calls_in([fact.statement for fact in facts.active], facts)
    places = [p for c in given if isinstance(c, Call) and c.function in own for p in c.arguments]
    places = [place for place in places if place.sort is INT]
    if not places or (last := _start(n, goal, facts, portfolio, downward=True)) is None:
        return False
    return all((poly(place) - poly(last)).value in (0, 1) for place in places)


def _start(n: Name, goal: Term, facts: Facts, portfolio: Portfolio, downward: bool) -> Term | None:
    known = about_integers(facts)
    start, is_nearer = None, t.AT_LEAST if downward else t.AT_MOST
    for bound in _bounds(n, known, -1 if downward else 1):
        if start is None or portfolio.briefly(Apply(is_nearer, start, bound), known, "arithmetic"):
            start = bound
    if start is not None or downward:
        return start
    for total in totals_in([simplify(goal, facts.unfolded)]):
        if (ends := domain_of(total).ends) and ends[1] is n and n not in ends[0].free:
            return plus(ends[0], -1)
    return ZERO


def _bounds(n: Name, known: Facts, slope: int) -> Iterator[Term]:
    """Those from below, or with a slope of -1 those from above."""
    for fact in known.active:
        yield from edges(n, simplify(fact.statement, known.unfolded), slope)


def _pascal(n: Name, goal: Term, facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    for total in totals_in([simplify(goal, facts.unfolded)]):
        if is_builtin(total, "sum_range") and t.parts_of(total)[0] is ZERO:
            high = t.parts_of(total)[1]
            if is_builtin(entry := term_at(total, high, facts), "binomial") and n not in high.free:
                law = portfolio.lemma("binomial.partial-step")
                yield kernel.specialize(law, (t.parts_of(entry)[0], high))
    for call in calls_in([goal], facts):
        if is_builtin(call, "binomial") and n in t.parts_of(call)[0].free:
            yield kernel.specialize(portfolio.lemma("binomial.pascal"), t.parts_of(call))
