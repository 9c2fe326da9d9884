"""Arithmetic terms multiplied out, as sums of products of whatever is not arithmetic. Trusted."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from hashlib import blake2b

from rocheck.kernel import terms as t
from rocheck.kernel.limits import MONOMIAL_DEGREE, MONOMIALS, NUMBER_BITS, OverBudget
from rocheck.kernel.sorts import INT
from rocheck.kernel.substitution import bits_of
from rocheck.kernel.terms import ONE, ZERO, Apply, Call, Name, Number, Term

Monomial = tuple[Term, ...]
Polynomial = dict[Monomial, Fraction]


@lru_cache(maxsize=1024)
def expand(term: Term, index: Name | None = None) -> Polynomial:
    """The term multiplied out. With an `index`, whatever does not mention it stays whole.

    a/b is a*(1/b), which holds where b is 0 too, since there we take both to be 0.
    """
    if isinstance(term, Number):
        return {(): term.value} if term.value else {}
    if index is not None and index not in term.free:
        return {(term,): Fraction(1)}
    match term:
        case Apply(t.ADD, parts):
            return _add(*(expand(part, index) for part in parts))
        case Apply(t.NEGATE, (inner,)):
            return _multiply({(): Fraction(-1)}, expand(inner, index))
        case Apply(t.TIMES, parts):
            return _multiply(*(expand(part, index) for part in parts))
        case Apply(t.DIVIDE, (top, Number(value))) if value:
            return _multiply({(): 1 / value}, expand(top, index))
        case Apply(t.DIVIDE, (top, bottom)):
            return _multiply(expand(top, index), {(Apply(t.DIVIDE, ONE, bottom),): Fraction(1)})
        case Apply(t.POWER, (base, Number(value) as exponent)) if (
            exponent.sort is INT and 0 < value <= MONOMIAL_DEGREE
        ):
            return _multiply(*[expand(base, index)] * int(value))
        case Apply(t.IF, (condition, then, otherwise)) if index is not None:
            # otherwise + [condition]*(then - otherwise)
            flag: Term = Apply(t.IF, condition, ONE, ZERO)
            usual = expand(otherwise, index)
            gain = _add(expand(then, index), _multiply({(): Fraction(-1)}, usual))
            return _add(usual, _multiply({(flag,): Fraction(1)}, gain))
    return {(term,): Fraction(1)}


def product_of(factors: Sequence[Term]) -> Term:
    if len(factors) > 1:
        return Apply(t.TIMES, *factors)
    return factors[0] if factors else ONE


def sum_of(summands: Sequence[Term]) -> Term:
    if len(summands) > 1:
        return Apply(t.ADD, *summands)
    return summands[0] if summands else ZERO


def collected(term: Term) -> Term:
    """Whole-number arithmetic with like terms added up, so that (n + 1) - 1 becomes n.

    The terms keep their order, since any sorted order would depend on how bound names are spelt.
    """

    def linear(part: Term) -> Polynomial:
        match part:
            case Number(value):
                return {(): value} if value else {}
            case Apply(t.ADD, summands):
                return _add(*map(linear, summands))
            case Apply(t.NEGATE, (inner,)):
                return _multiply({(): Fraction(-1)}, linear(inner))
            case Apply(t.TIMES, (Number() as factor, inner) | (inner, Number() as factor)):
                return _multiply(linear(factor), linear(inner))
        return {(part,): Fraction(1)}

    polynomial = linear(term)
    constant = polynomial.pop((), 0)
    summands: list[Term] = []
    for (atom,), factor in polynomial.items():
        summands.append(atom if factor == 1 else Apply(t.TIMES, Number(factor), atom))
    if constant:
        summands.append(Number(constant))
    return sum_of(summands)


def _add(*summands: Polynomial) -> Polynomial:
    total: Polynomial = {}
    for summand in summands:
        for monomial, coefficient in summand.items():
            total[monomial] = total.get(monomial, Fraction(0)) + coefficient
    return {monomial: coefficient for monomial, coefficient in total.items() if coefficient}


def _multiply(*factors: Polynomial) -> Polynomial:
    product: Polynomial = {(): Fraction(1)}
    for factor in factors:
        if len(product) * len(factor) > MONOMIALS:
            raise OverBudget("a product is too large to multiply out")
        product = _add(
            *(
                {tuple(sorted(left + right, key=rank)): a * b for right, b in factor.items()}
                for left, a in product.items()
            )
        )
        if any(len(m) > MONOMIAL_DEGREE or bits_of(a) > NUMBER_BITS for m, a in product.items()):
            raise OverBudget("a product is too large to multiply out")
    return product


def rank(term: Term) -> tuple[str, bytes, bytes]:
    """An order that is the same in every process, and depends on arguments as little as it can."""
    head = term.function if isinstance(term, Call) else term
    name = ""
    if isinstance(head, Apply | Name):
        name = head.symbol.name if isinstance(head, Apply) else head.name
    return name, _digest(term, False), _digest(term, True)


@lru_cache(maxsize=65536)
def _digest(term: Term, with_names: bool) -> bytes:
    match term:
        case Number(value):
            head = str(value) if bits_of(value) <= NUMBER_BITS else f"{hash(value)}"
        case Name(name, sort):
            head = name if with_names or not sort.finite else str(sort)
        case Apply(symbol, _):
            head = symbol.name
        case _:
            head = type(term).__name__
    inner = b"".join(_digest(part, with_names) for part in t.parts_of(term))
    return blake2b(head.encode() + inner, digest_size=8).digest()
