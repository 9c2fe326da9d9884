"""A table means the same to the command line, to the estimator and to SQL."""

import sqlite3

import duckdb
import numpy as np
import pandas as pd
import pytest

from rocheck import InputError, ReadOnceClassifier, load_model, save_model


@pytest.mark.parametrize("classes", [[0, 1], [False, True], ["0", "1"], [1.0, 2.0]])
def test_a_classifier_loads_with_the_same_predictions(cli, tmp_path, classes):
    random, path = np.random.default_rng(0), tmp_path / "m.json"
    X = pd.DataFrame({"age": random.normal(40, 9, 300), "town": random.choice([*"pqr"], 300)})
    truth = ((X.age > 45) | (X.town == "q")) ^ (random.random(300) < 0.05)
    fitted = ReadOnceClassifier().fit(X, np.array(classes)[truth.astype(int)])
    save_model(fitted, path)
    loaded, expected = load_model(path), fitted.predict_proba(X)
    assert repr(loaded.predict(X).tolist()) == repr(fitted.predict(X).tolist())
    for table in (X[["town", "age"]], X.to_numpy()):
        assert loaded.predict_proba(table) == pytest.approx(expected)
    X.to_csv(tmp_path / "X.csv")
    run = cli("predict", path, tmp_path / "X.csv", "--json")
    assert run.json["probabilities"] == pytest.approx(expected[:, 1])


def test_a_model_with_decomposed_accents_loads_and_reads_a_table(cli, tmp_path):
    frame = pd.DataFrame({"cite\u0301": ["Malmo\u0308", "Oslo", "Rome"] * 20})
    labels = frame.iloc[:, 0] == "Malmo\u0308"
    save_model(ReadOnceClassifier().fit(frame, labels), model := tmp_path / "m.json")
    assert (load_model(model).predict(frame) == labels).all()
    (table := tmp_path / "t.csv").write_text("cité,n\nMalmö,1\nOslo,2\n", "utf-8")
    assert cli("predict", model, table, "--json").json["probabilities"] == [1, 0]
    model.write_text(model.read_text("utf-8").replace("e\u0301", "é", 1), "utf-8")
    assert cli("predict", model, table, "--json").json["probabilities"] == [1, 0]


def as_text(path):
    return pd.read_csv(path, dtype=str, keep_default_na=False)


@pytest.mark.parametrize(
    ("cells", "positive", "rule"),
    [
        (["01", "1", "001", "010", "02"], ["01"], "c == 01"),
        (["250", "250.0", "250.00", "1E5", "100000", "A01"], ["250.0"], "c == 250.0"),
        (["02134", "10001", "60614", "94105", "30301", "73301"], ["02134", "60614"], None),
        (["250", "250.0", "401.9", "428"], ["250.0"], "c == 250.0"),
        (["1", "1.0", "2", "2.0", "3", "3.0"], ["3", "3.0"], "c == 3"),
        (["EU", "NA", "AS"], ["NA"], "c is missing"),
        (["Y", "N"], ["Y"], "c"),
        (["$2,297", "$4,475", "$900", "$3,143"], ["$4,475", "$3,143"], "c > 3000"),
        (["3 Jan 2024", "2024-01-04", "Feb 1, 2024"], ["Feb 1, 2024"], None),
    ],
)
def test_both_learners_and_both_predictors_agree(cli, tmp_path, cells, positive, rule):
    frame = pd.DataFrame({"c": cells * 40})
    truth = frame.c.isin(positive).tolist()
    frame.assign(y=np.where(truth, "Yes", "No")).to_csv(data := tmp_path / "t.csv", index=False)
    answer = cli("learn", data, "--out", tmp_path / "cli.json", "--json").json
    fitted = ReadOnceClassifier().fit(frame, truth)
    save_model(fitted, tmp_path / "python.json")
    assert answer["rule"] == fitted.rule_ == (rule or fitted.rule_)
    for model in (tmp_path / "cli.json", tmp_path / "python.json"):
        assert cli("predict", model, data, "--json").json["probabilities"] == truth
        assert load_model(model).predict_proba(as_text(data))[:, 1].tolist() == truth
    loaded = load_model(tmp_path / "cli.json")
    assert loaded.classes_.tolist() == ["No", "Yes"]
    assert loaded.score(frame, as_text(data).y) == loaded.score(frame, truth) == 1


def test_text_and_missing_are_stored_in_the_model(cli, tmp_path):
    frame = pd.DataFrame({"region": ["EU", "NA", "AS"] * 40, "n": [1, 2, -9, 4] * 30})
    frame["y"] = (frame.region == "NA") | (frame.n == -9)
    frame.to_csv(data := tmp_path / "t.csv", index=False)
    options = ["--text", "region", "--missing=-9,?", "--out", tmp_path / "m.json", "--json"]
    fitted = ReadOnceClassifier(text=["region"], missing=["-9"]).fit(
        frame[["region", "n"]], frame.y
    )
    assert (
        cli("learn", data, *options).json["rule"] == fitted.rule_ == "region == NA OR n is missing"
    )
    assert cli("predict", tmp_path / "m.json", data, "--json").json["probabilities"] == [*frame.y]
    assert load_model(tmp_path / "m.json").score(frame, frame.y) == 1


def test_any_truth_word_counts_and_codes_that_lost_their_zeros_are_matched_or_refused():
    X = pd.DataFrame({"smoker": ["Y", "N"] * 30})
    smoker = ReadOnceClassifier().fit(X, X.smoker == "Y")
    assert smoker.predict(pd.DataFrame({"smoker": ["y", "Yes", "TRUE", "1"]})).all()
    X = pd.DataFrame({"c": ["02134", "10001", "01", "1"] * 30})
    codes = ReadOnceClassifier().fit(X, X.c == "02134")
    assert codes.predict(pd.DataFrame({"c": [2134, 10001]})).tolist() == [True, False]
    with pytest.raises(InputError, match="could be '01' or '1'"):
        codes.predict(pd.DataFrame({"c": [1]}))


def test_single_precision_reads_as_it_prints():
    X = np.tile(np.arange(5) / 10, 40)[:, None]
    assert ReadOnceClassifier().fit(X.astype(np.float32), X[:, 0] > 0.1).rule_ == "x0 > 0.1"


def mixed_table(random, count=1500):
    frame = pd.DataFrame(
        {
            'it\'s "age"; --': random.normal(50, 15, count).round(1),
            "town": random.choice(["O'Fallon", "Köln", "KÖLN", "Rome", "Lima", "Bern"], count),
            "smoker": random.choice(["Yes", "no"], count),
            "code": random.choice(["01", "1", "A"], count),
            "day": pd.Timestamp("2024-01-01") + pd.to_timedelta(random.integers(0, 90, count), "D"),
        }
    )
    age, town, smoker, code, day = (frame[name] for name in frame)
    odds = (age - 50) / 10 + 1.5 * town.isin(["O'Fallon", "Köln", "KÖLN"]) + (smoker == "Yes") - 2.5
    odds += 1.5 * (code == "01") + 1.5 * (day > "2024-02-10")
    frame = frame.mask(random.random(frame.shape) < 0.08)
    return frame.assign(y=random.random(count) < 1 / (1 + np.exp(-odds)))


def test_sql_gives_the_probabilities_of_predict(cli, tmp_path):
    frame = mixed_table(np.random.default_rng(0))
    frame.to_csv(data := tmp_path / "t.csv", index=False)
    model, sql = tmp_path / "m.json", tmp_path / "rule.sql"
    assert len(cli("learn", data, "--out", model, "--out", sql, "--json").json["influence"]) == 5
    expected = cli("predict", model, data, "--json").json["probabilities"]
    assert load_model(model).predict_proba(frame)[:, 1].tolist() == expected
    query = f"SELECT {sql.read_text('utf-8')} FROM t"
    for table in (frame, as_text(data), as_text(data).replace("", "NA")):
        table.to_sql("t", lite := sqlite3.connect(":memory:"), index=False)
        (duck := duckdb.connect()).register("t", table)
        for database in (lite, duck):
            found = [row[0] for row in database.execute(query).fetchall()]
            assert found == pytest.approx(expected, abs=1e-9)
            database.close()
