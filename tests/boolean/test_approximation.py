from math import prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck.base.errors import LimitError
from rocheck.boolean.circuits.circuit import Builder, Port
from rocheck.boolean.learning.approximation.learner import METHODS, approximate
from rocheck.boolean.learning.approximation.threshold import sum_is_negative
from rocheck.boolean.learning.querying import sign_function, sign_table


def learn(function, n, epsilon, **options):
    options = {"delta": 0.01, "budget": 10**7} | options
    return approximate(function, [f"x{i}" for i in range(n)], "y", epsilon=epsilon, **options)


def error_of(circuit, function):
    points = np.random.default_rng(99).choice(
        np.array([-1, 1], np.int8), (20_000, len(circuit.inputs))
    )
    return np.mean(circuit.evaluate(points < 0)[:, 0] != (function(points) < 0))


@given(st.dictionaries(st.frozensets(st.integers(0, 3)), st.integers(-40, 40)))
def test_the_adders_give_the_sign_of_the_sum(weights):
    build = Builder("abcd")
    circuit = build.finish([Port("y", sum_is_negative(build, weights))])
    sums = [
        sum(weight * prod(1 - 2 * (x >> i & 1) for i in s) for s, weight in weights.items())
        for x in range(16)
    ]
    assert sign_table(circuit).tolist() == [-1 if total < 0 else 1 for total in sums]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("n", [0, 1, 4, 7])
def test_small_functions_are_learned_exactly(method, n):
    table = np.random.default_rng(n).choice([-1, 1], 1 << n)
    result = learn(lambda x: table[(x < 0) @ (1 << np.arange(n))], n, 1e-9, methods=[method])
    assert (result.error, result.exact, result.queries) == (0, True, 1 << n)
    assert np.array_equal(sign_table(result.circuit), table)


def scattered_dnf(x):
    return x[:, :96].reshape(-1, 4, 24).max(axis=1).min(axis=1)


def majority(x):
    return np.sign(x[:, :31].sum(axis=1))


@pytest.mark.parametrize(
    ("function", "n", "method"),
    [
        (scattered_dnf, 100, "cover"),
        (lambda x: -scattered_dnf(x), 100, "cover"),
        (majority, 40, "fourier"),
        (majority, 40, "branching"),
        (scattered_dnf, 100, "fourier"),
    ],
)
def test_wide_functions_come_out_close_and_every_query_is_counted(function, n, method):
    sizes = []

    def counted(points):
        sizes.append(len(points))
        return function(points)

    result = learn(counted, n, 0.05, methods=[method], budget=10**8)
    assert result.queries == sum(sizes)
    assert error_of(result.circuit, function) == pytest.approx(result.error, abs=0.02)
    assert error_of(result.circuit, function) <= 0.05


def test_a_function_out_of_reach_is_refused_within_the_budget():
    sizes = []

    def inner_product(x):
        sizes.append(len(x))
        return np.maximum(x[:, :20], x[:, 20:]).prod(axis=1)

    with pytest.raises(LimitError, match=r"budget of 200,000 queries; the least error .* 0\.[45]"):
        learn(inner_product, 40, 0.1, budget=200_000)
    assert sum(sizes) <= 200_000


def test_a_table_of_several_blocks_matches_queries():
    build = Builder(map(str, range(20)))
    x = build.inputs
    circuit = build.finish([Port("y", build.xor([build.at_least(3, x[14:19]), x[19], x[0]]))])
    index = np.random.default_rng(0).integers(0, 1 << 20, 999)
    points = (1 - 2 * (index[:, None] >> np.arange(20) & 1)).astype(np.int8)
    truth = np.where((points[:, 14:19] < 0).sum(axis=1) >= 3, -1, 1) * points[:, 19] * points[:, 0]
    assert np.array_equal(sign_table(circuit)[index], truth)
    assert np.array_equal(sign_function(circuit)(points), truth)
