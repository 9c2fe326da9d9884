"""`operations(e)`: a bound on the work of computing `e`, read off its text. Trusted.

The machine works on exact real numbers. An arithmetic or logical operation, a comparison, a power,
`exp` or another built-in function of numbers, building or taking apart a datatype's value, and
reading or writing one entry of a table each cost 1 for each operand. The free names of `e` are its
input, and a function among them is a table.

The rule: write out the definitions, and compute each distinct part of the text once for each value
of the bound names in it, keeping the results in a table. Both branches of an `if` are counted.

- A quantifier, sum, product, count or `first_where` reads each member of its set.
- `reaches` reads each possible edge.
- A function that is passed on is a table of all its values. If it takes a number, an assignment or
  a subset, it is written out at each call instead.
- A recursive definition is a table too, with an entry for each value of the parameters that change.
  An integer that changes must count down to 0, or be kept between two ends by `max` and `min`.

A term that reads f or the distribution has no cost, and is refused. It may read the bits of an
assignment or a subset, and ask for the value of a Boolean function at a point, each at unit cost.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from rocheck.base.errors import LimitError, RocheckError
from rocheck.kernel import terms as t
from rocheck.kernel.limits import UNFOLDED_TERMS
from rocheck.kernel.sorts import (
    BOOL,
    INT,
    NODE,
    Arrow,
    Basic,
    Datatype,
    Sort,
    instantiate,
    sorts_within,
)
from rocheck.kernel.substitution import all_fresh, bind, body_at, rename_bound, unfold
from rocheck.kernel.terms import Apply, Call, Function, Kind, Name, Number, Quantified, Symbol, Term

_ONE_STEP = ("floor", "sqrt", "log", "ln", "exp", "inputs", "has", "holds")
_WORDS = ("bool", "int", "real", "variable", "Input")
"""The built-in sorts whose values fit in one word. An assignment or a subset does not."""
_OVER_A_SET = ("subset", "sum_over", "product_over", "count_over", "first_where", "reaches")
_OVER_A_RANGE = ("sum_range", "product_range")
_MINUS_ONE = Apply(t.NEGATE, t.ONE)
_COUNTER = Name("counter!", INT)
"""The integer that a recursion counts down. No spec can spell this name."""

Ranges = Mapping[Name, Term]
"""For each bound name, how many values it takes."""


class NoCost(RocheckError):
    """The rule does not cover a term."""


def operations(term: Term, count_over: Symbol) -> Term:
    """A polynomial in the sizes of sets and inputs. `count_over` is the built-in that counts."""
    tally = _Tally(count_over)
    tally.visit(term, {})
    monomials = (Apply(t.TIMES, Number(n), *sizes) for sizes, n in tally.monomials.items())
    return Apply(t.ADD, t.ONE, *monomials)


class _Tally:
    def __init__(self, count_over: Symbol) -> None:
        self.count_over = count_over
        self.monomials: Counter[tuple[Term, ...]] = Counter()
        self._seen: set[object] = set()
        self._tables: dict[object, int] = {}
        self._starts: dict[Term, int] = {}
        self._order: dict[Term, int] = {}

    def visit(self, term: Term, ranges: Ranges) -> None:
        ranges = {name: size for name, size in ranges.items() if name in term.free}
        if (key := (term, frozenset(ranges.items()))) in self._seen:
            return
        self._seen.add(key)
        if len(self._seen) > UNFOLDED_TERMS:
            raise LimitError(f"counting its operations takes over {UNFOLDED_TERMS:,} terms")
        if term.sort is NODE:
            raise NoCost("it reads the formula f")
        match term:
            case Quantified(_, names, body) | Function(names, body, _):
                self._loop(names, body, [self._size(name.sort) for name in names], ranges)
            case Call(Function() as function, arguments) if _is_tabulated(function):
                self._step([function, *arguments], ranges)
            case Call(Function() as function, arguments):
                self.visit(body_at(function, *arguments), ranges)
            case Call(_, arguments):
                self._step(arguments, ranges)
            case Apply(Symbol(kind=Kind.DEFINITION, measure=None)):
                self.visit(unfold(term), ranges)
            case Apply(Symbol(kind=Kind.DEFINITION)):
                self._table(term, ranges)
            case Apply(Symbol(kind=Kind.BUILTIN)):
                self._builtin(term, ranges)
            case Apply(t.EQUAL | t.UNEQUAL, (side, _)) if not _is_small(side.sort):
                raise NoCost(f"comparing two values of {side.sort} is no single operation")
            case Apply(_, arguments):
                self._step(arguments, ranges)

    def _charge(self, operands: int, sizes: Iterable[Term]) -> None:
        ordered = sorted(sizes, key=lambda size: self._order.setdefault(size, len(self._order)))
        self.monomials[tuple(ordered)] += max(operands, 1)

    def _step(self, operands: Iterable[Term], ranges: Ranges) -> None:
        parts = list(operands)
        self._charge(len(parts), ranges.values())
        for part in parts:
            self.visit(part, ranges)

    def _loop(self, names: Iterable[Name], body: Term, sizes: list[Term], ranges: Ranges) -> None:
        """Read the body at each value of the names, and combine it with the result so far."""
        self._charge(2, [*ranges.values(), *sizes])
        self.visit(body, {**ranges, **dict(zip(names, sizes, strict=True))})

    def _builtin(self, call: Apply, ranges: Ranges) -> None:
        name = call.symbol.name
        match call.arguments:
            case (Apply(Symbol("x", Kind.BUILTIN), (variable,)), point) if name == "value":
                self._step([variable, point], ranges)
            case arguments if name in _ONE_STEP:
                self._step(arguments, ranges)
            case (function, *ends) if name in _OVER_A_SET:
                names = _names_for(function)
                sizes = [self._size(one.sort) for one in names]
                self._step(ends, ranges)
                self._loop(names, Call(function, *names), sizes, ranges)
            case (low, high, function) if name in _OVER_A_RANGE:
                if not (low.free | high.free).isdisjoint(ranges):
                    raise NoCost("the ends of a range may depend on the input alone")
                names = _names_for(function)
                size = _at_least_one(Apply(t.ADD, high, Apply(t.NEGATE, low)))
                self._step([low, high], ranges)
                self._loop(names, Call(function, *names), [size], ranges)
            case _:
                raise NoCost(f"{name} is no operation that an algorithm can carry out")

    def _table(self, call: Apply, ranges: Ranges) -> None:
        """Look a recursive call up, and fill the table that it is looked up in."""
        symbol, changing = call.symbol, _changing(call.symbol)
        given = dict(zip(symbol.parameters, call.arguments, strict=True))
        self._step([given[name] for name in changing], ranges)
        fixed = [part for name, part in given.items() if name not in changing]
        taken = frozenset[Name]().union(*(part.free for part in fixed))
        outer = {name: size for name, size in ranges.items() if name in taken}
        choice = t.sort_choice(symbol.parameters, call.arguments)
        wanted = (self._key(symbol, one, given[one], choice) for one in changing)
        names = dict(zip(changing, all_fresh(wanted, taken), strict=True))
        sizes = {}
        for parameter, name in names.items():
            if parameter is symbol.measure:
                sizes[name] = self._depth(given[parameter], ranges)
            elif name.sort is INT:
                sizes[name] = _clamped(call, parameter, ranges)
            else:
                sizes[name] = self._size(name.sort)
        # The recursive calls become look-ups. There is one table for each value of the outer names.
        keys = (*outer, *names.values())
        number = self._tables.setdefault((symbol, *fixed), len(self._tables))
        table = Name(f"table!{number}", Arrow(tuple(key.sort for key in keys), call.sort))
        look_up = Function(tuple(names.values()), Call(table, *keys), call.sort)
        values = {_look_up_of(symbol): look_up, **given, **names}
        entry = bind(tuple(values), tuple(values.values()), _with_look_ups(symbol))
        self._charge(1, [*outer.values(), *sizes.values()])
        self.visit(entry, {**outer, **sizes})

    def _key(self, symbol: Symbol, parameter: Name, start: Term, choice: dict[Basic, Sort]) -> Name:
        """The name for a changing parameter in the entries of a table."""
        if parameter.sort is not INT:
            return Name(f"changing!{parameter.name}", instantiate(parameter.sort, choice))
        if parameter is symbol.measure:
            return _COUNTER
        # A start may lie outside the two ends, so calls with different starts share no entries.
        number = self._starts.setdefault(start, len(self._starts))
        return Name(f"changing!{parameter.name}!{number}", INT)

    def _depth(self, measure: Term, ranges: Ranges) -> Term:
        """How many values a recursion's measure takes, in all the calls that start here."""
        if measure.free.isdisjoint(ranges):
            if isinstance(measure.sort, Datatype):
                return Apply(_parts_in(measure.sort), measure)
            return _at_least_one(measure)
        match measure:
            case Name(name) if name.startswith(_COUNTER.name):
                return ranges[measure]
            case Apply(t.ADD, (Name() as counter, step)) if step is _MINUS_ONE:
                return Apply(t.ADD, self._depth(counter, ranges), t.ONE)
        raise NoCost("a recursion may start only from the input, or from another one's counter")

    def _size(self, sort: Sort) -> Term:
        if not sort.finite or sort is NODE:
            raise NoCost(f"an algorithm cannot go through every {sort}")
        if sort is BOOL:
            return Number(2)
        if not isinstance(sort, Datatype):
            return Apply(self.count_over, Function((Name("t", sort),), t.TRUE, BOOL))
        cases = ([self._size(field.result) for field in case.fields] for case in sort.constructors)
        return Apply(t.ADD, t.ZERO, *(Apply(t.TIMES, t.ONE, *sizes) for sizes in cases))


def _clamped(call: Apply, parameter: Name, ranges: Ranges) -> Term:
    """How many values an integer takes that each recursive call keeps within the same two ends."""
    symbol, at = call.symbol, call.symbol.parameters.index(parameter)
    ends: set[tuple[Term, Term] | None] = set()
    for inner in _calls_in(_body_of(symbol), symbol):
        match inner.arguments[at]:
            case Apply(t.MAX, (low, Apply(t.MIN, (_, high)))):
                ends.add((low, high))
            case _:
                ends.add(None)
    if len(ends) == 1 and (pair := ends.pop()):
        width: Term = Apply(t.ADD, pair[1], Apply(t.NEGATE, pair[0]))
        if width.free <= {*symbol.parameters} - {*_changing(symbol)}:
            width = bind(symbol.parameters, call.arguments, width)
            if (width.free | call.arguments[at].free).isdisjoint(ranges):
                return Apply(t.ADD, _at_least_one(width), t.ONE)
    raise NoCost(
        f"{symbol} must pass {parameter.name} as max(low, min(..., high)), with fixed ends"
    )


def _is_tabulated(function: Function) -> bool:
    return all(name.sort.finite and _is_small(name.sort) for name in function.names)


def _is_small(sort: Sort) -> bool:
    """Whether a value takes a fixed number of words."""
    basics = [part for part in sorts_within(sort) if isinstance(part, Basic)]
    is_bounded = sort.finite or isinstance(sort, Basic)
    return is_bounded and all(part.generic or part.name in _WORDS for part in basics)


def _at_least_one(number: Term) -> Term:
    """How many integers there are from 0 up to this one, and 1 if it is negative."""
    return Apply(t.ADD, Apply(t.MAX, number, t.ZERO), t.ONE)


def _names_for(function: Term) -> tuple[Name, ...]:
    assert isinstance(function.sort, Arrow)
    return all_fresh((Name("each!", sort) for sort in function.sort.parameters), function.free)


def _calls_in(term: Term, symbol: Symbol) -> list[Apply]:
    return [part for part in t.subterms(term) if isinstance(part, Apply) and part.symbol is symbol]


def _body_of(symbol: Symbol) -> Term:
    """The body, in which no bound name hides a parameter."""
    assert symbol.body
    return rename_bound(symbol.body, frozenset(symbol.parameters))


@cache
def _changing(symbol: Symbol) -> tuple[Name, ...]:
    """The parameters that some recursive call changes. The measure must go down step by step."""
    body, measure = _body_of(symbol), symbol.measure
    if not isinstance(measure, Name) or measure not in symbol.parameters:
        raise NoCost(f"what gets smaller in {symbol} must be one of its parameters")
    calls = _calls_in(body, symbol)
    passed = {p: {call.arguments[at] for call in calls} for at, p in enumerate(symbol.parameters)}
    if isinstance(sort := measure.sort, Datatype):
        steps = {Apply(field, measure) for case in sort.constructors for field in case.fields}
    else:
        steps = {Apply(t.ADD, measure, _MINUS_ONE)}
        stops = isinstance(body, Apply) and body.symbol is t.IF
        condition, base = t.parts_of(body)[:2] if stops else (t.TRUE, body)
        if condition is not Apply(t.AT_MOST, measure, t.ZERO) or _calls_in(base, symbol):
            raise NoCost(f"{symbol} must start with `if {measure.name} <= 0 then`, and stop there")
    if not passed[measure] <= steps:
        raise NoCost(f"{symbol} must call itself at {measure.name} - 1, or at one of its fields")
    return tuple(name for name, arguments in passed.items() if arguments != {name})


def _look_up_of(symbol: Symbol) -> Name:
    return Name("entry!", Arrow(tuple(name.sort for name in _changing(symbol)), symbol.result))


@cache
def _with_look_ups(symbol: Symbol) -> Term:
    """The body, with each recursive call as a look-up by the parameters that change."""
    places = [symbol.parameters.index(name) for name in _changing(symbol)]

    @cache
    def replaced(term: Term) -> Term:
        parts = [replaced(part) for part in t.parts_of(term)]
        if isinstance(term, Apply) and term.symbol is symbol:
            return Call(_look_up_of(symbol), *(parts[at] for at in places))
        return t.with_parts(term, parts)

    return replaced(_body_of(symbol))


@cache
def _parts_in(datatype: Datatype) -> Symbol:
    """The definition that counts a value of a datatype, and all the values of it that it holds."""
    whole = Name("whole", datatype)
    symbol = Symbol(f"parts.{datatype.name}", Kind.DEFINITION, (whole,), INT)
    body: Term = t.ONE
    for case in datatype.constructors:
        if inner := [Apply(field, whole) for field in case.fields if field.result is datatype]:
            total = Apply(t.ADD, t.ONE, *(Apply(symbol, part) for part in inner))
            body = Apply(t.IF, Apply(case.test, whole), total, body)
    symbol.body, symbol.measure = body, whole
    return symbol
