"""The values of binomial coefficients whose lower number is known."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import comb, factorial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.terms import Apply, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.limits import FIRST_WORK, WRITTEN_OUT_TERMS
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import is_builtin

_DEGREE = 8
"""The largest k for which binomial(n, k) is written as a polynomial in n."""


def binomial_values(terms: Iterable[Term], facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    """Each follows from the row's left edge, one entry after another."""
    for term in (term for term in terms if is_builtin(term, "binomial")):
        row, place = t.parts_of(term)
        if not isinstance(place, Number) or (value := _value(row, int(place.value))) is None:
            continue
        steps = [kernel.specialize(portfolio.lemma("binomial.edges"), (row, t.ZERO))]
        for k in range(1, int(place.value) + 1):
            steps.append(kernel.specialize(portfolio.lemma("binomial.next"), (row, Number(k))))
        known = about_integers(facts).plus(*steps)
        equation = Apply(t.EQUAL, term, value)
        if theorem := portfolio.briefly(equation, known, "arithmetic", 30 * FIRST_WORK):
            yield theorem


def _value(row: Term, place: int) -> Term | None:
    if isinstance(row, Number) and row.value >= 0 and 0 <= place <= WRITTEN_OUT_TERMS:
        return Number(comb(int(row.value), place))
    if not 0 <= place <= _DEGREE:
        return None
    falling = (Apply(t.ADD, row, Number(-step)) for step in range(place))
    return Apply(t.TIMES, Number(Fraction(1, factorial(place))), *falling)
