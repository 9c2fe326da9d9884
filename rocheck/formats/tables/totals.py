"""A last row that sums up the others, as spreadsheets often have."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from rocheck.formats.tables.chunk import Chunk
from rocheck.learn.data.cells import as_strings, spelt, tidy
from rocheck.learn.data.numerals import numeral

_TITLE = re.compile(
    r"((grand|overall) )?(totals?|totale|totaal|sums?|summe|summa|suma|gesamt\w*|insgesamt)\W*",
    re.IGNORECASE,
)


def without_totals(chunk: Chunk, *, is_whole_file: bool) -> Chunk:
    """A file's last chunk, less its last row if that is one of totals."""
    if not _ends_in_totals(chunk, is_whole_file):
        return chunk
    cells = {name: column[:-1] for name, column in chunk.cells.items()}
    return replace(chunk, cells=cells, lines=chunk.lines[:-1], totals=chunk.place(-1))


def _ends_in_totals(chunk: Chunk, is_whole_file: bool) -> bool:
    """A title such as Total and one sum make a row of totals, and so do two sums alone."""
    last = {name: tidy(as_strings(column[-1:])[0]) for name, column in chunk.cells.items()}
    filled = {name: text for name, text in last.items() if text}
    titles = [name for name, text in filled.items() if _TITLE.fullmatch(text)]
    if titles and spelt(chunk.raw(titles[0])).among([last[titles[0]]]).sum() == 1:
        return any(_is_sum(chunk, name, is_whole_file) for name in filled)
    if not is_whole_file or len(chunk.lines) < 10 or len(filled) < 2:
        return False
    return all(numeral(filled[name]) and _is_sum(chunk, name, True) for name in filled)


def _is_sum(chunk: Chunk, name: str, is_whole_file: bool) -> bool:
    """Whether a column's last cell is the sum of the others, or could be with earlier chunks."""
    words = spelt(chunk.raw(name))
    if words.codes[-1] < 0 or not numeral(words.levels[words.codes[-1]]):
        return False
    numerals = [*map(numeral, words.levels), None]
    for mark in ".,":
        values = np.array([float(each.plain(mark)) if each else 0 for each in numerals])
        others, total = values[words.codes[:-1]], values[words.codes[-1]]
        with np.errstate(all="ignore"):
            if not is_whole_file and total >= others.sum():
                return True
            if np.count_nonzero(others) > 1 and np.isclose(total, others.sum(), 1e-3, 0):
                return True
    return False
