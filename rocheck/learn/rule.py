"""A formula as people read it: AND, OR and NOT, with a rate wherever there is noise.

Every read-once real formula has this form. An input of an AND is needed at its rate, and waived
otherwise; an input of an OR suffices at its rate, and fails otherwise; a MIX is a weighted mean.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, reduce
from math import prod
from operator import add, mul
from typing import Literal

import numpy as np

from rocheck.formula.gates import conjunction, is_identity, negation
from rocheck.formula.tree import ONE, ZERO, Const, Formula, Lin, Mul, Var
from rocheck.formula.walk import fold, input_places, post_order
from rocheck.learn.data.columns import Floats

_DIGITS = 6
_ROUNDING = 1e-12

Kind = Literal["test", "not", "and", "or", "mix"]
_OPPOSITES: dict[Kind, Kind] = {
    "test": "not",
    "not": "test",
    "and": "or",
    "or": "and",
    "mix": "mix",
}


@dataclass(frozen=True, eq=False)
class Clause:
    """A test, perhaps negated, or a gate. `rate` is its rate as an input of the gate above."""

    kind: Kind
    inputs: tuple[Clause, ...] = ()
    name: str = ""
    rate: float = 1.0


@dataclass(frozen=True)
class Rule:
    """The probability is `low` where the clause is false, and `high` where it is true."""

    clause: Clause | None
    low: float
    high: float

    @cached_property
    def clauses(self) -> list[Clause]:
        """Every clause, with each gate after its inputs."""
        return post_order(self.clause) if self.clause else []

    @property
    def rates(self) -> list[float]:
        """The rate of each of `clauses`, then `low` and `high`."""
        return [*(clause.rate for clause in self.clauses), self.low, self.high]

    @property
    def has_mix(self) -> bool:
        return any(clause.kind == "mix" for clause in self.clauses)

    @property
    def is_plain(self) -> bool:
        """Whether the clause is made of exact ANDs and ORs."""
        return all(clause.rate == 1 for clause in self.clauses)

    def with_rates(self, rates: Sequence[float]) -> Rule:
        given = iter(rates)

        def visit(clause: Clause, inputs: list[Clause]) -> Clause:
            return replace(clause, inputs=tuple(inputs), rate=next(given))

        return Rule(fold(self.clause, visit) if self.clause else None, *given)


@dataclass(frozen=True)
class _Form:
    """A subformula with `low <= high`. The clause's negation is built beside it."""

    low: float
    high: float
    clause: Clause | None = None
    opposite: Clause | None = None


def rule_of(formula: Formula) -> Rule:
    """The rule that has the same value as the formula everywhere.

    >>> from rocheck import parse
    >>> rule = rule_of(parse("1 - 0.9*(1 - 0.5*a)*(1 - b)"))
    >>> rule.clause.kind, [round(rate, 3) for rate in rule.rates]
    ('or', [0.5, 1.0, 1.0, 0.1, 1.0])
    """
    form = fold(formula, _form)
    return Rule(form.clause, form.low, form.high)


def formula_of(rule: Rule) -> Formula:
    """The formula of a rule, with its rates rounded to six digits."""
    low, high = _decimal(rule.low), _decimal(rule.high)
    if rule.clause is None:
        return Const(low)
    return _between(low, high, fold(rule.clause, _formula))


def opposite(clause: Clause) -> Clause:
    """The clause whose value is 1 less this one's, by De Morgan's law."""
    return fold(clause, lambda c, inputs: replace(c, kind=_OPPOSITES[c.kind], inputs=tuple(inputs)))


def values_of(rule: Rule, inputs: Mapping[str, Floats]) -> list[Floats]:
    """The value of each of the rule's clauses on each row."""
    values: list[Floats] = []
    for clause, below in zip(rule.clauses, input_places(rule.clauses), strict=True):
        if not below:
            values.append(inputs[clause.name] if clause.kind == "test" else 1 - inputs[clause.name])
            continue
        terms = [_term(clause, c, values[at]) for c, at in zip(clause.inputs, below, strict=True)]
        value = reduce(add if clause.kind == "mix" else mul, terms)
        values.append(1 - value if clause.kind == "or" else value)
    return values


def slopes_of(rule: Rule, values: Sequence[Floats]) -> list[Floats]:
    """The slope of the probability in each clause's value, per unit of that clause's rate."""
    clauses, places = rule.clauses, input_places(rule.clauses)
    slopes = [np.full_like(value, rule.high - rule.low) for value in values]
    for at in reversed(range(len(clauses))):
        gate, slope = clauses[at], slopes[at] * clauses[at].rate
        terms = [_term(gate, clauses[child], values[child]) for child in places[at]]
        for child, others in zip(places[at], _products_of_others(terms), strict=True):
            slopes[child] = slope if gate.kind == "mix" else slope * others
    return slopes


def _term(gate: Clause, child: Clause, value: Floats) -> Floats:
    """What an input adds to a MIX, or its factor in an AND or in the negation of an OR."""
    if gate.kind == "mix":
        return child.rate * value
    return 1 - child.rate * (1 - value if gate.kind == "and" else value)


def _products_of_others(factors: list[Floats]) -> list[Floats]:
    """For each factor, the product of the rest. Division would fail on the many zeros."""
    if not factors:
        return []
    before = [np.ones_like(factors[0])]
    for factor in factors[:-1]:
        before.append(before[-1] * factor)
    after = factors[-1]
    for at in reversed(range(len(factors) - 1)):
        before[at], after = before[at] * after, after * factors[at]
    return before


def _form(node: Formula, inputs: list[_Form]) -> _Form:
    match node:
        case Var(name):
            return _Form(0, 1, Clause("test", name=name), Clause("not", name=name))
        case Const(value):
            return _Form(float(value), float(value))
        case Mul():
            high = prod(form.high for form in inputs)
            needs = [(form, 1 - form.low / form.high) for form in inputs if high]
            both = _gate("and", ((form.clause, rate) for form, rate in needs))
            either = _gate("or", ((form.opposite, rate) for form, rate in needs))
            if both is None or either is None:
                return _Form(high, high)
            if both.rate < 1:  # one input, beside constants
                return _Form(high * (1 - both.rate), high, _at(both, 1), _at(either, 1))
            return _Form(0, high, both, either)
        case Lin(bias, weights):
            terms = [_scaled(*term) for term in zip(inputs, map(float, weights), strict=True)]
            low = _snapped(float(bias) + sum(term.low for term in terms))
            high = _snapped(float(bias) + sum(term.high for term in terms))
            span = sum(term.high - term.low for term in terms)
            shares = [(term, (term.high - term.low) / span) for term in terms if span]
            mix = _gate("mix", ((term.clause, share) for term, share in shares))
            return _Form(low, high, mix, _gate("mix", ((t.opposite, s) for t, s in shares)))


def _scaled(form: _Form, weight: float) -> _Form:
    if weight < 0:
        return _Form(weight * form.high, weight * form.low, form.opposite, form.clause)
    return replace(form, low=weight * form.low, high=weight * form.high)


def _gate(
    kind: Literal["and", "or", "mix"], parts: Iterable[tuple[Clause | None, float]]
) -> Clause | None:
    """A gate that takes in the inputs of gates like it, where no noise lies between them."""
    present = [_at(clause, _snapped(rate)) for clause, rate in parts if clause and rate > 0]
    if len(present) < 2:
        return present[0] if present else None
    inputs: list[Clause] = []
    for clause in present:
        if clause.kind == kind and (kind == "mix" or clause.rate == 1):
            inputs += (_at(child, child.rate * clause.rate) for child in clause.inputs)
        else:
            inputs.append(clause)
    return Clause(kind, tuple(inputs))


def _at(clause: Clause, rate: float) -> Clause:
    return replace(clause, rate=rate)


def _snapped(rate: float) -> float:
    return 0.0 if rate < _ROUNDING else 1.0 if rate > 1 - _ROUNDING else rate


def _formula(clause: Clause, inputs: list[Formula]) -> Formula:
    rates = [_decimal(child.rate) for child in clause.inputs]
    pairs = list(zip(rates, inputs, strict=True))
    match clause.kind:
        case "test":
            return Var(clause.name)
        case "not":
            return negation(Var(clause.name))
        case "and":
            return conjunction(*(_between(1 - rate, ONE, child) for rate, child in pairs))
        case "or":
            return negation(conjunction(*(_between(ONE, 1 - rate, child) for rate, child in pairs)))
        case "mix":
            return Lin(ZERO, tuple(rate / sum(rates) for rate in rates), tuple(inputs))


def _between(when_false: Fraction, when_true: Fraction, formula: Formula) -> Formula:
    slope = when_true - when_false
    if isinstance(formula, Lin):
        bias, weights = when_false + slope * formula.bias, (slope * w for w in formula.weights)
        scaled = Lin(bias, tuple(weights), formula.inputs)
    else:
        scaled = Lin(when_false, (slope,), (formula,))
    return scaled.inputs[0] if is_identity(scaled) else scaled


def _decimal(rate: float) -> Fraction:
    """Six digits of the distance from 0 or 1, whichever is nearer."""
    near = Fraction(f"{min(rate, 1 - rate):.{_DIGITS}g}")
    return near if rate < 0.5 else 1 - near
