"""Write the totals of an induction's goal by those of its hypothesis, and the terms in between."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.sorts import BOOL, INT, REAL
from rocheck.kernel.terms import Apply, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.domains import domain_of, term_at, totals_in
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import at_equal, replaced, right_side
from rocheck.proof.tactics.ring import poly
from rocheck.proof.tactics.steps import Prove, new_names, put_for, restated
from rocheck.proof.tactics.sum_rules import term_by_term
from rocheck.proof.tactics.words import lemma

_MOST_TERMS = 4
"""By how many terms a range may have grown at one end."""


def peelings(goal: Term, facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    """An equation for each total that the facts have with a few terms less, or that has none."""
    known = _over_ranges([simplify(fact.statement, facts.unfolded) for fact in facts.active])
    for total in _over_ranges([goal]):
        if equation := _peeled(total, known, about_integers(facts), portfolio):
            yield equation


def rewritten(
    goal: Term, equations: Sequence[Theorem], facts: Facts, prove: Prove
) -> Theorem | None:
    """A simplified goal, by proving it with the right side of each equation for its left."""
    if not equations:
        return prove(goal, facts)
    old, new = (simplify(side, facts.unfolded) for side in t.parts_of(equations[0].statement))
    if old not in t.subterms(goal):
        return rewritten(goal, equations[1:], facts, prove)
    shown = rewritten(
        simplify(put_for(goal, old, new), facts.unfolded), equations[1:], facts, prove
    )
    back = shown and restated(equations[0], Apply(t.EQUAL, new, old), facts)
    (hole,) = new_names([Name("hole", REAL)], facts, goal)
    pattern = Function((hole,), put_for(goal, old, hole), BOOL)
    return shown and back and restated(at_equal(pattern, shown, back), goal, facts)


def _over_ranges(terms: Sequence[Term]) -> list[Apply]:
    return [each for each in totals_in(terms) if isinstance(each, Apply) and domain_of(each).ends]


def _peeled(
    total: Apply, known: Sequence[Apply], facts: Facts, portfolio: Portfolio
) -> Theorem | None:
    low, high, function = total.arguments
    if ((poly(high) - poly(low)).value or 0) < 0:
        empty = Apply(t.EQUAL, total, t.ZERO if is_sum(total) else t.ONE)
        return portfolio.briefly(empty, facts.plus(_last_term(total, low, high)))
    near = {
        other: distance
        for other in known
        if other.symbol is total.symbol and (distance := _distance(total, other))
    }
    for other in sorted(near, key=lambda other: (other.arguments[-1] is not function, near[other])):
        if other.arguments[-1] is function:
            return _by_ends(total, other, facts, portfolio)
        if equation := _by_terms(total, other, facts, portfolio):
            return equation
    return None


def _distance(total: Apply, other: Apply) -> int | None:
    """By how many terms the range has grown, or moved up, if that is by only a few."""
    low, high = ((poly(total.arguments[at]) - poly(other.arguments[at])).value for at in (0, 1))
    if low is None or high is None or not 0 <= high <= _MOST_TERMS or abs(low) > _MOST_TERMS:
        return None
    return int(abs(low) + high) if high or low < 0 else None


def _by_ends(total: Apply, other: Apply, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """The total, from that of its own terms over the range of another."""
    (low, high, function), (first, last) = total.arguments, domain_of(other).ends
    grown, moved = (int((poly(a) - poly(b)).value or 0) for a, b in ((high, last), (low, first)))
    added = [plus(last, step + 1) for step in range(grown)]
    edge = [plus(first, step) for step in range(min(moved, 0), max(moved, 0))]
    steps = [_last_term(total, first, place) for place in added]
    for place in edge:
        split = "range.split" if is_sum(total) else "range.product-split"
        steps += [lemma(split, place, place, high, function)]
        steps += [_last_term(total, place, end) for end in (place, plus(place, -1))]
    join = t.ADD if is_sum(total) else t.TIMES
    parts = [Apply(total.symbol, first, last, function), *(term_at(total, p, facts) for p in added)]
    value = Apply(join, *parts)
    for term in (term_at(total, place, facts) for place in edge):
        if moved < 0:
            value = Apply(join, value, term)
        elif is_sum(total):
            value = Apply(t.ADD, value, Apply(t.NEGATE, term))
        else:
            value = Apply(t.DIVIDE, value, term)
    return portfolio.briefly(Apply(t.EQUAL, total, value), facts.plus(*steps))


def _by_terms(total: Apply, other: Apply, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """A sum whose terms hold totals that have grown too."""
    (index,) = new_names([Name("t", INT)], facts, total, other)
    term, domain = term_at(total, index, facts), domain_of(other)
    earlier = _over_ranges([term_at(other, index, facts)])
    inside = facts.plus(kernel.assume(domain.holds(index)))
    inner = (part for part in _over_ranges([term]) if is_sum(total) and part not in earlier)
    equations = list(filter(None, (_peeled(part, earlier, inside, portfolio) for part in inner)))
    if not equations:
        return None
    values = {t.parts_of(equation.statement)[0]: right_side(equation) for equation in equations}
    better = Function((index,), replaced(term, values), REAL)
    each = portfolio.briefly(Apply(t.EQUAL, term, better.body), Facts().plus(*equations))
    rule = lemma("range.equal", *domain.ends, total.arguments[-1], better)
    same = each and term_by_term(rule, index, kernel.discharge(domain.holds(index), each))
    if not same or not (ends := _by_ends(total, other, facts, portfolio)):
        return None
    shorter = Apply(total.symbol, *domain.ends, total.arguments[-1])
    value = put_for(right_side(ends), shorter, Apply(total.symbol, *domain.ends, better))
    return portfolio.briefly(Apply(t.EQUAL, total, value), Facts().plus(same, ends))


def _last_term(total: Apply, low: Term, high: Term) -> Theorem:
    return lemma("range.sum" if is_sum(total) else "range.product", low, high, total.arguments[-1])
