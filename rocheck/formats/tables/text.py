"""Chunks of a CSV or TSV file.

numpy reads a block that is a plain rectangle. Python's `csv` reads any other, and knows the line
of each row.
"""

from __future__ import annotations

import csv
import warnings
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import chain, islice
from typing import TextIO

import numpy as np

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.formats.tables.chunk import Chunk
from rocheck.formats.tables.layout import (
    Layout,
    find_layout,
    find_separator,
    first_rows,
    is_blank,
    ragged,
)
from rocheck.formats.tables.limits import (
    MAX_LINE_CHARACTERS,
    MAX_SPARE_CHARACTERS,
    MAX_SPARE_LINES,
)
from rocheck.learn.data.cells import Cells
from rocheck.learn.data.numerals import Notation, notation_of

BLOCK_CHARACTERS = 2 << 20
_TELLING_CELLS = 2_000
_WIDEST_PADDED_ROW = 16  # as a multiple of a line's mean length


def text_chunks(file: TextIO, source: str) -> Iterator[Chunk]:
    """The rows below the header. `file` must keep bytes that it cannot decode as surrogates."""
    text = _Lines(file, source)
    head = list(StringIO(text.read(BLOCK_CHARACTERS)))
    separator = find_separator(head)
    if not (top := first_rows(head, separator)):
        cause = "has no header that can be read" if "".join(head).strip() else "is empty"
        raise InputError(f"the file {cause}", Position(source, 1))
    layout = find_layout(top, source)
    line = first = (layout.header.line or 0) + 1
    below = [row for number, row in top.items() if number >= first]
    notation = notation_of(separator, set(islice(chain(*below), _TELLING_CELLS)))
    sizes = _cell_sizes(below, [1] * layout.width)
    block = "".join(head[first - 1 :]) or text.read(BLOCK_CHARACTERS)
    rows = spare = 0
    while block:
        if not block.strip(f" \t\n{separator}") and len(layout.names) > 1:
            spare += len(block)
            bare = (text.next_line - line) if block.startswith(separator) else 0
            chunk = Chunk(layout.header, {}, np.arange(0), notation, bare)
        elif columns := _rectangle(block, separator, len(layout.names), sizes):
            cells = dict(zip(layout.names, columns, strict=True))
            chunk, spare = Chunk(layout.header, cells, np.arange(line, text.next_line), notation), 0
        else:
            chunk, spare = _any_chunk(block, line, separator, layout, notation, text), 0
            sizes = _cell_sizes(
                [[max(c, key=len, default="") for c in chunk.cells.values()]], sizes
            )
        rows += len(chunk.lines)
        if text.next_line - first > 11 * rows + MAX_SPARE_LINES or spare > MAX_SPARE_CHARACTERS:
            raise LimitError("has more empty lines than any table would", Position(source, line))
        yield chunk
        line = text.next_line
        block = text.read(BLOCK_CHARACTERS)


class _Lines:
    """Whole lines of a file, counted and checked."""

    def __init__(self, file: TextIO, source: str) -> None:
        self._file, self._source = file, source
        self.next_line = 1

    def read(self, least: int = 0) -> str:
        start = self._file.read(least)
        rest = self._file.readline(MAX_LINE_CHARACTERS)
        if len(rest) == MAX_LINE_CHARACTERS:
            cause = f"this line is longer than the limit of {MAX_LINE_CHARACTERS:,} characters"
            raise LimitError(cause, Position(self._source, self.next_line + start.count("\n")))
        text = start + rest
        try:
            text.encode()
        except UnicodeEncodeError as error:
            place = Position(self._source, self.next_line + text.count("\n", 0, error.start))
            cause = f"is not {self._file.encoding.removesuffix('-sig').upper()} text"
            raise InputError(f"{cause}; name its encoding with --encoding", place) from None
        if text and not text.endswith("\n"):
            text += "\n"
        self.next_line += text.count("\n")
        return text


def _cell_sizes(rows: Sequence[Sequence[str]], sizes: Sequence[int]) -> list[int]:
    """The most bytes seen in a cell of each column."""
    sizes = list(sizes)
    for row in rows:
        for at, cell in enumerate(row[: len(sizes)]):
            if len(cell) > 1 or not cell.isascii():
                sizes[at] = max(sizes[at], len(cell.encode()))
    return sizes


def _rectangle(block: str, separator: str, named: int, sizes: Sequence[int]) -> list[Cells] | None:
    """The columns of a block that has a row on each line, as arrays of bytes."""
    if '"' in block and (block.count('"') % 2 or ' "' in block.replace(f' "{separator}', "")):
        return None
    lines = block.encode().decode("latin-1").split("\n")[:-1]
    widths = [2 if size == 1 else 8 if size <= 6 else 2 * size for size in sizes]
    if sum(widths) * len(lines) > _WIDEST_PADDED_ROW * len(block):
        return None
    fields = np.dtype([("", f"S{width}") for width in widths])
    try:
        with warnings.catch_warnings(action="ignore"):  # of a block without rows
            table = np.loadtxt(lines, fields, None, separator, quotechar='"', ndmin=1)
    except ValueError:
        return None
    if len(table) != len(lines):
        return None
    # numpy cuts a cell that is too long without a word, so each must leave its last byte unused.
    if table.view(np.uint8).reshape(len(table), -1)[:, np.cumsum(widths) - 1].any():
        return None
    columns = [table[name] for name in fields.names or ()]
    columns = [c.view("<u2").astype(np.uint8).view("S1") if c.itemsize == 2 else c for c in columns]
    if any(np.strings.strip(column).any() for column in columns[named:]):
        return None
    for row in np.flatnonzero(np.strings.strip(columns[0], b" \t\xc2\xa0") == b""):
        if not lines[row].strip(f' \t\xc2\xa0"{separator}'):
            return None
    return list(columns[:named])


def _any_chunk(
    block: str, first_line: int, separator: str, layout: Layout, notation: Notation, text: _Lines
) -> Chunk:
    """The rows that start in a block. A quoted cell may run on past its end."""
    lines = chain(StringIO(block), iter(text.read, ""))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    named, source = len(layout.names), layout.header.source
    rows, starts, empty_rows = [], [], 0
    line, end = first_line, text.next_line
    while line < end:
        try:
            row = next(reader)
        except csv.Error as error:
            cause = f"a quote is not closed where its cell ends, or a cell is too long ({error})"
            raise InputError(cause, Position(source, line)) from None
        # With one column, "" is the only way to write a missing cell.
        if is_blank(row) and not (named == 1 and row == [""]):
            empty_rows += len(row) > 1 or named == 1
        elif len(row) == named or (named < len(row) <= layout.width and is_blank(row[named:])):
            rows.append(row)
            starts.append(line)
        else:
            raise ragged(len(row), named, Position(source, line), beside="the header")
        line = first_line + reader.line_num
    columns: Sequence[Cells] = list(zip(*rows, strict=False)) or [()] * named
    cells = dict(zip(layout.names, columns, strict=False))
    return Chunk(layout.header, cells, np.array(starts, np.int64), notation, empty_rows)
