"""The search in floating point, against the exact evaluator."""

from random import Random

import numpy as np
import pytest
from flint import fmpq

from rocheck.search.confirm import Refuted
from rocheck.search.evaluator import evaluate
from rocheck.search.evolution.arrays import FIRST_PLACE, Space, margin_code, value_code
from rocheck.search.evolution.breeding import evolve
from rocheck.search.functions import Constant, Table
from rocheck.search.growth.plan import Plan
from rocheck.search.limits import LONG_GROWTH, MIDDLE_GROWTH
from rocheck.search.numbers import nearby
from rocheck.search.question import pose
from rocheck.search.replay import replay
from rocheck.search.tally import Tally
from rocheck.search.world import Budget
from tests.search.helpers import stated, world_of

PREAMBLE = "import probability\nsort Omega"
NAMES = "for n in int, y, a(int), w(Omega), X(Omega), P(Omega, Omega) in real"
POPULATION, LENGTH, SIZE = 12, 6, 3


def population(term):
    """A space with random cases as arrays, and each case in exact numbers."""
    space = Space(POPULATION, LENGTH, lambda name: SIZE, Budget(10**7), "none")
    arrays, cases = {}, [{} for _ in range(POPULATION)]
    for name in term.free:
        sorts, random = getattr(name.sort, "parameters", ()), Random(name.name)
        shape = (*(len(space.members(sort)) for sort in sorts), POPULATION)
        whole = np.reshape([random.randint(0, 4) for _ in range(np.prod(shape))], shape)
        unit = 1 if name.name == "n" else fmpq(1, 4)
        arrays[name], shift = whole * float(unit), FIRST_PLACE if name.name == "a" else 0
        for case, own in zip(cases, np.moveaxis(whole, -1, 0), strict=True):
            entries = {tuple(i + shift for i in at): unit * int(a) for at, a in np.ndenumerate(own)}
            case[name] = Table(name.sort, Constant(0), entries) if sorts else entries[()]
    return space, arrays, cases


def exactly(term, case):
    world = world_of()
    world.sizes["Omega"] = SIZE
    return evaluate(term, world, case)


@pytest.mark.parametrize(
    "text",
    [
        "exp(-y)*ln(1 + y) + log(2 + y)^n - sqrt(y)/max(1, n, 3*y) + floor(5*y)",
        "sum(t in 1..n: a(t - 1)*product(s in t..n + 1: 1 + a(s)))",
        "covariance(w, X, fun o in Omega: sum(z in Omega where P(o, z) > y: w(z)))",
        "count(o in Omega: exists z in Omega: z is not o and abs(X(z) - y) < P(o, z))",
    ],
)
def test_values_in_floating_point_are_near_the_exact_ones(text):
    term = stated(f"{NAMES} show {text} == 0", PREAMBLE).conclusion.arguments[0]
    space, arrays, cases = population(term)
    expected = [float(nearby(exactly(term, case))) for case in cases]
    assert list(value_code(term)(space, arrays).reshape(-1)) == pytest.approx(expected)


@pytest.mark.parametrize("wanted", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        "n < 2 or not y <= 0.6",
        "forall t in 1..n: a(t) > 0.1 implies a(t) <= a(t - 1) + 0.1",
        "exists o in Omega: w(o) > 0.6 and X(o) + 0.1 < y",
    ],
)
def test_a_margin_is_positive_just_where_the_condition_is_as_wanted(text, wanted):
    term = stated(f"{NAMES} show {text}", PREAMBLE).conclusion
    space, arrays, cases = population(term)
    expected = [exactly(term, case) == wanted for case in cases]
    assert list(margin_code(term, wanted)(space, arrays).reshape(-1) > 0) == expected
    assert len(set(expected)) == 2


def evolved(body, effort, seed):
    claim = stated(body, PREAMBLE)
    tally = Tally(pose(claim))
    try:
        evolve(tally, Plan(tally.question), effort, seed)
    except Refuted as refuted:
        assert replay(claim, refuted.counterexample).refutes
        return True
    assert not tally.doubt
    return False


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("body", "false", "true"),
    [
        ("for a, b, c in real given a^2 + b^2 + c^2 == 1 show a*b + b*c <= {}", "0.707", "0.7072"),
        (
            "for w(Omega), X(Omega) in real given is_distribution(w) and expectation(w, X) == 0"
            " given forall o in Omega: abs(X(o)) <= 1 show sum(o in Omega: w(o)*X(o)^3) <= {}",
            "0.249",
            "1/4",
        ),
        (
            "for a(int) in real given sum(t in 1..4: t*a(t)) == 3"
            " show sum(t in 1..4: a(t)^2) >= {}",
            "0.301",
            "3/10",
        ),
        (
            "for n in natural, a(int), b(int) in real given n <= 16"
            " given forall t in 1..n: abs(sum(s in 1..t: a(s))) <= 1 and 0 <= b(t) <= 1"
            " show sum(t in 1..n: a(t)*b(t)) <= {}",
            "12",
            "16",
        ),
    ],
)
def test_a_constant_just_beyond_the_best_is_refuted_on_equations(body, false, true, seed):
    assert evolved(body.format(false), LONG_GROWTH, seed)
    assert not evolved(body.format(true), MIDDLE_GROWTH // 4, seed)


@pytest.mark.parametrize("seed", range(8))
def test_a_case_gives_the_size_of_a_sort_that_only_a_named_member_has(seed):
    body = "for top in Omega, w(Omega), y in real show abs(w(top)) <= 5*(1 + abs(w(top) - y))"
    tally = Tally(pose(stated(body, PREAMBLE)))
    with pytest.raises(Refuted):
        evolve(tally, Plan(tally.question), MIDDLE_GROWTH, seed)
    assert not tally.doubt
