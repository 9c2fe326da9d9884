"""Which column is the target and which the weight, and what each may hold."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError, Position
from rocheck.formats.tables.chunk import Chunk, Opening
from rocheck.formats.tables.limits import MAX_CLASSES, MAX_WEIGHT
from rocheck.learn.data.cells import as_strings, spelt
from rocheck.learn.data.columns import Categories, CellError, Numbers, as_number
from rocheck.learn.data.reading import Hints, Reading, label_key, plain_label

_LISTED_VALUES = 5


@dataclass(frozen=True)
class Roles:
    """How to read a table. The target is by default the last column with no other role."""

    target: str | None = None
    weight: str | None = None
    ignore: tuple[str, ...] = ()
    positive: str | None = None
    skip_unlabelled: bool = False
    use: tuple[str, ...] = ()
    hints: Hints = field(default_factory=Hints)
    opening: Opening = field(default_factory=Opening)

    def resolved(self, chunk: Chunk) -> Roles:
        """The same roles under this table's own names."""
        weight = None if self.weight is None else chunk.find(self.weight)
        ignore, use = _named(self.ignore, chunk), _named(self.use, chunk)
        hints = replace(self.hints, text=_named(self.hints.text, chunk))
        free = [name for name in chunk.cells if name not in (weight, *ignore)]
        if len(free) < 2:
            raise InputError("the table needs a target and at least one more column", chunk.header)
        target = free[-1] if self.target is None else chunk.find(self.target)
        if target not in free:
            raise InputError(f"the target {target!r} cannot be the weight or be ignored")
        if taken := [name for name in use if name == target or name not in free]:
            raise InputError(f"--use {taken[0]!r} names a column that has another role")
        return replace(self, target=target, weight=weight, ignore=ignore, use=use, hints=hints)


def _named(options: Iterable[str], chunk: Chunk) -> tuple[str, ...]:
    """The columns in options that each give one name, or several with commas between."""
    lists = ([text] if text in chunk.cells else text.split(",") for text in options)
    return tuple(chunk.find(name) for names in lists for name in names)


@dataclass(frozen=True)
class Label:
    """One value of the target, how many rows have it, and the first of them."""

    text: str
    rows: int
    place: Position


def read_target(chunk: Chunk, roles: Roles) -> Categories:
    assert roles.target is not None
    words, gaps = spelt(chunk.raw(roles.target)), roles.hints.missing_words
    if roles.target in roles.hints.text and roles.hints.missing is None:
        gaps = ()
    target = words.renamed([None if t.casefold() in gaps else plain_label(t) for t in words.levels])
    if not roles.skip_unlabelled and (missing := target.missing()).any():
        raise InputError(
            f"this row has no value of the target {roles.target!r}; "
            "give it one, or leave such rows out with --skip-unlabelled",
            chunk.place(int(missing.argmax())),
        )
    return target


def read_weights(chunk: Chunk, roles: Roles) -> NDArray[np.float64]:
    if (name := roles.weight) is None:
        return np.ones(len(chunk.lines))
    try:
        column = Reading("number").read(name, chunk.raw(name), chunk.notation, roles.hints)
    except CellError as error:
        if "--decimal" in error.cause:
            raise InputError(error.cause, chunk.place(error.row)) from None
        row = error.row
    else:
        assert isinstance(column, Numbers)
        weights = column.values.astype(np.float64)
        if (good := (weights >= 0) & (weights <= MAX_WEIGHT)).all():
            return weights
        row = int(good.argmin())
    cell = as_strings(chunk.cells[chunk.find(name)])[row]
    cause = f"the weight {name!r} is {cell!r}, not a number from 0 to {MAX_WEIGHT:g}"
    raise InputError(cause, chunk.place(row))


def labels_in(chunk: Chunk, target: Categories) -> list[Label]:
    codes, firsts, counts = np.unique(target.codes, return_index=True, return_counts=True)
    return [
        Label(target.levels[code], int(rows), chunk.place(first))
        for code, first, rows in zip(codes, firsts, counts, strict=True)
        if code >= 0
    ]


def merge_labels(labels: Iterable[Label], roles: Roles) -> list[Label]:
    """Each value once, commonest first, under its commonest spelling."""
    merged: dict[float | str, Label] = {}
    for label in sorted(labels, key=lambda label: -label.rows):
        earlier = merged.get(key := label_key(label.text))
        merged[key] = replace(earlier, rows=earlier.rows + label.rows) if earlier else label
    found = sorted(merged.values(), key=lambda label: (-label.rows, label.place.line))
    if len(found) > (2 if roles.positive is None else MAX_CLASSES):
        listed = ", ".join(repr(label.text) for label in found[:_LISTED_VALUES])
        more = ", ..." if len(found) > _LISTED_VALUES else ""
        raise InputError(
            f"the target {roles.target!r} must have two values, but {found[2].text!r} is a third: "
            f"it has {listed}{more}. Correct this, choose another column with --target, or set "
            f"one of up to {MAX_CLASSES:,} values against the rest with --positive",
            found[2].place,
        )
    return found


def order_labels(labels: list[Label], roles: Roles, source: str) -> tuple[str, str]:
    """The negative label and the positive: by default yes, the greater number or the later word."""
    if len(labels) < 2:
        held = f"only the value {labels[0].text!r}" if labels else "no values"
        place = labels[0].place if labels else Position(source)
        raise InputError(f"the target {roles.target!r} has {held}; it needs two", place)
    texts = [label.text for label in labels]
    if roles.positive is None:
        negative, positive = sorted(texts, key=_rank)
        return negative, positive
    others = [text for text in texts if label_key(text) != label_key(roles.positive)]
    if len(others) == len(texts):
        listed = " and ".join(map(repr, texts[:_LISTED_VALUES]))
        cause = f"--positive {roles.positive!r} is not a value of the target {roles.target!r}"
        raise InputError(f"{cause}, which has {listed}")
    (positive,) = set(texts) - set(others)
    return others[0] if len(others) == 1 else f"not {positive}", positive


def _rank(label: str) -> tuple[bool, float | str]:
    """Numbers and truth words come before other words."""
    number = as_number(label)
    return (True, label.casefold()) if number is None else (False, number)


def is_positive(target: Categories, positive: str) -> NDArray[np.bool_]:
    return target.among(text for text in target.levels if label_key(text) == label_key(positive))
