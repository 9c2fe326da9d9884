"""What a restriction does to coefficients, influences and depths, alone and on average."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.sets import is_set, same_sets
from rocheck.proof.cube.signs import function_value
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    by_lemma,
    equation,
    left_side,
    opened,
    replaced,
    right_side,
    shown,
    unfolding,
)
from rocheck.proof.tactics.ring import Poly, comparison
from rocheck.proof.tactics.sum_rules import (
    Summand,
    added_up,
    exchanged,
    indicator,
    summand_of,
    term_by_term,
)
from rocheck.proof.tactics.words import Words, lemma

_words = Words("restrictions")
_STATES = {"with_state": "restriction.with-state", "after": "restriction.after"}


def restricted_mean(term: Term, _: Rewriter) -> Theorem | None:
    summand = summand_of(term)
    if summand is None or summand.index.sort != cube.sort("Restriction"):
        return None
    fitting = (rule for rule in _means(summand) if simplify(left_side(rule)) is simplify(term))
    if rule := next(fitting, None):
        return by_lemma(term, rule)
    # The mean of a sum over the inputs is taken input by input.
    for total in summand.factors if _reads_only_states(summand) else ():
        if (inner := summand_of(total)) and inner.index.sort == cube.sort("Input"):
            return exchanged(term, summand, total)
    return None


def _reads_only_states(summand: Summand) -> bool:
    users = (part for part in t.subterms(summand.body) if summand.index in t.parts_of(part))
    return all(cube.calls(part, "chance", "state") for part in users)


def by_one_state(term: Term, _: Rewriter) -> Theorem | None:
    """A mean that reads the states of a few inputs, by the three states of one."""
    summand = summand_of(term)
    chances = [f for f in summand.factors if cube.calls(f, "chance")] if summand else []
    if not summand or len(chances) != 1 or not _reads_only_states(summand):
        return None
    rest, rate = summand.without(*chances), t.parts_of(chances[0])[0]
    reads = (cube.arguments(part, "state") for part in t.subterms(rest.body))
    inputs = [read[1] for read in reads if read and read[0] is summand.index]
    if not inputs or any(map(bound_names, inputs)) or summand.index in rate.free:
        return None
    return by_lemma(term, lemma("restriction.condition", rate, rest.function, inputs[0]))


def state_form(term: Term, _: Rewriter) -> Theorem | None:
    """The state that a restriction which is built from others gives an input."""
    match term:
        case Apply(t.EQUAL, (one, other)) if one.sort == cube.sort("State") and not term.free:
            return equation(term, t.TRUE if one is other else t.FALSE, by=("logic",))
    match cube.arguments(term, "state"):
        case (Apply(symbol, arguments), input_) if symbol.name in _STATES:
            if symbol is Words("conditioning").symbol(symbol.name):
                return kernel.specialize(lemma(_STATES[symbol.name], *arguments), (input_,))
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
        for function in named("restrict", 0):
            for whole in named("coefficient", 1):
                yield kernel.split(lemma("restriction.mean-coefficient", function, chance, whole))[
                    1
                ]
            for input_ in named("has", 1):
                yield lemma("restriction.mean-influence", function, chance, input_)
            yield lemma("restriction.mean-total-influence", function, chance)
            for whole in named("coefficient", 1):
                yield lemma("tails.mean-square", function, chance, whole)
            for inner in filter(None, map(summand_of, summand.factors)):
                if not is_set(inner.index):
                    continue
                own = cube("coefficient", cube("restrict", function, summand.index), inner.index)
                if inner.factors.count(own) == 2:
                    weight = inner.without(own, own).function
                    yield lemma("restriction.mean-weight", function, chance, weight)
        for pair in permutations(dict.fromkeys(named("restrict", 0)), 2):
            yield lemma("restriction.mean-correlation", *pair, chance)


def kept_part(term: Term, _: Rewriter) -> Theorem | None:
    """The part of a set that stays free is written out."""
    is_kept = isinstance(term, Apply) and Words("conditioning").calls(term, "kept")
    return kernel.definition(term) if isinstance(term, Apply) and is_kept else None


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
                    if depth in summand.factors:
                        yield from _above_influence(depth, chances[0])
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
        yield from _needs_a_free_input(summand, chances[0], is_chance, known)


def _above_influence(depth: Term, chance: Term) -> Iterator[Theorem]:
    """The mean depth is at least the mean of the total influence."""
    weight = lemma("restriction.unsigned", *t.parts_of(chance))
    each = lemma("dtd.total-influence", *t.parts_of(depth))
    restriction = t.parts_of(chance)[1]
    assert isinstance(restriction, Name)
    for mean in added_up(each, restriction, chance, weight, kernel.assume(left_side(weight))):
        yield kernel.discharge(left_side(weight), mean)


def _needs_a_free_input(
    summand: Summand, chance: Term, is_chance: Term, known: Sequence[Theorem]
) -> Iterator[Theorem]:
    """A function can stay deep only if the restriction leaves it an input."""
    (free,) = t.parts_of(simplify(_words("free_inputs", summand.index)))
    index, is_free = opened(free)
    some = Apply(t.TIMES, chance, indicator(Quantified("exists", (index,), is_free)))
    for depth in (part for part in t.subterms(summand.body) if cube.calls(part, "dtd")):
        if arguments := cube.arguments(t.parts_of(depth)[0], "restrict"):
            facts = [*known, lemma("restriction.free-depth", *arguments), lemma("count.none", free)]
            test = indicated(summand.without(chance).body)
            assert test
            never = Apply(t.NOT, replaced(test, {depth: t.ZERO}))
            rule = lemma("sum.monotone", summand.function, Function((summand.index,), some, REAL))
            if bound := term_by_term(rule, summand.index, *facts, kernel.assume(never)):
                yield kernel.discharge(is_chance, kernel.discharge(never, bound))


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
