"""The columns of a table, and the tests on them that a formula takes as its variables."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError
from rocheck.learn.data.dates import date_text

Floats = NDArray[np.float64]

TRUTH_WORDS = {"false": 0, "no": 0, "true": 1, "yes": 1}


class CellError(InputError):
    """A cell that cannot be used. Whoever knows the file turns its `row` into a line."""

    def __init__(self, cause: str, row: int) -> None:
        super().__init__(cause)
        self.args, self.row = (cause, row), row


@dataclass(frozen=True, eq=False)
class Numbers:
    """Booleans, integers or floats, in any dtype. NaN marks a missing cell."""

    values: NDArray[Any]
    are_dates: bool = False
    """If so, the values are days since the start of 1970."""

    def __len__(self) -> int:
        return len(self.values)

    def take(self, rows: NDArray[Any] | slice) -> Numbers:
        return Numbers(self.values[rows], self.are_dates)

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

    def counts(self) -> NDArray[np.int64]:
        """How many rows hold each level."""
        return np.bincount(self.codes + 1, minlength=len(self.levels) + 1)[1:]

    def first_row(self, level: str) -> int:
        return int((self.codes == self.levels.index(level)).argmax())

    def among(self, levels: Iterable[str]) -> NDArray[np.bool_]:
        """The rows that hold any of these levels."""
        wanted = set(levels)
        return np.array([*(level in wanted for level in self.levels), False]).take(self.codes)

    def renamed(self, names: Sequence[str | None]) -> Categories:
        """The column with a new name for each level. Equal names merge, and None is missing."""
        coded = categories(names)
        if coded.levels == self.levels == tuple(names):
            return self
        return Categories(np.append(coded.codes, np.int8(-1)).take(self.codes), coded.levels)


Column = Numbers | Categories


def categories(cells: Iterable[str | None]) -> Categories:
    """A column of text, with None for a missing cell.

    >>> categories(["red", None, "blue", "red"]).codes.tolist()
    [1, -1, 0, 1]
    """
    cells = list(cells)
    levels = sorted(cell for cell in set(cells) if cell is not None)
    codes = {None: -1} | {level: code for code, level in enumerate(levels)}
    dtype = np.min_scalar_type(-len(levels) - 2)
    return Categories(np.fromiter(map(codes.__getitem__, cells), dtype, len(cells)), tuple(levels))


def as_number(text: str) -> float | None:
    """The number or truth value that a cell spells in the plainest way, if it does."""
    try:
        return float(TRUTH_WORDS.get(text.strip().lower(), text))
    except ValueError:
        return None


def number_text(number: float) -> str:
    return repr(float(number)).removesuffix(".0")


@dataclass(frozen=True)
class Test:
    """One variable of a formula, read from one column.

    | kind    | operand     | value                                                |
    | value   | none        | the cell itself, which lies in [0, 1]                |
    | equals  | text/number | whether the cell is the operand                      |
    | among   | some texts  | whether the cell is one of them                      |
    | above   | a number    | whether the cell is greater                          |
    | ramp    | two numbers | 0 up to the first, 1 from the second, a line between |
    | missing | none        | whether the cell is empty                            |
    """

    __test__ = False  # not a class for pytest to collect

    column: str
    kind: Literal["value", "equals", "among", "above", "ramp", "missing"] = "value"
    operand: str | float | tuple[Any, ...] | None = None
    fill: float = 0.0
    """The value on a missing cell."""
    mean: float | None = None
    """The mean on the training rows' other cells, if `fill` is not that."""
    on_dates: bool = False

    @property
    def share(self) -> float:
        """The test's mean in the training rows, missing cells aside."""
        return self.fill if self.mean is None else self.mean

    @property
    def operand_texts(self) -> list[str]:
        parts = self.operand if isinstance(self.operand, tuple) else [self.operand]
        spelt = date_text if self.on_dates else number_text
        return [
            part if isinstance(part, str) else spelt(part) for part in parts if part is not None
        ]

    @property
    def name(self) -> str:
        """The test as people write it.

        >>> Test("age", "above", 40.0).name, Test("age", "ramp", (20.0, 60.0)).name
        ('age > 40', 'age from 20 to 60')
        """
        texts = self.operand_texts
        match self.kind:
            case "value":
                return self.column
            case "missing":
                return f"{self.column} is missing"
            case "equals":
                return f"{self.column} == {texts[0]}"
            case "among":
                return f"{self.column} in {{{', '.join(texts)}}}"
            case "above":
                return f"{self.column} > {texts[0]}"
            case "ramp":
                return f"{self.column} from {texts[0]} to {texts[1]}"

    def __call__(self, column: Column) -> Floats:
        """The test's value on each row."""
        if self.kind == "missing":
            return column.missing().astype(np.float64)
        if isinstance(column, Categories):
            held: NDArray[Any] = column.among(self.operand_texts)
        else:
            held = self._of_numbers(column.values.astype(np.float64))
        return np.where(column.missing(), self.fill, held)

    def _of_numbers(self, values: Floats) -> NDArray[Any]:
        match self.kind, self.operand:
            case "equals", float(number):
                return np.asarray(values == number)
            case "above", float(number):
                return values > number
            case "ramp", (low, high):
                return np.asarray((values.clip(low, high) - low) / (high - low))
        if (outside := (values < 0) | (values > 1)).any():
            row = int(outside.argmax())
            cause = f"column {self.column!r} holds {number_text(values[row])}"
            raise CellError(f"{cause}, but the model was fitted on values from 0 to 1", row)
        return values
