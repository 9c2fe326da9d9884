"""Read a term as a product with one factor for each input.

Parities, powers of sizes, indicators of subcubes and exponentials of sums are all such products.
"""

from __future__ import annotations

from collections.abc import Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.polynomials import product_of
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, REAL
from rocheck.kernel.substitution import body_at
from rocheck.kernel.terms import ONE, Apply, Call, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.sets import is_set, member_of, members
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.rewriting import equation, right_side
from rocheck.proof.tactics.ring import Poly, atom, poly
from rocheck.proof.tactics.sum_rules import indicator, summand_of, summed, term_by_term
from rocheck.proof.tactics.words import lemma

INPUT = cube.sort("Input")


def over_all(index: Name, factor: Term) -> Term:
    return cube("product_over", Function((index,), factor, REAL))


def factor_of(term: Term, index: Name) -> Term | None:
    """What one input contributes to a term that is such a product."""
    if condition := _of_each(indicated(term) or ONE, index):
        return indicator(condition)
    match term:
        case Apply(_, (function,)) if cube.calls(term, "product_over"):
            fits = function.sort == Function((index,), ONE, REAL).sort
            return simplify(Call(function, index)) if fits else None
        case Apply(_, sets) if cube.calls(term, "u"):
            both = Apply(t.AND, *(member_of(whole, index) for whole in sets))
            return Apply(t.IF, both, t.Number(-1), ONE)
        case Apply(t.POWER, (base, exponent)) if counted := _counted(exponent, index):
            return Apply(t.IF, counted, base, ONE)
        case Apply(_, (exponent,)) if cube.calls(term, "exp"):
            share = share_of_one_input(poly(exponent), index)
            return share and cube("exp", share)
    return None


def _of_each(statement: Term, index: Name) -> Term | None:
    """The condition that a statement puts on each input."""
    match statement:
        case Quantified("forall", (name,)) if name.sort == INPUT:
            return simplify(body_at(statement, index))
        case Apply(t.EQUAL, sides) if is_set(sides[0]):
            return Apply(t.EQUAL, *(member_of(side, index) for side in sides))
    return None


def _counted(exponent: Term, index: Name) -> Term | None:
    """The condition that as many inputs meet as the exponent says."""
    size = poly(exponent)
    if size == atom(cube("inputs")):
        return t.TRUE
    for part in size.atoms:
        term = _term_of(part, index)
        if term and (condition := indicated(term)):
            if size == atom(part):
                return condition
            if size + atom(part) == atom(cube("inputs")):
                return Apply(t.NOT, condition)
    return None


def _term_of(total: Term, index: Name) -> Term | None:
    if total is cube("inputs"):
        return ONE
    for whole in cube.arguments(total, "card"):
        return indicator(member_of(whole, index))
    summand = summand_of(total)
    is_total = summand is not None and summand.index.sort == INPUT
    return simplify(Call(summand.function, index)) if summand and is_total else None


def share_of_one_input(total: Poly, index: Name) -> Term | None:
    """The term whose sum over the inputs is a combination of such sums and of sizes."""
    share = Poly()
    for monomial, factor in total.by(lambda part: _term_of(part, index) is not None).items():
        if len(monomial) != 1 or monomial[0][1] != 1:
            return None
        term = _term_of(monomial[0][0], index)
        assert term
        share += factor * poly(term)
    return share.term()


def as_sums(total: Term, index: Name) -> list[Theorem]:
    """That the sizes in a term are sums over the inputs."""
    known = [kernel.split(lemma("cube.input-sum"))[0]]
    for whole in (w for part in poly(total).atoms for w in cube.arguments(part, "card")):
        sides = (indicator(c) for c in (cube("has", whole, index), member_of(whole, index)))
        rule = lemma("sum.equal", *(Function((index,), side, REAL) for side in sides))
        known.append(lemma("cube.size-sum", whole))
        known += filter(None, [term_by_term(rule, index, *members(whole))])
    return known


def as_one_product(
    terms: Sequence[Term], index: Name, factor: Term | None = None, known: Sequence[Theorem] = ()
) -> Theorem | None:
    """That the product of some terms is that of their factors, or of one that equals those."""
    own = [*filter(None, (factor_of(term, index) for term in terms))]
    facts = [_as_product(*pair, index) for pair in zip(terms, own, strict=True)]
    for at in range(1, len(own)):
        pair = (Function((index,), f, REAL) for f in (product_of(own[:at]), own[at]))
        facts.append(lemma("product.times", *pair))
        facts.append(
            _same_product(
                index, Apply(t.TIMES, product_of(own[:at]), own[at]), product_of(own[: at + 1])
            )
        )
    if not own:
        facts.append(term_by_term(lemma("product.ones", Function((index,), ONE, REAL)), index))
    factor = factor or product_of(own)
    facts.append(_same_product(index, product_of(own), factor, *known))
    if None in facts:
        return None
    steps = filter(None, facts)
    return equation(product_of(terms), over_all(index, factor), *steps, by=("arithmetic",))


def _same_product(index: Name, one: Term, other: Term, *facts: Theorem) -> Theorem | None:
    if one is other:
        return kernel.join()
    rule = lemma("product.equal", *(Function((index,), side, REAL) for side in (one, other)))
    return term_by_term(rule, index, *facts, *members(one, other))


def _as_product(term: Term, factor: Term, index: Name) -> Theorem | None:
    product, facts = over_all(index, factor), list[Theorem | None]()
    if condition := indicated(factor):
        functions = Function((index,), condition, BOOL), Function((index,), factor, REAL)
        facts.append(term_by_term(lemma("product.all", *functions), index))
        match indicated(term):
            case Apply(t.EQUAL, sides) as same:
                every = Quantified("forall", (index,), condition)
                known = lemma("cube.same", *sides), *members(same)
                facts.append(equation(same, every, *known, by=("linear", "logic")))
    if isinstance(term, Apply) and cube.calls(term, "u"):
        meaning = kernel.definition(term)
        usual = simplify(Call(t.parts_of(right_side(meaning))[0], index))
        facts += [meaning, _same_product(index, usual, factor)]
    match term:
        case Apply(t.POWER, (base, exponent)):
            chosen = Function((index,), t.parts_of(factor)[0], BOOL)
            total = summed(index, indicator(chosen.body))
            facts = [lemma("product.power", chosen, base), lemma("sum.count", chosen)]
            facts.append(_is_total(exponent, total, index))
        case Apply(_, (exponent,)) if cube.calls(term, "exp"):
            (share,) = t.parts_of(factor)
            facts.append(_is_total(exponent, summed(index, share), index))
            facts.append(lemma("product.exp", Function((index,), share, REAL)))
    return None if None in facts else equation(term, product, *filter(None, facts))


def _is_total(number: Term, total: Term, index: Name) -> Theorem | None:
    known = as_sums(number, index)
    match summand_of(total):
        case summand if summand and isinstance(flag := indicated(summand.body), Apply):
            if flag.symbol is t.NOT:
                rest = Apply(t.ADD, ONE, Apply(t.NEGATE, indicator(*flag.arguments)))
                other = Function((summand.index,), rest, REAL)
                rule = lemma("sum.equal", summand.function, other)
                known += filter(None, [term_by_term(rule, summand.index)])
    return equation(number, total, *known, by=("arithmetic",))
