"""A digest of all that a claim's outcome depends on, and of nothing else."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from hashlib import sha256

from rocheck.base.errors import Position
from rocheck.kernel.claims import Claim, Span
from rocheck.kernel.sorts import Datatype
from rocheck.kernel.terms import Symbol, Term


class Fingerprints:
    def __init__(self, claims: Mapping[str, Claim]) -> None:
        self._claims = claims
        self._known: dict[object, str] = {}
        # Tactics call on these without being asked.
        self._rules = self._digest([c for c in claims.values() if c.kind == "rule"])

    def of(self, claim: Claim) -> str:
        lemmas = [*(self._claims[id_] for id_ in claim.uses), *claim.automatic]
        settings = claim.kind, claim.parts, claim.real_variables, claim.crosscheck, claim.contexts
        hints = claim.proof, claim.disproof, claim.trials
        own = claim, claim.hypotheses, claim.own, hints, settings
        return self._digest([own, lemmas, self._rules])

    def _digest(self, value: object, inside: Symbol | Datatype | None = None) -> str:
        """What a recursive definition or a datatype sees of itself, `inside` it, is its name."""
        if value is inside:
            return "itself"
        if isinstance(value, Position | Span):
            return ""
        if isinstance(value, list | tuple):
            return sha256(repr([self._digest(v, inside) for v in value]).encode()).hexdigest()
        if isinstance(value, Mapping):
            return self._digest([*value.items()], inside)
        if not isinstance(value, Term | Symbol | Datatype | Claim):
            return self._digest(_content(value), inside) if is_dataclass(value) else repr(value)
        if isinstance(value, Datatype) or (isinstance(value, Symbol) and value.body):
            inside = value
        if (value, inside) not in self._known:
            self._known[value, inside] = self._digest(_content(value), inside)
        return self._known[value, inside]


def _content(value: object) -> list[object]:
    if isinstance(value, Claim):
        return [value.id, value.statement, value.triggers]
    names = (
        [f.name for f in fields(value)]
        if is_dataclass(value)
        else getattr(value, "__match_args__", ())
    )
    return [type(value).__name__, *(getattr(value, name) for name in names)]
