"""The way in for goals about f. Other goals are turned away without an import."""

from __future__ import annotations

from rocheck.kernel.terms import FALSE, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio, speaks_of_formulas


def attempt(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    supposed = [fact.statement for fact in facts.active if not fact.basis.cited]
    # The library's own lemmas are what this tactic cites.
    if portfolio.claim.bundled or not speaks_of_formulas(
        goal, *(supposed if goal is FALSE else ())
    ):
        return None
    from rocheck.proof.trees.whole import prove_of_the_tree

    return prove_of_the_tree(goal, facts, portfolio)
