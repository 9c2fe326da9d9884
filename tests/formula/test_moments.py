from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck import parse
from rocheck.base.errors import LimitError
from rocheck.formula.distance import l1_distance
from rocheck.formula.gates import misclassification
from rocheck.formula.generate import random_formula
from rocheck.formula.moments import exact_moments, float_moments, meeting
from rocheck.formula.normal import simplify, term_bound
from rocheck.formula.skeleton import skeletons
from rocheck.formula.symbolic import expand, expand_skeleton
from rocheck.formula.tree import Mul
from tests.formula.brute import chances, distributed, mean, moment, trees, value


@given(distributed())
def test_moments_equal_their_definitions(case):
    f, p = case
    exact, floats, names = exact_moments(f, p), float_moments(f, p), f.variables[::-1]
    assert exact.mean == mean(lambda x: value(f, x), p) == pytest.approx(floats.mean)
    for i in names:
        assert exact.covariances[i] == moment(f, p, i) == pytest.approx(floats.covariances[i])
        slope = mean(lambda x, i=i: value(f, x | {i: 1}) - value(f, x | {i: 0}), p)
        assert exact.influences[i] == slope
    matrix, rough = exact.trivariances(names), floats.trivariances(names)
    for (a, i), (b, j) in combinations(enumerate(names), 2):
        assert matrix[a, b] == matrix[b, a] == exact.trivariance(i, j) == moment(f, p, i, j)
        assert rough[a, b] == pytest.approx(float(matrix[a, b]))


def test_chi_is_the_quotient_where_variables_meet_at_a_product():
    moments = exact_moments(f := random_formula(7, seed=3))
    pairs = [pair for pair in combinations(f.variables, 2) if isinstance(meeting(f, *pair), Mul)]
    assert pairs
    for i, j in pairs:
        quotient = moments.covariances[i] * moments.covariances[j] / moments.trivariance(i, j)
        assert moments.chi(meeting(f, i, j)) == quotient


def test_rare_events_keep_their_digits():
    moments = float_moments(parse("(a | b) & c"), Fraction(1, 10**30))
    assert moments.mean * 1e60 == pytest.approx(2)
    assert moments.influences["c"] * 1e30 == pytest.approx(2)


@given(distributed())
def test_the_polynomial_and_its_calculus(case):
    f, p = case
    expansion, moments = expand(f), exact_moments(f, p)

    def number(polynomial):
        assert polynomial.is_ground
        return Fraction(str(polynomial.LC))

    assert len(expansion.f) == term_bound(simplify(f), 1000)
    assert number(expansion.expectation(expansion.f**2, p)) == mean(lambda x: value(f, x) ** 2, p)
    for name in f.variables:
        slope = expansion.derivative(expansion.f, name)
        assert number(expansion.expectation(slope, p)) == moments.influences[name]
    for pair in combinations(f.variables[:3], 2):
        assert number(expansion.moment(*pair, p=p)) == moment(f, p, *pair)


def test_symbolic_parameters():
    assert str(expand_skeleton(skeletons(1)[0]).f) == "x1*w1 + z1"
    for expansion in map(expand_skeleton, skeletons(4)):
        slope, p = expansion.derivative(expansion.f, "x2"), expansion.p("x2")
        assert expansion.moment("x2") == expansion.expectation(slope) * p * (1 - p) != 0


def test_a_huge_polynomial_is_refused():
    with pytest.raises(LimitError):
        expand(parse(" | ".join(f"x{i}" for i in range(40))))


@given(trees(), trees(), st.data())
def test_exact_distance(f, g, data):
    p = {name: data.draw(chances) for name in sorted({*f.variables, *g.variables})}
    distance = l1_distance(f, g, p)
    assert distance.exact and distance.value == mean(lambda x: abs(value(f, x) - value(g, x)), p)


@pytest.mark.parametrize("rate", [Fraction(1, 10), Fraction(1, 10**150)])
def test_estimated_distance(rate):
    f = parse(" | ".join(f"a{i} & b{i} & c{i} & d{i}" for i in range(10)))
    distance = l1_distance(f, misclassification(f, rate, 2 * rate))
    truth = rate * (1 + exact_moments(f).mean)
    assert not distance.exact
    assert abs(distance.value - truth) < 4 * distance.standard_error < truth / 5
    assert l1_distance(f, simplify(f)).exact
