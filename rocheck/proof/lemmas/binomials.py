"""The values of binomial coefficients whose lower number is known."""

from __future__ import annotations

from collections.abc import Iterable

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.terms import Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.limits import WRITTEN_OUT_TERMS
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import is_builtin


def binomial_values(terms: Iterable[Term], portfolio: Portfolio) -> list[Theorem]:
    """The row from its left edge up to that number, each entry from the one before."""
    reach: dict[Term, int] = {}
    for term in (term for term in terms if is_builtin(term, "binomial")):
        row, place = t.parts_of(term)
        if isinstance(place, Number) and 0 <= place.value <= WRITTEN_OUT_TERMS:
            reach[row] = max(reach.get(row, 0), int(place.value))
    return [
        kernel.specialize(
            portfolio.lemma("binomial.next" if k else "binomial.edges"), (row, Number(k))
        )
        for row, last in reach.items()
        for k in range(last + 1)
    ]
