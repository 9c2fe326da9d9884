"""A file's errors, unexpected verdicts and open goals, as an editor shows them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lsprotocol.types import DiagnosticSeverity as Severity

from rocheck.base.errors import Position
from rocheck.editor.checks import Check
from rocheck.proof.outcome import Result
from rocheck.report.goals import goal_text
from rocheck.report.verdict import verdict_text


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    """Offsets in the file's text."""
    severity: Severity
    message: str


def marks(check: Check) -> Iterator[Mark]:
    (source,), _ = check.files

    def mark(position: Position, pattern: str, severity: Severity, message: str) -> Mark:
        start = offset_of(source.text, position)
        found = re.compile(pattern).match(source.text, start)
        return Mark(start, found.end() if found else start, severity, message)

    if error := check.error:
        if error.position and error.position.source == source.name:
            yield mark(error.position, r"[\w.'-]+|.", Severity.Error, error.cause)
        else:
            yield mark(Position(source.name), r".*", Severity.Error, str(error))
        return
    for claim in check.claims:
        if (result := check.results.get(claim.id)) is None:
            yield mark(claim.position, r"\S+", Severity.Information, "still being checked")
        elif not result.as_expected:
            yield mark(claim.position, r"\S+", _severity(result), _surprise(result))
        for goal in result.outcome.open_goals if result else check.early.get(check.key(claim), ()):
            usual = Severity.Warning if claim.expect == "proved" else Severity.Information
            severity = Severity.Error if goal.counterexample else usual
            message = goal_text(goal, claim, in_full=True)
            yield mark(goal.position(claim), r"[^{}\n#]*[^{}\s#]|.", severity, message)


def offset_of(text: str, position: Position) -> int:
    above = text.split("\n")[: (position.line or 1) - 1]
    return min(sum(len(line) + 1 for line in above) + (position.column or 1) - 1, len(text))


def _severity(result: Result) -> Severity:
    is_wrong = "refuted" in (result.verdict, result.claim.expect) or result.verdict == "vacuous"
    return Severity.Error if is_wrong else Severity.Warning


def _surprise(result: Result) -> str:
    expected = result.claim.expect
    text = verdict_text(result, goals=False)
    return text if expected == "proved" else f"expected {expected}, but {text}"
