"""Building the diagram of a module, in a race between several orders of its inputs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from oxidd.bdd import BDDFunction, BDDManager

from rocheck.boolean.circuits.circuit import Gate, Kind, counts_in_reach
from rocheck.boolean.circuits.diagram import Workspace, variables_of
from rocheck.boolean.circuits.orders import candidate_orders, depth_first
from rocheck.boolean.circuits.simplify import Gates, reader_counts
from rocheck.boolean.limits import MAX_LIVE_NODES, MAX_MODULE_SECONDS

_EASY_NODES = 30_000
_NODES_PER_WIRE = 8  # a large module needs this many more, however good its order is
# The nodes that each round has room for, and how many orders go on to the next round.
_ROUNDS = ((250_000, 4), (1_000_000, 2), (MAX_LIVE_NODES, 0))


class Value(NamedTuple):
    """A function, or its negation. The flag saves oxidd from copying a diagram to negate it."""

    function: BDDFunction
    negated: bool

    def plain(self) -> BDDFunction:
        return ~self.function if self.negated else self.function


Built = tuple[Value, Sequence[int]]
"""The output of some gates, and the leaf at each level."""


class NotEasyError(Exception):
    """The module is worth simplifying, and a search for an order."""


def build_if_easy(gates: Gates, leaves: Sequence[int], space: Workspace) -> Built:
    """Try only the order in which the gates are written, and only with little room."""
    space.allow(MAX_MODULE_SECONDS)
    manager, room = space.reused_manager(_EASY_NODES + _allowance(gates))
    order = depth_first(gates)
    with suppress(MemoryError):
        return _Attempt(gates, order, space).run(manager, room), order
    raise NotEasyError


def build(gates: Gates, leaves: Sequence[int], space: Workspace) -> Built:
    """Give more and more room to the orders that got furthest. `leaves` has the declared order."""
    with suppress(NotEasyError):
        return build_if_easy(gates, leaves, space)
    orders: Iterable[list[int]] = candidate_orders(gates, leaves)
    for nodes, survivors in _ROUNDS:
        failed: list[_Attempt] = []
        for order in orders:
            if all(order != attempt.order for attempt in failed):
                attempt = _Attempt(gates, order, space)
                with suppress(MemoryError):
                    return attempt.run(*space.new_manager(nodes + _allowance(gates))), order
                failed.append(attempt)
        failed.sort(key=lambda attempt: -attempt.operations)
        orders = [attempt.order for attempt in failed[:survivors]]
    raise MemoryError


def _allowance(gates: Gates) -> int:
    return _NODES_PER_WIRE * sum(len(gate.inputs) for gate in gates.values())


class _Attempt:
    """One order. `operations` counts those that were finished, which shows how far it got."""

    def __init__(self, gates: Gates, order: list[int], space: Workspace) -> None:
        self.order = order
        self.operations = 0
        self._gates = gates
        self._space = space
        self._room = self._tidy_at = 0

    def run(self, manager: BDDManager, room: int) -> Value:
        """The output, or MemoryError where the manager's room for nodes runs out."""
        self._room, self._tidy_at = room, room // 2
        leaves = zip(self.order, variables_of(manager, len(self.order)), strict=True)
        values = {node: Value(function, False) for node, function in leaves}
        values[0] = Value(manager.false(), False)
        unread = reader_counts(self._gates)
        for node, gate in self._gates.items():
            operands = []
            for signal in gate.inputs:
                function, negated = values[signal >> 1]
                operands.append(Value(function, negated != bool(signal & 1)))
                unread[signal >> 1] -= 1
                if not unread[signal >> 1]:
                    del values[signal >> 1]
            # From the bottom level up, since each operation copies the operand that lies higher.
            operands.sort(key=lambda operand: -(operand.function.node_level() or 0))
            values[node] = self._apply(gate, operands, manager)
        return values[next(reversed(self._gates))]

    def _apply(self, gate: Gate, operands: list[Value], manager: BDDManager) -> Value:
        if gate.kind is Kind.AT_LEAST:
            reached = [manager.true(), *[manager.false()] * gate.least]
            for seen, (function, negated) in enumerate(operands, 1):
                for count in counts_in_reach(gate.least, seen, len(operands)):
                    self._prepare(manager)
                    on, off = reached[count - 1], reached[count]
                    reached[count] = function.ite(off, on) if negated else function.ite(on, off)
            return Value(reached[gate.least], False)
        join = _both if gate.kind is Kind.AND else _differ
        while len(operands) > 1:
            joined = []
            for first, second in zip(operands[::2], operands[1::2], strict=False):
                self._prepare(manager)
                joined.append(join(first, second))
            operands = joined + operands[2 * len(joined) :]
        return operands[0]

    def _prepare(self, manager: BDDManager) -> None:
        """Count an operation, and free unused nodes if there may be many."""
        self._space.check_time()
        self.operations += 1
        if manager.approx_num_inner_nodes() > self._tidy_at:
            manager.gc()
            self._tidy_at = manager.approx_num_inner_nodes() + self._room // 4


def _both(first: Value, second: Value) -> Value:
    if first.negated and second.negated:
        return Value(first.function | second.function, True)
    if first.negated or second.negated:
        false, true = (first, second) if first.negated else (second, first)
        return Value(false.function.imp_strict(true.function), False)
    return Value(first.function & second.function, False)


def _differ(first: Value, second: Value) -> Value:
    return Value(first.function ^ second.function, first.negated != second.negated)
