"""Rewrite totals in plainer forms: counts as sums, short ones written out, known closed forms."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.polynomials import sum_of
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.sorts import BOOL, REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import FALSE, ONE, TRUE, Apply, Function, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.limits import FIRST_WORK, WRITTEN_OUT_TERMS
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain, builtin, domain_of, is_count, is_product, term_at
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers, relieved
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.ring import (
    comparison,
    comparisons,
    constant,
    is_indicator,
    mentions,
    poly,
    single,
)
from rocheck.proof.tactics.steps import put_for

_ROUNDS = 8
_CHUNK = 40


def make_plainer(bench: Bench) -> None:
    tried: set[Term] = set()
    for _ in range(_ROUNDS):
        for total in [total for total in bench.totals() if total not in tried]:
            tried.add(total)
            for rule in (
                _counted,
                _written_out,
                _at_one_point,
                _decided,
                _normal,
                _constant,
                _power,
            ):
                if record(bench, total, rule(bench, total)):
                    break


def record(bench: Bench, total: Term, equation: Theorem | None) -> bool:
    """Note a theorem `total == other`."""
    if equation is None:
        return False
    other = bench.read(t.parts_of(equation.statement)[1])
    bench.learn(equation)
    if total in t.subterms(*other.atoms):
        return False
    bench.rewrites[total] = other
    return True


def name_totals(bench: Bench) -> None:
    """Read a name as the total that a fact says it is."""
    for term in bench.stated[1:]:
        for found in comparisons(bench.plain(term)):
            names = [atom for atom in found.gap.atoms if isinstance(atom, Name)]
            if found.relation is t.EQUAL and len(names) == 1 and names[0] not in bench.rewrites:
                value = bench.rewritten(found.gap).solved_for(names[0])
                if value and any(map(is_sum, value.atoms)):
                    bench.rewrites[names[0]] = value


def _counted(bench: Bench, total: Term) -> Theorem | None:
    if not is_count(total):
        return None
    bench.learn(kernel.split(bench.instance("count.none", *t.parts_of(total)))[0])
    return bench.instance("sum.count", *t.parts_of(total))


def _written_out(bench: Bench, total: Term) -> Theorem | None:
    """A range of known length, term by term."""
    if not (ends := domain_of(total).ends):
        return None
    low, high = ends
    rule, function = "range.product" if is_product(total) else "range.sum", t.parts_of(total)[-1]
    neutral = ONE if is_product(total) else t.ZERO
    length = (poly(high) - poly(low) + constant(1)).value
    if length is None and at_most(bench, high, plus(low, -1)):
        length = constant(0).value
    if length is None or length > WRITTEN_OUT_TERMS:
        return None
    assert isinstance(total, Apply)
    places = [plus(high, -back) for back in range(max(int(length), 0), -1, -1)]
    known = about_integers(bench.facts).plus(bench.instance(rule, low, places[0], function))
    value: Term = neutral
    theorem = None
    for start in range(1, len(places) + 1, _CHUNK):
        chunk = places[start : start + _CHUNK]
        parts = [value, *(term_at(total, place, bench.facts) for place in chunk)]
        value = bench.plain(Apply(t.TIMES, *parts) if is_product(total) else sum_of(parts))
        steps = (bench.instance(rule, low, place, function) for place in chunk)
        so_far = Apply(total.symbol, low, [places[start - 1], *chunk][-1], function)
        equation = Apply(t.EQUAL, so_far, value)
        theorem = bench.portfolio.briefly(equation, known.plus(*steps), work=FIRST_WORK * 10)
        if theorem is None:
            return None
        known = Facts(unfolded=known.unfolded).plus(theorem)
    return theorem


def _at_one_point(bench: Bench, total: Term) -> Theorem | None:
    """A sum that treats one member apart: the others, and that member."""
    domain = domain_of(total)
    if not is_sum(total) or domain.family == "mean":
        return None
    index = bench.index(domain)
    summand = term_at(total, index, bench.facts)
    for test in t.subterms(summand):
        if (point := point_of(test, index)) is not None:
            assert isinstance(test, Apply)
            elsewhere = put_for(summand, test, FALSE if test.symbol is t.EQUAL else TRUE)
            one, other = (Function((index,), term, REAL) for term in (summand, elsewhere))
            law = bench.lemma(domain, f"{domain.family}.point", point, one, other).theorem
            if not law or not domain.ends:
                return law
            _bound_the_others(bench, domain, elsewhere, point)
            truth = TRUE if test.symbol is t.EQUAL else FALSE
            change = Apply(t.ADD, put_for(summand, test, truth), Apply(t.NEGATE, elsewhere))
            value = Apply(t.ADD, domain.total(index, elsewhere), substitute(change, {index: point}))
            known = about_integers(bench.facts).plus(law)
            return bench.portfolio.briefly(Apply(t.EQUAL, total, value), known) or law
    return None


def _bound_the_others(bench: Bench, domain: Domain, term: Term, point: Term) -> None:
    """Where each term lies between two bounds, so do those that are left without one of them."""
    for unknown in (part for part in poly(bench.plain(term)).atoms if isinstance(part, t.Call)):
        for above, end in bench.range_of(domain, unknown).items():
            slack = end - poly(unknown) if above else poly(unknown) - end
            member = bench.lemma(domain, "range.member", slack, point).theorem
            for law in filter(None, [member, bench.instance("range.count", *domain.ends)]):
                bench.learn(relieved(law, bench.facts, bench.portfolio))


def point_of(test: Term, index: Name) -> Term | None:
    match test:
        case Apply(t.EQUAL | t.UNEQUAL, (left, right)) if not bound_names(test):
            for one, other in ((left, right), (right, left)):
                if one is index and index not in other.free and other.sort == index.sort:
                    return other
    return None


def _decided(bench: Bench, total: Term) -> Theorem | None:
    """Without a condition on whole numbers that holds throughout the range, or nowhere in it."""
    domain = domain_of(total)
    if not is_sum(total) or not domain.ends:
        return None
    summand, index = bench.summand(total), bench.index(domain)
    for flag in filter(is_indicator, summand.atoms):
        condition = t.parts_of(flag)[0]
        if not (test := comparison(condition)) or index not in test.gap.atoms:
            continue
        known = about_integers(bench.facts).plus(kernel.assume(domain.holds(index)))
        for value, statement in ((1, condition), (0, Apply(t.NOT, condition))):
            if bench.portfolio.briefly(statement, known, "arithmetic"):
                plainer = summand.replaced({flag: constant(value)})
                return bench.same(domain, t.parts_of(total)[-1], plainer).theorem
    return None


def _normal(bench: Bench, total: Term) -> Theorem | None:
    """With like factors cancelled, so that one sum has one form."""
    if not is_sum(total):
        return None
    domain, summand = domain_of(total), bench.summand(total)
    index = bench.index(domain)
    # Written apart, a constant comes out of a divisor too, as in 1/(c*t).
    groups = summand.by(mentions(index)).items()
    apart = sum_of([Apply(t.TIMES, factor.term(), single(key).term()) for key, factor in groups])
    if bench.plain(domain.total(index, apart)) is total:
        return None
    return bench.same(domain, t.parts_of(total)[-1], Function((index,), apart, REAL)).theorem


def _constant(bench: Bench, total: Term) -> Theorem | None:
    domain = domain_of(total)
    if not is_sum(total) or bench.summand(total) != constant(1):
        return None
    if not domain.ends:
        index = bench.index(domain)
        everything = Function((index,), TRUE, BOOL)
        bench.learn(size_of(bench, index), bench.instance("sum.count", everything))
        some = Apply(t.AT_LEAST, Apply(builtin("count_over"), everything), ONE)
        if bench.plain(some.arguments[0]) in bench.rewrites:
            bench.learn(*filter(None, [bench.portfolio.briefly(some, bench.facts, "arithmetic")]))
        return None
    length = relieved(bench.instance("range.count", *domain.ends), bench.facts, bench.portfolio)
    if isinstance(length.statement, Apply) and length.statement.symbol is t.EQUAL:
        return length
    bench.learn(length, bench.instance("range.sum", *t.parts_of(total)))
    return None


def _power(bench: Bench, total: Term) -> Theorem | None:
    """A product of equal factors over 1..n."""
    domain = domain_of(total)
    if not is_product(total) or domain.ends[:1] != (ONE,):
        return None
    factor = term_at(total, index := bench.index(domain), bench.facts)
    if index in factor.free:
        return None
    law = bench.instance("range.product-constant", domain.ends[1], factor)
    equation = Apply(t.EQUAL, total, Apply(t.POWER, factor, domain.ends[1]))
    return bench.portfolio.briefly(equation, about_integers(bench.facts).plus(law))


def size_of(bench: Bench, index: Name) -> Theorem:
    """That the finite sort of this name has a member."""
    return bench.instance("sum.size", Function((index,), ONE, REAL))


def plus(term: Term, step: int | Term) -> Term:
    return simplify(Apply(t.ADD, term, Number(step) if isinstance(step, int) else step))


def at_most(bench: Bench, low: Term, high: Term) -> bool:
    """Whether the facts about whole numbers show it."""
    if (gap := (poly(high) - poly(low)).value) is not None:
        return gap >= 0
    known = about_integers(bench.facts)
    return bool(bench.portfolio.briefly(Apply(t.AT_MOST, low, high), known, "arithmetic"))
