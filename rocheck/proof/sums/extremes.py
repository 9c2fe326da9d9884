"""An event that speaks of ranks, such as a small p-value, is judged by its most extreme member."""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import BOOL, REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Function, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain, domain_of, is_total, term_at
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.ring import Poly, comparison, is_indicator, mentions, poly
from rocheck.proof.tactics.steps import in_both_cases, new_names, with_witness
from rocheck.proof.tactics.sum_rules import indicator


def by_extreme_member(bench: Bench, facts: Facts) -> Theorem | None:
    for total in filter(is_sum, bench.totals([bench.goal])):
        domain = domain_of(total)
        flags = filter(is_indicator, bench.summand(total).atoms) if domain.family == "sum" else ()
        for event in (t.parts_of(flag)[0] for flag in flags):
            for rank, key in _ranks(bench, domain, event):
                return _with_least(bench, facts, total, event, rank, key)
    return None


def _ranks(bench: Bench, domain: Domain, event: Term) -> Iterator[tuple[Term, Term]]:
    """A total in the event over the members whose key is at least that of the index; the key."""
    index = bench.index(domain)
    (other,) = new_names([index], bench.facts, bench.goal, index)
    for rank in (part for part in t.subterms(event) if is_total(part) and not bound_names(part)):
        terms = t.subterms(term_at(rank, other, bench.facts)) if domain_of(rank) == domain else ()
        for test in filter(None, map(comparison, terms)):
            key = test.gap - test.gap.by(mentions(index)).get((), Poly())
            if key and other not in key.term().free:
                yield rank, (-key).term()


def _with_least(
    bench: Bench, facts: Facts, total: Term, event: Term, rank: Term, key: Term
) -> Theorem | None:
    """The event is empty, or else it lies within the rank of its member with the least key."""
    domain = domain_of(total)
    index, summand = bench.index(domain), bench.summand(total)
    values = Function((index,), event, BOOL), Function((index,), key, REAL)
    law = bench.instance("finite.least", *values)
    some, least = t.parts_of(law.statement)

    def within(goal: Term, known: Facts) -> Theorem | None:
        (member,) = known.active[-1].statement.free - least.free
        there = substitute(rank, {index: member})
        case = Bench(goal, known, bench.portfolio)
        counted = [] if is_sum(there) else [case.instance("sum.count", *t.parts_of(there))]
        each = term_at(there, case.index(domain), known)
        bound = poly(each if is_sum(there) else indicator(each))
        own = poly(substitute(summand.term(), {index: case.index(domain)}))
        case.learn(*bench.facts.active, *counted)
        return case.close([case.unsigned(domain, bound - own)])

    def if_some(goal: Term, known: Facts) -> Theorem | None:
        return with_witness(kernel.modus_ponens(law, kernel.assume(some)), goal, facts, within)

    def if_none(goal: Term, known: Facts) -> Theorem | None:
        case = bench.copy()
        empty = bench.portfolio.briefly(Apply(t.NOT, event), known)
        case.learn_inside(domain, *filter(None, [empty]))
        return case.close([case.same(domain, summand, Poly())])

    return in_both_cases(some, bench.goal, facts, if_some, if_none)
