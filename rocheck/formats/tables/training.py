"""Labelled rows from one or more files, each file read as a job of its own."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError, Position
from rocheck.formats.tables import limits
from rocheck.formats.tables.cells import as_categories, concatenate, settle
from rocheck.formats.tables.chunk import Chunk
from rocheck.formats.tables.reader import read_chunks
from rocheck.formats.tables.roles import (
    Label,
    Roles,
    is_positive,
    labels_in,
    merge_labels,
    order_labels,
    read_target,
    read_weights,
)
from rocheck.formats.tables.spellings import columns_for, commonest_spellings
from rocheck.learn.data.columns import Categories, Column, Numbers, as_number
from rocheck.learn.data.examples import Examples
from rocheck.learn.model import Model
from rocheck.learn.study.rates import Evidence, gather_evidence

_WORKING_BYTES_PER_ROW = 64
_BYTES_PER_LEVEL = 60
_MANY_NUMBERS = 12
_STRAY_SHARE = 0.02
_MEASURE = re.compile(r"[-+]?\d[\d.,]* ?([^\W\d_][^\d\s]{0,5}|°\w?)")


@dataclass(frozen=True)
class Training:
    """What the files hold. `examples` is a uniform sample where all `rows` would not fit."""

    paths: tuple[Path, ...]
    roles: Roles
    examples: Examples
    labels: tuple[str, str]
    rows: int
    unlabelled_rows: int
    empty_rows: int

    @property
    def is_sample(self) -> bool:
        return len(self.examples) < self.rows


@dataclass(frozen=True, eq=False)
class _Piece:
    """Typed rows, the target among them. A row of rank k survives k halvings of the sample."""

    columns: dict[str, Column]
    lines: NDArray[np.int64]
    ranks: NDArray[np.uint8]

    def where(self, kept: NDArray[np.bool_]) -> _Piece:
        if kept.all():
            return self
        columns = {name: _take(column, kept) for name, column in self.columns.items()}
        return _Piece(columns, self.lines[kept], self.ranks[kept])

    def size(self) -> int:
        return sum(map(_size, self.columns.values())) + _WORKING_BYTES_PER_ROW * len(self.lines)


@dataclass(frozen=True)
class _File:
    pieces: list[_Piece]
    halvings: int
    labels: list[Label]
    rows: int
    empty_rows: int


def read_training(paths: Sequence[Path], roles: Roles, executor: Executor, seed: int) -> Training:
    """Read every row of the files, which must have the same columns, in any order."""
    # The first file stays open here, so that it may be a pipe.
    rest = read_chunks(paths[0], roles.notation)
    first = next(rest)
    roles = roles.resolved(first)
    names = [name for name in first.cells if name not in roles.ignore]
    sizes = [path.stat().st_size + 1 if path.exists() else 1 for path in paths]
    budgets = [limits.MAX_TABLE_BYTES * size // sum(sizes) for size in sizes]
    jobs = [
        executor.submit(_read_file, path, roles, names, budgets[at], (seed, at))
        for at, path in enumerate(paths)
        if at
    ]
    files = [_read_rows(chain([first], rest), roles, names, budgets[0], (seed, 0))]
    files += [job.result() for job in jobs]
    found = merge_labels((label for file in files for label in file.labels), roles.target)
    labels = order_labels(found, roles, str(paths[0]))
    rows = sum(label.rows for label in found)
    examples = _assemble(files, paths, roles, labels[1])
    unlabelled = sum(file.rows for file in files) - rows
    empty = sum(file.empty_rows for file in files)
    return Training(tuple(paths), roles, examples, labels, rows, unlabelled, empty)


def count_all_rows(training: Training, executor: Executor, model: Model) -> Evidence:
    """What every row of the files says about the rates of a model that was found on a sample."""
    if pipes := [path for path in training.paths if not path.is_file()]:
        cause = "is too large to be read only once; save it as a file"
        raise InputError(cause, Position(str(pipes[0])))
    first, *others = executor.map(partial(_count_file, training.roles, model), training.paths)
    return sum(others, first)


def _count_file(roles: Roles, model: Model, path: Path) -> Evidence:
    def evidence(chunk: Chunk) -> Evidence:
        target = read_target(chunk, roles)
        columns = columns_for(model, chunk)
        weights = read_weights(chunk, roles.weight) if roles.weight else np.ones(len(target))
        labels = is_positive(target, model.labels[1])
        return gather_evidence(model, Examples(columns, labels, weights * ~target.missing()))

    chunks = read_chunks(path, roles.notation)
    return sum(map(evidence, chunks), start=evidence(next(chunks)))


def _read_file(
    path: Path, roles: Roles, names: Sequence[str], budget: int, seed: Sequence[int]
) -> _File:
    return _read_rows(read_chunks(path, roles.notation), roles, names, budget, seed)


def _read_rows(
    chunks: Iterator[Chunk], roles: Roles, names: Sequence[str], budget: int, seed: Sequence[int]
) -> _File:
    """Keep the rows of one file, or a half, a quarter and so on of them to stay within budget."""
    random = np.random.default_rng(seed)
    pieces: list[_Piece] = []
    labels: list[Label] = []
    halvings = held = rows = empty_rows = 0
    for chunk in chunks:
        if not rows:
            _refuse_other_columns(chunk, names, roles)
        rows, empty_rows = rows + len(chunk.lines), empty_rows + chunk.empty_rows
        target = read_target(chunk, roles)
        labels = merge_labels([*labels, *labels_in(chunk, target)], roles.target)
        columns = {name: target if name == roles.target else chunk.column(name) for name in names}
        if roles.weight:
            columns[roles.weight] = Numbers(read_weights(chunk, roles.weight))
        ranks = (random.geometric(0.5, len(target)) - 1).astype(np.uint8)
        piece = _Piece(columns, chunk.lines, ranks).where((ranks >= halvings) & ~target.missing())
        pieces.append(piece)
        held += piece.size()
        # A small file among large ones is not worth a halving, which all would have to follow.
        while held > max(budget, limits.MAX_TABLE_BYTES >> 10):
            halvings += 1
            pieces = [piece.where(piece.ranks >= halvings) for piece in pieces]
            held = sum(piece.size() for piece in pieces)
    return _File(pieces, halvings, labels, rows, empty_rows)


def _refuse_other_columns(chunk: Chunk, names: Sequence[str], roles: Roles) -> None:
    known = {chunk.find(name) for name in names} | set(roles.ignore)
    if others := [name for name in chunk.cells if name not in known]:
        raise InputError(f"the column {others[0]!r} is not in the first file", chunk.header)


def _assemble(
    files: Sequence[_File], paths: Sequence[Path], roles: Roles, positive: str
) -> Examples:
    halvings = max(file.halvings for file in files)
    owners = [path for path, file in zip(paths, files, strict=True) for _ in file.pieces]
    pieces = [piece.where(piece.ranks >= halvings) for file in files for piece in file.pieces]
    columns = {}
    for name in list(pieces[0].columns):
        whole = concatenate([piece.columns.pop(name) for piece in pieces])
        columns[name] = column = commonest_spellings(settle(whole))
        if name != roles.target and (flaw := _spoilt_numbers(column, name)):
            row, cause = flaw
            starts = np.cumsum([0, *(len(piece.lines) for piece in pieces)])
            at = int(np.searchsorted(starts, row, "right")) - 1
            place = Position(str(owners[at]), int(pieces[at].lines[row - starts[at]]))
            raise InputError(f"{cause}, or leave the column out with --ignore", place)
    labels = is_positive(as_categories(columns.pop(roles.target or "")), positive)
    weights = columns.pop(roles.weight or "", None)
    if not isinstance(weights, Numbers):
        return Examples(columns, labels, np.ones(len(labels)))
    if not weights.values.any():
        raise InputError(f"every weight in {roles.weight!r} is 0", Position(str(paths[0])))
    return Examples(columns, labels, weights.values)


def _spoilt_numbers(column: Column, name: str) -> tuple[int, str] | None:
    """A row whose text would turn a column of measurements into unordered categories."""
    if isinstance(column, Numbers) or len(column.levels) < _MANY_NUMBERS:
        return None
    is_text = np.array([*(as_number(level) is None for level in column.levels), False])
    rows = np.flatnonzero(is_text[column.codes])
    if not rows.size:
        return None
    cell = column.levels[column.codes[rows[0]]]
    is_stray = len(rows) <= max(1, _STRAY_SHARE * len(column))
    if is_stray and len(column.levels) - is_text.sum() >= _MANY_NUMBERS:
        return rows[0], f"column {name!r} holds numbers, but this cell is {cell!r}; correct it"
    if unit := _MEASURE.fullmatch(cell):
        measures = map(_MEASURE.fullmatch, column.levels)
        if all(measure and measure[1] == unit[1] for measure in measures):
            return rows[0], f"column {name!r} has a unit in each cell, as in {cell!r}; remove it"
    return None


def _take(column: Column, kept: NDArray[np.bool_]) -> Column:
    """Some rows of a column, without the levels that only other rows have."""
    if isinstance(column, Numbers):
        return column.take(kept)
    used, codes = np.unique(np.append(column.codes[kept], -1), return_inverse=True)
    levels = tuple(column.levels[code] for code in used[1:])
    return Categories((codes[:-1] - 1).astype(column.codes.dtype), levels)


def _size(column: Column) -> int:
    if isinstance(column, Numbers):
        return column.values.nbytes
    return column.codes.nbytes + sum(_BYTES_PER_LEVEL + len(level) for level in column.levels)
