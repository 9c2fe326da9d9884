"""Exact polynomials and their quotients, over symbols that each stand for a term."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import compress
from typing import Any

from flint import fmpq, fmpq_mpoly_ctx

from rocheck.kernel.cutoff import limits
from rocheck.kernel.polynomials import product_of, sum_of
from rocheck.kernel.terms import Number, Term

Polynomial = Any
"""An `fmpq_mpoly`."""


class OutOfReach(Exception):
    """The cut-off does not apply to this claim, or its algebra would grow too large."""


class RingFull(Exception):
    """The work must start again in a ring with more symbols."""


@dataclass
class Budget:
    products: int = limits.PRODUCTS
    written: int = limits.WRITTEN_TERMS
    steps: int = limits.STEPS

    def spend(self, products: int = 0, written: int = 0, steps: int = 0) -> None:
        self.products -= products
        self.written -= written
        self.steps -= steps
        if min(self.products, self.written, self.steps) < 0:
            raise OutOfReach("its algebra grows too large")


@dataclass(frozen=True, slots=True)
class Quotient:
    """A number's value wherever the `provisos` hold. They imply that `bottom` is not zero."""

    top: Polynomial
    bottom: Polynomial
    provisos: tuple[Term, ...] = ()


@cache
def _ring(size: int) -> tuple[Any, tuple[Polynomial, ...]]:
    if size > limits.SYMBOLS:
        raise OutOfReach("its algebra needs too many symbols")
    ring = fmpq_mpoly_ctx.get(("t", size), "lex")
    return ring, ring.gens()


class Algebra:
    def __init__(self, size: int, budget: Budget) -> None:
        self.ring, self._symbols = _ring(size)
        self.budget = budget
        self.zero, self.one = self.ring.constant(0), self.ring.constant(1)
        self.meanings: list[Term] = []
        self.places: dict[Term, int] = {}
        self.vanishing: dict[Term, Polynomial] = {}
        """For a symbol with two values, a quadratic in it that is zero at both."""

    def symbol(self, meaning: Term) -> Polynomial:
        if meaning not in self.places:
            if len(self.meanings) == len(self._symbols):
                raise RingFull
            self.places[meaning] = len(self.meanings)
            self.meanings.append(meaning)
        return self._symbols[self.places[meaning]]

    def constant(self, value: Fraction) -> Quotient:
        return self.whole(self.ring.constant(fmpq(value.numerator, value.denominator)))

    def whole(self, polynomial: Polynomial) -> Quotient:
        return Quotient(polynomial, self.one)

    def times(self, one: Polynomial, other: Polynomial) -> Polynomial:
        self.budget.spend(products=len(one) * len(other))
        return one * other

    def add(self, one: Quotient, other: Quotient) -> Quotient:
        provisos = one.provisos + other.provisos
        if one.bottom == other.bottom:
            return self._cancelled(one.top + other.top, one.bottom, provisos)
        top = self.times(one.top, other.bottom) + self.times(other.top, one.bottom)
        return self._cancelled(top, self.times(one.bottom, other.bottom), provisos)

    def multiply(self, one: Quotient, other: Quotient) -> Quotient:
        top, bottom = self.times(one.top, other.top), self.times(one.bottom, other.bottom)
        return self._cancelled(top, bottom, one.provisos + other.provisos)

    def negate(self, number: Quotient) -> Quotient:
        return Quotient(-number.top, number.bottom, number.provisos)

    def power(self, base: Quotient, exponent: int) -> Quotient:
        for part in (base.top, base.bottom):
            bits = max((number.height_bits() for number in part.coeffs()), default=0)
            degree = part.total_degree()
            if bits * exponent > limits.COEFFICIENT_BITS or degree * exponent > limits.DEGREE:
                raise OutOfReach("a power is too high")
        result = self.whole(self.one)
        for _ in range(exponent):
            result = self.multiply(result, base)
        return result

    def reduced(self, polynomial: Polynomial) -> Polynomial:
        """An equal polynomial, without the square of any symbol that has two values."""
        for quadratic in self.vanishing.values():
            polynomial %= quadratic
        return polynomial

    def factors(self, polynomial: Polynomial) -> list[Polynomial]:
        """Factors with leading coefficient 1, whose product is the polynomial divided by its own.

        Taking the gcd with a derivative splits these polynomials 50 times as fast as `factor`.
        """
        if polynomial.is_constant():
            return []
        polynomial = polynomial / polynomial.leading_coefficient()
        degrees = (common := polynomial.term_content()).degrees()
        if any(degrees):
            places = compress(range(len(degrees)), degrees)
            symbols = [self._symbols[at] for at in places for _ in range(degrees[at])]
            return symbols + self.factors(polynomial / common)
        if len(polynomial) > limits.FACTORED_TERMS or polynomial.total_degree() > limits.DEGREE:
            return [polynomial]
        degrees = polynomial.degrees()
        for at in sorted(compress(range(len(degrees)), degrees), key=degrees.__getitem__):
            self.budget.spend(products=limits.GCD_COST * len(polynomial))
            if not (common := polynomial.gcd(polynomial.derivative(at))).is_constant():
                return self.factors(common) + self.factors(polynomial / common)
            if degrees[at] == 1:
                return [polynomial]
        if len(polynomial) > limits.FULLY_FACTORED_TERMS:
            return [polynomial]
        parts = polynomial.factor()[1]
        return [part / part.leading_coefficient() for part, times in parts for _ in range(times)]

    def symbols_in(self, polynomial: Polynomial) -> list[Term]:
        return list(compress(self.meanings, polynomial.degrees())) if polynomial else []

    def monomials(self, polynomial: Polynomial) -> list[tuple[Fraction, list[Term]]]:
        """Each coefficient with its symbols, a symbol as many times as its exponent says."""
        self.budget.spend(written=len(polynomial))
        found = []
        for exponents, coefficient in polynomial.terms():
            places = compress(range(len(self.meanings)), exponents)
            factors = [self.meanings[at] for at in places for _ in range(exponents[at])]
            found.append((Fraction(int(coefficient.p), int(coefficient.q)), factors))
        return found

    def term(self, polynomial: Polynomial) -> Term:
        summands = []
        for coefficient, factors in self.monomials(polynomial):
            scale = [] if coefficient == 1 else [Number(coefficient)]
            summands.append(product_of([*scale, *factors]))
        return sum_of(summands)

    def _cancelled(
        self, top: Polynomial, bottom: Polynomial, provisos: tuple[Term, ...]
    ) -> Quotient:
        if not bottom.is_one() and len(top) + len(bottom) <= limits.FACTORED_TERMS:
            self.budget.spend(products=limits.GCD_COST * (len(top) + len(bottom)))
            common = top.gcd(bottom) * bottom.leading_coefficient()
            top, bottom = top / common, bottom / common
        return Quotient(top, bottom, tuple(dict.fromkeys(provisos)))
