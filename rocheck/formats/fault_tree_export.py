"""A model's rule as a fault tree."""

from __future__ import annotations

from dataclasses import dataclass

from rocheck.base.errors import InputError
from rocheck.boolean.circuit import Builder, Port, Signal, negate
from rocheck.formats.circuits.names import Namer
from rocheck.formats.circuits.open_psa import write_open_psa
from rocheck.formula.walk import fold
from rocheck.learn.model import Model
from rocheck.learn.rule import Clause, rule_of


@dataclass(frozen=True)
class FaultTree:
    """AND and OR gates, free of noise, over basic events that have these probabilities."""

    top: Clause
    probabilities: dict[str, float]


def fault_tree(model: Model) -> FaultTree:
    """The top event is that the rule holds. Each noisy input gets a basic event for its noise."""
    rule = rule_of(model.formula)
    if rule.clause is None or rule.has_mix:
        found = "is a constant" if rule.clause is None else "has a weighted mean (MIX)"
        raise InputError(f"only a rule of AND, OR and NOT makes a fault tree, and this one {found}")
    probabilities = {name: test.fill for name, test in model.tests.items()}
    namer = Namer(probabilities)

    def exact(gate: str, clause: Clause, rate: float) -> Clause:
        if rate == 1:
            return clause
        wish = "waived" if gate == "and" else "effective"
        name = namer.fresh(f"{wish}-{len(probabilities) - len(model.tests) + 1}")
        probabilities[name] = 1 - rate if gate == "and" else rate
        return Clause("or" if gate == "and" else "and", (clause, Clause("test", name=name)))

    def visit(clause: Clause, inputs: list[Clause]) -> Clause:
        pairs = zip(inputs, clause.inputs, strict=True)
        parts = tuple(exact(clause.kind, new, old.rate) for new, old in pairs)
        return Clause(clause.kind, parts, clause.name)

    return FaultTree(fold(rule.clause, visit), probabilities)


def open_psa_text(tree: FaultTree) -> str:
    build = Builder(tree.probabilities)
    events = dict(zip(tree.probabilities, build.inputs, strict=True))

    def visit(clause: Clause, inputs: list[Signal]) -> Signal:
        if not inputs:
            return negate(events[clause.name], clause.kind == "not")
        return build.and_(inputs) if clause.kind == "and" else build.or_(inputs)

    top = Port(Namer(events).fresh("top"), fold(tree.top, visit))
    return write_open_psa(build.finish([top]), tree.probabilities)
