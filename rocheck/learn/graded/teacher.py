"""A logistic model with a curve for each column, whose probabilities a rule can be fitted to.

It is too long to read, but it shrinks each weak effect by the right amount. Its probabilities
carry far less noise than the labels do, so a rule that follows them can afford more tests.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Floats
from rocheck.learn.graded.features import Feature, Singles, centred, promise, ramp

_MOST_CURVES = 16
_ROUNDS = 9
_USUAL_VARIANCES = np.array([0.3, 0.01])  # of the coefficients of lines, and of curves' pieces
_POOLING = 2.0
"""How many coefficients' worth of belief pulls one column's variance towards that of all."""


@dataclass(frozen=True, eq=False)
class Teacher:
    chances: Floats
    score: float
    """The log-likelihood that it would have on each row if fitted without it."""


def taught(features: Sequence[Feature], labels: Floats, weights: Floats) -> Teacher:
    """Newton's method, while MacKay's updates learn the variance of each group of coefficients."""
    basis, groups, is_curve = _basis(features, labels, weights)
    rate = (labels @ weights + 0.5) / (weights.sum() + 1)
    coefficients = np.zeros(len(basis))
    coefficients[0] = np.log(rate / (1 - rate))
    shared = _USUAL_VARIANCES
    kinds = is_curve.astype(np.int64)
    variances = shared[kinds]
    chances = np.full(len(labels), rate)
    # With many rows for each coefficient, the variances hardly matter.
    rounds = _ROUNDS if len(labels) < 200 * len(basis) else _ROUNDS - 3
    for turn in range(rounds):
        precisions = np.append(1e-2, 1 / variances[groups])
        spread = chances * (1 - chances)
        scaled = basis * np.sqrt(weights * spread).astype(np.float32)
        information = (scaled @ scaled.T).astype(np.float64)
        information[np.diag_indices(len(basis))] *= 1 + 1e-5
        covariance = np.linalg.inv(information + np.diag(precisions))
        slopes = basis @ (weights * (labels - chances)).astype(np.float32)
        step = covariance @ (slopes - precisions * coefficients)
        moves = step.astype(np.float32) @ basis
        coefficients += step / max(1.0, np.sqrt(moves**2 @ weights / weights.sum()) / 2.5)
        odds = (coefficients.astype(np.float32) @ basis).astype(np.float64).clip(-15, 15)
        chances = 1 / (1 + np.exp(-odds))
        if 0 < turn < rounds - 1:
            squares = np.bincount(groups, coefficients[1:] ** 2)
            pinned = np.bincount(groups, (1 - precisions * covariance.diagonal())[1:].clip(0))
            sizes = np.bincount(kinds, squares / variances, 2) * shared + 0.3 * _USUAL_VARIANCES
            shared = sizes / (np.bincount(kinds, pinned, 2) + 0.3)
            variances = (squares + _POOLING * shared[kinds]) / (pinned + _POOLING)
    # One Newton step away from each row, of which it may stand for several.
    reach = ((covariance.astype(np.float32) @ basis) * basis).sum(axis=0) * weights.clip(max=1)
    reach /= (1 - reach * spread).clip(0.05)
    losses = labels * np.logaddexp(0, reach * (1 - chances) - odds)
    losses += (1 - labels) * np.logaddexp(0, odds + reach * chances)
    return Teacher(chances, -float(losses @ weights))


def _basis(
    features: Sequence[Feature], labels: Floats, weights: Floats
) -> tuple[Singles, NDArray[np.int64], NDArray[np.bool_]]:
    """A constant, a line for each feature, and the pieces of a curve for the likeliest few.

    With it come the group of each row but the first, and whether each group is a curve.
    """
    shares = (weights / weights.sum()).astype(np.float32)
    lines = centred([feature.line for feature in features], shares)
    numeric = np.array([bool(feature.knots) for feature in features])
    # A coefficient then means about as much for a number as for a yes/no test.
    lines[numeric] /= 1.5 * np.sqrt(lines[numeric] ** 2 @ shares + 1e-12)[:, None]
    names = [feature.test.column for feature in features]
    _, groups = np.unique(names, return_inverse=True)
    curves = []
    for feature in features:
        if len(knots := feature.knots) > 2:
            pieces = [ramp(feature.values, *ends) for ends in pairwise(knots)]
            curves.append(centred(pieces, shares))
    curves.sort(key=lambda pieces: -promise(pieces, labels, shares).max())
    del curves[_MOST_CURVES:]
    count = groups.max() + 1
    own = np.repeat(count + np.arange(len(curves)), [len(pieces) for pieces in curves])
    basis = np.concatenate([np.ones((1, len(labels)), np.float32), lines, *curves])
    return basis, np.append(groups, own).astype(np.int64), np.arange(count + len(curves)) >= count
