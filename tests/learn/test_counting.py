import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck.base.errors import InputError
from rocheck.learn.data import counting
from rocheck.learn.data.counting import count


def agrees(counts, rows, labels):
    rows, labels = rows.astype(np.int64), labels.astype(np.int64)
    return (
        (counts.rows, counts.f) == (len(rows), labels.sum())
        and (counts.x == rows.sum(axis=0)).all()
        and (counts.fx == labels @ rows).all()
        and (counts.fxx == (rows.T * labels) @ rows).all()
    )


@given(st.integers(0, 1200), st.integers(1, 31), st.sampled_from([bool, np.uint8, int, float]))
def test_counts_match_the_matrix_product_and_add_over_parts(length, width, dtype):
    random = np.random.default_rng([length, width])
    rows = random.integers(0, 2, (length, width)).astype(dtype)
    labels = random.integers(0, 2, length).astype(dtype)
    cut = length // 3
    assert agrees(count(rows, labels), rows, labels)
    assert agrees(count(rows[:cut], labels[:cut]) + count(rows[cut:], labels[cut:]), rows, labels)


def test_threads_and_chunks_of_all_ones_do_not_overflow(monkeypatch):
    monkeypatch.setattr(counting, "_CELLS_FOR_THREADS", 1)
    rows, labels = np.ones((150_001, 3), np.uint8), np.ones(150_001, np.uint8)
    assert agrees(count(rows, labels), rows, labels)


@pytest.mark.parametrize("cell", [np.uint8(2), -1, 0.5, np.nan])
def test_other_values_are_refused(cell):
    with pytest.raises(InputError, match="only 0s and 1s"):
        count(np.array([[cell]]), np.array([1]))
