"""What a cell means: a number, a truth value, text, or nothing.

The meaning never depends on the cell's neighbours, so `learn` and `predict` agree on it.
"""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import (
    TRUTH_WORDS,
    Categories,
    Column,
    Numbers,
    as_number,
    number_text,
)

Cells = Sequence[str] | NDArray[Any]
"""One column as the file has it: strings, an array of UTF-8 bytes, or an array of numbers."""

_MISSING = {"", "?", "na", "n/a", "nan", "-nan", "<na>", "null", "\\n"}
_SPREADSHEET_ERRORS = {"#n/a", "#div/0!", "#name?", "#null!", "#num!", "#ref!", "#value!"}
_EITHER_MARK = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_DIGITS = {
    mark: re.compile(
        rf"(?:\d+|[1-9]\d{{0,2}}(?:[{other} '’]\d{{3}})+)(?:[{mark}]\d+)?(?:[eE][-+]?\d{{1,3}})?"
    )
    for mark, other in (".,", ",.")
}
_AMOUNT = re.compile(r"([-+−]?)(?:[$€£] ?)?(\d[\d.,'’ eE+-]{0,40}?)(?: ?([%$€£]))?")
_DEBIT = re.compile(r"\(([^()]+)\)|([^-]+)-")  # as accounts write a negative amount
_EXACT_DIGITS = 15
_POWERS_OF_TEN = np.array([10**power for power in range(_EXACT_DIGITS + 1)], np.float64)


class UnclearNumberError(Exception):
    """A cell such as 1,234, in a file that does not settle which number it is."""


@dataclass(frozen=True)
class Notation:
    """How a file writes numbers: the marks that, in 1.234 or 1,234, are decimal or thousands."""

    decimal: str = "."
    thousands: str = ","


def notation_of(separator: str, cells: Iterable[str]) -> Notation:
    """The custom that goes with a separator, less whatever these cells put in doubt."""
    seen = set()
    for cell in cells:
        marks = [mark for mark, digits in _DIGITS.items() if digits.fullmatch(tidy(cell))]
        if len(marks) == 1:
            seen.update(marks)
    if separator == ",":
        return Notation("." if seen != {","} else "", "" if "," in seen else ",")
    if separator == ";":
        return Notation("".join(seen) if len(seen) == 1 else "" if seen else ".,", "")
    if "," in seen:
        return Notation("" if "." in seen else ",", "")
    return Notation(".", "," if seen else "")


def tidy(cell: str) -> str:
    """Text without outer space, and with one spelling for each accent and each kind of space."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell).replace("\xa0", " ").replace("\u202f", " ")
    return cell.strip().strip("\0")


def spelling(cell: str, notation: Notation) -> str | None:
    """A cell in the form that `as_number` reads if it is a number; None if it is missing.

    >>> [spelling(cell, Notation()) for cell in (" Yes", "1.234,5", "12%", "n/a", "red")]
    ['yes', '1234.5', '0.12', None, 'red']
    """
    text = tidy(cell)
    lower = text.lower()
    if lower in _MISSING or lower in _SPREADSHEET_ERRORS:
        return None
    if lower in TRUTH_WORDS:
        return lower
    debit = _DEBIT.fullmatch(text)
    if not (amount := _AMOUNT.fullmatch(f"-{debit[1] or debit[2]}" if debit else text)):
        return text
    sign, digits, unit = amount.groups()
    marks = [mark for mark, pattern in _DIGITS.items() if pattern.fullmatch(digits)]
    if either := _EITHER_MARK.fullmatch(digits):
        if either[1] not in notation.decimal + notation.thousands:
            raise UnclearNumberError(cell)
        marks = [mark for mark in marks if (mark == either[1]) == (either[1] in notation.decimal)]
    if not marks:
        return text
    plain = re.sub(rf"[^\deE+{marks[0]}-]", "", digits).replace(",", ".")
    if unit == "%":
        plain = str(Decimal(plain).scaleb(-2))
    return plain if sign in "+" else f"-{plain}"


def meaning(text: str) -> float | str:
    """What two spellings share if they are the same value, as TRUE, yes and 1.0 are."""
    number = as_number(text)
    return text if number is None else number


def read_column(cells: Cells, notation: Notation) -> Column:
    """Numbers where the cells plainly are numbers, and otherwise their spellings."""
    if isinstance(cells, np.ndarray) and cells.dtype.kind != "S":
        return Numbers(_narrow(cells))
    if (numbers := _plain_numbers(cells, notation)) is not None:
        return Numbers(_narrow(numbers))
    if isinstance(cells, np.ndarray) and cells.itemsize <= 8:
        keys = cells.astype("S8").view(np.uint64)
        present = np.unique_counts(keys).values
        distinct, codes = as_strings(present.view("S8")), np.searchsorted(present, keys)
    else:
        index: defaultdict[Any, int] = defaultdict(count().__next__)
        listed = cells.tolist() if isinstance(cells, np.ndarray) else cells
        codes = np.fromiter(map(index.__getitem__, listed), np.int32, len(listed))
        distinct = [cell.decode() if isinstance(cell, bytes) else cell for cell in index]
    spellings = [spelling(cell, notation) for cell in distinct]
    with suppress(ValueError):
        numbers = np.array([float("nan" if text is None else text) for text in spellings])
        return Numbers(_narrow(numbers).take(codes))
    return _merge([(codes, spellings)])


def as_strings(cells: Cells) -> Sequence[str]:
    """The cells as they were written."""
    if not isinstance(cells, np.ndarray):
        return cells
    if cells.dtype.kind == "S":
        return [cell.decode() for cell in cells.tolist()]
    return ["" if cell != cell else str(cell).removesuffix(".0") for cell in cells.tolist()]


def as_categories(column: Column) -> Categories:
    """Any column as distinct spellings."""
    if isinstance(column, Categories):
        return column
    numbers, codes = np.unique(column.values, return_inverse=True)
    return _merge([(codes, [None if np.isnan(value) else number_text(value) for value in numbers])])


def concatenate(parts: Sequence[Column]) -> Column:
    """One column from its chunks."""
    numbers = [part.values for part in parts if isinstance(part, Numbers)]
    if len(numbers) == len(parts):
        return Numbers(np.concatenate(numbers))
    return _merge([(part.codes, part.levels) for part in map(as_categories, parts)])


def settle(column: Column) -> Column:
    """A whole column as the learner takes it: numbers, if yes and no were its only words."""
    if isinstance(column, Numbers) or any(as_number(level) is None for level in column.levels):
        return column
    numbers = [as_number(level) for level in column.levels]
    if column.missing().any():
        numbers.append(np.nan)
    return Numbers(_narrow(np.array(numbers, np.float64)).take(column.codes))


def _plain_numbers(cells: Cells, notation: Notation) -> NDArray[np.float64] | None:
    """The quick way through a column of measurements, in which few cells repeat."""
    with suppress(ValueError):
        if not isinstance(cells, np.ndarray):
            if "." in notation.decimal:
                return np.array([cell or "nan" for cell in cells], np.float64)
            return None
        content = cells.tobytes()
        if b"." in content and "." not in notation.decimal:
            return None
        if "," in notation.decimal:
            cells = np.frombuffer(content.replace(b",", b"."), cells.dtype)
        numbers, done = _short_decimals(cells)
        numbers[~done] = np.where(cells[~done] == b"NA", b"nan", cells[~done]).astype(np.float64)
        return numbers
    return None


def _short_decimals(cells: NDArray[np.bytes_]) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """The cells like -12.5 and the empty ones, many times faster than `float`, and which they are.

    Their digits and a power of ten are exact as floats, so the quotient is what `float` gives.
    """
    octets = cells.view(np.uint8).reshape(len(cells), -1)[:, : _EXACT_DIGITS + 1].T.copy()
    digits, is_point, negative = octets - ord("0"), octets == ord("."), octets[0] == ord("-")
    is_digit = digits < 10
    count, points = (mask.sum(axis=0, dtype=np.uint8) for mask in (is_digit, is_point))
    lengths = np.strings.str_len(cells)
    done = (count + points + negative == lengths) & (points <= 1) & (count > 0)
    done = (done & (lengths <= _EXACT_DIGITS)) | (lengths == 0)
    whole, places, past_point = np.zeros(len(cells)), np.zeros_like(count), np.zeros_like(done)
    for digit, counts, point in zip(digits, is_digit, is_point, strict=True):
        whole *= np.uint8(9) * counts + np.uint8(1)
        whole += digit * counts
        past_point |= point
        places += past_point & counts
    numbers = np.where(negative, -whole, whole) / _POWERS_OF_TEN.take(places)
    return np.where(lengths == 0, np.nan, numbers), done


def _narrow(numbers: NDArray[Any]) -> NDArray[Any]:
    """The same numbers in the smallest type that holds them exactly."""
    if numbers.dtype == np.uint8:
        return numbers
    with np.errstate(invalid="ignore", over="ignore"):
        if numbers.dtype.kind == "f" and np.isinf(numbers).any():
            return np.nan_to_num(numbers.astype(np.float64), nan=np.nan)
        for dtype in (np.uint8, np.int16, np.float32):
            narrow = numbers.astype(dtype)
            if ((narrow == numbers) | (np.isnan(narrow) & np.isnan(numbers))).all():
                return narrow
    return numbers.astype(np.float64)


def _merge(parts: Sequence[tuple[NDArray[Any], Sequence[str | None]]]) -> Categories:
    """Join coded chunks, with one level for each meaning. A word is preferred to its number."""
    texts = sorted({text for _, levels in parts for text in levels if text is not None})
    meanings = [meaning(text) for text in texts]
    chosen = dict(zip(meanings, texts, strict=True))
    code_of = {value: code for code, value in enumerate(chosen)}
    codes: dict[str | None, int] = {None: -1}
    codes.update(zip(texts, map(code_of.__getitem__, meanings), strict=True))
    dtype = np.min_scalar_type(-len(chosen) - 1)
    recoded = [np.array([*map(codes.get, levels), -1], dtype).take(old) for old, levels in parts]
    return Categories(np.concatenate(recoded), tuple(chosen.values()))
