"""Dates and times, as days since the start of 1970."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import datetime, timedelta
from math import floor
from typing import Literal

DateOrder = Literal["day-first", "month-first"]

_START = datetime(1970, 1, 1)
_DAY = 86_400
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_TIME = (
    r"(?:(?:t|,? +)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?"
    r" ?(?P<half>[ap]m)? ?(?:z|utc|gmt|[-+]\d\d(?::?\d\d)?)?)?"
)
_YEAR_FIRST, _POINTS, _DAY_MONTH, _MONTH_DAY, _DAY_FIRST, _MONTH_FIRST = (
    re.compile(day + _TIME, re.IGNORECASE)
    for day in (
        r"(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)",
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4}|(?<=\d\d\.\d\d\.)\d\d)",
        rf"{_WEEKDAY}(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[- /]?{_MONTH},?[- /]?{_YEAR}",
        rf"{_WEEKDAY}{_MONTH}[- /](?P<day>\d\d?)(?:st|nd|rd|th)?,?[- /]{_YEAR}",
        rf"(?P<day>\d\d?)([-/])(?P<month>\d\d?)\2{_YEAR}",
        rf"(?P<month>\d\d?)([-/])(?P<day>\d\d?)\2{_YEAR}",
    )
)
_CLEAR = (_YEAR_FIRST, _POINTS, _DAY_MONTH, _MONTH_DAY)
_FORMS = {None: _CLEAR, "day-first": (*_CLEAR, _DAY_FIRST), "month-first": (*_CLEAR, _MONTH_FIRST)}


def as_date(text: str, order: DateOrder | None = None) -> float | None:
    """The time that a cell spells, to the second. A time zone is ignored.

    >>> as_date("1970-01-02"), as_date("2 Jan 1970 12:00"), as_date("01/02/1970", "month-first")
    (1.0, 1.5, 1.0)
    """
    for form in _FORMS[order]:
        if found := form.fullmatch(text):
            with suppress(ValueError):  # such as a thirteenth month
                return (_moment(found) - _START).total_seconds() / _DAY
    return None


def date_text(days: float) -> str:
    """The last whole second at or before a time, as 2024-03-01 or 2024-03-01 12:00:00."""
    moment = _START + timedelta(seconds=floor(round(days * _DAY, 3)))
    return moment.isoformat(" ").removesuffix(" 00:00:00")


def _moment(found: re.Match[str]) -> datetime:
    year, month, hour = int(found["year"]), found["month"].lower(), int(found["hour"] or 0)
    if len(found["year"]) == 2:
        year += 1900 if year >= 69 else 2000
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower() == "pm" else 0)
    number = int(month) if month.isdigit() else _MONTHS.index(month) + 1
    minute, second = int(found["minute"] or 0), int(found["second"] or 0)
    return datetime(year, number, int(found["day"]), hour, minute, second)
