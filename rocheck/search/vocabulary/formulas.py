"""The variables, nodes and assignments of f, and the built-in functions on them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from rocheck.formula.printing import name_text
from rocheck.search.functions import FunctionValue
from rocheck.search.limits import LISTED_VALUES
from rocheck.search.numbers import Real, rational
from rocheck.search.registry import Carrier, Json, builtin, builtin_sort
from rocheck.search.vocabulary.arithmetic import read_exact
from rocheck.search.world import World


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
def _value(world: World, node: int, point: int) -> Real:
    return world.target.value(node, point)


@builtin("slope")
def _slope(world: World, top: int, node: int, point: int) -> Real:
    world.spend(6)
    return world.target.slope(top, node, point)


@builtin("fix")
def _fix(world: World, point: int, variable: int, bit: bool) -> int:
    return world.target.fix(point, variable, bit)


@builtin("mean", remember=True)
def _mean(world: World, function: FunctionValue) -> Real:
    return world.target.mean(function, world.spend)
