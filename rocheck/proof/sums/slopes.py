"""Derivatives, from which the tactics guess tangents. They need no trust."""

from __future__ import annotations

from fractions import Fraction

from rocheck.kernel import terms as t
from rocheck.kernel.reals.derivatives import NoDerivative, derivative
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Name, Number, Term
from rocheck.proof.sums.domains import builtin
from rocheck.proof.tactics.ring import (
    is_builtin,
)
from rocheck.proof.tactics.steps import put_for


def slope_of(curve: Term, name: Name) -> Term | None:
    """By the chain rule, with each root, logarithm or real power as a name of its own."""
    for part in t.subterms(curve):
        if name in part.free and (outer := _outer_slope(part, name)) is not None:
            inner, factor = outer
            held = Name(f"held {part.depth}", REAL)
            rest = put_for(curve, part, held)
            slopes = slope_of(rest, name), slope_of(rest, held), slope_of(inner, name)
            if None in slopes:
                return None
            direct, by_part, inside = (slope for slope in slopes if slope is not None)
            return substitute(
                Apply(t.ADD, direct, Apply(t.TIMES, by_part, factor, inside)), {held: part}
            )
    try:
        return derivative(curve, name)[0]
    except NoDerivative:
        return None


def _outer_slope(part: Term, name: Name) -> tuple[Term, Term] | None:
    """The argument of a function that the kernel does not differentiate, and the slope there."""
    match part:
        case Apply(_, (inner,)) if is_builtin(part, "sqrt"):
            return inner, Apply(t.DIVIDE, Number(Fraction(1, 2)), part)
        case Apply(_, (inner,)) if is_builtin(part, "log"):
            return inner, Apply(
                t.DIVIDE, t.ONE, Apply(t.TIMES, inner, Apply(builtin("ln"), Number(2)))
            )
        case Apply(t.POWER, (base, exponent)) if name not in base.free:
            return exponent, Apply(t.TIMES, part, Apply(builtin("ln"), base))
        case Apply(t.POWER, (base, exponent)) if name not in exponent.free and not (
            isinstance(exponent, Number) and exponent.sort is INT
        ):
            return base, Apply(
                t.TIMES, exponent, Apply(t.POWER, base, Apply(t.ADD, exponent, Number(-1)))
            )
    return None
