"""The columns of a table, and the tests on them that a formula takes as its variables."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError

TRUTH_WORDS = {"false": 0, "no": 0, "true": 1, "yes": 1}


@dataclass(frozen=True, eq=False)
class Numbers:
    """Booleans, integers or floats, in any dtype. NaN marks a missing cell."""

    values: NDArray[Any]

    def __len__(self) -> int:
        return len(self.values)

    def take(self, rows: NDArray[Any] | slice) -> Numbers:
        return Numbers(self.values[rows])

    def missing(self) -> NDArray[np.bool_]:
        if self.values.dtype.kind == "f":
            return np.asarray(np.isnan(self.values))
        return np.zeros(len(self), np.bool_)


@dataclass(frozen=True, eq=False)
class Categories:
    """Text, as indices into distinct `levels`. The code -1 marks a missing cell."""

    codes: NDArray[np.signedinteger[Any]]
    levels: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.codes)

    def take(self, rows: NDArray[Any] | slice) -> Categories:
        return Categories(self.codes[rows], self.levels)

    def missing(self) -> NDArray[np.bool_]:
        return self.codes < 0


Column = Numbers | Categories


def categories(cells: Iterable[str | None]) -> Categories:
    """A column of text, with None for a missing cell.

    >>> categories(["red", None, "blue", "red"]).codes.tolist()
    [1, -1, 0, 1]
    """
    cells = list(cells)
    levels = sorted(cell for cell in set(cells) if cell is not None)
    codes = {None: -1} | {level: code for code, level in enumerate(levels)}
    return Categories(np.array([codes[cell] for cell in cells], np.int32), tuple(levels))


def as_number(text: str) -> float | None:
    """The number or truth value that a cell spells, if it spells one."""
    try:
        return float(TRUTH_WORDS.get(text.strip().lower(), text))
    except ValueError:
        return None


def number_text(number: float) -> str:
    return repr(float(number)).removesuffix(".0")


@dataclass(frozen=True)
class Test:
    """One variable of a formula, read from one column.

    `value` is the cell itself, which lies in [0, 1]; `equals` compares it with text or a number,
    and `above` with a number; `missing` asks whether it is empty. `fill` is the test's mean in the
    training rows, which the first three take on a missing cell.
    """

    __test__ = False  # not a class for pytest to collect

    column: str
    kind: Literal["value", "equals", "above", "missing"] = "value"
    operand: str | float | None = None
    fill: float = 0.0

    @property
    def name(self) -> str:
        """The test as people write it.

        >>> Test("age", "above", 40.0).name, Test("odor", "equals", "none").name
        ('age > 40', 'odor == none')
        """
        if self.operand is None:
            return self.column if self.kind == "value" else f"{self.column} is missing"
        shown = self.operand if isinstance(self.operand, str) else number_text(self.operand)
        return f"{self.column} {'==' if self.kind == 'equals' else '>'} {shown}"

    def __call__(self, column: Column) -> NDArray[np.float64]:
        """The test's value on each row."""
        if self.kind == "missing":
            return column.missing().astype(np.float64)
        if isinstance(self.operand, str):
            return np.where(column.missing(), self.fill, _spells(column, self.operand))
        values = self._numbers(column)
        if self.operand is not None:
            held = values == self.operand if self.kind == "equals" else values > self.operand
            return np.where(np.isnan(values), self.fill, held)
        if (outside := values[(values < 0) | (values > 1)]).size:
            raise InputError(
                f"column {self.column!r} holds {number_text(outside[0])}, "
                "but the model was fitted on values from 0 to 1"
            )
        return np.where(np.isnan(values), self.fill, values)

    def _numbers(self, column: Column) -> NDArray[np.float64]:
        if isinstance(column, Numbers):
            return column.values.astype(np.float64)
        numbers = [as_number(level) for level in column.levels]
        for code in np.unique(column.codes[column.codes >= 0]):
            if numbers[code] is None and self.kind != "equals":
                raise InputError(
                    f"column {self.column!r} holds {column.levels[code]!r}, "
                    "but the model was fitted on numbers"
                )
        known = [np.inf if number is None else number for number in numbers]
        return np.asarray(np.array([*known, np.nan])[column.codes])


def _spells(column: Column, text: str) -> NDArray[np.bool_]:
    """Where a column holds `text`, also if these rows alone were read as numbers."""
    number = as_number(text)
    if isinstance(column, Categories):
        # Only where the spelling itself is absent, or "1" and "01" would be one level.
        alike = text not in column.levels and number is not None
        held = [as_number(level) == number if alike else level == text for level in column.levels]
        return np.asarray(np.array([*held, False])[column.codes])
    return np.asarray(column.values == (np.nan if number is None else number))
