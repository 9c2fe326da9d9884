"""A spec once it is read: its claims, their proof hints, and the cases to try."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from rocheck.base.errors import Position
from rocheck.kernel.claims import Assertion
from rocheck.kernel.claims import Hypothesis as Hypothesis
from rocheck.kernel.terms import Apply, Name, Number, Symbol, Term

VERDICTS = ("proved", "refuted", "vacuous", "bounded", "tested", "assumed", "unknown")
SEVERITIES = ("typo", "implicit", "condition", "error")
READING = threading.RLock()
"""Held while something is read on demand, since two readings would give two sets of symbols."""


@dataclass(frozen=True)
class Context:
    """What a context itself declares and supposes."""

    name: str
    names: tuple[Name, ...]
    hypotheses: tuple[Hypothesis, ...]


@dataclass(frozen=True)
class Document:
    """The paper or book that the claims whose ids start with `prefix` come from."""

    prefix: str
    title: str
    authors: str = ""
    main: tuple[str, ...] = ()
    """Its main results."""
    contents: tuple[str, ...] = ()
    """The ids of all its claims, in its own order."""


@dataclass(frozen=True)
class Trial:
    """A case that a spec suggests. It needs no trust: it is recomputed like any other.

    `values` are evaluated in order. They may mention the claim's other variables, and the
    variables of `formula` as names of sort `variable`. Whatever is left out is searched for.
    """

    position: Position
    formula: str | None = None
    probabilities: Mapping[str, Fraction] = field(default_factory=dict)
    values: tuple[tuple[Name, Term], ...] = ()
    sizes: Mapping[str, int] = field(default_factory=dict)
    """How many members some generic sorts have."""


@dataclass(frozen=True)
class Span:
    """Where a part of a proof is written. `end` is just after its last character."""

    start: Position
    end: Position
    text: str
    """On one line and without comments. Of a step with a block, only what precedes the block."""


@dataclass(frozen=True)
class Written:
    span: Span | None = field(default=None, kw_only=True, compare=False)
    """None where a tactic made this, and no one wrote it."""


@dataclass(frozen=True)
class Reference:
    """A fact that a proof calls on: a claim or rule by its id, or an earlier step by its label."""

    position: Position
    name: str
    local: bool
    instances: tuple[tuple[Term | None, ...], ...]
    """Each has a value, or None, for each name that the fact is quantified over."""
    claim: Claim | None = field(default=None, compare=False, repr=False)
    """What `name` means here, unless it is local. A user's id can be a bundled one as well."""


@dataclass(frozen=True)
class Use(Written):
    references: tuple[Reference, ...]
    only: bool
    """Whether every other fact is set aside."""
    position: Position | None = None


@dataclass(frozen=True)
class Have(Written):
    position: Position
    label: str
    statement: Term
    proof: Block


@dataclass(frozen=True)
class Obtain(Written):
    """Name something that exists. `let` is the case where `value` says what it is."""

    position: Position
    label: str
    names: tuple[Name, ...]
    condition: Term
    proof: Block
    value: Term | None = None


@dataclass(frozen=True)
class Case(Written):
    """Prove the goal where `condition` holds, for any `names`; go on where it does not."""

    position: Position
    label: str
    condition: Term
    names: tuple[Name, ...]
    proof: Block


@dataclass(frozen=True)
class Witness(Written):
    position: Position
    values: tuple[Term, ...]


@dataclass(frozen=True)
class Unfold(Written):
    symbols: tuple[Symbol, ...]
    calls: tuple[Apply, ...]
    position: Position | None = None


@dataclass(frozen=True)
class Pointwise(Written):
    """Compare two sums or means term by term, at `index`."""

    position: Position
    index: Name


@dataclass(frozen=True)
class By(Written):
    method: str
    position: Position | None = None


@dataclass(frozen=True)
class Sorry(Written):
    """Pass over the goal without a proof."""

    position: Position


Step = Use | Have | Obtain | Case | Witness | Unfold | Pointwise | By | Sorry


@dataclass(frozen=True)
class Block(Written):
    """Hints toward one goal. What they leave open goes to the engines."""

    steps: tuple[Step, ...] = ()
    induction: Term | None = None


@dataclass(frozen=True)
class Disproof:
    """Hints toward showing that a claim is false where some of its names are these numbers."""

    case: Mapping[Name, Number]
    proof: Block


class Hints(NamedTuple):
    """The fields of a claim that come from its proof."""

    proof: Block
    disproof: Disproof | None
    uses: tuple[str, ...]
    lemmas: tuple[Claim, ...]


@dataclass(eq=False)
class Claim(Assertion):
    """An assertion with all else that is written about it. None of that needs trust."""

    within: tuple[Context, ...] = field(default=(), repr=False)
    """Its contexts. Their hypotheses are its first ones."""
    abbreviations: tuple[Symbol, ...] = ()
    """What it defines with `let`."""
    written: str = field(default="", repr=False)
    """All its text, with that of its `proof of`."""
    title: str = ""
    source: str = ""
    note: str = ""
    missing: str = ""
    """What a proof for all sizes still lacks."""
    gap: str = ""
    """What the printed proof leaves out or gets wrong, though the claim holds."""
    severity: str | None = None
    """Of an erratum: one of `SEVERITIES`."""
    expect: str = "proved"
    crosscheck: int = 0
    """Up to how many variables a proof is to be checked again, by expanding every skeleton."""
    triggers: tuple[Apply, ...] = ()
    """Later proofs get an instance of this claim for each term that matches one of these."""
    trials: tuple[Trial, ...] = ()
    proof: Block = field(default_factory=Block)
    disproof: Disproof | None = field(default_factory=lambda: None)
    uses: tuple[str, ...] = field(default_factory=tuple)
    """The claims and rules that the proof names."""
    lemmas: tuple[Claim, ...] = field(default_factory=tuple, repr=False)
    """What `uses` and `parts` name."""
    automatic: tuple[Claim, ...] = field(default=(), repr=False)
    """The earlier claims and rules with triggers, which the proof may use unasked."""

    @property
    def contexts(self) -> tuple[str, ...]:
        return tuple(context.name for context in self.within)

    def read_later(self, read: Callable[[], Hints]) -> None:
        """Leave the hints unread until one is asked for. Most proofs in a library never are."""
        for name in Hints._fields:
            delattr(self, name)
        self._read_hints = read

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name not in Hints._fields:
                raise AttributeError(name)
            with READING:
                if name not in vars(self):
                    vars(self).update(self._read_hints()._asdict())
            return vars(self)[name]


@dataclass(frozen=True)
class Spec:
    """Some spec files, with all that they import."""

    claims: Mapping[str, Claim]
    """Every claim and rule in the order of reading, imported ones too."""
    selected: tuple[str, ...]
    """The ids that stand in the files that were asked for."""
    symbols: Mapping[str, Symbol]
    """The built-in functions, by name."""
    documents: tuple[Document, ...] = ()

    def document_of(self, id_: str) -> Document | None:
        """The document that lists this claim, or else the one with its longest prefix."""
        listing = [document for document in self.documents if id_ in document.contents]
        fitting = [d for d in self.documents if id_.startswith(f"{d.prefix}.")]
        return max(listing or fitting, key=lambda document: len(document.prefix), default=None)
