"""Build and recognise the terms of real analysis."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache

from rocheck.kernel import terms as t
from rocheck.kernel.polynomials import product_of, sum_of
from rocheck.kernel.sorts import is_numeric
from rocheck.kernel.terms import Apply, Call, Kind, Name, Number, Symbol, Term
from rocheck.language.library import library_module

FUNCTIONS = ("exp", "ln", "log", "sqrt", "floor")
SOLVER_DEGREE = 8
"""A power of higher degree is kept from the solver, and compared through its logarithm."""


def _call(name: str, argument: Term) -> Term:
    return Apply(library_module("numbers").builtins[name], argument)


def exp(term: Term) -> Term:
    return _call("exp", term)


def ln(term: Term) -> Term:
    return _call("ln", term)


def sqrt(term: Term) -> Term:
    return _call("sqrt", term)


def floor(term: Term) -> Term:
    return _call("floor", term)


def plus(*terms: Term) -> Term:
    return sum_of(terms)


def minus(left: Term, right: Term) -> Term:
    return Apply(t.ADD, left, Apply(t.NEGATE, right))


def times(*terms: Term) -> Term:
    return product_of(terms)


def over(top: Term, bottom: Term) -> Term:
    return top if bottom is t.ONE else Apply(t.DIVIDE, top, bottom)


def scaled(factor: Fraction | int, term: Term) -> Term:
    if term is t.ONE:
        return Number(factor)
    return term if factor == 1 else times(Number(factor), term)


def equal(left: Term, right: Term) -> Term:
    return Apply(t.EQUAL, left, right)


def less(left: Term, right: Term) -> Term:
    return Apply(t.LESS, left, right)


def at_most(left: Term, right: Term) -> Term:
    return Apply(t.AT_MOST, left, right)


def positive(term: Term, strictly: bool = True) -> Term:
    return Apply(t.GREATER if strictly else t.AT_LEAST, term, t.ZERO)


def negation(statement: Term) -> Term:
    return Apply(t.NOT, statement)


def head(term: Term) -> str:
    """The name of a term's operator or function of numbers, or "" if it has none."""
    match term:
        case Apply(Symbol(kind=Kind.OPERATOR, name=name)):
            return name
        case Apply(Symbol(kind=Kind.BUILTIN, name=name)) if name in FUNCTIONS:
            return name
    return ""


def argument(term: Term) -> Term:
    return t.parts_of(term)[0]


def whole_exponent(term: Term) -> int | None:
    match term:
        case Apply(t.POWER, (_, Number(value))) if value.denominator == 1:
            return int(value)
    return None


@lru_cache(maxsize=16384)
def is_special(term: Term) -> bool:
    """Whether it is a function's value or a power that the solver cannot multiply out."""
    if head(term) != "^":
        return head(term) in FUNCTIONS
    exponent = whole_exponent(term)
    return exponent is None or abs(exponent) * _degree(argument(term)) > SOLVER_DEGREE


@lru_cache(maxsize=16384)
def _degree(term: Term) -> int:
    if isinstance(term, Number):
        return 0
    if not head(term) or is_special(term):
        return 1
    degrees = [_degree(part) for part in t.parts_of(term)]
    if (exponent := whole_exponent(term)) is not None:
        return abs(exponent) * degrees[0]
    return sum(degrees) if head(term) in ("*", "/") else max(degrees, default=0)


def is_leaf(term: Term) -> bool:
    """Whether it is a number of which analysis knows nothing: a name, a sum, a call."""
    return is_numeric(term.sort) and not head(term) and not isinstance(term, Number)


def within(*terms: Term, stop: Callable[[Term], bool] = lambda _: False) -> list[Term]:
    """These terms and their parts, outermost first, but for the parts of leaves."""
    found: dict[Term, None] = {}
    waiting = list(reversed(terms))
    while waiting:
        if (term := waiting.pop()) not in found:
            found[term] = None
            if head(term) and not stop(term):
                waiting += reversed(t.parts_of(term))
    return list(found)


@lru_cache(maxsize=16384)
def leaves(term: Term) -> tuple[Term, ...]:
    return tuple(filter(is_leaf, within(term)))


@lru_cache(maxsize=16384)
def specials(term: Term) -> tuple[Term, ...]:
    return tuple(filter(is_special, within(term)))


def replaced(
    term: Term, values: Mapping[Term, Term], stop: Callable[[Term], bool] = lambda _: False
) -> Term:
    """The term with some parts replaced, but not under a binder or inside a part to `stop` at."""
    done = dict(values)

    def visit(part: Term) -> Term:
        if part not in done:
            is_open = isinstance(part, Apply | Call) and not stop(part)
            done[part] = t.with_parts(part, [*map(visit, t.parts_of(part))]) if is_open else part
        return done[part]

    return visit(term)


def variables(term: Term) -> list[Name]:
    return [leaf for leaf in leaves(term) if isinstance(leaf, Name)]


def simplest_between(low: Fraction, high: Fraction) -> Fraction:
    """The fraction with the smallest denominator from `low` to `high`."""
    if low <= 0 <= high:
        return Fraction(0)
    if high < 0:
        return -simplest_between(-high, -low)
    whole = low.numerator // low.denominator
    if whole == low or whole + 1 <= high:
        return Fraction(whole if whole == low else whole + 1)
    return whole + 1 / simplest_between(1 / (high - whole), 1 / (low - whole))
