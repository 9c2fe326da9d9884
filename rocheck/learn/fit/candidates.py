"""Which columns name or date a row, and so must never become a rule."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Categories, Column
from rocheck.learn.fit.binning import SMALL_INTEGERS
from rocheck.learn.fit.tree import Floats

_FEWEST_ROWS = 20
"""Below this, distinct values are too ordinary to tell anything."""

_ID_NAME = re.compile(r"(.* )?(id|uid|uuid|guid)( \d+)?|id .*|index|idx|row|unnamed \d+")
_SERIAL_NAME = re.compile(r"(.* )?(no|nr|num|number|key|serial|code|ref)")
_TIME_NAME = re.compile(r"(.* )?(timestamp|datetime|date|ts)|.+ed (at|on)|(date|timestamp) .*")
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_TIME_TEXT = re.compile(
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d\d){1,2}\b|\d\d?:\d\d:\d\d"
    rf"|([a-z]+,? )?(\d\d?[a-z.]*[- /]?{_MONTH}|{_MONTH}[- /]\d\d?[a-z]*),?[- /]?\d\d",
    re.IGNORECASE,
)
_UNIX_TIMES = (6e8, 4e9)  # the years 1989 to 2096


def identifiers(columns: Mapping[str, Column]) -> list[str]:
    """The id and timestamp columns, judged by their names and by their cells in file order."""
    return [name for name, column in columns.items() if _identifies(_words(name), column)]


def _words(name: str) -> str:
    """A name as lower-case words, such as 'patient id' for 'PatientID'."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()


def _identifies(words: str, column: Column) -> bool:
    if isinstance(column, Categories):
        present = np.flatnonzero(np.bincount(column.codes[column.codes >= 0]))
        kinds, cells = len(present), int((column.codes >= 0).sum())
        dated = kinds > 0 and all(_TIME_TEXT.match(column.levels[code]) for code in present[:100])
        return dated or _named(words, kinds, cells) or 2 * kinds > cells >= _FEWEST_ROWS
    distinct = _distinct(column.values)
    values = column.values[~column.missing()] if len(distinct) > 2 else distinct
    if len(distinct) <= 2 or _named(words, len(distinct), len(values)):
        return len(distinct) > 2
    whole = bool((distinct == np.round(distinct)).all())
    if whole and _calendar_days(distinct):
        return True
    if len(distinct) < _FEWEST_ROWS or not np.abs(distinct).max() < 1e19:
        return False
    ordered = bool((values[1:] >= values[:-1]).all() or (values[1:] <= values[:-1]).all())
    if ordered and "time" in words.split():
        return True
    if _unix_times(distinct) and (whole or ordered or "time" in words):
        return True
    if not whole or len(distinct) < 0.99 * len(values):
        return False
    # A measurement this crowded would repeat itself.
    gaps = np.diff(distinct)
    return ordered or bool(_SERIAL_NAME.fullmatch(words)) or _crowded(gaps, len(values))


def _distinct(values: NDArray[Any]) -> Floats:
    ordered = values.copy()
    if values.itemsize == 1 and 0 <= ordered.min(initial=0) <= ordered.max(initial=0) <= 1:
        return np.array([0.0, 1.0])  # no matter whether both occur
    ordered.sort()
    distinct = np.append(ordered[:1], ordered[1:][ordered[1:] > ordered[:-1]]).astype(np.float64)
    return distinct[~np.isnan(distinct)]


def _named(words: str, kinds: int, cells: int) -> bool:
    """An id with few values, such as that of a shop, is an ordinary category."""
    many = kinds > SMALL_INTEGERS or 2 < kinds == cells
    return bool((many and _ID_NAME.fullmatch(words)) or (kinds > 2 and _TIME_NAME.fullmatch(words)))


def _crowded(gaps: Floats, cells: int) -> bool:
    neighbours = int((gaps == np.gcd.reduce(gaps.astype(np.uint64))).sum())
    return neighbours >= 12 + 10 * (cells - len(gaps) - 1)


def _calendar_days(distinct: Floats) -> bool:
    """Whether all read as dates like 20240131."""
    if not 1900_01_01 <= distinct[0] <= distinct[-1] <= 2100_12_31:
        return False
    months, days = distinct // 100 % 100, distinct % 100
    return bool(((months >= 1) & (months <= 12) & (days >= 1) & (days <= 31)).all())


def _unix_times(distinct: Floats) -> bool:
    """Whether all read as recent times since 1970, in seconds or a thousandth part of one."""
    first, last = _UNIX_TIMES
    return any(
        first * unit < distinct[0] and distinct[-1] < min(last * unit, 2 * distinct[0])
        for unit in (1, 1e3, 1e6, 1e9)
    )
