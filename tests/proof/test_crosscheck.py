import ast
from fractions import Fraction
from pathlib import Path

import pytest

from rocheck.formula.skeleton import skeletons
from rocheck.kernel.cutoff import facts
from rocheck.kernel.cutoff.generic import GenericFormula
from rocheck.kernel.terms import AT_MOST, Apply, Number
from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
from rocheck.proof import judge
from rocheck.proof.audit import crosscheck
from rocheck.proof.audit.crosscheck import check
from rocheck.proof.audit.crosscheck.check import check_skeletons
from rocheck.proof.audit.limits import REQUESTED_WORK
from rocheck.proof.moments import tactic
from rocheck.proof.outcome import Outcome
from rocheck.proof.tactics.prover import prove_claim
from rocheck.search.run import search
from tests.search.helpers import stated


def checked(body, largest=4):
    return check_skeletons(stated(body), largest, REQUESTED_WORK)


@pytest.mark.parametrize(
    "body",
    [
        "show T(i,j) == E[A(i,j)]*p(i)*(1 - p(i))*p(j)*(1 - p(j))",
        "given is_mul(g(i,j)) show abs(T(i,j)) >= abs(C(i)*C(j))",
        "show forall a in node: abs(E[d(f, a)]) <= 1",
        "show abs(C(i)) <= 1/4",
        "show x(i)^2 == x(i) and Pr[x(i) == 1] == p(i)",
        "for c in real show E[(f - c)^2] == E[f^2] - 2*c*E[f] + c^2",
        "show count(a in node: is_lin(a) or is_mul(a)) <= 3*count(v in variable: true) - 2",
        "with real variables show C(i) == E[B(i)]*(E[x(i)^2] - p(i)^2)",
    ],
)
def test_a_true_claim_holds_on_every_skeleton(body):
    result = checked(body)
    assert (result.size, result.failure) == (4, None)


@pytest.mark.parametrize(
    ("body", "last_size"),
    [
        ("show abs(C(i)) <= 0.2499", 0),
        ("show d(f, x(i)) >= 0", 0),
        ("show 0 < f", 0),
        ("show E[f*f] - E[f]^2 == C(i)^2/(p(i)*(1 - p(i)))", 1),
        ("show E(i,j) == chi(g(i,j))", 1),
        ("given is_mul(g(i,j)) show abs(T(i,j)) <= abs(C(i)*C(j))", 1),
        ("given is_mul(g(i,j)) show T(i,j) >= abs(C(i)*C(j))", 1),
        ("show A(i,j) == E[A(i,j)]", 2),
        ("given feeds(g(i,j), g(i,k)) and is_lin(g(i,j)) show is_mul(g(i,k))", 3),
        ("show height(f) <= 7", 4),
    ],
)
def test_a_false_claim_fails_at_its_first_size(body, last_size):
    result = checked(body, 5)
    assert (result.size, len(result.failure.variables)) == (last_size, last_size + 1)
    assert search(stated(body), 0, candidates=result.candidates).counterexample


def test_what_holds_for_boolean_variables_alone_is_not_passed_for_real_ones():
    assert checked("with real variables show C(i) == E[B(i)]*p(i)*(1 - p(i))").size == 0
    assert checked("with real variables show x(i)^2 == x(i)").size == 0


def test_it_imports_none_of_the_engines():
    imported = {
        node.module
        for path in Path(crosscheck.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom)
    }
    engines = ("cutoff", "simplify", "polynomials", "smt", "theorems", "moments", "flint")
    assert "sympy.polys.rings" in imported
    assert not [module for module in imported if set(module.split(".")) & set(engines)]


def _ignoring_fixed_variables(self, leaf, point, right=GenericFormula._variable):
    return right(self, leaf, point._replace(fixed=frozenset()))


def _at_most_half(number, strictly=False):
    return Apply(AT_MOST, number, Number(Fraction(1, 2)))


FAULTS = {
    "every slope is 1": (
        (GenericFormula, "slope", lambda self, top, node, point: self.algebra.one),
        "for a in node show 7*d(f, a) == 7",
    ),
    "a variable cannot be fixed": (
        (GenericFormula, "_variable", _ignoring_fixed_variables),
        "show 7*A(i,j) == 0",
    ),
    "every mean is 0": (
        (GenericFormula, "average", lambda self, polynomial, base: self.algebra.zero),
        "show 7*T(i,j) == 0",
    ),
    "a wrong fact about means": ((facts, "_inside", _at_most_half), "show 7*p(i) <= 4"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_planted_in_the_cut_off_is_caught(fault, monkeypatch, request):
    patch, body = FAULTS[fault]
    spec = read_sources([Source("test.spec", f"import definitions claim wrong {body} crosscheck")])
    claim = spec.claims["wrong"]
    request.addfinalizer(tactic._guessed.cache_clear)
    monkeypatch.setattr(*patch)
    proved = Outcome(prove_claim(claim, spec.claims).certificate)
    assert check_skeletons(claim, 6, REQUESTED_WORK).failure
    assert judge.cross_checked(claim, proved, spec.claims).finding == "refuted"


def test_a_disagreement_takes_the_proof_away_even_with_no_counterexample(monkeypatch):
    spec = read_sources([Source("test.spec", "claim right show p(i) < 1 crosscheck 2")])
    claim = spec.claims["right"]
    proved = Outcome(prove_claim(claim, spec.claims).certificate)
    assert judge.cross_checked(claim, proved, spec.claims).cross_checked == 2
    monkeypatch.setattr(check, "check_skeletons", lambda *_: check.Checked(0, skeletons(1)[0]))
    assert judge.cross_checked(claim, proved, spec.claims).finding == "unknown"


def test_deep_takes_every_claim_that_the_cut_off_proves():
    text = "import definitions claim cut show abs(E[B(i)]) <= 1 claim plain show 1 < 2"
    claims = read_sources([Source("test.spec", text)]).claims

    def size(id_, deep):
        outcome = judge.judge(claims[id_], claims)
        return judge.cross_checked(claims[id_], outcome, claims, deep=deep).cross_checked

    assert (size("cut", False), size("cut", True), size("plain", True)) == (0, 5, 0)


def test_deep_checks_the_cut_off_s_steps_of_a_claim_that_cannot_be_expanded():
    text = """import definitions
    def twice(n in int) in real = if n <= 0 then 0 else 2 + twice(n - 1)
    claim mine show abs(E[B(i)]) + twice(1) <= 3
    proof { have abs(E[B(i)]) <= 1 { only nothing  by cutoff }  by logic }"""
    claims = read_sources([Source("test.spec", text)]).claims
    outcome = judge.judge(claims["mine"], claims)
    outcome = judge.cross_checked(claims["mine"], outcome, claims, deep=True)
    assert outcome.cross_checked == 5
    assert "not the whole claim" in outcome.detail
