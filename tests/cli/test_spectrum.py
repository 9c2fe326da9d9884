from fractions import Fraction
from xml.etree import ElementTree

import pytest


def coefficients(run):
    return {frozenset(c["set"]): c["value"] for c in run.json["coefficients"]}


def test_a_formula_and_its_longer_spelling_agree(cli):
    short, long = (cli("spectrum", text, "--json") for text in ("a & (b | c)", "a & b | a & c"))
    assert (short.json["method"], long.json["method"]) == ("tree", "table")
    for key in ("coefficients", "weight_by_degree", "influences"):
        assert short.json[key] == long.json[key]
    assert coefficients(short)[frozenset("a")] == "3/4"


def test_a_coefficient_at_the_threshold_is_listed(cli):
    run = cli("spectrum", "0.1 + 0.3*a + 0.2*b", "--threshold", "0.3", "--json")
    assert coefficients(run) == {frozenset(): "3/10", frozenset("a"): "3/10"}


def test_many_inputs_go_by_queries(cli):
    terms = [f"a{i} & b{i} & c{i}" for i in range(9)]
    exact = coefficients(cli("spectrum", " | ".join(terms), "--threshold", "0.05", "--json"))
    run = cli("spectrum", " | ".join([*terms, terms[0] + " & a1"]), "--json")
    assert run.json["method"] == "queries"
    truth = {members: float(Fraction(value)) for members, value in exact.items()}
    assert coefficients(run) == pytest.approx(truth, abs=float(Fraction(run.json["accuracy"])))


def test_real_circuits(cli, shared):
    folder = shared / "data" / "circuits"
    parity = coefficients(cli("spectrum", folder / "parity.blif", "--json"))
    assert [(len(members), value) for members, value in parity.items()] == [(16, "1")]
    first = coefficients(cli("spectrum", folder / "c432.bench", "--output", "223", "--json"))
    assert Fraction(first[frozenset()]) == 1 - Fraction(2 * 63_559_696_384, 2**36)


def test_long_lists_are_cut_unless_asked_for(cli):
    text = " & ".join("abcdef")
    assert "and 44 more" in cli("spectrum", text).out
    assert "{a, b, c, d, e, f}" in cli("spectrum", text, "--all").out


def test_the_plot_keeps_names_as_text(cli, tmp_path):
    source, out = tmp_path / "c.blif", tmp_path / "plot.svg"
    name = "$<script>^$"
    source.write_text(f".model m\n.inputs a b\n.outputs {name}\n.names a b {name}\n11 1\n.end\n")
    assert cli("spectrum", source, "--out", out).status == 0
    text = "".join(ElementTree.parse(out).getroot().itertext())
    assert name in text and "Lemma 3" in text


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["a", "--threshold", "2"], "from 0 to 1"),
        (["a", "--threshold", "nan"], "from 0 to 1"),
        (["a", "--delta", "0"], "above 0"),
        (["a", "--out", "plot.txt"], ".svg"),
        (["a/2", "--output", "g"], "only the output f"),
        (["a/2 + a/2"], "repeated"),
        (["&".join(f"x{i}" for i in range(2000)), "--threshold", "0"], "above 0"),
        (["|".join(f"x{i}&x{i + 1}" for i in range(30)), "--threshold", "0"], "above 0"),
    ],
)
def test_bad_input(cli, words, cause):
    run = cli("spectrum", *words)
    assert (run.status, run.out) == (2, "") and cause in run.err
