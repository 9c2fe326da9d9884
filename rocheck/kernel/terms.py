"""Typed terms: what claims mean once their names are resolved.

Nothing is implicit here. A subformula used as a number is `value(node, point)`, `E[e]` is
`mean(fun point: e)`, and a definition takes the context's variables as arguments.
Equal terms are one object, so comparing and hashing them is instant.
"""

from __future__ import annotations

import threading
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal, Self, cast
from weakref import WeakValueDictionary

from rocheck.base.errors import Position
from rocheck.kernel.sorts import (
    ASSIGNMENT,
    BOOL,
    INT,
    REAL,
    Arrow,
    Basic,
    Sort,
    accepts,
    instantiate,
    is_numeric,
)


class Kind(Enum):
    OPERATOR = auto()
    BUILTIN = auto()
    DEFINITION = auto()
    CONSTRUCTOR = auto()
    TEST = auto()
    FIELD = auto()


@dataclass(eq=False, repr=False, slots=True)
class Symbol:
    """Something that can be applied to arguments. The last `hidden` of them are never written."""

    name: str
    kind: Kind
    parameters: tuple[Name, ...] = ()
    result: Sort = BOOL
    hidden: int = 0
    body: Term | None = None
    requires: Term | None = None
    """Where a built-in function is defined."""
    measure: Term | None = None
    """What gets smaller in each call of a recursive definition to itself."""
    opaque: bool = False
    """Whether the solver sees a definition's body only when a proof asks to unfold it."""
    inlined: bool = False
    """Whether the reader puts the body in place of each call, so that no term holds the symbol."""
    latex: str = ""
    depth: int = 0
    """How deeply the body is nested, with the definitions in it."""
    position: Position | None = None
    """Where its name is declared."""

    @property
    def is_plain_definition(self) -> bool:
        """Whether it is a definition that does not call itself."""
        return self.kind is Kind.DEFINITION and self.measure is None

    def __repr__(self) -> str:
        return self.name


_TERMS: WeakValueDictionary[tuple[object, ...], Any] = WeakValueDictionary()
_NO_NAMES: frozenset[Name] = frozenset()
_TERMS_LOCK = threading.RLock()


class _Shared:
    __slots__ = ("__weakref__", "depth", "free", "parts", "size", "sort")
    __match_args__: tuple[str, ...]
    sort: Sort
    parts: tuple[Term, ...]
    """The terms directly inside it."""
    free: frozenset[Name]
    depth: int
    size: int
    """Its parts, each as often as it stands there."""

    @classmethod
    def _share(cls, *fields: object) -> Self:
        key = (cls, *fields)
        term: Self | None = _TERMS.get(key)
        if term is None:
            term = object.__new__(cls)
            for name, value in zip(cls.__match_args__, fields, strict=True):
                setattr(term, name, value)
            term._derive()
            with _TERMS_LOCK:  # another thread may have made the same term meanwhile
                term = cast(Self, _TERMS.setdefault(key, term))
        return term

    def _derive(self) -> None:
        """Check that a new term is well sorted, and work out its attributes."""
        raise NotImplementedError

    def _gather(self, parts: tuple[Term, ...]) -> None:
        free, depth, size = _NO_NAMES, 0, 0
        for part in parts:
            free = part.free if free <= part.free else free | part.free
            depth = part.depth if part.depth > depth else depth
            size += part.size
        self.parts, self.free, self.depth, self.size = parts, free, depth + 1, size + 1

    def _bind(self, names: tuple[Name, ...], body: Term) -> None:
        if len(set(names)) < len(names):
            raise TypeError("a name is bound twice")
        self.parts, self.free = (body,), body.free.difference(names)
        self.depth, self.size = body.depth + 1, body.size + 1

    def __repr__(self) -> str:
        fields = ", ".join(repr(getattr(self, name)) for name in self.__match_args__)
        return f"{type(self).__name__}({fields})"


class Number(_Shared):
    __slots__ = __match_args__ = ("value",)
    value: Fraction

    def __new__(cls, value: Fraction | int) -> Self:
        return cls._share(Fraction(value))

    def _derive(self) -> None:
        self.sort = INT if self.value.denominator == 1 else REAL
        self._gather(())


class Name(_Shared):
    __slots__ = ("name",)
    __match_args__ = ("name", "sort")
    name: str

    def __new__(cls, name: str, sort: Sort) -> Self:
        return cls._share(name, sort)

    def _derive(self) -> None:
        self.parts, self.free, self.depth, self.size = (), frozenset([self]), 1, 1


class Apply(_Shared):
    """A symbol applied to all its arguments."""

    __slots__ = __match_args__ = ("symbol", "arguments")
    symbol: Symbol
    arguments: tuple[Term, ...]

    def __new__(cls, symbol: Symbol, *arguments: Term) -> Self:
        return cls._share(symbol, arguments)

    def _derive(self) -> None:
        if self.symbol.kind is Kind.OPERATOR:
            self.sort = _operator_sort(self.symbol, self.arguments)
        else:
            choice = sort_choice(self.symbol.parameters, self.arguments)
            self.sort = instantiate(self.symbol.result, choice)
        self._gather(self.arguments)


class Call(_Shared):
    """A function-valued name, or a `Function`, applied to its arguments."""

    __slots__ = __match_args__ = ("function", "arguments")
    function: Term
    arguments: tuple[Term, ...]

    def __new__(cls, function: Term, *arguments: Term) -> Self:
        return cls._share(function, arguments)

    def _derive(self) -> None:
        sort = self.function.sort
        if not isinstance(sort, Arrow):
            raise TypeError(f"a {sort} is no function")
        for wanted, argument in zip(sort.parameters, self.arguments, strict=True):
            _check(argument, wanted)
        self.sort = sort.result
        self._gather((self.function, *self.arguments))


class Quantified(_Shared):
    __slots__ = __match_args__ = ("kind", "names", "body")
    kind: Literal["forall", "exists"]
    names: tuple[Name, ...]
    body: Term

    def __new__(
        cls, kind: Literal["forall", "exists"], names: tuple[Name, ...], body: Term
    ) -> Self:
        return cls._share(kind, names, body)

    def _derive(self) -> None:
        _check(self.body, BOOL)
        self.sort = BOOL
        self._bind(self.names, self.body)


class Function(_Shared):
    """`fun names: body`. Its result may be declared real where the body is an integer."""

    __slots__ = __match_args__ = ("names", "body", "result")
    names: tuple[Name, ...]
    body: Term
    result: Sort

    def __new__(cls, names: tuple[Name, ...], body: Term, result: Sort) -> Self:
        return cls._share(names, body, result)

    def _derive(self) -> None:
        _check(self.body, self.result)
        self.sort = Arrow(tuple(name.sort for name in self.names), self.result)
        self._bind(self.names, self.body)


Term = Number | Name | Apply | Call | Quantified | Function


def _operator(name: str, result: Sort = BOOL) -> Symbol:
    return Symbol(name, Kind.OPERATOR, result=result)


# ADD, TIMES, AND and OR take any number of arguments. a - b is ADD(a, NEGATE(b)).
ADD, NEGATE, TIMES = _operator("+", REAL), _operator("-", REAL), _operator("*", REAL)
DIVIDE, POWER = _operator("/", REAL), _operator("^", REAL)
ABS, MIN, MAX = _operator("abs", REAL), _operator("min", REAL), _operator("max", REAL)
EQUAL, UNEQUAL, LESS, AT_MOST = _operator("=="), _operator("!="), _operator("<"), _operator("<=")
GREATER, AT_LEAST = _operator(">"), _operator(">=")
AND, OR, NOT, IMPLIES = _operator("and"), _operator("or"), _operator("not"), _operator("implies")
IF = _operator("if")


def sort_choice(parameters: tuple[Name, ...], arguments: tuple[Term, ...]) -> dict[Basic, Sort]:
    """What each generic sort is, where `arguments` stand for `parameters`."""
    choice: dict[Basic, Sort] = {}
    for parameter, argument in zip(parameters, arguments, strict=True):
        if not accepts(parameter.sort, argument.sort, choice):
            raise TypeError(f"{parameter.name} is a {parameter.sort}, not a {argument.sort}")
    return choice


def _check(term: Term, wanted: Sort) -> None:
    fits = term.sort is wanted or (wanted is REAL and term.sort is INT) or term.sort == wanted
    if not fits:
        raise TypeError(f"expected a {wanted}, not a {term.sort}")


def _operator_sort(operator: Symbol, arguments: tuple[Term, ...]) -> Sort:
    if operator is IF:
        _check(arguments[0], BOOL)
        arguments = arguments[1:]
    if operator in (IF, EQUAL, UNEQUAL) and not is_numeric(arguments[0].sort):
        wanted = arguments[0].sort
    else:
        wanted = BOOL if operator in (AND, OR, NOT, IMPLIES) else REAL
    for argument in arguments:
        _check(argument, wanted)
    if operator is IF and wanted is not REAL:
        return wanted
    if operator is DIVIDE or (operator.result is BOOL and operator is not IF):
        return operator.result
    if operator is POWER and not (isinstance(arguments[1], Number) and arguments[1].value >= 0):
        return REAL
    return INT if all(argument.sort is INT for argument in arguments) else REAL


TRUE, FALSE = Apply(AND), Apply(OR)
ZERO, ONE = Number(0), Number(1)
POINT = Name("point", ASSIGNMENT)
"""The assignment that a claim speaks of, and that `E[]` averages over."""


def conjunction(*parts: Term) -> Term:
    kept = [part for part in parts if part is not TRUE]
    return kept[0] if len(kept) == 1 else Apply(AND, *kept)


def conjuncts(term: Term) -> tuple[Term, ...]:
    """The statements that a conjunction joins, however they are nested."""
    if isinstance(term, Apply) and term.symbol is AND:
        return tuple(inner for part in term.arguments for inner in conjuncts(part))
    return (term,)


def implication(*parts: Term) -> Term:
    """Each part but the last is a hypothesis, read from left to right."""
    result = parts[-1]
    for hypothesis in reversed(parts[:-1]):
        if hypothesis is not TRUE and result is not TRUE:
            result = Apply(IMPLIES, hypothesis, result)
    return result


def for_all(names: tuple[Name, ...], body: Term) -> Term:
    return Quantified("forall", names, body) if names and body is not TRUE else body


def parts_of(term: Term) -> tuple[Term, ...]:
    """The terms directly inside this one."""
    return term.parts


def with_parts(term: Term, parts: list[Term]) -> Term:
    """The same kind of term around other parts."""
    if term.parts == tuple(parts):
        return term
    match term:
        case Apply():
            return Apply(term.symbol, *parts)
        case Call():
            return Call(*parts)
        case Quantified(kind, names, _):
            return Quantified(kind, names, parts[0])
        case Function(names, _, result):
            return Function(names, parts[0], result)
    return term


def subterms(*terms: Term) -> list[Term]:
    """Every distinct term within these, outermost first and always in the same order."""
    found: dict[Term, None] = {}
    waiting = list(reversed(terms))
    while waiting:
        if (term := waiting.pop()) not in found:
            found[term] = None
            waiting += term.parts[::-1]
    return list(found)


@lru_cache(maxsize=4096)
def free_names(*terms: Term) -> tuple[Name, ...]:
    """The names that are free in these terms, in the order in which they first stand there."""
    free = frozenset().union(*(term.free for term in terms))
    return tuple(term for term in subterms(*terms) if isinstance(term, Name) and term in free)


@lru_cache(maxsize=4096)
def symbols_of(term: Term) -> tuple[Symbol, ...]:
    """Every symbol that a term's meaning rests on, through all its definitions."""
    found: dict[Symbol, None] = {}
    waiting = [term]
    while waiting:
        for symbol in _symbols_written_in(waiting.pop()):
            if symbol not in found:
                found[symbol] = None
                waiting += [inner for inner in (symbol.body, symbol.requires) if inner]
    return tuple(found)


@lru_cache(maxsize=4096)
def _symbols_written_in(term: Term) -> tuple[Symbol, ...]:
    return tuple({part.symbol: None for part in subterms(term) if isinstance(part, Apply)})
