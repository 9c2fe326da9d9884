"""The ways in which an evaluation ends without a value."""

from __future__ import annotations

from rocheck.kernel.terms import Term


class Undefined(Exception):
    """A term without a value was reached, which refutes the claim."""

    def __init__(self, cause: str, term: Term | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.term = term


class CannotTell(Exception):
    """Brute force cannot settle this, and does not guess."""

    def __init__(self, cause: str = "brute force cannot decide it there") -> None:
        super().__init__(cause)
        self.cause = cause


class OutOfWork(Exception):
    """The budget is spent."""


NO_VALUE = (Undefined, CannotTell)
