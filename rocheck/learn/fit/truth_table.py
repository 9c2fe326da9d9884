"""The exact rule of a complete truth table, whose rows are all the cases and no random sample."""

from __future__ import annotations

from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Test
from rocheck.learn.data.examples import Examples
from rocheck.learn.graded.features import features_of
from rocheck.learn.rule import Clause, Rule, opposite

Table = NDArray[np.bool_]
"""A function's values, with an axis for each of its inputs."""


def truth_table_rule(examples: Examples) -> tuple[Rule, dict[str, Test]] | None:
    """The rule, if the rows hold each case of some two-valued columns and are read-once."""
    patterns = examples.patterns
    cases = len(patterns.rows)
    if cases.bit_count() != 1 or patterns.counts.all(axis=0).any():
        return None
    columns = {name: column.take(patterns.rows) for name, column in examples.columns.items()}
    features = features_of(columns, patterns.counts.sum(axis=0))
    if 1 << len(features) != cases or any(feature.knots for feature in features):
        return None
    bits = np.array([feature.values for feature in features])
    if not np.isin(bits, (0, 1)).all() or (bits.sum(axis=1) != cases / 2).any():
        return None
    table = np.zeros((2,) * len(features), np.bool_)
    table[tuple(bits.astype(np.intp))] = patterns.counts[1] > 0
    clause = _read_once(table, [Clause("test", name=str(at)) for at in range(len(features))])
    if clause is None:
        return None
    return Rule(clause, 0, 1), {str(at): feature.test for at, feature in enumerate(features)}


def _read_once(table: Table, inputs: list[Clause]) -> Clause | None:
    """Join two inputs that matter only through their AND, until one input is left."""
    for axis in reversed(range(table.ndim)):
        if (table.take(0, axis) == table.take(1, axis)).all():
            table = np.asarray(table.take(0, axis))
            del inputs[axis]
    while len(inputs) > 1:
        for one, other in combinations(range(len(inputs)), 2):
            if found := _only_corner(np.moveaxis(table, (one, other), (0, 1))):
                table, values = found
                pair = zip((inputs[one], inputs[other]), values, strict=True)
                both = Clause("and", tuple(c if value else opposite(c) for c, value in pair))
                inputs = [both, *(c for at, c in enumerate(inputs) if at not in (one, other))]
                break
        else:
            return None
    if not inputs:
        return None
    return inputs[0] if table[1] else opposite(inputs[0])


def _only_corner(table: Table) -> tuple[Table, tuple[int, int]] | None:
    """If the first two inputs matter only at one pair of values: the shorter table, and those."""
    for a, b in product((0, 1), repeat=2):
        elsewhere = table[1 - a, 1 - b]
        if (table[a, 1 - b] == elsewhere).all() and (table[1 - a, b] == elsewhere).all():
            return np.stack((elsewhere, table[a, b])), (a, b)
    return None
