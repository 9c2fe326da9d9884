"""What follows where the facts about all sets bound a function's degree."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.terms import Apply, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.sets import is_about_all_sets
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import Rewriter, left_side, shown
from rocheck.proof.tactics.ring import comparison
from rocheck.proof.tactics.sum_rules import summand_of, term_by_term
from rocheck.proof.tactics.words import lemma

_SET, _POINT = (Name(name, cube.sort("Subset")) for name in ("any set", "any point"))


def of_low_degree(goal: Term, known: Sequence[Theorem], rewriter: Rewriter) -> Iterator[Theorem]:
    """That the influences, the supports and the distances in a goal are zero or large."""
    parts = t.subterms(goal)
    if not any(map(summand_of, parts)) and cube("empty_set") not in parts:
        return
    general = [kernel.specialize(fact, (_SET,)) for fact in known if is_about_all_sets(fact)]
    stated = t.subterms(*(fact.statement for fact in general))
    depths = [part for part in parts if cube.calls(part, "dtd") and not bound_names(part)]
    degrees = [*dict.fromkeys(_degrees(stated))]
    if len(depths) == 2:
        general += [lemma("fourier.shallow", *t.parts_of(depth), _SET) for depth in depths]
        stated = t.subterms(*(fact.statement for fact in general))
        degrees.append(Apply(t.MAX, *depths))
    for degree, part in product(degrees, parts):
        if (arguments := cube.arguments(part, "restrict")) and not bound_names(part):
            rule = lemma("restriction.degree", *arguments, degree)
            low = shown(left_side(rule), *filter(is_about_all_sets, known), by=("linear",))
            yield from [rewriter.restated(kernel.modus_ponens(rule, low))] if low else []
    spectra = [p for p in stated if cube.calls(p, "coefficient", "hat") and _SET in t.parts_of(p)]
    for degree in degrees:
        for rule, more in _rules(spectra, degree, parts, rewriter):
            if bound := term_by_term(rule, _SET, *general, *more, lemma("cube.sizes", _SET)):
                yield rewriter.restated(bound)
                yield from map(rewriter.restated, _halved_powers(bound.statement))


def _halved_powers(bound: Term) -> Iterator[Theorem]:
    """A degree may be one less than the number whose power the goal has."""
    for part in t.subterms(bound):
        match part:
            case Apply(t.POWER, (base, Apply(t.ADD, (limit, t.Number(-1) as step)))):
                yield lemma("exponent.sum", base, limit, step)


def _rules(
    spectra: Sequence[Term], degree: Term, parts: Sequence[Term], rewriter: Rewriter
) -> Iterator[tuple[Theorem, Sequence[Theorem]]]:
    """Lemmas that suppose a degree, each with the spectrum of the function that it is used for."""
    inputs = [p for p in parts if p.sort == cube.sort("Input") and not bound_names(p)]
    sums = [summand for summand in map(summand_of, parts) if summand]
    for call in spectra:
        function = t.parts_of(call)[0]
        if cube.calls(call, "hat"):
            if any(indicated(summand.body) for summand in sums):
                yield lemma("hat.low-degree", function, degree), ()
            if any(len(summand.factors) == 4 for summand in sums):
                yield lemma("hat.bonami", function, degree), ()
            continue
        yield from ((lemma("influence.low-degree", function, degree, i), ()) for i in inputs)
        if any(summand.index.sort == cube.sort("Input") for summand in sums):
            yield lemma("influence.few-relevant", function, degree), ()
    if not any(isinstance(part, Apply) and part.symbol is t.POWER for part in parts):
        return
    signs: list[Term] = [
        cube("sign_at", t.parts_of(c)[0], _POINT) for c in spectra if not cube.calls(c, "hat")
    ]
    for other in (signs[1:] or [t.ONE, t.Number(-1)]) if signs else ():
        gap = Function((_POINT,), Apply(t.ADD, signs[0], Apply(t.NEGATE, other)), REAL)
        yield lemma("hat.low-degree", gap, degree), [rewriter.normal(cube("hat", gap, _SET))]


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
