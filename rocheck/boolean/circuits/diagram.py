"""Decision diagrams: oxidd makes them, and plain tables carry them to the code that reads them."""

from __future__ import annotations

import math
import mmap
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TypeVar

from oxidd.bdd import BDDFunction, BDDManager
from oxidd.zbdd import ZBDDFunction, ZBDDManager

from rocheck.base.errors import LimitError
from rocheck.boolean.limits import MAX_DIAGRAM_NODES, MAX_LIVE_NODES, MAX_MODULE_SECONDS

Diagram = Sequence[tuple[int, int, int]]
"""Nodes as (variable, low, high), each after its two branches, and the root last.

Nodes 0 and 1 are false and true. Variables rise from the root down, and no two nodes are equal.
"""
TERMINALS = ((-1, 0, 0), (-1, 1, 1))

EXHAUSTED = (MemoryError, TimeoutError)

Native = TypeVar("Native", BDDFunction, ZBDDFunction)

_CACHE_ENTRIES = 1 << 20
_WORKER_STACK = 1 << 24
_FIXED_BYTES = 350_000_000  # of address space, for two managers with their caches and threads
_BYTES_PER_NODE = 170  # in both managers, and its share of the tables


class Workspace:
    """The memory for the diagrams of one analysis. Past its limits it raises one of `EXHAUSTED`."""

    def __init__(self) -> None:
        self._live = 0
        self._deadline = math.inf

    def allow(self, seconds: float) -> None:
        """Give the next job this much processor time."""
        self._deadline = time.process_time() + seconds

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

    @cached_property
    def functions(self) -> BDDManager:
        return BDDManager(self._capacity, _CACHE_ENTRIES, 1)

    @cached_property
    def families(self) -> ZBDDManager:
        return ZBDDManager(self._capacity, _CACHE_ENTRIES, 1)

    def variables(self, count: int) -> list[BDDFunction]:
        """The first variables, from the top level down."""
        manager = self.functions
        if count > manager.num_vars():
            manager.add_vars(count - manager.num_vars())
        return [manager.var(level) for level in range(count)]

    def singletons(self, count: int) -> list[ZBDDFunction]:
        """For each of the first variables, the family whose one set holds it alone."""
        manager = self.families
        if count > manager.num_vars():
            manager.add_vars(count - manager.num_vars())
        return [manager.singleton(level) for level in range(count)]

    def load(self, diagram: Diagram) -> list[BDDFunction]:
        """The function of each node of a table."""
        variables = self.variables(width(diagram))
        nodes = [self.functions.false(), self.functions.true()]
        for variable, low, high in diagram[2:]:
            nodes.append(variables[variable].ite(nodes[high], nodes[low]))
        return nodes

    def table(self, function: BDDFunction) -> Diagram:
        """The table of a function that is not constant."""
        return self.export(function, self.functions.false(), self.functions.true())

    def export(self, root: Native, false: Native, true: Native) -> Diagram:
        """The table of any of oxidd's diagrams, with nodes as a depth-first walk ends them."""
        if root.node_count() > MAX_DIAGRAM_NODES * self._capacity // MAX_LIVE_NODES:
            raise MemoryError
        table = [*TERMINALS]
        append_nodes(root, table, {false: 0, true: 1})
        return table

    def tidy(self, *, force: bool = False) -> int:
        """Free unused nodes if there may be many, and count those that are left."""
        count = self.functions.approx_num_inner_nodes()
        if force or count > self._live + self._capacity // 6:
            self.functions.gc()
            count = self._live = self.functions.approx_num_inner_nodes()
        return count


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
    root: Native, table: list[tuple[int, int, int]], numbers: dict[Native, int]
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
    ones = set()
    for node in range(max(target + 1, 2), len(diagram)):
        variable, low, high = diagram[node]
        if target in (low, high):
            if target == high:
                ones.add(variable)
            target = node
    return ones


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
