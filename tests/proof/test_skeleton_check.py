import pytest

from rocheck.kernel.definedness import with_definedness
from rocheck.language.reader import read_claim
from rocheck.proof.audit.skeleton_check import check_skeletons
from rocheck.search.run import search


def checked(text, *given, largest=5):
    claim = read_claim(text, given).claims["claim"]
    return claim, check_skeletons(with_definedness(claim.statement), largest, exhaustive=True)


@pytest.mark.parametrize(
    "words",
    [
        ["T(i,j) == E[A(i,j)]*p(i)*(1 - p(i))*p(j)*(1 - p(j))"],
        ["abs(T(i,j)) >= abs(C(i)*C(j))", "is_mul(g(i,j))"],
        ["forall a in node: abs(E[d(f, a)]) <= 1"],
        ["count(a in node: is_lin(a) or is_mul(a)) <= 3*count(v in variable: true) - 2"],
    ],
)
def test_a_true_claim_holds_on_every_skeleton(words):
    _, result = checked(*words)
    assert (result.size, result.skeletons, result.failed) == (5, 1 + 2 + 4 + 12 + 34, False)


@pytest.mark.parametrize(
    ("words", "last_size"),
    [
        (["E[f*f] - E[f]^2 == C(i)^2/(p(i)*(1 - p(i)))"], 1),
        (["A(i,j) == E[A(i,j)]"], 2),
        (["is_mul(g(i,k))", "feeds(g(i,j), g(i,k))", "is_lin(g(i,j))"], 3),
        (["height(f) <= 7"], 4),
    ],
)
def test_a_false_claim_fails_at_its_first_size(words, last_size):
    claim, result = checked(*words)
    assert (result.size, result.failed) == (last_size, True)
    assert search(claim, 0, candidates=result.candidates).counterexample
