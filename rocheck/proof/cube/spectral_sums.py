"""Facts about single sums over the spectrum, found from the factors of their terms."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import BOOL, REAL
from rocheck.kernel.terms import Apply, Function, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.sets import is_set
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import Rewriter, replaced
from rocheck.proof.tactics.ring import poly
from rocheck.proof.tactics.sum_rules import (
    Summand,
    indicator,
    summand_of,
    term_by_term,
)
from rocheck.proof.tactics.words import lemma


def unsigned_weight(size: Term) -> list[Theorem]:
    """That a sum of squared coefficients, such as an influence, is not negative."""
    return unsigned_term(size) if has_spectrum(size) else []


def unsigned_term(size: Term) -> list[Theorem]:
    """The same for any sum whose terms are plainly not negative, such as a count."""
    if (summand := summand_of(size)) is None:
        return []
    rule = lemma("sum.monotone", Function((summand.index,), t.ZERO, REAL), summand.function)
    sizes = (lemma("cube.sizes", summand.index),) if is_set(summand.index) else ()
    return [*filter(None, [term_by_term(rule, summand.index, *sizes)])]


def counts_nonzero(summand: Summand, function: Term) -> bool:
    """Whether a sum counts the sets by whether a real function's coefficient is 0."""
    match indicated(summand.body):
        case Apply(t.EQUAL | t.UNEQUAL, (call, t.ZERO)):
            return function in cube.arguments(call, "hat")
    return False


def norms_among(function: Term, sums: Sequence[Summand]) -> Iterator[Theorem]:
    """The norm on some of the sets, by their number and the weight that the other sets leave."""
    norms, weights = [], []
    for summand in (summand for summand in sums if is_set(summand.index)):
        own = cube("coefficient", function, summand.index)
        conditions = [*filter(None, map(indicated, summand.factors))]
        rest = [factor for factor in summand.factors if not indicated(factor)]
        if len(conditions) == 1 and rest == [Apply(t.ABS, own)]:
            norms.append((summand.index, conditions[0]))
        elif conditions and rest == [own, own]:
            weights.append(summand.function)
    for index, condition in norms:
        yield lemma("fourier.norm-among", function, Function((index,), condition, BOOL))
        square = Apply(t.POWER, cube("coefficient", function, index), Number(2))
        for other in weights:
            both = Apply(t.ADD, Apply(t.TIMES, indicator(condition), square), t.Call(other, index))
            sides = (Function((index,), side, REAL) for side in (both, square))
            yield from filter(None, [term_by_term(lemma("sum.monotone", *sides), index)])


def close_weights(one: Term, other: Term, sums: Sequence[Summand]) -> Iterator[Theorem]:
    """Where two functions' correlation is spoken of, how their weights on the same sets compare."""
    is_correlated, families = False, []
    for summand in (summand for summand in sums if is_set(summand.index)):
        first, second = (cube("coefficient", f, summand.index) for f in (one, other))
        match [factor for factor in summand.factors if not indicated(factor)]:
            case [left, right] if {left, right} <= {first, second}:
                conditions = [*filter(None, map(indicated, summand.factors))]
                is_correlated |= left is not right and not conditions
                if left is right and len(conditions) == 1:
                    families.append(Function((summand.index,), conditions[0], BOOL))
    for chosen in dict.fromkeys(families) if is_correlated else ():
        yield lemma("fourier.close-weights", one, other, chosen)


def variance_below_influence(function: Term) -> Iterator[Theorem]:
    """Poincaré's inequality for a real function."""
    whole = Name("%set", cube.sort("Subset"))
    square = Apply(t.POWER, cube("hat", function, whole), Number(2))
    weights = (indicator(Apply(t.UNEQUAL, whole, cube("empty_set"))), cube("card", whole))
    sides = (Function((whole,), Apply(t.TIMES, weight, square), REAL) for weight in weights)
    rule = lemma("sum.monotone", *sides)
    yield from filter(None, [term_by_term(rule, whole, lemma("cube.sizes", whole))])


def norm_of_convolution(summand: Summand) -> Iterator[Theorem]:
    """For the sizes of a product's coefficients, by those of its factors."""
    if not isinstance(size := summand.body, Apply) or size.symbol is not t.ABS:
        return
    for inner in filter(None, map(summand_of, poly(size.arguments[0]).atoms)):
        moved = cube("shift", inner.index, summand.index)
        shifted = [factor for factor in inner.factors if t.parts_of(factor)[1:] == (moved,)]
        if len(shifted) == 1 and summand.index not in inner.without(*shifted).body.free:
            other = Function((inner.index,), replaced(shifted[0], {moved: inner.index}), REAL)
            yield lemma("cube.convolution-norm", inner.without(*shifted).function, other)


def noisy_value(summand: Summand) -> Iterator[Theorem]:
    """The range of a Fourier expansion whose terms are damped."""
    factors = [factor for factor in summand.factors if isinstance(factor, Apply)]
    rates = [factor.arguments[0] for factor in factors if factor.symbol is t.POWER]
    functions = [f for factor in factors for f in cube.arguments(factor, "coefficient")[:1]]
    reals = [h for factor in factors for h in cube.arguments(factor, "hat")[:1]]
    points = [y for factor in factors for y in cube.arguments(factor, "u")[:1]]
    for values in product(functions, rates, points):
        if all(summand.index not in value.free for value in values):
            yield lemma("noise.range", *values)
    for values in product(reals, rates, points):
        if all(summand.index not in value.free for value in values):
            yield lemma("noise.maximum", *values)
            point = Name("%point", summand.index.sort)
            negation = Function((point,), Apply(t.NEGATE, t.Call(values[0], point)), REAL)
            yield lemma("noise.maximum", negation, *values[1:])


def lowest_levels(parts: Sequence[Term], rewriter: Rewriter) -> Iterator[Theorem]:
    """A sum over the sets of size at most 1 is that over the singletons, and one more term."""
    for summand in filter(None, (summand_of(part) for part in parts if not bound_names(part))):
        if not is_set(index := summand.index):
            continue
        size = cube("card", index)
        for test in (Apply(t.AT_MOST, size, t.ONE), Apply(t.LESS, size, Number(2))):
            if indicator(test) in summand.factors:
                levels = (indicator(Apply(t.EQUAL, size, level)) for level in (t.ZERO, t.ONE))
                rest = summand.without(indicator(test)).body
                split = Function((index,), Apply(t.TIMES, rest, Apply(t.ADD, *levels)), REAL)
                rule = lemma("sum.equal", summand.function, split)
                if same := term_by_term(rule, index, lemma("cube.sizes", index)):
                    yield rewriter.restated(same)


def has_spectrum(term: Term) -> bool:
    return any(cube.calls(part, "coefficient", "hat") for part in t.subterms(term))
