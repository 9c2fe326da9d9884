"""A model's rule as a fault tree."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import dataclass
from itertools import islice

from rocheck.base.errors import InputError
from rocheck.boolean.circuits.circuit import Builder, Circuit, Port, Signal, negate
from rocheck.boolean.circuits.cut_sets import minimal_cut_sets
from rocheck.boolean.circuits.diagram import Workspace, refusing
from rocheck.boolean.circuits.modules import decompose
from rocheck.boolean.circuits.probability import probability
from rocheck.formats.circuits.names import Namer
from rocheck.formats.circuits.open_psa import write_open_psa
from rocheck.formats.column_events import Step, excluded_pairs, signals_of, steps_of
from rocheck.formula.walk import fold, post_order
from rocheck.learn.data.columns import Test
from rocheck.learn.model import Model
from rocheck.learn.rule import Clause, rule_of


@dataclass(frozen=True)
class FaultTree:
    """AND and OR gates, free of noise, over tests and noise events of these probabilities."""

    top: Clause
    probabilities: dict[str, float]
    columns: list[dict[str, Test]]
    """The tests, by name, of each column."""


def fault_tree(model: Model) -> FaultTree:
    """The top event is that the rule holds. Each noisy input gets a basic event for its noise."""
    rule = rule_of(model.formula)
    if rule.clause is None or rule.has_mix:
        found = "is a constant" if rule.clause is None else "has a weighted mean (MIX)"
        raise InputError(f"only a rule of AND, OR and NOT makes a fault tree, and this one {found}")
    probabilities = {name: model.tests[name].share for name in model.formula.variables}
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

    columns = defaultdict[str, dict[str, Test]](dict)
    for name in model.formula.variables:
        columns[model.tests[name].column][name] = model.tests[name]
    return FaultTree(fold(rule.clause, visit), probabilities, list(columns.values()))


def open_psa_text(tree: FaultTree) -> str:
    """The tree over independent events. With none of them occurring, the rule does not hold."""
    steps, opposite = _steps(tree), _negated(tree)
    circuit = _event_circuit(tree, steps, opposite)
    # If the rule holds with no event occurring, turn the fewest events round so that it does not.
    (top,) = circuit.outputs
    remedies = minimal_cut_sets(circuit.cone(Port(top.name, negate(top.signal))))
    turned = set(next(remedies.cheapest_first(), ()))
    opposite ^= {name for name, event in zip(steps, circuit.inputs, strict=True) if event in turned}
    circuit = _event_circuit(tree, steps, opposite)
    chances = (1 - s.chance if name in opposite else s.chance for name, s in steps.items())
    return write_open_psa(circuit, dict(zip(circuit.inputs, chances, strict=True)))


def top_probability(tree: FaultTree) -> float:
    """The probability that any tool finds for the written tree, whose columns are independent."""
    steps, space = _steps(tree), Workspace()
    circuit = _event_circuit(tree, steps, opposite=set())
    (top,) = circuit.outputs
    with refusing(top.name):
        modules = decompose(circuit, top.signal, space)
        return probability(modules, [step.chance for step in steps.values()], space)[0]


def cut_sets(tree: FaultTree, most: int) -> tuple[int, list[list[tuple[str, bool]]]]:
    """The number of minimal cut sets that a row can meet, and the smallest of them.

    A set is a list of tests and noise events, each with whether it must hold.
    """
    build, negated = Builder(tree.probabilities), _negated(tree)
    met = dict(zip(tree.probabilities, build.inputs, strict=True))
    contradictions = [
        build.and_(met[name] for name, _ in pair)
        for tests in tree.columns
        for pair in excluded_pairs(tests)
        if all(holds != (name in negated) for name, holds in pair)
    ]
    holds = {name: negate(signal, name in negated) for name, signal in met.items()}
    possible = build.and_([_rule(tree, build, holds), *map(negate, contradictions)])
    found = minimal_cut_sets(build.finish([Port("top", possible)]))
    smallest = islice(found.cheapest_first(), most)
    return found.count, [[(name, name not in negated) for name in names] for names in smallest]


def _steps(tree: FaultTree) -> dict[str, Step]:
    steps = {name: Step(chance) for name, chance in tree.probabilities.items()}
    for tests in tree.columns:
        for name, step in steps_of(tests).items():
            del steps[name]  # so that it comes after the tests that it refers to
            steps[name] = step
    return steps


def _negated(tree: FaultTree) -> set[str]:
    return {clause.name for clause in post_order(tree.top) if clause.kind == "not"}


def _event_circuit(tree: FaultTree, steps: Mapping[str, Step], opposite: Set[str]) -> Circuit:
    """The event of a test in `opposite` is that the test fails."""
    namer = Namer([])

    def event_name(name: str) -> str:
        outcome = f"NOT {name}" if name in opposite else name
        return namer.fresh(f"{outcome} (conditional)" if steps[name].given else outcome)

    build = Builder(map(event_name, steps))
    events = dict(zip(steps, build.inputs, strict=True))
    holds = signals_of(steps, build, lambda name: negate(events[name], name in opposite))
    return build.finish([Port(namer.fresh("top"), _rule(tree, build, holds))])


def _rule(tree: FaultTree, build: Builder, holds: Mapping[str, Signal]) -> Signal:
    def visit(clause: Clause, inputs: list[Signal]) -> Signal:
        if not inputs:
            return negate(holds[clause.name], clause.kind == "not")
        return build.and_(inputs) if clause.kind == "and" else build.or_(inputs)

    return fold(tree.top, visit)
