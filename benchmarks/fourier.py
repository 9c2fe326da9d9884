"""Goldreich-Levin, the transform, low-degree estimates, tree depth, and the two commands."""

from __future__ import annotations

import json
import statistics
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from benchmarks import fourier_peers as peers
from benchmarks.fourier_tasks import Task, decision_tree, noisy_parity, read_once_dnf
from benchmarks.harness import Row, duration, seconds_of, time_call, time_command, time_python
from rocheck import decision_tree_depth, goldreich_levin, low_degree, walsh_hadamard
from rocheck.formula.generate import random_formula

_FIRST_SEED = 1000  # the search was developed on seeds below 100
# For each task: its maker, the most queries, whether speed counts, and the peer's settings.
_TASKS = {
    "depth-4 tree, n = 100": (decision_tree, 4000, True, (6, 3, 4, 0.001)),
    "noisy parity, n = 64": (noisy_parity, 1500, False, (4, 1, None, 0.6)),
    "read-once DNF, n = 40": (read_once_dnf, 25_000, True, (6, 3, 3, 0.06)),
}


def measure(quick: bool) -> Iterator[Row]:
    yield from _transforms(quick)
    yield from _low_degree(quick)
    yield from _tree_depths(quick)
    yield from _searches(quick)
    yield from _commands(quick)


def _peer(module: str, name: str, call: Callable[[], object], repeats: int) -> tuple[str, float]:
    """A peer's cell and its time, which is 0 where it is not installed."""
    if not find_spec(module):
        return f"{name}: not installed", 0
    timing = time_call(call, repeats=repeats)
    return f"{name}: {timing}", timing.seconds


def _transforms(quick: bool) -> Iterator[Row]:
    def fht(table: np.ndarray, inplace: bool) -> None:
        import fht_cpu

        fht_cpu.fht(table, inplace=inplace)

    def boofun(table: np.ndarray) -> None:
        from boofun.core.optimizations import fast_walsh_hadamard_numba

        fast_walsh_hadamard_numba(table)

    for n, kind in [(20, np.float32), (20, np.float64), (23, np.float32)][: 1 if quick else None]:
        table = np.random.default_rng(n).choice(np.array([-1, 1], kind), 1 << n)
        ours = time_call(partial(walsh_hadamard, table), repeats=50)
        copying, seconds = _peer("fht_cpu", "fht-cpu", partial(fht, table, False), 50)
        in_place, _ = _peer("fht_cpu", "in place", partial(fht, np.zeros_like(table), True), 50)
        other, _ = _peer("boofun", "boofun", partial(boofun, table), 2)
        job = f"`walsh_hadamard`, ±1 in {kind.__name__}, n = {n}"
        met = ours.seconds <= 1.1 * seconds if seconds else None
        yield Row(
            job,
            ours,
            f"{copying}; {in_place}; {other}",
            "within 10% of fht-cpu, which it calls",
            met,
        )
    for calls in (1, 2):
        code = f"import numpy, rocheck; {calls * 'rocheck.walsh_hadamard(numpy.ones(2**20));'}"
        baseline = f"importing numpy: {time_python('-c', 'import numpy')}"
        job = f"`walsh_hadamard`, n = 20, calls in a new process: {calls}"
        yield Row(job, time_python("-c", code, repeats=2), baseline)


def _low_degree(quick: bool) -> Iterator[Row]:
    for rows in [100_000] if quick else [100_000, 1_000_000]:
        table = np.random.default_rng(rows).choice(np.array([-1, 1], np.int8), (rows, 65))
        X, y = table[:, 1:].copy(), table[:, 0].copy()
        ours = time_call(partial(low_degree, X, y, 3), repeats=7)
        product = partial(peers.blas_degree_three, X, y)
        blas = min(seconds_of(product) for _ in range(3 if rows == 100_000 else 1))
        job, peer = f"`low_degree`, degree 3, n = 64, {rows:,} rows", f"BLAS: {duration(blas)}"
        yield Row(job, ours, peer, "10 times as fast", 10 * ours.seconds <= blas)


def _tree_depths(quick: bool) -> Iterator[Row]:
    def tables(n: int) -> dict[str, np.ndarray]:
        index, random = np.arange(1 << n), np.random.default_rng(n)
        noise = random.choice([-1, 1], 1 << n)
        address = index & 7
        return {
            "depth n - 1": noise[np.where(index & 1, index & ~2, index & ~4)],
            "shallow": 1 - 2 * ((index >> 3 + address ^ index >> n - 1) & 1),
        }

    for shape, table in tables(12).items():
        ours = time_call(partial(decision_tree_depth, table))
        peer, seconds = "boofun: not installed", 0.0
        if find_spec("boofun"):
            peers.boofun_depth(table[:4])
            start = time.perf_counter()
            depth = peers.boofun_depth(table)
            seconds = time.perf_counter() - start
            assert depth == decision_tree_depth(table)
            peer = f"boofun: {duration(seconds)}"
        met = 100 * ours.seconds <= seconds if seconds else None
        yield Row(f"`decision_tree_depth`, n = 12, {shape}", ours, peer, "100 times as fast", met)
    ours = time_call(partial(decision_tree_depth, tables(16)["depth n - 1"]), repeats=2 - quick)
    yield Row("`decision_tree_depth`, n = 16, depth n - 1", ours, "", "2 s", ours.seconds <= 2)


def _runs(
    make: Callable[[int], Task], search: Callable[[Task, int], dict], runs: int
) -> tuple[str, float, float, int]:
    """A summary, the mean queries, the median time and the number of complete runs."""
    queries, times, complete = 0, [], 0
    for seed in range(_FIRST_SEED, _FIRST_SEED + runs):
        task = make(seed)

        def counted(points: np.ndarray, oracle: Callable = task.oracle) -> np.ndarray:
            nonlocal queries
            queries += len(points)
            return oracle(points)

        start = time.perf_counter()
        found = search(replace(task, oracle=counted), seed)
        times.append(time.perf_counter() - start)
        complete += task.solved_by(found)
    seconds = statistics.median(times)
    summary = f"{queries / runs:,.0f} queries, {duration(seconds)}, {complete} of {runs} complete"
    return summary, queries / runs, seconds, complete


def _ours(task: Task, seed: int) -> dict:
    return goldreich_levin(task.oracle, task.n, task.threshold, seed=seed)


def _spex(settings: tuple, task: Task, seed: int) -> dict:
    bits, groups, degree, noise = settings
    with warnings.catch_warnings(action="ignore"):
        return peers.spex(
            task.oracle, task.n, seed, bits=bits, groups=groups, degree=degree, noise=noise
        )


def _searches(quick: bool) -> Iterator[Row]:
    runs = 20 if quick else 100
    for name, (make, most, timed, settings) in _TASKS.items():
        summary, queries, seconds, complete = _runs(make, _ours, runs)
        target, met = f"{most:,} queries, 99% complete", queries <= most and complete >= 0.99 * runs
        if not find_spec("sparse_transform"):
            peer = "not installed"
        elif quick and timed:
            peer = "left out of a quick run, as it takes half a minute to compile"
        else:
            peer, _, peer_seconds, _ = _runs(make, partial(_spex, settings), 7)
            if timed:
                target, met = f"{target}, 10 times as fast", met and 10 * seconds <= peer_seconds
        yield Row(f"`goldreich_levin`, {name}", summary, f"sparse-transform: {peer}", target, met)
    larger = {
        "depth-4 tree, n = 1,000": partial(decision_tree, n=1000),
        "noisy parity, n = 640": partial(noisy_parity, n=640, width=200),
        "noisy parity, n = 64, threshold 0.05": partial(noisy_parity, threshold=0.05),
        "depth-5 tree, n = 100": partial(decision_tree, depth=5),
    }
    for name, make in larger.items():
        yield Row(f"`goldreich_levin`, {name}", _runs(make, _ours, 5)[0])


def _commands(quick: bool) -> Iterator[Row]:
    baseline = f"importing numpy: {time_python('-c', 'import numpy')}"
    with tempfile.TemporaryDirectory() as name:
        source, out = Path(name, "f.txt"), Path(name, "g.aig")
        for n in [1000] if quick else [1000, 10_000]:
            source.write_text(str(random_formula(n)))
            timing = time_command("spectrum", source, "--threshold", "0.001", "--json")
            yield Row(f"`spectrum`, formula of {n:,} variables", timing, baseline)
        for n in [20, 40] if quick else [20, 24, 40, 400]:
            source.write_text(_comparator(n))
            timing = time_command("spectrum", source, "--json")
            job = f"`spectrum`, comparator of {n} inputs, by {json.loads(timing.output)['method']}"
            yield Row(job, timing, baseline)
        for n, epsilon in [(40, 0.01)] if quick else [(40, 0.01), (40, 0.001), (400, 0.01)]:
            source.write_text(_comparator(n))
            timing = time_command(
                "approximate", source, "--epsilon", epsilon, "--out", out, "--json"
            )
            result = json.loads(timing.output)
            job = f"`approximate`, comparator of {n} inputs, ε = {epsilon}"
            yield Row(
                f"{job}: {result['queries']:,} queries, {result['size']} gates", timing, baseline
            )


def _comparator(n: int) -> str:
    """Whether one number of n/2 bits exceeds another."""
    text = "a0 & ~b0"
    for bit in range(1, n // 2):
        text = f"a{bit} & ~b{bit} | (a{bit} | ~b{bit}) & ({text})"
    return text
