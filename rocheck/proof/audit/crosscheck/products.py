"""Numbers as products of factors, and the conditions that compare them.

A product is multiplied out only when its mean is taken, or when it is a term of a sum whose sign
is wanted. Until then, factors whose ranges are known give it a sign and a bound.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

Polynomial = Any
"""An element of one of sympy's rings."""
Range = Literal["chance", "value", "weight", "size", "nonnegative", "any"]
"""A chance is in (0, 1) and a value in [0, 1]. A weight's size is in (0, 1]."""

_NOT_NEGATIVE = ("chance", "value", "size", "nonnegative")
_NOT_ZERO = ("chance", "weight", "size")


class OutOfReach(Exception):
    """The claim cannot be expanded, or not within the budget."""


@dataclass(eq=False, slots=True)
class Factor:
    """A polynomial, or a number that only z3 can reason about. With neither, it is unknown."""

    range: Range = "any"
    polynomial: Polynomial = None
    meaning: Expression | None = None
    points: frozenset[int] = frozenset()
    """The symbolic assignments on which it depends."""
    gate: int | None = None
    """The LIN gate of which it is the bias, a weight or the mean."""
    sort: Literal["Real", "Int", "Bool"] = "Real"


@dataclass(frozen=True, slots=True)
class Product:
    coefficient: Fraction | int
    powers: tuple[tuple[Factor, int], ...] = ()

    def __mul__(self, other: Product) -> Product:
        powers = dict(self.powers)
        for factor, power in other.powers:
            powers[factor] = powers.get(factor, 0) + power
        return product(self.coefficient * other.coefficient, powers)

    def __pow__(self, exponent: int) -> Product:
        if exponent < 0 and not self.coefficient:
            raise OutOfReach
        powers = {factor: power * exponent for factor, power in self.powers}
        is_one = self.coefficient == 1
        return product(1 if is_one else Fraction(self.coefficient) ** exponent, powers)

    def __neg__(self) -> Product:
        return Product(-self.coefficient, self.powers)

    @property
    def is_not_zero(self) -> bool:
        return bool(self.coefficient) and all(one.range in _NOT_ZERO for one, _ in self.powers)

    @property
    def is_not_negative(self) -> bool:
        odd = (factor for factor, power in self.powers if power % 2)
        return self.coefficient >= 0 and all(factor.range in _NOT_NEGATIVE for factor in odd)

    @property
    def is_within_one(self) -> bool:
        return -1 <= self.coefficient <= 1 and all(
            power > 0 and factor.range not in ("nonnegative", "any")
            for factor, power in self.powers
        )


@dataclass(frozen=True)
class Expression:
    """One of SMT-LIB's operators, with its arguments."""

    operator: str
    parts: tuple[Part, ...]


Condition = bool | Factor | Expression
Part = Condition | Product
ZERO, ONE = Product(0), Product(1)


def product(coefficient: Fraction | int, powers: Mapping[Factor, int]) -> Product:
    kept = tuple([pair for pair in powers.items() if pair[1]])
    return Product(coefficient, kept) if coefficient else ZERO


def alone(factor: Factor) -> Product:
    return Product(1, ((factor, 1),))


def add(terms: Iterable[Product]) -> Product:
    """The factors that all terms share and their common denominator, times the sum of the rest."""
    alike: dict[frozenset[tuple[Factor, int]], Product] = {}
    for term in terms:
        before = alike.get(key := frozenset(term.powers), ZERO)
        alike[key] = Product(before.coefficient + term.coefficient, term.powers)
    kept = [term for term in alike.values() if term.coefficient]
    if len(kept) < 2:
        return kept[0] if kept else ZERO
    rows = [dict(term.powers) for term in kept]
    factors = dict.fromkeys(factor for row in rows for factor in row)
    shared = product(1, {f: min([row.get(f, 0) for row in rows]) for f in factors})
    inverse = shared**-1
    rest = [term * inverse for term in kept] if shared.powers else kept
    signs: Range = "nonnegative" if all(term.is_not_negative for term in rest) else "any"
    return shared * alone(defined_as("+", *rest, range_=signs))


def defined_as(operator: str, *parts: Part, range_: Range = "any") -> Factor:
    meaning = Expression(operator, parts)
    return Factor(range_, meaning=meaning, points=points_of(meaning))


def points_of(part: Part) -> frozenset[int]:
    match part:
        case Factor():
            return part.points
        case Product():
            return frozenset().union(*[factor.points for factor, _ in part.powers])
        case Expression():
            return frozenset().union(*map(points_of, part.parts))
    return frozenset()


def terms_of(factor: Factor) -> list[Product]:
    """The terms of a factor that `add` made, and none for any other."""
    if factor.range in ("any", "nonnegative") and factor.meaning and factor.meaning.operator == "+":
        return [part for part in factor.meaning.parts if isinstance(part, Product)]
    return []


def negation(condition: Condition) -> Condition:
    return not condition if isinstance(condition, bool) else Expression("not", (condition,))


def every(conditions: Iterable[Condition]) -> Condition:
    """It stops at the first that is false, since a later one may then have no value."""
    left_open = []
    for condition in conditions:
        if condition is False:
            return False
        if condition is not True:
            left_open.append(condition)
    if len(left_open) < 2:
        return left_open[0] if left_open else True
    return Expression("and", tuple(left_open))


def some(conditions: Iterable[Condition]) -> Condition:
    return negation(every(map(negation, conditions)))
