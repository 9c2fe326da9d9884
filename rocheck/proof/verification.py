"""Check many claims: on every core, and without proving an unchanged one again."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future, as_completed
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from rocheck.base import cache
from rocheck.base.errors import InputError
from rocheck.base.executor import InlineExecutor
from rocheck.kernel.theorems import Certificate, Obligation, relabel, with_grounds
from rocheck.language.catalog import Catalog
from rocheck.language.claims import Claim, Spec
from rocheck.language.library import LIBRARY, bundled_sources
from rocheck.language.parsing import Source
from rocheck.language.reader import checked, read_once_per_process
from rocheck.language.scope import suggestion
from rocheck.proof import stored
from rocheck.proof.audit.recheck import Opinion, recheck
from rocheck.proof.judge import cross_checked, judge
from rocheck.proof.outcome import Outcome, Result, beneath, conclude

if TYPE_CHECKING:
    from rocheck.proof.audit.mutation import MutationSummary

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
    caches_own: bool = True
    """Whether the cache is for a user's claims too, and not for the bundled ones alone."""
    _outcomes: dict[str, Outcome] = field(default_factory=dict)

    @cached_property
    def spec(self) -> Spec:
        return checked(self._statements)

    @cached_property
    def _statements(self) -> Spec:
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
        return [id_ for id_ in self._with_all_beneath(ids) if id_ not in self._outcomes]

    def _with_all_beneath(self, ids: Iterable[str]) -> list[str]:
        wanted: dict[str, None] = {}
        waiting = list(ids)
        looks_ahead = len(waiting) < len(self.catalog)  # else the lemmas are all wanted anyway
        while waiting:
            fresh = [id_ for id_ in dict.fromkeys(waiting) if id_ not in wanted]
            wanted |= dict.fromkeys(fresh)
            self._recall([id_ for id_ in fresh if id_ not in self._outcomes])
            lower = (other for id_ in fresh for other in self._beneath(id_, looks_ahead))
            waiting = [id_ for id_ in lower if self.spec.claims[id_].kind != "rule"]
        return list(wanted)

    def verify(self, ids: Sequence[str], executor: Executor | None = None) -> Verification:
        while todo := self.outstanding(ids):
            self._judge(todo, executor or InlineExecutor())
        # A lemma that a hint names may have been judged, and then turn out not to be needed.
        needed = sorted(self._with_all_beneath(ids))
        results = conclude(self.spec.claims, {id_: self._outcomes[id_] for id_ in needed})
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

    def _beneath(self, id_: str, looks_ahead: bool) -> Iterable[str]:
        claim = self.spec.claims[id_]
        if known := self._outcomes.get(id_):
            return beneath(claim, known)
        return (*claim.parts, *claim.uses) if looks_ahead else claim.parts

    def _judge(self, ids: Sequence[str], executor: Executor) -> None:
        """Each outcome is stored as it comes in, so a run that is killed has lost little."""
        done = 0
        for outcomes in self._run(ids, executor):
            found = {self.catalog[id_]: outcome for id_, outcome in outcomes.items()}
            self._take(found)
            stored.remember({claim: one for claim, one in found.items() if self._caches(claim)})
            done += len(outcomes)
            self.progress(f"{done:,} of {len(ids):,} claims: {[*outcomes][-1]}")

    def _run(self, ids: Sequence[str], executor: Executor) -> Iterator[dict[str, Outcome]]:
        running: list[Future[dict[str, Outcome]]] = []
        # Long searches and cross-checks go first, so that no worker ends up alone with one.
        claims = self.catalog
        ids = sorted(ids, key=lambda i: claims[i].expect == "proved" and not claims[i].crosscheck)
        # Every worker has the bundled files, which are too long to send with each job.
        names = {source: name for name, source in bundled_sources().items()}
        files = [names.get(source, source) for source in self.sources]
        for batch in _batches(ids, _CLAIMS_PER_JOB):
            job = executor.submit(_judge_sent, files, self.beside, batch, self.deep)
            if job.done():
                yield job.result()
            else:
                running.append(job)
        yield from (job.result() for job in as_completed(running))

    @cached_property
    def catalog(self) -> Catalog:
        assert isinstance(self._statements.claims, Catalog)
        return self._statements.claims

    @cached_property
    def _proves_grounds(self) -> bool:
        """The cut-off's own lemmas take seconds, so a quick check of a user's claims skips them."""
        return self.deep or any(self.catalog[id_].bundled for id_ in self.spec.selected)

    def _caches(self, claim: Claim) -> bool:
        wanted = self.use_cache and not self.deep and cache.is_wanted()
        return wanted and (claim.bundled or self.caches_own)

    def _recall(self, ids: Sequence[str]) -> None:
        asked = [self.catalog[id_] for id_ in ids]
        self._take({claim: self.shared[claim] for claim in asked if claim in self.shared})
        wanted = [claim for claim in asked if claim not in self.shared and self._caches(claim)]
        self._take(stored.recall(wanted, self.catalog))

    def _take(self, outcomes: Mapping[Claim, Outcome]) -> None:
        for claim, outcome in outcomes.items():
            if claim.bundled or self.caches_own:
                self.shared[claim] = outcome
            if isinstance(outcome.finding, Certificate):
                found = outcome.finding
                found = with_grounds(found, LIBRARY) if self._proves_grounds else found
                outcome = replace(outcome, finding=relabel(found, self.catalog.label))
            self._outcomes[claim.id] = outcome


def _batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _judge_sent(
    files: Sequence[Source | str], beside: tuple[Source, ...], ids: Sequence[str], deep: bool
) -> dict[str, Outcome]:
    sources = (bundled_sources()[file] if isinstance(file, str) else file for file in files)
    return judge_all(tuple(sources), beside, ids, deep)


def judge_all(
    sources: tuple[Source, ...], beside: tuple[Source, ...], ids: Sequence[str], deep: bool
) -> dict[str, Outcome]:
    claims = read_once_per_process(sources, beside).claims
    assert isinstance(claims, Catalog)
    outcomes = {}
    for claim in (claims[id_] for id_ in ids):
        lemmas = claims.for_proof_of(claim)
        outcome = judge(claim, lemmas, deep=deep)
        outcomes[claim.id] = cross_checked(claim, outcome, lemmas, deep=deep)
    return outcomes
