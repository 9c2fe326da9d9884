"""Fixing some of a function's variables."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rocheck.base.errors import InputError
from rocheck.boolean.fourier.arguments import natural, proportion, truth_table


def restrict(values: ArrayLike, fixed: Mapping[int, int]) -> NDArray[Any]:
    """The table of the function of the other variables, in order, once these are +1 or -1.

    >>> restrict([1, 2, 3, 4], {0: -1}).tolist()
    [2, 4]
    """
    table, n = truth_table(values)
    picks: list[int | slice] = [slice(None)] * n
    for variable, sign in fixed.items():
        if natural(variable, "a variable") >= n:
            raise InputError(f"there is no variable {variable} among {n}, which count from 0")
        if isinstance(sign, bool) or sign not in (1, -1):
            raise InputError(f"variable {variable} must be fixed to +1 or -1, not {sign!r}")
        picks[n - 1 - variable] = int(sign == -1)
    restricted: NDArray[Any] = table.reshape((2,) * n)[tuple(picks)].flatten()
    return restricted


def random_restriction(n: int, p: float, *, seed: int = 0) -> dict[int, int]:
    """A draw from R_p: each variable stays free with chance `p`, and else gets a random sign."""
    draws = np.random.default_rng(natural(seed, "seed")).random((natural(n, "n"), 2))
    fixed = draws[:, 0] >= (0 if p == 0 else proportion(p, "p", allow_one=True))
    return {i: 1 if draws[i, 1] < 0.5 else -1 for i in np.flatnonzero(fixed).tolist()}
