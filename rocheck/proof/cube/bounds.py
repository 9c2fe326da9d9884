"""Settle a goal in a spectral view by the library's bounds, or by comparing each set's weights."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.terms import Apply, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.degrees import of_low_degree
from rocheck.proof.cube.gathering import (
    all_known,
    at_named,
    is_hidden,
    spectral_forms,
    values_in,
)
from rocheck.proof.cube.knowledge import Knowledge, roots
from rocheck.proof.cube.margins import against_the_sign
from rocheck.proof.cube.powers import about_powers
from rocheck.proof.cube.properties import functions_in, of_degree_one, symmetries
from rocheck.proof.cube.sets import is_about_all_sets, is_set, members
from rocheck.proof.cube.signs import sign_facts
from rocheck.proof.cube.slices import about_slices, same_binomials
from rocheck.proof.cube.supports import (
    complements,
    of_convolutions,
    of_disjoint_inputs,
    of_flat_spectra,
    of_juntas,
    of_products,
    on_the_support,
)
from rocheck.proof.cube.tables import cube
from rocheck.proof.cube.tactic import speaks_of_the_cube
from rocheck.proof.cube.views import (
    View,
)
from rocheck.proof.cube.weights import AtOneSet, Spectrum
from rocheck.proof.tactics.abstraction import abstractly
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import replaced, right_side, shown
from rocheck.proof.tactics.ring import has_power
from rocheck.proof.tactics.steps import new_names, supposed, with_witness
from rocheck.proof.tactics.sum_rules import summand_of, term_by_term
from rocheck.proof.tactics.words import lemma


def at_once(view: View, portfolio: Portfolio) -> Theorem | None:
    """In a spectral view: by the library's bounds alone, or by comparing each set's weights."""
    if theorem := shown(view.goal, *view.facts, by=("linear",)) or _without_sums(view):
        return theorem
    alike = [*symmetries(view.goal, view.facts, view.rewriter)]
    known = [more for fact in (*view.facts, *alike) for more in spectral_forms(fact, view)]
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
    known += [more for fact in known for more in at_named(fact, view)]
    given = tuple(known)
    for more in filter(None, _key_facts(view, given)):
        if theorem := _by_few_facts(view, [*given, *more]):
            return theorem
        known += more
    facts = all_known(view.goal, known, view, is_further=True)
    for method in ("arithmetic", "linear"):
        prove = partial(portfolio.briefly, method=method)
        if theorem := abstractly(view.goal, facts, is_hidden, prove):
            return theorem
    if theorem := _at_a_known_input(view, facts, portfolio):
        return theorem
    if _has_depth_in_an_exponent(view.goal):
        others = ["cube", "trees", "sums", "lemmas", "induction"]
        prove = partial(portfolio.guess, without=others, share=6)
        if theorem := abstractly(view.goal, facts, is_hidden, prove):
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
    counts = [*about_slices([part for part in view.parts if not bound_names(part)], rewriter)]
    yield [*counts, *same_binomials(goal, counts, view.facts)]
    yield [*of_products(goal, known)]
    yield [*on_the_support(goal, known, rewriter)]
    yield [*map(rewriter.restated, _leaves(view))]


def _leaves(view: View) -> Iterator[Theorem]:
    """That a value which a shallow tree takes, it takes on a whole subcube."""
    for value in values_in(*view.parts) if has_power(view.goal) else ():
        if cube("dtd", t.parts_of(value)[0]) in view.parts and not bound_names(value):
            yield lemma("dtd.one-point", *t.parts_of(value))


def _by_few_facts(view: View, known: Sequence[Theorem]) -> Theorem | None:
    """With little of the library, as the solver is lost among many products."""
    parts = t.subterms(view.goal, *(fact.statement for fact in known))
    closed = [part for part in parts if not bound_names(part)]
    facts = [*Facts().plus(*known).active]
    facts = [fact for fact in facts if not is_about_all_sets(fact)]
    facts += [*about_powers(closed), *complements(closed, view.rewriter), lemma("cube.points")]
    facts += [*sign_facts(values_in(*closed)), *roots(closed)]
    facts += [lemma("dtd.inputs", *t.parts_of(p)) for p in closed if cube.calls(p, "dtd")]
    return shown(view.goal, *facts, by=("arithmetic", "logic"))


def _without_sums(view: View) -> Theorem | None:
    """A goal with no sum, from the laws of its powers or the members of its sets alone."""
    if any(map(summand_of, t.subterms(view.goal))):
        return None
    closed = [part for part in view.parts if not bound_names(part)]
    if powers := [*about_powers(closed)]:
        return shown(view.goal, *view.facts, *powers, lemma("cube.points"), by=("arithmetic",))
    values = values_in(view.goal)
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
        return abstractly(goal, [*known.active, *there], is_hidden, prove)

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
        if theorem := abstractly(goal, [*facts, *parts], is_hidden, prove):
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
