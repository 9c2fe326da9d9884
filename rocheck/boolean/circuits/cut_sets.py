"""Minimal cut sets: the least sets of inputs that make a function true while all others are false.

This is the usual meaning for a fault tree with NOT or XOR gates too. The sets are counted, and the
best ones listed, from a zero-suppressed diagram for each module, so there may be any number.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from rocheck.boolean.circuits.circuit import Circuit
from rocheck.boolean.circuits.diagram import TERMINALS, Diagram, Workspace, refusing, width
from rocheck.boolean.circuits.modules import BOTH, RAISES, Module, ModuleTree, decompose
from rocheck.boolean.limits import MAX_MODULE_SECONDS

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
    monotone = _upward_closure(module, space)
    singletons = space.singletons(width(monotone))
    sets = [space.families.empty(), space.families.base()]
    for variable, low, high in monotone[2:]:
        space.check_time()
        # A set that is minimal for the high branch and satisfies the low one is minimal there too.
        sets.append(singletons[variable].make_node(sets[high] - sets[low], sets[low]))
    return space.export(sets[-1], sets[0], sets[1])


def _upward_closure(module: Module, space: Workspace) -> Diagram:
    """The least monotone function above this one, which has the same minimal cut sets."""
    if all(sign == RAISES for sign in module.signs):
        return module.diagram
    variables = space.variables(len(module.children))
    closed = [space.functions.false(), space.functions.true()]
    for variable, low, high in module.diagram[2:]:
        space.check_time()
        sign = module.signs[variable]
        on = closed[high] | closed[low] if sign == BOTH else closed[high if sign == RAISES else low]
        closed.append(variables[variable].ite(on, closed[low]))
    return space.table(closed[-1])
