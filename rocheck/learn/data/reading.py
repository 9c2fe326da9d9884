"""What the cells of a column mean. Files and data frames are both typed here, and nowhere else.

`reading_of` looks at a whole training column and decides. The model keeps that `Reading`, and
applies it to every later table, so a cell never means something else among other neighbours.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.cells import spelt, stacked, tidy
from rocheck.learn.data.columns import (
    TRUTH_WORDS,
    Categories,
    CellError,
    Column,
    Numbers,
    as_number,
    number_text,
)
from rocheck.learn.data.dates import DateOrder, as_date
from rocheck.learn.data.identifiers import name_words
from rocheck.learn.data.numerals import Notation, decimal_mark, numeral
from rocheck.learn.data.precision import as_printed, narrowed

MISSING_WORDS = (
    *("?", "na", "n/a", "nan", "-nan", "<na>", "null", "\\n"),
    *("#n/a", "#div/0!", "#name?", "#null!", "#num!", "#ref!", "#value!"),
)
TRUTHS = TRUTH_WORDS | {"n": 0, "f": 0, "y": 1, "t": 1}
LONGEST_CODE = 2
"""In a category this short, such as Aa or mW, the letter case is part of the meaning."""

_DATE_ORDERS: tuple[DateOrder, ...] = ("day-first", "month-first")
_CODE = re.compile(r"0\d+|\d{16,}")
_CODE_NAME = re.compile(r"(.* )?(zip|zipcode|postcode|postal|plz|fips|icd ?\d*|code)")
_MEASURE = re.compile(r"[-+]?\d[\d.,]* ?([^\W\d_][^\d\s]{0,5}|°\w?)")
_MANY_VALUES = 12
_STRAY_SHARE = 0.02
_MOST_STORED_LETTERS = 30_000
_LARGEST = np.finfo(np.float64).max


@dataclass(frozen=True)
class Hints:
    """What the user has said about a table's cells. None leaves it to the cells."""

    text: Collection[str] = ()
    missing: tuple[str, ...] | None = None
    decimal: str | None = None
    dates: DateOrder | None = None

    @property
    def missing_words(self) -> tuple[str, ...]:
        if self.missing is None:
            return MISSING_WORDS
        return tuple(tidy(word).casefold() for word in self.missing)


@dataclass(frozen=True)
class Reading:
    """How one column is read.

    `truth` takes words such as yes beside numbers. `text` ignores letter case, `code` also
    compares numbers by their value, and `verbatim` does neither.
    """

    kind: Literal["number", "truth", "date", "text", "code", "verbatim"]
    missing: tuple[str, ...] = MISSING_WORDS
    decimal: str | None = None
    """The mark that settled cells such as 1,234, if there were any."""
    dates: DateOrder | None = None
    categories: tuple[str, ...] = ()
    has_more_categories: bool = False

    @property
    def is_text(self) -> bool:
        return self.kind in ("text", "code", "verbatim")

    def read(self, name: str, raw: Column, custom: Notation, hints: Hints) -> Column:
        """The typed column. A cell that has no meaning under this reading is a `CellError`."""
        raw = _without_missing(raw, self.missing)
        if self.is_text:
            return self._categories(name, raw)
        if isinstance(raw, Numbers) and raw.are_dates == (self.kind == "date"):
            return Numbers(_finite(as_printed(raw.values)), raw.are_dates)
        words = spelt(raw)
        if self.kind == "date":
            values = _dates(words.levels, hints.dates or self.dates)
        else:
            values, _ = _numbers(name, words, custom, hints.decimal, self)
        bad = [text for text, value in zip(words.levels, values, strict=True) if value is None]
        if bad:
            cell = words.levels[words.codes[row := int(words.among(bad).argmax())]]
            wanted = {"date": "dates", "number": "numbers", "truth": "yes and no"}[self.kind]
            cause = f"column {name!r} holds {cell!r}, but the model was fitted on {wanted}"
            raise CellError(cause, row)
        table = np.array([*values, *([None] if words.missing().any() else [])], np.float64)
        return Numbers(narrowed(_finite(table)).take(words.codes), self.kind == "date")

    def unseen(self, column: Column) -> int:
        """How many cells of a column that `read` gave hold a category that training did not."""
        if not isinstance(column, Categories) or self.has_more_categories:
            return 0
        return int(column.among(set(column.levels) - set(self.categories)).sum())

    def shortened(self, needed: Iterable[str]) -> Reading:
        """The reading to store, which lists only the `needed` categories if all are too long."""
        if sum(map(len, self.categories)) <= _MOST_STORED_LETTERS:
            return self
        kept = tuple(sorted(set(needed) & set(self.categories)))
        return replace(self, categories=kept, has_more_categories=True)

    def key(self, text: str) -> str | float:
        """What all spellings of one category share."""
        if self.kind == "verbatim":
            return text
        if self.kind == "code" or text.casefold() in TRUTH_WORDS:
            number = as_number(text)
            if number is not None:
                return number if self.kind == "code" else f"\0{number}"
        return text if len(text) <= LONGEST_CODE else text.casefold()

    def _categories(self, name: str, raw: Column) -> Categories:
        words = spelt(raw)
        known = {self.key(text): text for text in self.categories}
        by_value: dict[float | None, list[str]] = {}
        for text in self.categories:
            by_value.setdefault(_value(text), []).append(text)

        def category(text: str) -> str:
            if isinstance(raw, Numbers):  # the spelling was lost before the cell got here
                alike = by_value.get(_value(text), [text])
                if len(alike) > 1:
                    cause = f"the number {text} in column {name!r} could be {alike[0]!r} or "
                    advice = f"{alike[1]!r}; load the column as text"
                    raise CellError(cause + advice, words.first_row(text))
                return alike[0]
            if (key := self.key(text)) in known:
                return known[key]
            if self.kind == "text" and text.casefold() in TRUTHS:
                return next((t for t in by_value.get(_value(text), ()) if t.isalpha()), text)
            return text

        return words.renamed(list(map(category, words.levels)))


def reading_of(name: str, raw: Column, custom: Notation, hints: Hints) -> Reading:
    """How to read a column. If that is in doubt, a `CellError` says what would settle it."""
    if name in hints.text:
        missing = () if hints.missing is None else hints.missing_words
        return text_reading(Reading("verbatim", missing), raw)
    reading = Reading("number", hints.missing_words)
    raw = _without_missing(raw, reading.missing)
    has_code_name = bool(_CODE_NAME.fullmatch(name_words(name)))
    if isinstance(raw, Numbers):
        if raw.are_dates:
            return replace(reading, kind="date")
        if not ((raw.values != 0) & (raw.values != 1) & ~raw.missing()).any():
            return replace(reading, kind="truth")
        return text_reading(replace(reading, kind="code"), raw) if has_code_name else reading
    if all(_value(text) in (0, 1) and not _CODE.fullmatch(text) for text in raw.levels):
        return replace(reading, kind="truth")
    is_number = [numeral(text) is not None for text in raw.levels]
    if all(is_number) and not has_code_name and not _are_codes(raw):
        return replace(reading, decimal=_numbers(name, raw, custom, hints.decimal, reading)[1])
    if dated := _date_reading(name, raw, replace(reading, kind="date"), hints.dates):
        return dated
    if not has_code_name:
        _refuse_spoilt_numbers(name, raw, is_number)
    return text_reading(replace(reading, kind="text"), raw)


def text_reading(reading: Reading, raw: Column) -> Reading:
    """The reading with the column's categories, each spelt as most of its rows spell it."""
    words = spelt(_without_missing(raw, reading.missing))
    rarest_first = (words.levels[code] for code in np.argsort(words.counts(), kind="stable"))
    chosen = {reading.key(text): text for text in rarest_first}
    return replace(reading, categories=tuple(sorted(chosen.values())))


def joined(name: str, parts: Sequence[Column], custom: Notation, hints: Hints) -> Column:
    """One raw column from its chunks, of which some may have come as numbers."""
    if any(isinstance(part, Numbers) for part in parts):
        with suppress(CellError):
            reading = Reading("number", hints.missing_words, ".")
            read = [reading.read(name, part, custom, hints) for part in parts]
            return Numbers(np.concatenate([p.values for p in read if isinstance(p, Numbers)]))
    return stacked([spelt(part) for part in parts])


def _value(text: str) -> float | None:
    return TRUTHS.get(text.casefold(), as_number(text))


def _without_missing(raw: Column, words: Collection[str]) -> Column:
    if isinstance(raw, Categories):
        return raw.renamed([None if text.casefold() in words else text for text in raw.levels])
    marks = [float(found.plain()) for found in map(numeral, words) if found]
    if marks and (gaps := np.isin(raw.values, marks)).any():
        return Numbers(np.where(gaps, np.nan, raw.values), raw.are_dates)
    return raw


def _numbers(
    name: str, words: Categories, custom: Notation, given: str | None, reading: Reading
) -> tuple[list[float | None], str | None]:
    """Each level's number, if it has one, and the decimal mark that any doubtful level needed."""
    numerals = [numeral(text) for text in words.levels]
    doubtful = [t for t, n in zip(words.levels, numerals, strict=True) if n and n.doubtful_mark]
    mark = None
    if doubtful:
        mark = given or decimal_mark([each for each in numerals if each], custom, reading.decimal)
        if mark is None:
            cell = words.levels[words.codes[row := int(words.among(doubtful).argmax())]]
            raise CellError(
                f"{cell!r} in column {name!r} may have a decimal mark or a thousands mark; "
                "choose with --decimal point or --decimal comma",
                row,
            )
    truths = TRUTHS if reading.kind == "truth" else {}
    return [
        float(each.plain(mark or ".")) if each else truths.get(text.casefold())
        for text, each in zip(words.levels, numerals, strict=True)
    ], mark


def _are_codes(words: Categories) -> bool:
    """Whether the spelling of these numbers carries meaning, as in 01 and 1, or 250 and 250.0."""
    if any(map(_CODE.fullmatch, words.levels)):
        return True
    if len(words.levels) > 2 * _MANY_VALUES:
        return False
    common = (text for text, rows in zip(words.levels, words.counts(), strict=True) if rows >= 5)
    spellings = Counter(value for value in map(as_number, common) if value is not None)
    # Two ways to format measurements would both be used for nearly every whole number.
    repeated = sum(count > 1 for count in spellings.values())
    return 0 < repeated <= max(1, sum(value.is_integer() for value in spellings) // 2)


def _dates(texts: Sequence[str], order: DateOrder | None) -> list[float | None]:
    return [as_date(text, order) for text in texts]


def _date_reading(
    name: str, words: Categories, reading: Reading, given: DateOrder | None
) -> Reading | None:
    def fits(order: DateOrder | None) -> bool:
        return all(as_date(text, order) is not None for text in words.levels)

    if fits(None):
        return reading
    orders = [order for order in _DATE_ORDERS if given in (order, None) and fits(order)]
    if len(orders) == 2:
        cell = words.levels[0]
        raise CellError(
            f"the date {cell!r} in column {name!r} may start with its day or with its month; "
            "choose with --dates day-first or --dates month-first",
            words.first_row(cell),
        )
    return replace(reading, dates=orders[0]) if orders else None


def _refuse_spoilt_numbers(name: str, words: Categories, is_number: Sequence[bool]) -> None:
    """Stop at text that would turn a column of measurements into unordered categories."""
    others = [text for text, number in zip(words.levels, is_number, strict=True) if not number]
    if len(words.levels) < _MANY_VALUES or not others:
        return
    rows = np.flatnonzero(words.among(others))
    row = int(rows[0])
    cell = words.levels[words.codes[row]]
    advice = "or use --text, --missing or --ignore"
    if sum(is_number) >= _MANY_VALUES and len(rows) <= max(1, _STRAY_SHARE * len(words)):
        cause = f"column {name!r} holds numbers, but this cell is {cell!r}; correct it"
        raise CellError(f"{cause}, {advice}", row)
    if unit := _MEASURE.fullmatch(cell):
        measures = map(_MEASURE.fullmatch, words.levels)
        if all(measure and measure[1] == unit[1] for measure in measures):
            cause = f"column {name!r} has a unit in each cell, as in {cell!r}; remove it"
            raise CellError(f"{cause}, {advice}", row)


def _finite(values: NDArray[Any]) -> NDArray[Any]:
    """Infinities as the largest numbers, so that arithmetic on them stays defined."""
    if values.dtype.kind == "f" and np.isinf(values).any():
        return values.astype(np.float64).clip(-_LARGEST, _LARGEST)
    return values


def plain_label(text: str) -> str:
    """A label as it is spelt, but a number in its shortest form, such as 1 for 1.0 or 1,0."""
    found = None if _CODE.fullmatch(text) else numeral(text)
    return number_text(float(found.plain())) if found and not found.unit else text


def label_key(text: str) -> float | str:
    """What the spellings of one label share, as 1, Y, yes and TRUE do."""
    text = plain_label(tidy(text)).casefold()
    number = None if text in ("t", "f") or _CODE.fullmatch(text) else _value(text)
    return text if number is None or number != number else number
