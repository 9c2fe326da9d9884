"""A fitted formula, with the tests that tie its variables to the columns of a table."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError
from rocheck.formula.tree import Formula, evaluate
from rocheck.learn.data.columns import Column, Test

_BLOCK_ROWS = 65_536


@dataclass(frozen=True)
class Model:
    formula: Formula
    tests: Mapping[str, Test]
    """The test behind each variable of the formula."""
    labels: tuple[str, str] = ("0", "1")
    """The target's two values. The formula gives the probability of the second."""

    @property
    def columns(self) -> tuple[str, ...]:
        """The names of the columns that the formula reads."""
        return tuple(dict.fromkeys(test.column for test in self.tests.values()))

    def inputs(self, columns: Mapping[str, Column]) -> dict[str, NDArray[np.float64]]:
        """The value of each variable on each row."""
        self._require(columns)
        return {name: test(columns[test.column]) for name, test in self.tests.items()}

    def probabilities(self, columns: Mapping[str, Column], rows: int) -> NDArray[np.float64]:
        """The formula's value on each of the `rows` rows."""
        self._require(columns)
        result = np.empty(rows)
        for start in range(0, rows, _BLOCK_ROWS):
            block = slice(start, start + _BLOCK_ROWS)
            inputs = self.inputs({name: columns[name].take(block) for name in self.columns})
            result[block] = evaluate(self.formula, inputs, float)
        return result.clip(0, 1)  # rounding can overstep by a hair

    def _require(self, columns: Mapping[str, Column]) -> None:
        if absent := [name for name in self.columns if name not in columns]:
            raise InputError(f"the model needs the column {absent[0]!r}")
