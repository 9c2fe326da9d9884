"""Exact numbers as text and back. Python's own int and str stop at 4,300 digits."""

from __future__ import annotations

import re
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction

from rocheck.base.errors import InputError, LimitError
from rocheck.formula.limits import MAX_DIGITS, MAX_EXPONENT

NUMERAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+−]?[0-9]+)?"
_DECIMAL_PLACES = 18
_SHORT_BITS = 2_000
_MAX_BITS = MAX_DIGITS * 10 // 3


def numeral_value(numeral: str) -> Fraction:
    """The exact value of text that matches NUMERAL: 0.1 is 1/10."""
    plain = numeral.lower().replace("−", "-")
    if len(plain) > MAX_DIGITS:
        raise LimitError(f"this number has more than the limit of {MAX_DIGITS:,} digits")
    if abs(float(plain.partition("e")[2] or 0)) > MAX_EXPONENT:
        raise LimitError(f"this exponent is beyond the limit of {MAX_EXPONENT:,}")
    return Fraction(Decimal(plain))


def whole_value(text: str) -> int | None:
    """The whole number that text spells, if it spells one.

    >>> [whole_value(text) for text in ("5_000", "1e6", "10^3", "2.5", "-1")]
    [5000, 1000000, 1000, None, None]
    """
    numeral = re.sub(r"^10(\^|\*\*)", "1e", text.strip().replace("_", ""))
    if re.fullmatch(NUMERAL, numeral) and (value := numeral_value(numeral)).denominator == 1:
        return value.numerator
    return None


def within_limit(value: Fraction) -> Fraction:
    """The value itself, unless it has grown past the limit on digits."""
    if max(value.numerator.bit_length(), value.denominator.bit_length()) > _MAX_BITS:
        raise LimitError(f"a parameter grows past the limit of {MAX_DIGITS:,} digits")
    return value


def read_probability(text: str) -> Fraction:
    """A probability written as 0.3, 3/10, 3e-1 or 30%."""
    found = re.fullmatch(rf"\s*({NUMERAL})\s*(?:/\s*({NUMERAL})|(%))?\s*", text)
    if found:
        divisor = numeral_value(found[2] or ("100" if found[3] else "1"))
        if divisor and (value := numeral_value(found[1]) / divisor) <= 1:
            return value
    raise InputError(f"{text!r} is not a probability: write a number from 0 to 1, as 0.3 or 3/10")


def exact(value: Fraction | float | str) -> Fraction:
    """A number as a fraction. A float counts as the decimal that it prints as: 0.1 is 1/10."""
    return value if isinstance(value, Fraction) else Fraction(str(value))


def fraction_text(value: Fraction) -> str:
    """An exact number as JSON holds it: 3/10, or 3."""
    top = _integer_text(value.numerator)
    return top if value.denominator == 1 else f"{top}/{_integer_text(value.denominator)}"


def number_text(value: Fraction) -> str:
    """An exact number as people write it: 0.3 where a short decimal is exact, and else 1/3."""
    if value.denominator == 1 or 10**_DECIMAL_PLACES % value.denominator:
        return fraction_text(value)
    units = abs(value.numerator) * 10**_DECIMAL_PLACES // value.denominator
    whole, part = divmod(units, 10**_DECIMAL_PLACES)
    sign = "-" if value < 0 else ""
    return f"{sign}{_integer_text(whole)}.{part:0{_DECIMAL_PLACES}}".rstrip("0")


def rounded_text(value: Fraction, digits: int = 6) -> str:
    """A number to a few significant digits, however small: floats would underflow."""
    context = Context(digits, Emin=MIN_EMIN, Emax=MAX_EMAX)
    rounded = context.normalize(context.divide(value.numerator, value.denominator))
    return f"{rounded:f}" if -5 <= rounded.adjusted() < digits else f"{rounded:e}"


def short_text(value: Fraction, digits: int = 6) -> str:
    """A number for a message or a label: exact where that is short, and else rounded after ≈."""
    if value.denominator < 10 ** (2 * digits) and len(text := number_text(value)) <= digits + 4:
        return text
    return f"≈{rounded_text(value, digits)}"


def _integer_text(value: int) -> str:
    if value.bit_length() <= _SHORT_BITS:
        return str(value)
    from flint import fmpz

    return str(fmpz(value))
