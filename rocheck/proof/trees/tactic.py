"""The way in for goals about f. Other goals are turned away without an import."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import NODE, VARIABLE, Arrow
from rocheck.kernel.targets import speaks_of_f
from rocheck.kernel.terms import Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.ring import is_builtin
from rocheck.proof.tactics.structure import is_compound

if TYPE_CHECKING:
    from rocheck.proof.tactics.portfolio import Portfolio


def attempt(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    # The library's own lemmas are what this tactic cites.
    if portfolio.claim.bundled or is_compound(goal, facts):
        return None
    supposed = [fact.statement for fact in facts.active if not fact.basis.cited]
    if any(map(_is_about_the_whole, [goal, *supposed])):
        from rocheck.proof.trees.whole import prove_of_the_whole

        return prove_of_the_whole(goal, facts, portfolio)
    if any(map(speaks_of_f, [goal, *supposed])):
        from rocheck.proof.trees.whole import prove_of_named

        return prove_of_named(goal, facts, portfolio)
    return None


def _is_about_the_whole(term: Term) -> bool:
    """Whether it has a height, or a sum, a count or a product over all variables or nodes."""
    bodies = [symbol.body for symbol in t.symbols_of(term) if symbol.body]
    for part in t.subterms(term, *bodies):
        if is_builtin(part, "height"):
            return True
        if is_builtin(part, "sum_over", "count_over", "product_over"):
            (function,) = t.parts_of(part)
            if isinstance(function.sort, Arrow) and function.sort.parameters[0] in (NODE, VARIABLE):
                return True
    return False
