"""Numbers within their bounds, and the profiles along which the entries of a table vary."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, log1p

from rocheck.search.growth.settings import Key, Settings
from rocheck.search.numbers import Real, floor

_PROFILES = ("same", "each", "first", "first two", "last", "split", "in turn", "power", "geometric")
SPARSE_PROFILES = ("same", "first", "first two")
"""Those in which all entries but the first two are equal."""
_PERIOD = 8
_STEEPEST = 700


@dataclass
class Interval:
    """None is no bound. An open end is not itself a value."""

    low: Real | None = None
    high: Real | None = None
    is_low_open: bool = False
    is_high_open: bool = False

    def nearest(self, number: Real) -> Real:
        """The number, or the end that it lies beyond."""
        if self.low is not None and number < self.low:
            return self.low
        return self.high if self.high is not None and number > self.high else number

    def whole(self) -> Interval:
        """From the least integer in it to the greatest."""
        low, high = self.low, self.high
        if low is not None:
            low = floor(low) + 1 if self.is_low_open else -floor(-low)
        if high is not None:
            high = -floor(-high) - 1 if self.is_high_open else floor(high)
        return Interval(low, high)

    def at(self, end: str) -> Interval:
        """Just its "low" or its "high" end, or else the one closed end that it has."""
        low = None if self.is_low_open else self.low
        high = None if self.is_high_open else self.high
        ends = {"low": (low, high), "high": (high, low)}.get(end, ())
        return next((Interval(one, one) for one in ends if one is not None), self)


@dataclass(frozen=True)
class Entry:
    """Entries with one key share their settings. `tilt` is added to a number's exponent."""

    key: Key
    tilt: float = 0


def profile_of(settings: Settings, table: Key) -> str:
    # Chances are mostly equal, which keeps the means on a large formula cheap.
    options = _PROFILES if table == ("p",) else ("shared", *_PROFILES)
    profile = settings.choice((*table, "profile"), options, favour_first=True)
    if profile == "shared":
        return settings.choice(("profile",), _PROFILES, favour_first=True)
    return profile


def entry_at(settings: Settings, table: Key, places: Sequence[tuple[int, int]]) -> Entry:
    """For each argument: its place from 1 up, and how many places there are."""
    profile = profile_of(settings, table)
    groups = tuple(_group(settings, profile, *place) for place in places)
    key = (*table, *groups, profile != "each" and _is_special(settings, table, places))
    if profile not in ("power", "geometric"):
        return Entry(key)
    rate, place = settings.dial((*table, "rate")), min(max(places[0][0], 1), 10**9)
    rate = round(rate, settings.digits)
    tilt = rate * log(place) if profile == "power" else rate**3 * (place - 1)
    return Entry(key, max(-_STEEPEST, min(_STEEPEST, tilt)))


def _is_special(settings: Settings, table: Key, places: Sequence[tuple[int, int]]) -> bool:
    """In a table of several arguments, a diagonal or a triangle has settings of its own."""
    if len(places) < 2:
        return False
    (row, rows), (column, columns) = places[:2]
    if settings.choice((*table, "special"), ("diagonal", "below"), favour_first=True) == "below":
        return row > column
    return (row - column) % min(rows, columns) == 0


def _group(settings: Settings, profile: str, place: int, count: int) -> int:
    match profile:
        case "each":
            return place % _PERIOD
        case "first":
            return max(min(place, 2), 0)
        case "first two":
            return max(min(place, 3), 0)
        case "last":
            return 1 if place >= count else 2
        case "split":
            odds = settings.amount(settings.exponent(settings.dial(("split",))))
            return 1 if place * (1 + odds) <= odds * count else 2
        case "in turn":
            return place % 2
    return 2


def real_in(settings: Settings, entry: Entry, interval: Interval) -> Real:
    """The dial sets the distance from the one bound, or the odds between two."""
    low, high = interval.low, interval.high
    if low is not None and high is not None and high <= low:
        return low
    position = settings.dial(entry.key)
    if position < -settings.reach:
        if low is None and high is None:
            return 0
        end, is_open = (high, interval.is_high_open) if low is None else (low, interval.is_low_open)
        if not is_open:
            return end
    exponent = settings.exponent(position) + entry.tilt
    if low is not None and high is not None:
        if position > settings.reach and not interval.is_high_open:
            return high
        share = (high - low) * settings.amount(-abs(exponent) - log1p(exp(-abs(exponent))))
        return low + share if exponent < 0 else high - share
    amount = settings.amount(exponent)
    if low is not None or high is not None:
        return high - amount if low is None else low + amount
    return settings.choice((*entry.key, "sign"), (1, -1)) * amount


def whole_in(settings: Settings, entry: Entry, interval: Interval) -> int:
    return floor(2 * real_in(settings, entry, interval.whole()) + 1) // 2
