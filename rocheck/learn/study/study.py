"""Fit a formula to labelled rows, and find out how far it can be trusted."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rocheck.learn.data.examples import Examples
from rocheck.learn.fit.api import fit_model
from rocheck.learn.fit.candidates import identifiers
from rocheck.learn.model import Model
from rocheck.learn.rule import Rule, formula_of, in_column_order, rule_of
from rocheck.learn.study.assessment import (
    HeldOut,
    Stability,
    influences,
    positive_cut,
    score_held_out,
    stability,
)
from rocheck.learn.study.diagnosis import Dependence, Misfit, diagnose, reread_columns
from rocheck.learn.study.rates import Evidence, Interval, gather_evidence, intervals, updated


@dataclass(frozen=True)
class Study:
    """`intervals` goes with `rule.rates`. Precision and recall are taken above `cut`."""

    model: Model
    rule: Rule
    intervals: Sequence[Interval]
    held_out: HeldOut
    cut: float
    influences: Mapping[str, float]
    identifiers: Sequence[str]
    misfit: Misfit | None
    reread_columns: Sequence[str]
    dependence: Dependence | None
    stability: Stability | None


def study(
    examples: Examples,
    labels: tuple[str, str],
    *,
    seed: int = 0,
    refits: int = 0,
    count_all_rows: Callable[[Model], Evidence] | None = None,
    progress: Callable[[str], None] = lambda _: None,
) -> Study:
    """Where `examples` is a sample of a larger table, `count_all_rows` goes over the whole."""
    scale = examples.rows_per_weight
    examples = replace(examples, weights=examples.weights * scale)
    left_out = identifiers(examples.columns)
    examples = examples.only(tuple(name for name in examples.columns if name not in left_out))
    scoring, redrawing, testing, resampling = np.random.default_rng(seed).spawn(4)

    def fit(rows: Examples) -> Model:
        progress(f"fitting {len(rows):,} rows")
        weights = None if (rows.weights == 1).all() else rows.weights
        return replace(fit_model(rows.columns, rows.labels, weights, seed=seed), labels=labels)

    model = in_column_order(fit(examples), list(examples.columns))
    misfit, dependence = diagnose(model, examples, testing)
    if count_all_rows:
        progress("counting all rows")
        evidence = count_all_rows(model) * scale
        rule = updated(rule_of(model.formula), evidence)
        model = replace(model, formula=formula_of(rule))
    else:
        evidence, rule = gather_evidence(model, examples), rule_of(model.formula)
    cut = positive_cut(rule)
    return Study(
        model=model,
        rule=rule,
        intervals=intervals(rule, evidence),
        held_out=score_held_out(fit, examples, cut, scoring),
        cut=cut,
        influences=influences(model, examples, redrawing),
        identifiers=left_out,
        misfit=misfit,
        reread_columns=reread_columns(model, examples, testing),
        dependence=dependence,
        stability=stability(fit, model, examples, refits, resampling) if refits else None,
    )
