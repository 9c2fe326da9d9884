"""What `verify` found, as JSON and as text for a terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from textwrap import indent

from rocheck.language.claims import VERDICTS
from rocheck.proof.outcome import Result
from rocheck.proof.verification import Verification
from rocheck.report.verdict import grounds

FORMAT_VERSION = 1
_IN_FULL_UP_TO = 12
"""A longer run explains only its surprises."""


def printed_claims(verification: Verification) -> list[Result]:
    """The claims that stand in a source, without their parts and repairs."""
    parts = {part for result in verification.claims for part in result.claim.parts}
    return [
        result
        for result in verification.claims
        if result.claim.source and result.claim.id not in parts and not is_repair(result)
    ]


def is_repair(result: Result) -> bool:
    return result.claim.id.endswith(".fixed")


def tally(results: Iterable[Result]) -> dict[str, int]:
    counts = Counter(result.verdict for result in results)
    return {verdict: counts[verdict] for verdict in VERDICTS if counts[verdict]}


def verification_json(verification: Verification) -> dict[str, object]:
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


def verification_text(verification: Verification, *, lemmas: bool) -> str:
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
        if not result.as_expected or len(shown) <= _IN_FULL_UP_TO:
            lines += [indent(line, " " * 9) for line in grounds(result)]
    closing = (
        f"{len(surprises)} not as the spec expects: {', '.join(r.claim.id for r in surprises)}"
        if surprises
        else "Every verdict is the one that the spec expects."
    )
    return "\n".join([*lines, "", *_summary(verification), closing])


def _summary(verification: Verification) -> list[str]:
    def counted(results: list[Result], what: str) -> str:
        verdicts = ", ".join(f"{count} {verdict}" for verdict, count in tally(results).items())
        return (
            f"{len(results)} {what.replace('(s)', '' if len(results) == 1 else 's')}: {verdicts}."
        )

    printed = printed_claims(verification)
    others = [result for result in verification.claims if result not in printed]
    lines = [counted(printed, "claim(s) from the sources")] if printed else []
    lines += [counted(others, "other claim(s)" if printed else "claim(s)")] if others else []
    if (opinions := verification.opinions) is not None:
        counts = Counter(opinions.values())
        lines.append(
            f"cvc5 rechecked {len(opinions):,} obligations: it agreed on {counts['agreed']:,}, "
            f"disagreed on {counts['disagreed']:,} and ran out of time on {counts['timeout']:,}."
        )
        for opinion, heading in (("timeout", "ran out of time"), ("disagreed", "DISAGREED")):
            ids = [
                result.claim.id
                for result in verification.results.values()
                if any(opinions[each] == opinion for each in result.outcome.obligations)
            ]
            lines += [f"  {heading} in: {', '.join(ids)}"] if ids else []
    return [*lines, str(verification.mutation)] if verification.mutation else lines
