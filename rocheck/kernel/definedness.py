"""When a term has a value, and when a recursive definition ends.

Both read `and`, `or`, `implies` and `if` from left to right and stop early, so a condition is
demanded only where it is reached.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

from rocheck.base.errors import LimitError
from rocheck.kernel import terms as t
from rocheck.kernel.limits import UNFOLDED_TERMS
from rocheck.kernel.sorts import BOOL, INT, Arrow, Datatype
from rocheck.kernel.substitution import (
    apart_from,
    bind,
    body_at,
    constant_value,
    fresh,
    rename_bound,
    substitute,
    unfold,
)
from rocheck.kernel.terms import (
    TRUE,
    ZERO,
    Apply,
    Call,
    Function,
    Kind,
    Name,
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


@lru_cache(maxsize=16384)
def defined(term: Term) -> Term:
    """Just where reading a term meets no zero divisor or the like, if its recursions end."""
    return _Reading().condition(term)


def may_lack_a_value(term: Term, partial_functions: Collection[Name]) -> bool:
    """A quick test, which errs on the side of yes."""
    symbols = t.symbols_of(term)
    unfinished = any(symbol.kind is Kind.DEFINITION and not symbol.body for symbol in symbols)
    if unfinished or any(_is_partial(symbol) or symbol.measure for symbol in symbols):
        return True
    return not term.free.isdisjoint(partial_functions)


@dataclass
class _Reading:
    """Works out where terms have values. The fields are set within a recursive definition."""

    recursion: Symbol | None = None
    companion: Symbol | None = None
    """Stands for the recursive calls having values. Without it, they are taken to have them."""
    guards: dict[Name, Name] = field(default_factory=dict)
    """For each parameter that is a function, the predicate that says where it has a value."""
    _known: dict[Term, Term] = field(default_factory=dict)

    def condition(self, term: Term) -> Term:
        if term not in self._known:
            # A few short definitions can stand for more terms than any machine holds.
            if len(self._known) > UNFOLDED_TERMS:
                raise LimitError(TOO_LARGE)
            self._known[term] = self._work_out(term)
        return self._known[term]

    def _work_out(self, term: Term) -> Term:
        match term:
            case Call(Function() as function, arguments):
                body = body_at(function, *arguments)
                return _all(*map(self.condition, arguments), self.condition(body))
            case Call(Name() as function, arguments) if function in self.guards:
                return _all(
                    *map(self.condition, arguments), Call(self.guards[function], *arguments)
                )
            case Apply(symbol, arguments) if symbol.kind is Kind.DEFINITION:
                if not may_lack_a_value(term, self.guards):
                    return TRUE
                # A function that is passed to a definition is read only where the body calls it.
                read = [self.condition(a) for a in arguments if not isinstance(a, Function)]
                return _all(*read, self._of_body(term))
            case Apply():
                return _all(_where_reached(term, self.condition), _own_condition(term))
        return _where_reached(term, self.condition)

    def _of_body(self, call: Apply) -> Term:
        symbol = call.symbol
        if symbol in _ORIGINALS:
            return TRUE  # a companion asks that each part has a value before it reads that part
        if not symbol.measure:
            return self.condition(unfold(call))
        if symbol is self.recursion and self.companion:
            return _asked(self.companion, call, self.condition)
        everywhere = _all(*(self.condition(a) for a in call.arguments if isinstance(a, Function)))
        if symbol is self.recursion:
            return everywhere
        enough = everywhere
        if not _keeps_values(symbol):
            enough = _all(everywhere, _asked(_companion(symbol), call, lambda body: TRUE))
        if everywhere is TRUE:
            return enough
        # `enough` implies `exact`, so this says just `exact`. It is easier to prove in this form.
        exact = _asked(_companion(symbol), call, self.condition)
        return Apply(t.IMPLIES, Apply(t.NOT, exact), enough)


def _is_partial(symbol: Symbol) -> bool:
    return symbol in (t.DIVIDE, t.POWER) or symbol.requires is not None


def _own_condition(call: Apply) -> Term:
    symbol, arguments = call.symbol, call.arguments
    if symbol is t.DIVIDE:
        return _nonzero(arguments[1])
    if symbol is t.POWER:
        return _power_condition(*arguments)
    return bind(symbol.parameters, arguments, symbol.requires) if symbol.requires else TRUE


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
    ways = [Apply(t.GREATER, base, ZERO), at_zero]
    if not isinstance(exponent, t.Number):
        whole = fresh(Name("whole", INT), exponent.free)
        is_whole = Quantified("exists", (whole,), Apply(t.EQUAL, exponent, whole))
        ways.append(conjunction(Apply(t.LESS, base, ZERO), is_whole))
    return Apply(t.OR, *ways)


@lru_cache(maxsize=4096)
def _keeps_values(symbol: Symbol) -> bool:
    """Whether a recursive definition has a value whenever the functions passed to it always do."""
    assert symbol.body
    return _Reading(symbol).condition(symbol.body) is TRUE


_COMPANIONS: dict[Symbol, Symbol] = {}
_ORIGINALS: dict[Symbol, Symbol] = {}
_companions_lock = threading.RLock()


def original_of(symbol: Symbol) -> Symbol | None:
    """If this symbol is a companion, the recursive definition that it speaks of."""
    return _ORIGINALS.get(symbol)


def _companion(symbol: Symbol) -> Symbol:
    """The recursive statement that a call of a recursive definition has a value.

    Before the definition's own parameters, it takes a guard for each that is a function.
    """
    with _companions_lock:
        if symbol not in _COMPANIONS:
            _COMPANIONS[symbol] = _new_companion(symbol)
            _ORIGINALS[_COMPANIONS[symbol]] = symbol
        return _COMPANIONS[symbol]


def _new_companion(symbol: Symbol) -> Symbol:
    assert symbol.body
    assert symbol.measure
    renamed: dict[Name, Name] = {}
    called: dict[Name, Term] = {}
    guards: dict[Name, Name] = {}
    for name, _ in _passed_functions(symbol, symbol.parameters):
        assert isinstance(name.sort, Arrow)
        # No spec can bind names that are spelt like these.
        own = renamed[name] = Name(f"{name.name}!", name.sort)
        guards[own] = Name(f"{name.name}?", Arrow(name.sort.parameters, BOOL))
        called[name] = _written_out(own)
    parameters = (*guards.values(), *(renamed.get(name, name) for name in symbol.parameters))
    companion = Symbol(f"defined.{symbol.name}", Kind.DEFINITION, parameters, BOOL, symbol.hidden)
    companion.body = _Reading(symbol, companion, guards).condition(substitute(symbol.body, called))
    if any(isinstance(p, Apply) and p.symbol is companion for p in t.subterms(companion.body)):
        companion.measure = substitute(symbol.measure, renamed)
    return companion


def _passed_functions(symbol: Symbol, arguments: Sequence[Term]) -> list[tuple[Name, Term]]:
    """The functions of a context are left out, since they have values everywhere."""
    written = symbol.parameters[: len(symbol.parameters) - symbol.hidden]
    pairs = zip(written, arguments, strict=False)
    return [(name, argument) for name, argument in pairs if isinstance(name.sort, Arrow)]


def _written_out(function: Term) -> Function:
    """`fun t: w(t)` for a name w."""
    if isinstance(function, Function):
        return function
    assert isinstance(function.sort, Arrow)
    names = tuple(Name(f"t!{at}", sort) for at, sort in enumerate(function.sort.parameters))
    return Function(names, Call(function, *names), function.sort.result)


def _asked(companion: Symbol, call: Apply, condition: Callable[[Term], Term]) -> Term:
    """The companion at a call. `condition` says where the body of a passed function has a value."""
    functions = [_written_out(one) for _, one in _passed_functions(call.symbol, call.arguments)]
    guards = [Function(one.names, condition(one.body), BOOL) for one in functions]
    return Apply(companion, *guards, *call.arguments)


@lru_cache(maxsize=4096)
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
            conjunction(Apply(case.test, larger), Apply(t.EQUAL, smaller, Apply(part, larger)))
            for case in sort.constructors
            for part in case.fields
            if part.result is sort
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
                    if wanted not in passed:
                        demands.append(implication(conjunction(*passed), wanted))
            return _all(*demands)
        case Apply(t.IF, (condition, then, otherwise)):
            unless = implication(Apply(t.NOT, condition), demand(otherwise))
            wanted = demand(then)
            if_so = TRUE if wanted is condition else implication(condition, wanted)
            return _all(demand(condition), if_so, unless)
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
