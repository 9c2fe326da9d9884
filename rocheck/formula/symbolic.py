"""A formula as a multilinear polynomial in one of sympy's sparse rings, with its calculus."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Any

from sympy import QQ, Symbol
from sympy.polys.rings import PolyElement, PolyRing

from rocheck.base.errors import InputError, LimitError
from rocheck.formula.limits import MAX_SYMBOLS, MAX_TERMS
from rocheck.formula.moments import Chances, distribution
from rocheck.formula.normal import term_bound
from rocheck.formula.skeleton import Skeleton, fill
from rocheck.formula.tree import ONE, Formula, evaluate
from rocheck.formula.walk import fold, post_order


@dataclass(frozen=True)
class Expansion:
    """The polynomial `f`. Its ring has the variables, then their means, then any parameters.

    >>> from rocheck import parse
    >>> either = expand(parse("a | b"))
    >>> either.f, either.derivative(either.f, "a"), either.expectation(either.f * either.x("a"))
    (-a*b + a + b, -b + 1, p_a)
    """

    f: PolyElement
    variables: tuple[str, ...]

    def x(self, name: str) -> PolyElement:
        """A variable."""
        return self.f.ring.gens[self._place(name)]

    def p(self, name: str) -> PolyElement:
        """The symbol for a variable's mean."""
        return self.f.ring.gens[len(self.variables) + self._place(name)]

    def derivative(self, polynomial: PolyElement, name: str) -> PolyElement:
        """The polynomial with the variable at 1, less that with it at 0."""
        at = self._place(name)
        terms: dict[tuple[int, ...], Any] = {}
        for powers, coefficient in polynomial.items():
            if powers[at]:
                _add(terms, (*powers[:at], 0, *powers[at + 1 :]), coefficient)
        return polynomial.new(terms)

    def expectation(self, polynomial: PolyElement, p: Chances | None = None) -> PolyElement:
        """The mean over Boolean variables, where x·x = x: in symbols, or at the numbers `p`."""
        n = len(self.variables)
        gone = (0,) * n
        terms: dict[tuple[int, ...], Any] = {}
        for powers, coefficient in polynomial.items():
            _add(terms, gone + _mean_powers(powers[: 2 * n]) + powers[2 * n :], coefficient)
        mean = polynomial.new(terms)
        if p is None or not n:
            return mean
        chances = distribution(self.variables, p).items()
        return mean.subs([(self.p(name), _rational(chance)) for name, chance in chances])

    def moment(self, *names: str, p: Chances | None = None) -> PolyElement:
        """E[(f − E[f])·∏(x − p)] by its definition: C_i for one name, and T_ij for two."""
        centred = prod((self.x(name) - self.p(name) for name in names), start=self.f.ring.one)
        mean = self.expectation(self.f, p)
        return self.expectation(self.f * centred, p) - mean * self.expectation(centred, p)

    def _place(self, name: str) -> int:
        if name not in self.variables:
            raise InputError(f"the formula has no variable {name!r}")
        return self.variables.index(name)


def expand(formula: Formula) -> Expansion:
    """Multiply out a formula, whose parameters are numbers."""
    ring = _ring_for(formula, ())
    values = dict(zip(formula.variables, ring.gens, strict=False))
    return Expansion(ring(evaluate(formula, values, _rational)), formula.variables)


def expand_skeleton(skeleton: Skeleton) -> Expansion:
    """Multiply out a skeleton, with symbols z1, z2, ... for biases and w1, w2, ... for weights."""
    gates = [node for node in post_order(skeleton) if node.kind in ("LIN", "CONST")]
    biases = [f"z{number}" for number in range(1, len(gates) + 1)]
    weights = [f"w{number}" for number in range(1, sum(len(g.inputs) for g in gates) + 1)]
    names = skeleton.variables
    ring = _ring_for(fill(skeleton, lambda inputs: (ONE,) * (inputs + 1)), biases + weights)
    x = dict(zip(names, ring.gens, strict=False))
    z, w = iter(ring.gens[2 * len(names) :]), iter(ring.gens[2 * len(names) + len(biases) :])

    def visit(node: Skeleton, inputs: list[PolyElement]) -> PolyElement:
        if node.kind == "VAR":
            return x[node.name]
        return prod(inputs) if node.kind == "MUL" else sum((next(w) * g for g in inputs), next(z))

    return Expansion(fold(skeleton, visit), names)


def _ring_for(formula: Formula, parameters: Sequence[str]) -> PolyRing:
    names = formula.variables
    if 2 * len(names) + len(parameters) > MAX_SYMBOLS:
        raise LimitError(f"the polynomial needs more than the limit of {MAX_SYMBOLS:,} symbols")
    if term_bound(formula, MAX_TERMS + 1) > MAX_TERMS:
        raise LimitError(f"the polynomial may have more than the limit of {MAX_TERMS:,} terms")
    return _ring(names, tuple(parameters))


@lru_cache(maxsize=256)
def _ring(names: tuple[str, ...], parameters: tuple[str, ...]) -> PolyRing:
    # To sympy a real symbol differs from a plain one, so a variable may be named z1 or p_a.
    others = [Symbol(name, real=True) for name in (*(f"p_{name}" for name in names), *parameters)]
    return PolyRing([*map(Symbol, names), *others], QQ)


@lru_cache(maxsize=1 << 14)
def _mean_powers(powers: tuple[int, ...]) -> tuple[int, ...]:
    """The powers of the means in E[∏ x^a·p^b], from those of the variables and their means."""
    n = len(powers) // 2
    return tuple(bool(a) + b for a, b in zip(powers[:n], powers[n:], strict=True))


def _add(terms: dict[tuple[int, ...], Any], powers: tuple[int, ...], coefficient: Any) -> None:
    if powers not in terms:
        terms[powers] = coefficient
    elif total := terms[powers] + coefficient:
        terms[powers] = total
    else:
        del terms[powers]


def _rational(value: Fraction) -> Any:
    return QQ(value.numerator, value.denominator)
