"""The values of binomial coefficients whose lower number is known, and bounds by the entropy."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import comb, factorial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT
from rocheck.kernel.terms import Apply, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.limits import FIRST_WORK, WRITTEN_OUT_TERMS
from rocheck.proof.sums.domains import totals_in
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers, relieved
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import comparison, is_builtin
from rocheck.proof.tactics.steps import put_for
from rocheck.proof.tactics.words import lemma

_DEGREE = 8
"""The largest k for which binomial(n, k) is written as a polynomial in n."""


def binomial_values(terms: Iterable[Term], facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    """Each follows from the row's left edge, one entry after another."""
    for term in (term for term in terms if is_builtin(term, "binomial")):
        row, place = t.parts_of(term)
        if not isinstance(place, Number) or (value := as_polynomial(term)) is None:
            continue
        steps = [kernel.specialize(portfolio.lemma("binomial.edges"), (row, t.ZERO))]
        for k in range(1, int(place.value) + 1):
            steps.append(kernel.specialize(portfolio.lemma("binomial.next"), (row, Number(k))))
        known = about_integers(facts).plus(*steps)
        equation = Apply(t.EQUAL, term, value)
        if theorem := portfolio.briefly(equation, known, "arithmetic", 30 * FIRST_WORK):
            yield theorem


def by_entropy(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """The entropy has so many spellings that analysis needs all its effort to compare two."""
    parts = t.subterms(simplify(goal, facts.unfolded))
    entries = [part for part in parts if is_builtin(part, "binomial")]
    if len(entries) != 1:
        return None
    (row, place), id_, subject = t.parts_of(entries[0]), "binomial.entropy-term", entries[0]
    for total in [part for part in totals_in(parts) if is_builtin(part, "sum_range")][:1]:
        place, id_, subject = t.parts_of(total)[-2], "binomial.entropy", total
    curved = [p for p in parts if is_builtin(p, "ln", "log") or _is_open_power(p)]
    both = [p for p in curved if row.free | place.free <= t.parts_of(p)[0].free]
    if place.sort is not INT or len([p for p in both if subject not in t.subterms(p)]) < 2:
        return None
    bound = relieved(lemma(id_, row, place), facts, portfolio)
    if not comparison(bound.statement) or simplify(t.parts_of(bound.statement)[0]) is not subject:
        return None
    rest = put_for(parts[0], subject, t.parts_of(bound.statement)[1])
    shown = portfolio.subgoal(rest, facts, ["sums", "induction", "lemmas"])
    return shown and portfolio.subgoal(goal, facts.plus(shown, bound), ["induction"])


def _is_open_power(term: Term) -> bool:
    return isinstance(term, Apply) and term.symbol is t.POWER and bool(term.arguments[1].free)


def as_polynomial(entry: Term) -> Term | None:
    row, lower = t.parts_of(entry)
    if not isinstance(lower, Number):
        return None
    place = int(lower.value)
    if isinstance(row, Number) and row.value >= 0 and 0 <= place <= WRITTEN_OUT_TERMS:
        return Number(comb(int(row.value), place))
    if not 0 <= place <= _DEGREE:
        return None
    falling = (Apply(t.ADD, row, Number(-step)) for step in range(place))
    return Apply(t.TIMES, Number(Fraction(1, factorial(place))), *falling)
