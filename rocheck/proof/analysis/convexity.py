"""Compare a function at a mixture of two names with its values at those names."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.reals.derivatives import NoDerivative, derivative
from rocheck.kernel.reals.intervals import comparison
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.chords import at_anchor, concave
from rocheck.proof.analysis.region import Prove, Region
from rocheck.proof.analysis.shapes import (
    at_most,
    equal,
    less,
    minus,
    plus,
    positive,
    replaced,
    specials,
    times,
    variables,
    within,
)
from rocheck.proof.analysis.signs import Sign
from rocheck.proof.analysis.steps import instance


def by_convexity(goal: Term, region: Region, prove: Prove) -> Theorem | None:
    """As a function of the mixture, the goal's gap is concave, and so lies above its chord.

    `prove` gets the case in which the two names are equal.
    """
    found = comparison(goal)
    if not found or found[1] not in (t.AT_MOST, t.AT_LEAST):
        return None
    left, relation, right = found
    gap = minus(right, left) if relation is t.AT_MOST else minus(left, right)

    def ordered(mixture: Term, low: Name, high: Name, inner: Region) -> Theorem | None:
        shown = _above_chord(gap, mixture, low, high, inner)
        return shown and region.solver.prove(goal, [shown], hidden=[left, right])

    if (first := next(_mixtures(gap, region), None)) is None:
        return None
    a, b, mixture = first
    cases: dict[Term, Prove] = {
        less(a, b): partial(ordered, mixture, a, b),
        less(b, a): partial(ordered, mixture, b, a),
        equal(a, b): prove,
    }
    each = []
    with suppress(NoDerivative):
        for condition, in_case in cases.items():
            if (shown := region.supposing(condition, in_case)) is None:
                return None
            each.append(kernel.discharge(condition, shown))
        return region.solver.prove(goal, each, hidden=[left, right])
    return None


def _above_chord(gap: Term, mixture: Term, low: Name, high: Name, region: Region) -> Theorem | None:
    """That the gap is not negative, where `low < high` is a fact."""
    x = region.solver.fresh()
    curve = replaced(gap, {mixture: x})
    at_low, at_high = (substitute(curve, {x: end}) for end in (low, high))
    chord = plus(times(minus(high, x), at_low), times(minus(x, low), at_high))
    h = minus(times(minus(high, low), curve), chord)
    bend = Apply(t.NEGATE, derivative(derivative(h, x)[0], x)[0])
    between = region.plus(less(low, x), less(x, high))
    level = Sign(substitute(chord, {x: mixture}), strict=False)
    if between.refutes(positive(bend, False)) or region.refutes(level.goal):
        return None
    ends = [positive(substitute(h, {x: end}), False) for end in (low, high)]
    known = [region.solver.prove(end, [], hidden=[at_low, at_high]) for end in ends]
    order = region.show(t.conjunction(at_most(low, mixture), at_most(mixture, high)))
    if not (all(known) and order and (above := level.prove(region))):
        return None
    bent = Sign(bend, strict=False).prove(between)
    inside = bent and concave(h, x, (low, high), [*filter(None, known)], bent, region)
    if not inside:
        return None
    cases = [inside, at_anchor(curve, x, low), at_anchor(curve, x, high)]
    premises = [*(instance(case, {x: mixture}) for case in cases), order, above]
    premises.append(kernel.assume(less(low, high)))
    return region.solver.prove(
        positive(gap, False), premises, hidden=[gap, at_low, at_high, mixture]
    )


def _mixtures(gap: Term, region: Region) -> Iterator[tuple[Name, Name, Term]]:
    """Two names, and the one term inside the functions that holds both and lies between them."""
    for a, b in combinations(variables(gap), 2):
        inside = within(*(atom for atom in specials(gap) if {a, b} <= atom.free))
        mixed = [part for part in inside if {a, b} <= part.free]
        if mixed and not specials(mixture := min(mixed, key=lambda part: part.size)):
            for term in [mixture, *(p for p in mixed if mixture in t.parts_of(p))]:
                if region.samples.sign(times(minus(term, a), minus(b, term))) > 0:
                    yield a, b, term
