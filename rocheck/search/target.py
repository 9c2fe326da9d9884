"""The formula f with its distribution, as the claim language sees them.

A variable or a node is its place in a list. An assignment is an integer with a digit for each
variable, which says which of that variable's levels it takes: 0, 1, or another real value.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import prod

from rocheck.formula.tree import Formula, Lin, Var
from rocheck.formula.walk import input_places, post_order
from rocheck.search.numbers import Real, rational

Law = Mapping[Fraction, Fraction]
"""The chance of each value that a variable takes."""
Spend = Callable[[int], None]


def coin(p: Fraction) -> Law:
    """The law of a Boolean variable."""
    return {Fraction(0): 1 - p, Fraction(1): p}


class Target:
    """A normal-form formula over independent variables, with every mean a sum over assignments."""

    def __init__(self, formula: Formula, laws: Mapping[str, Law], width: int = 1) -> None:
        self.formula, self.laws, self.names = formula, laws, formula.variables
        self.nodes = post_order(formula)
        self.inputs = input_places(self.nodes)
        self.root = len(self.nodes) - 1
        self.leaves = [place for place, node in enumerate(self.nodes) if isinstance(node, Var)]
        self.is_lin = [isinstance(node, Lin) for node in self.nodes]
        self.parents = [self.root] * len(self.nodes)
        self.biases: list[Real] = [0] * len(self.nodes)
        self.weights: list[Real] = [1] * len(self.nodes)
        self.heights: list[int] = []
        # The nodes of a subformula stand together, from `firsts[top]` up to its top.
        self.firsts: list[int] = []
        for place, (node, inputs) in enumerate(zip(self.nodes, self.inputs, strict=True)):
            self.heights.append(max((self.heights[child] + 1 for child in inputs), default=0))
            self.firsts.append(self.firsts[inputs[0]] if inputs else place)
            for child in inputs:
                self.parents[child] = place
            if isinstance(node, Lin):
                self.biases[place] = rational(node.bias)
                for child, weight in zip(inputs, node.weights, strict=True):
                    self.weights[child] = rational(weight)
        exact = [{rational(v): rational(c) for v, c in laws[name].items()} for name in self.names]
        self.levels: list[list[Real]] = [list(dict.fromkeys([0, 1, *law])) for law in exact]
        self.chances = [
            [law.get(level, 0) for level in levels]
            for law, levels in zip(exact, self.levels, strict=True)
        ]
        self.p = [sum(level * chance for level, chance in law.items()) for law in exact]
        self.width = max((max(map(len, self.levels)) - 1).bit_length(), width)
        self.point_count = prod(map(len, self.levels))
        self.variable_at = {leaf: variable for variable, leaf in enumerate(self.leaves)}
        self.masks: list[int] = []
        for place, inputs in enumerate(self.inputs):
            own = 0 if inputs else self.digit_mask(self.variable_at[place])
            self.masks.append(sum((self.masks[child] for child in inputs), own))
        self._values: list[dict[int, Real]] = [{} for _ in self.nodes]

    def holds(self, top: int, node: int) -> bool:
        """Whether `node` is `top` or lies inside it."""
        return self.firsts[top] <= node <= top

    def meeting(self, first: int, second: int) -> tuple[int, int]:
        """Where two variables meet, and the input of that gate which holds the first."""
        below = node = self.leaves[first]
        while not self.holds(node, self.leaves[second]):
            below, node = node, self.parents[node]
        return node, below

    def digit_mask(self, variable: int) -> int:
        return ((1 << self.width) - 1) << (variable * self.width)

    def digit(self, point: int, variable: int) -> int:
        return (point & self.digit_mask(variable)) >> (variable * self.width)

    def fix(self, point: int, variable: int, digit: int) -> int:
        return point & ~self.digit_mask(variable) | digit << (variable * self.width)

    def gate(self, node: int, values: list[Real]) -> Real:
        """The output of a gate on these inputs."""
        if not self.is_lin[node]:
            return values[0] * values[1]
        total = self.biases[node]
        for child, value in zip(self.inputs[node], values, strict=True):
            total = total + self.weights[child] * value
        return total

    def value(self, node: int, point: int) -> Real:
        known, point = self._values[node], point & self.masks[node]
        if (value := known.get(point)) is None:
            if inputs := self.inputs[node]:
                value = self.gate(node, [self.value(child, point) for child in inputs])
            else:
                variable = self.variable_at[node]
                value = self.levels[variable][self.digit(point, variable)]
            known[point] = value
        return value

    def slope(self, top: int, node: int, point: int) -> Real:
        if not self.holds(top, node):
            return 0
        slope: Real = 1
        while node != top:
            gate = self.parents[node]
            if self.is_lin[gate]:
                slope = slope * self.weights[node]
            else:
                slope = slope * self.value(sum(self.inputs[gate]) - node, point)
            node = gate
        return slope

    def mean(self, function: Callable[[int], Real], spend: Spend) -> Real:
        spend(3 * self.point_count)
        total: Real = 0
        for point, chance in self._support:
            total = total + chance * function(point)
        return total

    @cached_property
    def points(self) -> Sequence[int]:
        points = [0]
        for variable, levels in enumerate(self.levels):
            shift = variable * self.width
            points = [point | digit << shift for digit in range(len(levels)) for point in points]
        return points

    @cached_property
    def _support(self) -> list[tuple[int, Real]]:
        chances: list[Real] = [1]
        for law in self.chances:
            chances = [before * chance for chance in law for before in chances]
        return [pair for pair in zip(self.points, chances, strict=True) if pair[1]]

    @cached_property
    def fingerprint(self) -> str:
        """Equal just where two targets are."""
        return str((self.parents, self.biases, self.weights, self.levels, self.chances))
