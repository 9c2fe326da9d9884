"""What holds all along a sequence: its sign, and where it only rises or falls, its order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.sorts import INT, REAL, is_numeric
from rocheck.kernel.terms import ZERO, Apply, Call, Function, Name, Symbol, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.numbers import between, throughout
from rocheck.proof.induction.rules import members, read, steps_in
from rocheck.proof.sums.domains import builtin, domain_of, totals_in
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers, grounded
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import is_builtin, poly
from rocheck.proof.tactics.steps import new_names, supposed
from rocheck.proof.tactics.sum_rules import term_by_term
from rocheck.proof.tactics.words import lemma

_PLACES = 2
_OPPOSITE = {t.AT_MOST: t.AT_LEAST, t.AT_LEAST: t.AT_MOST}


def lasting_signs(goal: Term, facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    """That a sequence stays positive, where a sum divides by it or its own step is not linear."""
    (k,) = new_names([Name("k", INT)], facts, goal)
    parts = t.subterms(simplify(goal, facts.unfolded))
    guarded = t.subterms(*(t.parts_of(part)[-1] for part in parts if _needs_a_sign(part)))
    divisors = {part.function for part in guarded if isinstance(part, Call) and bound_names(part)}
    waiting = {part.function for part in parts if isinstance(part, Call)}
    for step in (step for fact in facts.active for step in steps_in(k, fact.statement, facts)):
        for later, _ in members(k, step.statement):
            if not isinstance(later, Call) or len(later.arguments) > 1:
                continue
            sequence = later.function
            if sequence in waiting and (sequence in divisors or not any(read(k, step))):
                waiting.remove(sequence)
                offset = int((poly(later.arguments[0]) - poly(k)).value or 0)
                ends = plus(step.start, offset - 1), step.end and plus(step.end, offset)
                yield from _sign(k, sequence, ends, facts, portfolio)


def _sign(
    k: Name, sequence: Term, ends: tuple[Term, Term | None], facts: Facts, portfolio: Portfolio
) -> Iterator[Theorem]:
    """A member may stay positive only because it stays below the first."""
    member = Call(sequence, k)
    below = Apply(t.AT_MOST, member, Call(sequence, ends[0]))
    for relation in (t.GREATER, t.AT_LEAST):
        sign = Apply(relation, member, ZERO)
        if _at_once(k, *ends, sign, facts, portfolio):
            return
        for statement in (sign, Apply(t.AND, sign, below)):
            if portfolio.examples.refute(statement, [between(k, *ends), *supposed(facts.active)]):
                break
            with portfolio.effort.share(12):
                shown = throughout(k, *ends, statement, facts, portfolio)
            if shown:
                yield shown
                return


def orders(goal: Term, facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    """How the members of a monotone sequence in a sum, and their sum, compare to named members."""
    stated = [goal, *(fact.statement for fact in facts.active)]
    stated = [simplify(term, facts.unfolded) for term in stated]
    (k,) = new_names([Name("k", INT)], facts, goal)
    sums = [total for total in totals_in(stated) if is_sum(total) and domain_of(total).ends]
    inside = {total: t.subterms(simplify(Call(t.parts_of(total)[-1], k))) for total in sums}
    calls = (
        p for parts in inside.values() for p in parts if isinstance(p, Call) and is_numeric(p.sort)
    )
    for member in dict.fromkeys(call for call in calls if call.arguments == (k,)):
        ranges = [domain_of(total).ends for total in sums if member in inside[total]]
        low, high = _widest(ranges, facts, portfolio)
        named = [
            part.arguments[0]
            for part in t.subterms(stated[0])
            if isinstance(part, Call) and part.function is member.function and not bound_names(part)
        ]
        named += [
            end for first, last in ranges for end in (plus(first, -1), last) if end is not high
        ]
        places = [p for p in dict.fromkeys(named) if p is not low]
        places = [p for p in places if _in_order(low, p, high, facts, portfolio)]
        for relation in _OPPOSITE if places else ():
            step = Apply(relation, member, Call(member.function, plus(k, -1)))
            if _at_once(k, plus(low, 1), high, step, facts, portfolio):
                for place in dict.fromkeys([*places[:_PLACES], high]):
                    yield from _around(member, relation, (low, place, high), facts, portfolio)
                break


def _around(
    member: Call,
    relation: Symbol,
    places: tuple[Term, Term, Term],
    facts: Facts,
    portfolio: Portfolio,
) -> Iterator[Theorem]:
    """`relation` holds from each member to the one before."""
    (low, place, high), k = places, member.arguments[0]
    assert isinstance(k, Name)
    fixed = Call(member.function, place)
    for is_before, ends in ((True, (low, place)), (False, (place, high))):
        each = Apply(_OPPOSITE[relation] if is_before else relation, member, fixed)
        shown = None if ends[0] is ends[1] else _at_once(k, *ends, each, facts, portfolio)
        if not shown and ends[0] is not ends[1]:
            with portfolio.effort.share(4):
                shown = throughout(k, *ends, each, facts, portfolio, downward=is_before)
        if shown:
            yield shown
            ends = ends if is_before else (plus(place, 1), high)
            yield from _added_up(k, ends, each, shown, facts, portfolio)


def _added_up(
    k: Name,
    ends: tuple[Term, Term],
    each: Apply,
    shown: Theorem,
    facts: Facts,
    portfolio: Portfolio,
) -> Iterator[Theorem]:
    sides = [Function((k,), side, REAL) for side in each.arguments]
    rule = lemma("range.monotone", *ends, *(sides if each.symbol is t.AT_MOST else sides[::-1]))
    if whole := term_by_term(rule, k, kernel.specialize(shown, (k,))):
        length = plus(ends[1], Apply(t.NEGATE, plus(ends[0], -1)))
        total = Apply(builtin("sum_range"), *ends, sides[0])
        bound = Apply(each.symbol, total, Apply(t.TIMES, length, each.arguments[1]))
        known = about_integers(facts).plus(whole, lemma("range.count", *ends))
        yield from filter(None, [portfolio.briefly(bound, known, "arithmetic")])


def _at_once(
    k: Name, low: Term, high: Term | None, statement: Term, facts: Facts, portfolio: Portfolio
) -> Theorem | None:
    """That a statement holds for each k in a range, with no induction."""
    within = between(k, low, high)
    if portfolio.examples.refute(statement, [within, *supposed(facts.active)]):
        return None
    known = grounded(facts.plus(kernel.assume(within)), [statement], portfolio)
    shown = portfolio.briefly(statement, known, "arithmetic")
    return shown and kernel.generalize((k,), kernel.discharge(within, shown))


def _widest(
    ranges: Sequence[tuple[Term, ...]], facts: Facts, portfolio: Portfolio
) -> tuple[Term, Term]:
    low, high = ranges[0]
    for first, last in ranges[1:]:
        low = first if _in_order(first, first, low, facts, portfolio) else low
        high = last if _in_order(high, last, last, facts, portfolio) else high
    return low, high


def _in_order(low: Term, place: Term, high: Term, facts: Facts, portfolio: Portfolio) -> bool:
    return bool(portfolio.briefly(between(place, low, high), about_integers(facts), "arithmetic"))


def _needs_a_sign(part: Term) -> bool:
    is_quotient = isinstance(part, Apply) and part.symbol is t.DIVIDE
    return is_quotient or is_builtin(part, "ln", "log", "sqrt")
