"""A claim about f is used at another formula only where it says nothing else of f."""

import pytest

from rocheck.kernel.targets import POSSIBLE, at_any_target
from rocheck.language.library import library_claim
from rocheck.search.evaluator import evaluate
from tests.search.helpers import stated, world_of

PRELUDE = """
import targets
def has_two = count(v in variable: true) == 2
datatype Holder = Holds(inner in Formula) | Empty
"""
NAMES = (
    "for target(Point), share(Point), bit(Point, Index) in real, used(Index) in bool,"
    " name(variable) in Index, seen(Point) in assignment"
)


def moved(clauses):
    return at_any_target(stated(clauses, PRELUDE).statement, library_claim(POSSIBLE).statement)


def test_a_claim_about_the_points_alone_is_moved():
    rest = "show forall z in Point: 0 <= target(z) <= 1"
    wanted = stated(f"{NAMES} given can_be_f(target, share, bit, used) {rest}", PRELUDE)
    assert moved(f"in presented {rest}") is wanted.statement


@pytest.mark.parametrize(
    "rest",
    [
        "show E[f] <= 1",
        "show has_two",
        "show used(name(i))",
        "show forall z in Point: at(f, seen(z)) == target(z)",
        "show exists F in Formula: true",
        "show Empty is Empty",
        "given 0 < p(i) show true",
    ],
)
def test_a_claim_that_says_more_of_f_stays(rest):
    assert moved(f"in presented {rest}") is None


@pytest.mark.parametrize(
    "hypothesis",
    [
        "is_f(target, share, bit, used, fun v in variable: first_where(used), seen)",
        "not is_f(target, share, bit, used, name, seen)",
        "can_be_f(target, share, bit, used)",
    ],
)
def test_the_claim_must_suppose_is_f_for_every_naming(hypothesis):
    assert moved(f"{NAMES} given {hypothesis} show exists r in Index: used(r)") is None


def test_a_definition_that_is_only_called_is_f_is_not_taken_for_it():
    own = "def is_f(used(Index) in bool) = true"
    claim = stated("for used(Index) in bool given is_f(used) show true", f"{PRELUDE}{own}")
    assert at_any_target(claim.statement, library_claim(POSSIBLE).statement) is None


@pytest.mark.parametrize(
    ("value", "chance", "can"),
    [
        ("(x(i)*x(j) + 1 - x(k))/2", "1/3", True),
        ("x(i)*x(j) + 0*x(k)", "1/3", False),
        ("[x(i) + x(j) + x(k) >= 2]", "1/3", False),
        ("x(i) + x(j) + x(k)", "1/3", False),
        ("x(i)*x(j)*x(k)", "1", False),
    ],
)
def test_what_f_can_be(value, chance, can):
    claim = stated(
        f"""show can_be_f(fun y in assignment: at({value}, y),
        fun y in assignment: mass(fun v in variable: {chance}, y),
        fun y in assignment, v in variable: at(x(v), y), fun v in variable: true)""",
        PRELUDE,
    )
    assert (
        evaluate(claim.conclusion, world_of(), dict(zip(claim.own, range(3), strict=True))) is can
    )
