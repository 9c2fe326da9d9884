"""The rules are trusted, so each is tested against brute force."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocheck.language.reader import read_specs
from rocheck.search.limits import QUICK
from rocheck.search.run import search
from rocheck.search.starts import Candidate
from tests.search.helpers import targets

RULES = [claim for claim in read_specs().claims.values() if claim.kind == "rule"]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_a_rule_holds_wherever_its_hypotheses_do(rule):
    held = []

    @settings(max_examples=6)
    @given(targets(), st.integers(0, 1000))
    def check(target, seed):
        formula, p = target
        findings = search(rule, QUICK, candidates=[Candidate({}, formula, p)], seed=seed)
        assert findings.counterexample is None, str(findings.counterexample)
        held.append(findings.held)

    check()
    assert sum(held) >= 5, "too few cases met the hypotheses"
