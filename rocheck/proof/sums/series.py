"""Closed forms for sums of powers of the index times a geometric sequence, and of fractions."""

from __future__ import annotations

from collections.abc import Iterator
from math import prod

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import domain_of
from rocheck.proof.tactics.hunches import Hunch
from rocheck.proof.tactics.ring import (
    Monomial,
    Poly,
    atom,
    constant,
    is_builtin,
    mentions,
    poly,
    single,
)

_DEGREE = 4


def telescoped(bench: Bench) -> Iterator[Hunch]:
    """The steps of t^k*r^t are r^t times a polynomial, and they add up to its whole rise."""
    for total in (total for total in bench.totals() if is_sum(total) and domain_of(total).ends):
        domain, summand = domain_of(total), bench.summand(total)
        index = bench.index(domain)
        if len(summand.terms) != 1:
            continue
        if curve := _partial_fractions(summand.terms[0][0], index):
            yield bench.lemma(domain, "range.telescope", summand, curve)
            continue
        factors = dict(summand.terms[0][0])
        degree, ratio = factors.pop(index, 0), constant(1)
        steps = [growth_of(factor, index) for factor in factors]
        if not 0 <= degree <= _DEGREE or not (degree or factors) or None in steps:
            continue
        for step, exponent in zip(filter(None, steps), factors.values(), strict=False):
            ratio *= step**exponent
        geometric, place = single(tuple(factors.items())), atom(index)
        for power in range(degree + 1) if factors else range(1, degree + 2):
            rise = (ratio * (place + constant(1)) ** power - place**power) * geometric
            yield bench.lemma(domain, "range.telescope", rise, place**power * geometric)


def _partial_fractions(monomial: Monomial, index: Name) -> Poly | None:
    """What 1/(t*(t + 2)) and its like are the steps of: their poles are whole numbers apart."""
    poles = [poly(factor).solved_for(index) for factor, exponent in monomial if exponent == -1]
    if len(poles) != len(monomial) or len(poles) < 2 or poles[0] is None:
        return None
    distances = [None if pole is None else (poles[0] - pole).value for pole in poles]
    steps = [int(gap) for gap in distances if gap is not None and gap.denominator == 1]
    if len(set(steps)) < len(poles) or max(steps) - min(steps) > _DEGREE:
        return None
    slopes = [poly(factor).by(mentions(index))[((index, 1),)] for factor, _ in monomial]
    curve = Poly()
    for step in steps:
        others = (constant(other - step) for other in steps if other != step)
        residue = prod([*slopes, *others], start=constant(1)) ** -1
        for back in range(min(steps), step):
            curve += residue / (atom(index) - poles[0] + constant(back))
    return curve


def growth_of(factor: Term, index: Name) -> Poly | None:
    """By what a power grows when the index goes up by 1."""
    if not isinstance(factor, Apply) or not (factor.symbol is t.POWER or is_builtin(factor, "exp")):
        return None
    *base, exponent = factor.arguments
    parts = poly(exponent).by(mentions(index))
    if any(index in part.free for part in base) or set(parts) - {(), ((index, 1),)}:
        return None
    return poly(Apply(factor.symbol, *base, parts[((index, 1),)].term()))
