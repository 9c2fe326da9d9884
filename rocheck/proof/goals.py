"""A goal that a proof leaves open, as plain data for the user."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rocheck.base.errors import Position
from rocheck.language.claims import Block, Case, Claim, Have, Obtain, Step
from rocheck.proof.find.catalogue import Lemma, library
from rocheck.proof.find.ranking import is_subject, nearest
from rocheck.proof.find.shapes import Shape
from rocheck.search.counterexample import Counterexample

_SUGGESTIONS = 3


@dataclass(frozen=True)
class OpenGoal:
    place: int
    """Its step, as an index into `places`. So it stays right when the proof moves in its file."""
    goal: str
    facts: tuple[str, ...]
    reason: str
    needed_by: str = ""
    """The term that has no value unless the goal holds, where that is why the goal arose."""
    counterexample: Counterexample | None = None
    is_sorry: bool = False
    forms: tuple[Shape, ...] = ()
    """The goal as it stands, and with its definitions written out."""

    def position(self, claim: Claim) -> Position:
        return places(claim)[self.place]

    def suggestions(self, claim: Claim) -> list[Lemma]:
        """The library's nearest lemmas that the proof does not name yet."""
        parts = (part for form in self.forms for part in form.within())
        if self.counterexample or claim.real_variables or not any(map(is_subject, parts)):
            return []
        named = {claim.id, *claim.uses}
        near = [lemma for lemma in nearest(self.forms, library()) if lemma.id not in named]
        return near[:_SUGGESTIONS]

    def to_json(self, claim: Claim) -> dict[str, Any]:
        return {
            "line": self.position(claim).line,
            "goal": self.goal,
            "facts": list(self.facts),
            "counterexample": self.counterexample and self.counterexample.to_json(),
            "reason": self.reason,
            "needed_by": self.needed_by or None,
            "sorry": self.is_sorry,
            "suggestions": [lemma.id for lemma in self.suggestions(claim)],
        }


def hints_of(claim: Claim) -> Block:
    """Its proof, or its disproof."""
    return claim.disproof.proof if claim.disproof else claim.proof


def steps_within(block: Block) -> Iterator[Step]:
    """Every step, inner ones too, in the order of the text."""
    for step in block.steps:
        yield step
        if isinstance(step, Have | Obtain | Case):
            yield from steps_within(step.proof)


def places(claim: Claim) -> list[Position]:
    """Where a goal can be open: at the claim, at its block of hints, or at a step."""
    block = hints_of(claim)
    start = block.span.start if block.span else claim.position
    return [claim.position, start, *(step.position or start for step in steps_within(block))]
