"""Rules with ramps: the network against plain evaluation, and the learner on known trends."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from rocheck import ReadOnceClassifier
from rocheck.formula.tree import is_legal
from rocheck.learn.data.columns import Numbers
from rocheck.learn.graded.features import features_of
from rocheck.learn.graded.network import RATE, START, Fit, Network, task_of
from rocheck.learn.graded.rules import network_rule
from rocheck.learn.reasons import effects
from rocheck.learn.rule import formula_of, rule_of
from tests.learn.planted import draw, model_of

randoms = st.integers(0, 10**6).map(np.random.default_rng)


def random_fit(random, leaves=6, rows=300):
    """Leaf k reads feature k."""
    columns = {f"x{at}": Numbers(random.normal(size=rows)) for at in range(leaves + 1)}
    features = features_of(columns, np.ones(rows))
    network = Network((0,), (-1,), np.array([[1, 0.2, 0.9]]))
    for at in range(leaves):
        place = int(random.integers(len(network.parents) + (at > 0)))
        ends = random.permutation([random.uniform(-0.4, -0.1), random.uniform(0.1, 0.4)])
        network = network.with_leaf(place, at, [random.uniform(0.2, 0.9), *ends])
    network.numbers[1:, RATE] = network.numbers[1:, RATE].clip(max=0.95)
    return Fit(network, task_of(features, random.random(rows), np.ones(rows)))


@given(randoms)
def test_a_networks_rule_has_its_values(random):
    fit = random_fit(random)
    values = {}
    for leaf, feature in zip(fit.shape.leaves, fit.shape.leaf_features, strict=True):
        values[str(feature)] = np.interp(
            fit.task.values[feature], sorted(fit.numbers[leaf, START:]), (0, 1)
        )
    formula = formula_of(network_rule(fit.network))
    assert is_legal(formula) and formula(values) == pytest.approx(fit.chances, abs=1e-4)


@settings(max_examples=15)
@given(randoms)
def test_slopes_match_differences(random):
    fit, step = random_fit(random), 1e-3
    for place, slopes in zip(fit.places, fit.jacobian / fit.scales, strict=True):
        moved = fit.numbers.copy()
        moved.flat[place] += step
        errors = abs((Fit(fit.shape, fit.task, moved).chances - fit.chances) / step - slopes)
        assert np.quantile(errors, 0.95) < 0.02  # a few rows lie at a ramp's corner
    for place, opening in enumerate(fit.openings / fit.scales):
        grown = Fit(fit.network.with_leaf(place, 6, [0.01, -9, -8]), fit.task)
        assert (grown.chances - fit.chances) / 0.01 == pytest.approx(opening, abs=0.01)


@given(randoms)
def test_a_leaf_without_effect_can_be_taken_out_again(random):
    fit = random_fit(random)
    place = int(random.integers(len(fit.numbers)))
    assume(fit.shape.parents[1:].count(place) != 1)  # such a gate is merged, which is not exact
    grown = fit.network.with_leaf(place, 6, [0, 0, 1])
    back = grown.without(len(grown.parents) - 1, 0.5)
    assert Fit(back, fit.task).chances == pytest.approx(fit.chances, abs=1e-4)
    assert len(back.leaves) == len(fit.shape.leaves)


def test_a_trend_costs_one_test():
    random = np.random.default_rng(0)
    X = pd.DataFrame({"age": random.uniform(0, 100, 6000), "spare": random.random(6000)})
    truth = np.interp(X.age, (20, 60), (0.1, 0.8))
    classifier = ReadOnceClassifier(max_tests=1).fit(X, random.random(6000) < truth)
    (test,) = classifier.model_.tests.values()
    assert test.kind == "ramp" and test.operand == pytest.approx((20, 60), abs=5)
    assert classifier.rule_.startswith("age rising from")
    assert classifier.feature_importances_.tolist() == [1, 0]
    assert "age rising from" in classifier._repr_mimebundle_()["text/html"]


@pytest.mark.parametrize("seed", range(3))
def test_many_weak_trends_are_kept(seed):
    random = np.random.default_rng(seed)
    X = random.normal(size=(21_500, 8)) + 0.5 * random.normal(size=(21_500, 1))
    y = random.random(len(X)) < 1 / (1 + np.exp(1 - 0.25 * X.sum(axis=1)))
    fits = [each.fit(X[:1500], y[:1500]) for each in (ReadOnceClassifier(), LogisticRegression())]
    ours, peers = (log_loss(y[1500:], each.predict_proba(X[1500:])) for each in fits)
    assert ours < peers + 0.03 and len(fits[0].model_.columns) >= 7
    assert is_legal(fits[0].formula_) and fits[0].predict_proba(100 * X).min() > 0
    short = ReadOnceClassifier(max_tests=3, mix=False).fit(X[:1500], y[:1500])
    assert len(short.formula_.variables) == 3 and not rule_of(short.formula_).has_mix


def test_no_test_only_says_that_a_cell_is_present():
    random = np.random.default_rng(0)
    X = pd.DataFrame({"town": random.choice(["Oslo", "Rome", "Lima", "Bern", "Kiev", None], 600)})
    X["a"] = random.random(600) < 0.5
    y = (X.town == "Oslo") & X.a
    classifier = ReadOnceClassifier().fit(X, y)
    assert classifier.rule_ == "town == Oslo AND a"
    assert (classifier.predict_proba(X)[:, 1] == y).all()
    assert ReadOnceClassifier().fit(X, ~y).rule_ == "(town != Oslo or missing) OR NOT a"


def test_effects_are_shapley_values():
    model = model_of("0.9 - 0.8*(1 - 0.7*a*(1 - b))*(1 - 0.5*c)")
    rows = draw(model.formula, "abc", 20, np.random.default_rng(0))
    cells, expected = model.inputs(rows.columns), np.zeros((3, 20))
    for order in ("abc", "acb", "bac", "bca", "cab", "cba"):
        point = {name: np.full(20, 0.5) for name in "abc"}
        for name in order:
            before, point[name] = model.formula(point), cells[name]
            expected["abc".index(name)] += (model.formula(point) - before) / 6
    assert effects(model, rows.columns, 20) == pytest.approx(expected)


def test_classes_that_a_small_sample_separates_by_luck_are_not_called_certain():
    for seed in range(4):
        random = np.random.default_rng(seed)
        y = np.arange(5120) % 2
        X = random.normal(size=(5120, 3)) + np.outer(y, [5, 3, 2])
        chances = ReadOnceClassifier().fit(X[:120], y[:120]).predict_proba(X[120:])
        assert chances.min() > 0 and log_loss(y[120:], chances) < 0.1


def test_weak_effects_that_add_up_make_a_scorecard():
    random = np.random.default_rng(0)
    X = random.random((3000, 14)) < 0.5
    truth = 0.2 + X[:, :12] @ np.linspace(0.025, 0.075, 12)
    classifier = ReadOnceClassifier().fit(X, random.random(3000) < truth)
    assert classifier.rule_.startswith("MIX(") and len(classifier.model_.tests) >= 10
    assert abs(classifier.predict_proba(X)[:, 1] - truth).mean() < 0.035
