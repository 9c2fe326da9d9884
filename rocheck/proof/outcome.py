"""What was found out about a claim by itself, and its result once its lemmas are counted in."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from rocheck.kernel.theorems import Certificate, Obligation, Verdict, settle
from rocheck.language.claims import Claim
from rocheck.proof.goals import OpenGoal
from rocheck.search.counterexample import Counterexample

_UNDECIDED = ("unknown", "tested", "bounded", "assumed")


@dataclass(frozen=True)
class Outcome:
    """Plain data, which can be sent to another process. It depends on no lemma's verdict."""

    finding: Certificate | str
    """A certificate, or the name of a weaker verdict."""
    method: str = ""
    detail: str = ""
    """Where the proof stopped, or what is worth knowing about one that did not."""
    counterexample: Counterexample | None = None
    unused: tuple[str, ...] = ()
    """The hypotheses that the proof does without."""
    hypotheses_met: bool = True
    """Whether a case was seen in which the hypotheses hold."""
    cross_checked: int = 0
    """Up to how many variables every skeleton was also checked, without the cut-off."""
    open_goals: tuple[OpenGoal, ...] = ()
    """One for each step of the proof that failed."""

    @property
    def obligations(self) -> tuple[Obligation, ...]:
        finding = self.finding
        return tuple(sorted(finding.basis.obligations)) if isinstance(finding, Certificate) else ()

    @property
    def cross_checked_by(self) -> str | None:
        return "sympy" if self.cross_checked else None

    @property
    def denies(self) -> bool:
        """Whether the certificate is for the claim's negation."""
        return isinstance(self.finding, Certificate) and self.finding.denies

    @property
    def cited(self) -> tuple[str, ...]:
        finding = self.finding
        return tuple(sorted(finding.basis.cited)) if isinstance(finding, Certificate) else ()


@dataclass(frozen=True, eq=False)
class Result:
    """A claim's verdict, with its grounds."""

    claim: Claim
    outcome: Outcome
    settled: Verdict
    assumes: tuple[str, ...]
    """The outside theorems, the kernel's principles and the rules that it rests on."""
    parts: tuple[Result, ...] = ()
    lemmas: tuple[str, ...] = ()
    """The claims that its own proof uses, whether a hint names them or a tactic found them."""

    @property
    def id(self) -> str:
        return self.claim.id

    @property
    def verdict(self) -> str:
        return self.settled.name

    @property
    def as_expected(self) -> bool:
        return self.verdict == self.claim.expect or self.is_better_than_expected

    @property
    def is_better_than_expected(self) -> bool:
        """A later release may prove what a user's spec expects to stay open."""
        claim = self.claim
        return (
            not claim.bundled
            and claim.expect in _UNDECIDED
            and self.verdict in (*_UNDECIDED[_UNDECIDED.index(claim.expect) + 1 :], "proved")
        )

    @property
    def open_goals(self) -> list[dict[str, Any]]:
        """Each has a `line`, a `goal`, its `facts` and perhaps a `counterexample`."""
        return [goal.to_json(self.claim) for goal in self.outcome.open_goals]

    @property
    def statement(self) -> str:
        return "\n".join(f"{p.claim.id}: {p.statement}" for p in self.parts) or self.claim.text

    @property
    def refutation(self) -> Result | None:
        """This claim, or the first of its parts, that has a counterexample."""
        if self.outcome.counterexample and self.verdict == "refuted":
            return self
        return next(filter(None, (part.refutation for part in self.parts)), None)

    @property
    def counterexample(self) -> Counterexample | None:
        return self.refutation.outcome.counterexample if self.refutation else None

    def to_json(self) -> dict[str, object]:
        return {
            "id": self.claim.id,
            "statement": self.statement,
            "parts": list(self.claim.parts),
            "verdict": self.verdict,
            "expected": self.claim.expect,
            "title": self.claim.title,
            "source": self.claim.source,
            "note": self.claim.note,
            "missing": self.claim.missing,
            "gap": self.claim.gap,
            "severity": self.claim.severity,
            "method": self.outcome.method,
            "detail": self.outcome.detail,
            "assumes": list(self.assumes),
            "uses": list(self.outcome.cited),
            "weak_links": sorted(self.settled.weak_links - {self.claim.id}),
            "unused_hypotheses": list(self.outcome.unused),
            "hypotheses_met": self.outcome.hypotheses_met,
            "cross_checked_up_to": self.outcome.cross_checked,
            "cross_checked_by": self.outcome.cross_checked_by,
            "open_goals": self.open_goals,
            "counterexample": self.counterexample and self.counterexample.to_json(),
        }

    def __repr__(self) -> str:
        return f"<{self.verdict}: {' '.join(self.statement.split())}>"


def beneath(claim: Claim, outcome: Outcome) -> Iterable[str]:
    """The claims whose outcomes this one's verdict waits for."""
    return claim.parts or outcome.cited


def conclude(claims: Mapping[str, Claim], outcomes: Mapping[str, Outcome]) -> dict[str, Result]:
    """The result of each claim in `outcomes`, which must hold all `beneath` them but rules."""
    verdicts = settle(claims, {id_: outcome.finding for id_, outcome in outcomes.items()})
    results: dict[str, Result] = {}
    for id_, verdict in verdicts.items():
        trusted = [
            claims[other] for other in sorted(verdict.rests_on) if claims[other].kind != "claim"
        ]
        outside = [f"{c.id}: {c.title or c.source}" for c in trusted if c.kind == "assume"]
        rules = [f"rule {c.id}" for c in trusted if c.kind == "rule"]
        assumes = (*outside, *sorted(verdict.principles), *rules)
        parts = tuple(results[part] for part in claims[id_].parts)
        outcome = outcomes.get(id_, Outcome("rule"))
        lemmas = tuple(other for other in outcome.cited if claims[other].kind != "rule")
        results[id_] = Result(claims[id_], outcome, verdict, assumes, parts, lemmas)
    return results
