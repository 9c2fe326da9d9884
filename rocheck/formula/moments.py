"""A formula's moments under a product distribution, from its tree and never from 2^n points.

Nothing here divides, so a mean of 0 or a p of 0 or 1 needs no special case. In floats nothing is
subtracted either, so a rare event keeps its relative accuracy down to about 1e-308.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from operator import mul
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rocheck.base.errors import InputError
from rocheck.formula.numerals import exact, short_text
from rocheck.formula.tree import (
    ONE,
    ZERO,
    Const,
    Formula,
    Lin,
    Mul,
    Var,
    gate_range,
    is_read_once,
    node_value,
)
from rocheck.formula.walk import input_places, post_order

if TYPE_CHECKING:
    from numpy.typing import NDArray

Number = TypeVar("Number", Fraction, float)
Chances = Mapping[str, Fraction] | Mapping[str, float] | Fraction | float
HALF = Fraction(1, 2)


def distribution(names: Iterable[str], p: Chances = HALF) -> dict[str, Fraction]:
    """Pr[x = 1] for each name, from one number, or from a mapping whose gaps count as 1/2."""
    chances = {name: exact(p.get(name, HALF) if isinstance(p, Mapping) else p) for name in names}
    for name, chance in chances.items():
        if not 0 <= chance <= 1:
            raise InputError(f"Pr[{name} = 1] is {short_text(chance)}, which is outside [0, 1]")
    return chances


def exact_moments(formula: Formula, p: Chances = HALF) -> Moments[Fraction]:
    """The moments as fractions.

    >>> from rocheck import parse
    >>> moments = exact_moments(parse("a & b"))
    >>> print(moments.mean, moments.covariances["a"], moments.trivariance("a", "b"))
    1/4 1/8 1/16
    """
    return Moments(formula, distribution(formula.variables, p), lambda value: value)


def float_moments(formula: Formula, p: Chances = HALF) -> Moments[float]:
    """The moments as floats."""
    return Moments(formula, distribution(formula.variables, p), float)


def meeting(formula: Formula, first: str, second: str) -> Formula:
    """The subformula g_ij at whose top gate two variables meet."""
    counts: list[int] = []
    for node in post_order(formula):
        start = len(counts) - len(node.inputs)
        counts[start:] = [
            sum(counts[start:], isinstance(node, Var) and node.name in (first, second))
        ]
        if counts[-1] == 2:
            return node
    raise InputError(f"{first!r} and {second!r} are not two variables of the formula")


class Moments(Generic[Number]):
    """E[f], E[B_i], C_i, T_ij and χ of one formula. Each is worked out on first use."""

    def __init__(
        self, formula: Formula, p: Mapping[str, Fraction], number: Callable[[Fraction], Number]
    ) -> None:
        if not is_read_once(formula):
            raise InputError("moments come from the tree only if no variable is repeated")
        self.formula = formula
        self.p = p
        self._number: Callable[[Fraction], Number] = number
        self._nodes = post_order(formula)
        self._inputs = input_places(self._nodes)

    @property
    def mean(self) -> Number:
        """E[f]."""
        return self._means[-1]

    @cached_property
    def influences(self) -> dict[str, Number]:
        """E[B_i] for each variable, with its sign."""
        pairs = zip(self._nodes, self._slopes, strict=True)
        return {node.name: slope for node, slope in pairs if isinstance(node, Var)}

    @cached_property
    def covariances(self) -> dict[str, Number]:
        """C_i for each variable."""
        return {name: slope * self._variance(name) for name, slope in self.influences.items()}

    def trivariance(self, first: str, second: str) -> Number:
        """T_ij for one pair. For many pairs `trivariances` is far quicker."""
        value: Number = self.trivariances([first, second]).item(0, 1)
        return value

    def trivariances(self, names: Sequence[str] | None = None) -> NDArray[Any]:
        """The matrix of T_ij over `names`, by default `formula.variables`, with a zero diagonal."""
        import numpy as np

        names = self.formula.variables if names is None else names
        wanted = set(names)
        order = [name for name in self.formula.variables if name in wanted]
        if len(order) != len(names):
            raise InputError("T_ij needs distinct variables of the formula")
        zero = self._number(ZERO)
        kind = float if isinstance(zero, float) else object
        matrix = np.full((len(order), len(order)), zero, kind)
        # The covariance of each variable with the largest finished subformula that holds it.
        local = np.array([self._variance(name) for name in order], kind)
        spans: list[slice] = []
        end = 0
        for place, (node, inputs) in enumerate(zip(self._nodes, self._inputs, strict=True)):
            start = spans[inputs[0]].start if inputs else end
            end += isinstance(node, Var) and node.name in wanted
            spans.append(slice(start, end))
            if start == end:
                continue
            if isinstance(node, Lin):
                for weight, child in zip(node.weights, inputs, strict=True):
                    local[spans[child]] *= self._number(weight)
            elif isinstance(node, Mul):
                before, after = self._partial_products(inputs)
                for turn, child in enumerate(inputs):
                    left, right = slice(start, spans[child].start), spans[child]
                    if left.start < left.stop and right.start < right.stop:
                        outside = self._slopes[place] * after[turn]
                        matrix[left, right] = np.outer(local[left], local[right] * outside)
                        matrix[right, left] = matrix[left, right].T
                    local[left] *= self._means[child]
                    local[right] *= before[turn]
        if order == list(names):
            return matrix
        places = {name: place for place, name in enumerate(order)}
        chosen = [places[name] for name in names]
        return matrix[np.ix_(chosen, chosen)]

    def mean_of(self, node: Formula) -> Number:
        """E[g] for a node of this very tree."""
        return self._means[self._places[id(node)]]

    def slope(self, node: Formula) -> Number:
        """The paper's K, that is E[∂f/∂g], for a node of this very tree."""
        return self._slopes[self._places[id(node)]]

    def chi(self, node: Formula) -> Number:
        """χ = K·E[g], for a node of this very tree."""
        return self.slope(node) * self.mean_of(node)

    def _variance(self, name: str) -> Number:
        return self._number(self.p[name] * (1 - self.p[name]))

    @cached_property
    def _places(self) -> dict[int, int]:
        return {id(node): place for place, node in enumerate(self._nodes)}

    @cached_property
    def _means(self) -> list[Number]:
        means: list[Any] = []
        if isinstance(self._number(ONE), float):
            for node, inputs in zip(self._nodes, self._inputs, strict=True):
                means.append(_mean_and_rest(node, [means[child] for child in inputs], self.p))
            return [mean for mean, _ in means]
        for node, inputs in zip(self._nodes, self._inputs, strict=True):
            means.append(node_value(node, [means[child] for child in inputs], self.p, self._number))
        return means

    @cached_property
    def _slopes(self) -> list[Number]:
        slopes = [self._number(ONE)] * len(self._nodes)
        for place in reversed(range(len(slopes))):
            node, inputs = self._nodes[place], self._inputs[place]
            if isinstance(node, Lin):
                for weight, child in zip(node.weights, inputs, strict=True):
                    slopes[child] = slopes[place] * self._number(weight)
            elif inputs:
                before, after = self._partial_products(inputs)
                for turn, child in enumerate(inputs):
                    slopes[child] = slopes[place] * (before[turn] * after[turn])
        return slopes

    def _partial_products(self, inputs: list[int]) -> tuple[list[Number], list[Number]]:
        """For each input of a MUL gate, the product of the means before it and of those after."""
        means, one = [self._means[child] for child in inputs], self._number(ONE)
        before = list(accumulate(means[:-1], mul, initial=one))
        return before, list(accumulate(means[:0:-1], mul, initial=one))[::-1]


def _mean_and_rest(
    node: Formula, inputs: list[tuple[float, float]], p: Mapping[str, Fraction]
) -> tuple[float, float]:
    """E[g] and 1 − E[g], each as a sum of terms of one sign, so that neither cancels."""
    match node:
        case Var(name):
            return float(p[name]), float(1 - p[name])
        case Const(value):
            return float(value), float(1 - value)
        case Mul():
            mean, rest = 1.0, 0.0
            for factor, complement in inputs:
                mean, rest = mean * factor, rest + mean * complement
        case Lin(bias, weights):
            low, high = gate_range(bias, weights)
            mean, rest = float(low), float(1 - high)
            for weight, pair in zip(map(float, weights), inputs, strict=True):
                rising, falling = pair[::-1] if weight < 0 else pair
                mean, rest = mean + abs(weight) * rising, rest + abs(weight) * falling
    return mean, rest
