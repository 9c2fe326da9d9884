"""Put a simpler bound in place of one sum or product of the goal, and prove what is left."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ZERO, Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import totals_in
from rocheck.proof.sums.slopes import slope_of
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.hunches import Hunch
from rocheck.proof.tactics.ring import comparison
from rocheck.proof.tactics.steps import put_for, supposed

_TOTALS = 3
_GUESSES = 12
_TRIES = 2


@dataclass(frozen=True)
class Bound:
    value: Term
    reasons: tuple[Hunch, ...]
    """From these it follows by arithmetic that the value bounds the total."""


Source = Callable[[Bench, Term, bool], Iterator[Bound]]
"""The bounds that one method has for a total: from above, or else from below."""


def through_bounds(bench: Bench, facts: Facts, *sources: Source) -> Theorem | None:
    """What is left is proved from `facts`, without all that the bench has learnt since."""
    portfolio, goal = bench.portfolio, bench.plainest_goal()
    wanted = comparison(goal)
    if wanted is None or wanted.relation is t.EQUAL:
        return None
    guesses = (
        (total, above, bound)
        for source in sources
        for total in totals_in([goal])[:_TOTALS]
        for above in _sides(bench, wanted.gap.term(), total)
        for bound in source(bench, total, above)
    )
    tries = _TRIES
    for total, above, bound in islice(guesses, _GUESSES):
        rest = bench.plain(put_for(goal, total, bound.value))
        step = Apply(t.AT_MOST if above else t.AT_LEAST, total, bound.value)
        if _fails(bench, step) or _fails(bench, rest):
            continue
        if not all(reason.theorem for reason in bound.reasons):
            continue
        if shown := portfolio.guess(rest, facts, share=2):
            reasons = [reason.theorem for reason in bound.reasons if reason.theorem]
            if bounded := portfolio.briefly(step, bench.facts.plus(*reasons)):
                bench.learn(bounded, shown)
                return bench.close() or bench.close_fully(share=2)
        if not (tries := tries - 1):
            break
    return None


def _fails(bench: Bench, statement: Term) -> bool:
    return bench.portfolio.examples.refute(statement, supposed(bench.facts.active))


def _sides(bench: Bench, gap: Term, total: Term) -> list[bool]:
    """From above if the gap shrinks as the total grows. Nothing if it goes both ways."""
    name = Name("one total", REAL)
    outside = _outside_totals(gap, total, name)
    if name not in outside.free or (slope := slope_of(outside, name)) is None:
        return []
    slope = substitute(slope, {name: total})
    relations = ((True, t.AT_MOST), (False, t.AT_LEAST))
    return [above for above, sign in relations if not _fails(bench, Apply(sign, slope, ZERO))]


def _outside_totals(term: Term, total: Term, name: Name) -> Term:
    if term is total:
        return name
    if is_sum(term) or not isinstance(term, Apply) or total.sort is not REAL:
        return term
    return t.with_parts(term, [_outside_totals(part, total, name) for part in term.arguments])
