"""Where the header of a table is, and what separates its cells."""

from __future__ import annotations

import csv
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from rocheck.base.errors import InputError, Position
from rocheck.formats.tables.chunk import column_names
from rocheck.formats.tables.limits import MAX_TITLE_LINES
from rocheck.learn.data.cells import tidy
from rocheck.learn.data.columns import as_number
from rocheck.learn.data.numerals import numeral
from rocheck.learn.data.reading import MISSING_WORDS

TELLING_ROWS = 4 * MAX_TITLE_LINES

_SEPARATORS = [",", ";", "\t", "|"]
_SNIFFED_LINES = 2 * MAX_TITLE_LINES
_SNIFFED_CHARACTERS = 6_000

Rows = dict[int, list[str]]
"""A table's first rows that hold anything, by the line on which each ends."""


@dataclass(frozen=True)
class Layout:
    """`width` exceeds the number of names where lines end in spare separators."""

    names: Sequence[str]
    header: Position
    width: int


def find_separator(lines: Sequence[str]) -> str:
    filled = islice((line[:_SNIFFED_CHARACTERS] for line in lines if line.strip()), _SNIFFED_LINES)
    # Left in, a backslash would be tried as an escape, and an apostrophe as a quote.
    sample = "".join(filled)[:_SNIFFED_CHARACTERS].translate(str.maketrans("\\'~\0", "____"))
    present = [separator for separator in _SEPARATORS if separator in sample]
    if len(present) < 2:
        return present[0] if present else ","
    import clevercsv  # slow to load

    dialect = clevercsv.Sniffer().sniff(sample, present)
    return dialect.delimiter if dialect and dialect.delimiter in _SEPARATORS else ","


def first_rows(lines: Sequence[str], separator: str) -> Rows:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows: Rows = {}
    with suppress(csv.Error):  # reported with its line when the rows are read in earnest
        for row in islice((row for row in reader if not is_blank(row)), TELLING_ROWS):
            rows[reader.line_num] = row
    return rows


def find_layout(rows: Rows, source: str) -> Layout:
    """The layout of a table that starts with these rows."""
    line = _header_line(rows, source)
    header, place = rows[line], Position(source, line)
    below = [row for number, row in rows.items() if number > line]
    named = max(_last_filled(row) for row in (header, *below) if len(row) <= len(header))
    return Layout(column_names(header[:named], place), place, max(len(header), _usual_width(rows)))


def is_blank(cells: Sequence[str]) -> bool:
    return not any(map(str.strip, cells))


def ragged(cells: int, expected: int, place: Position, *, beside: str) -> InputError:
    found = "1 cell" if cells == 1 else f"{cells} cells"
    return InputError(f"this line has {found}, but {beside} has {expected}", place)


def _usual_width(rows: Rows) -> int:
    widths = Counter(map(len, rows.values()))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _last_filled(row: Sequence[str]) -> int:
    return max((number for number, cell in enumerate(row, 1) if cell.strip()), default=0)


def _header_line(rows: Rows, source: str) -> int:
    """The first row that names every column in use. The first may be an index, with no name."""
    width = _usual_width(rows)
    usual = [row for row in rows.values() if len(row) == width]
    used = [at for at in range(1, width) if 2 * sum(bool(row[at]) for row in usual) > len(usual)]
    above = None
    for line, row in islice(rows.items(), MAX_TITLE_LINES + 1):
        if all(at < len(row) and row[at].strip() for at in used):
            below = [other for number, other in rows.items() if number > line and other != row]
            if not _is_data(row, below):
                return line
            break
        above = line
    if above is None:
        raise InputError(
            "this line looks like data, but a table must start with its column names",
            Position(source, line),
        )
    if len(rows[above]) < width:
        raise ragged(len(rows[above]), width, Position(source, above), beside="the table below")
    nameless = next(at for at in used if not rows[above][at].strip())
    raise InputError(f"column {nameless + 1} has no name", Position(source, above))


def _is_data(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether taking this row as the header would lose a row of data."""
    cells = [tidy(cell) for cell in row[: _last_filled(row)]]
    if len(cells) > 2 and cells == [str(number) for number in range(len(cells))]:
        return False  # how a data frame names the columns of an array

    def recurs(at: int) -> bool:
        return any(at < len(other) and tidy(other[at]) == cells[at] for other in below)

    def is_value(at: int) -> bool:
        text = cells[at]
        is_number = numeral(text) is not None or as_number(text) is not None
        return not text or text.casefold() in MISSING_WORDS or is_number or recurs(at)

    # The last column is as a rule the label, so a number there that recurs is no name.
    label = len(cells) - 1
    return all(map(is_value, range(len(cells)))) or (cells[label] in "01" and recurs(label))
