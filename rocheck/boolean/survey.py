"""Everything that `rocheck spectrum` says about a function, by the best method for it."""

from __future__ import annotations

import math
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

import numpy as np

from rocheck.base.errors import InputError
from rocheck.boolean.circuits.circuit import Circuit
from rocheck.boolean.fourier.decision_tree import decision_tree_depth
from rocheck.boolean.fourier.formula_spectrum import heavy_terms, weights_and_influences
from rocheck.boolean.fourier.parities import Coefficients, largest_first
from rocheck.boolean.fourier.spectrum import SLACK, degree_weights, heavy_in_spectrum, influences
from rocheck.boolean.fourier.transform import transform_rows
from rocheck.boolean.learning.goldreich_levin import estimates, heavy_coefficients, rows_for
from rocheck.boolean.learning.heavy.oracle import Oracle
from rocheck.boolean.learning.querying import sign_function, sign_table
from rocheck.boolean.limits import MAX_EXACT_INPUTS, MAX_FRACTION_VARIABLES
from rocheck.formula.moments import exact_moments, float_moments
from rocheck.formula.tree import Formula

Coefficient = tuple[tuple[str, ...], Fraction | float]

LISTED_IN_FULL = 12
"""Up to this many variables, every nonzero coefficient is listed unless a threshold is given."""
USUAL_THRESHOLD = Fraction(1, 20)
_QUICK_TREE_DEPTH = 14
_SHARPENING_CELLS = 200_000_000


@dataclass(frozen=True)
class Survey:
    """A function's heavy coefficients, largest first, and how its weight is spread.

    By queries, each value is within `accuracy`, and `weights` covers only the sets that were found.
    """

    method: Literal["table", "tree", "queries"]
    variables: tuple[str, ...]
    threshold: Fraction
    coefficients: Sequence[Coefficient]
    weights: Sequence[float]
    influences: Mapping[str, float] = field(default_factory=dict)
    tree_depth: int | None = None
    queries: int | None = None
    accuracy: Fraction = Fraction(0)


def survey_formula(formula: Formula, threshold: Fraction | None = None) -> Survey:
    """The spectrum of 1 - 2f for a read-once formula f."""
    names = formula.variables
    threshold = _or_usual(threshold, len(names))
    if len(names) > MAX_FRACTION_VARIABLES and threshold < sys.float_info.min:
        raise InputError(f"past {MAX_FRACTION_VARIABLES:,} variables the threshold must be above 0")
    # Floats come first, since they meet the limit on the number of terms far sooner.
    terms: Sequence[Coefficient] = heavy_terms(float_moments(formula), float(threshold) * SLACK)
    if len(names) <= MAX_FRACTION_VARIABLES:
        terms = heavy_terms(exact_moments(formula), threshold)
    places = {name: place for place, name in enumerate(names)}
    found = [(sorted(map(places.__getitem__, members)), value) for members, value in terms]
    found.sort(key=lambda term: (-abs(float(term[1])), len(term[0]), term[0]))
    named = [(tuple(names[place] for place in members), value) for members, value in found]
    return Survey("tree", names, threshold, named, *weights_and_influences(formula))


def survey_circuit(
    circuit: Circuit, threshold: Fraction | None = None, *, delta: float = 0.01, seed: int = 0
) -> Survey:
    """The spectrum of the first output: exact if few inputs feed it, and else by queries."""
    cone = circuit.cone(circuit.outputs[0])
    names, n = cone.inputs, len(cone.inputs)
    threshold = _or_usual(threshold, n)
    if n <= MAX_EXACT_INPUTS:
        table = sign_table(cone)
        spectrum = transform_rows(table.astype(np.float32))  # exact, up to 2^24 signs
        heavy = _named(heavy_in_spectrum(spectrum, float(threshold)), names)
        return Survey(
            "table",
            names,
            threshold,
            [(members, Fraction(value)) for members, value in heavy],
            degree_weights(spectrum).tolist(),
            dict(zip(names, influences(spectrum).tolist(), strict=True)),
            decision_tree_depth(table) if n <= _QUICK_TREE_DEPTH else None,
        )
    if not float(threshold):
        raise InputError(f"past {MAX_EXACT_INPUTS} inputs the threshold must be above 0")
    return _by_queries(cone, threshold, delta, seed)


def _by_queries(cone: Circuit, threshold: Fraction, delta: float, seed: int) -> Survey:
    names, level = cone.inputs, float(threshold)
    oracle = Oracle(sign_function(cone), len(names), np.random.default_rng(seed))
    found, accuracy = heavy_coefficients(oracle, level, delta / 2), threshold / 2
    # Queries to a circuit are cheap, so sharpen the values and drop what is then clearly light.
    for finer in (threshold / 10, threshold / 5, threshold / 4):
        rows = rows_for(len(found), float(finer), math.log(delta / 2))
        if rows * len(names) <= _SHARPENING_CELLS:
            found = largest_first(estimates(oracle, list(found), rows, level - float(finer)))
            accuracy = finer
            break
    weights = [0.0] * (len(names) + 1)
    for subset, value in found.items():
        weights[len(subset)] += value**2
    named = _named(found, names)
    return Survey("queries", names, threshold, named, weights, {}, None, oracle.queries, accuracy)


def log_tail_bound(size: int, depth: int, degree: float) -> float:
    """The base-2 log of Lemma 3's bound on the weight above a degree, as the notes print it.

    The lemma gives 2α at t = 28·(14·log(S/α))^(d-1). A shallower circuit counts as one of depth 2.
    """
    return 1 + math.log2(max(size, 1)) - math.pow(degree / 28, 1 / max(depth - 1, 1)) / 14


def log_first_useful_degree(size: int, depth: int) -> float:
    """The base-10 log of the degree at which that bound falls to 1."""
    return math.log10(28) + max(depth - 1, 1) * math.log10(14 * math.log2(2 * max(size, 1)))


def _or_usual(threshold: Fraction | None, n: int) -> Fraction:
    if threshold is not None:
        return threshold
    return Fraction(0) if n <= LISTED_IN_FULL else USUAL_THRESHOLD


def _named(found: Coefficients, names: Sequence[str]) -> list[Coefficient]:
    return [(tuple(names[i] for i in sorted(subset)), value) for subset, value in found.items()]
