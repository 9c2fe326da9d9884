"""How well the rows pin down a rule's rates, from sums that add over chunks and files."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from rocheck.formula.walk import input_places
from rocheck.learn.data.examples import Examples, Floats
from rocheck.learn.model import Model
from rocheck.learn.rule import Clause, Rule, rule_of

Interval = tuple[float, float]

_BLOCK_ROWS = 16_384
_Z = 1.96  # for 95% intervals
_TINY = 1e-12


@dataclass(frozen=True, eq=False)
class Evidence:
    """The log-likelihood's gradient and Fisher information, in the order of `Rule.rates`.

    `sides` is the weight of rows on which the clause is false, and true. `exceptions` is the
    weight of positive rows that were given the probability 0, and of negative rows given 1.
    """

    gradient: Floats
    information: Floats
    sides: Floats
    exceptions: Floats

    def __add__(self, other: Evidence) -> Evidence:
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Evidence(*(mine + theirs for mine, theirs in pairs))

    def __mul__(self, scale: float) -> Evidence:
        return Evidence(*(part * scale for part in vars(self).values()))


def gather_evidence(model: Model, examples: Examples) -> Evidence:
    """What these rows say about the rates of the model's rule."""
    rule, used = rule_of(model.formula), examples.only(model.columns)
    blocks = (used.take(slice(at, at + _BLOCK_ROWS)) for at in range(0, len(used), _BLOCK_ROWS))
    parts = (_evidence(rule, model.inputs(block.columns), block) for block in blocks)
    return sum(parts, start=next(parts))


def intervals(rule: Rule, evidence: Evidence) -> list[Interval]:
    """A 95% Wilson interval for each of `rule.rates`, taking the rule's shape as given."""
    variances = np.diag(_covariance(rule, evidence))
    sides = [0.0] * len(rule.clauses) + list(evidence.sides)
    if rule.clause is None:
        return [_wilson(rule.low, sum(sides))] * 2
    return [
        _wilson(rate, rate * (1 - rate) / variance if variance > 0 else rows)
        if rate < 1 or rows
        else (rate, rate)
        for rate, variance, rows in zip(rule.rates, variances, sides, strict=True)
    ]


def updated(rule: Rule, evidence: Evidence) -> Rule:
    """One step of Fisher scoring. From a large sample's fit, it lands on the fit to all rows."""
    old = np.array(rule.rates)
    rates = (old + _covariance(rule, evidence) @ evidence.gradient).clip(old / 4, (3 + old) / 4)
    surprises = evidence.exceptions / evidence.sides.clip(_TINY)
    rates[-2:] += surprises[0], -surprises[1]
    return rule.with_rates(rates.clip(0, 1).tolist())


def _evidence(rule: Rule, inputs: Mapping[str, Floats], block: Examples) -> Evidence:
    clauses, weights = rule.clauses, block.weights
    places = input_places(clauses)
    values: list[Floats] = []
    for clause, below in zip(clauses, places, strict=True):
        values.append(_value(clause, [values[at] for at in below], inputs))
    holds = values[-1] if values else np.zeros(len(block))
    probabilities = rule.low + (rule.high - rule.low) * holds

    # The slope of the probability in each clause's value, and so in each rate, from the root down.
    slopes = {len(clauses) - 1: np.full(len(block), rule.high - rule.low)}
    derivatives = np.zeros((len(clauses) + 2, len(block)))
    derivatives[-2:] = 1 - holds, holds
    for at in reversed(range(len(clauses))):
        gate, slope = clauses[at], slopes.pop(at)
        factors = [_factor(gate, clauses[child].rate, values[child]) for child in places[at]]
        for child, others in zip(places[at], _products_of_others(factors), strict=True):
            reach = slope if gate.kind == "mix" else slope * others
            slopes[child] = reach * clauses[child].rate
            derivatives[child] = reach * (values[child] - (gate.kind == "and"))

    spread = probabilities * (1 - probabilities)
    certain = spread < _TINY
    precision = np.where(certain, 0, weights / spread.clip(_TINY))
    errors = block.labels - probabilities
    free = _free(rule)
    information = np.zeros((len(free), len(free)))
    information[np.ix_(free, free)] = (derivatives[free] * precision) @ derivatives[free].T
    return Evidence(
        derivatives @ (precision * errors),
        information,
        derivatives[-2:] @ weights,
        np.array([weights[certain & (sign * errors > 0.5)].sum() for sign in (1, -1)]),
    )


def _value(clause: Clause, below: list[Floats], inputs: Mapping[str, Floats]) -> Floats:
    if not clause.inputs:
        return inputs[clause.name] if clause.kind == "test" else 1 - inputs[clause.name]
    pairs = zip(clause.inputs, below, strict=True)
    factors = [_factor(clause, child.rate, value) for child, value in pairs]
    value: Floats = np.sum(factors, axis=0) if clause.kind == "mix" else np.prod(factors, axis=0)
    return 1 - value if clause.kind == "or" else value


def _factor(gate: Clause, rate: float, value: Floats) -> Floats:
    if gate.kind == "mix":
        return rate * value
    return 1 - rate * (1 - value if gate.kind == "and" else value)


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


def _free(rule: Rule) -> list[bool]:
    return [0 < rate < 1 for rate in rule.rates]


def _covariance(rule: Rule, evidence: Evidence) -> Floats:
    """The inverse information along the free rates, with each MIX's shares adding up to 1."""
    directions = np.diag(np.array(_free(rule), np.float64))
    for clause, below in zip(rule.clauses, input_places(rule.clauses), strict=True):
        if clause.kind == "mix":
            directions[below[-1], below] -= 1
    # The ridge leaves a rate that the rows say nothing about with a wide interval, not with none.
    inner = directions.T @ evidence.information @ directions
    inner += np.diag(1e-6 + 1e-12 * np.diag(inner))
    return directions @ np.linalg.solve(inner, directions.T)


def _wilson(rate: float, rows: float) -> Interval:
    centre = (rate * rows + _Z**2 / 2) / (rows + _Z**2)
    reach = _Z * (rate * (1 - rate) * rows + _Z**2 / 4) ** 0.5 / (rows + _Z**2)
    low, high = float(centre - reach), float(centre + reach)
    return min(rate, max(0.0, low)), max(rate, min(1.0, high))
