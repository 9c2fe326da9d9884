"""Making a counterexample small: few variables, small sorts and plain fractions."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial

from rocheck.base.errors import InputError
from rocheck.formula.normal import normal_form
from rocheck.formula.tree import Const, Var, substitute
from rocheck.search.carriers import carrier
from rocheck.search.counterexample import Counterexample
from rocheck.search.knobs import (
    Knob,
    chance_knob,
    lin_gates,
    loose_coins,
    name_knob,
    parameter_knob,
    parameters,
    with_gate,
)
from rocheck.search.limits import SHRINKING
from rocheck.search.question import Case, Question
from rocheck.search.replay import load, refutes, store
from rocheck.search.stops import CannotTell, OutOfWork
from rocheck.search.target import Target
from rocheck.search.world import Budget, Precision

Move = Callable[[Case], Iterator[Case | None]]
"""Simpler cases, of which some may still refute the claim."""
_PASSES = 3
_CASE_COST = 150


def shrink(
    question: Question, found: Counterexample, kept: frozenset[str], precision: Precision
) -> Counterexample:
    """A simpler case that refutes the claim too. `kept` names what a spec has spelt out."""
    budget = Budget(SHRINKING)
    with suppress(OutOfWork, CannotTell):
        case = load(question, found, budget, precision)
        if not refutes(question, case):
            return found
        for _ in range(_PASSES):
            before = found
            for move in _moves(question, lambda: case, kept):
                while better := _first_refuting(question, move(case)):
                    budget.spend(_CASE_COST)
                    found = store(question, better)
                    refutes(question, case := load(question, found, budget, precision))
            if found == before:
                break
    return found if "f" in kept else _renumbered(question, found)


def _first_refuting(question: Question, cases: Iterator[Case | None]) -> Case | None:
    for case in filter(None, cases):
        case.world.spend(_CASE_COST)
        with suppress(CannotTell):
            if refutes(question, case):
                return case
    return None


def _moves(question: Question, current: Callable[[], Case], kept: frozenset[str]) -> Iterator[Move]:
    yield partial(_smaller_sorts, question)
    if current().world.has_target:
        if "f" not in kept:
            yield partial(_fewer_variables, question)
        target = current().world.target
        gates = [] if "f" in kept else lin_gates(target)
        yield from (partial(_plain_gates, gate) for gate in gates)
        for gate in gates:
            for place in range(len(parameters(target, gate))):
                yield _turning(partial(parameter_knob, gate=gate, place=place))
        for variable in loose_coins(target, kept):
            yield _turning(partial(chance_knob, variable=variable))
    yield from (_turning(partial(name_knob, name=n)) for n in question.names if n.name not in kept)


def _turning(knob_of: Callable[[Case], Knob]) -> Move:
    def move(case: Case) -> Iterator[Case | None]:
        knob = knob_of(case)
        return map(knob.turn, carrier(knob.sort).simpler(case.world, knob.value))

    return move


def _loaded(question: Question, stored: Counterexample, case: Case) -> Case | None:
    try:
        return load(question, stored, case.world.budget, case.world.precision)
    except InputError:
        return None


def _smaller_sorts(question: Question, case: Case) -> Iterator[Case | None]:
    stored = store(question, case)
    for name, size in stored.sizes.items():
        yield _loaded(question, replace(stored, sizes={**stored.sizes, name: size - 1}), case)


def _fewer_variables(question: Question, case: Case) -> Iterator[Case | None]:
    stored, formula = store(question, case), case.world.target.formula
    for name in reversed(formula.variables):
        if name not in stored.bindings.values():
            for value in (Fraction(1), Fraction(0), stored.p[name]):
                case.world.spend(100 * len(formula.variables))
                smaller = normal_form(substitute(formula, {name: Const(value)}))
                left = {one: case.world.target.laws[one] for one in smaller.variables}
                p = {one: stored.p[one] for one in left}
                other = replace(stored, formula=smaller, p=p, distributions=left)
                yield _loaded(question, other, case)


def _plain_gates(gate: int, case: Case) -> Iterator[Case | None]:
    def length(numbers: tuple[Fraction, ...]) -> int:
        return sum(abs(number.numerator) + number.denominator for number in numbers)

    old = parameters(case.world.target, gate)
    count = len(old) - 1
    for span in (Fraction(1), Fraction(1, 2)):
        for weights in ([span / count] * count, [span / count * (w / abs(w)) for w in old[1:]]):
            low = -sum((weight for weight in weights if weight < 0), Fraction(0))
            for numbers in ((low, *weights), (low + 1 - span, *weights)):
                if length(numbers) < length(old):
                    yield with_gate(case, gate, numbers)


def _numbered(count: int) -> tuple[str, ...]:
    return tuple(f"x{place}" for place in range(1, count + 1))


def _renumbered(question: Question, found: Counterexample) -> Counterexample:
    """The same with its variables called x1 to xn."""
    if found.formula is None or found.formula.variables == _numbered(len(found.p)):
        return found
    case = load(question, found, Budget(SHRINKING))
    target = case.world.target
    names = dict(zip(target.names, _numbered(len(target.names)), strict=True))
    formula = substitute(target.formula, {old: Var(new) for old, new in names.items()})
    renamed = case.with_target(Target(formula, {names[old]: target.laws[old] for old in names}))
    with suppress(OutOfWork, CannotTell):
        if refutes(question, renamed):
            return store(question, renamed)
    return found
