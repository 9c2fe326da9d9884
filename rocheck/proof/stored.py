"""Outcomes in the cache: under which key each is stored, and when a stored one still holds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache as once
from hashlib import sha256

from rocheck.base import cache
from rocheck.kernel.theorems import Certificate, fits, relabel
from rocheck.language.catalog import Catalog
from rocheck.language.claims import Block, Case, Claim, Have, Obtain
from rocheck.language.fingerprint import fingerprint
from rocheck.language.library import bundled_sources
from rocheck.proof.outcome import Outcome

JUDGING_CODE = ("base", "kernel", "formula", "language", "boolean", "learn", "search", "proof")
"""All that judging a claim can run. A change to the reports or the commands voids no outcome."""
_UNDECIDED = ("bounded", "tested", "unknown")


def remember(outcomes: Mapping[Claim, Outcome]) -> None:
    entries = {fingerprint(c): (_circumstances(c, one), one) for c, one in outcomes.items()}
    cache.remember(entries, JUDGING_CODE)


def recall(wanted: Sequence[Claim], claims: Catalog) -> dict[Claim, Outcome]:
    by_key = {fingerprint(claim): claim for claim in wanted}
    found = {}
    for key, (circumstances, outcome) in cache.recall([*by_key], JUDGING_CODE).items():
        claim = by_key[key]
        if circumstances == _circumstances(claim, outcome) and still_fits(claim, outcome, claims):
            found[claim] = outcome
    return found


def still_fits(claim: Claim, outcome: Outcome, claims: Catalog) -> bool:
    if not isinstance(outcome.finding, Certificate):
        return True
    try:
        return fits(relabel(outcome.finding, claims.label), claim, claims)
    except KeyError:  # a lemma is gone
        return False


def _circumstances(claim: Claim, outcome: Outcome) -> list[object]:
    """A message names lines, which may have moved. A grown library may decide an open claim."""
    is_open = outcome.finding in _UNDECIDED
    places = [claim.position, *_places(claim.proof)] if is_open or outcome.detail else []
    return [*places, _library_digest() if is_open else None]


def _places(block: Block) -> Iterator[object]:
    for step in block.steps:
        yield step.span
        if isinstance(step, Have | Obtain | Case):
            yield from _places(step.proof)


@once
def _library_digest() -> bytes:
    return sha256(repr(bundled_sources()).encode()).digest()
