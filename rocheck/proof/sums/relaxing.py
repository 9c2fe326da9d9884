"""Bounds on a sum or a product that come from making each of its terms plainer."""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import REAL, is_numeric
from rocheck.kernel.terms import ONE, Apply, Call, Function, Name, Quantified, Term
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.bounds import Bound
from rocheck.proof.sums.domains import Domain, builtin, domain_of, is_product, term_at
from rocheck.proof.sums.exchange import exchanged
from rocheck.proof.sums.witnesses import union_bound
from rocheck.proof.tactics.grounding import grounded
from rocheck.proof.tactics.hunches import confirmed
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.ring import (
    Poly,
    atom,
    comparisons,
    constant,
    is_builtin,
    is_indicator,
    poly,
)
from rocheck.proof.tactics.steps import new_names, put_for


def plainer_terms(bench: Bench, total: Term, above: bool) -> Iterator[Bound]:
    if is_sum(total) or is_product(total):
        yield from _plainer(bench, total, above)
    inner = [part for part in bench.summand(total).atoms if is_sum(part)] if is_sum(total) else []
    turned = exchanged(bench, total, domain_of(inner[-1])) if inner else None
    if turned and is_sum(turned.term()):
        yield from _plainer(bench, turned.term(), above)


def union_bounds(bench: Bench, total: Term, above: bool) -> Iterator[Bound]:
    """For the weight of an event that says `exists` or `forall`."""
    if is_sum(total):
        index = bench.index(domain_of(total))
        own = term_at(total, index, bench.facts)
        for flag in filter(is_indicator, poly(own).atoms):
            counts = _union(bench, t.parts_of(flag)[0], (index,))
            yield from _with_terms(bench, total, above, [put_for(own, flag, c) for c in counts])


def contraction_bounds(bench: Bench, total: Term, above: bool) -> Iterator[Bound]:
    """For the sizes of differences that a kernel has mixed, less the part that all rows share."""
    size = bench.summand(total).term() if is_sum(total) and above else total
    if not isinstance(size, Apply) or size.symbol is not t.ABS:
        return
    outer = domain_of(total)
    for domain, index, each in _as_one_sum(bench, poly(*size.arguments), (bench.index(outer),)):
        for entry in (part for part in each.atoms if all((part, 1) in m for m, _ in each.terms)):
            difference = each / atom(entry)
            for floor in _floors(bench, entry, index):
                inner = bench.within(outer, Apply(t.AT_MOST, size, floor.term()))
                room = atom(entry) - floor
                bound = atom(Apply(t.ABS, difference.term())) * room
                for side in (difference, -difference):
                    slack = put_for((bound - side * room).term(), index, inner.index(domain))
                    bench.learn_inside(outer, *confirmed([inner.unsigned(domain, poly(slack))]))
                yield from _with_terms(bench, total, above, [domain.total(index, bound.term())])


def _plainer(bench: Bench, total: Term, above: bool) -> Iterator[Bound]:
    domain = domain_of(total)
    index = bench.index(domain)
    own = term_at(total, index, bench.facts)
    variants = [*_by_facts(bench, domain, own), *_by_laws(bench, own, index)]
    return _with_terms(bench, total, above, [*variants, *_at_end(domain, own, index)])


def _with_terms(bench: Bench, total: Term, above: bool, variants: list[Term]) -> Iterator[Bound]:
    """The total of each variant of its term, if the variant bounds that term."""
    assert isinstance(total, Apply)
    domain = domain_of(total)
    index = bench.index(domain)
    own = term_at(total, index, bench.facts)
    lemma = f"{domain.family}.monotone" if is_sum(total) else domain.product_lemma("order")
    for variant in dict.fromkeys(map(bench.plain, variants)):
        pair = [Function((index,), term, REAL) for term in (own, variant)]
        reason = bench.lemma(domain, lemma, *(pair if above else pair[::-1]))
        yield Bound(bench.plain(Apply(total.symbol, *domain.ends, pair[1])), (reason,))


def _by_facts(bench: Bench, domain: Domain, term: Term) -> Iterator[Term]:
    """With an unknown at either end of its known range."""
    index = bench.index(domain)
    for part in t.subterms(term):
        unknown = isinstance(part, Call) or is_sum(part) or is_builtin(part, "count_over")
        unknown |= isinstance(part, Apply) and part.symbol is t.ABS
        if unknown and is_numeric(part.sort) and index in part.free and not bound_names(part):
            for end in bench.range_of(domain, part, varying=True).values():
                if end:
                    yield put_for(term, part, end.term())


def _by_laws(bench: Bench, term: Term, *indices: Name) -> Iterator[Term]:
    """By the union bound, the triangle inequality, a side of a min or a tangent of ln."""
    for part in (part for part in poly(term).atoms if not part.free.isdisjoint(indices)):
        for other in _stand_ins(bench, part, indices):
            yield put_for(term, part, other)


def _stand_ins(bench: Bench, part: Term, indices: tuple[Name, ...]) -> Iterator[Term]:
    if is_indicator(part):
        yield from _union(bench, t.parts_of(part)[0], indices)
    elif isinstance(part, Apply) and part.symbol is t.ABS:
        for domain, index, each in _as_one_sum(bench, poly(part.arguments[0]), indices):
            yield domain.total(index, Apply(t.ABS, each.term()))
        yield from _factor_by_factor(poly(part.arguments[0]))
    elif isinstance(part, Apply) and part.symbol in (t.MIN, t.MAX):
        yield from part.arguments
        yield from [Apply(t.ADD, *part.arguments)] if part.symbol is t.MAX else []
    elif is_builtin(part, "ln", "log") and len((inner := poly(t.parts_of(part)[0])).atoms) > 2:
        unit = atom(Apply(builtin("ln"), t.Number(2))) if is_builtin(part, "log") else constant(1)
        yield ((inner - constant(1)) / unit).term()
        yield ((constant(1) - inner**-1) / unit).term()
    elif is_sum(part):
        domain = domain_of(part)
        (index,) = new_names([Name("t", domain.sort)], bench.facts, bench.goal, *indices)
        for term in _by_laws(bench, term_at(part, index, bench.facts), *indices, index):
            yield domain.total(index, term)


def _union(bench: Bench, event: Term, indices: tuple[Name, ...]) -> Iterator[Term]:
    """The number of witnesses for an `exists`, and 1 less that of exceptions for a `forall`."""
    if isinstance(event, Apply) and event.symbol is t.NOT:
        for inner in _union(bench, event.arguments[0], indices):
            yield (constant(1) - poly(inner)).term()
    elif found := union_bound(event, bench.facts, bench.portfolio, (bench.goal, *indices)):
        assert isinstance(event, Quantified)
        yield found[0] if event.kind == "exists" else Apply(t.ADD, ONE, Apply(t.NEGATE, found[0]))


def _as_one_sum(
    bench: Bench, inner: Poly, indices: tuple[Name, ...]
) -> Iterator[tuple[Domain, Name, Poly]]:
    parts = inner.by(is_sum)
    if not all(len(monomial) == 1 and monomial[0][1] == 1 for monomial in parts):
        return
    if len(domains := {domain_of(monomial[0][0]) for monomial in parts}) != 1:
        return
    (domain,) = domains
    (index,) = new_names([Name("t", domain.sort)], bench.facts, bench.goal, *indices)
    terms = (factor * poly(term_at(m[0][0], index, bench.facts)) for m, factor in parts.items())
    yield domain, index, sum(terms, Poly())


def _floors(bench: Bench, factor: Term, index: Name) -> Iterator[Poly]:
    """Its known lower bounds that are the same in each term. If the rest adds up to 0, they go."""
    known = grounded(bench.facts, [factor], bench.portfolio)
    for fact in known.active[len(bench.facts.active) :]:
        for bound in comparisons(bench.plain(fact.statement)):
            end = bound.gap.solved_for(factor)
            if end and end == atom(factor) - bound.gap and index not in end.term().free:
                yield end


def _factor_by_factor(inner: Poly) -> Iterator[Term]:
    """abs(a*b - c*d) is at most abs(a - c)*b + c*abs(b - d), where b and c are not negative."""
    sides = [[factor for factor, n in monomial if n == 1] for monomial, _ in inner.terms]
    if [len(side) for side in sides] != [2, 2] or inner.terms[0][1] != -inner.terms[1][1]:
        return
    (a, b), others = sides
    c, d = others if t.parts_of(others[0])[1:] == t.parts_of(a)[1:] else others[::-1]
    first, second = (atom(Apply(t.ABS, (atom(x) - atom(y)).term())) for x, y in ((a, c), (b, d)))
    scale = constant(abs(inner.terms[0][1]))
    yield (scale * (first * atom(b) + atom(c) * second)).term()
    yield (scale * (first * atom(d) + atom(a) * second)).term()


def _at_end(domain: Domain, term: Term, index: Name) -> Iterator[Term]:
    """With a logarithm of the index, which grows slowly, at the end of the range."""
    for part in t.subterms(term) if domain.ends else ():
        is_slow = is_builtin(part, "ln", "log") and index in part.free and not bound_names(part)
        if is_slow and not any(isinstance(inner, Call) for inner in t.subterms(part)):
            yield put_for(term, part, put_for(part, index, domain.ends[1]))
