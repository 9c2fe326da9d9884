"""Terms in floating point, on a whole population of cases at once. This only guides the search.

The last axis of an array runs over the population, and each enclosing sum or quantifier adds an
axis before it. A term without a value is NaN.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from typing import Any

import numpy as np

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import BOOL, INT, Basic, Sort, is_numeric
from rocheck.kernel.terms import Apply, Call, Function, Name, Number, Quantified, Term
from rocheck.search.evaluator import inside
from rocheck.search.growth.forms import summands, written_out
from rocheck.search.ranges import range_of, sequences_in
from rocheck.search.stops import CannotTell
from rocheck.search.world import Budget

Array = Any
"""A numpy array, or a plain number that stands for a constant one."""
Values = Mapping[Name, Array]
"""A table has an axis for each argument, and then that of the population."""

FIRST_PLACE = -1
"""The least integer at which a sequence has an entry of its own."""

_STEP_COST, _CELLS_PER_UNIT = 9, 70
_MOST_CELLS = 600_000
_TINY, _LEAST_UNIT = 1e-290, 1e-12


@dataclass
class Space:
    """What the cases of one population share."""

    population: int
    length: int
    """Sequences have entries up to this place, and repeat the last one beyond it."""
    size_of: Callable[[str], int]
    """The size of a generic sort."""
    budget: Budget
    scale: str
    """What a gap is divided by, as in `growth.margins`."""
    tolerance: float = 0
    """The share of its terms by which a comparison may be off through rounding."""
    shuns_ties: bool = False
    """Whether equal sides count as far from failing, lest every search end at a trivial tie."""
    crowded: Sort | None = None
    """A generic sort of which each member here stands for several that are alike."""
    copies: Array = 1
    """For how many: a row for each such member, and a column for each case."""
    everyone: Array = field(init=False)
    cells: int = field(init=False)
    """The most entries that an array can have within the present sums and quantifiers."""

    def __post_init__(self) -> None:
        self.everyone, self.cells = np.arange(self.population), self.population

    def members(self, sort: Sort) -> range:
        """Of `int`: the places at which sequences have entries."""
        if sort is INT:
            return range(FIRST_PLACE, self.length + 1)
        if sort is BOOL:
            return range(2)
        if isinstance(sort, Basic) and sort.generic:
            return range(self.size_of(sort.name))
        raise CannotTell

    def paid(self, result: Array, steps: int = 1) -> Array:
        self.budget.spend(steps * (_STEP_COST + getattr(result, "size", 0) // _CELLS_PER_UNIT))
        return result


Code = Callable[[Space, Values], Array]


def along(members: range, depth: int) -> Array:
    """These numbers, on the axis of a name that so many others enclose."""
    return np.arange(members.start, members.stop, dtype=float).reshape(-1, *[1] * (depth + 1))


def trimmed(array: Array, depth: int) -> Array:
    """Without the axes of length 1 that sums and quantifiers beyond this depth have left."""
    return np.reshape(array, np.shape(array)[-depth - 1 :])


def _log(function: Callable[[Array], Array]) -> Callable[[Array], Array]:
    return lambda number: function(np.where(number > 0, number, np.nan))


_OPERATIONS: dict[str, Callable[..., Array]] = {
    "+": lambda *parts: reduce(np.add, parts, 0.0),
    "*": lambda *parts: reduce(np.multiply, parts),
    "-": np.negative,
    "/": np.divide,
    "^": np.power,
    "abs": np.abs,
    "min": lambda *parts: reduce(np.minimum, parts),
    "max": lambda *parts: reduce(np.maximum, parts),
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
    "and": lambda *parts: reduce(np.logical_and, parts, True),
    "or": lambda *parts: reduce(np.logical_or, parts, False),
    "not": np.logical_not,
    "implies": lambda premise, conclusion: np.logical_or(np.logical_not(premise), conclusion),
    "if": np.where,
    "floor": np.floor,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "ln": _log(np.log),
    "log": _log(np.log2),
}
_FOLDS: dict[str, tuple[np.ufunc, float]] = {
    "sum_over": (np.add, 0.0),
    "count_over": (np.add, 0.0),
    "sum_range": (np.add, 0.0),
    "product_over": (np.multiply, 1.0),
    "product_range": (np.multiply, 1.0),
}
_REPEATED: dict[np.ufunc, np.ufunc] = {np.add: np.multiply, np.multiply: np.power}
_DIRECTIONS = {t.LESS: -1, t.AT_MOST: -1, t.GREATER: 1, t.AT_LEAST: 1, t.EQUAL: 0, t.UNEQUAL: 0}


@lru_cache(maxsize=4096)
def value_code(term: Term, depth: int = 0) -> Code:
    """CannotTell for a term about anything but numbers, truth values and generic sorts."""
    match term := written_out(term):
        case Number(value) if _TINY < abs(value) < 1 / _TINY or not value:
            number = np.float64(value)
            return lambda space, values: number
        case Name() as name:
            return lambda space, values: values[name]
        case Call(Name() as table, arguments):
            return _entry(table, arguments, depth)
        case Quantified(kind):
            join = np.logical_and if kind == "forall" else np.logical_or
            return _quantified(
                term, value_code(inside(term), depth + 1), join, join.identity, depth
            )
        case Apply(symbol, (*ends, function)) if symbol.name in _FOLDS and not symbol.body:
            if not isinstance(function, Function):
                name = Name(f"index {depth}", function.sort.parameters[0])  # type: ignore[union-attr]
                function = Function((name,), Call(function, name), function.sort.result)  # type: ignore[union-attr]
            body = value_code(function.body, depth + 1)
            return _fold(function.names[0], ends[:1], ends[1:], body, *_FOLDS[symbol.name], depth)
        case Apply(symbol, arguments) if symbol.name in _OPERATIONS and not symbol.body:
            return _applied(_OPERATIONS[symbol.name], [value_code(a, depth) for a in arguments])
    raise CannotTell


@lru_cache(maxsize=4096)
def margin_code(term: Term, wanted: bool, depth: int = 0) -> Code:
    """How far a condition is from coming out the other way. It is positive where it is `wanted`."""
    match term := written_out(term):
        case Apply(t.NOT, (inner,)):
            return margin_code(inner, not wanted, depth)
        case Apply(t.AND | t.OR, parts) if parts:
            join = _OPERATIONS["min" if wanted == (term.symbol is t.AND) else "max"]
            return _applied(join, [margin_code(part, wanted, depth) for part in parts])
        case Apply(t.IMPLIES, (premise, conclusion)):
            branches = [margin_code(one, wanted, depth) for one in (conclusion, t.TRUE)]
            return _applied(np.where, [value_code(premise, depth), *branches])
        case Apply(symbol, (left, _)) if symbol in _DIRECTIONS and is_numeric(left.sort):
            return _comparison(term, wanted, depth)
        case Quantified(kind):
            body = margin_code(inside(term), wanted, depth + 1)
            if wanted == (kind == "forall"):
                return _quantified(term, body, np.minimum, np.inf, depth)
            return _quantified(term, body, np.maximum, -1.0, depth)
    return _applied(lambda true: np.where(true == wanted, np.inf, -1.0), [value_code(term, depth)])


def _applied(function: Callable[..., Array], parts: Sequence[Code]) -> Code:
    steps = max(len(parts) - 1, 1)
    return lambda space, values: space.paid(function(*[one(space, values) for one in parts]), steps)


def _entry(table: Name, arguments: Sequence[Term], depth: int) -> Code:
    parts = [(value_code(one, depth), one.sort is INT) for one in arguments]

    def run(space: Space, values: Values) -> Array:
        places = []
        for code, is_whole in parts:
            place = code(space, values)
            if is_whole:
                place = np.fmax(np.fmin(place, space.length), FIRST_PLACE) - FIRST_PLACE
            places.append(np.asarray(place).astype(np.intp))
        return space.paid(values[table][(*places, space.everyone)], 2 + len(parts))

    return run


def _quantified(term: Quantified, body: Code, join: np.ufunc, unit: float, depth: int) -> Code:
    known = range_of(term)
    if term.names[0].sort is INT and not ((known.lows and known.highs) or sequences_in(term)):
        raise CannotTell
    return _fold(term.names[0], known.lows[:1], known.highs[:1], body, join, unit, depth)


def _fold(
    name: Name,
    lows: Sequence[Term],
    highs: Sequence[Term],
    body: Code,
    join: np.ufunc,
    unit: float,
    depth: int,
) -> Code:
    """Over the members of the name's sort, or between the two ends where both are given."""
    ends = [value_code(end, depth) for end in (*lows, *highs)] if lows and highs else []

    def run(space: Space, values: Values) -> Array:
        members = space.members(name.sort)
        if ends:
            low, high = (end(space, values) for end in ends)
            first, last = np.min(low), np.max(high)
            if not abs(first) + abs(last) < _MOST_CELLS:
                raise CannotTell
            members = range(int(first), max(int(last), int(first)) + 1)
        if (cells := space.cells * len(members)) > _MOST_CELLS:
            raise CannotTell
        index, outer = along(members, depth), space.cells
        is_inside = (low <= index) & (index <= high) if ends else np.ones(index.shape, bool)
        space.cells = cells
        terms = np.where(is_inside, body(space, {**values, name: index}), unit)
        space.cells = outer
        if name.sort == space.crowded and join in _REPEATED:
            copies = space.copies.reshape(len(members), *[1] * depth, -1)
            terms = _REPEATED[join](terms, copies)
        return join.reduce(space.paid(terms, 4), axis=-depth - 2, keepdims=True)

    return run


def _comparison(term: Apply, wanted: bool, depth: int) -> Code:
    left, right = (
        [(sign, value_code(part, depth)) for sign, part in summands(side) if part is not t.ZERO]
        for side in term.arguments
    )
    direction = _DIRECTIONS[term.symbol] * (1 if wanted else -1)
    allows_equality = (term.symbol in (t.AT_MOST, t.AT_LEAST, t.EQUAL)) == wanted
    is_count = all(side.sort is INT for side in term.arguments)

    def run(space: Space, values: Values) -> Array:
        terms = [[sign * code(space, values) for sign, code in side] for side in (left, right)]
        sides = [sum(side) for side in terms]
        gap, sizes = sides[0] - sides[1], [np.abs(number) for side in terms for number in side]
        largest = reduce(np.maximum, sizes, _TINY)
        slack = 0.5 if is_count else space.tolerance * largest
        if direction:
            gap = direction * gap + (slack if allows_equality else -slack)
        else:
            gap = slack - np.abs(gap) if allows_equality else np.abs(gap) - slack
        if space.shuns_ties and allows_equality and not is_count:
            gap = np.where(np.abs(sides[0] - sides[1]) <= slack, np.inf, gap)
        if space.scale == "side" and left and right:
            gap = gap / (np.minimum(*map(np.abs, sides)) + _LEAST_UNIT * largest)
        elif space.scale in ("smallest", "side") and len(sizes) > 1:
            gap = gap / (reduce(np.minimum, sizes) + _LEAST_UNIT * largest)
        elif space.scale == "largest" and len(sizes) > 1:
            gap = gap / largest
        return space.paid(gap, 3 + 2 * len(sizes))

    return run
