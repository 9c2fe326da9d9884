"""Restate a goal over the spectrum, or over the points, and hand it on with what is known there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube import products, sets, signs, spectrum
from rocheck.proof.cube.hypotheses import on_the_spectrum
from rocheck.proof.cube.knowledge import Knowledge
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics import sum_rules
from rocheck.proof.tactics.abstraction import abstractly
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import Rewriter, Rule, left_side, right_side, shown, unfolding
from rocheck.proof.tactics.words import lemma

_COMMON: tuple[Rule, ...] = (
    unfolding,
    sets.choice_outside,
    sets.set_form,
    sets.membership,
    sets.set_equation,
    sets.one_input,
    sets.extreme_size,
    sets.size_form,
    signs.function_value,
    signs.plain_condition,
    signs.interpolated,
    products.product_form,
    products.power_of_one,
    signs.parity_form,
    signs.power_of_two,
    sum_rules.in_pairs(signs.cancelling),
    sum_rules.count_as_sum,
    sum_rules.single_term,
    sum_rules.shorter_sides,
    spectrum.spectral_sum,
    spectrum.over_inputs,
)
_SPECTRUM = (
    *_COMMON,
    spectrum.coefficient_form,
    spectrum.over_points(2),
    spectrum.unshifted_sum,
    spectrum.symmetric_sum,
    spectrum.level_one,
)
_POINTS = (
    *_COMMON,
    spectrum.coefficient_as_mean,
    spectrum.coefficient_form,
    spectrum.over_points(0),
    spectrum.unshifted_sum,
)
_VOCABULARY = (
    *("inputs", "point_mass", "has", "card", "subset", "shift", "singleton", "empty_set"),
    *("all_inputs", "u", "holds", "sign_at", "tabulate", "coefficient", "hat", "dtd"),
)
_SPECTRAL = ("coefficient", "hat", "Tail", "L1")


def prove_on_the_cube(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    match simplify(goal):
        case Apply(t.EQUAL, (left, right)) if left.sort == cube.sort("BooleanFunction"):
            rule = lemma("function.same", left, right)
            everywhere = portfolio.part(t.parts_of(rule.statement)[0], facts)
            return everywhere and shown(goal, kernel.modus_ponens(rule, everywhere))
        case t.Quantified("exists") | Apply(t.NOT, (t.Quantified(),)):
            return None  # it comes back as a fact that leads to a contradiction
    tried = set()
    views = _views([goal, *(fact.statement for fact in facts.active)])
    for rules in views[:1] if portfolio.depth else views:
        rewriter = Rewriter(rules, {cube.symbol("output"): cube.symbol("sign_at")})
        known = _restated(facts, rewriter)
        wanted = right_side(rewriter.normal(goal))
        if (key := (wanted, *(fact.statement for fact in known))) not in tried:
            tried.add(key)
            if theorem := _with_knowledge(wanted, known, rewriter, portfolio):
                return rewriter.goal_from(goal, theorem)
    return None


def _views(statements: Sequence[Term]) -> list[tuple[Rule, ...]]:
    """The points are no place for a sum over the spectrum."""
    calls = [p for p in t.subterms(*map(simplify, statements)) if cube.calls(p, *_SPECTRAL)]
    if any(bound_names(call) or cube.calls(call, "Tail", "L1") for call in calls):
        return [_SPECTRUM]
    return [_SPECTRUM, _POINTS]


def _restated(facts: Facts, rewriter: Rewriter) -> list[Theorem]:
    """The facts in normal form. A set or a function that one of them spells out is replaced."""
    waiting = list(facts.active)
    for fact in facts.active:
        match (normal := rewriter.restated(fact)).statement:
            case Apply(t.EQUAL, (Name() as name, value)) if name not in value.free:
                if sets.is_set(name) or name.sort == cube.sort("BooleanFunction"):
                    rewriter.put_for_name(normal)
                    waiting.remove(fact)
    idle = (t.TRUE, Apply(t.UNEQUAL, signs.points(), t.ZERO))
    normal_forms = Facts().plus(*map(rewriter.restated, waiting)).active
    return [fact for fact in normal_forms if fact.statement not in idle]


def _with_knowledge(
    goal: Term, known: list[Theorem], rewriter: Rewriter, portfolio: Portfolio
) -> Theorem | None:
    if quick := shown(goal, *known, by=("linear",)):
        return quick
    supposed = [fact.statement for fact in known]
    if is_spectral := rewriter.rules is _SPECTRUM:
        known = [more for fact in known for more in _spectral_forms(fact, goal, rewriter)]
        known += [more for fact in known for more in _at_named_sets(fact, goal, rewriter)]
        if cube.calls(_denied(goal), "holds"):
            return _by_equal_values(goal, known, rewriter, portfolio)
    knowledge = Knowledge([goal, *(fact.statement for fact in known)], supposed, rewriter)
    sums = [*knowledge.about_sizes()]
    sums += knowledge.about_spectra() if is_spectral else knowledge.about_points()
    wider = Knowledge([goal, *(fact.statement for fact in (*known, *sums))], supposed, rewriter)
    powers = [p for p in wider.parts if isinstance(p, Apply) and p.symbol is t.POWER]
    only_power = all(p is signs.points() or isinstance(p.arguments[1], t.Number) for p in powers)

    def is_hidden(call: Apply) -> bool:
        return cube.calls(call, *_VOCABULARY) or (only_power and call is signs.points())

    prove = partial(portfolio.subgoal, without=["cube", "trees"])
    return abstractly(goal, [*known, *sums, *wider.about_parts()], is_hidden, prove)


def _spectral_forms(fact: Theorem, goal: Term, rewriter: Rewriter) -> list[Theorem]:
    """What a fact says of the spectrum. It stays too, unless it speaks of points and the goal not."""
    forms = list(on_the_spectrum(fact, rewriter))
    return forms if forms and _values(fact.statement) and not _values(goal) else [fact, *forms]


def _at_named_sets(fact: Theorem, goal: Term, rewriter: Rewriter) -> Iterator[Theorem]:
    """A fact about all sets, at those whose coefficients the goal names."""
    if isinstance(fact.statement, t.Quantified) and fact.statement.kind == "forall":
        if len(fact.statement.names) == 1 and sets.is_set(fact.statement.names[0]):
            calls = (p for p in t.subterms(goal) if cube.calls(p, "coefficient", "hat"))
            for whole in dict.fromkeys(
                t.parts_of(call)[1] for call in calls if not bound_names(call)
            ):
                yield rewriter.restated(kernel.specialize(fact, (whole,)))


def _values(*terms: Term) -> list[Term]:
    return [part for part in t.subterms(*terms) if cube.calls(part, "holds", "sign_at")]


def _denied(goal: Term) -> Term:
    return goal.arguments[0] if isinstance(goal, Apply) and goal.symbol is t.NOT else goal


def _by_equal_values(
    goal: Term, known: list[Theorem], rewriter: Rewriter, portfolio: Portfolio
) -> Theorem | None:
    """That a function is true at a point, as its expansion there is that of a value that is known."""
    value = _denied(goal)
    for other in _values(*(fact.statement for fact in known)):
        if not bound_names(other) and t.parts_of(other) != t.parts_of(value):
            pair = [lemma("fourier.expansion", *t.parts_of(part)) for part in (value, other)]
            for sign in (t.ONE, t.Number(-1)):
                same = Apply(t.EQUAL, left_side(pair[0]), Apply(t.TIMES, sign, left_side(pair[1])))
                facts = [*known, *pair, *signs.sign_facts([value, other])]
                if shown(goal, kernel.assume(same), *facts, by=("arithmetic",)):
                    equal = _with_knowledge(same, known, rewriter, portfolio)
                    return equal and shown(goal, equal, *facts, by=("arithmetic",))
    return None
