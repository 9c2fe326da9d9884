"""Read what the facts say of a sequence from one place to the next."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, INT, REAL, is_numeric
from rocheck.kernel.substitution import body_at, substitute
from rocheck.kernel.terms import TRUE, Apply, Call, Name, Quantified, Symbol, Term
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import replaced
from rocheck.proof.tactics.ring import (
    Comparison,
    Poly,
    atom,
    comparison,
    comparisons,
    constant,
    mentions,
    poly,
)
from rocheck.proof.tactics.sum_rules import indicator

_LATER, _EARLIER = Name("later member", REAL), Name("earlier member", REAL)


@dataclass(frozen=True)
class Step:
    """What a fact says of each k from `start` to `end`, wherever the condition holds."""

    start: Term
    end: Term | None
    statement: Term
    condition: Term = TRUE


@dataclass(frozen=True)
class Recurrence:
    """For first < k <= last, the member at k compares to `factor` times that before, plus `gain`.

    If it runs `backward`, the two members change places.
    """

    k: Name
    member: Term
    first: Term
    last: Term | None
    relation: Symbol
    factor: Poly
    gain: Poly
    backward: bool
    condition: Term
    offset: int
    """By how much k is ahead of the fact's own index."""
    of_differences: bool = False

    def at(self, place: Term) -> Term:
        return simplify(substitute(self.member, {self.k: place}))

    def places(self, parts: list[Term]) -> list[Term]:
        """Those at which the member's sequence is called among these terms."""
        own, at = _anchor(self.member, self.k)
        calls = (part for part in parts if isinstance(part, Call) and part.function is own.function)
        return list(dict.fromkeys(call.arguments[at] for call in calls))


def steps_in(k: Name, rule: Term, facts: Facts) -> Iterator[Step]:
    if isinstance(rule, Quantified) and [name.sort for name in rule.names] == [INT]:
        match rule.kind, simplify(body_at(rule, k), facts.unfolded):
            case "forall", Apply(t.IMPLIES, (guard, rest)):
                start, end = (next(edges(k, guard, slope), None) for slope in (1, -1))
                for condition, statement in _cases(rest, TRUE):
                    yield from [Step(start, end, statement, condition)] if start else []


def recurrences(k: Name, facts: Facts) -> list[Recurrence]:
    """Two that hold in opposite cases are made one, whose factor and gain depend on the case."""
    steps = (step for fact in facts.active for step in steps_in(k, fact.statement, facts))
    found = list(dict.fromkeys(each for step in steps for each in read(k, step)))
    merged = (_merged(one, found) for one in found if one.condition is not TRUE)
    return [*filter(None, merged), *(one for one in found if one.condition is TRUE)]


def read(k: Name, step: Step) -> Iterator[Recurrence]:
    """The member may be any term that stands in the step at two places, as abs(w(t) - c) does."""
    if difference := _of_differences(k, step):
        yield from difference
        return
    done: list[Term] = []
    for later, earlier in members(k, step.statement):
        if later in t.subterms(*done):
            continue
        linear = comparison(replaced(step.statement, {later: _LATER, earlier: _EARLIER}))
        for side in sides(linear) if linear else ():
            if found := _recurrence(k, step, later, side):
                done.append(later)
                yield found


def _of_differences(k: Name, step: Step) -> list[Recurrence]:
    """A step over three members may be one over their two differences, as in the gambler's ruin."""
    pairs = dict(members(k, step.statement))
    for later, middle in pairs.items():
        if isinstance(later, Call) and middle in pairs:
            earlier = pairs[middle]
            steps = {
                later: Apply(t.ADD, middle, _LATER),
                earlier: Apply(t.ADD, middle, Apply(t.NEGATE, _EARLIER)),
            }
            linear = comparison(replaced(step.statement, steps))
            if linear and later.function not in linear.gap.term().free:
                difference = Apply(t.ADD, later, Apply(t.NEGATE, middle))
                if found := _recurrence(k, step, difference, linear):
                    return [replace(found, of_differences=True)]
    return []


def members(k: Name, statement: Term) -> Iterator[tuple[Term, Term]]:
    """Each part that stands there one place earlier too, with that one. The largest come first."""
    parts = t.subterms(statement)
    # What says where another sequence is read, or where a range ends, is no member.
    uses = (p for p in parts if not (isinstance(p, Apply) and p.symbol.kind is t.Kind.OPERATOR))
    places = t.subterms(*(inner for use in uses for inner in t.parts_of(use) if inner.sort is INT))
    for part in parts:
        if part in places:
            continue
        if is_numeric(part.sort) and not bound_names(part) and any(_anchors(part, k)):
            earlier = simplify(substitute(part, {k: plus(k, -1)}))
            yield from [(part, earlier)] if earlier in parts else []


def sides(step: Comparison) -> list[Comparison]:
    """A bound on the size of a difference is one from above and one from below."""
    for size in step.gap.atoms if step.relation is not t.EQUAL else ():
        if isinstance(size, Apply) and size.symbol is t.ABS:
            inner, bound = poly(size.arguments[0]), step.gap + atom(size)
            if len(inner.terms) > 1 and size not in bound.atoms:
                return [replace(step, gap=bound + side) for side in (inner, -inner)]
    return [step]


def edges(k: Name, statement: Term, slope: int) -> Iterator[Term]:
    """The least whole k that each comparison allows, or with a slope of -1 the greatest."""
    for found in comparisons(statement):
        fits = found.gap.by(mentions(k)).get(((k, 1),)) == constant(slope)
        if fits and found.relation is not t.EQUAL and (edge := found.gap.solved_for(k)) is not None:
            place = plus(edge.term(), slope * int(found.relation is t.GREATER))
            yield from [place] if place.sort is INT else []


def _cases(statement: Term, condition: Term) -> Iterator[tuple[Term, Term]]:
    match statement:
        case Apply(t.AND, parts):
            for part in parts:
                yield from _cases(part, condition)
        case Apply(t.IMPLIES, (test, rest)) if condition is TRUE:
            yield from _cases(rest, test)
        case Apply(t.IF, (test, then, otherwise)) if condition is TRUE and then.sort is BOOL:
            yield from _cases(then, test)
            yield from _cases(otherwise, Apply(t.NOT, test))
        case _ if comparison(statement):
            yield condition, statement


def _anchors(member: Term, k: Name) -> Iterator[tuple[Call, int]]:
    """The calls in it that are at k plus a number, each with the position of that argument."""
    for call in (part for part in t.subterms(member) if isinstance(part, Call)):
        for at, argument in enumerate(call.arguments):
            if argument.sort is INT and (poly(argument) - poly(k)).value is not None:
                yield call, at


def _anchor(member: Term, k: Name) -> tuple[Call, int]:
    return next(_anchors(member, k))


def _recurrence(k: Name, step: Step, later: Term, linear: Comparison) -> Recurrence | None:
    parts = linear.gap.by(lambda part: not part.free.isdisjoint([_LATER, _EARLIER]))
    slope, back = (parts.pop(((name, 1),), Poly()) for name in (_LATER, _EARLIER))
    if slope.value is None and back == -slope and k not in slope.term().free:
        later, slope, back = Apply(t.TIMES, slope.term(), later), constant(1), constant(-1)
    if backward := slope.value is None:
        slope, back = back, slope
    if not slope.value or not back or set(parts) - {()}:
        return None
    call, at = _anchor(later, k)
    rest = t.subterms(*(part.term() for part in (back, *parts.values())))
    if any(isinstance(p, Call) and p.function is call.function and k in p.free for p in rest):
        return None
    offset = int((poly(call.arguments[at]) - poly(k)).value or 0)

    def moved(term: Term) -> Term:
        return simplify(substitute(term, {k: plus(k, -offset)}))

    factor, gain = (poly(moved((-part / slope).term())) for part in (back, parts.get((), Poly())))
    bound = t.AT_LEAST if slope.value > 0 else t.AT_MOST
    if linear.relation is t.GREATER:
        bound = t.GREATER if slope.value > 0 else t.LESS
    return Recurrence(
        k,
        moved(later),
        plus(step.start, offset - 1),
        step.end and plus(step.end, offset),
        t.EQUAL if linear.relation is t.EQUAL else bound,
        factor,
        gain,
        backward,
        moved(step.condition),
        offset,
    )


def _merged(one: Recurrence, others: list[Recurrence]) -> Recurrence | None:
    denials = [Apply(t.NOT, one.condition), TRUE]
    if isinstance(one.condition, Apply) and one.condition.symbol is t.NOT:
        denials = [TRUE]  # the other way round is merged already
    flag = atom(indicator(one.condition))
    for other in (other for denial in denials for other in others if other.condition is denial):
        relations = {one.relation, other.relation} - {t.EQUAL} or {t.EQUAL}
        if len(relations) == 1 and (one.member, one.backward) == (other.member, other.backward):
            return replace(
                one,
                relation=relations.pop(),
                factor=other.factor + flag * (one.factor - other.factor),
                gain=other.gain + flag * (one.gain - other.gain),
                condition=TRUE,
            )
    return None
