"""Where a fact leaves no room for a sum of terms that are not negative, each term is 0."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.terms import ZERO, Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.candidates import summands_for
from rocheck.proof.sums.domains import Domain, domain_of
from rocheck.proof.sums.plainer import make_plainer
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import Poly, constant, poly
from rocheck.proof.tactics.steps import put_for

_FACTS = 3
_SUMMANDS = 6


def by_vanishing_terms(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    bench = Bench(goal, facts, portfolio)
    if "induction" in portfolio.without or not bench.given:
        return None  # it is another tactic's goal, or no fact speaks of sums
    make_plainer(bench)
    for domain, summand in chain(_squares(bench), _squeezed(bench)):
        if rule := _all_zero(bench, domain, summand):
            return portfolio.guess(goal, facts.plus(rule), ["induction"], share=2)
    return None


def _squares(bench: Bench) -> Iterator[tuple[Domain, Poly]]:
    """For an equation at one member: the square of its gap, at each member."""
    wanted = bench.wanted
    for domain in bench.domains() if wanted and wanted.relation is t.EQUAL else ():
        points = [p for p in bench.points(domain) if isinstance(p, Name) and p in bench.goal.free]
        if wanted and len(points) == 1 and domain.family != "mean":
            gap = poly(bench.plain(put_for(wanted.gap.term(), points[0], bench.index(domain))))
            for weight in (*map(bench.summand, bench.weights(domain)), constant(1)):
                yield domain, weight * gap * gap


def _squeezed(bench: Bench) -> Iterator[tuple[Domain, Poly]]:
    """Summands whose sum may be at most 0 by one of the facts."""
    for fact in bench.given[::-1][:_FACTS]:
        sums = list(filter(is_sum, fact.gap.atoms))
        domain = domain_of(sums[0])
        is_norm = len(fact.gap.atoms) == 1 and sums[0] in bench.weights(domain)
        if is_norm or fact.relation is t.GREATER or domain.family == "mean":
            continue
        for gap in (-fact.gap, fact.gap) if fact.relation is t.EQUAL else (-fact.gap,):
            found = islice(summands_for(bench, gap, domain), _SUMMANDS)
            yield from ((domain, summand) for summand in found)


def _all_zero(bench: Bench, domain: Domain, summand: Poly) -> Theorem | None:
    index, portfolio = bench.index(domain), bench.portfolio
    zero = bench.plain(Apply(t.EQUAL, summand.term(), ZERO))
    if not bench.may_hold(domain, zero):
        return None
    small = Apply(t.AT_MOST, bench.total(domain, summand), ZERO)
    if not (total := portfolio.briefly(small, bench.facts, "arithmetic")):
        return None
    if not (sign := bench.everywhere(domain, Apply(t.AT_MOST, ZERO, summand.term()))):
        return None
    if portfolio.briefly(zero, bench.inside(domain), "arithmetic"):
        return None  # it is nothing new
    member = bench.lemma(domain, f"{domain.family}.member", summand, index).theorem
    place = [kernel.assume(domain.holds(index))] if domain.ends else []
    known = Facts(unfolded=bench.facts.unfolded).plus(total, sign, *place, *filter(None, [member]))
    if not (each := portfolio.briefly(zero, known)):
        return None
    return kernel.generalize(
        (index,), kernel.discharge(domain.holds(index), each) if domain.ends else each
    )
