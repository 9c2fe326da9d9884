"""The exact case that lies nearest to one in floating point."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from math import isclose, isfinite

from rocheck.kernel.sorts import BOOL, INT, REAL, Arrow, Basic
from rocheck.kernel.terms import Name
from rocheck.search.carriers import members
from rocheck.search.evolution.arrays import FIRST_PLACE, Array, Space
from rocheck.search.functions import Constant, Table
from rocheck.search.growth.making import Maker
from rocheck.search.growth.plan import Plan, entry_sort
from rocheck.search.numbers import rational
from rocheck.search.question import Case
from rocheck.search.stops import NO_VALUE, CannotTell
from rocheck.search.world import Value, World, no_formula

_SIMPLE_DENOMINATOR = 100


def rounded(plan: Plan, space: Space, floats: Mapping[Name, Array], digits: int) -> Iterator[Case]:
    """With so many digits. Where that breaks equations, a case for each way to mend them."""
    maker = _Rounder(plan, space, floats, digits)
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
    def __init__(self, plan: Plan, space: Space, floats: Mapping[Name, Array], digits: int) -> None:
        super().__init__(plan, World(space.budget, no_formula, make_size=space.size_of))
        self.world.precision = "rough"
        self.space, self.floats, self.digits = space, floats, digits

    def _made(self, name: Name) -> Value:
        if not isinstance(sort := name.sort, Arrow):
            return self._entry(name, ())

        def fill(*arguments: Value) -> Value:
            self._begin((name, arguments))
            return self._entry(name, arguments)

        self.values[name] = table = Table(sort, cache(fill), {})
        if name not in self.plan.endless:
            return table
        entries = {(place,): table(place) for place in self.space.members(INT)}
        return Table(sort, Constant(table(self.space.length)), entries)

    def _entry(self, name: Name, arguments: Sequence[Value]) -> Value:
        sorts = name.sort.parameters if isinstance(name.sort, Arrow) else ()
        places = [
            min(max(one, FIRST_PLACE), self.space.length) - FIRST_PLACE if sort is INT else int(one)
            for one, sort in zip(arguments, sorts, strict=True)
        ]
        self.world.spend(100)
        if not isfinite(number := float(self.floats[name][tuple(places)])):
            raise CannotTell
        if isinstance(sort := entry_sort(name), Basic) and sort.generic:
            return members(self.world, sort)[int(number)]  # this puts the sort's size in the case
        if sort is not REAL:
            return bool(number) if sort is BOOL else int(number)
        simple = Fraction(number).limit_denominator(_SIMPLE_DENOMINATOR)
        is_simple = isclose(simple, number, rel_tol=1e-13, abs_tol=0) and abs(number) < 100
        exact = rational(simple if is_simple else Fraction(f"{number:.{self.digits - 1}e}"))
        return self._interval(name, arguments).nearest(exact)
