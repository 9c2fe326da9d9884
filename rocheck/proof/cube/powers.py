"""How the powers of 2 in a goal bear on each other. They count points, sets and leaves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import permutations

from rocheck.kernel import terms as t
from rocheck.kernel.polynomials import product_of
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.terms import Apply, Function, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.factors import factor_of
from rocheck.proof.cube.sets import new_index
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.rewriting import equation, shown
from rocheck.proof.tactics.ring import Poly, constant, poly
from rocheck.proof.tactics.sum_rules import term_by_term
from rocheck.proof.tactics.words import lemma

_TWO = Number(2)
_LOGARITHMS = {Fraction(2) ** n: n for n in (-2, -1, 1, 2)}
_MOST_FACTORS, _MOST_EXPONENTS = 5, 4


def about_powers(closed: Sequence[Term]) -> Iterator[Theorem]:
    """Each as a product of the powers of single whole numbers, and how those are ordered."""
    totals: dict[Term, Poly] = {}
    for part in closed:
        match part:
            case Apply(t.POWER, (Number(base), exponent)) if base in _LOGARITHMS:
                total = constant(_LOGARITHMS[base]) * poly(exponent)
                totals |= {part: total} if _steps(total) else {}
            case Apply(t.EQUAL, (count, value)) if count is cube("inputs") and _steps(poly(value)):
                totals[points := Apply(t.POWER, _TWO, value)] = poly(value)
                same = Apply(t.EQUAL, Apply(t.POWER, _TWO, count), points)
                yield from filter(None, [shown(Apply(t.IMPLIES, part, same))])
    exponents = [*dict.fromkeys(number for total in totals.values() for number in total.atoms)]
    if exponents == [cube("inputs")] or len(exponents) > _MOST_EXPONENTS:
        return
    for power, total in totals.items():
        if all(power is not Apply(t.POWER, _TWO, exponent) for exponent in exponents):
            yield from _as_product(power, _steps(total))
    yield from (lemma("two.power", exponent) for exponent in exponents)
    yield from (lemma("two.order", *pair) for pair in permutations(exponents, 2))


def doubled_bases(closed: Sequence[Term]) -> Iterator[Theorem]:
    """A mean over the points halves each factor of their sum, and a goal may show either form."""
    powers = [p.arguments for p in closed if isinstance(p, Apply) and p.symbol is t.POWER]
    for (large, size), (small, same) in permutations(powers, 2):
        if size is same and size.sort is INT and poly(large) == constant(2) * poly(small):
            yield lemma("two.doubled", large, small, size)
    index = new_index("Input", *closed)
    factors = [factor_of(part, index) for part in closed if cube.calls(part, "product_over")]
    for large, small in permutations(filter(None, factors), 2):
        functions = (Function((index,), factor, REAL) for factor in (large, small))
        yield from filter(None, [term_by_term(lemma("cube.halved", *functions), index)])


def _steps(total: Poly) -> list[tuple[Term, int]]:
    """An exponent as a few whole numbers that are added or taken away."""
    steps: list[tuple[Term, int]] = []
    for monomial, size in total.terms:
        if size.denominator != 1 or abs(size) > _MOST_FACTORS:
            return []
        match monomial:
            case ():
                steps.append((Number(abs(size)), 1 if size > 0 else -1))
            case ((part, 1),) if part.sort is INT:
                steps += [(part, 1 if size > 0 else -1)] * abs(int(size))
            case _:
                return []
    return steps if len(steps) <= _MOST_FACTORS else []


def _as_product(power: Term, steps: Sequence[tuple[Term, int]]) -> Iterator[Theorem]:
    base, exponent = t.parts_of(power)
    known, so_far = [], Poly()
    for part, sign in steps:
        after = so_far + constant(sign) * poly(part)
        low, high = (side.term() for side in ((so_far, after) if sign > 0 else (after, so_far)))
        product = Apply(t.TIMES, Apply(t.POWER, _TWO, low), Apply(t.POWER, _TWO, part))
        law = lemma("exponent.sum", _TWO, low, part)
        known.append(equation(Apply(t.POWER, _TWO, high), product, law))
        so_far = after
    bases = [] if base is _TWO else [lemma("two.bases", exponent)]
    known.append(equation(power, Apply(t.POWER, _TWO, so_far.term()), *bases))
    above, below = ([Apply(t.POWER, _TWO, p) for p, s in steps if s == sign] for sign in (1, -1))
    same = equation(
        product_of((power, *below)), product_of(above), *filter(None, known), by=("arithmetic",)
    )
    yield from filter(None, [same])
