"""The way in for goals about Boolean functions. Other goals are turned away without an import."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import Basic, sorts_within
from rocheck.kernel.terms import Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio

_SORTS = {Basic("Input", finite=True), Basic("Subset", finite=True), Basic("BooleanFunction")}


def attempt(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    supposed = [fact.statement for fact in facts.active if not fact.basis.cited]
    # The library's own lemmas are what this tactic cites.
    if portfolio.claim.bundled or not any(map(speaks_of_the_cube, [goal, *supposed])):
        return None
    from rocheck.proof.cube.goals import prove_on_the_cube

    return prove_on_the_cube(goal, facts, portfolio)


def speaks_of_the_cube(term: Term) -> bool:
    symbols = t.symbols_of(term)
    sorts = [part.sort for part in (*t.subterms(term), *(n for s in symbols for n in s.parameters))]
    counts_inputs = any(s.kind is t.Kind.BUILTIN and s.name == "inputs" for s in symbols)
    return counts_inputs or any(not _SORTS.isdisjoint(sorts_within(sort)) for sort in {*sorts})
