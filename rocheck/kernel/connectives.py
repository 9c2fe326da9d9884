"""Connectives that drop what is already decided. Trusted."""

from __future__ import annotations

from collections.abc import Iterable

from rocheck.kernel.terms import AND, FALSE, IF, NOT, OR, TRUE, Apply, Symbol, Term


def truth(holds: bool) -> Term:
    return TRUE if holds else FALSE


def every(parts: Iterable[Term]) -> Term:
    """Their conjunction. No part is asked for after one that is false."""
    return _joined(AND, parts, FALSE)


def some(parts: Iterable[Term]) -> Term:
    return _joined(OR, parts, TRUE)


def negation(term: Term) -> Term:
    if term is TRUE or term is FALSE:
        return truth(term is FALSE)
    return term.arguments[0] if isinstance(term, Apply) and term.symbol is NOT else Apply(NOT, term)


def choice(condition: Term, then: Term, otherwise: Term) -> Term:
    if condition is TRUE or condition is FALSE:
        return then if condition is TRUE else otherwise
    return Apply(IF, condition, then, otherwise)


def _joined(connective: Symbol, parts: Iterable[Term], decisive: Term) -> Term:
    kept: dict[Term, None] = {}
    for part in parts:
        if part is decisive:
            return decisive
        if isinstance(part, Apply) and part.symbol is connective:
            kept |= dict.fromkeys(part.arguments)
        else:
            kept[part] = None
    return next(iter(kept)) if len(kept) == 1 else Apply(connective, *kept)
