"""The lemmas that a proof can use, as plain data that is quick to load."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path

from rocheck.base import cache as store
from rocheck.language.claims import Claim, Spec
from rocheck.language.parsing import Source
from rocheck.language.reader import bundled_sources, read_once_per_process
from rocheck.language.scope import spelling_of
from rocheck.proof.find.shapes import Shape, shape_of

_CODE = ("kernel", "language", "proof/find")
_LIBRARY = ("spec/axioms/", "spec/lib/")


@dataclass(frozen=True)
class Lemma:
    id: str
    title: str
    statement: str
    kind: str
    file: str
    line: int
    source: str
    note: str
    names: tuple[str, ...]
    """What its arguments in a `use` stand for, in order."""
    conclusion: Shape
    written_out: Shape
    """The conclusion, with the bodies of its definitions."""
    hypotheses: tuple[Shape, ...]

    @property
    def module(self) -> str:
        """The word after `import` that makes it known."""
        return Path(self.file).stem

    @property
    def call(self) -> str:
        return f"{self.id}({', '.join(self.names)})" if self.names else self.id

    @property
    def is_from_a_source(self) -> bool:
        """Whether it belongs to the paper or the notes, and not to the library or the user."""
        return self.file.startswith("spec/") and not self.file.startswith(_LIBRARY)

    def to_json(self) -> dict[str, str]:
        return {
            "id": self.id,
            "title": self.title,
            "statement": self.statement,
            "import": self.module,
            "use": self.call,
        }


def library_sources() -> tuple[Source, ...]:
    return tuple(s for s in bundled_sources().values() if s.name.startswith(_LIBRARY))


@cache
def library() -> tuple[Lemma, ...]:
    """The rules, and the lemmas that are meant for any user."""
    return _kept(library_sources())


@cache
def from_the_sources() -> tuple[Lemma, ...]:
    """The true claims of the paper and the notes, with the lemmas made for them."""
    return _kept(tuple(s for s in bundled_sources().values() if s not in library_sources()))


def lemmas_of(spec: Spec) -> tuple[Lemma, ...]:
    """Those of its own claims that are expected to hold."""
    return as_lemmas(spec.claims[id_] for id_ in spec.selected)


def as_lemmas(claims: Iterable[Claim]) -> tuple[Lemma, ...]:
    usable = (c for c in claims if not c.parts and c.expect not in ("refuted", "vacuous"))
    return tuple(map(_lemma, usable))


def _kept(sources: tuple[Source, ...]) -> tuple[Lemma, ...]:
    """Reading these files takes seconds, so their lemmas are kept in the cache."""
    key = "lemmas " + sha256(repr([sources, library_sources()]).encode()).hexdigest()
    lemmas: tuple[Lemma, ...] | None = store.recall([key], _CODE).get(key)
    if lemmas is None:
        lemmas = lemmas_of(read_once_per_process(sources, ()))
        store.remember({key: lemmas}, _CODE)
    return lemmas


def _lemma(claim: Claim) -> Lemma:
    return Lemma(
        claim.id,
        claim.title,
        claim.text,
        claim.kind,
        claim.position.source,
        claim.position.line or 1,
        claim.source,
        claim.note,
        tuple(map(spelling_of, claim.own)),
        shape_of(claim.conclusion),
        shape_of(claim.conclusion, unfolding=2),
        tuple(shape_of(h.term) for h in claim.hypotheses if h.origin == "claim"),
    )
