"""The search for a way to fill in an output's don't-cares that makes it read-once."""

from __future__ import annotations

from functools import cache
from itertools import combinations

from rocheck.boolean.circuits.circuit import Circuit
from rocheck.formula.gates import conjunction, negation
from rocheck.formula.tree import ONE, ZERO, Const, Formula, Var

# A truth table maps to the two tables that it is the AND of. Inputs have none.
_Conjunctions = dict[int, tuple[int, ...]]


def read_once_completion(circuit: Circuit) -> Formula | None:
    """A read-once formula on fewest inputs that is right wherever the one output is specified.

    Every read-once function is tried, of which six inputs have about half a million.
    """
    width, (port,) = len(circuit.inputs), circuit.outputs
    true, columns = (1 << (1 << width)) - 1, _columns(width)
    wanted, free = circuit.run(columns, true, [port.signal, port.dont_care])
    care = true ^ free
    required, opposite = wanted & care, ~wanted & care
    if not required or not opposite:
        return Const(ONE if required else ZERO)
    tables = _conjunctions(width)

    def formula(table: int) -> Formula:
        if table not in tables:
            return negation(formula(table ^ true))
        if parts := tables[table]:
            return conjunction(*map(formula, parts))
        return Var(circuit.inputs[columns.index(table)])

    for table in tables:
        if table & care in (required, opposite):
            return formula(table if table & care == required else table ^ true)
    return None


def _columns(width: int) -> list[int]:
    return [sum(1 << row for row in range(1 << width) if row >> bit & 1) for bit in range(width)]


@cache
def _conjunctions(width: int) -> _Conjunctions:
    """The inputs and the read-once functions with an AND on top, by rising number of inputs."""
    true = (1 << (1 << width)) - 1
    tables: _Conjunctions = dict.fromkeys(_columns(width), ())
    on_inputs = {1 << bit: [table, table ^ true] for bit, table in enumerate(tables)}
    for size in range(2, width + 1):
        for bits in combinations(range(width), size):
            mask = sum(1 << bit for bit in bits)
            found: _Conjunctions = {
                left & right: (left, right)
                for half in on_inputs
                if half & mask == half and half >> bits[0] & 1
                for left in on_inputs[half]
                for right in on_inputs[mask ^ half]
            }
            tables |= found
            on_inputs[mask] = [*found, *(table ^ true for table in found)]
    return tables
