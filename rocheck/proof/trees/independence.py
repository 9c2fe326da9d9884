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
        values = _values(summand.body)
        if not 1 < len(values) <= 3 or all(factor in values for factor in summand.factors):
            return None
        for value in values:
            own = [factor for factor in summand.factors if value in _values(factor)]
            rest = summand.without(*own).body
            if law := independent(product_of(own), rest, summand.index, facts):
                return by_lemma(term, law)
        return None

    return rule


def independent(one: Term, other: Term, point: Name, facts: Sequence[Theorem]) -> Theorem | None:
    """That the mean of a product splits, where one term reads a node and the other up to two."""
    own, others = _values(one), _values(other)
    if len(own) != 1 or not 0 < len(others) <= 2:
        return None
    first = replaced(one, {own[0]: _OWN})
    rest = replaced(other, {others[-1]: _SECOND, others[0]: _FIRST})
    read = [t.parts_of(value) for value in (own[0], others[0], others[-1])]
    if point in first.free | rest.free or any(at is not point for _, at in read):
        return None
    functions = Function((_OWN,), first, REAL), Function((_FIRST, _SECOND), rest, REAL)
    law = lemma("node.independent", *functions, *(node for node, _ in read))
    apart = by_short_cut_off(left_side(law), facts)
    return apart and kernel.modus_ponens(law, apart)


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
