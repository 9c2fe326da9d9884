"""Where a spectrum can be nonzero, and what that means for the sums that it stands in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ZERO, Apply, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.sets import is_about_all_sets, is_set
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import Rewriter, factors_of, replaced, shown
from rocheck.proof.tactics.ring import Poly, comparison
from rocheck.proof.tactics.sum_rules import Summand, indicator, summand_of, term_by_term
from rocheck.proof.tactics.words import lemma

_MOST_SUMS = 4
_SET, _INPUT = Name("%set", cube.sort("Subset")), Name("%input", cube.sort("Input"))


def within(part: Term, whole: Term) -> Term:
    inside = Apply(t.IMPLIES, cube("has", part, _INPUT), cube("has", whole, _INPUT))
    return simplify(Quantified("forall", (_INPUT,), inside))


def _at_one_set(known: Sequence[Theorem], with_inputs: bool) -> list[Theorem]:
    """The facts about all sets at one of them, or else those about all inputs, and perhaps sets."""
    values = {_SET.sort: _SET, _INPUT.sort: _INPUT}
    found = []
    for fact in known:
        match fact.statement:
            case Quantified("forall", names):
                chosen = [values[name.sort] for name in names if name.sort in values]
                if len({*chosen}) == len(names) and (_INPUT in chosen) is with_inputs:
                    found.append(kernel.specialize(fact, tuple(chosen)))
    return found


def _spectra(parts: Sequence[Term]) -> list[Term]:
    """The coefficients at `_SET` of the functions whose coefficients stand in these parts."""
    calls = (p for p in parts if isinstance(p, Apply) and cube.calls(p, "coefficient", "hat"))
    spectra = (Apply(call.symbol, call.arguments[0], _SET) for call in calls)
    return [call for call in dict.fromkeys(spectra) if bound_names(call) == (_SET,)]


def _below_influence(call: Term) -> list[Theorem]:
    weight = Apply(t.TIMES, call, call, indicator(cube("has", _SET, _INPUT)))
    rule = lemma("sum.member", Function((_SET,), weight, REAL), _SET)
    return [*filter(None, [term_by_term(rule, _SET)])]


def of_disjoint_inputs(known: Sequence[Theorem], rewriter: Rewriter) -> Iterator[Theorem]:
    """Two functions are independent if the facts say that no input matters to both."""
    facts = _at_one_set(known, with_inputs=True)
    for fact in facts:
        if len(pair := _spectra(t.subterms(fact.statement))) != 2:
            continue
        both, empty = Apply(t.TIMES, *pair), Apply(t.EQUAL, _SET, cube("empty_set"))
        unshared = Apply(t.IMPLIES, cube("has", _SET, _INPUT), Apply(t.EQUAL, both, ZERO))
        weights = (weight for call in pair for weight in _below_influence(call))
        if each := shown(unshared, fact, *weights, by=("arithmetic",)):
            only = Apply(t.OR, empty, Apply(t.EQUAL, both, ZERO))
            sizes = (lemma(id_, _SET) for id_ in ("cube.card", "cube.sizes"))
            there = shown(only, kernel.generalize((_INPUT,), each), *sizes, by=("linear",))
            terms = (both, Apply(t.TIMES, indicator(empty), both))
            rule = lemma("sum.equal", *(Function((_SET,), term, REAL) for term in terms))
            whole = there and term_by_term(rule, _SET, there)
            yield from [rewriter.restated(whole)] if whole else []


def of_flat_spectra(goal: Term, known: Sequence[Theorem], rewriter: Rewriter) -> Iterator[Theorem]:
    """Where all the coefficients have one size, a weight is a count of sets."""
    sums = (summand_of(part) for part in t.subterms(goal) if not bound_names(part))
    weights = [_at_the_set(summand) for summand in sums if summand and is_set(summand.index)]
    for fact in _at_one_set(known, with_inputs=False):
        match simplify(fact.statement):
            case Apply(t.EQUAL, (Apply(t.POWER | t.ABS as kind, (call, *_)), size)):
                square = size if kind is t.POWER else Apply(t.TIMES, size, size)
            case _:
                continue
        for weight in (w for w in weights if w.factors.count(call) == 2 and _SET not in size.free):
            flat = Function((_SET,), Apply(t.TIMES, square, weight.without(call, call).body), REAL)
            same = term_by_term(lemma("sum.equal", weight.function, flat), _SET, fact)
            yield from [rewriter.restated(same)] if same else []


def of_juntas(known: Sequence[Theorem], rewriter: Rewriter) -> Iterator[Theorem]:
    """That a spectrum lies within a set, if the facts say that no other input matters."""
    facts = _at_one_set(known, with_inputs=True)
    parts = t.subterms(*(fact.statement for fact in facts))
    tests = (cube.arguments(part, "has") for part in parts if _INPUT in t.parts_of(part))
    sets = [test[0] for test in tests if test and not bound_names(test[0])]
    for call in _spectra(parts) if sets else ():
        member = _below_influence(call)
        for whole in sets:
            matters = Apply(t.AND, Apply(t.UNEQUAL, call, ZERO), cube("has", _SET, _INPUT))
            each = Apply(t.IMPLIES, matters, cube("has", whole, _INPUT))
            if there := shown(each, *member, *facts, by=("arithmetic",)):
                statement = Apply(t.IMPLIES, matters.arguments[0], within(_SET, whole))
                if inside := shown(statement, kernel.generalize((_INPUT,), there), by=("linear",)):
                    yield rewriter.restated(kernel.generalize((_SET,), inside))


def on_the_support(goal: Term, known: Sequence[Theorem], rewriter: Rewriter) -> Iterator[Theorem]:
    """Counts and the Cauchy-Schwarz inequality, on just the sets at which a factor is not 0."""
    facts = [*_at_one_set(known, with_inputs=False), *_missing_one(known)]
    closed = [
        p for p in t.subterms(goal, *(fact.statement for fact in known)) if not bound_names(p)
    ]
    sums = [_at_the_set(s) for s in map(summand_of, closed) if s and is_set(s.index)]
    tests = [test for summand in sums for test in map(indicated, summand.factors) if test]
    for call in _spectra(t.subterms(*(fact.statement for fact in facts))):
        for weight in (s for s in sums if s.factors.count(call) == 2 and len(s.factors) == 3):
            rule = lemma("sum.equal", weight.function, Function((_SET,), ZERO, REAL))
            if indicated(weight.without(call, call).body):
                yield from filter(None, [term_by_term(rule, _SET, *facts)])
        sized = [s for s in sums if _size_in(s, call) or _counts(s, call)]
        for support, reason in _supports(call, facts, tests) if sized else ():
            for summand in sized:
                yield from map(rewriter.restated, _bounds(summand, call, support, reason))


def of_convolutions(goal: Term, known: Sequence[Theorem]) -> Iterator[Theorem]:
    """That a product's coefficient is 0, as each of its terms has a factor that is."""
    general = [fact for fact in known if is_about_all_sets(fact)]
    for summand in filter(None, (summand_of(p) for p in t.subterms(goal) if not bound_names(p))):
        calls = (factor for factor in summand.factors if cube.calls(factor, "coefficient", "hat"))
        sets = [*dict.fromkeys(t.parts_of(call)[1] for call in calls)]
        steps = [step for whole in sets for step in cube.arguments(whole, "shift")[1:]]
        if not general or len(sets) != 2 or len(steps) != 1 or summand.index not in sets:
            continue
        facts = [kernel.specialize(fact, (whole,)) for fact in general for whole in sets]
        facts += [fact for fact in known if fact not in general]
        rule = lemma("sum.equal", summand.function, Function((summand.index,), ZERO, REAL))
        triangle = lemma("cube.triangle", *steps, summand.index)
        yield from filter(None, [term_by_term(rule, summand.index, triangle, *facts)])


def of_products(goal: Term, known: Sequence[Theorem]) -> Iterator[Theorem]:
    """A sum of products, by a bound on one factor or by the Cauchy-Schwarz inequality."""
    sums = (summand_of(part) for part in t.subterms(goal) if not bound_names(part))
    terms = [_at_the_set(summand) for summand in sums if summand and is_set(summand.index)]
    for one, mixed, other in permutations(terms[:_MOST_SUMS], 3):
        if Counter(mixed.factors * 2) == Counter(one.factors + other.factors):
            rule = lemma("sum.cauchy", one.function, mixed.function, other.function)
            yield from filter(None, [term_by_term(rule, _SET)])
    for fact in _at_one_set(known, with_inputs=False):
        match simplify(fact.statement):
            case Apply(t.AT_MOST, (Apply(t.ABS, (call,)), most)) if _SET not in most.free:
                pairs = [term for term in terms if term.factors.count(call) == 1]
            case _:
                continue
        for term, sign in product(pairs, (t.ONE, t.Number(-1))):
            size = Apply(t.ABS, term.without(call).body)
            sides = (Apply(t.TIMES, sign, term.body), Apply(t.TIMES, most, size))
            rule = lemma("sum.monotone", *(Function((_SET,), side, REAL) for side in sides))
            yield from filter(None, [term_by_term(rule, _SET, fact)])
        if pairs:
            yield from filter(None, [shown(Apply(t.AT_LEAST, most, ZERO), fact)])


def complements(closed: Sequence[Term], rewriter: Rewriter) -> Iterator[Theorem]:
    """Two sums of one term, on the two sides of a comparison, make up its whole sum."""
    halves: dict[tuple[Term, Poly], list[Summand]] = {}
    for summand in filter(None, map(summand_of, closed)):
        for flag in summand.factors:
            found = comparison(indicated(flag) or t.TRUE)
            if not found or found.relation is t.EQUAL:
                continue
            rest = summand.without(flag)
            gap = found.gap if found.relation is t.GREATER else -found.gap
            halves.setdefault((rest.body, gap), []).append(summand)
            if len(both := halves[rest.body, gap]) == 2:
                total = Function((rest.index,), Apply(t.ADD, *(half.body for half in both)), REAL)
                whole = term_by_term(lemma("sum.equal", total, rest.function), rest.index)
                yield from [rewriter.restated(whole)] if whole else []


def _missing_one(known: Sequence[Theorem]) -> Iterator[Theorem]:
    """That one coefficient is 0, as a fact about any set."""
    for fact in known:
        match fact.statement:
            case Apply(t.EQUAL, (Apply(symbol, (function, whole)) as call, t.ZERO)):
                if cube.calls(call, "coefficient", "hat"):
                    zero = Apply(t.EQUAL, Apply(symbol, function, _SET), ZERO)
                    there = Apply(t.IMPLIES, Apply(t.EQUAL, _SET, whole), zero)
                    yield from filter(None, [shown(there, fact, by=("linear",))])


def _at_the_set(summand: Summand) -> Summand:
    return Summand(_SET, factors_of(substitute(summand.body, {summand.index: _SET})))


def _size_in(summand: Summand, call: Term) -> Term | None:
    """The one factor that is a coefficient, or its size."""
    found = [factor for factor in summand.factors if factor in (call, Apply(t.ABS, call))]
    return found[0] if len(found) == 1 else None


def _counts(summand: Summand, call: Term) -> bool:
    return call in t.subterms(indicated(summand.body) or ZERO)


def _supports(
    call: Term, facts: Sequence[Theorem], tests: Sequence[Term]
) -> Iterator[tuple[Term, Theorem]]:
    """A condition that each set with a coefficient meets. The goal's own spelling comes first."""
    nonzero = Apply(t.UNEQUAL, call, ZERO)
    truths: dict[Term, Term] = {nonzero: t.TRUE, Apply(t.EQUAL, call, ZERO): t.FALSE}
    for fact in facts:
        own = simplify(replaced(simplify(fact.statement), truths))
        if own is simplify(fact.statement) or call in t.subterms(own):
            continue
        plain = [test for test in tests if call not in t.subterms(test)]
        for support in dict.fromkeys([*plain, *(Apply(t.NOT, test) for test in plain), own]):
            if reason := shown(Apply(t.IMPLIES, nonzero, support), fact, by=("linear",)):
                yield support, reason
                break


def _bounds(summand: Summand, call: Term, support: Term, reason: Theorem) -> Iterator[Theorem]:
    def function(*factors: Term) -> Function:
        return Function((_SET,), Apply(t.TIMES, t.ONE, *factors), REAL)

    flag = indicator(support)
    if size := _size_in(summand, call):
        rest = summand.without(size).body
        squares = function(flag, rest, rest), function(call, call)
        rules = [lemma("sum.cauchy", squares[0], summand.function, squares[1])]
        rules += [lemma("sum.monotone", function(ZERO), square) for square in squares]
    else:
        rules = [lemma("sum.monotone", summand.function, function(flag))]
    yield from filter(None, (term_by_term(rule, _SET, reason) for rule in rules))


def sizes_in_order(closed: Sequence[Term]) -> Iterator[Theorem]:
    """That a set within another is no larger, where both are spoken of."""
    sizes = [whole for part in closed for whole in cube.arguments(part, "card")]
    for part in closed if sizes else ():
        match part:
            case Quantified("forall", (name,), Apply(t.IMPLIES, tests)) if name.sort == _INPUT.sort:
                pair = [whole for test in tests for whole in cube.arguments(test, "has")[:1]]
                if len(pair) == 2 and part is within(*pair):
                    yield lemma("cube.within", *pair)
