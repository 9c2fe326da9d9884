"""The spec's own algorithm, run by the evaluator, against sums over all assignments."""

from fractions import Fraction

from hypothesis import given, settings

from rocheck.formula.moments import exact_moments
from rocheck.learn.paper.constants import constants
from rocheck.learn.paper.expectations import adversarial, true_expectations
from rocheck.search.literal import literal_hypothesis
from tests.learn.paper import brute
from tests.search.helpers import targets


@settings(max_examples=12, deadline=None)
@given(targets(most=5))
def test_it_finds_the_target_from_exact_means(target):
    formula, p = target
    found = literal_hypothesis(true_expectations(exact_moments(formula, p)), Fraction(1, 10**12))
    assert brute.l1(found, formula, p) == 0


@settings(max_examples=12, deadline=None)
@given(targets(most=5))
def test_it_is_within_epsilon_from_means_that_are_off_by_tau(target):
    formula, p = target
    epsilon = Fraction(1, 10)
    means = adversarial(
        true_expectations(exact_moments(formula, p)), constants(len(p), epsilon).tau
    )
    assert 0 < brute.l1(literal_hypothesis(means, epsilon), formula, p) <= epsilon
