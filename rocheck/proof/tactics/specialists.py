"""The tactics that each know one subject. A goal goes to them once the solver has failed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from rocheck.kernel.terms import Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts

if TYPE_CHECKING:
    from rocheck.proof.tactics.portfolio import Portfolio

Specialist = Callable[[Term, Facts, "Portfolio"], Theorem | None]
"""It gives None at once for a goal that is not of its subject."""

_SUBJECTS = ("analysis", "trees", "cube", "sums")


def specialists() -> Iterator[Specialist]:
    for subject in _SUBJECTS:
        if find_spec(f"rocheck.proof.{subject}"):
            yield import_module(f"rocheck.proof.{subject}.tactic").attempt
