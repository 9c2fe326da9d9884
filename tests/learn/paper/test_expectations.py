from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck import InputError, parse
from rocheck.formula.generate import random_distribution, random_formula
from rocheck.formula.moments import exact_moments
from rocheck.learn.data.counting import count
from rocheck.learn.paper.expectations import adversarial, counted, moved, true_expectations
from rocheck.learn.paper.simulation import simulated
from rocheck.learn.paper.stage1 import estimate
from tests.learn.paper import brute
from tests.learn.paper.brute import truth


@given(st.integers(1, 5), st.integers(0, 10**6))
def test_true_expectations_are_sums_over_all_points(n, seed):
    formula = random_formula(n, seed=seed)
    p = random_distribution(formula.variables, seed=seed)
    assert truth(formula, p).values.tolist() == brute.expectations(formula, p)


def test_counted_expectations_are_the_means_of_the_rows():
    rows, labels = np.array([[1, 1], [1, 0], [0, 1], [1, 1]]), np.array([1, 1, 0, 0])
    found = counted(count(rows, labels), ["a", "b"])
    assert (found.rows, found.values.tolist()) == (4, [0.5, 0.75, 0.75, 0.5, 0.25, 0.25])


def test_the_adversary_moves_by_tau_and_stays_within_the_unit_interval():
    true, tau = truth("a & b", {"a": Fraction(1)}), Fraction(1, 100)
    assert set(abs(adversarial(truth("a | b"), tau).values - truth("a | b").values)) == {tau}
    assert moved(true, tau, [1] * 6).x.tolist() == [1, Fraction(51, 100)]
    with pytest.raises(InputError, match="6 moves"):
        moved(true, tau, [2] * 6)


@pytest.mark.parametrize("rows", [10**6, 10**60])
def test_simulated_noise_has_the_covariance_of_a_sample(rows):
    formula, p = parse("0.1 + 0.8*a*(1 - b)"), {"a": Fraction(3, 10), "b": Fraction(3, 5)}
    moments = exact_moments(formula, p)
    true = true_expectations(moments)
    samples = [simulated(moments, true, rows, seed=seed) for seed in range(800)]
    noise = np.array([sample.values - true.values for sample in samples], float) * rows**0.5
    cells = [
        (
            np.array([y, a, b, y * a, y * b, y * a * b]),
            chance * (formula(x) if y else 1 - formula(x)),
        )
        for x, chance in brute.points(p)
        for a, b, y in ((x["a"], x["b"], 0), (x["a"], x["b"], 1))
    ]
    exact = sum(mass * np.outer(v - true.values, v - true.values) for v, mass in cells)
    assert np.cov(noise.T) == pytest.approx(exact.astype(float), abs=0.03)

    found, centre = list(map(estimate, samples)), estimate(true)
    spread_of_c = np.std([float(e.C[0] - centre.C[0]) for e in found])
    spread_of_t = np.std([float(e.T[0, 1] - centre.T[0, 1]) for e in found])
    assert spread_of_c / found[0].covariance_error[0] == pytest.approx(1, abs=0.08)
    assert spread_of_t / found[0].trivariance_error[0, 1] == pytest.approx(1, abs=0.08)


@pytest.mark.parametrize(
    ("n", "rows", "words"),
    [(3, 100, "multinomial"), (3, 10**30, "exact covariance"), (20, 10**9, "drawn points")],
)
def test_a_simulation_says_how_it_was_made(n, rows, words):
    moments = exact_moments(random_formula(n))
    true = true_expectations(moments)
    sample = simulated(moments, true, rows)
    assert words in sample.source
    assert 0 < max(abs(sample.values - true.values)) < 3 / rows**0.5
