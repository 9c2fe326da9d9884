"""Columns of 0s and 1s, packed 64 rows to a word."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint64]

_BLOCK_CELLS = 1 << 20  # a block and its packed form stay in the processor's cache
_FEW_COLUMNS = 24
_PLACE_VALUES = (1 << np.arange(8)).astype(np.uint8)


def pack_columns(table: NDArray[np.bool_]) -> Words:
    """A row of words for each column: row `r` is bit `r % 64` of word `r // 64`. Spare bits are 0.

    >>> pack_columns(np.array([[True, False], [True, True], [False, True]])).tolist()
    [[3], [6]]
    """
    rows, columns = table.shape
    packed = np.zeros((columns, -(-rows // 64) * 8), np.uint8)
    step = max(512, _BLOCK_CELLS // max(columns, 1) // 8 * 8)
    for start in range(0, rows, step):
        octets = _pack_block(table[start : start + step])
        packed[:, start // 8 : start // 8 + octets.shape[1]] = octets
    return packed.view("<u8")


def unpack_columns(words: Words, rows: int) -> NDArray[np.bool_]:
    """The table of `rows` rows that `pack_columns` made these words from."""
    octets = np.ascontiguousarray(words, "<u8").view(np.uint8)
    return np.unpackbits(octets, axis=1, count=rows, bitorder="little").view(np.bool_).T


def _pack_block(block: NDArray[np.bool_]) -> NDArray[np.uint8]:
    rows, columns = block.shape
    if rows % 8 or columns < _FEW_COLUMNS or block.strides[0] == 1:
        return np.packbits(np.ascontiguousarray(block.T), axis=1, bitorder="little")
    # Merging eight rows first leaves an eighth of the bytes to transpose.
    eights = block.view(np.uint8).reshape(rows // 8, 8, columns)
    octets: NDArray[np.uint8] = np.einsum("rkc,k->rc", eights, _PLACE_VALUES)
    return octets.T
