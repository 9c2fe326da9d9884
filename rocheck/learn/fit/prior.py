"""The prior on gates, which is learned from the tree in hand.

It starts out indifferent. A tree whose clear gates are exact then expects its doubtful gates to be
exact too, and one whose clear gates leak at some rate expects about that rate everywhere.
"""

from __future__ import annotations

import numpy as np

from rocheck.learn.fit.knobs import K
from rocheck.learn.fit.posterior import GATE_ROW, LEAF_ROW, RATE, SPREAD, TYPE_ROW
from rocheck.learn.fit.scoring import Expansion, Step, explained
from rocheck.learn.fit.tree import GATE, LITERAL, SUM_FORM, Floats

_SPREADS = (0.25, 0.5)


def indifferent() -> Floats:
    prior = np.full((3, 5), np.log(1 / 3))
    prior[:, RATE], prior[:, SPREAD] = K.rate, _SPREADS[-1]
    return prior


def learned(here: Expansion, prior: Floats) -> Floats:
    """The prior that best explains the data, of those reached from `prior` and from scratch."""
    found = [_climbed(here, start) for start in (prior, indifferent())]
    return max(found, key=lambda pair: pair[0])[1]


def _climbed(here: Expansion, prior: Floats) -> tuple[float, Floats]:
    step = explained(here, prior)
    for factor in (1.8, 1.35, 1.15):
        for _ in range(2):
            prior = _recounted(here, step, prior)
            step = explained(here, prior)
        for row in (GATE_ROW, LEAF_ROW):
            for change in (factor, 1 / factor):
                other = prior.copy()
                other[row, RATE] *= change
                trial = explained(here, other)
                if trial.evidence + _belief(other) > step.evidence + _belief(prior):
                    prior, step = other, trial
                    break
    return step.evidence + _belief(prior), prior


def _belief(prior: Floats) -> float:
    """The log-density of the prior itself: each rate is within a factor of ten of 5%."""
    rates = np.log(prior[:TYPE_ROW, RATE] / K.rate)
    return float(K.alpha * prior[:, :RATE].sum() - 0.5 * rates @ rates)


def _recounted(here: Expansion, step: Step, prior: Floats) -> Floats:
    """One step of expectation-maximisation on the chances."""
    gates = np.flatnonzero(here.nodes[:, LITERAL] == GATE)
    chances = step.chances[:-1, :SUM_FORM].reshape(-1, 2, 3, 3)
    of_s, of_t = chances.sum(axis=3), chances.sum(axis=2)
    kinds = np.concatenate((of_t[:, 0] + of_s[:, 1], of_s[:, 0] + of_t[:, 1]))
    on_leaf = here.nodes[np.concatenate((here.lefts[gates], gates - 1)), LITERAL] >= 0
    sums = step.chances[:-1, SUM_FORM].sum()
    products = (len(gates) - sums) / 2
    counts = np.array([on_leaf @ kinds, ~on_leaf @ kinds, [products, products, sums]]) + K.alpha
    prior = prior.copy()
    prior[:, :RATE] = np.log(counts / counts.sum(axis=1, keepdims=True))
    return prior
