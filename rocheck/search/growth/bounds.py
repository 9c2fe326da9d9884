"""The bounds that hypotheses put on single values, as in `forall t in 1..n: a(t) <= 2*a(t - 1)`.

Cases are built within them, so that long sequences meet their hypotheses at the first try.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import is_numeric
from rocheck.kernel.substitution import constant_value, unfold
from rocheck.kernel.terms import Apply, Call, Kind, Name, Quantified, Term
from rocheck.search.growth.forms import is_short_definition, written_out
from rocheck.search.question import Question
from rocheck.search.ranges import shifted

Subject = Name | str
"""A number or a table of the claim, or the built-in "p" or "inputs"."""
Side = Literal["low", "high", "equal"]
Isolated = tuple[Term, Side, Term, tuple[Term, ...]]
"""A part of a comparison, a bound on it, and the conditions on signs under which that is right."""

_MOST_PARTS = 8
_OPPOSITE: dict[Side, Side] = {"low": "high", "high": "low", "equal": "equal"}
_SIDES: dict[t.Symbol, tuple[Side, Side]] = {
    t.LESS: ("high", "low"),
    t.AT_MOST: ("high", "low"),
    t.GREATER: ("low", "high"),
    t.AT_LEAST: ("low", "high"),
    t.EQUAL: ("equal", "equal"),
}


@dataclass(frozen=True)
class Bound:
    side: Side
    is_strict: bool
    limit: Term
    arguments: tuple[tuple[Term, int], ...]
    """The entries that it bounds: for each argument, a term and a number that is added to it."""
    names: frozenset[Name]
    """The quantified names. Each is one of those terms."""
    premises: tuple[Term, ...]
    guard: Term

    @cached_property
    def free(self) -> frozenset[Name]:
        starts = (start for start, _ in self.arguments)
        return frozenset().union(*(one.free for one in (self.limit, *self.premises, *starts)))

    @property
    def is_uniform(self) -> bool:
        """Whether it is the same for all entries."""
        is_everywhere = not self.premises and len(self.names) == len(self.arguments)
        return is_everywhere and self.limit.free.isdisjoint(self.names)


@dataclass(frozen=True)
class Relation:
    """A comparison that a hypothesis asks for, at all `names` that meet the `premises`."""

    comparison: Apply
    names: tuple[Name, ...]
    premises: tuple[Term, ...]

    @property
    def is_equation(self) -> bool:
        return self.comparison.symbol is t.EQUAL

    def row_places(self, table: Name) -> tuple[int, ...] | None:
        """The arguments of a table that the names stand at, if they pick out one row of it."""
        calls = (
            part for part in t.subterms(written_out(self.comparison)) if isinstance(part, Call)
        )
        found = {
            tuple(call.arguments.index(a) if a in call.arguments else -1 for a in self.names)
            for call in calls
            if call.function is table
        }
        return found.pop() if len(found) == 1 and -1 not in next(iter(found)) else None


def bounds_of(question: Question) -> tuple[dict[Subject, list[Bound]], list[Relation]]:
    """The bounds on each subject, and the comparisons that bound no single value."""
    found: dict[Subject, list[Bound]] = defaultdict(list)
    others = []
    for guard in question.guards:
        for comparison, names, premises in _comparisons(guard.term, (), ()):
            options = []
            for own, side, limit, signs in _isolated(comparison, has_names=bool(names)):
                if not (bounded := _bounded(own, frozenset(names), question.names)):
                    continue
                subject, arguments = bounded
                is_whole = own in comparison.arguments
                if (arguments and (names or is_whole)) or subject not in limit.free:
                    is_strict = comparison.symbol in (t.LESS, t.GREATER)
                    conditions = (*premises, *signs)
                    bound = Bound(
                        side, is_strict, limit, arguments, frozenset(names), conditions, guard.term
                    )
                    options.append((_lateness(subject, bound, question.names), subject, bound))
            if options:
                _, subject, bound = max(options, key=lambda option: option[0])
                found[subject].append(bound)
            else:
                others.append(Relation(comparison, names, premises))
    return found, others


def _isolated(comparison: Apply, has_names: bool) -> Iterator[Isolated]:
    """Each side, and each summand and factor in it. A plain equation is left to be solved."""
    for place, side in enumerate(_SIDES[comparison.symbol]):
        whole = comparison.arguments[place], side, comparison.arguments[1 - place], ()
        yield from _within(*whole) if has_names or side != "equal" else [whole]


def _within(own: Term, side: Side, limit: Term, signs: tuple[Term, ...]) -> Iterator[Isolated]:
    def positive(factor: Term) -> tuple[Term, ...]:
        is_plain = (constant_value(factor) or 0) > 0
        return signs if is_plain else (*signs, Apply(t.GREATER, factor, t.ZERO))

    yield own, side, limit, signs
    match own:
        case Apply(t.NEGATE, (inner,)):
            yield from _within(inner, _OPPOSITE[side], Apply(t.NEGATE, limit), signs)
        case Apply(t.DIVIDE, (top, bottom)):
            yield from _within(top, side, Apply(t.TIMES, limit, bottom), positive(bottom))
        case Apply(t.ADD | t.TIMES as symbol, parts) if 1 < len(parts) <= _MOST_PARTS:
            for place, part in enumerate(parts):
                others = parts[:place] + parts[place + 1 :]
                rest = Apply(symbol, *others) if others[1:] else others[0]
                if symbol is t.ADD:
                    yield from _within(
                        part, side, Apply(t.ADD, limit, Apply(t.NEGATE, rest)), signs
                    )
                else:
                    yield from _within(part, side, Apply(t.DIVIDE, limit, rest), positive(rest))


def _lateness(subject: Subject, bound: Bound, order: Sequence[Name]) -> tuple[int, ...]:
    """Of two sides, the one that is built later is bounded by the other."""
    place = order.index(subject) if isinstance(subject, Name) else -1
    is_entry = bool(bound.arguments) and (bool(bound.names) or place >= 0)
    return is_entry, sum(offset for _, offset in bound.arguments), place


def _comparisons(
    term: Term, names: tuple[Name, ...], premises: tuple[Term, ...]
) -> Iterator[tuple[Apply, tuple[Name, ...], tuple[Term, ...]]]:
    match term:
        case Quantified("forall", inner, body):
            yield from _comparisons(body, (*names, *inner), premises)
        case Apply(t.IMPLIES, (premise, rest)):
            yield from _comparisons(rest, names, (*premises, premise))
        case Apply(t.AND, parts):
            for part in parts:
                yield from _comparisons(part, names, premises)
        case Apply(t.LESS | t.AT_MOST as order, (Apply(t.ABS, (inner,)), radius)):
            own, centre = _less(inner)
            low = Apply(t.ADD, centre, Apply(t.NEGATE, radius))
            yield Apply(order, low, own), names, premises
            yield Apply(order, own, Apply(t.ADD, centre, radius)), names, premises
        case Apply(symbol, (left, _)) if symbol in _SIDES and is_numeric(left.sort):
            yield term, names, premises
        case Apply() if is_short_definition(term):
            yield from _comparisons(unfold(term), names, premises)


def _less(term: Term) -> tuple[Term, Term]:
    """The a and b of a - b."""
    match term:
        case Apply(t.ADD, (first, Apply(t.NEGATE, (second,)))):
            return first, second
    return term, t.ZERO


def _bounded(
    term: Term, names: frozenset[Name], known: Sequence[Name]
) -> tuple[Subject, tuple[tuple[Term, int], ...]] | None:
    subject: Subject
    match term:
        case Name() if term in known and term not in names:
            subject = term
        case Call(Name() as table) if table in known and table not in names:
            subject = table
        case Apply(symbol) if symbol.kind is Kind.BUILTIN and symbol.name in ("p", "inputs"):
            subject = symbol.name
        case _:
            return None
    arguments = tuple(map(shifted, getattr(term, "arguments", ())))
    starts = [start for start, _ in arguments]
    is_plain = all(start in names or start.free.isdisjoint(names) for start in starts)
    return (subject, arguments) if is_plain and names.issubset(starts) else None
