"""The mutation run: no changed claim that brute force falsifies may be proved by the engines."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass
from random import Random
from typing import get_args

from rocheck.language.claims import Claim
from rocheck.language.parsing import Source
from rocheck.language.reader import read_once_per_process
from rocheck.proof.audit.mutants import Change, Mutant, mutants
from rocheck.proof.limits import MUTANT_WORK
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.proof.tactics.prover import prove_claim
from rocheck.proof.verification import Verifier
from rocheck.search.counterexample import Counterexample
from rocheck.search.limits import QUICK
from rocheck.search.run import search

_TRIES_PER_CHANGE = 3
_FURTHER_TRIES = 8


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
    mutated: tuple[str, ...]
    """The ids of the claims."""
    attempts: tuple[Attempt, ...]

    @property
    def claims(self) -> int:
        return len(self.mutated)

    @property
    def without_false_mutant(self) -> list[str]:
        """The claims that this run says nothing about."""
        tested = {attempt.claim for attempt in self.attempts if attempt.counterexample}
        return [id_ for id_ in self.mutated if id_ not in tested]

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
        return {
            **counts,
            "proved_though_false": unsound,
            "without_false_mutant": self.without_false_mutant,
        }

    def __str__(self) -> str:
        proved = len(self.unsound) or "none"
        head = (
            f"Mutation: {len(self.attempts):,} mutants of {self.claims:,} claims. Brute force "
            f"falsified {self.falsified:,}, and the engines proved {proved} of those."
        )
        faults = (f"  {t.claim}, {t.description}:\n{t.counterexample}" for t in self.unsound)
        lines = [head, *faults]
        if untested := self.without_false_mutant:
            names = f"No false mutant was found of: {', '.join(untested)}."
            lines += textwrap.wrap(names, 100, subsequent_indent="  ", break_on_hyphens=False)
        return "\n".join(lines)


def run_mutation(
    sources: Sequence[Source],
    ids: Sequence[str],
    executor: Executor,
    *,
    seed: int = 0,
    progress: Callable[[str], None] = lambda id_: None,
) -> MutationSummary:
    """Mutate the proved claims `ids` of these spec files. `progress` hears of each that is done."""
    claims = read_once_per_process(tuple(sources), ()).claims
    stated = [id_ for id_ in ids if claims[id_].kind == "claim" and not claims[id_].parts]
    jobs = {executor.submit(_job, tuple(sources), id_, seed): id_ for id_ in stated}
    for job in as_completed(jobs):
        progress(jobs[job])
    attempts = tuple(attempt for job in jobs for attempt in job.result())
    return MutationSummary(tuple(stated), attempts)


def try_mutants(claim: Claim, verifier: Verifier, seed: int = 0) -> list[Attempt]:
    """For each kind of change, a few mutants, up to the first that brute force falsifies.

    Changes to the conclusion come first, since they are the ones that test its proof. If no mutant
    has been false by the end, some more are tried.
    """
    untried = list(mutants(claim))
    Random(f"{claim.id} {seed}").shuffle(untried)
    untried.sort(key=lambda mutant: not mutant.in_conclusion)

    def up_to_a_false_one(chosen: list[Mutant]) -> Iterator[Attempt]:
        for mutant in chosen:
            untried.remove(mutant)
            found = search(mutant.claim, QUICK, seed=seed).counterexample
            proved = found is not None and _is_proved(mutant, verifier)
            yield Attempt(claim.id, mutant.change, mutant.description, found, proved)
            if found:
                return

    attempts: list[Attempt] = []
    for change in get_args(Change):
        alike = [mutant for mutant in untried if mutant.change == change]
        attempts += up_to_a_false_one(alike[:_TRIES_PER_CHANGE])
    if not any(attempt.counterexample for attempt in attempts):
        attempts += up_to_a_false_one(untried[:_FURTHER_TRIES])
    return attempts


def _is_proved(mutant: Mutant, verifier: Verifier) -> bool:
    claims = verifier.catalog
    try:
        proof = prove_claim(mutant.claim, claims.for_proof_of(mutant.claim), work=MUTANT_WORK)
    except Stuck:
        return False
    cited = [claims.label(one.id, one.bundled) for one in proof.certificate.basis.citations]
    lemmas = verifier.verify(cited).claims
    return all(lemma.verdict in ("proved", "assumed") for lemma in lemmas)


def _job(sources: tuple[Source, ...], id_: str, seed: int) -> list[Attempt]:
    verifier = Verifier(sources, use_cache=False)
    return try_mutants(verifier.catalog[id_], verifier, seed)
