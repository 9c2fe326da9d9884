"""A verification as LaTeX macros for papers and slides. The file also compiles by itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from importlib.resources import files

from rocheck.proof.outcome import Result
from rocheck.report.claims.notation import portable, text_latex
from rocheck.report.claims.outline import Outline
from rocheck.report.claims.statements import Line, claim_lines, context_lines

_MARK = "%% claims\n"


def report_latex(report: Outline) -> str:
    frame = files(__package__).joinpath("templates", "frame.tex").read_text(encoding="utf-8")
    return frame.replace(_MARK, "".join(_definitions(report)))


def _definitions(report: Outline) -> Iterator[str]:
    yield from (_claim(report, r) for r in report.results.values() if r.claim.kind != "rule")
    for context, name in report.contexts.items():
        yield f"\\rocheck@set{{context}}{{{name}}}{{{_lines(context_lines(context))}}}\n"
    yield f"\\def\\rocheckerrata{{%\n{_listing(report, report.errata)}}}\n"
    sections = [(c.document.title, _listing(report, c.claims)) for c in report.chapters]
    shown = (report.contexts[context] for r in report.printed for context in r.claim.within)
    if names := [*dict.fromkeys(shown)]:
        listing = (f"\\rocheck@heading{{{text_latex(n)}}}\\rocheckcontext{{{n}}}\n" for n in names)
        sections.append(("Contexts", "".join(listing)))
    body = "".join(f"\\section*{{{text_latex(title)}}}\n{text}" for title, text in sections)
    yield f"\\def\\rocheckall{{%\n{body}}}\n"


def _listing(report: Outline, results: Iterable[Result]) -> str:
    # A claim's own macro shows its parts.
    shown = (one for result in results for one in (result, *report.repairs(result)))
    return "".join(f"\\rocheck{{{result.claim.id}}}\n" for result in shown)


def _claim(report: Outline, result: Result) -> str:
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
    def maths(line: Line) -> str:
        return "%\n    ".join(f"\\rocheck@maths{{{portable(piece)}}}" for piece in line.pieces)

    return "".join(f"%\n  \\rocheck@line{{{line.label}}}{{{maths(line)}}}" for line in lines)
