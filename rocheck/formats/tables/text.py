"""Chunks of a CSV or TSV file."""

from __future__ import annotations

import csv
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import StringIO
from itertools import chain
from typing import TextIO

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.formats.tables.cells import Cells, Notation
from rocheck.formats.tables.chunk import Chunk
from rocheck.formats.tables.layout import Layout, find_layout, is_blank, ragged
from rocheck.formats.tables.limits import MAX_LINE_CHARACTERS

BLOCK_CHARACTERS = 2 << 20
_WIDEST_PADDED_CELL = 40
_NEWLINE, _QUOTE = b'\n"'


def text_chunks(file: TextIO, source: str, notation: Notation | None) -> Iterator[Chunk]:
    """The rows below the header. `file` must keep bytes that are not UTF-8 as surrogates."""
    text = _Lines(file, source)
    head = list(StringIO(text.read(BLOCK_CHARACTERS)))
    layout = find_layout(head, source)
    layout = replace(layout, notation=notation or layout.notation)
    line = (layout.header.line or 0) + 1
    block = "".join(head[line - 1 :]) or text.read(BLOCK_CHARACTERS)
    while block:
        content = block.encode()
        if columns := _digit_columns(content, layout) or _plain_columns(content, layout):
            cells = dict(zip(layout.names, columns, strict=True))
            yield Chunk(layout.header, cells, np.arange(line, text.next_line), layout.notation)
        else:
            yield _any_chunk(block, line, layout, text)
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
            raise InputError("is not UTF-8 text; save it as CSV in UTF-8", place) from None
        if text and not text.endswith("\n"):
            text += "\n"
        self.next_line += text.count("\n")
        return text


def _any_chunk(block: str, first_line: int, layout: Layout, text: _Lines) -> Chunk:
    """The rows that start in a block. A quoted cell may run on past its end."""
    lines = chain(StringIO(block), iter(text.read, ""))
    reader = csv.reader(lines, delimiter=layout.separator, skipinitialspace=True, strict=True)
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
    return Chunk(layout.header, cells, np.array(starts, np.int64), layout.notation, empty_rows)


def _digit_columns(content: bytes, layout: Layout) -> list[Cells] | None:
    """The columns of a block in which every cell is one digit, as in tables of 0s and 1s."""
    width = len(layout.names)
    if len(content) % (2 * width):
        return None
    # Less the line of zeros, each digit with its separator is that digit's value.
    zeros = np.frombuffer(f"{layout.separator.join('0' * width)}\n".encode(), "<u2")
    digits = np.frombuffer(content, "<u2").reshape(-1, width) - zeros
    if digits.max() > 9:
        return None
    return [column.copy() for column in digits.astype(np.uint8).T]


def _plain_columns(content: bytes, layout: Layout) -> list[Cells] | None:
    """The columns of a plain rectangle of cells, without a Python object for each."""
    octets = np.frombuffer(content + bytes(_WIDEST_PADDED_CELL), np.uint8)
    rows, width, named = content.count(b"\n"), layout.width, len(layout.names)
    ends = np.flatnonzero((octets == ord(layout.separator)) | (octets == _NEWLINE)).astype(np.int32)
    if len(ends) != rows * width or (octets[ends[width - 1 :: width]] != _NEWLINE).any():
        return None
    starts = np.concatenate([np.zeros(1, np.int32), ends[:-1] + 1])
    if b'"' in content:
        quoted = (octets[starts] == _QUOTE) & (octets[ends - 1] == _QUOTE) & (ends - starts > 1)
        if 2 * quoted.sum() != content.count(b'"'):
            return None
        starts, ends = starts + quoted, ends - quoted
    lengths = (ends - starts).reshape(rows, width)
    starts = starts.reshape(rows, width)
    if lengths[:, named:].any() or _has_blank_row(content, starts, lengths, layout):
        return None
    starts, lengths = starts.T.copy(), lengths.T.copy()
    return [_gather(content, octets, starts[at], lengths[at]) for at in range(named)]


def _has_blank_row(
    content: bytes, starts: NDArray[np.int32], lengths: NDArray[np.int32], layout: Layout
) -> bool:
    first = np.frombuffer(content, np.uint8)[starts[:, 0]]
    doubtful = (lengths[:, 0] == 0) | (first <= ord(" ")) | (first > ord("~"))
    lines = zip(starts[doubtful, 0], starts[doubtful, -1] + lengths[doubtful, -1], strict=True)
    texts = (content[start:end].decode().replace('"', "") for start, end in lines)
    return any(not text.replace(layout.separator, "").strip() for text in texts)


def _gather(
    content: bytes, octets: NDArray[np.uint8], starts: NDArray[np.int32], lengths: NDArray[np.int32]
) -> Cells:
    """One column's cells, as byte strings of one width if they are short."""
    width = max(int(lengths.max()), 1)
    if width > _WIDEST_PADDED_CELL:
        spans = zip(starts.tolist(), (starts + lengths).tolist(), strict=True)
        return [content[start:end].decode() for start, end in spans]
    windows: NDArray[np.bytes_] = np.ndarray(len(content), f"S{width}", octets, strides=1)
    padded = windows[starts]
    if lengths.min() < width:
        masks = np.tri(width + 1, width, -1, np.uint8)
        padded.view(np.uint8)[:] *= masks.take(lengths, axis=0).ravel()
    return padded
