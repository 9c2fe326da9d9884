import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.fourier_tasks import decision_tree, fixed_chance, noisy_parity, read_once_dnf
from rocheck import InputError, goldreich_levin, walsh_hadamard
from rocheck.base.errors import LimitError
from rocheck.boolean.fourier.parities import members
from rocheck.boolean.learning.heavy.model import Basis, log_evidence, vouch
from rocheck.boolean.learning.heavy.oracle import Oracle


def check(table, n, threshold, *, width=1, noise=0.0, seed=0):
    """Hide a table behind disjoint parities of `width` variables, and compare with its spectrum."""
    rank = len(table).bit_length() - 1
    groups = np.random.default_rng(seed).permutation(n)[: rank * width].reshape(rank, width)
    chance = fixed_chance(n, seed)

    def oracle(points):
        assert points.dtype == np.int8 and points.shape[1] == n and len(points)
        values = table[(points[:, groups].prod(axis=2) < 0) @ (1 << np.arange(rank))]
        return np.where(chance(points) < noise, -values, values) if noise else values

    spectrum = walsh_hadamard(table) * (1 - 2 * noise)
    truth = {
        frozenset(groups[list(members(mask))].ravel().tolist()): spectrum[mask]
        for mask in np.flatnonzero(np.abs(spectrum) > threshold / 50).tolist()
    }
    found = goldreich_levin(oracle, n, threshold, 0.001, seed)
    assert {s for s, value in truth.items() if abs(value) >= threshold - 1e-12} <= set(found)
    assert all(abs(value - truth.get(s, 0)) <= threshold / 2 for s, value in found.items())
    return found


def bent(rank):
    index = np.arange(1 << rank)
    return (-1.0) ** np.bitwise_count(index & index >> rank // 2)


@pytest.mark.parametrize(
    ("make", "most"), [(decision_tree, 2000), (noisy_parity, 750), (read_once_dnf, 1800)]
)
def test_simple_functions_take_few_queries(make, most):
    sizes = []
    for seed in range(10):
        task = make(seed)

        def counted(points, oracle=task.oracle):
            sizes.append(len(points))
            return oracle(points)

        assert task.solved_by(goldreich_levin(counted, task.n, task.threshold, seed=seed))
    assert sum(sizes) <= 10 * most


@pytest.mark.parametrize("width", [1, 5])
@pytest.mark.parametrize("noise", [0, 0.1])
def test_every_coefficient_exactly_at_the_threshold(width, noise):
    assert len(check(bent(8), 60, (1 - 2 * noise) / 16, width=width, noise=noise)) == 256


@pytest.mark.parametrize("threshold", [0.11, 0.14, 0.2, 0.3])
def test_many_coefficients_just_below_the_threshold(threshold):
    check(bent(6), 50, threshold, width=5, noise=0.1)


def test_heavy_sets_among_noise_and_many_variables():
    assert len(check(bent(2), 1500, 0.2, width=300, noise=0.3)) == 4


def test_a_flat_spectrum_gives_nothing():
    def inner_product(x):
        return np.maximum(x[:, :30], x[:, 30:]).prod(axis=1)

    assert goldreich_levin(inner_product, 60, 0.1) == {}


@pytest.mark.parametrize("background", [0, 1])
@pytest.mark.parametrize("width", [1, 4])
def test_needles(background, width):
    table = np.where(np.arange(64) == 37, -1.0, background)
    assert len(check(table, 80, (1 + background) / 64, width=width)) == 64


def test_a_rare_region_that_holds_one_heavy_parity():
    index = np.arange(1 << 5)
    table = np.where(index >> 1 == 0, (-1.0) ** index, 1)
    for seed in range(5):
        check(table, 200, 1 / 16, width=30, seed=seed)


@given(
    st.integers(0, 10),
    st.sampled_from([0, 1, 3, 40]),
    st.integers(1, 3),
    st.sampled_from([1, 0.5, 0.25, 0.1]),
    st.sampled_from(["signs", "reals", "sparse", "rare"]),
    st.integers(0, 9999),
)
def test_any_function(rank, spare, width, threshold, kind, seed):
    random, size = np.random.default_rng(seed), 1 << rank
    smooth = walsh_hadamard(random.normal(size=size) * (random.random(size) < 4 / size))
    table = {
        "signs": np.where(smooth < 0, -1.0, 1),
        "reals": random.uniform(-1, 1, size),
        "sparse": smooth / max(np.abs(smooth).max(), 1e-9),
        "rare": np.where(random.random(size) < 0.1, -1.0, 1),
    }[kind]
    check(table, rank * width + spare, threshold, width=width, seed=seed)


def test_a_model_that_lacks_a_heavy_set_is_seldom_vouched_for():
    # The constant 1 differs from this AND just enough to hide coefficients of 1/8.
    def passes(seed):
        oracle = Oracle(lambda x: x.max(axis=1), 4, np.random.default_rng(seed))
        return vouch(oracle, Basis((), ()), np.ones(1), 1 / 8, math.log(0.1)) is not None

    assert sum(map(passes, range(200))) <= 20


def test_evidence_against_the_true_mean_is_fair():
    wealth = [
        0.3**ones * 0.7 ** (6 - ones) * math.comb(6, ones) * math.exp(log_evidence(draws, 0.3))
        for ones in range(7)
        for draws in [np.arange(6) < ones]
    ]
    assert sum(wealth) == pytest.approx(1)


def test_the_seed_fixes_the_result_and_the_oracle_may_spoil_its_input():
    task = noisy_parity(0)

    def spoiling(points):
        values = task.oracle(points)
        points[:] = 0
        return values.tolist()

    assert goldreich_levin(spoiling, 64, 0.2, seed=3) == goldreich_levin(
        task.oracle, 64, 0.2, seed=3
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((None, 3, 0.5), "function"),
        ((np.sum, -1, 0.5), "n must"),
        ((np.sum, 2.5, 0.5), "n must"),
        ((np.sum, 10**9, 0.5), "at most 100,000"),
        ((np.sum, 3, 0), "threshold"),
        ((np.sum, 3, math.nan), "threshold"),
        ((np.sum, 3, "0.5"), "threshold"),
        ((np.sum, 3, 0.5, 1), "delta"),
        ((np.sum, 3, 0.5, 0.1, -1), "seed"),
        ((np.sum, 3, 0.5), "one value for each row"),
        ((lambda x: x, 3, 0.5), "one value for each row"),
        ((lambda x: x.sum(axis=1), 3, 0.5), r"answered 3, .* \[-1, 1\]"),
        ((lambda x: np.full(len(x), np.nan), 30, 0.5), "answered nan"),
        ((lambda x: ["yes"] * len(x), 30, 0.5), "real numbers"),
    ],
)
def test_bad_arguments_and_answers_are_refused(arguments, cause):
    with pytest.raises(InputError, match=cause):
        goldreich_levin(*arguments)


def test_a_tiny_threshold_is_exact_for_few_inputs_and_refused_for_many():
    assert goldreich_levin(lambda x: x[:, 1], 12, 1e-300) == {frozenset({1}): 1}
    with pytest.raises(LimitError, match="raise the threshold"):
        goldreich_levin(lambda x: x[:, 1], 100, 1e-300)
