"""Building the diagram of a module, in a race between several orders of its inputs.

The size of a diagram can differ exponentially between orders, and no one rule is best for fault
trees, two-level logic and arithmetic alike.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass

from oxidd.bdd import BDDFunction

from rocheck.boolean.circuits.circuit import Gate, Kind, apply_gate, counts_in_reach
from rocheck.boolean.circuits.diagram import Workspace
from rocheck.boolean.limits import MAX_MADE_NODES, MAX_MODULE_SECONDS

Gates = dict[int, Gate]
"""Gates by node, each after those that it reads, and the output last. Other nodes are leaves."""

_HEAD_START = 20_000
# Nodes that each order may have made by the end of a round, and the orders that enter it.
_ROUNDS = ((60_000, 5), (250_000, 4), (1_000_000, 3), (3_000_000, 2), (MAX_MADE_NODES, 1))


@dataclass
class _Attempt:
    order: list[int]
    steps: Iterator[BDDFunction | None]
    made: int = 0
    progress: int = 0
    failed: bool = False

    def advance(self, space: Workspace, allowance: int) -> BDDFunction | None:
        count = space.functions.approx_num_inner_nodes
        try:
            while self.made < allowance:
                space.check_time()
                before = space.tidy()
                if (function := next(self.steps)) is not None:
                    return function
                self.made += max(count() - before, 0)
                self.progress += 1
        except MemoryError:
            self.failed = True
        if self.failed:
            space.tidy(force=True)
        return None


def build(
    gates: Gates, leaves: Sequence[int], space: Workspace
) -> tuple[BDDFunction, Sequence[int]]:
    """The output's function, and the leaf at each level. `leaves` has the declared order."""
    variables = space.variables(len(leaves))
    space.allow(MAX_MODULE_SECONDS)
    attempts: list[_Attempt] = []
    for order in _orders(gates, leaves):
        if all(order != attempt.order for attempt in attempts):
            attempts.append(_Attempt(order, _steps(gates, order, variables, space)))
            if (function := attempts[-1].advance(space, _HEAD_START)) is not None:
                return function, order
    for allowance, places in _ROUNDS:
        attempts = sorted((a for a in attempts if not a.failed), key=lambda a: -a.progress)[:places]
        for attempt in attempts:
            if (function := attempt.advance(space, allowance)) is not None:
                return function, attempt.order
    raise MemoryError


def _orders(gates: Gates, leaves: Sequence[int]) -> Iterator[list[int]]:
    yield _depth_first(gates, lambda _: 0)
    weights = dict.fromkeys((0, *leaves), 1.0)
    for node, gate in gates.items():
        weights[node] = sum(weights[signal >> 1] for signal in gate.inputs)
    yield _depth_first(gates, lambda node: weights[node])
    yield _depth_first(gates, lambda node: -weights[node])
    readers = Counter(signal >> 1 for gate in gates.values() for signal in gate.inputs)
    yield _depth_first(gates, lambda node: -readers[node])
    yield list(leaves)


def _depth_first(gates: Gates, rank: Callable[[int], float]) -> list[int]:
    """The leaves as a walk meets them, which takes the inputs of each gate by rising rank."""
    order, seen, pending = [], {0}, [next(reversed(gates))]
    while pending:
        if (node := pending.pop()) not in seen:
            seen.add(node)
            if node in gates:
                pending += sorted((s >> 1 for s in gates[node].inputs), key=rank)[::-1]
            else:
                order.append(node)
    return order


def _steps(
    gates: Gates, order: list[int], variables: list[BDDFunction], space: Workspace
) -> Iterator[BDDFunction | None]:
    """None after each operation, and at last the output."""
    true = space.functions.true()
    values = {0: ~true, **dict(zip(order, variables, strict=True))}
    unread = Counter(signal >> 1 for gate in gates.values() for signal in gate.inputs)
    for node, gate in gates.items():
        operands = [(values[signal >> 1], signal & 1) for signal in gate.inputs]
        for signal in gate.inputs:
            unread[signal >> 1] -= 1
            if not unread[signal >> 1]:
                del values[signal >> 1]
        # From the bottom level up, since each operation copies the operand that lies higher.
        operands.sort(key=lambda operand: -(operand[0].node_level() or 0))
        words = [~function if negated else function for function, negated in operands]
        values[node] = yield from _apply(gate, words, true)
    yield values[next(reversed(gates))]


def _apply(
    gate: Gate, words: list[BDDFunction], true: BDDFunction
) -> Generator[None, None, BDDFunction]:
    if gate.kind is Kind.AT_LEAST:
        reached = [true, *[~true] * gate.least]
        for seen, word in enumerate(words, 1):
            for count in counts_in_reach(gate.least, seen, len(words)):
                reached[count] = word.ite(reached[count - 1], reached[count])
                yield
        return reached[gate.least]
    while len(words) > 1:
        joined = []
        for start in range(0, len(words), 2):
            joined.append(apply_gate(gate, words[start : start + 2], true))
            yield
        words = joined
    return words[0]
