import json
from fractions import Fraction
from itertools import product
from xml.etree import ElementTree

import pytest

from rocheck import parse
from rocheck.learn.paper.trials import has_skeleton_of
from tests.cluster import cluster  # noqa: F401
from tests.learn.paper import brute

TARGET = "0.1 + 0.5*a*(1 - 0.8*b) + 0.3*c"


def test_every_learner_runs_where_it_can_and_reports_its_true_error(cli):
    result = cli("compare", TARGET, "--p", "a=0.3", "--samples", "1e60,2e4", "--json").json
    runs = result["runs"]
    listed = [(run["learner"], run["samples"]) for run in runs]
    assert listed == [("paper", "exact"), ("paper", 20000), ("fit", 20000), ("paper", 1e60)]
    p = {"a": Fraction(3, 10), "b": brute.HALF, "c": brute.HALF}
    for run in runs:
        assert run["l1"] == float(brute.l1(parse(run["formula"]), parse(TARGET), p))
        assert run["skeleton_recovered"]
    assert runs[0]["l1"] == 0 < runs[3]["l1"] < 1e-28 < runs[1]["l1"] < 0.02
    assert runs[0]["z3"]["skeleton"] == "LIN(MUL(LIN(a), LIN(b)), c)"
    assert 0 < abs(runs[3]["moment_errors"]["T"]["a"]["b"]) < 1e-29
    (low,) = result["low_degree"]
    assert (low["samples"], low["degree"]) == (20000, 2)
    assert low["l1"] < 0.02
    assert 30 <= result["samples_sufficed"] <= 3000 < 1e25 < result["samples_demanded"]


def test_the_text_shows_each_stage(cli):
    text = cli("compare", TARGET + " + 0.001*d", "--samples", "1e30").out
    for words in ("the paper demands 3.43e27", "sufficed", "drops d", "T(a, b)", "normal limit"):
        assert words in text
    assert "a skeleton agrees with all the findings" in text


NESTED = "0.1 + 0.5*a*(0.3 + 0.7*b*c) + 0.3*d"


def test_a_trace_has_every_step_with_the_numbers_of_the_definitions(cli):
    trace = cli("compare", NESTED, "--samples", "exact", "--trace", "--json").json["runs"][0][
        "trace"
    ]
    # χ is the mean of a gate times its effect on f: 1/4 times 0.175, and 0.2375 times 1/2.
    quotients = {"".join(test["pair"]): test["quotient"] for test in trace["pairs"]}
    assert quotients == {"ab": 0.11875, "ac": 0.11875, "bc": 0.04375} | dict.fromkeys(
        ["ad", "bd", "cd"]
    )
    assert {"pair": ["b", "c"], "third": "a", "test": "quotient"} in trace["deeper"]
    g0, g1 = ({"".join(tail + head) for tail, head in trace[graph]} for graph in ("G0", "G1"))
    assert g0 == {"abad", "abbd", "acad", "accd", "bcab", "bcac", "bcbd", "bccd"}
    assert g1 - g0 == {"abac", "acab", "adbd", "adcd", "bdad", "bdcd", "cdad", "cdbd"}
    assert [len(step["component"]) for step in trace["iterations"]] == [1, 2, 3]
    assert {"node": "MUL(LIN(b), LIN(c))", "chi": 0.04375} in trace["chi"]
    assert trace["chi"][-1]["chi"] == 0.36875


def test_a_trace_is_drawn_and_reaches_the_report_from_a_worker(cli, tmp_path):
    options = "--samples", "1e30", "--trace", "--out", tmp_path, "--workers", 2
    text = cli("compare", NESTED.replace("b", '"<b>"'), *options).out
    assert text.count("Figure 1 starts") == 2
    for size, name in product(("exact", "1e30"), ("g0", "g1", "figure1", "chi")):
        words = "".join(
            ElementTree.parse(tmp_path / f"trace/{size}-{name}.svg").getroot().itertext()
        )
        assert "<b>" in words and (name != "chi" or "χ = 0.04375" in words)
    assert 'id="band-paper"' in (tmp_path / "errors.svg").read_text()
    wide = " & ".join(f"x{i}" for i in range(17))
    assert "at most 16 variables" in cli("compare", wide, "--trace").err


def test_the_text_says_when_pooled_tests_overrule_the_findings(cli):
    command = "compare", NESTED, "--samples", "100,200,300,400,500,600", "--trace"
    pooled = [run["skeleton"] for run in cli(*command, "--json").json["runs"] if run.get("pooled")]
    text = cli(*command).out
    assert pooled and text.count("Overruled  Pooled tests overrule") == len(pooled)
    assert all(f"Stage III goes on with\n  {skeleton}" in text for skeleton in pooled)


def test_repeats_measure_each_learner_on_fresh_samples(cli):
    found = cli("compare", TARGET, "--samples", "300,1e30", "--repeats", 3, "--json").json
    errors = {(row["learner"], row["samples"]): row["l1"] for row in found["errors"]}
    assert set(errors) == {("paper", 300), ("fit", 300), ("low-degree", 300), ("paper", 1e30)}
    assert all(len(values) == 3 and len(set(values)) > 1 for values in errors.values())
    assert errors["paper", 300][0] == found["runs"][1]["l1"]


def test_a_noisy_sample_gets_its_conflict_named(cli):
    chain = "0.5*(0.6*a + 0.4*b)*(0.6*c + 0.4*d) + 0.5*e"
    options = "--samples", "1e3,2e3,4e3,8e3,16e3,32e3", "--epsilon", "0.2"
    text = cli("compare", chain, *options).out
    assert "a smallest conflict" in text
    assert "meet below the gate where they meet" in text


@pytest.mark.parametrize("text", ["0.3", "a", "0*a + b"])
def test_the_smallest_targets_and_samples_work(cli, text, tmp_path):
    options = "--samples", "1,1e300", "--json", "--trace", "--repeats", 2, "--out", tmp_path
    runs = cli("compare", text, *options).json["runs"]
    assert runs[0]["l1"] == 0
    assert runs[-1]["l1"] < 1e-148


def test_out_writes_pictures_in_which_names_stay_text(cli, tmp_path):
    run = cli("compare", '"<script>" & b', "--samples", "100,1e30", "--out", tmp_path, "--json")
    assert json.loads((tmp_path / "comparison.json").read_text()) == run.json
    trees, errors = (ElementTree.parse(tmp_path / name) for name in ("trees.svg", "errors.svg"))
    assert "<script>" in trees.getroot().itertext()
    assert {"paper", "low-degree"} <= {text.split(" (")[0] for text in errors.getroot().itertext()}


def test_the_result_depends_on_the_seed_and_not_on_the_workers(cli):
    command = "compare", TARGET, "--samples", "500,1e30", "--json"
    assert cli(*command, "--workers", 2).out == cli(*command).out != cli(*command, "--seed", 1).out


def test_a_cluster_gives_the_same_result_even_if_a_worker_dies(cli, cluster):  # noqa: F811
    command = "compare", TARGET, "--samples", "1e9,1e30", "--json"
    with cluster.killing_a_busy_worker():
        remote = cli(*command, "--scheduler", cluster.address)
    assert remote.json == cli(*command).json


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--samples", "1,000"), "commas separate sizes"),
        (("--samples", "0"), "not a whole number"),
        (("--samples", "2.5"), "not a whole number"),
        (("--samples", "many"), "not a whole number"),
        (("--samples", "1e400"), "limit"),
        (("--epsilon", "0"), "greater than 0"),
        (("--epsilon", "nan"), "not a number"),
        (("--delta", "1"), "between 0 and 1"),
        (("--out", __file__), "needs a folder"),
    ],
)
def test_bad_options_are_refused(cli, options, cause):
    run = cli("compare", TARGET, *options)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_too_many_variables_are_refused(cli):
    run = cli("compare", " & ".join(f"x{i}" for i in range(301)))
    assert run.status == 2
    assert "limit of 300" in run.err


@pytest.mark.parametrize(
    ("learned", "target", "expected"),
    [
        ("0.9*c*(0.01 + 0.99*a*b)", "a & b & c", True),
        ("a & b & c", "c*(0.5 + 0.5*a*b)", False),
        ("c*(a + b)/2", "a & b & c", False),
        ("(a*b + c)/2", "(a + b + c)/3", False),
        ("a & b", "a & b & c", False),
        ("a & b", "a", False),
        ("a", "0.5", False),
        ("0.4", "0.5", True),
    ],
)
def test_a_skeleton_is_recovered_up_to_the_splitting_of_wide_products(learned, target, expected):
    assert has_skeleton_of(parse(learned), parse(target)) == expected


def test_z3_says_why_a_function_that_is_not_read_once_has_no_skeleton(cli):
    majority = "a & b | b & c | a & c"
    answer = cli(
        "compare", majority, "--p", "a=0.3,b=0.2,c=0.6", "--samples", "exact", "--json"
    ).json
    (run,) = answer["runs"]
    assert (run["z3"]["status"], len(run["z3"]["conflict"])) == ("conflict", 3)
    assert run["l1"] > 0
    assert not run["skeleton_recovered"]
    assert (answer["moments"]["mean"], len(answer["witness"]["cases"])) == ("36/125", 2)
    # With equal means, the moments of pairs are those of a weighted mean.
    assert "another --p may" in cli("compare", majority, "--samples", "exact").out


def test_a_read_once_function_may_be_written_with_repeats(cli):
    answer = cli("compare", "a & b | a & c", "--samples", "exact", "--json").json
    assert answer["witness"] is None
    assert (answer["runs"][0]["l1"], answer["runs"][0]["skeleton_recovered"]) == (0, True)


def test_a_long_chain_of_gates_reaches_the_workers(cli):
    chain = "LIN[1; -1](" * 10_000 + "MUL(a, b)" + ")" * 10_000
    answer = cli("compare", chain, "--samples", "1e30", "--workers", 2, "--json").json
    assert answer["runs"][0]["formula"] == "a*b"


def test_the_literal_algorithm_needs_the_sample_that_the_paper_demands(cli):
    arguments = "compare", TARGET, "--samples", "1e9,1e40", "--literal", "--repeats", 2
    runs = cli(*arguments, "--json").json["runs"]
    exact, small, large = (run for run in runs if run["learner"] == "literal")
    assert exact["l1"] == 0 < large["l1"] < 1e-15 < small["l1"]
    assert [run["skeleton_recovered"] for run in (exact, small, large)] == [True, False, True]
