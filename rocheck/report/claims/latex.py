"""A verification as LaTeX macros for papers and slides. The file also compiles by itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

from rocheck.kernel.theorems import Certificate
from rocheck.proof.outcome import Result
from rocheck.report.claims.glossary import Gloss
from rocheck.report.claims.notation import portable, text_latex
from rocheck.report.claims.outline import Outline, distinct_names
from rocheck.report.claims.proofs import ProofLine, proof_lines
from rocheck.report.claims.statements import (
    Line,
    Notion,
    claim_lines,
    claim_notions,
    context_lines,
    context_notions,
    definition_lines,
    definitions_beneath,
)
from rocheck.report.errata import ranked
from rocheck.report.verdict import lemma_names

_MARK = "%% claims\n"


def report_latex(report: Outline) -> str:
    frame = files(__package__).joinpath("templates", "frame.tex").read_text(encoding="utf-8")
    return frame.replace(_MARK, "".join(_definitions(report)))


def _definitions(report: Outline) -> Iterator[str]:
    results = [result for result in report.results.values() if result.claim.kind != "rule"]
    needs = {result: _needed(result) for result in results}
    notions = distinct_names(notion for needed in needs.values() for notion in needed)
    for result in results:
        yield _claim(report, result, [notions[notion] for notion in needs[result]])
    for context, name in report.contexts.items():
        yield f"\\rocheck@set{{context}}{{{name}}}{{{_lines(context_lines(context))}}}\n"
    for notion, name in notions.items():
        yield f"\\rocheck@set{{definition}}{{{name}}}{{{_lines(definition_lines(notion))}}}\n"
    errata = [result for _, some in ranked(report.errata) for result in some]
    yield f"\\def\\rocheckerrata{{%\n{_listing(report, errata)}}}\n"
    own = [result for result in report.lemmas if not result.claim.bundled]
    shown = [member for top in (*report.printed, *own) for member in report.family(top)]
    mentioned = dict.fromkeys(notions[n] for result in shown for n in needs.get(result, ()))
    within = dict.fromkeys(report.contexts[context] for r in shown for context in r.claim.within)
    sections = [
        *((c.document.title, _listing(report, c.claims, proofs=True)) for c in report.chapters),
        ("Helper lemmas", _listing(report, own, proofs=True)),
        ("Contexts", _headed("context", within)),
        ("Definitions", _headed("definition", sorted(mentioned, key=str.casefold))),
    ]
    body = (f"\\section*{{{text_latex(title)}}}\n{text}" for title, text in sections if text)
    yield f"\\def\\rocheckall{{%\n{''.join(body)}}}\n"


def _needed(result: Result) -> list[Notion]:
    """The definitions that a claim leads to, the innermost first."""
    within = (notion for context in result.claim.within for notion in context_notions(context))
    notions = definitions_beneath([*within, *claim_notions(result.claim)])
    return [notion for notion in notions if not isinstance(notion, Gloss)]


def _headed(macro: str, names: Iterable[str]) -> str:
    return "".join(f"\\rocheck@heading{{{text_latex(n)}}}\\rocheck{macro}{{{n}}}\n" for n in names)


def _listing(report: Outline, results: Iterable[Result], *, proofs: bool = False) -> str:
    # A claim's own macro shows its parts.
    shown = (one for r in results for one in (r, *report.repairs(r), *report.false_steps(r)))
    return "".join(
        f"\\rocheck{{{r.id}}}" + f"\\rocheckproof{{{r.id}}}" * proofs + "\n" for r in shown
    )


def _proof(result: Result) -> str:
    steps = "".join(map(_step, proof_lines(result)))
    if not steps and isinstance(result.outcome.finding, Certificate):
        lemmas = f", from {', '.join(lemma_names(result))}" if result.lemmas else ""
        steps = _step(ProofLine(0, f"By {result.outcome.method}{lemmas}."))
    heading = "Disproof" if result.claim.disproof or result.outcome.denies else "Proof"
    heading += " so far" if result.outcome.open_goals else ""
    parts = (
        f"\\rocheck@step{{0}}{{For the part {text_latex(part.id)}:}}\\rocheckproof{{{part.id}}}"
        for part in result.parts
        if isinstance(part.outcome.finding, Certificate) and part.claim.kind == "claim"
    )
    return f"\\rocheck@proof{{{heading}}}{steps}" if steps else "".join(parts)


def _step(line: ProofLine) -> str:
    before = text_latex(line.before)
    texts = [
        f"\\textbf{{{before}}}" if line.is_heading else before,
        _maths(line.maths),
        text_latex(line.after),
        f"\\textsf{{{text_latex(line.code)}}}" if line.code else "",
        f"\\textsf{{({text_latex(line.label)})}}" if line.label else "",
        f"\\textbf{{[{line.mark}]}}" if line.mark else "",
    ]
    return f"%\n  \\rocheck@step{{{line.depth}}}{{{' '.join(filter(None, texts))}}}"


def _claim(report: Outline, result: Result, definitions: Sequence[str]) -> str:
    claim, case = result.claim, result.counterexample
    within = ", ".join(text_latex(report.contexts[context]) for context in claim.within)
    parts = (
        f"\\rocheck@line{{part}}{{{text_latex(part.claim.id)} ({part.verdict})}}"
        f"\\rocheckstatement{{{part.claim.id}}}"
        for part in result.parts
    )
    fields = {
        "name": text_latex(claim.id),
        "title": text_latex(claim.title),
        "source": text_latex(claim.source),
        "verdict": result.verdict,
        "proof": _proof(result),
        "definitions": "".join(f"\\rocheckdefinition{{{name}}}" for name in definitions),
        "statement": (f"\\rocheck@line{{in}}{{\\textsf{{{within}}}}}" if within else "")
        + _lines(claim_lines(claim))
        + "".join(parts),
        "counterexample": "".join(
            f"\\rocheck@line{{{'' if at else 'fails at'}}}{{{text_latex(line)}}}"
            for at, line in enumerate(str(case).split("\n") if case else ())
        ),
    }
    lines = (f"\\rocheck@set{{{key}}}{{{claim.id}}}{{{text}}}\n" for key, text in fields.items())
    return "".join(lines) + "\n"


def _lines(lines: Iterable[Line]) -> str:
    return "".join(
        f"%\n  \\rocheck@line{{{line.label}}}{{{_maths(line.pieces)}}}" for line in lines
    )


def _maths(pieces: Iterable[str]) -> str:
    return "%\n    ".join(f"\\rocheck@maths{{{portable(piece)}}}" for piece in pieces)
