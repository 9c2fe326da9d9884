"""Hand on a goal about the cube in one of its normal forms, with what is known there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.terms import Apply, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.degrees import of_low_degree
from rocheck.proof.cube.depths import about_depths
from rocheck.proof.cube.factors import share_of_one_input
from rocheck.proof.cube.hypotheses import (
    at_a_named_point,
    at_every_point,
    on_the_spectrum,
    point_by_point,
)
from rocheck.proof.cube.knowledge import Knowledge, lowest_levels, roots
from rocheck.proof.cube.linear_forms import about_forms, at_the_peaks
from rocheck.proof.cube.margins import against_the_sign
from rocheck.proof.cube.multiples import odd_counts, whole_multiple
from rocheck.proof.cube.powers import about_powers
from rocheck.proof.cube.properties import functions_in, of_degree_one, symmetries
from rocheck.proof.cube.restrictions import same_restricted
from rocheck.proof.cube.sets import is_about_all_sets, is_set, members
from rocheck.proof.cube.signs import point_count, sign_facts
from rocheck.proof.cube.slices import about_slices
from rocheck.proof.cube.supports import (
    complements,
    of_convolutions,
    of_disjoint_inputs,
    of_flat_spectra,
    of_juntas,
    on_the_support,
)
from rocheck.proof.cube.tables import cube
from rocheck.proof.cube.tactic import speaks_of_the_cube
from rocheck.proof.cube.views import (
    Over,
    View,
    spectral_view,
    view_by_properties,
    view_of_built,
    views_by_definitions,
    views_of,
)
from rocheck.proof.cube.weights import AtOneSet, Spectrum
from rocheck.proof.tactics.abstraction import abstractly
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import age, equation, left_side, replaced, right_side, shown
from rocheck.proof.tactics.ring import comparison, poly
from rocheck.proof.tactics.steps import new_names, supposed, with_witness
from rocheck.proof.tactics.structure import by_contradiction
from rocheck.proof.tactics.sum_rules import added_up, summand_of, term_by_term
from rocheck.proof.tactics.words import lemma

_VOCABULARY = (
    *("inputs", "point_mass", "has", "card", "subset", "shift", "singleton", "empty_set", "u"),
    *("all_inputs", "holds", "sign_at", "tabulate", "pin", "coefficient", "hat", "dtd"),
    *("chance", "restrict"),
)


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
    if theorem := _at_once(spectral, portfolio):
        return spectral.rewriter.goal_from(goal, theorem)
    for view in views_by_definitions(goal, facts, spectral, effort) if not portfolio.depth else ():
        if theorem := _at_once(view, portfolio):
            return view.rewriter.goal_from(goal, theorem)
    view = view_by_properties(goal, facts, spectral, effort) if portfolio.depth <= 1 else None
    if view and (theorem := _at_once(view, portfolio) or _in_view(view, portfolio)):
        return view.rewriter.goal_from(goal, theorem)
    if not portfolio.depth and (theorem := _input_by_input(goal, facts, portfolio)):
        return theorem
    if not portfolio.depth and _has_estimates(goal):
        prove = partial(portfolio.guess, without=["cube", "trees"], share=2)
        if theorem := abstractly(goal, facts.active, _is_hidden, prove):
            return theorem
    for view in views_of(goal, facts, spectral, effort):
        if theorem := shown(view.goal, *view.facts, by=("linear",)) or _in_view(view, portfolio):
            return view.rewriter.goal_from(goal, theorem)
        if portfolio.depth or goal is t.FALSE:
            break
    if cube.calls(spectral.goal, "holds") and not portfolio.depth:
        denial = Apply(t.NOT, goal)
        absurd = portfolio.guess(t.FALSE, facts.plus(kernel.assume(denial)), ["sums", "lemmas"])
        return absurd and shown(goal, kernel.discharge(denial, absurd))
    return None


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


def _at_once(view: View, portfolio: Portfolio) -> Theorem | None:
    """In a spectral view: by the library's bounds alone, or by comparing each set's weights."""
    if theorem := shown(view.goal, *view.facts, by=("linear",)) or _without_sums(view):
        return theorem
    alike = [*symmetries(view.goal, view.facts, view.rewriter)]
    known = [more for fact in (*view.facts, *alike) for more in _spectral_forms(fact, view)]
    stated = [view.goal, *(fact.statement for fact in known)]
    calls = (
        p
        for p in t.subterms(*stated)
        if isinstance(p, Apply) and cube.calls(p, "coefficient", "hat")
    )
    summed = ((call.symbol, call.arguments[0]) for call in calls if bound_names(call.arguments[1]))
    (index,) = new_names([Name("set", cube.sort("Subset"))], Facts().plus(*known), view.goal)
    spectra = [Spectrum(*each, index) for each in dict.fromkeys(summed) if not bound_names(each[1])]
    at_one_set = partial(_at_one_set, index=index, view=view, portfolio=portfolio)
    plainly = partial(at_one_set, is_guess=True)
    for spectrum in spectra:
        known += filter(None, [spectrum.support(fact, plainly) for fact in known])
        known += [view.rewriter.restated(mean) for f in view.facts for mean in spectrum.means(f)]
    for spectrum in spectra:
        known += spectrum.at_one_name(view.goal, known, plainly)
    known += [*of_juntas(known, view.rewriter)]
    for function in functions_in(t.subterms(*stated)):
        known += [*of_degree_one(function, known, view.rewriter)]
    known += [more for fact in known for more in _at_named(fact, view)]
    supposed_ = tuple(known)
    for more in filter(None, _key_facts(view, supposed_)):
        if theorem := _by_little(view, [*supposed_, *more]):
            return theorem
        known += more
    facts = _all_known(view.goal, known, view, is_further=True)
    for method in ("arithmetic", "linear"):
        prove = partial(portfolio.briefly, method=method)
        if theorem := abstractly(view.goal, facts, _is_hidden, prove):
            return theorem
    if theorem := _at_a_known_input(view, facts, portfolio):
        return theorem
    if _has_depth_in_an_exponent(view.goal):
        others = ["cube", "trees", "sums", "lemmas", "induction"]
        prove = partial(portfolio.guess, without=others, share=6)
        if theorem := abstractly(view.goal, facts, _is_hidden, prove):
            return theorem
    proofs = (spectrum.proved(view.goal, known, at_one_set) for spectrum in spectra)
    return next(filter(None, proofs), None) or _by_a_nonzero_term(view, index, known, at_one_set)


def _key_facts(view: View, known: Sequence[Theorem]) -> Iterator[list[Theorem]]:
    """Each kind of fact that is the whole idea of a proof where it applies at all."""
    goal, rewriter = view.goal, view.rewriter
    yield [*of_low_degree(goal, known, rewriter)]
    yield [*against_the_sign(view.parts, view.facts, rewriter)]
    yield [*of_convolutions(goal, known), *of_disjoint_inputs(known, rewriter)]
    yield [*of_flat_spectra(goal, known, rewriter)]
    yield [*about_slices([part for part in view.parts if not bound_names(part)], rewriter)]
    yield [*on_the_support(goal, known, rewriter)]
    yield [*map(rewriter.restated, odd_counts(view.facts))]


def _by_little(view: View, known: Sequence[Theorem]) -> Theorem | None:
    """With little of the library, as the solver is lost among many products."""
    parts = t.subterms(view.goal, *(fact.statement for fact in known))
    closed = [part for part in parts if not bound_names(part)]
    facts = [*Facts().plus(*known).active]
    facts = [fact for fact in facts if not is_about_all_sets(fact)]
    facts += [lemma("number.floor", *t.parts_of(p)) for p in closed if cube.calls(p, "floor")]
    facts += [*about_powers(closed), *complements(closed, view.rewriter), lemma("cube.points")]
    facts += [*sign_facts(_values(*closed)), *roots(closed)]
    facts += [lemma("dtd.inputs", *t.parts_of(p)) for p in closed if cube.calls(p, "dtd")]
    return shown(view.goal, *facts, by=("arithmetic", "logic"))


def _without_sums(view: View) -> Theorem | None:
    """A goal with no sum, from the laws of its powers or the members of its sets alone."""
    if any(map(summand_of, t.subterms(view.goal))):
        return None
    closed = [part for part in view.parts if not bound_names(part)]
    if powers := [*about_powers(closed)]:
        return shown(view.goal, *view.facts, *powers, lemma("cube.points"), by=("arithmetic",))
    values = _values(view.goal)
    if built := members(*values):
        points = combinations(dict.fromkeys(t.parts_of(value)[1] for value in values), 2)
        same = [lemma("cube.same", *pair) for pair in points if not any(map(bound_names, pair))]
        return shown(view.goal, *view.facts, *built, *same, *sign_facts(values), by=("linear",))
    return None


def _at_a_known_input(view: View, facts: Sequence[Theorem], portfolio: Portfolio) -> Theorem | None:
    """With what is supposed of all inputs, at one that is known to exist."""

    def about_inputs(kind: str, among: Sequence[Theorem]) -> Iterator[Theorem]:
        for fact in among:
            match fact.statement:
                case Quantified(own, (name,)) if own == kind and name.sort == cube.sort("Input"):
                    yield fact

    general = [*about_inputs("forall", view.facts)]
    existence = next(about_inputs("exists", facts), None)
    if not general or existence is None:
        return None

    def at_the_witness(goal: Term, known: Facts) -> Theorem | None:
        witness = tuple(known.active[-1].statement.free - existence.statement.free)
        there = [kernel.specialize(fact, witness) for fact in general if witness]
        prove = partial(portfolio.briefly, method="arithmetic")
        return abstractly(goal, [*known.active, *there], _is_hidden, prove)

    return with_witness(existence, view.goal, Facts().plus(*facts), at_the_witness)


def _by_a_nonzero_term(
    view: View, index: Name, known: Sequence[Theorem], prove: AtOneSet
) -> Theorem | None:
    """Where a sum over the sets is supposed not to be 0: the goal, from any term that is not."""
    for fact in view.facts:
        match fact.statement:
            case Apply(t.UNEQUAL, (total, t.ZERO)) if summand := summand_of(total):
                if not is_set(summand.index):
                    continue
                term = right_side(view.rewriter.normal(t.Call(summand.function, index)))
                if each := prove(Apply(t.OR, view.goal, Apply(t.EQUAL, term, t.ZERO)), known):
                    denial = Apply(t.NOT, view.goal)
                    rule = lemma("sum.equal", summand.function, t.Function((index,), t.ZERO, REAL))
                    same = view.rewriter.normal(t.Call(summand.function, index))
                    zero = term_by_term(rule, index, each, same, kernel.assume(denial))
                    return zero and shown(view.goal, kernel.discharge(denial, zero), fact)
    return None


def _has_depth_in_an_exponent(goal: Term) -> bool:
    powers = (p for p in t.subterms(goal) if isinstance(p, Apply) and p.symbol is t.POWER)
    exponents = t.subterms(*(power.arguments[1] for power in powers))
    return any(cube.calls(part, "dtd") for part in exponents)


def _at_one_set(
    goal: Term,
    known: Sequence[Theorem],
    index: Name,
    view: View,
    portfolio: Portfolio,
    is_guess: bool = False,
) -> Theorem | None:
    """A statement about one set. One that `is_guess` gets only a short try."""
    if portfolio.examples.refute(goal, supposed(view.facts)):
        return None
    facts = []
    read = (whole for part in t.subterms(goal) for whole in cube.arguments(part, "coefficient")[1:])
    shifts = [whole for whole in read if index in whole.free and whole is not index]
    for fact in dict.fromkeys([*view.facts, *known]):
        match fact.statement:
            case Quantified("forall", (name,)) if is_set(name):
                facts.append(kernel.specialize(fact, (index,)))
                facts += [view.rewriter.restated(kernel.specialize(fact, (s,))) for s in shifts]
            case statement if not any(map(summand_of, t.subterms(statement))):
                facts.append(fact)
    facts += _if_named(index, facts)
    stated = [goal, cube("card", index), *(fact.statement for fact in facts)]
    parts = [*Knowledge(stated, (), view.rewriter).about_parts()]
    for method in ("arithmetic", "linear"):
        prove = partial(portfolio.briefly, method=method)
        if theorem := abstractly(goal, [*facts, *parts], _is_hidden, prove):
            return theorem
    if is_guess:
        return None
    weights = t.parts_of(goal)[1]
    if any(map(summand_of, t.subterms(weights))):
        each = portfolio.guess(weights, Facts().plus(*facts), share=4)
    else:
        each = _for_any_size(weights, facts, index, portfolio)
    return each and shown(goal, each)


def _if_named(index: Name, facts: Sequence[Theorem]) -> list[Theorem]:
    """That a set's coefficient is one of which something is supposed, if it is that set."""
    same = []
    for call in t.subterms(*(fact.statement for fact in facts if fact.hypotheses)):
        match cube.arguments(call, "coefficient"):
            case (function, whole) if index not in call.free and not bound_names(call):
                equal = Apply(t.EQUAL, cube("coefficient", function, index), call)
                same.append(shown(Apply(t.IMPLIES, Apply(t.EQUAL, index, whole), equal)))
    return [*filter(None, same)]


def _for_any_size(
    goal: Term, facts: Sequence[Theorem], index: Name, portfolio: Portfolio
) -> Theorem | None:
    """A statement about the size of a set, as one about a whole number."""
    plain = Facts().plus(*(f for f in facts if not speaks_of_the_cube(f.statement)))
    (size,) = new_names([Name("size", INT)], plain, goal)
    is_empty = Apply(t.EQUAL, index, cube("empty_set"))
    general = replaced(goal, {cube("card", index): size, is_empty: Apply(t.EQUAL, size, t.ZERO)})
    if index in general.free:
        return None
    unsigned = Apply(t.AT_MOST, t.ZERO, size)
    each = portfolio.guess(general, plain.plus(kernel.assume(unsigned)), ["cube", "trees"], 4)
    if each is None:
        return None
    every = kernel.generalize((size,), kernel.discharge(unsigned, each))
    there = kernel.specialize(every, (cube("card", index),))
    return shown(goal, there, lemma("cube.sizes", index), by=("arithmetic", "logic"))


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
        known = tuple(more for fact in known for more in _spectral_forms(fact, view))
        known += tuple(more for fact in known for more in _at_named(fact, view))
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
            theorem = point_by_point(even) or _with_knowledge(even, known, view, portfolio)
            return theorem and shown(goal, theorem, *evened, by=("arithmetic",))
    return _with_knowledge(goal, known, view, portfolio)


def _all_known(
    goal: Term, known: Sequence[Theorem], view: View, is_further: bool = False
) -> list[Theorem]:
    def knowledge(facts: Sequence[Theorem]) -> Knowledge:
        supposed = [fact.statement for fact in view.facts]
        return Knowledge([goal, *(fact.statement for fact in facts)], supposed, view.rewriter)

    known = [*known, *about_depths(view.parts, view.facts, view.rewriter)]
    known += lowest_levels(view.parts, view.rewriter)
    known += about_forms([part for part in view.parts if not bound_names(part)], view.rewriter)
    stated = knowledge(known)
    known += stated.about_points() if view.over is Over.POINTS else stated.about_spectra()
    known += stated.further() if is_further else ()
    if view.over is Over.INPUTS:
        known.append(lemma("cube.input-sum"))
    stated = knowledge(known)
    return [*known, *complements(stated.closed, view.rewriter), *stated.about_parts()]


def _is_hidden(call: Apply) -> bool:
    return cube.calls(call, *_VOCABULARY) or call is point_count()


def _with_knowledge(
    goal: Term, known: Sequence[Theorem], view: View, portfolio: Portfolio
) -> Theorem | None:
    facts = _all_known(goal, known, view)
    parts = t.subterms(goal, *(fact.statement for fact in facts))
    exponents = (p.arguments[1] for p in parts if isinstance(p, Apply) and p.symbol is t.POWER)
    other_powers = any(
        e is not cube("inputs") and cube("inputs") in t.subterms(e) for e in exponents
    )

    def is_hidden(call: Apply) -> bool:
        return _is_hidden(call) and not (other_powers and call is point_count())

    prove = partial(portfolio.guess, without=["cube", "trees"], share=2)
    return abstractly(goal, facts, is_hidden, prove)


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


def _reads(goal: Term) -> list[Term]:
    """The values of unknown functions at named sets."""
    calls = (p for p in t.subterms(goal) if isinstance(p, t.Call) and not bound_names(p))
    return [call for call in calls if is_set(call.arguments[-1])]


def _spectral_forms(fact: Theorem, view: View) -> list[Theorem]:
    """What a fact says of the spectrum. One about values is dropped if the goal has none."""
    forms = [
        *on_the_spectrum(fact, view.rewriter, bool(_reads(view.goal))),
        *at_the_peaks(fact, view.rewriter),
    ]
    is_spare = forms and _values(fact.statement) and not _values(view.goal)
    return forms if is_spare else [fact, *forms, *at_a_named_point(fact, view.rewriter)]


def _at_named(fact: Theorem, view: View) -> Iterator[Theorem]:
    """A fact about all sets or inputs, at those that are named."""
    match fact.statement:
        case Quantified("forall", (name,)) if name.sort in map(cube.sort, ("Subset", "Input")):
            calls = (p for p in view.parts if cube.calls(p, "coefficient", "hat", "singleton"))
            named = (t.parts_of(c)[-1] for c in (*calls, *_reads(view.goal)) if not bound_names(c))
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


def _by_expansions(known: Sequence[Theorem], view: View, portfolio: Portfolio) -> Theorem | None:
    """With real functions' values as their Fourier expansions, if their spectra are spoken of."""
    parts = t.subterms(view.goal, *(fact.statement for fact in known))
    spectra = {function for part in parts for function in cube.arguments(part, "hat")[:1]}
    reads = [t.parts_of(read) for read in _reads(view.goal) if t.parts_of(read)[0] in spectra]
    expansions = [lemma("fourier.inversion", *read) for read in reads]
    if not expansions:
        return None
    goal = replaced(view.goal, {right_side(same): left_side(same) for same in expansions})
    theorem = _with_knowledge(simplify(goal), known, view, portfolio)
    return theorem and shown(view.goal, theorem, *expansions)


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
