"""One claim's result as text."""

from __future__ import annotations

from dataclasses import replace
from textwrap import indent

from rocheck.kernel.theorems import CUT_OFF_LEMMAS
from rocheck.proof.outcome import Result
from rocheck.report.goals import placed_goal_text

MEANINGS = {
    "proved": "it holds for all sizes and all parameters",
    "refuted": "here is an exact counterexample",
    "vacuous": "the hypotheses contradict each other, so the claim says nothing",
    "bounded": "no proof for all sizes was found, but it holds on small formulas",
    "tested": "no proof was found, but it holds in every case that was tried",
    "assumed": "it is, or rests on, an outside theorem",
    "unknown": "neither a proof nor a counterexample was found within the budget",
}
DEFINITIONS = {
    "proved": "for all sizes and all parameters, from what it assumes",
    "refuted": "by an exact counterexample, recomputed without the solver, or by a disproof",
    "vacuous": "the hypotheses contradict each other",
    "bounded": "for all parameters, up to a stated size only",
    "tested": "on sampled cases only",
    "assumed": "an outside theorem, or a proof that rests on one",
    "unknown": "none of these within the budget, or a proof from a false lemma",
}
"""For a report's key, where `MEANINGS` speak of the one claim at hand."""


def grounds(result: Result, *, in_full: bool = False) -> list[str]:
    """Why a claim has its verdict, a line or a paragraph for each reason."""
    outcome = result.outcome
    if refutation := result.refutation:
        part = [] if refutation is result else [f"part {refutation.claim.id} is false:"]
        return [*part, str(result.counterexample)]
    weak = sorted(result.settled.weak_links - {result.claim.id})
    lines = {
        "method": outcome.method if result.verdict != "vacuous" else "",
        "note" if result.verdict == "proved" or outcome.open_goals else "open": remark(result),
        "missing": result.claim.missing,
        "cross-checked": cross_check(result),
        "lemmas used": ", ".join(lemma_names(result)),
        "not proved beneath it": ", ".join(weak),
        "assumes": "; ".join(result.assumes),
        "hypotheses not needed": "; ".join(outcome.unused),
    }
    goals = (placed_goal_text(goal, result.claim, in_full=in_full) for goal in outcome.open_goals)
    return [*(f"{heading}: {text}" for heading, text in lines.items() if text), *goals]


def lemma_names(result: Result) -> list[str]:
    """The lemmas that its proof uses. Those behind the cut-off are named together."""
    return [*dict.fromkeys("cutoff.*" if id_ in CUT_OFF_LEMMAS else id_ for id_ in result.lemmas)]


def remark(result: Result) -> str:
    """What its outcome says beyond its open goals."""
    detail, goals = result.outcome.detail, result.outcome.open_goals
    return detail.partition(goals[0].reason)[2].lstrip("; ") if goals else detail


def cross_check(result: Result) -> str:
    """How a proved claim was checked once more, if it was."""
    size, engine = result.outcome.cross_checked, result.outcome.cross_checked_by
    return f"by {engine}, on every skeleton of up to {size} variables" if size else ""


def verdict_text(result: Result, *, in_full: bool = False, goals: bool = True) -> str:
    if not goals and result.outcome.open_goals:
        result = replace(
            result, outcome=replace(result.outcome, open_goals=(), detail=remark(result))
        )
    heading = f"{result.verdict}: {MEANINGS[result.verdict]}"
    return "\n".join([heading, *(indent(line, "  ") for line in grounds(result, in_full=in_full))])
