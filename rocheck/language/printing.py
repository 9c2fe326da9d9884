"""Terms as text, in the notation of the claim language."""

from __future__ import annotations

from fractions import Fraction

from rocheck.formula.numerals import number_text
from rocheck.kernel import terms as t
from rocheck.kernel.definedness import original_of
from rocheck.kernel.sorts import Arrow, is_numeric
from rocheck.kernel.terms import (
    POINT,
    Apply,
    Call,
    Function,
    Kind,
    Name,
    Number,
    Quantified,
    Term,
)
from rocheck.language.matches import as_match

OPEN, DISJUNCTION, CONJUNCTION, NEGATION, COMPARISON, SUM, PRODUCT, SIGNED, POWER, ATOM = range(10)
RELATIONS = (t.EQUAL, t.UNEQUAL, t.LESS, t.AT_MOST, t.GREATER, t.AT_LEAST)


def show(term: Term, level: int = OPEN) -> str:
    """The term as it would be written, in parentheses if it binds more loosely than `level`."""
    text, binding = _written(term)
    return text if binding >= level else f"({text})"


def spell(name: Name) -> str:
    """A name that hides a namesake gets primes."""
    stem, _, number = name.name.partition("#")
    return stem + "'" * int(number or 0)


def declared(names: tuple[Name, ...]) -> str:
    def one(name: Name) -> str:
        if isinstance(sort := name.sort, Arrow):
            return f"{spell(name)}({', '.join(map(str, sort.parameters))}) in {sort.result}"
        return f"{spell(name)} in {sort}"

    return ", ".join(map(one, names))


def _numeral(value: Fraction) -> str:
    """1/4 and 3/10 stay fractions, but 2001/1000 reads better as 2.001."""
    return number_text(value) if value.denominator >= 20 else str(value)


def _listed(head: str, arguments: tuple[Term, ...]) -> tuple[str, int]:
    return f"{head}({', '.join(map(show, arguments))})" if arguments else head, ATOM


def _written(term: Term) -> tuple[str, int]:
    if found := as_match(term):
        arms = " ".join(f"case {show(pattern)}: {show(result)}" for pattern, result in found.arms)
        return f"match {show(found.subject)} {arms} end", ATOM
    match term:
        case Number(value):
            text = _numeral(value)
            return text, SUM if value < 0 else PRODUCT if "/" in text else ATOM
        case Name():
            return spell(term), ATOM
        case Quantified(kind, names, body):
            return f"{kind} {declared(names)}: {show(body)}", OPEN
        case Function(names, body, _):
            return f"fun {declared(names)}: {show(body)}", OPEN
        case Call(Function((name,), body, _), (where,)) if name is POINT:
            return _listed("at", (body, where))
        case Call(function, arguments):
            return _listed(show(function, ATOM), arguments)
        case Apply(symbol, arguments) if symbol.kind is Kind.OPERATOR:
            return _operation(term)
        case Apply(symbol, arguments) if original := original_of(symbol):
            own = arguments[len(arguments) - len(original.parameters) :]
            return _listed("defined", (Apply(original, *own),))
        case Apply(symbol, arguments):
            visible = arguments[: len(arguments) - symbol.hidden]
            return _notation(term) or _listed(symbol.name, visible)


def _notation(term: Apply) -> tuple[str, int] | None:
    if term.symbol.kind is not Kind.BUILTIN and term.symbol.name != "derivative":
        return None
    match term.symbol.name, term.arguments:
        case "value", (node, where) if where is POINT:
            return _written(node)
        case "slope", (_, Apply(t.Symbol("x", Kind.BUILTIN)), _):
            return None  # d(top, x(i)) is the difference of two values
        case "slope", (top, node, where) if where is POINT:
            return _listed("d", (top, node))
        case "derivative", (Function((name,), body, _), index, where) if name is where is POINT:
            return f"d({show(body)}, x({show(index)}))", ATOM
        case "mean", (Function((name,), body, _),) if name is POINT:
            return f"E[{show(body)}]", ATOM
        case "sum_over" | "product_over" | "count_over" as big, (Function(names, body, _),):
            return _big(big.removesuffix("_over"), declared(names), body)
        case "sum_range" | "product_range" as big, (low, high, Function((name,), body, _)):
            ends = f"{show(low, SUM)}..{show(high, SUM)}"
            return _big(big.removesuffix("_range"), f"{spell(name)} in {ends}", body)
    return None


def _big(operator: str, binders: str, body: Term) -> tuple[str, int]:
    match operator, body:
        case "sum", Apply(t.IF, (_, t.ONE, t.ZERO)):
            pass  # [c] is shorter
        case ("sum", Apply(t.IF, (condition, each, t.ZERO))) | (
            "product",
            Apply(t.IF, (condition, each, t.ONE)),
        ):
            binders, body = f"{binders} where {show(condition, DISJUNCTION)}", each
    return f"{operator}({binders}: {show(body)})", ATOM


def _operation(term: Apply) -> tuple[str, int]:
    match term.symbol, term.arguments:
        case t.AND | t.OR, ():
            return "true" if term is t.TRUE else "false", ATOM
        case t.AND, parts:
            return " and ".join(show(part, NEGATION) for part in parts), CONJUNCTION
        case t.OR, parts:
            return " or ".join(show(part, CONJUNCTION) for part in parts), DISJUNCTION
        case t.NOT, (inner,):
            return f"not {show(inner, NEGATION)}", NEGATION
        case t.IMPLIES, (left, right):
            return f"{show(left, DISJUNCTION)} implies {show(right)}", OPEN
        case t.IF, (condition, t.ONE, t.ZERO):
            return f"[{show(condition)}]", ATOM
        case t.IF, (condition, then, otherwise):
            return f"if {show(condition)} then {show(then)} else {show(otherwise)}", OPEN
        case t.ADD, (first, *others):
            return show(first, SUM if isinstance(first, Number) else PRODUCT) + "".join(
                map(_signed, others)
            ), SUM
        case t.NEGATE, (inner,):
            return f"-{show(inner, POWER)}", SIGNED
        case t.TIMES, (first, *others):
            is_product = isinstance(first, Apply) and first.symbol is t.TIMES
            head = show(first, POWER if is_product else PRODUCT)
            return "*".join([head, *(show(other, POWER) for other in others)]), PRODUCT
        case t.DIVIDE, (top, bottom):
            return f"{show(top, PRODUCT)}/{show(bottom, POWER)}", PRODUCT
        case t.POWER, (base, exponent):
            return f"{show(base, ATOM)}^{show(exponent, POWER)}", POWER
        case relation, (left, right) if relation in RELATIONS:
            identity = {t.EQUAL: "is", t.UNEQUAL: "is not"}
            sign = relation.name if is_numeric(left.sort) else identity[relation]
            return f"{show(left, SUM)} {sign} {show(right, SUM)}", COMPARISON
    return _listed(term.symbol.name, term.arguments)


def _signed(summand: Term) -> str:
    match summand:
        case Apply(t.NEGATE, (inner,)):
            return f" - {show(inner, PRODUCT)}"
        case Number(value) if value < 0:
            return f" - {_numeral(-value)}"
    return f" + {show(summand, PRODUCT)}"


def indicated(term: Term) -> Term | None:
    """The condition c, where the term is written [c]."""
    match term:
        case Apply(t.IF, (condition, t.ONE, t.ZERO)):
            return condition
    return None
