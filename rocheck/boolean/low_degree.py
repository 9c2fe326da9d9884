"""The low-degree learner of Linial, Mansour and Nisan, from uniformly random examples."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import accumulate, chain, combinations
from math import comb

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rocheck.base.errors import InputError, LimitError
from rocheck.boolean.arguments import natural, real_array, require_finite, sign_rows
from rocheck.boolean.limits import MAX_COEFFICIENTS
from rocheck.boolean.parities import expansion

_BLOCK_CELLS = 1 << 21


def low_degree(X: ArrayLike, y: ArrayLike, degree: int) -> dict[frozenset[int], float]:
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
    if any(total > MAX_COEFFICIENTS for total in accumulate(comb(n, k) for k in range(degree + 1))):
        raise LimitError(
            f"{n:,} columns have more than {MAX_COEFFICIENTS:,} sets of size up to {degree}; "
            "lower the degree"
        )
    sets = chain.from_iterable(combinations(range(n), size) for size in range(degree + 1))
    sums = np.concatenate([_sums(minus, labels, size) for size in range(degree + 1)])
    return dict(zip(map(frozenset, sets), (sums / rows).tolist(), strict=True))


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
        return weights.sum(keepdims=True)
    if size == 1:
        return signs @ weights
    if size == 2:
        return ((signs * weights) @ signs.T)[np.triu_indices(len(signs), 1)]
    firsts = range(len(signs) - size + 1)
    return np.concatenate(
        [_block_sums(signs[i + 1 :], weights * signs[i], size - 1) for i in firsts]
    )
