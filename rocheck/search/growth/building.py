"""Build a case from its settings. Each value is made when it is first needed, within its bounds."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from random import Random

from flint import fmpq

from rocheck.formula.tree import Formula
from rocheck.kernel import terms as t
from rocheck.kernel.sorts import BOOL, INT, REAL, VARIABLE, Arrow, Basic, Datatype, Sort, is_numeric
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Name, Quantified
from rocheck.language.scope import INDICES
from rocheck.search.carriers import carrier, draw, members
from rocheck.search.functions import Constant, Table
from rocheck.search.growth.boolean_functions import function_of, is_symmetric, on_later_inputs
from rocheck.search.growth.equations import normalised
from rocheck.search.growth.formulas import formula_of
from rocheck.search.growth.making import Maker
from rocheck.search.growth.plan import Plan
from rocheck.search.growth.profiles import (
    SPARSE_PROFILES,
    Entry,
    Interval,
    entry_at,
    profile_of,
    real_in,
    whole_in,
)
from rocheck.search.growth.settings import Key, Settings
from rocheck.search.limits import LISTED_INPUTS, LISTED_VALUES, MOST_MEMBERS, TABLE_INPUTS
from rocheck.search.numbers import Real, bits, floor, fraction
from rocheck.search.question import Case
from rocheck.search.stops import NO_VALUE, CannotTell
from rocheck.search.symmetry import SUBSET, is_crowded
from rocheck.search.target import Target, coin
from rocheck.search.truth_tables import table_work, truth_table
from rocheck.search.vocabulary.cube import SIZE, dimension
from rocheck.search.whole_cube import at_all_subsets
from rocheck.search.world import Budget, Precision, Value, World

_BOOLEAN_FUNCTION = Basic("BooleanFunction")
_DEEPEST_VALUE = 5_000
_ENTRY_COST = 40
_STEPS = ("high", "", "low", "clipped")
"""An entry is at an end of its interval, within it, or cut to it from a profile of its own."""
_PACES = ("grows", "fixed", "share")
CHEAP_TABLE = 12
"""Inputs beyond which a symmetric function is far cheaper by counts than as a table."""
_LONGEST_KEY = 16
_LONGEST_CHANCES = 40_000
_LARGEST_SIZE = 10**300


def build(plan: Plan, settings: Settings, budget: Budget, precision: Precision = "rough") -> Case:
    builder = _Builder(plan, settings, budget, precision)
    for name in plan.question.names:
        builder.value(name)
    with suppress(*NO_VALUE):
        if names := builder.open_names():
            builder.solve_for(settings.choice(("solved for",), names))
    return builder.case()


class _Builder(Maker):
    def __init__(
        self, plan: Plan, settings: Settings, budget: Budget, precision: Precision
    ) -> None:
        super().__init__(plan, World(budget, self._target, make_size=self._sort_size))
        self.settings, self.world.precision = settings, precision
        names = plan.question.names
        self._functions: list[Key] = [(a.name,) for a in names if a.sort == _BOOLEAN_FUNCTION]
        if plan.has_inputs:
            self.world.sizes[SIZE] = self._inputs()

    def _made(self, name: Name) -> Value:
        sort, key = name.sort, (name.name,)
        if isinstance(sort, Arrow):
            self.values[name] = self._table(name, sort)
            if name in self.plan.endless:
                self.values[name] = self._ended(name)
            return self._normalised(name)
        if name in INDICES:
            return self._index(name)
        if not is_numeric(sort):
            return self._dictated(name) or self._any(sort, Entry(key))
        interval = self._interval(name, ())
        return self._whole(key, interval) if sort is INT else self._any(sort, Entry(key), interval)

    def _whole(self, key: Key, interval: Interval) -> Value:
        """It grows with the size, or is a share of what it would grow to, or stays as it is."""
        pace = self.settings.choice((*key, "pace"), _PACES, favour_first=True)
        if pace == "fixed":
            return self._any(INT, Entry(key), interval)
        low = -1 if interval.low is None else floor(interval.low)
        most = _LARGEST_SIZE if interval.high is None else floor(interval.high) - low
        high = low + self.settings.size_up_to(min(most, _LARGEST_SIZE))
        if pace == "share":
            return self._any(INT, Entry(key), Interval(low, high, interval.is_low_open))
        return high

    def _normalised(self, name: Name) -> Table:
        settings = self.settings
        for place, (relation, rows) in enumerate(self.plan.normalising[name]):
            # The worst case often meets an inequality with equality.
            if relation.is_equation or not settings.choice(
                (name.name, place, "slack"), (False, True), favour_first=True
            ):
                scale = settings.choice((name.name, "scale"), (True, False), favour_first=True)
                self.values[name] = normalised(
                    name, self.values[name], relation, rows, self._evaluate, scale
                )
        table: Table = self.values[name]
        return table

    def _any(self, sort: Sort, entry: Entry, interval: Interval | None = None) -> Value:
        world, settings = self.world, self.settings
        if is_numeric(sort):
            number = (whole_in if sort is INT else real_in)(settings, entry, interval or Interval())
            world.spend(25 + bits(number) // 8)
            return number
        if isinstance(sort, Datatype) and not sort.finite:
            return self._tree(sort, entry.key)
        if sort == _BOOLEAN_FUNCTION:
            return self._function(entry.key)
        if sort == SUBSET:
            return (1 << whole_in(settings, entry, Interval(0, dimension(world)))) - 1
        if sort.finite and (listed := carrier(sort).members(world)):
            places = dict.fromkeys([0, -1, 1, len(listed) // 2, 2, -2])
            return listed[settings.choice(entry.key, [*places][: len(listed)]) % len(listed)]
        seed = settings.choice((*entry.key, "seed"), range(8))
        return draw(world, sort, Random(f"{entry.key} {seed}"))

    def _function(self, key: Key) -> Value:
        """Several functions may each read inputs of their own."""
        n, keys = dimension(self.world), self._functions
        self.world.spend(100 + n * (20 * table_work(n) if n <= TABLE_INPUTS else n))
        may_part = key in keys and 1 < len(keys) <= n <= CHEAP_TABLE
        if may_part and self.settings.choice(("apart",), (False, True)):
            own = n // len(keys)
            return on_later_inputs(function_of(self.settings, key, own), own * keys.index(key))
        return function_of(self.settings, key, n)

    def _table(self, name: Name, sort: Arrow) -> Table:
        bounds = self.plan.bounds.get(name, ())
        are_alike = all(bound.is_uniform for bound in bounds)
        picks_members = isinstance(sort.result, Basic) and sort.result.generic
        made: dict[Entry, Value] = {}

        def fill(*arguments: Value) -> Value:
            self._begin((name, arguments))
            self.world.spend(_ENTRY_COST)
            places = [*map(self._place, sort.parameters, arguments)]
            if picks_members and self.settings.choice((name.name, "in turn"), (True, False)):
                listed = members(self.world, sort.result)
                return listed[(places[0][0] - 1) % len(listed)]
            entry = entry_at(self.settings, (name.name,), places)
            if not (are_alike and entry in made):
                interval = self._interval(name, arguments)
                # A recurrence is usually worst where every step goes as far as it may.
                steps = "" if are_alike else self.settings.choice((name.name, "steps"), _STEPS)
                if steps == "clipped":
                    wide = self._interval(name, arguments, fixed_only=True)
                    interval = interval.whole() if sort.result is INT else interval
                    made[entry] = interval.nearest(self._any(sort.result, entry, wide))
                else:
                    made[entry] = self._any(sort.result, entry, interval.at(steps))
            return made[entry]

        self.values[name] = table = Table(sort, cache(fill), {})
        return self._sparse(name, table) if len(sort.parameters) == 1 else table

    def _sparse(self, name: Name, table: Table) -> Table:
        """A table with few outliers says so, and then a sum over it costs the same at any size."""
        (domain,) = table.sort.parameters
        if domain in (SUBSET, VARIABLE) or not is_crowded(self.world, domain):
            return table
        if profile_of(self.settings, (name.name,)) in SPARSE_PROFILES:
            return Table(table.sort, Constant(table(2)), {(0,): table(0), (1,): table(1)})
        if len(members(self.world, domain)) * _ENTRY_COST > self.world.budget.left:
            raise CannotTell
        return table

    def _place(self, sort: Sort, value: Value) -> tuple[int, int]:
        """Where an argument stands, from 1 up, and among how many."""
        if sort is INT:
            return value, self.settings.size
        if sort == SUBSET:
            return value.bit_count() + 1, dimension(self.world) + 1
        if isinstance(listed := carrier(sort).members(self.world), range):
            return value + 1, len(listed)
        if sort is BOOL or sort is REAL:
            return floor(int(value) if sort is BOOL else 2 * value) + 1, 2
        return len(str(value)), self.settings.size

    def _ended(self, name: Name) -> Table:
        """A sequence that is constant beyond the case's size, so that all of it can be checked."""
        table, last = self.values[name], self.settings.size_up_to(LISTED_VALUES) + 2
        self.world.spend(last)
        entries = {(place,): table(place) for place in range(last + 1)}
        ends = (table(last), carrier(table.sort.result).plain(self.world))
        return Table(table.sort, Constant(self.settings.choice((name.name, "end"), ends)), entries)

    def _dictated(self, name: Name) -> Value:
        """The Boolean function that a hypothesis spells out point by point, if there is one."""
        if name.sort != _BOOLEAN_FUNCTION:
            return None
        n = dimension(self.world)
        for term in (guard.term for guard in self.plan.question.guards):
            match term:
                case Quantified("forall", (point,), body) if (
                    point.sort == SUBSET and name in body.free
                ):
                    # It is true just where the hypothesis holds of the constant true.
                    blank = Name("the constant true", name.sort)
                    test = t.Function((point,), substitute(body, {name: blank}), BOOL)
                    with suppress(*NO_VALUE):
                        condition = self._evaluate(test, {blank: truth_table(0, 1)})
                        if len(cases := at_all_subsets(self.world, n, condition) or []) > 1:
                            return truth_table(n, sum(at for true, at in cases if true))
        return None

    def _tree(self, sort: Datatype, key: Key) -> Value:
        """Each level is built on those before it. That gives lists, chains and complete trees."""
        settings, depth = self.settings, self.settings.size_up_to(_DEEPEST_VALUE)
        if len(key) > _LONGEST_KEY:
            raise CannotTell
        recursive = [c for c in sort.constructors if sort in (a.sort for a in c.build.parameters)]
        ends = [one for one in sort.constructors if one not in recursive]

        def node(turn: Key, level: int, lower: Sequence[Value]) -> Value:
            self.world.spend(30)
            build, fields = settings.choice(turn, recursive if lower else ends).build, []
            for place, field in enumerate(build.parameters):
                if field.sort is sort:
                    fields.append(settings.choice((*turn, place), lower, favour_first=True))
                else:
                    at = [(depth - level + 1, depth)]
                    own = key if lower else turn
                    fields.append(self._any(field.sort, entry_at(settings, (*own, field.name), at)))
            return (build.name, *fields)

        if not recursive:
            return node(key, depth, ())
        first, other = (node((*key, end), 0, ()) for end in ("first", "other"))
        period = settings.choice((*key, "period"), (1, 2), favour_first=True)
        latest = before = first
        for level in range(1, depth + 1):
            latest, before = node((*key, level % period), level, (latest, other, before)), latest
        return latest

    def _sort_size(self, name: str) -> int:
        fixed = self.settings.choice((name, "size"), (0, 2, 1, 3), favour_first=True)
        return fixed or self.settings.size_up_to(MOST_MEMBERS)

    def _inputs(self) -> int:
        settings, functions = self.settings, self._functions
        is_wide = (
            settings.size > (CHEAP_TABLE if functions else TABLE_INPUTS)
            and all(is_symmetric(settings, key) for key in functions)
            and (
                settings.size > TABLE_INPUTS
                or settings.choice(("wide",), (True, False), favour_first=True)
            )
        )
        low, high = 1, LISTED_INPUTS if is_wide else TABLE_INPUTS
        for bound in self.plan.bounds.get("inputs", ()):
            if isinstance(bound.limit, t.Number):
                limit = int(bound.limit.value)
                low = low if bound.side == "high" else max(low, limit + bound.is_strict)
                high = high if bound.side == "low" else min(high, limit - bound.is_strict)
        if high < low:
            raise CannotTell
        grown = low - 1 + settings.size_up_to(high - low + 1)
        return min(max(grown, TABLE_INPUTS + 1), high) if is_wide else grown

    def _index(self, name: Name) -> int:
        """One of i, j, k and l, which differ."""
        taken = {self.values[other] for other in self.plan.indices if other in self.values}
        free = [one for one in range(len(self.world.target.names)) if one not in taken]
        return free[self.settings.choice((name.name,), (0, -1, len(free) // 2))]

    def _target(self) -> Target:
        self._begin("f")
        formula = formula_of(self.settings, len(self.plan.indices))
        self.world.spend(200 * len(formula.variables))
        # A bound on a chance may speak of the formula, so it is read where all chances are 1/2.
        halves = [fmpq(1, 2)] * len(formula.variables)
        plain = (
            self.world.with_target(_with_chances(formula, halves))
            if "p" in self.plan.bounds
            else None
        )
        return _with_chances(
            formula, [self._chance(v, len(halves), plain) for v in range(len(halves))]
        )

    def _chance(self, variable: int, count: int, plain: World | None) -> Real:
        interval = self._interval("p", [variable], plain)
        if interval.low is None or interval.low <= 0:
            interval.low, interval.is_low_open = 0, True
        if interval.high is None or interval.high >= 1:
            interval.high, interval.is_high_open = 1, True
        if interval.low == interval.high:
            chance = interval.low
        else:
            entry = entry_at(self.settings, ("p",), [(variable + 1, count)])
            chance = real_in(self.settings, entry, interval)
        if not 0 < chance < 1 or bits(chance) * count > _LONGEST_CHANCES:
            raise CannotTell
        return chance


def _with_chances(formula: Formula, chances: Sequence[Real]) -> Target:
    pairs = zip(formula.variables, chances, strict=True)
    return Target(formula, {name: coin(fraction(chance)) for name, chance in pairs})
