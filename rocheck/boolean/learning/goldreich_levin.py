"""Every heavy Fourier coefficient of a function that can be queried.

Guessing and checking are kept apart. The guesses decide only the cost. An answer is given only when
it is exact, or when fresh queries pass one of two tests: `vouch`, or the quiet probes of `_sweep`.
Each test takes its own share of δ.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import ArrayLike

from rocheck.base.errors import InputError, LimitError
from rocheck.boolean.fourier.arguments import natural, proportion
from rocheck.boolean.fourier.parities import Coefficients, Subset, correlations, largest_first
from rocheck.boolean.fourier.spectrum import heavy_in_spectrum
from rocheck.boolean.fourier.transform import transform_rows
from rocheck.boolean.learning.heavy.fitting import SAMPLES_PER_RANK, Fitter
from rocheck.boolean.learning.heavy.model import Basis, risk_shares, rounded, span, vouch
from rocheck.boolean.learning.heavy.oracle import Oracle, Points, Values
from rocheck.boolean.learning.heavy.probe import (
    Buckets,
    Probe,
    noise_ceiling,
    read_sets,
    take_probe,
)
from rocheck.boolean.limits import MAX_BUCKETS, MAX_ORACLE_INPUTS, MIN_THRESHOLD

Models = Iterator[tuple[Basis, Values]]

_FEW_INPUTS = 8  # the whole table is cheaper than any search
_CHEAP_TO_READ = 128  # up to this many inputs, reading one parity costs about as much as bisecting
_FIRST_PROBE = 32
_LAST_GUESS = 1 << 19  # the most queries to risk on one guess
_MARGIN = 4  # standard deviations from the threshold down to the level of a loud bucket


def goldreich_levin(
    oracle: Callable[[Points], ArrayLike],
    n: int,
    threshold: float,
    delta: float = 0.01,
    seed: int = 0,
) -> Coefficients:
    """Find every set whose coefficient is at least `threshold` in size, largest first.

    `oracle` maps an (m, n) int8 array of +1 and -1 to m values in [-1, 1]. For any such function,
    with probability 1 - `delta` no heavy set is missing and each value is within `threshold / 2`.
    Some lighter sets may come too.

    >>> goldreich_levin(lambda x: x[:, 3] * x[:, 70], 100, 0.5)
    {frozenset({3, 70}): 1.0}
    """
    if not callable(oracle):
        raise InputError(f"oracle must be a function, not {type(oracle).__name__}")
    return heavy_coefficients(
        Oracle(oracle, natural(n, "n"), np.random.default_rng(natural(seed, "seed"))),
        proportion(threshold, "threshold", allow_one=True),
        proportion(delta, "delta"),
    )


def heavy_coefficients(oracle: Oracle, threshold: float, delta: float) -> Coefficients:
    """`goldreich_levin` on an oracle that keeps its own count and budget."""
    if oracle.n > MAX_ORACLE_INPUTS:
        raise LimitError(f"n may be at most {MAX_ORACLE_INPUTS:,}, not {oracle.n:,}")
    if oracle.n <= _FEW_INPUTS:
        return heavy_in_spectrum(transform_rows(oracle.table()), threshold)
    size = _FIRST_PROBE
    while noise_ceiling(size) > _loud_level(size, threshold) and size <= MAX_BUCKETS:
        size *= 2
    log_risks = risk_shares(delta)
    known: dict[Subset, None] = {}
    if threshold >= MIN_THRESHOLD and 1 << oracle.n > 32 / threshold:
        limit = min(max(size, 2048), 1 << oracle.n >> 2, _LAST_GUESS)
        for basis, table in _guesses(oracle, threshold, limit, known):
            if (found := vouch(oracle, basis, table, threshold, next(log_risks))) is not None:
                return largest_first(found)
    return largest_first(_sweep(oracle, threshold, size, known, log_risks))


def _guesses(oracle: Oracle, threshold: float, limit: int, known: dict[Subset, None]) -> Models:
    """Models that depend on few variables or few parities, the cheapest first."""
    fitter = Fitter(oracle, threshold)
    size = _FIRST_PROBE
    if oracle.n <= _CHEAP_TO_READ:
        yield from _parity_models(fitter, size, known)
        size *= 4
    yield from _junta_models(fitter, limit)
    while size < limit // 2 and span(known):
        yield from _parity_models(fitter, size, known)
        size *= 4


def _junta_models(fitter: Fitter, limit: int) -> Models:
    effort = 0
    while effort <= limit and fitter.find_relevant(max(64, effort // 8)):
        variables = tuple(fitter.relevant)
        basis = Basis(tuple(frozenset([i]) for i in variables), variables)
        effort = max(effort, SAMPLES_PER_RANK * len(variables), 1)
        if (table := fitter.fit(basis, effort)) is not None:
            yield basis, table
        effort = max(2 * effort, 1024)


def _parity_models(fitter: Fitter, size: int, known: dict[Subset, None]) -> Models:
    probe = take_probe(fitter.oracle, size)
    level = noise_ceiling(size) * math.sqrt(probe.energy)
    if level == 0 or not _explains(probe, probe.buckets_from(level), fitter.threshold):
        return
    if (buckets := probe.buckets_from(level, known)).size:
        known.update(dict.fromkeys(read_sets(fitter.oracle, probe, buckets)))
    if known and (basis := span(known)):
        table = fitter.fit(basis, max(size, SAMPLES_PER_RANK * len(basis.sets)))
        if table is not None:
            yield basis, table


def _explains(probe: Probe, buckets: Buckets, threshold: float) -> bool:
    """Whether a model of these buckets' sets would pass its test, and so repay reading them."""
    sums = np.zeros(len(probe.sums))
    sums[buckets] = probe.sums[buckets]
    model = rounded(len(sums) * transform_rows(sums), probe.values)
    return bool(
        np.abs(model - probe.values).mean() < threshold * (0.8 if len(buckets) == 1 else 0.3)
    )


def _sweep(
    oracle: Oracle,
    threshold: float,
    size: int,
    known: dict[Subset, None],
    log_risks: Iterator[float],
) -> Coefficients:
    """Find the heavy sets of any function, by reading the sets of loud buckets until none is left.

    A bucket is loud if the size of its sum reaches `_loud_level`, a little below the threshold.
    A probe is quiet if each of its loud buckets holds a set that is already known.
    """
    least = 4
    while 1 << oracle.n > min(16 * size, MAX_BUCKETS):
        if size > MAX_BUCKETS:
            raise LimitError(
                f"at threshold {threshold:g} this function needs more than {MAX_BUCKETS:,} "
                "queries in one probe; raise the threshold"
            )
        probe = _loud_probe(oracle, threshold, size, known, next(log_risks))
        if probe is None:
            rows = rows_for(len(known), threshold / 2, next(log_risks))
            return estimates(oracle, list(known), rows, threshold / 2)
        level = _loud_level(size, threshold)
        loud = len(probe.buckets_from(level, known))
        buckets = probe.buckets_from(max(noise_ceiling(size), level - 2 / math.sqrt(size)), known)
        before = oracle.queries
        known.update(dict.fromkeys(read_sets(oracle, probe, buckets, least=least)))
        # If most loud buckets stay unexplained, each holds many sets: use more buckets.
        if 2 * len(probe.buckets_from(level, known)) > loud or 4 * len(known) > size:
            size *= 2
            least = size // 16
        # A finer hash raises the loud level, which pays if reading costs more than probing.
        elif oracle.queries - before > 8 * size and 2 * size <= MAX_BUCKETS:
            size *= 2
    return heavy_in_spectrum(transform_rows(oracle.table()), threshold)


def _loud_probe(
    oracle: Oracle, threshold: float, size: int, known: dict[Subset, None], log_risk: float
) -> Probe | None:
    """A probe with an unexplained loud bucket, or None once a missing set would have shown.

    A missing heavy set leaves a probe quiet only if it shares its bucket with a known set, or if
    the others there pull the sum down. Their total has mean 0 and variance at most 1/size, so
    Cantelli's inequality bounds the chance of that.
    """
    miss = len(known) / size + 1 / (1 + _MARGIN**2)
    for _ in range(math.ceil(log_risk / math.log(miss))):
        probe = take_probe(oracle, size)
        if probe.buckets_from(_loud_level(size, threshold), known).size:
            return probe
    return None


def _loud_level(size: int, threshold: float) -> float:
    return threshold - _MARGIN / math.sqrt(size)


def rows_for(sets: int, accuracy: float, log_risk: float) -> int:
    """The queries that put this many estimates within `accuracy`, by Hoeffding's inequality."""
    return math.ceil(2 * (math.log(2 * sets) - log_risk) / accuracy**2) if sets else 0


def estimates(oracle: Oracle, sets: list[Subset], rows: int, least: float) -> Coefficients:
    """The sets' coefficients from fresh queries, without those that come out below `least`."""
    sums = np.zeros(len(sets))
    for points, values in oracle.samples(rows):
        sums += correlations(points < 0, values, sets)
    pairs = zip(sets, (sums / max(rows, 1)).tolist(), strict=True)
    return {subset: value for subset, value in pairs if abs(value) >= least}
