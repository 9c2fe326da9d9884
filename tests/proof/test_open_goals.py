"""A stuck proof says where, why, and what was known there."""

from fractions import Fraction
from pathlib import Path

import pytest

from rocheck.language.reader import read_claim
from rocheck.proof.diagnosis import open_goals
from rocheck.proof.tactics.failures import Unfinished
from rocheck.proof.tactics.prover import prove_claim
from rocheck.report.goals import goal_text

SHARED_FACT = """\
sort H
claim d
  for m in real
  given m >= ln(count(h in H: true))
  show m + 1 >= ln(count(h in H: true))
  proof {{ {hints} }}
"""


@pytest.fixture
def verify(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, *options):
        Path("my.spec").write_text(text)
        return cli("verify", "my.spec", "--no-cache", *options)

    return run


def test_every_false_step_has_its_line_facts_and_counterexample(verify):
    (claim,) = verify(
        """claim two for a, b in real given a > 0 and b > 0 show a*b + a > 0
        proof {
          have a*b > 0
          have a > b
          have a < 0
          let q = b - 1
          have q > 0
        }""",
        "--json",
    ).json["claims"]
    goals = claim["open_goals"]
    assert claim["verdict"] == "tested"
    assert [(goal["line"], goal["goal"]) for goal in goals] == [
        (4, "a > b"),
        (5, "a < 0"),
        (7, "q > 0"),  # the contradiction on line 5 does not hide it
    ]
    assert goals[0]["facts"] == ["a > 0", "b > 0", "a*b > 0"]
    first, _, last = (
        {k: Fraction(v) for k, v in g["counterexample"]["values"].items()} for g in goals
    )
    assert 0 < first["a"] <= first["b"]
    assert 0 < last["b"] <= 1
    assert last["a"] > last["b"]


def test_a_true_step_that_is_not_proved_has_no_counterexample_and_gets_lemmas(verify):
    (claim,) = verify(
        """claim hard for a(Finite) in real show true proof {
          have abs(sum(t in Finite: a(t))) <= sum(t in Finite: abs(a(t))) { by arithmetic }
        }""",
        "--json",
    ).json["claims"]
    (goal,) = claim["open_goals"]
    assert (goal["line"], goal["counterexample"]) == (2, None)
    assert any("triangle" in id_ for id_ in goal["suggestions"])


def test_a_step_is_judged_within_its_case(verify):
    (claim,) = verify(
        """claim c for y in real show y^2 >= 0 proof {
          case y > 1 { have y > 0
                       have y > 2 }
        }""",
        "--json",
    ).json["claims"]
    (goal,) = claim["open_goals"]
    assert goal["line"] == 3
    assert 1 < Fraction(goal["counterexample"]["values"]["y"]) <= 2


def test_sorry_caps_the_claim_and_all_that_uses_it(verify):
    run = verify(
        """import definitions
        claim a show abs(C(i)) <= 1 proof { sorry }
        claim b show abs(C(i)) <= 2 proof { only a  by arithmetic }
        claim c show true proof { sorry }
        claim d for y in real show y^2 >= 0 proof { have y == y { sorry } }
        claim e for y in real show y > 0 proof { sorry }""",
        "--json",
    )
    claims = run.json["claims"]
    assert [claim["verdict"] for claim in claims] == [*["tested"] * 4, "refuted"]
    assert [len(claim["open_goals"]) for claim in claims[:4]] == [1, 0, 1, 1]


def test_a_condition_of_definedness_names_its_term():
    spec = read_claim("ln(y + 2) + 1/(y - 1) >= 1/(y - 1)", "y >= 0", for_="y in real")
    claim = spec.claims["claim"]
    with pytest.raises(Unfinished) as stuck:
        prove_claim(claim, spec.claims, work=0, every_step=True)
    goal = open_goals(claim, stuck.value)[0]
    assert (goal.goal, goal.needed_by) == ("y - 1 != 0", "1/(y - 1)")
    assert goal_text(goal, claim).startswith("1/(y - 1) has a value only if")


@pytest.mark.parametrize(
    "hints",
    [
        "obtain h0 in H where true  use count.member(fun h in H: true, h0)",
        "obtain h0 in H where true  have m >= 0 or m < 0"
        " have count(h in H: true) > 0 { use count.member(fun h in H: true, h0) }",
    ],
)
def test_hints_also_give_a_hypothesis_its_value(verify, hints):
    assert verify("import sums\n" + SHARED_FACT.format(hints=hints)).status == 0


def test_explain_lists_the_steps_and_marks_the_false_one(verify):
    text = "claim c for y in real show y^2 >= 0\nproof {\nhave y^4 >= 0\nhave y > 0 }"
    out = verify(text, "--explain").out
    assert "3  have y^4 >= 0\n" in out
    assert "4  have y > 0   <- false" in out
    assert "my.spec:4: this step is false" in out


def test_a_claim_that_does_better_than_expected_passes(verify):
    run = verify("claim c for y in real show y^2 >= 0 expect tested")
    assert run.status == 0
    assert "expects only tested" in run.out
    assert verify("claim c for y in real show y^2 >= 0 expect assumed").status == 0
    assert verify("claim c for b in bool show b or not b expect refuted").status == 1
    assert verify("claim c for y in real show y > 0 expect tested").status == 1


def test_a_true_step_is_not_called_false_after_names_and_only(verify):
    (claim,) = verify(
        """claim c for n in natural given ln(n + 1) >= 0 show true proof {
          let a = fun t in int: t^2
          let b = fun t in int: a(t) + n
          only nothing
          have b(3) == 9 + n { sorry }
        }""",
        "--json",
    ).json["claims"]
    assert [goal["counterexample"] for goal in claim["open_goals"]] == [None]
