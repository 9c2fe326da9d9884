"""Bound a sum that nearly telescopes, as regret does. The induction has to keep its end."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import permutations

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.sorts import BOOL, INT, REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Call, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.antiderivatives import antiderivative
from rocheck.proof.induction.numbers import on_number, subjects
from rocheck.proof.induction.rules import steps_in
from rocheck.proof.sums.domains import builtin, domain_of, is_product, term_at, totals_in
from rocheck.proof.sums.plainer import plus
from rocheck.proof.sums.series import growth_of
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import grounded
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import (
    Poly,
    atom,
    comparison,
    constant,
    is_builtin,
    is_indicator,
    poly,
)
from rocheck.proof.tactics.steps import new_names, put_for, supposed
from rocheck.proof.tactics.words import lemma


def with_potential(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """The bound is guessed to leave room for a term in the last member of a sequence."""
    wanted = comparison(simplify(goal, facts.unfolded))
    if not wanted or wanted.relation is t.EQUAL:
        return None
    for n in subjects(goal, facts)[:1]:
        rooms = [*_rooms(wanted.gap, n, facts), *_up_to_the_rule(wanted.gap, n, facts)]
        gap = wanted.gap.term()
        guesses = {Apply(wanted.relation, gap, room.term()): facts for room in rooms if room}
        for bound, laws in _below_counts(wanted.gap, n, facts):
            guesses[Apply(t.AND, goal, bound)] = facts.plus(*laws)
        for stronger, known in guesses.items():
            if portfolio.examples.refute(stronger, supposed(facts.active)):
                continue
            if shown := on_number(n, stronger, known, portfolio):
                known = grounded(facts, [stronger], portfolio).plus(shown)
                return portfolio.subgoal(goal, known, ["induction"])
    return None


def _below_counts(gap: Poly, n: Name, facts: Facts) -> Iterator[tuple[Term, list[Theorem]]]:
    """The rounds in which a count rises while it is still small are no more than that count."""
    for total in (a for a in gap.atoms if is_sum(a) and domain_of(a).ends[1:] == (n,)):
        flags = poly(term_at(total, n, facts)).atoms
        for inner in totals_in(flags)[:1] if all(map(is_indicator, flags)) else ():
            if is_builtin(inner, "sum_range") and is_indicator(flag := term_at(inner, n, facts)):
                low, high, function = t.parts_of(inner)
                tests = (t.parts_of(p) for p in t.subterms(*flags) if comparison(p))
                limits = [s for sides in tests if inner in sides for s in sides if s.sort is INT]
                event = Function((n,), t.parts_of(flag)[0], BOOL)
                laws = [lemma("range.whole-count", low, high, limit, event) for limit in limits]
                yield Apply(t.AT_MOST, total, Apply(builtin("sum_range"), low, n, function)), laws


def _rooms(gap: Poly, n: Name, facts: Facts) -> Iterator[Poly]:
    sums = [a for a in gap.atoms if is_sum(a) and (ends := domain_of(a).ends) and n in ends[1].free]
    if len({domain_of(total).ends[1] for total in sums}) != 1:
        return
    high = domain_of(sums[0]).ends[1]
    last = _part_with(gap, sums).replaced({one: poly(term_at(one, high, facts)) for one in sums})
    yield from _latest_members(last)
    yield from _running_products(last, high, facts)
    yield from _fading_sums(last, n, facts)
    yield from _areas(gap, last, n, facts)
    if any(_alternates(part) for part in last.atoms):
        yield atom(Apply(t.MAX, last.term(), t.ZERO))  # the next term takes back less than this
    for fact in facts.active:
        for step in steps_in(n, fact.statement, facts):
            if rule := comparison(simplify(substitute(step.statement, {n: high}))):
                is_move = rule.relation is t.EQUAL
                yield from _squares(last, rule.gap) if is_move else _by_parts(last, rule.gap, facts)


def _latest_members(last: Poly) -> Iterator[Poly]:
    """What the last term says of the later of two members. The next term mostly cancels it."""
    for earlier, later in _neighbours(last):
        yield _part_with(last, [part for part in last.atoms if later in t.subterms(part)])
        parts = last.by({earlier, later}.__contains__)
        if len(parts) == 3 and (old := parts.get(((earlier, 2),))):  # a quadratic form in the two
            yield (parts.get(((later, 2),), Poly()) - old) * atom(later) ** 2 / constant(2)


def _running_products(last: Poly, high: Term, facts: Facts) -> Iterator[Poly]:
    """The last term may be a multiple of the change in a product, as a hazard's share is."""
    for earlier in (a for a in last.atoms if isinstance(a, Apply) and is_product(a)):
        *ends, function = earlier.arguments
        if ends and (poly(high) - poly(ends[1])).value in (0, 1):
            later = Apply(earlier.symbol, ends[0], plus(ends[1], 1), function)
            change = atom(earlier) * (poly(term_at(earlier, plus(ends[1], 1), facts)) - constant(1))
            if change and (scale := last / change).term().free.isdisjoint(high.free):
                yield scale * atom(later)


def _fading_sums(last: Poly, n: Name, facts: Facts) -> Iterator[Poly]:
    """A sum of r^(n - s)*g(s) goes on in later terms, which add r/(1 - r) times as much."""
    for inner in (part for part in last.atoms if is_builtin(part, "sum_range")):
        (index,) = new_names([Name("s", INT)], facts, inner)
        factors = [part for part in poly(term_at(inner, index, facts)).atoms if n in part.free]
        if len(factors) == 1 and (ratio := growth_of(factors[0], n)):
            yield -_part_with(last, [inner]) * ratio / (constant(1) - ratio)


def _areas(gap: Poly, last: Poly, n: Name, facts: Facts) -> Iterator[Poly]:
    """Terms a(t)*h(S(t)), with S the running sum of a, leave room for the integral of h."""
    (level,) = new_names([Name("level", REAL)], facts, gap.term())
    for inner in totals_in(last.atoms)[:1]:
        if domain_of(inner).ends[1:] == (n,) and inner not in totals_in(gap.atoms):
            curve = (
                poly(put_for(last.term(), inner, level)) / poly(term_at(inner, n, facts))
            ).term()
            if (
                level in curve.free
                and n not in curve.free
                and (area := antiderivative(curve, level))
            ):
                yield poly(substitute(area, {level: inner}))


def _alternates(part: Term) -> bool:
    is_power = isinstance(part, Apply) and part.symbol is t.POWER
    return is_power and poly(t.parts_of(part)[0]).value == -1


def _by_parts(last: Poly, slack: Poly, facts: Facts) -> Iterator[Poly]:
    """Where each partial sum of a is bounded, that of a*b leaves their slack times the last b."""
    sums = [a for a in slack.atoms if is_sum(a) and domain_of(a).ends]
    change = _part_with(slack, sums).replaced(
        {one: poly(term_at(one, domain_of(one).ends[1], facts)) for one in sums}
    )
    if len(change.terms) == 1 and set(change.atoms) < set(last.atoms):
        yield slack * (_part_with(last, change.atoms) / change)


def _up_to_the_rule(gap: Poly, n: Name, facts: Facts) -> Iterator[Poly]:
    """Where a member is bounded by a sum of earlier ones, that bound obeys the goal's too."""
    for step in (step for fact in facts.active for step in steps_in(n, fact.statement, facts)):
        rule = comparison(step.statement)
        if not rule or rule.relation is t.EQUAL:
            continue
        summed = t.subterms(*filter(is_sum, rule.gap.atoms))
        for member in (a for a in rule.gap.atoms if isinstance(a, Call) and a in gap.atoms):
            bound = rule.gap.solved_for(member)
            if bound is not None and member.function in summed:
                yield gap - gap.replaced({member: bound})


def _squares(last: Poly, step: Poly) -> Iterator[Poly]:
    """Where w moves by a multiple of g, a term g*(w - c) is about the fall in (w - c)^2."""
    for earlier, later in _neighbours(step):
        move = (step.solved_for(later) or Poly()) - atom(earlier)
        pulls = [part for part in move.atoms if isinstance(part, Call) and part in last.atoms]
        if len(move.terms) == 1 and pulls:
            linear = last.by({pulls[0]}.__contains__).get(((pulls[0], 1),), Poly())
            force = linear * atom(pulls[0]) / move
            if slope := force.by({earlier}.__contains__).get(((earlier, 1),)):
                yield force.replaced({earlier: atom(later)}) ** 2 / (slope * constant(2))


def _neighbours(polynomial: Poly) -> Iterator[tuple[Call, Call]]:
    """Each member of a sequence that stands in it beside the next."""
    parts = t.subterms(polynomial.term())
    calls = [p for p in parts if isinstance(p, Call) and [a.sort for a in p.arguments] == [INT]]
    for earlier, later in permutations(calls, 2):
        distance = poly(later.arguments[0]) - poly(earlier.arguments[0])
        if earlier.function is later.function and distance.value == 1 and not bound_names(later):
            yield earlier, later


def _part_with(polynomial: Poly, factors: Collection[Term]) -> Poly:
    return polynomial - polynomial.by(factors.__contains__).get((), Poly())
