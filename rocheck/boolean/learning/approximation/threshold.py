"""The learner of Theorem 1: the sign of a sum of heavy parities, as a circuit."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from rocheck.boolean.circuits.circuit import FALSE, TRUE, Builder, Signal, negate
from rocheck.boolean.fourier.parities import Coefficients, Subset, odd_rows
from rocheck.boolean.learning.goldreich_levin import heavy_coefficients
from rocheck.boolean.learning.heavy.oracle import Oracle, Values, signs
from rocheck.boolean.learning.margin import sign_weights

MAX_TERMS = 768
_MAX_EXAMPLES = 1 << 15
_SEARCH_RISK = 0.25  # a missed set costs only time, since the circuit is tested afterwards


def sign_circuits(oracle: Oracle, build: Builder, epsilon: float) -> Iterator[Signal]:
    """Ever finer guesses, from Goldreich-Levin at half the threshold each time."""
    found: Coefficients = {frozenset(): 0.0}
    for halvings in count(1):
        found.update(heavy_coefficients(oracle, 0.5**halvings, _SEARCH_RISK))
        sets = sorted(found, key=lambda subset: -abs(found[subset]) if subset else -2)[:MAX_TERMS]
        rows = round(min(max(256, 32 * len(sets), 16 / epsilon), _MAX_EXAMPLES))
        parities, labels = _examples(oracle, sets, rows)
        weights = sign_weights(parities, labels, np.array([found[subset] for subset in sets]))
        whole = _whole_weights(weights, parities, labels, epsilon)
        yield sum_is_negative(build, dict(zip(sets, whole, strict=True)))
        if len(found) >= MAX_TERMS or 0.5**halvings < epsilon / MAX_TERMS:
            return


def sum_is_negative(build: Builder, weights: dict[Subset, int]) -> Signal:
    """Whether the sum of each weight times its set's parity is below 0, by a tree of adders."""
    # A term is |weight|, less twice that where its sign is against it.
    total = sum(map(abs, weights.values()))
    top = total.bit_length()
    offset = (1 << top) - (total // 2 + 1)
    terms = [(offset, TRUE)] + [
        (abs(weight), negate(build.xor(build.inputs[i] for i in sorted(subset)), weight < 0))
        for subset, weight in weights.items()
        if weight
    ]
    carries: list[Signal] = []
    for place in range(top):
        carries = _carries(build, [bit for size, bit in terms if size >> place & 1] + carries)
    return build.or_(carries)


def _carries(build: Builder, bits: Sequence[Signal]) -> list[Signal]:
    """Add up one column of bits, and give what it carries to the next."""
    waiting, carries = deque(bit for bit in bits if bit != FALSE), []
    while len(waiting) > 1:
        group = [waiting.popleft() for _ in range(min(3, len(waiting)))]
        waiting.append(build.xor(group))
        carries.append(build.at_least(2, group))
    return carries


def _examples(oracle: Oracle, sets: list[Subset], rows: int) -> tuple[NDArray[np.float32], Values]:
    batches = [(odd_rows(points < 0, sets).T, values) for points, values in oracle.samples(rows)]
    odd, labels = (np.concatenate(parts, axis=-1) for parts in zip(*batches, strict=True))
    return signs(odd).astype(np.float32), labels


def _whole_weights(
    weights: Values, parities: NDArray[np.float32], labels: Values, epsilon: float
) -> list[int]:
    """The coarsest rounding that costs next to nothing on the examples, for the fewest gates."""

    def error(tried: Values) -> float:
        return float(np.mean((tried.astype(np.float32) @ parities < 0) != (labels < 0)))

    allowed = error(weights) + epsilon / 32
    unit = weights / max(np.abs(weights).max(), 1e-12)
    roundings = [np.round(unit * scale) for scale in (1, 2, 3, 4, 7, 15, 31, 63, 255, 4095)]
    whole = next((tried for tried in roundings if error(tried) <= allowed), roundings[-1])
    return [int(weight) for weight in whole]
