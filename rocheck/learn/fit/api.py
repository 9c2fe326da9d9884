"""Fitting a formula to columns, without scikit-learn.

There are two searches. The crisp one recovers a formula of yes/no tests from noisy labels. The
graded one follows trends with ramps and weak inputs. The rows decide which is kept.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.base.blas import one_blas_thread
from rocheck.formula.tree import Formula
from rocheck.learn.data.columns import Numbers
from rocheck.learn.data.examples import Examples
from rocheck.learn.data.patterns import FEWEST_PATTERNS
from rocheck.learn.fit.finish import digits_for, hedged, model_of
from rocheck.learn.fit.limits import Bounds
from rocheck.learn.fit.truth_table import truth_table_rule
from rocheck.learn.fit.warm_up import warm_up
from rocheck.learn.graded.learner import GradedLearner
from rocheck.learn.model import Model
from rocheck.learn.rule import Rule

# In nats of log-likelihood.
_MARGIN = 3.0
_YES_NO_PRICE = 2.0
_TEST_PRICE = 4.0

_OVERDISPERSED = 2.5
_SHORT_RULE = 3  # tests
_SHORT_WORK = 0.3  # roughly in seconds
_REACH = 0.02
"""The share of the labels' entropy that starting the search again may still make up."""

_BLENDING_GAIN = 0.01
"""The log loss that a graded rule usually saves over both of the fits that it blends."""

_NEARLY_ALL = 0.95
"""A fit that explains this share of the labels' entropy may have an exact rule behind it."""


@one_blas_thread()
def fit_model(examples: Examples, bounds: Bounds | None = None, *, seed: int = 0) -> Model:
    """Fit the labels. Every column may enter the rule, so drop the `identifiers` first."""
    if not examples.weights.all():
        examples = examples.weighted(examples.weights)
    model = _fitted(examples, bounds or Bounds(), seed)
    # Uneven weights can claim more rows than were ever drawn, and then noise passes for a rule.
    if (dispersion := _dispersion(model, examples)) > _OVERDISPERSED:
        return _fitted(replace(examples, dispersion=dispersion), bounds or Bounds(), seed)
    return model


def _dispersion(model: Model, examples: Examples) -> float:
    """The distinct rows' squared errors over their variance: near 1 if weights count draws."""
    rows, counts = examples.patterns.rows, examples.patterns.counts * examples.rows_per_weight
    if not model.tests or len(rows) < FEWEST_PATTERNS or counts.sum() < 2 * len(rows):
        return 1.0
    distinct = examples.only(model.columns).take(rows)
    chances = model.probabilities(distinct.columns, len(rows))
    sizes = counts.sum(axis=0)
    by_chance = sizes @ (chances * (1 - chances))
    return float(((counts[1] - sizes * chances) ** 2).sum() / (by_chance + 1))


def _fitted(examples: Examples, bounds: Bounds, seed: int) -> Model:
    names = list(examples.columns)
    rate, rows = examples.base_rate, examples.weights.sum() * examples.rows_per_weight
    constant = model_of(Rule(None, rate, rate), {}, (), digits_for(rows))
    if not names or examples.labels.all() or not examples.labels.any():
        return constant
    if exact := truth_table_rule(examples):
        model = model_of(*exact, names, 2)
        if len(model.tests) <= bounds.tests:
            return model
    graded = GradedLearner(examples, bounds, seed)
    if not graded.plain_features:
        return constant
    baseline = graded.likelihood(constant)
    model = _searched(examples, graded, baseline, seed) or constant
    has_thresholds = any(test.kind == "above" for test in model.tests.values())
    may_be_exact = not has_thresholds or graded.has_independent_columns
    model = hedged(model, examples, may_be_exact=may_be_exact)
    # Whatever the searches believed, the formula as users get it must beat a constant.
    return model if graded.likelihood(model) > baseline else constant


def fit_formula(
    rows: NDArray[Any], labels: NDArray[Any], names: Sequence[str], *, seed: int = 0
) -> Formula:
    """Fit a table of 0s and 1s whose columns are the variables `names`."""
    columns = {name: Numbers(rows[:, place]) for place, name in enumerate(names)}
    return fit_model(Examples(columns, labels != 0, np.ones(len(labels))), seed=seed).formula


@dataclass(frozen=True)
class _Contest:
    """What a crisp model must do to be kept."""

    score: float
    price: float
    """Of each of its tests."""
    work: float = inf
    """How long the search may go on starting again."""


def _searched(
    examples: Examples, graded: GradedLearner, baseline: float, seed: int
) -> Model | None:
    """The better search's model. The crisp search is run only where it has hope."""
    if not (contest := _contest(graded, baseline)):
        return _graded(graded, baseline)
    warm_up()
    from rocheck.learn.fit.crisp import crisp_model  # loads numba

    def score(model: Model) -> float:
        return graded.likelihood(model) - contest.price * len(model.tests)

    def most_work(first: Model) -> float:
        is_near = score(first) > contest.score - _REACH * abs(baseline)
        return contest.work if is_near else 0

    crisp = crisp_model(examples, graded.bounds, seed, most_work)
    if crisp and score(crisp) > contest.score:
        return crisp
    # A graded rule can fall short of the fits that it follows.
    other = _graded(graded, baseline)
    if crisp and score(crisp) > (graded.likelihood(other) if other else baseline):
        return crisp
    return other


def _contest(graded: GradedLearner, baseline: float) -> _Contest | None:
    """The crisp search suits the paper's setting, independent columns, and labels without noise."""
    rival = graded.teacher.score - _MARGIN
    if all(feature.test.kind == "value" for feature in graded.plain_features):
        return _Contest(rival, _YES_NO_PRICE)
    direct, size = graded.direct, graded.direct_size
    best = direct.likelihood - (_TEST_PRICE + 1) * size
    # The teacher pays nothing for its choice of columns, so a short rule is given that back.
    lenient = rival - _TEST_PRICE * min(size, _SHORT_RULE)
    if graded.is_nearly_exact or rival > (1 - _NEARLY_ALL) * baseline:
        # A few hundred rows of related measurements are often separable by luck.
        is_small = graded.weights.sum() < 1_000
        may_be_luck = is_small and direct.ramps.any() and not graded.has_independent_columns
        return _Contest(max(best, rival if may_be_luck else lenient), _TEST_PRICE)
    if graded.reads_independent_columns and graded.sharp_share >= 0.25:
        # On a smooth trend, a few thresholds can come near the teacher by luck.
        least = rival + _MARGIN if direct.ramps.any() else lenient
        if graded.direct_score > least - _MARGIN:
            return _Contest(max(best, least), _TEST_PRICE, _SHORT_WORK)
    if graded.direct_score > rival and graded.sharp_share == 1:
        margin = _BLENDING_GAIN * float(graded.weights.sum())
        return _Contest(max(best, rival) + margin, _TEST_PRICE, _SHORT_WORK)
    return None


def _graded(graded: GradedLearner, baseline: float) -> Model | None:
    if max(graded.teacher.score, graded.direct_score - _MARGIN) < baseline + _MARGIN:
        return None
    found = graded.rule()
    return model_of(*found, list(graded.columns), 2) if found else None
