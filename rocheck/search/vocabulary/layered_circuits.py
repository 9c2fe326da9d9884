"""Circuits in levels of alternating gates: small ones written out, and those of the families."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import pairwise
from random import Random

from rocheck.search.carriers import members
from rocheck.search.families import Blocks
from rocheck.search.functions import FunctionValue
from rocheck.search.limits import CIRCUIT_LEVELS, EXACT_BITS, SMALL_INPUTS
from rocheck.search.registry import Carrier, Json, builtin, builtin_sort
from rocheck.search.stops import CannotTell
from rocheck.search.truth_tables import listed_table
from rocheck.search.vocabulary.boolean_functions import (
    BooleanFunction,
    canonical,
    checked_blocks,
    decode_blocks,
    draw_arity,
    draw_blocks,
    smaller_blocks,
)
from rocheck.search.vocabulary.cube import admit, dimension, elements, from_numbers, numbered, room
from rocheck.search.world import Value, World


@dataclass(frozen=True)
class Levels:
    """Level 1 has masks of the plain and the negated inputs, and each other a mask of wires."""

    ands_first: bool
    literals: tuple[tuple[int, int], ...]
    wires: tuple[tuple[int, ...], ...]

    @cached_property
    def arity(self) -> int:
        return max(((plain | negated).bit_length() for plain, negated in self.literals), default=0)

    @property
    def widths(self) -> list[int]:
        return [len(self.literals), *map(len, self.wires)]

    @property
    def fan_in(self) -> int:
        return max((sum(map(int.bit_count, gate)) for gate in self.literals), default=0)

    @cached_property
    def functions(self) -> list[list[BooleanFunction]]:
        """What each gate computes, by level."""
        cube, joined = range(1 << self.arity), all if self.ands_first else any

        def literals_at(y: int, plain: int, negated: int) -> list[int]:
            return [
                *(y >> i & 1 for i in elements(plain)),
                *(~y >> i & 1 for i in elements(negated)),
            ]

        tables = [[[joined(literals_at(y, *gate)) for y in cube] for gate in self.literals]]
        for level in self.wires:
            joined, lower = any if joined is all else all, tables[-1]
            tables += [[[joined(lower[b][y] for b in elements(w)) for y in cube] for w in level]]
        return [[*map(listed_table, level)] for level in tables]


@dataclass(frozen=True)
class Wide:
    """A family as one AND if its blocks are single inputs, and else as the AND of its clauses."""

    blocks: Blocks

    @property
    def arity(self) -> int:
        return self.blocks.arity

    @property
    def ands_first(self) -> bool:
        return self.blocks.width == 1

    @property
    def widths(self) -> list[int]:
        if self.blocks.kind == "parity" and self.blocks.width > EXACT_BITS:
            raise CannotTell
        doublings = self.blocks.width - 1 if self.blocks.kind == "parity" else 0
        return [1] if self.ands_first else [self.blocks.count << doublings, 1]

    @property
    def fan_in(self) -> int:
        return self.blocks.count if self.ands_first else self.blocks.width

    def written_out(self) -> Levels:
        if self.ands_first:
            return Levels(True, (((1 << self.arity) - 1, 0),), ())
        whole = (1 << self.blocks.width) - 1
        # One clause rules out each point at which a block is false.
        false = [y for y in range(whole + 1) if not replace(self.blocks, count=1).holds(y)]
        starts = range(0, self.arity, self.blocks.width)
        clauses = tuple(((whole ^ y) << start, y << start) for start in starts for y in false)
        return Levels(False, clauses, (((1 << len(clauses)) - 1,),))


Circuit = Levels | Wide


def _family(blocks: Blocks) -> Circuit:
    wide = Wide(replace(blocks, kind="or") if blocks.width == 1 else blocks)
    return wide.written_out() if blocks.arity <= SMALL_INPUTS else wide


@builtin_sort("Circuit")
class _Circuits(Carrier):
    def sampler(self, world: World, random: Random) -> Callable[[], Circuit]:
        def literals(arity: int) -> tuple[int, int]:
            plain, negated = random.getrandbits(arity), random.getrandbits(arity)
            return plain, negated if random.random() < 0.1 else negated & ~plain

        def draw() -> Circuit:
            world.spend(60)
            if blocks := draw_blocks(world, random):
                return _family(blocks)
            arity, lower = draw_arity(world), random.choice((0, 1, 1, 2, 2, 3))
            widths = [*(random.choice((0, *[1, 2, 2, 3] * 3)) for _ in range(lower)), 1]
            wires = tuple(
                tuple(random.getrandbits(below) | random.getrandbits(below) for _ in range(width))
                for below, width in pairwise(widths)
            )
            first = tuple(literals(arity) for _ in range(widths[0]))
            return Levels(random.random() < 0.5, first, wires)

        return draw

    def plain(self, world: World) -> Circuit:
        return Levels(True, ((0, 0),), ())

    def simpler(self, world: World, value: Circuit) -> Iterator[Circuit]:
        if isinstance(value, Wide):
            yield from map(_family, smaller_blocks(value.blocks))
        elif value.wires:
            yield from (Levels(value.ands_first, (gate,), ()) for gate in value.literals)

    def encode(self, world: World, value: Circuit) -> Json:
        if isinstance(value, Wide):
            return asdict(value.blocks)
        return {
            "first": "and" if value.ands_first else "or",
            "literals": [[*numbered(a), *(-i for i in numbered(b))] for a, b in value.literals],
            "wires": [[*map(numbered, level)] for level in value.wires],
        }

    def decode(self, world: World, data: Json) -> Circuit:
        if "literals" not in data:
            return _family(decode_blocks(world, data))
        most = min(SMALL_INPUTS, room(world))
        literals = tuple(
            (
                from_numbers([i for i in g if i >= 0], most),
                from_numbers([-i for i in g if i < 0], most),
            )
            for g in data["literals"]
        )
        widths = [len(literals), *map(len, data["wires"])]
        if widths[-1] != 1 or len(widths) > CIRCUIT_LEVELS:
            raise ValueError(data)
        levels = zip(widths, data["wires"], strict=False)
        wires = tuple(tuple(from_numbers(gate, below) for gate in level) for below, level in levels)
        return _admitted(world, Levels({"and": True, "or": False}[data["first"]], literals, wires))


def _admitted(world: World, circuit: Circuit) -> Circuit:
    world.spend(6)
    admit(world, circuit.arity)
    return circuit


def _holding(world: World, circuit: Circuit, level: int, gate: int) -> Levels:
    """A circuit that is written out and has this gate. No rule speaks of other gates."""
    if isinstance(circuit, Wide) or not 1 <= gate <= _gates(world, circuit, level):
        raise CannotTell
    return circuit


@builtin("depth")
def _depth(world: World, circuit: Circuit) -> int:
    return len(_admitted(world, circuit).widths)


@builtin("gates")
def _gates(world: World, circuit: Circuit, level: int) -> int:
    widths = _admitted(world, circuit).widths
    world.spend(widths[0].bit_length() // 64)
    return widths[level - 1] if 1 <= level <= len(widths) else 0


@builtin("is_and")
def _is_and(world: World, circuit: Circuit, level: int) -> bool:
    return circuit.ands_first == (level % 2 == 1)


@builtin("fan_in")
def _fan_in(world: World, circuit: Circuit) -> int:
    return _admitted(world, circuit).fan_in


@builtin("literals")
def _literals(world: World, circuit: Circuit, gate: int) -> Value:
    return "Literals", *_holding(world, circuit, 1, gate).literals[gate - 1]


@builtin("wired")
def _wired(world: World, circuit: Circuit, level: int, gate: int, lower: int) -> bool:
    _holding(world, circuit, level - 1, lower)
    return bool(_holding(world, circuit, level, gate).wires[level - 2][gate - 1] >> lower - 1 & 1)


@builtin("gate")
def _gate(world: World, circuit: Circuit, level: int, gate: int) -> BooleanFunction:
    if isinstance(circuit, Wide) and (level, gate) == (_depth(world, circuit), 1):
        return canonical(circuit.blocks)
    levels = _holding(world, circuit, level, gate)
    if (key := ("gates", id(levels))) not in world.memo:
        world.spend(12 * sum(levels.widths) << levels.arity)
        world.memo[key] = levels
    return levels.functions[level - 1][gate - 1]


@builtin("layered", remember=True)
def _layered(
    world: World,
    depth: int,
    ands_first: bool,
    gates: FunctionValue,
    reads: FunctionValue,
    wired: FunctionValue,
) -> Circuit:
    if dimension(world) > SMALL_INPUTS:
        raise CannotTell
    if not 2 <= depth <= CIRCUIT_LEVELS or gates(depth) != 1:
        raise CannotTell
    if any(gates(level) < 0 for level in range(2, depth)):
        raise CannotTell
    second = range(1, gates(2) + 1)
    world.spend(sum(map(gates, range(2, depth))))
    every = members(world, reads.sort.parameters[1])
    first = [literals for literals in every if any(reads(a, literals) for a in second)]
    wires = [tuple(sum(reads(a, one) << b for b, one in enumerate(first)) for a in second)]
    for level in range(3, depth + 1):
        own, lower = range(1, gates(level) + 1), range(gates(level - 1))
        wires += [tuple(sum(wired(level, a, b + 1) << b for b in lower) for a in own)]
    return Levels(ands_first, tuple(literals[1:] for literals in first), tuple(wires))


@builtin("one_gate")
def _one_gate(world: World, is_and: bool, literals: Value) -> Circuit:
    return Levels(is_and, (literals[1:],), ())


@builtin("and_of_parities")
def _and_of_parities(world: World, count: int, width: int) -> Circuit:
    return _family(checked_blocks(world, Blocks("parity", count, width)))


@builtin("and_of_ors")
def _and_of_ors(world: World, count: int, width: int) -> Circuit:
    return _family(checked_blocks(world, Blocks("or", count, width)))
