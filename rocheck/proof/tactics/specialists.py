"""The tactics that each know one subject. A goal goes to them once the solver has failed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from rocheck.kernel.terms import Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.limits import SPECIALIST_EFFORT
from rocheck.proof.tactics import structure
from rocheck.proof.tactics.examples import Examples
from rocheck.proof.tactics.facts import Facts

if TYPE_CHECKING:
    from rocheck.proof.tactics.portfolio import Portfolio

Specialist = Callable[[Term, Facts, "Portfolio"], Theorem | None]
"""It gives None at once for a goal that is not of its subject."""

_SUBJECTS = ("analysis", "trees", "cube", "sums", "lemmas", "induction")
_FOR_COMPOUND_GOALS = ("trees", "induction")
"""These may gain from seeing the whole of a goal whose parts have been tried in vain."""


@dataclass
class Effort:
    """What the specialists may still spend on a goal, and what they have tried in vain."""

    left: int = SPECIALIST_EFFORT
    examples: Examples | None = None
    failed: set[object] = field(default_factory=set)

    @property
    def is_spent(self) -> bool:
        return self.left <= 0


def specialists(goal: Term, facts: Facts, without: Collection[str]) -> Iterator[Specialist]:
    yield structure.attempt
    for subject in _FOR_COMPOUND_GOALS if structure.is_compound(goal, facts) else _SUBJECTS:
        name = f"rocheck.proof.{subject}"
        if subject not in without and find_spec(name) and find_spec(f"{name}.tactic"):
            yield import_module(f"{name}.tactic").attempt
    yield structure.by_contradiction
