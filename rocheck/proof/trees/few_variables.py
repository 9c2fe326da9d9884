"""Goals about f that speak of a few variables only, and that the cut-off alone does not settle."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import ASSIGNMENT, REAL
from rocheck.kernel.terms import ONE, ZERO, Apply, Function, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.tactic import by_algebra, by_short_cut_off, ranges_of_moments
from rocheck.proof.moments.vocabulary import at_most, atoms_of, minus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import opened, replaced, shown
from rocheck.proof.tactics.ring import Poly, poly
from rocheck.proof.tactics.sum_rules import term_by_term
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees.shapes import named, stated_parts

ground = Words("foundations")

_FUNCTIONS = ("exp", "ln", "log", "sqrt", "floor")
_PLAIN_POWER = 8
_CUT_OFF_EFFORT = 20_000


def prove_of_few(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    parts = t.subterms(simplify(goal))
    curved = [part for part in parts if is_curved(part)]
    if portfolio.nested and not curved:
        if theorem := by_short_cut_off(goal, facts.active):
            return theorem
        portfolio.effort.spend(_CUT_OFF_EFFORT)
    seen = [] if portfolio.depth else [*_by_one_point(stated_parts(goal, facts))]
    if seen and (theorem := portfolio.briefly(goal, facts.plus(*seen), "linear")):
        return theorem
    inner = [part for part in parts if bound_names(part)]
    irregular = any(is_curved(part) or is_choice(part) for part in inner)
    if not curved and not irregular:
        return None
    bounds = [*_values(inner), *_by_the_changes(parts)] if irregular else []
    if irregular and (further := [*_exponentials(parts)]):
        if theorem := portfolio.guess(goal, facts.plus(*further), ["trees", "sums", "lemmas"]):
            return theorem
        bounds += further
    plain = [atom for atom in atoms_of(goal) if not any(map(is_curved, t.subterms(atom)))]
    bounds += ranges_of_moments(Apply(t.ADD, ZERO, *plain), facts.active, lemma("mean.monotone"))
    if all(bound.statement in facts.known for bound in bounds):
        return None
    return portfolio.part(goal, facts.plus(*bounds))


def is_curved(term: Term) -> bool:
    """Whether it is a function that the cut-off knows nothing of, or a high power."""
    match term:
        case Apply(t.POWER, (_, exponent)):
            return not isinstance(exponent, Number) or exponent.value not in range(-2, _PLAIN_POWER)
    return ground.calls(term, *_FUNCTIONS)


def is_choice(term: Term) -> bool:
    return isinstance(term, Apply) and term.symbol in (t.IF, t.ABS, t.MIN, t.MAX, t.DIVIDE)


def _values(parts: list[Term]) -> Iterator[Theorem]:
    """That the subformulas whose values are averaged lie in [0, 1], and variables at its ends."""
    point = Name("%point", ASSIGNMENT)
    nodes = (node for part in parts for node in ground.arguments(part, "value")[:1])
    for node in dict.fromkeys(node for node in nodes if not bound_names(node)):
        value = ground("value", node, point)
        statement = t.conjunction(at_most(ZERO, value), at_most(value, ONE))
        if ground.calls(node, "x"):
            statement = Apply(t.OR, *(Apply(t.EQUAL, value, end) for end in (ZERO, ONE)))
        if theorem := by_algebra(statement):
            yield kernel.generalize((point,), theorem)


def _by_the_changes(parts: list[Term]) -> Iterator[Theorem]:
    """A mean of what setting some variables does is at most the chance that one of them changes."""
    for function in _means(parts):
        point, body = opened(function)
        inner = [part for part in t.subterms(body) if not bound_names(part)]
        settings = dict.fromkeys(filter(None, (ground.arguments(p, "fix")[1:] for p in inner)))
        if not settings or any(bit not in (t.TRUE, t.FALSE) for _, bit in settings):
            continue
        count: Term = ZERO
        chance: Term = ZERO
        for variable, bit in settings:
            value, mean = ground("value", ground("x", variable), point), ground("p", variable)
            count = Apply(t.ADD, count, minus(ONE, value) if bit is t.TRUE else value)
            chance = Apply(t.ADD, chance, minus(ONE, mean) if bit is t.TRUE else mean)
        known = [lemma("fix.idle", point, *setting) for setting in settings]
        known += [lemma("node.range", *t.parts_of(p)) for p in inner if ground.calls(p, "value")]
        most = Function((point,), count, REAL)
        if below := term_by_term(lemma("mean.monotone", function, most), point, *known):
            same = by_algebra(Apply(t.EQUAL, ground("mean", most), chance))
            bound = at_most(ground("mean", function), chance)
            yield from filter(None, [same and shown(bound, below, same)])


def _means(parts: list[Term]) -> list[Term]:
    """The functions whose means are taken, outside of any sum."""
    return [f for part in parts if not bound_names(part) for f in ground.arguments(part, "mean")]


def _read_at(point: Name, body: Term) -> list[Term]:
    return [p for p in t.subterms(body) if ground.calls(p, "value") and point in p.free]


def _by_one_point(parts: list[Term]) -> Iterator[Theorem]:
    """Every assignment has a chance, so a term that is positive at a named one counts."""
    assignments = [y for y in named(ASSIGNMENT, parts) if isinstance(y, Name)]
    for function, assignment in product(_means(parts), assignments):
        point, body = opened(function)
        ranges = (lemma("node.range", *t.parts_of(value)) for value in _read_at(point, body))
        if seen := term_by_term(lemma("mean.seen", function, assignment), point, *ranges):
            yield seen


def _exponentials(parts: list[Term]) -> Iterator[Theorem]:
    """Hoeffding's lemma, where an exponent is linear in values, each of which lies in [0, 1]."""
    for function in _means(parts):
        point, body = opened(function)
        for exponent in ground.arguments(body, "exp"):
            values = _read_at(point, exponent)
            if not values or any(map(bound_names, values)):
                continue
            ends = [poly(replaced(exponent, dict.fromkeys(values, ZERO)))] * 2
            by_value = poly(exponent).by(values.__contains__)
            shares = [by_value.get(((value, 1),), Poly()) for value in values]
            for share in shares:  # those of one sign stretch the same end
                is_opposed = bool(shares[0]) and ((share / shares[0]).value or 0) < 0
                ends[0 if is_opposed else 1] += share
            limits = [end.term() for end in ends]
            if any(point in limit.free for limit in limits):
                continue
            rule = lemma("mean.exponential", Function((point,), exponent, REAL), *limits)
            ranges = (lemma("node.range", *t.parts_of(value)) for value in values)
            if bound := term_by_term(rule, point, *ranges):
                yield bound
                positive = lemma("mean.positive", function, Function((point,), ONE, REAL))
                yield from filter(
                    None, [term_by_term(positive, point, lemma("exp.positive", exponent))]
                )
