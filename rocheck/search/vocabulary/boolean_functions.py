"""Boolean functions: truth tables of a few inputs, and families of any width."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from random import Random

from rocheck.kernel.terms import Name
from rocheck.search.counting import Symmetric, by_counts, named_function
from rocheck.search.families import Blocks
from rocheck.search.functions import FunctionValue
from rocheck.search.gates import composed
from rocheck.search.limits import (
    DRAWN_INPUTS,
    LISTED_VALUES,
    MOST_INPUTS,
    SMALL_INPUTS,
    TABLE_INPUTS,
)
from rocheck.search.numbers import Real, floor
from rocheck.search.registry import Carrier, Json, builtin, builtin_sort
from rocheck.search.stops import CannotTell
from rocheck.search.symmetry import INPUT, orbits
from rocheck.search.target import Spend
from rocheck.search.truth_tables import TruthTable, halves, listed_table, table_work, truth_table
from rocheck.search.vocabulary.cube import admit, dimension, room
from rocheck.search.whole_cube import at_all_subsets
from rocheck.search.world import World

BooleanFunction = TruthTable | Blocks | Symmetric

_WIDE_SHARE = 0.35


def canonical(blocks: Blocks) -> BooleanFunction:
    """The one value that stands for this function."""
    if blocks.arity <= SMALL_INPUTS:
        return composed(blocks.recipe)
    return replace(blocks, kind="or") if blocks.width == 1 else blocks


def draw_arity(world: World) -> int:
    admit(world, arity := min(world.scale(), SMALL_INPUTS, room(world)))
    return arity


def draw_blocks(world: World, random: Random) -> Blocks | None:
    """At times a family, of any order of magnitude, if the world has room for it."""
    if random.random() > _WIDE_SHARE:
        return None
    count, width = (random.randint(1, 2 ** random.choice((2, 3, 4, 5, 7, 9, 11))) for _ in "cw")
    shapes = [(count, width)] * 3 + [(count * width, 1), (1, count * width)]
    blocks = Blocks(random.choice(("parity", "or")), *random.choice(shapes))
    # Where every subset can still be listed, sums over them are slow, so such sizes come late.
    is_slow = DRAWN_INPUTS < blocks.arity < LISTED_VALUES.bit_length()
    if blocks.arity > room(world) or (is_slow and world.scale() <= DRAWN_INPUTS):
        return None
    admit(world, blocks.arity)
    return blocks


def smaller_blocks(blocks: Blocks) -> Iterator[Blocks]:
    def below(n: int) -> list[int]:
        return [m for m in dict.fromkeys((1, n // 2, n * 7 // 8, n - 1)) if 0 < m < n]

    yield from (replace(blocks, width=width) for width in below(blocks.width))
    yield from (replace(blocks, count=count) for count in below(blocks.count))


def decode_blocks(world: World, data: Json) -> Blocks:
    blocks = Blocks(data["kind"], data["count"], data["width"])
    whole = all(type(n) is int and n > 0 for n in (blocks.count, blocks.width))
    if blocks.kind not in ("parity", "or") or not whole or blocks.arity > room(world):
        raise ValueError(data)
    admit(world, blocks.arity)
    return blocks


@builtin_sort("BooleanFunction")
class _Functions(Carrier):
    def sampler(self, world: World, random: Random) -> Callable[[], BooleanFunction]:
        def draw() -> BooleanFunction:
            if blocks := draw_blocks(world, random):
                return canonical(blocks)
            chance, points = random.choice((0.2, 0.5, 0.5, 0.8)), 1 << draw_arity(world)
            return listed_table([random.random() < chance for _ in range(points)])

        return draw

    def plain(self, world: World) -> BooleanFunction:
        return TruthTable(0, 0)

    def simpler(self, world: World, value: BooleanFunction) -> Iterator[BooleanFunction]:
        if isinstance(value, Blocks):
            yield from map(canonical, smaller_blocks(value))
        elif isinstance(value, TruthTable) and value.arity:
            yield from (
                truth_table(value.arity - 1, a)
                for a in halves(value.bits, value.arity)
                if not value.recipe
            )

    def encode(self, world: World, value: BooleanFunction) -> Json:
        if isinstance(value, Blocks):
            return asdict(value)
        if value.recipe:
            return dict(value.recipe)
        if isinstance(value, Symmetric):
            raise CannotTell
        if value.arity > SMALL_INPUTS:
            return {"inputs": value.arity, "bits": f"{value.bits:#x}"}
        return {"table": [-1 if value.holds(y) else 1 for y in range(1 << value.arity)]}

    def decode(self, world: World, data: Json) -> BooleanFunction:
        if "kind" in data:
            return canonical(decode_blocks(world, data))
        function = named_function(data) if "outer" in data else _decoded_table(data)
        if function.arity > room(world):
            raise ValueError(data)
        return _admitted(world, function)


def _decoded_table(data: Json) -> TruthTable:
    if "table" in data:
        values = [{1: False, -1: True}[sign] for sign in data["table"]]
        if len(values).bit_count() != 1 or len(values) > 1 << SMALL_INPUTS:
            raise ValueError(data)
        return listed_table(values)
    n, bits = data["inputs"], int(data["bits"], 16)
    if type(n) is not int or not 0 <= n <= TABLE_INPUTS or bits >> (1 << n):
        raise ValueError(data)
    return truth_table(n, bits)


def _admitted(world: World, function: BooleanFunction) -> BooleanFunction:
    admit(world, function.arity)
    world.spend(4)
    return function


def _read_whole(world: World, function: BooleanFunction) -> BooleanFunction:
    if isinstance(function, Symmetric):
        return _admitted(world, function)
    is_table = isinstance(function, TruthTable)
    _paying(world)(function.arity * (table_work(function.arity) if is_table else 1))
    return _admitted(world, function)


def _paying(world: World) -> Spend:
    """Work that is too dear is never begun, so it should not use up the budget."""

    def pay(units: int) -> None:
        if units > world.budget.left:
            raise CannotTell
        world.spend(units)

    return pay


@builtin("holds")
def _holds(world: World, function: BooleanFunction, point: int) -> bool:
    return _read_whole(world, function).holds(point)


@builtin("tabulate", remember=True)
def _tabulate(world: World, condition: FunctionValue) -> BooleanFunction:
    if (n := dimension(world)) > TABLE_INPUTS:
        name = Name("the condition", condition.sort)
        if orbits(world, INPUT, name, {name: condition}) != [(0, n)]:
            raise CannotTell("a table of so many inputs is too large")
        return by_counts(tuple(bool(condition((1 << k) - 1)) for k in range(n + 1)))
    if n > DRAWN_INPUTS and (cases := at_all_subsets(world, n, condition)):
        return truth_table(n, sum(at for true, at in cases if true))
    world.spend(table_work(n) << n)
    return listed_table([bool(condition(point)) for point in range(1 << n)])


@builtin("dtd", remember=True)
def _dtd(world: World, function: BooleanFunction) -> int:
    return _admitted(world, function).depth(world.spend)


@builtin("coefficient")
def _coefficient(world: World, function: BooleanFunction, members: int) -> Real:
    return _read_whole(world, function).coefficient(members)


@builtin("Tail", remember=True)
def _tail(world: World, function: BooleanFunction, degree: Real) -> Real:
    return 1 if degree < 0 else _admitted(world, function).tail(floor(degree), _paying(world))


@builtin("L1", remember=True)
def _l1(world: World, function: BooleanFunction, degree: Real) -> Real:
    return 0 if degree < 0 else _admitted(world, function).l1(floor(degree), _paying(world))


@builtin("stays_deep", remember=True)
def _stays_deep(world: World, function: BooleanFunction, p: Real, depth: Real) -> Real:
    return 1 if depth <= 0 else _admitted(world, function).deep(p, -floor(-depth), _paying(world))


def checked_blocks(world: World, blocks: Blocks) -> Blocks:
    if min(blocks.count, blocks.width) < 1 or blocks.arity > MOST_INPUTS:
        raise CannotTell
    admit(world, blocks.arity)
    return blocks
