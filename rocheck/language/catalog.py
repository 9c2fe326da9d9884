"""The claims of one run by id, where a user's claim may have the id of a bundled one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from rocheck.base.errors import InputError
from rocheck.language.claims import Claim
from rocheck.language.library import LIBRARY, claim_homes, library_module

_PREFIX = "library:"


class Catalog(dict[str, Claim]):
    """The claims that were read. Any other id is looked up in the bundled files.

    A user's claim keeps its id. A bundled claim with the same id is listed as `library:ID`.
    """

    def __init__(self, claims: Iterable[Claim], taken: Iterable[str] = ()) -> None:
        super().__init__()
        self._taken = {id_ for id_ in taken if id_ in LIBRARY}
        self._listed: dict[Claim, Claim] = {}
        for claim in map(self.listed, claims):
            if self.setdefault(claim.id, claim) is not claim:
                cause = f"{claim.id} is also declared at {self[claim.id].position}"
                raise InputError(cause, claim.position)

    def __missing__(self, id_: str) -> Claim:
        return self.listed(LIBRARY[id_.removeprefix(_PREFIX)])

    def label(self, id_: str, bundled: bool) -> str:
        """What a claim with this id of its own is listed as."""
        return _PREFIX + id_ if bundled and id_ in self._taken else id_

    def listed(self, claim: Claim) -> Claim:
        """The claim, with its id and those of its lemmas and parts as they are listed here."""
        if not self._taken:
            return claim
        if claim not in self._listed:
            labels = {c.id: self.label(c.id, c.bundled) for c in (claim, *claim.lemmas)}
            same = all(id_ == label for id_, label in labels.items())
            parts, uses = (tuple(labels[id_] for id_ in ids) for ids in (claim.parts, claim.uses))
            self._listed[claim] = (
                claim if same else replace(claim, id=labels[claim.id], parts=parts, uses=uses)
            )
        return self._listed[claim]

    def for_proof_of(self, claim: Claim) -> Catalog:
        """What the prover is given. There, a bundled id always means the bundled claim."""
        if claim.bundled:  # its proof must not depend on what a user has written
            home = claim_homes()[claim.id.removeprefix(_PREFIX)]
            return Catalog(library_module(home).claims.values())
        return self._without_namesakes if self._taken else self

    @cached_property
    def _without_namesakes(self) -> Catalog:
        return Catalog(claim for id_, claim in self.items() if id_ not in self._taken)
