import numpy as np
import pytest

from rocheck.base.bits import pack_columns, unpack_columns
from rocheck.base.compiled import compiled, popcount


@pytest.mark.parametrize("shape", [(0, 3), (5, 0), (1, 1), (64, 30), (65, 30), (30_001, 70)])
@pytest.mark.parametrize("order", "CF")
def test_each_row_has_its_own_bit(shape, order):
    table = np.asarray(np.random.default_rng(0).random(shape) < 0.5, order=order)
    words = pack_columns(table)
    rows = np.arange(shape[0], dtype=np.uint64)
    assert np.array_equal(words[:, rows // 64] >> rows % 64 & 1, table.T)
    assert np.bitwise_count(words).sum() == table.sum()
    assert np.array_equal(unpack_columns(words, shape[0]), table)


def test_compiled_code_counts_bits_and_is_kept_in_the_cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr("numba.config.CACHE_DIR", "")

    @compiled
    def ones(word):
        return popcount(word)

    assert ones(np.uint64(2**64 - 2)) == 63
    assert list((tmp_path / "rocheck").rglob("*.nbi"))
