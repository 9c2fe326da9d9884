"""The search over yes/no tests, for labels that a formula with some noise has made."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from rocheck.learn.data.columns import Test
from rocheck.learn.data.examples import Examples
from rocheck.learn.fit.binning import binned
from rocheck.learn.fit.export import tree_rule
from rocheck.learn.fit.finish import digits_for, model_of
from rocheck.learn.fit.limits import Bounds
from rocheck.learn.fit.restarts import climbed, searched
from rocheck.learn.fit.rows import merged_rows
from rocheck.learn.fit.thresholds import refined
from rocheck.learn.fit.tree import Tree, relabelled
from rocheck.learn.model import Model
from rocheck.learn.rule import Rule, formula_of

_STAGES = (25_000, 25_000, 150_000, sys.maxsize, sys.maxsize)
"""How many distinct rows each search reads. A size comes again only if a threshold has moved."""


def crisp_model(
    examples: Examples, bounds: Bounds, seed: int, most_work: Callable[[Model], float]
) -> Model | None:
    """The best model found, or None if none beats a constant.

    Given the first climb's model, `most_work` says after how much work no new climb is begun.
    """
    columns, mass = examples.columns, examples.weights * examples.rows_per_weight
    counts = mass * np.array([~examples.labels, examples.labels])
    coded = {name: binned(name, column, mass, counts[1]) for name, column in columns.items()}
    if not (coded := {name: column for name, column in coded.items() if column.tests}):
        return None
    rows = merged_rows(list(coded.values()), counts, seed, bounds)
    if all(test.kind != "above" for test in rows.tests):
        coded.clear()  # a copy of the table, which is needed again only to move a threshold

    def named(tree: Tree) -> tuple[Rule, dict[str, Test]]:
        return tree_rule(tree, mix=bounds.mix), {str(at): rows.tests[at] for at in tree.tests}

    def draft(tree: Tree) -> Model:
        rule, tests = named(tree)
        return Model(formula_of(rule), tests)

    search = searched(rows.sample(_STAGES[0]), lambda tree: most_work(draft(tree)))
    for size in _STAGES[1:]:
        tree = search.best.tree
        moved = refined(draft(tree), rows.tests, columns, counts) if coded else {}
        if moved:
            tests = [rows.tests[test] for test in tree.tests]
            tests = [replace(test, operand=moved.get(test.name, test.operand)) for test in tests]
            for name in dict.fromkeys(t.column for t in rows.tests if t.name in moved):
                cuts = [t.operand for t in tests if t.column == name and t.kind == "above"]
                coded[name] = binned(
                    name, columns[name], mass, counts[1], cast("list[float]", cuts)
                )
            rows = merged_rows(list(coded.values()), counts, seed, bounds)
            tree = _renumbered(tree, tests, rows.tests)
        more = len(search.rows) < min(size, len(rows))
        if moved or more:
            overgrow = more and size < sys.maxsize
            search = climbed(rows.sample(size), tree, search.prior, [] if overgrow else None)
    if not search.beats_constant():
        return None
    return model_of(*named(search.best.tree), list(columns), digits_for(mass.sum()))


def _renumbered(tree: Tree, tests: Sequence[Test], offered: Sequence[Test]) -> Tree:
    """The tree with its leaves reading `tests`, or the nearest of those now offered."""
    leaves = [node for node, literal in enumerate(tree.literals) if literal >= 0]
    taken: set[int] = set()
    for node, test in zip(leaves, tests, strict=True):
        distances = {
            number: abs(other.operand - test.operand)
            if isinstance(other.operand, float) and isinstance(test.operand, float)
            else other.operand != test.operand
            for number, other in enumerate(offered)
            if (other.column, other.kind) == (test.column, test.kind) and number not in taken
        }
        taken.add(number := min(distances, key=distances.__getitem__))
        tree = relabelled(tree, node, 2 * number + tree.literals[node] % 2)
    return tree
