"""Bound a sum of a curved function by its tangent at the mean, or by its chord.

The tangent gives Jensen's inequality, and the chord the first step of Hoeffding's lemma.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.proof.sums.lifting import Lifting
from rocheck.proof.sums.slopes import slope_of
from rocheck.proof.tactics.hunches import Hunch
from rocheck.proof.tactics.ring import (
    Poly,
    atom,
    constant,
    is_builtin,
    is_indicator,
    poly,
    single,
)
from rocheck.proof.tactics.steps import put_for

_CURVES = 3


def tangents_and_chords(lifting: Lifting) -> Iterator[list[Hunch]]:
    """For each such line, that the function lies above it, or else that it lies below."""
    bench, domain = lifting.bench, lifting.domain
    for weight, curve, variables in list(_curves(lifting))[:_CURVES]:
        here = _at(lifting, curve, {name: atom(term) for name, term in variables.items()})
        lines = [_tangent(lifting, weight, curve, variables), _chord(lifting, curve, variables)]
        for line in (line for line in lines if line is not None):
            yield [bench.unsigned(domain, weight * gap) for gap in (here - line, line - here)]


def log_sums(lifting: Lifting) -> list[Hunch]:
    """For a summand w*ln(z), the tangents of ln at those means of z or 1/z that the claim has.

    They may be means on an event, or off it. For z = w/v this is the log sum inequality.
    """
    places = [constant(1), *(p for f in lifting.flags for p in (atom(f), constant(1) - atom(f)))]
    hunches = []
    for part in map(single, lifting.monomials):
        for own in (a for a in part.atoms if is_builtin(a, "ln")):
            w, z = part / atom(own), poly(*t.parts_of(own))
            for where, sign in product(places, (1, -1)):
                if not lifting.fits(where * w * z**sign):
                    continue
                top, bottom = [lifting.value(where * each) for each in (w * z**sign, w)][::sign]
                if (there := _logarithm(lifting, top / bottom)) is not None:
                    mean = poly(*t.parts_of(there))
                    ratio = z / mean if sign > 0 else mean / z
                    slack = ratio - constant(1) - (atom(own) - atom(there)) * constant(sign)
                    hunches.append(lifting.bench.unsigned(lifting.domain, where * w * slack))
                    hunches.append(lifting.bench.guessed(Apply(t.LESS, t.ZERO, mean.term())))
    return hunches


def _logarithm(lifting: Lifting, inner: Poly) -> Term | None:
    """As the claim writes it, since to the solver each spelling is another number."""
    bench = lifting.bench
    parts = (part for part in t.subterms(bench.plain(bench.goal)) if is_builtin(part, "ln"))
    same = (p for p in parts if bench.read(*t.parts_of(p)).replaced(bench.values()) == inner)
    return next(same, None)


def _curves(lifting: Lifting) -> Iterator[tuple[Poly, Term, dict[Name, Term]]]:
    """Each summand that is a weight times a function of factors whose means are at hand."""
    for monomial in lifting.monomials:
        for weight in reversed([single(m) for m in lifting.monomials if m != monomial]):
            rest = single(monomial) / weight
            if not lifting.value(weight):
                continue
            if any(map(is_indicator, rest.atoms)) or any(
                n < 0 and atom(f) == weight for f, n in rest.terms[0][0]
            ):
                continue
            curve, variables = rest.term(), dict[Name, Term]()
            for variable in sorted(lifting.variables(weight), key=lambda term: term.size):
                name = Name(f"variable {len(variables)}", REAL)
                if variable is lifting.index:
                    continue
                if (abstract := put_for(curve, variable, name)) is not curve:
                    curve, variables[name] = abstract, variable
            if variables and lifting.index not in curve.free and not isinstance(curve, Name):
                yield weight, curve, variables
                break


def _at(lifting: Lifting, curve: Term, values: dict[Name, Poly]) -> Poly:
    terms = {name: value.term() for name, value in values.items()}
    return poly(lifting.bench.plain(substitute(curve, terms)))


def _tangent(
    lifting: Lifting, weight: Poly, curve: Term, variables: dict[Name, Term]
) -> Poly | None:
    means = {name: lifting.mean(weight, term) for name, term in variables.items()}
    line = _at(lifting, curve, means)
    for name, term in variables.items():
        if (slope := slope_of(curve, name)) is None:
            return None
        line += _at(lifting, slope, means) * (atom(term) - means[name])
    return line


def _chord(lifting: Lifting, curve: Term, variables: dict[Name, Term]) -> Poly | None:
    if len(variables) != 1:
        return None
    ((name, variable),) = variables.items()
    ends = lifting.bench.range_of(lifting.domain, variable)
    if len(ends) < 2:
        return None
    low, high = ends[False], ends[True]
    at_low, at_high = (_at(lifting, curve, {name: end}) for end in (low, high))
    return ((high - atom(variable)) * at_low + (atom(variable) - low) * at_high) / (high - low)
