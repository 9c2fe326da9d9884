"""What a restriction does to coefficients, influences and depths, alone and on average."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.terms import Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import Rewriter, by_lemma, left_side
from rocheck.proof.tactics.sum_rules import Summand, exchanged, summand_of
from rocheck.proof.tactics.words import lemma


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
