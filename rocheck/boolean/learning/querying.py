"""A circuit as a function of signs, for the algorithms that only query."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from rocheck.base.bits import pack_columns
from rocheck.boolean.circuits.circuit import Circuit
from rocheck.boolean.learning.heavy.oracle import Points, signs

_BLOCK_BITS = 18  # each live signal then takes 32 kB


def sign_function(circuit: Circuit) -> Callable[[Points], Points]:
    """The circuit's first output, with false as +1 and true as -1."""

    def function(points: Points) -> Points:
        columns = [int.from_bytes(words.tobytes(), "little") for words in pack_columns(points < 0)]
        return _output_signs(circuit, columns, len(points))

    return function


def sign_table(circuit: Circuit) -> Points:
    """All 2^n values of the first output, in the order that `walsh_hadamard` takes."""
    low = min(len(circuit.inputs), _BLOCK_BITS)
    high, rows = len(circuit.inputs) - low, 1 << low
    columns: list[int] = []
    for bit in range(low):
        width = 1 << bit
        columns = [column << width | column for column in columns] + [(1 << width) - 1 << width]
    constants = (0, (1 << rows) - 1)
    blocks = ([constants[block >> bit & 1] for bit in range(high)] for block in range(1 << high))
    return np.concatenate([_output_signs(circuit, columns + fixed, rows) for fixed in blocks])


def _output_signs(circuit: Circuit, columns: list[int], rows: int) -> Points:
    word = circuit.run(columns, (1 << rows) - 1)[0]
    octets = np.frombuffer(word.to_bytes(-(-rows // 8), "little"), np.uint8)
    return signs(np.unpackbits(octets, count=rows, bitorder="little"))
