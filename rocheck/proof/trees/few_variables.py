"""Goals about f that speak of a few variables only, and that the cut-off alone does not settle."""

from __future__ import annotations

from collections.abc import Iterator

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
from rocheck.proof.tactics.rewriting import opened, shown
from rocheck.proof.tactics.sum_rules import term_by_term
from rocheck.proof.tactics.words import Words, lemma

ground = Words("foundations")

_FUNCTIONS = ("exp", "ln", "log", "sqrt", "floor")
_PLAIN_POWER = 8


def prove_of_few(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    parts = t.subterms(simplify(goal))
    curved = [part for part in parts if _is_curved(part)]
    if portfolio.nested and not curved and (theorem := by_short_cut_off(goal, facts.active)):
        return theorem
    inner = [part for part in parts if bound_names(part)]
    irregular = any(_is_curved(part) or _is_choice(part) for part in inner)
    if not curved and not irregular:
        return None
    bounds = [*_values(inner), *_by_the_changes(parts)] if irregular else []
    plain = [atom for atom in atoms_of(goal) if not any(map(_is_curved, t.subterms(atom)))]
    bounds += ranges_of_moments(Apply(t.ADD, ZERO, *plain), facts.active, lemma("mean.monotone"))
    if all(bound.statement in facts.known for bound in bounds):
        return None
    return portfolio.part(goal, facts.plus(*bounds))


def _is_curved(term: Term) -> bool:
    """Whether it is a function that the cut-off knows nothing of, or a high power."""
    match term:
        case Apply(t.POWER, (_, exponent)):
            return not isinstance(exponent, Number) or exponent.value not in range(-2, _PLAIN_POWER)
    return ground.calls(term, *_FUNCTIONS)


def _is_choice(term: Term) -> bool:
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
    means = (part for part in parts if not bound_names(part))
    for function in (f for part in means for f in ground.arguments(part, "mean")):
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
