"""What `verify` found, as JSON and as text for a terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from textwrap import indent
from typing import Any

from rocheck.language.claims import VERDICTS, Claim
from rocheck.proof.outcome import Result
from rocheck.proof.verification import Verification
from rocheck.report.steps import proof_text
from rocheck.report.verdict import grounds

FORMAT_VERSION = 1
REPAIR = ".fixed"
_IN_FULL_UP_TO = 12
"""A longer run explains only its surprises."""


def printed_claims(verification: Verification) -> list[Result]:
    """The claims that a source's contents list; where it has none, those with a `source`."""
    parts = {part for result in verification.claims for part in result.claim.parts}

    def is_printed(claim: Claim) -> bool:
        document = verification.spec.document_of(claim.id)
        if document and document.contents:
            return claim.id in document.contents
        if verification.spec.documents and not document and claim.kind == "assume":
            return False  # its source is outside work
        return bool(claim.source) and claim.id not in parts and not claim.id.endswith(REPAIR)

    return [result for result in verification.claims if is_printed(result.claim)]


def tally(results: Iterable[Result]) -> dict[str, int]:
    counts = Counter(result.verdict for result in results)
    return {verdict: counts[verdict] for verdict in VERDICTS if counts[verdict]}


def counted(results: Iterable[Result]) -> str:
    """Such as `3 proved, 1 refuted`."""
    return ", ".join(f"{count} {verdict}" for verdict, count in tally(results).items())


def verification_json(verification: Verification) -> dict[str, Any]:
    opinions = verification.opinions

    def entry(result: Result) -> dict[str, object]:
        obligations = result.outcome.obligations
        second = {} if opinions is None else {"cvc5": [opinions[each] for each in obligations]}
        return {**result.to_json(), "obligations": len(obligations), **second}

    rules = [
        {
            "id": rule.claim.id,
            "title": rule.claim.title,
            "statement": rule.statement,
            "method": rule.outcome.method,
            "counterexample": rule.counterexample and rule.counterexample.to_json(),
        }
        for rule in verification.rules
    ]
    extras = {
        "cvc5": None if opinions is None else dict(sorted(Counter(opinions.values()).items())),
        "mutation": verification.mutation and verification.mutation.to_json(),
    }
    return {
        "format": FORMAT_VERSION,
        "passed": verification.passed,
        "summary": tally(verification.claims),
        "claims": [*map(entry, verification.claims)],
        "rules": rules,
        **{key: value for key, value in extras.items() if value is not None},
    }


def verification_text(verification: Verification, *, lemmas: bool, explain: bool = False) -> str:
    """A line for each claim. Without `lemmas`, only for those that have a source or surprise."""
    surprises = verification.surprises
    shown = [r for r in verification.claims if lemmas or r.claim.source or not r.as_expected]
    shown = [*(rule for rule in verification.rules if not rule.as_expected), *shown]
    width = max((len(result.claim.id) for result in shown), default=0)
    lines = []
    for result in shown:
        claim = result.claim
        expected = "" if result.as_expected else f"(expected {claim.expect}) "
        lines.append(f"{result.verdict:8} {claim.id:{width}}  {expected}{claim.title}".rstrip())
        details = [proof_text(result)] if explain else []
        if result.is_better_than_expected:
            details.append(f"remark: the spec expects only {claim.expect}, so its `expect` can go")
        if explain or not result.as_expected or len(shown) <= _IN_FULL_UP_TO:
            details += grounds(result, in_full=explain)
        lines += [indent(line, " " * 9) for line in details]
    closing = (
        f"{len(surprises)} not as the spec expects: {', '.join(r.claim.id for r in surprises)}"
        if surprises
        else "Every verdict is the one that the spec expects, or a better one."
        if any(result.is_better_than_expected for result in verification.claims)
        else "Every verdict is the one that the spec expects."
    )
    return "\n".join([*lines, "", *_summary(verification), closing])


def _summary(verification: Verification) -> list[str]:
    def line(results: list[Result], what: str) -> str:
        noun = what.replace("(s)", "" if len(results) == 1 else "s")
        return f"{len(results)} {noun}: {counted(results)}."

    printed = printed_claims(verification)
    others = [result for result in verification.claims if result not in printed]
    lines = [line(printed, "claim(s) from the sources")] if printed else []
    lines += [line(others, "other claim(s)" if printed else "claim(s)")] if others else []
    return lines + deep_checks(verification)


def deep_checks(verification: Verification) -> list[str]:
    """What cvc5 and the mutation run found, if they were asked for."""
    lines = []
    if (opinions := verification.opinions) is not None:
        counts = Counter(opinions.values())
        lines.append(
            f"cvc5 rechecked {len(opinions):,} obligations: it agreed on {counts['agreed']:,}, "
            f"disagreed on {counts['disagreed']:,} and ran out of time on {counts['timeout']:,}."
        )
        for opinion, heading in (("timeout", "ran out of time"), ("disagreed", "DISAGREED")):
            ids = sorted(
                id_
                for id_, result in verification.results.items()
                if any(opinions[each] == opinion for each in result.outcome.obligations)
            )
            lines += [f"  {heading} in: {', '.join(ids)}"] if ids else []
    return [*lines, str(verification.mutation)] if verification.mutation else lines
