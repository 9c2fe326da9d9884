"""A model's probability for each row of a file, and those as CSV."""

from __future__ import annotations

import csv
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

import numpy as np

from rocheck.base.errors import InputError
from rocheck.formats.tables.cells import Notation, as_strings
from rocheck.formats.tables.chunk import Chunk
from rocheck.formats.tables.reader import read_chunks
from rocheck.formats.tables.spellings import columns_for
from rocheck.learn.data.columns import Column, as_number
from rocheck.learn.data.examples import Floats
from rocheck.learn.model import Model

_FORMULA_SIGNS = ("=", "+", "-", "@")


def predict_file(
    model: Model, path: Path, notation: Notation | None = None
) -> Iterator[tuple[Chunk, Floats]]:
    """Each chunk with its probabilities. Only the columns that the formula reads are looked at."""
    for chunk in read_chunks(path, notation):
        columns = columns_for(model, chunk)
        try:
            probabilities = model.probabilities(columns, len(chunk.lines))
        except InputError:
            row, error = _first_refused(model, columns, len(chunk.lines))
            raise InputError(error.cause, chunk.place(row)) from None
        yield chunk, probabilities


def write_predictions(
    file: TextIO, results: Iterable[tuple[Chunk, Floats]], kept: Sequence[str]
) -> None:
    """One line for each row: the `kept` columns as they were, then the probability."""
    writer = csv.writer(file, lineterminator="\n")
    name = "probability"
    while name in kept:
        name = f"predicted {name}"
    writer.writerow(map(as_inert, [*kept, name]))
    for chunk, probabilities in results:
        copies = [map(as_inert, as_strings(chunk.cells[chunk.find(name)])) for name in kept]
        distinct, places = np.unique(probabilities, return_inverse=True)
        texts = np.array([f"{value:.15g}" for value in distinct.tolist()], object)
        writer.writerows(zip(*copies, texts[places], strict=True))


def as_inert(cell: str) -> str:
    """A cell that a spreadsheet will show, and not run."""
    is_formula = cell.lstrip().startswith(_FORMULA_SIGNS) and as_number(cell) is None
    return f"'{cell}" if is_formula else cell


def _first_refused(model: Model, columns: dict[str, Column], rows: int) -> tuple[int, InputError]:
    """Find by halving the first row with a cell that the model cannot take."""

    def refusal(count: int) -> InputError | None:
        try:
            model.inputs({name: column.take(slice(count)) for name, column in columns.items()})
        except InputError as error:
            return error
        return None

    row = bisect_left(range(1, rows + 1), True, key=lambda count: refusal(count) is not None)
    error = refusal(row + 1)
    assert error is not None
    return row, error
