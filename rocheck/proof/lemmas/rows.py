"""Fill up a sum over a part of a row of Pascal's triangle, as the library's lemmas need."""

from __future__ import annotations

from dataclasses import replace

from rocheck.kernel import terms as t
from rocheck.kernel.terms import ZERO, Apply, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import domain_of, term_at, totals_in
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import is_builtin, poly
from rocheck.proof.tactics.steps import put_for

_MISSING = 2
"""How many terms may be missing at either end."""


def with_whole_row(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    bench = Bench(goal, facts, portfolio)
    for total in totals_in([plain := bench.plain(goal)]):
        if not is_builtin(total, "sum_range"):
            continue
        if equation := _filled(bench, total) or _mirrored(bench, total) or _halved(bench, total):
            filled = put_for(plain, total, t.parts_of(equation.statement)[1])
            with portfolio.effort.share(2):
                shown = portfolio.part(filled, facts)
            return shown and portfolio.briefly(goal, facts.plus(shown, equation))
    return None


def as_tail(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """A sum over 0..m or m..n, as one over the whole row where t <= m or t >= m."""
    bench = Bench(goal, facts, portfolio)
    for total in totals_in([plain := bench.plain(goal)]):
        if not is_builtin(total, "sum_range") or (row := _row(bench, total)) is None:
            continue
        domain = domain_of(total)
        (low, high), index = domain.ends, bench.index(domain)
        if (low is ZERO) == (high is row):
            continue
        test = Apply(t.AT_MOST, index, high) if low is ZERO else Apply(t.AT_LEAST, index, low)
        term = Apply(t.IF, test, term_at(total, index, facts), ZERO)
        tail = bench.plain(replace(domain, ends=(ZERO, row)).total(index, term))
        same = portfolio.guess(Apply(t.EQUAL, total, tail), facts, ["lemmas", "induction"], share=4)
        with portfolio.effort.share(2):
            shown = same and portfolio.part(put_for(plain, total, tail), facts)
        return same and shown and portfolio.briefly(goal, facts.plus(shown, same))
    return None


def _row(bench: Bench, total: Term) -> Term | None:
    index = bench.index(domain_of(total))
    entries = (t.parts_of(a) for a in bench.summand(total).atoms if is_builtin(a, "binomial"))
    return next((row for row, place in entries if place is index and index not in row.free), None)


def _mirrored(bench: Bench, total: Term) -> Theorem | None:
    """The upper end of a row, as its lower end. A bound on a tail is better left as it is."""
    low, high, function = t.parts_of(total)
    if (
        low is ZERO
        or _row(bench, total) is not high
        or not is_builtin(bench.summand(total).term(), "binomial")
    ):
        return None
    if any(symbol.name == "exp" for term in bench.stated for symbol in t.symbols_of(term)):
        return None
    before = plus(low, -1)
    steps = (
        bench.instance("binomial.two-ends", high, before),
        bench.instance("binomial.row", high),
        bench.instance("range.split", ZERO, before, high, function),
    )
    lower = t.with_parts(total, [ZERO, plus(high, Apply(t.NEGATE, low)), function])
    known = about_integers(bench.facts).plus(*steps)
    return bench.portfolio.briefly(Apply(t.EQUAL, total, lower), known)


def _halved(bench: Bench, total: Term) -> Theorem | None:
    """The lower half of a row is half of the whole, but for the middle entry."""
    low, high, function = t.parts_of(total)
    row = _row(bench, total)
    if low is not ZERO or not row or not is_builtin(bench.summand(total).term(), "binomial"):
        return None
    overlap = (poly(high) + poly(plus(high, 1)) - poly(row)).value
    if not row.free or overlap not in (-1, 0, 1):
        return None
    middle = plus(high, int(overlap < 0))
    entry = Apply(t.TIMES, t.Number(overlap), term_at(total, middle, bench.facts))
    value = Apply(t.DIVIDE, Apply(t.ADD, Apply(t.POWER, t.Number(2), row), entry), t.Number(2))
    steps = (
        bench.instance("binomial.two-ends", row, high),
        *(bench.instance("range.sum", ZERO, end, function) for end in (high, middle)),
        bench.instance("binomial.edges", row, middle),
    )
    known = about_integers(bench.facts).plus(*steps)
    return bench.portfolio.briefly(Apply(t.EQUAL, total, bench.read(value).term()), known)


def _filled(bench: Bench, total: Term) -> Theorem | None:
    """The sum, as that over the whole row less the missing terms."""
    assert isinstance(total, Apply)
    low, high, function = total.arguments
    if (row := _row(bench, total)) is None:
        return None
    before, after = poly(low).value, (poly(row) - poly(high)).value
    if before is None or after is None or not (before or after):
        return None
    if not (0 <= before <= _MISSING and 0 <= after <= _MISSING):
        return None
    first = [plus(ZERO, step) for step in range(int(before))]
    places = [*first, *(plus(row, -step) for step in range(int(after)))]
    steps = [bench.instance("range.split", ZERO, plus(low, -1), high, function)]
    for end in (plus(ZERO, -1), *places):
        steps.append(bench.instance("range.sum", ZERO, end, function))
    missing = []
    for place in places:
        steps.append(bench.instance("binomial.edges", row, place))
        value = t.ONE if place in (ZERO, row) else row
        term = term_at(total, place, bench.facts)
        for entry in (part for part in t.subterms(term) if is_builtin(part, "binomial")):
            term = put_for(term, entry, value) if t.parts_of(entry) == (row, place) else term
        missing.append(Apply(t.NEGATE, term))
    whole = bench.read(Apply(t.ADD, Apply(total.symbol, ZERO, row, function), *missing)).term()
    known = about_integers(bench.facts).plus(*steps)
    return bench.portfolio.briefly(Apply(t.EQUAL, total, whole), known)
