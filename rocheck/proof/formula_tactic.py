"""Prove a claim about every read-once formula through the cut-off. Needs no trust."""

from __future__ import annotations

from dataclasses import dataclass

from rocheck.language.terms import Term
from rocheck.proof import kernel
from rocheck.proof.cutoff.cases import OutOfReach
from rocheck.proof.formula_obligations import CaseProver, Unproved
from rocheck.proof.formula_witness import candidates
from rocheck.proof.kernel import Theorem
from rocheck.proof.limits import FULL_WORK, OverBudget
from rocheck.proof.search.starts import Candidate


@dataclass(frozen=True)
class Stuck:
    reason: str
    candidates: tuple[Candidate, ...] = ()


def prove_for_all_formulas(
    goal: Term,
    *,
    real_variables: bool = False,
    work: int = FULL_WORK,
    monotone: Theorem | None = None,
) -> Theorem | Stuck:
    try:
        return kernel.by_cases(goal, CaseProver(work), real_variables=real_variables)
    except (OutOfReach, OverBudget) as error:
        return Stuck(f"the cut-off gives up: {error}")
    except Unproved as unproved:
        reason = f"the case {unproved.case.label} is open"
        return Stuck(reason, tuple(candidates(unproved.case, unproved.model)))
