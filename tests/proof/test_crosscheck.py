import ast
from pathlib import Path

import pytest

from rocheck.proof.audit import crosscheck
from rocheck.proof.audit.crosscheck.check import check_skeletons
from rocheck.proof.audit.limits import REQUESTED_WORK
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
