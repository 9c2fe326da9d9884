"""Tuning a sum of parities so that its sign, and not its value, matches the labels."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

_STEPS = 8
_RIDGE = 0.05


def sign_weights(
    parities: NDArray[np.float32], labels: NDArray[np.float64], start: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Weights for the rows of `parities`, by Newton steps on the squared hinge loss."""

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.bool_]]:
        shortfall = np.maximum(1 - labels * (weights.astype(np.float32) @ parities), 0)
        return float(shortfall @ shortfall + _RIDGE * weights @ weights), shortfall > 0

    weights = start
    best, short = loss(weights)
    for _ in range(_STEPS):
        active = parities.compress(short, axis=1)
        gram = active @ active.T + _RIDGE * np.eye(len(weights))
        step = np.linalg.solve(gram, active @ labels[short].astype(np.float32)) - weights
        for share in (1, 0.5, 0.25, 0.125):
            value, still_short = loss(weights + share * step)
            if value < 0.995 * best:
                weights, best, short = weights + share * step, value, still_short
                break
        else:
            break
    return weights
