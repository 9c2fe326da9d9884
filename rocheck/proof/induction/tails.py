"""Bound a sum or product by a constant. The induction has to carry an estimate of the tail."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ZERO, Apply, Call, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.numbers import on_number
from rocheck.proof.sums.domains import domain_of, is_total, term_at
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import comparison, constant, poly
from rocheck.proof.tactics.steps import in_both_cases, put_for, supposed
from rocheck.proof.tactics.values import by_values

_FIRST_TERMS = 3


def with_tail(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """The room that is left is guessed to shrink as the last term does, or n times as slowly."""
    wanted = comparison(simplify(goal, facts.unfolded))
    sums = [part for part in wanted.gap.atoms if is_total(part)] if wanted else []
    if not wanted or wanted.relation is t.EQUAL or len(sums) != 1 or not domain_of(sums[0]).ends:
        return None
    (total,), gap = sums, wanted.gap.term()
    low, n = domain_of(total).ends
    if not isinstance(n, Name) or n in put_for(gap, total, ZERO).free | t.parts_of(total)[-1].free:
        return None
    if any(isinstance(part, Call) for part in t.subterms(total)):
        return None
    last = poly(term_at(total, n, facts)) - constant(int(not is_sum(total)))
    for count in range(1, _FIRST_TERMS + 1):
        start = plus(low, count - 1)
        terms = (term_at(total, plus(low, at), facts) for at in range(count))
        first = poly(Apply(t.ADD if is_sum(total) else t.TIMES, *terms))
        room = wanted.gap.replaced({total: first})
        for shape in (last * poly(n), last, last * (poly(n) + constant(1))):
            at_start = simplify(substitute(shape.term(), {n: start}))
            tail = Apply(t.DIVIDE, (room * shape).term(), at_start)
            stronger, late = Apply(t.AT_LEAST, gap, tail), Apply(t.AT_LEAST, n, start)
            if at_start is ZERO or portfolio.examples.refute(
                stronger, [*supposed(facts.active), late]
            ):
                continue

            def if_late(goal: Term, facts: Facts, stronger: Term = stronger) -> Theorem | None:
                shown = on_number(n, stronger, facts, portfolio)
                return shown and portfolio.subgoal(goal, facts.plus(shown), ["induction"])

            def if_early(goal: Term, facts: Facts) -> Theorem | None:
                return by_values(goal, facts, portfolio) or portfolio.subgoal(
                    goal, facts, ["induction"]
                )

            if theorem := in_both_cases(late, goal, facts, if_late, if_early):
                return theorem
    return None
