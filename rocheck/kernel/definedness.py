"""When a term has a value, and when a recursive definition ends.

Both read `and`, `or`, `implies` and `if` from left to right and stop early, so a condition is
demanded only where it is reached.
"""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import cache, lru_cache

from rocheck.base.errors import LimitError
from rocheck.kernel import terms as t
from rocheck.kernel.limits import UNFOLDED_TERMS
from rocheck.kernel.sorts import BOOL, INT, Datatype
from rocheck.kernel.substitution import (
    apart_from,
    bind,
    body_at,
    constant_value,
    rename_bound,
    unfold,
)
from rocheck.kernel.terms import (
    TRUE,
    ZERO,
    Apply,
    Call,
    Function,
    Kind,
    Quantified,
    Symbol,
    Term,
    conjunction,
    for_all,
    implication,
)

TOO_LARGE = f"with its definitions written out, this is past the limit of {UNFOLDED_TERMS:,} terms"


def with_definedness(statement: Term) -> Term:
    """What a claim really says: that it has a value wherever it is read, and that it is true."""
    match statement:
        case Quantified("forall", names, body):
            return Quantified("forall", names, with_definedness(body))
        case Apply(t.IMPLIES, (hypothesis, rest)):
            inner = Apply(t.IMPLIES, hypothesis, with_definedness(rest))
            return conjunction(defined(hypothesis), inner)
    return conjunction(defined(statement), statement)


class _Allowance(threading.local):
    """A few short definitions can stand for more terms than any machine holds."""

    left = 0


_allowance = _Allowance()


def defined(term: Term) -> Term:
    """The condition under which reading a term meets no zero divisor or the like."""
    _allowance.left = UNFOLDED_TERMS
    return _defined(term)


@lru_cache(maxsize=65536)
def _defined(term: Term) -> Term:
    _allowance.left -= 1
    if _allowance.left < 0:
        raise LimitError(TOO_LARGE)
    match term:
        case Call(Function() as function, arguments):
            return _all(*map(_defined, arguments), _defined(body_at(function, *arguments)))
        case Apply(symbol, arguments) if symbol.kind is Kind.DEFINITION and not symbol.measure:
            if not any(map(_is_partial, t.symbols_of(term))):
                return TRUE
            # A function that is passed to a definition is read only where the body calls it.
            read = [_defined(part) for part in arguments if not isinstance(part, Function)]
            return _all(*read, _defined(unfold(term)))
        case Apply():
            return _all(_where_reached(term, _defined), _own_condition(term))
    return _where_reached(term, _defined)


def _is_partial(symbol: Symbol) -> bool:
    return symbol in (t.DIVIDE, t.POWER) or symbol.requires is not None


def _own_condition(call: Apply) -> Term:
    symbol, arguments = call.symbol, call.arguments
    if symbol is t.DIVIDE:
        return _nonzero(arguments[1])
    if symbol is t.POWER:
        return _power_condition(*arguments)
    if symbol.requires:
        return bind(symbol.parameters, arguments, symbol.requires)
    if symbol in _COMPANIONS.values():
        return TRUE  # it asks that each part has a value before it reads that part
    if symbol.measure and (companion := _companion(symbol)).body is not TRUE:
        return Apply(companion, *arguments)
    return TRUE


def _nonzero(term: Term) -> Term:
    return TRUE if constant_value(term) else Apply(t.UNEQUAL, term, ZERO)


def _power_condition(base: Term, exponent: Term) -> Term:
    if (constant_value(base) or 0) > 0:
        return TRUE
    if isinstance(exponent, t.Number) and exponent.sort is INT:
        return TRUE if exponent.value >= 0 else _nonzero(base)
    unsigned = Apply(t.AT_LEAST, exponent, ZERO)
    if exponent.sort is INT:
        return Apply(t.OR, unsigned, _nonzero(base))
    at_zero = conjunction(Apply(t.EQUAL, base, ZERO), unsigned)
    return Apply(t.OR, Apply(t.GREATER, base, ZERO), at_zero)


_COMPANIONS: dict[Symbol, Symbol] = {}


def _companion(symbol: Symbol) -> Symbol:
    """The recursive statement that a call of a recursive definition has a value."""
    if symbol not in _COMPANIONS:
        assert symbol.body
        companion = _COMPANIONS[symbol] = Symbol(
            f"defined.{symbol.name}", Kind.DEFINITION, symbol.parameters, BOOL, symbol.hidden
        )
        try:
            condition = _defined(symbol.body)
        except BaseException:
            del _COMPANIONS[symbol]  # no term may keep a companion that has no body
            _defined.cache_clear()
            raise
        calls = [p for p in t.subterms(condition) if isinstance(p, Apply) and p.symbol is companion]
        companion.body = condition if _demands_more(condition, companion) else TRUE
        companion.measure = symbol.measure if calls and companion.body is not TRUE else None
        if calls and companion.body is TRUE:
            _defined.cache_clear()  # the body's own calls were noted as needing the companion
    return _COMPANIONS[symbol]


def _demands_more(condition: Term, companion: Symbol) -> bool:
    """Whether a condition asks for anything but that the recursive calls have values."""
    match condition:
        case Apply(t.AND, parts):
            return any(_demands_more(part, companion) for part in parts)
        case Apply(t.IMPLIES, (_, rest)) | Quantified("forall", _, rest):
            return _demands_more(rest, companion)
    return not (isinstance(condition, Apply) and condition.symbol is companion)


def termination(symbol: Symbol) -> Term:
    """The statement that each recursive call that is reached has a smaller measure."""
    body, measure = symbol.body, symbol.measure
    assert body
    assert measure

    @cache
    def descends(term: Term) -> Term:
        own: Term = TRUE
        if isinstance(term, Apply) and term.symbol is symbol:
            own = below(bind(symbol.parameters, term.arguments, measure), measure)
        return _all(_where_reached(term, descends), own)

    # The walk binds a function's own names, which must not hide the parameters.
    return for_all(symbol.parameters, descends(rename_bound(body, frozenset(symbol.parameters))))


def below(smaller: Term, larger: Term) -> Term:
    """A well-founded order: on the integers from 0 up, or from a datatype's value to its fields."""
    if isinstance(sort := larger.sort, Datatype):
        ways = [
            conjunction(Apply(case.test, larger), Apply(t.EQUAL, smaller, Apply(field, larger)))
            for case in sort.constructors
            for field in case.fields
            if field.result is sort
        ]
        return Apply(t.OR, *ways)
    if smaller.sort is not INT or sort is not INT:
        raise TypeError("a measure is an integer or a datatype's value")
    return conjunction(Apply(t.AT_MOST, ZERO, smaller), Apply(t.LESS, smaller, larger))


def _where_reached(term: Term, demand: Callable[[Term], Term]) -> Term:
    """What `demand` asks of each part of a term, under the conditions that lead to that part."""
    match term:
        case Apply(t.AND | t.OR | t.IMPLIES as connective, parts):
            demands = []
            for at, part in enumerate(parts):
                if (wanted := demand(part)) is not TRUE:
                    passed = [Apply(t.NOT, p) if connective is t.OR else p for p in parts[:at]]
                    demands.append(implication(conjunction(*passed), wanted))
            return _all(*demands)
        case Apply(t.IF, (condition, then, otherwise)):
            unless = implication(Apply(t.NOT, condition), demand(otherwise))
            return _all(demand(condition), implication(condition, demand(then)), unless)
        case Apply(symbol, (low, high, Function() as function)) if _is_over_a_range(symbol):
            (index,) = (function := apart_from(function, low.free | high.free)).names
            within = conjunction(Apply(t.AT_MOST, low, index), Apply(t.AT_MOST, index, high))
            each = for_all((index,), implication(within, demand(function.body)))
            return _all(demand(low), demand(high), each)
        case Quantified(_, names, body) | Function(names, body, _):
            wanted = demand(body)
            return for_all(tuple(name for name in names if name in wanted.free), wanted)
    return _all(*map(demand, t.parts_of(term)))


def _is_over_a_range(symbol: Symbol) -> bool:
    return symbol.kind is Kind.BUILTIN and symbol.name in ("sum_range", "product_range")


def _all(*conditions: Term) -> Term:
    return conjunction(*dict.fromkeys(conditions))
