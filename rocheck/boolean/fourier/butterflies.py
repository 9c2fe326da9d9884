"""The transform of a large table, in vector instructions.

A sum of 2^k signs fits in 8 bits up to k = 6, and in 16 bits up to k = 14. So a table of signs goes
through its first 14 stages as small integers, of which a vector holds many more. numba does not
find these shuffles by itself, so the two innermost steps are written as LLVM vector operations.
"""

from __future__ import annotations

from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from rocheck.base.compiled import compiled

Array = NDArray[Any]

_RUN_BITS = 6
_RUN = 1 << _RUN_BITS
_CHUNK_BITS = 17  # a chunk stays in the second-level cache through all its stages
_VECTOR_BYTES = 64


def transform_large(table: Array, kind: type[np.floating[Any]]) -> Array:
    """The coefficients of a contiguous table of at least 2^19 values, in that type."""
    result = _aligned(table.size, kind)
    scale = kind(1 / table.size)
    tiny, short = _aligned(1 << _CHUNK_BITS, np.int8), _aligned(1 << _CHUNK_BITS, np.int16)
    for source, chunk in zip(*(a.reshape(-1, len(tiny)) for a in (table, result)), strict=True):
        if abs(source[0]) != 1 or not _sign_stages(source, tiny, short, chunk, scale):
            np.multiply(source, scale, out=chunk)  # first, so that no sum overflows
            _first_stages(chunk, chunk)
            _stages(chunk, _RUN_BITS)
    _stages(result, _CHUNK_BITS)
    return result


def _aligned(size: int, kind: type[np.generic]) -> Array:
    """An empty array in which no vector straddles two cache lines."""
    spare = np.empty(size + _RUN, kind)
    start = -spare.ctypes.data % _RUN // spare.itemsize
    return spare[start : start + size]


def _stages(values: Array, done: int) -> None:
    """All stages after the first `done`, two or three in each pass."""
    while left := len(values).bit_length() - 1 - done:
        width, step = (2, _two_stages) if left in (2, 4) else (3, _three_stages)
        step(values, values, 1 << done, values.dtype.type(1))
        done += width


@compiled
def _sign_stages(source: Array, tiny: Array, short: Array, target: Array, scale: Any) -> bool:
    """All 17 stages of a chunk, or False unless every value is +1 or -1."""
    if not _first_stages(source, tiny):
        return False
    stride = len(tiny) >> _CHUNK_BITS - _RUN_BITS
    _three_stages(tiny, short, stride, scale)
    _three_stages(short, short, stride << 3, scale)
    _two_stages(short, short, stride << 6, scale)
    _three_stages(short, target, stride << 8, scale)
    return True


@compiled
def _first_stages(source: Array, target: Array) -> bool:
    """The first six stages. With an int8 target, False unless every value is +1 or -1."""
    fits = True
    for start in range(0, len(source), _RUN):
        fits &= _within_run(source, target, start)
    return fits


@compiled
def _two_stages(source: Array, target: Array, stride: int, scale: Any) -> None:
    for group in range(0, len(source), 4 * stride):
        for step in range(stride * target.itemsize // _VECTOR_BYTES):
            _across(
                source, target, group + step * _VECTOR_BYTES // target.itemsize, stride, scale, 4
            )


@compiled
def _three_stages(source: Array, target: Array, stride: int, scale: Any) -> None:
    for group in range(0, len(source), 8 * stride):
        for step in range(stride * target.itemsize // _VECTOR_BYTES):
            _across(
                source, target, group + step * _VECTOR_BYTES // target.itemsize, stride, scale, 8
            )


class _Vectors:
    """Emits loads and stores of vectors in one array."""

    def __init__(self, context: Any, builder: Any, array: Any, value: Any, lanes: int) -> None:
        self.builder = builder
        self.data = context.make_array(array)(context, builder, value).data
        self.type = ir.VectorType(context.get_data_type(array.dtype), lanes)
        self.is_float = isinstance(array.dtype, numba.types.Float)
        self.add = builder.fadd if self.is_float else builder.add
        self.subtract = builder.fsub if self.is_float else builder.sub

    def load(self, index: Any) -> Any:
        return self.builder.load(self._pointer(index), align=1, typ=self.type)

    def store(self, index: Any, vector: Any) -> None:
        self.builder.store(vector, self._pointer(index), align=1)

    def shuffled(self, first: Any, second: Any, lanes: list[int]) -> Any:
        return self.builder.shuffle_vector(
            first, second, ir.VectorType(ir.IntType(32), len(lanes))(lanes)
        )

    def _pointer(self, index: Any) -> Any:
        return self.builder.bitcast(self.builder.gep(self.data, [index]), self.type.as_pointer())


def _define_within_run(_: Any, source: Any, target: Any, start: Any) -> Any:
    """Transform 64 neighbours."""

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        reads = _Vectors(context, builder, source, values[0], _RUN)
        writes = _Vectors(context, builder, target, values[1], _RUN)
        run, fits = reads.load(values[2]), ir.IntType(1)(1)
        if not writes.is_float:
            minus, fits = _sign_bits(builder, run, source.dtype)
            run = builder.or_(builder.sext(minus, writes.type), writes.type(1))
        for bit in (1 << stage for stage in range(_RUN_BITS)):
            partners = writes.shuffled(run, run, [lane ^ bit for lane in range(_RUN)])
            picks = [lane + _RUN * bool(lane & bit) for lane in range(_RUN)]
            run = writes.shuffled(writes.add(partners, run), writes.subtract(partners, run), picks)
        writes.store(values[2], run)
        return fits

    return numba.boolean(source, target, start), emit


def _sign_bits(builder: Any, run: Any, dtype: Any) -> tuple[Any, Any]:
    """Which lanes are negative, and whether all are +1 or -1."""
    word = ir.IntType(dtype.bitwidth)
    vector = ir.VectorType(word, _RUN)
    bits = builder.bitcast(run, vector)
    if isinstance(dtype, numba.types.Float):
        one = int(np.ones((), dtype.name).view(f"i{word.width // 8}"))
        stray = builder.and_(builder.xor(bits, vector(one)), vector((1 << word.width - 1) - 1))
    else:
        stray = builder.and_(builder.add(bits, vector(1)), vector(~2))
    name = f"llvm.vector.reduce.or.v{_RUN}i{word.width}"
    any_bit = cgutils.get_or_insert_function(builder.module, ir.FunctionType(word, [vector]), name)
    fits = builder.icmp_signed("==", builder.call(any_bit, [stray]), word(0))
    return builder.icmp_signed("<", bits, vector(0)), fits


def _define_across(
    _: Any, source: Any, target: Any, start: Any, stride: Any, scale: Any, count: Any
) -> Any:
    """Transform `count` vectors that lie `stride` apart. Only a float target is scaled."""

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        lanes = 8 * _VECTOR_BYTES // target.dtype.bitwidth
        reads = _Vectors(context, builder, source, values[0], lanes)
        writes = _Vectors(context, builder, target, values[1], lanes)
        steps = map(values[3].type, range(count.literal_value))
        places = [builder.add(values[2], builder.mul(values[3], step)) for step in steps]
        rows = [reads.load(place) for place in places]
        if source.dtype != target.dtype:
            widen = builder.sitofp if writes.is_float else builder.sext
            rows = [widen(row, writes.type) for row in rows]
        if writes.is_float:
            first = builder.insert_element(writes.type(None), values[4], ir.IntType(32)(0))
            factor = writes.shuffled(first, first, [0] * lanes)
            rows = [builder.fmul(row, factor) for row in rows]
        for _stage in range(len(rows).bit_length() - 1):
            pairs = list(zip(rows[::2], rows[1::2], strict=True))
            rows = [combine(*pair) for combine in (writes.add, writes.subtract) for pair in pairs]
        for place, row in zip(places, rows, strict=True):
            writes.store(place, row)

    return numba.void(source, target, start, stride, scale, count), emit


_within_run = intrinsic(_define_within_run)
_across = intrinsic(prefer_literal=True)(_define_across)
