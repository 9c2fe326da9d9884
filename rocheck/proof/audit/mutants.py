"""Small changes to a claim's statement: a sign, a constant, a comparison, a dropped hypothesis."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import BOOL, INT, is_numeric
from rocheck.kernel.terms import Apply, Number, Term, parts_of, with_parts
from rocheck.language.claims import Claim
from rocheck.language.printing import RELATIONS, show

Change = Literal["sign", "constant", "comparison", "hypothesis"]
Edit = Callable[[Term], list[Term]]

_OTHER_RELATIONS = {
    t.EQUAL: (t.UNEQUAL, t.LESS),
    t.UNEQUAL: (t.EQUAL,),
    t.LESS: (t.GREATER, t.AT_MOST),
    t.AT_MOST: (t.LESS, t.AT_LEAST),
    t.GREATER: (t.LESS, t.AT_LEAST),
    t.AT_LEAST: (t.GREATER, t.AT_MOST),
}


@dataclass(frozen=True)
class Mutant:
    change: Change
    description: str
    claim: Claim
    """It keeps the original's proof hints and trials."""
    in_conclusion: bool = False


def mutants(claim: Claim) -> Iterator[Mutant]:
    """Every claim that one change makes of this one."""
    edits: dict[Change, Edit] = {"sign": _signs, "constant": _constants, "comparison": _comparisons}
    for change, edit in edits.items():
        for term in _edited(claim.conclusion, edit):
            yield Mutant(change, f"show {show(term)}", replace(claim, conclusion=term), True)
        for place, hypothesis in enumerate(claim.hypotheses):
            for term in _edited(hypothesis.term, edit) if hypothesis.origin == "claim" else ():
                yield Mutant(change, f"given {show(term)}", _supposing(claim, place, term))
    for place, hypothesis in enumerate(claim.hypotheses):
        yield Mutant(
            "hypothesis",
            f"without {hypothesis.text}",
            _supposing(claim, place, _void(hypothesis.term)),
        )


def _void(term: Term) -> Term:
    """A hypothesis that says nothing, and that hints can still name with its arguments."""
    if isinstance(term, t.Quantified) and term.kind == "forall":
        return t.Quantified("forall", term.names, _void(term.body))
    return t.TRUE


def _supposing(claim: Claim, place: int, term: Term) -> Claim:
    hypotheses = list(claim.hypotheses)
    hypotheses[place] = replace(hypotheses[place], term=term, text=show(term))
    return replace(claim, hypotheses=tuple(hypotheses))


def _edited(term: Term, edit: Edit) -> Iterator[Term]:
    """The term with the edit made at one place, for each place."""
    yield from edit(term)
    parts = list(parts_of(term))
    for place, part in enumerate(parts):
        for other in _edited(part, edit):
            yield with_parts(term, [*parts[:place], other, *parts[place + 1 :]])


def _negated(term: Term) -> Term:
    is_negative = isinstance(term, Apply) and term.symbol is t.NEGATE
    return parts_of(term)[0] if is_negative else Apply(t.NEGATE, term)


def _signs(term: Term) -> list[Term]:
    if not isinstance(term, Apply) or term.symbol not in (t.ADD, *RELATIONS):
        return []
    parts = term.arguments
    return [
        with_parts(term, [*parts[:place], _negated(part), *parts[place + 1 :]])
        for place, part in enumerate(parts)
        if is_numeric(part.sort) and part is not t.ZERO
    ]


def _constants(term: Term) -> list[Term]:
    if not isinstance(term, Number):
        return []
    if term.sort is INT:  # never below 0, so that a whole power stays whole
        return [Number(term.value + 1), *([Number(term.value - 1)] if term.value else [])]
    return [Number(term.value * 3 / 2), Number(term.value / 2)]


def _comparisons(term: Term) -> list[Term]:
    if not isinstance(term, Apply):
        return []
    if term.symbol in (t.AND, t.OR) and term.arguments:
        return [Apply(t.OR if term.symbol is t.AND else t.AND, *term.arguments)]
    if term.symbol in RELATIONS:
        count = 2 if is_numeric(term.arguments[0].sort) else 1
        return [Apply(other, *term.arguments) for other in _OTHER_RELATIONS[term.symbol][:count]]
    is_atom = term.symbol.kind is not t.Kind.OPERATOR and term.sort is BOOL
    return [Apply(t.NOT, term)] if is_atom else []
