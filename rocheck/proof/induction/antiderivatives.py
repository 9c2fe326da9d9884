"""Guess an antiderivative, by substitution. This needs no trust."""

from __future__ import annotations

from fractions import Fraction

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.terms import Apply, Kind, Name, Term
from rocheck.proof.sums.domains import builtin
from rocheck.proof.sums.slopes import slope_of
from rocheck.proof.tactics.ring import Monomial, Poly, atom, constant, is_builtin, mentions, poly


def is_elementary(term: Term, name: Name) -> bool:
    """Whether the name stands only in arithmetic, powers and logarithms."""
    if name not in term.free or term is name:
        return True
    is_operation = isinstance(term, Apply) and term.symbol.kind is Kind.OPERATOR
    if not is_operation and not is_builtin(term, "exp", "ln", "log", "sqrt"):
        return False
    return all(is_elementary(part, name) for part in t.parts_of(term))


def antiderivative(curve: Term, name: Name) -> Term | None:
    total = Poly()
    for monomial, coefficient in poly(curve).by(mentions(name)).items():
        if (found := _of_product(monomial, name)) is None:
            return None
        total += coefficient * found
    return total.term()


def _of_product(monomial: Monomial, name: Name) -> Poly | None:
    """Of a power or an exponential of something, times the slope of that."""
    powers: dict[Term, Poly] = {}
    for factor, count in monomial:
        base, exponent = _as_power(factor, name)
        powers[base] = powers.get(base, Poly()) + exponent * constant(count)
    for base, exponent in (powers or {name: Poly()}).items():
        rest = constant(1)
        for other in (other for other in powers if other is not base):
            rest *= _raised(other, powers[other])
        higher = exponent + constant(1)
        if (scale := _multiple(rest, base, name)) is not None:
            if not higher:
                return scale * atom(Apply(builtin("ln"), base))
            return scale * _raised(base, higher) / higher
        if (scale := _multiple(rest * atom(base), base, name)) is not None and exponent:
            return scale * _raised(base, exponent) / exponent
        if is_builtin(base, "ln", "log") and exponent.value == 1:
            return _by_parts(rest, base, name)
    return None


def _by_parts(factor: Poly, logarithm: Term, name: Name) -> Poly | None:
    """Of a logarithm times a factor whose own antiderivative has none."""
    (inner,) = t.parts_of(logarithm)
    if (scale := _multiple(factor, inner, name)) is not None:
        unit = Apply(builtin("ln"), t.Number(2)) if is_builtin(logarithm, "log") else t.ONE
        return scale * poly(inner) * (atom(logarithm) - poly(unit) ** -1)
    area = None if _has_logarithm(factor.term(), name) else antiderivative(factor.term(), name)
    if area is None or _has_logarithm(area, name):
        return None
    slope = slope_of(logarithm, name)
    rest = slope and antiderivative(simplify(Apply(t.TIMES, area, slope)), name)
    return None if rest is None else poly(area) * atom(logarithm) - poly(rest)


def _has_logarithm(term: Term, name: Name) -> bool:
    return any(is_builtin(part, "ln", "log") and name in part.free for part in t.subterms(term))


def _as_power(factor: Term, name: Name) -> tuple[Term, Poly]:
    if is_builtin(factor, "sqrt"):
        return t.parts_of(factor)[0], constant(Fraction(1, 2))
    match factor:
        case Apply(t.POWER, (base, exponent)) if name not in exponent.free:
            return base, poly(exponent)
    return factor, constant(1)


def _raised(base: Term, exponent: Poly) -> Poly:
    value = exponent.value
    if value is not None and value.denominator == 1:
        return atom(base) ** int(value)
    if value is not None and abs(value) == Fraction(1, 2):
        return atom(Apply(builtin("sqrt"), base)) ** int(2 * value)
    return atom(Apply(t.POWER, base, exponent.term()))


def _multiple(factor: Poly, curve: Term, name: Name) -> Poly | None:
    """The constant by which the curve's slope is to be multiplied to give the factor."""
    slope = slope_of(curve, name)
    if slope is None or not (divisor := poly(simplify(slope))):
        return None
    ratio = factor / divisor
    return None if name in ratio.term().free else ratio
