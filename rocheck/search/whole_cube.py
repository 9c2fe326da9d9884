"""Evaluate a function of a Subset at all subsets at once, with one bit of an integer for each.

This is what lets a user's own definitions, such as an influence, be computed on 16 inputs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import add, mul

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import BOOL, Arrow, Basic, Sort, instantiate
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Call, Function, Kind, Name, Quantified, Symbol, Term
from rocheck.search.carriers import members
from rocheck.search.evaluator import evaluate, inside, listed_choices
from rocheck.search.functions import Closure, FunctionValue, is_comparable
from rocheck.search.limits import TABLE_INPUTS
from rocheck.search.stops import NO_VALUE, CannotTell
from rocheck.search.symmetry import SUBSET
from rocheck.search.truth_tables import (
    TruthTable,
    everywhere,
    halves,
    input_tables,
    table_work,
    widened,
)
from rocheck.search.world import Value, World

Values = Mapping[Name, Value]
Cases = list[tuple[Value, int]]
"""Values, each with the table of the subsets at which it is taken."""

_MOST_CASES = 1_500
_FOLDS: dict[str, tuple[Callable[[Value, Value], Value], int]] = {
    "sum_over": (add, 0),
    "count_over": (add, 0),
    "sum_range": (add, 0),
    "product_over": (mul, 1),
    "product_range": (mul, 1),
}


class _Varying:
    """A value that depends on the subset."""


@dataclass
class _Cases(_Varying):
    cases: Cases


@dataclass
class _Subset(_Varying):
    has: Sequence[int]
    """For each input, the table of where it is a member."""


@dataclass
class _Function(_Varying):
    term: Function
    captured: Values


def at_all_subsets(world: World, n: int, function: FunctionValue) -> Cases | None:
    """None where the subsets have to be gone through one by one."""
    if n > TABLE_INPUTS or not isinstance(function, Closure):
        return None
    cube = _Cube(world, n)
    values = {**function.captured, function.term.names[0]: _Subset(input_tables(n))}
    try:
        return cube.cases(cube.of(function.term.body, values, cube.whole), cube.whole)
    except (*NO_VALUE, RecursionError):
        return None


@lru_cache(maxsize=1024)
def _instance(
    symbol: Symbol, sorts: tuple[tuple[Basic, Sort], ...]
) -> tuple[tuple[Name, ...], Term]:
    """A definition's parameters and body, with these sorts for the generic ones."""
    assert symbol.body
    choice = dict(sorts)
    names = {one: Name(one.name, instantiate(one.sort, choice)) for one in symbol.parameters}
    return tuple(names.values()), substitute(symbol.body, names, choice) if choice else symbol.body


@lru_cache(maxsize=4096)
def _with_blanks(term: Term, places: tuple[int, ...]) -> tuple[Term, tuple[Name, ...]]:
    """The term with a new name in the place of some of its parts."""
    parts = list(t.parts_of(term))
    for place in places:
        parts[place] = Name(f"part {place}", parts[place].sort)
    return t.with_parts(term, parts), tuple(Name(f"part {at}", parts[at].sort) for at in places)


class _Cube:
    """`live` is the table of the subsets at which a term is read. Elsewhere it is left open."""

    def __init__(self, world: World, n: int) -> None:
        self.world, self.n, self.whole, self.work = world, n, everywhere(n), table_work(n)

    def of(self, term: Term, values: Values, live: int) -> Value:
        if isinstance(term, Name):
            return values[term]
        if not _varies(term, values):
            return evaluate(term, self.world, values)
        self.world.spend(10 + self.work)
        match term:
            case Function():
                return _Function(term, values)
            case Quantified():
                return self._quantified(term, values, live)
            case Call(function, arguments):
                if isinstance(callee := self.of(function, values, live), _Function | Closure):
                    given = [self.of(one, values, live) for one in arguments]
                    return self._called(callee, given, live)
            case Apply(t.IF, (condition, then, otherwise)):
                true = self._true(condition, values, live)
                branches = ((then, true), (otherwise, live ^ true))
                return self._merged([(self.of(a, values, at), at) for a, at in branches if at])
            case Apply(t.AND | t.OR | t.IMPLIES, parts):
                return self._connective(term, parts, values, live)
            case Apply(t.NOT, (inner,)):
                return self._truth(live ^ self._true(inner, values, live), live)
            case Apply(t.EQUAL | t.UNEQUAL, (left, right)) if left.sort is BOOL:
                differs = self._true(left, values, live) ^ self._true(right, values, live)
                return self._truth(differs if term.symbol is t.UNEQUAL else live ^ differs, live)
            case Apply(t.ADD | t.TIMES as symbol, parts):
                fold = _FOLDS["sum_over" if symbol is t.ADD else "product_over"]
                return self._folded(*fold, (self.of(one, values, live) for one in parts), live)
            case Apply(symbol) if symbol.kind is Kind.DEFINITION:
                return self._definition(term, values, live)
            case Apply():
                if (value := self._on_subsets(term, values, live)) is not None:
                    return value
        return self._case_by_case(term, values, live)

    def cases(self, value: Value, live: int) -> Cases:
        if isinstance(value, _Cases):
            self.world.spend(len(value.cases) * self.work)
            return [(one, both) for one, at in value.cases if (both := at & live)]
        if isinstance(value, _Varying):
            raise CannotTell
        return [(value, live)]

    def _where(self, condition: Value, live: int) -> int:
        if isinstance(condition, _Cases):
            return sum([at for true, at in condition.cases if true]) & live
        return live if condition else 0

    def _true(self, condition: Term, values: Values, live: int) -> int:
        return self._where(self.of(condition, values, live), live)

    def _truth(self, true: int, live: int) -> Value:
        return _Cases([(True, true), (False, live ^ true)]) if 0 != true != live else bool(true)

    def _gathered(self, cases: Iterable[tuple[Value, int]]) -> Value:
        found: dict[object, tuple[Value, int]] = {}
        for value, at in cases:
            self.world.spend(8 + self.work)
            key = value if type(value) in (int, bool) or is_comparable(value) else ("at", id(value))
            found[key] = value, at | found[key][1] if key in found else at
        if len(found) > _MOST_CASES:
            raise CannotTell
        return _Cases([*found.values()]) if len(found) > 1 else found.popitem()[1][0]

    def _subset(self, value: Value, live: int) -> Sequence[int]:
        if isinstance(value, _Subset):
            return value.has
        cases = self.cases(value, live)
        self.world.spend(self.n * len(cases))
        return [sum(at for one, at in cases if one >> i & 1) for i in range(self.n)]

    def _merged(self, branches: Cases) -> Value:
        if len(branches) == 1:
            return branches[0][0]
        if not any(isinstance(one, _Subset) for one, _ in branches):
            return self._gathered(case for one, at in branches for case in self.cases(one, at))
        tables = [[has & at for has in self._subset(one, at)] for one, at in branches]
        return _Subset([*map(sum, zip(*tables, strict=True))])

    def _connective(self, term: Apply, parts: Sequence[Term], values: Values, live: int) -> Value:
        undecided = live
        for place, part in enumerate(parts):
            if undecided:
                true = self._true(part, values, undecided)
                goes_on_if_true = term.symbol is t.AND or (term.symbol is t.IMPLIES and not place)
                undecided = true if goes_on_if_true else undecided ^ true
        return self._truth(undecided if term.symbol is t.AND else live ^ undecided, live)

    def _quantified(self, term: Quantified, values: Values, live: int) -> Value:
        always, ever, rest = live, 0, inside(term)
        fixed = {name: one for name, one in values.items() if not isinstance(one, _Varying)}
        for one in listed_choices(term, self.world, fixed):
            self.world.spend(1)
            true = self._true(rest, {**values, term.names[0]: one}, live)
            always, ever = always & true, ever | true
        return self._truth(always if term.kind == "forall" else ever, live)

    def _called(self, function: Value, arguments: Sequence[Value], live: int) -> Value:
        if not isinstance(function, _Function | Closure):
            raise CannotTell
        given = dict(zip(function.term.names, arguments, strict=True))
        return self.of(function.term.body, {**function.captured, **given}, live)

    def _definition(self, term: Apply, values: Values, live: int) -> Value:
        choice = t.sort_choice(term.symbol.parameters, term.arguments)
        names, body = _instance(term.symbol, tuple(choice.items()))
        arguments = (self.of(one, values, live) for one in term.arguments)
        return self.of(body, dict(zip(names, arguments, strict=True)), live)

    def _folded(
        self, join: Callable[[Value, Value], Value], total: Value, parts: Iterable[Value], live: int
    ) -> Value:
        for part in parts:
            so_far, cases = self.cases(total, live), self.cases(part, live)
            self.world.spend(len(so_far) * len(cases) * self.work)
            pairs = ((a, b, first & second) for a, first in so_far for b, second in cases)
            total = self._gathered((join(a, b), both) for a, b, both in pairs if both)
        return total

    def _on_subsets(self, term: Apply, values: Values, live: int) -> Value:
        """The built-in functions that take a subset or a function. None for any other."""
        name, parts = term.symbol.name, (self.of(one, values, live) for one in term.arguments)
        if term.symbol in (t.EQUAL, t.UNEQUAL) and term.arguments[0].sort == SUBSET:
            differs = 0
            for a, b in zip(*(self._subset(one, live) for one in parts), strict=True):
                differs |= a ^ b
            return self._truth(live & (~differs if term.symbol is t.EQUAL else differs), live)
        if term.symbol.kind is not Kind.BUILTIN:
            return None
        if name in _FOLDS or name == "subset":
            terms = self._terms(term, list(parts), live)
            if name == "subset":
                return _Subset([self._where(one, live) for one in terms])
            return self._folded(*_FOLDS[name], terms, live)
        if name == "has":
            has = self._subset(next(parts), live)
            return self._truth(sum(has[i] & at for i, at in self.cases(next(parts), live)), live)
        if name in ("holds", "coefficient"):
            functions, has = self.cases(next(parts), live), self._subset(next(parts), live)
            return self._gathered(
                case for one, at in functions for case in self._read(name, one, has, at) if case[1]
            )
        return None

    def _terms(self, fold: Apply, parts: list[Value], live: int) -> Iterator[Value]:
        *ends, function = parts
        sort = fold.arguments[-1].sort
        assert isinstance(sort, Arrow)
        if any(isinstance(end, _Varying) for end in ends):
            raise CannotTell
        domain = range(ends[0], ends[1] + 1) if ends else members(self.world, sort.parameters[0])
        return (self._called(function, [one], live) for one in domain)

    def _read(self, name: str, function: Value, has: Sequence[int], live: int) -> Cases:
        """A Boolean function's values, or its coefficients."""
        if (arity := function.arity) > self.n:
            raise CannotTell
        if name == "holds":
            true = live & self._looked_up(function.bits, arity, has)
            return [(True, true), (False, live ^ true)]
        table = function if isinstance(function, TruthTable) else TruthTable(arity, function.bits)
        within = live
        for beyond in has[arity:]:
            within &= ~beyond
        spectrum = table.spectrum(self.world.spend)
        cases = [(c, within & self._looked_up(sets, arity, has)) for c, sets in spectrum]
        return [*cases, (0, live ^ within)]

    def _looked_up(self, bits: int, arity: int, has: Sequence[int]) -> int:
        """Where a table is true, if its inputs are these tables."""
        if has is input_tables(self.n):
            return widened(bits, arity, self.n)

        @cache
        def part(bits: int, n: int) -> int:
            if not n or not bits:
                return self.whole if bits else 0
            self.world.spend(6 + 3 * self.work)
            low, high = halves(bits, n)
            false, true = part(low, n - 1), part(high, n - 1)
            return false ^ (false ^ true) & has[n - 1]

        return part(bits, arity)

    def _case_by_case(self, term: Term, values: Values, live: int) -> Value:
        """By the ordinary evaluator, once for each choice of the parts' values that occurs."""
        parts = t.parts_of(term)
        places = tuple(place for place, part in enumerate(parts) if _varies(part, values))
        blank, names = _with_blanks(term, places)
        choices: list[tuple[Values, int]] = [(values, live)]
        for name, place in zip(names, places, strict=True):
            value = self.of(parts[place], values, live)
            choices = [
                ({**known, name: one}, both)
                for known, at in choices
                for one, both in self.cases(value, at)
            ]
        return self._gathered((evaluate(blank, self.world, known), at) for known, at in choices)


def _varies(term: Term, values: Values) -> bool:
    return any(isinstance(values[name], _Varying) for name in term.free)
