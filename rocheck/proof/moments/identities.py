"""The bundled identities that are proved, evaluated on one formula."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from rocheck.formula.condense import condensed
from rocheck.formula.limits import MAX_IDENTITY_VARIABLES
from rocheck.formula.normal import normal_form
from rocheck.formula.tree import Formula
from rocheck.language.claims import Claim
from rocheck.language.reader import bundled_sources, read_sources
from rocheck.proof.judge import decide_claims
from rocheck.proof.outcome import Outcome, conclude
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.proof.tactics.prover import prove_claim
from rocheck.search.identities import Identities, evaluate_identities, is_identity

IDENTITY_SPECS = ("core",)
"""The bundled files that hold the sources' identities about f. Reading no others saves time."""


def proved_identities(formula: Formula, p: Mapping[str, Fraction], *, seed: int = 0) -> Identities:
    """Each identity that applies to the formula is proved here and now, or else left out."""
    spec = read_sources([bundled_sources()[name] for name in IDENTITY_SPECS])
    claims = [spec.claims[id_] for id_ in spec.selected if spec.claims[id_].kind == "claim"]
    if len(formula.variables) > MAX_IDENTITY_VARIABLES and all(0 < p[v] < 1 for v in p):
        # Exact values at every node of a deep tree would take memory by the square of its size.
        formula, p = condensed(normal_form(formula), p, MAX_IDENTITY_VARIABLES)
    found = evaluate_identities([*filter(is_identity, claims)], formula, p, seed=seed)
    proved = _proved([one.claim for one in found.evaluated], spec.claims)
    return replace(found, evaluated=tuple(one for one in found.evaluated if one.claim.id in proved))


def _proved(wanted: Sequence[Claim], claims: Mapping[str, Claim]) -> set[str]:
    """Straight to the engines, since a search for counterexamples would double the time."""
    outcomes: dict[str, Outcome] = {}
    for claim in wanted:
        with suppress(Stuck):
            outcomes[claim.id] = Outcome(prove_claim(claim, claims).certificate)
    cited = {id_ for outcome in outcomes.values() for id_ in outcome.cited} - outcomes.keys()
    lemmas = decide_claims([id_ for id_ in sorted(cited) if claims[id_].kind != "rule"], claims)
    beneath = {id_: one.outcome for id_, one in lemmas.items() if one.claim.kind != "rule"}
    results = conclude(claims, beneath | outcomes)
    return {id_ for id_, result in results.items() if result.verdict == "proved"}
