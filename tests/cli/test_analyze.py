import math

import pytest

from rocheck import parse

TREE = """<opsa-mef><define-fault-tree name="cooling">
<define-gate name="top"><or><gate name="pumps"/><basic-event name="power"/></or></define-gate>
<define-gate name="pumps"><and><event name="a"/><event name="b"/></and></define-gate>
<define-basic-event name="a"><float value="0.1"/></define-basic-event>
<define-basic-event name="b"><float value="0.2"/></define-basic-event>
<define-basic-event name="power">
  <exponential><float value="0.01"/><system-mission-time/></exponential>
</define-basic-event>
</define-fault-tree></opsa-mef>"""


@pytest.fixture
def tree(tmp_path):
    (tmp_path / "tree.xml").write_text(TREE)
    return tmp_path / "tree.xml"


def test_an_expression_that_repeats_a_variable(cli):
    (output,) = cli("analyze", "(a & b) | (a & ~c)", "--p", "a=0.2", "--json").json["outputs"]
    assert output["read_once"]
    assert parse(output["formula"]) == parse("a & (b | ~c)")
    assert output["probability"] == pytest.approx(0.15)
    assert output["importance"] == pytest.approx({"a": 0.75, "b": 0.1, "c": -0.1})
    assert "a & (b | ~c)" in cli("analyze", "(a & b) | (a & ~c)").out


def test_a_witness_names_its_inputs(cli):
    (output,) = cli("analyze", "(s & a) | (~s & b)", "--json").json["outputs"]
    assert (output["read_once"], output["formula"]) == (False, None)
    cases = [{"true": ["a"], "formula": "s"}, {"true": ["b"], "formula": "1 - s"}]
    assert output["witness"] == {"free": ["s"], "cases": cases}


@pytest.mark.parametrize(
    ("words", "probability"),
    [
        (["--mission-time", 10], 1 - 0.98 * math.exp(-0.1)),
        (["--p", "power=0.5"], 0.51),
        (["--p", 0.5, "--p", "a=1"], 0.75),
        (["--output", "pumps"], 0.02),
    ],
)
def test_events_keep_their_probabilities_unless_set(cli, tree, words, probability):
    (output,) = cli("analyze", tree, *words, "--json").json["outputs"]
    assert output["probability"] == pytest.approx(probability)


def test_cut_sets_come_likeliest_first(cli, tree):
    cuts = cli("analyze", tree, "--p", "power=0.001", "--json").json["outputs"][0]["cut_sets"]
    assert cuts["count"] == "2"
    assert [entry["set"] for entry in cuts["likeliest"]] == [["a", "b"], ["power"]]


def test_bad_input_gets_one_message(cli, tree):
    for words, cause in [
        ([tree], "tree.xml:7: the file does not hold the mission time"),
        ([tree, "--output", "valve"], "has no output 'valve' (its outputs: top)"),
        ([tree, "--p", "valve=0.1"], "no variable 'valve'"),
        ([tree.with_suffix(".blif")], "cannot be read"),
        (["0.5*a"], "not Boolean"),
    ]:
        run = cli("analyze", *words)
        assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
        assert cause in run.err


def test_a_name_cannot_steer_the_terminal(cli, tmp_path):
    (tmp_path / "a.bench").write_text("INPUT(\x1b[2J)\nOUTPUT(\x1b[2J)")
    out = cli("analyze", tmp_path / "a.bench").out
    assert "\x1b" not in out and "\\x1b[2J" in out


@pytest.mark.parametrize(
    ("name", "events", "gates", "cut_sets", "probability", "read_once"),
    [
        ("das9202", 49, 36, 27_778, "1.01154e-02", True),
        ("das9205", 51, 20, 17_280, "1.38408e-08", True),
        ("das9209", 109, 73, 82_000_000_000, "1.05800e-13", True),
        ("chinese", 25, 36, 392, "1.17058e-03", False),
        ("baobab1", 61, 84, 46_188, "1.01708e-04", False),
        ("edfpa14o", 311, 165, 105_927_244, "2.97057e-01", False),
        ("cea9601", 186, 201, 130_281_976, "1.48409e-03", False),
    ],
)
def test_the_aralia_trees(cli, shared, name, events, gates, cut_sets, probability, read_once):
    found = cli("analyze", shared / f"data/fault-trees/{name}.xml", "--json").json
    (top,) = found["outputs"]
    assert (len(found["inputs"]), found["gates"], top["name"]) == (events, gates, "r1")
    assert (top["cut_sets"]["count"], top["read_once"]) == (str(cut_sets), read_once)
    assert f"{top['probability']:.5e}" == probability


@pytest.mark.parametrize(
    ("name", "shape", "read_once", "models"),
    [
        ("c17.bench", (5, 2, 6), [1], {0: 18, 1: 18}),
        ("c432.bench", (36, 7, 160), [0], {0: 63_559_696_384}),
        ("majority.blif", (5, 1, 2), [], {0: 21}),
        ("parity.blif", (16, 1, 15), [], {0: 32_768}),
        ("cm42a.blif", (4, 10, 13), list(range(10)), dict.fromkeys(range(10), 15)),
        ("con1.pla", (7, 2, 9), [], {0: 68, 1: 88}),
        ("ctrl.aig", (7, 26, 174), [11, *range(13, 20), 23, 25], {23: 128}),
        ("int2float.aig", (11, 7, 260), [6], {6: 1924}),
    ],
)
def test_the_public_circuits(cli, shared, name, shape, read_once, models):
    found = cli("analyze", shared / "data/circuits" / name, "--json").json
    outputs = found["outputs"]
    assert (len(found["inputs"]), len(outputs), found["gates"]) == shape
    assert [place for place, output in enumerate(outputs) if output["read_once"]] == read_once
    assert {place: int(outputs[place]["models"]) for place in models} == models


def test_the_public_pla_with_dont_cares(cli, shared):
    found = cli("analyze", shared / "data/circuits/bw.pla", "--json").json
    assert (len(found["inputs"]), len(found["outputs"]), found["gates"]) == (5, 28, 87)
    assert sum(output["dont_cares"] is not None for output in found["outputs"]) == 20
