"""Find out what can be said of one claim: refute it, prove it, or say how far it was checked.

The search and the prover take turns, each a longer one than before. So an easy proof pays for no
long search, and an easy counterexample waits for no long proof.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf

from rocheck.base.errors import LimitError
from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.limits import FULL_WORK, OverBudget
from rocheck.kernel.solver import overruns_limited
from rocheck.kernel.theorems import Certificate
from rocheck.language.claims import Block, Claim
from rocheck.proof.audit.limits import (
    BOUNDED_SIZES,
    BOUNDED_WORK,
)
from rocheck.proof.audit.second_check import on_skeletons, second_check, variables_named
from rocheck.proof.denial.cases import is_beyond_computing
from rocheck.proof.denial.disproofs import disproved, guessed_disproof
from rocheck.proof.denial.small_spaces import solved_cases
from rocheck.proof.goals import OpenGoal
from rocheck.proof.limits import FIRST_WORK, SOLVER_GRACE, SOLVER_OVERRUNS
from rocheck.proof.outcome import Outcome, Result, beneath, conclude
from rocheck.proof.tactics.portfolio import Stuck, speaks_of_formulas
from rocheck.proof.tactics.prover import Proof, prove_claim
from rocheck.search.confirm import Refuted
from rocheck.search.limits import (
    BRIEF_GROWTH,
    GLANCE,
    LONG_GROWTH,
    MIDDLE_GROWTH,
    PROBING_GROWTH,
    QUICK,
    THOROUGH,
    USUAL,
)
from rocheck.search.run import Findings, fails_somewhere, meets_hypotheses, search
from rocheck.search.starts import Candidate

_PATIENCE = 150_000
"""Work of the solver's that may come to nothing before the search has its second turn."""
_LONG_WAIT = 1_200_000
"""After so much, the last search gets half of its budget, since the user has already waited."""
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


def judge(
    claim: Claim,
    claims: Mapping[str, Claim],
    *,
    deep: bool = False,
    on_stuck: Callable[[tuple[OpenGoal, ...]], None] = lambda goals: None,
) -> Outcome:
    """A claim's own outcome. The claims that its proof uses are cited, not checked.

    `on_stuck` hears of the open goals before the long search for a counterexample starts.
    """
    if claim.parts:
        return Outcome("parts", "as strong as its weakest part")
    is_quick_question = claim.proof == Block() and not (claim.disproof or claim.bundled or deep)
    try:
        with overruns_limited(SOLVER_OVERRUNS, SOLVER_GRACE if is_quick_question else inf):
            return _Hearing(claim, claims, deep, on_stuck).outcome()
    except Refuted as refuted:
        return _refuted(refuted)
    except _Denied as denied:
        return denied.outcome
    except (LimitError, OverBudget, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
        return Outcome("unknown", "too large to check", f"{claim.position}: {cause}")


@dataclass
class _Denied(Exception):
    outcome: Outcome


@dataclass
class _Hearing:
    """The turns of the search and of the prover on one claim. A counterexample ends it."""

    claim: Claim
    claims: Mapping[str, Claim]
    deep: bool
    on_stuck: Callable[[tuple[OpenGoal, ...]], None]
    _met: bool = False
    _probed: bool = False
    _denial_tried: bool = False
    _waited: int = 0
    _long: Findings | None = None

    def outcome(self) -> Outcome:
        claim = self.claim
        if claim.kind != "claim":
            return self._trusted()
        if self._is_only_tested():
            return self._tested()
        self._first_search()
        try:
            if claim.disproof:
                case, hints = claim.disproof.case, claim.disproof.proof
                return disproved(claim, case, hints, self.claims, every_step=True)
            proof = prove_claim(
                claim,
                self.claims,
                every_step=True,
                on_hard_goal=self._probe,
                on_failed_query=self._wait,
            )
        except Stuck as stuck:
            return self._unproved(stuck)
        return self._proved(proof)

    def _search(
        self, effort: int, growth: int = 0, candidates: Iterable[Candidate] = ()
    ) -> Findings:
        # The turns differ in their growth, and as a seed that keeps them from repeating each other.
        seed = 0 if growth == LONG_GROWTH else growth
        findings = search(self.claim, effort, growth=growth, candidates=candidates, seed=seed)
        if findings.counterexample:
            raise Refuted(findings.counterexample)
        self._met |= findings.met > 0
        return findings

    def _trusted(self) -> Outcome:
        if self.claim.kind == "assume":
            name, what = "assumed", "an outside theorem"
            findings = self._search(THOROUGH, self._growth())
        else:
            name, what = "rule", "a rule of the vocabulary"
            findings = self._search(QUICK)
            if self.deep or not findings.held:
                findings = self._search(USUAL)
        method = f"{what}; it held in {_cases(findings)}"
        return Outcome(name, method, "; ".join(findings.remarks), hypotheses_met=self._met)

    def _is_only_tested(self) -> bool:
        """A bundled claim that is known to have no proof. Only `deep` tries for one."""
        claim = self.claim
        has_hints = claim.proof != Block() or claim.disproof is not None
        return claim.bundled and claim.expect == "tested" and not (has_hints or self.deep)

    def _tested(self) -> Outcome:
        findings = self._search(USUAL)
        if not findings.held:
            findings = self._search(THOROUGH)
        verdict, method = self._evidence(findings, may_be_bounded=False)
        return Outcome(verdict, method, "; ".join(findings.remarks), hypotheses_met=self._met)

    def _first_search(self) -> None:
        claim = self.claim
        if claim.disproof:
            self._search(QUICK)
        elif claim.expect == "refuted":
            if not claim.bundled and is_beyond_computing(claim):
                self._search(QUICK)  # a case that needs no solver is the better one
                self._deny()
            self._long, self._probed = self._search(THOROUGH, LONG_GROWTH), True
        elif self.deep:
            self._search(USUAL)
        elif claim.proof == Block() and not claim.bundled:
            # The cut-off comes first, and with several variables it takes long to fail.
            self._search(QUICK if variables_named(claim) > 1 else GLANCE)

    def _probe(self, suspects: Sequence[Candidate]) -> None:
        """A short search, once a claim with no hints has turned out to be no easy one."""
        if not (self._probed or self.claim.bundled) and self.claim.proof == Block():
            self._probed = True
            self._search(QUICK // 2, PROBING_GROWTH, suspects)

    def _wait(self, work: int) -> None:
        """A longer search, once the prover has failed for a while since the short one."""
        if self._probed and not self._long:
            self._waited += work
            if self._waited - work < _PATIENCE <= self._waited:
                self._search(0, MIDDLE_GROWTH)
                self._deny()  # before the proof can use up the solver's overruns

    def _proved(self, proof: Proof) -> Outcome:
        claim, basis = self.claim, proof.certificate.basis
        lemmas = (self.claims[id_] for id_ in basis.cited if id_ in self.claims)
        if any(not lemma.bundled or lemma.expect == "refuted" for lemma in lemmas):
            self._search(QUICK)  # such a lemma may be false, and then the claim may be too
        met = self._met or meets_hypotheses(claim, USUAL)
        if not met and self._is_vacuous():
            return _VACUOUS
        return Outcome(
            proof.certificate,
            _method(claim, proof),
            "" if met else "no case was found that meets the hypotheses",
            unused=_unused(claim, self.claims, proof),
            hypotheses_met=met,
        )

    def _is_vacuous(self) -> bool:
        """Hypotheses that need no hints get a long try."""
        claim = self.claim
        if not claim.hypotheses:
            return False
        rules = tuple(lemma for lemma in claim.automatic if lemma.kind == "rule")
        absurd = replace(claim, conclusion=t.FALSE, proof=Block(), automatic=rules)
        is_plain = claim.proof == Block() and not claim.within
        with suppress(Stuck):
            prove_claim(absurd, self.claims, work=FULL_WORK if is_plain else FIRST_WORK)
            return True
        return False

    def _deny(self) -> None:
        """Where no computation can refute the claim, the prover may."""
        claim, was_tried, self._denial_tried = self.claim, self._denial_tried, True
        if not (was_tried or claim.disproof) and (found := guessed_disproof(claim, self.claims)):
            raise _Denied(found)

    def _unproved(self, stuck: Stuck) -> Outcome:
        from rocheck.proof.diagnosis import open_goals

        claim = self.claim
        self.on_stuck(goals := open_goals(claim, stuck))
        if not any(goal.is_sorry for goal in goals):
            self._deny()
        suspects = [*stuck.suspects, *([] if claim.bundled else solved_cases(claim))]
        if self._long:
            self._search(0, candidates=suspects)
        haste = 2 if self._waited > _LONG_WAIT and not self.deep else 1
        findings = self._long or self._search(THOROUGH // haste, self._growth() // haste, suspects)
        if not self._met and self._is_vacuous():
            return _VACUOUS
        verdict, method = self._evidence(findings, not any(goal.is_sorry for goal in goals))
        where = f"{stuck.position}: {stuck.reason}" if stuck.position else stuck.reason
        detail = "; ".join([where, *findings.remarks])
        return Outcome(verdict, method, detail, hypotheses_met=self._met, open_goals=goals)

    def _growth(self) -> int:
        if self.claim.bundled and not self.deep:
            return 0
        # An author who has written hints is more likely to be stuck than wrong, and is waiting.
        has_hints = self.claim.proof.steps or self.claim.disproof
        return BRIEF_GROWTH if has_hints and not self.deep else LONG_GROWTH

    def _evidence(self, findings: Findings, may_be_bounded: bool) -> tuple[str, str]:
        """The verdict of a claim with neither a proof nor a counterexample, and its grounds."""
        claim = self.claim
        if findings.is_doubtful:
            return "unknown", "a case seems to refute it, but could not be recomputed"
        sampled = f"it held in {_cases(findings)}"
        if may_be_bounded and self._met and speaks_of_formulas(claim.body):
            size = on_skeletons(claim, BOUNDED_SIZES[-1], BOUNDED_WORK).size
            if size in BOUNDED_SIZES and size > variables_named(claim):
                expanded = f"for all parameters of every skeleton of up to {size} variables"
                return "bounded", f"{expanded}; {sampled}"
        if findings.held:
            return "tested", sampled
        return "unknown", "neither a proof nor a case that could be computed"


def _cases(findings: Findings) -> str:
    sizes = f" of up to {findings.largest:,} variables" if findings.largest else ""
    return f"{findings.held:,} sampled case{'' if findings.held == 1 else 's'}{sizes}"


def _refuted(refuted: Refuted) -> Outcome:
    return Outcome("refuted", "a counterexample, recomputed exactly", "", refuted.counterexample)


def cross_checked(
    claim: Claim, outcome: Outcome, claims: Mapping[str, Claim], *, deep: bool = False
) -> Outcome:
    """Check a proved claim again with sympy, on every small skeleton.

    That is for a claim that asks for it, and with `deep` for any whose own proof uses the cut-off.
    """
    certificate = outcome.finding
    if outcome.denies or not isinstance(certificate, Certificate):
        return outcome
    if not (claim.crosscheck or (deep and _uses_cut_off(certificate))):
        return outcome
    try:
        return second_check(claim, outcome, claims, deep)
    except Refuted as refuted:
        return _refuted(refuted)


def _uses_cut_off(certificate: Certificate) -> bool:
    return not certificate.basis.principles.isdisjoint([kernel.CUT_OFF, kernel.REAL_CUT_OFF])


def _method(claim: Claim, proof: Proof) -> str:
    basis = proof.certificate.basis
    count = len(basis.obligations)
    means = [
        "cut-off" if _uses_cut_off(proof.certificate) else "",
        "induction" if kernel.INDUCTION in basis.principles else "",
        "checked hints" if claim.proof.steps else "",
        f"z3 ({count} obligation{'' if count == 1 else 's'})" if count else "algebra",
    ]
    return ", ".join(filter(None, means))


def _unused(claim: Claim, claims: Mapping[str, Claim], proof: Proof) -> tuple[str, ...]:
    """The cut-off takes in every hypothesis, so there each is tried without."""
    unused = list(proof.unused)
    if kernel.CUT_OFF in proof.certificate.basis.principles and not claim.proof.steps:
        for hypothesis in claim.hypotheses:
            if hypothesis.origin == "claim" and hypothesis not in unused:
                rest = tuple(h for h in claim.hypotheses if h is not hypothesis and h not in unused)
                if _is_provable(replace(claim, hypotheses=rest), claims):
                    unused.append(hypothesis)
    return tuple(hypothesis.text for hypothesis in claim.hypotheses if hypothesis in unused)


def _is_provable(claim: Claim, claims: Mapping[str, Claim]) -> bool:
    if fails_somewhere(claim, QUICK):
        return False
    with suppress(Stuck):
        prove_claim(claim, claims, work=FIRST_WORK)
        return True
    return False
