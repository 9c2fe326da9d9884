"""Exported trees against the rows of a table whose columns are independent."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocheck import InputError, parse
from rocheck.boolean.circuits.analysis import analyze
from rocheck.formats.circuits.open_psa import read_open_psa
from rocheck.formats.fault_tree_export import cut_sets, fault_tree, open_psa_text, top_probability
from rocheck.learn.data.columns import Numbers, Test, categories
from rocheck.learn.model import Model

ROWS = list(product("rrrggbwy", [0, 1, 1, 2, 3, 3, 3, 4], [0, 0, 1]))
COLUMNS = {
    "hue": categories(row[0] for row in ROWS),
    "size": Numbers(np.array([row[1] for row in ROWS], float)),
    "flag": Numbers(np.array([row[2] for row in ROWS], float)),
}
QUESTIONS = [
    *(("hue", "equals", hue) for hue in "rg"),
    ("hue", "among", ("b", "w")),
    *(("size", "above", size) for size in (0.0, 1.0, 2.5)),
    *(("size", "equals", size) for size in (1.0, 3.0, 4.0)),
    ("flag", "value", None),
]


def fitted(column, kind, operand):
    return Test(column, kind, operand, Test(column, kind, operand)(COLUMNS[column]).mean())


@st.composite
def models(draw):
    rng = draw(st.randoms(use_true_random=True))
    tests = {
        test.name: test for test in (fitted(*q) for q in rng.sample(QUESTIONS, rng.randint(1, 7)))
    }
    terms = [f'{rng.choice(["", "~"])}"{name}"' for name in tests]
    while len(terms) > 1:
        terms.insert(
            rng.randrange(len(terms) - 1), f"({terms.pop()} {rng.choice('&|')} {terms.pop()})"
        )
    return Model(parse(terms[0]), tests)


def analyzed(model):
    design = read_open_psa({"tree.xml": open_psa_text(fault_tree(model)).encode()})
    chances = {name: law(None) for name, law in design.laws.items()}
    return analyze(design.circuit, chances, cut_sets=1)[0]


@settings(max_examples=150)
@given(models())
def test_the_tree_has_the_probability_of_the_rows_and_no_empty_cut_set(model):
    top = analyzed(model)
    share = model.probabilities(COLUMNS, len(ROWS)).mean()
    assert top.probability == pytest.approx(share, abs=1e-12)
    assert top_probability(fault_tree(model)) == pytest.approx(share, abs=1e-12)
    assert share == 1 or all(events for events, _ in top.cut_sets.likeliest)


@pytest.mark.parametrize("fill", [0, 1])
@pytest.mark.parametrize("rule", ["big | gap", "big & gap", "~big & ~gap"])
def test_an_empty_cell_decides_a_test_as_the_model_does(rule, fill):
    tests = {
        "big": Test("x", "above", 1.0, fill, mean=1 / 3),
        "gap": Test("x", "missing", fill=0.25),
    }
    model = Model(parse(rule), tests)
    share = model.probabilities({"x": Numbers(np.array([0, 1, 2, np.nan]))}, 4).mean()
    assert analyzed(model).probability == pytest.approx(share)


def test_tests_that_overlap_in_an_unknown_way_are_refused():
    tests = {"a": Test("x", "ramp", (0.0, 9.0), 0.5), "b": Test("x", "above", 1.0, 0.5)}
    with pytest.raises(InputError, match="how often a and b hold together"):
        analyzed(Model(parse("a & b"), tests))


def test_a_cut_set_that_no_row_can_meet_is_left_out():
    tests = {test.name: test for test in (fitted(*question) for question in QUESTIONS)}
    rule = '("hue == r" | "size > 2.5") & ("hue == g" | ~"size > 1")'
    model = Model(parse(rule), {name: tests[name] for name in parse(rule).variables})
    count, sets = cut_sets(fault_tree(model), 9)
    assert count == 2
    assert sorted(map(sorted, sets)) == [
        [("hue == g", True), ("size > 2.5", True)],
        [("hue == r", True), ("size > 1", False)],
    ]


def test_dependent_columns_show_in_the_two_probabilities_of_the_top_event(cli, tmp_path):
    table, model, tree = tmp_path / "rows.csv", tmp_path / "model.json", tmp_path / "tree.xml"
    table.write_text("a,b,rows,y\n0,0,400,0\n0,1,100,0\n1,0,100,0\n1,1,400,1\n")
    learned = cli("learn", table, "--weight", "rows", "--out", model, "--out", tree).out
    for printed in (learned, cli("export", model).out):
        assert "25.0%  in the fault tree" in printed
        assert "40.0%  in the training rows" in printed
    answer = cli("export", model, "--json").json
    assert (answer["top_probability"], answer["top_share"]) == pytest.approx((0.25, 0.4))
