"""The means of a sample of any size, without drawing its rows."""

from __future__ import annotations

import math
from fractions import Fraction

import numpy as np

from rocheck.base.errors import InputError, LimitError
from rocheck.formula.sampling import draw_points
from rocheck.learn.paper.arrays import Floats, pairs
from rocheck.learn.paper.expectations import AnyMoments, Expectations, shifted
from rocheck.learn.paper.limits import MAX_ROWS

LISTED_VARIABLES = 16
_DRAWN_POINTS = 1 << 14
_MULTINOMIAL_ROWS = 10**15  # counts up to here are whole numbers in a float


def assignments(moments: AnyMoments, random: np.random.Generator) -> tuple[Floats, Floats]:
    """Points with their chances: all 2^n where they are few, and otherwise a random draw."""
    p = np.array([moments.p[name] for name in moments.formula.variables], float)
    if len(p) > LISTED_VARIABLES:
        drawn = np.hstack(list(draw_points(moments.p, _DRAWN_POINTS, random)))
        return drawn.T.astype(float), np.full(_DRAWN_POINTS, 1 / _DRAWN_POINTS)
    points = (np.arange(1 << len(p))[:, None] >> np.arange(len(p)) & 1).astype(float)
    return points, np.where(points, p, 1 - p).prod(axis=1)


def values_at(moments: AnyMoments, points: Floats) -> Floats:
    """The formula's value at each point."""
    values = moments.formula(dict(zip(moments.formula.variables, points.T, strict=True)))
    return np.full(len(points), np.clip(values, 0, 1), float)


def simulated(moments: AnyMoments, true: Expectations, rows: int, *, seed: int = 0) -> Expectations:
    """The means of `rows` examples of the formula whose expectations are `true`.

    The counts of each point and label are multinomial. For many rows or variables their normal
    limit is added to `true`, so that fractions keep a noise too fine for a float. The result's
    `source` says which was used.
    """
    check_rows(rows)
    random = np.random.default_rng([seed, rows])
    points, chances = assignments(moments, random)
    positive = values_at(moments, points)
    cells = np.stack([1 - positive, positive]) * chances
    is_listed = len(true.names) <= LISTED_VARIABLES
    if is_listed and rows <= _MULTINOMIAL_ROWS:
        counts = random.multinomial(rows, cells.ravel() / cells.sum()).reshape(cells.shape)
        means = _totals(points, counts.astype(float)) / rows
        return Expectations(true.names, means, "simulated: multinomial counts", rows=rows)
    noise = np.sqrt(cells) * random.standard_normal(cells.shape)
    shifts = _totals(points, noise - cells * noise.sum()) / math.sqrt(rows)
    covariance = "exact covariance" if is_listed else f"covariance of {len(points):,} drawn points"
    source = f"simulated: normal limit, {covariance}"
    start = true.values
    if start.dtype == object and not is_listed:
        # A sample's mean is a multiple of 1/rows, which also keeps long fractions short.
        start = np.array([Fraction(v.numerator * rows // v.denominator, rows) for v in start])
    return Expectations(true.names, shifted(start, shifts), source, rows=rows)


def check_rows(rows: int) -> None:
    """Refuse a number that is no sample size."""
    if rows < 1:
        raise InputError("a sample needs at least one row")
    if rows > MAX_ROWS:
        raise LimitError(f"a sample size is beyond the limit of {MAX_ROWS:.0e}")


def _totals(points: Floats, masses: Floats) -> Floats:
    """The sums of y, x_i, y x_i and y x_i x_j, given the mass of each point under each label."""
    products = (points.T * masses[1]) @ points
    parts = [masses[1].sum()], masses.sum(axis=0) @ points, products.diagonal()
    return np.concatenate([*parts, products[pairs(points.shape[1])]])
