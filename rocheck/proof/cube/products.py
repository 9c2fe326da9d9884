"""Work out products over the inputs, and sums of them over the points or the restrictions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.polynomials import product_of
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, REAL
from rocheck.kernel.terms import FALSE, TRUE, Apply, Function, Name, Number, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.cells import Cell, inside, outside
from rocheck.proof.cube.factors import INPUT, as_one_product, factor_of
from rocheck.proof.cube.sets import holder, is_set, joined, new_index
from rocheck.proof.cube.tables import MOST_ATOMS, cube, rows
from rocheck.proof.tactics.rewriting import Rewriter, equation, opened, replaced, right_side
from rocheck.proof.tactics.ring import Poly, constant, has_power, poly
from rocheck.proof.tactics.sum_rules import Summand, indicator, summand_of, summed, term_by_term
from rocheck.proof.tactics.words import lemma

_MOST_PARITIES = 3
_BIT, _STATE = Name("the bit", BOOL), Name("the state", cube.sort("State"))


def product_form(term: Term, rewriter: Rewriter) -> Theorem | None:
    """A product whose factors depend only on membership in sets, by its closed form.

    So too a sign that depends on how many inputs meet such a condition, if it is made of parities.
    """
    match term:
        case Apply(t.POWER, (Number(-1), Apply(_, (whole,)))) if cube.calls(whole, "subset"):
            pass
        case _ if not cube.calls(term, "product_over"):
            return None
    index = new_index("Input", term)
    factor = factor_of(term, index)
    closed = factor and _closed_form(index, factor, rewriter)
    if not closed or (not cube.calls(term, "product_over") and has_power(right_side(closed))):
        return None
    own = as_one_product([term], index)
    return own and equation(term, right_side(closed), own, closed)


def _closed_form(index: Name, factor: Term, rewriter: Rewriter) -> Theorem | None:
    """That no input has the factor 0, times parities, times a power of each other value."""
    sets = {atom: whole for atom in t.subterms(factor) if (whole := holder(atom, index))}
    if len(sets) > MOST_ATOMS:
        return None
    values, known = {}, []
    for cell, truths in rows(list(sets)):
        there = replaced(factor, {atom: TRUE if bit else FALSE for atom, bit in truths.items()})
        if index in poly(simplify(there)).term().free:
            return None
        known.append(rewriter.normal(there))
        values[cell] = poly(right_side(known[-1]))
    terms = [*_closed_factors(index, sets, values)]
    same = as_one_product(terms, index, factor, known)
    return same and equation(right_side(same), product_of(terms), same)


def _closed_factors(
    index: Name, sets: Mapping[Term, Term], values: Mapping[Cell, Poly]
) -> Iterator[Term]:
    atoms, wholes = list(sets), list(sets.values())
    if zeros := [cell for cell, value in values.items() if not value]:
        yield indicator(Quantified("forall", (index,), outside(atoms, zeros)))
    sizes = {cell: value for cell, value in values.items() if value}
    both_ways = {constant(1), *sizes.values()}
    negative = [cell for cell, v in sizes.items() if -v in both_ways and v.terms[0][1] < 0]
    places = range(len(atoms))
    meets = [block for size in range(3) for block in combinations(places, size)]
    if parities := _as_parities(negative, sizes, meets):
        sizes |= {cell: -sizes[cell] for cell in negative}
        for block in parities:
            yield cube("u", *[*(wholes[at] for at in block), *[cube("all_inputs")] * 2][:2])
    for value in dict.fromkeys(sizes.values()):
        if value == constant(1):
            continue
        own = [cell for cell, size in sizes.items() if size == value]
        if pieces := _as_parities(own, sizes, [block for block in meets if len(block) < 2]):
            whole = joined(wholes[block[0]] if block else cube("all_inputs") for block in pieces)
        else:
            whole = cube("subset", Function((index,), inside(atoms, own), BOOL))
        yield Apply(t.POWER, value.term(), cube("card", whole))


def _as_parities(
    chosen: Sequence[Cell], among: Mapping[Cell, Poly], meets: Sequence[tuple[int, ...]]
) -> Sequence[tuple[int, ...]]:
    """The fewest of these intersections whose symmetric difference has just the chosen cells."""
    for size in range(1, _MOST_PARITIES + 1) if chosen else ():
        for some in combinations(meets, size):
            odd = (c for c in among if sum(all(c[at] for at in meet) for meet in some) % 2)
            if list(odd) == chosen:
                return some
    return ()


def power_of_one(term: Term, _: Rewriter) -> Theorem | None:
    match term:
        case Apply(t.POWER, (t.ONE, exponent)):
            return equation(term, t.ONE, lemma("cube.power-of-one", exponent))
    return None


def plain_exponent(term: Term, _: Rewriter) -> Theorem | None:
    """An exponent loses the factors 0 and 1 that a bit has left in it."""
    for exponent in cube.arguments(term, "exp"):
        if not (plain := poly(exponent)):
            return equation(term, t.ONE, lemma("exp.zero"), by=("linear",))
        if (better := simplify(plain.term())).size < exponent.size:
            return equation(term, cube("exp", better), by=("linear",))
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


def splits(factor: Term, whole: Name) -> bool:
    """Whether a term is a product in which each input's factor reads only its own bit or state."""
    return _by_choice([factor], whole, new_index("Input", factor)) is not None


def _by_choice(terms: Sequence[Term], whole: Name, index: Name) -> Term | None:
    """One input's factor, for any bit or state that a point or a restriction gives it."""
    factors = [factor_of(term, index) for term in terms]
    if None in factors:
        return None
    name, choice = ("has", _BIT) if is_set(whole) else ("state", _STATE)
    factor = replaced(product_of([*filter(None, factors)]), {cube(name, whole, index): choice})
    return None if whole in factor.free else factor


def independent_inputs(term: Term, rewriter: Rewriter) -> Theorem | None:
    """A sum over the points of such products is a product of sums.

    Parities have their own way. An exponential moment stays a sum, as that is what has bounds.
    """
    summand = summand_of(term)
    if summand is None or not is_set(summand.index) or cube.calls(summand.body, "exp"):
        return None
    if all(cube.calls(f, "u") and summand.index in t.parts_of(f) for f in summand.factors):
        return None
    return _by_complement(term, summand) or multiplied_out(term, summand, rewriter)


def multiplied_out(term: Term, summand: Summand, rewriter: Rewriter) -> Theorem | None:
    index, point = new_index("Input", summand.body), summand.index
    if (by_bit := _by_choice(summand.factors, point, index)) is None:
        return None
    whole = lemma("cube.distribute", Function((index, _BIT), by_bit, REAL))
    each = as_one_product(summand.factors, index)
    return each and _total(term, summand, right_side(each), each, whole, rewriter)


def independent_states(term: Term, rewriter: Rewriter) -> Theorem | None:
    """The same for a mean over the restrictions, whose inputs get their states independently."""
    summand = summand_of(term)
    chances = [f for f in summand.factors if cube.calls(f, "chance")] if summand else []
    if not summand or len(chances) != 1 or len(summand.factors) == 1:
        return None
    rate, restriction = t.parts_of(chances[0])
    if restriction is not summand.index or summand.index in rate.free:
        return None
    index, others = new_index("Input", summand.body), summand.without(*chances).factors
    if (by_state := _by_choice(others, summand.index, index)) is None:
        return _by_complement(term, summand)
    whole = lemma("restriction.independent", rate, Function((index, _STATE), by_state, REAL))
    if not (each := as_one_product(others, index)):
        return None
    return _total(term, summand, Apply(t.TIMES, *chances, right_side(each)), each, whole, rewriter)


def _total(
    term: Term, summand: Summand, product: Term, each: Theorem, whole: Theorem, rewriter: Rewriter
) -> Theorem | None:
    """The sum's value, from that of its `whole` and what `each` term is."""
    rule = lemma("sum.equal", summand.function, Function((summand.index,), product, REAL))
    if not (terms := term_by_term(rule, summand.index, each)):
        return None
    closed = _closed_form(*opened(t.parts_of(right_side(whole))[0]), rewriter)
    return equation(term, right_side(closed or whole), terms, whole, *filter(None, [closed]))


def _by_complement(term: Term, summand: Summand) -> Theorem | None:
    """That some input meets a condition is the complement of a product."""
    for factor in summand.factors:
        match indicated(factor):
            case Quantified("exists", (name,) as names, body) if name.sort == INPUT:
                none = indicator(Quantified("forall", names, Apply(t.NOT, body)))
                rest = summand.without(factor).factors
                if all(splits(f, summand.index) or cube.calls(f, "chance") for f in (none, *rest)):
                    other = product_of((*rest, Apply(t.ADD, t.ONE, Apply(t.NEGATE, none))))
                    functions = summand.function, Function((summand.index,), other, REAL)
                    same = term_by_term(lemma("sum.equal", *functions), summand.index)
                    return same and equation(term, summed(summand.index, other), same)
    return None
