"""Sums, products, counts and paths over a finite sort or a range of integers."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from rocheck.kernel.terms import Apply, Function, Kind, Name, Symbol, subterms
from rocheck.search.carriers import carrier, members
from rocheck.search.functions import Closure, FunctionValue, is_comparable
from rocheck.search.limits import ROUGH_BITS
from rocheck.search.numbers import Ball, Real, bits, enclose, power, shortened
from rocheck.search.registry import builtin
from rocheck.search.stops import NO_VALUE, CannotTell
from rocheck.search.symmetry import is_crowded, orbits
from rocheck.search.world import Value, World

Blocks = list[tuple[Real, int]]
"""Balls, each with the number of terms that lie in it."""

_ROUGH_FINENESS, _FINENESS = 40, 1_000
"""A block is about so many times shorter than its distance from the nearer end of the range."""
_BLOCKED_FROM = 40
_FINE_BITS = 32
_FEWEST_BITS = 4
"""A product that blocks give less accurately is taken factor by factor."""
_BLOCK_COST, _BALL_COST = 45, 6


def _over_domain(world: World, function: FunctionValue) -> Iterable[Value]:
    domain = members(world, function.sort.parameters[0])
    world.spend(len(domain))
    return map(function, domain)


def _counted(world: World, function: FunctionValue) -> list[tuple[Value, Real]] | None:
    """A function's values, each with the number of members that give it, if those are few."""
    sort = function.sort.parameters[0]
    if is_crowded(world, sort):
        name = Name("the function", function.sort)
        if alike := orbits(world, sort, name, {name: function}):
            return [(function(member), count) for member, count in alike]
    return carrier(sort).counted(world, function)


def _over_range(world: World, low: int, high: int, function: FunctionValue) -> Iterable[Value]:
    world.spend(max(high - low, 0))
    return map(function, range(low, high + 1))


def _blocks(world: World, low: int, high: int, function: FunctionValue) -> Blocks | None:
    """A long range in blocks that widen toward its middle, each with a ball around its terms.

    None where the range is short, or its terms cannot be computed on an interval.
    """
    fineness = _ROUGH_FINENESS if world.precision == "rough" else _FINENESS
    if high - low < _BLOCKED_FROM * fineness or not isinstance(function, Closure):
        return None
    if not world.rounds or not _takes_intervals(function.term):
        return None
    blocks, done, half = [], 0, (high - low + 1) // 2
    # Wider blocks keep their number down where the range has very many digits.
    fineness = max(fineness * _FINE_BITS // max(half.bit_length(), _FINE_BITS), 1)
    try:
        while done < half:
            count = min(1 + done // fineness, half - done)
            for first in (low + done, high - done - count + 1):
                world.spend(_BLOCK_COST)
                span = enclose(lambda a, b: a.union(b), first, first + count - 1)
                blocks.append((function(span if count > 1 else first), count))
            done += count
        return blocks + [(function(low + half), 1)] * ((high - low + 1) % 2)
    except NO_VALUE:
        return None


@lru_cache(maxsize=1024)
def _takes_intervals(term: Function) -> bool:
    """Whether the index only goes into arithmetic, which is right for every number in a ball."""
    return all(
        part.symbol.kind is Kind.OPERATOR
        or (part.symbol.kind is Kind.BUILTIN and part.symbol.name in ("exp", "ln", "log", "sqrt"))
        or (part.symbol.body and not part.symbol.measure and _takes_intervals(_own(part.symbol)))
        if isinstance(part, Apply)
        else isinstance(part, Name)
        for part in subterms(term.body)
        if not part.free.isdisjoint(term.names)
    )


def _own(symbol: Symbol) -> Function:
    assert symbol.body
    return Function(symbol.parameters, symbol.body, symbol.result)


def _sum(world: World, terms: Iterable[Real]) -> Real:
    total: Real = 0
    count = 0
    for count, term in enumerate(terms, 1):
        total = total + term
        if not count % 16:
            world.spend(bits(total) // 16 + 16 * _BALL_COST * isinstance(total, Ball))
            total = shortened(total) if world.rounds else total
    world.spend(count % 16 * _BALL_COST * isinstance(total, Ball))
    return total


def _product(world: World, factors: Iterable[Real]) -> Real:
    product: Real = 1
    for factor in factors:
        product = product * factor
        world.spend(bits(product) // 256)
        product = shortened(product) if world.rounds else product
    return product


@builtin("sum_over", remember=True)
@builtin("count_over", remember=True)
def _sum_over(world: World, function: FunctionValue) -> Real:
    if counted := _counted(world, function):
        return _sum(world, (count * value for value, count in counted))
    return _sum(world, _over_domain(world, function))


@builtin("product_over", remember=True)
def _product_over(world: World, function: FunctionValue) -> Real:
    if is_crowded(world, function.sort.parameters[0]) and (counted := _counted(world, function)):
        return _product(world, (power(value, count, ROUGH_BITS) for value, count in counted))
    return _product(world, _over_domain(world, function))


@builtin("first_where", remember=True)
def _first_where(world: World, condition: FunctionValue) -> Value:
    domain = members(world, condition.sort.parameters[0])
    return next(filter(condition, domain), domain[0])


@builtin("sum_range", remember=True)
def _sum_range(world: World, low: int, high: int, function: FunctionValue) -> Real:
    if blocks := _blocks(world, low, high, function):
        return _sum(world, (term * count for term, count in blocks))
    return _sum(world, _over_range(world, low, high, function))


@builtin("product_range", remember=True)
def _product_range(world: World, low: int, high: int, function: FunctionValue) -> Real:
    if blocks := _blocks(world, low, high, function):
        with suppress(CannotTell):
            whole = _product(world, (power(term, count, ROUGH_BITS) for term, count in blocks))
            if not isinstance(whole, Ball) or whole.interval.rel_accuracy_bits() > _FEWEST_BITS:
                return whole
    return _product(world, _over_range(world, low, high, function))


@builtin("reaches", remember=True)
def _reaches(world: World, edge: FunctionValue, start: Value, end: Value) -> bool:
    if not is_comparable((start, end)):
        raise CannotTell  # the vertices are looked up by their hashes
    if (key := ("edges", edge)) not in world.memo:
        vertices = members(world, edge.sort.parameters[0])
        world.spend(len(vertices) ** 2)
        world.memo[key] = {a: [b for b in vertices if edge(a, b)] for a in vertices}
    found, waiting = {start}, [start]
    while waiting:
        following = world.memo[key][waiting.pop()]
        world.spend(2 + len(following) // 2)
        waiting += [vertex for vertex in following if vertex not in found]
        found.update(following)
    return end in found
