"""A claim's proof as text, for `--explain`."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import indent

from rocheck.kernel.theorems import CUT_OFF, REAL_CUT_OFF, Certificate
from rocheck.language.claims import Block, Case, Have, Obtain
from rocheck.language.printing import show
from rocheck.proof.goals import hints_of, places
from rocheck.proof.moments.explain import explain
from rocheck.proof.outcome import Result


def is_by_cases(result: Result) -> bool:
    """Whether the cut-off proved the claim as it stands, so that its cases are its proof."""
    finding = result.outcome.finding
    return (
        isinstance(finding, Certificate)
        and not hints_of(result.claim).steps
        and not finding.basis.principles.isdisjoint([CUT_OFF, REAL_CUT_OFF])
    )


def proof_text(result: Result) -> str:
    """The statement, and then its steps or its cases."""
    claim = result.claim
    paragraphs = [f"statement:\n{indent(result.statement, '  ')}"]
    if is_by_cases(result):
        cases = explain(claim.statement, real_variables=claim.real_variables)
        paragraphs.append(f"cases:\n{indent(str(cases), '  ')}")
    elif lines := [*_lines(hints_of(claim), result, "")]:
        paragraphs.append("\n".join(["steps:", *lines]))
    return "\n".join(paragraphs)


def working(result: Result) -> str:
    """The steps of one claim if it has any, and else its cases, even where one of them fails."""
    claim = result.claim
    lines = "\n".join(_lines(hints_of(claim), result, ""))
    return lines or str(explain(claim.statement, real_variables=claim.real_variables))


def _lines(block: Block, result: Result, margin: str) -> Iterator[str]:
    if block.induction and block.span:
        yield f"  {block.span.start.line:>4}  {margin}induction on {show(block.induction)}"
    known = places(result.claim)
    marks = {
        known[goal.place]: "   <- false" if goal.counterexample else "   <- open"
        for goal in result.outcome.open_goals
    }
    for step in block.steps:
        assert step.span
        mark = marks.get(step.span.start, "")
        yield f"  {step.span.start.line:>4}  {margin}{step.span.text}{mark}"
        if isinstance(step, Have | Obtain | Case):
            yield from _lines(step.proof, result, f"{margin}  ")
