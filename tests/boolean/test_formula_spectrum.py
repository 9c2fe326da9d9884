from fractions import Fraction
from itertools import product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck import parse
from rocheck.boolean.survey import log_first_useful_degree, log_tail_bound, survey_formula
from rocheck.formula.generate import random_boolean, random_formula


@given(
    st.sampled_from([random_formula, random_boolean]),
    st.integers(1, 6),
    st.integers(0, 9999),
    st.integers(0, 63),
)
def test_the_tree_gives_the_spectrum_of_the_table(make, n, seed, pick):
    formula = make(n, seed=seed)
    names, points = formula.variables, list(product((0, 1), repeat=n))
    values = [1 - 2 * formula(dict(zip(names, point, strict=True))) for point in points]
    truth = {
        tuple(name for name, bit in zip(names, chosen, strict=True) if bit): sum(
            value * (-1) ** sum(map(min, chosen, point))
            for value, point in zip(values, points, strict=True)
        )
        / Fraction(2**n)
        for chosen in points
    }
    threshold = abs(list(truth.values())[pick % 2**n])
    survey = survey_formula(formula, threshold)
    heavy = {s: value for s, value in truth.items() if value and abs(value) >= threshold}
    assert sorted(survey.coefficients) == sorted(heavy.items())
    weights = [float(sum(v**2 for s, v in truth.items() if len(s) == k)) for k in range(n + 1)]
    assert survey.weights == pytest.approx(weights)
    shares = {x: float(sum(v**2 for s, v in truth.items() if x in s)) for x in names}
    assert survey.influences == pytest.approx(shares)


def test_tribes_of_thousands_of_variables():
    width, tribes = 8, 177
    text = " | ".join(" & ".join(f"x{t}_{i}" for i in range(width)) for t in range(tribes))
    survey = survey_formula(parse(text), Fraction(3, 1000))
    each = 2 / 2**width * (1 - 2**-width) ** (tribes - 1)
    assert len(survey.coefficients) == tribes * (2**width - 1)
    assert all(abs(value) == pytest.approx(each) for _, value in survey.coefficients[::500])
    assert sum(survey.weights) == pytest.approx(1)
    assert survey.weights[1] == pytest.approx(tribes * comb(width, 1) * each**2)


def test_a_constant_and_a_vanishing_factor():
    assert survey_formula(parse("1/4")).coefficients == [((), Fraction(1, 2))]
    assert survey_formula(parse("MUL(LIN[0; 0](a), b)")).coefficients == [((), 1)]


def test_the_bound_is_that_of_lemma_3():
    size, depth, log_alpha = 8, 3, -5
    degree = 28 * (14 * (3 - log_alpha)) ** (depth - 1)
    assert log_tail_bound(size, depth, degree) == pytest.approx(1 + log_alpha)
    first = 10 ** log_first_useful_degree(size, depth)
    assert log_tail_bound(size, depth, first) == pytest.approx(0, abs=1e-9)
