"""The mean of a product whose factors read subformulas that share no variable."""

from __future__ import annotations

from collections.abc import Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.polynomials import product_of
from rocheck.kernel.sorts import ASSIGNMENT, REAL
from rocheck.kernel.terms import Apply, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.tactic import by_short_cut_off
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    Rule,
    age,
    by_lemma,
    equation,
    left_side,
    replaced,
)
from rocheck.proof.tactics.ring import Poly, poly
from rocheck.proof.tactics.sum_rules import summand_in
from rocheck.proof.tactics.words import Words, lemma

ground = Words("foundations")

_OWN, _FIRST, _SECOND = (Name(f"%{word} value", REAL) for word in ("own", "first", "second"))


def apart_factors(facts: Sequence[Theorem]) -> Rule:
    """The rule for means that the cut-off cannot work out. It handles plain products itself."""

    def rule(term: Term, _: Rewriter) -> Theorem | None:
        if not ground.calls(term, "mean") or any(map(age, term.free)):
            return None
        summand = summand_in(*t.parts_of(term))
        point, values = summand.index, _values(summand.body)
        if not 1 < len(values) <= 3 or all(factor in values for factor in summand.factors):
            return None
        for value in values:
            own = tuple(factor for factor in summand.factors if value in _values(factor))
            others = [other for other in values if other is not value]
            first = replaced(product_of(own), {value: _OWN})
            rest = replaced(summand.without(*own).body, {others[-1]: _SECOND, others[0]: _FIRST})
            if point in first.free or point in rest.free:
                continue
            functions = Function((_OWN,), first, REAL), Function((_FIRST, _SECOND), rest, REAL)
            read = [t.parts_of(one) for one in (value, others[0], others[-1])]
            if any(at is not point for _, at in read):
                return None
            law = lemma("node.independent", *functions, *(node for node, _ in read))
            if apart := by_short_cut_off(left_side(law), facts):
                return by_lemma(term, kernel.modus_ponens(law, apart))
        return None

    return rule


def exponential_of_values(term: Term, _: Rewriter) -> Theorem | None:
    """Within a mean, the exponential of a sum of several nodes' terms is a product."""
    for argument in ground.arguments(term, "exp"):
        values = [
            v for v in _values(argument) if any(age(n) and n.sort is ASSIGNMENT for n in v.free)
        ]
        if len(values) > 1:
            whole = poly(argument)
            own = Poly.of(
                pair for pair in whole.terms if _values(Poly((pair,)).term()) == values[:1]
            )
            if own and values[0] not in _values((whole - own).term()):
                parts = own.term(), (whole - own).term()
                same = equation(argument, Apply(t.ADD, *parts))
                product = Apply(t.TIMES, *(ground("exp", part) for part in parts))
                return same and equation(
                    term, product, same, lemma("exp.sum", *parts), by=("linear", "logic")
                )
    return None


def _values(term: Term) -> list[Term]:
    return [part for part in t.subterms(term) if ground.calls(part, "value")]
