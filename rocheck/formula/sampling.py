"""Labelled examples of a formula, drawn a block of rows at a time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import LimitError
from rocheck.formula.limits import MAX_ROWS
from rocheck.formula.tree import Formula, evaluate

Bits = NDArray[np.bool_]
_BLOCK_CELLS = 1 << 23
_BLOCK_ROWS = 1 << 15


def draw_points(
    p: Mapping[str, Fraction], rows: int, random: np.random.Generator
) -> Iterator[Bits]:
    """Blocks of shape (variables, rows) from the product distribution, `rows` columns in all."""
    if rows > MAX_ROWS:
        raise LimitError(f"a sample may have up to {MAX_ROWS:,} rows")
    chances = [float(chance) for chance in p.values()]
    step = min(_BLOCK_ROWS, 1 + _BLOCK_CELLS // (1 + len(chances)))
    for start in range(0, rows, step):
        points = np.empty((len(chances), min(step, rows - start)), bool)
        for column, chance in zip(points, chances, strict=True):
            np.less(random.random(len(column)), chance, out=column)
        yield points


def draw_blocks(
    formula: Formula, p: Mapping[str, Fraction], rows: int, *, seed: int = 0
) -> Iterator[tuple[Bits, Bits]]:
    """Blocks of rows with their labels. The columns are the keys of `p`, in their order."""
    random = np.random.default_rng(seed)
    for points in draw_points(p, rows, random):
        chances = evaluate(formula, dict(zip(p, points, strict=True)), float)
        yield points.T, random.random(points.shape[1]) < chances


def draw_rows(
    formula: Formula, p: Mapping[str, Fraction], rows: int, *, seed: int = 0
) -> tuple[Bits, Bits]:
    """The same rows and labels, one or more, as two whole arrays."""
    tables, labels = zip(*draw_blocks(formula, p, rows, seed=seed), strict=True)
    return np.concatenate(tables), np.concatenate(labels)
