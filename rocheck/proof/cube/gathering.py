"""Gather what is known in a view, and hand a goal on with that in place of the definitions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.terms import Apply, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.depths import about_depths
from rocheck.proof.cube.hypotheses import (
    at_a_named_point,
    on_the_spectrum,
)
from rocheck.proof.cube.knowledge import Knowledge
from rocheck.proof.cube.linear_forms import about_forms, at_the_peaks
from rocheck.proof.cube.sets import is_set
from rocheck.proof.cube.signs import point_count
from rocheck.proof.cube.spectral_sums import lowest_levels
from rocheck.proof.cube.supports import (
    complements,
)
from rocheck.proof.cube.tables import cube
from rocheck.proof.cube.views import (
    Over,
    View,
)
from rocheck.proof.tactics.abstraction import abstractly
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.words import lemma

_VOCABULARY = (
    *("inputs", "point_mass", "has", "card", "subset", "shift", "singleton", "empty_set", "u"),
    *("all_inputs", "holds", "sign_at", "tabulate", "pin", "coefficient", "hat", "dtd"),
    *("chance", "restrict"),
)


def is_hidden(call: Apply) -> bool:
    return cube.calls(call, *_VOCABULARY) or call is point_count()


def values_in(*terms: Term) -> list[Term]:
    return [part for part in t.subterms(*terms) if cube.calls(part, "holds", "sign_at")]


def reads_in(goal: Term) -> list[Term]:
    """The values of unknown functions at named sets."""
    calls = (p for p in t.subterms(goal) if isinstance(p, t.Call) and not bound_names(p))
    return [call for call in calls if is_set(call.arguments[-1])]


def spectral_forms(fact: Theorem, view: View) -> list[Theorem]:
    """What a fact says of the spectrum. One about values is dropped if the goal has none."""
    forms = [
        *on_the_spectrum(fact, view.rewriter, bool(reads_in(view.goal))),
        *at_the_peaks(fact, view.rewriter),
    ]
    is_spare = forms and values_in(fact.statement) and not values_in(view.goal)
    return forms if is_spare else [fact, *forms, *at_a_named_point(fact, view.rewriter)]


def at_named(fact: Theorem, view: View) -> Iterator[Theorem]:
    """A fact about all sets or inputs, at those that are named."""
    match fact.statement:
        case Quantified("forall", (name,)) if name.sort in map(cube.sort, ("Subset", "Input")):
            calls = (p for p in view.parts if cube.calls(p, "coefficient", "hat", "singleton"))
            named = (
                t.parts_of(c)[-1] for c in (*calls, *reads_in(view.goal)) if not bound_names(c)
            )
            for value in dict.fromkeys(value for value in named if value.sort == name.sort):
                yield view.rewriter.restated(kernel.specialize(fact, (value,)))


def all_known(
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


def with_knowledge(
    goal: Term, known: Sequence[Theorem], view: View, portfolio: Portfolio
) -> Theorem | None:
    facts = all_known(goal, known, view)
    parts = t.subterms(goal, *(fact.statement for fact in facts))
    exponents = (p.arguments[1] for p in parts if isinstance(p, Apply) and p.symbol is t.POWER)
    other_powers = any(
        e is not cube("inputs") and cube("inputs") in t.subterms(e) for e in exponents
    )

    def hides(call: Apply) -> bool:
        return is_hidden(call) and not (other_powers and call is point_count())

    prove = partial(portfolio.guess, without=["cube", "trees"], share=2)
    return abstractly(goal, facts, hides, prove)
