import subprocess
import sys
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck import (
    InputError,
    degree_weights,
    influences,
    random_restriction,
    restrict,
    walsh_hadamard,
)
from rocheck.boolean.fourier import transform


def by_definition(values, masks):
    index = np.arange(len(values))
    return [np.mean(values * (-1.0) ** np.bitwise_count(index & mask)) for mask in masks]


@pytest.mark.parametrize("n", range(11))
def test_small_tables_follow_the_definition(n):
    values = np.random.default_rng(n).normal(size=1 << n)
    before = values.copy()
    assert walsh_hadamard(values) == pytest.approx(by_definition(values, range(1 << n)))
    assert np.array_equal(values, before)


def by_halving(values):
    table = values.astype(float)
    for bit in range(len(values).bit_length() - 1):
        low, high = table.reshape(-1, 2, 1 << bit).transpose(1, 0, 2)
        table = np.stack([low + high, low - high], axis=1).ravel() / 2
    return table


@pytest.mark.parametrize("library", [True, False])
@pytest.mark.parametrize(
    ("n", "kind"), [(15, "f4"), (20, "f4"), (15, "i1"), (15, "i8"), (15, ">f8")]
)
def test_large_tables_are_exact_with_or_without_a_stray_value(n, kind, library, monkeypatch):
    if not library:
        monkeypatch.setattr(transform, "_has_library", lambda: False)
    values = np.random.default_rng(n).choice([-1, 1], 1 << n).astype(kind)
    for stray in (1, 0, 3) if n == 15 else (1,):
        values[-77] = stray
        spectrum = walsh_hadamard(values[::-1] if stray == 3 else values)
        assert spectrum.dtype == (np.float32 if kind == "f4" else np.float64)
        assert np.array_equal(spectrum, by_halving(values[::-1] if stray == 3 else values))


def test_huge_values_do_not_overflow_and_missing_ones_are_refused():
    values = np.full(1 << 19, 2.0**126, np.float32)
    assert walsh_hadamard(values)[0] == 2.0**126
    values[1::2] *= -1
    assert walsh_hadamard(values)[:2].tolist() == [0, 2.0**126]
    values[9] = np.nan
    with pytest.raises(InputError, match=r"values\[9\] is nan"):
        walsh_hadamard(values)


def test_large_transforms_do_not_load_numba():
    code = (
        "import sys, rocheck; rocheck.walsh_hadamard([1] * 2**19);"
        "print(rocheck.walsh_hadamard([1, -1] * 2**18)[1], 'numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        "1.0",
        "False",
    ]


def test_true_counts_as_minus_one():
    assert walsh_hadamard([False, True]).tolist() == [0, 1]


@pytest.mark.parametrize(
    "values", [[], [1, 1, 1], [[1, 1], [1, 1]], "ab", ["1", "1"], [1, None], [1, [1]], [1j, 1], 3]
)
def test_bad_tables_are_refused(values):
    with pytest.raises(InputError):
        walsh_hadamard(values)


@given(st.integers(0, 7), st.integers(0, 999))
def test_weights_and_influences(n, seed):
    values = np.random.default_rng(seed).choice([-1, 1], 1 << n)
    spectrum, index = walsh_hadamard(values), np.arange(1 << n)
    sizes = np.bitwise_count(index)
    weights = [(spectrum[sizes == k] ** 2).sum() for k in range(n + 1)]
    assert degree_weights(spectrum).tolist() == weights
    flips = [np.mean(values != values[index ^ 1 << i]) for i in range(n)]
    assert influences(spectrum).tolist() == flips


def test_every_restriction_keeps_the_matching_points():
    for signs in product((1, -1, None), repeat=3):
        fixed = {i: sign for i, sign in enumerate(signs) if sign}
        kept = [x for x in range(8) if all(x >> i & 1 == (s < 0) for i, s in fixed.items())]
        assert restrict(range(8), fixed).tolist() == kept
    for fixed in ({3: 1}, {-1: 1}, {0: 0}, {0: True}):
        with pytest.raises(InputError):
            restrict(range(8), fixed)


def test_a_random_restriction_leaves_a_share_p_free():
    fixed = random_restriction(10_000, 0.2, seed=1)
    assert len(fixed) == pytest.approx(8000, abs=150)
    assert abs(sum(fixed.values())) < 350
    assert (len(random_restriction(9, 0)), len(random_restriction(9, 1))) == (9, 0)
