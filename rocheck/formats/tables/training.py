"""Labelled rows from one or more files, each file read as a job of its own."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial, reduce
from itertools import chain
from operator import add
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError, Position
from rocheck.formats.tables import limits
from rocheck.formats.tables.chunk import Chunk
from rocheck.formats.tables.reader import Omissions, read_chunks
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
from rocheck.learn.data.cells import spelt, stacked
from rocheck.learn.data.columns import Categories, CellError, Column, Numbers
from rocheck.learn.data.examples import Examples
from rocheck.learn.data.numerals import Notation
from rocheck.learn.data.reading import Reading, joined, reading_of
from rocheck.learn.model import Model

Sum = TypeVar("Sum")

_WORKING_BYTES_PER_ROW = 64
_BYTES_PER_LEVEL = 60


@dataclass(frozen=True)
class Training:
    """What the files hold. `examples` is a uniform sample where all `rows` would not fit."""

    paths: tuple[Path, ...]
    roles: Roles
    examples: Examples
    readings: Mapping[str, Reading]
    labels: tuple[str, str]
    rows: int
    unlabelled_rows: int
    omissions: Omissions

    @property
    def is_sample(self) -> bool:
        return len(self.examples) < self.rows


@dataclass(frozen=True, eq=False)
class _Piece:
    """Raw rows, the target among them. A row of rank k survives k halvings of the sample."""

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
    omissions: Omissions
    notation: Notation


def read_training(paths: Sequence[Path], roles: Roles, executor: Executor, seed: int) -> Training:
    """Read every row of the files, which must have the same columns, in any order."""
    # The first file stays open here, so that it may be a pipe.
    rest = read_chunks(paths[0], roles.opening)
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
    found = merge_labels((label for file in files for label in file.labels), roles)
    labels = order_labels(found, roles, str(paths[0]))
    rows = sum(label.rows for label in found)
    examples, readings = _assemble(files, paths, roles, labels[1])
    unlabelled = sum(file.rows for file in files) - rows
    omissions = reduce(add, (file.omissions for file in files))
    return Training(tuple(paths), roles, examples, readings, labels, rows, unlabelled, omissions)


def sum_over_files(
    training: Training, executor: Executor, model: Model, count: Callable[[Examples], Sum]
) -> Sum:
    """Read the files again, and add up what `count` makes of each run of rows."""
    if pipes := [path for path in training.paths if not path.is_file()]:
        cause = "is too large to be read only once; save it as a file"
        raise InputError(cause, Position(str(pipes[0])))
    job = partial(_sum_over_file, training.roles, model, count)
    return reduce(add, executor.map(job, training.paths))


def _sum_over_file(roles: Roles, model: Model, count: Callable[[Examples], Sum], path: Path) -> Sum:
    def counted(chunk: Chunk) -> Sum:
        target = read_target(chunk, roles)
        labels = is_positive(target, model.labels[1])
        rows = Examples(chunk.columns_for(model, roles.hints), labels, read_weights(chunk, roles))
        return count(rows.take(~target.missing()))

    return reduce(add, map(counted, read_chunks(path, roles.opening)))


def _read_file(
    path: Path, roles: Roles, names: Sequence[str], budget: int, seed: Sequence[int]
) -> _File:
    return _read_rows(read_chunks(path, roles.opening), roles, names, budget, seed)


def _read_rows(
    chunks: Iterator[Chunk], roles: Roles, names: Sequence[str], budget: int, seed: Sequence[int]
) -> _File:
    """Keep the rows of one file, or a half, a quarter and so on of them to stay within budget."""
    random = np.random.default_rng(seed)
    pieces: list[_Piece] = []
    labels: list[Label] = []
    halvings = held = rows = 0
    omissions, hints = Omissions(), roles.hints
    for chunk in chunks:
        if not rows:
            _refuse_other_columns(chunk, names, roles)
        rows, omissions = rows + len(chunk.lines), omissions + Omissions.of(chunk)
        target = read_target(chunk, roles)
        labels = merge_labels([*labels, *labels_in(chunk, target)], roles)
        columns: dict[str, Column] = {
            name: chunk.raw(name, may_be_numbers=name not in hints.text and hints.decimal != ",")
            if name != roles.target
            else target
            for name in names
        }
        if roles.weight:
            columns[roles.weight] = Numbers(read_weights(chunk, roles))
        ranks = (random.geometric(0.5, len(target)) - 1).astype(np.uint8)
        piece = _Piece(columns, chunk.lines, ranks).where((ranks >= halvings) & ~target.missing())
        pieces.append(piece)
        held += piece.size()
        # A small file among large ones is not worth a halving, which all would have to follow.
        while held > max(budget, limits.MAX_TABLE_BYTES >> 10):
            halvings += 1
            pieces = [piece.where(piece.ranks >= halvings) for piece in pieces]
            held = sum(piece.size() for piece in pieces)
    return _File(pieces, halvings, labels, rows, omissions, chunk.notation)


def _refuse_other_columns(chunk: Chunk, names: Sequence[str], roles: Roles) -> None:
    known = {chunk.find(name) for name in names} | set(roles.ignore)
    if others := [name for name in chunk.cells if name not in known]:
        raise InputError(f"the column {others[0]!r} is not in the first file", chunk.header)


def _assemble(
    files: Sequence[_File], paths: Sequence[Path], roles: Roles, positive: str
) -> tuple[Examples, dict[str, Reading]]:
    """Join the pieces, and type each column now that all of it is at hand."""
    halvings = max(file.halvings for file in files)
    owners = [path for path, file in zip(paths, files, strict=True) for _ in file.pieces]
    pieces = [piece.where(piece.ranks >= halvings) for file in files for piece in file.pieces]
    customs = {file.notation for file in files}
    custom = Notation(
        "".join(mark for mark in ".," if all(mark in each.decimal for each in customs)),
        "".join(mark for mark in ".," if all(mark in each.thousands for each in customs)),
    )

    def parts(name: str) -> list[Column]:
        return [piece.columns.pop(name) for piece in pieces]

    labels = is_positive(stacked([spelt(part) for part in parts(roles.target or "")]), positive)
    weights = np.ones(len(labels))
    if roles.weight:
        weights = np.concatenate([p.values for p in parts(roles.weight) if isinstance(p, Numbers)])
        if not weights.any():
            raise InputError(f"every weight in {roles.weight!r} is 0", Position(str(paths[0])))
    columns, readings = {}, {}
    for name in list(pieces[0].columns):
        raw = joined(name, parts(name), custom, roles.hints)
        try:
            readings[name] = reading_of(name, raw, custom, roles.hints)
            columns[name] = readings[name].read(name, raw, custom, roles.hints)
        except CellError as error:
            starts = np.cumsum([0, *(len(piece.lines) for piece in pieces)])
            at = int(np.searchsorted(starts, error.row, "right")) - 1
            place = Position(str(owners[at]), int(pieces[at].lines[error.row - starts[at]]))
            raise InputError(error.cause, place) from None
    return Examples(columns, labels, weights), readings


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
