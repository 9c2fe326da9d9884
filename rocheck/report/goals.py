"""Open goals and lemmas as text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from textwrap import indent

from rocheck.language.claims import Claim
from rocheck.proof.find.catalogue import Lemma
from rocheck.proof.goals import OpenGoal
from rocheck.report.text import counted_noun

_FEW_FACTS = 12
_LONG_LINE = 300


def goal_heading(goal: OpenGoal) -> str:
    """What is wrong at this step, in a few words."""
    if goal.needed_by:
        return f"{_clipped(goal.needed_by)} has a value only if this holds, and it " + (
            "can fail" if goal.counterexample else "was not shown"
        )
    if goal.counterexample:
        return "this step is false"
    if goal.is_sorry:
        return goal.reason
    # Most reasons quote the goal, which is shown below.
    before, found, after = goal.reason.partition(f"could not show {_clipped(goal.goal)}")
    return f"{before}no proof of this goal was found{after}" if found else goal.reason


def goal_text(goal: OpenGoal, claim: Claim, *, in_full: bool = False) -> str:
    """The goal with its facts, and a counterexample or the nearest lemmas."""
    return "\n".join([goal_heading(goal), *_details(goal, claim, in_full)])


def placed_goal_text(goal: OpenGoal, claim: Claim, *, in_full: bool = False) -> str:
    position = goal.position(claim)
    place = "open goal" if position.source.startswith("<") else f"{position.source}:{position.line}"
    return f"{place}: {goal_text(goal, claim, in_full=in_full)}"


def _details(goal: OpenGoal, claim: Claim, in_full: bool) -> Iterator[str]:
    facts = goal.facts if in_full else tuple(map(_clipped, goal.facts[-_FEW_FACTS:]))
    if hidden := len(goal.facts) - len(facts):
        facts = (f"({counted_noun(hidden, 'earlier fact')}; --explain shows all)", *facts)
    yield from _labelled("facts", facts or ["none"])
    yield from _labelled("goal", [goal.goal if in_full else _clipped(goal.goal)])
    if goal.counterexample:
        yield from _labelled("false at", str(goal.counterexample).split("\n"))
    near = goal.suggestions(claim)
    yield from _labelled("lemmas", [f"{lemma.call}  {lemma.title}".rstrip() for lemma in near])


def _labelled(label: str, lines: Sequence[str]) -> Iterator[str]:
    for at, line in enumerate(lines):
        yield f"  {'' if at else f'{label}:':10}{line}"


def _clipped(text: str) -> str:
    return text if len(text) <= _LONG_LINE else f"{text[:_LONG_LINE]}..."


def lemma_text(lemma: Lemma) -> str:
    heading = f"{lemma.call}  {lemma.title}".rstrip()
    return f"{heading}\n{indent(lemma.statement, '    ')}\n    ({lemma.file}:{lemma.line})"
