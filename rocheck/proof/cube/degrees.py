"""What follows where the facts about all sets bound a function's degree."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import INT
from rocheck.kernel.terms import Apply, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.sets import is_set
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import Rewriter
from rocheck.proof.tactics.ring import comparison
from rocheck.proof.tactics.sum_rules import summand_of, term_by_term
from rocheck.proof.tactics.words import lemma

_SET = Name("%set", cube.sort("Subset"))


def of_low_degree(goal: Term, known: Sequence[Theorem], rewriter: Rewriter) -> Iterator[Theorem]:
    """That the influences and the supports in a goal are zero or large."""
    parts = t.subterms(goal)
    inputs = [p for p in parts if p.sort == cube.sort("Input") and not bound_names(p)]
    if not any(map(summand_of, parts)):
        return
    for fact in known:
        match fact.statement:
            case Quantified("forall", (name,)) if is_set(name):
                each = kernel.specialize(fact, (_SET,))
            case _:
                continue
        for rule in _rules(t.subterms(each.statement), inputs):
            if bound := term_by_term(rule, _SET, each, lemma("cube.sizes", _SET)):
                yield rewriter.restated(bound)
                yield from map(rewriter.restated, _halved_powers(bound.statement))


def _halved_powers(bound: Term) -> Iterator[Theorem]:
    """A degree may be one less than the number whose power the goal has."""
    for part in t.subterms(bound):
        match part:
            case Apply(t.POWER, (base, Apply(t.ADD, (limit, t.Number(-1) as step)))):
                yield lemma("exponent.sum", base, limit, step)


def _rules(parts: Sequence[Term], inputs: Sequence[Term]) -> Iterator[Theorem]:
    spectra = [p for p in parts if cube.calls(p, "coefficient", "hat") and _SET in t.parts_of(p)]
    for degree in _degrees(parts):
        for call in spectra:
            function = t.parts_of(call)[0]
            if cube.calls(call, "hat"):
                yield lemma("hat.low-degree", function, degree)
            else:
                yield from (lemma("influence.low-degree", function, degree, i) for i in inputs)


def _degrees(parts: Sequence[Term]) -> Iterator[Term]:
    """The largest size on the lower side of each comparison with the set's size."""
    size = cube("card", _SET)
    for part in parts:
        if isinstance(part, Apply) and size in part.arguments and comparison(part):
            is_first = part.arguments[0] is size
            limit = part.arguments[is_first]
            if limit.sort is INT and _SET not in limit.free:
                includes = (t.AT_MOST, t.GREATER) if is_first else (t.AT_LEAST, t.LESS)
                yield limit if part.symbol in includes else Apply(t.ADD, limit, t.Number(-1))
