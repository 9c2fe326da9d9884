"""What is known of the claims in one version of an open file."""

from __future__ import annotations

from collections import OrderedDict
from dataclasses import dataclass, field

from rocheck.base.errors import InputError
from rocheck.editor.workers import Files, Goals
from rocheck.language.catalog import Catalog
from rocheck.language.claims import Claim
from rocheck.language.fingerprint import fingerprint
from rocheck.proof import stored
from rocheck.proof.outcome import Outcome, Result
from rocheck.proof.verification import Verifier

_MOST_KEPT = 10_000


class Memory:
    """Outcomes by the content of their claims, so a claim that has only moved keeps its own."""

    def __init__(self) -> None:
        self._outcomes: OrderedDict[str, Outcome] = OrderedDict()

    def keep(self, key: str, outcome: Outcome) -> None:
        self._outcomes[key] = outcome
        if len(self._outcomes) > _MOST_KEPT:
            self._outcomes.popitem(last=False)

    def recall(self, key: str, claim: Claim, claims: Catalog) -> Outcome | None:
        outcome = self._outcomes.get(key)
        return outcome if outcome and stored.still_fits(claim, outcome, claims) else None


@dataclass(frozen=True)
class Job:
    """A claim that is still to be judged."""

    key: str
    claim: Claim
    files: Files


@dataclass
class Check:
    files: Files
    memory: Memory
    error: InputError | None = None
    claims: list[Claim] = field(default_factory=list)
    """The file's own."""
    results: dict[str, Result] = field(default_factory=dict)
    """Of those whose lemmas have all been judged too."""
    jobs: list[Job] = field(default_factory=list)
    early: dict[str, Goals] = field(default_factory=dict)
    """By key, the open goals of claims whose verdicts are still to come."""
    _outcomes: dict[Claim, Outcome] = field(default_factory=dict)
    _keys: dict[Claim, str] = field(default_factory=dict)

    def update(self, *, from_cache: bool = False) -> None:
        """Take in what has been judged since the last call, and perhaps by `verify` before."""
        try:
            self._update(from_cache)
        except InputError as error:
            self.error, self.jobs = error, []

    def key(self, claim: Claim) -> str:
        if claim not in self._keys:
            self._keys[claim] = fingerprint(claim)
        return self._keys[claim]

    def _update(self, from_cache: bool) -> None:
        verifier = Verifier(*self.files, shared=self._outcomes, caches_own=from_cache)
        claims, ids = verifier.spec.claims, verifier.spec.selected
        assert isinstance(claims, Catalog)
        self.claims = [claims[id_] for id_ in ids]
        while True:  # an outcome can cite lemmas that were not known to be needed
            open_ = [claims[id_] for id_ in verifier.outstanding(ids)]
            known = {c: one for c in open_ if (one := self.memory.recall(self.key(c), c, claims))}
            if not known:
                break
            self._outcomes |= known
        self.jobs = [Job(self.key(claim), claim, self.files) for claim in open_]
        self.early = {job.key: self.early[job.key] for job in self.jobs if job.key in self.early}
        for claim in self.claims if from_cache else ():
            if claim in self._outcomes:
                self.memory.keep(self.key(claim), self._outcomes[claim])
        judged = [claim.id for claim in self.claims if claim in self._outcomes]
        ready = [id_ for id_ in judged if not open_ or not verifier.outstanding([id_])]
        settled = verifier.verify(ready)
        self.results = {id_: settled.results[id_] for id_ in ready}
