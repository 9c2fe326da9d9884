"""A model's probability for each row of a file, and those as CSV."""

from __future__ import annotations

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

import numpy as np

from rocheck.formats.tables.chunk import Chunk, Opening
from rocheck.formats.tables.reader import read_chunks
from rocheck.learn.data.cells import as_strings
from rocheck.learn.data.columns import Floats, as_number
from rocheck.learn.data.reading import Hints
from rocheck.learn.model import Model
from rocheck.learn.reasons import Reason, reasons

_FORMULA_SIGNS = ("=", "+", "-", "@")


@dataclass(frozen=True, eq=False)
class Predictions:
    chunk: Chunk
    probabilities: Floats
    unseen: Mapping[str, int]
    """For each column, how many cells held a category that training did not."""
    reasons: Sequence[Sequence[Reason]]
    """For each row, if they were asked for."""


def predict_file(
    model: Model, path: Path, opening: Opening, hints: Hints, *, explain: bool
) -> Iterator[Predictions]:
    """Each chunk with its probabilities. Only the columns that the formula reads are looked at."""
    for chunk in read_chunks(path, opening):
        columns, rows = chunk.columns_for(model, hints), len(chunk.lines)
        with chunk.placing_errors():
            probabilities = model.probabilities(columns, rows)
        unseen = {name: reading.unseen(columns[name]) for name, reading in model.readings.items()}
        why = reasons(model, columns, rows) if explain else ()
        yield Predictions(chunk, probabilities, unseen, why)


def write_predictions(
    file: TextIO, results: Iterable[Predictions], kept: Sequence[str], *, explain: bool
) -> None:
    """One line for each row: the `kept` columns as they were, the probability, and its reasons."""
    writer = csv.writer(file, lineterminator="\n")
    names = list(kept)
    for name in ("probability", "reasons") if explain else ("probability",):
        while name in kept:
            name = f"predicted {name}"
        names.append(name)
    writer.writerow(map(as_inert, names))
    for result in results:
        chunk = result.chunk
        columns: list[Iterable[str]] = [
            map(as_inert, as_strings(chunk.cells[chunk.find(name)])) for name in kept
        ]
        distinct, places = np.unique(result.probabilities, return_inverse=True)
        columns.append(np.array([f"{value:.15g}" for value in distinct.tolist()], object)[places])
        if explain:
            columns.append(as_inert("; ".join(map(str, row))) for row in result.reasons)
        writer.writerows(zip(*columns, strict=True))


def as_inert(cell: str) -> str:
    """A cell that a spreadsheet will show, and not run."""
    is_formula = cell.lstrip().startswith(_FORMULA_SIGNS) and as_number(cell) is None
    return f"'{cell}" if is_formula else cell
