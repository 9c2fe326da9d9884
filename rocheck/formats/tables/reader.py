"""Any table file as chunks of rows. Its first bytes say what it is, not its name."""

from __future__ import annotations

import gzip
import zlib
from collections.abc import Iterator
from dataclasses import replace
from io import TextIOWrapper
from pathlib import Path

from rocheck.base.errors import InputError, Position
from rocheck.formats.tables.cells import Notation
from rocheck.formats.tables.chunk import Chunk
from rocheck.formats.tables.text import text_chunks


def read_chunks(path: Path, notation: Notation | None = None) -> Iterator[Chunk]:
    """Every row of a CSV, TSV or Parquet file, of which there must be at least one."""
    found, empty_rows = False, 0
    for chunk in _chunks(path, notation):
        empty_rows += chunk.empty_rows
        if len(chunk.lines):
            yield replace(chunk, empty_rows=empty_rows)
            found, empty_rows = True, 0
    if not found:
        raise InputError("the table has a header but no rows", Position(str(path), 1))


def _chunks(path: Path, notation: Notation | None) -> Iterator[Chunk]:
    place = Position(str(path))
    try:
        with path.open("rb") as file:
            start = file.peek(5)
            if start.startswith((b"PAR1\x15", b"PAR1\x00")):
                from rocheck.formats.tables.parquet import parquet_chunks

                yield from parquet_chunks(path, notation)
            elif start.startswith(b"PK\x03\x04"):
                raise InputError("is a workbook or a zip file; save it as CSV in UTF-8", place)
            else:
                octets = gzip.GzipFile(fileobj=file) if start.startswith(b"\x1f\x8b") else file
                with TextIOWrapper(octets, "utf-8-sig", "surrogateescape") as text:
                    yield from text_chunks(text, str(path), notation)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot be read: {cause}", place) from None
