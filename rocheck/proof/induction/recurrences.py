"""Solve a recurrence that the facts state, such as a(t) >= a(t - 1) + gamma for each t."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.substitution import body_at
from rocheck.kernel.terms import Apply, Call, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.numbers import on_number
from rocheck.proof.induction.principle import calls_in
from rocheck.proof.sums.domains import builtin, is_product
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import relieved
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import (
    Comparison,
    Poly,
    atom,
    comparisons,
    constant,
    is_builtin,
    mentions,
    poly,
)
from rocheck.proof.tactics.steps import new_names

_SOLUTIONS = 4
_STRICT = {t.AT_LEAST: t.GREATER, t.AT_MOST: t.LESS}


def solved_recurrences(goal: Term, facts: Facts, portfolio: Portfolio) -> list[Theorem]:
    """Closed bounds for the members of each sequence that the goal and the facts name."""
    named = calls_in([goal, *(fact.statement for fact in facts.active)], facts)
    (k,) = new_names([Name("k", INT)], facts, goal)
    found: list[Theorem] = []
    done: set[object] = set()
    for sequence, first, bound, last in _solutions(k, goal, facts):
        places = [c.arguments[0] for c in named if isinstance(c, Call) and c.function is sequence]
        places = [place for place in places if poly(place) != poly(first)]
        least = plus(first, int(bound.symbol in _STRICT.values()))
        for place in places or filter(None, [last]):
            within = Apply(t.AND, Apply(t.AT_MOST, least, k), Apply(t.AT_MOST, k, place))
            if (sequence, place, bound.symbol) in done:
                continue
            if not _has_nonzero_divisors(bound, facts, portfolio):
                continue
            with portfolio.effort.share(2):
                shown = on_number(k, bound, facts.plus(kernel.assume(within)), portfolio)
            if shown:
                done.add((sequence, place, bound.symbol))
                general = kernel.generalize((k,), kernel.discharge(within, shown))
                found.append(relieved(kernel.specialize(general, (place,)), facts, portfolio))
            if len(found) == _SOLUTIONS:
                return found
    return found


def _has_nonzero_divisors(bound: Term, facts: Facts, portfolio: Portfolio) -> bool:
    """The closed form divides by 1 - r, and so is wrong where the ratio r may be 1."""
    quotients = (p for p in t.subterms(bound) if isinstance(p, Apply) and p.symbol is t.DIVIDE)
    divisors = dict.fromkeys(p.arguments[1] for p in quotients if not bound_names(p))
    return all(
        portfolio.guess(Apply(t.UNEQUAL, divisor, t.ZERO), facts, ["induction"], share=16)
        for divisor in divisors
        if len(poly(divisor).terms) > 1
    )


def has_recurrence(goal: Term, facts: Facts) -> bool:
    """Whether a fact gives a member of a sequence from a multiple of the one before."""
    (k,) = new_names([Name("k", INT)], facts, goal)
    return any(
        len({call.function for call in calls}) < len(calls)
        for fact in facts.active
        for *_, step in steps_in(k, fact.statement, facts)
        if (calls := [c for c in calls_in([step.term()], facts) if isinstance(c, Call)])
        and any(k in call.free for call in calls)
    )


def without_recurrences(facts: Facts) -> Facts:
    """Once they are solved, a rule that says nothing else only leads the tactics astray."""
    (k,) = new_names([Name("k", INT)], facts)

    def is_solved(fact: Theorem) -> bool:
        steps = list(steps_in(k, fact.statement, facts))
        return bool(steps) and all(any(_solution(k, at, step, False)) for at, _, step in steps)

    return replace(facts, active=tuple(fact for fact in facts.active if not is_solved(fact)))


def _solutions(
    k: Name, goal: Term, facts: Facts
) -> Iterator[tuple[Term, Term, Apply, Term | None]]:
    """Each sequence with a first-order recurrence, its first place, a bound at k, and its last."""
    stated = [goal, *(fact.statement for fact in facts.active)]
    names = {symbol.name for term in stated for symbol in t.symbols_of(term)}
    with_exp = not names.isdisjoint(["exp", "ln", "log"])
    for fact in facts.active:
        for start, end, step in steps_in(k, fact.statement, facts):
            for sequence, first, bound in _solution(k, start, step, with_exp):
                last = end and simplify((poly(first) + poly(plus(end, 1)) - poly(start)).term())
                if goal is t.FALSE and step.relation is t.GREATER:
                    yield sequence, first, Apply(_STRICT[bound.symbol], *bound.arguments), last
                else:
                    yield sequence, first, bound, last


def steps_in(k: Name, rule: Term, facts: Facts) -> Iterator[tuple[Term, Term | None, Comparison]]:
    """What a fact says of each k from some start on, and up to which end."""
    if isinstance(rule, Quantified) and [name.sort for name in rule.names] == [INT]:
        match rule.kind, simplify(body_at(rule, k), facts.unfolded):
            case "forall", Apply(t.IMPLIES, (guard, rest)) if start := _edge(k, guard, 1):
                for step in comparisons(rest):
                    yield from ((start, _edge(k, guard, -1), side) for side in _sides(step))


def _sides(step: Comparison) -> list[Comparison]:
    """A bound on the size of a difference is one from above and one from below."""
    for size in step.gap.atoms if step.relation is not t.EQUAL else ():
        if isinstance(size, Apply) and size.symbol is t.ABS:
            inner, bound = poly(size.arguments[0]), step.gap + atom(size)
            if len(inner.terms) > 1 and size not in bound.atoms:
                return [replace(step, gap=bound + side) for side in (inner, -inner)]
    return [step]


def _edge(k: Name, guard: Term, slope: int) -> Term | None:
    """The least k that the guard allows, or with a slope of -1 the greatest."""
    for found in comparisons(guard):
        fits = found.gap.by(mentions(k)).get(((k, 1),)) == constant(slope)
        if fits and (edge := found.gap.solved_for(k)) is not None:
            return plus(simplify(edge.term()), slope * int(found.relation is t.GREATER))
    return None


def _solution(
    k: Name, start: Term, step: Comparison, with_exp: bool
) -> Iterator[tuple[Term, Term, Apply]]:
    for later in (a for a in step.gap.atoms if isinstance(a, Call) and len(a.arguments) == 1):
        offset = (poly(later.arguments[0]) - poly(k)).value
        earlier = Call(later.function, plus(later.arguments[0], -1))
        parts = step.gap.by({later, earlier}.__contains__)
        slope, back = parts.pop(((later, 1),), Poly()).value, parts.pop(((earlier, 1),), None)
        if (
            offset is None
            or not slope
            or back is None
            or set(parts) - {()}
            or start.sort is not INT
        ):
            continue
        factor, gain = (-part / constant(slope) for part in (back, parts.get((), Poly())))
        first, last = plus(start, int(offset) - 1), plus(k, -int(offset))
        initial, member = atom(Call(later.function, first)), Call(later.function, k)
        relation = t.EQUAL if step.relation is t.EQUAL else t.AT_LEAST if slope > 0 else t.AT_MOST
        if (value := _closed_form(k, (start, last), initial, factor, gain)) is None:
            continue
        if with_exp and relation is not t.AT_LEAST and any(map(is_product, value.atoms)):
            rates = Function((k,), (factor - constant(1)).term(), REAL)
            growth = Apply(builtin("exp"), Apply(builtin("sum_range"), start, last, rates))
            yield later.function, first, Apply(t.AT_MOST, member, (initial * atom(growth)).term())
        yield later.function, first, Apply(relation, member, value.term())


def _closed_form(
    k: Name, ends: tuple[Term, Term], initial: Poly, factor: Poly, gain: Poly
) -> Poly | None:
    steps = simplify((poly(ends[1]) - poly(ends[0]) + constant(1)).term())

    def total(name: str, each: Poly) -> Poly:
        return atom(Apply(builtin(name), *ends, Function((k,), each.term(), REAL)))

    def added_up(each: Poly) -> Poly:
        fixed = each.by(mentions(k)).get((), Poly())
        return fixed * poly(steps) + (total("sum_range", each - fixed) if each != fixed else Poly())

    if factor == constant(1):
        return initial + added_up(gain)
    if k in gain.term().free:
        return None
    if is_builtin(factor.term(), "exp") and not gain:
        exponent = added_up(poly(t.parts_of(factor.term())[0]))
        return initial * atom(Apply(builtin("exp"), exponent.term()))
    if k in factor.term().free:
        return None if gain else initial * total("product_range", factor)
    fixed = gain / (constant(1) - factor)
    return fixed + atom(Apply(t.POWER, factor.term(), steps)) * (initial - fixed)
