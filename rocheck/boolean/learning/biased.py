"""The low-degree learner under any product distribution, at the degree that the sample can bear."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.boolean.learning.heavy.oracle import signs
from rocheck.boolean.learning.low_degree import evaluate_expansion, low_degree

_MOST_SETS = 2_000
_Expansion = dict[frozenset[int], float]


@dataclass(frozen=True)
class Polynomial:
    """An estimate of Pr[label = 1], by the parity coefficients of the label as +1 or -1."""

    degree: int
    coefficients: _Expansion

    def __call__(self, rows: NDArray[Any]) -> NDArray[np.float64]:
        """The estimate on each row of 0s and 1s, within [0, 1]."""
        return np.clip((1 - evaluate_expansion(self.coefficients, signs(rows))) / 2, 0, 1)


def fit_low_degree(rows: NDArray[Any], labels: NDArray[Any], p: Sequence[float]) -> Polynomial:
    """Learn from rows of 0s and 1s whose columns are independent, with the means `p`.

    Parities are orthonormal only under the uniform distribution, so each sign is standardised.
    The degree is the one with the least estimated squared error.
    """
    counts = accumulate(comb(len(p), size) for size in range(len(p) + 1))
    highest = sum(total <= _MOST_SETS for total in counts) - 1
    means = [1 - 2 * chance for chance in p]
    scales = [(4 * chance * (1 - chance)) ** -0.5 if 0 < chance < 1 else 0 for chance in p]
    found = low_degree(signs(rows), signs(labels), highest)
    for i, (mean, scale) in enumerate(zip(means, scales, strict=True)):
        found |= {s: (found[s] - mean * found[s - {i}]) * scale for s in found if i in s}
    # A coefficient's square overstates its worth by its variance, and its noise costs that again.
    worth = np.bincount(list(map(len, found)), [c**2 - 2 / len(rows) for c in found.values()])
    degree = int(worth.cumsum().argmax())
    kept = {members: value for members, value in found.items() if len(members) <= degree}
    for i, (mean, scale) in enumerate(zip(means, scales, strict=True)):
        for members in [members for members in kept if i in members]:
            kept[members] *= scale
            kept[members - {i}] -= mean * kept[members]
    return Polynomial(degree, kept)
