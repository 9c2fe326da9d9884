"""Stage II's tests: the type of the gate where each pair meets, and which gates lie deeper."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from rocheck.learn.paper.arrays import (
    Flags,
    Indices,
    Numbers,
    distinct_triples,
    like,
    pairs,
    symmetric,
)
from rocheck.learn.paper.stage1 import Estimates


@dataclass(frozen=True, eq=False)
class Findings:
    """What the tests found. A depth finding [i, j, k] says that Γ_ij is deeper than Γ_ik = Γ_jk."""

    names: tuple[str, ...]
    is_mul: Flags
    """[i, j]: whether the pair meets at a MUL gate."""
    by_quotient: Flags
    """[i, j, k]: whether the quotient test fires, as it can only on three MUL pairs."""
    three_quotients: tuple[int, int, int] | None = None
    """Three variables whose pairs have three different quotients. No test of the paper looks."""

    @cached_property
    def by_type(self) -> Flags:
        """[i, j, k]: whether the type test fires."""
        ij, ik, jk = self.is_mul[:, :, None], self.is_mul[:, None, :], self.is_mul[None, :, :]
        fires: Flags = (ij != ik) & (ij != jk) & distinct_triples(len(self.names))
        return fires

    @cached_property
    def deeper(self) -> Flags:
        return self.by_type | self.by_quotient


@dataclass(frozen=True, eq=False)
class PairTests:
    """What is measured for each pair, in the order of `pairs`."""

    T: Numbers
    thresholds: Numbers
    is_mul: Flags
    quotients: Numbers
    margins: Numbers
    """How far each quotient may be from the truth. Only MUL pairs have these two."""


def measure_pairs(estimates: Estimates, beta: Fraction) -> PairTests:
    """Decide each pair's type, and work out the quotients."""
    i, j = pairs(len(estimates.names))
    T = estimates.T[i, j]
    thresholds = np.broadcast_to(_type_margins(estimates), T.shape)
    is_mul = np.abs(T) > thresholds
    # The paper tests every triple, but the quotient of a LIN pair is a division by pure noise.
    quotients = estimates.C[i[is_mul]] * estimates.C[j[is_mul]] / T[is_mul]
    margins = np.broadcast_to(
        _quotient_margins(estimates, beta, is_mul, quotients), quotients.shape
    )
    return PairTests(T, thresholds, is_mul, quotients, margins)


def findings_of(names: tuple[str, ...], tests: PairTests) -> Findings:
    """Run the type and quotient tests on each triple."""
    n = len(names)
    fires, scattered = _quotient_test(n, tests.is_mul, tests.quotients, tests.margins)
    return Findings(names, symmetric(tests.is_mul, n), fires, _first_triple(scattered))


def _type_margins(estimates: Estimates) -> Numbers:
    if estimates.rows is None:
        return like(8 * estimates.tau, estimates.T)
    return _pair_significance(estimates) * estimates.trivariance_error[pairs(len(estimates.names))]


def _quotient_margins(
    estimates: Estimates, beta: Fraction, is_mul: Flags, quotients: Numbers
) -> Numbers:
    """How far each quotient may be from the truth: γ, or else its own rounding or noise."""
    if estimates.rows is None and quotients.dtype == object:
        return like(28 * estimates.tau / beta**2, quotients)
    i, j = (members[is_mul] for members in pairs(len(estimates.names)))
    if estimates.rows is None:
        # Lemma 5 for each pair. In floats γ, its worst case, would trap gates that matter.
        tau, C, T = float(estimates.tau), np.abs(estimates.C), np.abs(estimates.T[i, j])
        of_product = 3 * tau * (C[i] + C[j] + 3 * tau)
        return like((of_product + 8 * tau * np.abs(quotients)) / (T - 8 * tau), quotients)
    of_c = estimates.covariance_error / estimates.C.astype(float)
    of_t = estimates.trivariance_error[i, j] / estimates.T[i, j].astype(float)
    error = np.hypot(np.hypot(of_c[i], of_c[j]), of_t) * np.abs(quotients.astype(float))
    return like(_pair_significance(estimates) * error, quotients)


def _pair_significance(estimates: Estimates) -> float:
    return estimates.significance(math.comb(len(estimates.names), 2))


def _quotient_test(
    n: int, is_mul: Flags, quotients: Numbers, margins: Numbers
) -> tuple[Flags, Flags]:
    """The triples in which one quotient stands apart, and those in which all three do."""
    # Two quotients are close if their intervals overlap. Ranking the ends keeps that exact, and
    # leaves only small integers for the n³ comparisons.
    ends = np.concatenate([quotients - margins, quotients + margins])
    ranks = np.zeros((2, len(is_mul)), np.int32)
    ranks[:, is_mul] = _ranks(ends).reshape(2, -1)
    low, high, mul = symmetric(ranks[0], n), symmetric(ranks[1], n), symmetric(is_mul, n)
    ij_near_ik = (low[:, :, None] <= high[:, None, :]) & (low[:, None, :] <= high[:, :, None])
    ij_near_jk, ik_near_jk = ij_near_ik.transpose(1, 0, 2), ij_near_ik.transpose(1, 2, 0)
    all_mul = mul[:, :, None] & mul[:, None, :] & mul[None, :, :]
    ij_apart = all_mul & ~ij_near_ik & ~ij_near_jk
    return ij_apart & ik_near_jk, ij_apart & ~ik_near_jk


def _first_triple(marked: Flags) -> tuple[int, int, int] | None:
    if not marked.any():
        return None
    i, j, k = map(int, np.unravel_index(marked.argmax(), marked.shape))
    return i, j, k


def _ranks(values: Numbers) -> Indices:
    """Integers in the order of the values. Floats settle most comparisons of long fractions."""
    keys = [(float(value), value) for value in values]
    order = sorted(range(len(keys)), key=keys.__getitem__)
    ranks = np.zeros(len(keys), np.intp)
    ranks[order[1:]] = np.cumsum(values[order[1:]] != values[order[:-1]])
    return ranks
