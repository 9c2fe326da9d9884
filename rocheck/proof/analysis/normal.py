"""Normal forms, each with its proof.

A normal form is a quotient of polynomials in leaves, in `ln` of irreducible factors, and in `exp`
of single monomials. Roots and real powers are written with `exp`, and `log` with `ln`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import floor, gcd, lcm

from flint import fmpq, fmpz

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.limits import MONOMIAL_DEGREE, OverBudget
from rocheck.kernel.reals.quotients import Field, Polynomial, atoms_of, operands
from rocheck.kernel.simplify import simplify
from rocheck.kernel.terms import ONE, Apply, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.analysis.laws import root_law, root_of
from rocheck.proof.analysis.region import Region
from rocheck.proof.analysis.shapes import (
    argument,
    equal,
    exp,
    head,
    ln,
    over,
    plus,
    positive,
    scaled,
    times,
    whole_exponent,
    within,
)
from rocheck.proof.analysis.steps import chain, flipped, restated, rewriting, same
from rocheck.proof.tactics.rewriting import left_side, right_side
from rocheck.proof.tactics.ring import power
from rocheck.proof.tactics.words import lemma

_EXPANDED = 12
"""A higher power of a positive base is written with exp."""
_COMMON = 24
"""exp(a*y) and exp(b*y) become powers of one atom if no higher power is needed."""
_PRIME_BITS = 15


class NoForm(Exception):
    """A divisor is not known to differ from 0, or a polynomial is too large."""


class Ring(Field):
    """The quotients in the atoms of some terms, and the way back from polynomials to terms."""

    def __init__(self, region: Region, *terms: Term) -> None:
        ranks, atoms = region.memory.ranks, atoms_of(*terms)
        super().__init__(sorted(atoms, key=lambda atom: ranks.setdefault(atom, len(ranks))))

    def fraction(self, term: Term) -> tuple[Polynomial, Polynomial]:
        try:
            return self.quotient(term)
        except (OverBudget, ZeroDivisionError):
            raise NoForm from None

    def term(self, polynomial: Polynomial) -> Term:
        if max(polynomial.degrees()) > MONOMIAL_DEGREE or len(polynomial) > 400:
            raise NoForm
        summands = []
        for exponents, coefficient in polynomial.terms():
            factors = [power(a, int(n)) for a, n in zip(self.atoms, exponents, strict=False) if n]
            summands.append(scaled(rational(coefficient), times(*factors)))
        return plus(*summands)

    def ratio(self, top: Polynomial, bottom: Polynomial) -> Term:
        """The divisor is factored, so that its sign can be found piece by piece."""
        common = top.gcd(bottom)
        scale, factors = (bottom / common).factor()
        divisor = times(*(power(self.term(factor), int(n)) for factor, n in factors))
        return over(self.term(top / common / scale), divisor)

    def atoms_in(self, polynomial: Polynomial) -> list[Term]:
        return [a for a, n in zip(self.atoms, polynomial.degrees(), strict=False) if n > 0]

    def coefficients(self, polynomial: Polynomial, atom: Term) -> dict[int, Polynomial]:
        """The polynomial by the powers of one atom."""
        at = self.atoms.index(atom)
        parts: dict[int, dict[tuple[int, ...], fmpq]] = {}
        for exponents, value in polynomial.terms():
            rest = (*exponents[:at], 0, *exponents[at + 1 :])
            parts.setdefault(int(exponents[at]), {})[rest] = value
        return {degree: self.ring.from_dict(part) for degree, part in parts.items()}

    def monomials(self, polynomial: Polynomial) -> list[tuple[Fraction, Polynomial]]:
        return [(rational(c), self.ring.from_dict({e: 1})) for e, c in polynomial.terms()]


def rational(number: fmpq | fmpz) -> Fraction:
    return Fraction(int(number.numerator), int(number.denominator))


def identity(left: Term, right: Term, region: Region) -> Theorem:
    """That two ways to write one quotient are equal here."""
    if left is right:
        return same(left)
    region.solver.spend(500 + 15 * min(left.size + right.size, 2000))
    try:
        theorem = kernel.identity(left, right)
    except (OverBudget, ZeroDivisionError):
        raise NoForm from None
    while head(theorem.statement) == "implies":
        theorem = kernel.modus_ponens(theorem, _needed(region.show(argument(theorem.statement))))
    return theorem


def normal(term: Term, region: Region) -> Theorem:
    """That the term equals its normal form. Raises NoForm."""
    if term not in region.forms:
        atoms = [part for part in within(term, stop=_is_atom) if _is_atom(part)]
        first = _rewriting(term, [expansion(atom, region) for atom in atoms], region)
        shared = common_powers(atoms_of(right_side(first)), region)
        second = _rewriting(right_side(first), shared, region)
        ring = Ring(region, right_side(second))
        form = ring.ratio(*ring.fraction(right_side(second)))
        found = chain(first, second, identity(right_side(second), form, region))
        if roots := [*_powers_of_roots(form, region)]:
            reduced = _rewriting(form, roots, region)
            found = chain(found, reduced, normal(right_side(reduced), region))
        region.forms[term] = found
    return region.forms[term]


def _powers_of_roots(form: Term, region: Region) -> Iterator[Theorem]:
    """Equations that take the square of a square root, say, back to what is under the root."""
    for part in within(form, stop=_is_atom):
        exponent = whole_exponent(part)
        if exponent and (root := root_of(argument(part))) and exponent >= root[1].denominator:
            (conditional,) = root_law(argument(part))
            whole = kernel.modus_ponens(conditional, _needed(region.show(positive(root[0]))))
            count, rest = divmod(exponent, root[1].denominator)
            apart = times(*[left_side(whole)] * count, *[argument(part)] * rest)
            yield chain(identity(part, apart, region), rewriting(apart, [whole]))


def _is_atom(term: Term) -> bool:
    return operands(term) is None or abs(whole_exponent(term) or 0) > _EXPANDED


def _rewriting(term: Term, equations: Sequence[Theorem], region: Region) -> Theorem:
    """Rewrite the atoms of a term, and keep what is known of its divisors."""
    equations = [one for one in equations if left_side(one) is not right_side(one)]
    for part in within(term, stop=_is_atom) if equations else ():
        if head(part) == "/":
            _carry_bounds(rewriting(t.parts_of(part)[1], equations, _is_atom), region)
    return rewriting(term, equations, _is_atom)


def _carry_bounds(equation: Theorem, region: Region) -> None:
    old, new = left_side(equation), right_side(equation)
    for relation in (t.GREATER, t.LESS, t.UNEQUAL) if old is not new else ():
        if known := region.quickly(Apply(relation, old, t.ZERO)):
            if not region.quickly(statement := Apply(relation, new, t.ZERO)):
                note = kernel.replace_equals(statement, known, [equation])
                region.memory.notes.append(region.learn(note))
            return


def expansion(atom: Term, region: Region) -> Theorem:
    """That an atom equals arithmetic in atoms that cannot be taken apart."""
    key = Apply(t.ADD, atom)
    if key not in region.forms:
        region.forms[key] = _expansion(atom, region) or same(atom)
    return region.forms[key]


def _expansion(atom: Term, region: Region) -> Theorem | None:
    match head(atom):
        case "exp":
            return _of_exp(atom, region)
        case "ln":
            return _of_ln(atom, region) if region.show(positive(argument(atom))) else None
        case "log":
            defined = region.use("log.definition", argument(atom))
        case "sqrt":
            defined = region.use("sqrt.exp", argument(atom))
        case "^":
            defined = region.use("power.real", *t.parts_of(atom))
        case _:
            return None
    return defined and chain(defined, normal(right_side(defined), region))


def _of_exp(atom: Term, region: Region) -> Theorem:
    inner = normal(argument(atom), region)
    ring = Ring(region, right_side(inner))
    top, bottom = ring.fraction(right_side(inner))
    whole, rest = divmod(top, bottom)
    pieces: list[tuple[int, Term]] = []
    for value, monomial in ring.monomials(whole):
        pieces += _multiples(value, ring.term(monomial))
    for value, monomial in ring.monomials(rest):
        pieces += _multiples(value, ring.ratio(monomial, bottom))
    if pieces == [(1, argument(atom))] and head(argument(atom)) != "ln":
        return same(atom)
    product = _exp_of_sum(pieces, region)
    total = chain(inner, identity(right_side(inner), argument(left_side(product)), region))
    return chain(rewriting(atom, [total]), product)


def _multiples(value: Fraction, unit: Term) -> list[tuple[int, Term]]:
    """value*unit as whole multiples of the exponents of atoms."""
    if head(unit) == "ln" and abs(value) <= _EXPANDED:
        whole = floor(value)
        pieces = [(whole, unit)] if whole else []
        return pieces if value == whole else [*pieces, (1, scaled(value - whole, unit))]
    return [(1 if value > 0 else -1, scaled(abs(value), unit))]


def _exp_of_sum(pieces: Sequence[tuple[int, Term]], region: Region) -> Theorem:
    """exp(k*a + ...) == exp(a)^k * ..., with y in the place of exp(ln(y))."""
    if not pieces:
        return lemma("exp.zero")
    (multiple, exponent), *others = pieces
    first = (
        same(exp(exponent)) if multiple == 1 else lemma("exp.multiple", exponent, Number(multiple))
    )
    if head(exponent) == "ln":
        inverse = _needed(region.use("ln.inverse", argument(exponent)))
        first = chain(first, rewriting(right_side(first), [inverse]))
    if abs(multiple) > MONOMIAL_DEGREE:  # of a prime, which an identity would not multiply out
        value = simplify(right_side(first))
        first = chain(first, restated(equal(right_side(first), value), same(value), frozenset()))
    if not others:
        return first
    rest = _exp_of_sum(others, region)
    total = lemma("exp.sum", argument(left_side(first)), argument(left_side(rest)))
    return chain(total, rewriting(right_side(total), [first, rest]))


def _of_ln(atom: Term, region: Region) -> Theorem:
    inner = normal(argument(atom), region)
    _carry_bounds(inner, region)
    ring = Ring(region, right_side(inner))
    top, bottom = ring.fraction(right_side(inner))
    (scale, above), (divisor, below) = top.factor(), bottom.factor()
    number = rational(scale / divisor)
    pieces: list[tuple[int, Term]] = []
    unsigned = [ring.ring.constant(1), ring.ring.constant(1)]
    for factor, count in [*above, *((factor, -count) for factor, count in below)]:
        if sign := region.sign(ring.term(factor)):
            part = ring.term(factor * sign)
            _carry_sign(ring.term(factor), part, region)
            pieces.append((int(count), argument(part) if head(part) == "exp" else ln(part)))
            number *= Fraction(sign) ** int(count)
        else:
            unsigned[count < 0] *= factor ** abs(count)
    if not (unsigned[0].is_one() and unsigned[1].is_one()):
        pieces.append((1, ln(ring.ratio(unsigned[0] * (1 if number > 0 else -1), unsigned[1]))))
    elif number <= 0:
        raise NoForm
    for whole, direction in ((abs(number.numerator), 1), (number.denominator, -1)):
        primes = fmpz(whole).factor_smooth(bits=_PRIME_BITS)
        pieces += [(direction * int(count), ln(Number(int(prime)))) for prime, count in primes]
    if pieces == [(1, atom)]:
        return same(atom)
    product = _exp_of_sum(pieces, region)
    total = chain(inner, identity(right_side(inner), right_side(product), region), flipped(product))
    return chain(rewriting(atom, [total]), lemma("ln.exp", argument(left_side(product))))


def _carry_sign(factor: Term, signed: Term, region: Region) -> None:
    """Note that a negative factor's opposite is positive."""
    opposite = Apply(t.NEGATE, factor)
    if signed is not factor and (known := region.quickly(positive(opposite))):
        equation = identity(opposite, signed, region)
        region.learn(kernel.replace_equals(positive(signed), known, [equation]))


def common_powers(atoms: Sequence[Term], region: Region) -> list[Theorem]:
    """Equations that make exp(y) and exp(y/2), say, powers of one atom."""
    groups: dict[Term, dict[Term, Fraction]] = {}
    for atom in (atom for atom in atoms if head(atom) == "exp"):
        match argument(atom):
            case Number(value):
                groups.setdefault(ONE, {})[atom] = value
            case Apply(t.TIMES, (Number(value), unit)):
                groups.setdefault(unit, {})[atom] = value
            case unit:
                groups.setdefault(unit, {})[atom] = Fraction(1)
    equations = []
    for unit, group in groups.items():
        values = group.values()
        step = Fraction(gcd(*(v.numerator for v in values)), lcm(*(v.denominator for v in values)))
        for atom, value in group.items() if 0 < max(values) <= _COMMON * step else ():
            if value != step:
                multiple = lemma("exp.multiple", scaled(step, unit), Number(value / step))
                inner = identity(argument(atom), argument(left_side(multiple)), region)
                equations.append(chain(rewriting(atom, [inner]), multiple))
    return equations


def _needed(theorem: Theorem | None) -> Theorem:
    if theorem is None:
        raise NoForm
    return theorem
