"""The settings from which a case is built, and the numbers that they stand for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import asinh, floor, log, sinh
from random import Random
from typing import TypeVar

from flint import fmpq

from rocheck.search.numbers import Real

Key = tuple[object, ...]
Option = TypeVar("Option")

FAMILY = "family"
"""The end of the key of a setting that picks a family."""
_FAVOURED = 0.65


@dataclass
class Settings:
    """Each setting is drawn when it is first read, so a case has only those that it needs.

    A dial is a float d that stands for the number exp(sinh(d)). So small turns make fine changes
    near 1, and a few large ones reach numbers of thousands of digits.
    """

    random: Random
    reach: float
    """How far a dial can be turned. Further still, it stands for the end of its range."""
    size: int = 1
    digits: int = 10
    values: dict[Key, float] = field(default_factory=dict)
    read: dict[Key, int] = field(default_factory=dict)
    """The settings of this case: each with its number of options, or 0 for a dial."""
    can_grow: bool = False
    is_plain: bool = False
    """Whether favoured options are always drawn, and dials stand in the middle."""

    @property
    def mark(self) -> object:
        """It tells the cases of two settings apart."""
        return tuple(self.values[key] for key in self.read), self.can_grow and self.size

    def changed(self, values: Mapping[Key, float] = {}, size: int = 0, digits: int = 0) -> Settings:
        size, digits = size or self.size, digits or self.digits
        values = {**self.values, **values}
        return replace(self, size=size, digits=digits, values=values, read={}, can_grow=False)

    def continued(self, earlier: Settings, size: int) -> dict[Key, float]:
        """The dials at a larger size, if each number goes on changing like a power of the size."""
        pace = log(size / self.size) / log(self.size / earlier.size)
        dials = (key for key, options in self.read.items() if not options and key in earlier.read)
        pairs = ((key, sinh(self.values[key]), sinh(earlier.values[key])) for key in dials)
        return {key: asinh(now + pace * (now - then)) for key, now, then in pairs if now != then}

    def size_up_to(self, most: float) -> int:
        self.can_grow |= self.size < most
        return int(min(self.size, most))

    def choice(self, key: Key, options: Sequence[Option], *, favour_first: bool = False) -> Option:
        if key not in self.values:
            is_first = favour_first and (self.is_plain or self.random.random() < _FAVOURED)
            self.values[key] = 0 if is_first else self.random.randrange(len(options))
        self.read[key] = len(options)
        return options[int(self.values[key]) % len(options)]

    def dial(self, key: Key) -> float:
        if key not in self.values:
            self.values[key] = 0 if self.is_plain else self.any_position()
        self.read[key] = 0
        return self.values[key]

    def any_position(self) -> float:
        random, end = self.random, self.reach + 1
        usual = [random.gauss(0, 1.2)] * 5 + [random.uniform(-end, end)] * 2
        return self.clipped(random.choice([*usual, 0, 0, -end, end]))

    def clipped(self, position: float) -> float:
        return max(-self.reach - 1, min(self.reach + 1, position))

    def exponent(self, position: float) -> float:
        return sinh(max(-self.reach, min(self.reach, position)))

    def amount(self, exponent: float) -> Real:
        """exp(exponent), as a decimal of few digits."""
        tens = exponent / log(10)
        leading = round(10 ** (tens - floor(tens) + self.digits - 1))
        return leading * fmpq(10) ** (floor(tens) - self.digits + 1)
