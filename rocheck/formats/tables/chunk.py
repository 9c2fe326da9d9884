"""A run of rows from one file, and the names of its columns."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.formats.tables.cells import (
    Cells,
    Notation,
    UnclearNumberError,
    as_strings,
    read_column,
    tidy,
)
from rocheck.formats.tables.limits import MAX_COLUMNS
from rocheck.learn.data.columns import Column

_LISTED_NAMES = 12
_INERT_MARK = re.compile(r"^'(?=[=+@-])")  # what keeps a spreadsheet from running a name


@dataclass(frozen=True, eq=False)
class Chunk:
    """Rows as the file has them. In a Parquet file, `lines` counts rows."""

    header: Position
    cells: Mapping[str, Cells]
    lines: NDArray[np.int64]
    notation: Notation
    empty_rows: int = 0

    def place(self, row: int) -> Position:
        return Position(self.header.source, int(self.lines[row]))

    def find(self, name: str) -> str:
        return find_name(name, self.cells, self.header)

    def column(self, name: str) -> Column:
        cells = self.cells[self.find(name)]
        try:
            return read_column(cells, self.notation)
        except UnclearNumberError as error:
            (cell,) = error.args
            raise InputError(
                f"{cell.strip()!r} in column {name!r} may have a decimal mark or a thousands mark; "
                "choose with --decimal point or --decimal comma",
                self.place(as_strings(cells).index(cell)),
            ) from None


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
