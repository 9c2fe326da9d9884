"""Steps that an author would not write down, which leave a plainer goal about the same totals."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import domain_of, is_product, is_total, totals_in
from rocheck.proof.sums.exponentials import product_bound
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.hunches import Hunch, confirmed
from rocheck.proof.tactics.ring import Comparison, Poly, atom, comparisons, constant
from rocheck.proof.tactics.steps import put_for

_NO_SUMS = ["sums", "induction"]


def by_stronger_goal(bench: Bench, facts: Facts) -> Theorem | None:
    wanted, portfolio = bench.wanted, bench.portfolio
    if wanted is None or wanted.relation is t.EQUAL:
        return None
    for way in (_without_scale, _without_square, _at_edge):
        for stronger in way(bench, wanted):
            if shown := portfolio.guess(stronger, facts, share=2):
                known = bench.facts.plus(shown)
                return bench.close([Hunch.of(shown)]) or portfolio.guess(
                    bench.goal, known, _NO_SUMS
                )
    return None


def _without_scale(bench: Bench, wanted: Comparison) -> Iterator[Term]:
    """A name that multiplies both sides would hamper each step of an induction."""
    if not any(domain_of(total).ends for total in totals_in(wanted.gap.atoms)):
        return
    for name in (a for a in wanted.gap.atoms if isinstance(a, Name) and a.sort is REAL):
        for power in (1, -1):
            rest = replace(wanted, gap=wanted.gap / atom(name) ** power).term()
            sign = Apply(wanted.relation, name, t.ZERO)
            if name not in rest.free and bench.portfolio.briefly(sign, bench.facts):
                yield rest


def _without_square(bench: Bench, wanted: Comparison) -> Iterator[Term]:
    """As when a variance is bounded by the mean of the square."""
    square = Poly.of(
        (monomial, coefficient)
        for monomial, coefficient in wanted.gap.terms
        if sum(n for factor, n in monomial if is_total(factor)) > 1
    )
    is_unsigned = Apply(t.AT_LEAST, square.term(), t.ZERO)
    rest = wanted.gap - square
    if square and totals_in(rest.atoms) and bench.portfolio.briefly(is_unsigned, Facts()):
        yield replace(wanted, gap=rest).term()


def _at_edge(bench: Bench, wanted: Comparison) -> Iterator[Term]:
    """With a name at the bound that ties it to a range, as 2^n for T where 2^n <= T."""
    totals = totals_in([goal := wanted.term()])
    ends = {name for total in totals for end in domain_of(total).ends for name in end.free}
    inside = {name for total in totals for name in total.free}
    for fact in (c for term in bench.stated[1:] for c in comparisons(bench.plain(term))):
        for name in (a for a in fact.gap.atoms if isinstance(a, Name) and a in goal.free - inside):
            edge = fact.gap.solved_for(name)
            if edge and name.sort is REAL and not ends.isdisjoint(edge.term().free):
                yield bench.plain(substitute(goal, {name: edge.term()}))


def by_bound_on_given_product(bench: Bench, facts: Facts) -> Theorem | None:
    """A fact that a product is large also holds of exp of a sum, as y <= exp(y - 1)."""
    own = totals_in([bench.plain(bench.goal)])
    for fact in facts.active:
        statement = bench.plain(fact.statement)
        products = list(filter(is_product, totals_in([statement])))
        if len(products) != 1 or any(map(is_product, own)) or not any(comparisons(statement)):
            continue
        bound = product_bound(bench, products[0], bench.summand(products[0]) - constant(1), True)
        weaker = bench.plain(put_for(statement, products[0], bound.value))
        step = Apply(t.AT_MOST, products[0], bound.value)
        bounded = bench.portfolio.briefly(step, bench.facts.plus(*confirmed(bound.reasons)))
        if shown := bounded and bench.portfolio.briefly(weaker, facts.plus(bounded)):
            others = replace(facts, active=tuple(f for f in facts.active if f is not fact))
            return bench.portfolio.guess(bench.goal, others.plus(shown), ["induction"], share=2)
    return None
