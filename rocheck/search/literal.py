"""Run the algorithm of Theorem 1 as the spec defines it: `from_means`, by the evaluator."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import NoReturn

from rocheck.formula.tree import Const, Formula, Lin, Mul, Var
from rocheck.kernel.sorts import Arrow
from rocheck.kernel.terms import Apply, Name
from rocheck.language.library import library_module
from rocheck.learn.paper.expectations import Expectations
from rocheck.search.evaluator import evaluate
from rocheck.search.functions import Table
from rocheck.search.numbers import Real, divide, fraction, rational
from rocheck.search.world import Budget, Value, World


def literal_hypothesis(expected: Expectations, epsilon: Fraction) -> Formula:
    """The hypothesis from these means, with the paper's thresholds. Its gates need not be legal.

    >>> from rocheck import parse
    >>> from rocheck.formula.moments import exact_moments
    >>> from rocheck.learn.paper.expectations import true_expectations
    >>> means = true_expectations(exact_moments(parse("0.1 + 0.5*a + 0.001*b")))
    >>> print(literal_hypothesis(means, Fraction(1, 10)))
    0.1005 + 0.5*a
    """
    names, n = expected.names, len(expected.names)

    def exact(mean: Fraction | float) -> Real:
        """The means of a drawn sample are counts over its size, but are kept as floats."""
        counted = isinstance(mean, float) and expected.rows
        return rational(Fraction(mean).limit_denominator(counted) if counted else Fraction(mean))

    x, fx = [exact(mean) for mean in expected.x], [exact(mean) for mean in expected.fx]
    fxx = dict(zip(combinations(range(n), 2), map(exact, expected.fxx), strict=True))
    given: dict[str, Value] = {
        "eps": rational(epsilon),
        "n": n,
        "former": lambda pair: pair // n,
        "latter": lambda pair: pair % n,
        "Ef": exact(expected.f),
        "phat": lambda u: x[u],
        "Efx": lambda u: fx[u],
        "Efxx": lambda u, v: fx[u] if u == v else fxx[min(u, v), max(u, v)],
        "bit": lambda u: _Unknown(0, ((1, Var(names[u])),)),
    }
    algorithm = library_module("algorithm").contexts["algorithm"].symbols["from_means"]
    values = {name: _as_value(name, given[name.name]) for name in algorithm.parameters}
    world = World(Budget(sys.maxsize), _no_target, {"Index": n, "Vertex": n * n})
    result = evaluate(Apply(algorithm, *algorithm.parameters), world, values)
    return result.formula() if isinstance(result, _Unknown) else Const(fraction(result))


def _as_value(name: Name, given: Callable[..., Value] | Real) -> Value:
    return Table(name.sort, given, {}) if isinstance(name.sort, Arrow) else given


def _no_target() -> NoReturn:
    raise AssertionError("the algorithm must not read the target")


@dataclass(frozen=True, eq=False)
class _Unknown:
    """A number that depends on the input bits: a bias plus weighted formulas.

    The evaluator computes with these as it does with numbers, so its result is a formula.
    """

    bias: Real
    inputs: tuple[tuple[Real, Formula], ...]

    def formula(self) -> Formula:
        weights = tuple(fraction(weight) for weight, _ in self.inputs)
        return Lin(fraction(self.bias), weights, tuple(formula for _, formula in self.inputs))

    def __add__(self, other: Real) -> _Unknown:
        if isinstance(other, _Unknown):
            return _Unknown(self.bias + other.bias, self.inputs + other.inputs)
        return _Unknown(self.bias + other, self.inputs)

    def __mul__(self, other: Real) -> Real:
        if isinstance(other, _Unknown):
            return _Unknown(0, ((1, Mul((*self._factors(), *other._factors()))),))
        scaled = tuple((weight * other, formula) for weight, formula in self.inputs)
        return _Unknown(self.bias * other, scaled) if other else 0

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: Real) -> Real:
        return self * divide(1, other)

    def height_bits(self) -> int:
        """The evaluator asks this of each result, to charge for long numbers."""
        return 0

    def _factors(self) -> tuple[Formula, ...]:
        """A product of three or more is one MUL gate."""
        match self.bias, self.inputs:
            case 0, ((1, Mul() as product),):
                return product.inputs
        return (self.formula(),)
