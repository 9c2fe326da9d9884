"""Polynomials in arbitrary terms, for tactics to calculate with. They need no trust.

Exponents may be negative, and x/x is 1. So a result is a guess, which the solver has to confirm.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from rocheck.kernel import terms as t
from rocheck.kernel.limits import OverBudget
from rocheck.kernel.polynomials import product_of, rank, sum_of
from rocheck.kernel.reals.intervals import NEGATED
from rocheck.kernel.sorts import INT, is_numeric
from rocheck.kernel.terms import ONE, ZERO, Apply, Kind, Name, Number, Term

Monomial = tuple[tuple[Term, int], ...]
"""Its factors in a fixed order, each with its exponent."""

_MONOMIALS = 2_000
_EXPANDED_POWER = 8


@dataclass(frozen=True)
class Poly:
    terms: tuple[tuple[Monomial, Fraction], ...] = ()

    @staticmethod
    def of(pairs: Iterable[tuple[Monomial, Fraction]]) -> Poly:
        total: dict[Monomial, Fraction] = {}
        for monomial, coefficient in pairs:
            total[monomial] = total.get(monomial, 0) + coefficient
        kept = [pair for pair in total.items() if pair[1]]
        return Poly(tuple(sorted(kept, key=lambda pair: _place(pair[0]))))

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __add__(self, other: Poly) -> Poly:
        return Poly.of(self.terms + other.terms)

    def __neg__(self) -> Poly:
        return Poly(tuple((monomial, -coefficient) for monomial, coefficient in self.terms))

    def __sub__(self, other: Poly) -> Poly:
        return self + -other

    def __mul__(self, other: Poly) -> Poly:
        if len(self.terms) * len(other.terms) > _MONOMIALS:
            raise OverBudget("a product is too large to multiply out")
        return Poly.of(
            (monomial, a * b * c)
            for left, a in self.terms
            for right, b in other.terms
            for monomial, c in _product(left + right).terms
        )

    def __truediv__(self, other: Poly) -> Poly:
        if len(other.terms) != 1:
            ratio = self.terms[0][1] / other.terms[0][1] if self and other else Fraction(0)
            if self == other * constant(ratio):
                return constant(ratio)
        return self * other**-1

    def __pow__(self, exponent: int) -> Poly:
        if len(self.terms) == 1 and abs(exponent) <= 64:
            ((monomial, coefficient),) = self.terms
            powers = tuple((factor, n * exponent) for factor, n in monomial)
            return _product(powers) * constant(coefficient**exponent)
        if not 0 <= exponent <= _EXPANDED_POWER:
            return single(((self.term(), exponent),))
        return self * self ** (exponent - 1) if exponent else constant(1)

    @property
    def value(self) -> Fraction | None:
        """The number that it is, if it is one."""
        if any(monomial for monomial, _ in self.terms):
            return None
        return self.terms[0][1] if self else Fraction(0)

    @property
    def atoms(self) -> list[Term]:
        return list(dict.fromkeys(factor for monomial, _ in self.terms for factor, _ in monomial))

    def by(self, chosen: Callable[[Term], bool]) -> dict[Monomial, Poly]:
        """As a polynomial in the chosen factors, whose coefficients hold all the others."""
        groups: dict[Monomial, list[tuple[Monomial, Fraction]]] = {}
        for monomial, coefficient in self.terms:
            rest = tuple(pair for pair in monomial if not chosen(pair[0]))
            key = tuple(pair for pair in monomial if chosen(pair[0]))
            groups.setdefault(key, []).append((rest, coefficient))
        return {key: Poly.of(pairs) for key, pairs in groups.items()}

    def replaced(self, values: Mapping[Term, Poly]) -> Poly:
        pairs: list[tuple[Monomial, Fraction]] = []
        for monomial, coefficient in self.terms:
            product = Poly(
                ((tuple(pair for pair in monomial if pair[0] not in values), coefficient),)
            )
            for factor, exponent in monomial:
                if factor in values:
                    product *= values[factor] ** exponent
            pairs += product.terms
        return Poly.of(pairs)

    def solved_for(self, name: Term) -> Poly | None:
        """The value of `name` that makes it zero, where it is linear in that name alone."""
        parts = self.by(lambda factor: name in t.subterms(factor))
        slope, rest = parts.pop(((name, 1),), None), parts.pop((), Poly())
        return None if parts or slope is None else -rest / slope

    def term(self) -> Term:
        return sum_of([_written(monomial, coefficient) for monomial, coefficient in self.terms])


@lru_cache(maxsize=16384)
def _place(monomial: Monomial) -> tuple[Any, ...]:
    return tuple((rank(factor), exponent) for factor, exponent in monomial)


def constant(value: Fraction | int) -> Poly:
    return Poly.of([((), Fraction(value))])


def single(monomial: Monomial) -> Poly:
    return Poly(((monomial, Fraction(1)),))


def atom(term: Term) -> Poly:
    return single(((term, 1),))


@lru_cache(maxsize=16384)
def poly(term: Term) -> Poly:
    """A simplified term multiplied out. A choice between numbers becomes a sum of indicators."""
    match term:
        case Number(value):
            return constant(value)
        case Apply(t.ADD, parts):
            return Poly.of(pair for part in parts for pair in poly(part).terms)
        case Apply(t.NEGATE, (inner,)):
            return -poly(inner)
        case Apply(t.TIMES, (first, *rest)):
            return poly(first) * poly(product_of(tuple(rest)))
        case Apply(t.DIVIDE, (top, bottom)):
            return poly(top) * _reciprocal(bottom)
        case Apply(t.POWER, (base, Number(value) as exponent)) if exponent.sort is INT:
            return poly(base) ** int(value) if value >= 0 else _reciprocal(base) ** int(-value)
        case Apply(t.IF, (condition, then, otherwise)) if not is_indicator(term):
            flag = atom(Apply(t.IF, condition, ONE, ZERO))
            return poly(otherwise) + flag * (poly(then) - poly(otherwise))
    return atom(term)


def is_indicator(term: Term) -> bool:
    return isinstance(term, Apply) and term.symbol is t.IF and term.arguments[1:] == (ONE, ZERO)


def is_builtin(term: Term, *names: str) -> bool:
    symbol = term.symbol if isinstance(term, Apply) else None
    return symbol is not None and symbol.kind is Kind.BUILTIN and symbol.name in names


def has_power(term: Term) -> bool:
    return any(isinstance(part, Apply) and part.symbol is t.POWER for part in t.subterms(term))


def mentions(name: Name) -> Callable[[Term], bool]:
    return lambda term: name in term.free


@dataclass(frozen=True)
class Comparison:
    """That `gap` is at least 0, more than 0, or equal to 0."""

    gap: Poly
    relation: t.Symbol

    def term(self) -> Term:
        return Apply(self.relation, self.gap.term(), ZERO)


NEGATED |= {t.UNEQUAL: t.EQUAL}


def comparison(statement: Term) -> Comparison | None:
    """A simplified statement as a comparison with 0, where it is one."""
    match statement:
        case Apply(t.NOT, (Apply(relation, sides),)) if relation in NEGATED:
            return comparison(Apply(NEGATED[relation], *sides))
        case Apply(t.LESS | t.AT_MOST as relation, (left, right)):
            return Comparison(
                poly(right) - poly(left), t.GREATER if relation is t.LESS else t.AT_LEAST
            )
        case Apply(t.GREATER | t.AT_LEAST | t.EQUAL as relation, (left, right)):
            return Comparison(poly(left) - poly(right), relation) if is_numeric(left.sort) else None
    return None


def comparisons(statement: Term) -> Iterator[Comparison]:
    """Those that a simplified conjunction holds."""
    if isinstance(statement, Apply) and statement.symbol is t.AND:
        for part in statement.arguments:
            yield from comparisons(part)
    elif found := comparison(statement):
        yield found


def _reciprocal(term: Term) -> Poly:
    match term:
        case Apply(t.TIMES, (first, *rest)):
            return _reciprocal(first) * _reciprocal(product_of(tuple(rest)))
        case Apply(t.POWER, (base, Number(value) as exponent)) if exponent.sort is INT:
            return _reciprocal(base) ** int(value)
    return poly(term) ** -1


def _product(factors: Monomial) -> Poly:
    """An indicator is its own square, and squaring undoes `abs` and `sqrt`."""
    exponents: dict[Term, int] = {}
    for factor, exponent in factors:
        exponents[factor] = exponents.get(factor, 0) + exponent
    squares = []
    for factor, exponent in exponents.items():
        if exponent > 1 and is_indicator(factor):
            exponents[factor] = 1
        elif exponent > 1 and is_builtin(factor, "sqrt"):
            exponents[factor] = exponent % 2
            squares.append(poly(t.parts_of(factor)[0]) ** (exponent // 2))
        elif exponent > 1 and isinstance(factor, Apply) and factor.symbol is t.ABS:
            exponents[factor] = exponent % 2
            squares.append(poly(factor.arguments[0]) ** (exponent - exponent % 2))
    kept = [pair for pair in exponents.items() if pair[1]]
    result = single(tuple(sorted(kept, key=lambda pair: rank(pair[0]))))
    for square in squares:
        result *= square
    return result


def power(base: Term, exponent: int) -> Term:
    return base if exponent == 1 else Apply(t.POWER, base, Number(exponent))


def _written(monomial: Monomial, coefficient: Fraction) -> Term:
    above = [power(factor, n) for factor, n in monomial if n > 0]
    below = [power(factor, -n) for factor, n in monomial if n < 0]
    top = product_of((*([] if coefficient == 1 else [Number(coefficient)]), *above))
    return Apply(t.DIVIDE, top, product_of(tuple(below))) if below else top
