"""The value of a term by brute force. It shares no algebra with the engines.

Terms are compiled to closures over a frame. They are read from left to right and stop early, so a
term without a value matters only where it is reached.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, lru_cache
from random import Random

from rocheck.kernel import terms
from rocheck.kernel.sorts import (
    BOOL,
    INT,
    REAL,
    Arrow,
    Basic,
    Datatype,
    Sort,
    instantiate,
    is_numeric,
)
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import (
    Apply,
    Call,
    Function,
    Kind,
    Name,
    Number,
    Quantified,
    Symbol,
    Term,
    free_names,
    parts_of,
    sort_choice,
    symbols_of,
)
from rocheck.search.carriers import carrier, draw, same
from rocheck.search.functions import Closure, Code, Constant, Frame
from rocheck.search.limits import EXACT_BITS, RECURSION_FRAMES, ROUGH_BITS
from rocheck.search.numbers import Ball, Real, bits, divide, floor, power, rational, shortened
from rocheck.search.ranges import range_of, sequences_in
from rocheck.search.registry import find_builtin
from rocheck.search.stops import NO_VALUE, CannotTell, Undefined
from rocheck.search.symmetry import is_crowded, orbits
from rocheck.search.world import Value, World

Scope = tuple[Name, ...]
Choices = tuple[Iterable[Value], bool]
"""Values to try for a quantified name, and whether they are all that matter."""

_COMPARISONS = {
    terms.EQUAL: operator.eq,
    terms.UNEQUAL: operator.ne,
    terms.LESS: operator.lt,
    terms.AT_MOST: operator.le,
    terms.GREATER: operator.gt,
    terms.AT_LEAST: operator.ge,
}
_PLAIN: dict[Symbol, Callable[..., Value]] = {
    terms.NEGATE: operator.neg,
    terms.ABS: abs,
    terms.NOT: operator.not_,
    terms.MIN: lambda *numbers: min(numbers),
    terms.MAX: lambda *numbers: max(numbers),
    **_COMPARISONS,
}
_LARGE_SORTS = ("Subset", "assignment")
_GUESSES = 8
_FRAMES_PER_CALL, _FRAMES_PER_THREAD, _THREAD_COST = 6, 500, 1_000
_KEPT = 65_536
"""Compiled terms. Far more than a spec has, since compiling one twice would alter the work done."""


def evaluate(term: Term, world: World, values: Mapping[Name, Value]) -> Value:
    """The term's value, where `values` has one for each of its free names."""
    scope, code, cost = _closed(term)
    world.spend(cost + 8)
    try:
        return code((world, *[values[name] for name in scope]))
    except RecursionError:
        raise CannotTell from None


def choices(term: Quantified, world: World, values: Mapping[Name, Value]) -> Iterable[Value]:
    """The values that evaluation tries for a quantifier's first name."""
    scope = _closed(term)[0]
    return _chooser(term, scope)((world, *[values[name] for name in scope]))[0]


def listed_choices(term: Quantified, world: World, values: Mapping[Name, Value]) -> Sequence[Value]:
    """All values of a quantifier's first name that matter. `values` need only settle its range."""
    if (listed := carrier(term.names[0].sort).members(world)) is not None:
        return listed
    known = range_of(term)
    lows, highs = (
        [floor(evaluate(end, world, values)) for end in ends if end.free <= values.keys()]
        for ends in (known.lows, known.highs)
    )
    if not (lows and highs):
        raise CannotTell
    return range(max(lows), min(highs) + 1)


def inside(term: Quantified) -> Term:
    """What is quantified over the first name."""
    return Quantified(term.kind, term.names[1:], term.body) if term.names[1:] else term.body


@lru_cache(maxsize=_KEPT)
def _closed(term: Term) -> tuple[Scope, Code, int]:
    scope = free_names(term)
    return scope, _compile(term, scope), _cost(term)


def _cost(term: Term) -> int:
    return 2 if isinstance(term, Function | Quantified) else 1 + sum(map(_cost, parts_of(term)))


def _place(name: Name, scope: Scope) -> int:
    return len(scope) - scope[::-1].index(name)


def _compile(term: Term, scope: Scope) -> Code:
    match term:
        case Number(value):
            number = rational(value)
            return lambda frame: number
        case Name():
            return operator.itemgetter(_place(term, scope))
        case Function():
            return _function(term, scope)
        case Quantified():
            return _quantifier(term, scope)
    parts = [_compile(part, scope) for part in parts_of(term)]
    if isinstance(term, Call):
        return _applied(operator.call, parts)
    symbol = term.symbol
    if symbol.kind is Kind.OPERATOR:
        return _operation(term, parts)
    if symbol.kind in (Kind.BUILTIN, Kind.DEFINITION):
        sorts = tuple(sort_choice(symbol.parameters, term.arguments).items())
        return _applied(_meaning(symbol, sorts), [operator.itemgetter(0), *parts])
    return _applied(_datatype_operation(symbol), parts)


def _applied(function: Callable[..., Value], parts: Sequence[Code]) -> Code:
    match parts:
        case [a]:
            return lambda frame: function(a(frame))
        case [a, b]:
            return lambda frame: function(a(frame), b(frame))
        case [a, b, c]:
            return lambda frame: function(a(frame), b(frame), c(frame))
        case [a, b, c, d]:
            return lambda frame: function(a(frame), b(frame), c(frame), d(frame))
    return lambda frame: function(*[part(frame) for part in parts])


def _operation(term: Apply, parts: list[Code]) -> Code:
    symbol = term.symbol
    if symbol is terms.IF:
        condition, then, otherwise = parts
        return lambda frame: then(frame) if condition(frame) else otherwise(frame)
    if symbol is terms.IMPLIES:
        premise, conclusion = parts
        return lambda frame: not premise(frame) or conclusion(frame)
    if symbol in (terms.AND, terms.OR, terms.ADD, terms.TIMES):
        return _joined(symbol, parts)
    if symbol is terms.DIVIDE or symbol is terms.POWER:
        return _partial(term, *parts)
    if symbol in _COMPARISONS and isinstance(term.arguments[0].sort, Arrow | Datatype):
        equal = _applied(same, [operator.itemgetter(0), *parts])
        return equal if symbol is terms.EQUAL else lambda frame: not equal(frame)
    return _applied(_PLAIN[symbol], parts)


def _joined(symbol: Symbol, parts: list[Code]) -> Code:
    """Halved, so that a sum of thousands of terms does not nest deeply."""
    if len(parts) < 2:
        unit = {terms.AND: True, terms.OR: False, terms.ADD: 0, terms.TIMES: 1}[symbol]
        return parts[0] if parts else lambda frame: unit
    half = len(parts) // 2
    left, right = _joined(symbol, parts[:half]), _joined(symbol, parts[half:])
    if symbol in (terms.AND, terms.OR):
        return _either(left, right, deciding=symbol is terms.OR)
    if symbol is terms.ADD:
        return lambda frame: left(frame) + right(frame)
    return lambda frame: left(frame) * right(frame)


def _either(left: Code, right: Code, *, deciding: bool) -> Code:
    """The right side may decide where the left cannot be told, as with two equal logarithms."""

    def run(frame: Frame) -> bool:
        try:
            if bool(left(frame)) is deciding:
                return deciding
        except CannotTell:
            with suppress(Undefined):  # the left side may keep it from being read
                if bool(right(frame)) is deciding:
                    return deciding
            raise
        return bool(right(frame))

    return run


def _partial(term: Apply, left: Code, right: Code) -> Code:
    is_power, may_round = term.symbol is terms.POWER, term.sort is not INT

    def run(frame: Frame) -> Real:
        first, second = left(frame), right(frame)
        try:
            if not is_power:
                return divide(first, second)
            result = power(
                first, second, ROUGH_BITS if may_round and frame[0].rounds else EXACT_BITS
            )
        except Undefined as stop:
            raise Undefined(stop.cause, term if is_power else term.arguments[1]) from None
        frame[0].spend(6 + _upkeep(result))
        if not may_round and isinstance(result, Ball) and not isinstance(first, Ball):
            raise CannotTell
        return result

    return run


def _upkeep(number: Real) -> int:
    """What arithmetic on a long number costs."""
    if (size := bits(number)) > 2 * EXACT_BITS:
        raise CannotTell
    return size // 16 if size >= 256 else 0


def _datatype_operation(symbol: Symbol) -> Callable[..., Value]:
    if symbol.kind is Kind.CONSTRUCTOR:
        return lambda *fields: (symbol.name, *fields)
    datatype = symbol.parameters[0].sort
    assert isinstance(datatype, Datatype)
    if symbol.kind is Kind.TEST:
        name = next(one.build.name for one in datatype.constructors if one.test is symbol)
        return lambda value: value[0] == name
    owners = [one for one in datatype.constructors if symbol in one.fields]
    places = {one.build.name: 1 + one.fields.index(symbol) for one in owners}

    def field(value: Value) -> Value:
        if value[0] not in places:
            raise CannotTell  # the logic leaves the field of another constructor open
        return value[places[value[0]]]

    return field


@lru_cache(maxsize=_KEPT)
def _meaning(symbol: Symbol, sorts: tuple[tuple[Basic, Sort], ...]) -> Callable[..., Value]:
    """A built-in function or a definition, as a function of the world and the arguments."""
    choice = dict(sorts)
    scope = tuple(Name(one.name, instantiate(one.sort, choice)) for one in symbol.parameters)

    def compiled(term: Term) -> Code:
        renaming = dict(zip(symbol.parameters, scope, strict=True))
        return _compile(substitute(term, renaming, choice) if choice else term, scope)

    compute: Callable[..., Value]
    if (body := symbol.body) is not None:
        # Compiled on first use, since the body may call the definition itself.
        code, cost, numeric = cache(lambda: compiled(body)), _cost(body), is_numeric(body.sort)

        def compute(*frame: Value) -> Value:
            world = frame[0]
            value = _recursing(code(), frame, body.depth) if symbol.measure else code()(frame)
            world.spend(cost + _upkeep(value) if numeric else cost)
            return shortened(value) if world.rounds and symbol.result is REAL else value

        compute = _remembered(compute, scope)
    elif builtin := find_builtin(symbol.name):
        compute = _remembered(builtin.compute, scope) if builtin.remember else builtin.compute
    else:
        compute = _without_meaning
    if symbol.requires is None:
        return compute
    is_defined = compiled(symbol.requires)

    def checked(*frame: Value) -> Value:
        if not is_defined(frame):
            raise Undefined(f"{symbol.name} is applied where it is not defined")
        return compute(*frame)

    return checked


def _recursing(code: Code, frame: Frame, depth: int) -> Value:
    """Python limits the frames of each thread, so a deep recursion goes on in a new one."""
    world: World = frame[0]
    before = world.frames
    world.frames += depth + _FRAMES_PER_CALL
    try:
        if world.frames // _FRAMES_PER_THREAD == before // _FRAMES_PER_THREAD:
            return code(frame)
        if world.frames > RECURSION_FRAMES:
            raise CannotTell("a recursion goes too deep")
        world.spend(_THREAD_COST)
        with ThreadPoolExecutor(1) as thread:
            try:
                deeper = thread.submit(code, frame)
            except RuntimeError:  # the system has no more threads to give
                raise CannotTell("a recursion goes too deep") from None
            return deeper.result()
    finally:
        world.frames = before


def _without_meaning(*frame: Value) -> Value:
    raise CannotTell


def _remembered(compute: Callable[..., Value], scope: Scope) -> Callable[..., Value]:
    """Keep results in the world. Values that are slow to hash go by identity, so they stay too."""
    sorts = [name.sort for name in scope]
    by_value = [sort is INT or sort.finite or isinstance(sort, Arrow) for sort in sorts]
    all_by_value = all(by_value)

    def run(world: World, *arguments: Value) -> Value:
        if all_by_value:
            key = compute, arguments
        else:
            pairs = zip(by_value, arguments, strict=True)
            key = compute, tuple([value if plain else id(value) for plain, value in pairs])
            world.spend(len(arguments))
        if (entry := world.memo.get(key)) is None:
            world.spend(4)
            entry = world.memo[key] = compute(world, *arguments), arguments
        return entry[0]

    return run


def _function(term: Function, scope: Scope) -> Code:
    make, captured = _closure_maker(term)
    return _applied(make, [operator.itemgetter(0), *(_compile(name, scope) for name in captured)])


@lru_cache(maxsize=_KEPT)
def _closure_maker(term: Function) -> tuple[Callable[..., Closure], Scope]:
    """One term with the same captured values is one object, so that its mean is taken once."""
    captured = free_names(term)
    code, cost = _compile(term.body, captured + term.names), _cost(term.body) + 2
    return _remembered(lambda *frame: Closure(term, code, cost, frame), captured), captured


def _quantifier(term: Quantified, scope: Scope) -> Code:
    rest, choose = inside(term), _chooser(term, scope)
    body, cost = _compile(rest, (*scope, term.names[0])), _cost(rest) + 1
    deciding, sort = term.kind == "exists", term.names[0].sort
    is_large = isinstance(sort, Basic) and not sort.generic and sort.name in _LARGE_SORTS
    as_function = _function(Function(term.names[:1], rest, BOOL), scope) if is_large else None
    may_stop = not any(
        symbol in (terms.DIVIDE, terms.POWER) or symbol.requires for symbol in symbols_of(rest)
    )

    def run(frame: Frame) -> bool:
        if as_function and (counted := carrier(sort).counted(frame[0], as_function(frame))):
            return deciding == any(value == deciding for value, _ in counted)
        values, complete = choose(frame)
        spend, decided = frame[0].spend, False
        for value in values:
            spend(cost)
            try:
                if body((*frame, value)) == deciding:
                    decided = True
                    if may_stop:  # else the body must be seen to have a value everywhere
                        break
            except CannotTell:
                complete = False
        if not (decided or complete):
            raise CannotTell(f"brute force cannot go through every {sort}")
        return deciding == decided

    return run


def _chooser(term: Quantified, scope: Scope) -> Callable[[Frame], Choices]:
    sort, known = term.names[0].sort, range_of(term)
    only = None if known.only is None else _compile(known.only, scope)
    lows, highs = ([_compile(end, scope) for end in ends] for ends in (known.lows, known.highs))
    namesakes = [_compile(name, scope) for name in free_names(term) if name.sort == sort]
    near_entries = _near_entries(term, scope)

    def choose(frame: Frame) -> Choices:
        world: World = frame[0]
        if is_crowded(world, sort):
            values = dict(zip(scope, frame[1:], strict=True))
            if alike := orbits(world, sort, term, values):
                return [member for member, _ in alike], True
        if (listed := carrier(sort).members(world)) is not None:
            return listed, True
        try:
            if lows and highs:
                low = max(floor(end(frame)) for end in lows)
                return range(low, min(floor(end(frame)) for end in highs) + 1), True
            if only:
                return [only(frame)], True
            if near_entries:
                return near_entries(frame), True
        except NO_VALUE:
            pass  # an earlier guard may keep this bound from being reached
        random = Random(0)
        world.spend(50)
        guesses = [draw(world, sort, random) for _ in range(_GUESSES)]
        small = [0, 1, -1, 2] if is_numeric(sort) else []
        return [*(name(frame) for name in namesakes), *small, *guesses], False

    return choose


def _near_entries(term: Quantified, scope: Scope) -> Callable[[Frame], list[int]] | None:
    """The integers that stand for all, where the name is only a place in some sequences."""
    if (found := sequences_in(term)) is None:
        return None
    tables, limits = ([_compile(a, scope) for a in terms] for terms in (found.tables, found.limits))
    steps = range(-found.reach - 2, found.reach + 3)

    def places(frame: Frame) -> list[int]:
        anchors = {0, *(floor(limit(frame)) for limit in limits)}
        for table in (code(frame) for code in tables):
            if not isinstance(getattr(table, "fill", None), Constant):
                raise CannotTell
            anchors.update(floor(place) for (place,) in table.entries)
        frame[0].spend(len(anchors) * len(steps))
        return sorted({anchor + step for anchor in anchors for step in steps})

    return places
