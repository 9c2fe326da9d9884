"""The variables, nodes and assignments of f, and the built-in functions on them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from flint import fmpq

from rocheck.formula.printing import name_text
from rocheck.search.evaluator import evaluate
from rocheck.search.factored import FactoredTarget, can_factor
from rocheck.search.functions import Closure, FunctionValue
from rocheck.search.joint import Joint, OpenPoint, TooManyOutcomes
from rocheck.search.limits import LARGEST_FORMULA, LISTED_VALUES
from rocheck.search.numbers import Real, rational
from rocheck.search.registry import Carrier, Json, builtin, builtin_sort
from rocheck.search.stops import CannotTell
from rocheck.search.vocabulary.arithmetic import read_exact
from rocheck.search.world import Value, World

_FEW_ROUGH_VARIABLES = 4


@builtin_sort("variable")
class _Variables(Carrier):
    def members(self, world: World) -> Sequence[int]:
        return range(len(world.target.names))

    def encode(self, world: World, value: int) -> Json:
        return world.target.names[value]

    def decode(self, world: World, data: Json) -> int:
        return world.target.names.index(data)


@builtin_sort("node")
class _Nodes(Carrier):
    """A node is named as a claim would name it: x1, g(x1, x2), or parent(x1) for a unary gate."""

    def members(self, world: World) -> Sequence[int]:
        return range(len(world.target.nodes))

    def encode(self, world: World, value: int) -> Json:
        target = world.target
        inputs = target.inputs[value]
        if len(inputs) == 1:
            return f"parent({self.encode(world, inputs[0])})"
        leaves = [target.firsts[child] for child in inputs[:2]] or [value]
        names = [name_text(target.names[target.variable_at[leaf]]) for leaf in leaves]
        return f"g({', '.join(names)})" if inputs else names[0]

    def decode(self, world: World, data: Json) -> int:
        return [self.encode(world, node) for node in self.members(world)].index(data)


@builtin_sort("assignment")
class _Assignments(Carrier):
    def members(self, world: World) -> Sequence[int] | None:
        if world.real_variables or world.target.point_count > LISTED_VALUES:
            return None
        return world.target.points

    def counted(self, world: World, function: FunctionValue) -> list[tuple[Value, Real]] | None:
        values = None if world.real_variables else _joint_values(world, function, is_uniform=True)
        return values and [(one, int(share * world.target.point_count)) for one, share in values]

    def sampler(self, world: World, random: Random) -> Callable[[], int]:
        return lambda: _point(world, [random.randrange(len(one)) for one in world.target.levels])

    def plain(self, world: World) -> int:
        return 0

    def encode(self, world: World, value: int) -> Json:
        target = world.target
        digits = [target.digit(value, variable) for variable in range(len(target.names))]
        return {
            name: digit if digit < 2 else str(levels[digit])
            for name, levels, digit in zip(target.names, target.levels, digits, strict=True)
        }

    def decode(self, world: World, data: Json) -> int:
        pairs = zip(world.target.names, world.target.levels, strict=True)
        return _point(world, [one.index(rational(read_exact(data[name]))) for name, one in pairs])


def _point(world: World, digits: list[int]) -> int:
    return sum(digit << (place * world.target.width) for place, digit in enumerate(digits))


@builtin("f")
def _output(world: World) -> int:
    return world.target.root


@builtin("x")
def _leaf(world: World, variable: int) -> int:
    return world.target.leaves[variable]


@builtin("g", remember=True)
def _meeting(world: World, first: int, second: int) -> int:
    return world.target.meeting(first, second)[0]


@builtin("branch", remember=True)
def _branch(world: World, first: int, second: int) -> int:
    return world.target.meeting(first, second)[1]


@builtin("is_mul")
def _is_mul(world: World, node: int) -> bool:
    return bool(world.target.inputs[node]) and not world.target.is_lin[node]


@builtin("is_lin")
def _is_lin(world: World, node: int) -> bool:
    return world.target.is_lin[node]


@builtin("feeds")
def _feeds(world: World, inner: int, outer: int) -> bool:
    return world.target.firsts[outer] <= inner < outer


@builtin("parent")
def _parent(world: World, node: int) -> int:
    return world.target.parents[node]


@builtin("height")
def _height(world: World, node: int) -> int:
    return world.target.heights[node]


@builtin("bias")
def _bias(world: World, node: int) -> Real:
    return world.target.biases[node]


@builtin("weight")
def _weight(world: World, node: int) -> Real:
    return world.target.weights[node]


@builtin("p")
def _chance(world: World, variable: int) -> Real:
    return world.target.p[variable]


@builtin("value")
def _value(world: World, node: int, point: int | OpenPoint) -> Real:
    return point.value(node) if isinstance(point, OpenPoint) else world.target.value(node, point)


@builtin("slope")
def _slope(world: World, top: int, node: int, point: int | OpenPoint) -> Real:
    world.spend(6)
    if isinstance(point, OpenPoint):
        return point.slope(top, node)
    return world.target.slope(top, node, point)


@builtin("fix")
def _fix(world: World, point: int | OpenPoint, variable: int, bit: bool) -> int | OpenPoint:
    if isinstance(point, OpenPoint):
        return point.forcing(world.target.leaves[variable], int(bit))
    return world.target.fix(point, variable, bit)


@builtin("mean", remember=True)
def _mean(world: World, function: FunctionValue) -> Real:
    target = world.target
    if (values := _joint_values(world, function, is_uniform=False)) is not None:
        return sum(chance * value for value, chance in values)
    if isinstance(target, FactoredTarget) or target.point_count <= LISTED_VALUES:
        return target.mean(function, world.spend)
    if target.width > 1 or not isinstance(function, Closure) or not can_factor(function.term):
        raise CannotTell(f"a mean runs over the assignments of {len(target.names):,} variables")
    if "factored" not in world.memo:
        world.memo["factored"] = world.with_target(FactoredTarget(target.formula, target.laws))
    factored = world.memo["factored"]
    return _mean(factored, evaluate(function.term, factored, function.captured))


def _joint_values(
    world: World, function: FunctionValue, *, is_uniform: bool
) -> list[tuple[Value, Real]] | None:
    """A function's values with their chances, where that is quicker than by each assignment."""
    target = world.target
    few = _FEW_ROUGH_VARIABLES if world.rounds else LARGEST_FORMULA
    if len(target.names) <= few or isinstance(target, FactoredTarget):
        return None
    if not isinstance(function, Closure):
        return None
    if (key := ("joint", is_uniform)) not in world.memo:
        chances = [[fmpq(1, 2)] * 2] * len(target.names) if is_uniform else target.chances
        world.memo[key] = Joint(target, chances, world.spend)
    with suppress(TooManyOutcomes, CannotTell):
        values: list[tuple[Value, Real]] = world.memo[key].values(function)
        return values
    return None
