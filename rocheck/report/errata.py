"""How serious each false claim of a source is, in words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rocheck.proof.outcome import Result
from rocheck.report.text import counted_noun


@dataclass(frozen=True)
class Rank:
    severity: str | None
    heading: str
    noun: str
    meaning: str


RANKS = (
    Rank("error", "Errors", "error", "A result or an algorithm has to change."),
    Rank(None, "Not ranked", "unranked claim", "The spec gives these no severity."),
    Rank(
        "condition",
        "Missing conditions",
        "missing condition",
        "A side condition is missing, and what is built on the claim survives.",
    ),
    Rank("typo", "Typos", "typo", "A misprint or loose wording, whose intent is plain."),
    Rank(
        "implicit",
        "True in their context",
        "implicit claim",
        "Each is true under an assumption that the source has made by then, so it is no mistake "
        "of its author. It fails only when it is read by itself.",
    ),
)
"""The most serious first."""


def ranked(errata: Sequence[Result]) -> list[tuple[Rank, list[Result]]]:
    groups = ((rank, [r for r in errata if r.claim.severity == rank.severity]) for rank in RANKS)
    return [(rank, results) for rank, results in groups if results]


def errata_summary(errata: Sequence[Result]) -> str:
    """Such as `3 claims fail as printed: 1 error, 2 typos.`"""
    mistakes = [result for result in errata if result.claim.severity != "implicit"]
    sentences = []
    if mistakes:
        kinds = ", ".join(counted_noun(len(rs), rank.noun) for rank, rs in ranked(mistakes))
        listed = f": {kinds}" if any(result.claim.severity for result in mistakes) else ""
        verb = "fails" if len(mistakes) == 1 else "fail"
        sentences.append(f"{counted_noun(len(mistakes), 'claim')} {verb} as printed{listed}.")
    if excused := len(errata) - len(mistakes):
        sentences.append(
            f"{excused} {'more ' * bool(mistakes)}{'is' if excused == 1 else 'are'} refuted only "
            "outside an assumption that the source has made, which is no mistake."
        )
    return " ".join(sentences) or "No claim was found to be false as printed."
