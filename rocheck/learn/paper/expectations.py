"""All that the learner reads: E[f], E[x_i], E[f x_i] and E[f x_i x_j], from one of many sources."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any

import numpy as np

from rocheck.base.errors import InputError
from rocheck.formula.moments import Moments
from rocheck.formula.summed import SummedMoments
from rocheck.learn.paper.arrays import Number, Numbers, like, pairs

if TYPE_CHECKING:
    from rocheck.learn.data.counting import Counts

AnyMoments = Moments[Any] | SummedMoments


@dataclass(frozen=True, eq=False)
class Expectations:
    names: tuple[str, ...]
    values: Numbers
    """Fractions or floats: E[f], each E[x_i], each E[f x_i], and each E[f x_i x_j] with i < j."""
    source: str
    tau: Fraction = Fraction(0)
    """How far any value may be from the truth, unless they come from a sample."""
    rows: int | None = None
    """The size of the sample that they come from, if any."""

    @property
    def f(self) -> Number:
        value: Number = self.values.item(0)
        return value

    @property
    def x(self) -> Numbers:
        return self.values[1 : 1 + len(self.names)]

    @property
    def fx(self) -> Numbers:
        return self.values[1 + len(self.names) : 1 + 2 * len(self.names)]

    @property
    def fxx(self) -> Numbers:
        return self.values[1 + 2 * len(self.names) :]


def true_expectations(moments: AnyMoments) -> Expectations:
    """A formula's expectations, in fractions or floats as its moments are.

    >>> from rocheck import parse
    >>> from rocheck.formula.moments import exact_moments
    >>> print(*true_expectations(exact_moments(parse("a | b"))).values)
    3/4 1/2 1/2 1/2 1/2 1/4
    """
    names, T = moments.formula.variables, moments.trivariances()
    p = like([moments.p[name] for name in names], T)
    C = like([moments.covariances[name] for name in names], T)
    i, j = pairs(len(names))
    fx = C + moments.mean * p
    values = np.concatenate([[moments.mean], p, fx, T[i, j] + fx[i] * p[j] + C[j] * p[i]])
    if T.dtype == object:
        return Expectations(names, values, "exact")
    return Expectations(names, values, "exact to rounding", tau=Fraction(len(names) + 8, 2**53))


def counted(counts: Counts, names: Sequence[str], source: str = "counted") -> Expectations:
    """The means of a sample, whose columns have these names."""
    if not counts.rows or len(names) != len(counts.x):
        raise InputError("a sample needs at least one row, and one name for each column")
    totals = np.concatenate([[counts.f], counts.x, counts.fx, counts.fxx[pairs(len(names))]])
    return Expectations(tuple(names), totals / counts.rows, source, rows=counts.rows)


def moved(true: Expectations, tau: Fraction, moves: Sequence[Fraction | int]) -> Expectations:
    """Each value moved by τ times its move, which lies in [-1, 1], and kept within [0, 1]."""
    if len(moves) != len(true.values) or not all(-1 <= move <= 1 for move in moves):
        raise InputError(f"the adversary needs {len(true.values)} moves, each from -1 to 1")
    values = shifted(true.values, [tau * move for move in moves])
    return replace(true, values=values, source="moved by an adversary", tau=true.tau + tau)


def adversarial(true: Expectations, tau: Fraction, *, seed: int = 0) -> Expectations:
    """Each value moved by the whole of τ, up or down at random."""
    return moved(true, tau, Random(seed).choices((-1, 1), k=len(true.values)))


def shifted(values: Numbers, shifts: Any) -> Numbers:
    """The values plus the shifts, as means of bits: within [0, 1]."""
    return like(np.clip(values + like(shifts, values), 0, 1), values)
