"""What the facts about each term say of the sums, and what the sums say of each term."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import ASSIGNMENT
from rocheck.kernel.terms import Call, Quantified
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain, domain_of, totals_in
from rocheck.proof.sums.termwise import size_facts
from rocheck.proof.tactics.hunches import confirmed
from rocheck.proof.tactics.ring import Comparison, atom, constant

_SUMMED = 3


def sum_the_facts(bench: Bench) -> list[Comparison]:
    """Add up each fact whose sum can be exchanged or telescopes. Gives the strict ones."""
    strict = []
    for domain in _domains(bench):
        index = bench.index(domain)
        known = [c for c in bench.known_inside(domain) if _is_worth_summing(c, index)]
        for fact in known[:_SUMMED]:
            total = t.Apply(fact.relation, domain.total(index, fact.gap.term()), t.ZERO)
            hunches = [bench.unsigned(domain, fact.gap), *size_facts(bench, domain)]
            if fact.relation is t.EQUAL:
                hunches = [bench.same(domain, fact.gap, constant(0))]
            elif fact.relation is t.GREATER:
                hunches.append(bench.positive(domain, fact.gap, constant(1)))
            if theorem := bench.portfolio.briefly(
                total, bench.facts.plus(*confirmed(hunches)), "arithmetic"
            ):
                bench.state(theorem)
                if fact.relation is t.GREATER:
                    strict.append(Comparison(bench.read(total.arguments[0]), t.GREATER))
    return strict


def bound_the_terms(bench: Bench) -> None:
    """Weights that add up to 1 are at most 1 each, which matters where they are squared."""
    for fact in bench.given:
        if len(sums := list(filter(is_sum, fact.gap.atoms))) != 1:
            continue
        domain, weight = domain_of(sums[0]), bench.summand(sums[0])
        if domain.family == "mean" or not weight.atoms or weight != atom(weight.atoms[0]):
            continue
        monomials = (m for total in bench.sums(domain) for m, _ in bench.summand(total).terms)
        factors = (pair for monomial in monomials for pair in monomial)
        if any(
            weight.atoms[0] in t.subterms(f) and (f, n) != (weight.atoms[0], 1) for f, n in factors
        ):
            bench.bound_each(domain, weight)


def _domains(bench: Bench) -> list[Domain]:
    rules = [
        term for term in bench.stated[1:] if isinstance(term, Quantified) and len(term.names) == 1
    ]
    sorts = [rule.names[0].sort for rule in rules]
    own = [Domain("mean" if sort is ASSIGNMENT else "sum", sort) for sort in sorts if sort.finite]
    return list(dict.fromkeys([*own, *(d for d in bench.domains() if d.sort in sorts)]))


def _is_worth_summing(fact: Comparison, index: t.Name) -> bool:
    functions = [
        part.function for part in fact.gap.atoms if isinstance(part, Call) and index in part.free
    ]
    nested = any(index in total.free for total in totals_in(fact.gap.atoms))
    return nested or len(set(functions)) < len(functions)
