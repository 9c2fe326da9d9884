"""Read a product of two sums as a sum over pairs, and compare each pair with its mirror image.

This gives Chebyshev's sum inequality, and that a contraction lowers a variance.
"""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.candidates import size_of_domain
from rocheck.proof.sums.domains import Domain, domain_of, term_at
from rocheck.proof.sums.exchange import swapped
from rocheck.proof.sums.gaps import forms
from rocheck.proof.tactics.ring import Poly, atom, constant, poly
from rocheck.proof.tactics.steps import new_names


def in_pairs(bench: Bench) -> Theorem | None:
    wanted = bench.wanted
    if wanted is None:
        return None
    gap = next(forms(bench, wanted.gap, exact=True))
    for domain in dict.fromkeys(domain_of(part) for part in gap.atoms if is_sum(part)):
        index = bench.index(domain)
        (second,) = new_names([index], bench.facts, bench.goal, index)
        if not (term := _over_pairs(bench, gap, domain, second)):
            continue
        both = term + poly(bench.plain(substitute(term.term(), {index: second, second: index})))
        if theorem := over_all_pairs(bench, domain, second, both, wanted.relation):
            swapped(bench, domain, domain, (index, second), term.term())
            bench.learn(theorem)
            return bench.close_fully()
    return None


def over_all_pairs(
    bench: Bench, domain: Domain, second: Name, term: Poly, relation: t.Symbol
) -> Theorem | None:
    """That the sum of a term over the index and a second one is 0, or else not negative."""
    sign = t.EQUAL if relation is t.EQUAL else t.AT_LEAST
    row = domain.total(second, term.term())
    inner = bench.within(domain, Apply(sign, row, t.ZERO))
    own = poly(inner.plain(substitute(term.term(), {second: inner.index(domain)})))

    def summed(where: Bench, summand: Poly) -> Theorem | None:
        if sign is t.EQUAL:
            return where.same(domain, summand, Poly()).theorem
        return where.unsigned(domain, summand).theorem

    if not (each := summed(inner, own)):
        return None
    bench.learn_inside(domain, each)
    return summed(bench, poly(bench.plain(row)))


def _over_pairs(bench: Bench, gap: Poly, domain: Domain, second: Name) -> Poly | None:
    """A term whose sum over all pairs is the gap, if that has products of sums or double sums."""
    index = bench.index(domain)

    def is_own(part: Term) -> bool:
        return is_sum(part) and domain_of(part) == domain

    def moved(summand: Poly) -> Poly:
        return poly(bench.plain(substitute(summand.term(), {index: second})))

    known = bench.weights(domain)
    gap = gap.replaced({total: value for total, value in known.items() if value.value})
    units = [bench.summand(total) / value for total, value in known.items()]
    pairs = singles = rest = Poly()
    for monomial, factor in gap.by(is_own).items():
        summands = [bench.summand(total) for total, n in monomial for _ in range(n)]
        if len(summands) > 2 or any(n < 0 for _, n in monomial):
            return None
        if len(summands) == 2:
            pairs += factor * summands[0] * moved(summands[1])
        elif not summands:
            rest = factor
        elif inner := [part for part in summands[0].atoms if is_own(part)]:
            each = poly(term_at(inner[0], second, bench.facts))
            pairs += factor * summands[0] / atom(inner[0]) * each
        else:
            singles += factor * summands[0]
    if not pairs or not (singles or rest):
        return pairs
    if not units and domain.family != "mean":
        units = [size_of_domain(bench, domain) ** -1]
    unit = units[0] if units else constant(1)
    return pairs + (singles + rest * unit) * moved(unit)
