"""Normal forms of a goal: with sums over the spectrum, the points or the inputs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.terms import Apply, Call, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube import (
    linear_forms,
    products,
    properties,
    restrictions,
    sets,
    signs,
    slices,
    spectrum,
)
from rocheck.proof.cube.definitions import decided_by, definitions, is_literal
from rocheck.proof.cube.depths import about_depths
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics import sum_rules
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import Rewriter, Rule, replaced, right_side, unfolding
from rocheck.proof.tactics.specialists import Effort
from rocheck.proof.tactics.words import lemma


class Over(Enum):
    SPECTRUM = auto()
    POINTS = auto()
    INPUTS = auto()


_COMMON: tuple[Rule, ...] = (
    unfolding,
    sets.choice_outside,
    sets.set_form,
    sets.membership,
    sets.set_equation,
    sets.one_member,
    signs.function_value,
    signs.plain_condition,
    signs.cancelled_sides,
    slices.at_a_threshold,
    signs.interpolated,
    signs.size_of_product,
    linear_forms.paired_inputs,
    products.product_form,
    products.power_of_one,
    products.plain_exponent,
    products.power_of_product,
    products.independent_inputs,
    products.independent_states,
    restrictions.deep_chance,
    restrictions.kept_part,
    restrictions.state_form,
    signs.parity_form,
    signs.power_of_two,
    sum_rules.in_pairs(signs.cancelling),
    slices.both_thresholds,
    sum_rules.single_term,
    sum_rules.shorter_sides,
    spectrum.spectral_sum,
    spectrum.inside_range,
)
_WITH_SIZES = (*_COMMON, sets.size_form, sum_rules.count_as_sum)
_TRANSFORMS = (
    restrictions.restricted_mean,
    restrictions.by_one_state,
    spectrum.somewhere,
    spectrum.coefficient_form,
    linear_forms.level_one_outside,
    spectrum.expanded_value,
    spectrum.over_points,
    spectrum.unshifted_sum,
    spectrum.symmetric_sum,
)
_RULES = {
    Over.SPECTRUM: (*_WITH_SIZES, spectrum.over_inputs, *_TRANSFORMS, spectrum.level_one),
    Over.POINTS: (
        *_WITH_SIZES,
        spectrum.coefficient_as_mean,
        spectrum.coefficient_form,
        spectrum.of_parities,
    ),
    Over.INPUTS: (*_COMMON, sum_rules.count_as_sum, sets.size_as_sum, *_TRANSFORMS),
}
_UNSPELT = [rule for rule in _RULES[Over.SPECTRUM] if rule is not signs.function_value]
"""The spectral rules, but for the one that looks into how a function is built."""
_TERM_EFFORT = 400
"""What it costs, in the solver's units, to try the rules on one term."""


@dataclass(frozen=True)
class View:
    over: Over
    rewriter: Rewriter
    goal: Term
    facts: tuple[Theorem, ...]

    @property
    def parts(self) -> list[Term]:
        return t.subterms(self.goal, *(fact.statement for fact in self.facts))


def spectral_view(goal: Term, facts: Facts, effort: Effort) -> View:
    return _view(Over.SPECTRUM, goal, facts, effort)


def views_of(goal: Term, facts: Facts, spectral: View, effort: Effort) -> Iterator[View]:
    """Those in which the goal may be seen to hold, the likeliest first."""
    views = [Over.SPECTRUM]
    if _suits_the_points(spectral.parts):
        views.insert(0 if _is_about_points(goal, spectral) else 1, Over.POINTS)
    if _suits_the_inputs(goal, spectral):
        views.insert(0, Over.INPUTS)
    seen = set()
    for over in views:
        view = spectral if over is Over.SPECTRUM else _view(over, goal, facts, effort)
        if (stated := (view.goal, *(fact.statement for fact in view.facts))) not in seen:
            seen.add(stated)
            yield view


def views_by_definitions(
    goal: Term, facts: Facts, spectral: View, effort: Effort
) -> Iterator[View]:
    """The spectral view, with a function that a hypothesis defines written out."""
    found = [each for fact in spectral.facts for each in definitions(fact)]
    for definition in found[:1]:
        rules = [definition.rule, *_RULES[Over.SPECTRUM]]
        yield _seen_by(_rewriter(rules, facts, effort), Over.SPECTRUM, goal, facts)


def view_by_properties(goal: Term, facts: Facts, spectral: View, effort: Effort) -> View | None:
    """The spectral view, where all that is known of a function is that it is monotone or odd."""
    functions = _functions(goal, facts)
    plain, known = spectral.rewriter, spectral.facts
    rises = [*filter(None, (properties.monotone(f, known, plain) for f in functions))]
    spelt = [f for f in functions if cube.calls(f, "tabulate") or properties.is_standard(f)]
    odd = [*filter(None, (properties.odd(f, known, plain) for f in spelt))]
    falls = [f for f in functions if isinstance(f, Name) and len(functions) > 1]
    negations = [*filter(None, (properties.antitone(f, known, plain) for f in falls))]
    if not rises and not odd and not negations:
        return None
    rewriter = _rewriter([properties.influence_as_coefficient(rises), *_UNSPELT], facts, effort)
    more = [*odd, *rises, *properties.consequences(rises, spectral.parts)]
    if correlated := [*map(plain.restated, properties.correlations([*rises, *negations]))]:
        joined = (f for f in spelt if any(name in functions for name in t.free_names(f)))
        more += [
            *correlated,
            *(plain.normal(cube("coefficient", f, cube("empty_set"))) for f in joined),
        ]
    more += properties.constants(rises, known)
    if len(functions) > 1:
        more += properties.below_majority(rises, functions, known, plain)
    return _seen_by(rewriter, Over.SPECTRUM, goal, facts.plus(*more))


def view_of_built(goal: Term, facts: Facts, effort: Effort) -> View | None:
    """The spectral view, where a function that is built from others has a spectrum of its own."""
    functions = _functions(goal, facts)
    spelling = _rewriter(_RULES[Over.SPECTRUM], facts, effort)
    pins = {f: same for f in functions if (same := properties.as_pin(f, spelling))}
    functions = [right_side(pins[f]) if f in pins else f for f in functions]
    built = [f for f in functions if cube.calls(f, "pin", "restrict", "tabulate")]
    stated = replaced(simplify(goal), {f: right_side(same) for f, same in pins.items()})
    depths = [part for part in t.subterms(stated) if cube.calls(part, "dtd")]
    unbounded = [f for f in built if depths and cube("dtd", f) not in depths]
    if not unbounded and not any(cube.calls(function, "pin") for function in built):
        return None
    rewriter = _rewriter([lambda term, _: pins.get(term), *_UNSPELT], facts, effort)
    view = _seen_by(rewriter, Over.SPECTRUM, goal, facts)
    more = [*properties.about_pins(functions, view.parts)]
    more += [lemma("dtd.total-influence", function) for function in unbounded]
    more = [*map(view.rewriter.restated, more)]
    if unbounded:
        depths += [cube("dtd", function) for function in unbounded]
        more += about_depths(depths, view.facts, spelling)
        more += restrictions.about_restrictions(depths)
    return replace(view, facts=Facts().plus(*view.facts, *more).active) if more else None


def _functions(goal: Term, facts: Facts) -> list[Term]:
    stated = t.subterms(*map(simplify, (goal, *(fact.statement for fact in facts.active))))
    return properties.functions_in(stated)


def _literals(facts: Facts) -> list[Theorem]:
    """An equation with a name is none, as its other side is put for the name."""
    stated = ((fact, simplify(fact.statement)) for fact in facts.active)
    return [fact for fact, said in stated if is_literal(said) and not _names(said)]


def _names(statement: Term) -> bool:
    is_equation = isinstance(statement, Apply) and statement.symbol is t.EQUAL
    return is_equation and isinstance(t.parts_of(statement)[0], Name)


def _rewriter(rules: Sequence[Rule], facts: Facts, effort: Effort) -> Rewriter:
    def charge(_: Term, __: Rewriter) -> None:
        effort.spend(_TERM_EFFORT)

    return Rewriter(
        [*rules, decided_by(_literals(facts))],
        early=[charge, signs.power_of_minus_one, sets.extreme_size],
    )


def _view(over: Over, goal: Term, facts: Facts, effort: Effort) -> View:
    return _seen_by(_rewriter(_RULES[over], facts, effort), over, goal, facts)


def _seen_by(rewriter: Rewriter, over: Over, goal: Term, facts: Facts) -> View:
    """An input, a set or a function that a fact spells out is replaced by that."""
    literals = _literals(facts)
    others = [fact for fact in facts.active if fact not in literals]
    for fact in list(others):
        match (normal := rewriter.restated(fact)).statement:
            case Apply(t.EQUAL, (Name() as name, value)) if name not in value.free:
                if name.sort in map(cube.sort, ("Input", "Subset", "BooleanFunction")):
                    rewriter.put_for_name(normal)
                    others.remove(fact)
    idle = (t.TRUE, Apply(t.UNEQUAL, signs.point_count(), t.ZERO))
    known = Facts().plus(*map(rewriter.restated, others), *literals).active
    useful = tuple(fact for fact in known if fact.statement not in idle)
    return View(over, rewriter, right_side(rewriter.normal(goal)), useful)


def _coefficients(parts: list[Term]) -> list[Term]:
    return [part for part in parts if cube.calls(part, "coefficient", "hat")]


def _suits_the_points(parts: list[Term]) -> bool:
    """Whether each sum over the spectrum is of degree 2 at most, and so is one over the points."""
    for summand in filter(None, map(sum_rules.summand_of, parts)):
        calls = _coefficients(t.subterms(summand.body))
        if sets.is_set(summand.index) and any(summand.index in call.free for call in calls):
            others = [factor for factor in summand.factors if factor not in calls]
            if len(summand.factors) - len(others) > 2 or not all(map(_is_plain_weight, others)):
                return False
    in_sums = (s.body for s in map(sum_rules.summand_of, parts) if s)
    summed = {call.symbol for call in t.subterms(*in_sums) if isinstance(call, Apply)}
    return all(
        not bound_names(call) or (isinstance(call, Apply) and call.symbol in summed)
        for call in _coefficients(parts)
    )


def _is_plain_weight(factor: Term) -> bool:
    return cube.calls(indicated(factor) or factor, "has", "u", "card")


def _is_about_points(goal: Term, spectral: View) -> bool:
    """Whether functions' values are left over, or several are compared with no spectral sum."""
    parts = t.subterms(spectral.goal)
    reads = (p for p in parts if isinstance(p, Call) and any(map(sets.is_set, p.arguments)))
    if any(reads) or any(cube.calls(part, "sign_at", "holds") for part in parts):
        return True
    functions = {t.parts_of(call)[0] for call in _coefficients(parts)}
    is_equation = isinstance(spectral.goal, Apply) and spectral.goal.symbol is t.EQUAL
    stated = t.subterms(simplify(goal))
    has_spectrum = any(bound_names(call) for call in _coefficients(stated))
    return len(functions) > 1 and not is_equation and not has_spectrum


def _suits_the_inputs(goal: Term, spectral: View) -> bool:
    """Whether a sum over the inputs is left over, or a size is compared with a sum or a size."""
    parts = t.subterms(spectral.goal)
    sizes = [part for part in parts if cube.calls(part, "card") and not bound_names(part)]
    if len(sizes) > 1 or any(not isinstance(t.parts_of(size)[0], Name) for size in sizes):
        return True
    stated = t.subterms(simplify(goal)) if sizes else parts
    sums = filter(None, map(sum_rules.summand_of, (p for p in stated if not bound_names(p))))
    return any(summand.index.sort == cube.sort("Input") for summand in sums)
