"""Fitting a formula to columns, without scikit-learn."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError
from rocheck.formula.tree import Const, Formula, Var, substitute
from rocheck.learn.columns import Column, Numbers, Test
from rocheck.learn.fit import proposals
from rocheck.learn.fit.averaging import consensus
from rocheck.learn.fit.binning import binned
from rocheck.learn.fit.export import formula_of, short
from rocheck.learn.fit.rows import Rows, merged_rows
from rocheck.learn.fit.search import Search
from rocheck.learn.fit.tree import Floats, Tree, leaf, planted
from rocheck.learn.model import Model

_MOST_WEIGHT = 1e8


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
    constant = Model(Const(short(counts[1].sum() / mass.sum(), digits)), {})
    coded = [binned(name, column, mass) for name, column in columns.items()]
    coded = [column for column in coded if column.tests]
    if not coded or not counts.any(axis=1).all():
        return constant
    rows = merged_rows(coded, counts, seed)
    search = _searched(rows)
    if search.score < _constant_score(counts.sum(axis=1)):
        return constant
    return _model(consensus(search), rows.tests, digits)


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


def _searched(rows: Rows) -> Search:
    gains, rates = proposals.single_gains(rows)
    first = int(np.argmax(gains - rows.costs))
    low, high = rates[first].tolist()
    search = Search(rows, planted(leaf(2 * first + (low > high)), min(low, high), max(low, high)))
    search.run(proposals.strong_pairs(rows, gains))
    return search


def _constant_score(totals: Floats) -> float:
    """The log-evidence of a constant whose prior is uniform."""
    from math import lgamma

    return lgamma(totals[0] + 1) + lgamma(totals[1] + 1) - lgamma(totals.sum() + 2)


def _model(tree: Tree, tests: Sequence[Test], digits: int) -> Model:
    names: dict[int, str] = {}
    for test in sorted(tree.tests, key=lambda test: tests[test].kind != "value"):
        name = tests[test].name
        while name in names.values():  # a column may itself be called "age > 40"
            name += "'"
        names[test] = name
    formula = formula_of(tree, names, digits)
    by_name = {name: tests[test] for test, name in names.items()}
    return Model(formula, {name: by_name[name] for name in formula.variables})
