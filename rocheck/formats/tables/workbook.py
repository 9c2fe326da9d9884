"""Chunks of one sheet of an Excel workbook."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, islice
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

import numpy as np
import openpyxl

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.formats.tables.chunk import Chunk
from rocheck.formats.tables.layout import TELLING_ROWS, find_layout, ragged
from rocheck.formats.tables.limits import MAX_SPARE_LINES, MAX_WORKBOOK_BYTES
from rocheck.learn.data.cells import as_strings
from rocheck.learn.data.numerals import Notation

_CHUNK_CELLS = 500_000
# What openpyxl, and the parsers beneath it, raise on a damaged file.
_DAMAGE = (BadZipFile, LookupError, SyntaxError, TypeError, ValueError, AttributeError)

Row = tuple[int, tuple[Any, ...]]


def workbook_chunks(file: IO[bytes], source: str, sheet: str | None) -> Iterator[Chunk]:
    """The rows of the named sheet, or of the first table. A formula gives its saved value."""
    try:
        if sum(part.file_size for part in ZipFile(file).infolist()) > MAX_WORKBOOK_BYTES:
            cause = f"unpacks to more than the limit of {MAX_WORKBOOK_BYTES:,} bytes"
            raise LimitError(cause, Position(source))
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        with closing(book):
            yield from _chunks(_filled_rows(book, source, sheet), source)
    except InputError:
        raise
    except _DAMAGE as error:
        cause = f"is not an Excel workbook that can be read ({error})"
        raise InputError(cause, Position(source)) from None


def _filled_rows(book: Any, source: str, name: str | None) -> Iterator[Row]:
    """Each row that holds anything, with its number and without the empty cells at its end."""
    sheets = {each.title: each for each in book.worksheets}
    if name is not None and name not in sheets:
        listed = ", ".join(map(repr, sheets))
        raise InputError(f"there is no sheet {name!r}; the sheets are {listed}", Position(source))
    for each in sheets.values():
        each.reset_dimensions()  # some programs store wrong ones
    tables = filter(_holds_a_table, sheets.values())
    sheet = next(tables, book.worksheets[0]) if name is None else sheets[name]
    for number, row in enumerate(islice(sheet.values, MAX_SPARE_LINES), 1):
        filled = [at for at, cell in enumerate(row, 1) if cell is not None and cell != ""]
        if filled:
            yield number, tuple(row[: filled[-1]])


def _holds_a_table(sheet: Any) -> bool:
    """Whether a sheet is shown, and has two rows of several cells, as a page of notes has not."""
    widths = (len(row) - row.count(None) for row in islice(sheet.values, TELLING_ROWS))
    return sheet.sheet_state == "visible" and sum(width > 1 for width in widths) > 1


def _chunks(rows: Iterator[Row], source: str) -> Iterator[Chunk]:
    if not (top := list(islice(rows, TELLING_ROWS))):
        raise InputError("the sheet is empty; choose another with --sheet", Position(source, 1))
    width = max(len(row) for _, row in top)
    margin = min(next(at for at, cell in enumerate(row) if cell is not None) for _, row in top)
    texts = {number: as_strings(_padded(row, width))[margin:] for number, row in top}
    layout = find_layout(texts, source)
    width = margin + len(layout.names)
    below = (entry for entry in chain(top, rows) if entry[0] > (layout.header.line or 0))
    while part := list(islice(below, _CHUNK_CELLS // width + 1)):
        for number, row in part:
            if len(row) > width:
                raise ragged(len(row), width, Position(source, number), beside="the header")
        columns = list(zip(*(_padded(row, width) for _, row in part), strict=True))[margin:]
        cells = dict(zip(layout.names, columns, strict=True))
        lines = np.array([number for number, _ in part])
        yield Chunk(layout.header, cells, lines, Notation(thousands=""))


def _padded(row: tuple[Any, ...], width: int) -> tuple[Any, ...]:
    return row + (None,) * (width - len(row))
