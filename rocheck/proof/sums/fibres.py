"""Regroup sums: by the value of a map, or along the rows of a kernel.

A map is the kernel whose row at `o` is 1 at the image of `o`, so the two are one step.
"""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import BOOL, REAL, Arrow
from rocheck.kernel.terms import ONE, ZERO, Apply, Call, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain, domain_of, term_at
from rocheck.proof.sums.exchange import swapped
from rocheck.proof.sums.plainer import make_plainer
from rocheck.proof.sums.termwise import term_by_term
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.ring import Poly, is_indicator
from rocheck.proof.tactics.steps import new_names, put_for


def by_regrouping(bench: Bench) -> Theorem | None:
    wanted = bench.wanted
    sums = list(filter(is_sum, wanted.gap.atoms)) if wanted else []
    for way in (_by_values, _along_rows) if sums else ():
        other = bench.copy()
        if values := dict(way(other, sums)):
            other.rewrites |= values
            make_plainer(other)
            with bench.portfolio.effort.share(2):
                if theorem := other.close() or term_by_term(other):
                    return theorem
    return None


def maps_from(bench: Bench, domain: Domain) -> list[Name]:
    """The unknown functions from the domain to a finite set."""
    return [
        name
        for name in dict.fromkeys(n for term in bench.stated for n in t.free_names(term))
        if isinstance(name.sort, Arrow) and name.sort.parameters == (domain.sort,)
        if name.sort.result.finite and name.sort.result is not BOOL
    ]


def _by_values(bench: Bench, sums: list[Term]) -> Iterator[tuple[Term, Poly]]:
    """A sum goes by the map that it mentions, or else by one that leads to the other sums."""
    own = {total: _read_through(bench, total) for total in sums}
    reached = {domain_of(total).sort for total in sums}
    for total in sums:
        domain = domain_of(total)
        index = bench.index(domain)
        maps = [m for m in maps_from(bench, domain) if Call(m, index).sort != domain.sort]
        used = [m for m in maps if any(m in each for each in own.values())]
        leading = [m for m in maps if Call(m, index).sort in reached]
        for function in [*own[total], *used, *leading][:1]:
            value = Call(function, index)
            (second,) = new_names([Name("t", value.sort)], bench.facts, bench.goal, index)
            term = put_for(bench.summand(total).term(), value, second)
            flag = _is_value(bench, value, second)
            test = Function((second,), flag.arguments[0], BOOL)
            law = bench.instance("sum.only", test, Function((second,), term, REAL), value)
            if only := bench.portfolio.briefly(t.parts_of(law.statement)[0], Facts()):
                bench.learn_inside(domain, kernel.modus_ponens(law, only))
            body = Apply(t.TIMES, flag, term)
            yield from _spread(bench, total, Domain("sum", value.sort), second, body)


def _read_through(bench: Bench, total: Term) -> list[Name]:
    """The maps whose value the summand passes on to a function, or to an inner sum."""
    domain = domain_of(total)
    index = bench.index(domain)
    parts = t.subterms(*(part for part in bench.summand(total).atoms if not is_indicator(part)))
    return [m for m in maps_from(bench, domain) if Call(m, index) in parts]


def _is_value(bench: Bench, value: Call, other: Name) -> Apply:
    """The indicator, with its sides in the order in which the claim has them."""
    for part in t.subterms(*map(bench.plain, bench.stated)):
        match part:
            case Apply(t.EQUAL, (Name(), Call() as call)) if call.function is value.function:
                return Apply(t.IF, Apply(t.EQUAL, other, value), ONE, ZERO)
    return Apply(t.IF, Apply(t.EQUAL, value, other), ONE, ZERO)


def _along_rows(bench: Bench, sums: list[Term]) -> Iterator[tuple[Term, Poly]]:
    """Where a fact gives the sum of each row, a plain sum becomes one over rows and columns."""
    nested = [total for total in sums if any(map(_has_sum, bench.summand(total).atoms))]
    for total in (total for total in sums if nested and total not in nested):
        domain, summand = domain_of(total), bench.summand(total)
        index = bench.index(domain)
        rows = [
            (row, mass)
            for fact in bench.known_inside(domain)
            for row in fact.gap.atoms
            if fact.relation is t.EQUAL and is_sum(row) and index in row.free
            if domain_of(row) in map(domain_of, nested)
            if (mass := fact.gap.solved_for(row)) and set(mass.atoms) <= set(summand.atoms)
        ]
        for row, mass in sorted(rows, key=lambda pair: -len(pair[1].atoms))[:1]:
            target = domain_of(row)
            (second,) = new_names([Name("t", target.sort)], bench.facts, bench.goal, index)
            body = Apply(t.TIMES, term_at(row, second, bench.facts), (summand / mass).term())
            yield from _spread(bench, total, target, second, body)


def _has_sum(part: Term) -> bool:
    return any(map(is_sum, t.subterms(part)))


def _spread(
    bench: Bench, total: Term, target: Domain, second: Name, body: Term
) -> Iterator[tuple[Term, Poly]]:
    """Each term of the total is the sum of `body` over the target. That sum comes outside."""
    domain = domain_of(total)
    index = bench.index(domain)
    row = Function((index,), target.total(second, body), REAL)
    if same := bench.same(domain, t.parts_of(total)[-1], row).theorem:
        bench.learn(same)
        turned = swapped(bench, domain, target, (index, second), body)
        if turned is not None and total not in t.subterms(*turned.atoms):
            yield total, turned
