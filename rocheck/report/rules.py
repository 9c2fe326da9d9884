"""A rule in the user's column names: on one line, as an outline, or drawn."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import floor, log10

from rocheck.formula.walk import separated, spell
from rocheck.learn.data.columns import Test
from rocheck.learn.rule import Clause, Rule
from rocheck.learn.study.rates import Interval
from rocheck.learn.wording import condition_text
from rocheck.report.drawing import tree_svg
from rocheck.report.text import printable

Tests = Mapping[str, Test]

_LINE_WIDTH = 92
_BRANCH_WIDTH = 52


def percent(share: float) -> str:
    """A share to one decimal, or to two digits of its distance from 0% or 100%.

    >>> [percent(share) for share in (0.25, 0.000123, 0.99987, 1)]
    ['25.0%', '0.012%', '99.987%', '100%']
    """
    if (distance := 100 * min(share, 1 - share)) < 1e-9:
        return f"{round(share):.0%}"
    return f"{share:.{max(1, 1 - floor(log10(distance)))}%}"


def rule_text(rule: Rule, tests: Tests) -> str:
    """A whole rule on one line."""
    return rule_line(rule.clause, tests) if rule.clause else chances_text(rule)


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
            note += f" ({' to '.join(_rate_text(end, above) for end in ranges[clause])})"
        if clause not in noisy:
            line = rule_line(clause, tests)
            if not clause.inputs or len(line) <= (_BRANCH_WIDTH if above else _LINE_WIDTH):
                rows.append((stem + line, note))
                continue
        rows.append((stem + _label(clause, tests), note))
        inputs = list(clause.inputs)
        if clause.kind == "mix":  # a scorecard, with the most points first
            inputs.sort(key=lambda child: -child.rate)
        for at, child in enumerate(reversed(inputs)):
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
    return f"fitted probability from {percent(rule.low)} to {percent(rule.high)}"


def rule_legend(rule: Rule, tests: Tests) -> list[str]:
    """What a reader needs to know of the words in this rule's outline."""
    lines = []
    gates = [clause for clause in rule.clauses if clause.inputs]
    if any(test.kind == "ramp" for test in tests.values()):
        lines.append(
            "Rising or falling from A to B is false at A, true at B, and partly true between."
        )
    if any(gate.kind != "mix" and child.rate < 1 for gate in gates for child in gate.inputs):
        lines.append("An input of strength 0.7 counts 7 times in 10, and is otherwise ignored.")
    if rule.has_mix:
        lines.append("A MIX is a scorecard: add the points of its inputs that hold, out of 100.")
    return lines


def interval_text(interval: Interval) -> str:
    return " to ".join(map(percent, interval))


def _label(clause: Clause, tests: Tests) -> str:
    if clause.inputs:
        return clause.kind.upper()
    return printable(condition_text(tests[clause.name], clause.kind == "test"))


def _rate_note(clause: Clause, above: str) -> str:
    if clause.rate == 1:
        return ""
    text = _rate_text(clause.rate, above)
    return f"{text} points" if above == "mix" else f"strength {text}"


def _rate_text(rate: float, above: str) -> str:
    """Points out of 100 in a MIX, and elsewhere a decimal that never rounds to 0 or 1."""
    if above == "mix":
        return f"{100 * rate:.{0 if rate >= 0.095 else 1}f}"
    distance = min(rate, 1 - rate)
    return f"{rate:.{max(2, -floor(log10(distance)))}f}" if distance > 1e-9 else f"{rate:.0f}"
