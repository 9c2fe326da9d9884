"""Hand on a goal about the cube in one of its normal forms, with what is known there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.terms import Apply, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.depths import about_depths
from rocheck.proof.cube.hypotheses import at_every_point, on_the_spectrum
from rocheck.proof.cube.knowledge import Knowledge
from rocheck.proof.cube.sets import is_set
from rocheck.proof.cube.signs import point_count, sign_facts
from rocheck.proof.cube.tables import cube
from rocheck.proof.cube.views import Over, View, views_of
from rocheck.proof.tactics.abstraction import abstractly
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import age, equation, left_side, replaced, right_side, shown
from rocheck.proof.tactics.steps import with_witness
from rocheck.proof.tactics.structure import by_contradiction
from rocheck.proof.tactics.sum_rules import summand_of
from rocheck.proof.tactics.words import lemma

_VOCABULARY = (
    *("inputs", "point_mass", "has", "card", "subset", "shift", "singleton", "empty_set", "u"),
    *("all_inputs", "holds", "sign_at", "tabulate", "pin", "coefficient", "hat", "dtd"),
)


def prove_on_the_cube(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    match simplify(goal):
        case Apply(t.EQUAL, (left, right)) if left.sort == cube.sort("BooleanFunction"):
            rule = lemma("function.same", left, right)
            everywhere = portfolio.part(left_side(rule), facts)
            return everywhere and shown(goal, kernel.modus_ponens(rule, everywhere))
        case Quantified("exists") | Apply(t.NOT, (Quantified(),)):
            return by_contradiction(goal, facts, portfolio)
    for fact in facts.active:
        match simplify(fact.statement):
            case Apply(t.EQUAL, (Apply(_, (Name() as whole,)) as size, t.ONE)) if cube.calls(
                size, "card"
            ):
                rule = lemma("cube.one-member", whole)
                if single := shown(left_side(rule), fact):
                    others = replace(facts, active=tuple(f for f in facts.active if f is not fact))
                    member = kernel.modus_ponens(rule, single)
                    return with_witness(
                        member, goal, others, partial(prove_on_the_cube, portfolio=portfolio)
                    )
    for view in views_of(goal, facts):
        if theorem := shown(view.goal, *view.facts, by=("linear",)) or _in_view(view, portfolio):
            return view.rewriter.goal_from(goal, theorem)
        if portfolio.depth or goal is t.FALSE:
            break
    return None


def _in_view(view: View, portfolio: Portfolio) -> Theorem | None:
    goal, known = view.goal, view.facts
    if view.over is Over.SPECTRUM:
        known = tuple(more for fact in known for more in _spectral_forms(fact, view))
        known += tuple(more for fact in known for more in _at_named(fact, view))
        value = goal.arguments[0] if isinstance(goal, Apply) and goal.symbol is t.NOT else goal
        if goal is t.FALSE and (theorem := _by_a_false_sum(known, view, portfolio)):
            return theorem
        if cube.calls(value, "holds"):
            return _by_equal_values(value, known, view, portfolio)
    elif view.over is Over.POINTS:
        known += tuple(more for fact in known for more in at_every_point(fact))
        if evened := _evened_out(view):
            even = replaced(goal, {left_side(same): right_side(same) for same in evened})
            theorem = _with_knowledge(even, known, view, portfolio)
            return theorem and shown(goal, theorem, *evened, by=("arithmetic",))
    return _with_knowledge(goal, known, view, portfolio)


def _with_knowledge(
    goal: Term, known: Sequence[Theorem], view: View, portfolio: Portfolio
) -> Theorem | None:
    def knowledge(facts: Sequence[Theorem]) -> Knowledge:
        supposed = [fact.statement for fact in view.facts]
        return Knowledge([goal, *(fact.statement for fact in facts)], supposed, view.rewriter)

    known = [*known, *about_depths(view.parts, view.facts, view.rewriter)]
    if view.over is Over.POINTS:
        known += knowledge(known).about_points()
    else:
        known += knowledge(known).about_spectra()
    if view.over is Over.INPUTS:
        known.append(lemma("cube.input-sum"))
    whole = knowledge(known)
    exponents = (
        p.arguments[1] for p in whole.parts if isinstance(p, Apply) and p.symbol is t.POWER
    )
    other_powers = any(
        e is not cube("inputs") and cube("inputs") in t.subterms(e) for e in exponents
    )

    def is_hidden(call: Apply) -> bool:
        return cube.calls(call, *_VOCABULARY) or (call is point_count() and not other_powers)

    prove = partial(portfolio.guess, without=["cube", "trees"], share=2)
    return abstractly(goal, [*known, *whole.about_parts()], is_hidden, prove)


def _evened_out(view: View) -> list[Theorem]:
    """Where a goal shifts the points in one way, each sum as the mean of itself and its shift.

    Compared term by term, a point and its shift then count together.
    """
    sums = {p: s for p in t.subterms(view.goal) if not bound_names(p) and (s := summand_of(p))}
    shifts = (cube.arguments(part, "shift") for s in sums.values() for part in t.subterms(s.body))
    steps = {step for parts in shifts for step in parts[1:]}
    if len(steps) != 1 or any(
        age(name) or bound_names(name) for step in steps for name in step.free
    ):
        return []
    (step,), equations = steps, []
    for total in (total for total, summand in sums.items() if is_set(summand.index)):
        moved = lemma("cube.shifted-sum", sums[total].function, step)
        normal = view.rewriter.normal(left_side(moved))
        if right_side(normal) is not total:
            mean = Apply(t.DIVIDE, Apply(t.ADD, total, right_side(normal)), t.Number(2))
            equations.append(equation(total, mean, moved, normal))
    return [*filter(None, equations)]


def _values(*terms: Term) -> list[Term]:
    return [part for part in t.subterms(*terms) if cube.calls(part, "holds", "sign_at")]


def _spectral_forms(fact: Theorem, view: View) -> list[Theorem]:
    """What a fact says of the spectrum. One about values is dropped if the goal has none."""
    forms = list(on_the_spectrum(fact, view.rewriter))
    is_spare = forms and _values(fact.statement) and not _values(view.goal)
    return forms if is_spare else [fact, *forms]


def _at_named(fact: Theorem, view: View) -> Iterator[Theorem]:
    """A fact about all sets or inputs, at those that the goal names."""
    match fact.statement:
        case Quantified("forall", (name,)) if name.sort in map(cube.sort, ("Subset", "Input")):
            calls = (
                p for p in t.subterms(view.goal) if cube.calls(p, "coefficient", "hat", "singleton")
            )
            named = (t.parts_of(call)[-1] for call in calls if not bound_names(call))
            for value in dict.fromkeys(value for value in named if value.sort == name.sort):
                yield view.rewriter.restated(kernel.specialize(fact, (value,)))


def _by_a_false_sum(known: Sequence[Theorem], view: View, portfolio: Portfolio) -> Theorem | None:
    """A contradiction, as one of the strict comparisons that were added up cannot hold."""
    for fact in known:
        match fact.statement:
            case Apply(t.GREATER, sides) if fact not in view.facts:
                others = [other for other in known if other is not fact]
                if denial := _with_knowledge(Apply(t.AT_MOST, *sides), others, view, portfolio):
                    return shown(t.FALSE, fact, denial)
    return None


def _by_equal_values(
    value: Term, known: Sequence[Theorem], view: View, portfolio: Portfolio
) -> Theorem | None:
    """A function's truth at a point, as its expansion there is that of a value that is known."""
    for other in _values(*(fact.statement for fact in known)):
        if bound_names(other) or t.parts_of(other) == t.parts_of(value):
            continue
        pair = [lemma("fourier.expansion", *t.parts_of(part)) for part in (value, other)]
        facts = [*known, *pair, *sign_facts([value, other])]
        for sign in (t.ONE, t.Number(-1)):
            same = Apply(t.EQUAL, left_side(pair[0]), Apply(t.TIMES, sign, left_side(pair[1])))
            if shown(view.goal, kernel.assume(same), *facts, by=("arithmetic",)):
                equal = _with_knowledge(same, known, view, portfolio)
                return equal and shown(view.goal, equal, *facts, by=("arithmetic",))
    return None
