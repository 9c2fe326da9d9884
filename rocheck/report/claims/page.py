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
from rocheck.report.claims.glossary import METHODS, principle_gloss
from rocheck.report.claims.notation import mathml
from rocheck.report.claims.outline import Outline, distinct_names, file_of, section_of
from rocheck.report.claims.proofs import proof_lines
from rocheck.report.claims.statements import Notion
from rocheck.report.claims.trees import drawings
from rocheck.report.errata import errata_summary, ranked
from rocheck.report.goals import goal_text
from rocheck.report.text import printable
from rocheck.report.verdict import DEFINITIONS, cross_check, remark
from rocheck.report.verification import counted, deep_checks, tally


def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.globals.update(
        statements=statements,
        maths=lambda latex, **style: Markup(mathml(latex, **style)),
        drawings=lambda case: [(name, Markup(svg)) for name, svg in drawings(case)] if case else [],
    )
    return environment


def report_html(report: Outline) -> str:
    environment, contexts, notions = templates(), report.contexts, _notions(report)
    principles = {p for result in report.results.values() for p in result.settled.principles}
    ways = [*dict.fromkeys([*METHODS.values(), *map(principle_gloss, sorted(principles))])]
    # No claim's id holds a colon.
    anchors: dict[object, str] = {context: f"context:{name}" for context, name in contexts.items()}
    anchors |= {
        notion: f"def:{name.replace(' ', '-')}" for notion, name in distinct_names(notions).items()
    }
    anchors |= {way: f"way:{at}" for at, way in enumerate(ways)}
    placed: set[Result] = set()

    def is_first(result: Result) -> bool:
        is_new = result not in placed
        placed.add(result)
        return is_new

    script = _asset("page.js")
    environment.globals.update(
        report=report,
        graph=graph,
        anchors=anchors,
        is_first=is_first,
        proof_lines=proof_lines,
        goal_text=goal_text,
        remark=remark,
        cross_check=cross_check,
        methods=METHODS,
        method_words=re.compile(f"({'|'.join(METHODS)})").split,
        principle_gloss=principle_gloss,
        errata_summary=errata_summary,
        ranked=ranked,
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
        ways=ways,
        rules_about=_rules_about(report),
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
    found = statements.definitions_beneath(waiting)
    return sorted(found, key=lambda notion: (notion.name.casefold(), notion.name))


def _rules_about(report: Outline) -> dict[Notion, list[Result]]:
    rules: dict[Notion, list[Result]] = {}
    for rule in report.rules:
        for notion in statements.claim_notions(rule.claim):
            rules.setdefault(notion, []).append(rule)
    return rules
