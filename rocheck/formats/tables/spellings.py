"""One category however its letters are cased, as Oslo, OSLO and oslo are one city."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from rocheck.formats.tables.cells import tidy
from rocheck.formats.tables.chunk import Chunk
from rocheck.learn.data.columns import Categories, Column
from rocheck.learn.model import Model

_LONGEST_CODE = 2  # in a code such as Aa or mW, the case is the meaning


def commonest_spellings(column: Column) -> Column:
    """The column with each category spelt as most of its rows spell it."""
    if not isinstance(column, Categories):
        return column
    if len(set(map(_key, column.levels))) == len(column.levels):
        return column
    rows = np.bincount(column.codes[column.codes >= 0], minlength=len(column.levels))
    return _respelt(column, (column.levels[code] for code in np.argsort(rows, kind="stable")))


def columns_for(model: Model, chunk: Chunk) -> dict[str, Column]:
    """The columns that a model reads, with their categories spelt as its tests spell them."""
    columns = {name: chunk.column(name) for name in model.columns}
    for name, column in columns.items():
        if isinstance(column, Categories):
            operands = [test.operand for test in model.tests.values() if test.column == name]
            known = [operand for operand in operands if isinstance(operand, str)]
            columns[name] = _respelt(column, known, kept=frozenset(known))
    return columns


def _key(text: str) -> str:
    text = tidy(text)
    return text if len(text) <= _LONGEST_CODE else text.casefold()


def _respelt(
    column: Categories, spellings: Iterable[str], kept: frozenset[str] = frozenset()
) -> Categories:
    """Each level but those `kept` as the last of the spellings that is like it, if any is."""
    chosen = {_key(text): text for text in spellings}
    texts = [text if text in kept else chosen.get(_key(text), text) for text in column.levels]
    code_of = {text: code for code, text in enumerate(sorted(set(texts)))}
    codes = np.array([*map(code_of.get, texts), -1], column.codes.dtype)
    return Categories(codes.take(column.codes), tuple(code_of))
