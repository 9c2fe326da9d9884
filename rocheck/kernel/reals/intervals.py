"""Enclose the value of a term in an interval, from intervals around some of its parts. Trusted.

Every end is rounded outward. A term that may be outside its domain, such as `ln(y)` where y may
be 0, gets the whole line, and so does every term that is not arithmetic.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from decimal import MAX_EMAX, MIN_EMIN, ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from decimal import InvalidOperation as NotANumber
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import is_numeric
from rocheck.kernel.terms import Apply, Kind, Number, Term

DIGITS = 40
_DOWN = Context(DIGITS, ROUND_FLOOR, MIN_EMIN, MAX_EMAX, traps=[NotANumber])
_UP = Context(DIGITS, ROUND_CEILING, MIN_EMIN, MAX_EMAX, traps=[NotANumber])
_ZERO, _ONE, _INFINITY = Decimal(0), Decimal(1), Decimal("Infinity")

MIRRORED = {t.LESS: t.GREATER, t.AT_MOST: t.AT_LEAST, t.GREATER: t.LESS, t.AT_LEAST: t.AT_MOST}
MIRRORED |= {t.EQUAL: t.EQUAL, t.UNEQUAL: t.UNEQUAL}
NEGATED = {t.LESS: t.AT_LEAST, t.AT_MOST: t.GREATER, t.GREATER: t.AT_MOST, t.AT_LEAST: t.LESS}
NEGATED |= {t.EQUAL: t.UNEQUAL, t.UNEQUAL: t.EQUAL}


class Interval(NamedTuple):
    """The real numbers from `low` to `high`, but for 0 if `without_zero`."""

    low: Decimal = _INFINITY.copy_negate()
    high: Decimal = _INFINITY
    without_zero: bool = False

    @property
    def nonzero(self) -> bool:
        return self.without_zero or self.low > 0 or self.high < 0

    @property
    def positive(self) -> bool:
        return self.low >= 0 and self.high > 0 and self.nonzero


def comparison(statement: Term) -> tuple[Term, t.Symbol, Term] | None:
    """The sides and the relation of a comparison of numbers, or of its negation."""
    match statement:
        case Apply(t.NOT, (inner,)) if found := comparison(inner):
            return found[0], NEGATED[found[1]], found[2]
        case Apply(relation, (left, right)) if relation in NEGATED and is_numeric(left.sort):
            return left, relation, right
    return None


def bounds_in(statements: Iterable[Term]) -> dict[Term, Interval]:
    """What these statements say of the terms that they compare with numerals."""
    bounds: dict[Term, Interval] = {}
    for term, relation, limit in filter(None, map(comparison, statements)):
        if isinstance(term, Number):
            term, relation, limit = limit, MIRRORED[relation], term
        if isinstance(limit, Number):
            end, line = _exactly(limit.value), Interval()
            stated = Interval(
                end.low if relation in (t.GREATER, t.AT_LEAST, t.EQUAL) else line.low,
                end.high if relation in (t.LESS, t.AT_MOST, t.EQUAL) else line.high,
                limit.value == 0 and relation in (t.LESS, t.GREATER, t.UNEQUAL),
            )
            bounds[term] = _both(bounds.get(term, line), stated)
    return bounds


def holds(goal: Term, bounds: Mapping[Term, Interval]) -> bool:
    """Whether enclosures show that a comparison holds wherever the bounds do."""
    if (found := comparison(goal)) is None:
        return False
    left, relation, right = found
    gap = _add(enclose(left, bounds), _negate(enclose(right, bounds)))
    return {
        t.AT_LEAST: gap.low >= 0,
        t.AT_MOST: gap.high <= 0,
        t.GREATER: gap.low >= 0 and gap.nonzero,
        t.LESS: gap.high <= 0 and gap.nonzero,
        t.EQUAL: gap.low == gap.high == 0,
        t.UNEQUAL: gap.nonzero,
    }[relation]


def enclose(term: Term, bounds: Mapping[Term, Interval]) -> Interval:
    done: dict[Term, Interval] = {}

    def visit(part: Term) -> Interval:
        if part not in done:
            found = _exactly(part.value) if isinstance(part, Number) else Interval()
            if isinstance(part, Apply) and is_numeric(part.sort):
                found = _operation(part, [visit(inner) for inner in part.arguments])
            done[part] = _both(found, bounds[part]) if part in bounds else found
        return done[part]

    return visit(term)


def _operation(term: Apply, parts: list[Interval]) -> Interval:
    if term.symbol.kind not in (Kind.OPERATOR, Kind.BUILTIN):
        return Interval()
    match term.symbol.name, parts:
        case "+", _:
            return reduce(_add, parts)
        case "*", _:
            return reduce(_multiply, parts)
        case "-", [a]:
            return _negate(a)
        case "/", [a, b]:
            return _multiply(a, _invert(b))
        case "^", [a, b]:
            exponent = term.arguments[1]
            if isinstance(exponent, Number) and exponent.value.denominator == 1:
                return _whole_power(a, int(exponent.value))
            return _real_power(a, b)
        case "abs", [a]:
            return _absolute(a)
        case "min", [a, b]:
            return Interval(min(a.low, b.low), min(a.high, b.high), a.nonzero and b.nonzero)
        case "max", [a, b]:
            return Interval(max(a.low, b.low), max(a.high, b.high), a.nonzero and b.nonzero)
        case "if", [_, a, b]:
            return Interval(min(a.low, b.low), max(a.high, b.high), a.nonzero and b.nonzero)
        case "floor", [a]:
            return Interval(_DOWN.to_integral_value(a.low), _DOWN.to_integral_value(a.high))
        case "sqrt", [a]:
            return _real_power(a, _exactly(Fraction(1, 2)))
        case "exp", [a]:
            return _exp(a)
        case "ln", [a]:
            return _ln(a)
        case "log", [a]:
            return _multiply(_ln(a), _invert(_LN_2))
    return Interval()


def _exactly(number: Fraction) -> Interval:
    top, bottom = Decimal(number.numerator), Decimal(number.denominator)
    return Interval(_DOWN.divide(top, bottom), _UP.divide(top, bottom))


def _both(a: Interval, b: Interval) -> Interval:
    return Interval(max(a.low, b.low), min(a.high, b.high), a.nonzero or b.nonzero)


def _negate(a: Interval) -> Interval:
    return Interval(a.high.copy_negate(), a.low.copy_negate(), a.nonzero)


def _absolute(a: Interval) -> Interval:
    minus = _negate(a)
    return Interval(max(a.low, minus.low, _ZERO), max(a.high, minus.high), a.nonzero)


def _add(a: Interval, b: Interval) -> Interval:
    same_sign = (a.low >= 0 and b.low >= 0) or (a.high <= 0 and b.high <= 0)
    nonzero = same_sign and (a.nonzero or b.nonzero)
    return Interval(_DOWN.add(a.low, b.low), _UP.add(a.high, b.high), nonzero)


def _multiply(a: Interval, b: Interval) -> Interval:
    # An infinite end is never reached, so its product with 0 is 0.
    corners = [(u, v) if u and v else (_ZERO, _ZERO) for u in a[:2] for v in b[:2]]
    low = min(_DOWN.multiply(u, v) for u, v in corners)
    high = max(_UP.multiply(u, v) for u, v in corners)
    return Interval(low, high, a.nonzero and b.nonzero)


def _invert(a: Interval) -> Interval:
    if a.positive:
        high = _UP.divide(_ONE, a.low) if a.low else _INFINITY
        return Interval(_DOWN.divide(_ONE, a.high), high, without_zero=True)
    return _negate(_invert(_negate(a))) if _negate(a).positive else Interval()


def _whole_power(a: Interval, exponent: int) -> Interval:
    if exponent < 0:
        return _invert(_whole_power(a, -exponent))
    if exponent == 0:
        return Interval(_ONE, _ONE)
    if exponent % 2:
        return _multiply(a, _whole_power(a, exponent - 1))
    root = _absolute(_whole_power(a, exponent // 2))
    return _multiply(root, root)


def _real_power(base: Interval, exponent: Interval) -> Interval:
    if base.positive:
        return _exp(_multiply(exponent, _ln(base)))
    if base.low == 0 < base.high and exponent.positive:
        above_zero = _real_power(base._replace(without_zero=True), exponent)
        return Interval(_ZERO, above_zero.high)
    return Interval()


# `decimal` rounds exp and ln to the nearest number, so the next one outward is a bound.


def _exp(a: Interval) -> Interval:
    low = max(_DOWN.next_minus(_DOWN.exp(a.low)), _ZERO) if a.low else _ONE
    high = _UP.next_plus(_UP.exp(a.high)) if a.high else _ONE
    return Interval(low, high, without_zero=True)


def _ln(a: Interval) -> Interval:
    if not a.positive:
        return Interval()
    low = _ZERO if a.low == 1 else _DOWN.next_minus(_DOWN.ln(a.low))
    high = _ZERO if a.high == 1 else _UP.next_plus(_UP.ln(a.high))
    return Interval(low, high)


_LN_2 = _ln(_exactly(Fraction(2)))
