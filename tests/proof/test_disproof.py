"""A claim that something exists is refuted by a checked proof of its negation."""

import pytest

from rocheck.base.errors import InputError
from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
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
