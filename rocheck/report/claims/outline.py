"""What every report says and in which order, free of all that differs between machines."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from rocheck.kernel.sorts import Datatype
from rocheck.kernel.terms import Symbol
from rocheck.language.claims import Context, Document
from rocheck.proof.outcome import Result
from rocheck.proof.verification import Verification
from rocheck.report.claims.glossary import Gloss
from rocheck.report.verification import GAP, REPAIR, printed_claims
from rocheck.search.replay import replay_command

Named = TypeVar("Named", bound=Context | Symbol | Datatype | Gloss)
_NO_DOCUMENT = Document("", "Claims")


@dataclass(frozen=True)
class Chapter:
    """The claims of one source, in its order."""

    document: Document
    claims: tuple[Result, ...]
    main: tuple[Result, ...]
    """Its main results, and their repairs."""
    absent: tuple[str, ...]
    """The ids that its contents list, but that the spec does not state."""


@dataclass(frozen=True)
class Outline:
    verification: Verification
    files: tuple[str, ...]
    """The user's spec files, as seen from the folder that holds them."""

    @cached_property
    def results(self) -> Mapping[str, Result]:
        """Every claim and rule that has a verdict, in the order of the spec."""
        found = self.verification.results
        # Lemmas that a tactic found in the library come last.
        ids = (*self.verification.spec.claims, *sorted(found))
        return {id_: found[id_] for id_ in ids if id_ in found}

    @cached_property
    def chapters(self) -> list[Chapter]:
        documents = self.verification.spec.documents
        printed = printed_claims(self.verification)
        if not printed:  # a spec with no sources: its own claims are what the reader came for
            printed = [r for r in self.verification.claims if r.claim.id not in self._attached]
        chapters = []
        for document in (*documents, _NO_DOCUMENT):
            if claims := [r for r in printed if self._document(r) is document]:
                chapters.append(self._chapter(document, claims))
        return chapters

    @cached_property
    def printed(self) -> list[Result]:
        return [result for chapter in self.chapters for result in chapter.claims]

    @cached_property
    def errata(self) -> list[Result]:
        """What a source says that is false or empty, be it in the source's contents or not."""
        cited = (r for r in self.verification.claims if r.claim.source and not r.id.endswith(GAP))
        candidates = [*self.printed, *(r for r in cited if r.claim.id not in self._attached)]
        return [r for r in dict.fromkeys(candidates) if r.verdict in ("refuted", "vacuous")]

    @cached_property
    def gaps(self) -> list[Result]:
        """The claims whose printed proofs have a gap."""
        candidates = dict.fromkeys([*self.printed, *self.verification.claims])
        return [result for result in candidates if result.claim.gap]

    @cached_property
    def lemmas(self) -> list[Result]:
        """The claims that are not shown with a printed one."""
        tops = [*self.printed, *self.errata, *self.gaps]
        shown = {r for top in tops for r in self.family(top)}
        return [r for r in self.results.values() if r not in shown and r.claim.kind != "rule"]

    @cached_property
    def rules(self) -> list[Result]:
        return [result for result in self.results.values() if result.claim.kind == "rule"]

    @cached_property
    def contexts(self) -> dict[Context, str]:
        """The contexts of the claims, each with a name that no other has."""
        return distinct_names(c for result in self.results.values() for c in result.claim.within)

    def repairs(self, result: Result) -> list[Result]:
        """The repair of a claim, or else those of its parts."""
        if repair := self.results.get(result.claim.id + REPAIR):
            return [repair]
        return [*dict.fromkeys(repair for part in result.parts for repair in self.repairs(part))]

    def false_steps(self, result: Result) -> list[Result]:
        """The claim that shows where this one's printed proof fails, if the spec has one."""
        return [step] if (step := self.results.get(result.id + GAP)) else []

    def family(self, result: Result) -> list[Result]:
        """A claim with its parts, its repairs and its false steps, and theirs."""
        found = {result: None}
        waiting = [result]
        while waiting:
            member = waiting.pop(0)
            related = (*member.parts, *self.repairs(member), *self.false_steps(member))
            near = [r for r in related if r not in found]
            found |= dict.fromkeys(near)
            waiting += near
        return [*found]

    def uses(self, result: Result) -> list[Result]:
        """What a verdict rests on directly."""
        return self.ordered((*result.claim.parts, *result.outcome.cited))

    def used_by(self, result: Result) -> list[Result]:
        """The claims whose verdicts rest directly on this one."""
        return self._users.get(result.id, [])

    def beneath(self, result: Result) -> list[Result]:
        """Every claim, but no rule, that a verdict rests on."""
        return [r for r in self.ordered(result.settled.rests_on) if r.claim.kind != "rule"]

    def weak_links(self, result: Result) -> list[Result]:
        """The claims beneath this one that have no proof of their own."""
        return self.ordered(result.settled.weak_links - {result.claim.id})

    def ordered(self, ids: Iterable[str]) -> list[Result]:
        return [self.results[id_] for id_ in sorted(set(ids), key=self._places.__getitem__)]

    def replay(self, result: Result) -> str:
        """The command that recomputes this claim's own counterexample."""
        assert result.outcome.counterexample
        options = (f"--spec={name}" for name in self.files)
        return replay_command(result.claim.id, result.outcome.counterexample, *options)

    def second_opinion(self, result: Result) -> str:
        """What cvc5 said of a claim's obligations, if it was asked."""
        opinions = self.verification.opinions or {}
        counts = Counter(opinions[each] for each in result.outcome.obligations if opinions)
        words = {"agreed": "agreed on", "disagreed": "DISAGREED on", "timeout": "timed out on"}
        return ", ".join(f"{words[key]} {count}" for key, count in sorted(counts.items()))

    @cached_property
    def _users(self) -> dict[str, list[Result]]:
        users: dict[str, list[Result]] = {}
        for result in self.results.values():
            for used in self.uses(result):
                users.setdefault(used.id, []).append(result)
        return users

    @cached_property
    def _places(self) -> dict[str, int]:
        return {id_: place for place, id_ in enumerate(self.results)}

    @cached_property
    def _attached(self) -> set[str]:
        """The ids of parts, repairs and false steps."""
        claims = (result.claim for result in self.verification.claims)
        return {
            id_ for claim in claims for id_ in (*claim.parts, claim.id + REPAIR, claim.id + GAP)
        }

    def _document(self, result: Result) -> Document:
        return self.verification.spec.document_of(result.claim.id) or _NO_DOCUMENT

    def _chapter(self, document: Document, claims: list[Result]) -> Chapter:
        if document.contents:
            places = {id_: place for place, id_ in enumerate(document.contents)}
            claims.sort(key=lambda result: places.get(result.claim.id, len(places)))
        else:
            claims.sort(key=lambda result: _natural(section_of(result)))
        ids = [id_ + ending for id_ in document.main for ending in ("", REPAIR)]
        main = tuple(self.results[id_] for id_ in ids if id_ in self.results)
        stated = self.verification.spec.claims
        absent = tuple(id_ for id_ in document.contents if id_ not in stated)
        return Chapter(document, tuple(claims), main, absent)


def outline(verification: Verification, files: Sequence[Path] = ()) -> Outline:
    """The outline of a run on these spec files; with none, on the bundled spec."""
    absolute = [os.path.abspath(path) for path in files]
    home = os.path.commonpath([os.path.dirname(path) for path in absolute]) if files else ""
    names = tuple(Path(path).relative_to(home).as_posix() for path in absolute)
    return Outline(_steady(verification), names)


def distinct_names(things: Iterable[Named]) -> dict[Named, str]:
    """Two files may use one name. The second then gets `name:2`, and so on."""
    taken: Counter[str] = Counter()
    names = {}
    for thing in dict.fromkeys(things):
        taken[thing.name] += 1
        names[thing] = thing.name + (f":{taken[thing.name]}" if taken[thing.name] > 1 else "")
    return names


def section_of(result: Result) -> str:
    """`§3.2` of `§3.2, Lemma 1`."""
    return result.claim.source.partition(",")[0]


def file_of(result: Result) -> str:
    return Path(result.claim.position.source).name


def _natural(text: str) -> list[str | int]:
    """Puts §3.10 after §3.9."""
    return [int(p) if at % 2 else p for at, p in enumerate(re.split(r"([0-9]{1,9})", text))]


def _steady(verification: Verification) -> Verification:
    """Without the folders of files, and without counts that depend on the solver's version."""
    results: dict[str, Result] = {}
    for id_, result in verification.results.items():  # parts come first
        outcome = replace(
            result.outcome,
            method=re.sub(r" \([\d,]+ obligations?\)", "", result.outcome.method),
            detail=result.outcome.detail.replace(result.claim.position.source, file_of(result)),
        )
        parts = tuple(results[part] for part in result.claim.parts)
        results[id_] = replace(result, outcome=outcome, parts=parts)
    claims = tuple(results[result.claim.id] for result in verification.claims)
    rules = tuple(results[result.claim.id] for result in verification.rules)
    return replace(verification, claims=claims, rules=rules, results=results)
