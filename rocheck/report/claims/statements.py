"""Claims, contexts and definitions, laid out as labelled lines of LaTeX."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import BOOL, NODE, Arrow, Basic, Datatype, Sort
from rocheck.kernel.terms import POINT, Apply, Kind, Name, Symbol, Term, conjunction, subterms
from rocheck.language.claims import Claim, Context, Hypothesis
from rocheck.language.expressions import written
from rocheck.language.library import bundled_sources, name_homes
from rocheck.report.claims import glossary
from rocheck.report.claims.glossary import Gloss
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
from rocheck.report.claims.proofs import step_terms

Notion = Symbol | Datatype | Gloss
"""What a formula mentions and a reader may want to look up."""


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
    if isinstance(notion, Gloss):
        return []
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
    """What a claim's own lines and the steps of its proof mention."""
    terms = [hypothesis.term for hypothesis in _own_hypotheses(claim)]
    terms += [*claim.own, *(s.body for s in claim.abbreviations if s.body), claim.conclusion]
    terms += step_terms(claim)
    return [notion for notion in _notions(terms) if notion not in claim.abbreviations]


def context_notions(context: Context) -> list[Notion]:
    return _notions([*context.names, *(hypothesis.term for hypothesis in context.hypotheses)])


def definition_notions(notion: Notion) -> list[Notion]:
    terms: list[Term]
    if isinstance(notion, Gloss):
        return []
    if isinstance(notion, Datatype):
        terms = [field for case in notion.constructors for field in case.build.parameters]
    else:
        terms = [*written(notion), *filter(None, [notion.body])]
    return [other for other in _notions(terms) if other is not notion]


def definitions_beneath(notions: Iterable[Notion]) -> list[Notion]:
    """These, and all that their definitions lead to. Each stands after those that it mentions."""
    found: list[Notion] = []
    seen: set[Notion] = set()

    def visit(notion: Notion) -> None:
        if notion not in seen:
            seen.add(notion)
            for other in definition_notions(notion):
                visit(other)
            found.append(notion)

    for notion in notions:
        visit(notion)
    return found


def is_bundled(notion: Notion) -> bool:
    if isinstance(notion, Datatype):
        return notion.name in name_homes()
    files = {source.name for source in bundled_sources().values()}
    return isinstance(notion, Gloss) or bool(notion.position and notion.position.source in files)


def notion_sign(notion: Notion) -> str:
    """How it looks in a formula, or nothing if that is just its name."""
    if isinstance(notion, Gloss):
        return notion.sign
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
    found: list[Notion | None] = []
    for term in subterms(*terms):
        found.append(notion_at(term))
        names = term.names if isinstance(term, t.Quantified | t.Function) else [term]
        sorts = (n.sort for n in names if isinstance(n, Name) and n is not POINT)
        found += (notion for sort in sorts for notion in _sort_notions(sort))
        found += [term.sort] if isinstance(term.sort, Datatype) else []
    return [notion for notion in dict.fromkeys(found) if notion]


def notion_at(term: Term) -> Notion | None:
    """What the outermost sign of a term stands for."""
    match term:
        case Apply(t.IF, (_, t.ONE, t.ZERO)):
            return glossary.INDICATOR
        case Apply(t.EQUAL | t.UNEQUAL, (left, _)) if left.sort is NODE:
            return glossary.SAME_NODE
        case Apply(Symbol("value", Kind.BUILTIN), (_, where)) if where is not POINT:
            return glossary.AT_A_POINT
        case t.Call(t.Function((name,), _, _), _) if name is POINT:
            return glossary.AT_A_POINT
        case Apply(symbol, _) if symbol.kind is Kind.BUILTIN or (
            symbol.name == "derivative" and is_bundled(symbol)
        ):
            return glossary.symbol_gloss(symbol, notion_sign(symbol))
        case Apply(symbol, _) if symbol.kind is Kind.DEFINITION and symbol.body:
            return symbol
    return None


def _sort_notions(sort: Sort) -> list[Notion | None]:
    if isinstance(sort, Arrow):
        return [one for part in (*sort.parameters, sort.result) for one in _sort_notions(part)]
    return [glossary.sort_gloss(sort) if isinstance(sort, Basic) else sort]
