"""From an expression's syntax to its typed term."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from lark import Token

from rocheck.base.errors import InputError, LimitError
from rocheck.kernel import terms as t
from rocheck.kernel.cost import NoCost, operations
from rocheck.kernel.definedness import defined, may_lack_a_value, original_of
from rocheck.kernel.limits import EXPONENT
from rocheck.kernel.sorts import (
    ASSIGNMENT,
    BOOL,
    INT,
    NODE,
    REAL,
    Arrow,
    Basic,
    Datatype,
    Sort,
    accepts,
    instantiate,
    is_numeric,
)
from rocheck.kernel.substitution import all_fresh, constant_value, fresh, substitute
from rocheck.kernel.terms import POINT, Apply, Call, Function, Name, Number, Symbol, Term
from rocheck.language.limits import DIGITS
from rocheck.language.numerals import numeral
from rocheck.language.parsing import Syntax
from rocheck.language.patterns import Pattern, Row, adds_values
from rocheck.language.scope import INDICES, Scope, UnknownName, suggestion

_RELATIONS = {
    spelling: relation
    for relation, spellings in {
        t.EQUAL: "== =",
        t.UNEQUAL: "!= ≠",
        t.LESS: "<",
        t.GREATER: ">",
        t.AT_MOST: "<= ≤ ⩽ ≦",
        t.AT_LEAST: ">= ≥ ⩾ ≧",
    }.items()
    for spelling in spellings.split()
}
_TRUTHS = {"true": t.TRUE, "false": t.FALSE}
_CONSTANTS: dict[str, Term] = {**_TRUTHS, POINT.name: POINT}
_ALIASES = {"χ": "chi", "𝔼": "E", "Γ": "g"}
_SPECIAL = {"abs": 1, "defined": 1, "operations": 1, "d": 2, "at": 2, "min": 2, "max": 2}
"""What is written like a call but is no symbol, with the number of its arguments."""
_NO_CASE_FITS = Apply(Symbol("match", t.Kind.BUILTIN, requires=t.FALSE))
"""A statement that never has a value."""


@dataclass(frozen=True)
class Bound:
    """Newly declared names, with the conditions that their domains put on them."""

    names: tuple[Name, ...]
    guards: tuple[Term, ...]


def read(tree: Syntax, scope: Scope) -> Term:
    """The term, of whatever sort. A subformula stays a node."""
    parts = tree.children
    match tree.data:
        case "grouped":
            return read(parts[0], scope)
        case "number":
            return numeral(parts[0], scope)
        case "name":
            return _name(parts[0], scope)
        case "call":
            return _call(parts[0], parts[1].children, scope)
        case "mean":
            return _mean(parts[0], parts[1], scope)
        case "indicator":
            return _indicator(truth(parts[0], scope))
        case "absolute":
            return Apply(t.ABS, number(parts[0], scope))
        case "positive":
            return number(parts[1], scope)
        case "negative":
            return Apply(t.NEGATE, number(parts[1], scope))
        case "arithmetic":
            summands = [number(parts[0], scope)]
            for sign, operand in zip(parts[1::2], parts[2::2], strict=True):
                term = number(operand, scope)
                summands.append(term if sign.type == "PLUS" else Apply(t.NEGATE, term))
            return Apply(t.ADD, *summands)
        case "product":
            return _product(tree, scope)
        case "power":
            return _power(parts[0], parts[1], scope)
        case "chain":
            links = pairwise([(side, read(side, scope)) for side in parts[::2]])
            pairs = zip(parts[1::2], links, strict=True)
            return t.conjunction(*(_compare(sign, sides, scope) for sign, sides in pairs))
        case "same" | "different":
            relation = t.EQUAL if tree.data == "same" else t.UNEQUAL
            return Apply(relation, *_alike(tree, [read(part, scope) for part in parts], scope))
        case "not_":
            return Apply(t.NOT, truth(parts[0], scope))
        case "both" | "either":
            operands, first = [], tree
            while first.data == tree.data:
                first, last = first.children
                operands.append(last)
            read_in_order = [truth(part, scope) for part in [first, *reversed(operands)]]
            return Apply(t.AND if tree.data == "both" else t.OR, *read_in_order)
        case "implies" | "iff":
            connective = t.IMPLIES if tree.data == "implies" else t.EQUAL
            return Apply(connective, *(truth(part, scope) for part in parts))
        case "if_":
            condition = truth(parts[0], scope)
            return Apply(t.IF, condition, *_alike(tree, [read(p, scope) for p in parts[1:]], scope))
        case "forall":
            return _quantified("forall", tree, scope)
        case "exists":
            return _quantified("exists", tree, scope)
        case "function":
            inner = scope.inner()
            names = parameters(parts[0], inner)
            body = read(parts[1], inner)
            _refuse_higher_order(tree, [body], scope)
            return Function(names, body, body.sort)
        case "big":
            return _big(tree, scope)
    return _match(tree, scope)


def number(tree: Syntax, scope: Scope) -> Term:
    return expect(tree, REAL, scope)


def truth(tree: Syntax, scope: Scope) -> Term:
    return expect(tree, BOOL, scope)


def expect(
    tree: Syntax, wanted: Sort, scope: Scope, choice: dict[Basic, Sort] | None = None
) -> Term:
    """The term as a `wanted`. Its generic sorts are open to `choice`, and fixed without one."""
    return _fitted(tree, read(tree, scope), wanted, scope, choice)


def _fitted(
    tree: Syntax, term: Term, wanted: Sort, scope: Scope, choice: dict[Basic, Sort] | None = None
) -> Term:
    term = convert(term, wanted, scope)
    chosen = {} if choice is None else choice
    before = dict(chosen)
    fits = accepts(wanted, term.sort, chosen)
    if not fits or (choice is None and chosen and instantiate(wanted, chosen) != wanted):
        described = describe(instantiate(wanted, before))
        hint = "; write x(i) for its value" if term in INDICES and wanted is REAL else ""
        raise scope.source.error(f"expected {described}, not {describe(term.sort)}{hint}", tree)
    return term


def convert(term: Term, wanted: Sort, scope: Scope) -> Term:
    """Take a subformula's value where a number is wanted, also as the result of a function."""
    if term.sort is NODE and wanted is REAL:
        return Apply(scope.builtins["value"], term, POINT)
    if term.sort is REAL and wanted is INT:
        return whole if (whole := _with_whole_powers(term, scope)).sort is INT else term
    given = term.sort
    if isinstance(wanted, Arrow) and isinstance(given, Arrow):
        if wanted.result is not REAL or given.result not in (INT, NODE):
            return term
        if isinstance(term, Function):
            return Function(term.names, convert(term.body, REAL, scope), REAL)
        names = tuple(fresh(Name(f"t{n}", s), term.free) for n, s in enumerate(given.parameters))
        return Function(names, convert(Call(term, *names), REAL, scope), REAL)
    return term


def _with_whole_powers(term: Term, scope: Scope) -> Term:
    if not (isinstance(term, Apply) and term.sort is REAL and term.symbol.kind is t.Kind.OPERATOR):
        return term
    parts = [_with_whole_powers(part, scope) for part in term.arguments]
    if term.symbol is t.POWER and not isinstance(parts[1], Number):
        is_whole = all(part.sort is INT for part in parts)
        return Apply(scope.builtins["whole_power"], *parts) if is_whole else term
    return Apply(term.symbol, *parts)


def describe(sort: Sort) -> str:
    spoken = {BOOL: "a statement", REAL: "a number", INT: "an integer", NODE: "a subformula"}
    if isinstance(sort, Basic) and sort in spoken:
        return spoken[sort]
    return f"{'an' if str(sort)[0] in 'aeiouAEIOU' else 'a'} {sort}"


def sort_named(word: Token, scope: Scope) -> Sort:
    if word not in scope.sorts:
        if word == "natural":
            raise scope.source.error("natural is a range, and a sort is needed: write int", word)
        cause = f"unknown sort {word}{suggestion(word, scope.sorts)}"
        raise UnknownName(cause, scope.source.place(word), word, is_sort=True)
    return scope.sorts[word]


def arrow(parameters: list[Token], result: Sort, place: Syntax | Token, scope: Scope) -> Arrow:
    if isinstance(result, Arrow):
        raise scope.source.error("a function's value cannot be a function", place)
    return Arrow(tuple(sort_named(word, scope) for word in parameters), result)


def declare(binders: Syntax, scope: Scope) -> Bound:
    """Bring the names of a list such as `y in real, t in 1..n` into `scope`."""
    names: dict[str, Name] = {}
    guards: list[Term] = []
    for group in binders.children:
        *declared, domain, upper = group.children
        low, high, sort = _domain(domain, upper, scope)
        for word, *arguments in (item.children for item in declared):
            if word in names or word in _TRUTHS:
                raise scope.source.error(f"{word} is already in use", word)
            if arguments and low:
                raise scope.source.error("a function's values need a sort, not a range", domain)
            whole = arrow(arguments, sort, domain, scope) if arguments else sort
            name = names[word] = scope.declare(str(word), whole)
            guards += [Apply(t.AT_MOST, low, name)] if low else []
            guards += [Apply(t.AT_MOST, name, high)] if high else []
    return Bound(tuple(names.values()), tuple(guards))


def parameters(binders: Syntax | None, scope: Scope) -> tuple[Name, ...]:
    if binders is None:
        return ()
    bound = declare(binders, scope)
    if bound.guards:
        raise scope.source.error("a parameter needs a sort such as int, not a range", binders)
    scope.passed_functions.update(name for name in bound.names if isinstance(name.sort, Arrow))
    return bound.names


def _domain(
    domain: Syntax, upper: Syntax | None, scope: Scope
) -> tuple[Term | None, Term | None, Sort]:
    if upper is not None:
        return expect(domain, INT, scope), expect(upper, INT, scope), INT
    if domain.data != "name":
        raise scope.source.error("expected a sort, or a range such as 1..n", domain)
    if domain.children[0] == "natural" and "natural" not in scope.sorts:
        return t.ZERO, None, INT
    return None, None, sort_named(domain.children[0], scope)


def _name(word: Token, scope: Scope) -> Term:
    if word in scope.terms:
        return scope.terms[word]
    if word in _CONSTANTS and word not in scope.symbols:
        return _CONSTANTS[word]
    if word not in scope.symbols and scope.indices is not None:
        for index in INDICES:
            if index.name == word:
                scope.indices.add(index)
                return index
    symbol = symbol_named(word, scope)
    names = all_fresh(written(symbol), symbol.parameters[len(written(symbol)) :])
    call = _applied(symbol, [*names], word, scope)
    return Function(names, call, call.sort) if names else call


def symbol_named(word: Token, scope: Scope) -> Symbol:
    if symbol := scope.symbols.get(word) or scope.symbols.get(_ALIASES.get(word, "")):
        return symbol
    if word in scope.terms or (scope.indices is not None and word in ("i", "j", "k", "l")):
        raise scope.source.error(f"{word} is no function; write * to multiply", word)
    if word in scope.rivals:
        places = " and at ".join(str(symbol.position) for symbol in scope.rivals[word])
        raise scope.source.error(f"two imported files each declare {word}: at {places}", word)
    hint = suggestion(word, [*scope.terms, *scope.symbols, *_SPECIAL])
    raise UnknownName(f"unknown name {word}{hint}", scope.source.place(word), word)


def written(symbol: Symbol) -> tuple[Name, ...]:
    return symbol.parameters[: len(symbol.parameters) - symbol.hidden]


def _applied(symbol: Symbol, arguments: list[Term], word: Token, scope: Scope) -> Term:
    if symbol.inlined and (body := symbol.body):
        own = written(symbol)
        return Call(Function(own, body, symbol.result), *arguments) if own else body
    try:
        return Apply(symbol, *arguments, *symbol.parameters[len(arguments) :])
    except TypeError:
        raise scope.source.error(f"the arguments of {word} do not fit its context", word) from None


def _call(word: Token, arguments: list[Syntax], scope: Scope) -> Term:
    local = scope.terms.get(word)
    if local is not None and isinstance(local.sort, Arrow):
        _count(word, arguments, len(local.sort.parameters), scope)
        pairs = zip(arguments, local.sort.parameters, strict=True)
        return Call(local, *(expect(argument, sort, scope) for argument, sort in pairs))
    if word in _SPECIAL and not (word in scope.symbols and written(scope.symbols[word])):
        return _special(word, arguments, scope)
    if word in scope.rivals and word not in scope.symbols:
        given, fitting = [read(argument, scope) for argument in arguments], []
        for symbol in scope.rivals[word]:
            with suppress(InputError):
                _count(word, arguments, len(written(symbol)), scope)
                fitting.append(_called(symbol, word, arguments, given, scope))
        if len(fitting) == 1:
            return fitting[0]
    symbol = symbol_named(word, scope)
    if symbol.name == "E" and len(arguments) == 1 != len(written(symbol)):
        raise scope.source.error("an expectation is written E[...], and E(i, j) takes two", word)
    _count(word, arguments, len(written(symbol)), scope)
    return _called(symbol, word, arguments, [read(one, scope) for one in arguments], scope)


def _called(
    symbol: Symbol, word: Token, arguments: list[Syntax], given: list[Term], scope: Scope
) -> Term:
    choice: dict[Basic, Sort] = {}
    triples = zip(arguments, given, written(symbol), strict=True)
    fitted = [_fitted(tree, term, name.sort, scope, choice) for tree, term, name in triples]
    return _applied(symbol, fitted, word, scope)


def _count(word: Token, arguments: list[Syntax], wanted: int, scope: Scope) -> None:
    if len(arguments) != wanted:
        raise scope.miscounted(word, wanted, len(arguments))


def _special(word: Token, arguments: list[Syntax], scope: Scope) -> Term:
    if word in ("min", "max") and len(arguments) > 1:
        extreme, *others = (number(argument, scope) for argument in arguments)
        for other in others:
            extreme = Apply(t.MIN if word == "min" else t.MAX, extreme, other)
        return extreme
    _count(word, arguments, _SPECIAL[word], scope)
    if word == "abs":
        return Apply(t.ABS, number(arguments[0], scope))
    top = read(arguments[0], scope)
    if word == "defined":
        return _has_value(top, word, scope)
    if word == "operations":
        _refuse_own_calls(top, "count its own operations", word, scope)
        try:
            return operations(top, scope.builtins["count_over"])
        except (NoCost, LimitError) as error:
            raise scope.source.error(f"cannot count these operations: {error}", word) from None
    if word == "at":
        function = Function((POINT,), body := convert(top, REAL, scope), body.sort)
        return Call(function, expect(arguments[1], ASSIGNMENT, scope))
    by = expect(arguments[1], NODE, scope)
    if isinstance(by, Apply) and by.symbol is scope.builtins["x"]:
        if not is_numeric((body := convert(top, REAL, scope)).sort):
            raise scope.source.error(f"expected a number, not {describe(top.sort)}", arguments[0])
        return Apply(scope.builtins["derivative"], _at_every_point(body), *by.arguments, POINT)
    if top.sort is not NODE:
        cause = "only a subformula has a derivative by a subformula, as in d(f, g(i, j))"
        raise scope.source.error(cause, arguments[0])
    return Apply(scope.builtins["slope"], top, by, POINT)


def _refuse_own_calls(term: Term, what: str, word: Token, scope: Scope) -> None:
    """A definition that is still being read has no body to look into."""
    for symbol in t.symbols_of(term):
        if symbol.kind is t.Kind.DEFINITION and not symbol.body:
            raise scope.source.error(f"{symbol} cannot {what}", word)


def _has_value(term: Term, word: Token, scope: Scope) -> Term:
    _refuse_own_calls(term, "ask whether it is itself defined", word, scope)
    try:
        condition = defined(term)
    except LimitError as error:
        raise LimitError(error.cause, scope.source.place(word)) from None
    # The condition takes for granted that recursions end, and that a function which is a mere name
    # has values. If it does not show those itself, the term stays, and a claim must show them.
    recursions = {symbol for symbol in t.symbols_of(term) if symbol.measure}
    hides_recursion = not recursions <= {*map(original_of, t.symbols_of(condition))}
    if hides_recursion or not term.free.isdisjoint(scope.passed_functions):
        _refuse_higher_order(word, [term], scope)
        return t.conjunction(condition, Apply(t.EQUAL, term, term))
    return condition


def _at_every_point(body: Term) -> Function:
    return Function((POINT,), body, REAL)


def _indicator(condition: Term) -> Term:
    return Apply(t.IF, condition, t.ONE, t.ZERO)


def _mean(word: Token, inside: Syntax, scope: Scope) -> Term:
    if _ALIASES.get(word, word) not in ("E", "Pr"):
        raise scope.source.error("only E[...] and Pr[...] are written with square brackets", word)
    inner = scope.inner()
    inner.reveal([POINT])
    body = _indicator(truth(inside, inner)) if word == "Pr" else number(inside, inner)
    return Apply(scope.builtins["mean"], _at_every_point(body))


def _product(tree: Syntax, scope: Scope) -> Term:
    parts = tree.children
    factors = [number(parts[0], scope)]
    for sign, operand in zip(parts[1::2], parts[2::2], strict=True):
        term = number(operand, scope)
        if sign.type == "STAR":
            factors.append(term)
        else:
            factors = [Apply(t.DIVIDE, _times(factors), term)]
    return _times(factors)


def _times(factors: list[Term]) -> Term:
    return factors[0] if len(factors) == 1 else Apply(t.TIMES, *factors)


def _power(base: Syntax, raised: Syntax | Token, scope: Scope) -> Term:
    term = number(base, scope)
    if isinstance(raised, Token):
        digits = unicodedata.normalize("NFKC", raised[:DIGITS]).replace("−", "-")
        exponent: Term = Number(int(digits))
    else:
        exponent = number(raised, scope)
    value = constant_value(exponent)
    if value is not None and abs(value) > EXPONENT:
        raise LimitError(f"an exponent is at most {EXPONENT:,}", scope.source.place(raised))
    return Apply(t.POWER, term, exponent if value is None else Number(value))


def _compare(sign: Token, operands: Sequence[tuple[Syntax, Term]], scope: Scope) -> Term:
    relation = _RELATIONS[sign]
    if relation not in (t.EQUAL, t.UNEQUAL):
        return Apply(relation, *(_fitted(tree, term, REAL, scope) for tree, term in operands))
    sides = [term for _, term in operands]
    if all(side.sort is NODE for side in sides) and any(isinstance(side, Name) for side in sides):
        cause = "write `a is b` for one subformula, or a - b == 0 for equal values"
        raise scope.source.error(cause, sign)
    return Apply(relation, *_alike(sign, [convert(side, REAL, scope) for side in sides], scope))


def _alike(place: Syntax | Token, terms: list[Term], scope: Scope) -> list[Term]:
    """Terms that must be of one sort, as the sides of an equation or the arms of an `if` are."""
    if any(is_numeric(term.sort) for term in terms):
        terms = [convert(term, REAL, scope) for term in terms]
    sorts = list(dict.fromkeys(REAL if term.sort is INT else term.sort for term in terms))
    if len(sorts) > 1:
        raise scope.source.error(
            f"{describe(sorts[0])} does not go with {describe(sorts[1])}", place
        )
    _refuse_higher_order(place, terms, scope)
    return terms


def _refuse_higher_order(place: Syntax | Token, terms: list[Term], scope: Scope) -> None:
    if any(isinstance(term.sort, Arrow) for term in terms):
        raise scope.source.error("a function needs its arguments here", place)


def _quantified(kind: Literal["forall", "exists"], tree: Syntax, scope: Scope) -> Term:
    inner = scope.inner()
    bound = declare(tree.children[0], inner)
    body = truth(tree.children[1], inner)
    if kind == "forall":
        body = Apply(t.IMPLIES, t.conjunction(*bound.guards), body) if bound.guards else body
        return t.Quantified(kind, bound.names, body)
    return t.Quantified(kind, bound.names, t.conjunction(*bound.guards, body))


def _big(tree: Syntax, scope: Scope) -> Term:
    operator, binders, where, inside = tree.children
    kind = str(operator.children[0])
    inner = scope.inner()
    indices: list[tuple[Name, list[Term]]] = []
    for group in binders.children:
        *_, domain, upper = group.children
        ends = [] if upper is None else [expect(end, INT, inner) for end in (domain, upper)]
        for name in declare(Syntax("binders", [group]), inner).names:
            if not ends and not name.sort.finite:
                raise scope.source.error(f"a {kind} needs a finite set or a range", domain)
            indices.append((name, ends))
    condition = t.TRUE if where is None else truth(where, inner)
    if kind == "count":
        counted = t.conjunction(condition, truth(inside, inner))
        if len(indices) == 1 and not indices[0][1]:
            return Apply(scope.builtins["count_over"], Function((indices[0][0],), counted, BOOL))
        kind, term = "sum", _indicator(counted)
    else:
        term = number(inside, inner)
        if where is not None:
            term = Apply(t.IF, condition, term, t.ZERO if kind == "sum" else t.ONE)
    for name, ends in reversed(indices):
        symbol = scope.builtins[f"{kind}_{'range' if ends else 'over'}"]
        term = Apply(symbol, *ends, Function((name,), term, REAL))
    return term


def _match(tree: Syntax, scope: Scope) -> Term:
    """The first arm that fits gives the value. Where none does, there is no value."""
    subject = read(tree.children[0], scope)
    sort = subject.sort
    if not (isinstance(sort, Datatype) or sort is BOOL or is_numeric(sort)):
        raise scope.source.error(f"{describe(sort)} has no cases to match", tree)
    rows: list[Row] = []
    tests: list[Term] = []
    results: list[Term] = []
    for shape, result in (arm.children for arm in tree.children[1:]):
        row = ((pattern := Pattern()).read(shape, subject, scope),)
        is_misspelt = row == (None,) and shape.children[0] != "_"
        if is_misspelt or not adds_values(row, rows, (sort,)):
            raise scope.source.error(
                f"{scope.source.quote(shape)} is no open case of {sort}", shape
            )
        rows.append(row)
        tests.append(t.conjunction(*pattern.tests))
        results.append(_arm(pattern, result, scope))
    *earlier, term = _alike(tree, results, scope)
    if adds_values((None,), rows, (sort,)):
        _refuse_forgotten_cases(tree, sort, rows, scope)
        term = _after_reading(Apply(t.OR, tests[-1], _NO_CASE_FITS), term)
    elif not earlier and may_lack_a_value(subject, scope.passed_functions):
        term = _after_reading(Apply(t.EQUAL, subject, subject), term)
    for test, result in reversed(list(zip(tests, earlier, strict=False))):
        term = Apply(t.IF, test, result, term)
    return term


def _arm(pattern: Pattern, result: Syntax, scope: Scope) -> Term:
    inner = scope.inner()
    values = {inner.declare(str(word), part.sort): part for word, part in pattern.names}
    term = read(result, inner)
    words = [word for word, _ in pattern.names]
    for word in words:
        if words.count(word) > 1 and inner.terms[word] in term.free:
            raise scope.source.error(f"{word} names two fields of this pattern", word)
    return substitute(term, values)


def _refuse_forgotten_cases(tree: Syntax, sort: Sort, rows: list[Row], scope: Scope) -> None:
    if not isinstance(sort, Datatype):
        raise scope.source.error("this match leaves values out; end it with `case _`", tree)
    heads = [shape.head for (shape,) in rows if shape]
    if left := [case.build.name for case in sort.constructors if case not in heads]:
        raise scope.source.error(f"this match has no case for {', '.join(left)}", tree)


def _after_reading(statement: Term, term: Term) -> Term:
    """The same value as `term`, which it has only where `statement` has one."""
    return Apply(t.IF, statement, term, term)
