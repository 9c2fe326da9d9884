"""Numbers as people write them in tables: 1.5, 1,5, 1.234,5, $1,200, 12% or (5)."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from rocheck.learn.data.columns import number_text

_EITHER_MARK = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_DIGITS = {
    mark: re.compile(
        rf"(?:(?:\d+|[1-9]\d{{0,2}}(?:[{other} '’]\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)"
        r"(?:[eE][-+]?\d{1,3})?",
        re.ASCII,
    )
    for mark, other in (".,", ",.")
}
_CURRENCY = "$€£¥₹"
_AMOUNT = re.compile(
    rf"([-+−]?)(?:([{_CURRENCY}]) ?(-?))?([\d.,][\d.,'’ eE+-]{{0,40}}?)(?: ?([%{_CURRENCY}]))?"
)
_DEBIT = re.compile(r"\(([^()]+)\)|([^-]+)-")  # as accounts write a negative amount
_INFINITY = re.compile(r"[-+]?inf(inity)?", re.IGNORECASE)
_TELLING_CELLS = 5


@dataclass(frozen=True)
class Notation:
    """The marks that a file's custom takes, in 1.234 or 1,234, as decimal or as thousands."""

    decimal: str = "."
    thousands: str = ","


@dataclass(frozen=True, slots=True)
class Numeral:
    sign: str
    digits: str
    unit: str
    marks: str
    """The decimal marks under which the digits make a number."""

    @property
    def doubtful_mark(self) -> str:
        """The mark of a cell such as 1,234, which could be either kind."""
        either = _EITHER_MARK.fullmatch(self.digits)
        return either[1] if either else ""

    def plain(self, decimal: str = ".") -> str:
        """The number as `float` reads it. `decimal` matters only where the mark is doubtful."""
        if not self.marks:
            return self.digits
        mark = decimal if decimal in self.marks else self.marks
        plain = re.sub(rf"[^\deE+{mark}-]", "", self.digits).replace(",", ".")
        return self.sign + (str(Decimal(plain).scaleb(-2)) if self.unit == "%" else plain)


def numeral(text: str) -> Numeral | None:
    """The parts of a cell that spells a number.

    >>> [numeral(cell).plain(",") for cell in ("1.234,5", "12%", "(1.234)", "2.5")]
    ['1234.5', '0.12', '-1234', '2.5']
    """
    debit = _DEBIT.fullmatch(text)
    if not (amount := _AMOUNT.fullmatch(f"-{debit[1] or debit[2]}" if debit else text)):
        return Numeral("", text, "", "") if _INFINITY.fullmatch(text) else None
    sign, before, inner_sign, digits, after = amount.groups("")
    marks = "".join(mark for mark, pattern in _DIGITS.items() if pattern.fullmatch(digits))
    is_negative = bool(inner_sign) or sign in ("-", "−")
    return Numeral("-" if is_negative else "", digits, before or after, marks) if marks else None


def clear_text(number: float) -> str:
    """A number spelt so that no choice of decimal mark can change it.

    >>> clear_text(1.5), clear_text(1.234)
    ('1.5', '1.2340')
    """
    text = number_text(number)
    return text + "0" if _EITHER_MARK.fullmatch(text.lstrip("-")) else text


def shown_marks(numerals: Iterable[Numeral | None]) -> set[str]:
    """The decimal marks that some of these cells can only be read with."""
    return {each.marks for each in numerals if each and len(each.marks) == 1}


def notation_of(separator: str, cells: Iterable[str]) -> Notation:
    """The custom that goes with a separator, less whatever these cells put in doubt."""
    seen = shown_marks(numeral(cell.strip()) for cell in cells)
    if separator == ",":
        return Notation("." if seen != {","} else "", "" if "," in seen else ",")
    if separator == ";":
        return Notation("".join(seen) if len(seen) == 1 else "" if seen else ".,", "")
    if "," in seen:
        return Notation("" if "." in seen else ",", "")
    return Notation(".", "," if seen else "")


def decimal_mark(numerals: Sequence[Numeral], custom: Notation, known: str | None) -> str | None:
    """The decimal mark of a column that has doubtful cells, or None if the user has to say.

    The column's other cells decide first, then the mark `known` from training, then the custom.
    """
    if shown := shown_marks(numerals):
        return shown.pop() if len(shown) == 1 else None
    if known:
        return known
    doubtful = [each for each in numerals if each.doubtful_mark]
    marks = {each.doubtful_mark for each in doubtful}
    if len(marks) > 1:
        return None
    (mark,) = marks
    if mark in custom.thousands:
        return "." if mark == "," else ","
    # Money seldom has three decimals. Nor do decimals come in threes beside whole hundreds.
    is_money = any(each.unit not in ("", "%") for each in doubtful)
    has_hundreds = any(len(each.digits) == 3 for each in numerals)
    looks_grouped = is_money or (has_hundreds and len(doubtful) >= _TELLING_CELLS)
    return mark if mark in custom.decimal and not looks_grouped else None
