"""The moments of a formula that repeats variables, as sums over all its points."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import LimitError
from rocheck.formula.limits import MAX_EXACT_DISTANCE_VARIABLES
from rocheck.formula.tree import ZERO, Formula, evaluate


@dataclass(frozen=True, eq=False)
class SummedMoments:
    """E[f], C_i and T_ij of a Boolean formula, under the names that `Moments` gives them."""

    formula: Formula
    p: Mapping[str, Fraction]

    def __post_init__(self) -> None:
        if len(self.formula.variables) > MAX_EXACT_DISTANCE_VARIABLES:
            raise LimitError(
                "a function that is not read-once has a limit of "
                f"{MAX_EXACT_DISTANCE_VARIABLES} variables here; `rocheck analyze` takes more"
            )

    @property
    def mean(self) -> Fraction:
        return self._moment()

    @property
    def covariances(self) -> dict[str, Fraction]:
        return {name: self._moment(at) for at, name in enumerate(self.formula.variables)}

    def trivariances(self) -> NDArray[Any]:
        count = len(self.formula.variables)
        matrix = np.full((count, count), ZERO, object)
        for i, j in combinations(range(count), 2):
            matrix[i, j] = matrix[j, i] = self._moment(i, j)
        return matrix

    def _moment(self, *places: int) -> Fraction:
        chances = [self.p[name] for name in self.formula.variables]
        spread = prod(chances[at] * (1 - chances[at]) for at in places)
        slope = self._slopes[sum(1 << at for at in places)]
        return Fraction(slope, prod(chance.denominator for chance in chances)) * spread

    @cached_property
    def _slopes(self) -> NDArray[Any]:
        """The mean derivative by each set of variables, times all the denominators of p."""
        names = self.formula.variables
        points = np.arange(1 << len(names))
        values = evaluate(
            self.formula, {name: points >> at & 1 for at, name in enumerate(names)}, int
        )
        table = np.broadcast_to(values, points.shape).astype(object)
        for at, name in enumerate(names):
            top, bottom = self.p[name].as_integer_ratio()
            low, high = table.reshape(-1, 2, 1 << at).transpose(1, 0, 2)
            table = np.stack([low * (bottom - top) + high * top, (high - low) * bottom], 1).ravel()
        return table
