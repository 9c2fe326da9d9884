"""A claim's proof, laid out as lines of words and LaTeX."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rocheck.kernel.terms import Term
from rocheck.language import claims as c
from rocheck.language.printing import spell
from rocheck.proof.goals import hints_of
from rocheck.proof.moments.explain import OPENING, Explanation, Remark
from rocheck.proof.outcome import Result
from rocheck.report.claims.notation import name_latex
from rocheck.report.claims.printing import CLAUSE, declared, pieces, tex, word
from rocheck.report.steps import cases_of, step_marks


@dataclass(frozen=True)
class ProofLine:
    depth: int
    before: str = ""
    maths: tuple[str, ...] = ()
    after: str = ""
    code: str = ""
    """The facts that a step names, as the spec writes them."""
    label: str = ""
    is_heading: bool = False
    mark: str = ""
    """`false` or `open`, at a step that failed."""


def proof_lines(result: Result) -> list[ProofLine]:
    """Its steps, or for a proof by the cut-off its cases. A proof by the solver alone has none."""
    if explanation := cases_of(result):
        return [*_cases(explanation)]
    if result.verdict == "refuted" and not result.outcome.denies:
        return []
    return [*_block(hints_of(result.claim), step_marks(result), 0)]


def step_terms(claim: c.Claim) -> Iterator[Term]:
    """The terms that the lines of its steps show."""
    blocks = [hints_of(claim)]
    for step in (step for block in blocks for step in block.steps):
        match step:
            case c.Have(statement=term) | c.Obtain(condition=term) | c.Case(condition=term):
                blocks.append(step.proof)
                yield term
            case c.Witness(values=terms):
                yield from terms


def _cases(explanation: Explanation) -> Iterator[ProofLine]:
    yield ProofLine(0, OPENING)
    yield from (ProofLine(1, "", _equation(one), one.after) for one in explanation.legend)
    for heading, working in explanation.cases:
        yield ProofLine(0, heading, is_heading=True)
        yield from (ProofLine(1, one.before, _equation(one), one.after) for one in working)
    yield ProofLine(0, explanation.closing)


def _equation(remark: Remark) -> tuple[str, ...]:
    sides = [tex(side) for side in (remark.formula, remark.equals) if side]
    return tuple(pieces(f"{CLAUSE}{{}}= ".join(sides))) if sides else ()


def _block(block: c.Block, marks: dict[c.Span, str], depth: int) -> Iterator[ProofLine]:
    if block.induction:
        measure = tuple(pieces(tex(block.induction)))
        yield ProofLine(depth, "By induction on", measure, "with the hypothesis", "ih")
    for step in block.steps:
        assert step.span
        before, latex, code = _step(step, step.span.text)
        maths = tuple(pieces(latex)) if latex else ()
        label = step.label if isinstance(step, c.Have | c.Case | c.Obtain) else ""
        yield ProofLine(depth, before, maths, "", code, label, mark=marks.get(step.span, ""))
        if isinstance(step, c.Have | c.Obtain | c.Case):
            yield from _block(step.proof, marks, depth + 1)


def _step(step: c.Step, text: str) -> tuple[str, str, str]:
    """Its opening words, its formula, and what it names."""
    named = text.partition(" ")[2]
    match step:
        case c.Use(references=references, only=only):
            titles = [f"“{r.claim.title}”" for r in references if r.claim and r.claim.title]
            # A longer list is easier to read by its ids alone.
            said = f" {' and '.join(titles)}:" if 0 < len(titles) == len(references) <= 2 else ""
            return ("Use only" if only else "Use") + said, "", named
        case c.Have(statement=statement):
            return "We have", tex(statement), ""
        case c.Obtain(names=names, condition=condition, value=None):
            return "There is", declared(names) + word("with") + tex(condition), ""
        case c.Obtain(condition=condition):
            return "Let", tex(condition), ""
        case c.Case(condition=condition):
            return "Case", tex(condition), ""
        case c.Witness(values=values):
            return "Take", f",\\ {CLAUSE}".join(map(tex, values)), ""
        case c.Unfold():
            return "Write out", "", named
        case c.Pointwise(index=index):
            return "Compare term by term, at", name_latex(spell(index)), ""
        case c.By(method=method):
            return "Finish with the engine", "", method
        case c.Sorry():
            return "Passed over without a proof", "", ""
