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

_USUAL_RATE = 0.05
_RARE = 0.001

# Each of the paper's noise models acts on all leaves or gates alike, or on none. So besides any
# mixture, a row of the prior may be one of these, each with the log-odds that favour it.
_PURE_LEAKS = (((1, _RARE, _RARE), 0.0), ((_RARE, 1, _RARE), -1.0))
_PURE = {LEAF_ROW: _PURE_LEAKS, GATE_ROW: _PURE_LEAKS, TYPE_ROW: (((0.5, 0.5, _RARE), 0.0),)}
_MIXED, _ODDS = 5, 6


def indifferent() -> Floats:
    prior = np.full((3, 7), np.log(1 / 3))
    prior[:, RATE:] = _USUAL_RATE, K.spread, True, 0.0
    return prior


def belief(prior: Floats) -> float:
    """The log-chance of the prior itself. A typical rate is likely to be from 1% to 25%."""
    rates = np.log(prior[:TYPE_ROW, RATE] / _USUAL_RATE)
    return float(prior[:, _ODDS].sum() - 0.5 * rates @ rates)


def learned(here: Expansion, prior: Floats) -> Floats:
    """The prior that best explains the data, by changing one part of `prior` at a time."""
    step = explained(here, prior)

    def consider(other: Floats) -> bool:
        nonlocal prior, step
        trial = explained(here, other)
        if better := trial.evidence + belief(other) > step.evidence + belief(prior):
            prior, step = other, trial
        return better

    for factor in (1.8, 1.35, 1.15):
        for row in (LEAF_ROW, GATE_ROW, TYPE_ROW):
            mixture = prior.copy()
            mixture[row, :RATE] = np.log(1 / 3)
            for _ in range(2):
                mixture = _recounted(here, explained(here, mixture), mixture, row)
            consider(mixture)
            for chances, odds in _PURE[row]:
                pure = prior.copy()
                pure[row, :RATE], pure[row, _ODDS] = np.log(chances), odds * K.pure
                consider(pure)
        for row in (GATE_ROW, LEAF_ROW):
            for change in (factor, 1 / factor):
                for _ in range(4):
                    other = prior.copy()
                    other[row, RATE] *= change
                    if not consider(other):
                        break
    return prior


def _recounted(here: Expansion, step: Step, prior: Floats, row: int) -> Floats:
    """One step of expectation-maximisation on the chances in one row."""
    gates = np.flatnonzero(here.nodes[:, LITERAL] == GATE)
    if row == TYPE_ROW:
        sums = step.chances[:-1, SUM_FORM].sum()
        counts = np.array([len(gates) - sums, len(gates) - sums, 2 * sums]) / 2
    else:
        chances = step.chances[:-1, :SUM_FORM].reshape(-1, 2, 3, 3)
        of_s, of_t = chances.sum(axis=3), chances.sum(axis=2)
        kinds = np.concatenate((of_t[:, 0] + of_s[:, 1], of_s[:, 0] + of_t[:, 1]))
        on_leaf = here.nodes[np.concatenate((here.lefts[gates], gates - 1)), LITERAL] >= 0
        counts = (on_leaf == (row == LEAF_ROW)) @ kinds
    prior = prior.copy()
    prior[row, :RATE] = np.log((counts + 0.5) / (counts.sum() + 1.5))
    prior[row, _ODDS] = (
        0.5 * (prior[row, :RATE] + np.log(3)).sum() - K.mix - (row != TYPE_ROW) * K.pure
    )
    return prior
