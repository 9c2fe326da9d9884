"""Recomputing a claim on a stored case. Every counterexample passes here before it is shown."""

from __future__ import annotations

import json
import shlex
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import get_args

from flint import ctx

from rocheck.base.errors import InputError
from rocheck.formula.tree import Formula, Lin, Var
from rocheck.kernel.sorts import REAL, VARIABLE
from rocheck.kernel.terms import EQUAL, POINT, Apply, Name, Number
from rocheck.language.claims import Claim
from rocheck.language.printing import show, spell
from rocheck.search.blame import blame
from rocheck.search.carriers import carrier
from rocheck.search.counterexample import Counterexample
from rocheck.search.limits import REPLAY, REPLAY_BALL_BITS
from rocheck.search.numbers import fraction, real_text
from rocheck.search.question import Case, Question, other_side, pose
from rocheck.search.registry import MISFITS, Carrier, Json, find_carrier
from rocheck.search.stops import CannotTell, OutOfWork, Undefined
from rocheck.search.target import Law, Target, coin
from rocheck.search.wording import value_text
from rocheck.search.world import Budget, Precision, Value, World

_ANY_FORMULA = Lin(Fraction(0), (Fraction(1),), (Var("x1"),))


@dataclass(frozen=True)
class Replay:
    refutes: bool | None
    """None where brute force cannot tell."""
    case: Counterexample
    """With its reason worked out anew, which also says why it refutes nothing if so."""


def replay(claim: Claim, stored: Counterexample) -> Replay:
    """Evaluate a claim on one case. InputError if it is no case that the claim speaks of."""
    question = pose(claim)
    for precision in get_args(Precision):
        with suppress(CannotTell, OutOfWork), ctx.workprec(REPLAY_BALL_BITS[precision]):
            case = load(question, stored, Budget(REPLAY), precision)
            verdict = refutes(question, case)
            reason, sides = _why(question, case) if verdict else (_why_not(question, case), {})
            return Replay(verdict, replace(store(question, case), reason=reason, comparison=sides))
    reason = "brute force cannot tell whether the claim holds here"
    return Replay(None, replace(stored, reason=reason, comparison={}))


def replay_command(claim: str, stored: Counterexample, *options: str) -> str:
    """The command line that recomputes a counterexample to a claim, given by its id or text."""
    data = stored.to_json()
    case = {key: data[key] for key in data if data[key] and key not in ("reason", "comparison")}
    return shlex.join(["rocheck", "replay", claim, json.dumps(case, ensure_ascii=False), *options])


def refutes(question: Question, case: Case) -> bool:
    try:
        return case.first_unmet(question.guards) is None and not case.holds(question.conclusion)
    except Undefined:
        return True


def store(question: Question, case: Case) -> Counterexample:
    """A case that has been evaluated, as plain data."""
    world = case.world
    data: dict[Name, Json] = {
        name: show(other_side(case.solved[name], name))
        if name in case.solved
        else carrier(name.sort).encode(world, case.values[name])
        for name in question.names
    }
    x = data.pop(POINT, {})
    stored = Counterexample(
        bindings={name.name: one for name, one in data.items() if name.sort is VARIABLE},
        x=x,
        values={name.name: one for name, one in data.items() if name.sort is not VARIABLE},
        sizes=dict(world.sizes),
    )
    if not world.has_target:
        return stored
    target = world.target
    p = {name: fraction(mean) for name, mean in zip(target.names, target.p, strict=True)}
    laws = target.laws if target.width > 1 else {}
    return replace(stored, formula=target.formula, p=p, distributions=laws)


def load(
    question: Question, stored: Counterexample, budget: Budget, precision: Precision = "exact"
) -> Case:
    """The case that the data describes. InputError if it is none that the claim speaks of."""
    for name, size in stored.sizes.items():
        most = (find_carrier(name) or Carrier).largest
        if not isinstance(size, int) or not 1 <= size <= most:
            raise InputError(f"the size of {name} must be from 1 to {most:,}")
    formula = stored.formula or _ANY_FORMULA
    laws = _laws(question.claim, formula, stored)
    world = World(budget, lambda: Target(formula, laws), stored.sizes)
    world.real_variables, world.precision = question.claim.real_variables, precision
    if stored.formula:
        world = world.with_target(Target(formula, laws))
    solved = _solved(question, stored)
    chosen = {name: _value(name, stored, world) for name in question.names if name not in solved}
    return Case(world, chosen, solved=solved)


def _solved(question: Question, stored: Counterexample) -> dict[Name, Apply]:
    """The names that are stored as the other side of their equation, each after those it needs."""
    waiting = {
        name: term
        for term in (guard.term for guard in question.guards)
        if isinstance(term, Apply) and term.symbol is EQUAL
        for name in term.arguments
        if isinstance(name, Name) and name.sort is REAL
        if not isinstance(other_side(term, name), Number)
        and stored.values.get(name.name) == show(other_side(term, name))
    }
    solved: dict[Name, Apply] = {}
    while ready := [
        a for a, term in waiting.items() if other_side(term, a).free.isdisjoint(waiting)
    ]:
        solved |= {name: waiting.pop(name) for name in ready}
    return solved


def _laws(claim: Claim, formula: Formula, stored: Counterexample) -> dict[str, Law]:
    if not formula.variables:
        raise InputError("the formula is constant, and claims speak of formulas in normal form")
    if unknown := sorted({*stored.p, *stored.distributions}.difference(formula.variables)):
        raise InputError(f"the formula has no variable {unknown[0]}")
    laws = {}
    for name in formula.variables:
        law = stored.distributions.get(name) if claim.real_variables else None
        laws[name] = law = law or coin(stored.p.get(name, Fraction(1, 2)))
        in_range = all(0 <= value <= 1 and chance > 0 for value, chance in law.items())
        if not in_range or sum(law.values()) != 1 or not 0 < sum(v * law[v] for v in law) < 1:
            raise InputError(f"{name} needs a distribution whose mean is strictly between 0 and 1")
    return laws


def _value(name: Name, stored: Counterexample, world: World) -> Value:
    named: dict[str, Json] = {**stored.values, **stored.bindings}
    data = stored.x or None if name is POINT else named.get(name.name)
    label = "the assignment x" if name is POINT else name.name
    if data is None:
        raise InputError(f"the case gives no value for {label}")
    try:
        return carrier(name.sort).decode(world, data)
    except MISFITS:
        raise InputError(f"the value of {label} is no {name.sort} of this case") from None


def _why_not(question: Question, case: Case) -> str:
    if (unmet := case.first_unmet(question.guards)) is None:
        return "the claim holds here"
    return f"a hypothesis does not hold here: {show(question.guards[unmet].term)}"


def _why(question: Question, case: Case) -> tuple[str, dict[str, str]]:
    try:
        case.first_unmet(question.guards)
        case.holds(question.conclusion)
    except Undefined as stop:
        return stop.cause + (f": {show(stop.term)}" if stop.term else ""), {}
    culprit = blame(case, question.conclusion, True)
    shown = [name for name in culprit.bound if name in culprit.term.free]
    where = ", ".join(
        f"{spell(name)} = {value_text(carrier(name.sort).encode(case.world, culprit.bound[name]))}"
        for name in shown
    )
    reason = f"{show(culprit.term)} is {str(not culprit.wanted).lower()}"
    reason += f" at {where}" if where else ""
    if others := [spell(name) for name in shown if name in culprit.examples]:
        reason += f", and no other {' or '.join(others)} will do"
    if not culprit.sides or not isinstance(culprit.term, Apply):
        return reason, {}
    left, right = (real_text(culprit.value(case, side)) for side in culprit.sides)
    return reason, {"left": left, "relation": culprit.term.symbol.name, "right": right}
