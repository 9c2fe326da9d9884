from itertools import islice
from pathlib import Path

import pytest

from rocheck import prove
from rocheck.kernel import theorems as kernel
from rocheck.kernel.definedness import with_definedness
from rocheck.language.reader import read_claim
from rocheck.proof.audit.mutants import mutants
from rocheck.proof.moments.tactic import prove_for_all_formulas
from rocheck.search.run import search

VERDICTS = {"+": "proved", "-": "refuted", "0": "vacuous"}
LINES = Path(__file__).with_name("formula_claims.txt").read_text(encoding="utf-8").splitlines()
QUICK = [line for line in LINES if line[1:2] == "!"]


def parts(line):
    text, *given = line[2:].split(" ; ")
    return text, given


def attempt(claim, claims, **options):
    monotone = kernel.cite(claims["mean.monotone"])
    return prove_for_all_formulas(with_definedness(claim.statement), monotone=monotone, **options)


@pytest.mark.parametrize("line", QUICK)
def test_a_claim_gets_its_verdict(line):
    assert prove(*parts(line)).verdict == VERDICTS[line[0]]


@pytest.mark.parametrize("line", [line for line in QUICK if line[0] == "-"])
def test_a_false_claim_is_refuted_by_the_candidates_alone(line):
    claims = read_claim(*parts(line)).claims
    stuck = attempt(claims["claim"], claims)
    assert not isinstance(stuck, kernel.Theorem)
    assert search(claims["claim"], 0, candidates=stuck.candidates).counterexample


@pytest.mark.parametrize("line", [line for line in QUICK if line[0] == "+" and "l" not in line])
def test_no_mutant_is_both_proved_and_refuted(line):
    claims = read_claim(*parts(line)).claims
    for mutant in islice(mutants(claims["claim"]), 4):
        if search(mutant.claim, 20_000).counterexample:
            assert not isinstance(attempt(mutant.claim, claims, work=1), kernel.Theorem)


def test_a_bound_that_is_only_just_too_tight_is_refuted():
    # The AND of three variables with p = 3/4 reaches 81/256, and other formulas more.
    assert prove("abs(C(i)) + abs(C(j)) + abs(C(k)) <= 0.316").verdict == "refuted"
