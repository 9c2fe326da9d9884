"""Drawn rows as a CSV or TSV file, plain or gzipped."""

from __future__ import annotations

import csv
import gzip
import io
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from pathlib import Path

import numpy as np

from rocheck.base.errors import InputError, Position
from rocheck.base.files import replacing
from rocheck.formats.tables.chunk import column_names
from rocheck.formats.tables.prediction import as_inert
from rocheck.formula.sampling import Bits

_OTHER_FORMATS = (".parquet", ".xlsx", ".xls", ".json", ".zip", ".bz2", ".xz", ".zst")


def write_sample(path: Path, names: Sequence[str], blocks: Iterable[tuple[Bits, Bits]]) -> int:
    """Write blocks of rows and labels under `names`, and return how many labels are 1."""
    plain_name = path.name.lower().removesuffix(".gz")
    if plain_name.endswith(_OTHER_FORMATS):
        raise InputError(
            "a sample is written as .csv, .tsv, .csv.gz or .tsv.gz", Position(str(path))
        )
    separator = "\t" if plain_name.endswith((".tsv", ".tab")) else ","
    header = _header(names, separator, Position(str(path)))
    zipped, positives = plain_name != path.name.lower(), 0
    with (
        replacing(path) as scratch,
        scratch.open("wb") as raw,
        # With no name or time in it, the same rows give the same bytes.
        gzip.GzipFile("", "wb", 1, raw, mtime=0) if zipped else nullcontext(raw) as file,
    ):
        file.write(header)
        for table, labels in blocks:
            file.write(_lines(table, labels, separator))
            positives += int(np.count_nonzero(labels))
    return positives


def _header(names: Sequence[str], separator: str, place: Position) -> bytes:
    cells = [as_inert(name) for name in names]
    column_names(cells, place)  # refuses names that a reader could not tell apart
    line = io.StringIO()
    csv.writer(line, delimiter=separator).writerow(cells)
    return line.getvalue().removesuffix("\r\n").encode(errors="replace") + b"\n"


def _lines(table: Bits, labels: Bits, separator: str) -> bytes:
    # A cell and the separator after it are one little-endian 16-bit number.
    cells = np.empty((len(labels), table.shape[1] + 1), "<u2")
    cells[:, :-1] = table
    cells[:, :-1] += ord("0") | ord(separator) << 8
    cells[:, -1] = labels + (ord("0") | ord("\n") << 8)
    return cells.tobytes()
