"""A verification as one HTML page that needs no other file and no network."""

from __future__ import annotations

import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from rocheck.proof.outcome import Result
from rocheck.report.claims import graph, statements
from rocheck.report.claims.notation import mathml
from rocheck.report.claims.outline import Outline, distinct_names, file_of, section_of
from rocheck.report.claims.statements import Notion
from rocheck.report.claims.trees import drawings
from rocheck.report.text import printable
from rocheck.report.verdict import DEFINITIONS
from rocheck.report.verification import counted, deep_checks, tally


def report_html(report: Outline) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    contexts, notions = report.contexts, _notions(report)
    # No claim's id holds a colon.
    anchors: dict[object, str] = {context: f"context:{name}" for context, name in contexts.items()}
    anchors |= {notion: f"def:{name}" for notion, name in distinct_names(notions).items()}
    placed: set[Result] = set()

    def is_first(result: Result) -> bool:
        is_new = result not in placed
        placed.add(result)
        return is_new

    script = _asset("page.js")
    environment.globals.update(
        report=report,
        statements=statements,
        graph=graph,
        anchors=anchors,
        is_first=is_first,
        maths=lambda latex, **style: Markup(mathml(latex, **style)),
        drawings=lambda case: [(name, Markup(svg)) for name, svg in drawings(case)],
        words=re.compile(r"(\w[\w']*(?:[.-][\w']+)*)").split,
        counted=counted,
        tally=tally,
        meanings=DEFINITIONS,
    )
    page = environment.get_template("page.html").render(
        style=Markup(_asset("page.css")),
        script=Markup(script),
        digest=b64encode(sha256(script.encode()).digest()).decode(),
        checks=deep_checks(report.verification),
        contexts=contexts,
        notions=notions,
        sections=lambda results: [(key, [*run]) for key, run in groupby(results, section_of)],
        lemmas=[(key, [*run]) for key, run in groupby(report.lemmas, file_of)],
    )
    return page + "\n"


def _asset(name: str) -> str:
    return files(__package__).joinpath("templates", name).read_text(encoding="utf-8")


def _notions(report: Outline) -> list[Notion]:
    """Every definition that the page's formulas lead to, by name."""
    waiting = [n for r in report.results.values() for n in statements.claim_notions(r.claim)]
    waiting += [n for context in report.contexts for n in statements.context_notions(context)]
    found: dict[Notion, None] = {}
    while waiting:
        if (notion := waiting.pop()) not in found:
            found[notion] = None
            waiting += statements.definition_notions(notion)
    return sorted(found, key=lambda notion: (notion.name.casefold(), notion.name))
