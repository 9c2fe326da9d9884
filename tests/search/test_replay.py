import json
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck.cli.main import main
from rocheck.search.replay import replay_command
from rocheck.search.run import search
from tests.search.helpers import LISTS, claim_of

CASE = {"formula": "a*b", "p": {"a": "1/3"}, "bindings": {"i": "a", "j": "b"}}
SPEC = f"""rocheck 1
{LISTS}
claim short for s in List, w(int) in real show size(s) < 1 + w(0)
claim sound for y in real show y^2 >= 0
claim both parts sound, short
"""
VALUES = {"s": ["Cons", "1", ["Nil"]], "w": {"entries": [["1", "5"]], "otherwise": "0"}}


def test_it_recomputes_both_sides_and_ignores_the_stored_ones(cli):
    run = cli("replay", "T(i,j) == 0", json.dumps({**CASE, "comparison": {"left": "9"}}), "--json")
    assert (run.status, run.json["refutes"]) == (0, True)
    assert run.json["counterexample"]["comparison"]["left"] == "1/18"


def test_it_says_why_a_case_refutes_nothing(cli):
    run = cli("replay", "T(i,j) == 0", json.dumps(CASE), "--given", "is_lin(g(i,j))")
    assert run.status == 1
    assert "a hypothesis does not hold here: is_lin(g(i, j))" in run.out
    assert "the claim holds here" in cli("replay", "T(i,j) > 0", json.dumps(CASE)).out
    assert cli("replay", "ln(2) + ln(3) == ln(6)", "{}").status == 3


def test_the_quoted_command_runs(cli):
    text = "B(i)*B(j) == A(i,j)*f"
    found = search(claim_of(text)).counterexample
    run = cli(*shlex.split(replay_command(text, found))[1:])
    assert run.status == 0
    assert str(found) in run.out


def test_a_claim_with_parts_and_a_report_as_a_file(cli, tmp_path):
    (spec := tmp_path / "lists.spec").write_text(SPEC)
    report = {"claims": [{"id": "both", "counterexample": {"values": VALUES}}]}
    (path := tmp_path / "report.json").write_text("\ufeff" + json.dumps(report))
    run = cli("replay", "both", path, "--spec", spec, "--json")
    assert (run.status, run.json["id"]) == (0, "short")
    assert "holds no counterexample" in cli("replay", "sound", path, "--spec", spec).err
    assert "did you mean" in cli("replay", "bot", json.dumps(CASE), "--spec", spec).err


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ('{"formula": ', "<case>:1:13: is not JSON"),
        ('{"formula": "a*a"}', "<case>: formula:1:"),
        ('{"formula": "1/2"}', "the formula is constant"),
        ('{"formula": "a", "p": {"a": "1"}}', "strictly between 0 and 1"),
        ('{"formula": "a", "p": {"a": "1/0"}}', "is no counterexample"),
        ('{"formula": "a", "p": {"z": "1/3"}}', "the formula has no variable z"),
        ('{"formula": "a"}', "gives no value for i"),
        ('{"formula": "a", "bindings": {"i": "z"}}', "the value of i is no variable"),
        ("nowhere.json", "cannot be read"),
    ],
)
def test_bad_cases_get_one_message(cli, case, cause):
    run = cli("replay", "C(i) < 0", case)
    assert run.status == 2
    assert cause in run.err


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 2)
    | st.sampled_from(["", "a", "1/2", "Nil", "Cons"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["a", "s", "w", "entries", "otherwise"]), inner, max_size=3
        )
    ),
    max_leaves=8,
)
KEYS = ["formula", "p", "bindings", "x", "values", "sizes", "distributions", "comparison", "claims"]


def test_no_json_gives_a_traceback(tmp_path):
    (spec := tmp_path / "lists.spec").write_text(SPEC)

    @given(st.dictionaries(st.sampled_from(KEYS), JUNK, max_size=2))
    def check(junk):
        case = json.dumps({"values": VALUES, **junk})
        assert main(["replay", "short", case, "--spec", str(spec)]) in (0, 1, 2)

    check()


def test_a_claim_with_declared_names_and_definitions(cli):
    words = ["twice(y) >= half", '{"values": {"y": "-1e-300"}}', "--for", "y in real"]
    run = cli("replay", *words, "--let", "half = y/2", "--define", "def twice(z in real) = 2*z")
    assert run.status == 0
    assert "y = -1e-300" in run.out


@pytest.mark.parametrize(
    "data",
    [
        {"outer": "majority", "count": 999},
        {"outer": "address", "count": 99},
        {"outer": "majority", "count": 3, "k": 10**9},
        {"outer": "nothing", "count": 3},
        {"inputs": 99, "bits": "0x1"},
        {"inputs": 1, "bits": "-0x1"},
    ],
)
def test_a_function_that_is_too_large_or_malformed_is_refused(cli, data):
    case = json.dumps({"values": {"F": data}})
    run = cli("replay", "dtd(F) < 0", case, "--for", "F in BooleanFunction")
    assert run.status == 2
    assert "the value of F is no BooleanFunction" in run.err
