"""A claim's proof as text, for `--explain`."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import indent

from rocheck.kernel.theorems import CUT_OFF, REAL_CUT_OFF, Certificate
from rocheck.language.claims import Block, Case, Have, Obtain, Span
from rocheck.language.printing import show
from rocheck.proof.goals import hints_of, steps_within
from rocheck.proof.moments.explain import Explanation, explain
from rocheck.proof.outcome import Result


def cases_of(result: Result) -> Explanation | None:
    """The cases, if the cut-off proved the claim with no hints."""
    claim, finding = result.claim, result.outcome.finding
    principles = finding.basis.principles if isinstance(finding, Certificate) else frozenset()
    if hints_of(claim).steps or principles.isdisjoint([CUT_OFF, REAL_CUT_OFF]):
        return None
    explanation = explain(claim.statement, real_variables=claim.real_variables)
    return explanation if explanation.cases else None


def step_marks(result: Result) -> dict[Span, str]:
    """`false` or `open`, for each step that failed."""
    claim = result.claim
    words = {
        goal.position(claim): "false" if goal.counterexample else "open"
        for goal in result.outcome.open_goals
    }
    spans = (step.span for step in steps_within(hints_of(claim)) if step.span)
    return {span: words[span.start] for span in spans if span.start in words}


def steps_text(result: Result, *, numbered: bool = True) -> str:
    """Its steps or its cases. A proof by the solver alone has neither."""
    if explanation := cases_of(result):
        return str(explanation)
    lines = _lines(hints_of(result.claim), step_marks(result), "")
    return "\n".join(f"{line:>4}  {text}" if numbered else text for line, text in lines)


def proof_text(result: Result) -> str:
    """The statement, and then its steps or its cases."""
    parts = {"statement": result.statement, "proof": steps_text(result)}
    return "\n".join(f"{name}:\n{indent(text, '  ')}" for name, text in parts.items() if text)


def working(result: Result) -> str:
    """The steps of one claim if it has any, and else its cases, even where one of them fails."""
    claim = result.claim
    return steps_text(result, numbered=False) or str(
        explain(claim.statement, real_variables=claim.real_variables)
    )


def _lines(block: Block, marks: dict[Span, str], margin: str) -> Iterator[tuple[int | None, str]]:
    if block.induction and block.span:
        yield block.span.start.line, f"{margin}induction on {show(block.induction)}"
    for step in block.steps:
        assert step.span
        mark = f"   <- {marks[step.span]}" if step.span in marks else ""
        yield step.span.start.line, f"{margin}{step.span.text}{mark}"
        if isinstance(step, Have | Obtain | Case):
            yield from _lines(step.proof, marks, f"{margin}  ")
