"""A fitted formula, with the tests and the readings that tie it to the columns of a table."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from rocheck.base.errors import InputError
from rocheck.formula.tree import Formula, evaluate
from rocheck.learn.data.columns import CellError, Column, Floats, Test
from rocheck.learn.data.examples import Examples
from rocheck.learn.data.numerals import Notation
from rocheck.learn.data.reading import Hints, Reading
from rocheck.learn.data.version_one import old_column
from rocheck.learn.rule import rule_of

_BLOCK_ROWS = 65_536
_DIGITS = 12
_SHARE_DIGITS = 6


@dataclass(frozen=True)
class Model:
    formula: Formula
    tests: Mapping[str, Test]
    """The test behind each variable of the formula."""
    labels: tuple[str, str] = ("0", "1")
    """The target's two values. The formula gives the probability of the second."""
    readings: Mapping[str, Reading] = field(default_factory=dict)
    """How each column was read in training. A model of version 1 has none."""
    share: float | None = None
    """The weighted share of the training rows in which the rule holds, if it is known."""

    @property
    def columns(self) -> tuple[str, ...]:
        """The names of the columns that the formula reads."""
        return tuple(dict.fromkeys(test.column for test in self.tests.values()))

    def tests_of(self, column: str) -> dict[str, Test]:
        return {name: test for name, test in self.tests.items() if test.column == column}

    def with_readings(self, readings: Mapping[str, Reading]) -> Model:
        """The model with those of a table's readings that it needs."""
        needed = [text for test in self.tests.values() for text in test.operand_texts]
        return replace(self, readings={c: readings[c].shortened(needed) for c in self.columns})

    def with_share(self, examples: Examples) -> Model:
        """The model with a record of how often its rule holds in these rows."""
        rule = rule_of(self.formula)
        if rule.low == rule.high:
            return self
        chances = self.probabilities(examples.columns, len(examples))
        share = (np.average(chances, weights=examples.weights) - rule.low) / (rule.high - rule.low)
        return replace(self, share=float(f"{share.clip(0, 1):.{_SHARE_DIGITS}g}"))

    def read(self, name: str, raw: Column, custom: Notation | None, hints: Hints) -> Column:
        """A raw column, typed as in training. `custom` is a file's, and None for a data frame."""
        if name in self.readings:
            return self.readings[name].read(name, raw, custom or Notation(), hints)
        return old_column(list(self.tests_of(name).values()), raw, custom, hints)

    def inputs(self, columns: Mapping[str, Column]) -> dict[str, Floats]:
        """The value of each variable on each row."""
        self._require(columns)
        return {name: test(columns[test.column]) for name, test in self.tests.items()}

    def probabilities(self, columns: Mapping[str, Column], rows: int) -> Floats:
        """The formula's value on each of the `rows` rows."""
        self._require(columns)
        result = np.empty(rows)
        for start in range(0, rows, _BLOCK_ROWS):
            block = slice(start, start + _BLOCK_ROWS)
            try:
                inputs = self.inputs({name: columns[name].take(block) for name in self.columns})
            except CellError as error:
                raise CellError(error.cause, start + error.row) from None
            result[block] = evaluate(self.formula, inputs, float)
        # Rounded, so that the order of the arithmetic cannot tell two equal rows apart.
        return result.clip(0, 1).round(_DIGITS)

    def _require(self, columns: Mapping[str, Column]) -> None:
        if absent := [name for name in self.columns if name not in columns]:
            raise InputError(f"the model needs the column {absent[0]!r}")
