"""Bound a sum by the integral of its terms, which telescopes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.definedness import defined
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Function, Name, Number, Symbol, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.antiderivatives import antiderivative, is_elementary
from rocheck.proof.induction.numbers import between
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import domain_of, term_at, totals_in
from rocheck.proof.sums.plainer import make_plainer, plus
from rocheck.proof.sums.ranges import align
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import comparison, is_builtin, poly
from rocheck.proof.tactics.steps import in_both_cases, new_names, put_for, supposed
from rocheck.proof.tactics.sum_rules import term_by_term
from rocheck.proof.tactics.values import by_values
from rocheck.proof.tactics.words import lemma

_FIRST_TERMS = 3
_TRIES = 4
_FAR = Number(10**6)
"""Examples are small, and an estimate may be too coarse only for a long sum."""
_HALF = Number(Fraction(1, 2))
_PLAIN = ("sums", "induction", "lemmas")


@dataclass(frozen=True)
class _Estimate:
    """From `start` on, each term compares to the rise of the `curve` up to its index."""

    total: Apply
    index: Name
    curve: Term
    start: Term
    relation: Symbol
    first_terms: tuple[Term, ...]

    def at(self, place: Term) -> Term:
        return simplify(substitute(self.curve, {self.index: place}))

    def rise(self, low: Term, high: Term) -> Term:
        return Apply(t.ADD, self.at(high), Apply(t.NEGATE, self.at(plus(low, -1))))

    @property
    def high(self) -> Term:
        return self.total.arguments[1]

    @property
    def is_late(self) -> Term:
        return Apply(t.AT_MOST, plus(self.start, -1), self.high)

    @property
    def value(self) -> Term:
        return Apply(t.ADD, *self.first_terms, self.rise(self.start, self.high))

    @property
    def within(self) -> Term:
        return between(self.index, self.start, self.high)

    @property
    def each(self) -> Apply:
        term = simplify(t.Call(self.total.arguments[-1], self.index))
        return Apply(self.relation, term, self.rise(self.index, self.index))


def by_integral(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    plain = simplify(goal, facts.unfolded)
    wanted, sums = comparison(plain), _open_sums(plain)
    if not wanted or wanted.relation is t.EQUAL or not sums:
        return None
    (index,) = new_names([Name("t", INT)], facts, goal)
    terms = [term_at(total, index, facts) for total in sums]
    if not all(is_elementary(term, index) for term in terms):
        return None
    if all(_is_polynomial_or_geometric(term, index) for term in terms):
        return None
    bench = Bench(goal, facts, portfolio)
    if len(sums) > 1:  # they may cancel in part
        bench.confine_to_goal()
        make_plainer(bench)
        align(bench)
        plain = bench.plain((bench.wanted or wanted).term())
    hopeless: set[Term] = set()
    for total in _open_sums(plain)[:1]:
        estimates = _estimates(total, index, plain, facts, portfolio)
        for estimate in islice((e for e in estimates if e.each not in hopeless), _TRIES):
            if shown := _with_estimate(estimate, plain, hopeless, facts, portfolio):
                return portfolio.briefly(goal, bench.facts.plus(shown))
    return None


def _open_sums(goal: Term) -> list[Apply]:
    """Those over a range whose ends are not both numbers."""
    sums = (s for s in totals_in([goal]) if isinstance(s, Apply) and is_builtin(s, "sum_range"))
    return [total for total in sums if any(end.free for end in domain_of(total).ends)]


def _is_polynomial_or_geometric(term: Term, index: Name) -> bool:
    """Such sums have closed forms."""

    def is_plain(factor: Term, exponent: int) -> bool:
        is_power = isinstance(factor, Apply) and factor.symbol is t.POWER
        if is_builtin(factor, "exp") or (is_power and index not in t.parts_of(factor)[0].free):
            return True
        return index not in factor.free or (factor is index and exponent > 0)

    return all(is_plain(*pair) for monomial, _ in poly(term).terms for pair in monomial)


def _estimates(
    total: Apply, index: Name, goal: Term, facts: Facts, portfolio: Portfolio
) -> Iterator[_Estimate]:
    """By rectangles from either side, by midpoints and by trapezoids, as far as examples allow."""
    (place,) = new_names([Name("place", REAL)], facts, goal)
    term = term_at(total, index, facts)
    if (area := antiderivative(substitute(term, {index: place}), place)) is None:
        return
    here, *further = (
        substitute(area, {place: Apply(t.ADD, index, s)}) for s in (t.ZERO, t.ONE, _HALF)
    )
    curves = [
        here,
        *further,
        Apply(t.ADD, here, term),
        Apply(t.ADD, here, Apply(t.TIMES, _HALF, term)),
    ]
    low, hypotheses = domain_of(total).ends[0], supposed(facts.active)
    for curve, count, relation in product(curves, range(_FIRST_TERMS + 1), (t.AT_MOST, t.AT_LEAST)):
        first = tuple(term_at(total, plus(low, at), facts) for at in range(count))
        estimate = _Estimate(total, index, curve, plus(low, count), relation, first)
        if any(_is_power_of_zero(part) for part in t.subterms(estimate.value)):
            continue  # it has no slope there, which makes the first term hard
        at_start = simplify(substitute(estimate.each, {index: estimate.start}))
        rest = put_for(goal, total, estimate.value)
        tests = [defined(estimate.at(plus(estimate.start, -1))), at_start, rest]
        if any(portfolio.examples.refute(test, [estimate.is_late, *hypotheses]) for test in tests):
            continue
        far = {name: _FAR for name in t.free_names(estimate.high)[:1] if name not in low.free}
        if portfolio.examples.refute(
            substitute(rest, far), [substitute(h, far) for h in hypotheses]
        ):
            continue
        if _helps(goal, total, relation, facts, portfolio):
            yield estimate


def _is_power_of_zero(term: Term) -> bool:
    return isinstance(term, Apply) and term.symbol is t.POWER and term.arguments[0] is t.ZERO


def _helps(goal: Term, total: Term, relation: Symbol, facts: Facts, portfolio: Portfolio) -> bool:
    """Whether the goal gets no harder as the total moves away from a bound of that kind."""
    wanted = comparison(goal)
    assert wanted
    gap = wanted.gap.term()
    larger = put_for(gap, total, Apply(t.ADD, total, Number(Fraction(1, 8))))
    return not portfolio.examples.refute(Apply(relation, larger, gap), supposed(facts.active))


def _with_estimate(
    estimate: _Estimate, goal: Term, hopeless: set[Term], facts: Facts, portfolio: Portfolio
) -> Theorem | None:
    def if_late(goal: Term, facts: Facts) -> Theorem | None:
        rest = put_for(goal, estimate.total, estimate.value)
        shown = portfolio.guess(rest, facts, () if totals_in([rest]) else _PLAIN, share=2)
        if not shown:
            return None
        if not (bound := _proved(estimate, facts, portfolio)):
            hopeless.add(estimate.each)  # a later start seldom helps
            return None
        return portfolio.guess(goal, facts.plus(shown, bound), ["induction", "lemmas"])

    def if_early(goal: Term, facts: Facts) -> Theorem | None:
        return by_values(goal, facts, portfolio) or portfolio.guess(goal, facts, ["induction"])

    if portfolio.briefly(estimate.is_late, about_integers(facts), "arithmetic"):
        return if_late(goal, facts)
    return in_both_cases(estimate.is_late, goal, facts, if_late, if_early)


def _for_one_term(estimate: _Estimate, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """Analysis does far better if it is told nothing of the range but a number below it."""
    each, inside = estimate.each, facts.plus(kernel.assume(estimate.within))
    bounds = (fact for fact in facts.active if comparison(simplify(fact.statement, facts.unfolded)))
    near = Facts().plus(*(fact for fact in bounds if fact.statement.free <= each.free))
    if not estimate.start.free:
        edges = [estimate.start]
    else:
        edges = [Number(least) for least in range(_FIRST_TERMS + 1, -1, -1)]
    for edge in edges:
        past = Apply(t.AT_MOST, edge, estimate.index)
        if shown := portfolio.briefly(past, about_integers(inside), "arithmetic"):
            if portfolio.examples.refute(each, [past, *supposed(near.active)]):
                break
            return portfolio.guess(each, near.plus(shown), _PLAIN, share=2)
    return portfolio.guess(each, inside, _PLAIN, share=2)


def _proved(estimate: _Estimate, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    index, each, ends = estimate.index, estimate.each, (estimate.start, estimate.high)
    if not (shown := _for_one_term(estimate, facts, portfolio)):
        return None
    terms, rises = (Function((index,), side, REAL) for side in each.arguments)
    curve = Function((index,), estimate.at(plus(index, -1)), REAL)
    pair = (terms, rises) if estimate.relation is t.AT_MOST else (rises, terms)
    low = estimate.total.arguments[0]
    reasons = [
        term_by_term(
            lemma("range.monotone", *ends, *pair), index, kernel.discharge(estimate.within, shown)
        ),
        term_by_term(lemma("range.telescope", *ends, rises, curve), index),
        lemma("range.split", low, plus(estimate.start, -1), estimate.high, terms),
        *(
            lemma("range.sum", low, plus(low, at), terms)
            for at in range(-1, len(estimate.first_terms))
        ),
    ]
    bound = Apply(estimate.relation, estimate.total, estimate.value)
    return portfolio.briefly(bound, about_integers(facts).plus(*filter(None, reasons)))
