"""Scores on rows that were not fitted, each column's influence, and a rule's stability."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from math import ceil

import numpy as np

from rocheck.formula.walk import fold
from rocheck.learn.data.columns import Floats
from rocheck.learn.data.examples import Examples
from rocheck.learn.model import Model
from rocheck.learn.rule import Clause, rule_of, slopes_of, values_of

Fit = Callable[[Examples], Model]

_SMALL_TABLE = 1_000
_MOST_CROSS_VALIDATED = 30_000
_MOST_REFITTED = 200_000


@dataclass(frozen=True)
class Scores:
    """Precision or recall is None where no row was called positive, or is so."""

    accuracy: float
    log_loss: float
    precision: float | None
    recall: float | None


@dataclass(frozen=True)
class HeldOut:
    """With one fold, the formula was fitted on part of a large table and scored on the rest."""

    formula: Scores
    baseline: Scores
    folds: int
    rows: int


@dataclass(frozen=True)
class Stability:
    """The share of fits to two thirds of the rows that gave the same rule, or read each column."""

    fits: int
    same_rule: float
    columns: Mapping[str, float]


def positive_cut(chances: Floats) -> float:
    """The probability above which precision and recall call a row positive.

    It is 1/2, unless no row gets there, as with a rare target: then it is halfway up.
    """
    low, high = float(chances.min()), float(chances.max())
    return (low + high) / 2 if low < high <= 0.5 else 0.5


def score_held_out(
    fit: Fit, examples: Examples, cut: float, random: np.random.Generator
) -> HeldOut:
    """Cross-validate the whole search, beside always predicting the training rows' rate."""
    if len(examples) > _MOST_CROSS_VALIDATED:
        parts = ceil(len(examples) / _MOST_REFITTED)
        part = next(examples.folds(max(3, parts), random))
        tested = [examples.weights - part if parts > 2 else part]
    else:
        tested = list(examples.folds(5 if len(examples) <= _SMALL_TABLE else 3, random))
    formula, baseline = np.zeros(6), np.zeros(6)
    for weights in tested:
        rest = examples.weights - weights
        if not weights.any():
            continue
        # A row that is alone in its table is scored by a coin toss.
        rate, probabilities = 0.5, np.full(np.count_nonzero(weights), 0.5)
        test = examples.only(()).weighted(weights)
        if rest.any():
            train = examples.weighted(rest)
            model, rate = fit(train), train.base_rate
            test = examples.only(model.columns).weighted(weights)
            probabilities = model.probabilities(test.columns, len(test))
        floor = 0.5 / (rest.sum() * examples.rows_per_weight + 1)
        formula += _tally(test, probabilities, cut, floor)
        baseline += _tally(test, np.full(len(test), rate), 0.5, floor)
    rows = int(np.count_nonzero(np.sum(tested, axis=0)))
    return HeldOut(_scores(formula), _scores(baseline), len(tested), rows)


def influences(
    model: Model, examples: Examples, random: np.random.Generator, draws: int = 50_000
) -> dict[str, float]:
    """How far the probability moves, on average, when one column's cell is drawn afresh."""
    rule, used = rule_of(model.formula), examples.only(model.columns)
    if rule.clause is None:
        return {}
    rows, others = random.choice(len(used), (2, draws), p=used.weights / used.weights.sum())
    inputs, fresh = (model.inputs(used.take(drawn).columns) for drawn in (rows, others))
    values = values_of(rule, inputs)
    slopes = dict(zip(rule.clauses, slopes_of(rule, values), strict=True))
    leaves = {clause.name: clause for clause in rule.clauses if not clause.inputs}

    def influence(column: str) -> float:
        name, *more = redrawn = {name: fresh[name] for name in model.tests_of(column)}
        if more:
            change = (rule.high - rule.low) * (values_of(rule, inputs | redrawn)[-1] - values[-1])
        else:  # the probability is linear in one test
            change = slopes[leaves[name]] * leaves[name].rate * (fresh[name] - inputs[name])
        return float(np.abs(change).mean())

    found = {column: influence(column) for column in model.columns}
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def stability(
    fit: Fit, model: Model, examples: Examples, fits: int, random: np.random.Generator
) -> Stability:
    """Fit again on random subsets. A bootstrap's repeated rows would pass for evidence."""
    same, columns = 0, Counter(dict.fromkeys(model.columns, 0))
    for _ in range(fits):
        rest = examples.weights - next(examples.folds(3, random))
        subset = examples.weighted(rest) if rest.any() else examples
        other = fit(subset.at_most(_MOST_REFITTED, random))
        same += _shape(other) == _shape(model)
        columns.update(other.columns)
    return Stability(fits, same / fits, {name: n / fits for name, n in columns.most_common()})


def _shape(model: Model) -> Hashable:
    """A rule without its rates, its thresholds and the order of inputs."""

    def visit(clause: Clause, inputs: list[Hashable]) -> Hashable:
        if inputs:
            return clause.kind, frozenset(inputs)
        test = model.tests[clause.name]
        return clause.kind, test.column if test.kind in ("above", "ramp") else test.name

    clause = rule_of(model.formula).clause
    return fold(clause, visit) if clause else None


def _tally(test: Examples, probabilities: Floats, cut: float, floor: float) -> Floats:
    """Weighted sums. The floor keeps one surprise from making the loss infinite."""
    labels, called = test.labels, probabilities > cut
    losses = -np.log(np.where(labels, probabilities, 1 - probabilities).clip(floor))
    terms = (np.ones(len(test)), (probabilities > 0.5) == labels, losses, called & labels)
    return np.array([test.weights @ term for term in (*terms, called, labels)])


def _scores(tally: Floats) -> Scores:
    rows, right, loss, hits, called, positive = tally.tolist()
    precision, recall = (hits / total if total else None for total in (called, positive))
    return Scores(min(1.0, right / rows), loss / rows, precision, recall)
