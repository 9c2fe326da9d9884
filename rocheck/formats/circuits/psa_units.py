"""The units of Open-PSA parameters, and conversion between hours, years and fit.

A number without a unit is counted in the unit of time of the values that it is used with.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from rocheck.base.errors import InputError
from rocheck.formats.circuits.netlist import excerpt

_HOURS_IN_A_YEAR = 8760.0
_CALENDAR_TOLERANCE = 0.01  # people also count 8,766 or 8,784 hours to the year


class Unit(NamedTuple):
    """`multiple` times a span of so many `hours` to the `power`: 1 for a time, -1 for a rate."""

    hours: float
    power: int
    multiple: float = 1.0

    @property
    def size(self) -> float:
        return self.multiple * self.hours**self.power


class Quantity(NamedTuple):
    """A value in its unit. `scaling` is the product of the plain numbers that it was scaled by."""

    value: float
    unit: Unit | None = None
    scaling: float = 1.0


HOURS = Unit(1.0, 1)
_UNITS = {
    "hours": HOURS,
    "hours-1": Unit(1.0, -1),
    "years": Unit(_HOURS_IN_A_YEAR, 1),
    "years-1": Unit(_HOURS_IN_A_YEAR, -1),
    "fit": Unit(1.0, -1, 1e-9),
    **dict.fromkeys(("bool", "int", "float", "demands")),
}


def unit_named(name: str) -> Unit | None:
    """The unit of this name, or None for one that does not measure time."""
    if name not in _UNITS:
        raise InputError(f"has the unknown unit {excerpt(name)}; they are {', '.join(_UNITS)}")
    return _UNITS[name]


def declared(quantity: Quantity, unit: Unit | None) -> Quantity:
    """The quantity of a parameter that is declared to be in this unit."""
    if not (unit and quantity.unit and quantity.unit.power == unit.power):
        return Quantity(plain(quantity), unit)
    ratio = quantity.unit.size / unit.size
    return Quantity(quantity.value * (1 if _seems_converted(quantity, ratio) else ratio), unit)


def plain(quantity: Quantity) -> float:
    """The number to use where no unit belongs, as in a probability."""
    return aligned([quantity])[0].value


def aligned(terms: Sequence[Quantity]) -> list[Quantity]:
    """The terms in one unit of time: hours, unless the file works in years or converts to them."""
    spans = {term.unit.hours for term in terms if term.unit and term.unit.power}
    if len(spans) < 2:
        return [_converted(term, max(spans, default=1.0)) for term in terms]
    if any(term.value and not term.unit for term in terms):
        raise InputError("mixes hours and years with a number that has no unit; declare its unit")
    in_years = any(
        _seems_converted(term, _HOURS_IN_A_YEAR**-term.unit.power)
        for term in terms
        if term.unit and term.unit.power and term.unit.hours == 1
    )
    return [_converted(term, _HOURS_IN_A_YEAR if in_years else 1.0) for term in terms]


def like(value: float, terms: Sequence[Quantity]) -> Quantity:
    """A value that has the unit of these aligned terms, such as their sum."""
    return next((term._replace(value=value) for term in terms if term.unit), Quantity(value))


def product(terms: Sequence[Quantity], exponents: Sequence[int]) -> Quantity:
    """The product of the terms, each to the power 1 or -1.

    Nothing is converted yet, since the file may go on to do that by itself.
    """
    hours = next((term.unit.hours for term in terms if term.unit and term.unit.power), 1.0)
    value, scaling, power, multiple = 1.0, 1.0, 0, 1.0
    for term, exponent in zip(terms, exponents, strict=True):
        value = value * term.value if exponent > 0 else value / term.value
        scaling *= (term.scaling if term.unit else abs(term.value) or 1.0) ** exponent
        if term.unit:
            power += exponent * term.unit.power
            multiple *= (term.unit.size / hours**term.unit.power) ** exponent
    if not power and math.isclose(multiple, 1):
        return Quantity(value)
    return Quantity(value, Unit(hours, power, multiple), scaling)


def _converted(quantity: Quantity, hours: float) -> Quantity:
    if not quantity.unit or quantity.unit == (unit := Unit(hours, quantity.unit.power)):
        return quantity
    ratio, value = quantity.unit.size / unit.size, quantity.value
    if not _seems_converted(quantity, ratio):
        value *= ratio
    elif not math.isclose(quantity.scaling, ratio, rel_tol=_CALENDAR_TOLERANCE):
        raise InputError(
            f"uses a value that was scaled by {quantity.scaling:g}, perhaps to convert its unit; "
            "make the result a parameter and declare its unit"
        )
    return Quantity(value, unit if unit.power else None)


def _seems_converted(quantity: Quantity, ratio: float) -> bool:
    """Whether the file's own arithmetic comes nearer to converting by `ratio` than to not."""
    halfway = math.sqrt(ratio)
    return quantity.scaling < halfway if ratio < 1 else quantity.scaling > halfway
