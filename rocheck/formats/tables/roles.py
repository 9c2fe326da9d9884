"""Which column is the target and which the weight, and what each may hold."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError, Position
from rocheck.formats.tables.cells import Notation, as_categories, as_strings, meaning, spelling
from rocheck.formats.tables.chunk import Chunk
from rocheck.formats.tables.limits import MAX_WEIGHT
from rocheck.learn.data.columns import Categories, Numbers, as_number

_LISTED_VALUES = 5


@dataclass(frozen=True)
class Roles:
    """How to read a table. The target is by default the last column with no other role."""

    target: str | None = None
    weight: str | None = None
    ignore: tuple[str, ...] = ()
    positive: str | None = None
    skip_unlabelled: bool = False
    notation: Notation | None = None

    def resolved(self, chunk: Chunk) -> Roles:
        """The same roles under this table's own names."""
        weight = None if self.weight is None else chunk.find(self.weight)
        lists = ([text] if text in chunk.cells else text.split(",") for text in self.ignore)
        ignore = tuple(chunk.find(name) for names in lists for name in names)
        free = [name for name in chunk.cells if name not in (weight, *ignore)]
        if len(free) < 2:
            raise InputError("the table needs a target and at least one more column", chunk.header)
        target = free[-1] if self.target is None else chunk.find(self.target)
        if target not in free:
            raise InputError(f"the target {target!r} cannot be the weight or be ignored")
        return replace(self, target=target, weight=weight, ignore=ignore)


@dataclass(frozen=True)
class Label:
    """One value of the target, how many rows have it, and the first of them."""

    text: str
    rows: int
    place: Position


def label_key(text: str) -> float | str:
    """What the spellings of one label share. Letter case does not tell labels apart."""
    return meaning(text.casefold())


def read_target(chunk: Chunk, roles: Roles) -> Categories:
    assert roles.target is not None
    target = as_categories(chunk.column(roles.target))
    if not roles.skip_unlabelled and (missing := target.missing()).any():
        raise InputError(
            f"this row has no value of the target {roles.target!r}; "
            "give it one, or leave such rows out with --skip-unlabelled",
            chunk.place(int(missing.argmax())),
        )
    return target


def read_weights(chunk: Chunk, name: str) -> NDArray[np.float64]:
    column = chunk.column(name)
    if isinstance(column, Numbers):
        weights = column.values.astype(np.float64)
    else:
        weights = np.array([*map(as_number, column.levels), None], np.float64)[column.codes]
    if (bad := ~((weights >= 0) & (weights <= MAX_WEIGHT))).any():
        cell = as_strings(chunk.cells[chunk.find(name)])[row := int(bad.argmax())]
        cause = f"the weight {name!r} is {cell!r}, not a number from 0 to {MAX_WEIGHT:g}"
        raise InputError(cause, chunk.place(row))
    return weights


def labels_in(chunk: Chunk, target: Categories) -> list[Label]:
    codes, firsts, counts = np.unique(target.codes, return_index=True, return_counts=True)
    return [
        Label(target.levels[code], int(rows), chunk.place(first))
        for code, first, rows in zip(codes, firsts, counts, strict=True)
        if code >= 0
    ]


def merge_labels(labels: Iterable[Label], target: str | None) -> list[Label]:
    """Each value once. A third is an error at the rarest, which is most likely the mistake."""
    merged: dict[float | str, Label] = {}
    for label in labels:
        earlier = merged.get(key := label_key(label.text))
        merged[key] = replace(earlier, rows=earlier.rows + label.rows) if earlier else label
    found = sorted(merged.values(), key=lambda label: (-label.rows, label.place.line))
    if len(found) > 2:
        listed = ", ".join(repr(label.text) for label in found[:_LISTED_VALUES])
        raise InputError(
            f"the target {target!r} must have two values, but {found[2].text!r} is a third: it has "
            f"{listed}{', ...' * (len(found) > _LISTED_VALUES)}. Correct this, or choose another "
            "column with --target",
            found[2].place,
        )
    return found


def order_labels(labels: list[Label], roles: Roles, source: str) -> tuple[str, str]:
    """The negative label and the positive: by default yes, the greater number or the later word."""
    if len(labels) < 2:
        held = f"only the value {labels[0].text!r}" if labels else "no values"
        place = labels[0].place if labels else Position(source)
        raise InputError(f"the target {roles.target!r} has {held}; it needs two", place)
    keys = [label_key(label.text) for label in labels]
    if roles.positive is None:
        second = max((0, 1), key=lambda at: (isinstance(keys[at], str), keys[at]))
    elif (key := label_key(spelling(roles.positive, Notation(".,")) or "")) in keys:
        second = keys.index(key)
    else:
        raise InputError(
            f"--positive {roles.positive!r} is not a value of the target {roles.target!r}, "
            f"which has {labels[0].text!r} and {labels[1].text!r}"
        )
    return labels[1 - second].text, labels[second].text


def is_positive(target: Categories, positive: str) -> NDArray[np.bool_]:
    matches = [label_key(level) == label_key(positive) for level in target.levels]
    return np.array([*matches, False], np.bool_).take(target.codes)
