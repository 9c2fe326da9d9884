"""Functions with the sign of a given polynomial, and the points from which they may rise.

A derivative gets rid of `ln` only where that stands alone, and of `exp` only once it is divided
out or put into `ln`. So the polynomial is divided by its coefficients, or split in two and logged.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.reals.derivatives import NoDerivative, derivative
from rocheck.kernel.reals.intervals import comparison
from rocheck.kernel.reals.quotients import Polynomial
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ONE, ZERO, Apply, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.laws import root_of
from rocheck.proof.analysis.normal import NoForm, Ring, identity, normal
from rocheck.proof.analysis.region import Region
from rocheck.proof.analysis.shapes import (
    argument,
    exp,
    head,
    ln,
    minus,
    over,
    positive,
    simplest_between,
    specials,
    variables,
)
from rocheck.proof.analysis.solving import GLANCE
from rocheck.proof.tactics.rewriting import right_side
from rocheck.proof.tactics.words import lemma

Hardness = tuple[int, int, int]
EASY = (0, 0, 0)


@dataclass(frozen=True)
class Form:
    """`h` has the sign of the polynomial: it is that over `sides[0]`, or ln of one side less ln
    of the other."""

    h: Term
    sides: tuple[Term, ...]
    x: Name
    slope: Term
    conditions: Term
    """Where h has that slope."""
    factors: tuple[Term, ...]
    """The factors of the slope's numerator."""
    hardness: Hardness


def hardness(ring: Ring, polynomial: Polynomial) -> Hardness:
    """In how many unrelated ways one name occurs, how many functions there are, and its size."""
    atoms = ring.atoms_in(polynomial)
    kinds = {kind for atom in atoms for kind in _kinds(atom)}
    functions = [kind for kind in kinds if not isinstance(kind, Name)]
    if not functions:
        return EASY
    names = frozenset[Name]().union(*(kind.free for kind in kinds))
    ways = max(sum(name in kind.free for kind in kinds) for name in names)
    return ways - 1, len(functions), len(polynomial) + int(polynomial.total_degree())


def _kinds(atom: Term) -> list[Term]:
    """A root counts as what it is the root of, since the solver can relate the two."""
    if not atom.free:
        return []
    if root := root_of(atom):
        return [*variables(root[0]), *(k for part in specials(root[0]) for k in _kinds(part))]
    return [atom, *(part for part in specials(atom)[1:] if part.free)]


def forms(p: Term, x: Name, region: Region) -> Iterator[Form]:
    for h, *sides in dict.fromkeys(_candidates(p, x, region)):
        with suppress(NoForm, NoDerivative):
            slope, conditions = derivative(h, x)
            if all(region.show(positive(side), GLANCE) for side in sides):
                form = right_side(normal(slope, region))
                ring = Ring(region, form)
                factors = [factor for factor, _ in ring.fraction(form)[0].factor()[1]]
                worst = max((hardness(ring, factor) for factor in factors), default=EASY)
                terms = tuple(map(ring.term, factors))
                yield Form(h, tuple(sides), x, slope, t.conjunction(*conditions), terms, worst)


def _candidates(p: Term, x: Name, region: Region) -> Iterator[tuple[Term, ...]]:
    yield p, ONE
    ring = Ring(region, p)
    polynomial, _ = ring.fraction(p)
    varying = [atom for atom in ring.atoms if x in atom.free]
    for atom in varying:
        parts = ring.coefficients(polynomial, atom)
        divisors = [parts[max(parts)]]
        if head(atom) == "exp":
            divisors += [divisors[0] * ring.fraction(atom)[0] ** max(parts), parts[min(parts)]]
        for divisor in divisors:
            signed = ring.term(divisor * region.samples.sign(ring.term(divisor)))
            if x in signed.free and len(divisor) < len(polynomial):
                yield over(p, signed), signed
    for larger, smaller in splits(p, x, region):
        yield minus(ln(larger), ln(smaller)), larger, smaller


def splits(p: Term, x: Name, region: Region) -> Iterator[tuple[Term, Term]]:
    """Ways to write p as a difference whose first part is positive, and of which one has exp."""
    ring = Ring(region, p)
    polynomial, _ = ring.fraction(p)
    powers = [atom for atom in ring.atoms if x in atom.free and head(atom) == "exp"]
    parts = []
    for atom in powers:
        by_degree = ring.coefficients(polynomial, atom)
        parts.append(by_degree[max(by_degree)] * ring.fraction(atom)[0] ** max(by_degree))
    if powers:
        parts.append(ring.ring.from_dict({e: c for e, c in polynomial.terms() if c > 0}))
    for part in parts:
        if part and part != polynomial:
            first = part if region.samples.sign(ring.term(part)) > 0 else polynomial - part
            if region.samples.sign(ring.term(first)) > 0:
                yield ring.term(first), ring.term(first - polynomial)


def from_sides(p: Term, sides: tuple[Term, ...], shown: Theorem, region: Region) -> Theorem | None:
    """The sign of the polynomial, from that of its form with these sides."""
    assert isinstance(shown.statement, Apply)
    goal = Apply(shown.statement.symbol, p, ZERO)
    if goal is shown.statement:
        return shown
    premises = [shown, *filter(None, (region.show(positive(side)) for side in sides))]
    if len(sides) == 2:
        premises += [lemma("ln.order", *sides[::-1]), identity(p, minus(*sides), region)]
    return region.solver.prove(goal, premises, hidden=[p, *sides])


def anchors(p: Term, form: Form, region: Region) -> list[Term]:
    """Values of the name at which the form may be least: where its slope is 0, the ends of the
    region, and where a function's value is plain."""
    x = form.x
    plain = [
        argument(atom) if head(atom) == "exp" else minus(argument(atom), ONE)
        for atom in specials(p)
        if x in atom.free
    ]
    found = [root for term in (*form.factors, *plain) for root in roots(term, x, region)]
    others = [name for name in variables(p) if name is not x]
    found += [*ends(x, region), ZERO, ONE, *(others or _touching(p, x, region))]
    tidy = []
    for anchor in dict.fromkeys(found):
        with suppress(NoForm):
            tidy.append(anchor if anchor.free else right_side(normal(anchor, region)))
    return sorted(dict.fromkeys(tidy), key=lambda anchor: len(specials(anchor)))


def _touching(p: Term, x: Name, region: Region) -> Iterator[Term]:
    """The simple numbers at which a function of one name comes down to 0."""
    order = np.argsort(region.samples.of(x))
    points, values = region.samples.of(x)[order], region.samples.of(p)[order]
    dips = np.flatnonzero((values[1:-1] < values[:-2]) & (values[1:-1] < values[2:]))
    near = (simplest_between(Fraction(points[at]), Fraction(points[at + 2])) for at in dips)
    for number in sorted({*near}, key=lambda number: (number.denominator, number))[:3]:
        if (
            number.denominator <= 100
            and region.samples.signs(substitute(p, {x: Number(number)}))[0] == 0
        ):
            yield Number(number)


def ends(x: Name, region: Region) -> list[Term]:
    compared = [found for fact in region.facts if x in fact.free and (found := comparison(fact))]
    gaps = [minus(left, right) for left, _, right in compared]
    return list(dict.fromkeys(root for gap in gaps for root in roots(gap, x, region)))


def roots(term: Term, x: Name, region: Region, earlier: tuple[Term, ...] = ()) -> list[Term]:
    """Values of x that may make a term 0, as far as they can be written down."""
    if term in earlier:
        return []  # as with x*exp(x), where ln and exp only undo each other
    others: list[Term] = []
    found: list[Term] = []
    with suppress(NoForm):
        ring = Ring(region, term)
        for factor, _ in ring.fraction(term)[0].factor()[1]:
            varying = [atom for atom in ring.atoms_in(factor) if x in atom.free]
            if len(varying) > 1 and len(factor) == 2:
                for larger, smaller in [*splits(ring.term(factor), x, region)][:1]:
                    others.append(right_side(normal(minus(ln(larger), ln(smaller)), region)))
            if len(varying) > 1 and all(_stands_alone(atom, factor, ring) for atom in varying):
                product = right_side(normal(exp(ring.term(factor)), region))
                if all(x not in atom.free for atom in specials(product)):
                    others.append(minus(product, ONE))
            if len(varying) == 1 and len(parts := ring.coefficients(factor, varying[0])) <= 2:
                value = ring.ratio(-parts.get(0, factor * 0), parts[degree := max(parts)])
                if degree > 1:
                    value = exp(over(ln(value), Number(degree)))
                found += [value] if varying[0] is x else []
                others += _inverted(varying[0], value)
            while others:
                found += roots(others.pop(0), x, region, (*earlier, term))
    return found


def _stands_alone(atom: Term, polynomial: Polynomial, ring: Ring) -> bool:
    """Whether it is a logarithm, and is only multiplied by a numeral."""
    parts = ring.coefficients(polynomial, atom)
    return head(atom) == "ln" and max(parts) == 1 and parts[1].is_constant()


def _inverted(atom: Term, value: Term) -> list[Term]:
    """A term that is 0 where a function has this value, if there is one."""
    if head(atom) == "exp" and value is not ZERO:
        return [minus(argument(atom), ZERO if value is ONE else ln(value))]
    if head(atom) == "ln":
        return [minus(argument(atom), ONE if value is ZERO else exp(value))]
    return []


def transport(goal: Term, shown: Theorem | None, *equations: Theorem) -> Theorem | None:
    return shown and kernel.replace_equals(goal, shown, equations)
