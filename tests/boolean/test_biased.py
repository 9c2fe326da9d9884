from itertools import product

import numpy as np
import pytest

from rocheck.boolean.learning.biased import fit_low_degree

CUBE = np.array(list(product((0, 1), repeat=3)))


def test_a_sample_in_exact_proportion_gives_the_function():
    copies = np.where(CUBE, [1, 3, 1], [3, 1, 1]).prod(axis=1) * 100
    rows = np.repeat(CUBE, copies, axis=0)
    fitted = fit_low_degree(rows, rows[:, 0] & (1 - rows[:, 1]), [0.25, 0.75, 0.5])
    assert fitted.degree == 2
    assert fitted(CUBE) == pytest.approx(CUBE[:, 0] * (1 - CUBE[:, 1]))


def test_labels_of_pure_noise_get_a_constant():
    random = np.random.default_rng(0)
    rows = random.random((500, 10)) < 0.3
    assert fit_low_degree(rows, random.random(500) < 0.5, [0.3] * 10).degree == 0


def test_a_column_that_never_varies_is_ignored():
    rows = np.tile(CUBE[4:], (50, 1))
    assert fit_low_degree(rows, rows[:, 2], [1, 0.5, 0.5])(CUBE) == pytest.approx(CUBE[:, 2])
