"""Build a case from its settings. Each value is made when it is first needed, within its bounds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from random import Random

from flint import fmpq

from rocheck.formula.tree import Formula
from rocheck.kernel import terms as t
from rocheck.kernel.sorts import BOOL, INT, REAL, Arrow, Basic, Datatype, Sort, is_numeric
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Name, Quantified, Term
from rocheck.language.scope import INDICES
from rocheck.search.carriers import carrier, draw
from rocheck.search.evaluator import evaluate
from rocheck.search.functions import Constant, Table
from rocheck.search.growth.boolean_functions import function_of
from rocheck.search.growth.bounds import Bound, Subject, bounds_of
from rocheck.search.growth.equations import Changes, Unknown, gap, normalised, solution
from rocheck.search.growth.formulas import formula_of
from rocheck.search.growth.profiles import Entry, Interval, entry_at, real_in, whole_in
from rocheck.search.growth.settings import Key, Settings
from rocheck.search.limits import LISTED_VALUES, TABLE_INPUTS
from rocheck.search.numbers import Ball, Real, bits, floor, fraction, nearby, shortened
from rocheck.search.question import Case, Question
from rocheck.search.ranges import is_exhaustive, sequences_in
from rocheck.search.stops import NO_VALUE, CannotTell
from rocheck.search.target import Target, coin
from rocheck.search.truth_tables import table_work, truth_table
from rocheck.search.vocabulary.cube import SIZE, dimension
from rocheck.search.whole_cube import SUBSET, at_all_subsets
from rocheck.search.world import Budget, Precision, Value, World

_CUBE_SORTS = {SIZE, "Subset", "Restriction", "BooleanFunction", "Circuit"}
_BOOLEAN_FUNCTION = Basic("BooleanFunction")
_DEEPEST_VALUE = 5_000
_ENTRY_COST, _BOUND_COST = 40, 30
_LONGEST_KEY = 16
_LONGEST_CHANCES = 40_000
_LARGEST_SIZE = 10**300
_MARGIN = fmpq(1, 10**11)
"""More than the relative error of `nearby`."""


class Plan:
    """What is worked out once for a claim, for all the cases that are built."""

    def __init__(self, question: Question) -> None:
        self.question, self.bounds = question, bounds_of(question)
        whole = t.implication(*(guard.term for guard in question.guards), question.claim.body)
        sorts = [name.sort for symbol in t.symbols_of(whole) for name in symbol.parameters]
        sorts += [part.sort for part in t.subterms(whole)]
        self.has_inputs = "inputs" in self.bounds or any(
            isinstance(sort, Basic) and not sort.generic and sort.name in _CUBE_SORTS
            for sort in sorts
        )
        self.indices = [name for name in question.names if name in INDICES]
        taken = {bound.guard for bounds in self.bounds.values() for bound in bounds}
        terms = [guard.term for guard in question.guards]
        comparisons = [
            term
            for term in terms
            if isinstance(term, Apply) and term.symbol in (t.EQUAL, t.AT_MOST, t.AT_LEAST)
            if is_numeric(term.arguments[0].sort) and term not in taken
        ]
        self.equations = [term for term in comparisons if term.symbol is t.EQUAL]
        self._comparisons = comparisons
        self.reals = [name for name in question.names if REAL in (name.sort, _entry_sort(name))]
        """The names that can be changed to meet those equations."""
        quantified = (part for part in t.subterms(*terms) if isinstance(part, Quantified))
        endless = (sequences_in(part) for part in quantified if not is_exhaustive(part))
        self.endless = {name for found in endless if found for name in found.tables}
        """The sequences that a hypothesis speaks of at infinitely many places."""

    def normalising(self, name: Name) -> Iterator[Apply]:
        """The equations, and the inequalities that allow equality, whose last table this is."""
        for equation in self._comparisons:
            tables = [one for one in self.reals if one in equation.free and _entry_sort(one)]
            if tables[-1:] == [name]:
                yield equation


def _entry_sort(name: Name) -> Sort | None:
    return name.sort.result if isinstance(name.sort, Arrow) else None


def build(plan: Plan, settings: Settings, budget: Budget, precision: Precision = "rough") -> Case:
    builder = _Builder(plan, settings, budget, precision)
    chosen = {name: builder.value(name) for name in plan.question.names}
    with suppress(*NO_VALUE):
        chosen |= builder.meeting_equations()
    return Case(builder.world, chosen, solved=builder.solved)


class _Builder:
    def __init__(
        self, plan: Plan, settings: Settings, budget: Budget, precision: Precision
    ) -> None:
        self.plan, self.settings = plan, settings
        self.values: dict[Name, Value] = {}
        self.solved: dict[Name, Apply] = {}
        self._begun: set[object] = set()
        self.world = World(budget, self._target, make_size=self._sort_size)
        self.world.precision = precision
        self.world.real_variables = plan.question.claim.real_variables
        if plan.has_inputs:
            self.world.sizes[SIZE] = self._inputs()

    def value(self, name: Name) -> Value:
        """CannotTell while the value is still being made, so a circular bound is passed over."""
        if name not in self.values:
            self._begin(name)
            self.values[name] = self._made(name)
            if name in self.plan.endless:
                self.values[name] = self._ended(name)
            for place, equation in enumerate(self.plan.normalising(name)):
                # The worst case often meets an inequality with equality.
                if equation.symbol is not t.EQUAL and self.settings.choice(
                    (name.name, place, "slack"), (False, True), favour_first=True
                ):
                    continue
                scale = self.settings.choice((name.name, "scale"), (True, False), favour_first=True)
                with suppress(*NO_VALUE):
                    table = normalised(name, self.values[name], equation, self._evaluate, scale)
                    self.values[name] = table
        return self.values[name]

    def meeting_equations(self) -> Changes:
        """For those that are left: new values for some numbers, or for some entries of a table."""
        equations = self.plan.equations
        unmet = [equation for equation in equations if gap(equation, self._evaluate, {})]
        names = [a for a in reversed(self.plan.reals) if any(a in one.free for one in unmet)]
        if not (names := [name for name in names if name not in self.solved]):
            return {}
        first = self.settings.choice(("solved for",), names)
        equations = [one for one in equations if one in unmet or first in one.free]
        unknowns: list[Unknown]
        if first.sort is REAL:
            unknowns = [
                (name, None) for name in dict.fromkeys([first, *names]) if name.sort is REAL
            ]
        else:
            unknowns = [(first, at) for at in self.values[first].seen]
        if len(unknowns) < len(equations):
            return {}
        return solution(equations, unknowns[: len(equations)], self.values, self._evaluate)

    def _begin(self, what: object) -> None:
        if what in self._begun:
            raise CannotTell
        self._begun.add(what)

    def _evaluate(self, term: Term, given: dict[Name, Value], world: World | None = None) -> Value:
        names = (name for name in self.plan.question.names if name in term.free)
        return evaluate(term, world or self.world, {a: self.value(a) for a in names} | given)

    def _made(self, name: Name) -> Value:
        sort, key = name.sort, (name.name,)
        if isinstance(sort, Arrow):
            return self._table(name, sort)
        if name in INDICES:
            return self._index(name)
        if not is_numeric(sort):
            return self._dictated(name) or self._any(sort, Entry(key))
        for bound in self.plan.bounds.get(name, ()):
            if bound.side == "equal" and isinstance(bound.guard, Apply) and sort is REAL:
                with suppress(*NO_VALUE):
                    exact = self._evaluate(bound.limit, {})
                    if isinstance(exact, Ball) and bound.guard.symbol is t.EQUAL:
                        self.solved[name] = bound.guard
                        return exact
        interval = self._interval(name, ())
        if sort is INT and self.settings.choice((*key, "grows"), (True, False), favour_first=True):
            low = -1 if interval.low is None else floor(interval.low)
            most = _LARGEST_SIZE if interval.high is None else floor(interval.high) - low
            return low + self.settings.size_up_to(min(most, _LARGEST_SIZE))
        return self._any(sort, Entry(key), interval)

    def _any(self, sort: Sort, entry: Entry, interval: Interval | None = None) -> Value:
        world, settings = self.world, self.settings
        if is_numeric(sort):
            number = (whole_in if sort is INT else real_in)(settings, entry, interval or Interval())
            world.spend(25 + bits(number) // 8)
            return number
        if isinstance(sort, Datatype) and not sort.finite:
            return self._tree(sort, entry.key)
        if sort == _BOOLEAN_FUNCTION:
            world.spend(100 + 20 * dimension(world) * table_work(dimension(world)))
            return function_of(settings, entry.key, dimension(world))
        if sort == SUBSET:
            return (1 << whole_in(settings, entry, Interval(0, dimension(world)))) - 1
        if sort.finite and (listed := carrier(sort).members(world)):
            places = dict.fromkeys([0, -1, 1, len(listed) // 2, 2, -2])
            return listed[settings.choice(entry.key, [*places][: len(listed)]) % len(listed)]
        seed = settings.choice((*entry.key, "seed"), range(8))
        return draw(world, sort, Random(f"{entry.key} {seed}"))

    def _interval(
        self, subject: Subject, arguments: Sequence[Value], world: World | None = None
    ) -> Interval:
        lows: list[tuple[Real, bool]] = []
        highs: list[tuple[Real, bool]] = []
        for bound, exact in self._limits(subject, arguments, world):
            spare = 0
            limit = exact if bound.side == "equal" else shortened(exact)
            if isinstance(limit, Ball):  # it is rounded inward
                limit = nearby(limit)
                spare = abs(limit) * _MARGIN
            if bound.side != "high":
                lows.append((limit + spare, bound.is_strict))
            if bound.side != "low":
                highs.append((limit - spare, not bound.is_strict))
        low, is_low_open = max(lows, default=(None, False))
        high, is_high_closed = min(highs, default=(None, True))
        return Interval(low, high, is_low_open, not is_high_closed)

    def _limits(
        self, subject: Subject, arguments: Sequence[Value], world: World | None
    ) -> Iterator[tuple[Bound, Real]]:
        for bound in self.plan.bounds.get(subject, ()):
            self.world.spend(_BOUND_COST)
            with suppress(*NO_VALUE):
                given: dict[Name, Value] = {}
                for (start, offset), argument in zip(bound.arguments, arguments, strict=True):
                    wanted = argument - offset if offset else argument
                    if isinstance(start, Name) and start in bound.names and start not in given:
                        given[start] = wanted
                    elif self._evaluate(start, given, world) != wanted:
                        break
                else:
                    if all(self._evaluate(premise, given, world) for premise in bound.premises):
                        yield bound, self._evaluate(bound.limit, given, world)

    def _table(self, name: Name, sort: Arrow) -> Table:
        bounds = self.plan.bounds.get(name, ())
        are_alike = all(bound.is_uniform for bound in bounds)
        made: dict[Entry, Value] = {}

        def fill(*arguments: Value) -> Value:
            self._begin((name, arguments))
            self.world.spend(_ENTRY_COST)
            places = [*map(self._place, sort.parameters, arguments)]
            entry = entry_at(self.settings, (name.name,), places)
            if not (are_alike and entry in made):
                interval = self._interval(name, arguments)
                # A recurrence is usually worst where every step goes as far as it may.
                end = "" if are_alike else self.settings.choice(("steps",), ("high", "", "low"))
                made[entry] = self._any(sort.result, entry, interval.at(end))
            return made[entry]

        return Table(sort, cache(fill), {})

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
        return fixed or self.settings.size_up_to(LISTED_VALUES)

    def _inputs(self) -> int:
        low, high = 1, TABLE_INPUTS
        for bound in self.plan.bounds.get("inputs", ()):
            if isinstance(bound.limit, t.Number):
                limit = int(bound.limit.value)
                low = low if bound.side == "high" else max(low, limit + bound.is_strict)
                high = high if bound.side == "low" else min(high, limit - bound.is_strict)
        if high < low:
            raise CannotTell
        return low - 1 + self.settings.size_up_to(high - low + 1)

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
            is_own = not variable and self.settings.choice(("p",), (False, True), favour_first=True)
            chance = real_in(self.settings, Entry(("p", is_own)), interval)
        if not 0 < chance < 1 or bits(chance) * count > _LONGEST_CHANCES:
            raise CannotTell
        return chance


def _with_chances(formula: Formula, chances: Sequence[Real]) -> Target:
    pairs = zip(formula.variables, chances, strict=True)
    return Target(formula, {name: coin(fraction(chance)) for name, chance in pairs})
