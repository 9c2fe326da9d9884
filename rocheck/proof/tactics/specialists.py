"""The tactics that each know one subject. A goal goes to them once the solver has failed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING

from rocheck.kernel.terms import Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.limits import SPECIALIST_EFFORT
from rocheck.proof.tactics import structure
from rocheck.proof.tactics.examples import Examples
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.values import at_only_value, by_values

if TYPE_CHECKING:
    from rocheck.proof.tactics.portfolio import Portfolio

Specialist = Callable[[Term, Facts, "Portfolio"], Theorem | None]
"""It gives None at once for a goal that is not of its subject."""

_IN_TURN = (
    ("analysis", "attempt"),
    ("trees", "attempt"),
    ("cube", "attempt"),
    ("sums", "attempt"),
    ("lemmas", "attempt"),
    ("induction", "attempt"),
    ("sums", "attempt_harder"),
)
"""Packages, each with a function of its `tactic` module. They load when they are first asked."""
_FOR_COMPOUND_GOALS = ("trees", "induction")
"""These may gain from seeing the whole of a goal whose parts have been tried in vain."""


@dataclass
class Effort:
    """What the specialists may still spend on a goal, and what they have already tried."""

    left: int = SPECIALIST_EFFORT
    examples: Examples | None = None
    failed: set[object] = field(default_factory=set)
    shown: dict[object, Theorem] = field(default_factory=dict)

    @property
    def is_spent(self) -> bool:
        return self.left <= 0


def specialists(goal: Term, facts: Facts, without: Collection[str]) -> Iterator[Specialist]:
    yield structure.attempt
    yield at_only_value
    is_compound = structure.is_compound(goal, facts)
    for subject, function in _IN_TURN:
        if subject not in without and (subject in _FOR_COMPOUND_GOALS or not is_compound):
            yield getattr(import_module(f"rocheck.proof.{subject}.tactic"), function)
    yield structure.by_contradiction
    if not is_compound:
        yield by_values
