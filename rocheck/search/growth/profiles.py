"""Numbers within their bounds, and the profiles along which the entries of a table vary."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, log1p

from rocheck.search.growth.settings import Key, Settings
from rocheck.search.numbers import Real, floor

_PROFILES = ("same", "each", "first", "first two", "last", "split", "in turn", "power", "geometric")
_PERIOD = 8
_STEEPEST = 700


@dataclass
class Interval:
    """None is no bound. An open end is not itself a value."""

    low: Real | None = None
    high: Real | None = None
    is_low_open: bool = False
    is_high_open: bool = False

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


def entry_at(settings: Settings, table: Key, places: Sequence[tuple[int, int]]) -> Entry:
    """For each argument: its place from 1 up, and how many places there are."""
    profile = settings.choice((*table, "profile"), ("shared", *_PROFILES), favour_first=True)
    if profile == "shared":
        profile = settings.choice(("profile",), _PROFILES)
    groups = tuple(_group(settings, profile, *place) for place in places)
    is_diagonal = len(places) > 1 and len({place for place, _ in places}) == 1
    key = (*table, *groups, is_diagonal and profile != "each")
    if profile not in ("power", "geometric"):
        return Entry(key)
    rate, place = settings.dial((*table, "rate")), min(max(places[0][0], 1), 10**9)
    rate = round(rate, settings.digits)
    tilt = rate * log(place) if profile == "power" else rate**3 * (place - 1)
    return Entry(key, max(-_STEEPEST, min(_STEEPEST, tilt)))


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
    low, high = interval.low, interval.high
    if low is not None:
        low = floor(low) + 1 if interval.is_low_open else -floor(-low)
    if high is not None:
        high = -floor(-high) - 1 if interval.is_high_open else floor(high)
    number = real_in(settings, entry, Interval(low, high))
    return floor(2 * number + 1) // 2
