"""The seeded search for a counterexample, from small cases to large ones."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from rocheck.language.claims import Claim
from rocheck.search.confirm import Refuted
from rocheck.search.counterexample import Counterexample
from rocheck.search.limits import BRIEF_GROWTH, QUICK, USUAL
from rocheck.search.question import pose
from rocheck.search.small_cases import SmallCases
from rocheck.search.starts import Candidate
from rocheck.search.tally import Done, Tally


@dataclass(frozen=True)
class Findings:
    counterexample: Counterexample | None
    met: int
    """Distinct cases in which the hypotheses held."""
    held: int
    """Those of them in which the conclusion was computed, and was true."""
    largest: int
    """The most variables in a formula on which the claim held."""
    remarks: tuple[str, ...]
    """On each `try` that could not be evaluated, and on a failing case that could not be stored."""
    is_doubtful: bool
    """Whether there was such a failing case."""


def search(
    claim: Claim,
    effort: int = USUAL,
    *,
    growth: int = 0,
    candidates: Iterable[Candidate] = (),
    seed: int = 0,
) -> Findings:
    """Try the claim's trials and the candidates, and then cases of the search's own.

    It spends `effort` on small random cases, and `growth` on tuned ones of growing size.
    """
    tally, found = Tally(pose(claim)), None
    small = SmallCases(tally, seed)
    try:
        small.given(candidates)
        small.explore(min(effort, QUICK) if growth else effort)
        if growth:
            _grow(tally, growth, seed)
            small.explore(effort - QUICK)
    except Refuted as refuted:
        found = refuted.counterexample
    remarks = (*small.remarks(), *filter(None, [tally.doubt]))
    met, held = len(tally.met), len(tally.held)
    return Findings(found, met, held, tally.largest, remarks, bool(tally.doubt))


def meets_hypotheses(claim: Claim, effort: int) -> bool:
    """Whether a case is found in which the hypotheses hold. The conclusion is not evaluated."""
    if not claim.hypotheses:
        return True
    tally = Tally(pose(claim, hypotheses_only=True), until="met")
    with suppress(Done):
        small = SmallCases(tally, 0)
        small.given(work=QUICK)
        small.explore(effort)
        small.given()
        _grow(tally, BRIEF_GROWTH, 0)
    return bool(tally.met)


def fails_somewhere(claim: Claim, effort: int) -> bool:
    """Whether a failing case is found. It is not recomputed, so it must not be reported."""
    try:
        SmallCases(Tally(pose(claim), until="failed"), 0).explore(effort)
    except Done:
        return True
    return False


def _grow(tally: Tally, effort: int, seed: int) -> None:
    from rocheck.search.growth.plan import Plan  # most claims never need these
    from rocheck.search.growth.tuning import grow

    plan = Plan(tally.question)
    if effort > BRIEF_GROWTH:
        from rocheck.search.evolution.breeding import evolve
        from rocheck.search.growth.whole_numbers import count_up

        effort -= count_up(tally, plan, effort // 6)
        effort -= evolve(tally, plan, effort * 2 // 5, seed)
    grow(tally, plan, effort, seed)
