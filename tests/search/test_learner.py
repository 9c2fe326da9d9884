"""The claims that tie Stage II's code to its spec notice when the two differ."""

from fractions import Fraction

import pytest

from rocheck.language.reader import BUNDLED, read_specs
from rocheck.learn.paper import findings, stage2
from rocheck.learn.paper.arrays import distinct_triples
from rocheck.learn.paper.graphs import PairGraph
from rocheck.search.run import search
from tests.search.helpers import stated


@pytest.fixture(scope="module")
def claims():
    return read_specs([BUNDLED / "conformance" / "learner.spec"]).claims


@pytest.mark.parametrize("id_", ["ro.learner.graphs", "ro.learner.skeleton"])
def test_the_learner_agrees_with_the_spec(claims, id_):
    found = search(claims[id_], 0)
    assert found.held
    assert not found.counterexample


@pytest.mark.parametrize(
    ("margins", "factor"),
    [("_quotient_margins", 2), ("_quotient_margins", Fraction(1, 2)), ("_type_margins", 0)],
)
def test_a_wrong_threshold_is_noticed(claims, monkeypatch, margins, factor):
    right = getattr(findings, margins)
    monkeypatch.setattr(findings, margins, lambda *given: right(*given) * factor)
    assert search(claims["ro.learner.graphs"], 0).counterexample


def test_a_g1_that_ignores_the_paths_of_g0_is_noticed(claims, monkeypatch):
    def by_edges_alone(g0):
        return PairGraph(distinct_triples(len(g0.edges)) & ~g0.edges.transpose(0, 2, 1))

    monkeypatch.setattr(stage2, "complete", by_edges_alone)
    assert search(claims["ro.learner.graphs"], 0).counterexample


@pytest.mark.parametrize(
    "false",
    [
        "in learner show forall a in node: not is_trapped(a)",
        "in learner show learned_skeleton_is(eps, tau, Ef, phat, Efx, Efxx, is_input)",
        "in run show not has_ended or steps <= 1",
        "in run show forall s in variable: in_F(steps, s) implies is_at(steps, s, f)",
    ],
)
def test_the_cases_include_trapped_gates_and_whole_runs(false):
    assert search(stated(false, "import learner\nimport figure1"), 0).counterexample
