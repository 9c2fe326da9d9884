"""Evidence that a function is not read-once, which at most eight evaluations confirm.

In a read-once formula an input has one sign, and two inputs meet at one gate. So fixing the other
inputs can never leave both x and ~x, nor both an AND and an OR of the same two. By Gurvich's
theorem on minterms and maxterms, every other function has one of these two flaws.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from rocheck.boolean.circuits.circuit import Circuit, Signal
from rocheck.boolean.circuits.diagram import (
    Diagram,
    Workspace,
    below,
    deciding,
    path_to,
    satisfying,
)
from rocheck.boolean.circuits.modules import ModuleTree
from rocheck.boolean.circuits.read_once import unmerged
from rocheck.boolean.limits import MAX_MODULE_SECONDS
from rocheck.formula.gates import conjunction, negation
from rocheck.formula.tree import Formula, Var

_FIRST_PROBE = 32


@dataclass(frozen=True)
class Remainder:
    """With these inputs true and the other fixed ones false, the output is this formula."""

    ones: tuple[str, ...]
    formula: Formula


@dataclass(frozen=True)
class Witness:
    """One or two free inputs, and two settings of the rest that no read-once formula allows."""

    free: tuple[str, ...]
    cases: tuple[Remainder, ...]


class _Flaw(NamedTuple):
    free: list[int]
    cases: list[set[int]]


def find_witness(
    circuit: Circuit, signal: Signal, tree: ModuleTree, space: Workspace
) -> Witness | None:
    """A witness for a signal of a circuit, whose modules are `tree`, or None if it is read-once."""
    space.allow(MAX_MODULE_SECONDS)
    entangled = [node for node, module in tree.modules.items() if not module.terms]
    for node in sorted(entangled, key=lambda node: len(tree.modules[node].diagram)):
        if flaw := _find_flaw(tree.modules[node].diagram, space):
            free, cases = _at_inputs(tree, node, flaw)
            names = tuple(circuit.inputs[node - 1] for node in free)
            return Witness(names, tuple(_case(circuit, signal, free, ones) for ones in cases))
    return None


def _find_flaw(diagram: Diagram, space: Workspace) -> _Flaw | None:
    """A flaw of any node is one of the root, so nodes with little under them are tried first."""
    root, probe = len(diagram) - 1, _FIRST_PROBE
    while True:
        node = min(probe, root)
        if len(candidates := unmerged(part := below(diagram, node))) > 1:
            free, cases = _flaw(part, candidates, space)
            return _Flaw(free, [ones | path_to(diagram, node) for ones in cases])
        if node == root:
            return None
        probe *= 2


def _flaw(diagram: Diagram, candidates: list[int], space: Workspace) -> _Flaw:
    """Where the output is unate, x is an AND with y where y raises x's effect, and else an OR."""
    if flaw := _both_signs(diagram, space):
        return flaw
    function, variables = space.load(diagram)[-1], space.variables(candidates[-1] + 1)
    for variable in candidates:
        if flaw := _both_signs(space.table(function.unique(variables[variable])), space):
            return _Flaw([variable, *flaw.free], flaw.cases)
    raise AssertionError("a function without either flaw is read-once")


def _both_signs(diagram: Diagram, space: Workspace) -> _Flaw | None:
    """A variable that raises the function at one point and lowers it at another."""
    functions = space.load(diagram)
    seen: dict[tuple[int, bool], int] = {}

    def point(variable: int, raises: bool) -> set[int]:
        _, low, high = diagram[node := seen[variable, raises]]
        off, on = (low, high) if raises else (high, low)
        return path_to(diagram, node) | satisfying(space.table(functions[on] & ~functions[off]))

    for node, (variable, low, high) in enumerate(diagram[2:], 2):
        space.check_time()
        for raises, off, on in ((True, low, high), (False, high, low)):
            if (variable, raises) not in seen and not functions[on].imp(functions[off]).valid():
                seen[variable, raises] = node
                if (variable, not raises) in seen:
                    return _Flaw([variable], [point(variable, True), point(variable, False)])
    return None


def _at_inputs(tree: ModuleTree, node: int, flaw: _Flaw) -> _Flaw:
    """A module's flaw in terms of the circuit's inputs."""
    modules, children = tree.modules, tree.modules[node].children
    parents = {c: (n, v) for n, m in modules.items() for v, c in enumerate(m.children)}

    def passing(parent: int, variable: int) -> Iterable[int]:
        return (modules[parent].children[v] for v in deciding(modules[parent].diagram, variable))

    shared: list[int] = []
    free = [children[variable] for variable in flaw.free]
    for place in range(len(free)):
        while free[place] in modules:
            shared += passing(free[place], 0)
            free[place] = modules[free[place]].children[0]
    while node in parents:
        shared += passing(*parents[node])
        node = parents[node][0]
    cases = []
    for variables in flaw.cases:
        true = [*shared, *(children[variable] for variable in variables)]
        for child in true:
            if module := modules.get(child):
                true += [module.children[variable] for variable in satisfying(module.diagram)]
        cases.append(set(true) - modules.keys())
    return _Flaw(sorted(free), cases)


def _case(circuit: Circuit, signal: Signal, free: list[int], ones: set[int]) -> Remainder:
    """What is left of the output, read off the circuit itself and not off its diagrams."""
    columns = [0b1111 if node in ones else 0 for node in range(1, circuit.first_gate)]
    for node, column in zip(free, (0b1010, 0b1100), strict=False):
        columns[node - 1] = column
    (table,) = circuit.run(columns, 0b1111, [signal])
    if table.bit_count() % 2 == 0 and (len(free) == 2 or table not in (0b1010, 0b0101)):
        raise AssertionError("the circuit does not confirm the witness")
    is_or = table.bit_count() == 3
    row = (table ^ 0b1111 if is_or else table).bit_length() - 1
    variables = [Var(circuit.inputs[node - 1]) for node in free]
    cube = conjunction(*(v if row >> bit & 1 else negation(v) for bit, v in enumerate(variables)))
    names = tuple(circuit.inputs[node - 1] for node in sorted(ones))
    return Remainder(names, negation(cube) if is_or else cube)
