"""Random functions to query, each with its heavy coefficients worked out on its own."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import numpy as np


@dataclass(frozen=True)
class Task:
    oracle: Callable[[np.ndarray], np.ndarray]
    n: int
    threshold: float
    heavy: dict[frozenset[int], float]

    def solved_by(self, found: dict[frozenset[int], float]) -> bool:
        return all(
            subset in found and abs(found[subset] - value) <= self.threshold / 2
            for subset, value in self.heavy.items()
        )


def decision_tree(seed: int, n: int = 100, depth: int = 4, threshold: float = 0.06) -> Task:
    """A full tree on distinct variables. Every second one has the most coefficients possible."""
    random = np.random.default_rng(seed)
    tests = random.choice(n, 2**depth - 1, replace=False)
    leaves = random.choice([-1, 1], 2**depth)
    if seed % 2:
        leaves[1::2] = -leaves[::2]

    def oracle(points: np.ndarray) -> np.ndarray:
        rows, nodes = np.arange(len(points)), np.zeros(len(points), int)
        for _ in range(depth):
            nodes = 2 * nodes + 1 + (points[rows, tests[nodes]] < 0)
        return leaves[nodes - len(tests)]

    def spectrum(node: int) -> dict[frozenset[int], float]:
        if node >= len(tests):
            return {frozenset(): float(leaves[node - len(tests)])}
        total: dict[frozenset[int], float] = defaultdict(float)
        for child, sign in ((2 * node + 1, 1), (2 * node + 2, -1)):
            for subset, value in spectrum(child).items():
                total[subset] += value / 2
                total[subset | {int(tests[node])}] += sign * value / 2
        return total

    return Task(oracle, n, threshold, {s: v for s, v in spectrum(0).items() if abs(v) >= threshold})


def noisy_parity(seed: int, n: int = 64, width: int = 20, threshold: float = 0.5) -> Task:
    """A parity whose sign is turned on a fixed tenth of all points."""
    random = np.random.default_rng(seed)
    variables = random.choice(n, width, replace=False)
    chance = fixed_chance(n, seed)

    def oracle(points: np.ndarray) -> np.ndarray:
        return points[:, variables].prod(axis=1) * np.where(chance(points) < 0.1, -1, 1)

    return Task(oracle, n, threshold, {frozenset(variables.tolist()): 0.8})


def read_once_dnf(seed: int, n: int = 40, terms: int = 5, threshold: float = 0.1) -> Task:
    """An OR of terms of three literals. Only sets within one term are heavy."""
    random = np.random.default_rng(seed)
    variables = random.choice(n, (terms, 3), replace=False)
    wanted = random.choice([-1, 1], (terms, 3))

    def oracle(points: np.ndarray) -> np.ndarray:
        return np.where((points[:, variables] == wanted).all(axis=2).any(axis=1), -1, 1)

    spectrum = {frozenset(): 2 * (7 / 8) ** terms - 1}
    for term, signs in zip(variables, wanted, strict=True):
        for places in (list(c) for size in (1, 2, 3) for c in combinations(range(3), size)):
            value = -signs[places].prod() / 4 * (7 / 8) ** (terms - 1)
            spectrum[frozenset(term[places].tolist())] = value
    return Task(oracle, n, threshold, {s: v for s, v in spectrum.items() if abs(v) >= threshold})


def fixed_chance(n: int, seed: int) -> Callable[[np.ndarray], np.ndarray]:
    """A hash from points to numbers that look uniform in [0, 1)."""
    keys = np.random.default_rng([seed, 1]).integers(0, 2**64, -(-n // 8), np.uint64)

    def chance(points: np.ndarray) -> np.ndarray:
        mixed = np.packbits(points < 0, axis=1) @ keys
        for factor in (0x9E3779B97F4A7C15, 0xD6E8FEB86659FD93, 0xD6E8FEB86659FD93):
            mixed = (mixed ^ mixed >> 32) * np.uint64(factor)
        return (mixed >> 11) / 2**53

    return chance
