"""Guessing how much larger a case must be to fail, from how its margin has shrunk so far."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from rocheck.search.growth.margins import Score

_MOST_STEPS = 40
_NEARLY_ALL = 0.8
_STEEP_FALL, _LEAST_LEFT = 3, 1e-6
"""Where still less is left, the case has merely become tight."""


def is_about_to_fail(scores: Sequence[Score]) -> bool:
    """Whether the last step in size took away far more of the margin than it left.

    >>> from flint import arb
    >>> [is_about_to_fail([(0, arb(8)), (0, arb(left))]) for left in (4, 1)]
    [False, True]
    """
    if len(scores) < 2 or scores[-2][0] or scores[-1][0]:
        return False
    before, last = scores[-2][1], scores[-1][1]
    return before.is_finite() and bool(_LEAST_LEFT * before < last < before / _STEEP_FALL)


def work_to_failure(steps: Sequence[tuple[Score, int]]) -> float:
    """From the scores and costs at the last three sizes, if both go on changing geometrically.

    A margin that would nearly vanish counts too, since a constant may be wrong by very little.

    >>> from flint import arb
    >>> work_to_failure([((0, arb(7)), 10), ((0, arb(5)), 20), ((0, arb(3)), 40)])
    240.0
    >>> work_to_failure([((0, arb(7)), 10), ((0, arb(5)), 20), ((0, arb(4)), 40)])
    inf
    """
    if len(steps) < 3 or len({unmet for (unmet, _), _ in steps}) > 1:
        return inf
    (first, _), (second, cost_before), (last, cost) = ((a[1], cost) for a, cost in steps)
    if not (first.is_finite() and first >= second >= last and first > last):
        return inf
    # Drops are in units of the margin that is left. Uneven ones, as of counts, are averaged.
    earlier, drop = (
        float(gap / last) if last > 0 else 1 for gap in (first - second, second - last)
    )
    ratio = min(drop / earlier, 2) if earlier and drop else 1
    drop = drop or earlier / 2
    gone, work, step = 0.0, 0.0, float(cost)
    for _ in range(_MOST_STEPS):
        drop, step = drop * ratio, step * max(cost / cost_before, 1)
        gone, work = gone + drop, work + step
        if gone >= _NEARLY_ALL:
            return work
    return inf
