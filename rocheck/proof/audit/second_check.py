"""How far sympy confirms a claim, or else the steps of its proof that the cut-off took."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from rocheck.base.errors import LimitError
from rocheck.kernel.limits import OverBudget
from rocheck.kernel.sorts import VARIABLE
from rocheck.language.claims import Claim
from rocheck.proof.audit.cut_off_steps import recorded_steps
from rocheck.proof.audit.limits import BOUNDED_SIZES, DEEP_SIZE, DEEP_WORK, REQUESTED_WORK
from rocheck.proof.outcome import Outcome
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.proof.tactics.prover import prove_claim
from rocheck.search.confirm import Refuted
from rocheck.search.limits import QUICK
from rocheck.search.run import search


@dataclass(frozen=True)
class Reach:
    size: int = 0
    """It holds on every skeleton of up to so many variables."""
    failure: str = ""
    """A skeleton on which it is false. The size is then 0."""


def second_check(
    claim: Claim, outcome: Outcome, claims: Mapping[str, Claim], deep: bool
) -> Outcome:
    """The outcome of a proved claim, with what sympy says of it. Raises `Refuted`."""
    if claim.crosscheck:
        reach = on_skeletons(claim, claim.crosscheck + deep, REQUESTED_WORK)
    else:
        reach = on_skeletons(claim, DEEP_SIZE, DEEP_WORK)
    if deep and not reach.failure and reach.size < BOUNDED_SIZES[0]:
        steps = _on_steps(claim, claims)
        if steps.failure or steps.size > max(reach.size, variables_named(claim) - 1):
            remark = "sympy checked the steps that the cut-off proved, and not the whole claim"
            outcome = replace(outcome, detail="; ".join(filter(None, [outcome.detail, remark])))
            reach = steps
    if reach.failure:
        return Outcome("unknown", "sympy contradicts the proof", f"on the skeleton {reach.failure}")
    return replace(outcome, cross_checked=reach.size)


def on_skeletons(claim: Claim, largest: int, work: int) -> Reach:
    """Raises `Refuted` where a skeleton leads to a counterexample."""
    from rocheck.proof.audit.crosscheck.check import check_skeletons  # sympy is slow to import

    try:
        checked = check_skeletons(claim, largest, work)
    except (LimitError, OverBudget):
        return Reach()
    suspects = checked.candidates
    if suspects and (found := search(claim, QUICK, candidates=suspects).counterexample):
        raise Refuted(found)
    if checked.failure:
        return Reach(0, str(checked.failure))
    return Reach(checked.size if checked.size >= variables_named(claim) else 0)


def variables_named(claim: Claim) -> int:
    """On fewer variables than it names, a claim says nothing."""
    return sum(name.sort is VARIABLE for name in claim.variables)


def _on_steps(claim: Claim, claims: Mapping[str, Claim]) -> Reach:
    from rocheck.proof.audit.crosscheck.check import check_statement

    with suppress(Stuck, LimitError, OverBudget):
        with recorded_steps() as steps:
            prove_claim(claim, claims)
        size = DEEP_SIZE if steps else 0
        for step in steps:
            checked = check_statement(step, claim.real_variables, size, DEEP_WORK)
            if checked.failure:
                return Reach(0, str(checked.failure))
            size = checked.size
        return Reach(size)
    return Reach()
