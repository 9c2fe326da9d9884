"""Chunks of a Parquet file, through a DuckDB that can reach that file and nothing else."""

from __future__ import annotations

import glob
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError, Position
from rocheck.formats.tables.chunk import Chunk, column_names
from rocheck.learn.data.cells import Cells
from rocheck.learn.data.numerals import Notation

CHUNK_CELLS = 12_000_000
_NUMBER_TYPES = ("BOOLEAN", "TINYINT", "SMALLINT", "INTEGER", "BIGINT", "FLOAT", "DOUBLE")


def confined_connection(path: Path) -> duckdb.DuckDBPyConnection:
    """A database that loads no extension, writes nothing, and reads only `path`."""
    connection = duckdb.connect(
        config={
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "python_enable_replacements": False,
            "temp_directory": "",
        }
    )
    allowed = ", ".join(map(_literal, (str(path.resolve()), _pattern(path))))
    connection.execute(
        f"SET allowed_paths = [{allowed}]; SET enable_external_access = false; "
        "SET enable_progress_bar = false; SET lock_configuration = true"
    )
    return connection


def parquet_chunks(path: Path) -> Iterator[Chunk]:
    """The rows of a Parquet file. Columns that are not numbers arrive as their text."""
    header = Position(str(path))
    # Written into the query, since binding a parameter makes DuckDB import pandas.
    file = f"read_parquet({_literal(_pattern(path))}, hive_partitioning = false)"
    try:
        with confined_connection(path) as connection:
            schema = connection.execute(f"DESCRIBE FROM {file}").fetchall()
            names = column_names([name for name, *_ in schema], header)
            wanted = ", ".join(_selected(at, kind) for at, (_, kind, *_) in enumerate(schema, 1))
            ((rows,),) = connection.execute(f"SELECT count(*) FROM {file}").fetchall()
            step = CHUNK_CELLS // len(names)
            for start in range(0, rows, step):
                query = f"SELECT {wanted} FROM {file} LIMIT {step} OFFSET {start}"
                arrays = connection.execute(query).fetchnumpy().values()
                cells = dict(zip(names, map(_cells, arrays), strict=True))
                lines = np.arange(start, min(start + step, rows)) + 1
                yield Chunk(header, cells, lines, Notation(thousands=""))
    except (duckdb.Error, UnicodeError) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"is not a Parquet file that can be read ({cause})", header) from None


def _pattern(path: Path) -> str:
    """An absolute path is never a URL, and an escaped one matches only itself."""
    return glob.escape(str(path.resolve()))


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _selected(position: int, kind: str) -> str:
    """A column by its position, so that its name never enters a query."""
    if kind.removeprefix("U") in _NUMBER_TYPES:
        return f"#{position} AS c{position}"
    if kind.startswith("DECIMAL"):
        return f"#{position}::VARCHAR::DOUBLE AS c{position}"
    return f"coalesce(#{position}::VARCHAR, '') AS c{position}"


def _cells(array: NDArray[Any]) -> Cells:
    if array.dtype.kind == "O":
        return list(array)
    if np.ma.is_masked(array):
        return np.where(np.ma.getmaskarray(array), np.nan, np.ma.getdata(array))
    return np.asarray(array)
