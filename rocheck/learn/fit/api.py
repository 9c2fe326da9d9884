"""Fitting a formula to columns, without scikit-learn."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError
from rocheck.formula.tree import Const, Formula
from rocheck.learn.data.columns import Column, Numbers, Test
from rocheck.learn.fit.binning import binned
from rocheck.learn.fit.export import formula_of, short
from rocheck.learn.fit.legal import with_exceptions
from rocheck.learn.fit.restarts import climbed, searched
from rocheck.learn.fit.rows import Rows, merged_rows
from rocheck.learn.fit.thresholds import refined
from rocheck.learn.fit.tree import Floats, S, T, Tree, relabelled
from rocheck.learn.model import Model

_STAGES = (25_000, 25_000, 150_000, sys.maxsize, sys.maxsize)
"""How many distinct rows each search reads. A size comes again only if a threshold has moved."""

_MOST_WEIGHT = 1e8
_FEW_ROWS = 64


def fit_model(
    columns: Mapping[str, Column],
    labels: NDArray[Any],
    weights: NDArray[Any] | None = None,
    *,
    seed: int = 0,
) -> Model:
    """Fit 0/1 labels. Every column may become a rule, so drop its `identifiers` first."""
    mass = _row_counts(weights, len(labels))
    if not mass.all():
        kept = mass > 0
        columns = {name: column.take(kept) for name, column in columns.items()}
        labels, mass = labels[kept], mass[kept]
    counts = mass * np.array([labels == 0, labels != 0])
    digits = 2 if mass.sum() < 500 else 3 if mass.sum() < 200_000 else 4
    constant = Model(Const(short(float(counts[1].sum() / mass.sum()), digits)), {})
    coded = {name: binned(name, column, mass) for name, column in columns.items()}
    coded = {name: column for name, column in coded.items() if column.tests}
    if not coded or not counts.any(axis=1).all():
        return constant
    rows = merged_rows(list(coded.values()), counts, seed)
    if all(test.kind != "above" for test in rows.tests):
        coded.clear()  # a copy of the table, which is needed again only to move a threshold
    if exact := _from_truth_table(rows):
        return _model(exact, rows.tests, digits)

    search = searched(rows.sample(_STAGES[0]))
    for size in _STAGES[1:]:
        tree = search.best.tree
        moved = refined(_model(tree, rows.tests, 6), rows.tests, columns, counts)
        if moved:
            tests = [rows.tests[test] for test in tree.tests]
            tests = [replace(test, operand=moved.get(test, test.operand)) for test in tests]
            for name in {test.column for test in moved}:
                cuts = [t.operand for t in tests if t.column == name and t.kind == "above"]
                coded[name] = binned(name, columns[name], mass, cast("list[float]", cuts))
            rows = merged_rows(list(coded.values()), counts, seed)
            tree = _renumbered(tree, tests, rows.tests)
        more = len(search.rows) < min(size, len(rows))
        if moved or more:
            overgrow = more and size < sys.maxsize
            search = climbed(rows.sample(size), tree, search.prior, [] if overgrow else None)
    if not search.beats_constant():
        return constant
    return _model(with_exceptions(search.best.tree, search.view), rows.tests, digits)


def fit_formula(
    rows: NDArray[Any],
    labels: NDArray[Any],
    names: Sequence[str],
    weights: NDArray[Any] | None = None,
    *,
    seed: int = 0,
) -> Formula:
    """Fit a table of 0s and 1s whose columns are the variables `names`."""
    columns = {name: Numbers(rows[:, place]) for place, name in enumerate(names)}
    return fit_model(columns, labels, weights, seed=seed).formula


def _row_counts(weights: NDArray[Any] | None, rows: int) -> Floats:
    """Whole weights count rows. Others say only how rows compare, whatever their scale."""
    mass = np.ones(rows) if weights is None else np.asarray(weights, np.float64)
    if mass.shape != (rows,) or not np.isfinite(mass).all() or (mass < 0).any():
        raise InputError("each row needs one weight, which is finite and not negative")
    if not mass.any():
        raise InputError("there is no row with a weight above zero")
    if (mass != np.round(mass)).any() or mass.max() > _MOST_WEIGHT**2:
        mass = mass / mass.max()
        mass *= mass.sum() / (mass**2).sum()
    return mass * min(1.0, _MOST_WEIGHT / float(mass.sum()))


def _from_truth_table(rows: Rows) -> Tree | None:
    """The exact formula of a small and complete truth table, whose rows are no random sample."""
    distinct, total = int(rows.counts.any(axis=0).sum()), rows.counts.sum()
    if total > _FEW_ROWS or rows.counts.all(axis=0).any() or distinct != 2 ** len(rows.tables):
        return None
    if len(rows.tests) > len(rows.tables):
        return None
    fit = searched(replace(rows, counts=rows.counts * _FEW_ROWS)).best
    rates = fit.tree.nodes[:, S : T + 1]
    return fit.tree if (rates == rates.round()).all() and fit.expansion.likelihood > -1 else None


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


def _model(tree: Tree, tests: Sequence[Test], digits: int) -> Model:
    names: dict[int, str] = {}
    for test in sorted(tree.tests, key=lambda test: tests[test].kind != "value"):
        name = tests[test].name
        while name in names.values():  # a column may itself be called "age > 40"
            name += "'"
        names[test] = name
    formula = formula_of(tree, dict(sorted(names.items())), digits)
    by_name = {name: tests[test] for test, name in names.items()}
    return Model(formula, {name: by_name[name] for name in formula.variables})
