import numpy as np
import pytest

from rocheck.learn.data.precision import as_printed, narrowed


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_short_floats_become_the_decimals_that_they_print_as(dtype):
    random = np.random.default_rng(0)
    any_bits = np.frombuffer(random.bytes(80_000), dtype)
    ordinary = [random.normal(0, 100, 5_000).round(places) for places in range(1, 7)]
    edges = [2.0 ** np.arange(-40, 15), 10.0 ** np.arange(-12, 5), [0, np.nan, np.inf]]
    values = np.concatenate([any_bits[np.isfinite(any_bits)], *ordinary, *edges]).astype(dtype)
    np.testing.assert_array_equal(as_printed(values), values.astype(str).astype(np.float64))


@pytest.mark.parametrize(
    ("last", "dtype"), [(255, np.uint8), (-1, np.int16), (0.5, np.float64), (np.nan, np.float64)]
)
def test_a_late_cell_decides_how_far_a_column_narrows(last, dtype):
    numbers = np.append(np.ones(1_000), last)
    assert narrowed(numbers).dtype == dtype
    np.testing.assert_array_equal(narrowed(numbers), numbers)
