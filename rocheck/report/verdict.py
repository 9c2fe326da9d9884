"""One claim's result as text."""

from __future__ import annotations

from textwrap import indent

from rocheck.proof.outcome import Result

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


def grounds(result: Result) -> list[str]:
    """Why a claim has its verdict, a line or a paragraph for each reason."""
    outcome = result.outcome
    if refutation := result.refutation:
        part = [] if refutation is result else [f"part {refutation.claim.id} is false:"]
        return [*part, str(result.counterexample)]
    weak = sorted(result.settled.weak_links - {result.claim.id})
    size = outcome.cross_checked
    lines = {
        "method": outcome.method if result.verdict != "vacuous" else "",
        "note" if result.verdict == "proved" else "open": outcome.detail,
        "missing": result.claim.missing,
        "also checked": f"every skeleton of up to {size} variables" if size else "",
        "not proved beneath it": ", ".join(weak),
        "assumes": "; ".join(result.assumes),
        "hypotheses not needed": "; ".join(outcome.unused),
    }
    return [f"{heading}: {text}" for heading, text in lines.items() if text]


def verdict_text(result: Result) -> str:
    heading = f"{result.verdict}: {MEANINGS[result.verdict]}"
    return "\n".join([heading, *(indent(line, "  ") for line in grounds(result))])
