import json
from fractions import Fraction
from math import log
from random import Random

import pytest

from rocheck.search.counterexample import Counterexample
from rocheck.search.growth.building import build
from rocheck.search.growth.plan import Plan
from rocheck.search.growth.settings import Settings
from rocheck.search.limits import BRIEF_GROWTH, LONG_GROWTH
from rocheck.search.question import pose
from rocheck.search.replay import replay
from rocheck.search.run import search
from rocheck.search.wording import value_text
from rocheck.search.world import Budget
from tests.search.helpers import LISTS, stated

PREAMBLE = f"""import circuits
{LISTS}
sort Omega
context space
  for w(Omega) in real
  given (forall o in Omega: w(o) > 0) and sum(o in Omega: w(o)) == 1
end
"""


def refutation(body, seed=0):
    claim = stated(body, PREAMBLE)
    found = search(claim, 0, growth=LONG_GROWTH, seed=seed).counterexample
    assert replay(claim, Counterexample.from_json(json.loads(json.dumps(found.to_json())))).refutes
    return found


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    "body",
    [
        "for y in real given y > 0 show y*ln(y) >= -0.36787944",
        "for a, b in real given a > 0 and b > 0 and a + b == 1 show a*b <= 0.24999999",
        "for a(int) in real, n in natural given a(0) == 0"
        " given forall t in 1..n: a(t) <= a(t - 1) + 1/t show a(n) <= 5",
        "for a(int) in real, n in natural given forall t in natural: 0 <= a(t) <= 2"
        " show sum(t in 1..n: a(t)) < 90",
        "in space show sum(o in Omega: sqrt(w(o))) <= 7",
        "in space show sum(o in Omega: w(o)^2) >= 1/10^9",
        "for F in BooleanFunction show L1(F, 1) <= 6",
        "for n in natural, a(int) in real given a(0) == 1 given forall t in 1..n:"
        " 0 <= 2*a(t) - a(t - 1) <= a(t - 1) + 1/t show a(n) <= 4",
        "for n, m in natural given n >= 2 show sum(t in 1..n: t^2) != m^2",
        "for n, m in int show n^3 + m^3 != -728 or n*m >= 0",
        "show sum(t in 1..20000: 1/t) <= ln(20000) + 0.5772",
        "for w(Omega), X(Omega) in real given forall o in Omega: w(o) == 1 and X(o) >= 0"
        " given forall z in Omega: X(z)*sum(o in Omega where X(o) >= X(z): w(o)) <= 1"
        " show sum(o in Omega: X(o)) <= 2",
        "for y in real given 0 < y < 1 show sum(t in 1..1500: y^2*(1 - y)/t) <= 1.168",
        "for s in List given size(s) > 100 show total(s) <= 50",
        "for F in BooleanFunction show L1(F, 1) <= 2.5",
        "given forall v in variable: p(v) == 1/3 show E[f] > 0 implies height(f) < 40",
    ],
)
def test_a_narrow_or_large_counterexample_is_found(body, seed):
    assert refutation(body, seed)


def test_a_huge_value_is_stored_with_an_exponent():
    text = refutation("for y in real given y > 1 show ln(y) <= 1000").values["y"]
    assert len(text) < 20
    assert log(int(Fraction(text))) > 1000


def test_a_name_that_an_equation_makes_irrational_is_stored_as_that_term():
    body = "for y, z in real given y == 2 and z == ln(y) show z > 0.6932"
    found = refutation(body)
    assert found.values == {"y": "2", "z": "ln(y)"}
    other = Counterexample(values={"y": "2", "z": "69/100"})
    assert replay(stated(body), other).refutes is False


@pytest.mark.parametrize(
    "body",
    [
        "for y in real show exp(y) >= 1 + y",
        "for n in natural given n >= 1 show sum(t in 1..n: 1/t) <= 1 + ln(n)",
        "show sum(t in 1..2000: 1/t) <= ln(2000) + 0.5775",
        "in space show sum(o in Omega: w(o)^2) >= 1/count(o in Omega: true)",
        "for F in BooleanFunction show sum(S in Subset: coefficient(F, S)^2) == 1",
        "show sum(v in variable: C(v)^2/(p(v)*(1 - p(v)))) <= E[f*f] - E[f]^2",
    ],
)
def test_a_tight_true_claim_raises_no_doubt(body):
    findings = search(stated(body, PREAMBLE), 0, growth=BRIEF_GROWTH)
    assert (findings.counterexample, findings.remarks) == (None, ())
    assert findings.held


@pytest.mark.parametrize(
    ("data", "text"),
    [
        ({"kind": "or", "count": 29, "width": 1}, "one AND of 29 inputs"),
        ({"kind": "parity", "count": 1, "width": 1001}, "the parity of 1,001 inputs"),
        ({"outer": "majority", "count": 7}, "the majority of 7 inputs"),
        ({"table": [1, 1, 1, -1]}, "the function of inputs 1 to 2 that is true just at {1, 2}"),
        ({"first": "or", "literals": [[1, -2]], "wires": []}, "OR(y1, NOT y2)"),
        ({"parts": [["Leaf"], ["Fork", 1, 1]]}, "#2, where #1 = Leaf, #2 = Fork(#1, #1)"),
        ([2, 3], "{2, 3}"),
    ],
)
def test_values_are_put_in_words(data, text):
    assert value_text(data) == text


def built(body, size, choices, seed=0):
    settings = Settings(Random(seed), 3, size, values=choices)
    return build(Plan(pose(stated(body, PREAMBLE))), settings, Budget(10**4))


@pytest.mark.parametrize("domain", ["Omega", "1..n"])
@pytest.mark.parametrize("size", [10**5, 10**18, 10**40])
def test_an_equation_with_too_many_instances_is_left_unsolved(domain, size):
    body = f"for n in natural, y in real given forall o in {domain}: exp(y) == 2 show y <= n"
    case = built(body, size, {("Omega", "size"): 0, ("n", "pace"): 0})
    assert case.world.budget.left > 0


@pytest.mark.parametrize("seed", range(10))
def test_an_integer_that_is_cut_to_its_bounds_stays_whole(seed):
    given = "given forall t in 1..3: a(t) == 7/2 and a(t) <= c(t) <= a(t) + 1"
    body = f"for a(int) in real, c(int) in int {given} show c(1) == 4"
    _, table = built(body, 3, {("c", "steps"): 3}, seed).values.values()
    assert (type(table(1)), table(1)) == (int, 4)
