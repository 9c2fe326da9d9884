from fractions import Fraction
from itertools import product
from math import prod

import pytest
from hypothesis import given

from rocheck import parse
from rocheck.formula.moments import exact_moments, meeting
from rocheck.formula.normal import normal_form
from rocheck.language.reader import read_specs
from rocheck.search.evaluator import evaluate
from rocheck.search.registry import find_builtin
from rocheck.search.stops import CannotTell, OutOfWork, Undefined
from tests.search.helpers import LISTS, number, stated, targets, truth, world_of


@given(targets(fewest=2))
def test_moments_agree_with_those_from_the_tree(target):
    formula, p = target
    world, moments = world_of(formula, p), exact_moments(formula, p)
    first, last = formula.variables[0], formula.variables[-1]
    ends = {"i": 0, "j": len(p) - 1}
    assert number("E[f]", world) == moments.mean
    assert number("C(i)", world, **ends) == moments.covariances[first]
    assert number("E[B(j)]", world, **ends) == moments.influences[last]
    assert number("T(i,j)", world, **ends) == moments.trivariance(first, last)
    assert number("chi(g(i,j))", world, **ends) == moments.chi(meeting(formula, first, last))


@given(targets())
def test_a_nonlinear_mean_is_the_sum_over_assignments(target):
    formula, p = target
    expected = 0
    for bits in product((0, 1), repeat=len(p)):
        point = dict(zip(p, bits, strict=True))
        chance = prod(p[name] if bit else 1 - p[name] for name, bit in point.items())
        expected += chance * abs(formula(point) - Fraction(1, 3)) ** 3
    assert number("E[abs(f - 1/3)^3]", world_of(formula, p)) == expected


def test_the_vocabulary_of_the_tree():
    world = world_of(normal_form(parse("0.1 + 0.5*(1 - a)*b + 0.25*c")))
    expected = {
        "height(f)": 3,
        "bias(f)": Fraction(1, 10),
        "weight(g(i,j))": Fraction(1, 2),
        "weight(branch(i,j))": 1,
        "bias(branch(i,j))": 1,
        "bias(branch(j,i))": 0,
        "weight(x(i))": -1,
        "[parent(g(i,j)) is f and parent(f) is f and g(i,k) is f and g(i,i) is x(i)]": 1,
        "[is_mul(g(i,j)) and is_lin(f) and not is_mul(x(i)) and not is_lin(x(i))]": 1,
        "count(a in node: feeds(a, g(i,j)))": 4,
        "E[d(g(i,j), parent(x(i)))]": Fraction(1, 2),
        "E[d(g(i,j), f)]": 0,
    }
    assert {text: number(text, world, i=0, j=1, k=2) for text in expected} == expected


@pytest.mark.parametrize(
    "text",
    [
        "0^0 == 1 and 0^(1/2) == 0 and (-2)^(-3) == -1/8 and (8/27)^(2/3) == 4/9",
        "forall n in int: n == 10^30 + 1 implies (-1)^n == -1",
        "false implies 1/0 == 1",
        "(true or 1/0 == 1) and not (false and 1/0 == 1)",
        "(if 1 < 2 then 3 else 1/0) == 3",
        "1.414 < sqrt(2) < 1.415 and sqrt(2)^2 == 2 and sqrt(2)*sqrt(2) == 2 and sqrt(9/4) == 3/2",
        "log(1/8) == -3 and 2^log(3) == 3 and 2^(-log(3)) == 1/3 and log(sqrt(2)) == 1/2",
        "ln(1) == 0 and exp(0) == 1 and 2.718 < exp(1) < 2.719 and 0.693 < ln(2) < 0.694",
        "floor(-1/2) == -1 and floor(sqrt(1000)) == 31 and floor(-sqrt(2)) == -2",
        "floor(sqrt(10^60 + 1)) == 10^30",
        "forall n in int: n == 10^9 implies (1/3)^n < (1/2)^n",
        "sum(t in 1..100: t) == 5050 and product(t in 1..5: t) == 120 and sum(t in 3..2: 1/0) == 0",
        "forall s, t in int: 1 <= s and s < t and t <= 5 implies s*t <= 20",
        "not forall s, t in int: 1 <= s and s < t and t <= 5 implies s*t < 20",
        "not exists t in int: 1/2 < t and t < 7/2 and t*t == 5",
        "exists y in real: y == 17/5 and 5*y == 17",
        "not forall y in real: y*y > 0",
        "forall e(variable) in bool: count(v in variable: e(v)) <= 3",
        "exists e(variable) in bool: count(v in variable: e(v)) == 2",
        "forall u, v in variable: reaches(fun a, b in variable: a is not b, u, v)",
    ],
)
def test_true_statements(text):
    assert truth(text) is True


@pytest.mark.parametrize(
    "text",
    [
        "0*(1/0) == 0",
        "1/0 == 1 or true",
        "0^(-1) > 0",
        "0^(-1/2) > 0",
        "(-8)^(1/3) < 0",
        "sqrt(-1) >= 0",
        "log(0) < 0",
        "E[1/x(i)] > 0",
        "exists t in 0..2: 1/(t - 2) < 0",
    ],
)
def test_what_is_reached_must_have_a_value(text):
    with pytest.raises(Undefined):
        truth(text)


@pytest.mark.parametrize(
    "text",
    [
        "ln(2) + ln(3) == ln(6)",
        "ln(2) + ln(3) < ln(6)",
        "1/(ln(2) + ln(3) - ln(6)) > 0",
        "forall y in real: y*y >= 0",
        "exists t in int: t*t == 1000001^2",
        "forall n in int: n == 10^1000 implies 3^(n^100) > 0",
    ],
)
def test_it_does_not_guess(text):
    with pytest.raises(CannotTell):
        truth(text)


def test_recursion_is_remembered_and_datatypes_are_compared_by_content():
    fib = "def fib(n in int) in int decreasing(n) = if n < 2 then n else fib(n - 1) + fib(n - 2)"
    assert truth("fib(80) == 23416728348467685", fib)
    assert truth("total(Cons(1/2, Cons(2, Nil))) == 5/2 and Cons(4/2, Nil) is Cons(2, Nil)", LISTS)


def test_a_generic_definition_takes_the_sort_of_its_argument():
    every = "def all(c(Finite) in bool) = forall a in Finite: c(a)"
    assert truth("all(fun v in variable: p(v) > 0) and not all(fun b in bool: b)", every)


def test_the_budget_counts_work():
    with pytest.raises(OutOfWork):
        evaluate(stated("show sum(t in 1..10^12: t) > 0").conclusion, world_of(), {})


def test_every_bundled_builtin_has_a_meaning():
    names = [name for name, symbol in read_specs().symbols.items() if symbol.body is None]
    assert "mean" in names
    assert [name for name in names if not find_builtin(name)] == []
