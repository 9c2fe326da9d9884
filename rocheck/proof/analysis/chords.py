"""The two uses of the mean value theorem: a function that rises, and one that is concave."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.reals.derivatives import derivative
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.loose import loosely
from rocheck.proof.analysis.region import Region
from rocheck.proof.analysis.shapes import equal, less, positive
from rocheck.proof.analysis.steps import cut, instance, same

Use = Callable[[Name, Theorem, Region], Theorem | None]
"""It gets a point, the equation of the chord, and the region in which that point lies."""


def with_chord(h: Term, x: Name, low: Term, high: Term, region: Region, use: Use) -> Theorem | None:
    """What follows at a point where h has the slope of its chord. `low < high` must be a fact."""
    point = region.solver.fresh()
    theorem = kernel.mean_value(substitute(h, {x: point}), point, low, high)
    theorem = kernel.modus_ponens(theorem, kernel.assume(less(low, high)))
    smooth = t.parts_of(theorem.statement)[0]
    assert isinstance(smooth, Quantified)
    closed, conditions = t.parts_of(smooth.body)
    shown = region.supposing(closed, lambda inner: _each(conditions, inner))
    if shown is None:
        return None
    exists = kernel.modus_ponens(
        theorem, kernel.generalize((point,), kernel.discharge(closed, shown))
    )
    above, below, chord = kernel.split(kernel.assume(t.parts_of(exists.statement)[0]))
    found = region.inside([*region.premises, above, below], lambda inner: use(point, chord, inner))
    return found and kernel.choose(exists, found)


def _each(conditions: Term, region: Region) -> Theorem | None:
    shown = []
    for condition in t.conjuncts(conditions):
        if (found := loosely(condition, region)) is None:
            return None
        shown.append(found)
    return kernel.join(*shown)


def moved(theorem: Theorem, x: Name, point: Term, region: Region) -> Theorem | None:
    """A theorem about x at another point, which must meet all that it supposes of x."""
    there = instance(theorem, {x: point})
    for hypothesis in sorted(there.hypotheses - {*region.facts}, key=repr):
        if (proof := loosely(hypothesis, region)) is None:
            return None
        there = cut(there, [proof])
    return there


def rising(
    h: Term, x: Name, anchor: Term, side: int, slope: Theorem, region: Region
) -> Theorem | None:
    """That on one side of the anchor h is no less than there, from the sign of its derivative."""
    low, high = (anchor, x) if side > 0 else (x, anchor)
    start = substitute(h, {x: anchor})
    is_strict = isinstance(slope.statement, Apply) and slope.statement.symbol is t.GREATER
    goal = Apply(t.GREATER if is_strict else t.AT_LEAST, h, start)

    def use(point: Name, chord: Theorem, inner: Region) -> Theorem | None:
        if (sign := moved(slope, x, point, inner)) is None:
            return None
        hidden = [h, start, anchor, substitute(derivative(h, x)[0], {x: point})]
        premises = [chord, sign, kernel.assume(less(low, high))]
        return region.solver.prove(goal, premises, hidden=hidden)

    found = region.supposing(less(low, high), lambda inner: with_chord(h, x, low, high, inner, use))
    return found and kernel.discharge(less(low, high), found)


def at_anchor(h: Term, x: Name, anchor: Term) -> Theorem:
    """That h has its value at the anchor if x is the anchor."""
    there = kernel.assume(equal(x, anchor))
    values = kernel.replace_equals(equal(h, substitute(h, {x: anchor})), same(h), [there])
    return kernel.discharge(there.statement, values)


def concave(
    h: Term, x: Name, ends: Sequence[Term], known: Sequence[Theorem], bend: Theorem, region: Region
) -> Theorem | None:
    """That h >= 0 strictly between two ends, from h >= 0 at both and `bend`: that -h'' >= 0."""
    low, high = ends
    slope = derivative(h, x)[0]
    curvature = derivative(slope, x)[0]

    def first(left: Name, to_x: Theorem, inner: Region) -> Theorem | None:
        def second(right: Name, from_x: Theorem, inner: Region) -> Theorem | None:
            def third(middle: Name, turn: Theorem, inner: Region) -> Theorem | None:
                if (sign := moved(bend, x, middle, inner)) is None:
                    return None
                hidden = [h, low, high, *(substitute(h, {x: end}) for end in ends)]
                hidden += [substitute(slope, {x: point}) for point in (left, right)]
                hidden.append(substitute(curvature, {x: middle}))
                order = [
                    kernel.assume(less(*pair)) for pair in ((low, x), (x, high), (left, right))
                ]
                premises = [to_x, from_x, turn, sign, *known, *order]
                return region.solver.prove(positive(h, False), premises, hidden=hidden)

            if (apart := inner.show(less(left, right))) is None:
                return None
            facts = [*inner.premises, apart]
            return inner.inside(facts, lambda last: with_chord(slope, x, left, right, last, third))

        return with_chord(h, x, x, high, inner, second)

    between = t.conjunction(less(low, x), less(x, high))
    found = region.supposing(between, lambda inner: with_chord(h, x, low, x, inner, first))
    return found and kernel.discharge(between, found)
