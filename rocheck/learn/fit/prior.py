"""The prior on gates, which is learned from the tree in hand.

It starts out indifferent. A tree whose clear gates are exact then expects its doubtful gates to be
exact too, and one whose clear gates leak at some rate expects about that rate everywhere.
"""

from __future__ import annotations

import numpy as np

from rocheck.learn.data.columns import Floats
from rocheck.learn.fit.posterior import GATE_ROW, INNER_ROW, LEAF_ROW, RATE, STRICT, TYPE_ROW
from rocheck.learn.fit.scoring import Expansion, Step, explained
from rocheck.learn.fit.tree import FORM, GATE, LITERAL, OR_FORMS, SUM_FORM

_USUAL_RATE = 0.05
_ODDS = 5  # the last field of a row: the log-odds of its chances before any data are seen

# Each of the paper's noise models acts on all leaves or gates alike, or on none. So besides any
# mixture, a row may make nearly all its leaks exact or typical, or rule out sums.
_EXACT, _TYPICAL, _NO_SUMS = np.log([(1, 1e-3, 1e-3), (1e-3, 1, 1e-3), (0.5, 0.5, 1e-3)])
_PURE_CHOICES = (
    ([LEAF_ROW], _EXACT, 0.0),
    ([LEAF_ROW], _TYPICAL, -1.0),
    ([GATE_ROW, INNER_ROW], _EXACT, 0.0),
    ([GATE_ROW, INNER_ROW], _TYPICAL, -0.5),
    ([INNER_ROW], _EXACT, -1.0),
    ([GATE_ROW], _TYPICAL, -1.0),
    ([TYPE_ROW], _NO_SUMS, 0.0),
)
_MIXTURE_ODDS = (-1.5, -1.0, -1.0, -0.5)


def indifferent(*, strict: bool = False) -> Floats:
    prior = np.full((4, 6), np.log(1 / 3))
    prior[:, RATE], prior[:, _ODDS] = _USUAL_RATE, _MIXTURE_ODDS
    prior[:, STRICT] = strict
    return prior


def is_strict(prior: Floats) -> bool:
    return bool(prior[TYPE_ROW, STRICT])


def belief(prior: Floats) -> float:
    """The log-chance of the prior itself. A typical rate is likely to be from 1% to 25%."""
    rates = np.log(prior[:, RATE] / _USUAL_RATE)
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

    for factor in (1.6, 1.2):
        for row in range(len(prior)):
            mixture = prior.copy()
            mixture[row, :RATE] = np.log(1 / 3)
            for _ in range(2):
                mixture = _recounted(here, explained(here, mixture), mixture, row)
            consider(mixture)
        for rows, chances, odds in _PURE_CHOICES:
            pure = prior.copy()
            pure[rows, :RATE], pure[rows, _ODDS] = chances, odds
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
        inputs = here.nodes[np.concatenate((here.lefts[gates], gates - 1))]
        inner = inputs[:, FORM] // OR_FORMS == np.tile(step.nodes[gates, FORM] // OR_FORMS, 2)
        rows = np.select((inputs[:, LITERAL] >= 0, inner), (LEAF_ROW, INNER_ROW), GATE_ROW)
        counts = (rows == row) @ kinds
    prior = prior.copy()
    prior[row, :RATE] = np.log((counts + 0.5) / (counts.sum() + 1.5))
    prior[row, _ODDS] = 0.5 * (prior[row, :RATE] + np.log(3)).sum() + _MIXTURE_ODDS[row]
    return prior
