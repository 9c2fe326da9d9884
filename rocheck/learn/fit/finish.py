"""From the rule that a search found to the model that users get."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import floor, log10

import numpy as np

from rocheck.formula.walk import fold
from rocheck.learn.data.columns import Test
from rocheck.learn.data.examples import Examples
from rocheck.learn.model import Model
from rocheck.learn.rule import Clause, Rule, formula_of, opposite, rule_of

_TINY = 2e-5
_ROWS_FOR_A_THRESHOLD = 15
"""With fewer rows of either label than this for each threshold, a perfect fit may be luck."""


def model_of(rule: Rule, tests: Mapping[str, Test], columns: Sequence[str], digits: int) -> Model:
    """The rule with wide gates, short rates and named tests, in the order of the `columns`."""
    if rule.clause and rule.low > rule.high:
        rule = Rule(opposite(rule.clause), rule.high, rule.low)
    rule = _flattened(rule)
    tests = dict(tests)
    if rule.clause and any(test.kind == "missing" for test in tests.values()):
        clause = fold(rule.clause, lambda gate, inputs: _without_gap_tests(gate, inputs, tests))
        rule = _flattened(replace(rule, clause=clause))
    rule = _flattened(_rounded(rule, digits))
    names: dict[str, str] = {}
    keys = [clause.name for clause in rule.clauses if not clause.inputs]
    for key in sorted(keys, key=lambda key: tests[key].kind != "value"):
        name = tests[key].name
        while name in names.values():  # a column may itself be called "age > 40"
            name += "'"
        names[key] = name
    places = {name: place for place, name in enumerate(columns)}

    def visit(clause: Clause, inputs: list[tuple[int, Clause]]) -> tuple[int, Clause]:
        if not inputs:
            return places[tests[clause.name].column], replace(clause, name=names[clause.name])
        inputs.sort(key=lambda each: each[0])
        return inputs[0][0], replace(clause, inputs=tuple(child for _, child in inputs))

    formula = formula_of(replace(rule, clause=fold(rule.clause, visit)[1] if rule.clause else None))
    by_name = {name: tests[key] for key, name in names.items()}
    return Model(formula, {name: by_name[name] for name in formula.variables})


def hedged(model: Model, examples: Examples, *, may_be_exact: bool) -> Model:
    """The model with no probability of 0 or 1, unless it may be exact and no row shows noise."""
    rule = rule_of(model.formula)
    if rule.low > 0 and rule.high < 1:
        return model
    chances = model.probabilities(examples.columns, len(examples))
    weights = examples.weights * examples.rows_per_weight
    errors = abs(chances - examples.labels)
    complete = np.ones(len(examples), np.bool_)
    for test in model.tests.values():
        complete &= ~examples.columns[test.column].missing() | (test.kind == "missing")
    needed = sum(_ROWS_FOR_A_THRESHOLD if t.kind == "above" else 2 for t in model.tests.values())
    rarer = min(weights @ examples.labels, weights @ ~examples.labels)
    is_perfect = not errors[complete].any() and errors.max() < 1
    if may_be_exact and is_perfect and rarer >= needed:
        return model
    holds = (chances - rule.low) / ((rule.high - rule.low) or 1)
    low, high = rule.low, rule.high
    # Half an exception more than were seen, as in Jeffreys' estimate of a rate.
    if low == 0:
        low = (weights @ (examples.labels & (chances == 0)) + 0.5) / (weights @ (1 - holds) + 1)
    if high == 1:
        high -= (weights @ (~examples.labels & (chances == 1)) + 0.5) / (weights @ holds + 1)
    ends = (short(min(max(end, 1e-8), 1 - 1e-8), 2) for end in (low, high))
    low, high = (
        new if old in (0, 1) else old for old, new in zip(rule.rates[-2:], ends, strict=True)
    )
    return replace(model, formula=formula_of(Rule(rule.clause, low, high)))


def digits_for(rows: float) -> int:
    """How many decimals of a rate so many rows can pin down."""
    return 2 if rows < 500 else 3 if rows < 200_000 else 4


def short(rate: float, digits: int) -> float:
    """A rate in [0, 1] to `digits` places, or more, to keep two digits of its distance to an end.

    >>> short(0.31416, 2), short(0.99996789, 2)
    (0.31, 0.999968)
    """
    if (edge := min(rate, 1 - rate)) < 1e-9:
        return float(rate > 0.5)
    return float(round(Fraction(rate), max(digits, 1 - floor(log10(edge)))))


def _flattened(rule: Rule) -> Rule:
    """The same function, with gates of one kind merged and inputs without effect dropped."""
    return rule_of(formula_of(rule))


def _rounded(rule: Rule, digits: int) -> Rule:
    def visit(clause: Clause, inputs: list[Clause]) -> Clause:
        rates = [short(child.rate, digits) for child in inputs]
        if clause.kind == "mix":
            rates[rates.index(max(rates))] += 1 - sum(rates)
        else:
            rates = [round(rate) if min(rate, 1 - rate) < _TINY else rate for rate in rates]
        pairs = zip(inputs, rates, strict=True)
        return replace(clause, inputs=tuple(replace(child, rate=rate) for child, rate in pairs))

    clause = fold(rule.clause, visit) if rule.clause else None
    return Rule(clause, short(rule.low, digits), short(rule.high, digits))


def _without_gap_tests(gate: Clause, inputs: list[Clause], tests: dict[str, Test]) -> Clause:
    """Turn `town == Oslo AND town is present` into one test that is false on a missing cell.

    The same goes for `... OR town is missing`. The changed test replaces its entry in `tests`.
    """
    decisive = {"and": "not", "or": "test"}.get(gate.kind)
    leaves = [child for child in inputs if not child.inputs]
    for gap in leaves:
        column = tests[gap.name].column
        if gap.kind != decisive or tests[gap.name].kind != "missing":
            continue
        for other in leaves:
            test = tests[other.name]
            if other is not gap and test.column == column and abs(other.rate - gap.rate) < 0.05:
                fill = float((other.kind == "test") == (gate.kind == "or"))
                tests[other.name] = replace(test, fill=fill, mean=test.share)
                inputs = [child for child in inputs if child is not gap]
                break
    return replace(gate, inputs=tuple(inputs))
