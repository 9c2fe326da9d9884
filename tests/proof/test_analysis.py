"""Real analysis proves one claim of each kind with no hints, and none that is false."""

import pytest

from rocheck.kernel import theorems as kernel
from rocheck.language.reader import read_claim
from rocheck.proof.analysis.forms import roots
from rocheck.proof.analysis.region import Memory, Region
from rocheck.proof.analysis.shapes import minus, positive
from rocheck.proof.analysis.solving import Solver
from rocheck.proof.analysis.tactic import attempt, facts_about
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.prover import prove_claim
from rocheck.proof.tactics.specialists import Effort

NAMES = ["a, b, y in real", "m, n in int", "h(real) in real"]
MONOTONE = "forall s, r in real: s <= r implies h(s) <= h(r)"

# Each row has a true goal, a false one near it, and their hypotheses.
KINDS = {
    "closed": ("3^(10/11) < exp(1)", "3^(10/11) < 2.7148"),
    "laws": ("ln(a^3/b) == 3*ln(a) - ln(b)", "ln(a^3/b) == 3*ln(a)/ln(b)", "a > 0", "b > 1"),
    "sample size": ("a*exp(-y) <= b", "a*exp(-y) < b", "a > 0", "b > 0", "y >= ln(a/b)"),
    "high powers": ("a^149 < b^150", "a^150 < b^149", "1 < a", "a < b"),
    "negative base": ("a^101 < b^101", "a^100 < b^100", "a < b"),
    "low powers": ("(ln(a) + 1)^5 <= (a + y)^5", "(ln(a) + 1)^4 <= (a + y)^4", "a > 0", "y > 1"),
    "any base": ("y^(n + 2) == y^2*y^n", "y^(n + 2) >= 0", "n >= 0"),
    "unknown function": ("h(ln(y)) <= h(y)", "h(ln(y)) < h(y)", MONOTONE, "y > 0"),
    "floor": ("2^floor(y) > 2^y/2", "2^floor(y) > 2^y/1.9"),
    "tight": ("ln(1 + y) >= 2*y/(2 + y)", "ln(1 + y) >= 2*y/(2 + y) + y^3/12", "y >= 0"),
    "strict": ("exp(y) > 1 + y + y^2/2", "exp(y) > 1 + y + y^2/1.999", "y > 0"),
    "concave": ("a^y <= 1 - y + a*y", "a^y < 1 - y + a*y", "a > 0", "0 <= y", "y <= 1"),
    "mixture": (
        "exp(-(a - y)^2/2) + exp(-(b - y)^2/2) <= 2*exp(-((a + b)/2 - y)^2/2)",
        "exp(-(a - y)^2) + exp(-(b - y)^2) <= 2*exp(-((a + b)/2 - y)^2)",
        "abs(a - y) <= 1",
        "abs(b - y) <= 1",
    ),
    "to infinity": ("(y + 1/2)*ln(1 + 1/y) > 1", "(y + 0.499)*ln(1 + 1/y) > 1", "y > 0"),
    "halving": ("exp(y) <= 1 + y + y^2", "exp(y) <= 1 + y + y^2*0.9978", "1 <= y", "y <= 1.79"),
    "zero base": ("y^a <= 1 + a*(y - 1)", "y^a < 1", "y >= 0", "y < 1", "0 <= a", "a <= 1"),
    "integers only": ("2^n >= n + 1", "2^n >= n + 2", "n >= 0"),
    "abs": ("abs(exp(y) - 1) <= 2*abs(y)", "abs(exp(y) - 1) <= 1.7*abs(y)", "abs(y) <= 1"),
    "no name": ("exp(y) < exp(y)*inputs + 1", "exp(y) < exp(y)*inputs", "inputs >= 1"),
    "equal calls": ("h(ln(y^2)) == h(2*ln(y))", "h(ln(y^2)) == h(ln(y))", "y > 0"),
    "nested calls": ("h(h(ln(y))) <= h(h(y))", "h(h(y)) <= h(y)", MONOTONE, "y > 0"),
    "floors": ("2*exp(floor(a)) < exp(floor(b))", "3*exp(floor(a)) < exp(floor(b))", "a + 1 <= b"),
    "roots": ("exp(-sqrt(ln(y))^2) == 1/y", "exp(-sqrt(ln(y))) <= 1/y", "y > 1"),
    "far witness": (
        "exists s in int: s >= 0 and s^2 > a*s",
        "exists s in int: s > 0 and s^2 < a*s",
    ),
    "exists": ("exists s in int: exp(-s) < y", "exists s in real: exp(s) < -y", "y > 0"),
}


def by_analysis(goal, given):
    spec = read_claim(goal, given, for_=NAMES)
    claim = spec.claims[spec.selected[0]]
    facts = Facts().plus(*(kernel.assume(hypothesis.term) for hypothesis in claim.hypotheses))
    portfolio = Portfolio(claim, spec.claims)
    portfolio.effort.left = 1_500_000
    theorem = attempt(claim.conclusion, facts, portfolio)
    if theorem:
        assert theorem.statement is claim.conclusion
        assert theorem.hypotheses <= facts.known.keys()
    return theorem, 1_500_000 - portfolio.effort.left


@pytest.mark.parametrize("kind", KINDS)
def test_the_true_goal_is_proved_and_the_false_one_is_not(kind):
    true, false, *given = KINDS[kind]
    assert by_analysis(true, given)[0]
    assert not by_analysis(false, given)[0]


@pytest.mark.parametrize("kind", ["tight", "concave", "halving", "zero base"])
def test_it_is_the_kernel_that_stops_a_false_goal(kind, monkeypatch):
    monkeypatch.setattr(Region, "refutes", lambda *_: False)
    _, false, *given = KINDS[kind]
    assert not by_analysis(false, given)[0]


def test_a_plainly_false_goal_costs_less_than_one_question_to_the_solver():
    theorem, work = by_analysis("exp(a*y) <= 1 + ln(b)", ["b > 1", "a > 0"])
    assert theorem is None
    assert work < 8_000


def test_a_large_exponent_costs_what_a_small_one_does():
    costs = [
        by_analysis(f"(a + y)^{k} < (b + y)^{k + 1}", ["0 < a", "a < b", "y > 1"])
        for k in (11, 999)
    ]
    assert all(theorem for theorem, _ in costs)
    assert costs[1][1] <= 2 * costs[0][1]


@pytest.mark.parametrize("text", ["E[f]^1000 <= 1", "(1 - " * 30 + "C(i)" + ")^2" * 30 + " >= 0"])
def test_high_powers_of_moments(text):
    spec = read_claim(text)
    assert prove_claim(spec.claims[spec.selected[0]], spec.claims)


def test_the_cheap_facts_suffice_for_a_sign():
    spec = read_claim("exp(a) + ln(1 + sqrt(b)) > 0", "b >= 0", for_=NAMES)
    claim = spec.claims[spec.selected[0]]
    facts = facts_about(claim.conclusion)
    assert not any(fact.hypotheses for fact in facts)
    premises = [*facts, kernel.assume(claim.hypotheses[0].term)]
    assert isinstance(kernel.decide(claim.conclusion, premises, kernel.Method()), kernel.Theorem)


def test_solving_for_a_name_ends_where_ln_and_exp_only_undo_each_other():
    claim = next(
        c for c in read_claim("y*exp(y^2/2) == 3*a", for_=NAMES).claims.values() if not c.bundled
    )
    a, y = (name for name in claim.own if name.name in ("a", "y"))
    region = Memory(Solver(Effort())).region([positive(a), positive(y, False)])
    assert roots(minus(*claim.conclusion.arguments), y, region) == []
