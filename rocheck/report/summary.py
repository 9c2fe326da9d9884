"""What `verify` found, as text for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from textwrap import fill, indent

from rocheck.proof.outcome import Result
from rocheck.proof.verification import Verification
from rocheck.report.claims.outline import Chapter, Outline
from rocheck.report.errata import errata_summary
from rocheck.report.steps import proof_text
from rocheck.report.text import counted_noun, printable
from rocheck.report.verdict import grounds
from rocheck.report.verification import counted, deep_checks, printed_claims

_IN_FULL_UP_TO = 12
"""A longer run explains only its surprises."""
_WIDTH = 100


def verification_text(verification: Verification, *, lemmas: bool, explain: bool = False) -> str:
    """A line for each claim. Without `lemmas`, only for those of the sources, in their order."""
    report = Outline(verification, ())
    printed = [member for top in report.printed for member in (top, *report.repairs(top))]
    shown = [rule for rule in verification.rules if not rule.as_expected]
    shown += verification.claims if lemmas else dict.fromkeys([*printed, *verification.surprises])
    width = max((len(result.id) for result in shown), default=0)
    lines = []
    for result in dict.fromkeys(shown):
        claim = result.claim
        expected = "" if result.as_expected else f"(expected {claim.expect}) "
        lines.append(f"{result.verdict:8} {claim.id:{width}}  {expected}{claim.title}".rstrip())
        details = [proof_text(result)] if explain else []
        if result.is_better_than_expected:
            details.append(f"remark: the spec expects only {claim.expect}, so its `expect` can go")
        if explain or not result.as_expected or len(shown) <= _IN_FULL_UP_TO:
            details += grounds(result, in_full=explain)
        lines += indent("\n".join(details), " " * 9).split("\n") if details else []
    closing = [*_summary(report), *deep_checks(verification), _closing(verification)]
    return "\n".join(map(printable, [*lines, "", *"\n".join(closing).split("\n")]))


def _summary(report: Outline) -> Iterator[str]:
    printed = set(printed_claims(report.verification))
    for chapter in report.chapters if printed else ():
        yield from _chapter(report, chapter)
    if others := [result for result in report.verification.claims if result not in printed]:
        yield _count(others, "other claim" if printed else "claim")


def _chapter(report: Outline, chapter: Chapter) -> Iterator[str]:
    yield chapter.document.title if chapter.document.prefix else "Claims with a source"
    errata = [result for result in report.errata if result in chapter.claims]
    errors = [result.id for result in errata if result.claim.severity == "error"]
    gaps = [result.id for result in report.gaps if result in chapter.claims]
    lines = [
        _count(chapter.claims, "claim"),
        *(f"Main result {result.id}: {result.verdict}." for result in chapter.main),
        errata_summary(errata) if errata else "",
        f"The errors: {', '.join(errors)}." if errors else "",
        f"True, but with a gap in the printed proof: {', '.join(gaps)}." if gaps else "",
    ]
    for line in filter(None, lines):
        yield fill(
            line, _WIDTH, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
        )


def _count(results: Sequence[Result], noun: str) -> str:
    return f"{counted_noun(len(results), noun)}: {counted(results)}."


def _closing(verification: Verification) -> str:
    if surprises := verification.surprises:
        return f"{len(surprises)} not as the spec expects: {', '.join(r.id for r in surprises)}"
    better = any(result.is_better_than_expected for result in verification.claims)
    return f"Every verdict is the one that the spec expects{', or a better one' * better}."
