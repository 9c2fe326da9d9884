import numpy as np
import pandas as pd
import pytest

from rocheck import ReadOnceClassifier, load_model, save_model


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
