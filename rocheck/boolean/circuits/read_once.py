"""Whether a function has a formula over AND, OR and NOT that reads no input twice.

Let F be the function's multilinear polynomial. Two literals a and b enter F only through their AND
exactly if a*dF/da = b*dF/db. So one gradient, at a random point modulo a large prime, shows which
literals to merge, and gives the slope of each merged part as well. The function is read-once if
a single part is left. The chance of a false equality is below 2^-70 at the largest module.
"""

from __future__ import annotations

from collections.abc import Sequence
from secrets import randbelow
from typing import NamedTuple

from rocheck.boolean.circuits.circuit import FALSE, Builder, Circuit, Port, Signal, negate
from rocheck.boolean.circuits.diagram import Diagram, width
from rocheck.boolean.circuits.modules import ModuleTree
from rocheck.boolean.circuits.simplify import flattened
from rocheck.formula.gates import conjunction, negation
from rocheck.formula.tree import ONE, ZERO, Const, Formula, Var

_PRIME = 2**127 - 1


class Part(NamedTuple):
    """A read-once subformula: one variable in it, and its value and F's slope at the point."""

    signal: Signal
    variable: int
    value: int
    slope: int

    @property
    def key(self) -> int:
        return self.value * self.slope % _PRIME

    def negated(self) -> Part:
        value, slope = (1 - self.value) % _PRIME, -self.slope % _PRIME
        return Part(negate(self.signal), self.variable, value, slope)


def read_once_formula(tree: ModuleTree) -> Formula:
    """The formula of a function whose modules are all read-once."""
    build = Builder(tree.inputs)
    signals = dict(enumerate((FALSE, *build.inputs)))
    for node, module in tree.modules.items():
        if module.terms:
            terms = (signals[term >> 1] ^ (term & 1) for term in module.terms)
            signals[node] = negate(build.and_(terms), module.is_or)
        else:
            (whole,) = _merge(module.diagram, build, [signals[c] for c in module.children])
            signals[node] = negate(whole.signal, whole.slope != 1)
    return formula_of(build.finish([Port("", signals[tree.root >> 1] ^ (tree.root & 1))]))


def unmerged(diagram: Diagram) -> list[int]:
    """One variable from each largest read-once part: a single one if the function is read-once."""
    build = Builder(map(str, range(width(diagram))))
    return sorted(part.variable for part in _merge(diagram, build, build.inputs))


def formula_of(circuit: Circuit) -> Formula:
    """A tree of AND and OR gates as a formula, with operands in the order of the inputs."""
    gates, root = flattened(circuit, circuit.outputs[0].signal)
    made: dict[int, tuple[int, Formula]] = {}

    def operand(signal: Signal) -> tuple[int, Formula]:
        node = signal >> 1
        first, formula = made[node] if node in gates else (node, Var(circuit.inputs[node - 1]))
        return first, negation(formula) if signal & 1 else formula

    for node, gate in gates.items():
        operands = sorted(map(operand, gate.inputs), key=lambda pair: pair[0])
        made[node] = operands[0][0], conjunction(*(formula for _, formula in operands))
    return operand(root)[1] if root >> 1 else Const(ONE if root else ZERO)


def _merge(diagram: Diagram, build: Builder, signals: Sequence[Signal]) -> list[Part]:
    point = [2 + randbelow(_PRIME - 2) for _ in signals]
    slopes = _gradient(diagram, point)
    pending = [Part(signals[v], v, point[v], slope) for v, slope in enumerate(slopes) if slope]
    waiting: dict[int, Part] = {}
    while pending:
        part = pending.pop()
        for literal in (part, part.negated()):
            if (other := waiting.pop(literal.key, None)) is not None:
                del waiting[other.negated().key]
                value = literal.value * other.value % _PRIME
                slope = literal.slope * pow(other.value, -1, _PRIME) % _PRIME
                signal = build.and_([literal.signal, other.signal])
                pending.append(Part(signal, min(part.variable, other.variable), value, slope))
                break
        else:
            waiting |= {literal.key: literal for literal in (part, part.negated())}
    return [part for part in waiting.values() if not part.signal & 1]


def _gradient(diagram: Diagram, point: list[int]) -> list[int]:
    values = [0, 1]
    for variable, low, high in diagram[2:]:
        values.append((values[low] + point[variable] * (values[high] - values[low])) % _PRIME)
    slopes, reach = [0] * len(point), [0] * (len(diagram) - 1) + [1]
    for node in range(len(diagram) - 1, 1, -1):
        variable, low, high = diagram[node]
        here = reach[node] % _PRIME
        taken = here * point[variable]
        reach[high] += taken
        reach[low] += here - taken
        slopes[variable] += here * (values[high] - values[low])
    return [slope % _PRIME for slope in slopes]
