"""Exact values of terms in a model that the solver has proposed."""

from __future__ import annotations

from fractions import Fraction
from math import prod

from rocheck.kernel import terms as t
from rocheck.kernel.terms import Number, Term
from rocheck.proof.analysis.shapes import (
    head,
    is_special,
)
from rocheck.proof.analysis.solving import Model


class Values:
    """The value of each term in the solver's model."""

    def __init__(self, model: Model) -> None:
        self._known = dict(model)

    def __call__(self, term: Term) -> Fraction:
        if term not in self._known:
            self._known[term] = self._compute(term)
        return self._known[term]

    def _compute(self, term: Term) -> Fraction:
        if isinstance(term, Number):
            return term.value
        if not head(term) or is_special(term):
            return Fraction(0)
        parts = [self(part) for part in t.parts_of(term)]
        match head(term), parts:
            case "+", _:
                return sum(parts, Fraction(0))
            case "*" | "and", _:
                return prod(parts, start=Fraction(1))
            case "-", [a]:
                return -a
            case "/", [a, b] if b:
                return a / b
            case "^", [a, b] if a or b >= 0:
                return a ** int(b)
            case "abs", [a]:
                return abs(a)
            case "min", _:
                return min(parts)
            case "max" | "or", _:
                return max(parts, default=Fraction(0))
            case "if", [condition, a, b]:
                return a if condition else b
            case "not", [a]:
                return 1 - a
            case name, [a, b]:
                truths = {"<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b, "implies": a <= b}
                return Fraction({**truths, "==": a == b, "!=": a != b}.get(name, False))
        return Fraction(0)
