"""A digest of a claim with its hints: the key under which its outcome is cached.

The lemmas that a proof finds for itself are not in it. A certificate names their statements, and
is checked against them when it is recalled.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import lru_cache
from hashlib import sha256

from rocheck.base.errors import Position
from rocheck.kernel.digests import digest_of, symbol_digest, term_digest
from rocheck.kernel.terms import Symbol, Term
from rocheck.language.claims import Claim, Span


def fingerprint(claim: Claim) -> str:
    settings = claim.parts, claim.crosscheck, claim.contexts, claim.expect, claim.bundled
    # Reading hints takes time. A bundled claim's text is enough, as it names only bundled things.
    hints = claim.written if claim.bundled else (claim.proof, claim.disproof)
    stated = _as_lemma(claim), claim.hypotheses, claim.own
    return _hash(_plain([stated, hints, claim.trials, settings, _as_lemmas(claim.automatic)])).hex()


def _hash(value: object) -> bytes:
    return sha256(repr(value).encode()).digest()


@lru_cache(maxsize=4096)
def _as_lemma(claim: Claim) -> bytes:
    return _hash([claim.id, digest_of(claim), _plain(claim.triggers)])


@lru_cache(maxsize=256)
def _as_lemmas(claims: tuple[Claim, ...]) -> bytes:
    return _hash([_as_lemma(claim) for claim in claims])


def _plain(value: object) -> object:
    """The value as lists of text and numbers, without the places where its parts are written."""
    if isinstance(value, Term):
        return term_digest(value, None)
    if isinstance(value, list | tuple):
        return [_plain(part) for part in value]
    if isinstance(value, Position | Span):
        return None
    if isinstance(value, Symbol):
        return symbol_digest(value)
    if isinstance(value, Claim):
        return _as_lemma(value)
    if isinstance(value, Mapping):
        return _plain([*value.items()])
    if is_dataclass(value):
        return [type(value).__name__, *(_plain(getattr(value, f.name)) for f in fields(value))]
    return value
