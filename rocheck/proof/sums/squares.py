"""The Cauchy-Schwarz inequality, wherever three sums fit it, and the same about the means."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, islice, product

from rocheck.kernel import terms as t
from rocheck.kernel.terms import Apply, Term
from rocheck.proof.sums.domains import builtin
from rocheck.proof.sums.lifting import Lifting
from rocheck.proof.tactics.hunches import Hunch
from rocheck.proof.tactics.ring import Poly, atom, constant, is_builtin, is_indicator, poly, single

_PARTS = 40
_TRIPLES = 8
_DETERMINANTS = 3

Triple = tuple[Poly, Poly, Poly]
"""Summands, of which the middle one is at most the geometric mean of the others."""


def cauchy_schwarz(lifting: Lifting) -> list[Hunch]:
    parts = list(dict.fromkeys(filter(None, _summands(lifting))))[:_PARTS]
    roots = _by_squares(parts)
    exact = (
        (a, b, c)
        for a, c in combinations(parts, 2)
        for b in roots.get(_merged(a * c), ())
        if b not in (a, c)
    )
    divided = (
        (poly(divisor), b, c)
        for c in lifting.written
        for divisor in c.atoms
        if len(poly(divisor).terms) > 1
        for b in roots.get(_merged(c * atom(divisor)), ())
    )
    triples = [*divided, *exact, *_on_supports(lifting)]
    return [_stated(lifting, triple) for triple in triples[:_TRIPLES]]


def determinants(lifting: Lifting) -> list[Hunch]:
    """For three variables with all their products: the inequality once the first is projected out.

    With 1 as the first, this bounds a covariance by two variances.
    """
    return [_stated(lifting, triple) for triple in islice(_projected(lifting), _DETERMINANTS)]


def _stated(lifting: Lifting, triple: Triple) -> Hunch:
    return lifting.bench.lemma(lifting.domain, f"{lifting.domain.family}.cauchy", *triple)


def _summands(lifting: Lifting) -> Iterator[Poly]:
    plain = list(map(single, lifting.monomials))
    yield from (*plain, *lifting.written)
    for flag, part in product(map(atom, lifting.flags), plain):
        yield from [part - flag * part] if lifting.fits(flag * part) else []
    for square in (part * part for part in plain):
        if len(square.terms) > 1:
            yield from filter(lifting.fits, (square / part for part in plain))
    for part in plain:
        for factor in part.atoms:
            yield from filter(lifting.fits, (part / atom(factor) * c for c in _conjugates(factor)))


def _conjugates(factor: Term) -> Iterator[Poly]:
    """For min(a, b) the max, and for sqrt(a*b) the squares of sqrt(a) +- sqrt(b)."""
    if isinstance(factor, Apply) and factor.symbol in (t.MIN, t.MAX):
        yield sum(map(poly, factor.arguments), -atom(factor))
    elif is_builtin(factor, "sqrt") and len(sides := poly(t.parts_of(factor)[0]).atoms) == 2:
        yield from (sum(map(atom, sides), atom(factor) * constant(n)) for n in (2, -2))


def _by_squares(parts: list[Poly]) -> dict[Poly, list[Poly]]:
    found: dict[Poly, list[Poly]] = {}
    for part in parts:
        found.setdefault(_merged(part * part), []).append(part)
    return found


def _on_supports(lifting: Lifting) -> Iterator[Triple]:
    """With the weight of an event, outside which the variable is 0."""
    plain = list(map(single, lifting.monomials))
    for a, b, flag in product(plain, plain, lifting.flags):
        if flag in a.atoms and not any(map(is_indicator, b.atoms)):
            c = b * b / (a / atom(flag))
            outside = Apply(t.EQUAL, (b - b * atom(flag)).term(), t.ZERO)
            if c != b and c in plain and lifting.bench.may_hold(lifting.domain, outside):
                yield a, b, c


def _projected(lifting: Lifting) -> Iterator[Triple]:
    plain = list(map(single, lifting.monomials))
    plain.sort(key=lambda part: (lifting.value(part).value is None, len(part.atoms)))
    roots = _by_squares(plain)
    between = {(a, c): roots.get(_merged(a * c), [])[:1] for a, c in combinations(plain, 2)}
    for first, a, c in combinations(plain, 3):
        for left, right, b in product(between[first, a], between[first, c], between[a, c]):
            if _merged(left * right) == _merged(first * b):
                size, x, y = map(lifting.value, (first, left, right))
                yield (
                    size * (size * a - x * left - x * left) + x * x * first,
                    size * (size * b - y * left - x * right) + x * y * first,
                    size * (size * c - y * right - y * right) + y * y * first,
                )


def _merged(whole: Poly) -> Poly:
    """In a form that serves only to see whether two products are the same."""
    choices = [a for a in whole.atoms if isinstance(a, Apply) and a.symbol in (t.MIN, t.MAX)]
    if choices:
        whole = whole.replaced({choice: by_distance(choice) for choice in choices})
    total = Poly()
    for monomial, rest in whole.by(lambda factor: is_builtin(factor, "exp")).items():
        exponent = Poly()
        for factor, n in monomial:
            exponent += poly(t.parts_of(factor)[0]) * constant(n)
        total += rest * atom(Apply(builtin("exp"), exponent.term())) if exponent else rest
    return total


def by_distance(choice: Apply) -> Poly:
    """A min or a max of two numbers, by their mean and their distance."""
    if len(choice.arguments) != 2:
        return atom(choice)
    a, b = map(poly, choice.arguments)
    distance = atom(Apply(t.ABS, (a - b).term()))
    return (a + b + (distance if choice.symbol is t.MAX else -distance)) * constant(Fraction(1, 2))
