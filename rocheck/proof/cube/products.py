"""Normal forms of products over the inputs whose factors depend only on membership in sets."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import BOOL, REAL
from rocheck.kernel.terms import FALSE, TRUE, Apply, Function, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.cube.sets import holder, is_set, joined, members
from rocheck.proof.cube.tables import MOST_ATOMS, as_parity, cube, rows
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    equation,
    left_side,
    opened,
    replaced,
    right_side,
    shown,
)
from rocheck.proof.tactics.ring import constant, poly
from rocheck.proof.tactics.sum_rules import summand_of, summed, term_by_term
from rocheck.proof.tactics.words import lemma
from rocheck.proof.trees.factors import as_product


def product_form(term: Term, rewriter: Rewriter) -> Theorem | None:
    """Such a product is a parity, or a power for a set's members times a power for the rest."""
    match term:
        case Apply(
            t.POWER, (Number(-1) as base, Apply(_, (Apply(_, (chosen,)) as whole,)) as size)
        ):
            if not cube.calls(size, "card") or not cube.calls(whole, "subset"):
                return None
            index, condition = opened(chosen)
            factor = Function((index,), Apply(t.IF, condition, base, t.ONE), REAL)
            product = cube("product_over", factor)
            chosen = Function((index,), condition, BOOL)
            facts = [lemma("product.power", chosen, base), lemma("cube.count", chosen)]
            parity = _recognised(product, rewriter, parities_only=True)
            return parity and equation(term, right_side(parity), parity, *facts)
    return _recognised(term, rewriter) if cube.calls(term, "product_over") else None


def _recognised(term: Term, rewriter: Rewriter, *, parities_only: bool = False) -> Theorem | None:
    index, factor = opened(t.parts_of(term)[0])
    sets = {atom: whole for atom in t.subterms(factor) if (whole := holder(atom, index))}
    if index.sort != cube.sort("Input") or len(sets) > MOST_ATOMS:
        return None
    values = {}
    for bits, truths in rows(list(sets)):
        there = replaced(factor, {atom: TRUE if bit else FALSE for atom, bit in truths.items()})
        if index in there.free:
            return None
        values[bits] = poly(right_side(rewriter.normal(there)))
    if len(sets) == 2 and all(v == constant(-1 if all(b) else 1) for b, v in values.items()):
        return _as_parity(term, index, factor, *sets.values())
    if parities_only or (parity := as_parity(values)) is None:
        return None
    places, even, odd = parity
    whole = joined(whole for place, whole in enumerate(sets.values()) if place in places)
    function = Function((index,), factor, REAL)
    rule = lemma("cube.two-factors", whole, odd.term(), even.term(), function)
    each = shown(left_side(rule), *members(whole), by=("linear", "logic"))
    if each is None:
        return None
    fact = kernel.split(kernel.modus_ponens(rule, each))[-1]
    return equation(term, right_side(fact), fact)


def _as_parity(term: Term, index: Name, factor: Term, *sets: Term) -> Theorem | None:
    parity = cube("u", *sets)
    meaning = kernel.definition(parity)
    (usual,) = t.parts_of(right_side(meaning))
    rule = lemma("product.equal", Function((index,), factor, REAL), usual)
    each = shown(left_side(rule), *members(*sets), by=("logic",))
    return each and equation(term, parity, kernel.modus_ponens(rule, each), meaning)


def power_of_one(term: Term, _: Rewriter) -> Theorem | None:
    match term:
        case Apply(t.POWER, (t.ONE, exponent)):
            return equation(term, t.ONE, lemma("cube.power-of-one", exponent))
    return None


def power_of_product(term: Term, _: Rewriter) -> Theorem | None:
    """The damping by a product of rates is the product of their dampings."""
    match term:
        case Apply(t.POWER, (Apply(t.POWER, (one, Number(2))), size)):
            other = one
        case Apply(t.POWER, (Apply(t.TIMES, (one, other)), size)):
            pass
        case _:
            return None
    if not cube.calls(size, "card") or isinstance(one, Number) or isinstance(other, Number):
        return None
    rule = kernel.split(lemma("noise.twice", one, other, *t.parts_of(size)))[-1]
    return equation(term, right_side(rule), rule)


def independent_inputs(term: Term, _: Rewriter) -> Theorem | None:
    """A sum over the points of a product, or of a condition on each input, is a product of sums."""
    summand = summand_of(term)
    if summand is None or not is_set(point := summand.index) or len(summand.factors) != 1:
        return None
    if (found := as_product(summand.body, cube.sort("Input"))) is None:
        return None
    bit = Name("the bit", BOOL)
    if point in (by_bit := replaced(found.factor, {cube("has", point, found.index): bit})).free:
        return None
    same = lemma("sum.equal", summand.function, Function((point,), found.term, REAL))
    whole = lemma("cube.distribute", Function((found.index, bit), by_bit, REAL))
    terms = term_by_term(same, point, *found.facts)
    value = right_side(whole)
    if found.is_complement:
        value = Apply(t.ADD, summed(point, t.ONE), Apply(t.NEGATE, value))
    return terms and equation(term, value, terms, whole)


def independent_states(term: Term, _: Rewriter) -> Theorem | None:
    """The same for a mean over the restrictions, whose inputs get their states independently."""
    summand = summand_of(term)
    if summand is None or len(summand.factors) != 2:
        return None
    chances = [factor for factor in summand.factors if cube.calls(factor, "chance")]
    if len(chances) != 1 or t.parts_of(chances[0])[1] is not (restriction := summand.index):
        return None
    if (found := as_product(summand.without(*chances).body, cube.sort("Input"))) is None:
        return None
    rate, state = t.parts_of(chances[0])[0], Name("the state", cube.sort("State"))
    by_state = replaced(found.factor, {cube("state", restriction, found.index): state})
    if restriction in by_state.free | rate.free:
        return None
    weighted = Function((restriction,), Apply(t.TIMES, *chances, found.term), REAL)
    terms = term_by_term(lemma("sum.equal", summand.function, weighted), restriction, *found.facts)
    whole = lemma("restriction.independent", rate, Function((found.index, state), by_state, REAL))
    total = lemma("restriction.total", rate)
    return terms and equation(term, found.signed(right_side(whole)), terms, whole, total)
