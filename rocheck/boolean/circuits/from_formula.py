"""A Boolean expression as a circuit."""

from __future__ import annotations

from rocheck.base.errors import InputError
from rocheck.boolean.circuits.circuit import FALSE, TRUE, Builder, Circuit, Port, Signal, negate
from rocheck.formula.gates import is_boolean, is_negation
from rocheck.formula.tree import Const, Formula, Lin, Mul, Var
from rocheck.formula.walk import fold


def circuit_of(formula: Formula, output: str = "f") -> Circuit:
    """The circuit of a formula over AND, OR and NOT, which may repeat variables."""
    if not is_boolean(formula):
        raise InputError("this formula is not Boolean; `rocheck check` takes real-valued ones")
    build = Builder(formula.variables)
    inputs = dict(zip(build.names, build.inputs, strict=True))

    def visit(node: Formula, signals: list[Signal]) -> Signal:
        match node:
            case Var(name):
                return inputs[name]
            case Const(value):
                return TRUE if value else FALSE
            case Mul():
                return build.and_(signals)
            case Lin():
                return negate(signals[0], is_negation(node))

    return build.finish([Port(output, fold(formula, visit))])
