"""Decision diagrams: oxidd makes them, and plain tables carry them to the code that reads them."""

from __future__ import annotations

import math
import mmap
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

from oxidd.bdd import BDDFunction, BDDManager

from rocheck.base.errors import LimitError
from rocheck.boolean.circuits.loops import Table, mark_path
from rocheck.boolean.limits import MAX_DIAGRAM_NODES, MAX_LIVE_NODES, MAX_MODULE_SECONDS

Diagram = Sequence[tuple[int, int, int]]
"""Nodes as (variable, low, high), each after its two branches, and the root last.

Nodes 0 and 1 are false and true. Variables rise from the root down, and no two nodes are equal.
"""
TERMINALS = ((-1, 0, 0), (-1, 1, 1))

EXHAUSTED = (MemoryError, TimeoutError)

_LARGE_NODES = 40_000  # from here on, loading the compiled loops pays
_LEAST_CACHE_ENTRIES = 1 << 16
_WORKER_STACK = 1 << 24
_FIXED_BYTES = 350_000_000  # of address space, for two managers with their caches and threads
_BYTES_PER_NODE = 130  # in both managers, and its share of the tables


class Workspace:
    """The memory for the diagrams of one analysis. Past its limits it raises one of `EXHAUSTED`."""

    def __init__(self) -> None:
        self._reused: tuple[BDDManager, int] | None = None
        self._deadline = math.inf

    def allow(self, seconds: float) -> None:
        """Give the next job this much processor time."""
        self._deadline = time.process_time() + seconds

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.process_time()

    def check_time(self) -> None:
        if time.process_time() > self._deadline:
            raise TimeoutError

    @cached_property
    def _capacity(self) -> int:
        """The nodes that there is memory for. oxidd would end the process if refused any."""
        # By default it also reserves a gigabyte of stack for a worker that does nothing here.
        os.environ.setdefault("OXIDD_STACK_SIZE", str(_WORKER_STACK))
        for halvings in range(8):
            if _affordable(_FIXED_BYTES + (MAX_LIVE_NODES >> halvings) * _BYTES_PER_NODE):
                return MAX_LIVE_NODES >> halvings
        raise MemoryError

    def new_manager(self, nodes: int) -> tuple[BDDManager, int]:
        """An empty manager, and the nodes that it has room for: these, if memory allows."""
        room = min(nodes, self._capacity)
        return BDDManager(room, max(_LEAST_CACHE_ENTRIES, room // 4), 1), room

    def reused_manager(self, nodes: int) -> tuple[BDDManager, int]:
        """The same for a small job, since a new manager would cost more than the job."""
        if not self._reused or not nodes <= self._reused[1] <= 4 * nodes:
            self._reused = self.new_manager(2 * nodes)
        return self._reused

    @cached_property
    def functions(self) -> BDDManager:
        """The manager for work on finished diagrams."""
        return BDDManager(self._capacity, 1 << 18, 1)

    def variables(self, count: int) -> list[BDDFunction]:
        return variables_of(self.functions, count)

    def load(self, diagram: Diagram) -> list[BDDFunction]:
        """The function of each node of a table."""
        variables = self.variables(width(diagram))
        nodes = [self.functions.false(), self.functions.true()]
        for variable, low, high in diagram[2:]:
            nodes.append(variables[variable].ite(nodes[high], nodes[low]))
        return nodes

    def table(self, function: BDDFunction) -> Diagram:
        """The table of a function that is not constant."""
        table, manager = [*TERMINALS], function.manager
        append_nodes(function, table, {manager.false(): 0, manager.true(): 1})
        return table

    def compact_table(self, function: BDDFunction, *, negated: bool) -> tuple[Diagram, list[int]]:
        """The table of a function or its negation over the levels that matter, and those levels."""
        if (size := function.node_count()) > MAX_DIAGRAM_NODES * self._capacity // MAX_LIVE_NODES:
            raise MemoryError
        if size > _LARGE_NODES:
            from rocheck.boolean.circuits.large import exported

            return exported(function, negated=negated)
        table, manager = [*TERMINALS], function.manager
        append_nodes(function, table, {manager.false(): int(negated), manager.true(): 1 - negated})
        levels = sorted({level for level, _, _ in table[2:]})
        variables = {level: variable for variable, level in enumerate(levels)}
        return [*TERMINALS, *((variables[v], low, high) for v, low, high in table[2:])], levels


class Runner(NamedTuple):
    """Runs the functions of `loops` on one diagram, whose `rows` they take."""

    rows: Table
    loop: Callable[[Callable[..., Any]], Callable[..., Any]]
    zeros: Callable[[int, type], Table]
    table: Callable[[Sequence[Any]], Table]


def runner(diagram: Diagram, *, compiled: bool = False) -> Runner:
    """Plain Python for a small diagram, unless it is to be `compiled` all the same."""
    if isinstance(diagram, list) and not compiled:
        return Runner(diagram, lambda loop: loop, lambda size, kind: [kind()] * size, list)
    import numpy as np

    from rocheck.boolean.circuits.large import LargeDiagram, fast

    def zeros(size: int, kind: type) -> Table:
        return np.zeros(size, np.int32 if kind is int else kind)

    rows = diagram.rows if isinstance(diagram, LargeDiagram) else np.array(diagram, np.int32)
    return Runner(rows, fast, zeros, np.array)


def variables_of(manager: BDDManager, count: int) -> list[BDDFunction]:
    """The first variables, from the top level down."""
    if count > manager.num_vars():
        manager.add_vars(count - manager.num_vars())
    return [manager.var(level) for level in range(count)]


@contextmanager
def refusing(output: str) -> Iterator[None]:
    """Turn the end of time or memory into an error that names the output."""
    try:
        yield
    except LimitError as error:
        raise LimitError(f"the output {output} {error.cause}") from None
    except EXHAUSTED:
        raise LimitError(
            f"the output {output} needs larger decision diagrams than memory or the limits allow "
            f"({MAX_DIAGRAM_NODES:,} nodes finished, {MAX_LIVE_NODES:,} on the way, "
            f"{MAX_MODULE_SECONDS:g} s)"
        ) from None


def _affordable(size: int) -> bool:
    try:
        mmap.mmap(-1, size).close()
    except OSError:
        return False
    return True


def append_nodes(
    root: BDDFunction, table: list[tuple[int, int, int]], numbers: dict[BDDFunction, int]
) -> int:
    """Add the nodes that a table lacks, and give the root's number. `numbers` has the others'."""
    path = [] if root in numbers else [root]
    while path and (branches := path[-1].cofactors()):
        high, low = branches
        if (first := numbers.get(low)) is None:
            path.append(low)
        elif (second := numbers.get(high)) is None:
            path.append(high)
        else:
            node = path.pop()
            numbers[node] = len(table)
            table.append((node.node_var() or 0, first, second))
    return numbers[root]


def width(diagram: Diagram) -> int:
    """One more than the last variable."""
    return max(diagram)[0] + 1


def below(diagram: Diagram, root: int) -> Diagram:
    """The table of the function of one inner node."""
    needed = {root}
    for node in range(root, 1, -1):
        if node in needed:
            needed.update(diagram[node][1:])
    numbers = {node: number for number, node in enumerate(sorted(needed | {0, 1}))}
    return [(v, numbers[low], numbers[high]) for v, low, high in map(diagram.__getitem__, numbers)]


def path_to(diagram: Diagram, target: int) -> set[int]:
    """The variables that are true on a path from the root to a node."""
    run = runner(diagram)
    is_true = run.zeros(diagram[target][0] if target > 1 else width(diagram), bool)
    run.loop(mark_path)(run.rows, target, is_true)
    return {variable for variable, marked in enumerate(is_true) if marked}


def deciding(diagram: Diagram, variable: int) -> set[int]:
    """Variables to make true, the others being false, so that this one decides the function."""
    node = next(n for n in reversed(range(len(diagram))) if diagram[n][0] == variable)
    ones = path_to(diagram, node)
    pair = list(diagram[node][1:])
    while max(pair) > 1:
        top = min(diagram[n][0] for n in pair if n > 1)
        lows, highs = ([diagram[n][b] if diagram[n][0] == top else n for n in pair] for b in (1, 2))
        pair = lows if lows[0] != lows[1] else highs
        if pair is highs:
            ones.add(top)
    return ones


def satisfying(diagram: Diagram) -> set[int]:
    """Few variables to make true, the others being false, so that the function is true."""
    ones, node = set(), len(diagram) - 1
    while node > 1:
        variable, low, high = diagram[node]
        node = low or high
        if not low:
            ones.add(variable)
    return ones
