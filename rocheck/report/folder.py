"""Everything that `verify --out` writes."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from rocheck.base.files import refuse_overwrite, write_together
from rocheck.language.reader import load_sources
from rocheck.proof.audit.recheck import as_smtlib
from rocheck.proof.verification import Verification
from rocheck.report.claims.junit import junit_xml
from rocheck.report.claims.latex import report_latex
from rocheck.report.claims.markdown import errata_markdown, report_markdown
from rocheck.report.claims.outline import Outline, outline
from rocheck.report.claims.page import report_html
from rocheck.report.verification import tally, verification_json

SMTLIB = "smtlib"
_HEADER = "; rocheck: obligation "


def write_reports(
    verification: Verification, folder: Path, *, specs: Sequence[Path] = (), smtlib: bool = False
) -> None:
    """Write the reports of a run on `specs`. The same verdicts always give the same bytes."""
    inputs = [Path(source.name) for source in load_sources(specs)] if specs else []
    report = outline(verification, inputs)
    files = {
        "report.json": _report_json(report),
        "report.md": report_markdown(report),
        "errata.md": errata_markdown(report),
        "report.html": report_html(report),
        "report.tex": report_latex(report),
        "junit.xml": junit_xml(report),
        **dict(_obligations(report) if smtlib else ()),
    }
    for name in files:
        refuse_overwrite(folder / name, *inputs)
    write_together({folder / name: content for name, content in files.items()})
    for path in (folder / SMTLIB).glob("*.smt2") if smtlib else ():
        if f"{SMTLIB}/{path.name}" not in files:
            _remove_if_ours(path)


def _report_json(report: Outline) -> str:
    data = verification_json(report.verification)
    for entry, result in zip(data["claims"], report.verification.claims, strict=True):
        del entry["obligations"]  # their number depends on the solver's version
        entry["repairs"] = [repair.claim.id for repair in report.repairs(result)]
        entry["used_by"] = [user.id for user in report.used_by(result)]
        entry["replay"] = result.refutation and report.replay(result.refutation)
    sources = [
        {
            "prefix": chapter.document.prefix,
            "title": chapter.document.title,
            "summary": tally(chapter.claims),
            "claims": [result.claim.id for result in chapter.claims],
            "not_stated": list(chapter.absent),
        }
        for chapter in report.chapters
    ]
    errata = [result.claim.id for result in report.errata]
    whole = {**data, "sources": sources, "errata": errata, "gaps": [r.id for r in report.gaps]}
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"


def _obligations(report: Outline) -> Iterator[tuple[str, str]]:
    opinions = report.verification.opinions
    for id_, result in report.results.items():
        for number, obligation in enumerate(result.outcome.obligations, 1):
            second = f"; cvc5: {opinions[obligation]}\n" if opinions else ""
            script = f"{_HEADER}{number} of {id_}\n{second}{as_smtlib(obligation)}"
            yield f"{SMTLIB}/{id_}.{number}.smt2", script


def _remove_if_ours(path: Path) -> None:
    """An earlier run's obligation would pass for one of this run."""
    with suppress(OSError):
        with path.open("rb") as file:
            ours = file.read(len(_HEADER)) == _HEADER.encode()
        if ours:
            path.unlink()
