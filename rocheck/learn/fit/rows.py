"""The training rows as the search reads them: coded, merged where equal, and shuffled."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import inf, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Floats, Test
from rocheck.learn.fit.binning import Binned
from rocheck.learn.fit.limits import Bounds
from rocheck.learn.fit.passes import BLOCK, UNIT, Integers, Shorts, Singles

_SURELY_DISTINCT = 64
"""Merging gains little once the tests have this many combinations for each row."""


@dataclass
class Budget:
    """Counts work rather than time, so that a busy machine finds the same formula."""

    spent: float = 0.0
    """Roughly in seconds."""
    limit: float = inf

    @property
    def exhausted(self) -> bool:
        return self.spent >= self.limit

    def allow(self, work: float) -> None:
        self.limit = self.spent + work


@dataclass(frozen=True, eq=False)
class View:
    """The values of a few tests, on rows that are merged where those agree."""

    slots: Integers
    values: Shorts
    counts: Singles
    floor: float
    """How near to 0 or 1 a probability may come in the likelihood."""
    budget: Budget
    mix: bool

    @cached_property
    def weights(self) -> Singles:
        weights: Singles = self.counts.sum(axis=1)
        return weights

    def of(self, test: int, blocks: slice = slice(None)) -> Singles:
        return self.values[blocks, self.slots[test]] * np.float32(1 / UNIT)

    @cached_property
    def scratch(self) -> Singles:
        """Room for a pass over any tree on these tests."""
        size = 3 * (2 * self.values.shape[1] + 1) * BLOCK
        room = np.empty(size + 16, np.float32)
        return room[-room.ctypes.data % 64 // 4 :][:size]  # from the start of a cache line

    @cached_property
    def softened(self) -> View:
        """The view for scoring proposals, where one surprising row may not outweigh all others."""
        rarer = float(self.counts.sum(axis=(0, 2)).min()) / self.total
        return replace(self, floor=max(self.floor, 0.01 * rarer))

    @cached_property
    def total(self) -> float:
        return float(self.weights.sum(dtype=np.float64))


@dataclass(frozen=True, eq=False)
class Rows:
    codes: NDArray[np.uint8]
    """(columns, rows), padded with rows of no weight to whole blocks."""
    counts: Floats
    """(2, rows): the weight of each row's negative and of its positive labels."""
    tables: list[Singles]
    """For each column, the value of each of its tests in each of its bins."""
    tests: list[Test]
    costs: Floats
    seed: int
    budget: Budget
    bounds: Bounds

    def __len__(self) -> int:
        return int(self.codes.shape[1])

    @cached_property
    def homes(self) -> Integers:
        """The column of each test."""
        return np.repeat(np.arange(len(self.tables)), [len(table) for table in self.tables])

    @cached_property
    def lookups(self) -> list[Shorts]:
        """The value of each test in each bin of its column."""
        return [row for table in self.tables for row in (table * UNIT).round().astype(np.uint16)]

    @cached_property
    def _levels(self) -> Callable[[int], Integers]:
        """For a test, the rank of its value in each bin."""
        lookups = self.lookups
        return cache(lambda test: np.unique(lookups[test], return_inverse=True)[1])

    def sample(self, size: int) -> Rows:
        """At most `size` random rows. A rare label gets more than its share, to show its rule."""
        if size >= len(self):
            return self
        rare = self.counts[self.counts.sum(axis=1).argmin()] > 0
        favoured = rare & (rare.cumsum() <= size // 10)
        chosen = np.sort(np.argsort(~favoured, kind="stable")[: size + -size % BLOCK])
        if favoured[size:].any():  # they lie late in the order, whose start must stand for all
            chosen = np.random.default_rng(self.seed).permutation(chosen)
        return replace(self, codes=self.codes.take(chosen, axis=1), counts=self.counts[:, chosen])

    def values(self, test: int, chosen: NDArray[Any] | slice = slice(None)) -> Shorts:
        values: Shorts = self.lookups[test].take(self.codes[self.homes[test]][chosen])
        return values

    def view(self, tests: Iterable[int], *, merge: bool = True) -> View:
        tests = sorted(set(tests))
        levels = [self._levels(test) for test in tests]
        combinations = prod(int(level.max()) + 1 for level in levels)
        chosen: NDArray[Any] | slice = slice(None)
        counts = self.counts
        if merge and combinations < len(self) * _SURELY_DISTINCT:
            codes = (self.codes[self.homes[test]] for test in tests)
            chosen, counts = _merged(codes, levels, counts, self.seed)
        self.budget.spent += 3e-9 * len(self) * (len(tests) + 10)
        blocks = counts.shape[1] // BLOCK
        slots = np.zeros(len(self.tests), np.int64)
        slots[tests] = np.arange(len(tests))
        values = np.empty((blocks, len(tests), BLOCK), np.uint16)
        for slot, test in enumerate(tests):
            values[:, slot] = self.values(test, chosen).reshape(blocks, BLOCK)
        by_block = counts.reshape(2, blocks, BLOCK).transpose(1, 0, 2)
        floor = float(np.clip(0.1 / counts.sum(), 5e-7, 1e-3))
        singles = np.ascontiguousarray(by_block, np.float32)
        return View(slots, values, singles, floor, self.budget, self.bounds.mix)


def merged_rows(columns: Sequence[Binned], counts: Floats, seed: int, bounds: Bounds) -> Rows:
    """The distinct rows of columns that each offer a test, in an order that the seed alone sets."""
    levels = [np.arange(column.values.shape[1]) for column in columns]
    chosen, counts = _merged((column.codes for column in columns), levels, counts, seed)
    codes = np.empty((len(columns), len(chosen)), np.uint8)
    for place, column in enumerate(columns):
        codes[place] = column.codes.take(chosen)
    tests = [test for column in columns for test in column.tests]
    costs = np.array([cost for column in columns for cost in column.costs])
    tables = [column.values for column in columns]
    return Rows(codes, counts, tables, tests, costs, seed, Budget(), bounds)


def _merged(
    codes: Iterable[NDArray[np.uint8]], levels: Sequence[NDArray[Any]], counts: Floats, seed: int
) -> tuple[Integers, Floats]:
    """One row for each combination of levels, and its counts, in the order of a random hash."""
    random = np.random.default_rng(seed)
    keys = np.zeros(counts.shape[1], np.uint64)
    for column, level in zip(codes, levels, strict=True):
        keys += random.integers(0, 1 << 64, 256, np.uint64)[level].take(column)
    distinct, groups = np.unique(keys, return_inverse=True)
    size = -(-len(distinct) // BLOCK) * BLOCK
    chosen = np.zeros(size, np.int64)
    chosen[groups] = np.arange(len(groups))
    return chosen, np.array([np.bincount(groups, weights, size) for weights in counts])
