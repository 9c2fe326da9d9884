"""A rule in the user's column names: on one line, as an outline, or drawn."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from math import floor, log10

from rocheck.formula.printing import name_text
from rocheck.formula.walk import separated, spell
from rocheck.learn.data.columns import Test, number_text
from rocheck.learn.rule import Clause, Rule
from rocheck.learn.study.rates import Interval
from rocheck.report.drawing import tree_svg
from rocheck.report.text import printable

Tests = Mapping[str, Test]

_LINE_WIDTH = 92
_BRANCH_WIDTH = 52
_CONFUSING = re.compile(r"[()\"]|\b(AND|OR|NOT|MIX)\b|[<>=]")
_RATE_WORDS = {"and": "needed {} of the time", "or": "suffices {} of the time", "mix": "weight {}"}


def percent(share: float) -> str:
    """A share to one decimal, or to two digits of its distance from 0% or 100%.

    >>> [percent(share) for share in (0.25, 0.000123, 0.99987, 1)]
    ['25.0%', '0.012%', '99.987%', '100%']
    """
    if (distance := 100 * min(share, 1 - share)) < 1e-9:
        return f"{round(share):.0%}"
    return f"{share:.{max(1, 1 - floor(log10(distance)))}%}"


def condition_text(test: Test, holds: bool = True) -> str:
    """A test or its opposite, such as `age <= 40` or `NOT smoker`."""
    column = _word(test.column)
    if test.kind == "missing":
        return f"{column} is {'missing' if holds else 'present'}"
    if test.operand is None:
        return column if holds else f"NOT {column}"
    signs = ("!=", "==") if test.kind == "equals" else ("<=", ">")
    operand = _word(test.operand) if isinstance(test.operand, str) else number_text(test.operand)
    return f"{column} {signs[holds]} {operand}"


def rule_line(root: Clause, tests: Tests) -> str:
    """A clause on one line. A rate other than 100% follows its input in brackets."""

    def pieces(item: tuple[Clause, bool]) -> list[tuple[Clause, bool] | str]:
        clause, inner = item
        rate = [f" [{percent(clause.rate)}]"] if inner and clause.rate < 1 else []
        inputs = [(child, True) for child in clause.inputs]
        if not inputs:
            return [_label(clause, tests), *rate]
        if clause.kind == "mix":
            return ["MIX(", *separated(inputs, ", "), ")", *rate]
        operands = separated(inputs, f" {_label(clause, tests)} ")
        return ["(", *operands, ")", *rate] if inner else operands

    return spell((root, False), pieces)


def rule_outline(rule: Rule, tests: Tests, intervals: Sequence[Interval] = ()) -> list[str]:
    """A rule on one line if it is short and free of noise, and otherwise a line for each branch."""
    if rule.clause is None:
        return []
    ranges = dict(zip(rule.clauses, intervals, strict=False))
    noisy: set[Clause] = set()
    for clause in rule.clauses:
        if any(child.rate < 1 or child in noisy for child in clause.inputs):
            noisy.add(clause)
    rows = []
    waiting = [(rule.clause, "", "", "")]
    while waiting:
        clause, above, stem, indent = waiting.pop()
        note = _rate_note(clause, above)
        if note and clause in ranges:
            note += f" ({interval_text(ranges[clause])})"
        if clause not in noisy:
            line = rule_line(clause, tests)
            if not clause.inputs or len(line) <= (_BRANCH_WIDTH if above else _LINE_WIDTH):
                rows.append((stem + line, note))
                continue
        rows.append((stem + _label(clause, tests), note))
        for at, child in enumerate(reversed(clause.inputs)):
            fork, trunk = ("├─ ", "│  ") if at else ("└─ ", "   ")
            waiting.append((child, clause.kind, indent + fork, indent + trunk))
    width = max((len(text) for text, note in rows if note), default=0)
    return [f"{text:{width}}   {note}".rstrip() for text, note in rows]


def rule_drawing(rule: Rule, tests: Tests, outcome: str) -> str:
    """The rule as SVG, under a box that gives the probability of `outcome`."""
    root = Clause("mix", (rule.clause,) if rule.clause else ())
    notes = {c: _rate_note(c, gate.kind) for gate in rule.clauses for c in gate.inputs}

    def label(clause: Clause) -> list[str]:
        if clause is root:
            return [outcome, chances_text(rule)]
        return [text for text in (_label(clause, tests), notes.get(clause)) if text]

    return tree_svg(root, label)


def chances_text(rule: Rule) -> str:
    if rule.clause is None:
        return f"{percent(rule.low)} everywhere"
    return f"{percent(rule.high)} where the rule holds, else {percent(rule.low)}"


def interval_text(interval: Interval) -> str:
    return " to ".join(map(percent, interval))


def _label(clause: Clause, tests: Tests) -> str:
    if clause.inputs:
        return clause.kind.upper()
    return condition_text(tests[clause.name], clause.kind == "test")


def _rate_note(clause: Clause, above: str) -> str:
    return _RATE_WORDS[above].format(percent(clause.rate)) if clause.rate < 1 else ""


def _word(text: str) -> str:
    """A name or a value, in quotes if it could be taken for part of the rule."""
    return printable(name_text(text) if _CONFUSING.search(text) else text)
