"""The tactics that each know one subject. A goal goes to them once the solver has failed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from importlib import import_module
from typing import TYPE_CHECKING

from rocheck.kernel.sorts import INT
from rocheck.kernel.terms import Call, Function, Term, subterms
from rocheck.kernel.theorems import Theorem
from rocheck.proof.limits import SPECIALIST_EFFORT
from rocheck.proof.tactics import cores, structure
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
    ("lemmas", "attempt_first"),
    ("induction", "attempt_first"),
    ("sums", "attempt"),
    ("lemmas", "attempt"),
    ("induction", "attempt"),
    ("sums", "attempt_harder"),
)
"""Packages, each with a function of its `tactic` module. They load when they are first asked."""
_FOR_COMPOUND_GOALS = ("trees", "induction")
"""These may gain from seeing the whole of a goal whose parts have been tried in vain."""
_ANALYSIS_SHARE = 8
_LEAST_SHARE = 150_000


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

    def spend(self, effort: int) -> None:
        self.left -= effort

    @contextmanager
    def share(self, one_in: int | Fraction) -> Iterator[None]:
        """Within this, only a part of what is left can be spent, but enough for a few queries."""
        kept = self.left - max(self.left // one_in, min(self.left, _LEAST_SHARE))
        self.left -= kept
        try:
            yield
        finally:
            self.left += kept


def _may_recur(goal: Term, without: Collection[str]) -> bool:
    """Whether sums or sequences in the goal are still to have their turn."""
    parts = subterms(goal)
    has_sum = any(isinstance(part, Function) for part in parts)
    has_sequence = any(isinstance(p, Call) and p.arguments[0].sort is INT for p in parts)
    return (has_sum and "sums" not in without) or (has_sequence and "induction" not in without)


def _sparing(attempt: Specialist) -> Specialist:
    def on_a_share(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
        with portfolio.effort.share(_ANALYSIS_SHARE):
            return attempt(goal, facts, portfolio)

    return on_a_share


def specialists(goal: Term, facts: Facts, without: Collection[str]) -> Iterator[Specialist]:
    yield structure.attempt
    yield at_only_value
    is_compound = structure.is_compound(goal, facts)
    if not is_compound:
        yield cores.attempt
    for subject, function in _IN_TURN:
        if subject not in without and (subject in _FOR_COMPOUND_GOALS or not is_compound):
            attempt = getattr(import_module(f"rocheck.proof.{subject}.tactic"), function)
            yield (
                _sparing(attempt)
                if subject == "analysis" and _may_recur(goal, without)
                else attempt
            )
    yield structure.by_contradiction
    if not is_compound:
        yield cores.by_contraposition
        yield by_values
