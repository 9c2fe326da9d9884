from dataclasses import replace

import numpy as np
import pytest

from rocheck.learn.data.columns import Numbers
from rocheck.learn.study import assessment
from rocheck.learn.study.assessment import influences, score_held_out, stability
from tests.learn.planted import draw, model_of

MODEL = model_of("0.1 + 0.7*a*b")


def test_scores_match_their_definitions():
    random = np.random.default_rng(0)
    rows = draw(MODEL.formula, "ab", 500, random)
    rows = replace(rows, weights=random.integers(0, 4, 500).astype(float))
    found = score_held_out(lambda _: MODEL, rows, 0.5, random)
    chance, y, w = MODEL.probabilities(rows.columns, 500), rows.labels, rows.weights
    called = chance > 0.5
    assert list(vars(found.formula).values()) == pytest.approx(
        [
            np.average(called == y, weights=w),
            np.average(-np.log(np.where(y, chance, 1 - chance)), weights=w),
            np.average(y[called], weights=w[called]),
            np.average(called[y], weights=w[y]),
        ]
    )
    assert found.baseline.accuracy == pytest.approx(1 - rows.base_rate)
    assert (found.baseline.precision, found.baseline.recall) == (None, 0)


@pytest.mark.parametrize(("rows", "folds"), [(50, 5), (1200, 3), (3000, 1), (9000, 1)])
def test_no_row_is_both_fitted_and_scored(monkeypatch, rows, folds):
    monkeypatch.setattr(assessment, "_MOST_CROSS_VALIDATED", 2000)
    monkeypatch.setattr(assessment, "_MOST_REFITTED", 2000)
    random, fitted = np.random.default_rng(0), []
    found = score_held_out(
        lambda train: fitted.append(len(train)) or MODEL,
        draw(MODEL.formula, "ab", rows, random),
        0.5,
        random,
    )
    assert found.folds == folds and max(fitted) <= 2000
    assert sum(fitted) + found.rows == folds * rows


def test_influence_is_the_mean_change():
    model, random = model_of("a*(0.6 + 0.4*b)"), np.random.default_rng(0)
    found = influences(model, draw(model.formula, "ab", 20_000, random), random)
    assert found == pytest.approx({"a": 0.8 / 2, "b": 0.2 / 2}, abs=0.01)


def test_stability_ignores_rates_and_order():
    random = np.random.default_rng(0)
    rows = draw(MODEL.formula, "ab", 90, random)
    rows = replace(rows, columns={**rows.columns, "c": Numbers(np.zeros(90))})
    answers = iter(map(model_of, ["b*a", "0.2*a*b", "a | b", "a*c"]))
    found = stability(lambda _: next(answers), MODEL, rows, 4, random)
    assert (found.same_rule, found.columns) == (0.5, {"a": 1, "b": 0.75, "c": 0.25})
