"""Guess a summand whose sum is a gap, less multiples of the facts about sums."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, islice, product

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.sorts import REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ZERO, Apply, Term
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain, builtin, domain_of, is_algebraic, totals_in
from rocheck.proof.sums.gaps import branches, over
from rocheck.proof.sums.plainer import size_of
from rocheck.proof.sums.slopes import slope_of
from rocheck.proof.tactics.hunches import Hunch
from rocheck.proof.tactics.ring import (
    Poly,
    atom,
    comparison,
    constant,
    is_builtin,
    is_indicator,
    mentions,
    poly,
    single,
)
from rocheck.proof.tactics.steps import put_for
from rocheck.proof.tactics.sum_rules import indicator

_LOOKED_AT = 80
_TERM_EFFORT = 200
"""What it costs to work out one monomial of a candidate, in the solver's units."""
_GIVEN = 6
_PIECES = 4

Linear = tuple[Poly, Poly]
"""A summand, whose sum is to be taken, and what is added to that sum."""


def summands_for(bench: Bench, gap: Poly, domain: Domain, *, equal: bool = False) -> Iterator[Poly]:
    """Those against which no example speaks."""
    seen = {Poly()}
    for summand in islice(_candidates(bench, gap, domain, equal), _LOOKED_AT):
        bench.portfolio.effort.spend(_TERM_EFFORT * len(summand.terms))
        relation = t.EQUAL if equal else t.AT_LEAST
        if summand not in seen and bench.may_hold(domain, Apply(relation, summand.term(), ZERO)):
            yield summand
        seen.add(summand)


def size_facts(bench: Bench, domain: Domain) -> list[Hunch]:
    if domain.family == "sum":
        return [Hunch.of(size_of(bench, bench.index(domain)))]
    return [Hunch.of(bench.instance("range.count", *domain.ends))] if domain.ends else []


def as_linear(bench: Bench, gap: Poly, domain: Domain, last: bool = True) -> Linear:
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
        if (linear := as_linear(bench, over(bench, fact.gap, domain), domain))[0]
        and (fact.relation is t.EQUAL or not equal)
    ]
    index = bench.index(domain)
    own = as_linear(bench, gap, domain)
    shared = set(own[0].by(mentions(index)))
    given.sort(key=lambda fact: not _divides(fact[0][0], own[0]))
    given.sort(key=lambda fact: shared.isdisjoint(fact[0][0].by(mentions(index))))
    given = given[:_GIVEN]
    starts = list(dict.fromkeys([own, as_linear(bench, gap, domain, last=False)]))
    if not equal and (tangent := _linearised(bench, gap, domain)):
        starts.insert(0, tangent)
    starts += [moved for moved in [_with_points(bench, own, domain)] if moved != own]
    # With all its sums left outside, a term would only repeat the goal.
    starts = [start for start in starts if start[0] or not _has_sums_over(start[1], domain)]
    if not starts:
        return
    for start, (fact, _) in product(starts, given):
        for factor in _slope_at_zero(start[0], fact[0], index):
            yield from islice(_absorbing(bench, _less(start, fact, factor), domain, given), 1)
    for start in starts:
        yield from _absorbing(bench, start, domain, given)
    for piece in islice(_pieces(own[0], index), _PIECES) if given else ():
        yield from _absorbing(bench, _flattened(own, piece, given, index), domain, given)
    for piece in islice(_pieces(own[0], index), _PIECES) if equal else ():
        yield own[0] - own[0].replaced(piece)
    for start in starts:
        for fact, is_equation in given:
            for factor in _multipliers(start, fact, index, is_equation):
                yield from _absorbing(bench, _less(start, fact, factor), domain, given)
    levels = [fact for fact, _ in given if len(fact[1].terms) == 1]
    for start in starts[::-1]:
        yield from _with_two_facts(bench, start, domain, levels)


def _divides(weight: Poly, summand: Poly) -> bool:
    """Whether each monomial has the weight as a factor, just once."""
    return set(weight.atoms).isdisjoint((summand / weight).atoms)


def _with_two_facts(
    bench: Bench, start: Linear, domain: Domain, levels: list[Linear]
) -> Iterator[Poly]:
    """Less a multiple of one fact, and such a multiple of another that nothing is left outside."""
    half = constant(Fraction(1, 2))
    for one, other in combinations(levels, 2):
        centres = _centres(bench, start[0], one[0], domain)
        for factor in (*centres, *_units(start[0]), start[1] * half / one[1], half, -half):
            summand, rest = _less(start, one, factor)
            yield summand - rest / other[1] * other[0]


def _centres(bench: Bench, summand: Poly, weight: Poly, domain: Domain) -> Iterator[Poly]:
    """The multiples of a weight that move a variable to the middle of its range."""
    for monomial, factor in summand.by(mentions(bench.index(domain))).items():
        variable = (single(monomial) / weight).term()
        ends = bench.range_of(domain, variable) if isinstance(variable, t.Call) else {}
        if len(ends) == 2:
            yield factor * (ends[True] + ends[False]) * constant(Fraction(1, 2))


def _has_sums_over(rest: Poly, domain: Domain) -> bool:
    sums = filter(is_sum, totals_in(rest.atoms))
    return any(domain_of(total) == domain and t.parts_of(total)[-1].free for total in sums)


def _absorbing(
    bench: Bench, linear: Linear, domain: Domain, given: list[tuple[Linear, bool]]
) -> Iterator[Poly]:
    """Ways to spread what stands outside the sum over its terms, or to leave it there."""
    summand, rest = linear
    if not rest or domain.family == "mean":
        yield summand + rest
    if rest:
        for (weight, level), is_equation in given:
            if len(level.terms) == 1 and (is_equation or is_algebraic(level.term())):
                yield summand - rest / level * weight
        yield summand
        if domain.family != "mean" and summand and not _is_weighted(bench, summand, domain):
            yield summand + rest / size_of_domain(bench, domain)


def _is_weighted(bench: Bench, summand: Poly, domain: Domain) -> bool:
    """Whether it is a known weight times terms without it, and so may be 0 anywhere."""
    weights = (bench.summand(total) for total in bench.weights(domain))
    return any(w.term() not in t.subterms(*(summand / w).atoms) for w in weights)


def size_of_domain(bench: Bench, domain: Domain) -> Poly:
    bench.learn(*(hunch.theorem for hunch in size_facts(bench, domain) if hunch.theorem))
    if domain.ends:
        low, high = domain.ends
        return poly(high) - poly(low) + constant(1)
    ones = bench.total(domain, constant(1))
    counts = (old for old, new in bench.rewrites.items() if new == atom(ones))
    return atom(next(counts, ones))


def _pieces(summand: Poly, index: t.Name) -> Iterator[dict[Term, Poly]]:
    """The ways to choose a branch of each abs, min, max and indicator in a summand."""
    choices = {part: branches(part) for part in summand.atoms if index in part.free}
    choices = {part: values for part, values in choices.items() if values}
    for chosen in product(*choices.values()) if choices else ():
        yield dict(zip(choices, chosen, strict=True))


def _flattened(
    linear: Linear, piece: dict[Term, Poly], given: list[tuple[Linear, bool]], index: t.Name
) -> Linear:
    """Less the multiples of the facts that cancel as much as they can on one piece."""
    for fact, is_equation in given:
        own, other = (each[0].replaced(piece).by(mentions(index)) for each in (linear, fact))
        factor = next((own[m] / other[m] for m in own if m in other), None)
        if factor and (is_equation or (factor.value or 1) > 0):
            linear = _less(linear, fact, factor)
    return linear


def _slope_at_zero(summand: Poly, fact: Poly, index: t.Name) -> Iterator[Poly]:
    """For a fact on the sum of w*X: the multiple of it that touches the summand where X is 0."""
    name = t.Name("one factor", REAL)
    for part in fact.atoms if len(fact.terms) == 1 and len(fact.atoms) > 1 else ():
        inside = any(part in t.subterms(*t.parts_of(other)) for other in summand.atoms)
        slope = (
            slope_of(put_for(summand.term(), part, name), name)
            if inside and part.sort is REAL
            else None
        )
        if slope is not None:
            there = poly(simplify(substitute(slope, {name: ZERO})))
            ones = [a for a in there.atoms if is_builtin(a, "exp") and not poly(t.parts_of(a)[0])]
            factor = there.replaced(dict.fromkeys(ones, constant(1))) * atom(part) / fact
            yield from [factor] if index not in factor.term().free else []


def _multipliers(start: Linear, fact: Linear, index: t.Name, is_equation: bool) -> Iterator[Poly]:
    """Those that cancel a term of the sum, or what stands outside it; and 1."""
    found = []
    at_edges = ((start[0].replaced(e), fact[0].replaced(e)) for e in _edges(start[0], index))
    for pair in ((start[0], fact[0]), *at_edges):
        own, other = (summand.by(mentions(index)) for summand in pair)
        found += [own[monomial] / other[monomial] for monomial in own if monomial in other]
    if is_equation and not fact[1]:  # a symmetry, by which the sum is averaged
        found += [factor * constant(Fraction(1, 2)) for factor in found]
    found += [*_slope_at_zero(start[0], fact[0], index), *_units(start[0])]
    yield from (f for f in dict.fromkeys(found) if is_equation or (f.value or 1) > 0)


def _edges(summand: Poly, index: t.Name) -> Iterator[dict[Term, Poly]]:
    """For a condition such as v > c*w, the value of v at which it starts to hold."""
    for flag in filter(is_indicator, summand.atoms):
        test = comparison(t.parts_of(flag)[0])
        for part in filter(mentions(index), test.gap.atoms) if test else ():
            if test and part in summand.atoms and (value := test.gap.solved_for(part)):
                yield {part: value}


def _units(summand: Poly) -> list[Poly]:
    """1 and -1, or where logarithms are to base 2, the slope of that logarithm at 1."""
    unit = constant(1)
    if any(is_builtin(part, "log") for part in summand.atoms):
        unit /= atom(Apply(builtin("ln"), t.Number(2)))
    return [unit, -unit]


def _linearised(bench: Bench, gap: Poly, domain: Domain) -> Linear | None:
    """The tangent of a gap that is curved in its sums, taken at the sums' own values.

    It adds up to the gap itself. Where the gap is concave, no term of it is negative if the claim
    holds of single terms, which is how Jensen's inequality is proved.
    """
    sums = [total for total in totals_in(gap.atoms) if is_sum(total) and domain_of(total) == domain]
    curved = any(not is_sum(part) and set(sums) & set(totals_in([part])) for part in gap.atoms)
    if not curved and all(sum(abs(n) for _, n in m) <= 1 for m in gap.by(sums.__contains__)):
        return None
    name, summand, rest = t.Name("one sum", REAL), Poly(), gap
    for total in sums:
        # Inside another sum it is only a parameter, as the mean is in Chebyshev's inequality.
        outside = (part for part in gap.atoms if part is total or not is_sum(part))
        varied = gap.replaced({part: poly(put_for(part, total, name)) for part in outside})
        if (slope := slope_of(varied.term(), name)) is None:
            return None
        factor = poly(bench.plain(substitute(slope, {name: total})))
        summand, rest = summand + factor * bench.summand(total), rest - factor * atom(total)
    return summand, rest


def _less(start: Linear, fact: Linear, factor: Poly) -> Linear:
    return start[0] - factor * fact[0], start[1] - factor * fact[1]


def _with_points(bench: Bench, linear: Linear, domain: Domain) -> Linear:
    """What stands outside the sum and speaks of one member, as a sum with one term."""
    summand, rest = linear
    index = bench.index(domain)
    for point in bench.points(domain) if domain.family == "sum" else ():
        named = {part for part in rest.atoms if point in t.subterms(part)}
        for monomial, factor in rest.by(named.__contains__).items():
            if monomial:
                here = poly(bench.plain(put_for(single(monomial).term(), point, index)))
                summand += is_at(index, point) * factor * here
                rest -= factor * single(monomial)
        if bench.knows_of_pairs(domain) and point in summand.term().free:
            return summand + is_at(index, point) * rest, Poly()  # a bound on the diagonal
    return summand, rest


def is_at(index: Term, point: Term) -> Poly:
    return atom(indicator(Apply(t.EQUAL, index, point)))
