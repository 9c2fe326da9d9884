"""Means that speak of a subformula and of one variable, written with the moments of its derivative.

For a variable x with mean p, f is g + (x - p)*B, where neither g nor the derivative B depends on
x. So a mean of degree 2 in f comes from p and five moments of g and B. The cut-off confirms each.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import permutations

from rocheck.kernel import terms as t
from rocheck.kernel.polynomials import expand, product_of
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import ASSIGNMENT, REAL, VARIABLE
from rocheck.kernel.terms import FALSE, TRUE, Apply, Function, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.moments.tactic import by_algebra
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    age,
    by_lemma,
    equation,
    factors_of,
    left_side,
    opened,
    replaced,
    right_side,
)
from rocheck.proof.tactics.ring import Poly, atom, constant, poly, single
from rocheck.proof.tactics.sum_rules import Summand, indicator, summand_in, summand_of, term_by_term
from rocheck.proof.tactics.words import Words, lemma
from rocheck.proof.trees.factors import as_product
from rocheck.proof.trees.members import as_one_sum

ground, moments = Words("foundations"), Words("formula_variance")
pairs = Words("pair_moments")

_REST, _SLOPE, _SIZE, _BIT = (Name(letter, REAL) for letter in ("g", "B", "|B|", "x"))
_ONE = constant(1)


def mean_of(node: Term, power: int = 1) -> Term:
    y = Name("%point", ASSIGNMENT)
    value = Apply(t.POWER, ground("value", node, y), Number(power))
    return simplify(ground("mean", Function((y,), value, REAL)))


def mean_of_f(power: int = 1) -> Term:
    return mean_of(ground("f"), power)


def _gates_in(term: Term) -> list[Term]:
    """The nodes whose values or slopes a term reads, but for variables."""
    calls = (part for part in t.subterms(term) if ground.calls(part, "value", "slope"))
    nodes = dict.fromkeys(t.parts_of(call)[0] for call in calls)
    return [node for node in nodes if not ground.calls(node, "x")]


def node_of(term: Term) -> Term | None:
    """The node of which a term is the mean or the mean square."""
    for node in _gates_in(term) if ground.calls(term, "mean") else ():
        if not bound_names(node) and term in (mean_of(node), mean_of(node, 2)):
            return node
    return None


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
    gates = _gates_in(term) or [ground("f")]
    if len(variables) == len(gates) == 1 and gates[0].free.isdisjoint(variables):
        value = _mean(summand, gates[0], variables[0])
        return None if value is None else _confirmed(term, value.term())
    return _two_bits(term, summand)


@lru_cache(maxsize=256)
def _confirmed(term: Term, value: Term) -> Theorem | None:
    return by_algebra(Apply(t.EQUAL, term, value))


def _two_bits(term: Term, summand: Summand) -> Theorem | None:
    nodes = (ground.arguments(factor, "value")[:1] for factor in summand.factors)
    variables = [v for node in nodes for part in node for v in ground.arguments(part, "x")]
    of_f = ground("value", ground("f"), summand.index)
    has_f = of_f in summand.factors and any(map(age, term.free))
    if len(variables) != 2 or len(summand.factors) != 2 + has_f:
        return None
    shared = Apply(
        t.TIMES, indicator(Apply(t.EQUAL, *variables)), moments("bit_variance", variables[0])
    )
    both = Apply(t.ADD, Apply(t.TIMES, *(ground("p", v) for v in variables)), shared)
    if not has_f:
        return _confirmed(term, both)
    paper = Words("definitions")
    singles = (Apply(t.TIMES, ground("p", v), paper("C", w)) for v, w in permutations(variables))
    rest = Apply(t.TIMES, mean_of_f(), both)
    return _confirmed(term, Apply(t.ADD, paper("T", *variables), *singles, rest))


def _mean(summand: Summand, node: Term, variable: Name) -> Poly | None:
    if (body := _in_parts(summand.body, summand.index, node, variable)) is None:
        return None
    p = atom(ground("p", variable))
    mean, square = (atom(moments(name, node, variable)) for name in ("mean_slope", "square_slope"))
    rest, slope, size = map(atom, (_REST, _SLOPE, _SIZE))
    known = {
        _ONE: _ONE,
        rest: atom(mean_of(node)),
        slope: mean,
        size: atom(Apply(t.ABS, mean.term())),
        rest * rest: atom(mean_of(node, 2)) - p * (_ONE - p) * square,
        rest * slope: atom(moments("cross_slope", node, variable)),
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


def _in_parts(term: Term, point: Name, node: Term, variable: Name) -> Poly | None:
    """A term as a polynomial in g, B, |B| and x."""
    values = {}
    for part in poly(term).atoms:
        if point in part.free:
            if (value := _part(part, point, node, variable)) is None:
                return None
            values[part] = value
    return poly(term).replaced(values)


def _part(term: Term, point: Name, node: Term, variable: Name) -> Poly | None:
    x = ground("x", variable)
    bits: dict[Term, Poly] = {point: atom(_BIT)}
    bits |= {ground("fix", point, variable, b): constant(b is TRUE) for b in (TRUE, FALSE)}
    for at, bit in bits.items():
        if term is ground("value", x, at):
            return bit
        if term is ground("value", node, at):
            return atom(_REST) + (bit - atom(ground("p", variable))) * atom(_SLOPE)
        if term is ground("slope", node, x, at):
            return atom(_SLOPE)
    if isinstance(term, Apply) and term.symbol is t.ABS:
        inner = _in_parts(term.arguments[0], point, node, variable)
        if inner is not None:
            low, high = ((inner.replaced({_BIT: constant(b)}) / atom(_SLOPE)).value for b in (0, 1))
            if low is not None and high is not None:
                rise = constant(abs(high) - abs(low))
                return (constant(abs(low)) + rise * atom(_BIT)) * atom(_SIZE)
    read = ground("value", x, point)
    off, on = (simplify(replaced(term, {read: Number(bit)})) for bit in (0, 1))
    if point in off.free:
        return None
    return poly(off) + (poly(on) - poly(off)) * atom(_BIT)


def chosen_bit(term: Term, _: Rewriter) -> Theorem | None:
    """A value where a condition sets a variable, from the values at the variable's two bits."""
    point = t.parts_of(term)[-1] if ground.calls(term, "value", "slope") else term
    while point is not term and (setting := ground.arguments(point, "fix")):
        before, variable, bit = setting
        if bit not in (TRUE, FALSE):
            on, off = (
                replaced(term, {point: ground("fix", before, variable, b)}) for b in (TRUE, FALSE)
            )
            mixed = atom(off) + atom(indicator(bit)) * (atom(on) - atom(off))
            choice = equation(term, Apply(t.IF, bit, on, off), by=("logic",))
            return choice and equation(term, mixed.term(), choice, by=("arithmetic",))
        point = before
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
    if one is other and (facts := _about_deviation(one)):
        square = Apply(t.TIMES, one, one)
        return equation(square, t.parts_of(one)[0], *facts, by=("arithmetic",))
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


def _about_deviation(term: Term) -> list[Theorem]:
    """What is known of a term, if it is the standard deviation of a variable."""
    for variance in ground.arguments(term, "sqrt"):
        for variable in moments.arguments(variance, "bit_variance"):
            return [lemma("variance.bit", variable), lemma("number.sqrt", variance)]
    return []


def deviation_form(term: Term, _: Rewriter) -> Theorem | None:
    """A variable's standard deviation is the root of its variance, and is never a divisor."""
    for argument in ground.arguments(term, "sqrt"):
        match [*expand(argument).items()]:
            case [((variance,), 1)] if variance is not argument:
                return equation(argument, variance)
    match term:
        case Apply(t.DIVIDE, (top, bottom)) if facts := _about_deviation(bottom):
            inverse = Apply(t.DIVIDE, t.ONE, t.parts_of(bottom)[0])
            return equation(term, Apply(t.TIMES, top, bottom, inverse), *facts, by=("arithmetic",))
    return None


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
    if term.symbol is t.ABS:
        inverted = (f for f in factors if isinstance(f, Apply) and f.symbol is t.DIVIDE)
        for inverse in (f for f in inverted if f.arguments[0] is t.ONE):
            for variable in moments.arguments(inverse.arguments[1], "bit_variance"):
                signs.append(inverse)
                facts.append(lemma("variance.bit", variable))
        signs += [factor for factor in factors if _about_deviation(factor)]
        facts += [fact for factor in factors for fact in _about_deviation(factor)]
    if term.symbol is t.ABS and (signs or size != 1):
        rest = product_of(tuple(factor for factor in factors if factor not in signs))
        better = product_of((Number(abs(size)), *signs, Apply(t.ABS, rest)))
        return equation(term, better, *facts, by=("arithmetic",))
    if term.symbol is t.DIVIDE and len(signs) == len(factors) > 1:
        inverses = (Apply(t.DIVIDE, t.ONE, factor) for factor in factors)
        better = product_of((Number(1 / size), *inverses, term.arguments[0]))
        return equation(term, better, *facts, by=("arithmetic",))
    if any(map(_is_sum, (argument, *factors_of(argument)))):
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


def distinct_pairs(term: Term, _: Rewriter) -> Theorem | None:
    """In a sum that leaves out the pairs of a variable with itself, T has only its first form."""
    if (summand := summand_of(term)) is None:
        return None
    conditions = (c for factor in summand.factors for c in t.conjuncts(indicated(factor) or TRUE))
    for condition in conditions:
        match condition:
            case Apply(t.NOT, (Apply(t.EQUAL, pair),)) if pair[0].sort is VARIABLE:
                calls = (Words("definitions")("T", *order) for order in (pair, pair[::-1]))
                for call in (call for call in calls if call in t.subterms(summand.body)):
                    variances = (moments("bit_variance", variable) for variable in pair)
                    apart = product_of((*variances, pairs("pair_slope", *call.arguments)))
                    same = by_algebra(Apply(t.IMPLIES, condition, Apply(t.EQUAL, call, apart)))
                    better = Function((summand.index,), replaced(summand.body, {call: apart}), REAL)
                    rule = lemma("sum.equal", summand.function, better)
                    whole = same and term_by_term(rule, summand.index, same)
                    return whole and by_lemma(term, whole)
    return None


def independent_factors(term: Term, _: Rewriter) -> Theorem | None:
    """The mean of a product with a factor for each variable, or of a condition on each one."""
    if not (arguments := ground.arguments(term, "mean")):
        return None
    point, body = opened(arguments[0])
    if (found := as_product(body, VARIABLE)) is None:
        return None
    by_bit = replaced(found.factor, {ground("value", ground("x", found.index), point): _BIT})
    if point in by_bit.free:
        return None
    same = lemma("mean.equal", arguments[0], Function((point,), found.term, REAL))
    whole = lemma("mean.product", Function((found.index, _BIT), by_bit, REAL))
    terms = term_by_term(same, point, *found.facts)
    return terms and equation(term, found.signed(right_side(whole)), terms, whole)


def exponential_factors(term: Term, _: Rewriter) -> Theorem | None:
    """Within a mean, the exponential of a sum over the variables is a product over them."""
    if term is ground("exp", t.ZERO):
        return equation(term, t.ONE, lemma("exp.zero"))
    for argument in ground.arguments(term, "exp"):
        points = [name for name in argument.free if name.sort is ASSIGNMENT and age(name)]
        sums = [s for s in map(summand_of, poly(argument).atoms) if s]
        if not points or not sums or any(s.index.sort is not VARIABLE for s in sums):
            return None
        index = Name("%variable", VARIABLE)
        if (split := as_one_sum(poly(argument), index)) and not poly(split[1]):
            rule = lemma("product.exp", Function((index,), split[0], REAL))
            same = equation(argument, t.parts_of(right_side(rule))[0])
            return same and equation(term, left_side(rule), rule, same, by=("linear", "logic"))
    return None
