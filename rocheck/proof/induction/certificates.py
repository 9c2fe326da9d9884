"""Guess how a sum of binomial terms follows from the one before, by Zeilberger's algorithm."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from rocheck.kernel import terms as t
from rocheck.kernel.polynomials import product_of, sum_of
from rocheck.kernel.reals.quotients import Field, Polynomial, Quotient, atoms_of
from rocheck.kernel.simplify import simplify
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ONE, Apply, Name, Number, Term
from rocheck.proof.lemmas.quotients import in_like_factors
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.rewriting import factors_of
from rocheck.proof.tactics.ring import power

_DEGREE = 2


def certificate(term: Term, earlier: Term, index: Name) -> tuple[Term, Term] | None:
    """A factor c, and G such that term - c*earlier is G at the next index less G at this one."""
    factors = factors_of(term)
    weight = product_of([factor for factor in factors if factor is index])
    core = product_of([factor for factor in factors if factor is not index])
    if not (change := _in_lowest_terms(Apply(t.DIVIDE, earlier, term), index)):
        return None
    top, bottom = change
    core = Apply(t.DIVIDE, core, bottom)
    if not (ratio := _in_lowest_terms(Apply(t.DIVIDE, _moved(core, index, 1), core), index)):
        return None
    rise, fall = ratio[0], _moved(ratio[1], index, -1)
    for degree in range(_DEGREE + 1):
        powers = [Apply(t.POWER, index, Number(n)) for n in range(degree + 1)]
        steps = [
            Apply(
                t.ADD,
                Apply(t.TIMES, rise, _moved(p, index, 1)),
                Apply(t.TIMES, Number(-1), fall, p),
            )
            for p in powers
        ]
        columns = [*steps, Apply(t.TIMES, weight, top), Apply(t.TIMES, weight, bottom)]
        if solution := _solved(columns, index):
            *coefficients, factor = solution
            polynomial = sum_of(
                [Apply(t.TIMES, *pair) for pair in zip(coefficients, powers, strict=True)]
            )
            return factor, Apply(t.TIMES, fall, polynomial, core)
    return None


def _moved(term: Term, index: Name, step: int) -> Term:
    return simplify(substitute(term, {index: plus(index, step)}))


def _in_lowest_terms(quotient: Term, index: Name) -> tuple[Term, Term] | None:
    """Two polynomials in the index, if all else that depends on it cancels."""
    written = in_like_factors(simplify(quotient))
    field = Field(atoms_of(written))
    top, bottom = (_as_term(part, field) for part in field.quotient(written))
    is_rational = all(atom is index or index not in atom.free for atom in atoms_of(top, bottom))
    return (top, bottom) if is_rational else None


def _solved(columns: Sequence[Term], index: Name) -> list[Term] | None:
    """The multiples of all columns but the last that add up to that one, whatever the index is."""
    field = Field(list(dict.fromkeys([index, *atoms_of(*columns)])))
    polynomials = [field.quotient(column)[0] for column in columns]
    places = range(max(int(polynomial.degrees()[0]) for polynomial in polynomials) + 1)
    rows = [[polynomial.subs({0: place}) for polynomial in polynomials] for place in places]
    pivots: dict[int, list[Polynomial]] = {}
    for column in range(len(columns) - 1):
        if pivot := next((row for row in rows if row[column]), None):
            rows = [_cleared(row, pivot, column) for row in rows if row is not pivot]
            pivots = {at: _cleared(row, pivot, column) for at, row in pivots.items()}
            pivots[column] = pivot
    if any(row[-1] for row in rows):
        return None
    values = {at: _as_quotient((row[-1], row[at]), field) for at, row in pivots.items()}
    return [values.get(column, t.ZERO) for column in range(len(columns) - 1)]


def _cleared(row: list[Polynomial], pivot: list[Polynomial], column: int) -> list[Polynomial]:
    return [a * pivot[column] - b * row[column] for a, b in zip(row, pivot, strict=True)]


def _as_quotient(quotient: Quotient, field: Field) -> Term:
    common = quotient[0].gcd(quotient[1])
    return Apply(t.DIVIDE, *(_as_term(part / common, field) for part in quotient))


def _as_term(polynomial: Polynomial, field: Field) -> Term:
    """In factors, so that the solver sees at once where it is not 0."""
    scale, factors = polynomial.factor()
    parts: list[Term] = [Number(Fraction(int(scale.p), int(scale.q)))]
    for factor, count in factors:
        summands = []
        for exponents, size in factor.terms():
            powers = [power(a, int(n)) for a, n in zip(field.atoms, exponents, strict=False) if n]
            summands.append(product_of([Number(Fraction(int(size.p), int(size.q))), *powers]))
        parts.append(power(sum_of(summands), int(count)))
    return product_of([part for part in parts if part is not ONE])
