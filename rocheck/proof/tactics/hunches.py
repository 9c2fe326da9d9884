"""Facts that may help and may be true. Each is proved only once the solver has used it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from rocheck.kernel import theorems as kernel
from rocheck.kernel.terms import Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.steps import Prove


@dataclass(eq=False)
class Hunch:
    statement: Term
    prove: Callable[[], Theorem | None]

    @staticmethod
    def of(theorem: Theorem) -> Hunch:
        return Hunch(theorem.statement, lambda: theorem)

    @cached_property
    def theorem(self) -> Theorem | None:
        return self.prove()

    @property
    def has_failed(self) -> bool:
        return vars(self).get("theorem", True) is None


def on_hunches(goal: Term, hunches: Iterable[Hunch], facts: Facts, prove: Prove) -> Theorem | None:
    """Prove the goal as if all were true. If one that was used is not, try again without it."""
    waiting = {h.statement: h for h in hunches if not h.has_failed}
    waiting = {term: hunch for term, hunch in waiting.items() if term not in facts.known}
    while theorem := prove(goal, facts.plus(*map(kernel.assume, waiting))):
        for statement in [term for term in waiting if term in theorem.hypotheses]:
            if (proof := waiting[statement].theorem) is None:
                del waiting[statement]
                break
            theorem = kernel.modus_ponens(kernel.discharge(statement, theorem), proof)
        else:
            return theorem
    return None


def confirmed(hunches: Iterable[Hunch]) -> list[Theorem]:
    return [theorem for hunch in hunches if (theorem := hunch.theorem)]
