"""Arithmetic terms as quotients of polynomials in whatever is not arithmetic. Trusted."""

from __future__ import annotations

from typing import Any

from flint import fmpq, fmpq_mpoly_ctx

from rocheck.kernel import terms as t
from rocheck.kernel.limits import MONOMIAL_DEGREE, MONOMIALS, NUMBER_BITS, OverBudget
from rocheck.kernel.terms import Apply, Number, Term

Polynomial = Any
"""FLINT's `fmpq_mpoly`."""
Quotient = tuple[Polynomial, Polynomial]


def operands(term: Term) -> tuple[Term, ...] | None:
    """What a term adds, multiplies, divides or raises to a whole power. None for an atom."""
    match term:
        case Number():
            return ()
        case Apply(t.ADD | t.NEGATE | t.TIMES | t.DIVIDE, parts):
            return parts
        case Apply(t.POWER, (base, Number(n))) if n.denominator == 1 and abs(n) <= MONOMIAL_DEGREE:
            return (base,)
    return None


def atoms_of(*terms: Term) -> list[Term]:
    seen: dict[Term, None] = {}
    waiting = list(terms)
    while waiting:
        if (term := waiting.pop()) not in seen:
            seen[term] = None
            waiting += operands(term) or ()
    return [term for term in seen if operands(term) is None]


class Field:
    """The quotients of polynomials in some atoms.

    A term has the value of its quotient wherever none of the `divisors` met so far is 0.
    """

    def __init__(self, atoms: list[Term]) -> None:
        self.atoms = atoms
        self.ring = fmpq_mpoly_ctx.get(("a", max(len(atoms), 1)), "lex")
        self.divisors: dict[Term, None] = {}
        self._one = self.ring.constant(1)
        self._done = {atom: (self.ring.gen(at), self._one) for at, atom in enumerate(atoms)}

    def quotient(self, term: Term) -> Quotient:
        """In lowest terms. Raises ZeroDivisionError if a divisor is 0 everywhere."""
        if term not in self._done:
            self._done[term] = self._compute(term)
        return self._done[term]

    def _compute(self, term: Term) -> Quotient:
        result = self._one, self._one
        match term:
            case Number(value):
                return self._one * fmpq(value.numerator, value.denominator), self._one
            case Apply(t.NEGATE, (inner,)):
                top, bottom = self.quotient(inner)
                return -top, bottom
            case Apply(t.ADD, parts):
                result = self._one * 0, self._one
                for part in parts:
                    result = _add(result, self.quotient(part))
            case Apply(t.TIMES, parts):
                for part in parts:
                    result = _multiply(result, self.quotient(part))
            case Apply(t.DIVIDE, (top, bottom)):
                return _multiply(self.quotient(top), self._inverse(bottom))
            case Apply(t.POWER, (base, Number(exponent))) if operands(term):
                factor = self.quotient(base) if exponent >= 0 else self._inverse(base)
                for _ in range(abs(int(exponent))):
                    result = _multiply(result, factor)
            case _:
                raise ValueError("an atom is not of this field")
        return result

    def _inverse(self, divisor: Term) -> Quotient:
        top, bottom = self.quotient(divisor)
        if top.is_zero():
            raise ZeroDivisionError
        if not isinstance(divisor, Number):
            self.divisors[divisor] = None
        return bottom, top


def identity(left: Term, right: Term) -> Term | None:
    """That two terms are equal where no divisor is 0, if they are the same quotient."""
    field = Field(atoms_of(left, right))
    top, _ = field.quotient(Apply(t.ADD, left, Apply(t.NEGATE, right)))
    conditions = [Apply(t.UNEQUAL, divisor, t.ZERO) for divisor in field.divisors]
    return t.implication(*conditions, Apply(t.EQUAL, left, right)) if top.is_zero() else None


def _add(a: Quotient, b: Quotient) -> Quotient:
    return _lowest(_times(a[0], b[1]) + _times(b[0], a[1]), _times(a[1], b[1]))


def _multiply(a: Quotient, b: Quotient) -> Quotient:
    return _lowest(_times(a[0], b[0]), _times(a[1], b[1]))


def _times(a: Polynomial, b: Polynomial) -> Polynomial:
    if len(a) * len(b) > MONOMIALS or a.total_degree() + b.total_degree() > 4 * MONOMIAL_DEGREE:
        raise OverBudget("a product is too large to multiply out")
    product = a * b
    if product and product.leading_coefficient().height_bits() > NUMBER_BITS:
        raise OverBudget("a number is too long")
    return product


def _lowest(top: Polynomial, bottom: Polynomial) -> Quotient:
    common = top.gcd(bottom) * bottom.leading_coefficient()
    return top / common, bottom / common
