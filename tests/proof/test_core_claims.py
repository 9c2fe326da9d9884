"""The core claims once more, by two routes that share nothing with the cut-off."""

from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck.formula.generate import random_formula
from rocheck.formula.skeleton import skeletons
from rocheck.formula.symbolic import expand_skeleton
from rocheck.formula.walk import post_order
from rocheck.language.reader import bundled_sources, read_sources
from rocheck.search.run import search
from rocheck.search.starts import Candidate

CORE = [c for c in read_sources([bundled_sources()["core"]]).claims.values() if c.crosscheck]
CHANCES = st.fractions(Fraction(1, 50), Fraction(49, 50), max_denominator=50)


@pytest.mark.parametrize("claim", CORE, ids=lambda claim: claim.id)
def test_brute_force_agrees(claim):
    held = []

    @given(st.lists(CHANCES, min_size=2, max_size=5), st.integers(0, 10**6))
    def check(chances, seed):
        formula = random_formula(len(chances), seed=seed)
        case = Candidate(formula=formula, p=dict(zip(formula.variables, chances, strict=True)))
        findings = search(claim, 0, candidates=[case], seed=seed)
        assert findings.counterexample is None
        held.append(findings.held)

    check()
    assert sum(held) >= 10


@pytest.mark.parametrize("n", range(1, 6))
def test_sympy_agrees_on_every_skeleton(n):
    for skeleton in skeletons(n):
        e = expand_skeleton(skeleton)
        spread = {name: e.p(name) * (1 - e.p(name)) for name in e.variables}
        for name in e.variables:
            assert e.moment(name) == e.expectation(e.derivative(e.f, name)) * spread[name]
        for i, j in combinations(e.variables, 2):
            second = e.expectation(e.derivative(e.derivative(e.f, i), j))
            gate = next(node for node in post_order(skeleton) if {i, j} <= {*node.variables})
            assert e.moment(i, j) == second * spread[i] * spread[j]
            assert (second == 0) == (gate.kind == "LIN")
