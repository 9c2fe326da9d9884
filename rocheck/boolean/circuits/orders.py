"""Orders of a module's inputs that may keep its decision diagram small.

The size can differ exponentially between orders, and no one rule is best for fault trees,
two-level logic and arithmetic alike.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from rocheck.boolean.circuits.simplify import Gates, reader_counts

_MOST_PASSES = 100
_MOST_WIRE_VISITS = 1_000_000  # for one order, so that a huge module gets fewer passes


def candidate_orders(gates: Gates, leaves: Sequence[int]) -> Iterator[list[int]]:
    """The leaves from the top level down, in several ways. `leaves` has the declared order."""
    readers = reader_counts(gates)
    passes = max(1, min(_MOST_PASSES, _MOST_WIRE_VISITS // readers.total()))
    sizes = dict.fromkeys((0, *leaves), 1.0)
    for node, gate in gates.items():
        sizes[node] = sum(sizes[signal >> 1] for signal in gate.inputs)
    largest_first = depth_first(gates, lambda node: -sizes[node])
    yield _by_weight(gates, leaves, passes)
    yield _by_first_reader(gates, _placed(gates, largest_first, _nets(gates), passes))
    gate_groups = [[node, *(read >> 1 for read in gate.inputs)] for node, gate in gates.items()]
    yield sorted(leaves, key=_placed(gates, largest_first, gate_groups, passes).__getitem__)
    yield largest_first
    yield depth_first(gates)
    yield depth_first(gates, sizes.__getitem__)
    yield depth_first(gates, lambda node: -readers[node])
    yield list(leaves)


def depth_first(gates: Gates, rank: Callable[[int], float] = lambda _: 0) -> list[int]:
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


def _by_weight(gates: Gates, leaves: Sequence[int], passes: int) -> list[int]:
    """Minato's order. Each gate shares its weight among its inputs, starting from the output.

    The heaviest leaves come next and are taken out of the circuit, and the rest are weighed again.
    """
    order: list[int] = []
    waiting, step = list(leaves), -(-len(leaves) // passes)
    while waiting:
        live, reads = set(waiting), {}
        for node, gate in gates.items():
            if inputs := [read >> 1 for read in gate.inputs if read >> 1 in live]:
                reads[node] = inputs
                live.add(node)
        weights = defaultdict(float, {next(reversed(gates)): 1.0})
        for node, inputs in reversed(reads.items()):
            for read in inputs:
                weights[read] += weights[node] / len(inputs)
        waiting.sort(key=weights.__getitem__, reverse=True)
        order += waiting[:step]
        del waiting[:step]
    return order


def _nets(gates: Gates) -> list[list[int]]:
    """Each node together with the gates that read it."""
    nets: dict[int, list[int]] = {}
    for node, gate in gates.items():
        for read in gate.inputs:
            nets.setdefault(read >> 1, [read >> 1]).append(node)
    return list(nets.values())


def _placed(
    gates: Gates, start: list[int], groups: list[list[int]], passes: int
) -> dict[int, float]:
    """Places on a line that keep each group close, as in Aloul, Markov and Sakallah's FORCE.

    Each pass moves every node to the mean of the centres of its groups. Small groups pull hardest.
    """
    places: dict[int, float] = {leaf: place for place, leaf in enumerate([0, *start])}
    for node, gate in gates.items():
        places[node] = sum(places[read >> 1] for read in gate.inputs) / len(gate.inputs)
    pulls = dict.fromkeys(places, 0.0)
    for group in groups:
        for node in group:
            pulls[node] += 1 / len(group)
    for _ in range(passes // 3 + 1):
        moved = dict.fromkeys(places, 0.0)
        for group in groups:
            centre = sum(map(places.__getitem__, group)) / len(group)
            for node in group:
                moved[node] += centre / len(group) / pulls[node]
        places = {node: place for place, node in enumerate(sorted(moved, key=moved.__getitem__))}
    return places


def _by_first_reader(gates: Gates, places: dict[int, float]) -> list[int]:
    """The leaves as the gates read them from left to right, the most shared first at each gate."""
    readers = reader_counts(gates)
    reads = (
        leaf
        for node in sorted(gates, key=places.__getitem__)
        for leaf in sorted((read >> 1 for read in gates[node].inputs), key=lambda n: -readers[n])
    )
    return [leaf for leaf in dict.fromkeys(reads) if leaf and leaf not in gates]
