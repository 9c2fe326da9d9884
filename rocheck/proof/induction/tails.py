"""Bound a sum or product by a constant. The induction has to carry an estimate of the tail."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.sorts import INT
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ZERO, Apply, Call, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.tactic import facts_about
from rocheck.proof.induction.numbers import on_number
from rocheck.proof.lemmas.quotients import is_factorial
from rocheck.proof.sums.domains import domain_of, is_total, term_at
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import Poly, comparison, constant, is_builtin, poly
from rocheck.proof.tactics.steps import in_both_cases, put_for, supposed
from rocheck.proof.tactics.values import by_values

_FIRST_TERMS = 3


def with_tail(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    wanted = comparison(simplify(goal, facts.unfolded))
    totals = [part for part in wanted.gap.atoms if is_total(part)] if wanted else []
    totals = [total for total in totals if domain_of(total).ends and domain_of(total).ends[1].free]
    totals = [total for total in totals if not is_factorial(total)]
    if not wanted or wanted.relation is t.EQUAL or len(totals) != 1:
        return None
    (total,), gap = totals, wanted.gap.term()
    n = domain_of(total).ends[1]
    if not isinstance(n, Name) or n in put_for(gap, total, ZERO).free | t.parts_of(total)[-1].free:
        return None
    if any(isinstance(part, Call) for part in t.subterms(total)):
        return None
    for start, tail in chain(
        _from_the_bound(wanted.gap, total, n), _like_the_last_term(wanted.gap, total, n, facts)
    ):
        stronger, late = Apply(t.AT_LEAST, gap, tail), Apply(t.AT_LEAST, n, start)
        if portfolio.examples.refute(stronger, [*supposed(facts.active), late]):
            continue

        def if_late(goal: Term, facts: Facts, stronger: Term = stronger) -> Theorem | None:
            divisors = (
                p.arguments[1]
                for p in t.subterms(stronger)
                if isinstance(p, Apply) and p.symbol is t.DIVIDE
            )
            known = facts.plus(*facts_about(*(d for d in divisors if n not in d.free)))
            with portfolio.effort.share(2):
                shown = on_number(n, stronger, known, portfolio)
            return shown and portfolio.subgoal(goal, facts.plus(shown), ["induction"])

        def if_early(goal: Term, facts: Facts) -> Theorem | None:
            return by_values(goal, facts, portfolio) or portfolio.subgoal(
                goal, facts, ["induction"]
            )

        if theorem := in_both_cases(late, goal, facts, if_late, if_early):
            return theorem
    return None


def _from_the_bound(gap: Poly, total: Term, n: Name) -> Iterator[tuple[Term, Term]]:
    """A bound on the terms from m on is one on those after n as well."""
    low = domain_of(total).ends[0]
    bound = gap.replaced({total: Poly()}).term()
    for m in t.free_names(low)[:1] if is_sum(total) else ():
        later = (poly(low) - poly(plus(n, 1))).solved_for(m)
        if m in bound.free and later is not None and later.term().sort is INT:
            yield plus(low, -1), simplify(substitute(bound, {m: later.term()}))


def _like_the_last_term(
    gap: Poly, total: Term, n: Name, facts: Facts
) -> Iterator[tuple[Term, Term]]:
    """The room that is left is guessed to shrink as the last term does, or n times as slowly."""
    low = domain_of(total).ends[0]
    last = poly(term_at(total, n, facts)) - constant(int(not is_sum(total)))
    for count in range(1, _FIRST_TERMS + 1):
        start = plus(low, count - 1)
        terms = (term_at(total, plus(low, at), facts) for at in range(count))
        room = gap.replaced({total: poly(Apply(t.ADD if is_sum(total) else t.TIMES, *terms))})
        shapes = [last * poly(n), last, last * (poly(n) + constant(1))]
        is_geometric = any(_varies_in_exponent(part, n) for part in last.atoms)
        for shape in shapes[1:2] if is_geometric else shapes:
            if poly(at_start := simplify(substitute(shape.term(), {n: start}))):
                yield start, Apply(t.DIVIDE, (room * shape).term(), at_start)


def _varies_in_exponent(part: Term, n: Name) -> bool:
    is_power = is_builtin(part, "exp") or (isinstance(part, Apply) and part.symbol is t.POWER)
    return is_power and n in t.parts_of(part)[-1].free
