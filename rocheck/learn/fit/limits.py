"""How large a formula the practical learner builds, and of which gates."""

from __future__ import annotations

from dataclasses import dataclass

MOST_TESTS = 100


@dataclass(frozen=True)
class Bounds:
    """What the user allows. With no `max_tests`, each search keeps to its own limit."""

    max_tests: int | None = None
    mix: bool = True

    @property
    def tests(self) -> int:
        return min(self.max_tests or MOST_TESTS, MOST_TESTS)
