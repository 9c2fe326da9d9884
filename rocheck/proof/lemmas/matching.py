"""Values for a lemma's names that make its term the same as a goal's, up to arithmetic."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rocheck.kernel import terms as t
from rocheck.kernel.polynomials import product_of
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import Arrow, Basic, Sort, accepts, is_numeric
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ONE, Apply, Call, Function, Name, Quantified, Term
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.ring import Poly, comparison, poly

_ARITHMETIC = (t.ADD, t.NEGATE, t.TIMES, t.DIVIDE)
_ORDERS = {t.LESS: "below", t.AT_MOST: "below", t.GREATER: "above", t.AT_LEAST: "above"}
_FACTORS = 6


@dataclass(frozen=True)
class Match:
    names: frozenset[Name]
    """The lemma's, which are to be given values."""
    values: Mapping[Name, Term] = field(default_factory=dict)
    sorts: Mapping[Basic, Sort] = field(default_factory=dict)
    bound: Mapping[Name, Name] = field(default_factory=dict)

    def open_names(self, pattern: Term) -> list[Name]:
        return [n for n in t.free_names(pattern) if n in self.names and n not in self.values]

    def with_value(self, name: Name, value: Term) -> Iterator[Match]:
        sorts = dict(self.sorts)
        if not bound_names(value) and accepts(name.sort, value.sort, sorts):
            yield replace(self, values={**self.values, name: value}, sorts=sorts)

    def filled(self, pattern: Term) -> Term:
        return simplify(substitute(pattern, {**self.values, **self.bound}, self.sorts))


def matches(pattern: Term, term: Term, match: Match) -> Iterator[Match]:
    open_names = match.open_names(pattern)
    if not open_names and not isinstance(pattern, Function | Quantified) and _is_flat(pattern):
        filled = match.filled(pattern)
        if filled is term or (
            is_numeric(term.sort) and is_numeric(filled.sort) and poly(filled) == poly(term)
        ):
            yield match
            return
    if isinstance(pattern, Name):
        yield from match.with_value(pattern, term) if open_names else ()
    elif isinstance(pattern, Call) and pattern.function in open_names:
        yield from _abstracted(pattern, term, match)
    elif isinstance(pattern, Function | Quantified):
        yield from _under_binder(pattern, term, match)
    else:
        yield from _solved(pattern, term, match)
        yield from _by_parts(pattern, term, match)


def _is_flat(pattern: Term) -> bool:
    """Whether it binds no name, whose sort would still have to be chosen."""
    return not any(isinstance(part, Function | Quantified) for part in t.subterms(pattern))


def _by_parts(pattern: Term, term: Term, match: Match) -> Iterator[Match]:
    wanted, found = t.parts_of(pattern), t.parts_of(term)
    symbol = pattern.symbol if isinstance(pattern, Apply) else None
    own = term.symbol if isinstance(term, Apply) else None
    if symbol in _ORDERS and own in _ORDERS and bound_names(term):
        # A condition of a sum may be strict where the lemma's is not, or be written backwards.
        yield from _in_turn(
            wanted, found if _ORDERS[symbol] == _ORDERS[own] else found[::-1], match
        )
    elif symbol is t.TIMES:
        factors = found if own is t.TIMES else (term,)
        rigid_first = sorted(wanted, key=lambda part: isinstance(part, Call | Name))
        yield from _factors(rigid_first, factors, match) if len(factors) <= _FACTORS else ()
    elif wanted and type(pattern) is type(term) and symbol is own and len(wanted) == len(found):
        yield from _in_turn(wanted, found, match)
        if symbol in (t.ADD, t.EQUAL, t.UNEQUAL, t.AND, t.OR) and len(wanted) == 2:
            yield from _in_turn(wanted, found[::-1], match)


def _in_turn(patterns: Sequence[Term], terms: Sequence[Term], match: Match) -> Iterator[Match]:
    if not patterns:
        yield match
        return
    for further in matches(patterns[0], terms[0], match):
        yield from _in_turn(patterns[1:], terms[1:], further)


def _factors(patterns: Sequence[Term], factors: Sequence[Term], match: Match) -> Iterator[Match]:
    """In any order. An arbitrary function may take several, and a power of 1 takes none."""
    if not patterns:
        yield from () if factors else (match,)
        return
    first, *rest = patterns
    for at, factor in enumerate(factors):
        if factor not in factors[:at]:
            for further in matches(first, factor, match):
                yield from _factors(rest, [*factors[:at], *factors[at + 1 :]], further)
    if not rest and len(factors) != 1 and isinstance(first, Call):
        yield from matches(first, product_of(tuple(factors)), match)
    match first:
        case Apply(t.POWER, (Name() as base, _)) if base in match.open_names(first):
            for further in match.with_value(base, ONE):
                yield from _factors(rest, factors, further)


def _under_binder(pattern: Function | Quantified, term: Term, match: Match) -> Iterator[Match]:
    if isinstance(term, Name) and isinstance(term.sort, Arrow) and isinstance(pattern, Function):
        names = tuple(Name(f"%.{at}", sort) for at, sort in enumerate(term.sort.parameters))
        term = Function(names, Call(term, *names), term.sort.result)
    if not isinstance(term, Function | Quantified) or type(term) is not type(pattern):
        return
    sorts = dict(match.sorts)
    pairs = list(zip(pattern.names, term.names, strict=False))
    if len(pattern.names) == len(term.names) and all(
        accepts(a.sort, b.sort, sorts) for a, b in pairs
    ):
        inside = replace(match, sorts=sorts, bound={**match.bound, **dict(pairs)})
        for further in matches(pattern.body, term.body, inside):
            yield replace(further, bound=match.bound)


def _abstracted(pattern: Call, term: Term, match: Match) -> Iterator[Match]:
    """An arbitrary function at bound names is whatever stands there."""
    name = pattern.function
    assert isinstance(name, Name)
    assert isinstance(name.sort, Arrow)
    if all(argument in match.bound for argument in pattern.arguments):
        names = tuple(match.bound[a] for a in pattern.arguments if isinstance(a, Name))
        if len(set(names)) == len(names) and accepts(
            name.sort.result, term.sort, dict(match.sorts)
        ):
            result = name.sort.result if is_numeric(term.sort) else term.sort
            yield from match.with_value(name, Function(names, term, result))
    elif isinstance(term, Call) and len(term.arguments) == len(pattern.arguments):
        yield from _in_turn(t.parts_of(pattern), t.parts_of(term), match)


def _solved(pattern: Term, term: Term, match: Match) -> Iterator[Match]:
    """For arithmetic, or a condition on a bound name, in which one name is open."""
    open_names = match.open_names(pattern)
    if (
        len(open_names) != 1
        or not is_numeric((name := open_names[0]).sort)
        or not _is_flat(pattern)
    ):
        return
    unknown = Name("unknown name", name.sort)
    filled = replace(match, values={**match.values, name: unknown}).filled(pattern)
    gap: Poly | None = None
    if isinstance(pattern, Apply) and pattern.symbol in _ARITHMETIC and is_numeric(term.sort):
        gap = poly(filled) - poly(term)
    elif (wanted := comparison(filled)) and (found := comparison(term)) and bound_names(term):
        edges = [side.gap.solved_for(bound_names(term)[0]) for side in (wanted, found)]
        gap = edges[0] - edges[1] if edges[0] is not None and edges[1] is not None else None
    if gap is not None and (value := gap.solved_for(unknown)) is not None:
        yield from match.with_value(name, simplify(value.term()))
