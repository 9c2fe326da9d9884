"""The shape of a statement: its operators and functions as a plain tree, with no sorts.

Forms that a reader takes for one thing share a shape: `a >= b` is `b <= a`, every kind of sum is
`sum`, and the operands of `+`, `*` and `==` may stand in any order.
"""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from fractions import Fraction
from itertools import islice, pairwise, permutations
from typing import NamedTuple

from lark import Token

from rocheck.kernel import terms as t
from rocheck.kernel.substitution import unfold
from rocheck.kernel.terms import POINT, Apply, Call, Function, Name, Number, Quantified, Term
from rocheck.language.parsing import Syntax

NAME = "?"
_UNORDERED = frozenset({"+", "*", "==", "!=", "and", "or", "min", "max"})
_GROUPED_ANY_WAY = frozenset({"+", "*", "and", "or"})
_MOST_ORDERS = 120
_LARGEST = 2_000
_TURNED = {">=": "<=", ">": "<"}
_SIGNS = {"=": "==", "≠": "!=", "≤": "<=", "⩽": "<=", "≦": "<=", "≥": ">=", "⩾": ">=", "≧": ">="}
_SYMBOLS = {"mean": "E", "slope": "d", "derivative": "d", "count_over": "count"} | {
    f"{big}_{over}": big for big in ("sum", "product") for over in ("over", "range")
}
_SYNTAX = {
    "absolute": "abs",
    "both": "and",
    "different": "!=",
    "either": "or",
    "if_": "if",
    "iff": "==",
    "implies": "implies",
    "not_": "not",
    "same": "==",
}


class Shape(NamedTuple):
    head: str
    """An operator, a function or a number. NAME marks what may stand for any term."""
    parts: tuple[Shape, ...] = ()
    name: str = ""
    """Under NAME: two places with one name must hold one term. `_` has no name."""

    def within(self) -> Iterator[Shape]:
        """This shape and every shape inside it."""
        yield self
        for part in self.parts:
            yield from part.within()

    @property
    def size(self) -> int:
        """How many of its parts are not names."""
        return sum(part.head != NAME for part in self.within())


ANY, ZERO, ONE = Shape(NAME), Shape("0"), Shape("1")


def shape_of(term: Term, unfolding: int = 0) -> Shape:
    """A term's shape, with so many levels of definitions written out."""
    if term.size > _LARGEST:
        return ANY

    def inner(parts: Sequence[Term]) -> list[Shape]:
        return [shape_of(part, unfolding) for part in parts if part is not POINT]

    match term:
        case Number(value):
            return _number(value)
        case Name(name):
            return Shape(NAME, name=name)
        case Quantified(kind, _, body):
            return Shape(kind, (shape_of(body, unfolding),))
        case Function(_, body, _):
            return shape_of(body, unfolding)
        case Call(Name(name), arguments):
            return Shape(NAME, (*inner(arguments),), name)
        case Call(function, _):
            return shape_of(function, unfolding)
        case Apply(symbol, arguments):
            if unfolding and symbol.body and not symbol.measure:
                return shape_of(unfold(term), unfolding - 1)
            head = _SYMBOLS.get(symbol.name, symbol.name)
            parts = inner(arguments[: len(arguments) - symbol.hidden])
            if symbol.kind is t.Kind.BUILTIN and head == "value":
                return parts[0]
            if symbol.name == "derivative":
                return Shape("d", (parts[0], Shape("x", (parts[1],))))
            return _node(head, *(parts[-1:] if symbol.name.endswith("_range") else parts))


def shape_of_query(tree: Syntax, functions: Container[str]) -> Shape:
    """The shape of what a user typed. A word that is none of `functions` stands for any term."""

    def inner(parts: Sequence[Syntax]) -> list[Shape]:
        return [shape_of_query(part, functions) for part in parts]

    parts = tree.children
    match tree.data:
        case "grouped" | "positive" | "function":
            return shape_of_query(parts[-1], functions)
        case "number":
            return Shape(parts[0]) if "e" in parts[0].lower() else _number(Fraction(parts[0][:30]))
        case "name":
            return Shape(NAME, name="" if parts[0] == "_" else str(parts[0]))
        case "call":
            word, arguments = str(parts[0]), inner(parts[1].children)
            return _node(word, *arguments) if word in functions else Shape(NAME, (), word)
        case "mean":
            (inside,) = inner(parts[1:])
            return _node("E", _node("if", inside, ONE, ZERO) if parts[0] == "Pr" else inside)
        case "indicator":
            return _node("if", *inner(parts), ONE, ZERO)
        case "negative":
            return _node("-", *inner(parts[1:]))
        case "arithmetic":
            first, *others = inner(parts[::2])
            signed = zip(parts[1::2], others, strict=True)
            return _node("+", first, *(o if s == "+" else _node("-", o) for s, o in signed))
        case "product":
            whole, *others = inner(parts[::2])
            for sign, other in zip(parts[1::2], others, strict=True):
                whole = _node("*" if sign.type == "STAR" else "/", whole, other)
            return whole
        case "power" if isinstance(parts[1], Token):
            return _node("^", *inner(parts[:1]), Shape("2") if parts[1] == "²" else ANY)
        case "power":
            return _node("^", *inner(parts))
        case "chain":
            links = zip(parts[1::2], pairwise(inner(parts[::2])), strict=True)
            return _node("and", *(_node(_SIGNS.get(s, str(s)), *sides) for s, sides in links))
        case "forall" | "exists":
            return _node(str(tree.data), *inner(parts[-1:]))
        case "big":
            operator, (body,) = str(parts[0].children[0]), inner(parts[-1:])
            if parts[2] is not None:
                body = _node("if", *inner(parts[2:3]), body, ZERO if operator == "sum" else ONE)
            return _node(operator, body)
    return _node(_SYNTAX[tree.data], *inner(parts)) if tree.data in _SYNTAX else ANY


def matches(pattern: Shape, shape: Shape) -> bool:
    """Whether the pattern's names can be filled in so that it is this shape."""
    return next(_fillings(pattern, shape, {}), None) is not None


def _number(value: Fraction) -> Shape:
    if value < 0:
        return Shape("-", (_number(-value),))
    if value.denominator > 1:
        return Shape(
            "/", (_number(Fraction(value.numerator)), _number(Fraction(value.denominator)))
        )
    return Shape(str(value)) if value < 10**9 else ANY


def _node(head: str, *parts: Shape) -> Shape:
    if head in _TURNED:
        return Shape(_TURNED[head], parts[::-1])
    if head not in _GROUPED_ANY_WAY:
        return Shape(head, parts)
    flat = tuple(p for part in parts for p in (part.parts if part.head == head else (part,)))
    return flat[0] if len(flat) == 1 else Shape(head, flat)


Filling = dict[str, Shape]


def _fillings(pattern: Shape, shape: Shape, filled: Filling) -> Iterator[Filling]:
    if pattern.head == NAME:
        # A function such as a(t) takes other arguments elsewhere, so it need not agree.
        if not pattern.name or pattern.parts:
            yield filled
        elif filled.get(pattern.name, shape) == shape:
            yield filled | {pattern.name: shape}
    elif pattern.head == shape.head:
        for parts in _arrangements(shape, len(pattern.parts)):
            yield from _all_fillings(pattern.parts, parts, filled)


def _arrangements(shape: Shape, count: int) -> Iterator[tuple[Shape, ...]]:
    """The ways to read a shape as having `count` parts. Of a + b + c, one is a + (b + c)."""
    groups = shape.head in _GROUPED_ANY_WAY and 1 < count < len(shape.parts)
    if len(shape.parts) != count and not groups:
        return
    orders = permutations(shape.parts) if shape.head in _UNORDERED else [shape.parts]
    for parts in islice(orders, _MOST_ORDERS):
        if groups:
            yield (*parts[: count - 1], Shape(shape.head, parts[count - 1 :]))
            yield (Shape(shape.head, parts[count - 1 :]), *parts[: count - 1])
        else:
            yield parts


def _all_fillings(
    patterns: Sequence[Shape], shapes: Sequence[Shape], filled: Filling
) -> Iterator[Filling]:
    if not patterns:
        yield filled
        return
    for more in _fillings(patterns[0], shapes[0], filled):
        yield from _all_fillings(patterns[1:], shapes[1:], more)
