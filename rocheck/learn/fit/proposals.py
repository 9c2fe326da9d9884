"""Cheap estimates of which changes to a tree are worth a full fit."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Floats
from rocheck.learn.fit import passes
from rocheck.learn.fit.passes import BLOCK, UNIT, Singles
from rocheck.learn.fit.rows import Rows, View
from rocheck.learn.fit.scoring import arguments, lefts_of, outputs
from rocheck.learn.fit.tree import Tree, joined, leaf, planted

_PAIR_TESTS, _PAIR_ROWS = 192, 20_000
_TALLY_CELLS = 1 << 22


@dataclass(frozen=True, eq=False)
class Places:
    """What a branch would gain beside each node of a tree, and with which slopes."""

    gains: Floats
    on: Floats
    off: Floats


def centred(branch: Floats, view: View) -> tuple[float, Singles]:
    """A branch's mean, and its values less that."""
    if len(branch) == 1:
        literal = int(branch[0, 0])
        values = view.of(literal >> 1)
        values = 1 - values if literal & 1 else values
    else:
        values = outputs(planted(branch).nodes, view)
    mean = float((values * view.weights).sum()) / view.total
    return mean, values - np.float32(mean)


def places(tree: Tree, newcomer: Singles, view: View) -> Places:
    """Score a centred branch beside every node, with two slopes that may not differ in sign."""
    sums = np.zeros((tree.root + 1, 5))
    scratch = np.empty_like(newcomer)
    passes.probe(
        *arguments(tree.nodes, lefts_of(tree.nodes), view.softened), newcomer, sums, scratch
    )
    by_on, by_off, on_on, off_off, on_off = sums.T
    on_on, off_off = on_on * 1.001 + 1, off_off * 1.001 + 1
    determinant = on_on * off_off - on_off**2
    on = (off_off * by_on - on_off * by_off) / determinant
    off = (on_on * by_off - on_off * by_on) / determinant
    torn, keep_on = on * off < 0, by_on**2 * off_off > by_off**2 * on_on
    on = np.where(torn, keep_on * by_on / on_on, on)
    off = np.where(torn, ~keep_on * by_off / off_off, off)
    return Places((on * by_on + off * by_off) / 2, on, off)


def prospects(tree: Tree, rows: Rows) -> tuple[Floats, Floats]:
    """What each test would gain at its best place, and each literal in the place of each leaf."""
    view = rows.view(tree.tests, merge=False)
    leaves = np.flatnonzero(np.array(tree.literals) >= 0)
    rows.budget.spent += len(tree.nodes) * (1.5e-10 * rows.codes.size + 1.5e-7 * len(rows.tests))
    width = -(-4 * (tree.root + 1) // 32) * 32  # whole vectors, which leave no slow remainder
    sizes = np.array([table.shape[1] for table in rows.tables])
    step = max(1, _TALLY_CELLS // (width * int(sizes.max())))
    found = []
    for first in range(0, len(sizes), step):
        part = slice(first, first + step)
        offsets = np.append(0, sizes[part].cumsum())
        bins = np.zeros((offsets[-1] + 2, width), np.float32)
        terms = np.zeros((BLOCK, width), np.float32)
        start = arguments(tree.nodes, lefts_of(tree.nodes), view.softened)
        passes.tally(*start, rows.codes[part], offsets, terms, np.empty(BLOCK, np.int64), bins)
        bins = bins[:, : 4 * (tree.root + 1)]
        bins[offsets[:-1]] = bins[-1] - np.add.reduceat(bins[:-2], offsets[:-1])
        blocks = list(zip(rows.tables[part], np.split(bins, offsets[1:]), strict=False))
        linear = np.concatenate([table @ block for table, block in blocks])
        square = np.concatenate([table**2 @ block for table, block in blocks])
        shape = (-1, tree.root + 1, 2, 2)
        linear, square, total = (sums.reshape(shape) for sums in (linear, square, bins[-1]))
        found.append(_gains(linear, square, total, leaves))
    additions, swaps = map(np.concatenate, zip(*found, strict=True))
    return additions, swaps.reshape(-1, len(leaves))


def _gains(
    linear: Singles, square: Singles, total: Singles, leaves: NDArray[Any]
) -> tuple[Floats, Floats]:
    """The sums are by test, node, (gradient, information) and (node on, node off)."""
    mean = linear[:, :, 1].sum(2, keepdims=True) / (total[:, :, 1].sum(2, keepdims=True) + 1e-9)
    slope = linear[:, :, 0] - mean * total[:, :, 0]
    curve = square[:, :, 1] - 2 * mean * linear[:, :, 1] + mean**2 * total[:, :, 1]
    signed = slope * np.abs(slope) / (2 * np.maximum(curve, 1e-5 * total[:, :, 1]) + 2)
    additions = np.maximum(np.abs(signed.sum(2)), np.abs(signed).max(2)).max(1)

    linear, square, total = linear[:, leaves], square[:, leaves], total[:, leaves]
    where_true = linear[:, :, 0] * (-1, 1) - square[:, :, 1] / 2
    where_false = (total - linear)[:, :, 0] * (-1, 1)
    where_false -= (total - 2 * linear + square)[:, :, 1] / 2
    plain = where_false[..., 0] + where_true[..., 1]
    opposite = where_true[..., 0] + where_false[..., 1]
    return additions, np.stack((plain, opposite), axis=1)


def single_gains(rows: Rows) -> tuple[Floats, Floats]:
    """What each test gains over a constant, and the rates of positives where it is 0 and 1."""
    true = np.concatenate(
        [
            table @ np.array([np.bincount(codes, side, table.shape[1]) for side in rows.counts]).T
            for codes, table in zip(rows.codes, rows.tables, strict=True)
        ]
    ).T
    totals = rows.counts.sum(axis=1, keepdims=True)
    sides = np.array([totals - true, true]).clip(0)
    return _split_gains(true, totals), ((sides[:, 1] + 0.1) / (sides.sum(axis=1) + 0.2)).T


def strong_pairs(rows: Rows, singles: Floats) -> list[Floats]:
    """ANDs of two literals that tell far more together than apart, as the paper's T_ij shows.

    Adding one test at a time misses these, since each may be uncorrelated with the label.
    """
    tests = np.argsort(-singles, kind="stable")[:_PAIR_TESTS]
    cumulative = rows.counts.sum(axis=0).cumsum()
    size = int(min(cumulative[-1], _PAIR_ROWS))
    marks = (np.arange(size) + 0.5) * cumulative[-1] / size
    labels, chosen = np.divmod(np.searchsorted(rows.counts.cumsum(), marks), len(rows))
    table = np.array([rows.values(test, chosen) > UNIT // 2 for test in tests], np.float32)
    sides = np.hsplit(table, [int((labels == 0).sum())])  # the negative rows come first
    both = np.array([side @ side.T for side in sides], np.float64)
    one = both.diagonal(axis1=1, axis2=2)[:, :, None]
    totals = np.array([side.shape[1] for side in sides], np.float64)[:, None, None]
    other = one.transpose(0, 2, 1)
    cells = (both, one - both, other - both, totals - one - other + both)
    gains = np.array([_split_gains(cell, totals) for cell in cells])
    alone = _split_gains(one, totals)
    extra = np.tril(gains.max(axis=0) - 2 * (alone + alone.T), -1)
    best = np.argsort(-extra, axis=None, kind="stable")[:8]
    pairs = []
    for i, j in zip(*np.unravel_index(best, extra.shape), strict=True):
        if extra[i, j] > 2 * np.log(len(tests) + 1):
            for cell in np.argsort(-gains[:, i, j], kind="stable")[:2]:
                inputs = leaf(2 * tests[i] + cell // 2), leaf(2 * tests[j] + cell % 2)
                pairs.append(joined(*inputs, 0.0, 0.0))
    return pairs


def likelihood_of_constant(counts: Floats) -> Floats:
    """The log-likelihood of the best constant, for negatives and positives on the first axis."""
    counts = counts.clip(1e-300)
    result: Floats = (counts * np.log(counts / counts.sum(axis=0))).sum(axis=0)
    return result


def _split_gains(part: Floats, whole: Floats) -> Floats:
    apart = likelihood_of_constant(part) + likelihood_of_constant(whole - part)
    return apart - likelihood_of_constant(whole)
