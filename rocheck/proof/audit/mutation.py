"""The mutation run: no changed claim that brute force falsifies may be proved by the engines."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass
from random import Random
from typing import get_args

from rocheck.language.claims import Claim
from rocheck.language.parsing import Source
from rocheck.language.reader import read_once_per_process
from rocheck.proof.audit.mutants import Change, Mutant, mutants
from rocheck.proof.judge import decide_claims
from rocheck.proof.limits import MUTANT_WORK
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.proof.tactics.prover import prove_claim
from rocheck.search.counterexample import Counterexample
from rocheck.search.limits import QUICK
from rocheck.search.run import search

_TRIES_PER_CHANGE = 3


@dataclass(frozen=True)
class Attempt:
    """What became of one mutant."""

    claim: str
    change: Change
    description: str
    counterexample: Counterexample | None
    """None if brute force did not falsify it. It may be true, so the engines are not asked."""
    proved: bool = False


@dataclass(frozen=True)
class MutationSummary:
    claims: int
    attempts: tuple[Attempt, ...]

    @property
    def falsified(self) -> int:
        return sum(attempt.counterexample is not None for attempt in self.attempts)

    @property
    def unsound(self) -> list[Attempt]:
        """The false mutants that were proved. Any one of them is a fault in the engines."""
        return [attempt for attempt in self.attempts if attempt.proved]

    def to_json(self) -> dict[str, object]:
        unsound = [
            {
                "id": attempt.claim,
                "change": attempt.description,
                "counterexample": attempt.counterexample and attempt.counterexample.to_json(),
            }
            for attempt in self.unsound
        ]
        counts = {"claims": self.claims, "mutants": len(self.attempts), "falsified": self.falsified}
        return {**counts, "proved_though_false": unsound}

    def __str__(self) -> str:
        proved = len(self.unsound) or "none"
        head = (
            f"Mutation: {len(self.attempts):,} mutants of {self.claims:,} claims. Brute force "
            f"falsified {self.falsified:,}, and the engines proved {proved} of those."
        )
        faults = (f"  {t.claim}, {t.description}:\n{t.counterexample}" for t in self.unsound)
        return "\n".join([head, *faults])


def run_mutation(
    sources: Sequence[Source],
    ids: Sequence[str],
    executor: Executor,
    *,
    seed: int = 0,
    progress: Callable[[str], None] = lambda id_: None,
) -> MutationSummary:
    """Mutate the proved claims `ids` of these spec files. `progress` hears of each that is done."""
    claims = read_once_per_process(tuple(sources)).claims
    stated = [id_ for id_ in ids if claims[id_].kind == "claim" and not claims[id_].parts]
    jobs = {executor.submit(_job, tuple(sources), id_, seed): id_ for id_ in stated}
    for job in as_completed(jobs):
        progress(jobs[job])
    return MutationSummary(len(jobs), tuple(attempt for job in jobs for attempt in job.result()))


def try_mutants(claim: Claim, claims: Mapping[str, Claim], seed: int = 0) -> Iterator[Attempt]:
    """For each kind of change, a few mutants, up to the first that brute force falsifies."""
    random, every = Random(f"{claim.id} {seed}"), list(mutants(claim))
    for change in get_args(Change):
        alike = [mutant for mutant in every if mutant.change == change]
        for mutant in random.sample(alike, min(len(alike), _TRIES_PER_CHANGE)):
            found = search(mutant.claim, QUICK, seed=seed).counterexample
            proved = found is not None and _is_proved(mutant, claims)
            yield Attempt(claim.id, change, mutant.description, found, proved)
            if found:
                break


def _is_proved(mutant: Mutant, claims: Mapping[str, Claim]) -> bool:
    try:
        cited = prove_claim(mutant.claim, claims, work=MUTANT_WORK).certificate.basis.cited
    except Stuck:
        return False
    lemmas = [id_ for id_ in cited if claims[id_].kind != "rule"]
    results = decide_claims(lemmas, claims)
    return all(results[id_].verdict in ("proved", "assumed") for id_ in lemmas)


def _job(sources: tuple[Source, ...], id_: str, seed: int) -> list[Attempt]:
    claims = read_once_per_process(sources).claims
    return list(try_mutants(claims[id_], claims, seed))
