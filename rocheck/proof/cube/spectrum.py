"""Turn sums over the points of the cube into sums over the spectrum.

A sum over the points is a coefficient of its term at the empty set. The term's factors are then
taken off one by one: a parity or a bit shifts the spectrum, a shifted function gains a parity,
and two functions give a convolution.
"""

from __future__ import annotations

from collections import Counter

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.polynomials import rank
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ONE, Apply, Call, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.products import multiplied_out, splits
from rocheck.proof.cube.sets import is_set, joined, new_index, pieces_of
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import (
    Rewriter,
    age,
    by_lemma,
    equation,
    inside_binder,
    left_side,
    opened,
    replaced,
    right_side,
    shown,
)
from rocheck.proof.tactics.ring import poly
from rocheck.proof.tactics.sum_rules import (
    Summand,
    exchanged,
    indicator,
    summand_in,
    summand_of,
    summed,
    term_by_term,
)
from rocheck.proof.tactics.words import lemma

_TOO_MANY = 3
"""From this many functions on, a sum over the points is left as it is."""


def _parity_set(factor: Term, index: Name) -> Term | None:
    match cube.arguments(factor, "u"):
        case (one, other) if one is index and index not in other.free:
            return other
        case (other, one) if one is index and index not in other.free:
            return other
    return None


def _bit_input(factor: Term, index: Name) -> Term | None:
    match cube.arguments(indicated(factor) or ONE, "has"):
        case (whole, input_) if whole is index and index not in input_.free:
            return input_
    return None


def _is_value(factor: Term) -> bool:
    is_call = isinstance(factor, Call) and len(factor.arguments) == 1
    return is_call or cube.calls(factor, "sign_at", "coefficient", "hat")


def _argument(factor: Term, index: Name) -> Term | None:
    """The point at which a factor reads some function: the index, or a shift of it."""
    if not _is_value(factor):
        return None
    function, point = t.parts_of(factor)
    mentions = [part for part in (function, *pieces_of(point)) if index in part.free]
    return point if mentions == [index] else None


def _bias(summand: Summand) -> tuple[Term, Term, Term, Summand] | None:
    """For factors a^card(y) and b^(inputs - card(y)), or the first alone: y, a, b and the rest."""
    powers = [f for f in summand.factors if isinstance(f, Apply) and f.symbol is t.POWER]
    for power in (power for power in powers if summand.index not in power.arguments[0].free):
        base, size = power.arguments
        for point in cube.arguments(size, "card"):
            if summand.index not in pieces_of(point):
                continue
            for other in powers:
                rest = poly(other.arguments[1]) + poly(size) == poly(cube("inputs"))
                if rest and summand.index not in other.arguments[0].free:
                    return point, base, other.arguments[0], summand.without(power, other)
            return point, base, ONE, summand.without(power)
    return None


def _products(summand: Summand) -> list[Term]:
    """The factors that have a factor for each input, such as the indicator of a subcube."""
    index = summand.index
    others = (f for f in summand.factors if index in f.free and not _parity_set(f, index))
    return [f for f in others if not cube.calls(f, "exp", "product_over") and splits(f, index)]


def _is_spectrum(factor: Term, summand: Summand) -> bool:
    """Beside a Boolean function's value, a transform is the polynomial with those coefficients."""
    if cube.calls(factor, "hat"):
        return not any(cube.calls(other, "sign_at") for other in summand.factors)
    return cube.calls(factor, "coefficient")


def _functions(summand: Summand) -> int:
    """How many functions a term multiplies. A spectrum counts as two, so it stays a spectrum."""
    index, count = summand.index, 0
    if bias := _bias(summand):
        if (poly(bias[1]) + poly(bias[2])).value != 1:
            return _TOO_MANY
        summand, count = bias[3], 1
    if products := _products(summand):
        summand, count = summand.without(*products), count + 1
    for factor in summand.factors:
        if index not in factor.free or _parity_set(factor, index) or _bit_input(factor, index):
            continue
        if _argument(factor, index):
            count += 2 if _is_spectrum(factor, summand) else 1
        elif inner := summand_of(factor):
            count += _functions(Summand(index, inner.factors))
        elif not cube.calls(factor, "card"):
            return _TOO_MANY
    return count


def _sum_inside(summand: Summand) -> Term | None:
    return next((f for f in summand.factors if cube.calls(f, "sum_over", "card")), None)


def over_points(term: Term, _: Rewriter) -> Theorem | None:
    """A sum over the points, through the spectra of its functions."""
    summand = summand_of(term)
    if summand is None or not is_set(summand.index):
        return None
    if (bias := _bias(summand)) and bias[0] is summand.index and not bias[3].factors:
        return _binomial(term, *bias[1:3])
    if _functions(summand) >= _TOO_MANY:
        return None
    if (inner := _sum_inside(summand)) is None:
        return by_lemma(term, kernel.split(lemma("hat.mean", summand.function))[1])
    if cube.calls(inner, "sum_over"):
        return exchanged(term, summand, inner)
    return _size_written_out(term, summand, inner)


def _spells_out(statement: Term) -> bool:
    reads = [part for part in t.subterms(statement) if cube.calls(part, "sign_at", "holds")]
    return len(reads) == 1 and isinstance(statement, Apply) and statement.symbol is t.EQUAL


def somewhere(term: Term, rewriter: Rewriter) -> Theorem | None:
    """That a point exists, for a given input or set, is that the share of such points is not 0."""
    match term:
        case Quantified("exists", (name,) as names, inner):
            pass
        case Apply(t.NOT, (Quantified("forall", (name,) as names, inner),)):
            inner = Apply(t.NOT, inner)
        case Quantified("forall", (_,), inner) if _spells_out(inner):
            some = somewhere(Apply(t.NOT, term), rewriter)
            return some and equation(term, Apply(t.NOT, right_side(some)), some)
        case _:
            return None
    if not is_set(name) or not any(map(age, term.free)):
        return None
    point, condition = opened(Function(names, inner, BOOL))
    share = rewriter.normal(Apply(t.TIMES, cube("point_mass"), summed(point, indicator(condition))))
    if any(cube.calls(part, "sign_at", "holds") for part in t.subterms(right_side(share))):
        return None
    if not any(cube.calls(part, "sign_at", "holds") for part in t.subterms(condition)):
        return None
    chosen = Function((point,), condition, BOOL)
    count = summed(point, indicator(condition))
    some = equation(
        term,
        Apply(t.GREATER, count, t.ZERO),
        *(lemma(id_, chosen) for id_ in ("count.none", "sum.count")),
        by=("linear",),
    )
    positive = Apply(t.GREATER, right_side(share), t.ZERO)
    return some and equation(term, positive, some, share, lemma("cube.points"), by=("arithmetic",))


def of_parities(term: Term, rewriter: Rewriter) -> Theorem | None:
    """The same for a sum of parities alone, which is how a sum over the spectrum collapses."""
    summand = summand_of(term)
    if summand is None or not is_set(summand.index) or _functions(summand):
        return None
    parities = (part for part in t.subterms(summand.body) if cube.calls(part, "u"))
    return over_points(term, rewriter) if any(summand.index in u.free for u in parities) else None


def _size_written_out(term: Term, summand: Summand, size: Term) -> Theorem | None:
    """A sum with the factor card(S), as a sum over the inputs i with the factor [has(S, i)]."""
    whole = Function((summand.index,), t.parts_of(size)[0], summand.index.sort)
    return by_lemma(term, lemma("cube.times-size", summand.without(size).function, whole))


def _binomial(term: Term, a: Term, b: Term) -> Theorem | None:
    rule = lemma("cube.binomial-one", a) if b is ONE else lemma("cube.binomial", a, b)
    total = Apply(t.POWER, (poly(a) + poly(b)).term(), cube("inputs"))
    return equation(term, total, rule)


def coefficient_form(term: Term, rewriter: Rewriter) -> Theorem | None:
    """A coefficient of a function that is built from others, through the coefficients of those."""
    if not isinstance(term, Apply) or not (arguments := cube.arguments(term, "hat")):
        return None
    function, whole = arguments
    if not isinstance(function, Function):
        return None
    summand = summand_in(function)
    is_bare = all(summand.index in factor.free for factor in summand.factors)
    is_bare = is_bare and right_side(rewriter.normal(summand.body)) is summand.body
    if not is_bare or _functions(summand) >= _TOO_MANY or _sum_inside(summand):
        return kernel.definition(term)
    if summand.factors and not _bias(summand) and _products(summand) == list(summand.factors):
        return _of_a_product(term, summand, rewriter)
    rule = _one_factor_off(summand, whole)
    return rule and by_lemma(term, rule, unfolded=[cube.symbol("hat")])


def _of_a_product(term: Apply, summand: Summand, rewriter: Rewriter) -> Theorem | None:
    point = new_index("Subset", term)
    factors = (substitute(factor, {summand.index: point}) for factor in summand.factors)
    whole = Summand(point, (*factors, cube("u", term.arguments[1], point)))
    total = multiplied_out(summed(point, whole.body), whole, rewriter)
    if total is None:
        return None
    mean = Apply(t.TIMES, cube("point_mass"), right_side(total))
    return equation(term, mean, total, kernel.definition(term))


def expanded_value(term: Term, _: Rewriter) -> Theorem | None:
    """A value at a point that takes some bits from a sum's index is written as its expansion."""
    summand = summand_of(term)
    for factor in summand.factors if summand and is_set(summand.index) else ():
        assert summand
        if not _is_value(factor) or cube.calls(factor, "coefficient", "hat"):
            continue
        (function, point), index = t.parts_of(factor), summand.index
        if index in function.free or not cube.calls(point, "subset"):
            continue
        if splits(cube("u", cube("all_inputs"), point), index):
            name = "fourier.inversion" if isinstance(factor, Call) else "fourier.expansion"
            same = lemma(name, function, point)
            other = Apply(t.TIMES, summand.without(factor).body, left_side(same))
            rule = lemma("sum.equal", summand.function, Function((index,), other, REAL))
            terms = term_by_term(rule, index, same)
            # The expansion goes outside at once, as it would else be added up again.
            whole = new_index("Subset", summand.body)
            part = Call(t.parts_of(simplify(left_side(same)))[0], whole)
            both = Apply(t.TIMES, summand.without(factor).body, part)
            swap = lemma("sum.exchange", Function((index, whole), both, REAL))
            return terms and equation(term, right_side(swap), terms, swap)
    return None


def _one_factor_off(summand: Summand, whole: Term) -> Theorem | None:
    index, factors = summand.index, summand.factors
    for factor in factors:
        rest = summand.without(factor).function
        if other := _parity_set(factor, index):
            return lemma("hat.parity", rest, other, whole)
        if input_ := _bit_input(factor, index):
            return lemma("hat.input", rest, input_, whole)
    if not factors:
        return lemma("hat.one", whole)
    bias = _bias(summand)
    if not bias and (products := _products(summand)):
        halves = Summand(index, tuple(products)), summand.without(*products)
        return lemma("hat.product", *(half.function for half in halves), whole)
    point, others = (
        (bias[0], bias[3]) if bias else (_argument(factors[0], index), Summand(index, factors[1:]))
    )
    if others.factors:
        first = summand.without(*others.factors)
        return lemma("hat.product", first.function, others.function, whole)
    if point and point is not index:
        unshifted = Function((index,), replaced(summand.body, {point: index}), REAL)
        return lemma("hat.shift", unshifted, t.parts_of(point)[1], whole)
    if bias:
        a, b = bias[1:3]
        rule = lemma("hat.biased", a, b, (poly(b) - poly(a)).term(), whole)
        fits = shown(left_side(rule))
        return fits and kernel.modus_ponens(rule, fits)
    function = t.parts_of(factors[0])[0]
    if cube.calls(factors[0], "sign_at"):
        same = lemma("hat.boolean", function, whole)
        return equation(right_side(same), left_side(same), same)
    twice = "hat.twice" if cube.calls(factors[0], "hat") else "hat.boolean-twice"
    return lemma(twice, function, whole)


def coefficient_as_mean(term: Term, _: Rewriter) -> Theorem | None:
    """A coefficient as a sum over the points, for goals that are better seen there."""
    match cube.arguments(term, "coefficient"):
        case (function, whole):
            return lemma("hat.boolean", function, whole)
    match cube.arguments(term, "hat"):
        case (function, _) if isinstance(term, Apply):
            if isinstance(function, Name) or _functions(summand_in(function)):
                return kernel.definition(term)
    return None


def spectral_sum(term: Term, _: Rewriter) -> Theorem | None:
    """Tails are written out, and the squares of a Boolean function's coefficients add up to 1."""
    for place, name in enumerate(("Tail", "L1")):
        if arguments := cube.arguments(term, name):
            return kernel.split(lemma("spectrum.parts", *arguments))[place]
    match summand_of(term):
        case Summand(index, (one, other)) if one is other:
            match cube.arguments(one, "coefficient"):
                case (function, whole) if whole is index and index not in function.free:
                    return by_lemma(term, lemma("fourier.unit-weight", function))
    return None


def inside_range(term: Term, rewriter: Rewriter) -> Theorem | None:
    """Brings the term of a sum over the levels to its normal form."""
    match cube.arguments(term, "sum_range"):
        case (low, high, function):
            level, body = opened(function)
            each = rewriter.normal(body)
        case _:
            return None
    if right_side(each) is body:
        return None
    better = Function((level,), right_side(each), REAL)
    same = term_by_term(lemma("range.equal", low, high, function, better), level, each)
    return same and by_lemma(term, same)


def unshifted_sum(term: Term, _: Rewriter) -> Theorem | None:
    """A sum is shifted until its first function, in a fixed order, reads the index itself."""
    summand = summand_of(term)
    if summand is None or not is_set(index := summand.index):
        return None
    read: dict[Term, list[Term]] = {}
    for part in t.subterms(summand.body):
        if (point := _argument(part, index)) and not bound_names(part):
            read.setdefault(t.parts_of(part)[0], []).append(point)
    sizes = [whole for part in t.subterms(summand.body) for whole in cube.arguments(part, "card")]
    if not read and (sizes := [whole for whole in sizes if index in pieces_of(whole)]):
        read[index] = sizes
    if not read or index in (points := read[min(read, key=rank)]):
        return None
    rule = lemma("cube.shifted-sum", summand.function, t.parts_of(points[0])[1])
    return equation(term, left_side(rule), rule)


def symmetric_sum(term: Term, rewriter: Rewriter) -> Theorem | None:
    """If a flip only permutes a term's other factors, half the sum has that input set."""
    summand = summand_of(term)
    for factor in summand.factors if summand and is_set(summand.index) else ():
        assert summand
        index, rest = summand.index, summand.without(factor)
        read = [(other, _argument(other, index)) for other in rest.factors]
        if (input_ := _bit_input(factor, index)) is None or not all(point for _, point in read):
            continue
        step = cube("singleton", input_)
        flipped = (replaced(f, {p: joined([*pieces_of(p), step])}) for f, p in read if p)
        if Counter(flipped) == Counter(rest.factors):
            rule = lemma("cube.shifted-sum", summand.function, step)
            same = inside_binder(simplify(left_side(rule)), rewriter)
            half = Apply(t.DIVIDE, summed(index, rest.body), t.Number(2))
            return same and equation(term, half, rule, same)
    return None


def over_inputs(term: Term, _: Rewriter) -> Theorem | None:
    """A sum over the inputs is worked out, or else goes inside a sum over sets."""
    summand = summand_of(term)
    if summand is None or (index := summand.index).sort != cube.sort("Input"):
        return None
    if not summand.factors:
        return by_lemma(term, kernel.split(lemma("cube.input-sum"))[0])
    match cube.arguments(indicated(summand.body) or ONE, "has"):
        case (whole, member) if member is index and index not in whole.free:
            return by_lemma(term, lemma("cube.size-sum", whole))
    if same := _by_one_bit(term, summand):
        return same
    sums = [f for f in summand.factors if (inner := summand_of(f)) and is_set(inner.index)]
    if len(sums) == 1 and all(indicated(factor) for factor in summand.without(*sums).factors):
        return exchanged(term, summand, sums[0])
    return None


def _by_one_bit(term: Term, summand: Summand) -> Theorem | None:
    """A term that reads only whether the input is in one set has one of two values."""
    match [part for part in t.subterms(summand.body) if summand.index in t.parts_of(part)]:
        case [bit] if cube.calls(bit, "has") and not bound_names(bit):
            held, other = (replaced(summand.body, {bit: truth}) for truth in (t.TRUE, t.FALSE))
        case _:
            return None
    rise = Apply(t.TIMES, indicator(bit), Apply(t.ADD, held, Apply(t.NEGATE, other)))
    linear = Function((summand.index,), Apply(t.ADD, other, rise), REAL)
    same = term_by_term(lemma("sum.equal", summand.function, linear), summand.index)
    return same and by_lemma(term, same)


def level_one(term: Term, _: Rewriter) -> Theorem | None:
    """A sum over the inputs' singletons is a sum over the sets of size 1."""
    summand = summand_of(term)
    if summand is None or (index := summand.index).sort != cube.sort("Input"):
        return None
    whole = Name(index.name, cube.sort("Subset"))
    body = replaced(summand.body, {cube("singleton", index): whole})
    if index in body.free or not any(cube.calls(p, "coefficient", "hat") for p in t.subterms(body)):
        return None
    return by_lemma(term, lemma("cube.level-one", Function((whole,), body, REAL)))
