"""The exact depth of the shallowest decision tree.

A subcube gives each variable a digit: 0, 1, or 2 for free. The subcubes of depth at most k + 1 are
those of depth at most k, and those that some free variable splits into two such. The sets are kept
as bits: three digits pick one of 27 bits in a word, and the other digits pick the word.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rocheck.base.errors import LimitError
from rocheck.boolean.fourier.arguments import require_finite, truth_table
from rocheck.boolean.limits import MAX_TREE_DEPTH_INPUTS

Subcubes = NDArray[np.uint32]

_WORD_DIGITS = 3
_WHOLE_CUBE = 1 << 26
_FREE_BITS = {
    stride: sum(1 << bit for bit in range(27) if bit // stride % 3 == 2) for stride in (1, 3, 9)
}
_POINT_BITS = np.array([1 << int(f"{point:b}", 3) for point in range(8)], np.uint32)


def decision_tree_depth(values: ArrayLike) -> int:
    """The least number of variables that a decision tree must read, in the worst case.

    >>> decision_tree_depth([1, 1, -1, 1, 1, -1, -1, -1])  # x2 if x0 is true, and otherwise x1
    2
    """
    table, _ = truth_table(values)
    require_finite(table, "values")
    table = _without_idle_variables(table)
    n = table.size.bit_length() - 1
    if n == 0 or _has_full_degree(table != table[0]):
        return n
    if n > MAX_TREE_DEPTH_INPUTS:
        raise LimitError(
            f"the function depends on {n} variables; "
            f"its decision-tree depth is found for at most {MAX_TREE_DEPTH_INPUTS}"
        )
    shallow = _constant_subcubes(np.resize(table, max(table.size, 1 << _WORD_DIGITS)))
    for depth in range(1, n):
        shallow = _one_level_deeper(shallow)
        if shallow[-1, -1] & _WHOLE_CUBE:
            return depth
    return n


def _without_idle_variables(table: NDArray[Any]) -> NDArray[Any]:
    for variable in reversed(range(table.size.bit_length() - 1)):
        halves = table.reshape(-1, 2, 1 << variable)
        if np.array_equal(halves[:, 0], halves[:, 1]):
            table = halves[:, 0].ravel()
    return table


def _has_full_degree(bits: NDArray[np.bool_]) -> bool:
    """Whether the parity of all variables has a nonzero coefficient, which forces full depth."""
    difference = bits.astype(np.int32)
    while (half := difference.size // 2) > 0:
        difference = difference[:half] - difference[half:]
    return bool(difference[0])


def _constant_subcubes(table: NDArray[Any]) -> Subcubes:
    """A function is constant where each bit of its values' ranks is."""
    distinct = np.unique(table)
    ranks = np.searchsorted(distinct, table)
    constant = None
    for bit in range((distinct.size - 1).bit_length()):
        plane = (ranks >> bit & 1).astype(bool)
        uniform = _subcubes_within(plane) | _subcubes_within(~plane)
        constant = uniform if constant is None else constant & uniform
    assert constant is not None
    digits = table.size.bit_length() - 1 - _WORD_DIGITS
    return constant.reshape(3 ** (digits // 2), -1)


def _subcubes_within(points: NDArray[np.bool_]) -> Subcubes:
    words: Subcubes = points.reshape(-1, 8) @ _POINT_BITS
    for stride in _FREE_BITS:
        words |= _joined_in_word(words, stride)
    words = words[:, None]
    while len(words) > 1:
        low, high = words[0::2], words[1::2]
        words = np.concatenate([low, high, low & high], axis=1)
    return words


def _joined_in_word(words: Subcubes, stride: int) -> Subcubes:
    joined = words << np.uint32(stride)
    joined &= words
    joined <<= np.uint32(stride)
    joined &= np.uint32(_FREE_BITS[stride])
    return joined


def _one_level_deeper(shallow: Subcubes) -> Subcubes:
    # numpy is quick only along long rows, so the columns' digits are handled in a transposed copy.
    deeper = _joined_across_rows(shallow)
    deeper |= _joined_across_rows(np.ascontiguousarray(shallow.T)).T
    for stride in _FREE_BITS:
        deeper |= _joined_in_word(shallow, stride)
    return deeper


def _joined_across_rows(shallow: Subcubes) -> Subcubes:
    deeper = shallow.copy()
    stride = shallow.shape[1]
    while stride < shallow.size:
        parts = shallow.reshape(-1, 3, stride)
        deeper.reshape(-1, 3, stride)[:, 2] |= parts[:, 0] & parts[:, 1]
        stride *= 3
    return deeper
