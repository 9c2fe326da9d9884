"""A run of rows from one file, and the names of its columns."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.formats.tables.limits import MAX_COLUMNS
from rocheck.learn.data.cells import Cells, measurements, raw_column, tidy
from rocheck.learn.data.columns import CellError, Column
from rocheck.learn.data.numerals import Notation
from rocheck.learn.data.reading import Hints
from rocheck.learn.model import Model

_LISTED_NAMES = 12
_INERT_MARK = re.compile(r"^'(?=[=+@-])")  # what keeps a spreadsheet from running a name


@dataclass(frozen=True)
class Opening:
    """What the user has said about a file. None leaves it to the file."""

    encoding: str | None = None
    sheet: str | None = None


@dataclass(frozen=True, eq=False)
class Chunk:
    """Rows as the file has them. In a Parquet file or a workbook, `lines` counts rows."""

    header: Position
    cells: Mapping[str, Cells]
    lines: NDArray[np.int64]
    notation: Notation
    empty_rows: int = 0
    totals: Position | None = None
    """Where a last row of totals stood, which is not among the rows."""

    def place(self, row: int) -> Position:
        return Position(self.header.source, int(self.lines[row]))

    def find(self, name: str) -> str:
        return find_name(name, self.cells, self.header)

    def raw(self, name: str, *, may_be_numbers: bool = False) -> Column:
        """A raw column. With `may_be_numbers`, plain measurements lose their spelling at once."""
        cells = self.cells[self.find(name)]
        numbers = measurements(cells) if may_be_numbers else None
        return raw_column(cells) if numbers is None else numbers

    def columns_for(self, model: Model, hints: Hints) -> dict[str, Column]:
        """The columns that a model reads, typed as they were in its training."""

        def typed(name: str) -> Column:
            reading = model.readings.get(name)
            is_plain = reading is not None and reading.kind == "number" and hints.decimal != ","
            return model.read(name, self.raw(name, may_be_numbers=is_plain), self.notation, hints)

        with self.placing_errors():
            return {name: typed(name) for name in model.columns}

    @contextmanager
    def placing_errors(self) -> Iterator[None]:
        """Give an error about one of these rows its line."""
        try:
            yield
        except CellError as error:
            raise InputError(error.cause, self.place(error.row)) from None


def find_name(name: str, names: Collection[str], header: Position) -> str:
    """The column that `name` stands for, in another letter case if that leaves no doubt."""
    if name in names:
        return name
    alike = [other for other in names if other.casefold() == tidy(name).casefold()]
    if len(alike) == 1:
        return alike[0]
    if close := alike or get_close_matches(name, names, 1):
        raise InputError(f"there is no column {name!r}; did you mean {close[0]!r}?", header)
    listed = ", ".join(map(repr, list(names)[:_LISTED_NAMES]))
    more = ", ..." if len(names) > _LISTED_NAMES else ""
    raise InputError(f"there is no column {name!r}; the columns are {listed}{more}", header)


def column_names(header: Sequence[str], place: Position) -> list[str]:
    """The names in a header, each of them once."""
    if len(header) > MAX_COLUMNS:
        raise LimitError(f"has more than the limit of {MAX_COLUMNS:,} columns", place)
    texts = (_INERT_MARK.sub("", tidy(cell)) for cell in header)
    names = [text or f"column {number}" for number, text in enumerate(texts, 1)]
    for name, times in Counter(names).items():
        if times > 1:
            first, second, *_ = (number for number, other in enumerate(names, 1) if other == name)
            raise InputError(
                f"the column name {name!r} is repeated, in columns {first} and {second}", place
            )
    return names
