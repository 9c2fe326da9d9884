import os

import numpy as np

from rocheck.learn.fit import passes, posterior, warm_up
from rocheck.learn.fit.api import fit_formula


def test_the_warm_up_compiles_for_the_types_that_the_search_uses():
    warm_up._compile_passes()
    warm_up._compile_posterior()
    rows = np.random.default_rng(0).integers(0, 2, (300, 10), np.uint8)
    fit_formula(rows, rows[:, 0] & rows[:, 1], "abcdefghij")
    loops = passes.expand, passes.probe, passes.tally, posterior.describe_forms, posterior.explain
    assert [len(loop.signatures) for loop in loops] == [1] * len(loops)


def test_code_that_was_compiled_before_installing_does_not_count(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    index = tmp_path / "fit" / "posterior.explain-1.py311.nbi"
    index.parent.mkdir()
    index.touch()
    assert warm_up._is_cached()
    os.utime(index, (0, 0))
    assert not warm_up._is_cached()
