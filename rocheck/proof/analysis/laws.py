"""Cheap true facts about the functions and powers that stand in some terms."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, permutations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.limits import OverBudget
from rocheck.kernel.polynomials import expand, product_of
from rocheck.kernel.sorts import INT
from rocheck.kernel.terms import ONE, ZERO, Apply, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.shapes import (
    SOLVER_DEGREE,
    argument,
    at_most,
    exp,
    head,
    less,
    ln,
    minus,
    plus,
    positive,
    scaled,
    specials,
    times,
    whole_exponent,
)
from rocheck.proof.analysis.steps import chain, flipped, instance, rewriting
from rocheck.proof.tactics.rewriting import right_side
from rocheck.proof.tactics.words import lemma

_ROOT_DEGREE = 4
_COMPARED = 4
"""Up to so many values of one function are compared two by two."""


def plain_laws(*terms: Term) -> list[Theorem]:
    """Signs, order and first tangents, for terms that are simplified. They have no hypotheses."""
    atoms = list(dict.fromkeys(atom for term in terms for atom in specials(term)))
    found = [theorem for atom in atoms for theorem in _about(atom)]
    exponents, logged = (
        [argument(atom) for atom in atoms if head(atom) == name] for name in ("exp", "ln")
    )
    for a, b in permutations(exponents[:_COMPARED], 2):
        found.append(lemma("exp.order", a, b))
    for a, b in combinations(logged[:_COMPARED], 2):
        found.append(lemma("ln.order", a, b))
    return [*found, *power_laws(atoms)]


def _about(atom: Term) -> Iterator[Theorem]:
    inner = argument(atom)
    match head(atom):
        case "exp":
            yield lemma("exp.positive", inner)
            yield lemma("exp.tangent", inner)
            yield lemma("exp.order", inner, ZERO)
            yield lemma("exp.zero")
            yield from root_law(atom)
        case "ln":
            yield lemma("ln.tangent", inner)
            yield lemma("ln.order", ONE, inner)
            yield lemma("ln.one")
        case "log":
            yield from defining_laws(atom)
            yield from _about(ln(inner))
        case _:
            yield from defining_laws(atom)


def defining_laws(atom: Term) -> Iterator[Theorem]:
    inner = argument(atom)
    match head(atom):
        case "exp":
            yield lemma("exp.positive", inner)
        case "log":
            yield lemma("log.definition", inner)
            two = ln(Number(2))
            bounds = (
                less(Number(Fraction("0.693147")), two),
                at_most(two, Number(Fraction("0.693148"))),
            )
            yield from filter(None, (kernel.by_intervals(bound, []) for bound in bounds))
        case "sqrt":
            yield lemma("number.sqrt", inner)
        case "floor":
            yield lemma("number.floor", inner)
            if head(inner) == "^" and all(part.sort is INT for part in t.parts_of(inner)):
                yield lemma("power.whole", *t.parts_of(inner))
        case "^":
            exponent = t.parts_of(atom)[1]
            yield lemma("number.power-positive", inner, exponent)
            if not isinstance(inner, Number) or not inner.value:
                yield lemma("power.zero-base", inner, exponent)


def root_of(atom: Term) -> tuple[Term, Fraction] | None:
    """The y and the c of `exp(c*ln(y))`, which is how a normal form writes a root."""
    match argument(atom) if head(atom) == "exp" else None:
        case Apply(t.TIMES, (Number(share), logarithm)) if head(logarithm) == "ln":
            is_small = 0 < share < 1 and share.denominator <= _ROOT_DEGREE
            return (argument(logarithm), share) if is_small else None
    return None


def root_law(atom: Term) -> Iterator[Theorem]:
    """That the q-th power of `exp(p/q*ln(y))` is y^p."""
    if (root := root_of(atom)) is None:
        return
    base, share = root
    top, bottom = Number(share.numerator), Number(share.denominator)
    name = t.Name("y", atom.sort)
    general = kernel.identity(times(bottom, times(Number(share), name)), times(top, name))
    condition = kernel.assume(positive(base))
    inverse = kernel.modus_ponens(lemma("ln.inverse", base), condition)
    start = flipped(lemma("exp.multiple", argument(atom), bottom))
    middle = rewriting(right_side(start), [instance(general, {name: ln(base)})])
    last = lemma("exp.multiple", ln(base), top)
    assert right_side(middle) is exp(times(top, ln(base)))
    whole = chain(start, middle, last, rewriting(right_side(last), [inverse]))
    yield kernel.discharge(condition.statement, whole)


def power_laws(atoms: list[Term]) -> Iterator[Theorem]:
    """The laws that hold for whole powers of any base: how powers of one base multiply."""
    exponents: dict[Term, list[Term]] = {}
    for atom in atoms:
        if head(atom) == "^" and t.parts_of(atom)[1].sort is INT:
            exponents.setdefault(argument(atom), []).append(t.parts_of(atom)[1])
    for base, each in exponents.items():
        each = each[: 2 * _COMPARED]
        for total, first in permutations(each, 2):
            gap = _constant(minus(total, first))
            if gap is not None and 0 <= gap <= SOLVER_DEGREE:
                yield lemma("power.sum", base, first, Number(gap), total)
            for second in each[each.index(first) :]:
                if _constant(minus(total, plus(first, second))) == 0:
                    yield lemma("power.sum", base, first, second, total)


def floor_laws(atoms: list[Term]) -> Iterator[Theorem]:
    """That floors are integers, in the form that a solver for real numbers can use."""
    floors = [atom for atom in atoms if head(atom) == "floor"][:_COMPARED]
    return (lemma("number.next", m, n) for m, n in permutations([*floors, ZERO], 2))


def sign_laws(atom: Term) -> Iterator[Theorem]:
    """What is known of a whole power whose base may be negative."""
    base, exponent = t.parts_of(atom)
    if exponent.sort is not INT:
        return
    yield lemma("power.size", base, exponent)
    polynomial = _polynomial(exponent) or {}
    halves = [scaled(value // 2, product_of(part)) for part, value in polynomial.items()]
    if (half := plus(*halves)).sort is INT:
        yield lemma("power.sign", base, exponent, half)
    if whole_exponent(atom) is None:
        yield lemma("power.sum", base, ZERO, ZERO, exponent)
        yield lemma("power.sum", base, ZERO, ONE, exponent)
    if head(base) == "^" and t.parts_of(base)[1].sort is INT:
        yield lemma("power.iterated", *t.parts_of(base), exponent)
    if head(base) == "*" and len(t.parts_of(base)) == 2:
        yield lemma("power.product", *t.parts_of(base), exponent)


def _polynomial(term: Term) -> dict[tuple[Term, ...], Fraction] | None:
    try:
        return expand(term)
    except OverBudget:
        return None


def _constant(term: Term) -> Fraction | None:
    polynomial = _polynomial(term)
    return (
        None if polynomial is None or polynomial.keys() - {()} else polynomial.get((), Fraction())
    )
