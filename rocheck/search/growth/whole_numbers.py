"""All small cases of a claim about whole numbers alone, which may fail at one isolated point."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, count, pairwise
from math import floor

from rocheck.kernel.sorts import INT
from rocheck.kernel.substitution import constant_value
from rocheck.kernel.terms import Name
from rocheck.search.growth.plan import Plan
from rocheck.search.question import Case
from rocheck.search.replay import refutes
from rocheck.search.stops import CannotTell, OutOfWork
from rocheck.search.tally import Tally
from rocheck.search.world import Budget, World, no_formula

_CASE_COST = 15
_MOST_UNDECIDED = 200


def count_up(tally: Tally, plan: Plan, effort: int) -> int:
    """Raises `Refuted` on a counterexample, and else returns the work that it took."""
    names = plan.question.names
    if not names or any(name.sort is not INT for name in names):
        return 0
    # The cases share one world, so that a recursion builds on its earlier values.
    world, undecided = World(budget := Budget(effort), no_formula), 0
    world.precision, lows = "rough", [_least(plan, name) for name in names]
    with suppress(OutOfWork):
        for ranks in _by_sum(len(names)):
            world.spend(_CASE_COST)
            case = Case(world, dict(zip(names, map(_number, ranks, lows), strict=True)))
            try:
                if refutes(plan.question, case):
                    tally.fails(case)
                    break
            except CannotTell:
                if (undecided := undecided + 1) > _MOST_UNDECIDED:
                    break
    return effort - max(budget.left, 0)


def _by_sum(length: int) -> Iterator[tuple[int, ...]]:
    """All tuples of positive integers, those with small sums first.

    >>> from itertools import islice
    >>> list(islice(_by_sum(2), 6))
    [(1, 1), (1, 2), (2, 1), (1, 3), (2, 2), (3, 1)]
    """
    for total in count(length):
        inner = range(1, total) if length > 1 else ()
        for cuts in combinations(inner, length - 1):
            yield tuple(end - start for start, end in pairwise((0, *cuts, total)))


def _least(plan: Plan, name: Name) -> int | None:
    lows = (bound for bound in plan.bounds.get(name, ()) if bound.side != "high")
    limits = (constant_value(bound.limit) for bound in lows if not bound.premises)
    return max((floor(limit) for limit in limits if limit is not None), default=None)


def _number(rank: int, least: int | None) -> int:
    """The ranks 1, 2, 3, ... count up from the least number, or else stand for 0, 1, -1, ..."""
    if least is not None:
        return least + rank - 1
    return -(rank // 2) if rank % 2 else rank // 2
