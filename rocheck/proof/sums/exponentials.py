"""Bounds by an exponential: for a product, and for a mean of exp by Hoeffding's lemma."""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import REAL
from rocheck.kernel.substitution import body_at, substitute
from rocheck.kernel.terms import ONE, Apply, Function, Name, Number, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.bounds import Bound
from rocheck.proof.sums.candidates import size_of_domain
from rocheck.proof.sums.domains import Domain, builtin, domain_of, is_product, term_at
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
)
from rocheck.proof.tactics.steps import new_names, put_for


def product_bounds(bench: Bench, total: Term, above: bool) -> Iterator[Bound]:
    for exponent in dict.fromkeys(_exponents(bench, total, above)) if is_product(total) else ():
        yield product_bound(bench, total, exponent, above)


def product_bound(bench: Bench, total: Term, exponent: Poly, above: bool) -> Bound:
    """Each factor is compared with exp(b(t)), and so the product with exp of the sum of b."""
    domain = domain_of(total)
    index = bench.index(domain)
    power = Function((index,), _exp(exponent.term()), REAL)
    own = Function((index,), term_at(total, index, bench.facts), REAL)
    pair = (own, power) if above else (power, own)
    order = bench.lemma(domain, domain.product_lemma("order"), *pair)
    terms = Function((index,), exponent.term(), REAL)
    whole = Hunch.of(bench.instance(domain.product_lemma("exp"), *domain.ends, terms))
    return Bound(_exp(bench.total(domain, exponent)), (order, whole))


def _exponents(bench: Bench, total: Term, above: bool) -> Iterator[Poly]:
    """The terms of the logarithm of the goal's other side; and the tangent, as y <= exp(y - 1)."""
    domain, wanted = domain_of(total), bench.wanted
    other = wanted.gap.solved_for(total) if wanted else None
    if other is None or len(other.terms) != 1:
        logarithms = [_logarithm(bench, part) for part in (wanted.gap.atoms if wanted else ())]
        whole = next(filter(None, logarithms), Poly())
    else:
        parts = (_logarithm(bench, part) * constant(n) for part, n in other.terms[0][0])
        whole = sum(parts, Poly())
    if not whole:
        return
    yield _spread(bench, whole, domain)
    if above:
        yield bench.summand(total) - constant(1)


def _logarithm(bench: Bench, factor: Term) -> Poly:
    """That of an exponential or a power with an open exponent. Of anything else, nothing."""
    if is_builtin(factor, "exp"):
        return bench.read(t.parts_of(factor)[0])
    if isinstance(factor, Apply) and factor.symbol is t.POWER:
        base, exponent = factor.arguments
        return bench.read(exponent) * atom(Apply(builtin("ln"), base))
    return Poly()


def _spread(bench: Bench, whole: Poly, domain: Domain) -> Poly:
    """A summand whose sum is the whole, but for a part that does not grow with the domain."""
    index, summand, rest = bench.index(domain), Poly(), Poly()
    for monomial, factor in whole.by(is_sum).items():
        if len(monomial) == 1 and monomial[0][1] == 1 and domain_of(monomial[0][0]) == domain:
            summand += factor * bench.summand(monomial[0][0])
        elif not monomial:
            rest = factor
    if not domain.ends:
        size = size_of_domain(bench, domain).atoms[0]
        return summand + rest.by({size}.__contains__).get(((size, 1),), Poly())
    high = poly(domain.ends[1])
    if len(high.atoms) != 1 or (offset := (high - atom(high.atoms[0])).value) is None:
        return summand
    here, before = (atom(index) - constant(offset + back) for back in (0, 1))
    rises = rest.replaced({high.atoms[0]: here}) - rest.replaced({high.atoms[0]: before})
    return summand + rises


def hoeffding_bounds(bench: Bench, total: Term, above: bool) -> Iterator[Bound]:
    """For a sum of weights times exp(Y), where Y is linear in something that lies in a range."""
    domain = domain_of(total)
    if not above or not is_sum(total) or domain.family == "mean":
        return
    summand, index = bench.summand(total), bench.index(domain)
    powers = [part for part in summand.atoms if _logarithm(bench, part) and index in part.free]
    if len(powers) != 1 or len(summand.terms) != 1:
        return
    weight, exponent = summand / atom(powers[0]), _logarithm(bench, powers[0])
    varying = [part for part in exponent.atoms if mentions(index)(part)]
    ranges = [bench.range_of(domain, part) for part in varying]
    if len(varying) != 1 or not all(side in ranges[0] for side in (False, True)):
        return
    a, b = (put_for(exponent.term(), varying[0], ranges[0][side].term()) for side in (False, True))
    lemma = bench.lemma(domain, f"{domain.family}.hoeffding", weight, exponent, a, b)
    same = bench.same(domain, summand, weight * atom(_exp(exponent.term())))
    one = Apply(t.EQUAL, domain.total(index, weight.term()), ONE)
    unit = bench.guessed(one)
    width = Apply(t.ADD, b, Apply(t.NEGATE, a))
    room = Apply(t.DIVIDE, Apply(t.POWER, width, Number(2)), Number(8))
    value = _exp(Apply(t.ADD, bench.total(domain, weight * exponent), room))
    yield Bound(bench.plain(value), (unit, lemma, same))


def chernoff_bounds(bench: Bench, total: Term, above: bool) -> Iterator[Bound]:
    """For a tail, from a fact that bounds the mean of exp(r*X) for all r: at the best r."""
    domain = domain_of(total)
    summand = bench.summand(total) if above and is_sum(total) else Poly()
    flags = list(filter(is_indicator, summand.atoms))
    test = comparison(t.parts_of(flags[0])[0]) if len(flags) == 1 else None
    if test is None:
        return
    index, weight = bench.index(domain), summand / atom(flags[0])
    for fact, rate, mean, bound in _moment_bounds(bench):
        exponent = _logarithm(bench, (bench.summand(mean) / weight).term())
        own, other = (gap.by(mentions(index)) for gap in (test.gap, exponent))
        varying = [monomial for monomial in own if monomial and monomial in other]
        if domain_of(mean) != domain or len(varying) != 1:
            continue
        # On the event, the exponent is at least its value at the edge.
        edge = exponent - other[varying[0]] / own[varying[0]] * test.gap
        curve = (_logarithm(bench, bound.term()) - edge).by(mentions(rate))
        if not (square := curve.get(((rate, 2),))):
            continue
        best = {rate: (curve.get(((rate, 1),), Poly()) / (square * constant(-2))).term()}
        scale, tilted, limit = (
            substitute(term, best)
            for term in (_exp((-edge).term()), bench.summand(mean).term(), bound.term())
        )
        markov = bench.unsigned(domain, poly(scale) * poly(tilted) - summand)
        known = kernel.specialize(fact, (best[rate],))
        sign = Hunch.of(bench.instance("exp.positive", *t.parts_of(scale)))
        yield Bound(Apply(t.TIMES, scale, limit), (markov, Hunch.of(known), sign))


def _moment_bounds(bench: Bench) -> Iterator[tuple[Theorem, Name, Term, Poly]]:
    """Each fact that bounds one sum for every real number, with that number, sum and bound."""
    for fact in bench.facts.active:
        rule = fact.statement
        if isinstance(rule, Quantified) and [name.sort for name in rule.names] == [REAL]:
            (rate,) = new_names(rule.names, bench.facts, bench.goal)
            body = bench.plain(body_at(rule, rate))
            is_guarded = isinstance(body, Apply) and body.symbol is t.IMPLIES
            found = comparison(t.parts_of(body)[1] if is_guarded else body)
            for mean in filter(is_sum, found.gap.atoms) if found else ():
                if found and rate in mean.free and (bound := found.gap.solved_for(mean)):
                    yield fact, rate, mean, bound


def _exp(exponent: Term) -> Term:
    return Apply(builtin("exp"), exponent)
