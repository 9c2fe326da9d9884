"""Truth values, integers and reals, and the built-in functions on numbers."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import log10
from random import Random

from flint import fmpq

from rocheck.formula.numerals import fraction_text, numeral_value, rounded_text
from rocheck.search import numbers
from rocheck.search.limits import STORED_EXPONENT
from rocheck.search.numbers import Ball, Real, enclose, fraction, rational
from rocheck.search.registry import Carrier, Json, builtin, builtin_sort
from rocheck.search.world import World

_BALL_COST = 25
_PLAIN_BITS = 40
_EXACT = re.compile(r"(-?)([0-9]+(?:\.[0-9]+)?)(?:/(0*[1-9][0-9]*)|e(-?[0-9]{1,6}))?")
_LONG_NUMBER = 24


def read_exact(data: Json) -> Fraction:
    """A number as JSON holds it, such as "-3/10" or "3e-400". Anything else is a ValueError."""
    if not (found := _EXACT.fullmatch(str(data))) or abs(int(found[4] or 0)) > STORED_EXPONENT:
        raise ValueError(data)
    number = numeral_value(found[1] + found[2]) / numeral_value(found[3] or "1")
    return number * Fraction(10) ** int(found[4] or 0)


def exact_text(number: Fraction) -> str:
    """The inverse of `read_exact`. A long run of zeros is written as an exponent."""
    text = fraction_text(number)
    if len(text) > _LONG_NUMBER and Fraction(short := rounded_text(number, 15)) == number:
        return short.replace("+", "")
    return text


def plainer(number: Fraction) -> Iterator[Fraction]:
    """Numbers that are quicker to read than this one, the plainest first."""

    def length(x: Fraction) -> tuple[int, bool, int]:
        return x.denominator + abs(x.numerator), x < 0, x.denominator

    near = {Fraction(0), Fraction(1), Fraction(-1), Fraction(1, 2), Fraction(2), abs(number)}
    size = abs(number.numerator).bit_length() - number.denominator.bit_length()
    if abs(size) < _PLAIN_BITS:
        near |= {Fraction(int(number)), Fraction(int(number) + 1), Fraction(int(number / 2))}
        near |= {number.limit_denominator(most) for most in (2, 3, 4, 5, 10, 100, 10**4, 10**8)}
    else:
        tens, sign = size * 3 // 10, 1 if number > 0 else -1
        near |= {sign * Fraction(10) ** (tens - int(tens / share)) for share in (2, 4, 16, 64)}
    if number:
        for unit in (Fraction(10) ** (int(size * log10(2)) - digits) for digits in (0, 1, 3, 6)):
            near |= {number // unit * unit, (number // unit + 1) * unit}
    return iter(sorted((x for x in near if length(x) < length(number)), key=length))


@builtin_sort("bool")
class _Truth(Carrier):
    def members(self, world: World) -> Sequence[bool]:
        return (False, True)

    def sampler(self, world: World, random: Random) -> Callable[[], bool]:
        chance = random.choice((0.15, 0.5, 0.5, 0.85))
        return lambda: random.random() < chance

    def encode(self, world: World, value: bool) -> Json:
        return value

    def decode(self, world: World, data: Json) -> bool:
        if not isinstance(data, bool):
            raise TypeError(data)
        return data


@builtin_sort("real")
class _Reals(Carrier):
    def sampler(self, world: World, random: Random) -> Callable[[], Real]:
        def whole(low: int, high: int) -> int:
            return low + int(random.random() * (high - low + 1))

        def unit() -> Real:
            parts = random.choice((2, 3, 4, 5, 8, 10, 10, 100))
            return fmpq(whole(1, parts - 1), parts)

        def scaled() -> Real:
            return whole(1, 9) * fmpq(10) ** whole(-6, 4)

        styles: list[Callable[[], Real]] = [
            *[unit] * 3,
            lambda: fmpq(whole(0, 4), 4),
            lambda: whole(0, 1),
            lambda: 2 * whole(0, 1) - 1,
            lambda: 2 * unit() - 1,
            lambda: whole(-3, 4),
            lambda: fmpq(whole(1, 24), whole(1, 4)),
            lambda: fmpq(whole(-12, 12), whole(1, 4)),
            scaled,
            lambda: random.choice((1, 0, -1)) - scaled() * random.choice((1, -1)),
        ]
        return random.choice(styles)

    def plain(self, world: World) -> int:
        return 0

    def simpler(self, world: World, value: Real) -> Iterator[Real]:
        return map(rational, plainer(fraction(value)))

    def encode(self, world: World, value: Real) -> Json:
        return exact_text(fraction(value))

    def decode(self, world: World, data: Json) -> Real:
        return rational(read_exact(data))


@builtin_sort("int")
class _Integers(_Reals):
    def sampler(self, world: World, random: Random) -> Callable[[], int]:
        low, high = random.choice(
            [(0, 2), (0, 3), (1, 2), (1, 3), (1, 4), (1, 4), (0, 6), (2, 8), (-3, 3), (-3, 3)] * 2
            + [(5, 20), (-40, 100)]
        )
        return lambda: random.randint(low, high)

    def simpler(self, world: World, value: int) -> Iterator[int]:
        near = [int(x) for x in plainer(Fraction(value)) if x.denominator == 1]
        if not value or value.bit_length() > _PLAIN_BITS // 2:
            return iter(near)
        steps = dict.fromkeys(int(value / share) for share in (8, 64, 512, abs(value)))
        return iter([*near, *(value - step for step in steps if step)])

    def decode(self, world: World, data: Json) -> int:
        if not isinstance(value := super().decode(world, data), int):
            raise ValueError(data)
        return value


@builtin("floor")
def _floor(world: World, number: Real) -> int:
    return numbers.floor(number)


@builtin("sqrt", remember=True)
def _sqrt(world: World, number: Real) -> Real:
    world.spend(_BALL_COST)
    return numbers.power(number, fmpq(1, 2))


@builtin("log", remember=True)
def _log(world: World, number: Real) -> Real:
    world.spend(_BALL_COST)
    return numbers.logarithm(number)


@builtin("ln", remember=True)
def _ln(world: World, number: Real) -> Real:
    world.spend(_BALL_COST)
    return enclose(lambda x: x.log(), number) if isinstance(number, Ball) or number != 1 else 0


@builtin("exp", remember=True)
def _exp(world: World, number: Real) -> Real:
    world.spend(_BALL_COST)
    return enclose(lambda x: x.exp(), number) if isinstance(number, Ball) or number else 1


@builtin("random")
def _random(world: World, low: Real, high: Real) -> Real:
    """For trials alone. The ends are favoured, since that is where bounds break."""
    world.spend(10)
    luck = world.random()
    share = luck.choice((0, 1, fmpq(luck.randint(1, 7), 8)))
    return numbers.nearby(low + (high - low) * share)
