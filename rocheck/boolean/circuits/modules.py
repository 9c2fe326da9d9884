"""One output of a circuit as a tree of modules: functions of parts that share no input.

Only the parts that really are entangled need a decision diagram, so a circuit that is close to a
tree costs time in proportion to its size.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from operator import itemgetter

from rocheck.base.errors import LimitError
from rocheck.boolean.circuits.building import Built, NotEasyError, build, build_if_easy
from rocheck.boolean.circuits.circuit import FALSE, TRUE, Circuit, Gate, Kind, Signal, negate
from rocheck.boolean.circuits.diagram import TERMINALS, Diagram, Workspace
from rocheck.boolean.circuits.loops import BOTH, LOWERS, RAISES
from rocheck.boolean.circuits.simplify import Gates, flattened, simplified
from rocheck.boolean.limits import MAX_MODULE_INPUTS

_Build = Callable[[Gates, Sequence[int], Workspace], Built]


@dataclass(frozen=True, slots=True)
class Module:
    """A function that depends on all its children, and is false where they all are.

    Variable i of the diagram is child i, which is the node of an input or of another module.
    A plain AND or OR also has its `terms`: it is their AND, negated if all of them are negated.
    """

    children: Sequence[int]
    diagram: Diagram
    terms: Sequence[Signal] = ()
    signs: Sequence[int] = ()
    """For each child of a module without terms, whether by its gates it RAISES, LOWERS or BOTH."""

    @property
    def is_or(self) -> bool:
        return bool(self.terms) and all(term & 1 for term in self.terms)


@dataclass(frozen=True)
class ModuleTree:
    """Modules by node, each after its children. Inputs keep their nodes, from 1."""

    inputs: tuple[str, ...]
    modules: dict[int, Module]
    root: Signal

    @property
    def support(self) -> list[int]:
        """The nodes of the inputs that the function depends on."""
        nodes = {self.root >> 1}.union(*(module.children for module in self.modules.values()))
        return sorted(nodes - {0} - self.modules.keys())


def decompose(circuit: Circuit, signal: Signal, space: Workspace) -> ModuleTree:
    """The modules of one signal of a circuit."""
    try:
        return _decompose(circuit, signal, _Solver(circuit.first_gate, space, build_if_easy))
    except NotEasyError:
        simple = simplified(circuit, signal)
    return _decompose(simple, simple.outputs[0].signal, _Solver(simple.first_gate, space, build))


def _decompose(circuit: Circuit, signal: Signal, solver: _Solver) -> ModuleTree:
    gates, root = flattened(circuit, signal)
    groups = _private_groups(gates, root >> 1)
    solved: dict[int, Signal] = {}

    def moved(signal: Signal) -> Signal:
        return solved[signal >> 1] ^ (signal & 1) if signal >> 1 in gates else signal

    for node, (kind, inputs, least) in gates.items():
        parts: defaultdict[int | None, list[Signal]] = defaultdict(list)
        for read in inputs:
            parts[groups.get((node, read >> 1))].append(moved(read))
        tied = parts.pop(None, [])
        if kind is Kind.AT_LEAST:
            gate = Gate(kind, tuple(map(moved, inputs)), least)
            solved[node] = solver.defer(gate) if tied else solver.solve(gate)
            continue
        free = [p[0] if len(p) == 1 else solver.solve(Gate(kind, tuple(p))) for p in parts.values()]
        if len(free) > 1:
            free = [
                solver.join(free) if kind is Kind.AND else solver.solve(Gate(kind, tuple(free)))
            ]
        solved[node] = solver.defer(Gate(kind, (*free, *tied))) if tied else free[0]

    root = moved(root)
    needed = {root >> 1}
    for node, module in reversed(solver.modules.items()):
        if node in needed:
            needed.update(module.children)
    modules = {node: module for node, module in solver.modules.items() if node in needed}
    return ModuleTree(circuit.inputs, modules, root)


def _private_groups(gates: Gates, root: int) -> dict[tuple[int, int], int]:
    """For each wire (gate, input) to a part that only this gate can reach, the part's number.

    Those parts are the biconnected blocks that hang from the gate, found as Hopcroft and Tarjan do.
    """
    neighbours: defaultdict[int, list[int]] = defaultdict(list)
    for node, gate in gates.items():
        for read in gate.inputs:
            neighbours[node].append(read >> 1)
            neighbours[read >> 1].append(node)
    found, lowest, parent = {root: 0}, {root: 0}, {root: root}
    path = [(root, iter(neighbours[root]))]
    while path:
        node, others = path[-1]
        for other in others:
            if other not in found:
                found[other] = lowest[other] = len(found)
                parent[other] = node
                path.append((other, iter(neighbours[other])))
                break
            lowest[node] = min(lowest[node], found[other])
        else:
            path.pop()
            lowest[parent[node]] = min(lowest[parent[node]], lowest[node])
    block: dict[int, int] = {}
    for node, above in parent.items():
        block[node] = node if lowest[node] >= found[above] else block[above]
    return {
        (node, read >> 1): block[read >> 1]
        for node, gate in gates.items()
        for read in gate.inputs
        if parent[block[read >> 1]] == node
    }


def _signs(gates: Gates, *, negated: bool) -> dict[int, int]:
    """For each node, which ways the paths from it to the output can move the output."""
    signs = defaultdict(int, {next(reversed(gates)): LOWERS if negated else RAISES})
    for node, gate in reversed(gates.items()):
        sign = BOTH if gate.kind is Kind.XOR else signs[node]
        for read in gate.inputs:
            signs[read >> 1] |= BOTH ^ sign if read & 1 and sign != BOTH else sign
    return signs


class _Solver:
    """Holds entangled gates back until the module that they belong to is complete."""

    def __init__(self, first: int, space: Workspace, build: _Build) -> None:
        self.modules: dict[int, Module] = {}
        self._deferred: dict[int, Gate] = {}
        self._earliest: dict[int, int] = {}
        self._nodes = count(first)
        self._space = space
        self._build = build

    def defer(self, gate: Gate) -> Signal:
        self._deferred[node := next(self._nodes)] = gate
        return 2 * node

    def join(self, signals: list[Signal]) -> Signal:
        """The AND of independent signals."""
        if FALSE in signals:
            return FALSE
        terms = [signal for signal in signals if signal != TRUE]
        if len(terms) < 2:
            return terms[0] if terms else TRUE
        is_or = all(term & 1 for term in terms)
        diagram, failed, rest = [*TERMINALS], int(is_or), int(not is_or)
        for variable, term in reversed(list(enumerate(terms))):
            diagram.append((variable, rest, failed) if term & 1 else (variable, failed, rest))
            rest = len(diagram) - 1
        return negate(self._add(Module([term >> 1 for term in terms], diagram, terms)), is_or)

    def solve(self, gate: Gate) -> Signal:
        """A gate with all the deferred ones under it."""
        gates, leaves, pending = {}, set(), [self.defer(gate) >> 1]
        while pending:
            if (node := pending.pop()) in self._deferred:
                gates[node] = self._deferred.pop(node)
                pending += (read >> 1 for read in gates[node].inputs)
            elif node and node not in gates:
                leaves.add(node)
        if len(leaves) > MAX_MODULE_INPUTS:
            raise LimitError(f"entangles more than {MAX_MODULE_INPUTS:,} inputs in one module")
        declared = sorted(leaves, key=self._first_input)
        gates = dict(sorted(gates.items(), key=itemgetter(0)))
        (function, negated), order = self._build(gates, declared, self._space)
        lowest = function
        while (branch := lowest.cofactor_false()) is not None:
            lowest = branch
        at_zero = lowest.valid() != negated
        if function.node_level() is None:
            return TRUE if at_zero else FALSE
        diagram, levels = self._space.compact_table(function, negated=lowest.valid())
        children, signs = [order[level] for level in levels], _signs(gates, negated=at_zero)
        module = Module(children, diagram, signs=[signs[child] for child in children])
        return self._add(module) ^ at_zero

    def _first_input(self, node: int) -> int:
        return self._earliest.get(node, node)

    def _add(self, module: Module) -> Signal:
        self.modules[node := next(self._nodes)] = module
        self._earliest[node] = min(map(self._first_input, module.children))
        return 2 * node
