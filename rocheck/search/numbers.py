"""Real numbers: exact where they are rational, and else enclosed in balls."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from flint import arb, ctx, fmpq, fmpz

from rocheck.formula.numerals import rounded_text
from rocheck.search.limits import BALL_BITS, EXACT_BITS, ROUGH_BITS
from rocheck.search.stops import CannotTell, Undefined

Real = Any
"""An int, flint's fmpq (ten times as fast as Fraction), or a Ball."""
NEARBY_ERROR = fmpq(1, 10**11)
"""More than the relative error of `nearby`."""


class Ball:
    """A number known only to lie in an interval. A comparison that this leaves open raises.

    `root` is (q, r) if the number is q^r, and `log_of` is q if it is log(q), so that squaring a
    root or undoing a logarithm is exact again.
    """

    __slots__ = ("interval", "log_of", "root")

    def __init__(self, interval: Any) -> None:
        if not interval.is_finite():
            raise CannotTell
        self.interval = interval
        self.root: tuple[Real, Real] | None = None
        self.log_of: Real = None

    def __add__(self, other: Real) -> Ball:
        return enclose(operator.add, self, other)

    def __mul__(self, other: Real) -> Real:
        if not isinstance(other, Ball):
            return enclose(operator.mul, self, other) if other else 0
        if self.root and self.root == other.root:
            return power(self, 2)
        return enclose(operator.mul, self, other)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Ball:
        negated = enclose(operator.neg, self)
        negated.log_of = self.log_of and 1 / fmpq(self.log_of)
        return negated

    def __sub__(self, other: Real) -> Ball:
        return enclose(operator.sub, self, other)

    def __rsub__(self, other: Real) -> Ball:
        return enclose(operator.sub, other, self)

    def __abs__(self) -> Ball:
        return enclose(abs, self)

    def __lt__(self, other: Real) -> bool:
        return self._side(other) < 0

    def __le__(self, other: Real) -> bool:
        return self._side(other) <= 0

    def __gt__(self, other: Real) -> bool:
        return self._side(other) > 0

    def __ge__(self, other: Real) -> bool:
        return self._side(other) >= 0

    def __eq__(self, other: Real) -> bool:
        return self._side(other) == 0

    def __bool__(self) -> bool:
        return self._side(0) != 0

    __hash__ = object.__hash__

    def _side(self, other: Real) -> int:
        if isinstance(other, Ball) and (
            self is other
            or (self.root and self.root == other.root)
            or (self.log_of and self.log_of == other.log_of)
        ):
            return 0
        gap = (self - other).interval
        if not (gap > 0 or gap < 0 or gap.is_zero()):
            raise CannotTell
        return int(gap > 0) - int(gap < 0)


def enclose(function: Callable[..., Any], *numbers: Real) -> Ball:
    """A function of arb balls, applied to any numbers."""
    if ctx.prec < BALL_BITS:
        with ctx.workprec(BALL_BITS):
            return enclose(function, *numbers)
    return Ball(function(*[x.interval if isinstance(x, Ball) else arb(x) for x in numbers]))


def shortened(number: Real) -> Real:
    """A ball in the place of a long fraction."""
    return enclose(operator.pos, number) if bits(number) > ROUGH_BITS else number


def rational(number: Fraction | int) -> Real:
    top, bottom = number.numerator, number.denominator
    return top if bottom == 1 else fmpq(top, bottom)


def fraction(number: Real) -> Fraction:
    if isinstance(number, Ball):
        raise CannotTell
    return Fraction(int(number.numerator), int(number.denominator))


def nearby(number: Real) -> Real:
    """The number itself if it is rational, and else a rational that is close to it."""
    if not isinstance(number, Ball):
        return number
    mantissa, exponent = number.interval.mid().man_exp()
    if abs(exponent) > EXACT_BITS:
        raise CannotTell
    spare = max(mantissa.bit_length() - 40, 0)
    return fmpq(mantissa >> spare) * fmpq(2) ** int(exponent + spare)


def real_text(number: Real) -> str:
    """3/10 for a rational, and ≈1.41421356237 for a ball or for a fraction too long to read."""
    if isinstance(number, Ball):
        return f"≈{number.interval.str(12, radius=False)}"
    return real_text(shortened(number)) if bits(number) > ROUGH_BITS else str(fmpq(number))


def readable(text: str) -> str:
    """What `real_text` gave, with its rough size if it is a long fraction."""
    if len(text) < 8 or "/" not in text:
        return text
    rough = rounded_text(Fraction(text))
    return f"{text} (≈{rough})" if len(text) < 60 else f"≈{rounded_text(Fraction(text), 20)}"


def bits(number: Real) -> int:
    if isinstance(number, int):
        return number.bit_length()
    return BALL_BITS if isinstance(number, Ball) else int(number.height_bits())


def divide(top: Real, bottom: Real) -> Real:
    if not bottom:
        raise Undefined("a divisor is zero")
    if isinstance(top, Ball) or isinstance(bottom, Ball):
        return enclose(operator.truediv, top, bottom) if isinstance(top, Ball) or top else 0
    return fmpq(top, bottom) if type(top) is type(bottom) is int else top / bottom


def power(base: Real, exponent: Real, longest: int = EXACT_BITS) -> Real:
    """base^exponent, where 0^0 is 1. A result of more than `longest` bits is a ball."""
    if isinstance(exponent, Ball):
        if base < 0:
            raise CannotTell  # the exponent may be a whole number
        if exponent.log_of and not isinstance(base, Ball) and base == 2:
            return exponent.log_of
    elif isinstance(base, Ball) and base.root:
        return power(base.root[0], base.root[1] * exponent, longest)
    elif exponent.denominator == 1:
        return _whole_power(base, int(exponent), longest)
    elif base < 0:
        raise Undefined("a negative number has a fractional exponent")
    if not base:
        return _whole_power(0, int(exponent > 0) - int(exponent < 0), longest)
    if not isinstance(base, Ball) and base == 1:
        return 1
    if isinstance(base, Ball) or isinstance(exponent, Ball):
        return enclose(operator.pow, base, exponent)
    if (root := _exact_root(fmpq(base), int(exponent.denominator))) is not None:
        return _whole_power(root, int(exponent.numerator), longest)
    result = enclose(operator.pow, base, exponent)
    result.root = base, exponent
    return result


def logarithm(number: Real) -> Real:
    """To base 2."""
    if isinstance(number, Ball):
        if number.root:
            return logarithm(number.root[0]) * number.root[1]
        return enclose(lambda x: x.log_base(2), number)
    top, bottom = int(number.numerator), int(number.denominator)
    if top.bit_count() == bottom.bit_count() == 1:
        return top.bit_length() - bottom.bit_length()
    result = enclose(lambda x: x.log_base(2), number)
    result.log_of = number
    return result


def floor(number: Real) -> int:
    if not isinstance(number, Ball):
        return int(math.floor(number))  # noqa: RUF046 (flint gives its own integers)
    whole = enclose(lambda x: x.floor(), number).interval
    if not abs(whole) < arb(2) ** BALL_BITS or (exact := whole.unique_fmpz()) is None:
        raise CannotTell
    return int(exact)


def _whole_power(base: Real, exponent: int, longest: int) -> Real:
    if exponent < 0 and not base:
        raise Undefined("zero has a negative exponent")
    if not isinstance(base, Ball):
        if base in (0, 1, -1):
            return base ** (2 - exponent % 2) if exponent else 1
        if bits(base) * abs(exponent) <= longest:
            return (fmpq(base) if exponent < 0 else base) ** exponent
    if exponent.bit_length() > BALL_BITS:
        raise CannotTell
    return enclose(lambda x: x**exponent, base) if exponent else 1


def _exact_root(number: Real, degree: int) -> Real | None:
    if degree > bits(number):
        return None
    root = fmpq(fmpz(number.numerator).root(degree), fmpz(number.denominator).root(degree))
    return root if root**degree == number else None
