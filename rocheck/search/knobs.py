"""The single values of a case that can be turned: names, table entries, chances, parameters."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from rocheck.formula.tree import Formula, Lin, node_flaw, with_inputs
from rocheck.kernel.sorts import REAL, Sort
from rocheck.kernel.terms import Name
from rocheck.search.functions import Arguments, Table
from rocheck.search.numbers import Real, fraction, rational
from rocheck.search.question import Case
from rocheck.search.target import Target, coin
from rocheck.search.world import Value


@dataclass(frozen=True)
class Knob:
    sort: Sort
    value: Value
    turn: Callable[[Value], Case | None]
    """The case with another value here, or None where that value is not allowed."""


def name_knob(case: Case, name: Name) -> Knob:
    return Knob(name.sort, case.chosen[name], lambda value: case.with_value(name, value))


def entry_knob(case: Case, name: Name, table: Table, key: Arguments) -> Knob:
    return Knob(
        table.sort.result, table(*key), lambda new: case.with_value(name, table.changed({key: new}))
    )


def scale_knob(case: Case, name: Name, table: Table) -> Knob:
    """A factor on all the entries that were looked up, as makes weights add up to 1."""
    entries = dict(table.seen)

    def turn(factor: Real) -> Case:
        return case.with_value(name, table.changed({k: v * factor for k, v in entries.items()}))

    return Knob(REAL, 1, turn)


def loose_coins(target: Target, fixed: frozenset[str]) -> list[int]:
    """The Boolean variables whose chance no trial has spelt out."""
    names = target.names if target.width == 1 else ()
    return [variable for variable, name in enumerate(names) if f"p({name})" not in fixed]


def chance_knob(case: Case, variable: int) -> Knob:
    target = case.world.target

    def turn(p: Real) -> Case | None:
        if not 0 < p < 1:
            return None
        laws = {**target.laws, target.names[variable]: coin(fraction(p))}
        return case.with_target(Target(target.formula, laws))

    return Knob(REAL, target.p[variable], turn)


def parameter_knob(case: Case, gate: int, place: int) -> Knob:
    """A LIN gate's bias at place 0, and after it each weight."""
    old = parameters(case.world.target, gate)

    def turn(value: Real) -> Case | None:
        return with_gate(case, gate, (*old[:place], fraction(value), *old[place + 1 :]))

    return Knob(REAL, rational(old[place]), turn)


def lin_gates(target: Target) -> list[int]:
    return [node for node, is_lin in enumerate(target.is_lin) if is_lin]


def parameters(target: Target, gate: int) -> tuple[Fraction, ...]:
    node = target.nodes[gate]
    assert isinstance(node, Lin)
    return (node.bias, *node.weights)


def with_gate(case: Case, gate: int, numbers: tuple[Fraction, ...]) -> Case | None:
    """The case with this bias and these weights at a LIN gate, if normal form allows them."""
    target = case.world.target
    case.world.spend(40)
    formula: Formula = Lin(numbers[0], numbers[1:], target.nodes[gate].inputs)
    if not all(numbers[1:]) or node_flaw(formula):
        return None
    while gate != target.root:
        above = target.parents[gate]
        inputs = [formula if one == gate else target.nodes[one] for one in target.inputs[above]]
        formula, gate = with_inputs(target.nodes[above], inputs), above
    return case.with_target(Target(formula, target.laws))
