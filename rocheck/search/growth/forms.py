"""Other forms of a term, in which its numbers are easier to steer."""

from __future__ import annotations

from contextlib import suppress
from functools import cache, lru_cache

from rocheck.kernel import terms as t
from rocheck.kernel.limits import OverBudget
from rocheck.kernel.substitution import body_at, unfold
from rocheck.kernel.terms import Apply, Call, Function, Name, Term

Signed = tuple[tuple[int, Term], ...]
"""Terms, each with the sign 1 or -1."""

_LARGEST = 20_000
"""The most parts of a written-out term, and of all the bodies that went into it together."""


def summands(term: Term, sign: int = 1) -> Signed:
    if isinstance(term, Apply) and term.symbol in (t.ADD, t.NEGATE):
        inner = sign if term.symbol is t.ADD else -sign
        return tuple(pair for part in term.arguments for pair in summands(part, inner))
    return ((sign, term),)


@lru_cache(maxsize=4096)
def gap_terms(comparison: Apply) -> Signed:
    """The terms of the left side less the right."""
    left, right = comparison.arguments
    return summands(left) + summands(right, -1)


@lru_cache(maxsize=4096)
def written_out(term: Term) -> Term:
    """With all definitions but recursive ones replaced by their bodies, unless that is too long."""
    room = _LARGEST

    @cache
    def visit(part: Term) -> Term:
        nonlocal room
        match whole := t.with_parts(part, [*map(visit, t.parts_of(part))]):
            case Apply(symbol) if symbol.is_plain_definition:
                inner = unfold(whole)
            case Call(Function() as function, arguments):
                inner = body_at(function, *arguments)
            case _:
                return whole
        room -= inner.size
        if room <= 0:
            raise OverBudget("the term is too large with its definitions written out")
        return visit(inner)

    # A partly written term would be taken up again by the caller, part by part, without end.
    with suppress(OverBudget):
        if (result := visit(term)).size <= _LARGEST:
            return result
    return term


def is_short_definition(call: Apply) -> bool:
    """Whether it calls a definition that can be written out whole."""
    return call.symbol.is_plain_definition and written_out(call) is not call


@lru_cache(maxsize=4096)
def degree_in(term: Term, name: Name) -> float:
    """A guess at the power of a factor on the name that the term grows by."""
    match term := written_out(term):
        case _ if name not in term.free:
            return 0
        case Apply(t.TIMES, parts):
            return sum(degree_in(part, name) for part in parts)
        case Apply(t.POWER, (base, t.Number(exponent))):
            return degree_in(base, name) * float(exponent)
        case Apply(symbol, (inner,)) if symbol.name == "sqrt":
            return degree_in(inner, name) / 2
    return max((degree_in(part, name) for part in t.parts_of(term)), default=1)
