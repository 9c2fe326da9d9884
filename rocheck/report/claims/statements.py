"""Claims, contexts and definitions, laid out as labelled lines of LaTeX."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rocheck.kernel.sorts import BOOL, Arrow, Datatype, Sort
from rocheck.kernel.terms import POINT, Apply, Kind, Name, Symbol, Term, conjunction, subterms
from rocheck.language.claims import Claim, Context, Hypothesis
from rocheck.language.expressions import written
from rocheck.report.claims.notation import name_latex
from rocheck.report.claims.printing import (
    CLAUSE,
    JUNCTION,
    arms,
    conjuncts,
    declared,
    pieces,
    tex,
    word,
)

Notion = Symbol | Datatype


@dataclass(frozen=True)
class Line:
    label: str
    pieces: tuple[str, ...]


def claim_lines(claim: Claim) -> list[Line]:
    """A claim's statement, without what its contexts say. A claim with parts has none."""
    if claim.parts:
        return []
    own = _own_hypotheses(claim)
    lines = _declarations([name for name in claim.own if name is not POINT], own)
    lines += [line for symbol in claim.abbreviations for line in definition_lines(symbol, "let")]
    lines += (supposed := _suppositions(own, "if"))
    first, *others = (latex for latex, _ in conjuncts(claim.conclusion))
    lines.append(_line("then" if supposed or lines or claim.within else "", first))
    return lines + [_line("and", latex) for latex in others]


def context_lines(context: Context) -> list[Line]:
    return _declarations(context.names, context.hypotheses) + _suppositions(
        context.hypotheses, "given"
    )


def definition_lines(notion: Notion, label: str = "") -> list[Line]:
    if isinstance(notion, Datatype):
        return [
            _line(
                "or" if at else "one of",
                name_latex(case.build.name, "mathrm")
                + (f"({declared(case.build.parameters)})" if case.fields else ""),
            )
            for at, case in enumerate(notion.constructors)
        ]
    assert notion.body
    sign = r"\ {:}{\Leftrightarrow}\ " if notion.result is BOOL else r"\ {:}{=}\ "
    head = tex(Apply(notion, *notion.parameters)) + sign
    sorts = [_line("for", declared(written(notion)))] if written(notion) and not label else []
    if len(cases := [*arms(notion.body)]) == 1:
        return [*sorts, _line(label or "let", head + CLAUSE + tex(notion.body))]
    rows = [
        tex(value, JUNCTION) + (word("if") + tex(test) if test else word("otherwise"))
        for test, value in cases
    ]
    lines = [_line("else" if 0 < at < len(rows) - 1 else "", row) for at, row in enumerate(rows)]
    return [*sorts, _line(label or "let", head), *lines]


def claim_notions(claim: Claim) -> list[Notion]:
    """The definitions and datatypes that a claim's own lines mention."""
    terms = [hypothesis.term for hypothesis in _own_hypotheses(claim)]
    terms += [*claim.own, *(s.body for s in claim.abbreviations if s.body), claim.conclusion]
    return [notion for notion in _notions(terms) if notion not in claim.abbreviations]


def context_notions(context: Context) -> list[Notion]:
    return _notions([*context.names, *(hypothesis.term for hypothesis in context.hypotheses)])


def definition_notions(notion: Notion) -> list[Notion]:
    terms: list[Term]
    if isinstance(notion, Datatype):
        terms = [field for case in notion.constructors for field in case.build.parameters]
    else:
        terms = [*written(notion), *filter(None, [notion.body])]
    return [other for other in _notions(terms) if other is not notion]


def notion_sign(notion: Notion) -> str:
    """How a definition looks in a formula, or nothing if that is just its name."""
    if isinstance(notion, Symbol) and notion.latex:
        return "".join(pieces(tex(Apply(notion, *notion.parameters))))
    sign = name_latex(notion.name, "text")
    return "" if sign.startswith(r"\text") else sign


def _line(label: str, latex: str) -> Line:
    return Line(label, tuple(pieces(latex)))


def _own_hypotheses(claim: Claim) -> tuple[Hypothesis, ...]:
    return claim.hypotheses[sum(len(context.hypotheses) for context in claim.within) :]


def _declarations(names: Sequence[Name], hypotheses: Iterable[Hypothesis]) -> list[Line]:
    guards = [hypothesis.term for hypothesis in hypotheses if hypothesis.origin == "domain"]
    bounds = f",\\ {CLAUSE}".join(latex for latex, _ in conjuncts(conjunction(*guards)))
    latex = declared(names) + (word("with") + bounds if guards else "")
    return [_line("for", latex)] if names else []


def _suppositions(hypotheses: Iterable[Hypothesis], label: str) -> list[Line]:
    stated = [hypothesis for hypothesis in hypotheses if hypothesis.origin != "domain"]
    return [_line("and" if at else label, tex(h.term)) for at, h in enumerate(stated)]


def _notions(terms: Iterable[Term]) -> list[Notion]:
    found: list[Notion] = []
    for term in subterms(*terms):
        if isinstance(term, Apply) and term.symbol.kind is Kind.DEFINITION:
            found.append(term.symbol)
        found += _datatypes(term.sort)
    return list(dict.fromkeys(found))


def _datatypes(sort: Sort) -> list[Datatype]:
    parts = [*sort.parameters, sort.result] if isinstance(sort, Arrow) else [sort]
    return [part for part in parts if isinstance(part, Datatype)]
