"""Sums, products, counts and paths over a finite sort or a range of integers."""

from __future__ import annotations

from collections.abc import Iterable

from rocheck.search.carriers import members
from rocheck.search.functions import FunctionValue
from rocheck.search.numbers import Real, bits
from rocheck.search.registry import builtin
from rocheck.search.world import Value, World


def _over_domain(world: World, function: FunctionValue) -> Iterable[Value]:
    domain = members(world, function.sort.parameters[0])
    world.spend(len(domain))
    return map(function, domain)


def _over_range(world: World, low: int, high: int, function: FunctionValue) -> Iterable[Value]:
    world.spend(max(high - low, 0))
    return map(function, range(low, high + 1))


def _sum(world: World, terms: Iterable[Real]) -> Real:
    total: Real = 0
    for count, term in enumerate(terms, 1):
        total = total + term
        if not count % 16:
            world.spend(bits(total) // 16)
    return total


def _product(world: World, factors: Iterable[Real]) -> Real:
    product: Real = 1
    for factor in factors:
        product = product * factor
        world.spend(bits(product) // 256)
    return product


@builtin("sum_over", remember=True)
@builtin("count_over", remember=True)
def _sum_over(world: World, function: FunctionValue) -> Real:
    return _sum(world, _over_domain(world, function))


@builtin("product_over", remember=True)
def _product_over(world: World, function: FunctionValue) -> Real:
    return _product(world, _over_domain(world, function))


@builtin("first_where", remember=True)
def _first_where(world: World, condition: FunctionValue) -> Value:
    domain = members(world, condition.sort.parameters[0])
    return next(filter(condition, domain), domain[0])


@builtin("sum_range", remember=True)
def _sum_range(world: World, low: int, high: int, function: FunctionValue) -> Real:
    return _sum(world, _over_range(world, low, high, function))


@builtin("product_range", remember=True)
def _product_range(world: World, low: int, high: int, function: FunctionValue) -> Real:
    return _product(world, _over_range(world, low, high, function))


@builtin("reaches", remember=True)
def _reaches(world: World, edge: FunctionValue, start: Value, end: Value) -> bool:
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
