"""Decision diagrams too large for Python's lists: held in arrays, and read by compiled loops."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, overload

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray
from oxidd.bdd import BDDFunction

from rocheck.base.compiled import compiled
from rocheck.base.files import scratch_file
from rocheck.boolean.circuits import loops

Row = tuple[int, int, int]

_BLOCK_ROWS = 1 << 16

for _helper in loops.HELPERS:
    register_jitable(_helper)

fast: Callable[[Callable[..., Any]], Callable[..., Any]] = cache(compiled)
"""One of the loops, compiled."""


class LargeDiagram(Sequence[Row]):
    """An array of rows that reads like a list of them."""

    def __init__(self, rows: NDArray[np.int32]) -> None:
        self.rows = rows

    def __len__(self) -> int:
        return len(self.rows)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> LargeDiagram: ...
    def __getitem__(self, index: int | slice) -> Row | LargeDiagram:
        if isinstance(index, slice):
            return LargeDiagram(self.rows[index])
        variable, low, high = self.rows[index].tolist()
        return variable, low, high

    def __iter__(self) -> Iterator[Row]:
        for start in range(0, len(self), _BLOCK_ROWS):
            yield from zip(*self.rows[start : start + _BLOCK_ROWS].T.tolist(), strict=True)


def exported(function: BDDFunction, *, negated: bool) -> tuple[LargeDiagram, list[int]]:
    """A function's table over the levels that it depends on, and those levels.

    oxidd hands over many nodes at once only as a file, in the DDDMP format. That lists the two
    terminals first, and then each node after its branches, as: number, variable, high, low.
    """
    with scratch_file() as path:
        function.manager.export_dddmp(path, [function], ascii=True)
        with path.open() as file:
            header = [line.split() for line in iter(file.readline, ".nodes\n")]
            terminals = [file.readline().split()[1] == "T" for _ in range(2)]
            nodes = np.loadtxt(file, np.int32, comments=".", ndmin=2)
    rows = np.empty((len(nodes) + 2, 3), np.int32)
    rows[:2] = (-1, 0, 0), (-1, 1, 1)
    rows[2:] = nodes[:, [1, 3, 2]] - np.array([0, 1, 1], np.int32)  # the file counts from 1
    if terminals[0] != negated:
        branches = rows[2:, 1:]
        branches[branches < 2] ^= 1
    levels = next(words[1:] for words in header if words[0] == ".ids")
    return LargeDiagram(rows), list(map(int, levels))
