"""Putting terms in the place of names, and definitions' bodies in the place of their calls."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import TypeVar, cast

from rocheck.kernel.limits import EXPONENT, NUMBER_BITS
from rocheck.kernel.sorts import Basic, Sort, instantiate
from rocheck.kernel.terms import (
    ADD,
    DIVIDE,
    NEGATE,
    POWER,
    TIMES,
    Apply,
    Function,
    Name,
    Number,
    Quantified,
    Term,
    parts_of,
    sort_choice,
    with_parts,
)

Binder = TypeVar("Binder", bound=Function | Quantified)


def fresh(name: Name, taken: Collection[Name]) -> Name:
    """`name`, or the same with a number, so that it is spelt like none of those taken."""
    spellings = {other.name for other in taken}
    if name.name not in spellings:
        return name
    stem = name.name.partition("#")[0]
    return Name(next(new for n in count(1) if (new := f"{stem}#{n}") not in spellings), name.sort)


def substitute(
    term: Term, values: Mapping[Name, Term], sorts: Mapping[Basic, Sort] | None = None
) -> Term:
    """Replace free names, and generic sorts, renaming bound names where they would capture.

    With `sorts`, every free name whose sort changes must be among `values`.
    """
    choice = {generic: sort for generic, sort in sorts.items() if generic != sort} if sorts else {}
    changed = frozenset(values)
    if not choice and changed.isdisjoint(term.free):
        return term
    done: dict[Term, Term] = {}

    def visit(part: Term) -> Term:
        if not choice and changed.isdisjoint(part.free):
            return part
        if part not in done:
            done[part] = replaced(part)
        return done[part]

    def replaced(part: Term) -> Term:
        if isinstance(part, Name):
            return values.get(part, part)
        if not isinstance(part, (Quantified, Function)):
            return with_parts(part, [visit(inner) for inner in parts_of(part)])
        inside = {name: values[name] for name in part.free if name in values}
        taken = {used for name in part.free for used in values.get(name, name).free}
        names = []
        for old in part.names:
            names.append(new := fresh(Name(old.name, instantiate(old.sort, choice)), taken))
            taken.add(new)
            if new is not old:
                inside[old] = new
        body = substitute(part.body, inside, choice)
        if isinstance(part, Quantified):
            return Quantified(part.kind, tuple(names), body)
        return Function(tuple(names), body, instantiate(part.result, choice))

    return visit(term)


@lru_cache(maxsize=4096)
def bind(parameters: tuple[Name, ...], arguments: tuple[Term, ...], body: Term) -> Term:
    """A body, which has no other free names, at these arguments and their sorts."""
    values = dict(zip(parameters, arguments, strict=True))
    return substitute(body, values, sort_choice(parameters, arguments))


def unfold(call: Apply) -> Term:
    """The body of a definition at a call's arguments."""
    assert call.symbol.body is not None
    return bind(call.symbol.parameters, call.arguments, call.symbol.body)


@lru_cache(maxsize=4096)
def body_at(binder: Function | Quantified, *arguments: Term) -> Term:
    return substitute(binder.body, dict(zip(binder.names, arguments, strict=True)))


def renamed(binder: Binder, names: tuple[Name, ...]) -> Binder:
    """The same function or quantified statement over other names, which must not be free in it."""
    body = body_at(binder, *names)
    if isinstance(binder, Quantified):
        return cast(Binder, Quantified(binder.kind, names, body))
    return cast(Binder, Function(names, body, binder.result))


def all_fresh(names: Iterable[Name], taken: Collection[Name]) -> tuple[Name, ...]:
    chosen: list[Name] = []
    for name in names:
        chosen.append(fresh(name, {*taken, *chosen}))
    return tuple(chosen)


def apart_from(binder: Binder, taken: Collection[Name]) -> Binder:
    """The same function or quantified statement, binding none of the names taken."""
    return renamed(binder, all_fresh(binder.names, {*taken, *binder.free}))


def rename_bound(term: Term, taken: frozenset[Name]) -> Term:
    """The same term, in which nothing binds any of the names taken."""
    if isinstance(term, Function | Quantified):
        term = apart_from(term, taken)
    return with_parts(term, [rename_bound(part, taken) for part in parts_of(term)])


@lru_cache(maxsize=16384)
def constant_value(term: Term) -> Fraction | None:
    """The value of arithmetic on numerals alone, where it is rational and of a fair size."""
    if isinstance(term, Number):
        return term.value
    if term.free or not isinstance(term, Apply):
        return None
    if term.symbol not in (ADD, NEGATE, TIMES, DIVIDE, POWER):
        return None
    values = []
    for argument in term.arguments:
        if (value := constant_value(argument)) is None:
            return None
        values.append(value)
    if term.symbol is NEGATE:
        return -values[0]
    if term.symbol is DIVIDE:
        return _fair(values[0] / values[1]) if values[1] else None
    if term.symbol is POWER:
        base, exponent = values
        if exponent.denominator > 1 or abs(exponent) > EXPONENT or (exponent < 0 and not base):
            return None
        return base ** int(exponent) if bits_of(base) * abs(exponent) <= NUMBER_BITS else None
    result = Fraction(1 if term.symbol is TIMES else 0)
    for value in values:
        result = result * value if term.symbol is TIMES else result + value
        if _fair(result) is None:
            return None
    return result


def _fair(number: Fraction) -> Fraction | None:
    return number if bits_of(number) <= NUMBER_BITS else None


def bits_of(number: Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())
