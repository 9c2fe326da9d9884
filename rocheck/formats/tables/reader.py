"""Any table file as chunks of rows. Its first bytes say what it is, not its name."""

from __future__ import annotations

import gzip
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import Any

from rocheck.base.errors import InputError, Position
from rocheck.formats.tables.chunk import Chunk, Opening
from rocheck.formats.tables.text import text_chunks
from rocheck.formats.tables.totals import without_totals

_HEAD_BYTES = 4 << 20
_ENCODINGS = {"utf_8": "utf-8-sig", "utf_16": "utf-16", "cp1252": "cp1252"}


@dataclass(frozen=True)
class Omissions:
    """The lines that were not taken as rows. Those of two chunks add with `+`."""

    empty_rows: int = 0
    totals: tuple[Position, ...] = ()

    @classmethod
    def of(cls, chunk: Chunk) -> Omissions:
        return cls(chunk.empty_rows, (chunk.totals,) if chunk.totals else ())

    def __add__(self, other: Omissions) -> Omissions:
        return Omissions(self.empty_rows + other.empty_rows, self.totals + other.totals)


def read_chunks(path: Path, opening: Opening | None = None) -> Iterator[Chunk]:
    """Every row of a table, of which there must be at least one."""
    held, count, empty_rows = None, 0, 0
    for chunk in _chunks(path, opening or Opening()):
        empty_rows += chunk.empty_rows
        if len(chunk.lines):
            if held:
                yield held
            held, count, empty_rows = replace(chunk, empty_rows=empty_rows), count + 1, 0
    if not held:
        raise InputError("the table has a header but no rows", Position(str(path), 1))
    held = replace(held, empty_rows=held.empty_rows + empty_rows)
    yield without_totals(held, is_whole_file=count == 1)


def _chunks(path: Path, opening: Opening) -> Iterator[Chunk]:
    place = Position(str(path))
    try:
        with path.open("rb") as file:
            start = file.peek(5)
            if start.startswith((b"PAR1\x15", b"PAR1\x00")):
                from rocheck.formats.tables.parquet import parquet_chunks

                yield from parquet_chunks(path)
            elif start.startswith(b"PK\x03\x04"):
                from rocheck.formats.tables.workbook import workbook_chunks

                yield from workbook_chunks(file, str(path), opening.sheet)
            elif start.startswith(b"\xd0\xcf\x11\xe0"):
                raise InputError("is an old or encrypted workbook; save it as .xlsx or CSV", place)
            else:
                octets: Any = gzip.GzipFile(fileobj=file) if start.startswith(b"\x1f\x8b") else file
                buffered = BufferedReader(octets, _HEAD_BYTES)
                encoding = opening.encoding or _encoding(buffered.peek(_HEAD_BYTES))
                with TextIOWrapper(buffered, encoding, "surrogateescape") as text:
                    yield from text_chunks(text, str(path))
    except (OSError, EOFError, UnicodeError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot be read: {cause}", place) from None


def _encoding(head: bytes) -> str:
    """The first of UTF-8, UTF-16 and Windows-1252 in which a file's first bytes are text."""
    from charset_normalizer import from_bytes

    if len(head) == _HEAD_BYTES:  # end at a line, and on an even byte, so as to cut no letter
        end = head.rfind(b"\n")
        head = head[: end + end % 2]
    matches = from_bytes(
        head, cp_isolation=[*_ENCODINGS], threshold=1e9, preemptive_behaviour=False
    )
    found = {name for match in matches for name in match.could_be_from_charset}
    return next((codec for name, codec in _ENCODINGS.items() if name in found), "utf-8-sig")
