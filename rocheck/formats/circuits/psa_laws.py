"""The probabilities of Open-PSA basic events: numbers, parameters, arithmetic and failure laws."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable
from functools import partial, reduce
from statistics import fmean
from typing import NamedTuple

from rocheck.base.errors import InputError
from rocheck.formats.circuits.netlist import Netlist, excerpt
from rocheck.formats.circuits.psa_model import Model, parts, truth
from rocheck.formats.circuits.xml_tree import Element

_NUMBER = re.compile(r"[+-]?([0-9]++\.?[0-9]*+|\.[0-9]++)([eE][+-]?[0-9]++)?")
_TIME_BASES = {"hours": "hours", "hours-1": "hours", "years": "years", "years-1": "years"}


def _repairable(start: float, failure: float, repair: float, time: float) -> float:
    rate = failure + repair
    settled = -math.expm1(-rate * time)
    return start * (1 - settled) + (failure / rate * settled if rate else 0)


def _weibull(scale: float, shape: float, shift: float, time: float) -> float:
    return -math.expm1(-math.pow(max(time - shift, 0) / scale, shape))


def _periodic_test(rate: float, period: float, first: float, time: float) -> float:
    return -math.expm1(-rate * (time if time <= first else (time - first) % period or period))


_UNARY = "acos asin atan ceil cos cosh exp floor log log10 sin sinh sqrt tan tanh"
# By tag and number of arguments; None is any number from one up.
_OPERATIONS: dict[tuple[str, int | None], Callable[..., float]] = {
    **{(name, 1): getattr(math, name) for name in _UNARY.split()},
    ("pi", 0): lambda: math.pi,
    ("neg", 1): operator.neg,
    ("abs", 1): abs,
    ("add", None): lambda *terms: math.fsum(terms),
    ("sub", None): lambda *terms: reduce(operator.sub, terms),
    ("mul", None): lambda *terms: math.prod(terms),
    ("div", None): lambda *terms: reduce(operator.truediv, terms),
    ("min", None): lambda *terms: min(terms),
    ("max", None): lambda *terms: max(terms),
    ("mean", None): lambda *terms: fmean(terms),
    ("mod", 2): math.fmod,
    ("pow", 2): math.pow,
    ("not", 1): operator.not_,
    ("and", None): lambda *terms: all(terms),
    ("or", None): lambda *terms: any(terms),
    ("eq", 2): operator.eq,
    ("df", 2): operator.ne,
    ("lt", 2): operator.lt,
    ("gt", 2): operator.gt,
    ("leq", 2): operator.le,
    ("geq", 2): operator.ge,
    ("ite", 3): lambda test, then, otherwise: then if test else otherwise,
    ("exponential", 2): lambda rate, time: -math.expm1(-rate * time),
    ("GLM", 4): _repairable,
    ("Weibull", 4): _weibull,
    ("periodic-test", 4): _periodic_test,
    # Outside a simulation, a random deviate stands for its mean.
    ("uniform-deviate", 2): lambda low, high: (low + high) / 2,
    ("normal-deviate", 2): lambda mean, _: mean,
    ("lognormal-deviate", 3): lambda mean, _factor, _level: mean,
    ("lognormal-deviate", 2): lambda mu, sigma: math.exp(mu + sigma**2 / 2),
    ("gamma-deviate", 2): operator.mul,
    ("beta-deviate", 2): lambda alpha, beta: alpha / (alpha + beta),
}


class _Quantity(NamedTuple):
    value: float
    time_bases: frozenset[str] = frozenset()


class Laws:
    """Works out an event's probability when asked, so that unused ones may be missing."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._netlists: dict[float | None, Netlist[_Quantity]] = {}

    def probability(self, event: Element, mission_time: float | None) -> float:
        if not parts(event):
            cause = f"the basic event {event} has no probability; define one, or give it with --p"
            raise InputError(cause, event.place)
        value, time_bases = self._quantity(event, mission_time)
        if len(time_bases) > 1:
            cause = f"the probability of {event} mixes hours and years; use one of them throughout"
            raise InputError(cause, event.place)
        if not 0 <= value <= 1:
            cause = f"the probability of {event} is {value:g}, which is not between 0 and 1"
            raise InputError(cause, event.place)
        return value

    def _quantity(self, event: Element, mission_time: float | None) -> _Quantity:
        first, *others = parts(event)
        if first.tag == "float" and not others and not first.children:
            return _Quantity(_value(first, mission_time, []))  # by far the most usual
        if mission_time not in self._netlists:
            self._netlists[mission_time] = self._expressions(event.source, mission_time)
        return self._netlists[mission_time].value(event, event.line)

    def _expressions(self, source: str, mission_time: float | None) -> Netlist[_Quantity]:
        model, netlist = self._model, Netlist[_Quantity](source)
        for definition in (*model.defined("parameter"), *model.defined("basic-event")):
            pending = [definition]
            for element in pending:
                reads: list[object] = [*parts(element)]
                pending += parts(element)
                if element.tag == "parameter":
                    target = model.find(element, model.scopes[definition])
                    reads = [target or f"the parameter {element.attribute('name')}"]
                make = partial(_evaluate, element, mission_time)
                netlist.define(element, reads, make, element.line)
        return netlist


def _evaluate(element: Element, mission_time: float | None, terms: list[_Quantity]) -> _Quantity:
    unit = element.attributes.get("unit", "hours" if element.tag == "system-mission-time" else "")
    if unit == "fit":
        raise InputError("rates in fit are not converted; give them per hour", element.place)
    own = frozenset([_TIME_BASES[unit]] if unit in _TIME_BASES else [])
    value = _value(element, mission_time, [term.value for term in terms])
    return _Quantity(value, own.union(*(term.time_bases for term in terms)))


def _value(element: Element, mission_time: float | None, terms: list[float]) -> float:
    match element.tag, terms:
        case (("define-basic-event" | "define-parameter" | "parameter"), [value]):
            return value
        case (("float" | "int"), []):
            if not _NUMBER.fullmatch(text := element.attribute("value")):
                raise InputError(f"{excerpt(text)} is no number, such as 0.01", element.place)
            return float(text)
        case "bool", []:
            return float(truth(element))
        case "system-mission-time", []:
            if mission_time is None:
                cause = "the file does not hold the mission time; give it with --mission-time"
                raise InputError(cause, element.place)
            return mission_time
    operation = _OPERATIONS.get((element.tag, len(terms)))
    if not (operation := operation or _OPERATIONS.get((element.tag, None if terms else 0))):
        cause = f"<{element.tag}> with {len(terms)} arguments is not supported in a probability"
        raise InputError(cause, element.place)
    try:
        return float(operation(*terms))
    except (ArithmeticError, ValueError):
        arguments = excerpt(", ".join(f"{term:g}" for term in terms))
        raise InputError(f"<{element.tag}> has no value at {arguments}", element.place) from None
