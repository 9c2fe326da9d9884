"""The graded learner: a teacher, a network fitted to the labels, and a rule that follows both."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from math import log

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Categories, Floats, Test
from rocheck.learn.data.examples import Examples
from rocheck.learn.data.patterns import are_dependent
from rocheck.learn.fit.limits import Bounds
from rocheck.learn.graded.between import between
from rocheck.learn.graded.features import Feature, features_of, level_sets, likeliest
from rocheck.learn.graded.growth import Offers, grown, offers_of
from rocheck.learn.graded.network import Fit, constant, task_of
from rocheck.learn.graded.rules import network_rule, rounded, scorecard
from rocheck.learn.graded.teacher import Teacher, taught
from rocheck.learn.model import Model
from rocheck.learn.rule import Rule

_MOST_ROWS = 30_000
_RARE_SHARE = 0.2
_MOST_CELLS = 10_000_000
_USUAL_TESTS = 18
_LEAF_PRICE = 3.5
"""What a leaf fitted to the labels gains by fitting their noise, beside its choice of column."""

_LEAST_GAIN = 0.0003
"""The log loss that a test must save to be worth a reader's time."""

_LEAST_PRICE = 0.3
_FEW_ERRORS = 0.025
_SHARP = 0.2
"""A ramp with less than this share of the rows on its slope may be a threshold in truth."""


class GradedLearner:
    """Each stage is worked out when it is first needed. Scores are log-likelihoods of a sample."""

    def __init__(self, examples: Examples, bounds: Bounds, seed: int) -> None:
        rows, counts = _sample(examples)
        self.bounds, self.most = bounds, bounds.tests if bounds.max_tests else _USUAL_TESTS
        self.columns = {name: column.take(rows) for name, column in examples.columns.items()}
        self.weights: Floats = counts.sum(axis=0)
        self.labels: Floats = counts[1] / self.weights
        found = features_of(self.columns, self.weights)
        self.plain_features = likeliest(found, self.labels, self.weights)
        self._between = between(self.plain_features, len(rows), np.random.default_rng(seed))

    def likelihood(self, model: Model) -> float:
        chances = model.probabilities(self.columns, len(self.labels)).clip(1e-9, 1 - 1e-9)
        logs = self.labels * np.log(chances) + (1 - self.labels) * np.log1p(-chances)
        return float(logs @ self.weights)

    @cached_property
    def teacher(self) -> Teacher:
        """Its chances cover the rows, and then the made-up rows."""
        unweighted = (0, self._between.size)
        labels, weights = np.pad(self.labels, unweighted), np.pad(self.weights, unweighted)
        return taught(self._between.added(self.plain_features), labels, weights)

    @cached_property
    def direct(self) -> Fit:
        """The network of the labels themselves, which finds what acts only in combination."""
        task = task_of(self._features, self.labels, self.weights)
        price = log(len(self.columns)) + _LEAF_PRICE
        return grown(Fit(constant(task), task), self._offers, price, self.most, spare=0, hope=0.6)

    @property
    def direct_size(self) -> int:
        """Its number of tests, where a set of categories counts as one for each."""
        tests = [self._features[at].test for at in self.direct.shape.leaf_features]
        return sum(len(test.operand_texts) if test.kind == "among" else 1 for test in tests)

    @property
    def direct_score(self) -> float:
        leaves = len(self.direct.shape.leaves)
        return self.direct.likelihood - _LEAF_PRICE * leaves - (self.direct_size - leaves)

    @property
    def is_nearly_exact(self) -> bool:
        """Whether the direct network puts nearly every row on the right side of one half."""
        errors = self.weights @ abs((self.direct.chances > 0.5) - self.labels)
        rarer = min(self.weights @ self.labels, self.weights @ (1 - self.labels))
        return bool(errors <= _FEW_ERRORS * rarer + 1)

    @property
    def sharp_share(self) -> float:
        """The share of the direct network's ramps that look like thresholds; 1 if it has none."""
        lines = self.direct.lines[self.direct.ramps]
        sloping = ((lines > 0.01) & (lines < 0.99)) @ self.weights / self.weights.sum()
        return float((sloping < _SHARP).mean()) if len(sloping) else 1.0

    @property
    def reads_independent_columns(self) -> bool:
        """Whether the columns that the direct network reads show no correlation."""
        return self._are_independent(self._features[at] for at in self.direct.shape.leaf_features)

    @cached_property
    def has_independent_columns(self) -> bool:
        return self._are_independent(self.plain_features)

    def _are_independent(self, features: Iterable[Feature]) -> bool:
        lines = {feature.test.column: feature.line for feature in features}
        return not are_dependent(np.array(list(lines.values())), self.weights)

    def rule(self) -> tuple[Rule, dict[str, Test]] | None:
        """The rule that best follows a blend of the teacher and the direct network, if any does."""
        direct, rows, total = self.direct, len(self.labels), float(self.weights.sum())
        lead = (self.direct_score - self.teacher.score) / total
        # The direct network has the more say, the further it is ahead for each row.
        share = float(np.clip(0.35 + 15 * lead, 0.1, 1))
        features = self._between.added(self._features)
        task = task_of(features, self.teacher.chances, self._between.weights(self.weights))
        own = Fit(direct.network, task).chances
        own[:rows] += 0.3 * (self.labels - own[:rows])
        task = replace(task, targets=(1 - share) * task.targets + share * own)
        # Where the target is rare, so is all log loss.
        entropy = -Fit(constant(task), task).likelihood
        price = max(_LEAST_PRICE, _LEAST_GAIN * min(total, 3 * entropy))
        # A network that did much worse than the teacher is a poor place to start from.
        fit = Fit(direct.network if share > 0.3 else constant(task), task).improved(3, price)
        offers = offers_of(features) if self._between.size else self._offers
        fit = grown(fit, offers, price, self.most, spare=3, hope=0.4)
        if not len(fit.shape.leaves):
            return None
        fit, tests = rounded(fit, features, self.columns, self.weights)
        rule = network_rule(fit.network)
        if self.bounds.mix and len(tests) > 2:
            card, likelihood = scorecard(fit.task)
            if likelihood > fit.likelihood - price * len(fit.shape.gates) - price:
                rule = card
        return rule, {str(at): test for at, test in enumerate(tests)}

    @cached_property
    def _features(self) -> list[Feature]:
        features, risks = list(self.plain_features), self.teacher.chances[: len(self.labels)]
        for name in dict.fromkeys(feature.test.column for feature in self.plain_features):
            if isinstance(column := self.columns[name], Categories):
                features += level_sets(name, column, self.weights, risks)
        return features

    @cached_property
    def _offers(self) -> Offers:
        return offers_of(self._features)


def _sample(examples: Examples) -> tuple[NDArray[np.int64], Floats]:
    """Distinct rows with the weights of their two labels. A rare label gets more than its share."""
    rows, counts = examples.patterns.rows, examples.patterns.counts * examples.rows_per_weight
    size = min(_MOST_ROWS, max(1_000, _MOST_CELLS // len(examples.columns)))
    if len(rows) <= size:
        return rows, counts
    has_rare = counts[counts.sum(axis=1).argmin()] > 0
    rate = float(has_rare.mean())
    rare = np.flatnonzero(has_rare)[: int(size * max(rate, _RARE_SHARE))]
    others = np.flatnonzero(~has_rare)[: size - len(rare)]
    # The other rows stand for those left out, so that the labels keep their rate.
    scale = len(rare) / max(len(others), 1) * (1 - rate) / rate
    counts = np.hstack((counts[:, rare], counts[:, others] * scale))
    # That adds no evidence, so the weights shrink again by the variance that it adds.
    return rows[np.append(rare, others)], counts / (1 - rate + scale * rate if len(others) else 1)
