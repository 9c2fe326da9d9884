"""What the samples say about a form: where it starts, whether it rises, and where to cut."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

import numpy as np

from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Name, Number, Term
from rocheck.proof.analysis.forms import (
    Form,
    anchors,
)
from rocheck.proof.analysis.region import Region
from rocheck.proof.analysis.shapes import (
    minus,
    plus,
    scaled,
    simplest_between,
    specials,
)

_ALONG = (Fraction(1), Fraction(2, 3), Fraction(1, 3), Fraction(1, 20))
"""Where a slope is sampled, on the way from the anchor to the name."""
_HAIR = Fraction(1, 10**20)


def _toward(x: Name, anchor: Term, share: Fraction) -> Term:
    return x if share == 1 else plus(scaled(share, x), scaled(1 - share, anchor))


def holds_as_well(term: Term, wider: Region, region: Region) -> bool:
    """Whether a term is never negative in a wider region, and has a value about as often."""
    there, here = wider.samples.signs(term), region.samples.signs(term)
    return (
        len(there) > 0
        and not (there < 0).any()
        and np.isnan(there).mean() < np.isnan(here).mean() + 0.1
    )


def starts_well(form: Form, anchor: Term, region: Region) -> bool:
    """Whether the form has a derivative at the anchor, and is not negative there."""
    samples = region.samples
    start = substitute(form.h, {form.x: anchor})
    smooth, rough = samples.truth(substitute(form.conditions, {form.x: anchor}))
    has_value = smooth & ~np.isnan(samples.of(start))
    return has_value.mean() > 0.7 and not rough.any() and not (samples.signs(start) < 0).any()


def rises(form: Form, anchor: Term, region: Region) -> bool:
    region.solver.spend(1_500)
    direction = region.samples.signs(minus(form.x, anchor))
    for share in _ALONG:
        point = {form.x: _toward(form.x, anchor, share)}
        if (region.samples.signs(substitute(form.slope, point)) * direction < 0).any():
            return False
        if region.refutes(substitute(form.conditions, point)):
            return False
    return True


def on_the_way(x: Name, anchor: Term, side: Term, region: Region) -> Iterator[Term]:
    """The facts that still hold as x moves to the anchor from one side."""
    here = region.samples.truth(side)[0]
    for fact in region.facts:
        if x not in fact.free:
            yield fact
        elif all(x not in atom.free for atom in specials(fact)):
            points = (_toward(x, anchor, share) for share in (*_ALONG[1:], Fraction(1, 10**4)))
            broken = (region.samples.truth(substitute(fact, {x: point}))[1] for point in points)
            if not any((flags & here).any() for flags in broken):
                yield fact


def cut_points(p: Term, form: Form, region: Region) -> Iterator[Fraction]:
    """For one name: the zeros inside the region, and then a point near each end that needs one."""
    samples, x = region.samples, form.x
    points = samples.of(x)
    for anchor in anchors(p, form, region):
        is_inside = isinstance(anchor, Number) and points.min() < anchor.value < points.max()
        if isinstance(anchor, Number) and is_inside and _sign_at(p, x, anchor.value, region) == 0:
            yield anchor.value
    for side, end in zip((1, -1), region.interval(x)[:2], strict=True):
        yield from _near_end(form, side, end, region)


def _near_end(form: Form, side: int, end: Decimal, region: Region) -> Iterator[Fraction]:
    """Intervals fail at an end where the form is 0 or has no value. From a zero the form must
    rise inward up to the cut, and from any other such end it must fall."""
    samples, x = region.samples, form.x
    order = np.argsort(side * samples.of(x))
    inward, slopes = side * samples.of(x)[order], side * samples.signs(form.slope)[order]
    sign = np.nan
    if end.is_finite():
        exact = simplest_between(Fraction(end) - _HAIR, Fraction(end) + _HAIR)
        sign = _sign_at(form.h, x, exact, region)
    if sign > 0:
        return
    wrong = np.flatnonzero(slopes < 0 if sign == 0 else slopes > 0)
    if not len(wrong):
        yield side * simplest_between(*map(Fraction, np.quantile(inward, [0.3, 0.7])))
    elif np.nansum(np.abs(slopes[: wrong[0]])) >= 3:
        last = inward[wrong[0] - 1]
        room = last - side * float(end) if end.is_finite() else 1 + abs(last)
        yield side * simplest_between(Fraction(last - room / 3), Fraction(last - room / 20))


def _sign_at(term: Term, x: Name, point: Fraction, region: Region) -> float:
    return float(region.samples.signs(substitute(term, {x: Number(point)}))[0])
