"""A second solver's opinion of each obligation that z3 closed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from rocheck.kernel.solver import Query, solve
from rocheck.kernel.theorems import Obligation
from rocheck.proof.limits import RECHECK_SECONDS, RECHECK_WORK

Opinion = Literal["agreed", "disagreed", "timeout"]
"""`timeout` is also where cvc5 gave up before its time was over."""


def recheck(obligations: Sequence[Obligation]) -> list[Opinion]:
    return [_opinion(obligation) for obligation in obligations]


def _opinion(obligation: Obligation) -> Opinion:
    options = {"full-saturate-quant": True} if obligation.logic == "ALL" else {}
    text, logic = obligation.text, obligation.logic
    query = Query(text, logic, RECHECK_WORK, RECHECK_SECONDS, options=options, solver="cvc5")
    status = solve(query).status
    return "agreed" if status == "unsat" else "disagreed" if status == "sat" else "timeout"


def as_smtlib(obligation: Obligation) -> str:
    """A script that any solver can run. Its answer should be `unsat`."""
    return (
        f"(set-logic {obligation.logic})\n(set-info :status unsat)\n{obligation.text}(check-sat)\n"
    )
