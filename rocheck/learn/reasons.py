"""Why a row gets its probability: each column's share of the step from an average row to it.

The shares are Shapley values. For a formula that is linear in each test, a test's value is its
change times the mean slope along the straight way from the average row (Owen, 1972).
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from rocheck.learn.data.columns import Categories, Column, Floats, number_text
from rocheck.learn.data.dates import date_text
from rocheck.learn.model import Model
from rocheck.learn.rule import rule_of, slopes_of, values_of
from rocheck.learn.wording import quoted

_MOST_REASONS = 3
_MOST_POINTS = 8
_LEAST_SHARE = 0.05  # of the row's greatest effect


@dataclass(frozen=True, slots=True)
class Reason:
    """A row's cell, which is None if missing, and what it adds to the probability."""

    column: str
    cell: str | None
    effect: float

    def __str__(self) -> str:
        state = "is missing" if self.cell is None else f"= {quoted(self.cell)}"
        return f"{quoted(self.column)} {state} ({self.effect:+.2g})"


def effects(model: Model, columns: Mapping[str, Column], rows: int) -> Floats:
    """(columns, rows): effects that add up to each row's probability less an average row's."""
    rule, names = rule_of(model.formula), model.columns
    steps = {name: v - model.tests[name].share for name, v in model.inputs(columns).items()}
    found = np.zeros((len(names), rows))
    # Gauss's rule is exact for a slope of degree below twice its number of points.
    points, weights = np.polynomial.legendre.leggauss(min(len(steps) // 2 + 1, _MOST_POINTS))
    for point, weight in zip((points + 1) / 2, weights / 2, strict=True):
        inputs = {name: model.tests[name].share + point * step for name, step in steps.items()}
        slopes = slopes_of(rule, values_of(rule, inputs))
        for clause, slope in zip(rule.clauses, slopes, strict=True):
            if not clause.inputs:
                scale = weight * clause.rate * (1 if clause.kind == "test" else -1)
                place = names.index(model.tests[clause.name].column)
                found[place] += scale * slope * steps[clause.name]
    return found


def reasons(model: Model, columns: Mapping[str, Column], rows: int) -> list[list[Reason]]:
    """The few columns that move each row's probability most, greatest first."""
    names, found = model.columns, effects(model, columns, rows)
    order = np.argsort(-abs(found), axis=0, kind="stable")[:_MOST_REASONS]
    greatest = np.take_along_axis(found, order, axis=0)
    return [
        [
            Reason(names[at], _cell(model, names[at], columns[names[at]], row), effect)
            for at, effect in zip(places, sizes, strict=True)
            if abs(effect) > _LEAST_SHARE * abs(sizes[0])
        ]
        for row, (places, sizes) in enumerate(
            zip(order.T.tolist(), greatest.T.tolist(), strict=True)
        )
    ]


def _cell(model: Model, name: str, column: Column, row: int) -> str | None:
    if isinstance(column, Categories):
        return column.levels[column.codes[row]] if column.codes[row] >= 0 else None
    value = float(column.values[row])
    if value != value:
        return None
    if name in model.readings and model.readings[name].kind == "truth" and value in (0, 1):
        return "yes" if value else "no"
    return date_text(value) if column.are_dates else number_text(value)
