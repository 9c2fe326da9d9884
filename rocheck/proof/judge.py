"""Find out what can be said of one claim: refute it, prove it, or say how far it was checked."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from rocheck.base.errors import LimitError
from rocheck.formula.numerals import fraction_text
from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.definedness import with_definedness
from rocheck.kernel.limits import FULL_WORK, OverBudget
from rocheck.kernel.solver import overruns_limited
from rocheck.kernel.sorts import VARIABLE
from rocheck.kernel.theorems import Certificate
from rocheck.language.claims import Block, Claim, Disproof
from rocheck.proof.limits import BOUNDED_SIZE, FIRST_WORK, SOLVER_OVERRUNS
from rocheck.proof.outcome import Outcome, Result, beneath, conclude
from rocheck.proof.tactics.portfolio import Stuck, speaks_of_formulas
from rocheck.proof.tactics.prover import Proof, prove_claim
from rocheck.search.counterexample import Counterexample
from rocheck.search.limits import QUICK, THOROUGH, USUAL
from rocheck.search.run import Findings, search

_VACUOUS = Outcome("vacuous", "the hypotheses contradict each other", hypotheses_met=False)


def decide_claims(ids: Iterable[str], claims: Mapping[str, Claim]) -> dict[str, Result]:
    """The results of these claims and of all beneath them, worked out in this process."""
    outcomes: dict[str, Outcome] = {}
    waiting = list(ids)
    while waiting:
        if (id_ := waiting.pop()) not in outcomes:
            outcomes[id_] = judge(claims[id_], claims)
            lower = beneath(claims[id_], outcomes[id_])
            waiting += [other for other in lower if claims[other].kind != "rule"]
    return conclude(claims, outcomes)


def judge(claim: Claim, claims: Mapping[str, Claim], *, deep: bool = False) -> Outcome:
    """A claim's own outcome. The claims that its proof uses are cited, not checked."""
    if claim.parts:
        return Outcome("parts", "as strong as its weakest part")
    try:
        with overruns_limited(SOLVER_OVERRUNS):
            return _outcome(claim, claims, _first_search(claim, deep))
    except (LimitError, OverBudget, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
        return Outcome("unknown", "too large to check", f"{claim.position}: {cause}")


def _first_search(claim: Claim, deep: bool) -> Findings:
    if claim.kind != "claim":
        return search(claim, THOROUGH if claim.kind == "assume" else USUAL)
    if claim.proof == Block() or claim.expect == "refuted":
        return search(claim, QUICK)
    # Its author expects a proof, so one case is enough to show that it is not vacuous.
    return search(claim, USUAL, enough=None if deep else 1)


def _outcome(claim: Claim, claims: Mapping[str, Claim], findings: Findings) -> Outcome:
    if findings.counterexample:
        return _refuted(findings)
    if claim.kind != "claim":
        what = "an outside theorem" if claim.kind == "assume" else "a rule of the vocabulary"
        name = "assumed" if claim.kind == "assume" else "rule"
        return Outcome(
            name, f"{what}; it held in {_cases(findings)}", hypotheses_met=findings.met > 0
        )
    if claim.disproof:
        return _disproved(claim, claim.disproof, claims)
    if not findings.met and _is_vacuous(claim, claims, FIRST_WORK):
        return _VACUOUS
    try:
        proof = prove_claim(claim, claims)
    except Stuck as stuck:
        return _unless_vacuous(_without_proof(claim, stuck), claim, claims)
    if not findings.met and (findings := search(claim, USUAL, seed=1)).counterexample:
        return _refuted(findings)  # so a claim that the proof cites is false
    proved = Outcome(
        proof.certificate,
        _method(claim, proof),
        "" if findings.met else "no case was found that meets the hypotheses",
        unused=_unused(claim, claims, proof, findings),
        hypotheses_met=findings.met > 0,
    )
    return _unless_vacuous(proved, claim, claims)


def _unless_vacuous(outcome: Outcome, claim: Claim, claims: Mapping[str, Claim]) -> Outcome:
    """Hypotheses that a long search never met get a long try too, if they need no hints."""
    plain = claim.proof == Block() and not claim.within
    doubtful = plain and not outcome.hypotheses_met
    return _VACUOUS if doubtful and _is_vacuous(claim, claims, FULL_WORK) else outcome


def _refuted(findings: Findings) -> Outcome:
    return Outcome("refuted", "a counterexample, recomputed exactly", "", findings.counterexample)


def _disproved(claim: Claim, disproof: Disproof, claims: Mapping[str, Claim]) -> Outcome:
    """For a claim that something exists, which no single computation can refute."""

    def prove(denial: Claim) -> Certificate:
        return prove_claim(replace(denial, proof=disproof.proof), claims).certificate

    try:
        certificate = kernel.deny(claim, disproof.case, prove)
    except Stuck as stuck:
        return _without_proof(claim, stuck)
    values = {name.name: fraction_text(number.value) for name, number in disproof.case.items()}
    case = Counterexample(values=values, reason="here the claim's negation is proved")
    return Outcome(certificate, "a checked proof of its negation in one case", "", case)


def _cases(findings: Findings) -> str:
    sizes = f" of up to {findings.largest} variables" if findings.largest else ""
    return f"{findings.held:,} sampled case{'' if findings.held == 1 else 's'}{sizes}"


def _is_vacuous(claim: Claim, claims: Mapping[str, Claim], work: int) -> bool:
    if not claim.hypotheses:
        return False
    rules = tuple(lemma for lemma in claim.automatic if lemma.kind == "rule")
    absurd = replace(claim, conclusion=t.FALSE, proof=Block(), automatic=rules)
    with suppress(Stuck):
        prove_claim(absurd, claims, work=work)
        return True
    return False


def _without_proof(claim: Claim, stuck: Stuck) -> Outcome:
    detail = f"{stuck.position}: {stuck.reason}" if stuck.position else stuck.reason
    findings = search(claim, THOROUGH, candidates=stuck.suspects)
    if findings.counterexample:
        return _refuted(findings)
    met = findings.met > 0
    if speaks_of_formulas(claim.body) and met:
        size, refutation = _on_skeletons(claim, BOUNDED_SIZE)
        if refutation:
            return refutation
        if size > sum(name.sort is VARIABLE for name in claim.variables):
            method = f"for all parameters of every skeleton of up to {size} variables"
            return Outcome("bounded", method, detail)
    if findings.held:
        return Outcome("tested", f"it held in {_cases(findings)}", detail)
    return Outcome(
        "unknown", "neither a proof nor a case that could be computed", detail, hypotheses_met=met
    )


def cross_checked(claim: Claim, outcome: Outcome, size: int = 6, *, deep: bool = False) -> Outcome:
    """Check a proved claim once more, if it asks for that, on every skeleton up to a size."""
    if not claim.crosscheck or claim.disproof or not isinstance(outcome.finding, Certificate):
        return outcome
    reached, refutation = _on_skeletons(claim, size, exhaustive=True)
    return refutation or replace(outcome, cross_checked=reached)


def _on_skeletons(
    claim: Claim, size: int, *, exhaustive: bool = False
) -> tuple[int, Outcome | None]:
    """Up to which size the claim holds on all skeletons, or 0 if it may fail on one."""
    from rocheck.proof.audit.skeleton_check import check_skeletons

    statement = with_definedness(claim.statement)
    try:
        checked = check_skeletons(
            statement, size, real_variables=claim.real_variables, exhaustive=exhaustive
        )
    except LimitError:
        return 0, None
    if checked.candidates:
        findings = search(claim, 0, candidates=checked.candidates)
        if findings.counterexample:
            return 0, _refuted(findings)
    return 0 if checked.failed else checked.size, None


def _method(claim: Claim, proof: Proof) -> str:
    basis = proof.certificate.basis
    count = len(basis.obligations)
    means = [
        "cut-off" if not basis.principles.isdisjoint([kernel.CUT_OFF, kernel.REAL_CUT_OFF]) else "",
        "induction" if kernel.INDUCTION in basis.principles else "",
        "checked hints" if claim.proof.steps else "",
        f"z3 ({count} obligation{'' if count == 1 else 's'})" if count else "algebra",
    ]
    return ", ".join(filter(None, means))


def _unused(
    claim: Claim, claims: Mapping[str, Claim], proof: Proof, findings: Findings
) -> tuple[str, ...]:
    """The cut-off takes in every hypothesis, so there each is tried without."""
    unused = list(proof.unused)
    if kernel.CUT_OFF in proof.certificate.basis.principles and not claim.proof.steps:
        for at, hypothesis in enumerate(claim.hypotheses):
            if (
                hypothesis.origin == "claim"
                and at not in findings.needed
                and hypothesis not in unused
            ):
                rest = tuple(h for h in claim.hypotheses if h is not hypothesis and h not in unused)
                with suppress(Stuck):
                    prove_claim(replace(claim, hypotheses=rest), claims, work=FIRST_WORK)
                    unused.append(hypothesis)
    return tuple(hypothesis.text for hypothesis in claim.hypotheses if hypothesis in unused)
