import re
from dataclasses import replace

import pytest

from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
from rocheck.proof import judge as judging
from rocheck.proof.judge import judge
from rocheck.search import confirm
from rocheck.search.limits import GLANCE


@pytest.fixture(autouse=True)
def efforts(monkeypatch):
    """What each search was asked to spend. The long ones are cut short."""
    asked, search = [], judging.search

    def noted(claim, effort, growth=0, **options):
        asked.append(effort + growth)
        return search(claim, min(effort, 40_000), growth=min(growth, 400_000), **options)

    monkeypatch.setattr(judging, "search", noted)
    return asked


def outcome(body):
    claims = read_sources([Source("test.spec", f"import definitions claim mine {body}")]).claims
    return judge(claims["mine"], claims)


def test_an_easy_proof_pays_for_no_search(efforts):
    assert outcome("for y in real given y > 3 show y^2 > 9").hypotheses_met
    assert efforts == [GLANCE]
    assert outcome("for y in real show y^2 >= 0 proof { by arithmetic }").obligations
    assert efforts == [GLANCE]


def test_a_large_counterexample_is_found_before_the_long_tries(efforts):
    found = outcome("for n in natural show sum(t in 1..n: 1/t) <= 7")
    assert int(found.counterexample.values["n"]) >= 616
    assert max(efforts) < judging.THOROUGH


def test_bounded_needs_a_size_that_says_something(monkeypatch):
    def stuck(*arguments, **options):
        raise judging.Stuck("no prover")

    monkeypatch.setattr(judging, "prove_claim", stuck)
    found = outcome("show abs(C(i)) <= 1/4")
    assert found.finding == "bounded"
    assert re.search("skeleton of up to [45] variables; it held in", found.method)
    monkeypatch.setattr(judging, "BOUNDED_WORK", 20_000)
    assert outcome("show abs(C(i)) <= 1/4").finding == "tested"


def test_a_failing_case_that_cannot_be_replayed_leaves_the_claim_unknown(monkeypatch):
    replay = confirm.replay
    monkeypatch.setattr(confirm, "replay", lambda *case: replace(replay(*case), refutes=None))
    found = outcome("for y in real show y > 0")
    assert found.finding == "unknown"
    assert "a case seems to refute it" in found.detail


def test_an_unevaluated_trial_shows_in_the_result():
    found = outcome('for y in real given y > 1 show y > 0 try y = 0, f = "a" proof { sorry }')
    assert found.finding == "tested"
    assert "could not be evaluated: it does not meet y > 1" in found.detail


def test_contradictory_hypotheses_make_a_proof_vacuous():
    assert outcome("for y in real given y > 1 and y < 0 show y == 5").finding == "vacuous"


def test_a_prover_that_keeps_failing_gives_the_search_a_second_turn(monkeypatch, efforts):
    def failing(claim, claims, *, on_hard_goal, on_failed_query, **options):
        on_hard_goal(())
        for _ in range(100):
            on_failed_query(10_000)
        raise judging.Stuck("no proof")

    monkeypatch.setattr(judging, "prove_claim", failing)
    assert outcome("for y in real show exp(y) > 0").finding == "tested"
    assert efforts == sorted(set(efforts))
    assert len(efforts) == 4
