"""The compiled loops that run a tree over the rows, a block at a time.

`values` is (blocks, tests, BLOCK), `slots` gives each test's place in it, and `counts` is
(blocks, 2, BLOCK): the weight of each row's negative and of its positive labels.
"""

from __future__ import annotations

from functools import partial

import numpy as np
from numpy.typing import NDArray

from rocheck.base.compiled import compiled
from rocheck.learn.data.columns import Floats
from rocheck.learn.fit.tree import LITERAL, S, T

Singles = NDArray[np.float32]
Shorts = NDArray[np.uint16]
Integers = NDArray[np.int64]

BLOCK = 256
UNIT = 1 << 15
"""What stands for 1 in `values`, which take half the memory of floats."""

_ZERO, _ONE = np.float32(0), np.float32(1)
_LOG_TERMS = tuple(np.float32(2 / odd) for odd in (1, 3, 5, 7))
_LOG_TWO = np.float32(np.log(2))
_ROOT_HALF_BITS = 0x3F3504F3

# These loops allocate nothing, and compile sooner without the code that would allow it.
lean = partial(compiled, _nrt=False, no_cfunc_wrapper=True, no_rewrites=True)
vectorised = partial(lean, fastmath=True)


@partial(vectorised, no_cpython_wrapper=True)
def _log(x: np.float32) -> np.float32:
    """A logarithm that, unlike the C library's, can run on eight numbers at once."""
    bits = np.float32(x).view(np.int32)
    exponent = np.int32(np.int32(bits - _ROOT_HALF_BITS) >> 23)
    mantissa = np.int32(bits - (exponent << 23)).view(np.float32)
    z = (mantissa - _ONE) / (mantissa + _ONE)
    a, b, c, d = _LOG_TERMS
    square = z * z
    return np.float32(exponent) * _LOG_TWO + z * (a + square * (b + square * (c + square * d)))


@partial(vectorised, no_cpython_wrapper=True)
def _run_block(
    nodes: Floats,
    lefts: Integers,
    slots: Integers,
    values: Shorts,
    counts: Singles,
    block: int,
    floor: float,
    work: Singles,
) -> float:
    """The log-likelihood of one block, leaving each node's value and slope in `work`.

    work[0] holds the values, and work[1] the slopes of the output, scaled by the root of each
    row's Fisher weight. The output's own slot holds the probabilities and the scale, and the slot
    after it the scaled residuals.
    """
    output = len(nodes) - 1
    for node in range(output):
        literal = int(nodes[node, LITERAL])
        if literal >= 0:
            slot = slots[literal >> 1]
            bias, sign = np.float32(literal & 1), np.float32((1 - 2 * (literal & 1)) / UNIT)
            for row in range(BLOCK):
                work[0, node, row] = bias + sign * np.float32(values[block, slot, row])
        else:
            s, t, left = np.float32(nodes[node, S]), np.float32(nodes[node, T]), lefts[node]
            for row in range(BLOCK):
                a, b = work[0, left, row], work[0, node - 1, row]
                work[0, node, row] = a * (s + (_ONE - s - t) * b) + t * b
    low, span = np.float32(nodes[output, S]), np.float32(nodes[output, T] - nodes[output, S])
    least, likelihood = np.float32(floor), _ZERO
    for row in range(BLOCK):
        value = low + span * work[0, output - 1, row]
        yes, no = max(value, least), max(_ONE - value, least)
        negatives, positives = counts[block, 0, row], counts[block, 1, row]
        likelihood += positives * _log(yes) + negatives * _log(no)
        total = max(negatives + positives, np.float32(1e-20))
        scale = np.sqrt(total / (yes * no))
        work[0, output, row] = value
        work[0, output + 1, row] = (positives / total - value) * scale
        work[1, output, row] = scale
        work[1, output - 1, row] = scale * span
    for node in range(output - 1, 0, -1):
        if nodes[node, LITERAL] < 0:
            s, t, left = np.float32(nodes[node, S]), np.float32(nodes[node, T]), lefts[node]
            for row in range(BLOCK):
                slope = work[1, node, row]
                work[1, left, row] = slope * (s + (_ONE - s - t) * work[0, node - 1, row])
            for row in range(BLOCK):
                slope = work[1, node, row]
                work[1, node - 1, row] = slope * (t + (_ONE - s - t) * work[0, left, row])
    return float(likelihood)


@lean
def find_lefts(nodes: Floats, lefts: Integers) -> None:
    """Note each gate's left input, and a leaf's own place. The right input is the node before."""
    for node in range(len(nodes) - 1):
        lefts[node] = node
        if nodes[node, LITERAL] < 0:
            first = node - 1
            while lefts[first] != first:
                first = lefts[first]
            lefts[node] = first - 1


@vectorised
def expand(
    nodes: Floats,
    lefts: Integers,
    slots: Integers,
    values: Shorts,
    counts: Singles,
    floor: float,
    work: Singles,
    sampled_blocks: int,
    slopes: Floats,
    fisher: Floats,
) -> float:
    """The log-likelihood, with its derivatives in the rates added to `slopes` and `fisher`.

    slopes[0] takes the gradient and slopes[1] the diagonal of the Fisher information. The whole
    matrix costs far more, so its lower triangle comes from the first `sampled_blocks` alone.
    """
    output, likelihood = len(nodes) - 1, 0.0
    for block in range(len(values)):
        likelihood += _run_block(nodes, lefts, slots, values, counts, block, floor, work)
        i = 0
        for node in range(output + 1):
            if nodes[node, LITERAL] >= 0:
                continue
            if node == output:
                for row in range(BLOCK):
                    work[2, i + 1, row] = work[1, node, row] * work[0, node - 1, row]
                    work[2, i, row] = work[1, node, row] - work[2, i + 1, row]
            else:
                left = lefts[node]
                for row in range(BLOCK):
                    slope, a, b = work[1, node, row], work[0, left, row], work[0, node - 1, row]
                    work[2, i, row] = slope * a * (_ONE - b)
                    work[2, i + 1, row] = slope * b * (_ONE - a)
            by_s = by_t = ss = tt = _ZERO
            for row in range(BLOCK):
                s, t, residual = work[2, i, row], work[2, i + 1, row], work[0, output + 1, row]
                by_s, by_t, ss, tt = (
                    by_s + s * residual,
                    by_t + t * residual,
                    ss + s * s,
                    tt + t * t,
                )
            slopes[0, i] += by_s
            slopes[0, i + 1] += by_t
            slopes[1, i] += ss
            slopes[1, i + 1] += tt
            for j in range(0, i + 2 if block < sampled_blocks else 0, 2):
                ss = st = ts = tt = _ZERO
                for row in range(BLOCK):
                    s, t = work[2, i, row], work[2, i + 1, row]
                    u, v = work[2, j, row], work[2, j + 1, row]
                    ss, st, ts, tt = ss + s * u, st + s * v, ts + t * u, tt + t * v
                fisher[i, j] += ss
                fisher[i, j + 1] += st
                fisher[i + 1, j] += ts
                fisher[i + 1, j + 1] += tt
            i += 2
    return likelihood


@vectorised
def probe(
    nodes: Floats,
    lefts: Integers,
    slots: Integers,
    values: Shorts,
    counts: Singles,
    floor: float,
    work: Singles,
    newcomer: Singles,
    sums: Floats,
    outputs: Singles,
) -> None:
    """Write the tree's values to `outputs`, and add to `sums` what a centred newcomer offers.

    For each node that has a row in `sums`, these are the gradient and the Fisher information of
    the newcomer's two slopes on that node: where it is on, and where it is off.
    """
    output = len(nodes) - 1
    for block in range(len(values)):
        _run_block(nodes, lefts, slots, values, counts, block, floor, work)
        for row in range(BLOCK):
            outputs[block, row] = work[0, output, row]
        for node in range(len(sums)):
            by_on = by_off = on_on = off_off = on_off = _ZERO
            for row in range(BLOCK):
                moved = work[1, node, row] * newcomer[block, row]
                on = moved * work[0, node, row]
                off, residual = moved - on, work[0, output + 1, row]
                by_on, by_off = by_on + on * residual, by_off + off * residual
                on_on, off_off, on_off = on_on + on * on, off_off + off * off, on_off + on * off
            sums[node, 0] += by_on
            sums[node, 1] += by_off
            sums[node, 2] += on_on
            sums[node, 3] += off_off
            sums[node, 4] += on_off


@vectorised
def tally(
    nodes: Floats,
    lefts: Integers,
    slots: Integers,
    values: Shorts,
    counts: Singles,
    floor: float,
    work: Singles,
    codes: NDArray[np.uint8],
    offsets: Integers,
    terms: Singles,
    listed: Integers,
    bins: Singles,
) -> None:
    """Add each row's first four terms of `probe`, for a newcomer of 1, to its bin in each column.

    Bin 0 of a column, its fullest, is left for the caller to work out from the totals in bins[-1].
    """
    output = len(nodes) - 1
    for block in range(len(values)):
        _run_block(nodes, lefts, slots, values, counts, block, floor, work)
        for node in range(output):
            for row in range(BLOCK):
                on = work[1, node, row] * work[0, node, row]
                off, residual = work[1, node, row] - on, work[0, output + 1, row]
                terms[row, 4 * node] = on * residual
                terms[row, 4 * node + 1] = off * residual
                terms[row, 4 * node + 2] = on * on
                terms[row, 4 * node + 3] = off * off
        for column in range(len(offsets)):
            # The rows are listed first, since a branch on each would be mispredicted half the time.
            count = 0
            for row in range(BLOCK):
                code = codes[column, block * BLOCK + row] if column < len(codes) else 1
                listed[count] = code * BLOCK + row
                count += code > 0
            for at in range(count):
                source = terms[listed[at] % BLOCK]
                target = bins[offsets[column] + listed[at] // BLOCK]
                for term in range(len(source)):
                    target[term] += source[term]
