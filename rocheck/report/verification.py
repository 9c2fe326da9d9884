"""What `verify` found, as JSON and as counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from rocheck.language.claims import VERDICTS, Claim
from rocheck.proof.outcome import Result
from rocheck.proof.verification import Verification

FORMAT_VERSION = 1
REPAIR = ".fixed"
GAP = ".gap"
"""After the id of a true claim: the false step of its printed proof."""


def printed_claims(verification: Verification) -> list[Result]:
    """The claims that a source's contents list; where it has none, those with a `source`."""
    parts = {part for result in verification.claims for part in result.claim.parts}

    def is_printed(claim: Claim) -> bool:
        document = verification.spec.document_of(claim.id)
        if document and document.contents:
            return claim.id in document.contents
        if verification.spec.documents and not document and claim.kind == "assume":
            return False  # its source is outside work
        return bool(claim.source) and claim.id not in parts and not claim.id.endswith((REPAIR, GAP))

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
