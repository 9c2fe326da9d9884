"""The claims that tie Stage III's code to its spec notice when the two differ."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rocheck.language.reader import BUNDLED, read_specs
from rocheck.learn.paper import learner, stage3
from rocheck.search.run import search
from tests.search.helpers import stated


@pytest.fixture(scope="module")
def claims():
    return read_specs([BUNDLED / "conformance" / "hypothesis.spec"]).claims


@pytest.mark.parametrize("id_", ["ro.learner.chihat", "ro.learner.hypothesis", "ro.learner.legal"])
def test_the_learner_agrees_with_the_spec(claims, id_):
    found = search(claims[id_], 0)
    assert found.held
    assert not found.counterexample


def test_a_slightly_wrong_quotient_is_noticed(claims, monkeypatch):
    right = stage3._gate_ratios

    def nudged(*given):
        factor = 1 + Fraction(1, 10**30)
        return {gate: stage3.Ratio(r.value * factor, 0) for gate, r in right(*given).items()}

    monkeypatch.setattr(stage3, "_gate_ratios", nudged)
    assert search(claims["ro.learner.chihat"], 0).counterexample


def test_the_legal_formula_is_told_from_the_papers_hypothesis(claims, monkeypatch):
    def legal_only(*given):
        three = stage3.stage_three(*given)
        return replace(three, estimate=three.formula)

    monkeypatch.setattr(learner, "stage_three", legal_only)
    assert search(claims["ro.learner.hypothesis"], 0).counterexample


@pytest.mark.parametrize(
    "false",
    [
        "in stage3 show forall a in node: is_lin(a) or count(b in node: is_apex_child(b, a)) < 3",
        "in fitted show forall a in node: chihat(a) == chi(a)",
        "in approximate show forall a in node: error(a) == 0",
    ],
)
def test_the_cases_include_wide_gates_and_errors(false):
    assert search(stated(false, "import stage3"), 0).counterexample
