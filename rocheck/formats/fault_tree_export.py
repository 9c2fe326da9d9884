"""A model's rule as a fault tree."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice

from rocheck.base.errors import InputError
from rocheck.boolean.circuits.circuit import Builder, Circuit, Port, Signal, negate
from rocheck.boolean.circuits.cut_sets import minimal_cut_sets
from rocheck.formats.circuits.names import Namer
from rocheck.formats.circuits.open_psa import write_open_psa
from rocheck.formula.walk import fold, post_order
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
    probabilities = {name: model.tests[name].fill for name in model.formula.variables}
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
    return write_open_psa(_circuit(tree, coherent=False), tree.probabilities)


def cut_sets(tree: FaultTree, most: int) -> tuple[int, list[list[tuple[str, bool]]]]:
    """The number of minimal cut sets, and the smallest, as events with whether each must hold."""
    negated = {clause.name for clause in post_order(tree.top) if clause.kind == "not"}
    found = minimal_cut_sets(_circuit(tree, coherent=True))
    smallest = islice(found.cheapest_first(), most)
    return found.count, [[(name, name not in negated) for name in names] for names in smallest]


def _circuit(tree: FaultTree, *, coherent: bool) -> Circuit:
    """In the coherent form, a negated test is itself the basic event."""
    build = Builder(tree.probabilities)
    events = dict(zip(tree.probabilities, build.inputs, strict=True))

    def visit(clause: Clause, inputs: list[Signal]) -> Signal:
        if not inputs:
            return negate(events[clause.name], clause.kind == "not" and not coherent)
        return build.and_(inputs) if clause.kind == "and" else build.or_(inputs)

    return build.finish([Port(Namer(events).fresh("top"), fold(tree.top, visit))])
