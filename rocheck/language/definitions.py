"""From the syntax of a definition, a built-in function or a datatype to its symbols."""

from __future__ import annotations

from contextlib import suppress

from lark import Token

from rocheck.base.errors import InputError, LimitError
from rocheck.kernel.sorts import (
    BOOL,
    INT,
    NODE,
    Arrow,
    Constructor,
    Datatype,
    generics_in,
)
from rocheck.kernel.terms import (
    Apply,
    Function,
    Kind,
    Name,
    Quantified,
    Symbol,
    Term,
    free_names,
    subterms,
    symbols_of,
)
from rocheck.language.expressions import arrow, expect, parameters, read, sort_named, truth, written
from rocheck.language.limits import DEFINITION_NESTING, TERM_SIZE
from rocheck.language.parsing import Syntax
from rocheck.language.scope import Scope


def text_of(string: Token) -> str:
    return " ".join(string[1:-1].split())


def define(tree: Syntax, scope: Scope) -> None:
    """Add a `def`, or a claim's `let`, to the scope."""
    if tree.data == "abbreviation":
        word, binders, _, body, latex = tree.children
        opaque = result = measure = None
    else:
        opaque, word, binders, result, measure, _, body, latex = tree.children
    inner = scope.inner()
    own = parameters(binders, inner)
    symbol = Symbol(str(word), Kind.DEFINITION, own, opaque=opaque is not None)
    symbol.latex = text_of(latex.children[0]) if latex else ""
    mentions = body.scan_values(lambda token: isinstance(token, Token) and token == word)
    if result is None and word not in scope.symbols and word not in inner.terms and any(mentions):
        cause = f"a recursive definition needs its sort, as in `def {word}(...) in real`"
        raise scope.source.error(cause, word)
    if result is None:
        term = read(body, inner)
        symbol.result = term.sort
        _close(symbol, term, own)
    else:
        symbol.result = sort_named(result.children[0], scope)
        stated = [read(measure.children[0], inner)] if measure else []
        for size in stated:
            check_depth(size, measure or body, scope)
        # The first reading finds what the body takes from its context, which calls must pass on.
        inner.symbols[word] = Symbol(str(word), Kind.DEFINITION, own, symbol.result)
        _close(symbol, expect(body, symbol.result, inner), own, *stated)
        inner.symbols[word] = symbol
        symbol.body = expect(body, symbol.result, inner)
        symbol.measure = _measure(symbol, stated, word, scope)
        if symbol.measure:
            symbols_of.cache_clear()  # it may have seen the body of the first reading
    _check(symbol, word, scope)
    add_symbol(symbol, word, scope)


def _close(symbol: Symbol, body: Term, own: tuple[Name, ...], *more: Term) -> None:
    hidden = tuple(name for name in free_names(body, *more) if name not in own)
    symbol.body, symbol.parameters, symbol.hidden = body, own + hidden, len(hidden)


def _measure(symbol: Symbol, stated: list[Term], word: Token, scope: Scope) -> Term | None:
    """The stated measure, or else the first parameter that changes in every recursive call."""
    assert symbol.body
    calls = [c for c in subterms(symbol.body) if isinstance(c, Apply) and c.symbol is symbol]
    if not calls:
        return None
    changing = [
        parameter
        for at, parameter in enumerate(symbol.parameters)
        if all(call.arguments[at] is not parameter for call in calls)
    ]
    for candidate in stated or changing:
        with suppress(InputError):
            return as_measure(candidate, word, scope)
    cause = f"say what gets smaller in each call of {word}, with `decreasing(an integer)`"
    raise scope.source.error(cause, word)


def as_measure(term: Term, place: Syntax | Token, scope: Scope) -> Term:
    if term.sort is NODE:
        return Apply(scope.builtins["height"], term)
    if term.sort is not INT and not isinstance(term.sort, Datatype):
        raise scope.source.error("expected an integer, a subformula or a datatype's value", place)
    return term


def _check(symbol: Symbol, word: Token, scope: Scope) -> None:
    assert symbol.body
    if isinstance(symbol.result, Arrow):
        raise scope.source.error("give a function's parameters after its name", word)
    known = {generic for name in symbol.parameters for generic in generics_in(name.sort)}
    parts = subterms(symbol.body)
    bound = [name for p in parts if isinstance(p, Function | Quantified) for name in p.names]
    for generic in (generic for part in [*parts, *bound] for generic in generics_in(part.sort)):
        if generic not in known:
            # A call would not show which set this sort stands for, but the body in its place does.
            own = [name.sort for name in written(symbol)]
            if symbol.measure or any(isinstance(s, Arrow) or any(generics_in(s)) for s in own):
                raise scope.source.error(f"{word} needs a parameter that mentions {generic}", word)
            symbol.inlined = True
    symbol.depth = check_depth(symbol.body, word, scope)


def check_depth(term: Term, place: Syntax | Token, scope: Scope) -> int:
    """A bound on a term's depth with its definitions written out, which must be within limits."""
    if term.size > TERM_SIZE:
        cause = f"this has more parts than the limit of {TERM_SIZE:,}"
        raise LimitError(cause, scope.source.place(place))
    deepest = max((p.symbol.depth for p in subterms(term) if isinstance(p, Apply)), default=0)
    if term.depth + deepest > DEFINITION_NESTING:
        cause = (
            f"with its definitions, this is nested deeper than the limit of {DEFINITION_NESTING}"
        )
        raise LimitError(cause, scope.source.place(place))
    return term.depth + deepest


def add_symbol(symbol: Symbol, word: Token, scope: Scope) -> None:
    if word in scope.symbols.maps[0] or word in scope.terms:
        raise scope.source.error(f"{word} is defined twice", word)
    symbol.position = scope.source.place(word)
    scope.symbols[str(word)] = symbol


def builtin(tree: Syntax, scope: Scope) -> Symbol:
    word, binders, result, requires, latex = tree.children
    inner = scope.inner()
    own = parameters(binders, inner)
    symbol = Symbol(str(word), Kind.BUILTIN, own, sort_named(result.children[0], scope))
    symbol.requires = truth(requires.children[0], inner) if requires else None
    symbol.latex = text_of(latex.children[0]) if latex else ""
    add_symbol(symbol, word, scope)
    return symbol


def function_sort(tree: Syntax, scope: Scope) -> Arrow:
    """What `sort Draws(int) in Outcome` gives a name to."""
    _, *words, result = tree.children
    return arrow(words, sort_named(result, scope), result, scope)


def fill_datatype(datatype: Datatype, tree: Syntax, scope: Scope) -> None:
    """Give a datatype, whose name is already in scope, its constructors."""
    whole = (Name("whole", datatype),)
    constructors = []
    for word, binders in (case.children for case in tree.children[2:]):
        fields = parameters(binders, scope.inner())
        if any(isinstance(f.sort, Arrow) or any(generics_in(f.sort)) for f in fields):
            raise scope.source.error("a field cannot be a function or of a generic sort", binders)
        build = Symbol(str(word), Kind.CONSTRUCTOR, fields, datatype)
        test = Symbol(f"is.{word}", Kind.TEST, whole, BOOL)
        getters = tuple(Symbol(f"{word}.{f.name}", Kind.FIELD, whole, f.sort) for f in fields)
        constructors.append(Constructor(build, test, getters))
        add_symbol(build, word, scope)
    if all(any(field.result is datatype for field in case.fields) for case in constructors):
        raise scope.source.error(f"{datatype} needs a case that holds no {datatype}", tree)
    datatype.constructors = tuple(constructors)
    datatype.finite = all(field.result.finite for case in constructors for field in case.fields)
