"""What no computation can refute is refuted by a checked proof of its negation."""

import json

import pytest

from rocheck.base.errors import InputError
from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
from rocheck.proof.denial.cases import likely_failures
from rocheck.proof.denial.disproofs import guessed_disproof
from rocheck.proof.judge import decide_claims

BOUNDED = "claim mine for a in real show exists c in real: forall y in real: a*y <= c"
ROOT = "claim mine for n in int, a in real given n > 0 show exists y in real: n*y*y == a"


def result(text):
    return decide_claims(["mine"], read_sources([Source("mine.spec", text)]).claims)["mine"]


def test_a_disproof_refutes():
    found = result(f"{ROOT} disproof n = 2, a = -1/2 {{}}")
    assert (found.verdict, found.counterexample.values) == ("refuted", {"n": "2", "a": "-1/2"})


@pytest.mark.parametrize(
    "case",
    [
        "n = 2, a = 8",  # the claim holds
        "n = 0, a = -1",  # a hypothesis fails
        "n = 2",  # it fails for only some values of the other name
    ],
)
def test_a_wrong_disproof_refutes_nothing(case):
    found = result(f"{ROOT} disproof {case} {{}}")
    assert found.verdict not in ("refuted", "proved")
    assert found.counterexample is None


def test_a_disproof_counts_only_if_its_lemmas_are_proved():
    lemma = "claim never for a in real show not exists c in real: forall y in real: a*y <= c"
    found = result(f"{lemma} {BOUNDED} disproof a = 0 {{ use never(a) }}")
    assert (found.verdict, found.counterexample) == ("unknown", None)


@pytest.mark.parametrize(
    ("case", "cause"),
    [("b = 1", "no number"), ("n = 1/2", "an integer"), ("a = n", "plain"), ('a = "1"', "plain")],
)
def test_a_case_gives_numbers_to_the_claims_names(case, cause):
    with pytest.raises(InputError, match=cause):
        result(f"{ROOT} disproof {case} {{}}")


@pytest.mark.parametrize(("a", "status"), [("-1", 0), ("3", 3)])
def test_replay_checks_the_disproof_again(cli, tmp_path, a, status):
    (path := tmp_path / "mine.spec").write_text(f"{ROOT} disproof n = 1, a = -1 {{}}")
    case = f'{{"values": {{"n": 1, "a": "{a}"}}}}'
    assert cli("replay", "mine", case, "--spec", str(path)).status == status


RISING = "given forall s, r in real: s < r implies h(s) < h(r)"
FIBONACCI = "given c(0) == 0 given c(1) == 1 given forall k in natural: c(k + 2) == c(k + 1) + c(k)"
NAMES = "for g(real), h(real), c(int), w(real, real) in real, a, b in real, n in natural"

# Each row has the hypotheses, a false conclusion, and a true one near it.
UNKNOWN_FUNCTIONS = {
    "monotone": (f"{RISING} given a < b", "h(a^2) < h(b^2)", "h(a^3) < h(b^3)"),
    "irrational values": ("given forall s in real: h(s) >= exp(s)", "h(a) >= 1", "h(a) > 0"),
    "two functions": ("given forall s in real: g(h(s)) == s", "h(a) == g(a)", "g(h(a)) == a"),
    "two parameters": (
        "given forall s, r in real: w(s, r) >= 0",
        "w(a, b) == w(b, a)",
        "w(a, a) >= 0",
    ),
    "a constant in the hypothesis": (
        "given b > 0 given forall s, r in real: abs(h(s) - h(r)) <= b*abs(s - r)",
        "abs(h(h(a)) - h(h(0))) <= b*abs(a)",
        "abs(h(a) - h(0)) <= b*abs(a)",
    ),
    "a late member": (FIBONACCI, "c(n) <= 1.6^n", "c(3) == 2"),
    "a recurrence with a rate": (
        "given 0 < a < 1 given c(0) == 1 given forall k in natural: c(k + 1) == a*c(k)",
        "c(n) <= a^(n + 1)",
        "c(2) <= a",
    ),
    "no function": ("given forall s in real: s > 0 implies a <= s", "a == 0", "a <= 0"),
    "exists": ("", "exists s in real: s^2 == a", "exists s in real: s^2 >= a"),
    "no bound": ("given a > 0", "exists b2 in real: forall s in real: exp(a*s) <= b2", "a > -1"),
}


@pytest.mark.parametrize("kind", UNKNOWN_FUNCTIONS)
def test_a_disproof_is_guessed_for_the_false_claim_alone(kind):
    given, false, true = UNKNOWN_FUNCTIONS[kind]
    text = f"claim mine {NAMES} {given} show {false} claim near {NAMES} {given} show {true}"
    claims = read_sources([Source("mine.spec", text)]).claims
    assert guessed_disproof(claims["mine"], claims).denies
    assert guessed_disproof(claims["near"], claims) is None


def driven(given, bound):
    step = "given a(0) == 3 given forall k in natural: a(k + 1) == a(k) + b(k)"
    text = f"claim mine for a(int), b(int) in real, n in natural {step} {given} show a(n) {bound}"
    claims = read_sources([Source("mine.spec", text)]).claims
    return guessed_disproof(claims["mine"], claims)


def test_a_recurrence_may_mention_another_unknown_function():
    given = "given forall k in natural: 0 <= b(k) <= 1"
    assert driven(given, "< 20").counterexample.values == {
        "a": "fun k in int: if k <= 0 then 3 else a(k - 1) + 1",
        "b": "fun s in int: 1",
        "n": "17",
    }
    assert driven(given, ">= 3") is None


def test_recurrences_may_mention_each_other():
    given = "given b(0) == 1 given forall k in natural: b(k + 1) == b(k) + a(k)"
    assert driven(given, ">= 3") is None


def test_a_function_that_meets_the_hypothesis_only_at_the_sampled_points_refutes_nothing():
    given = "given forall s in real: abs(h(s)) <= abs(s - 1000)"
    text = f"claim mine for h(real) in real {given} show h(1000) == 0"
    claims = read_sources([Source("mine.spec", text)]).claims
    assert next(likely_failures(claims["mine"]))
    assert guessed_disproof(claims["mine"], claims) is None


def test_a_guessed_disproof_is_printed_and_replays(cli, tmp_path):
    (path := tmp_path / "mine.spec").write_text(
        f"claim mine for h(real) in real, a, b in real {RISING} given a < b show h(a^2) < h(b^2)"
    )
    (claim,) = json.loads(cli("verify", str(path), "--json").out)["claims"]
    assert claim["verdict"] == "refuted"
    assert claim["counterexample"]["values"]["h"] == "fun s in real: s"
    assert (
        cli("replay", "mine", json.dumps(claim["counterexample"]), "--spec", str(path)).status == 0
    )
