"""What the facts about each term say of the sums, and what the sums say of each term."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import ASSIGNMENT, BOOL
from rocheck.kernel.substitution import body_at
from rocheck.kernel.terms import Apply, Call, Function, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.candidates import size_facts
from rocheck.proof.sums.domains import Domain, domain_of, totals_in
from rocheck.proof.sums.exchange import exchanged, swapped
from rocheck.proof.sums.plainer import point_of
from rocheck.proof.tactics.grounding import about_integers, grounded
from rocheck.proof.tactics.hunches import confirmed
from rocheck.proof.tactics.ring import (
    Comparison,
    Poly,
    atom,
    comparison,
    constant,
    is_indicator,
    poly,
)
from rocheck.proof.tactics.steps import put_for

_SUMMED = 3


def state_the_instances(bench: Bench) -> None:
    """Of facts about sums, such as that each row adds up to 1, at the members in the goal."""
    rules = [f for f in bench.facts.active if isinstance(f.statement, Quantified)]
    rules = [rule for rule in rules if any(map(is_sum, t.subterms(bench.plain(rule.statement))))]
    own = bench.totals([bench.goal])
    if rules and any(name.sort.finite for total in own for name in total.free):
        known = grounded(about_integers(bench.facts).plus(*rules), [bench.goal], bench.portfolio)
        for instance in (f for f in known.active if f.statement not in bench.facts.known):
            plain = bench.plain(instance.statement)
            totals = totals_in([plain]) if comparison(plain) else []
            if any(total.free <= one.free for total in totals for one in own):
                bench.state(instance)


def sum_the_facts(bench: Bench) -> None:
    """Add up each fact whose sum can be exchanged or telescopes, with any known weights."""
    for domain in _domains(bench):
        index = bench.index(domain)
        known = [c for c in bench.known_inside(domain) if _is_worth_summing(c, index)]
        alone = (list(filter(is_sum, fact.gap.atoms)) for fact in bench.given if known)
        sums = [each[0] for each in alone if len(each) == 1 and domain_of(each[0]) == domain]
        weights = [w for w in map(bench.summand, sums) if not totals_in(w.atoms)] or [constant(1)]
        for fact, weight in islice(product(known, weights), _SUMMED):
            is_weighted = fact.relation is t.EQUAL and set(weight.atoms) <= set(fact.gap.atoms)
            if theorem := _added_up(bench, domain, fact, constant(1) if is_weighted else weight):
                bench.state(theorem)
        for fact in known[:_SUMMED]:
            for theorem in _at_a_choice(bench, domain, fact):
                bench.state(theorem)
        for theorem in _but_for_one(bench, domain):
            bench.facts = grounded(bench.facts, [theorem.statement], bench.portfolio).plus(theorem)
    bench.learn(*(theorem for each in bench.domains() for theorem in _at_most_one(bench, each)))


def exchange_the_sums(bench: Bench) -> None:
    for total in filter(is_sum, bench.totals()):
        inner = [part for part in bench.summand(total).atoms if is_sum(part)]
        if inner and domain_of(inner[-1]) != domain_of(total):
            exchanged(bench, total, domain_of(inner[-1]))


def _at_most_one(bench: Bench, domain: Domain) -> Iterator[Theorem]:
    """Where the facts speak of pairs, a count may be of events that exclude each other."""
    for total in (
        bench.sums(domain) if domain.family == "sum" and bench.knows_of_pairs(domain) else ()
    ):
        if is_indicator(flag := bench.summand(total).term()):
            event = Function((bench.index(domain),), t.parts_of(flag)[0], BOOL)
            lemma = bench.instance("sum.unique", event)
            unique = bench.portfolio.briefly(t.parts_of(lemma.statement)[0], bench.facts)
            yield from [kernel.modus_ponens(lemma, unique)] if unique else []


def _but_for_one(bench: Bench, domain: Domain) -> Iterator[Theorem]:
    """Where two sequences agree except at one place, how their sums differ."""
    index = bench.index(domain)
    for fact in bench.inside(domain).active if domain.family != "mean" else ():
        match bench.plain(fact.statement):
            case Apply(t.IMPLIES, (test, Apply(t.EQUAL, (Call() as one, Call() as other)))):
                points = (point_of(part, index) for part in t.subterms(test))
                if (point := next(filter(None, points), None)) is None:
                    continue
                for total in bench.sums(domain):
                    if one in t.subterms(own := bench.summand(total).term()):
                        pair = poly(own), poly(put_for(own, one, other))
                        lemma = bench.lemma(domain, f"{domain.family}.point", point, *pair)
                        yield from confirmed([lemma])


def _at_a_choice(bench: Bench, domain: Domain, fact: Comparison) -> Iterator[Theorem]:
    """A sum that is bounded for each member is at most their total if each term picks its own.

    That is the union bound, and the bound on the mean of a maximum.
    """
    index = bench.index(domain)
    for total in (part for part in fact.gap.atoms if is_sum(part) and index in part.free):
        if (outcomes := domain_of(total)) == domain or not bench.sums(outcomes):
            continue
        each = bench.summand(total).term()
        whole = bench.plain(domain.total(index, each))
        for old, new in islice(_choices(bench, index, outcomes), _SUMMED):
            if (chosen := put_for(each, old, new)) is each or index in chosen.free:
                continue
            if bound := bench.unsigned(outcomes, poly(whole) - poly(chosen)).theorem:
                swapped(bench, domain, outcomes, (index, bench.index(outcomes)), each)
                bench.learn(bound)
                rest = fact.gap.solved_for(total)
                wanted = rest and Apply(
                    t.AT_MOST, bench.total(outcomes, poly(chosen)), bench.total(domain, rest)
                )
                shown = wanted and bench.portfolio.briefly(wanted, bench.facts, "arithmetic")
                yield from [shown] if shown else []


def _choices(bench: Bench, index: t.Name, outcomes: Domain) -> Iterator[tuple[Term, Term]]:
    """A member, or a term in it, with what the goal's sums have in its place."""
    here = bench.index(outcomes)
    terms = (bench.summand(total).term() for total in bench.totals([bench.goal]))
    for part in t.subterms(*terms):
        if isinstance(part, Call) and part.sort == index.sort and part.arguments == (here,):
            yield index, part
    for fact in bench.inside(outcomes).active:
        match fact.statement:
            case Quantified("exists", (name,)) as rule if name.sort == index.sort:
                for part in t.subterms(bench.plain(body_at(rule, index))):
                    if isinstance(part, Apply) and part.symbol is t.EQUAL:
                        one, other = part.arguments
                        yield (one, other) if index in one.free else (other, one)


def _added_up(bench: Bench, domain: Domain, fact: Comparison, weight: Poly) -> Theorem | None:
    summand = weight * fact.gap
    if fact.relation is t.EQUAL:
        return bench.same(domain, summand, Poly()).theorem
    weak = bench.unsigned(domain, summand).theorem
    if weak and fact.relation is t.GREATER:
        reasons = [bench.positive(domain, summand, weight), *size_facts(bench, domain)]
        total = t.Apply(t.GREATER, domain.total(bench.index(domain), summand.term()), t.ZERO)
        known = bench.facts.plus(weak, *confirmed(reasons))
        return bench.portfolio.briefly(total, known, "arithmetic") or weak
    return weak


def bound_the_terms(bench: Bench) -> None:
    """Each weight is at most the sum of all, which matters where they are squared."""
    alone = (list(filter(is_sum, fact.gap.atoms)) for fact in bench.given)
    gap = wanted.gap if (wanted := bench.wanted) else Poly()
    squared = [f for monomial, _ in gap.terms for f, n in monomial if n > 1 and is_sum(f)]
    for total in dict.fromkeys([*(sums[0] for sums in alone if len(sums) == 1), *squared]):
        domain, weight = domain_of(total), bench.summand(total)
        if domain.family == "mean" or not weight.atoms or weight != atom(weight.atoms[0]):
            continue
        monomials = (m for each in bench.sums(domain) for m, _ in bench.summand(each).terms)
        factors = (pair for monomial in monomials for pair in monomial)
        if any(
            weight.atoms[0] in t.subterms(f) and (f, n) != (weight.atoms[0], 1) for f, n in factors
        ):
            bench.bound_each(domain, weight)


def bound_the_means(bench: Bench) -> None:
    """A mean lies in the range of its variable. That matters where it stands in a function."""
    atoms = wanted.gap.atoms if (wanted := bench.wanted) else []
    around = [a for part in atoms for a in (bench.summand(part).atoms if is_sum(part) else [part])]
    for total in filter(is_sum, totals_in(around)):
        domain = domain_of(total)
        for weight in map(bench.summand, bench.weights(domain)):
            variable = (bench.summand(total) / weight).term()
            ends = bench.range_of(domain, variable) if isinstance(variable, Call) else {}
            ends |= {True: constant(1)} if is_indicator(variable) else {}
            for above, end in ends.items():
                gap = end - atom(variable) if above else atom(variable) - end
                bench.learn(*confirmed([bench.unsigned(domain, weight * gap)]))


def _domains(bench: Bench) -> list[Domain]:
    rules = [term for term in bench.stated[1:] if isinstance(term, Quantified)]
    sorts = [rule.names[0].sort for rule in rules if len(rule.names) == 1]
    own = [Domain("mean" if sort is ASSIGNMENT else "sum", sort) for sort in sorts if sort.finite]
    return list(dict.fromkeys([*own, *(d for d in bench.domains() if d.sort in sorts)]))


def _is_worth_summing(fact: Comparison, index: t.Name) -> bool:
    functions = [
        part.function for part in fact.gap.atoms if isinstance(part, Call) and index in part.free
    ]
    inner = [total for total in totals_in(fact.gap.atoms) if index in total.free]
    is_linear = all(n == 1 for m in fact.gap.by(inner.__contains__) for _, n in m)
    nested = bool(inner) and is_linear and set(inner) <= set(fact.gap.atoms)
    if len(fact.gap.terms) == 1 and fact.relation is not t.EQUAL:
        return False  # a mere sign
    calls = (part for part in fact.gap.atoms if isinstance(part, Call) and totals_in([part]))
    is_tangent = any(call.function in functions for call in calls)  # as of a convex function
    return nested or is_tangent or len(set(functions)) < len(functions)
