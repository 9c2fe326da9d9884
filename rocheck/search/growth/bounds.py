"""The bounds that hypotheses put on single values, as in `forall t in 1..n: a(t) <= 2*a(t - 1)`.

Cases are built within them, so that long sequences meet their hypotheses at the first try.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import is_numeric
from rocheck.kernel.substitution import unfold
from rocheck.kernel.terms import Apply, Call, Kind, Name, Quantified, Term
from rocheck.search.question import Question
from rocheck.search.ranges import shifted

Subject = Name | str
"""A number or a table of the claim, or the built-in "p" or "inputs"."""
Side = Literal["low", "high", "equal"]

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

    @property
    def is_uniform(self) -> bool:
        """Whether it is the same for all entries."""
        is_everywhere = not self.premises and len(self.names) == len(self.arguments)
        return is_everywhere and self.limit.free.isdisjoint(self.names)


def bounds_of(question: Question) -> dict[Subject, list[Bound]]:
    found: dict[Subject, list[Bound]] = defaultdict(list)
    for guard in question.guards:
        for comparison, names, premises in _comparisons(guard.term, frozenset(), ()):
            options = []
            for place, side in enumerate(_SIDES[comparison.symbol]):
                own, limit = comparison.arguments[place], comparison.arguments[1 - place]
                if not (bounded := _bounded(own, names, question.names)):
                    continue
                subject, arguments = bounded
                if arguments or subject not in limit.free:
                    is_strict = comparison.symbol in (t.LESS, t.GREATER)
                    bound = Bound(side, is_strict, limit, arguments, names, premises, guard.term)
                    options.append((_lateness(subject, bound, question.names), subject, bound))
            if options:
                _, subject, bound = max(options, key=lambda option: option[0])
                found[subject].append(bound)
    return found


def _lateness(subject: Subject, bound: Bound, order: Sequence[Name]) -> tuple[int, ...]:
    """Of two sides, the one that is built later is bounded by the other."""
    place = order.index(subject) if isinstance(subject, Name) else -1
    is_entry = bool(bound.arguments) and (bool(bound.names) or place >= 0)
    return is_entry, sum(offset for _, offset in bound.arguments), place


def _comparisons(
    term: Term, names: frozenset[Name], premises: tuple[Term, ...]
) -> Iterator[tuple[Apply, frozenset[Name], tuple[Term, ...]]]:
    match term:
        case Quantified("forall", inner, body):
            yield from _comparisons(body, names.union(inner), premises)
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
        case Apply(symbol) if symbol.kind is Kind.DEFINITION and not symbol.measure:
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
