"""Fit a formula to labelled rows, and find out how far it can be trusted."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from rocheck.base.blas import one_blas_thread
from rocheck.learn.data.examples import Examples
from rocheck.learn.data.identifiers import identifiers
from rocheck.learn.data.reading import Reading
from rocheck.learn.fit.api import fit_model
from rocheck.learn.fit.limits import Bounds
from rocheck.learn.model import Model
from rocheck.learn.rule import Rule, formula_of, rule_of
from rocheck.learn.study.assessment import (
    HeldOut,
    Stability,
    influences,
    positive_cut,
    score_held_out,
    stability,
)
from rocheck.learn.study.bands import Band, band_edges, bands_of, tally
from rocheck.learn.study.diagnosis import Misfit, find_misfit, reread_columns
from rocheck.learn.study.rates import Interval, gather_evidence, intervals, updated
from rocheck.learn.study.suspects import Dependence, find_dependence, find_leak, would_matter

WholeTable = Callable[[Model, Callable[[Examples], Any]], Any]
"""Adds up a count over all rows of a table, in the columns that a model reads."""

_SUSPECT_CELLS = 2_000_000


@dataclass(frozen=True)
class Study:
    """`intervals` goes with `rule.clauses`. Precision and recall are taken above `cut`."""

    model: Model
    rule: Rule
    intervals: Sequence[Interval]
    bands: Sequence[Band]
    held_out: HeldOut
    cut: float
    influences: Mapping[str, float]
    identifiers: Sequence[str]
    telling_identifiers: Sequence[str]
    """Those that would have mattered."""
    leak: str | None
    misfit: Misfit | None
    reread_columns: Sequence[str]
    dependence: Dependence | None
    stability: Stability | None


@one_blas_thread()
def study(
    table: Examples,
    labels: tuple[str, str],
    readings: Mapping[str, Reading],
    *,
    kept: Collection[str],
    bounds: Bounds,
    seed: int,
    refits: int,
    whole_table: WholeTable | None,
    progress: Callable[[str], None],
) -> Study:
    """`whole_table` is given where `table` is only a sample. `kept` columns are never ids."""
    left_out = identifiers(table.columns, kept)
    examples = table.only(tuple(name for name in table.columns if name not in left_out))
    scoring, redrawing, testing, resampling = np.random.default_rng(seed).spawn(4)

    def fit(rows: Examples) -> Model:
        progress(f"fitting {len(rows):,} rows")
        return fit_model(rows, bounds, seed=seed)

    model = replace(fit(examples), labels=labels).with_readings(readings)
    scale = examples.rows_per_weight
    evidence_rows = replace(examples, weights=examples.weights * scale)
    misfit = find_misfit(model, evidence_rows, testing)
    if whole_table:
        progress("counting all rows")
        evidence = whole_table(model, partial(gather_evidence, model)) * scale
        rule = updated(rule_of(model.formula), evidence)
        model = replace(model, formula=formula_of(rule))
    else:
        evidence, rule = gather_evidence(model, evidence_rows), rule_of(model.formula)
    chances = model.probabilities(examples.columns, len(examples))
    count = partial(tally, model, band_edges(chances))
    counted = whole_table(model, count) if whole_table else count(examples)
    sample = evidence_rows.at_most(_SUSPECT_CELLS // (len(examples.columns) + 10), testing)
    errors, cut = examples.labels - chances, positive_cut(chances)
    return Study(
        model=model.with_share(examples),
        rule=rule,
        intervals=intervals(rule, evidence),
        bands=bands_of(counted, has_counts=examples.has_counts),
        held_out=score_held_out(fit, examples, cut, scoring),
        cut=cut,
        influences=influences(model, examples, redrawing),
        identifiers=left_out,
        telling_identifiers=[
            name
            for name in left_out
            if would_matter(table.columns[name], errors, evidence_rows.weights)
        ],
        leak=find_leak(model, sample),
        misfit=misfit,
        reread_columns=reread_columns(model, examples, testing),
        dependence=find_dependence(model, sample),
        stability=stability(fit, model, examples, refits, resampling) if refits else None,
    )
