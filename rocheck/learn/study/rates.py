"""How well the rows pin down a rule's rates, from sums that add over chunks and files."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from rocheck.formula.walk import input_places
from rocheck.learn.data.columns import Floats
from rocheck.learn.data.examples import Examples
from rocheck.learn.model import Model
from rocheck.learn.rule import Rule, rule_of, slopes_of, values_of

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
    starts = range(0, len(used) or 1, _BLOCK_ROWS)
    blocks = (used.take(slice(at, at + _BLOCK_ROWS)) for at in starts)
    parts = (_evidence(rule, model.inputs(block.columns), block) for block in blocks)
    return sum(parts, start=next(parts))


def intervals(rule: Rule, evidence: Evidence) -> list[Interval]:
    """A 95% interval for the rate of each of `rule.clauses`, taking the rule's shape as given."""
    variances = np.diag(_covariance(rule, evidence))
    return [
        wilson(rate, rate * (1 - rate) / variance) if variance > 0 else (rate, rate)
        for rate, variance in zip(rule.rates[:-2], variances, strict=False)
    ]


def updated(rule: Rule, evidence: Evidence) -> Rule:
    """One step of Fisher scoring. From a large sample's fit, it lands on the fit to all rows."""
    old = np.array(rule.rates)
    rates = (old + _covariance(rule, evidence) @ evidence.gradient).clip(old / 4, (3 + old) / 4)
    if evidence.exceptions.any():  # the table has noise after all, so neither end stays certain
        surprises = (evidence.exceptions + 0.5) / (evidence.sides + 1)
        rates[-2:] = max(rates[-2], surprises[0]), min(rates[-1], 1 - surprises[1])
    return rule.with_rates(rates.clip(0, 1).tolist())


def _evidence(rule: Rule, inputs: Mapping[str, Floats], block: Examples) -> Evidence:
    clauses, weights = rule.clauses, block.weights
    values = values_of(rule, inputs)
    slopes = slopes_of(rule, values)
    holds = values[-1] if values else np.zeros(len(block))
    probabilities = rule.low + (rule.high - rule.low) * holds
    derivatives = np.zeros((len(clauses) + 2, len(block)))
    derivatives[-2:] = 1 - holds, holds
    for gate, below in zip(clauses, input_places(clauses), strict=True):
        for child in below:
            derivatives[child] = slopes[child] * (values[child] - (gate.kind == "and"))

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


def wilson(rate: float, rows: float) -> Interval:
    """Wilson's 95% interval for a rate that was seen in so many rows."""
    centre = (rate * rows + _Z**2 / 2) / (rows + _Z**2)
    reach = _Z * (rate * (1 - rate) * rows + _Z**2 / 4) ** 0.5 / (rows + _Z**2)
    low, high = float(centre - reach), float(centre + reach)
    return min(rate, max(0.0, low)), max(rate, min(1.0, high))
