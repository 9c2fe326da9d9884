"""Check many claims: on every core, and without proving an unchanged one again."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from typing import TypeVar

from rocheck.base import cache
from rocheck.base.errors import InputError
from rocheck.base.executor import InlineExecutor
from rocheck.kernel.claims import Claim, Spec
from rocheck.kernel.theorems import Obligation
from rocheck.language.fingerprint import Fingerprints
from rocheck.language.parsing import Source
from rocheck.language.reader import read_once_per_process
from rocheck.language.scope import suggestion
from rocheck.proof.audit.mutation import MutationSummary
from rocheck.proof.audit.recheck import Opinion, recheck
from rocheck.proof.judge import cross_checked, judge
from rocheck.proof.limits import CROSS_CHECK_SIZE, DEEP_CROSS_CHECK_SIZE
from rocheck.proof.outcome import Outcome, Result, beneath, conclude

Item = TypeVar("Item")
Progress = Callable[[str], None]
_CLAIMS_PER_JOB = 4
_OBLIGATIONS_PER_JOB = 20


@dataclass(frozen=True)
class Verification:
    """What `verify` found."""

    claims: tuple[Result, ...]
    """Those that were asked for, in the order of the spec."""
    rules: tuple[Result, ...]
    results: Mapping[str, Result]
    """Also every claim beneath them."""
    spec: Spec = field(repr=False)
    opinions: Mapping[Obligation, Opinion] | None = None
    mutation: MutationSummary | None = None

    @property
    def surprises(self) -> list[Result]:
        return [result for result in (*self.rules, *self.claims) if not result.as_expected]

    @property
    def passed(self) -> bool:
        disputed = "disagreed" in (self.opinions or {}).values()
        return not (self.surprises or disputed or (self.mutation and self.mutation.unsound))


@dataclass
class Verifier:
    """Works out results on request, and keeps them."""

    sources: tuple[Source, ...]
    beside: tuple[Source, ...] = ()
    """Files that `sources` may import."""
    deep: bool = False
    use_cache: bool = True
    progress: Progress = lambda text: None
    shared: dict[Claim, Outcome] = field(default_factory=dict)
    """Verifiers of files that import the same lemmas can share these."""
    _outcomes: dict[str, Outcome] = field(default_factory=dict)

    @cached_property
    def spec(self) -> Spec:
        return read_once_per_process(self.sources, self.beside)

    def select(self, patterns: Sequence[str] = ()) -> list[str]:
        """The ids that match any of these globs; with none, all ids of the files."""
        ids = self.spec.selected
        for pattern in patterns:
            if not any(fnmatchcase(id_, pattern) for id_ in ids):
                raise InputError(f"no claim's id matches {pattern}{suggestion(pattern, ids)}")
        if not ids:
            raise InputError(f"there is no claim in {', '.join(s.name for s in self.sources)}")
        return [id_ for id_ in ids if any(fnmatchcase(id_, p) for p in patterns or ["*"])]

    def outstanding(self, ids: Iterable[str]) -> list[str]:
        """Which of these claims, and of all known to be beneath them, are still to be judged."""
        wanted: dict[str, None] = {}
        waiting = list(ids)
        while waiting:
            fresh = [id_ for id_ in dict.fromkeys(waiting) if id_ not in wanted]
            wanted |= dict.fromkeys(fresh)
            self._recall([id_ for id_ in fresh if id_ not in self._outcomes])
            lower = (other for id_ in fresh for other in self._beneath(id_))
            waiting = [id_ for id_ in lower if self.spec.claims[id_].kind != "rule"]
        return [id_ for id_ in wanted if id_ not in self._outcomes]

    def verify(self, ids: Sequence[str], executor: Executor | None = None) -> Verification:
        while todo := self.outstanding(ids):
            self._judge(todo, executor or InlineExecutor())
        results = conclude(self.spec.claims, self._outcomes)
        asked = [results[id_] for id_ in ids]
        rules = tuple(result for result in asked if result.claim.kind == "rule")
        claims = tuple(result for result in asked if result.claim.kind != "rule")
        return Verification(claims, rules, results, self.spec)

    def second_opinions(self, executor: Executor) -> dict[Obligation, Opinion]:
        """What cvc5 says of each obligation of the claims judged so far."""
        obligations = sorted({each for one in self._outcomes.values() for each in one.obligations})
        batches = _batches(obligations, _OBLIGATIONS_PER_JOB)
        opinions: list[Opinion] = []
        for answers in executor.map(recheck, batches):
            opinions += answers
            self.progress(
                f"cvc5 has rechecked {len(opinions):,} of {len(obligations):,} obligations"
            )
        return dict(zip(obligations, opinions, strict=True))

    def _beneath(self, id_: str) -> Iterable[str]:
        claim = self.spec.claims[id_]
        known = self._outcomes.get(id_)
        return beneath(claim, known) if known else (*claim.parts, *claim.uses)

    def _judge(self, ids: Sequence[str], executor: Executor) -> None:
        done: list[str] = []

        def note(finished: Future[dict[str, Outcome]]) -> None:
            if not finished.cancelled() and not finished.exception():
                done.extend(finished.result())
                self.progress(f"{len(done):,} of {len(ids):,} claims: {done[-1]}")

        jobs = []
        try:
            for batch in _batches(ids, _CLAIMS_PER_JOB):
                jobs.append(
                    executor.submit(_judge_all, self.sources, self.beside, batch, self.deep)
                )
                jobs[-1].add_done_callback(note)
            for job in jobs:
                self._outcomes |= job.result()
        finally:
            self._remember([id_ for id_ in ids if id_ in self._outcomes])

    @cached_property
    def _fingerprints(self) -> Fingerprints:
        return Fingerprints(self.spec.claims)

    @property
    def _caches(self) -> bool:
        return self.use_cache and not self.deep and cache.is_wanted()

    def _recall(self, ids: Sequence[str]) -> None:
        asked = [self.spec.claims[id_] for id_ in ids]
        self._outcomes |= {claim.id: self.shared[claim] for claim in asked if claim in self.shared}
        claims = [claim for claim in asked if self._caches and claim not in self.shared]
        by_key = {self._fingerprints.of(claim): claim for claim in claims}
        for key, (place, outcome) in cache.recall([*by_key]).items() if by_key else ():
            if not outcome.detail or place == _places(by_key[key]):
                self._outcomes[by_key[key].id] = outcome

    def _remember(self, ids: Sequence[str]) -> None:
        self.shared |= {self.spec.claims[id_]: self._outcomes[id_] for id_ in ids}
        if self._caches:
            claims = (self.spec.claims[id_] for id_ in ids)
            cache.remember(
                {self._fingerprints.of(c): (_places(c), self._outcomes[c.id]) for c in claims}
            )


def _places(claim: Claim) -> list[str]:
    """A message about a proof names a line, so it is stale once the proof has moved."""
    return [str(getattr(part, "position", "")) for part in (claim, *claim.proof.steps)]


def _batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _judge_all(
    sources: tuple[Source, ...], beside: tuple[Source, ...], ids: Sequence[str], deep: bool
) -> dict[str, Outcome]:
    claims = read_once_per_process(sources, beside).claims
    size = DEEP_CROSS_CHECK_SIZE if deep else CROSS_CHECK_SIZE
    outcomes = {id_: judge(claims[id_], claims, deep=deep) for id_ in ids}
    return {id_: cross_checked(claims[id_], one, size) for id_, one in outcomes.items()}
