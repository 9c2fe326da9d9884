"""Means that speak of f and of one variable, written with the moments of its derivative.

For a variable x with mean p, f is g + (x - p)*B, where neither g nor the derivative B depends on
x. So a mean of degree 2 in f comes from p and five moments of g and B. The cut-off confirms each.
"""

from __future__ import annotations

from functools import lru_cache

from rocheck.kernel import terms as t
from rocheck.kernel.polynomials import expand, product_of
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import ASSIGNMENT, REAL, VARIABLE
from rocheck.kernel.terms import FALSE, TRUE, Apply, Function, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.moments.tactic import by_algebra
from rocheck.proof.tactics.rewriting import Rewriter, age, by_lemma, equation
from rocheck.proof.tactics.ring import Poly, atom, constant, poly, single
from rocheck.proof.tactics.sum_rules import Summand, indicator, summand_in, summand_of
from rocheck.proof.tactics.words import Words, lemma

ground, moments = Words("foundations"), Words("formula_variance")
pairs = Words("pair_moments")

_REST, _SLOPE, _SIZE, _BIT = (Name(letter, REAL) for letter in ("g", "B", "|B|", "x"))
_ONE = constant(1)


def mean_of_f(power: int = 1) -> Term:
    y = Name("y", ASSIGNMENT)
    value = Apply(t.POWER, ground("value", ground("f"), y), Number(power))
    return simplify(ground("mean", Function((y,), value, REAL)))


def mean_form(term: Term, _: Rewriter) -> Theorem | None:
    if not (arguments := ground.arguments(term, "mean")):
        return None
    summand = summand_in(arguments[0])
    for factor in summand.factors:
        if inner := summand_of(factor):
            body = product_of((*summand.without(factor).factors, *inner.factors))
            return by_lemma(
                term, lemma("sum.mean", Function((inner.index, summand.index), body, REAL))
            )
    variables = [name for name in t.free_names(term) if name.sort is VARIABLE]
    if len(variables) == 1:
        value = _mean(summand, variables[0])
        return None if value is None else _confirmed(term, value.term())
    return _two_bits(term, summand)


@lru_cache(maxsize=256)
def _confirmed(term: Term, value: Term) -> Theorem | None:
    return by_algebra(Apply(t.EQUAL, term, value))


def _two_bits(term: Term, summand: Summand) -> Theorem | None:
    nodes = (ground.arguments(factor, "value")[:1] for factor in summand.factors)
    variables = [v for node in nodes for part in node for v in ground.arguments(part, "x")]
    if len(variables) != 2 or len(summand.factors) != 2:
        return None
    shared = Apply(
        t.TIMES, indicator(Apply(t.EQUAL, *variables)), moments("bit_variance", variables[0])
    )
    return _confirmed(
        term, Apply(t.ADD, Apply(t.TIMES, *(ground("p", v) for v in variables)), shared)
    )


def _mean(summand: Summand, variable: Name) -> Poly | None:
    if (body := _in_parts(summand.body, summand.index, variable)) is None:
        return None
    f, p = ground("f"), atom(ground("p", variable))
    mean, square = (atom(moments(name, f, variable)) for name in ("mean_slope", "square_slope"))
    rest, slope, size = map(atom, (_REST, _SLOPE, _SIZE))
    known = {
        _ONE: _ONE,
        rest: atom(mean_of_f()),
        slope: mean,
        size: atom(Apply(t.ABS, mean.term())),
        rest * rest: atom(mean_of_f(2)) - p * (_ONE - p) * square,
        rest * slope: atom(moments("cross_slope", f, variable)),
        slope * slope: square,
        size * size: square,
    }
    total = p * body.replaced({_BIT: _ONE}) + (_ONE - p) * body.replaced({_BIT: Poly()})
    result = Poly()
    for monomial, factor in total.by(lambda part: part in (_REST, _SLOPE, _SIZE)).items():
        if single(monomial) not in known:
            return None
        result += factor * known[single(monomial)]
    return result


def _in_parts(term: Term, point: Name, variable: Name) -> Poly | None:
    """A term as a polynomial in g, B, |B| and x."""
    values = {}
    for part in poly(term).atoms:
        if point in part.free:
            if (value := _part(part, point, variable)) is None:
                return None
            values[part] = value
    return poly(term).replaced(values)


def _part(term: Term, point: Name, variable: Name) -> Poly | None:
    f, x = ground("f"), ground("x", variable)
    bits: dict[Term, Poly] = {point: atom(_BIT)}
    bits |= {ground("fix", point, variable, b): constant(b is TRUE) for b in (TRUE, FALSE)}
    for at, bit in bits.items():
        if term is ground("value", x, at):
            return bit
        if term is ground("value", f, at):
            return atom(_REST) + (bit - atom(ground("p", variable))) * atom(_SLOPE)
        if term is ground("slope", f, x, at):
            return atom(_SLOPE)
    if isinstance(term, Apply) and term.symbol is t.ABS:
        inner = _in_parts(term.arguments[0], point, variable)
        if inner is not None:
            low, high = ((inner.replaced({_BIT: constant(b)}) / atom(_SLOPE)).value for b in (0, 1))
            if low is not None and high is not None:
                rise = constant(abs(high) - abs(low))
                return (constant(abs(low)) + rise * atom(_BIT)) * atom(_SIZE)
    return None


def covariance_form(term: Term, _: Rewriter) -> Theorem | None:
    """The paper's C(v) is the variable's variance times the mean derivative."""
    if not (arguments := Words("definitions").arguments(term, "C")):
        return None
    slope = moments("mean_slope", ground("f"), *arguments)
    return _confirmed(term, Apply(t.TIMES, moments("bit_variance", *arguments), slope))


def with_variances(one: Term, other: Term) -> Theorem | None:
    """p*p is p less the variance, so p*(1 - p) becomes one factor. Divisors are cancelled."""
    divisor = one.arguments[1] if isinstance(one, Apply) and one.symbol is t.DIVIDE else None
    if not ground.calls(other, "p") and not moments.calls(other, "bit_variance"):
        return None
    (variable,) = t.parts_of(other)
    chance, variance = ground("p", variable), moments("bit_variance", variable)
    if one is other is chance:
        better = atom(chance) - atom(variance)
    elif divisor and t.parts_of(one)[0] is t.ONE and divisor in (other, chance):
        better = _ONE if divisor is other else _ONE - atom(chance)
    else:
        return None
    facts = [lemma("variance.bit", variable), lemma("value.chance", variable)]
    return equation(Apply(t.TIMES, one, other), better.term(), *facts, by=("arithmetic",))


def plain_argument(term: Term, _: Rewriter) -> Theorem | None:
    """A divisor or an argument of `abs` as one product, if it is one. Variances leave `abs`."""
    if not isinstance(term, Apply) or term.symbol not in (t.ABS, t.DIVIDE):
        return None
    argument = term.arguments[-1]
    if len(polynomial := expand(argument)) != 1:
        return None
    ((factors, size),) = polynomial.items()
    signs = [f for f in factors if moments.calls(f, "bit_variance") or ground.calls(f, "p")]
    facts = [lemma(id_, *t.parts_of(f)) for f in signs for id_ in ("variance.bit", "value.chance")]
    if term.symbol is t.ABS and (signs or size != 1):
        rest = product_of(tuple(factor for factor in factors if factor not in signs))
        better = product_of((Number(abs(size)), *signs, Apply(t.ABS, rest)))
        return equation(term, better, *facts, by=("arithmetic",))
    if term.symbol is t.DIVIDE and len(signs) == len(factors) > 1:
        inverses = (Apply(t.DIVIDE, t.ONE, factor) for factor in factors)
        better = product_of((Number(1 / size), *inverses, term.arguments[0]))
        return equation(term, better, *facts, by=("arithmetic",))
    if (isinstance(argument, Apply) and argument.symbol is t.ADD) or any(
        map(_is_sum, t.parts_of(argument))
    ):
        return equation(argument, product_of(factors if size == 1 else (Number(size), *factors)))
    return None


def _is_sum(term: Term) -> bool:
    return isinstance(term, Apply) and term.symbol is t.ADD


def trivariance_form(term: Term, _: Rewriter) -> Theorem | None:
    """T(v, w) is both variances times the mean second derivative, unless the two are one."""
    if len({*pairs.arguments(term, "pair_slope")}) == 1:
        return _confirmed(term, t.ZERO)
    pair = Words("definitions").arguments(term, "T")
    if not pair or not any(map(age, term.free)):
        return None
    variances = [moments("bit_variance", variable) for variable in pair]
    apart = product_of((*variances, pairs("pair_slope", *pair)))
    skew = (_ONE - constant(2) * atom(ground("p", pair[0]))).term()
    same = (
        indicator(Apply(t.EQUAL, *pair)),
        variances[0],
        skew,
        moments("mean_slope", ground("f"), pair[0]),
    )
    return _confirmed(term, Apply(t.ADD, apart, product_of(same)))
