"""Goals with room to spare on a bounded region: halve it until intervals decide each piece."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction

import numpy as np

from rocheck.kernel import theorems as kernel
from rocheck.kernel.reals.intervals import comparison
from rocheck.kernel.terms import Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.region import Region
from rocheck.proof.analysis.shapes import at_most, leaves, less, minus, negation, simplest_between

_PIECES = 700
_DIMENSIONS = 3
_LEAST_ROOM = 1e-5
"""The least gap between the two sides that is worth a try, as a share of the greatest."""

Box = Mapping[Term, tuple[Fraction, Fraction]]


def by_halving(goal: Term, region: Region) -> Theorem | None:
    found = comparison(goal)
    if found is None or not 0 < len(leaves(goal)) <= _DIMENSIONS or not region.samples.count:
        return None
    intervals = {leaf: region.interval(leaf) for leaf in leaves(goal)}
    if not all(low.is_finite() and high.is_finite() for low, high, _ in intervals.values()):
        return None
    gaps = np.abs(region.samples.of(minus(found[0], found[2])))
    if not gaps.min() > gaps.max() * _LEAST_ROOM ** (1 / len(intervals)):
        return None
    whole = {leaf: (Fraction(low), Fraction(high)) for leaf, (low, high, _) in intervals.items()}
    tightest = {leaf: float(region.samples.of(leaf)[gaps.argmin()]) for leaf in whole}
    known = region.bounds(goal)
    left = _PIECES

    def decide(box: Box, walls: Sequence[Theorem]) -> Theorem | None:
        nonlocal left
        left -= 1
        region.solver.spend(1_000)
        if shown := kernel.by_intervals(goal, [*known, *walls]):
            return shown
        shares = {
            leaf: (b - a) / (whole[leaf][1] - whole[leaf][0] or 1) for leaf, (a, b) in box.items()
        }
        leaf = max(shares, key=lambda each: shares[each])
        if left < 0 or shares[leaf] < 2**-16:
            return None
        low, high = box[leaf]
        middle = simplest_between((5 * low + 4 * high) / 9, (4 * low + 5 * high) / 9)
        wall = at_most(leaf, Number(middle))
        halves = [((low, middle), wall), ((middle, high), negation(wall))]
        # The half with the least room comes first, so that a vain try ends early.
        proofs = {}
        for ends, fact in halves if tightest[leaf] <= middle else reversed(halves):
            if (half := decide({**box, leaf: ends}, [*walls, kernel.assume(fact)])) is None:
                return None
            proofs[fact] = half
        return kernel.either_way(wall, proofs[wall], proofs[negation(wall)])

    return decide(whole, [])


def guessed_bounds(leaf: Term, region: Region) -> list[Theorem]:
    """Bounds that the samples suggest and the solver confirms, where intervals have none."""
    values = region.samples.of(leaf)
    found = []
    for side, end in zip((-1, 1), region.interval(leaf)[:2], strict=True):
        ordered = np.sort(side * values)[::-1]
        if len(ordered) < 30:
            continue
        margin = ordered[0] - ordered[len(ordered) // 25]
        if end.is_finite() and side * float(end) <= ordered[0] + margin:
            continue
        limit = Number(side * simplest_between(Fraction(ordered[0]), Fraction(ordered[0] + margin)))
        if abs(limit.value) < 100:
            sides = (leaf, limit) if side > 0 else (limit, leaf)
            found.append(region.show(less(*sides)) or region.show(at_most(*sides)))
    return [theorem for theorem in found if theorem and theorem.statement not in region.facts]
