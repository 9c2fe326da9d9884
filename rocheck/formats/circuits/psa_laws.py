"""The probabilities of Open-PSA basic events: numbers, parameters, arithmetic and failure laws."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial

from rocheck.base.errors import InputError
from rocheck.formats.circuits.netlist import Netlist, excerpt
from rocheck.formats.circuits.psa_common_causes import Group
from rocheck.formats.circuits.psa_functions import FUNCTIONS, Argument, Function, share
from rocheck.formats.circuits.psa_model import Definitions, truth
from rocheck.formats.circuits.psa_units import (
    HOURS,
    Quantity,
    aligned,
    declared,
    like,
    plain,
    product,
    unit_named,
)
from rocheck.formats.circuits.xml_tree import Element, parts

_NUMBER = re.compile(r"[+-]?([0-9]++\.?[0-9]*+|\.[0-9]++)([eE][+-]?[0-9]++)?")
_WRAPPERS = ("define-basic-event", "define-parameter", "parameter", "distribution", "factor")
_PAIRS = {"switch": "case", "histogram": "bin"}

# An error is passed on as a value, since a branch that is not taken may well have none.
_Outcome = Quantity | InputError


class Laws:
    """Works out an event's probability when asked, so that unused ones may be missing."""

    def __init__(self, model: Definitions) -> None:
        self._model = model
        self._netlists: dict[float | None, Netlist[_Outcome]] = {}

    def probability(self, event: Element, mission_time: float | None) -> float:
        """The mission time is in hours."""
        if common := self._model.common_causes.get(event):
            value = self._common_cause(*common, mission_time)
        elif not (law := parts(event)):
            cause = f"the basic event {event} has no probability; define one, or give it with --p"
            raise InputError(cause, event.place)
        elif len(law) == 1 and law[0].tag == "float" and not law[0].children:
            value = _number(law[0])  # by far the most usual
        else:
            value = self._value(event, mission_time)
        if not 0 <= value <= 1:
            cause = f"the probability of {event} is {value:g}, which is not between 0 and 1"
            raise InputError(cause, event.place)
        return value

    def _common_cause(self, group: Group, level: int, mission_time: float | None) -> float:
        total, *factors = values = [self._value(read, mission_time) for read in group.reads]
        try:
            _check([share("probability"), *[share("factor")] * len(factors)], values)
            return group.probability(level, total, factors)
        except InputError as error:
            raise _placed(error, group.element) from None

    def _value(self, element: Element, mission_time: float | None) -> float:
        if mission_time not in self._netlists:
            self._netlists[mission_time] = self._expressions(element.source, mission_time)
        outcome = self._netlists[mission_time].value(element, element.place)
        try:
            return plain(_known(outcome))
        except InputError as error:
            raise _placed(error, element) from None

    def _expressions(self, source: str, mission_time: float | None) -> Netlist[_Outcome]:
        model, netlist = self._model, Netlist[_Outcome](source)
        roots = {d: [d] for d in (*model.defined("parameter"), *model.defined("basic-event"))}
        roots |= {group.element: list(group.reads) for group in model.groups}
        for definition, pending in roots.items():
            for element in pending:
                arguments = _arguments(element)
                pending += arguments
                reads: list[object] = [*arguments]
                if element.tag == "parameter":
                    target = model.find(element, model.scopes[definition], "parameter")
                    reads = [target or f"the parameter {element.attribute('name')}"]
                make = partial(_outcome, element, mission_time)
                netlist.define(element, reads, make, element.place)
        return netlist


def _arguments(element: Element) -> list[Element]:
    """The expressions that an element reads, with the two of each <case> or <bin> in its place."""
    if element.tag not in _PAIRS:
        return parts(element)
    tag, children = _PAIRS[element.tag], parts(element)
    first, last = (children[:1], []) if tag == "bin" else ([], children[-1:])
    pairs = children[len(first) : len(children) - len(last)]
    well_paired = all(pair.tag == tag and len(parts(pair)) == 2 for pair in pairs)
    if not well_paired or any(child.tag == tag for child in first + last):
        single = "after a lower bound" if tag == "bin" else "and then a default"
        cause = f"<{element.tag}> needs <{tag}> elements of two expressions each, {single}"
        raise InputError(cause, element.place)
    return [*first, *(part for pair in pairs for part in parts(pair)), *last]


def _outcome(element: Element, mission_time: float | None, terms: list[_Outcome]) -> _Outcome:
    try:
        quantity = _quantity(element, mission_time, terms)
        if name := element.optional("unit"):
            unit = unit_named(name)
            if element.tag == "system-mission-time" and (not unit or unit.power != 1):
                raise InputError(f"is in hours or years, not in {name}")
            return declared(quantity, unit)
        return quantity
    except InputError as error:
        return _placed(error, element)


def _quantity(element: Element, mission_time: float | None, outcomes: list[_Outcome]) -> Quantity:
    if (element.tag, len(outcomes)) == ("ite", 3) or (element.tag == "switch" and outcomes):
        cases = zip(outcomes[::2], outcomes[1::2], strict=False)
        return _known(next((then for test, then in cases if _known(test).value), outcomes[-1]))
    terms = list(map(_known, outcomes))
    match element.tag, terms:
        case tag, [term] if tag in _WRAPPERS:
            return term
        case (("float" | "int"), []):
            return Quantity(_number(element))
        case "bool", []:
            return Quantity(float(truth(element)))
        case "system-mission-time", []:
            if mission_time is None:
                cause = "the file does not hold the mission time; give it with --mission-time"
                raise InputError(cause, element.place)
            return Quantity(mission_time, HOURS)
    try:
        return _calculate(element.tag, terms)
    except InputError:
        raise
    except (ArithmeticError, ValueError):
        arguments = excerpt(", ".join(f"{term.value:g}" for term in terms))
        raise InputError(f"has no value at {arguments}") from None


def _calculate(tag: str, terms: list[Quantity]) -> Quantity:
    if tag in ("mul", "div") and terms:
        return product(terms, [1, *[1 if tag == "mul" else -1] * (len(terms) - 1)])
    function = FUNCTIONS.get((tag, len(terms))) or FUNCTIONS.get((tag, None if terms else 0))
    if not function:
        raise InputError(f"with {len(terms)} arguments is not supported in a probability")
    _check(function.arguments, [term.value for term in terms])
    terms = _in_one_unit(function, terms)
    value = float(function.apply(*(term.value for term in terms)))
    return like(value, terms) if function.keeps_unit else Quantity(value)


def _in_one_unit(function: Function, terms: list[Quantity]) -> list[Quantity]:
    if not function.arguments:
        return aligned(terms)
    pairs = list(zip(function.arguments, terms, strict=True))
    timed = iter(aligned([term for argument, term in pairs if argument.has_unit]))
    return [next(timed) if argument.has_unit else Quantity(plain(term)) for argument, term in pairs]


def _check(arguments: Sequence[Argument], values: Sequence[float]) -> None:
    for argument, value in zip(arguments, values, strict=False):
        if not argument.allows(value):
            raise InputError(f"has the {argument.name} {value:g}, which must be {argument.domain}")


def _number(element: Element) -> float:
    if not _NUMBER.fullmatch(text := element.attribute("value")):
        raise InputError(f"{excerpt(text)} is no number, such as 0.01", element.place)
    return float(text)


def _known(outcome: _Outcome) -> Quantity:
    if isinstance(outcome, InputError):
        raise outcome
    return outcome


def _placed(error: InputError, element: Element) -> InputError:
    """An error that has no place yet is about this element."""
    return error if error.position else InputError(f"<{element.tag}> {error.cause}", element.place)
