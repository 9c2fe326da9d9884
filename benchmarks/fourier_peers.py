"""Other libraries' ways to do the jobs of the Fourier benchmark."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

import numpy as np


def spex(
    oracle: Callable[[np.ndarray], np.ndarray],
    n: int,
    seed: int,
    *,
    bits: int,
    groups: int,
    degree: int | None,
    noise: float,
) -> dict[frozenset[int], float]:
    """sparse-transform, told the number of buckets, the noise and, if it is low, the degree."""
    from sparse_transform.qsft.qsft import transform
    from sparse_transform.qsft.signals.input_signal_subsampled import SubsampledSignal

    np.random.seed(seed)
    sampling = {
        "query_method": "complex",
        "subsampling_method": "qsft",
        "delays_method_source": "joint-coded" if degree else "identity",
        "delays_method_channel": "identity",
        "num_subsample": groups,
        "num_repeat": 1,
        "b": bits,
        "t": degree,
    }
    signal = SubsampledSignal(
        func=lambda rows: oracle(1 - 2 * np.asarray(rows, np.int8)), n=n, q=2, query_args=sampling
    )
    result = transform(
        signal,
        reconstruct_method_source="coded" if degree else "identity",
        reconstruct_method_channel="identity",
        b=bits,
        num_subsample=groups,
        num_repeat=1,
        source_decoder=_decoder(n, degree) if degree else None,
        noise_sd=noise,
        report=True,
    )
    pairs = result["transform"].items()
    return {frozenset(np.flatnonzero(key).tolist()): float(np.real(value)) for key, value in pairs}


@cache
def _decoder(n: int, degree: int) -> object:
    from sparse_transform.qsft.utils.query import get_bch_decoder

    return get_bch_decoder(n, degree)


def blas_degree_three(X: np.ndarray, y: np.ndarray) -> list[np.ndarray]:
    """All means up to degree 3 in float32, with one product for each first member."""
    signs, labels = np.ascontiguousarray(X.T, np.float32), y.astype(np.float32) / len(y)
    weighted = signs * labels
    triples = [(weighted[i + 1 :] * signs[i]) @ signs[i + 1 :].T for i in range(len(signs) - 2)]
    return [labels.sum(), signs @ labels, weighted @ signs.T, *triples]


def boofun_depth(table: np.ndarray) -> int:
    import boofun
    from boofun.analysis.complexity import decision_tree_depth

    return decision_tree_depth(boofun.create((table < 0).tolist()))
