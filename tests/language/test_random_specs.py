"""The reader, the prover and the evaluator against plain Python, on random spec files."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from rocheck.language.claims import Block, By
from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.proof.tactics.prover import prove_claim
from rocheck.search.limits import QUICK
from rocheck.search.run import search
from tests.language.random_specs import random_project


def is_proved(claim, claims):
    with suppress(Stuck):
        return bool(prove_claim(replace(claim, proof=Block((By("logic"),))), claims, work=0))
    return False


def test_no_false_claim_is_proved_and_no_true_one_refuted():
    decided, stated = Counter(), Counter()
    for seed in range(8):
        files, truths = random_project(seed)
        claims = read_sources([Source(name, text) for name, text in files.items()]).claims
        for id_, is_true in truths.items():
            proved = is_proved(claims[id_], claims)
            refuted = search(claims[id_], QUICK).counterexample is not None
            assert not (refuted if is_true else proved), f"seed {seed}: {claims[id_].text}"
            stated[is_true] += 1
            decided[is_true] += proved or refuted
    assert all(decided[truth] > stated[truth] / 3 > 0 for truth in (True, False))
