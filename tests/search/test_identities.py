from fractions import Fraction

import pytest
from hypothesis import given

from rocheck import parse
from rocheck.formula.generate import random_distribution, random_formula
from rocheck.formula.moments import distribution
from rocheck.search.factored import FactoredTarget, can_factor
from rocheck.search.identities import evaluate_identities, is_identity
from tests.search.helpers import claim_of, number, stated, targets, world_of

COVARIANCE = claim_of("C(i) == E[B(i)]*p(i)*(1 - p(i))")
QUOTIENT = claim_of("E(i,j) == chi(g(i,j))", "is_mul(g(i,j))")
ADDITIVE = claim_of("A(i,j) == 0", "is_lin(g(i,j))")
WRONG = claim_of("T(i,j) == 0")


@pytest.mark.parametrize(
    "text",
    ["T(i,j)", "chi(g(i,j))", "E[f*f]", "E[abs(B(i))]", "E[x(j)/(1 + g(i,j))]", "E[f^3 - f/3]"],
)
def test_means_from_the_tree_are_the_sums_over_assignments(text):
    @given(targets(fewest=2))
    def check(target):
        slow, quick = world_of(*target), world_of(*target, FactoredTarget)
        assert number(text, quick, i=0, j=1) == number(text, slow, i=0, j=1)

    check()


def test_a_mean_that_sees_the_point_of_another_is_not_factored():
    assert can_factor(QUOTIENT.body)
    assert not can_factor(stated("show E[h(f)] > 0", "def h(c in real) = E[c*f]").body)


def test_only_equations_about_the_formula_are_identities():
    assert all(map(is_identity, [COVARIANCE, QUOTIENT, ADDITIVE]))
    others = [claim_of("C(i) <= 1"), claim_of("1 == 1"), stated("for y in real show y*f == f*y")]
    assert not any(map(is_identity, others))


def test_on_a_small_formula_every_choice_is_tried():
    formula = parse("a & ~b")
    found = evaluate_identities([QUOTIENT, ADDITIVE, WRONG], formula, distribution("ab"))
    rows = [(row.claim, row.holds, row.complete) for row in found.evaluated]
    assert rows == [(QUOTIENT, True, True), (WRONG, False, False)]
    assert (found.evaluated[0].cases, found.sample) == (2, None)


@pytest.mark.parametrize(("n", "shape"), [(9, "random"), (300, "random"), (700, "chain")])
def test_on_a_large_formula_a_sample_is_tried(n, shape):
    formula = random_formula(n, seed=1, shape=shape)
    p = random_distribution(formula.variables)
    found = evaluate_identities([COVARIANCE, QUOTIENT, WRONG], formula, p)
    assert [row.holds for row in found.evaluated] == [True, True, False]
    assert 2 <= len(found.sample) < n


def test_no_claim_speaks_of_a_certain_variable_or_a_constant():
    assert not evaluate_identities([COVARIANCE], parse("a"), {"a": Fraction(1)}).evaluated
    assert not evaluate_identities([COVARIANCE], parse("1/2"), {}).evaluated
