"""A record of the goals that a proof hands to the cut-off, so that sympy can check each again."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rocheck.kernel.terms import Term

_STEPS: ContextVar[list[Term] | None] = ContextVar("cut-off steps", default=None)


@contextmanager
def recorded_steps() -> Iterator[list[Term]]:
    """The goals that the cut-off proves within this block."""
    steps: list[Term] = []
    token = _STEPS.set(steps)
    try:
        yield steps
    finally:
        _STEPS.reset(token)


def note_step(goal: Term) -> None:
    if (steps := _STEPS.get()) is not None and goal not in steps:
        steps.append(goal)
