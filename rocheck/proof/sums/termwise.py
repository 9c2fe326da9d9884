"""Compare sums term by term, after adding multiples of the facts about sums."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import Apply, Function
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.candidates import as_linear, is_at, size_facts, summands_for
from rocheck.proof.sums.domains import Domain, domain_of, is_algebraic, totals_in
from rocheck.proof.sums.gaps import forms, views
from rocheck.proof.tactics.hunches import Hunch
from rocheck.proof.tactics.ring import (
    Comparison,
    Poly,
    constant,
)
from rocheck.proof.tactics.steps import supposed

_CANDIDATES = 14
_FORMS = 5
_GIVEN = 6


def term_by_term(bench: Bench) -> Theorem | None:
    wanted, effort = bench.wanted, bench.portfolio.effort
    for_other_tactics = effort.left // 2
    for domain, summand in _in_order(bench, wanted) if wanted else ():
        if effort.left < for_other_tactics:
            return None
        if theorem := _with_summand(bench, domain, summand) if summand else bench.close():
            return theorem
    return None


def _in_order(bench: Bench, wanted: Comparison) -> Iterator[tuple[Domain, Poly]]:
    """The summands for each form of the gap, with the dearest last."""
    equal, later = wanted.relation is t.EQUAL, list[tuple[Domain, Poly]]()
    for gap in islice(forms(bench, wanted.gap, exact=equal), _FORMS):
        seen = [(d, view) for d in _targets(bench, gap) for view in views(bench, gap, d)]
        for domain, view in sorted(seen, key=lambda pair: _strangeness(bench, *pair)):
            index = bench.index(domain)
            if view.value is not None:
                yield domain, Poly()  # the sums have cancelled
            for summand in islice(summands_for(bench, view, domain, equal=equal), _CANDIDATES):
                is_cheap = _is_cheap(summand, view, index)
                if not is_cheap and not _may_suffice(bench, view, domain, summand):
                    continue
                if _is_curved_in_totals(summand, index) or _is_curved_in_totals(view, index):
                    later.append((domain, summand))
                else:
                    yield domain, summand
    yield from later


def _is_cheap(summand: Poly, gap: Poly, index: t.Name) -> bool:
    """Whether one query settles the term, and one more the goal."""
    is_nested = any(index in total.free for total in totals_in(summand.atoms))
    return not is_nested and is_algebraic(summand.term()) and is_algebraic(gap.term())


def _may_suffice(bench: Bench, gap: Poly, domain: Domain, summand: Poly) -> bool:
    """Whether no example shows the sum to be more than the gap."""
    left = Apply(t.AT_LEAST, gap.term(), bench.total(domain, summand))
    return not bench.portfolio.examples.refute(left, supposed(bench.facts.active))


def _is_curved_in_totals(summand: Poly, index: t.Name) -> bool:
    """Such a term costs analysis much more than one with no totals in it."""
    totals = (total for total in totals_in(summand.atoms) if index not in total.free)
    return any(totals) and not is_algebraic(summand.term())


def _strangeness(bench: Bench, domain: Domain, gap: Poly) -> tuple[int, bool]:
    strangers = sum(is_sum(part) and domain_of(part) != domain for part in gap.atoms)
    return strangers, not bench.knows_of_pairs(domain)


def _with_summand(bench: Bench, domain: Domain, summand: Poly) -> Theorem | None:
    assert bench.wanted
    relation = bench.wanted.relation
    hunch = (
        bench.same(domain, summand, Poly())
        if relation is t.EQUAL
        else bench.unsigned(domain, summand)
    )
    if hunch.statement in bench.facts.known or not hunch.theorem:
        return None
    bench.learn(hunch.theorem, *_point_sums(bench, domain, summand))
    more: list[Hunch] = []
    if relation is t.GREATER:
        more = [*bench.members(domain, summand), *strictly(bench, domain, summand)]
    return (bench.close(more) if more else None) or bench.close_fully()


def strictly(bench: Bench, domain: Domain, summand: Poly) -> list[Hunch]:
    """Reasons for which a sum of terms that are not negative may be positive."""
    given = (as_linear(bench, fact.gap, domain) for fact in bench.given[:_GIVEN])
    weights = [weight for weight, level in given if level]
    found = [
        bench.positive(domain, summand, w) for w in dict.fromkeys([*weights, constant(1)]) if w
    ]
    return [*found, *size_facts(bench, domain)]


def _targets(bench: Bench, gap: Poly) -> list[Domain]:
    own = [domain_of(part) for part in gap.atoms if is_sum(part)]
    given = [domain_of(part) for fact in bench.given for part in fact.gap.atoms if is_sum(part)]
    inner = [part for total in filter(is_sum, gap.atoms) for part in bench.summand(total).atoms]
    deeper = [part for part in t.subterms(*inner) if is_sum(part) and not domain_of(part).ends]
    nested = [domain_of(part) for part in (*filter(is_sum, inner), *deeper)]
    nested = [domain for domain in nested if domain in given or bench.knows_of_pairs(domain)]
    return list(dict.fromkeys([*own, *nested] or given))


def _point_sums(bench: Bench, domain: Domain, summand: Poly) -> Iterator[Theorem]:
    """The values of the one-term sums that `_with_points` brought in."""
    index = bench.index(domain)
    for point in bench.points(domain) if domain.family == "sum" else ():
        (flag,) = is_at(index, point).atoms
        if part := summand.by({flag}.__contains__).get(((flag, 1),)):
            yield bench.instance("sum.single", Function((index,), part.term(), REAL), point)
