"""Learning an OR of terms, or an AND of clauses, by growing a subcube around each example.

It reaches wide circuits of depth two, whose many equal coefficients are too small to find fast.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from rocheck.boolean.circuits.circuit import Builder, Signal, negate
from rocheck.boolean.learning.heavy.oracle import Oracle, Points, Values

_MAX_CELLS = 1 << 28  # in the table of examples
_PATIENCE = 4  # subcubes in a row that hold no example but their own


def cover_circuits(oracle: Oracle, build: Builder, epsilon: float) -> Iterator[Signal]:
    """Ever finer guesses, which cover the true points and the false ones in turn."""
    trials = 32
    while trials <= oracle.batch:
        rows = math.ceil(min(trials / epsilon, 16 * trials**2, _MAX_CELLS // max(oracle.n, 64)))
        points, values = map(np.concatenate, zip(*oracle.samples(rows), strict=True))
        for value in (-1, 1):
            terms = _terms(oracle, build, points, values, value, trials)
            yield negate(build.or_(islice(terms, 2 * trials)), value == 1)
        trials *= 4


def _terms(
    oracle: Oracle, build: Builder, points: Points, values: Values, value: int, trials: int
) -> Iterator[Signal]:
    uncovered, lonely = np.flatnonzero(values == value), 0
    while len(uncovered) > trials // 16 and lonely < _PATIENCE:
        point = points[uncovered[0]]
        fixed = np.flatnonzero(_needed(oracle, point, value, trials))
        yield build.and_(negate(build.inputs[i], bool(point[i] > 0)) for i in fixed)
        outside = (points[np.ix_(uncovered, fixed)] != point[fixed]).any(axis=1)
        lonely = lonely + 1 if outside[1:].all() else 0
        uncovered = uncovered[outside]


def _needed(oracle: Oracle, point: Points, value: int, trials: int) -> NDArray[np.bool_]:
    """Variables that keep the value, as far as `trials` random settings of the others show."""
    fixed = np.ones(oracle.n, bool)
    groups = [oracle.random.permutation(oracle.n)]
    while groups:
        group = groups.pop()
        fixed[group] = False
        # Most failures show in the first few trials.
        tries = (np.where(fixed, point, oracle.random_points(count)) for count in (8, trials))
        if any((oracle.ask(points) != value).any() for points in tries):
            fixed[group] = True
            groups += np.array_split(group, 2) if len(group) > 1 else []
    return fixed
