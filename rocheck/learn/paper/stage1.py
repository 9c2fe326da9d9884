"""Stage I: estimate the covariances and trivariances, and drop the uncorrelated variables."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from rocheck.learn.paper.arrays import Flags, Floats, Number, Numbers, like, pairs, symmetric
from rocheck.learn.paper.expectations import AnyMoments, Expectations


@dataclass(frozen=True, eq=False)
class Estimates:
    """The estimates of E[f], E[x_i], C_i and T_ij, with the `tau` and `rows` of their source."""

    names: tuple[str, ...]
    mean: Number
    p: Numbers
    C: Numbers
    T: Numbers
    tau: Fraction
    rows: int | None

    def only(self, kept: Flags) -> Estimates:
        """The estimates for some of the variables."""
        names = tuple(name for name, keep in zip(self.names, kept, strict=True) if keep)
        T = self.T[np.ix_(kept, kept)]
        return Estimates(names, self.mean, self.p[kept], self.C[kept], T, self.tau, self.rows)

    @cached_property
    def covariance_error(self) -> Floats:
        """The standard error of each C_i."""
        mean, (spread, skew), C = float(self.mean), self._bit_moments, self.C.astype(float)
        return self._error(spread * mean * (1 - mean) + (1 - 2 * mean) * skew * C - C**2)

    @cached_property
    def trivariance_error(self) -> Floats:
        """The standard error of each T_ij, from the variance of y a_i a_j - C_j a_i - C_i a_j.

        Here y is the label and a_i is x_i less its mean.
        """
        (spread, skew), C, T = self._bit_moments, self.C.astype(float), self.T.astype(float)
        one_sided = np.outer(spread, skew * C - C**2) - 2 * T * np.outer(skew, C)
        shared = float(self.mean) * np.outer(spread, spread) + T * np.outer(skew, skew) - T**2
        return self._error(shared + one_sided + one_sided.T)

    def significance(self, tests: int) -> float:
        """How many standard errors count as real. False findings vanish as the sample grows."""
        return math.sqrt(2 * math.log(max(tests, 1)) + math.log(self.rows or 1))

    @property
    def _bit_moments(self) -> tuple[Floats, Floats]:
        return (self.p * (1 - self.p)).astype(float), (1 - 2 * self.p).astype(float)

    def _error(self, variance: Floats) -> Floats:
        if self.rows is None:
            raise ValueError("only a sample has standard errors")
        # One row's worth is added, since a cell that was never seen is not known to be empty.
        return np.sqrt(np.maximum(variance, 0) + 1 / self.rows) / math.sqrt(self.rows)


@dataclass(frozen=True, eq=False)
class StageOne:
    estimates: Estimates
    thresholds: Numbers
    """The size of C_i from which each variable is correlated."""
    correlated: Estimates

    @property
    def dropped(self) -> tuple[str, ...]:
        return tuple(name for name in self.estimates.names if name not in self.correlated.names)


def estimate(expected: Expectations) -> Estimates:
    """C_i and T_ij by equations (4) and (6), clamped to [-1, 1]."""
    n, p = len(expected.names), expected.x
    i, j = pairs(n)
    C = expected.fx - expected.f * p
    T = expected.fxx - expected.fx[i] * p[j] - C[j] * p[i]
    T = symmetric(np.clip(T, -1, 1), n)
    return Estimates(expected.names, expected.f, p, C, T, expected.tau, expected.rows)


def exact_estimates(moments: AnyMoments) -> Estimates:
    """What `estimate` gives on exact expectations, read straight from the formula."""
    names, T = moments.formula.variables, moments.trivariances()
    p, C = (like([known[name] for name in names], T) for known in (moments.p, moments.covariances))
    return Estimates(names, moments.mean, p, C, T, Fraction(0), None)


def stage_one(expected: Expectations, beta: Fraction) -> StageOne:
    """Keep the variables whose covariance reaches β + 3τ, or on a sample β and its own noise."""
    found = estimate(expected)
    thresholds = like(np.full(len(found.names), beta + 3 * found.tau), found.C)
    if found.rows is not None:
        # Keeping an idle variable costs less than dropping a real one, so the bar is set low.
        noise = found.significance(1) / 2 * found.covariance_error
        thresholds = np.maximum(thresholds, like(noise, found.C))
    kept = (np.abs(found.C) >= thresholds) & (found.p > 0) & (found.p < 1)
    return StageOne(found, thresholds, found.only(kept))
