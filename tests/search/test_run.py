import json
import pickle
from fractions import Fraction

import pytest

from rocheck import parse
from rocheck.formula.moments import exact_moments
from rocheck.formula.normal import normal_form
from rocheck.formula.tree import is_legal
from rocheck.language.reader import read_claim
from rocheck.search.counterexample import Counterexample
from rocheck.search.limits import QUICK, THOROUGH
from rocheck.search.replay import replay
from rocheck.search.run import meets_hypotheses, search
from rocheck.search.starts import Candidate
from tests.search.helpers import LISTS, claim_of, stated

ACCURATE = """
context accurate
  for eps in real, n in int, est(variable) in real
  given 0 < eps <= 1 and n >= 1
  def tau = eps^4/(20*n)^5
  given forall v in variable: abs(est(v) - p(v)) <= tau
  %s
end
"""
FALSE = [
    "show abs(C(i)) <= 1/5",
    "show p(i) != 3/17",
    "show abs(C(i)) + abs(C(j)) <= 0.29",
    "given is_mul(g(i,j)) show abs(T(i,j)) >= 1.0001*abs(C(i)*C(j))",
    "show 1/(E[f] - 1/3 - C(i)) != 0",
    "show E(i,j) == chi(g(i,j))",
    "given is_mul(g(i,j)) show B(i)*B(j) == A(i,j)*f",
    "given C(i) == C(j) and p(i) != p(j) show E[f] < 1/2",
    "given is_mul(g(i,j)) given feeds(g(i,j), g(k,l)) show T(k,l) == 0",
    "for a in node show height(a) != 2",
    "show forall y in real: y^2 >= y",
    "for s in List show total(s) <= 2*size(s)",
    "for e(Finite, Finite) in bool, a, b in Finite given reaches(e, a, b) show reaches(e, b, a)",
    "for w(int) in real, n in int given forall t in 1..n: w(t) >= 0"
    " given sum(t in 1..n: w(t)) == 1 show sum(t in 1..n: w(t)^2) >= 1/2",
    "in accurate show abs(est(i) - est(j) - p(i) + p(j)) < 2*tau",
    "with real variables show C(i) == E[B(i)]*p(i)*(1 - p(i))",
    "with real variables show f == 0 or x(i)^2 == x(i)",
]


@pytest.mark.parametrize("body", FALSE)
def test_a_counterexample_is_found_and_survives_storage(body):
    claim = stated(body, LISTS + ACCURATE % "")
    found = search(claim, THOROUGH).counterexample
    assert pickle.loads(pickle.dumps(found)) == found
    assert Counterexample.from_json(json.loads(json.dumps(found.to_json()))) == found
    again = replay(claim, found)
    assert again.refutes
    assert again.case == found
    if found.formula:
        assert is_legal(found.formula)
        assert normal_form(found.formula) == found.formula


def test_a_counterexample_is_small_and_its_sides_are_exact():
    found = search(claim_of("abs(T(i,j)) >= abs(C(i)*C(j))")).counterexample
    moments = exact_moments(found.formula, found.p)
    product = moments.covariances["x1"] * moments.covariances["x2"]
    assert found.p == {"x1": Fraction(1, 2), "x2": Fraction(1, 2)}
    assert found.comparison == {"left": "0", "relation": ">=", "right": str(abs(product))}
    assert "x" not in found.to_json()


def test_a_zero_divisor_is_named():
    assert search(claim_of("E(i,j) <= 9")).counterexample.reason == "a divisor is zero: T(i, j)"


def test_a_claim_that_fails_only_on_large_formulas():
    found = search(claim_of("count(v in variable: C(v) != 0) < 7")).counterexample
    assert found.formula.variables == tuple(f"x{n}" for n in range(1, 8))


def test_a_candidate_is_completed_and_shrunk():
    formula = parse("0.13 + 0.31*a*b + 0.2*c + 0.17*d*(1 - e)")
    candidate = Candidate(formula=formula, p={"c": Fraction(123, 1001)})
    found = search(claim_of("p(i) != 123/1001"), 0, candidates=[candidate]).counterexample
    assert (str(found.formula), found.p) == ("x1", {"x1": Fraction(123, 1001)})


def test_a_wrong_or_illegal_candidate_refutes_nothing():
    wrong = [
        Candidate({"i": 7, "z": "?"}, parse("a"), {"a": Fraction(3)}),
        Candidate({}, parse("1")),
    ]
    assert search(claim_of("abs(C(i)) <= 1/4"), 0, candidates=wrong).counterexample is None


def test_a_trial_is_kept_as_written():
    body = 'for n in int show n < 5 or C(i) > 0 try f = "0.7*a*(1 - b)", p(a) = 2/7, i = b, n = 77'
    found = search(stated(body), 0).counterexample.to_json()
    assert (found["formula"], found["p"]) == ("0.7*a*(1 - b)", {"a": "2/7", "b": "1/2"})
    assert (found["bindings"], found["values"]) == ({"i": "b"}, {"n": "77"})


def test_a_recipe_from_a_context_completes_a_trial():
    recipe = "try est = fun v in variable: p(v) + random(-tau, tau)"
    body = 'in accurate show est(i) <= p(i) + tau try f = "a*b*c*d*e*h*m*q", eps = 1/7, n = 8'
    findings = search(stated(body, ACCURATE % recipe), 0)
    assert (findings.counterexample, findings.largest) == (None, 8)


@pytest.mark.parametrize(
    "body",
    [
        "for a, b, c in real given a*b == c + 1/7 given 1000 < a < 1000.001 show c + 1 > a*b",
        "for m, n in int given m == 3*n + 1000 show m != n or n == -500",
        "given p(i) == 2*p(j) show p(j) < 1/2",
        "in accurate show abs(est(i) - est(j) - p(i) + p(j)) <= 2*tau",
        "given is_mul(g(i,j)) show E(i,j) == chi(g(i,j))",
        "with real variables show C(i) == E[B(i)]*(E[x(i)^2] - p(i)^2)",
    ],
)
def test_narrow_hypotheses_of_a_true_claim_are_met(body):
    findings = search(stated(body, ACCURATE % ""))
    assert findings.counterexample is None
    assert findings.met >= findings.held >= 5


def test_contradictory_hypotheses_are_never_met():
    findings = search(claim_of("1 < 0", "is_mul(g(i,j))", "is_lin(g(i,j))"), QUICK)
    assert (findings.counterexample, findings.met) == (None, 0)


def test_hypotheses_are_met_whatever_the_conclusion():
    assert meets_hypotheses(claim_of("1/0 == 1", "is_mul(g(i,j))"), QUICK)
    assert not meets_hypotheses(claim_of("true", "p(i) > 1"), QUICK)


def test_a_real_called_point_is_stored_like_any_other():
    found = search(stated("for point in real show point > 0")).counterexample
    assert found.values == {"point": "0"}


def test_with_real_variables_an_assignment_is_any_point_of_the_cube():
    claim = stated("with real variables show exists y in assignment: 0 < at(x(i), y) < 1")
    findings = search(claim, QUICK)
    assert findings.counterexample is None
    assert findings.held


def test_a_failing_case_that_cannot_be_replayed_is_reported(monkeypatch):
    monkeypatch.setattr(Counterexample, "from_json", lambda data: Counterexample())
    findings = search(stated("for y in real show y > 0"), QUICK)
    assert (findings.counterexample, findings.is_doubtful) == (None, True)
    assert "cannot be read back: the case gives no value for y" in findings.remarks[0]


@pytest.mark.parametrize(
    ("body", "obstacle"),
    [
        ("for y in real given y > 1 show y > 0 try y = 1/2", "it does not meet y > 1"),
        ("for y in real show ln(y^2 + 2) + ln(3) == ln(3*y^2 + 6) try y = 0", "cannot decide"),
        ("for n in int, a(int) in real show sum(t in 1..n: a(t)^2) >= 0 try n = 10^9", "too much"),
    ],
)
def test_a_trial_that_is_not_evaluated_is_named(body, obstacle):
    (remark,) = search(stated(body), 0).remarks
    assert remark.startswith("the `try` at test.spec:4")
    assert obstacle in remark


def test_a_case_counts_once_and_an_undecided_one_does_not_hold():
    assert search(claim_of("1 < 2")).held == 1
    findings = search(claim_of("ln(2) + ln(3) == ln(6)"), QUICK)
    assert (findings.counterexample, findings.met, findings.held) == (None, 1, 0)


def test_the_result_depends_on_the_seed_alone():
    claim = claim_of("abs(T(i,j)) <= 1/16")
    first = search(claim, QUICK, seed=5)
    assert search(claim, QUICK, seed=6) != first
    assert search(claim, QUICK, seed=5) == first


def test_a_repair_does_not_list_a_huge_range():
    body = (
        "for n in int, a(int) in real given n > 10^12 given forall t in 1..n: a(t) > t show n < 0"
    )
    assert search(stated(body), QUICK).counterexample is None


def test_an_endless_recursion_is_given_up_where_threads_run_out(monkeypatch):
    def refuse(*_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr("rocheck.search.evaluator.ThreadPoolExecutor.submit", refuse)
    endless = "def up(n in int) in int decreasing(n) = up(n - 1) + 1"
    spec = read_claim("up(n) == up(n) + 1", for_="n in int", define=endless)
    findings = search(spec.claims[spec.selected[0]])
    assert (findings.counterexample, findings.held) == (None, 0)
