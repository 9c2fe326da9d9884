"""Rules of rewriting for sums over any finite set, and for their terms. They need no trust."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.polynomials import Monomial, Polynomial, expand, product_of, sum_of
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, REAL, is_numeric
from rocheck.kernel.substitution import body_at, substitute
from rocheck.kernel.terms import ONE, ZERO, Apply, Function, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    Rule,
    by_lemma,
    equation,
    factors_of,
    for_all_from,
    left_side,
    opened,
    replaced,
    shown,
)
from rocheck.proof.tactics.ring import comparison
from rocheck.proof.tactics.words import Words, lemma

words = Words("foundations")

_COMPARISONS = (t.EQUAL, t.UNEQUAL, t.LESS, t.AT_MOST, t.GREATER, t.AT_LEAST, t.ABS)


@dataclass(frozen=True)
class Summand:
    """The term of a simplified sum, which is a product of factors that all mention the index."""

    index: Name
    factors: tuple[Term, ...]

    def without(self, *left_out: Term) -> Summand:
        rest = list(self.factors)
        for factor in left_out:
            rest.remove(factor)
        return Summand(self.index, tuple(rest))

    @property
    def body(self) -> Term:
        return product_of(self.factors)

    @property
    def function(self) -> Function:
        return Function((self.index,), self.body, REAL)


def summand_in(function: Term) -> Summand:
    index, body = opened(function)
    return Summand(index, factors_of(body))


def summand_of(term: Term) -> Summand | None:
    arguments = words.arguments(term, "sum_over")
    return summand_in(arguments[0]) if arguments else None


def summed(index: Name, body: Term) -> Term:
    return words("sum_over", Function((index,), body, REAL))


def indicator(condition: Term) -> Term:
    return Apply(t.IF, condition, ONE, ZERO)


def count_as_sum(term: Term, _: Rewriter) -> Theorem | None:
    arguments = words.arguments(term, "count_over")
    return by_lemma(term, lemma("sum.count", *arguments)) if arguments else None


def single_term(term: Term, _: Rewriter) -> Theorem | None:
    """A sum with a factor [index is value] is its term at that value."""
    if (summand := summand_of(term)) is None:
        return None
    index = summand.index
    for factor in summand.factors:
        match indicated(factor):
            case Apply(t.EQUAL, sides) as condition if index in sides:
                value = sides[1] if sides[0] is index else sides[0]
                if index not in value.free:
                    rest = summand.without(factor)
                    chosen = Function((index,), condition, BOOL)
                    rule = lemma("sum.only", chosen, rest.function, value)
                    alone = shown(left_side(rule))
                    there = substitute(rest.body, {index: value})
                    return alone and equation(term, there, kernel.modus_ponens(rule, alone))
    return None


def exchanged(term: Term, outer: Summand, inner_sum: Term) -> Theorem | None:
    """A sum that has another sum as a factor, with that one outside."""
    inner = summand_of(inner_sum)
    assert inner
    body = product_of((*outer.without(inner_sum).factors, *inner.factors))
    return by_lemma(term, lemma("sum.exchange", Function((outer.index, inner.index), body, REAL)))


def written(polynomial: Polynomial) -> Term:
    summands = [
        product_of(factors if size == 1 else (Number(size), *factors))
        for factors, size in polynomial.items()
    ]
    return sum_of(summands)


def in_pairs(plainer: Callable[[Term, Term], Theorem | None]) -> Rule:
    """The rule that rewrites any two factors of a product for which `plainer` has an equation."""

    def product(one: Term, other: Term) -> Theorem | None:
        if one is other and indicated(one):
            return equation(Apply(t.TIMES, one, one), one, by=("arithmetic",))
        return plainer(one, other)

    def paired(factors: Monomial) -> Monomial:
        for pair in combinations(factors, 2):
            if product(*pair):
                rest = list(factors)
                rest.remove(pair[0])
                rest.remove(pair[1])
                return Apply(t.TIMES, *pair), *paired(tuple(rest))
        return factors

    def rule(term: Term, _: Rewriter) -> Theorem | None:
        match term:
            case Apply(t.TIMES, (one, other)) if same := product(one, other):
                return same
            case Apply(t.TIMES | t.POWER):
                polynomial = expand(term)
                regrouped = {paired(factors): size for factors, size in polynomial.items()}
                return None if regrouped == polynomial else equation(term, written(regrouped))
        return None

    return rule


def shorter_sides(term: Term, _: Rewriter) -> Theorem | None:
    """A side of a comparison, or an argument of `abs`, is multiplied out if that shortens it."""
    if not isinstance(term, Apply) or term.symbol not in _COMPARISONS:
        return None
    for side in (side for side in term.arguments if is_numeric(side.sort)):
        for better in map(simplify, (written(expand(side)), _without_ones(side))):
            if better.size < side.size:
                return equation(side, better)
    return None


def _without_ones(term: Term) -> Term:
    if not isinstance(term, Apply) or term.symbol not in (t.ADD, t.TIMES, t.DIVIDE, t.NEGATE):
        return term
    parts = [*map(_without_ones, term.arguments)]
    if term.symbol is t.TIMES:
        return product_of([part for part in parts if part is not ONE])
    return Apply(term.symbol, *parts)


def plain_indicator(term: Term, _: Rewriter) -> Theorem | None:
    """The indicator of a compound condition, from those of its parts."""

    def unless(flag: Term) -> Term:
        return Apply(t.ADD, ONE, Apply(t.NEGATE, flag))

    match indicated(term):
        case Apply(t.NOT, (inner,)):
            better = unless(indicator(inner))
        case Apply(t.AND, parts):
            better = product_of(tuple(map(indicator, parts)))
        case Apply(t.OR, parts):
            better = unless(product_of(tuple(unless(indicator(part)) for part in parts)))
        case Apply(t.IMPLIES, (given, then)):
            better = unless(Apply(t.TIMES, indicator(given), unless(indicator(then))))
        case _:
            return None
    return equation(term, better, by=("arithmetic",))


def added_up(
    each: Theorem, name: Name, weight: Term = ONE, *known: Theorem, only_strict: bool = False
) -> list[Theorem]:
    """From a comparison that holds for any value of a name, the comparison of the weighted sums.

    The `known` facts may be needed to see that the weight is not negative.
    """
    found = _as_gap(simplify(each.statement))
    if not found or (only_strict and found[0] is not t.GREATER):
        return []
    relation, difference = found[0], Apply(t.TIMES, weight, found[1])
    gap, zero, weights = (Function((name,), body, REAL) for body in (difference, ZERO, weight))
    rules = {t.EQUAL: ("sum.equal", zero, gap), t.AT_LEAST: ("sum.monotone", zero, gap)}
    rule = lemma(*rules.get(relation, ("sum.positive", gap, weights)))
    whole = term_by_term(rule, name, each, *known)
    if whole and weight is ONE:
        total = Apply(relation, summed(name, difference), ZERO)
        whole = shown(total, whole, lemma("sum.size", weights))
    return [whole] if whole else []


def term_by_term(rule: Theorem, name: Name, *each: Theorem) -> Theorem | None:
    """What a lemma concludes, whose hypothesis on all terms follows from facts at any one."""
    premise = left_side(rule)
    assert isinstance(premise, t.Quantified)
    there = shown(body_at(premise, name), *each, by=("arithmetic", "linear", "logic"))
    everywhere = there and for_all_from(premise, (name,), there)
    return everywhere and kernel.modus_ponens(rule, everywhere)


def _as_gap(statement: Term) -> tuple[t.Symbol, Term] | None:
    """A comparison as one of a difference with 0. Its sides are not multiplied out."""
    is_denial = isinstance(statement, Apply) and statement.symbol is t.NOT
    sides = t.parts_of(t.parts_of(statement)[0] if is_denial else statement)
    if len(sides) != 2 or not all(is_numeric(side.sort) for side in sides):
        return None
    names = dict(zip((Name("left side", REAL), Name("right side", REAL)), sides, strict=True))
    found = comparison(replaced(statement, {side: name for name, side in names.items()}))
    return (found.relation, substitute(found.gap.term(), names)) if found else None
