from importlib import import_module
from itertools import combinations

import numpy as np
import pytest

from rocheck import InputError, evaluate_expansion, low_degree
from rocheck.base.errors import LimitError


@pytest.mark.parametrize("compiled_from", [0, 1e18])
@pytest.mark.parametrize("labels", [(-1, 1), (0, 1), (0.2, -3), (1,), (0,), (0, 0.5, 1)])
@pytest.mark.parametrize(
    ("rows", "n", "degree"), [(1, 0, 2), (70, 3, 0), (99, 5, 9), (60_001, 4, 3)]
)
def test_estimates_are_means(monkeypatch, compiled_from, labels, rows, n, degree):
    monkeypatch.setattr(
        import_module("rocheck.boolean.learning.low_degree"), "_COMPILED_FROM", compiled_from
    )
    random = np.random.default_rng(rows)
    X, y = random.choice([-1, 1], (rows, n)), random.choice(labels, rows)
    sets = [s for size in range(degree + 1) for s in combinations(range(n), size)]
    means = {frozenset(s): np.mean(y * X[:, s].prod(axis=1)) for s in sets}
    assert low_degree(X, y, degree) == pytest.approx(means, abs=1e-12)


def test_the_sign_predicts_a_function_of_low_degree():
    X = np.random.default_rng(0).choice([-1, 1], (6000, 12))
    y = np.where(X[:, 0] < 0, X[:, 1], X[:, 2])
    learned = low_degree(X[:5000], y[:5000], 2)
    assert np.array_equal(np.sign(evaluate_expansion(learned, X[5000:])), y[5000:])
    with pytest.raises(InputError, match="column 11"):
        evaluate_expansion(learned, X[:, :11])


@pytest.mark.parametrize(
    ("X", "y", "degree", "cause"),
    [
        ([[1, 0]], [1], 1, r"X\[0, 1\] is 0"),
        ([1, -1], [1, 1], 1, "table of rows"),
        ([[1], [1]], [1], 1, "2 rows"),
        (np.ones((0, 2)), [], 1, "no rows"),
        ([[1]], [np.nan], 1, "finite"),
        ([[1]], [1], -1, "degree"),
        ([[1]], [1], 1.5, "degree"),
    ],
)
def test_bad_arguments_are_refused(X, y, degree, cause):
    with pytest.raises(InputError, match=cause):
        low_degree(X, y, degree)


def test_too_many_sets_are_refused_at_once():
    with pytest.raises(LimitError):
        low_degree(np.ones((1, 100_000)), [1], 50_000)
