import json
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocheck import load_model, save_model
from rocheck.base.errors import InputError
from rocheck.formats.fault_tree_export import cut_sets, fault_tree
from rocheck.formats.model import document_text, model_document, read_model
from rocheck.formula.tree import Var
from rocheck.learn.data.columns import Test
from rocheck.learn.model import Model
from tests.learn.planted import model_of

VERSION_1 = Path(__file__).parent / "models" / "version-1.json"
VERSION_2 = VERSION_1.with_name("version-2.json")
TEXT = VERSION_1.read_text("utf-8")


def test_version_1_predicts_as_it_always_did(cli, tmp_path):
    (data := tmp_path / "d.csv").write_text(
        "dose,Town,note,smoker,age\n1,Oslo,,TRUE,41\n2,Köln,,no,41\n,Köln,,1,40\n3,,,,\n", "utf-8"
    )
    expected = [0.9, 0.5, 0.1, 0.9 - 0.8 * (1 - 0.25 * 0.5) * (1 - 0.5 * 0.1)]
    assert cli("predict", VERSION_1, data, "--json").json["probabilities"] == pytest.approx(
        expected
    )


@given(st.text(st.characters(codec="utf-8"), min_size=1))
def test_any_name_survives_saving(tmp_path_factory, name):
    test = Test(name, "equals", name, 0.1)
    model = Model(Var(test.name), {test.name: test}, (name, f"not {name}"))
    path = tmp_path_factory.getbasetemp() / "named.json"
    path.write_text(document_text(model_document(model)), "utf-8")
    assert read_model(path) == model


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", ":1:1: is not a model"),
        (TEXT[:200], "is not a model, as it is not JSON"),
        ("[1]", "is not a model"),
        ("[" * 100_000, "nested too deeply"),
        (TEXT.replace('"version": 1', '"version": 3'), "has version 3, and this rocheck reads"),
        (TEXT.replace('"version": 1', '"version": true'), '"version" must be'),
        (TEXT.replace('"version": 1', '"version": 1, "version": 1'), "'version' is repeated"),
        (TEXT.replace("0.9 - ", "__import__('os').getcwd() - "), 'damaged: "formula"'),
        (TEXT.replace("0.9 - ", "1.9 - "), 'damaged: "formula"'),
        (TEXT.replace("*smoker", "*drinker"), "'drinker' must be in both"),
        (TEXT.replace("0.25", "NaN"), '"fill" must be a number'),
        (TEXT.replace("0.25", "2"), '"fill" must lie from 0 to 1'),
        (TEXT.replace("40.0", '"40"'), '"operand" must be a number'),
        (TEXT.replace('"above"', '"eval"'), "'eval' is no kind of test"),
        (TEXT.replace('"well"', '"ill"'), '"labels" must be'),
        (TEXT.replace('"well"', '"\\ud800"'), "damaged"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_bad_model_gets_one_message(cli, tmp_path, content, message):
    (path := tmp_path / "m.json").write_text(content, "utf-8")
    run = cli("export", path)
    assert run.status == 2 and message in run.err and run.err.count("\n") == 1


@settings(max_examples=200)
@given(st.data())
def test_any_value_anywhere_is_read_or_refused(tmp_path_factory, data):
    document = json.loads(TEXT)
    entry = data.draw(st.sampled_from([document, document["tests"], *document["tests"].values()]))
    values = st.sampled_from([None, True, -1, 0.5, 10**400, "", "x", "above", [], {}, ["a", 1]])
    entry[data.draw(st.sampled_from(sorted(entry)))] = data.draw(values)
    path = tmp_path_factory.getbasetemp() / "fuzzed.json"
    path.write_text(json.dumps(document))
    with suppress(InputError):
        assert model_document(read_model(path)) == document


@settings(max_examples=200)
@given(st.data())
def test_any_damage_to_version_2_is_refused_or_still_predicts(tmp_path_factory, data):
    document = json.loads(VERSION_2.read_text("utf-8"))
    parts = [document["readings"], *document["readings"].values(), *document["tests"].values()]
    entry = data.draw(st.sampled_from(parts))
    values = [None, True, -1, 1e300, "x", "text", "date", "ramp", [], {}, ["a", 1], [2, 1], [1, 2]]
    entry[data.draw(st.sampled_from(sorted(entry)))] = data.draw(st.sampled_from(values))
    path = tmp_path_factory.getbasetemp() / "fuzzed.json"
    path.write_text(json.dumps(document))
    frame = pd.DataFrame({"pay": [1], "town": ["Oslo"], "day": ["2024-01-01"], "smoker": [1]})
    with suppress(InputError):
        assert load_model(path).rule_ and 0 <= load_model(path).predict_proba(frame)[0, 1] <= 1


def test_the_fault_tree_reads_back_with_the_rules_probability(cli, tmp_path):
    run = cli("export", VERSION_1, "--out", tmp_path / "t.xml", "--json")
    assert run.json["cut_sets"] == [
        ["age > 40", "smoker"],
        ["town == Köln", "dose is present", "effective-1"],
    ]
    (top,) = cli("analyze", tmp_path / "t.xml", "--json").json["outputs"]
    assert top["probability"] == pytest.approx(1 - (1 - 0.25 * 0.5) * (1 - 0.5 * 0.1 * 0.8))


def test_cut_sets_are_counted_beyond_those_listed():
    model = model_of(" & ".join(f"(a{at} | ~b{at})" for at in range(40)))
    count, smallest = cut_sets(fault_tree(model), 3)
    assert count == 2**40 and [len(events) for events in smallest] == [40] * 3


@pytest.mark.parametrize("text", ["0.3", "0.5*a + 0.5*b"])
def test_only_a_boolean_rule_is_a_fault_tree(text):
    with pytest.raises(InputError, match="only a rule of AND, OR and NOT"):
        fault_tree(model_of(text))


@pytest.mark.parametrize("suffix", [".svg", ".xml"])
def test_names_stay_text_in_a_drawing_and_a_fault_tree(cli, tmp_path, suffix):
    hostile = TEXT.replace("Köln", "<script>alert('&')</script>--\\u0001")
    (path := tmp_path / "m.json").write_text(hostile.replace('"ill"', '"<b>"'))
    out = path.with_suffix(suffix)
    assert cli("export", path, "--out", out).status == 0
    root = ElementTree.parse(out).getroot()
    assert not [node for node in root.iter() if node.tag.rpartition("}")[2] in ("script", "b")]
    assert "<script>alert('&')</script>" in "".join(root.itertext())


def test_version_1_reads_files_and_frames_each_in_its_old_way(cli, tmp_path):
    document = json.loads(TEXT) | {"formula": "0.5*r + 0.25*c + 0.125*s + 0.0625*x"}
    document["tests"] = {
        "r": {"column": "r", "kind": "equals", "operand": "NA", "fill": 0.5},
        "c": {"column": "c", "kind": "equals", "operand": "250", "fill": 0},
        "s": {"column": "s", "kind": "equals", "operand": "Y", "fill": 0},
        "x": {"column": "x", "kind": "above", "operand": 0.2, "fill": 0},
    }
    (model := tmp_path / "m.json").write_text(json.dumps(document))
    frame = pd.DataFrame({"r": ["NA", "EU"], "c": ["250.0", "A"], "s": ["Yes", "Y"]})
    frame["x"] = np.float32([0.2, 0])
    frame.to_csv(data := tmp_path / "t.csv", index=False)
    assert cli("predict", model, data, "--json").json["probabilities"] == [0.5, 0.125]
    save_model(load_model(model), model)
    assert load_model(model).predict_proba(frame)[:, 1].tolist() == [0.8125, 0.125]


def test_version_2_predicts_as_it_always_did(cli, tmp_path):
    (data := tmp_path / "d.csv").write_text(
        "pay;town;day;smoker\n1.500;KÖLN;02/03/2024;y\n-9;Bern;2024-02-03;N\n", "utf-8"
    )
    expected = [0.4 * 0.25 + 0.3 + 0.2 + 0.1, 0.4 * 0.5]
    assert cli("predict", VERSION_2, data, "--json").json["probabilities"] == pytest.approx(
        expected
    )
