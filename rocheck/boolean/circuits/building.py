"""Building the diagram of a module, in a race between several orders of its inputs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from oxidd.bdd import BDDFunction, BDDManager

from rocheck.boolean.circuits.circuit import Gate, Kind, counts_in_reach
from rocheck.boolean.circuits.diagram import Workspace, variables_of
from rocheck.boolean.circuits.orders import candidate_orders, depth_first
from rocheck.boolean.circuits.simplify import Gates, reader_counts
from rocheck.boolean.limits import MAX_LIVE_NODES, MAX_MODULE_SECONDS

_EASY_NODES = 30_000
_NODES_PER_WIRE = 8  # a large module needs this many more, however good its order is
_FIRST_NODES, _SECOND_NODES = 250_000, 1_000_000  # the room in the first two rounds of the race
_SECOND_ROUND, _LAST_ROUND = 4, 2  # the orders that take part
# If all other orders have this many times as much left to do, the leader gets more room at once.
_CLEAR_LEAD, _LEADER_NODES = 4, 6_000_000
_WORK_LEFT = attrgetter("operations_left")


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
    untried = (
        _Attempt(gates, order, space) for order in _distinct(candidate_orders(gates, leaves))
    )
    for attempt, nodes in _race(untried):
        with suppress(MemoryError):
            return attempt.run(*space.new_manager(nodes + _allowance(gates))), attempt.order
    raise MemoryError


def _race(untried: Iterable[_Attempt]) -> Iterator[tuple[_Attempt, int]]:
    """The attempts to make in turn, each with its room. The next is asked for only on failure."""
    field = []
    for attempt in untried:
        yield attempt, _FIRST_NODES
        field.append(attempt)
    waiting = field = sorted(field, key=_WORK_LEFT)[:_SECOND_ROUND]
    if len(field) > 1 and _CLEAR_LEAD * field[0].operations_left < field[1].operations_left:
        leader, *waiting = field
        yield leader, _LEADER_NODES
    for attempt in waiting:
        yield attempt, _SECOND_NODES
    for attempt in sorted(field, key=_WORK_LEFT)[:_LAST_ROUND]:
        yield attempt, MAX_LIVE_NODES


def _distinct(orders: Iterable[list[int]]) -> Iterator[list[int]]:
    seen = []
    for order in orders:
        if order not in seen:
            seen.append(order)
            yield order


def _allowance(gates: Gates) -> int:
    return _NODES_PER_WIRE * sum(len(gate.inputs) for gate in gates.values())


def _operations(gate: Gate) -> int:
    width = len(gate.inputs)
    return gate.least * (width - gate.least + 1) if gate.kind is Kind.AT_LEAST else width - 1


class _Attempt:
    """One order. `operations_left` shows how far its last run was from the end."""

    def __init__(self, gates: Gates, order: list[int], space: Workspace) -> None:
        self.order = order
        self.operations_left = 0
        self._gates = gates
        self._space = space
        self._room = self._tidy_at = 0

    def run(self, manager: BDDManager, room: int) -> Value:
        """The output, or MemoryError where the manager's room for nodes runs out."""
        self.operations_left = sum(map(_operations, self._gates.values()))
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
        self.operations_left -= 1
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
