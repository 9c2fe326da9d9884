"""What a search has seen so far."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from rocheck.search.confirm import confirm
from rocheck.search.question import Case, Question


class Done(Exception):
    """The search has seen what it was looking for."""


@dataclass
class Tally:
    """Cases are counted by marks that tell them apart, so that none counts twice."""

    question: Question
    until: Literal["refuted", "failed", "met"] = "refuted"
    """What ends the search: a confirmed counterexample, any failing case, or met hypotheses."""
    met: set[object] = field(default_factory=set)
    held: set[object] = field(default_factory=set)
    largest: int = 0
    doubt: str = ""
    """Why a case that failed could not be confirmed."""

    def meets(self, mark: object) -> None:
        self.met.add(mark)
        if self.until == "met":
            raise Done

    def holds(self, mark: object, case: Case) -> None:
        self.held.add(mark)
        if case.world.has_target:
            self.largest = max(self.largest, len(case.world.target.names))

    def fails(self, case: Case, *, surely: bool = True) -> None:
        """Raises `Refuted`, unless the case cannot be confirmed."""
        if self.until == "failed":
            raise Done
        if self.until == "refuted":
            obstacle = confirm(self.question, case)
            if surely and not self.doubt:
                self.doubt = f"a case seems to refute it, but {obstacle}"
