"""Weights and repeated rows must not change what is learned, on any processor."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from rocheck import parse
from rocheck.formula.generate import random_boolean
from rocheck.formula.normal import same_function
from rocheck.learn.data.columns import Numbers
from rocheck.learn.data.examples import Examples
from rocheck.learn.fit import api, crisp, scoring
from rocheck.learn.fit.api import fit_formula, fit_model
from rocheck.learn.fit.limits import Bounds
from tests.learn.planted import model_of

NAMES = [f"x{at}" for at in range(8)]
TARGETS = [
    "0.1 + 0.9*x0*x1",
    "x0*x1",
    "0.95 - 0.9*(1 - x0*(1 - x1))*(1 - x2*x3)",
    "0.9*x4*(1 - (1 - x5)*(1 - 0.7*x6))",
]


def drawn(target, random, rows=3000):
    cells = {name: random.random(rows) < 0.5 for name in NAMES}
    truth = parse(target)(cells)
    columns = {name: Numbers(values) for name, values in cells.items()}
    return Examples(columns, random.random(rows) < truth, np.ones(rows)), truth


def reweighted(examples, random):
    rows = len(examples)
    yield examples.weighted(np.full(rows, 10.0 ** random.integers(0, 10)))
    yield examples.weighted(random.integers(1, 10 ** random.integers(1, 10), rows) * 1.0)
    yield examples.take(np.tile(np.arange(rows), 10))


@pytest.mark.parametrize("target", TARGETS)
def test_weights_and_repeats_leave_the_error_small(target):
    for seed in range(2):
        random = np.random.default_rng([seed, TARGETS.index(target)])
        examples, truth = drawn(target, random)
        for weighted in reweighted(examples, random):
            chances = fit_model(weighted).probabilities(examples.columns, len(truth))
            assert abs(chances - truth).mean() < 0.03


def test_uneven_weights_do_not_pass_noise_for_a_rule():
    random = np.random.default_rng(0)
    examples, _ = drawn("0.2 + 0.6*x0*x1", random)
    for most in (20, 10**9):
        weighted = examples.weighted(random.integers(1, most, len(examples)) * 1.0)
        assert fit_model(weighted).columns == ("x0", "x1")


def test_the_same_holds_on_a_processor_without_vector_instructions():
    test = f"{__file__}::{test_weights_and_repeats_leave_the_error_small.__name__}"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", test],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"NUMBA_CPU_NAME": "generic"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout


def test_no_tree_gets_evidence_from_rounding(monkeypatch):
    """Apart from its likelihood, a tree's evidence is a log-probability, give or take its forms."""
    terms, explained = [], scoring.explained

    def recorded(*arguments):
        terms.append((step := explained(*arguments)).prior_term)
        return step

    monkeypatch.setattr(scoring, "explained", recorded)
    random = np.random.default_rng(0)
    examples, _ = drawn(TARGETS[0], random)
    fit_model(examples.weighted(random.integers(1, 10**9, len(examples)) * 1.0))
    assert len(terms) > 100 and max(terms) < 10


def test_a_formula_worse_than_a_constant_is_never_returned(monkeypatch):
    monkeypatch.setattr(api, "_searched", lambda *_: model_of("1 - x4"))
    assert not fit_model(drawn(TARGETS[0], np.random.default_rng(0))[0]).tests


def test_copies_of_distinct_rows_add_no_evidence():
    random = np.random.default_rng(0)
    columns = {name: Numbers(random.random(200)) for name in NAMES}
    noise = Examples(columns, random.random(200) < 0.4, random.integers(20, 40, 200) * 1.0)
    assert 150 < noise.rows_per_weight * noise.weights.sum() <= 200
    parts = np.array(list(noise.folds(3, random)))
    assert ((parts > 0).sum(axis=0) == 1).all() and (parts.sum(axis=0) == noise.weights).all()


@pytest.mark.parametrize("target", TARGETS)
def test_only_labels_without_noise_get_a_probability_of_0_or_1(target):
    examples, truth = drawn(target, np.random.default_rng(0))
    chances = fit_model(examples).probabilities(examples.columns, len(truth))
    if np.isin(truth, (0, 1)).all():
        assert (chances == truth).all()
    else:
        assert chances.min() > 0 and chances.max() < 1


def truth_table(formula, names):
    cases = (np.arange(1 << len(names))[:, None] >> np.arange(len(names))) & 1
    return cases, formula(dict(zip(names, cases.T, strict=True)))


@pytest.mark.parametrize("size", range(1, 12))
def test_a_complete_truth_table_is_learned_exactly(size, monkeypatch):
    monkeypatch.setattr(crisp, "crisp_model", None)
    for seed in range(3):
        formula = random_boolean(size, seed=seed)
        names = [*formula.variables, "spare"]
        assert same_function(fit_formula(*truth_table(formula, names), names), formula)


def test_one_row_of_a_truth_table_is_no_noise():
    formula = parse("h | g & (a | b | c | d | e)")
    cases, labels = truth_table(formula, formula.variables)
    assert same_function(fit_formula(cases, labels, formula.variables), formula)
    columns = dict(zip(formula.variables, map(Numbers, cases.T), strict=True))
    assert len(fit_model(Examples(columns, labels > 0, np.ones(128)), Bounds(2)).tests) == 2
