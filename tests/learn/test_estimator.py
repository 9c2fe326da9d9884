import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

from benchmarks.learning_targets import make_target
from rocheck import InputError, ReadOnceClassifier, parse
from rocheck.formula.normal import same_function
from rocheck.formula.tree import is_legal
from rocheck.learn.fit import crisp


@pytest.fixture
def random():
    return np.random.default_rng(5)


def fit(X, y, weights=None):
    classifier = ReadOnceClassifier().fit(X, y, weights)
    assert is_legal(classifier.formula_)
    return classifier


def bits(random, rows, columns, mean=0.5):
    return random.random((rows, columns)) < mean


def error(classifier, X, truth):
    return np.abs(classifier.predict_proba(X)[:, 1] - truth).mean()


@parametrize_with_checks([ReadOnceClassifier()])
def test_scikit_learn_checks(estimator, check):
    check(estimator)


def test_label_noise_leaves_the_gates_exact(random):
    X = bits(random, 4000, 9)
    y = ((X[:, 0] & ~X[:, 1]) | (X[:, 2] & X[:, 3] & X[:, 4])) ^ (random.random(4000) < 0.15)
    formula = fit(X, y).formula_
    assert same_function(formula.inputs[0], parse("not (x0 & ~x1 | x2 & x3 & x4)"))
    assert float(formula.bias) == pytest.approx(0.85, abs=0.03)


@pytest.mark.parametrize(
    "family", ["noisy gates", "mixed", "wide gates", "sums of rules", "dependent columns"]
)
def test_probabilities_are_close_and_are_the_formula(family, random):
    target = make_target(family, 9, 3, random)
    X, y = target.draw(10_000, random)
    classifier = fit(X, y)
    assert error(classifier, X, target.rule(X)) < 0.02
    by_name = {f"x{place}": column for place, column in enumerate(X.T)}
    assert classifier.predict_proba(X)[:, 1] == pytest.approx(classifier.formula_(by_name))


def test_a_data_frame_of_every_kind_of_column(random):
    frame = pd.DataFrame(
        {
            "age": random.uniform(18, 90, 3000),
            "odor": random.choice(["none", "foul", "sweet"], 3000),
            "grade": random.integers(1, 7, 3000),
            "smoker": random.choice(["Yes", "no"], 3000),
            "pulse": pd.array(random.choice([60, 70, None], 3000), "Int64"),
            "seen": pd.date_range("2024-01-01", periods=3000, freq="h"),
        }
    )
    band = (frame.age > 40) & (frame.age <= 65) & (frame.odor != "none")
    y = band | ((frame.grade == 3) & (frame.smoker == "Yes")) | frame.pulse.isna()
    classifier = fit(frame, np.where(y, "sick", "healthy"))
    rule = '"age > 40" & ~"age > 65" & ~"odor == none" | "grade == 3" & smoker | "pulse is missing"'
    assert same_function(classifier.formula_, parse(rule))
    assert classifier.identifiers_ == []
    assert ((pickle.loads(pickle.dumps(classifier)).predict(frame) == "sick") == y).all()


def test_values_from_0_to_1_and_missing_cells_enter_as_probabilities(random):
    X = np.column_stack((random.random(8000), bits(random, 8000, 1)))
    y = random.random(8000) < X[:, 0] * X[:, 1]
    X[::10, 1] = np.nan
    classifier = fit(X, y)
    assert classifier.model_.columns == ("x0", "x1")
    assert error(classifier, [[0.3, 1], [0.8, np.nan], [0.9, 0]], [0.3, 0.4, 0]) < 0.02


def test_a_row_number_is_no_rule_in_a_table_sorted_by_label(random):
    y = np.arange(600) >= 300
    X = pd.DataFrame({"row": np.arange(600), "size": y + random.normal(0, 0.4, 600)})
    assert fit(X, y).model_.columns == ("size",)
    assert ReadOnceClassifier(use=["row"]).fit(X, y).rule_ == "row > 299"


@pytest.mark.parametrize("stages", [crisp._STAGES, (2000, 10_000, 10**9)])
def test_a_rare_target_gets_its_rule(random, monkeypatch, stages):
    monkeypatch.setattr(crisp, "_STAGES", stages)
    X = bits(random, 40_000, 24, 0.12)
    y = X[:, :3].all(axis=1) & (random.random(40_000) < 0.5)
    classifier = fit(X, y)
    assert classifier.formula_.variables == ("x0", "x1", "x2")
    assert error(classifier, X, 0.5 * X[:, :3].all(axis=1)) < 3e-4


def test_one_exception_keeps_its_label_possible(random):
    X = bits(random, 2000, 2)
    y = X.all(axis=1)
    y[np.flatnonzero(~y)[0]] = True
    assert fit(X, y).predict_proba(X)[y, 1].min() > 0


def test_noise_gets_a_constant(random):
    formulas = [fit(bits(random, 500, 12), random.random(500) < 0.3).formula_ for _ in range(10)]
    assert sum(bool(formula.variables) for formula in formulas) <= 1


def test_a_function_just_beyond_legal_formulas_is_still_fitted_closely(random):
    X = bits(random, 20_000, 2)
    truth = X @ [0.45, 0.45] + 0.1 * X.all(axis=1)
    assert error(fit(X, random.random(20_000) < truth), X, truth) < 0.04


def test_weights_count_rows_in_any_order_and_fractions_have_no_scale(random):
    X, y = make_target("mixed", 6, 2, random).draw(1000, random)
    weights = random.integers(0, 4, 1000)
    order = random.permutation(np.repeat(np.arange(1000), weights))
    assert fit(X, y, weights).formula_ == fit(X[order], y[order]).formula_
    assert fit(X, y, np.full(1000, 1 / 1024)).formula_ == fit(X, y).formula_
    with pytest.raises(InputError, match="not negative"):
        fit(X, y, -weights)


def test_in_a_pipeline(random):
    X = random.normal(size=(600, 4))
    pipeline = make_pipeline(StandardScaler(), ReadOnceClassifier())
    assert cross_val_score(pipeline, X, (X[:, 0] > 0.5) | (X[:, 1] < -1), cv=3).min() > 0.97


def public(shared, name):
    table = pd.read_csv(shared / "data" / "tables" / f"{name}.tsv.gz", sep="\t")
    return table.rename(columns=lambda name: name.replace("Attribute ", "a")), table["target"]


@pytest.mark.parametrize(
    ("name", "rule"),
    [("corral", "A0 & A1 | B0 & B1"), ("xd6", "a1 & a2 & a3 | a4 & a5 & a6 | a7 & a8 & a9")],
)
def test_public_tables_with_known_formulas(shared, name, rule):
    table, y = public(shared, name)
    for rows, _ in StratifiedKFold(3, shuffle=True, random_state=1).split(table, y):
        assert same_function(fit(table.iloc[rows, :-1], y[rows]).formula_, parse(rule))


@pytest.mark.parametrize(
    ("name", "least"),
    [
        ("mushroom", 0.999),
        ("monk1", 1),
        ("monk3", 0.97),
        ("kr_vs_kp", 0.96),
        ("house_votes_84", 0.93),
    ],
)
def test_public_accuracies(shared, name, least):
    table, y = public(shared, name)
    folds = StratifiedKFold(3, shuffle=True, random_state=0)
    assert cross_val_score(ReadOnceClassifier(), table.iloc[:, :-1], y, cv=folds).mean() >= least
