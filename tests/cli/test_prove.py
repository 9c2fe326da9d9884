import pytest

import rocheck


@pytest.mark.parametrize(
    ("words", "verdict", "status"),
    [
        (["abs(T(i,j)) >= abs(C(i)*C(j))", "--given", "is_mul(g(i,j))"], "proved", 0),
        (["-C(i)<=1/4"], "proved", 0),
        (["T(i,j) == 0"], "refuted", 1),
        (["E(i,j)*T(i,j) == C(i)*C(j)"], "refuted", 1),
        (["T(i,j) == 0 or E(i,j)*T(i,j) == C(i)*C(j)"], "proved", 0),
        (["C(i) == 7", "--given", "is_mul(g(i,j))", "--given", "is_lin(g(i,j))"], "vacuous", 1),
        (["C(i) == 7", "--given", "E[f] > 1"], "vacuous", 1),
        (["exp(E[f]) < 3"], "proved", 0),
        (["for b in bool show b or not b proof { sorry }"], "tested", 3),
    ],
)
def test_verdict_and_exit_status(cli, words, verdict, status):
    run = cli("prove", *words, "--json")
    assert (run.json["verdict"], run.status, run.err) == (verdict, status, "")


def test_a_counterexample_is_small_and_exact(cli):
    case = cli("prove", "f >= 1/2", "--json").json["counterexample"]
    formula = rocheck.parse(case["formula"])
    assert len(formula.variables) == 1
    assert formula(case["x"]) < 0.5


def test_a_mistake_names_the_argument(cli):
    run = cli("prove", "C(i) > 0", "--given", "p(i) >", "--json")
    assert (run.status, run.out) == (2, "")
    assert run.err.startswith("rocheck: <given 1>:1:7: expected an expression")


def test_from_python():
    assert rocheck.prove("T(i,j) == 0", given="is_lin(g(i,j))").verdict == "proved"
    with pytest.raises(rocheck.InputError):
        rocheck.prove(None)


def test_names_of_ones_own_and_a_sort_that_is_guessed(cli):
    words = ["--for", "y(Omega) in real, o in Omega", "--let", "z = y(o)", "--given", "z > 1"]
    run = cli("prove", "twice(z) > 2", *words, "--define", "def twice(a in real) = 2*a")
    assert run.status == 0
    assert "note: Omega is read as any finite" in run.out
