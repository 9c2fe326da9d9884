"""A lemma's conclusion at some values. Its hypotheses are proved only once it is needed."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.terms import Apply, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.claims import Claim
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.hunches import Hunch
from rocheck.proof.tactics.portfolio import Portfolio


def instance_of(
    lemma: Claim, values: tuple[Term, ...], facts: Facts, portfolio: Portfolio, further: int = 0
) -> Hunch:
    """So many `further` premises of the conclusion count as hypotheses too."""
    instance = kernel.cite(lemma)
    if lemma.variables:
        instance = kernel.specialize(instance, values)
    premises, conclusion = [], instance.statement
    for _ in range(sum(h.term is not t.TRUE for h in lemma.hypotheses) + further):
        assert isinstance(conclusion, Apply)
        premise, conclusion = conclusion.arguments
        premises.append(premise)

    def prove() -> Theorem | None:
        theorem = instance
        for premise in premises:
            if not (shown := portfolio.guess(premise, facts, ["lemmas", "induction"])):
                return None
            theorem = kernel.modus_ponens(theorem, shown)
        return theorem

    return Hunch(conclusion, prove)
