"""Minimal cut sets: the least sets of inputs that make a function true while all others are false.

This is the usual meaning for a fault tree with NOT or XOR gates too. The sets are counted, and the
best ones listed, from a zero-suppressed diagram for each module, so there may be any number.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, count

from rocheck.boolean.circuits import loops
from rocheck.boolean.circuits.circuit import Circuit
from rocheck.boolean.circuits.diagram import TERMINALS, Diagram, Runner, Workspace, refusing, runner
from rocheck.boolean.circuits.modules import Module, ModuleTree, decompose
from rocheck.boolean.limits import MAX_LIVE_NODES, MAX_MODULE_SECONDS

_PLAIN_STEPS = 250_000  # past this many, loading the compiled loop pays
_STEPS_PER_SECOND = 12_000_000  # of the compiled loop, which cannot look at a clock

# Linked lists, so that the branches of a search share what they have in common.
_Tasks = tuple[int, int, "_Tasks"] | None
_Chosen = tuple[int, "_Chosen"] | None


@dataclass(frozen=True)
class CutSets:
    """The minimal cut sets of a function. `families` holds each module's, over its children."""

    tree: ModuleTree
    families: dict[int, Diagram]

    @property
    def count(self) -> int:
        if self.tree.root & 1:
            return 1  # the function is true with no input true, so the empty set is the only one
        counts = {0: 0}
        for node, family in self.families.items():
            weights = [counts.pop(child, 1) for child in self.tree.modules[node].children]
            sets = [0, 1]
            for variable, low, high in family[2:]:
                sets.append(sets[low] + weights[variable] * sets[high])
            counts[node] = sets[-1]
        return counts.get(self.tree.root >> 1, 1)

    def cheapest_first(self, costs: Sequence[float] | None = None) -> Iterator[tuple[str, ...]]:
        """The sets by rising sum of their inputs' costs, or by rising size."""
        inputs, modules, root = self.tree.inputs, self.tree.modules, self.tree.root
        if root & 1:
            yield ()
        if root & 1 or not root:
            return
        cost = dict(enumerate(costs or [1.0] * len(inputs), 1))
        least: dict[int, list[float]] = {}
        for node, family in self.families.items():
            best = least[node] = [math.inf, 0.0]
            for variable, low, high in family[2:]:
                best.append(min(best[low], cost[modules[node].children[variable]] + best[high]))
            cost[node] = best[-1]

        def take(node: int, tasks: _Tasks, chosen: _Chosen) -> tuple[_Tasks, _Chosen]:
            if node in modules:
                return (node, len(self.families[node]) - 1, tasks), chosen
            return tasks, (node, chosen)

        # Each entry is finished at least cost, and leaves an entry for each branch not taken.
        ticket = count()
        heap = [(0.0, next(ticket), take(root >> 1, None, None))]
        while heap:
            excess, _, (tasks, chosen) = heapq.heappop(heap)
            while tasks:
                node, place, tasks = tasks
                if place > 1:
                    variable, low, high = self.families[node][place]
                    child = modules[node].children[variable]
                    gain = least[node][low] - (cost[child] + least[node][high])
                    taken = take(child, (node, high, tasks), chosen)
                    left = (node, low, tasks), chosen
                    (tasks, chosen), other = (taken, left) if gain >= 0 else (left, taken)
                    if low:
                        heapq.heappush(heap, (excess + abs(gain), next(ticket), other))
            members = []
            while chosen:
                member, chosen = chosen
                members.append(member)
            yield tuple(inputs[member - 1] for member in sorted(members))


def minimal_cut_sets(circuit: Circuit) -> CutSets:
    """The minimal cut sets of a circuit's first output.

    >>> from rocheck.boolean.circuits.circuit import Builder, Port
    >>> build = Builder("abc")
    >>> a, b, c = build.inputs
    >>> sets = minimal_cut_sets(build.finish([Port("top", build.or_([build.and_([a, b]), c]))]))
    >>> sets.count, list(sets.cheapest_first())
    (2, [('c',), ('a', 'b')])
    """
    space, port = Workspace(), circuit.outputs[0]
    with refusing(port.name):
        return cut_sets_of(decompose(circuit, port.signal, space), space, MAX_MODULE_SECONDS)


def cut_sets_of(tree: ModuleTree, space: Workspace, seconds: float) -> CutSets:
    """The minimal cut sets of a function that is already split into modules."""
    space.allow(seconds)
    modules = {} if tree.root & 1 else tree.modules
    return CutSets(tree, {node: _family(module, space) for node, module in modules.items()})


def _family(module: Module, space: Workspace) -> Diagram:
    if module.is_or:
        return module.diagram
    if module.terms:
        needed = [variable for variable, term in enumerate(module.terms) if not term & 1]
        return [*TERMINALS, *((v, 0, rest) for rest, v in enumerate(reversed(needed), 1))]
    space.check_time()
    size, steps = len(module.diagram), int(space.seconds_left * _STEPS_PER_SECOND)
    if isinstance(module.diagram, list):
        plain_steps = min(steps, _PLAIN_STEPS, 200 * size)
        if family := _minimal_sets(module, runner(module.diagram), plain_steps):
            return family
    if family := _minimal_sets(module, runner(module.diagram, compiled=True), steps):
        return family
    raise TimeoutError


def _minimal_sets(module: Module, run: Runner, steps: int) -> Diagram | None:
    """The family of a module's minimal cut sets, unless it takes more steps or too many nodes."""
    size = len(module.diagram)
    room = min(size + steps + 2, MAX_LIVE_NODES)
    slots = 1 << min(room, max(2 * size, steps // 64)).bit_length()
    variables, lows, highs, chained = (run.zeros(room + 1, int) for _ in range(4))
    variables[0] = variables[1] = loops.LAST_VARIABLE
    buckets, cache = run.zeros(slots, int), run.zeros(3 * slots, int)
    stack, counters = run.zeros(4 * len(module.children) + 4, int), run.table([2, steps, room])
    store = variables, lows, highs, chained, buckets, cache, stack, counters
    signs, sets = run.table(module.signs), run.zeros(size, int)
    if (root := run.loop(loops.minimal_sets)(run.rows, signs, sets, store)) < 0:
        return None
    numbers = run.zeros(root + 1, int)
    run.loop(loops.number_needed)(lows, highs, root, numbers)
    needed = compress(range(2, root + 1), numbers[2:])
    rows = ((variables[n], numbers[lows[n]], numbers[highs[n]]) for n in needed)
    return [*TERMINALS, *((int(variable), int(low), int(high)) for variable, low, high in rows)]
