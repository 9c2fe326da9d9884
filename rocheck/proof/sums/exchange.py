"""Exchange two sums, so that the inner one comes outside."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import Apply, Function, Name, Term
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain, domain_of, term_at
from rocheck.proof.tactics.grounding import relieved
from rocheck.proof.tactics.ring import Poly, atom, poly
from rocheck.proof.tactics.steps import new_names

_RULES = {
    ("sum", "sum"): "sum.exchange",
    ("sum", "mean"): "sum.mean",
    ("range", "range"): "range.exchange",
    ("range", "sum"): "range.exchange-sum",
    ("range", "mean"): "range.exchange-mean",
}
"""By the families of the summand's first and second argument."""


def exchanged(bench: Bench, total: Term, target: Domain) -> Poly | None:
    """A sum whose terms hold a sum over `target`, as a sum over `target`."""
    outer, summand = domain_of(total), bench.summand(total)
    if len(summand.terms) != 1:
        return None
    inner = [part for part, n in summand.terms[0][0] if n > 0 and is_sum(part)]
    inner = [part for part in inner if domain_of(part) == target]
    if not inner:
        return _from_deeper(bench, total, target)
    first = bench.index(outer)
    (second,) = new_names([Name("t", target.sort)], bench.facts, bench.goal, first)
    body = Apply(
        t.TIMES, (summand / atom(inner[-1])).term(), term_at(inner[-1], second, bench.facts)
    )
    if any(first in end.free for end in target.ends):
        return _over_triangle(bench, outer, target, Function((second, first), body, REAL))
    return swapped(bench, outer, target, (first, second), body)


def _from_deeper(bench: Bench, total: Term, target: Domain) -> Poly | None:
    """The same where a third sum stands between the two."""
    outer, summand = domain_of(total), bench.summand(total)
    for middle in (part for part in summand.atoms if is_sum(part) and domain_of(part) != target):
        if any(is_sum(part) and domain_of(part) == target for part in t.subterms(middle)):
            inner = bench.within(outer, Apply(t.EQUAL, middle, t.ZERO))
            if (turned := exchanged(inner, middle, target)) is None:
                continue
            bench.learn_inside(outer, *inner.facts.active)
            other = summand.replaced({middle: turned})
            if same := bench.same(outer, summand, other).theorem:
                bench.learn(same)
                new = bench.read(bench.total(outer, other))
                found = {part: exchanged(bench, part, target) for part in new.atoms if is_sum(part)}
                return new.replaced({old: each for old, each in found.items() if each is not None})
    return None


def swapped(
    bench: Bench, outer: Domain, inner: Domain, indices: tuple[Name, Name], body: Term
) -> Poly | None:
    """Learn that the two sums of the body commute, and give them with the inner one outside."""
    first, second = indices
    for names, (one, other) in (
        ((first, second), (outer, inner)),
        ((second, first), (inner, outer)),
    ):
        if rule := _RULES.get((one.family, other.family)):
            bench.learn(bench.instance(rule, *one.ends, *other.ends, Function(names, body, REAL)))
            return bench.read(inner.total(second, outer.total(first, body)))
    return None


def _over_triangle(bench: Bench, outer: Domain, inner: Domain, term: Function) -> Poly | None:
    """Where the inner range starts with the outer one, and ends at or before its index."""
    gap = poly(term.names[1]) - poly(inner.ends[1])
    if outer.ends[:1] != inner.ends[:1] or gap.value is None or gap.value < 0:
        return None
    law = bench.instance("range.triangle", *outer.ends, gap.term(), term)
    bench.learn(law := relieved(law, bench.facts, bench.portfolio))
    return bench.read(t.parts_of(law.statement)[1])
