"""Hand on a goal about the cube in one of its normal forms, with what is known there."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.terms import Apply, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.bounds import at_once
from rocheck.proof.cube.factors import share_of_one_input
from rocheck.proof.cube.gathering import (
    at_named,
    is_hidden,
    reads_in,
    spectral_forms,
    values_in,
    with_knowledge,
)
from rocheck.proof.cube.hypotheses import (
    at_every_point,
    point_by_point,
)
from rocheck.proof.cube.multiples import whole_multiple
from rocheck.proof.cube.properties import functions_in
from rocheck.proof.cube.restrictions import same_restricted
from rocheck.proof.cube.sets import is_set
from rocheck.proof.cube.signs import sign_facts
from rocheck.proof.cube.tables import atoms_of, cube
from rocheck.proof.cube.views import (
    Over,
    View,
    spectral_view,
    view_by_properties,
    view_of_built,
    views_by_definitions,
    views_of,
)
from rocheck.proof.tactics.abstraction import abstractly
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import age, equation, left_side, replaced, right_side, shown
from rocheck.proof.tactics.ring import comparison, poly
from rocheck.proof.tactics.steps import new_names, with_witness
from rocheck.proof.tactics.structure import by_contradiction
from rocheck.proof.tactics.sum_rules import added_up, summand_of
from rocheck.proof.tactics.words import lemma


def prove_on_the_cube(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    match simplify(goal):
        case Apply(t.EQUAL, (left, right)) if left.sort == cube.sort("BooleanFunction"):
            rule = lemma("function.same", left, right)
            everywhere = same_restricted(left_side(rule), facts.active)
            everywhere = everywhere or portfolio.part(left_side(rule), facts)
            return everywhere and shown(goal, kernel.modus_ponens(rule, everywhere))
        case Quantified("exists", (name,)) as plain if name.sort is INT:
            theorem = whole_multiple(plain, facts, portfolio)
            return shown(goal, theorem) if theorem else by_contradiction(goal, facts, portfolio)
        case Quantified("exists") | Apply(t.NOT, (Quantified(),)):
            return by_contradiction(goal, facts, portfolio)
    for fact in facts.active:
        if existence := _existence(fact):
            others = replace(facts, active=tuple(f for f in facts.active if f is not fact))
            again = partial(prove_on_the_cube, portfolio=portfolio)
            return with_witness(existence, goal, others, again)
    effort = portfolio.effort
    view = view_of_built(goal, facts, effort)
    if view and (theorem := shown(view.goal, *view.facts)):
        return view.rewriter.goal_from(goal, theorem)
    spectral = spectral_view(goal, facts, effort)
    if theorem := at_once(spectral, portfolio):
        return spectral.rewriter.goal_from(goal, theorem)
    for view in views_by_definitions(goal, facts, spectral, effort) if not portfolio.depth else ():
        if theorem := at_once(view, portfolio):
            return view.rewriter.goal_from(goal, theorem)
    view = view_by_properties(goal, facts, spectral, effort) if portfolio.depth <= 1 else None
    if view and (theorem := _at_a_corner(goal, facts, view, portfolio)):
        return theorem
    if view and (theorem := at_once(view, portfolio) or _in_view(view, portfolio)):
        return view.rewriter.goal_from(goal, theorem)
    if not portfolio.depth and (theorem := _input_by_input(goal, facts, portfolio)):
        return theorem
    if not portfolio.depth and _has_estimates(goal):
        prove = partial(portfolio.guess, without=["cube", "trees"], share=2)
        if theorem := abstractly(goal, facts.active, is_hidden, prove):
            return theorem
    for view in views_of(goal, facts, spectral, effort):
        if theorem := shown(view.goal, *view.facts, by=("linear",)) or _in_view(view, portfolio):
            return view.rewriter.goal_from(goal, theorem)
        if portfolio.depth or goal is t.FALSE:
            break
    return None


def _at_a_corner(goal: Term, facts: Facts, view: View, portfolio: Portfolio) -> Theorem | None:
    """A monotone function's value at the bottom or the top, as with the other it is constant."""
    corners = (cube("empty_set"), cube("all_inputs"))
    atoms = atoms_of(view.goal) or []
    if len(atoms) != 1 or atoms != values_in(view.goal) or t.parts_of(atoms[0])[1] not in corners:
        return None
    denial = Apply(t.NOT, goal)
    denied, effort = facts.plus(kernel.assume(denial)), portfolio.effort
    other = view_by_properties(t.FALSE, denied, spectral_view(t.FALSE, denied, effort), effort)
    absurd = at_once(other, portfolio) if other else None
    return absurd and shown(goal, kernel.discharge(denial, absurd))


def _existence(fact: Theorem) -> Theorem | None:
    """That a set of size 1 has a member, or that two functions differ at a point."""
    match simplify(fact.statement):
        case Apply(t.EQUAL, (Apply(_, (Name() as whole,)) as size, t.ONE)) if cube.calls(
            size, "card"
        ):
            rule = lemma("cube.one-member", whole)
            single = shown(left_side(rule), fact)
            return single and kernel.modus_ponens(rule, single)
        case Apply(t.NOT, (Apply(t.EQUAL, pair),)) if pair[0].sort == cube.sort("BooleanFunction"):
            point = Name("%point", cube.sort("Subset"))
            differs = Apply(t.UNEQUAL, *(cube("holds", function, point) for function in pair))
            somewhere = Quantified("exists", (point,), differs)
            return shown(somewhere, fact, lemma("function.same", *pair), by=("linear",))
    return None


def _has_estimates(goal: Term) -> bool:
    """Whether a sum reads an unknown function at the same sets as a spectrum.

    The views would take that for a function of the points, and transform it.
    """
    for summand in filter(None, map(summand_of, t.subterms(simplify(goal)))):
        read = [p for p in t.subterms(summand.body) if t.parts_of(p)[-1:] == (summand.index,)]
        is_unknown = any(isinstance(part, t.Call) and part.sort is REAL for part in read)
        if is_unknown and any(cube.calls(part, "coefficient", "hat") for part in read):
            return True
    return False


def _input_by_input(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """A comparison of several functions' sums over the inputs, from that of their terms."""
    match plain := simplify(goal):
        case Apply(t.AT_MOST, (Apply(t.ABS, (inner,)), most)):
            gaps = [poly(most) - poly(inner), poly(most) + poly(inner)]
        case _ if (found := comparison(plain)) and found.relation is t.AT_LEAST:
            gaps = [found.gap]
        case _:
            return None
    if len(functions_in(t.subterms(plain))) < 2:
        return None
    (index,) = new_names([Name("input", cube.sort("Input"))], facts, goal)
    sums = []
    for gap in gaps:
        if (term := share_of_one_input(gap, index)) is None:
            return None
        each = portfolio.guess(Apply(t.AT_MOST, t.ZERO, term), facts)
        if not each:
            return None
        sums += added_up(each, index)
    return shown(goal, *sums, lemma("cube.input-sum"), by=("arithmetic",))


def _in_view(view: View, portfolio: Portfolio) -> Theorem | None:
    goal, known = view.goal, view.facts
    if view.over is Over.SPECTRUM:
        known = tuple(more for fact in known for more in spectral_forms(fact, view))
        known += tuple(more for fact in known for more in at_named(fact, view))
        value = goal.arguments[0] if isinstance(goal, Apply) and goal.symbol is t.NOT else goal
        if goal is t.FALSE and (theorem := _by_a_false_sum(known, view, portfolio)):
            return theorem
        if cube.calls(value, "holds"):
            return _by_equal_values(value, known, view, portfolio)
        if theorem := _by_expansions(known, view, portfolio):
            return theorem
    elif view.over is Over.POINTS:
        if theorem := point_by_point(goal):
            return theorem
        known += tuple(more for fact in known for more in at_every_point(fact))
        if evened := _evened_out(view):
            even = replaced(goal, {left_side(same): right_side(same) for same in evened})
            theorem = point_by_point(even) or with_knowledge(even, known, view, portfolio)
            return theorem and shown(goal, theorem, *evened, by=("arithmetic",))
    return with_knowledge(goal, known, view, portfolio)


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


def _by_a_false_sum(known: Sequence[Theorem], view: View, portfolio: Portfolio) -> Theorem | None:
    """A contradiction, as one of the strict comparisons that were added up cannot hold."""
    for fact in known:
        match fact.statement:
            case Apply(t.GREATER, sides) if fact not in view.facts:
                others = [other for other in known if other is not fact]
                if denial := with_knowledge(Apply(t.AT_MOST, *sides), others, view, portfolio):
                    return shown(t.FALSE, fact, denial)
    return None


def _by_expansions(known: Sequence[Theorem], view: View, portfolio: Portfolio) -> Theorem | None:
    """With real functions' values as their Fourier expansions, if their spectra are spoken of."""
    parts = t.subterms(view.goal, *(fact.statement for fact in known))
    spectra = {function for part in parts for function in cube.arguments(part, "hat")[:1]}
    reads = [t.parts_of(read) for read in reads_in(view.goal) if t.parts_of(read)[0] in spectra]
    expansions = [lemma("fourier.inversion", *read) for read in reads]
    if not expansions:
        return None
    goal = replaced(view.goal, {right_side(same): left_side(same) for same in expansions})
    whole = Name("%set", cube.sort("Subset"))
    for _, point in reads:
        one = Apply(t.EQUAL, cube("u", whole, point), t.ONE)
        flat = Apply(t.IMPLIES, Apply(t.EQUAL, cube("card", whole), t.ZERO), one)
        if there := shown(flat, lemma("cube.sizes", whole), lemma("parity.empty", point)):
            known = [*known, kernel.generalize((whole,), there)]
    theorem = with_knowledge(simplify(goal), known, view, portfolio)
    return theorem and shown(view.goal, theorem, *expansions)


def _by_equal_values(
    value: Term, known: Sequence[Theorem], view: View, portfolio: Portfolio
) -> Theorem | None:
    """A function's truth at a point, as its expansion there is that of a value that is known."""
    for other in values_in(*(fact.statement for fact in known)):
        if bound_names(other) or t.parts_of(other) == t.parts_of(value):
            continue
        pair = [lemma("fourier.expansion", *t.parts_of(part)) for part in (value, other)]
        facts = [*known, *pair, *sign_facts([value, other])]
        for sign in (t.ONE, t.Number(-1)):
            same = Apply(t.EQUAL, left_side(pair[0]), Apply(t.TIMES, sign, left_side(pair[1])))
            if shown(view.goal, kernel.assume(same), *facts, by=("arithmetic",)):
                equal = with_knowledge(same, known, view, portfolio)
                return equal and shown(view.goal, equal, *facts, by=("arithmetic",))
    return None
