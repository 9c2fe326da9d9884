"""What a restriction does to coefficients, influences and depths, alone and on average."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.sets import same_sets
from rocheck.proof.cube.signs import function_value
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    by_lemma,
    left_side,
    right_side,
    shown,
    unfolding,
)
from rocheck.proof.tactics.ring import Poly, comparison
from rocheck.proof.tactics.sum_rules import Summand, exchanged, summand_of, term_by_term
from rocheck.proof.tactics.words import Words, lemma

_words = Words("restrictions")


def restricted_mean(term: Term, _: Rewriter) -> Theorem | None:
    summand = summand_of(term)
    if summand is None or summand.index.sort != cube.sort("Restriction"):
        return None
    fitting = (rule for rule in _means(summand) if simplify(left_side(rule)) is simplify(term))
    if rule := next(fitting, None):
        return by_lemma(term, rule)
    # The mean of a sum over the inputs is taken input by input.
    match [factor for factor in summand.factors if not cube.calls(factor, "chance")]:
        case [total] if (inner := summand_of(total)) and inner.index.sort == cube.sort("Input"):
            if any(cube.calls(part, "state") for part in t.subterms(inner.body)):
                return exchanged(term, summand, total)
    return None


def _means(summand: Summand) -> Iterator[Theorem]:
    """The known means that speak of the same chance, function, set and input as a term."""
    parts = t.subterms(summand.body)

    def named(name: str, place: int) -> list[Term]:
        found = (
            argument for part in parts for argument in cube.arguments(part, name)[place : place + 1]
        )
        return [a for a in found if not bound_names(a) and summand.index not in a.free]

    for chance in named("chance", 0):
        yield lemma("restriction.total", chance)
        for input_ in named("state", 1):
            yield lemma("restriction.stays-free", chance, input_)
            states = (
                p for p in parts if p.sort == cube.sort("State") and summand.index not in p.free
            )
            for state in (state for state in states if not bound_names(state)):
                yield lemma("restriction.one-state", chance, input_, state)
        for function in named("restrict", 0):
            for whole in named("coefficient", 1):
                yield kernel.split(lemma("restriction.mean-coefficient", function, chance, whole))[
                    1
                ]
            for input_ in named("has", 1):
                yield lemma("restriction.mean-influence", function, chance, input_)
            yield lemma("restriction.mean-total-influence", function, chance)


def deep_chance(term: Term, _: Rewriter) -> Theorem | None:
    """The chance that a deep tree is still needed, as a sum over the restrictions."""
    for name, id_ in (("stays_deep", "restriction.deep"), ("stays_deeper", "restriction.deeper")):
        if arguments := cube.arguments(term, name):
            return lemma(id_, *arguments)
    return None


def about_restrictions(parts: Sequence[Term]) -> Iterator[Theorem]:
    """Facts about single chances and restricted functions."""
    for part in parts:
        if arguments := cube.arguments(part, "chance"):
            yield lemma("restriction.unsigned", *arguments)
        for function in cube.arguments(part, "dtd"):
            if arguments := cube.arguments(function, "restrict"):
                yield lemma("dtd.restricted", *arguments)
                yield lemma("dtd.inputs", function)
    states = [cube.arguments(part, "state") for part in parts if not bound_names(part)]
    for function, whole in filter(None, (cube.arguments(part, "coefficient") for part in parts)):
        for restriction, input_ in filter(None, states):
            match cube.arguments(function, "restrict"):
                case (before, own) if own is restriction:
                    yield lemma("restriction.fixed", before, restriction, input_, whole)


def about_means(
    parts: Sequence[Term], unsigned: Callable[[Term], Sequence[Theorem]]
) -> Iterator[Theorem]:
    """The mean depth, and Markov's inequality for what is known to be `unsigned`."""
    for summand in filter(None, map(summand_of, parts)):
        restriction = summand.index
        chances = [factor for factor in summand.factors if cube.calls(factor, "chance")]
        if len(chances) != 1 or restriction in (rate := t.parts_of(chances[0])[0]).free:
            continue
        known = []
        for depth in (part for part in t.subterms(summand.body) if cube.calls(part, "dtd")):
            match cube.arguments(t.parts_of(depth)[0], "restrict"):
                case (function, own) if own is restriction and own not in function.free:
                    yield lemma("restriction.mean-depth", function, rate)
                    known.append(lemma("dtd.inputs", *t.parts_of(depth)))
        found = comparison(indicated(summand.without(*chances).body) or t.TRUE)
        if found is None or found.relation is t.EQUAL:
            continue
        fixed = _apart_from(restriction, found.gap)
        size = simplify((found.gap - fixed).term())
        sides = (Apply(t.TIMES, (-fixed).term(), summand.body), Apply(t.TIMES, *chances, size))
        rule = lemma("sum.monotone", *(Function((restriction,), side, REAL) for side in sides))
        weight = lemma("restriction.unsigned", rate, restriction)
        is_chance = left_side(weight)
        known += [weight, kernel.assume(is_chance), *unsigned(size)]
        if bound := term_by_term(rule, restriction, *known):
            yield kernel.discharge(is_chance, bound)


def _apart_from(index: Name, gap: Poly) -> Poly:
    return gap.by(lambda part: index in part.free).get((), Poly())


def same_restricted(goal: Term, given: Sequence[Theorem]) -> Theorem | None:
    """That two restricted functions agree everywhere, as they read their function at one point."""
    if not isinstance(goal, Quantified) or not any(
        cube.calls(part, "restrict") for part in t.subterms(goal)
    ):
        return None
    rewriter = Rewriter((unfolding, _fixed_value, function_value))
    wanted = right_side(rewriter.normal(goal.body))
    parts = [part for part in t.subterms(wanted) if not bound_names(part)]
    known = [
        lemma("restriction.overlay", *t.parts_of(p)) for p in parts if cube.calls(p, "overlay")
    ]
    known += [lemma("restriction.after", *t.parts_of(p)) for p in parts if _words.calls(p, "after")]
    reads = filter(None, (cube.arguments(part, "holds") for part in parts))
    pairs = ((y, z) for (one, y), (other, z) in combinations(reads, 2) if one is other)
    same = filter(None, (same_sets(*pair, *known, *given) for pair in pairs))
    there = shown(wanted, *same, by=("logic",))
    return there and kernel.generalize(goal.names, rewriter.goal_from(goal.body, there))


def _fixed_value(term: Term, _: Rewriter) -> Theorem | None:
    """A value of a function with some inputs fixed is one of the function itself."""
    match cube.arguments(term, "holds"):
        case (function, point) if cube.calls(function, "restrict", "pin"):
            id_ = "dtd.pinned" if cube.calls(function, "pin") else "restriction.values"
            return lemma(id_, *t.parts_of(function), point)
    return None
