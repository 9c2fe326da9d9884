"""Put known bounds in place of a goal's sums and sequences, so that plain analysis is left.

From W(n) <= a*W(n - 1) and W(n - 1) <= exp(b), the goal W(n) <= exp(c) becomes a*exp(b) <= exp(c).
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.terms import ZERO, Apply, Call, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.domains import is_algebraic, is_total
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import Poly, comparison
from rocheck.proof.tactics.steps import put_for, supposed

_STEPS = 4
_PLAIN = ("sums", "induction", "lemmas")


def by_elimination(
    goal: Term, facts: Facts, portfolio: Portfolio, rewritten: Collection[Term] = ()
) -> Theorem | None:
    """The totals that have been `rewritten` are not to come back into the goal."""
    plain = simplify(goal, facts.unfolded)
    return None if is_algebraic(plain) else _eliminated(plain, facts, portfolio, (), rewritten)


def _eliminated(
    goal: Term,
    facts: Facts,
    portfolio: Portfolio,
    gone: tuple[Term, ...],
    rewritten: Collection[Term],
) -> Theorem | None:
    steps = _steps(goal, facts, {*gone, *rewritten}) if len(gone) < _STEPS else ()
    # An equation would bring its unknown's value in before the bounds that speak of the unknown.
    for unknown, value, fact, sign in sorted(steps, key=lambda step: _is_equation(step[2])):
        rest = put_for(goal, unknown, value)
        if portfolio.examples.refute(rest, supposed(facts.active)):
            continue
        if not (signed := portfolio.guess(sign, facts, _PLAIN, share=8)):
            continue
        others = tuple(other for other in facts.active if other is not fact)
        shown = _eliminated(
            rest, replace(facts, active=others), portfolio, (*gone, unknown), rewritten
        )
        if not shown:
            return None
        few = Facts(unfolded=facts.unfolded).plus(shown, fact, signed)
        return portfolio.briefly(goal, few) or portfolio.briefly(goal, facts.plus(shown, signed))
    if not gone:
        return None
    left = (f for f in facts.active if set(gone).isdisjoint(_parts(f, facts)))
    return portfolio.guess(goal, replace(facts, active=tuple(left)), _PLAIN, share=2)


def _parts(fact: Theorem, facts: Facts) -> list[Term]:
    return t.subterms(simplify(fact.statement, facts.unfolded))


def _steps(goal: Term, facts: Facts, gone: set[Term]) -> Iterator[tuple[Term, Term, Theorem, Term]]:
    """An unknown, its bound, the fact that says so, and the sign that its factor must have."""
    wanted = comparison(goal)
    if wanted is None:
        return
    for unknown in filter(_is_unknown, wanted.gap.atoms):
        if (factor := _factor(wanted.gap, unknown)) is None:
            continue
        for fact in reversed(facts.active):
            statement = simplify(fact.statement, facts.unfolded)
            known = comparison(statement)
            slope = known and _factor(known.gap, unknown)
            if not known or not slope or slope.value is None:
                continue
            value = _bound(statement, known.gap, unknown)
            if not value.free or not gone.isdisjoint(t.subterms(value)):
                continue  # a mere sign or range is no estimate
            if _is_mere_range(unknown, value, known.relation):
                continue
            if known.relation is t.EQUAL:
                yield unknown, value, fact, t.TRUE
            elif wanted.relation is not t.EQUAL:
                sign = Apply(t.AT_LEAST, (factor * slope).term(), ZERO)
                yield unknown, value, fact, simplify(sign, facts.unfolded)


def _is_equation(fact: Theorem) -> bool:
    return isinstance(fact.statement, Apply) and fact.statement.symbol is t.EQUAL


def _is_mere_range(unknown: Term, value: Term, relation: t.Symbol) -> bool:
    return relation is not t.EQUAL and isinstance(unknown, Call) and isinstance(value, t.Name)


def _is_unknown(term: Term) -> bool:
    recursive = isinstance(term, Apply) and term.symbol.measure is not None
    return recursive or is_total(term) or isinstance(term, Call)


def _factor(gap: Poly, unknown: Term) -> Poly | None:
    """What multiplies the unknown, if the gap is linear in it."""
    parts = gap.by(lambda factor: unknown in t.subterms(factor))
    return parts.get(((unknown, 1),)) if set(parts) <= {(), ((unknown, 1),)} else None


def _bound(statement: Term, gap: Poly, unknown: Term) -> Term:
    """As the fact writes it, where the unknown stands alone on one side."""
    sides = t.parts_of(statement)
    if len(sides) == 2 and unknown in sides:
        other = sides[1] if sides[0] is unknown else sides[0]
        if unknown not in t.subterms(other):
            return other
    value = gap.solved_for(unknown)
    assert value is not None
    return value.term()
