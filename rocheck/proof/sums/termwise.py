"""Compare sums term by term, after adding multiples of the facts about sums."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, islice, product

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import ONE, ZERO, Apply, Function, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain, domain_of, totals_in
from rocheck.proof.sums.exchange import exchanged
from rocheck.proof.sums.plainer import plus, size_of
from rocheck.proof.sums.ranges import moved
from rocheck.proof.tactics.hunches import Hunch
from rocheck.proof.tactics.ring import Poly, atom, constant, is_builtin, mentions, poly, single
from rocheck.proof.tactics.steps import put_for

_CANDIDATES = 14
_GIVEN = 6

Linear = tuple[Poly, Poly]
"""A summand, whose sum is to be taken, and what is added to that sum."""


def term_by_term(bench: Bench) -> Theorem | None:
    wanted = bench.wanted
    if wanted is None:
        return None
    equal = wanted.relation is t.EQUAL
    for gap in islice(_linear_bounds(bench, _cleared(bench, wanted.gap)), 1 if equal else 4):
        views = [(d, view) for d in _targets(bench, gap) for view in _views(bench, gap, d)]
        for domain, view in sorted(views, key=lambda pair: _strangers(*pair)):
            summands = dict.fromkeys(_candidates(bench, view, domain, equal))
            for summand in islice(filter(None, summands), _CANDIDATES):
                if theorem := _with_summand(bench, domain, summand):
                    return theorem
    return None


def _cleared(bench: Bench, gap: Poly) -> Poly:
    """Without sums in its divisors, which are most likely positive."""
    for divisor in gap.atoms:
        lowest = min(dict(monomial).get(divisor, 0) for monomial, _ in gap.terms)
        if lowest < 0 and any(map(is_sum, totals_in([divisor]))):
            gap = (gap * atom(divisor) ** -lowest).replaced({divisor: bench.read(divisor)})
    return gap


def _strangers(domain: Domain, gap: Poly) -> int:
    return sum(is_sum(part) and domain_of(part) != domain for part in gap.atoms)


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
    weights = [_linear(bench, given.gap, domain)[0] for given in bench.given[:_GIVEN] if _linear(bench, given.gap, domain)[1]]
    found = [
        bench.positive(domain, summand, w) for w in dict.fromkeys([*weights, constant(1)]) if w
    ]
    return [*found, *size_facts(bench, domain)]


def size_facts(bench: Bench, domain: Domain) -> list[Hunch]:
    if domain.family == "sum":
        return [Hunch.of(size_of(bench, bench.index(domain)))]
    return [Hunch.of(bench.instance("range.count", *domain.ends))] if domain.ends else []


def _linear_bounds(bench: Bench, gap: Poly) -> Iterator[Poly]:
    """The gap, and forms in which no sum hides inside `abs`, `min`, `max`, `exp` or `ln`."""
    options: dict[Term, list[Poly]] = {}
    for part in gap.atoms:
        if isinstance(part, Apply) and not is_sum(part) and any(map(is_sum, totals_in([part]))):
            inner = (
                [bench.read(argument) for argument in part.arguments[:2]]
                if part.symbol in (t.ABS, t.MIN, t.MAX) or is_builtin(part, "exp", "ln")
                else []
            )
            if part.symbol is t.ABS:
                options[part] = [inner[0], -inner[0]]
            elif part.symbol in (t.MIN, t.MAX):
                options[part] = inner
            elif inner:
                options[part] = [inner[0] + constant(1 if is_builtin(part, "exp") else -1)]
    if not any(isinstance(part, Apply) and part.symbol is t.ABS for part in options):
        yield gap
    for choice in product(*options.values()) if options else ():
        yield gap.replaced(dict(zip(options, choice, strict=True)))


def _targets(bench: Bench, gap: Poly) -> list[Domain]:
    own = [domain_of(part) for part in gap.atoms if is_sum(part)]
    given = [domain_of(part) for fact in bench.given for part in fact.gap.atoms if is_sum(part)]
    return list(dict.fromkeys(own or given))


def _over(bench: Bench, gap: Poly, domain: Domain) -> Poly:
    """The gap with as many of its sums as possible running over this domain."""
    others = [part for part in gap.atoms if is_sum(part) and domain_of(part) != domain]
    found = {total: exchanged(bench, total, domain) for total in others}
    return gap.replaced({old: new for old, new in found.items() if new is not None})


def _views(bench: Bench, gap: Poly, domain: Domain) -> Iterator[Poly]:
    """That, and the same with one sum exchanged with its inner one, or read backwards."""
    sums = [part for part in gap.atoms if is_sum(part)]
    yield (gap := _over(bench, gap, domain))
    own = [total for total in sums if domain_of(total) == domain]
    for total in own[:3]:
        if (new := exchanged(bench, total, domain)) is not None and new != atom(total):
            yield gap.replaced({total: new})
    if (
        domain.ends
        and len(own) == 2
        and not domain.ends[1].free.isdisjoint(bench.summand(own[0]).term().free)
    ):
        if mirrored := moved(bench, own[0], "reverse", plus(*domain.ends)):
            bench.learn(mirrored)
            yield gap.replaced({own[0]: bench.read(t.parts_of(mirrored.statement)[1])})


def _linear(bench: Bench, gap: Poly, domain: Domain, last: bool = True) -> Linear:
    """One sum of each product is taken apart. Any others count as numbers."""
    summand = rest = Poly()
    for monomial, coefficient in gap.terms:
        whole = Poly(((monomial, coefficient),))
        sums = [
            part for part, n in monomial if n > 0 and is_sum(part) and domain_of(part) == domain
        ]
        if sums:
            chosen = sums[-1 if last else 0]
            summand += whole / atom(chosen) * bench.summand(chosen)
        else:
            rest += whole
    return summand, rest


def _candidates(bench: Bench, gap: Poly, domain: Domain, equal: bool) -> Iterator[Poly]:
    """Summands whose sum is the gap, less multiples of what is known, or a part of that."""
    given = [
        (linear, fact.relation is t.EQUAL)
        for fact in bench.given
        if (linear := _linear(bench, _over(bench, fact.gap, domain), domain))[0]
        and (fact.relation is t.EQUAL or not equal)
    ]
    index = bench.index(domain)
    own = _linear(bench, gap, domain)
    shared = set(own[0].by(mentions(index)))
    given.sort(key=lambda fact: shared.isdisjoint(fact[0][0].by(mentions(index))))
    given = given[:_GIVEN]
    starts = list(dict.fromkeys([own, _linear(bench, gap, domain, last=False)]))
    starts += [moved for moved in [_with_points(bench, own, domain)] if moved != own]
    for start in starts:
        yield from _absorbing(bench, start, domain, given)
    for start in starts:
        for fact, is_equation in given:
            for factor in _multipliers(start, fact, index, is_equation):
                yield from _absorbing(bench, _less(start, fact, factor), domain, given)
    for (one, _), (other, _) in combinations([fact for fact in given if fact[0][1]], 2):
        halves = own[1] * constant(Fraction(1, 2)) / one[1]
        for factor in (constant(1), constant(-1), halves):
            summand, rest = _less(own, one, factor)
            yield summand - rest / other[1] * other[0]


def _absorbing(
    bench: Bench, linear: Linear, domain: Domain, given: list[tuple[Linear, bool]]
) -> Iterator[Poly]:
    """Ways to spread what stands outside the sum over its terms, or to leave it there."""
    summand, rest = linear
    if not rest or domain.family == "mean":
        yield summand + rest
    if rest:
        for (weight, level), _ in given:
            if level:
                yield summand - rest / level * weight
        yield summand
        if domain.family != "mean" and summand:
            yield summand + rest / size_of_domain(bench, domain)


def size_of_domain(bench: Bench, domain: Domain) -> Poly:
    bench.learn(*(hunch.theorem for hunch in size_facts(bench, domain) if hunch.theorem))
    if domain.ends:
        low, high = domain.ends
        return poly(high) - poly(low) + constant(1)
    ones = bench.total(domain, constant(1))
    counts = (old for old, new in bench.rewrites.items() if new == atom(ones))
    return atom(next(counts, ones))


def _multipliers(start: Linear, fact: Linear, index: t.Name, is_equation: bool) -> Iterator[Poly]:
    """Those that cancel a term of the sum, or what stands outside it; and 1."""
    own, other = (linear[0].by(mentions(index)) for linear in (start, fact))
    found = [own[monomial] / other[monomial] for monomial in own if monomial in other]
    found += [constant(1), constant(-1)] if is_equation else [constant(1)]
    yield from (f for f in dict.fromkeys(found) if is_equation or (f.value or 1) > 0)


def _less(start: Linear, fact: Linear, factor: Poly) -> Linear:
    return start[0] - factor * fact[0], start[1] - factor * fact[1]


def _with_points(bench: Bench, linear: Linear, domain: Domain) -> Linear:
    """What stands outside the sum and speaks of one member, as a sum with one term."""
    summand, rest = linear
    index = bench.index(domain)
    for point in bench.points(domain) if domain.family == "sum" else ():
        for monomial, factor in rest.by(
            lambda part: point in t.subterms(part) and not is_sum(part)
        ).items():
            if monomial:
                here = poly(bench.plain(put_for(single(monomial).term(), point, index)))
                summand += _is_at(index, point) * factor * here
                rest -= factor * single(monomial)
    return summand, rest


def _is_at(index: Term, point: Term) -> Poly:
    return atom(Apply(t.IF, Apply(t.EQUAL, index, point), ONE, ZERO))


def _point_sums(bench: Bench, domain: Domain, summand: Poly) -> Iterator[Theorem]:
    """The values of the one-term sums that `_with_points` brought in."""
    index = bench.index(domain)
    for point in bench.points(domain) if domain.family == "sum" else ():
        (flag,) = _is_at(index, point).atoms
        if part := summand.by(lambda factor: factor is flag).get(((flag, 1),)):  # noqa: B023
            yield bench.instance("sum.single", Function((index,), part.term(), REAL), point)
