"""The steps at which a proof failed, and how the proof goes on past them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rocheck.base.errors import Position
from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.definedness import defined
from rocheck.kernel.terms import Apply, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.search.starts import Candidate


@dataclass(frozen=True)
class FailedStep:
    position: Position
    goal: Term
    facts: Facts
    reason: str
    suspects: tuple[Candidate, ...] = ()
    needed_by: Term | None = None
    """The term that has no value unless the goal holds, where that is why the goal arose."""
    is_sorry: bool = False
    inductive: tuple[Term, ...] = ()
    """The induction hypotheses among the facts."""


class Unfinished(Stuck):
    """A proof with steps that failed. Its reason and position are those of the first."""

    def __init__(self, steps: Sequence[FailedStep]) -> None:
        super().__init__(steps[0].reason, [one for step in steps for one in step.suspects])
        self.steps, self.position = tuple(steps), steps[0].position


def admitted(goal: Term, facts: Facts) -> Theorem:
    """The goal, from a hypothesis that nothing discharges. So no certificate can rest on it."""
    supposed = suppositions(facts)
    statement = goal
    for supposition in reversed(supposed):
        statement = Apply(t.IMPLIES, supposition, statement)
    names = t.free_names(statement)
    theorem = kernel.assume(t.for_all(names, statement))
    theorem = kernel.specialize(theorem, names) if names else theorem
    for supposition in supposed:
        theorem = kernel.modus_ponens(theorem, kernel.assume(supposition))
    return theorem


def suppositions(facts: Facts) -> list[Term]:
    """The hypotheses, cases and names that are in force, mostly oldest first."""
    newest_first = facts.known.items()
    return [term for term, fact in reversed([*newest_first]) if fact.hypotheses == {term}]


def conditions(condition: Term) -> tuple[Term, ...]:
    """The sides of an `and`, or else the condition itself."""
    is_conjunction = isinstance(condition, Apply) and condition.symbol is t.AND
    return t.parts_of(condition) if is_conjunction else (condition,)


def asking_for(condition: Term, statement: Term) -> Term:
    """The smallest part of a statement that has no value without this condition."""
    wanted = set(_demands(condition))
    asking = (p for p in t.subterms(statement) if wanted.intersection(_demands(defined(p))))
    return min(asking, key=lambda part: part.size, default=statement)


def _demands(condition: Term) -> Iterator[Term]:
    match condition:
        case Apply(t.AND, parts):
            yield from (demand for part in parts for demand in _demands(part))
        case Apply(t.IMPLIES, (_, rest)) | Quantified("forall", _, rest):
            yield from _demands(rest)
        case _:
            yield condition
