"""Hashing the spectrum into buckets, and reading off the set that dominates a bucket.

Each variable gets a random code, and a set's bucket is the XOR of its variables' codes. On the
subspace that the codes span, the transform's entry for a bucket is the sum of its sets'
coefficients, each times the set's parity at the origin.
"""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rocheck.boolean.fourier.parities import Subset
from rocheck.boolean.fourier.transform import transform_rows
from rocheck.boolean.learning.heavy.oracle import Oracle, Points, Values, signs

Buckets = NDArray[np.int64]

_DOUBTFUL_SHARE = 0.1  # the last few crowded buckets are cheaper to read in the next probe
_IDLE_EVIDENCE = 64  # flips that would have shown a variable, had it been in the weakest set


@dataclass(frozen=True)
class Probe:
    """A function's values on a random subspace, and the sum in each bucket."""

    codes: Buckets
    origin: Points
    values: Values
    sums: Values

    @property
    def energy(self) -> float:
        return float(self.sums @ self.sums)

    def bucket(self, subset: Subset) -> int:
        return int(np.bitwise_xor.reduce(self.codes[list(subset)]))

    def buckets_from(self, level: float, known: Collection[Subset] = ()) -> Buckets:
        """The buckets whose sum is at least `level` in size, and that hold no known set."""
        loud = np.abs(self.sums) >= level
        loud[[self.bucket(subset) for subset in known]] = False
        return np.flatnonzero(loud)


def take_probe(oracle: Oracle, size: int) -> Probe:
    codes = oracle.random.integers(0, size, oracle.n)
    origin = oracle.random_points(1)[0]
    values = oracle.on_subspace(codes, origin, size)
    return Probe(codes, origin, values, transform_rows(values))


def noise_ceiling(size: int) -> float:
    """A level that the buckets of a random ±1 function seldom reach."""
    return (math.sqrt(2 * math.log(size)) + 0.7) / math.sqrt(size)


def read_sets(oracle: Oracle, probe: Probe, buckets: Buckets, *, least: int = 4) -> list[Subset]:
    """The sets that dominate these buckets. A few may be missed or wrong; callers check.

    Flipping a variable flips a bucket's sum just if the variable is in its set. Each variable is
    flipped at the probe's first `least` points, and at twice as many while the signs are in doubt.
    """
    sums = probe.sums[buckets]
    sizes = np.abs(sums)
    flipped = np.zeros((oracle.n, len(buckets)))
    matters = np.zeros(oracle.n, bool)
    pending = np.arange(oracle.n)
    needed = math.log(oracle.n) + 4
    start, end = 0, least
    while pending.size and end <= len(probe.sums):
        fresh, changed = _flipped_sums(oracle, probe, buckets, pending, start, end - start)
        flipped[pending] = (flipped[pending] * start + fresh * (end - start)) / end
        matters[pending] |= changed
        log_odds = np.abs(flipped[pending]) * (2 * sizes / _variances(probe, buckets, end))
        doubtful = (log_odds < needed).mean(axis=1) > _DOUBTFUL_SHARE
        if end * sizes.min() >= _IDLE_EVIDENCE:
            doubtful &= matters[pending]
        pending = pending[doubtful]
        start, end = end, 2 * end
    inside = (flipped * sums < 0) & matters[:, None]
    found = [frozenset(np.flatnonzero(column).tolist()) for column in inside.T]
    return [s for s, bucket in zip(found, buckets, strict=True) if probe.bucket(s) == bucket]


def _flipped_sums(
    oracle: Oracle, probe: Probe, buckets: Buckets, variables: Buckets, start: int, size: int
) -> tuple[Values, NDArray[np.bool_]]:
    """The buckets' sums on part of the subspace with each variable flipped, and if it mattered."""
    oracle.reserve(len(variables) * size)
    sums = np.empty((len(variables), len(buckets)))
    changed = np.empty(len(variables), bool)
    step = max(1, oracle.batch // size)
    for first in range(0, len(variables), step):
        group = variables[first : first + step]
        parts = []
        for block in oracle.subspace(probe.codes, probe.origin, start, size):
            points = np.repeat(block[None], len(group), axis=0)
            points[np.arange(len(group)), :, group] *= -1
            parts.append(oracle.ask(points.reshape(-1, oracle.n)).reshape(len(group), -1))
        values = np.concatenate(parts, axis=1)
        sums[first : first + step] = transform_rows(values)[:, buckets % size]
        changed[first : first + step] = (values != probe.values[start : start + size]).any(axis=1)
    return sums * signs(buckets & start != 0), changed


def _variances(probe: Probe, buckets: Buckets, size: int) -> Values:
    """The noise in each bucket's sum over the first `size` points, where buckets are merged."""
    merged = np.square(probe.sums).reshape(-1, size).sum(axis=0)
    others = merged[buckets % size] - np.square(probe.sums[buckets])
    variances: Values = np.maximum(others + probe.energy / len(probe.sums), probe.energy / size / 2)
    return variances
