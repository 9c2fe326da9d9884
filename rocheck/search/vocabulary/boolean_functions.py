"""Boolean functions: truth tables of a few inputs, and families of any width."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from random import Random

from rocheck.search.families import Blocks, Spend
from rocheck.search.functions import FunctionValue
from rocheck.search.limits import DRAWN_INPUTS, LISTED_VALUES, MOST_INPUTS, TABLE_INPUTS
from rocheck.search.numbers import Real, floor
from rocheck.search.registry import Carrier, Json, builtin, builtin_sort
from rocheck.search.stops import CannotTell
from rocheck.search.truth_tables import TruthTable, tree_depth, truth_table
from rocheck.search.vocabulary.cube import admit, dimension, room
from rocheck.search.world import World

BooleanFunction = TruthTable | Blocks

_WIDE_SHARE = 0.35


def canonical(blocks: Blocks) -> BooleanFunction:
    """The one value that stands for this function."""
    if blocks.arity <= TABLE_INPUTS:
        return truth_table([*map(blocks.holds, range(1 << blocks.arity))])
    return replace(blocks, kind="or") if blocks.width == 1 else blocks


def draw_arity(world: World) -> int:
    admit(world, arity := min(world.scale(), TABLE_INPUTS, room(world)))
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
            return truth_table([random.random() < chance for _ in range(points)])

        return draw

    def plain(self, world: World) -> BooleanFunction:
        return TruthTable((False,))

    def simpler(self, world: World, value: BooleanFunction) -> Iterator[BooleanFunction]:
        if isinstance(value, Blocks):
            yield from map(canonical, smaller_blocks(value))
        elif half := len(value.values) // 2:
            yield from map(truth_table, (value.values[:half], value.values[half:]))

    def encode(self, world: World, value: BooleanFunction) -> Json:
        if isinstance(value, Blocks):
            return asdict(value)
        return {"table": [-1 if true else 1 for true in value.values]}

    def decode(self, world: World, data: Json) -> BooleanFunction:
        if "table" not in data:
            return canonical(decode_blocks(world, data))
        values = [{1: False, -1: True}[sign] for sign in data["table"]]
        if len(values).bit_count() != 1 or len(values) > 1 << min(TABLE_INPUTS, room(world)):
            raise ValueError(data)
        return _admitted(world, truth_table(values))


def _admitted(world: World, function: BooleanFunction) -> BooleanFunction:
    admit(world, function.arity)
    world.spend(4)
    return function


def _read_whole(world: World, function: BooleanFunction) -> BooleanFunction:
    _paying(world)(function.arity)
    return _admitted(world, function)


def _paying(world: World) -> Spend:
    """Work that is too dear is never begun, so it should not use up the budget."""

    def pay(units: int) -> None:
        if units > world.budget.left:
            raise CannotTell
        world.spend(units)

    return pay


def points(world: World) -> range:
    """Every point, where there are few enough for a table."""
    if (n := dimension(world)) > TABLE_INPUTS:
        raise CannotTell
    return range(1 << n)


@builtin("holds")
def _holds(world: World, function: BooleanFunction, point: int) -> bool:
    return _read_whole(world, function).holds(point)


@builtin("tabulate", remember=True)
def _tabulate(world: World, condition: FunctionValue) -> BooleanFunction:
    return truth_table([bool(condition(point)) for point in points(world)])


@builtin("dtd")
def _dtd(world: World, function: BooleanFunction) -> int:
    _admitted(world, function)
    return function.arity if isinstance(function, Blocks) else tree_depth(function.values)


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
