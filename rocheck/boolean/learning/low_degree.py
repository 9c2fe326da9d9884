"""The low-degree learner of Linial, Mansour and Nisan, from uniformly random examples."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, chain, combinations, takewhile
from math import comb

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rocheck.base.bits import pack_columns
from rocheck.base.errors import InputError, LimitError
from rocheck.base.executor import core_count
from rocheck.boolean.fourier.arguments import natural, real_array, require_finite, sign_rows
from rocheck.boolean.fourier.parities import Coefficients, Subset, expansion
from rocheck.boolean.limits import MAX_COEFFICIENTS

_BLOCK_CELLS = 1 << 21
_COMPILED_FROM = 1e9  # rows times sets, from which loading numba soon pays


def low_degree(X: ArrayLike, y: ArrayLike, degree: int) -> Coefficients:
    """Estimate the coefficient of every set of at most `degree` columns, as a mean over the rows.

    >>> low_degree([[1], [-1]], [1, 0], 1)
    {frozenset(): 0.5, frozenset({0}): 0.5}
    """
    minus = sign_rows(X, "X")
    labels = real_array(y, "y")
    rows, n = minus.shape
    degree = min(natural(degree, "degree"), n)
    if labels.shape != (rows,):
        raise InputError(f"X has {rows:,} rows, but y has shape {labels.shape}")
    if rows == 0:
        raise InputError("X has no rows")
    require_finite(labels, "y")
    counts = accumulate(comb(n, size) for size in range(degree + 1))
    totals = list(takewhile(lambda total: total <= MAX_COEFFICIENTS, counts))
    if len(totals) <= degree:
        raise LimitError(
            f"{n:,} columns have more than {MAX_COEFFICIENTS:,} sets of size up to {degree}; "
            "lower the degree"
        )
    subsets = (combinations(range(n), size) for size in range(degree + 1))
    sets = map(frozenset, chain.from_iterable(subsets))
    low, high = float(labels.min()), float(labels.max())
    if (
        degree
        and rows * totals[-1] >= _COMPILED_FROM
        and np.all((labels == low) | (labels == high))
    ):
        return _by_popcount(minus, labels == low, (low, high), sets, degree)
    sums = np.concatenate([_sums(minus, labels, size) for size in range(degree + 1)])
    return dict(zip(sets, (sums / rows).tolist(), strict=True))


def evaluate_expansion(
    coefficients: Mapping[frozenset[int], float], X: ArrayLike
) -> NDArray[np.float64]:
    """The sum of each coefficient times its parity, on each row. The learner predicts its sign.

    >>> evaluate_expansion({frozenset(): 0.5, frozenset({0, 1}): 0.25}, [[1, 1], [1, -1]]).tolist()
    [0.75, 0.25]
    """
    minus = sign_rows(X, "X")
    n = minus.shape[1]
    if stray := [i for members in coefficients for i in members if not 0 <= i < n]:
        raise InputError(f"the coefficients mention column {stray[0]}, but X has {n} columns")
    return expansion(minus, np.array(list(coefficients.values()), np.float64), list(coefficients))


def _by_popcount(
    minus: NDArray[np.bool_],
    is_low: NDArray[np.bool_],
    levels: tuple[float, float],
    sets: Iterable[Subset],
    degree: int,
) -> Coefficients:
    """The estimates for labels of two values, which are a constant plus a multiple of a sign."""
    from rocheck.boolean.learning.popcounts import start_counting

    rows = len(minus)
    middle, half = (levels[0] + levels[1]) / 2, (levels[1] - levels[0]) / 2
    columns, (sign,) = pack_columns(minus), pack_columns(is_low[:, None])
    terms = [(half, sign), (middle, sign & 0)]
    with ThreadPoolExecutor(core_count()) as pool:
        counts = [(w, start_counting(pool, columns, label, degree)) for w, label in terms if w]
        keys = list(sets)  # while the threads count
        means = np.zeros(len(keys))
        for weight, finish in counts:
            means += weight * ((rows - 2 * finish()) / rows)
    return dict(zip(keys, means.tolist(), strict=True))


def _sums(minus: NDArray[np.bool_], labels: NDArray[np.float64], size: int) -> NDArray[np.float64]:
    """The sum of label times parity for each set of one size, in the order of `combinations`."""
    rows, n = minus.shape
    total = np.zeros(comb(n, size))
    step = max(1, _BLOCK_CELLS // max(n, 1))
    for start in range(0, rows, step):
        signs = 1.0 - 2.0 * minus[start : start + step].T
        total += _block_sums(signs, labels[start : start + step].astype(np.float64), size)
    return total


def _block_sums(
    signs: NDArray[np.float64], weights: NDArray[np.float64], size: int
) -> NDArray[np.float64]:
    if size == 0:
        return np.array([weights.sum()], np.float64)
    if size == 1:
        singles: NDArray[np.float64] = signs @ weights
        return singles
    if size == 2:
        pairs: NDArray[np.float64] = (signs * weights) @ signs.T
        return pairs[np.arange(len(signs))[:, None] < np.arange(len(signs))]
    firsts = range(len(signs) - size + 1)
    return np.concatenate(
        [_block_sums(signs[i + 1 :], weights * signs[i], size - 1) for i in firsts]
    )
