"""Recognise a user's recursion that multiplies by one factor, as over independent draws."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, is_numeric
from rocheck.kernel.substitution import substitute, unfold
from rocheck.kernel.terms import ZERO, Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.numbers import on_number
from rocheck.proof.induction.principle import calls_in
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import mentions, poly
from rocheck.proof.tactics.steps import put_for, supposed


def as_powers(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    plain = simplify(goal, facts.unfolded)
    for call in calls_in([plain], facts):
        if isinstance(call, Apply) and is_numeric(call.sort) and (found := _closed_form(call)):
            n, power = found
            law, signs = Apply(t.EQUAL, call, power), about_integers(facts)
            if portfolio.examples.refute(law, supposed(facts.active)):
                continue
            if shown := portfolio.guess(put_for(plain, call, power), facts, share=1):
                same = on_number(n, law, signs, portfolio)
                return same and portfolio.briefly(goal, facts.plus(shown, same))
    return None


def _closed_form(call: Apply) -> tuple[Name, Term] | None:
    """The name that counts the steps, and the first value times the factor to that power."""
    step = simplify(unfold(call))
    counters = [a for a in call.arguments if isinstance(a, Name) and a.sort is INT]
    for n in counters if isinstance(step, Apply) and step.symbol is t.IF else ():
        earlier = simplify(substitute(call, {n: Apply(t.ADD, n, t.Number(-1))}))
        for branch in t.parts_of(step)[1:]:
            parts = poly(branch).by(mentions(n))
            if [*parts] == [((earlier, 1),)]:
                first = simplify(substitute(step, {n: ZERO}))
                return n, Apply(t.TIMES, first, Apply(t.POWER, parts[((earlier, 1),)].term(), n))
    return None
