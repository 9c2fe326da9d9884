"""Reorder a sum by a map whose inverse is known."""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import Call, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain, domain_of, term_at
from rocheck.proof.sums.fibres import maps_from
from rocheck.proof.sums.termwise import term_by_term
from rocheck.proof.tactics.steps import new_names

_SUMS = 3


def by_permuting(bench: Bench) -> Theorem | None:
    """Each equation counts as a given fact, of which any multiple may be added to the goal."""
    wanted, other = bench.wanted, bench.copy()
    sums = list(filter(is_sum, wanted.gap.atoms)) if wanted else []
    laws = [law for total in sums[:_SUMS] for law in _reorderings(bench, total)]
    for law in laws:
        other.state(law)
    with bench.portfolio.effort.share(2):
        return (other.close() or term_by_term(other)) if laws else None


def _reorderings(bench: Bench, total: Term) -> Iterator[Theorem]:
    domain = domain_of(total)
    index = bench.index(domain)
    for back in maps_from(bench, domain) if domain.family == "sum" else ():
        source = Domain("sum", Call(back, index).sort)
        (second,) = new_names([Name("t", source.sort)], bench.facts, bench.goal, index)
        for there in maps_from(bench, source):
            if Call(there, second).sort == domain.sort:
                summand = Function((index,), term_at(total, index, bench.facts), REAL)
                law = bench.instance("sum.permute", there, back, summand)
                if inverse := bench.portfolio.briefly(t.parts_of(law.statement)[0], bench.facts):
                    yield kernel.modus_ponens(law, inverse)
