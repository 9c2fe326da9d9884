from types import SimpleNamespace

from rocheck.base.executor import InlineExecutor, open_executor
from rocheck.kernel.theorems import Basis
from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
from rocheck.proof.audit import mutation
from rocheck.proof.audit.mutants import mutants
from rocheck.proof.audit.mutation import run_mutation

SOURCES = [
    Source(
        "mutated.spec",
        """rocheck 1
        import moments
        claim square for y in real given small: y > 2 show y*y - y > 2
          proof { have y - 1 > 1 }
        claim additive given is_lin(g(i,j)) show T(i,j) == 0
        claim both parts square, additive
        """,
    )
]
IDS = ["square", "additive", "both"]


def test_each_mutant_differs_by_one_change_and_keeps_the_hints():
    claim = read_sources(SOURCES).claims["square"]
    found = {(mutant.change, mutant.description) for mutant in mutants(claim)}
    assert found >= {
        ("sign", "show y*y + y > 2"),
        ("constant", "show y*y - y > 3"),
        ("constant", "given y > 1"),
        ("comparison", "show y*y - y < 2"),
        ("hypothesis", "without y > 2"),
    }
    assert all(
        m.claim.proof is claim.proof and m.claim.body is not claim.body for m in mutants(claim)
    )


def test_no_false_mutant_is_proved_with_any_number_of_workers():
    summary = run_mutation(SOURCES, IDS, InlineExecutor())
    assert (summary.claims, summary.unsound) == (2, [])
    assert summary.falsified >= 6
    assert "proved none" in str(summary)
    with open_executor(workers=2) as executor:
        assert run_mutation(SOURCES, IDS, executor) == summary


def test_an_engine_that_proves_anything_is_caught(monkeypatch):
    forged = SimpleNamespace(certificate=SimpleNamespace(basis=Basis()))
    monkeypatch.setattr(mutation, "prove_claim", lambda claim, claims, work: forged)
    summary = run_mutation(SOURCES, ["square"], InlineExecutor())
    assert len(summary.unsound) == summary.falsified > 0
    assert summary.to_json()["proved_though_false"][0]["counterexample"]["values"]


def test_the_conclusion_is_changed_first_and_a_claim_without_a_false_mutant_is_named():
    text = "claim tight for y in real given y > 2 show y > 1  claim loose show true"
    summary = run_mutation([Source("my.spec", text)], ["tight", "loose"], InlineExecutor())
    first = {attempt.change: attempt.description for attempt in reversed(summary.attempts)}
    assert all(first[change].startswith("show") for change in ("sign", "constant", "comparison"))
    assert summary.to_json()["without_false_mutant"] == ["loose"]
    assert "No false mutant was found of: loose." in str(summary)
