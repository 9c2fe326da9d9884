"""Members of a large sort that a term cannot tell apart, so that one of them stands for the rest.

A term sees a member only through the values of its free names. Swapping two members that none of
those values singles out changes nothing, unless the term depends on the order of the members.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, product
from math import comb, prod

from rocheck.kernel.sorts import BOOL, NODE, VARIABLE, Basic, Sort, is_numeric
from rocheck.kernel.terms import Kind, Name, Term, subterms, symbols_of
from rocheck.search.counting import Symmetric
from rocheck.search.functions import Closure, Constant, Table
from rocheck.search.limits import DRAWN_INPUTS, LISTED_INPUTS, PLAIN_MEMBERS, TABLE_INPUTS
from rocheck.search.target import Target
from rocheck.search.truth_tables import TruthTable
from rocheck.search.world import Value, World

Orbits = list[tuple[Value, int]]
"""Members, each with the number of those that it stands for."""
Marks = list[Sequence[int]]
"""Sets of members. A permutation that keeps each of them in place changes no value."""

INPUT, SUBSET = Basic("Input", finite=True), Basic("Subset", finite=True)
_MOST_ENTRIES = 24
_MOST_ORBITS = 3_000
_ANYWHERE = {
    *("sum_over", "product_over", "count_over", "sum_range", "product_range"),
    *("floor", "sqrt", "log", "ln", "exp", "binomial"),
    *("inputs", "has", "subset", "holds", "tabulate", "coefficient", "Tail", "L1", "dtd"),
    *("f", "x", "p", "value", "slope", "fix", "mean"),
}
"""The built-in functions that depend neither on an order of members nor on the tree of f."""


class _Unknown(Exception):
    """A value may single out any members."""


def orbits(world: World, sort: Sort, term: Term, values: Mapping[Name, Value]) -> Orbits | None:
    """For a function or a quantifier over `sort`. None where the members have to be listed."""
    if not (isinstance(sort, Basic) and is_crowded(world, sort)):
        return None
    moved = INPUT if sort == SUBSET else sort
    try:
        marks = list(_marks_of_term(world, moved, term, values))
    except _Unknown:
        return None
    if sort is VARIABLE:
        return _variable_orbits(world, [one for mark in marks for one in mark])
    classes = _classes(world.size(moved.name), marks)
    world.spend(20 + 3 * sum(map(len, marks)))
    if sort == SUBSET:
        return _subset_orbits(world, [list(members) for members, _ in classes])
    return [(next(iter(members)), count) for members, count in classes]


def is_crowded(world: World, sort: Sort) -> bool:
    """Whether the sort has so many members that looking for orbits pays."""
    if not (world.rounds and isinstance(sort, Basic)):
        return False
    if sort is VARIABLE:
        return len(world.target.names) > PLAIN_MEMBERS
    if sort in (INPUT, SUBSET):
        return TABLE_INPUTS < world.sizes.get(INPUT.name, 0) <= LISTED_INPUTS
    return sort.generic and world.size(sort.name) > PLAIN_MEMBERS


@lru_cache(maxsize=4096)
def _ignores_order(term: Term) -> bool:
    symbols = symbols_of(term)
    if any(one.kind is Kind.BUILTIN and one.name not in _ANYWHERE for one in symbols):
        return False
    # The only nodes may be f and the variables, since gates can be told apart by their nesting.
    # A bound function or value of a datatype could hold other nodes.
    parts = subterms(term, *(symbol.body for symbol in symbols if symbol.body))
    bound = (name.sort for part in parts for name in getattr(part, "names", ()))
    return all(isinstance(sort, Basic) and sort is not NODE for sort in bound)


def _marks_of_term(
    world: World, moved: Sort, term: Term, values: Mapping[Name, Value]
) -> Iterator[Sequence[int]]:
    if not _ignores_order(term):
        raise _Unknown
    for name in term.free:
        yield from _marks(world, moved, name.sort, values[name])


def _marks(world: World, moved: Sort, sort: Sort, value: Value) -> Iterator[Sequence[int]]:
    if sort == moved:
        yield [value]
    elif isinstance(value, Closure):
        yield from _marks_of_term(world, moved, value.term, value.captured)
    elif isinstance(value, Table):
        sorts = (*value.sort.parameters, value.sort.result)
        if all(_is_apart(one, moved) for one in sorts):
            return
        if not isinstance(value.fill, Constant) or len(value.entries) > _MOST_ENTRIES:
            raise _Unknown
        yield from _marks(world, moved, value.sort.result, value.fill.value)
        for key, entry in value.entries.items():
            for one, part in zip(sorts, (*key, entry), strict=True):
                yield from _marks(world, moved, one, part)
    elif moved == INPUT and sort == SUBSET:
        yield [i for i in range(value.bit_length()) if value >> i & 1]
    elif moved == INPUT and isinstance(value, Symmetric):
        yield range(value.arity)
    elif moved == INPUT and isinstance(value, TruthTable) and value.arity <= DRAWN_INPUTS:
        yield from ([i] for i in range(value.arity))
    elif moved is VARIABLE and sort is NODE and value in (world.target.root, *world.target.leaves):
        yield [world.target.variable_at[value]] if value != world.target.root else []
    elif not _is_apart(sort, moved):
        raise _Unknown


def _is_apart(sort: Sort, moved: Sort) -> bool:
    """Whether the values of a sort have nothing to do with the members that are moved."""
    is_generic = isinstance(sort, Basic) and sort.generic
    return sort != moved and (is_generic or is_numeric(sort) or sort is BOOL)


def _classes(size: int, marks: Marks) -> list[tuple[Iterable[int], int]]:
    """The members that lie in the same marks, with their number."""
    labels: dict[int, tuple[int, ...]] = defaultdict(tuple)
    for place, mark in enumerate(marks):
        for member in mark:
            labels[member] += (place,)
    groups: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for member in sorted(labels):
        groups[labels[member]].append(member)
    classes: list[tuple[Iterable[int], int]] = [(one, len(one)) for one in groups.values()]
    if len(labels) < size:
        classes.append(((one for one in range(size) if one not in labels), size - len(labels)))
    return classes


def _subset_orbits(world: World, classes: Sequence[Sequence[int]]) -> Orbits | None:
    """Two subsets are alike if they have equally many members in each class."""
    if (count := prod(len(members) + 1 for members in classes)) > _MOST_ORBITS:
        return None
    world.spend(4 * count * len(classes))
    parts = [
        [
            (mask, comb(len(members), taken))
            for taken, mask in enumerate(accumulate((1 << i for i in members), initial=0))
        ]
        for members in classes
    ]
    return [(sum(a for a, _ in one), prod(b for _, b in one)) for one in product(*parts)]


def _variable_orbits(world: World, marked: Sequence[int]) -> Orbits:
    if (key := ("variable orbits", frozenset(marked))) not in world.memo:
        world.spend(25 * len(world.target.nodes))
        groups: dict[int, list[int]] = defaultdict(list)
        for variable, role in enumerate(_roles(world.target, key[1])):
            groups[role].append(variable)
        world.memo[key] = [(group[0], len(group)) for group in groups.values()]
    found: Orbits = world.memo[key]
    return found


def _roles(target: Target, marked: frozenset[int]) -> list[int]:
    """A number for each variable. Equal ones are swapped by a symmetry of f and its distribution.

    Nested products count as one, since the function does not depend on how they nest.
    """
    numbers: dict[object, int] = {}

    def number(*parts: object) -> int:
        return numbers.setdefault(parts, len(numbers))

    def passes_on(node: int) -> bool:
        inputs = target.inputs[node]
        return len(inputs) == 1 and target.weights[inputs[0]] == 1 and not target.biases[node]

    # The gate that each node is an input of, once products are merged. Inner parts have none.
    above: dict[int, int] = {}
    owner = [target.root] * len(target.nodes)
    inputs: dict[int, list[int]] = defaultdict(list)
    for node in reversed(range(target.root)):
        gate = owner[target.parents[node]]
        is_product = bool(target.inputs[node]) and not target.is_lin[node]
        if not target.is_lin[gate] and (is_product or passes_on(node)):
            owner[node] = gate
        else:
            owner[node], above[node] = node, gate
            inputs[gate].append(node)
    shapes: dict[int, int] = {}
    for node in reversed(above):
        variable = target.variable_at.get(node)
        law = "" if variable is None else str((target.levels[variable], target.chances[variable]))
        shapes[node] = number(
            str((target.is_lin[node], target.weights[node], target.biases[node])),
            law,
            variable if variable in marked else None,
            *sorted(shapes[one] for one in inputs[node]),
        )
    paths = {target.root: -1}
    for node, gate in above.items():
        paths[node] = number(paths[gate], shapes[node])
    return [paths[leaf] for leaf in target.leaves]
