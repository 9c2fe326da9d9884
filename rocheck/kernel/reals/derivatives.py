"""Derivatives of terms made of arithmetic, exp and ln, and the mean value theorem. Trusted."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ONE, ZERO, Apply, Kind, Name, Number, Quantified, Symbol, Term


class NoDerivative(ValueError):
    """The name stands in a term whose derivative is not known here."""


def derivative(term: Term, name: Name) -> tuple[Term, list[Term]]:
    """The derivative by a name, and conditions under which the term has that derivative."""
    conditions: dict[Term, None] = {}
    done: dict[Term, Term] = {name: ONE}

    def slope(part: Term) -> Term:
        if part not in done:
            done[part] = by_rule(part) if name in part.free else ZERO
        return done[part]

    def by_rule(part: Term) -> Term:
        match part:
            case Apply(t.ADD | t.NEGATE as operator, parts):
                return Apply(operator, *map(slope, parts))
            case Apply(t.TIMES, parts):
                varying = [at for at, factor in enumerate(parts) if name in factor.free]
                each = [_times(*parts[:at], slope(parts[at]), *parts[at + 1 :]) for at in varying]
                return Apply(t.ADD, ZERO, *each)
            case Apply(t.DIVIDE, (top, bottom)):
                conditions[Apply(t.UNEQUAL, bottom, ZERO)] = None
                return Apply(t.DIVIDE, _minus(slope(top), _times(part, slope(bottom))), bottom)
            case Apply(t.POWER, (_, t.ZERO)):
                return ZERO
            case Apply(t.POWER, (base, Number(n))) if n.denominator == 1:
                if n < 0:
                    conditions[Apply(t.UNEQUAL, base, ZERO)] = None
                return _times(Number(n), Apply(t.POWER, base, Number(n - 1)), slope(base))
            case Apply(Symbol(name="exp", kind=Kind.BUILTIN), (inner,)):
                return _times(part, slope(inner))
            case Apply(Symbol(name="ln", kind=Kind.BUILTIN), (inner,)):
                conditions[Apply(t.GREATER, inner, ZERO)] = None
                return Apply(t.DIVIDE, slope(inner), inner)
        raise NoDerivative

    return slope(term), list(conditions)


def mean_value(term: Term, name: Name, low: Term, high: Term) -> Term:
    """If the term has a derivative from `low` to `high`, then somewhere between them that
    derivative is the slope of the chord."""
    if name.sort is not REAL or name in low.free | high.free:
        raise NoDerivative
    slope, conditions = derivative(term, name)
    within = Apply(t.AND, Apply(t.AT_MOST, low, name), Apply(t.AT_MOST, name, high))
    smooth = Quantified("forall", (name,), Apply(t.IMPLIES, within, t.conjunction(*conditions)))
    rise = _minus(substitute(term, {name: high}), substitute(term, {name: low}))
    chord = Apply(t.EQUAL, rise, _times(_minus(high, low), slope))
    between = Apply(t.AND, Apply(t.LESS, low, name), Apply(t.LESS, name, high), chord)
    return t.implication(Apply(t.LESS, low, high), smooth, Quantified("exists", (name,), between))


def _times(*factors: Term) -> Term:
    return Apply(t.TIMES, *factors)


def _minus(left: Term, right: Term) -> Term:
    return Apply(t.ADD, left, Apply(t.NEGATE, right))
