"""The exact case that lies nearest to one in floating point."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import isclose, isfinite

from rocheck.kernel.sorts import BOOL, INT, REAL, Arrow, Basic, Sort
from rocheck.kernel.terms import Name
from rocheck.search.carriers import members
from rocheck.search.evolution.arrays import FIRST_PLACE, Array, Space
from rocheck.search.functions import Constant, Table
from rocheck.search.growth.equations import normalised
from rocheck.search.growth.making import Maker
from rocheck.search.growth.plan import Plan, entry_sort
from rocheck.search.numbers import rational
from rocheck.search.question import Case
from rocheck.search.stops import NO_VALUE, CannotTell
from rocheck.search.world import Value, World, no_formula

_SIMPLE_DENOMINATOR = 100


def rounded(
    plan: Plan, space: Space, floats: Mapping[Name, Array], copies: Sequence[int], digits: int
) -> Iterator[Case]:
    """With so many digits. Where that breaks equations, a case for each way to mend them."""
    maker = _Rounder(plan, space, floats, copies, digits)
    with suppress(*NO_VALUE):
        case = maker.case()
        if not (names := maker.open_names()):
            yield case
        for name in names:
            maker.values = dict(case.chosen)
            with suppress(*NO_VALUE):
                maker.solve_for(name)
                yield maker.case()


class _Rounder(Maker):
    def __init__(
        self,
        plan: Plan,
        space: Space,
        floats: Mapping[Name, Array],
        copies: Sequence[int],
        digits: int,
    ) -> None:
        sizes = {space.crowded.name: sum(copies)} if isinstance(space.crowded, Basic) else {}
        super().__init__(plan, World(space.budget, no_formula, sizes, space.size_of))
        self.firsts = [0, *accumulate(copies)]
        """The first member of each kind, in the crowded sort."""
        self.world.precision = "rough"
        self.space, self.floats, self.digits = space, floats, digits

    def _made(self, name: Name) -> Value:
        if not isinstance(sort := name.sort, Arrow):
            return self._entry(name, ())

        @cache
        def entry(*arguments: Value) -> Value:
            self._begin((name, arguments))
            return self._entry(name, arguments)

        def fill(*arguments: Value) -> Value:
            pairs = zip(arguments, sort.parameters, strict=True)
            crowded = self.space.crowded
            return entry(*(self.firsts[self._kind(a)] if own == crowded else a for a, own in pairs))

        self.values[name] = table = Table(sort, fill, {})
        if self.space.crowded in sort.parameters:
            # One entry among so many could not make up for the rounding of all the others.
            for relation, rows in self.plan.normalising[name]:
                if relation.is_equation:
                    table = normalised(name, table, relation, rows, self._evaluate, scale=True)
        if name not in self.plan.endless:
            return table
        entries = {(place,): table(place) for place in self.space.members(INT)}
        return Table(sort, Constant(table(self.space.length)), entries)

    def _kind(self, member: int) -> int:
        return bisect_right(self.firsts, member) - 1

    def _place(self, sort: Sort, argument: Value) -> int:
        if sort is INT:
            return min(max(int(argument), FIRST_PLACE), self.space.length) - FIRST_PLACE
        return self._kind(argument) if sort == self.space.crowded else int(argument)

    def _entry(self, name: Name, arguments: Sequence[Value]) -> Value:
        sorts = name.sort.parameters if isinstance(name.sort, Arrow) else ()
        places = [*map(self._place, sorts, arguments)]
        self.world.spend(100)
        if not isfinite(number := float(self.floats[name][tuple(places)])):
            raise CannotTell
        if isinstance(sort := entry_sort(name), Basic) and sort.generic:
            place = self.firsts[int(number)] if sort == self.space.crowded else int(number)
            return members(self.world, sort)[place]  # this puts the sort's size in the case
        if sort is not REAL:
            return bool(number) if sort is BOOL else int(number)
        simple = Fraction(number).limit_denominator(_SIMPLE_DENOMINATOR)
        is_simple = isclose(simple, number, rel_tol=1e-13, abs_tol=0) and abs(number) < 100
        exact = rational(simple if is_simple else Fraction(f"{number:.{self.digits - 1}e}"))
        return self._interval(name, arguments).nearest(exact)
