"""Move a sample's estimates, by as few standard errors as will do, to those of a legal formula.

Noise lands mostly in the χ of MUL gates. Shrinking an illegal gate would spoil the well-measured
covariances below it too, so the blame is first shared out by how uncertain each estimate is.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from rocheck.formula.skeleton import Skeleton
from rocheck.formula.walk import fold
from rocheck.learn.paper.arrays import Floats, Numbers, like
from rocheck.learn.paper.stage1 import Estimates

_MOST_ROWS = 10**20  # beyond this a standard error is lost in a float's rounding
_LEAST_SHARE = 0.01  # of its size that an estimate keeps, so that it keeps its sign
_TINY = 1e-30


class Ratio(NamedTuple):
    """1/χ at a MUL gate, and its standard error."""

    value: Fraction
    error: float


def nearest_legal(
    skeleton: Skeleton, estimates: Estimates, ratios: Mapping[int, Ratio]
) -> tuple[Estimates, dict[int, Ratio]] | None:
    """Better estimates, or None if these are no sample's, are legal already or cannot be helped."""
    if estimates.rows is None or estimates.rows > _MOST_ROWS or not estimates.names:
        return None
    root, mean = math.sqrt(estimates.rows), float(estimates.mean)
    found = np.array([mean, *estimates.C, *(ratio.value for ratio in ratios.values())], float)
    of_mean = math.sqrt(mean * (1 - mean)) / root
    errors = np.array([of_mean, *estimates.covariance_error, *(r.error for r in ratios.values())])
    steps = np.sign(found) * errors

    def slack(scores: Numbers) -> Numbers:
        values = found[:, None] + steps[:, None] * scores.reshape(len(found), -1)
        return root * _slack(skeleton, estimates, list(ratios), values)

    def slopes(scores: Floats) -> Floats:
        # An imaginary step gives exact derivatives, all in one pass over the tree.
        return np.imag(slack(scores[:, None] + 1j * _TINY * np.eye(len(found))) / _TINY)

    start = np.zeros(len(found))
    if slack(start).min() >= 0:
        return None
    from scipy.optimize import minimize

    with np.errstate(all="ignore"):
        best = minimize(
            lambda scores: (scores @ scores / 2, scores),
            start,
            jac=True,
            method="SLSQP",
            bounds=[(least, None) for least in (_LEAST_SHARE - 1) * found / steps],
            constraints={"type": "ineq", "fun": lambda scores: slack(scores)[:, 0], "jac": slopes},
            options={"ftol": 1e-4},
        )
        if not slack(best.x).min() > slack(start).min():
            return None
    mean, *moved = found + steps * best.x
    C, values = like(moved[: len(estimates.C)], estimates.C), moved[len(estimates.C) :]
    return replace(estimates, mean=min(mean, 1), C=C), {
        gate: Ratio(Fraction(value), 0) for gate, value in zip(ratios, values, strict=True)
    }


def _slack(skeleton: Skeleton, estimates: Estimates, gates: list[int], values: Numbers) -> Numbers:
    """How far each gate is from being illegal, for each column of E[f], the C_i and the ratios."""
    n = len(estimates.names)
    C = dict(zip(estimates.names, values[1 : 1 + n], strict=True))
    p = dict(zip(estimates.names, estimates.p.astype(float), strict=True))
    ratios = dict(zip(gates, values[1 + n :], strict=True))
    slack = []

    def visit(node: Skeleton, inputs: list[Numbers]) -> Numbers:
        """How far below and above its mean the node's canonical form can go."""
        if node.kind == "LIN":
            return np.asarray(sum(inputs))
        if node.kind == "VAR":
            lead = C[node.name]
            ends = [-lead / (1 - p[node.name]), lead / p[node.name]]
        else:
            lead = ratios[id(node)]
            factors = 1 + lead * np.array(inputs)[:, :: 1 if lead[0].real > 0 else -1]
            slack.extend(factors[:, 0])
            ends = [-1 / lead, (factors[:, 1].prod(axis=0) - 1) / lead]
        return np.array(ends if lead[0].real > 0 else ends[::-1])

    low, high = values[0] + fold(skeleton, visit)
    return np.array([*slack, low, 1 - high])
