"""The functions that Open-PSA expressions can call: arithmetic, failure laws and deviates."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from functools import reduce
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple


class Argument(NamedTuple):
    """An argument of a law, with the values that it may take."""

    name: str
    domain: str
    allows: Callable[[float], bool]
    has_unit: bool = False


class Function(NamedTuple):
    """Where `keeps_unit` is set, the result is in the unit of the arguments."""

    apply: Callable[..., float]
    arguments: tuple[Argument, ...] = ()
    keeps_unit: bool = False


def share(name: str) -> Argument:
    return Argument(name, "between 0 and 1", lambda value: 0 <= value <= 1)


def _not_negative(name: str, *, has_unit: bool = True) -> Argument:
    return Argument(name, "0 or more", lambda value: 0 <= value < math.inf, has_unit)


def _positive(name: str, *, has_unit: bool = True) -> Argument:
    return Argument(name, "more than 0", lambda value: 0 < value < math.inf, has_unit)


def _exponential(rate: float, time: float) -> float:
    return -math.expm1(-rate * time)


def _repairable(start: float, failure: float, repair: float, time: float) -> float:
    rate = failure + repair
    settled = _exponential(rate, time)
    return start * (1 - settled) + (failure / rate * settled if rate else 0)


def _weibull(scale: float, shape: float, shift: float, time: float) -> float:
    return -math.expm1(-math.pow(max(time - shift, 0) / scale, shape))


def _periodic_test(rate: float, period: float, first: float, time: float) -> float:
    """Each test finds a failure, which is repaired at once."""
    return _exponential(rate, time if time <= first else (time - first) % period or period)


def _periodic_repair(rate: float, repair: float, period: float, first: float, time: float) -> float:
    """Each test finds a failure, which is then repaired at the rate `repair`."""
    if time <= first:
        return _exponential(rate, time)

    def carried(span: float) -> float:
        """How much being under repair at a test adds to the chance of being down after `span`."""
        gap = abs(rate - repair)
        blend = _exponential(gap, span) / gap if gap else span
        return math.exp(-rate * span) - repair * math.exp(-min(rate, repair) * span) * blend

    # From one test to the next, the chance p of being down becomes fresh + kept * p.
    periods, rest = divmod(time - first, period)
    fresh, kept = _exponential(rate, period), carried(period)
    series = periods if kept == 1 else (1 - kept**periods) / (1 - kept)
    down: float = kept**periods * _exponential(rate, first) + fresh * series
    return _exponential(rate, rest) + carried(rest) * down


def _uniform_mean(low: float, high: float) -> float:
    if low > high:
        raise ValueError
    return (low + high) / 2


def _histogram_mean(start: float, *bins: float) -> float:
    """`bins` holds the upper bound and the weight of each bin in turn."""
    spans, weights = list(pairwise([start, *bins[::2]])), bins[1::2]
    if any(weight < 0 for weight in weights):
        raise ValueError
    return fmean([_uniform_mean(*span) for span in spans], weights)


_RATE, _REPAIR = _not_negative("failure rate"), _not_negative("repair rate")
_TIME, _SCALE = _not_negative("time"), _positive("scale")
_SHAPE = _positive("shape", has_unit=False)
_SCHEDULE = _positive("time between tests"), _not_negative("time of the first test"), _TIME
_MEAN = Argument("mean", "a number", math.isfinite, has_unit=True)
_DEVIATION = _not_negative("standard deviation")
_ERROR_FACTOR = Argument("error factor", "1 or more", lambda value: value >= 1)
_LEVEL = Argument("confidence level", "strictly between 0 and 1", lambda value: 0 < value < 1)
_UNARY = "acos asin atan cos cosh exp log log10 sin sinh sqrt tan tanh"

FUNCTIONS: dict[tuple[str, int | None], Function] = {
    **{(name, 1): Function(getattr(math, name)) for name in _UNARY.split()},
    ("pi", 0): Function(lambda: math.pi),
    ("pow", 2): Function(math.pow),
    ("neg", 1): Function(operator.neg, keeps_unit=True),
    ("abs", 1): Function(abs, keeps_unit=True),
    ("ceil", 1): Function(math.ceil, keeps_unit=True),
    ("floor", 1): Function(math.floor, keeps_unit=True),
    ("add", None): Function(lambda *terms: math.fsum(terms), keeps_unit=True),
    ("sub", None): Function(lambda *terms: reduce(operator.sub, terms), keeps_unit=True),
    ("min", None): Function(lambda *terms: min(terms), keeps_unit=True),
    ("max", None): Function(lambda *terms: max(terms), keeps_unit=True),
    ("mean", None): Function(lambda *terms: fmean(terms), keeps_unit=True),
    ("mod", 2): Function(math.fmod, keeps_unit=True),
    ("not", 1): Function(operator.not_),
    ("and", None): Function(lambda *terms: all(terms)),
    ("or", None): Function(lambda *terms: any(terms)),
    ("eq", 2): Function(operator.eq),
    ("df", 2): Function(operator.ne),
    ("lt", 2): Function(operator.lt),
    ("gt", 2): Function(operator.gt),
    ("leq", 2): Function(operator.le),
    ("geq", 2): Function(operator.ge),
    ("exponential", 2): Function(_exponential, (_RATE, _TIME)),
    ("GLM", 4): Function(_repairable, (share("probability on demand"), _RATE, _REPAIR, _TIME)),
    ("Weibull", 4): Function(_weibull, (_SCALE, _SHAPE, _not_negative("time shift"), _TIME)),
    ("periodic-test", 4): Function(_periodic_test, (_RATE, *_SCHEDULE)),
    ("periodic-test", 5): Function(_periodic_repair, (_RATE, _REPAIR, *_SCHEDULE)),
    # Outside a simulation, a random deviate stands for its mean.
    ("uniform-deviate", 2): Function(_uniform_mean, keeps_unit=True),
    ("normal-deviate", 2): Function(lambda mean, _: mean, (_MEAN, _DEVIATION), keeps_unit=True),
    ("lognormal-deviate", 3): Function(
        lambda mean, *_: mean, (_positive("mean"), _ERROR_FACTOR, _LEVEL), keeps_unit=True
    ),
    ("lognormal-deviate", 2): Function(
        lambda mu, sigma: math.exp(mu + sigma**2 / 2), (_MEAN, _DEVIATION)
    ),
    ("gamma-deviate", 2): Function(operator.mul, (_SHAPE, _SCALE), keeps_unit=True),
    ("beta-deviate", 2): Function(lambda alpha, beta: alpha / (alpha + beta), (_SHAPE, _SHAPE)),
    ("histogram", None): Function(_histogram_mean),
}
"""By tag and number of arguments, where None is any number from one up."""
